//! Rounds in a row: dealing, the clock, the tally, and what gets recorded.

use serde::{Deserialize, Serialize};

use super::link::{Link, RUN_ROUNDS, SPRINT_MS, SPRINT_ROUNDS};
use super::practice::Past;
use super::results::{Played, Tally};
use super::round::{End, Round};
use crate::Watch;
use crate::daily::Date;
use crate::games::game::{Dealer, Game};
use crate::history::{Record, SprintMark};
use crate::refusal::Refusal;
use crate::text::Message;

/// Something that the player does.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "PlayEvent"))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Event {
    /// Asks for the first puzzle, or the next. It may take a while.
    Next,
    /// Makes a move, written as the game reads it.
    Move(String),
    /// Takes back a move.
    Undo,
    /// Asks for a hint. It may take a while.
    Hint,
    /// Gives up, skips, or settles for points.
    Stop,
    /// Goes away for good.
    Leave,
    /// Does nothing, while time passes.
    Wait,
}

/// When an event happens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    now_ms: u64,
    today: Date,
    spent_ms: u64,
}

impl Moment {
    /// `now_ms` counts from 1970 in UTC, `today` is the player's own date, and `spent_ms` is the
    /// time that the player has had the puzzle in view since the last event.
    pub fn new(now_ms: u64, today: Date, spent_ms: u64) -> Self {
        Self { now_ms, today, spent_ms }
    }
}

/// All that there is to a sitting but its link and its round.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Course {
    pub seed: u64,
    /// The puzzles dealt so far.
    pub dealt: u32,
    /// When the first was dealt.
    pub started_ms: u64,
    /// The finished rounds that a challenge would carry.
    pub run: Vec<Played>,
    pub tally: Tally,
    /// The player has walked out of a Sprint or a challenge.
    pub left: bool,
    /// What practice has said of the round on the table.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub note: String,
}

/// A player's rounds under one setup, or of one challenge.
pub struct Sitting {
    pub(super) link: Link,
    pub(super) course: Course,
    pub(super) round: Option<Round>,
    /// The dealer, and how many puzzles it has given. It only saves dealing those again.
    pub(super) dealer: Option<(Dealer, u32)>,
    /// What practice is to choose the next puzzle by.
    pub(super) past: Option<Past>,
}

impl Sitting {
    /// A sitting with nothing dealt yet. `seed` serves if the settings have none.
    pub fn new(link: impl Into<Link>, seed: u64) -> Self {
        let link: Link = link.into();
        let course = Course { seed: link.setup.seed().unwrap_or(seed), ..Course::default() };
        Self { link, course, round: None, dealer: None, past: None }
    }

    /// What is being played.
    pub fn link(&self) -> &Link {
        &self.link
    }

    /// The round in play, or the last one.
    pub fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    /// Whether it is practice, and so must be [told the history](Sitting::inform) before each deal.
    pub fn wants_history(&self) -> bool {
        self.link.setup.is_practice() && self.link.challenge.is_none()
    }

    /// Tells it the player's history, as JSON Lines.
    pub fn inform(&mut self, history: &str) {
        self.past = self.wants_history().then(|| Past::read(&self.link.setup, history));
    }

    /// Takes an event, and gives the record of the round if that ends it and it counts. A refused
    /// event changes nothing but the time. If the time has run out, that is all that happens.
    pub fn apply(
        &mut self,
        event: Event,
        moment: Moment,
        watch: &dyn Watch,
    ) -> Result<Option<Record>, Message> {
        let (time_left, is_run) = (self.time_left().or(self.clock_left()), self.is_run());
        // The clock of one round declares for the player, and that of a Sprint cuts the round short.
        let out_of_time = if self.is_sprint() { End::Left } else { End::Stopped };
        let Some(round) = self.round.as_mut().filter(|round| !round.is_over()) else {
            return match event {
                Event::Next => self.deal(moment, watch).map(|()| None),
                Event::Wait | Event::Leave => Ok(None),
                _ => Err(Refusal::RoundOver.into()),
            };
        };
        let spent = moment.spent_ms.min(time_left.unwrap_or(u64::MAX));
        round.progress.elapsed_ms = round.progress.elapsed_ms.saturating_add(spent);
        match event {
            _ if time_left == Some(spent) => round.end(out_of_time),
            Event::Next => return Err(Refusal::RoundGoesOn.into()),
            Event::Move(text) => round.play(&text)?,
            Event::Undo => round.undo()?,
            Event::Hint => round.hint(watch)?,
            Event::Stop => round.end(End::Stopped),
            Event::Leave => {
                round.end(End::Left);
                self.course.left = is_run;
            }
            Event::Wait => {}
        }
        if !round.is_over() {
            return Ok(None);
        }
        // A daily that was begun in time may run past midnight, but not past the next.
        round.progress.late |=
            round.daily.is_some_and(|date| moment.today.number() > date.number() + 1);
        let record = round.counts().then(|| round.record(moment.now_ms));
        self.tally_round();
        Ok(record.map(|record| Record { sprint: self.sprint_mark(), ..record }))
    }

