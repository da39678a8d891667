//! Rounds in a row: dealing, the clock, the tally, and what gets recorded.

use fourfold_words::{Message, msg};
use serde::{Deserialize, Serialize};

use super::event::{Clock, Event, Moment};
use super::five::first_tries;
use super::link::{Link, RUN_ROUNDS, SPRINT_MS, SPRINT_ROUNDS, damaged_link};
use super::practice::Past;
use super::released;
use super::results::{Played, Tally};
use super::round::{Round, round_over};
use crate::Watch;
use crate::daily::{Date, HANDS};
use crate::games::kind::Dealer;
use crate::games::playable::{End, Playable};
use crate::history::{Record, SprintMark};
use crate::refusal::Refusal;

/// All that there is to a sitting but its link and its round.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct SittingState {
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
    /// The number of puzzles, in a run that the player has set.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub length: Option<usize>,
    /// Whether a daily was begun after its date. A five that is begun in time may pass midnight.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub late: bool,
    /// What practice or a five has said of the round on the table.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "released::optional_message")]
    pub note: Option<Message>,
}

/// A player's rounds under one setup, or of one challenge.
pub struct Sitting {
    pub(super) link: Link,
    pub(super) state: SittingState,
    pub(super) round: Option<Round>,
    /// A cache: the dealer, and how many puzzles it has given. Without it, those are dealt again.
    pub(super) dealer: Option<(Dealer, u32)>,
    /// What practice is to choose the next puzzle by.
    pub(super) past: Option<Past>,
    /// In a daily five, the hands that the history has, by place.
    pub(super) recalled: Vec<Option<Record>>,
}

impl Sitting {
    /// A sitting with nothing dealt yet. `seed` serves if the settings have none.
    pub fn new(link: impl Into<Link>, seed: u64) -> Self {
        let link: Link = link.into();
        let state =
            SittingState { seed: link.setup.seed().unwrap_or(seed), ..SittingState::default() };
        Self { link, state, round: None, dealer: None, past: None, recalled: Vec::new() }
    }

    /// What is being played.
    pub fn link(&self) -> &Link {
        &self.link
    }

    /// The round in play, or the last one.
    pub fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    /// Whether it is practice or a daily five, and so must be [told the history](Sitting::inform)
    /// before each deal.
    pub fn wants_history(&self) -> bool {
        self.is_practice() || self.five().is_some()
    }

    fn is_practice(&self) -> bool {
        self.link.setup.is_practice() && self.link.challenge.is_none()
    }

    /// Tells it the player's history, as JSON Lines.
    pub fn inform(&mut self, history: &str) {
        self.past = self.is_practice().then(|| Past::read(&self.link.setup, history));
        self.recalled =
            self.five().into_iter().flat_map(|date| first_tries(history, date)).collect();
    }

    /// Takes an event, and gives the record of the round if that ends it and it counts. A refused
    /// event changes nothing but the time. If the time has run out, that is all that happens.
    /// The `watch` is only for a deal: a hint runs until it is done.
    pub fn apply(
        &mut self,
        event: Event,
        moment: Moment,
        watch: &dyn Watch,
    ) -> Result<Option<Record>, Refusal> {
        // The clock of one round declares for the player, and that of a Sprint cuts the round short.
        let limit = (self.sprint_clock().map(|clock| (clock, End::Left)))
            .or(self.round_clock().map(|clock| (clock, End::Stopped)));
        let walks_out = event == Event::Leave && self.is_run();
        let Some(round) = self.round.as_mut().filter(|round| !round.is_over()) else {
            return match event {
                Event::Next => self.deal(moment, watch).map(|()| None),
                Event::Wait | Event::Leave => Ok(None),
                _ => Err(round_over()),
            };
        };
        let begins =
            event != Event::Wait && round.progress.hints == 0 && round.game.moves().is_empty();
        round.apply(&event, moment.spent_ms, limit, &())?;
        // A friend in a zone that is a day ahead may send their daily.
        let is_sent = |date: Date| self.link.challenge.is_some() && date.has_begun(moment.now_ms);
        round.progress.early |=
            begins && round.daily.is_some_and(|date| date > moment.today && !is_sent(date));
        self.state.left |=
            walks_out && limit.is_none_or(|(clock, _)| !clock.runs_out_in(moment.spent_ms));
        if !round.is_over() {
            return Ok(None);
        }
        // A daily that was begun in time may run past midnight, but not past the next.
        round.progress.late |=
            round.daily.is_some_and(|date| moment.today.number() > date.number() + 1);
        let record = round.counts().then(|| round.record(moment.now_ms));
        self.tally_round();
        Ok(record.map(|record| Record {
            sprint: self.sprint_mark(),
            five: self.five_mark(),
            ..record
        }))
    }

    /// Starts a new run on a later visit, from a new shuffle unless the settings have a seed. The
    /// round on the table stays, and a Sprint or a challenge goes on as it was.
    pub fn resume(&mut self, seed: u64) {
        if self.is_run() || self.link.setup.is_single() {
            return;
        }
        let last = self.state.run.pop().filter(|_| self.round.as_ref().is_some_and(Round::is_over));
        self.state.run = Vec::from_iter(last);
        self.state.tally = Tally::of(&self.state.run);
        if self.link.setup.seed().is_none() {
            (self.state.seed, self.state.dealt, self.dealer) = (seed, 0, None);
        }
    }

