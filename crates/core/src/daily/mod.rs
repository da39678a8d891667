//! The puzzle of each calendar date: the same for everyone, in every release.
//!
//! ```
//! use fourfold_core::daily::Date;
//!
//! let date: Date = "2027-01-01".parse()?;
//! assert_eq!(date.twenty_four().target(), 24);
//! assert!("2027-02-29".parse::<Date>().is_err());
//! # Ok::<(), fourfold_core::daily::DateError>(())
//! ```

mod five;

use std::fmt;
use std::str::FromStr;

use jiff::civil;

pub(crate) use five::HANDS;

use crate::arithmetic::{self, Deal, Dealer, Puzzle};
use crate::code;
use crate::random::Random;

/// A daily Countdown takes at least this many steps, so that it is worth a day's wait.
const FEWEST_STEPS: usize = 3;

pub(crate) const DAY_MS: u64 = 24 * 60 * 60 * 1000;

/// Text that is not a date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct DateError;

/// A day of the calendar, with no time and no zone. As text it is `YYYY-MM-DD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date(civil::Date);

impl Date {
    /// The day's TwentyFour. The days run through every solvable hand of 1 to 13 in one fixed
    /// order, so a hand comes back only after more than three years.
    pub fn twenty_four(self) -> Puzzle {
        let mut cycle = cycle();
        cycle.swap_remove(self.number() as usize % cycle.len())
    }

    /// The day's Countdown.
    pub fn countdown(self) -> Puzzle {
        let mut dealer = Dealer::new(&Deal::new(arithmetic::Rules::countdown()), self.random(1))
            .expect("the usual deal");
        // The solver always uses the fewest tiles, so this does not depend on which solution it
        // prefers.
        let is_long = |puzzle: &Puzzle| matches!(puzzle.solve(), Ok(Some(best)) if best.steps().len() >= FEWEST_STEPS);
        std::iter::from_fn(|| dealer.deal(&()).ok())
            .find(is_long)
            .expect("most games are that long")
    }

    /// The day's Bulls and Cows.
    pub fn bulls(self) -> code::Game {
        self.code_game(code::Rules::bulls(), 2)
    }

    /// The day's Mastermind.
    pub fn mastermind(self) -> code::Game {
        self.code_game(code::Rules::mastermind(), 3)
    }

    /// The day's clue puzzle, under the usual rules of either game.
    pub(crate) fn clues(self, rules: code::Rules) -> code::CluePuzzle {
        let random = self.random(4 + u64::from(rules.repeats()));
        code::ClueGenerator::new(rules, Some(code::Level::Medium), random)
            .and_then(|mut generator| generator.generate(&()))
            .expect("the usual rules have many")
    }

    fn code_game(self, rules: code::Rules, game: u64) -> code::Game {
        code::Game::new(rules, rules.draw(&mut self.random(game)))
            .expect("a drawn secret keeps the rules")
    }

    fn random(self, game: u64) -> Random {
        Random::new(game << 32 | u64::from(self.number()))
    }

    /// Every date of its month, each with its day of the week, from 0 for Monday.
    #[doc(hidden)]
    pub fn month(self) -> impl Iterator<Item = (Self, usize)> {
        let dates = std::iter::successors(Some(self.0.first_of_month()), |day| day.tomorrow().ok());
        let dates = dates.take(self.0.days_in_month() as usize);
        dates.map(|date| (Self(date), date.weekday().to_monday_zero_offset() as usize))
    }

    /// Whether it has begun anywhere on Earth, this long after 1970 began in UTC.
    pub(crate) fn has_begun(self, now_ms: u64) -> bool {
        const DAYS_BEFORE_1970: u64 = 719_528;
        const EARLIEST_ZONE_MS: u64 = 14 * 60 * 60 * 1000;
        DAYS_BEFORE_1970 + now_ms.saturating_add(EARLIEST_ZONE_MS) / DAY_MS >= self.number().into()
    }

    /// Days since 0000-01-01.
    pub(crate) fn number(self) -> u32 {
        (self.0.duration_since(civil::Date::ZERO).as_hours() / 24) as u32
    }
}

/// Every solvable hand of 1 to 13, in the order of the dailies.
fn cycle() -> Vec<Puzzle> {
    let deal = Deal::new(arithmetic::Rules::twenty_four());
    Dealer::new(&deal, Random::new(24)).and_then(Dealer::deal_all).expect("the usual deal")
}

impl FromStr for Date {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        let text = &*crate::typed::plain(text);
        let fits = |(at, byte): (usize, u8)| {
            if at == 4 || at == 7 { byte == b'-' } else { byte.is_ascii_digit() }
        };
        if text.len() != 10 || !text.bytes().enumerate().all(fits) {
            return Err(DateError);
        }
        let date = || {
            civil::Date::new(
                text[..4].parse().ok()?,
                text[5..7].parse().ok()?,
                text[8..].parse().ok()?,
            )
            .ok()
        };
        date().map(Self).ok_or(DateError)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.0.year(), self.0.month(), self.0.day())
    }
}