    /// Starts a new run on a later visit, from a new shuffle unless the settings have a seed. The
    /// round on the table stays, and a Sprint or a challenge goes on as it was.
    pub fn resume(&mut self, seed: u64) {
        if self.is_run() || self.link.setup.is_single() {
            return;
        }
        let last =
            self.course.run.pop().filter(|_| self.round.as_ref().is_some_and(Round::is_over));
        self.course.run = Vec::from_iter(last);
        self.course.tally = Tally::of(&self.course.run);
        if self.link.setup.seed().is_none() {
            (self.course.seed, self.course.dealt, self.dealer) = (seed, 0, None);
        }
    }

    /// Has the last round end as its record says, for a save that disagrees with the history.
    pub fn settle(&mut self, record: &Record) -> Result<(), Message> {
        let (recorded, Some(round)) = (Round::from_record(record)?, &self.round) else {
            return Ok(());
        };
        if (round.status(), round.game.moves()) == (recorded.status(), recorded.game.moves()) {
            return Ok(());
        }
        if round.is_over() {
            self.course.run.pop();
            self.course.tally = Tally::of(&self.course.run);
        }
        self.round = Some(recorded);
        self.tally_round();
        Ok(())
    }

    fn tally_round(&mut self) {
        let Some(mut played) = self.round.as_ref().map(Played::new) else { return };
        // To walk out of a run is no better than to skip.
        played.cut_short &= !self.course.left;
        self.course.tally = self.course.tally.with(&played);
        if !self.is_sprint() && self.course.run.len() >= RUN_ROUNDS {
            self.course.run.remove(0);
        }
        self.course.run.push(played);
    }

    fn sprint_mark(&self) -> Option<SprintMark> {
        self.is_sprint().then(|| SprintMark {
            started_ms: self.course.started_ms,
            settings: self.link.setup.without_sprint().values().to_string(),
        })
    }

    /// Whether its rounds belong together, as those of a Sprint or a challenge do.
    pub fn is_run(&self) -> bool {
        self.link.challenge.is_some() || self.is_sprint()
    }

    pub(super) fn is_sprint(&self) -> bool {
        self.link.setup.is_sprint()
    }

    /// In a Sprint, the time left as of the last event.
    pub(super) fn time_left(&self) -> Option<u64> {
        let playing = self.round.as_ref().filter(|round| !round.is_over());
        let in_round = playing.map_or(0, |round| round.progress.elapsed_ms);
        let spent = self.course.tally.elapsed_ms.saturating_add(in_round);
        self.is_sprint().then(|| SPRINT_MS.saturating_sub(spent))
    }

    /// With a clock, the time left in the round as of the last event.
    pub(super) fn clock_left(&self) -> Option<u64> {
        let spent = self.round.as_ref().map_or(0, |round| round.progress.elapsed_ms);
        self.link.setup.clock_ms().map(|length| length.saturating_sub(spent))
    }

    /// How many puzzles there are in all, if there is an end to them other than the clock.
    pub(super) fn length(&self) -> Option<usize> {
        match &self.link.challenge {
            _ if self.is_sprint() => None,
            Some(challenge) => Some(challenge.puzzles.len()),
            None => self.link.setup.is_single().then_some(1),
        }
    }

    pub(super) fn has_more(&self) -> bool {
        match self.time_left() {
            _ if self.course.left => false,
            Some(left) => left > 0 && self.course.run.len() < SPRINT_ROUNDS,
            None => self.length().is_none_or(|length| (self.course.dealt as usize) < length),
        }
    }

    fn deal(&mut self, moment: Moment, watch: &dyn Watch) -> Result<(), Message> {
        if !self.has_more() {
            return Err(Refusal::NoMorePuzzles.into());
        }
        self.link.setup = self.link.setup.clone().on(moment.today);
        let mut chosen = self.link.challenge.iter().flat_map(|challenge| &challenge.puzzles);
        let game = match chosen.nth(self.course.dealt as usize) {
            Some(puzzle) => puzzle.fixed_game().ok_or(Refusal::DamagedLink)?,
            None if self.wants_history() => {
                let (setup, place) = (&self.link.setup, (self.course.seed, self.course.dealt));
                let past = self.past.take().unwrap_or_else(|| Past::read(setup, ""));
                let (game, note) = past.choose(setup, place, moment.now_ms, watch)?;
                self.course.note = note;
                game
            }
            None => self.draw(watch)?,
        };
        let setup = &self.link.setup;
        if setup.is_own() {
            game.check_own()?;
        }
        let mut round = Round::new(setup.kind().name, game, setup.daily())?;
        round.progress.late = setup.daily().is_some_and(|date| date < moment.today);
        if self.round.replace(round).is_none() {
            self.course.started_ms = moment.now_ms;
        }
        self.course.dealt = self.course.dealt.saturating_add(1);
        Ok(())
    }

    /// The seed's next puzzle. A dealer that fails is dropped, since it has lost its place.
    fn draw(&mut self, watch: &dyn Watch) -> Result<Box<dyn Game>, Message> {
        let (mut dealer, given) = match self.dealer.take() {
            Some((dealer, given)) if given <= self.course.dealt => (dealer, given),
            _ => (self.link.setup.dealer(self.course.seed)?, 0),
        };
        for dealt in given..self.course.dealt {
            dealer(watch)?;
            watch.progress(dealt.into(), self.course.dealt.into());
        }
        let game = dealer(watch)?;
        self.dealer = Some((dealer, self.course.dealt.saturating_add(1)));
        Ok(game)
    }
}