    /// Has the last round end as its record says, for a save that disagrees with the history.
    pub fn settle(&mut self, record: &Record) -> Result<(), Refusal> {
        let (recorded, Some(round)) = (Round::from_record(record)?, &self.round) else {
            return Ok(());
        };
        if (round.status(), round.game.moves()) == (recorded.status(), recorded.game.moves()) {
            return Ok(());
        }
        if round.is_over() {
            self.state.run.pop();
            self.state.tally = Tally::of(&self.state.run);
        }
        self.round = Some(recorded);
        self.tally_round();
        Ok(())
    }

    pub(super) fn tally_round(&mut self) {
        let Some(mut played) = self.round.as_ref().map(Played::new) else { return };
        // A round that the player left counts as a skip, and not as cut short by the clock.
        played.cut_short &= !self.state.left;
        self.state.tally = self.state.tally.with(&played);
        if !self.is_sprint() && self.state.run.len() >= RUN_ROUNDS {
            self.state.run.remove(0);
        }
        self.state.run.push(played);
    }

    fn sprint_mark(&self) -> Option<SprintMark> {
        self.is_sprint().then(|| SprintMark {
            started_ms: self.state.started_ms,
            settings: self.link.setup.without_sprint().values().to_string(),
            seed: Some(self.state.seed.to_string()),
        })
    }

    /// Whether its rounds belong together, as those of a Sprint, a challenge or a five do.
    pub fn is_run(&self) -> bool {
        self.link.challenge.is_some() || self.is_sprint() || self.link.setup.is_five()
    }

    pub(super) fn is_sprint(&self) -> bool {
        self.link.setup.is_sprint()
    }

    /// In a Sprint, its clock as of the last event.
    pub(super) fn sprint_clock(&self) -> Option<Clock> {
        let playing = self.round.as_ref().filter(|round| !round.is_over());
        let in_round = playing.map_or(0, |round| round.progress.elapsed_ms);
        let spent = self.state.tally.elapsed_ms.saturating_add(in_round);
        self.is_sprint().then(|| Clock::new(SPRINT_MS, spent))
    }

    /// Where each round has a clock, this one's as of the last event.
    pub(super) fn round_clock(&self) -> Option<Clock> {
        let spent = self.round.as_ref().map_or(0, |round| round.progress.elapsed_ms);
        self.link.setup.clock().map(|clock| Clock::new(1000 * clock.seconds, spent))
    }

    /// The number of puzzles, if that is fixed. A Sprint and free play have none.
    pub(super) fn length(&self) -> Option<usize> {
        match &self.link.challenge {
            _ if self.is_sprint() => None,
            _ if self.link.setup.is_five() => Some(HANDS),
            Some(challenge) => Some(challenge.puzzles.len()),
            None => self.state.length.or(self.link.setup.is_single().then_some(1)),
        }
    }

    pub(super) fn has_more(&self) -> bool {
        match self.sprint_clock() {
            _ if self.state.left => false,
            Some(clock) => !clock.is_up() && self.state.run.len() < SPRINT_ROUNDS,
            None => self.length().is_none_or(|length| (self.state.dealt as usize) < length),
        }
    }

    fn deal(&mut self, moment: Moment, watch: &dyn Watch) -> Result<(), Refusal> {
        if !self.has_more() {
            return Err(Refusal::not_now(msg!("no-more-puzzles")));
        }
        self.link.setup = self.link.setup.clone().on(moment.today);
        if self.round.is_none() {
            self.state.started_ms = moment.now_ms;
            self.state.late = self.link.setup.daily().is_some_and(|date| date < moment.today);
        }
        self.recall_hands()?;
        if !self.has_more() {
            return Ok(());
        }
        let place = self.state.dealt as usize;
        let mut chosen = self.link.challenge.iter().flat_map(|challenge| &challenge.puzzles);
        let game = match (chosen.nth(place), self.link.setup.kind().five.zip(self.five())) {
            (Some(puzzle), _) => puzzle.fixed_game().ok_or_else(damaged_link)?,
            (_, Some((hand_of, date))) => {
                let counts = place == date.place_in_five() && !self.state.late;
                self.state.note = counts.then(|| msg!("five-keeps-streak"));
                hand_of(date, place)
            }
            _ if self.is_practice() => {
                let (setup, place) = (&self.link.setup, (self.state.seed, self.state.dealt));
                let past = self.past.take().unwrap_or_else(|| Past::read(setup, ""));
                let (game, note) = past.choose(setup, place, moment, watch)?;
                self.state.note = note;
                game
            }
            _ => self.draw(watch)?,
        };
        let setup = &self.link.setup;
        if setup.is_own() {
            game.check_own()?;
        }
        self.state.length = game.run_length();
        let mut round = Round::new(setup.kind().name, game, setup.daily_at(place))?;
        round.progress.late = round.daily.is_some() && self.state.late;
        self.round = Some(round);
        self.state.dealt = self.state.dealt.saturating_add(1);
        Ok(())
    }

    /// The seed's next puzzle. A dealer that fails is dropped, since it has lost its place.
    fn draw(&mut self, watch: &dyn Watch) -> Result<Box<dyn Playable>, Refusal> {
        let (mut dealer, given) = match self.dealer.take() {
            Some((dealer, given)) if given <= self.state.dealt => (dealer, given),
            _ => (self.link.setup.dealer(self.state.seed)?, 0),
        };
        for dealt in given..self.state.dealt {
            dealer(watch)?;
            watch.progress(dealt.into(), self.state.dealt.into());
        }
        let game = dealer(watch)?;
        self.dealer = Some((dealer, self.state.dealt.saturating_add(1)));
        Ok(game)
    }
}
