//! What one player may see now. It holds no seed, no later puzzle, and no secret or solution of an
//! unfinished round.

use fourfold_words::{Message, list, msg};
use serde::Serialize;
use serde_json::Value;

use super::event::Clock;
use super::five::Stars;
use super::link::{Link, seed_of};
use super::results::{self, Comparison, Played, Tally};
use super::round::Round;
use super::setup::Setup;
use super::sitting::Sitting;
use crate::Status;

const MARKS_IN_A_ROW: usize = 20;

/// Where a sitting stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Phase {
    /// Nothing has been dealt.
    Ready,
    /// A round is in play.
    Playing,
    /// A round is over, and there is another.
    Between,
    /// The last round is over.
    Over,
}

/// A sitting, as its player sees it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct View {
    /// The game's name.
    pub game: &'static str,
    /// Where it stands.
    pub phase: Phase,
    /// Whether the next puzzle is to be dealt at once, with no result shown and nothing asked.
    pub deals_at_once: bool,
    /// Sentences for the player to read before asking for the first puzzle. Often there are none.
    pub briefing: Vec<Message>,
    /// The round in play, or the last one.
    pub round: Option<RoundView>,
    /// Which round that is, and of how many, in a run of a set length.
    pub place: Option<(u32, usize)>,
    /// The clock, in a Sprint.
    pub sprint: Option<SprintView>,
    /// The clock, where each round has its own.
    pub clock: Option<Clock>,
    /// In practice, the player's skill, or why this puzzle has come back.
    pub note: Option<Message>,
    /// The finished rounds, added up.
    pub tally: Tally,
    /// Those of the round that is over, in a game that has them.
    pub stars: Option<Stars>,
    /// In a daily five, the stars so far and the most that there can be.
    pub five: Option<(u32, u32)>,
    /// The hands of a Sprint or a five that is over, without one that was cut short.
    pub hands: Vec<HandView>,
    /// The player beside the sender, once a challenge is over.
    pub comparison: Option<Comparison>,
    /// What there is to share after a round: a Sprint or a five once it is over, or else the round.
    pub share: Option<Share>,
    /// The same for a run of several rounds.
    pub share_run: Option<Share>,
}

/// A round, as its player sees it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct RoundView {
    /// Whether it goes on, and how it ended.
    pub status: Status,
    /// The aim, in a sentence.
    pub rule: Message,
    /// What the game's board draws.
    #[cfg_attr(feature = "typescript", tsify(type = "unknown"))]
    pub board: Value,
    /// The moves that stand.
    pub moves: Vec<String>,
    /// The last hint, until the position changes.
    pub hint: Option<Message>,
    /// What that hint points at.
    #[cfg_attr(feature = "typescript", tsify(type = "Highlight | null"))]
    pub highlight: Option<Value>,
    /// Whether the last move was a wrong answer, came to a dead end, or lost the round.
    pub went_wrong: bool,
    /// Every hint so far, in a game where they stay true.
    pub told: Vec<Message>,
    /// The hints taken.
    pub hints: u32,
    /// The guesses made, in a guessing game.
    pub attempts: Option<u32>,
    /// What the position is worth, in a game that has points.
    pub points: Option<u32>,
    /// The time spent, as of the last event.
    pub elapsed_ms: u64,
}

/// A finished round in a list of them.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct HandView {
    /// The address that plays it again.
    pub address: String,
    /// Its numbers, and any unusual target.
    pub cards: Message,
    /// How it went, in a word or two.
    pub result: Message,
    /// In a five, what it earned.
    pub stars: Option<Stars>,
}

/// A Sprint's clock and score.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SprintView {
    /// As of the last event.
    #[serde(flatten)]
    pub clock: Clock,
    /// The score so far: `3 solved, 27 points`.
    pub score: Message,
    /// The score with the time, the skips and the hints.
    pub result: Message,
}

/// A result with no spoilers, and a challenge to beat it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Share {
    /// A few lines.
    pub text: Message,
    /// The challenge, as an address.
    pub link: String,
    /// The puzzles in it.
    pub puzzles: usize,
}

impl Round {
    /// What its player may see.
    pub fn view(&self) -> RoundView {
        self.view_with(self.game.board(self.is_over()))
    }

    pub(super) fn view_with(&self, board: Value) -> RoundView {
        let score = self.game.score();
        RoundView {
            status: self.status(),
            rule: self.game.rule(),
            board,
            moves: self.game.moves(),
            hint: self.progress.hint.clone(),
            highlight: self.progress.highlight.clone(),
            went_wrong: self.game.went_wrong()
                || (self.status() == Status::Lost && self.progress.end.is_none()),
            told: self.progress.told.clone(),
            hints: self.progress.hints,
            attempts: score.attempts,
            points: score.points,
            elapsed_ms: self.progress.elapsed_ms,
        }
    }

