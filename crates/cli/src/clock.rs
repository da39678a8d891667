//! The system's date and time.

use fourfold_core::daily::{Date, DateError};
use jiff::Timestamp;
use jiff::tz::TimeZone;

pub fn today() -> Result<Date, DateError> {
    jiff::ZonedDateTime::now().date().to_string().parse()
}

pub fn now_ms() -> u64 {
    Timestamp::now().as_millisecond().try_into().unwrap_or(0)
}

/// When today began, in the local zone.
pub fn midnight_ms() -> u64 {
    let now = jiff::ZonedDateTime::now();
    now.start_of_day().unwrap_or(now).timestamp().as_millisecond().try_into().unwrap_or(0)
}

/// The time until the next day begins, in the local zone.
pub fn until_midnight_ms() -> Option<u64> {
    let midnight = jiff::ZonedDateTime::now().tomorrow().ok()?.start_of_day().ok()?;
    u64::try_from(midnight.timestamp().as_millisecond()).ok()?.checked_sub(now_ms())
}

/// A time as `2027-01-31 18:05`, in the local zone.
pub fn local(ms: u64) -> String {
    let time = i64::try_from(ms).ok().and_then(|ms| Timestamp::from_millisecond(ms).ok());
    time.map_or_else(String::new, |time| {
        time.to_zoned_datetime(TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string()
    })
}
