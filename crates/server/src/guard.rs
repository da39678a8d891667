//! Limits on what one address may try, and on the PINs tried for one pupil.
//!
//! A whole school may share an address, so only wrong codes count against it, each code once. And
//! even while it is held up, it can reach any room that it has reached before.

use std::collections::{HashMap, HashSet};
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use axum::http::{HeaderMap, StatusCode};
use fourfold_core::play::Refusal;
use fourfold_words::{Message, msg};

use crate::failure::Failure;

/// So many at once, and then one more in each period.
struct Rate {
    burst: u32,
    period: Duration,
}

/// With 10,000 rooms open, this finds one in about eleven hours.
const WRONG_CODES: Rate = Rate { burst: 200, period: Duration::from_secs(1) };
const NEW_ROOMS: Rate = Rate { burst: 1000, period: Duration::from_secs(600) };
/// At this rate a PIN of four digits takes three days to find, on average.
const WRONG_PINS: Rate = Rate { burst: 8, period: Duration::from_secs(60) };

/// The most addresses, and codes for each, that are remembered. Past these, entries are evicted.
const MAX_ADDRESSES: usize = 10_000;
const MAX_CODES: usize = 1000;

/// An allowance, kept as the time at which it will be whole again.
#[derive(Default)]
struct Allowance(Option<Instant>);

impl Allowance {
    fn owed(&self) -> Duration {
        self.0.map_or(Duration::ZERO, |whole| whole.saturating_duration_since(Instant::now()))
    }

    fn is_spent(&self, rate: &Rate) -> bool {
        self.owed() >= rate.period * rate.burst
    }

    fn spend(&mut self, rate: &Rate) {
        self.0 = Some(Instant::now() + self.owed() + rate.period);
    }
}

#[derive(Default)]
struct Visitor {
    wrong_codes: Allowance,
    new_rooms: Allowance,
    /// Each code that it has tried, and whether that was a room. To try one again is free.
    tried: HashSet<(String, bool)>,
}

pub struct Guard {
    behind_proxy: bool,
    visitors: Mutex<HashMap<IpAddr, Visitor>>,
}

impl Guard {
    pub fn new(behind_proxy: bool) -> Self {
        Self { behind_proxy, visitors: Mutex::default() }
    }

    /// Whose request it is. In IPv6 one visitor has a whole /64.
    pub fn address(&self, peer: SocketAddr, headers: &HeaderMap) -> IpAddr {
        let last =
            headers.get_all("x-forwarded-for").iter().next_back().filter(|_| self.behind_proxy);
        let forwarded = last.and_then(|it| read_ip(it.to_str().ok()?.rsplit(',').next()?.trim()));
        match forwarded.unwrap_or(peer.ip()).to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip => ip,
        }
    }

    /// Lets an address learn whether a room `exists`, unless it has guessed wrong too often.
    pub fn may_try(&self, address: IpAddr, code: &str, exists: bool) -> Result<(), Failure> {
        self.with(address, |visitor| {
            let attempt = (code.to_owned(), exists);
            if visitor.tried.contains(&attempt) {
                return Ok(());
            } else if visitor.wrong_codes.is_spent(&WRONG_CODES) {
                return Err(too_many(msg!("server-too-many-codes")));
            } else if !exists {
                visitor.wrong_codes.spend(&WRONG_CODES);
            }
            visitor.remember(attempt);
            Ok(())
        })
    }

    /// Only a room that is made spends the allowance, so a plan that is refused costs nothing.
    pub fn may_create(&self, address: IpAddr) -> Result<(), Failure> {
        match self.with(address, |visitor| visitor.new_rooms.is_spent(&NEW_ROOMS)) {
            true => Err(too_many(msg!("server-too-many-rooms"))),
            false => Ok(()),
        }
    }

    pub fn has_created(&self, address: IpAddr, code: &str) {
        self.with(address, |visitor| {
            visitor.new_rooms.spend(&NEW_ROOMS);
            visitor.remember((code.to_owned(), true));
        });
    }

    fn with<T>(&self, address: IpAddr, work: impl FnOnce(&mut Visitor) -> T) -> T {
        let mut visitors = self.visitors.lock().unwrap_or_else(PoisonError::into_inner);
        if visitors.len() >= MAX_ADDRESSES && !visitors.contains_key(&address) {
            visitors.retain(|_, visitor| visitor.wrong_codes.is_spent(&WRONG_CODES));
        }
        work(visitors.entry(address).or_default())
    }
}

impl Visitor {
    fn remember(&mut self, attempt: (String, bool)) {
        if self.tried.len() >= MAX_CODES {
            self.tried.retain(|&(_, exists)| exists);
        }
        self.tried.insert(attempt);
    }
}

/// The wrong PINs that a room has been given, by the pupil's place on its roster.
#[derive(Default)]
pub struct Pins(Mutex<HashMap<usize, Allowance>>);

impl Pins {
    /// Lets a pupil `sign_in`, unless their PIN has been guessed wrong too often.
    pub fn try_one<T>(
        &self,
        pupil: usize,
        sign_in: impl FnOnce() -> Result<T, Refusal>,
    ) -> Result<T, Failure> {
        let mut allowances = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let allowance = allowances.entry(pupil).or_default();
        if allowance.is_spent(&WRONG_PINS) {
            return Err(too_many(msg!("server-too-many-pins")));
        }
        let signed_in = sign_in();
        if signed_in.as_ref().is_err_and(|refusal| refusal.kind() == "wrong_pin") {
            allowance.spend(&WRONG_PINS);
        }
        Ok(signed_in?)
    }
}

/// Some proxies add the visitor's port, and then put an IPv6 address in brackets.
fn read_ip(text: &str) -> Option<IpAddr> {
    let with_port = text.parse().map(|address: SocketAddr| address.ip());
    with_port.or_else(|_| text.trim_matches(['[', ']']).parse()).ok()
}

fn too_many(cause: Message) -> Failure {
    Failure::new(StatusCode::TOO_MANY_REQUESTS, "too_many", cause)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_forwarded_address_is_read_with_or_without_a_port() {
        for (forwarded, expected) in [
            ("192.0.2.1", "192.0.2.1"),
            ("198.51.100.7, 192.0.2.1:5678", "192.0.2.1"),
            ("2001:db8::1", "2001:db8::"),
            ("[2001:db8::1]", "2001:db8::"),
            ("[2001:db8::1]:5678", "2001:db8::"),
            ("unknown", "127.0.0.1"),
        ] {
            let mut headers = HeaderMap::new();
            headers.insert("x-forwarded-for", forwarded.parse().unwrap());
            let address = Guard::new(true).address(([127, 0, 0, 1], 1).into(), &headers);
            assert_eq!(address.to_string(), expected);
        }
    }
}