    /// A finished round's result, and its challenge. `setup` is what was being played.
    pub(super) fn share(&self, setup: &Setup) -> Share {
        let text = results::share(&self.record(0), Some(self));
        let setup = self.daily.map_or(setup.more(), |date| setup.more().seeded(seed_of(date)));
        Share { text, link: Link::write(&setup, &[Played::new(self)]), puzzles: 1 }
    }
}

impl Sitting {
    /// What its player may see.
    pub fn view(&self) -> View {
        let phase = match &self.round {
            None => Phase::Ready,
            Some(round) if !round.is_over() => Phase::Playing,
            Some(_) if self.has_more() => Phase::Between,
            Some(_) => Phase::Over,
        };
        let (tally, run) = (self.state.tally, &self.state.run);
        let briefing = if phase == Phase::Ready { self.briefing() } else { Vec::new() };
        let deals_at_once = match phase {
            Phase::Ready => briefing.is_empty(),
            Phase::Between => self.is_sprint(),
            Phase::Playing | Phase::Over => false,
        };
        let finished = self.round.as_ref().filter(|round| round.is_over());
        let (five, is_one_run) = (self.five(), self.is_sprint() || self.five().is_some());
        let share = match finished {
            _ if self.is_sprint() => (phase == Phase::Over).then(|| self.share_sprint()).flatten(),
            _ if five.is_some() => {
                five.filter(|_| phase == Phase::Over).map(|it| self.share_five(it))
            }
            round => round.map(|round| round.share(&self.link.setup)),
        };
        let has_run = finished.is_some() && !is_one_run && run.len() > 1;
        let listed = run
            .iter()
            .filter(|it| is_one_run && phase == Phase::Over && (it.has_scored() || !it.cut_short));
        let hand = |played: &Played| HandView {
            address: played.puzzle.clone(),
            cards: Setup::cards_at(&played.puzzle),
            result: played.in_brief(),
            stars: five.map(|_| played.stars()),
        };
        View {
            game: self.link.setup.kind().name,
            phase,
            deals_at_once,
            briefing,
            round: self.round.as_ref().map(Round::view),
            place: self.length().filter(|&length| length > 1).map(|all| (self.state.dealt, all)),
            sprint: self.sprint_clock().map(|clock| SprintView {
                clock,
                score: tally.score(),
                result: tally.of_sprint(),
            }),
            clock: self.round_clock(),
            note: self.state.note.clone(),
            tally,
            stars: finished
                .filter(|it| it.puzzle.kind().earns_stars)
                .map(|it| Played::new(it).stars()),
            five: five.map(|_| (self.stars_so_far(), Stars::IN_A_FIVE)),
            hands: listed.map(hand).collect(),
            comparison: (phase == Phase::Over && !self.theirs().is_empty())
                .then(|| Comparison::new(run, self.theirs())),
            share,
            share_run: has_run.then(|| Share {
                text: list!(
                    "list-lines",
                    [
                        msg!("share-heading", title = self.title(), date = None::<String>),
                        Tally::of(run).of_run()
                    ]
                ),
                link: Link::write(&self.link.setup.more(), run),
                puzzles: run.len(),
            }),
        }
    }

    fn theirs(&self) -> &[Played] {
        self.link.challenge.as_ref().map_or(&[], |challenge| &challenge.theirs)
    }

    fn title(&self) -> Message {
        self.link.setup.kind().title.get()
    }

    pub(super) fn share_sprint(&self) -> Option<Share> {
        let (setup, run, tally) = (&self.link.setup, &self.state.run, self.state.tally);
        let unusual = setup.more().without_sprint();
        let settings = unusual.settings().next().map(|_| unusual.caption());
        let heading = msg!("share-sprint-heading", title = self.title(), settings);
        let ended = run.iter().filter(|it| it.has_scored() || !it.cut_short);
        let marks = Vec::from_iter(ended.map(|it| if it.won { "●" } else { "○" }));
        let rows = marks.chunks(MARKS_IN_A_ROW).map(|row| Message::verbatim(row.concat()));
        let text = list!("list-lines", [heading, tally.of_sprint()].into_iter().chain(rows));
        // A Sprint that the first browser app began has kept its score, but not its rounds.
        if Tally::of(run) != tally {
            return Some(Share { text, ..self.round.as_ref()?.share(&setup.without_sprint()) });
        }
        // With the seed, a faster player goes on to the puzzles that the sender would have had.
        let link = Link::write(&setup.more().seeded(self.state.seed), run);
        Some(Share { text, link, puzzles: run.len() })
    }

    fn briefing(&self) -> Vec<Message> {
        let mut briefing = Vec::new();
        if self.is_sprint() {
            briefing.extend([msg!("briefing-sprint"), msg!("briefing-sprint-costs")]);
        } else if let Some(puzzles @ 2..) = self.length().filter(|_| !self.link.setup.is_five()) {
            briefing.push(msg!("briefing-challenge", puzzles));
        }
        briefing.extend(self.link.setup.clock().map(|clock| (clock.briefing)(clock.seconds)));
        if !briefing.is_empty() && !self.theirs().is_empty() {
            briefing.push(results::to_beat(self.theirs(), self.is_sprint()));
        }
        briefing
    }
}
