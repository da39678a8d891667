//! The system's date and time.

use std::time::SystemTime;

use fourfold_core::daily::{Date, DateError};

pub fn today() -> Result<Date, DateError> {
    jiff::ZonedDateTime::now().date().to_string().parse()
}

pub fn now_ms() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64
}

/// A time as `2027-01-31 18:05`, in the local zone.
pub fn local(ms: u64) -> String {
    let time = i64::try_from(ms).ok().and_then(|ms| jiff::Timestamp::from_millisecond(ms).ok());
    time.map_or_else(String::new, |time| {
        let local = time.to_zoned_datetime(jiff::tz::TimeZone::system());
        format!("{} {:02}:{:02}", local.date(), local.hour(), local.minute())
    })
}
