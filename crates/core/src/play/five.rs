//! The daily five in play, and the stars that a hand earns.

use fourfold_words::{Message, list, msg};
use serde::Serialize;

use super::event::duration;
use super::results::Played;
use super::round::Round;
use super::sitting::Sitting;
use super::view::Share;
use crate::daily::{Date, HANDS};
use crate::history::{FiveMark, Record};
use crate::refusal::Refusal;

/// The time for a third star.
const QUICK_MS: u64 = 60_000;

/// A star for solving, one for doing so with no hint, and one for doing so within a minute.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Stars(bool, bool, bool);

impl Stars {
    /// The most that a five can earn.
    pub(super) const IN_A_FIVE: u32 = 3 * HANDS as u32;

    pub(super) fn new(won: bool, hints: u32, elapsed_ms: u64) -> Self {
        Self(won, won && hints == 0, won && elapsed_ms < QUICK_MS)
    }

    pub(super) fn of(record: &Record) -> Self {
        Self::new(record.won, record.hints, record.duration_ms)
    }

    /// How many there are.
    pub fn count(self) -> u32 {
        u32::from(self.0) + u32::from(self.1) + u32::from(self.2)
    }

    /// `★★☆`.
    pub fn marks(self) -> String {
        (0..3).map(|at| if at < self.count() { '★' } else { '☆' }).collect()
    }
}

impl Played {
    pub(super) fn stars(&self) -> Stars {
        Stars::new(self.won, self.hints, self.elapsed_ms)
    }
}

/// The first try at each hand of a date's five. The daily counts wherever it was played.
pub(super) fn first_tries(history: &str, date: Date) -> [Option<Record>; HANDS] {
    let (written, mut tries) = (date.to_string(), [const { None::<Record> }; HANDS]);
    let records = history.lines().filter(|line| line.contains(&written)).flat_map(str::parse);
    for record in
        records.filter(|it: &Record| it.game == crate::games::arithmetic::TWENTY_FOUR.name)
    {
        let marked = record.five.as_ref().filter(|it| it.date == written);
        let daily = (record.date() == Some(date)).then(|| date.place_in_five());
        let place = daily.or(marked.and_then(|it| it.hand.checked_sub(1)));
        if let Some(first) = place.and_then(|place| tries.get_mut(place))
            && first.as_ref().is_none_or(|first| record.ended_ms < first.ended_ms)
        {
            *first = Some(record);
        }
    }
    tries
}

/// The stars of each hand of a date's five that has been played.
pub fn stars_in_five(history: &str, date: Date) -> [Option<u32>; HANDS] {
    first_tries(history, date).map(|first| Some(Stars::of(&first?).count()))
}

/// Whether every hand of a date's five has been played.
pub fn is_five_complete(history: &str, date: Date) -> bool {
    first_tries(history, date).iter().all(Option::is_some)
}

impl Sitting {
    /// Its date, if it is a daily five.
    pub(super) fn five(&self) -> Option<Date> {
        self.link.setup.daily().filter(|_| self.link.setup.is_five())
    }

    /// The history's first try at the hand on the table, if it is a five.
    pub fn first_try(&self, history: &str) -> Option<Record> {
        let place = (self.state.dealt as usize).checked_sub(1)?;
        first_tries(history, self.five()?).get_mut(place)?.take()
    }

    /// Takes the next hands from the history, for as long as it has them.
    pub(super) fn recall_hands(&mut self) -> Result<(), Refusal> {
        while let Some(record) =
            self.recalled.get_mut(self.state.dealt as usize).and_then(Option::take)
        {
            self.round = Some(Round::from_record(&record)?);
            self.state.dealt += 1;
            self.tally_round();
        }
        Ok(())
    }

    pub(super) fn five_mark(&self) -> Option<FiveMark> {
        Some(FiveMark { date: self.five()?.to_string(), hand: self.state.dealt as usize })
    }

    pub(super) fn stars_so_far(&self) -> u32 {
        self.state.run.iter().map(|played| played.stars().count()).sum()
    }

    /// Its link is the five itself, which is the same for everyone.
    pub(super) fn share_five(&self, date: Date) -> Share {
        let title = self.link.setup.kind().title.get();
        let marks = Vec::from_iter(self.state.run.iter().map(|played| played.stars().marks()));
        let (stars, time) = (self.stars_so_far(), duration(self.state.tally.elapsed_ms));
        let lines = [
            msg!("share-heading", title, date = date.to_string()),
            msg!("result-five", stars, most = Stars::IN_A_FIVE, time),
            Message::verbatim(marks.join(" ")),
        ];
        Share {
            text: list!("list-lines", lines),
            link: self.link.setup.to_string(),
            puzzles: HANDS,
        }
    }
}
