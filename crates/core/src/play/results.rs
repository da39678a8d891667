//! How rounds went: the tally, the lines to share, and two players side by side.

use std::cmp::{Ordering, Reverse};

use fourfold_words::{Message, list, msg};
use serde::{Deserialize, Serialize};

use super::event::duration;
use super::five::Stars;
use super::round::Round;
use super::setup::Setup;
use crate::Status;
use crate::games::playable::End;
use crate::history::{Record, sprint_score};

/// Rows of marks are set side by side, so that there are never more than this many.
const MARK_ROWS: usize = 8;

/// A finished round of a run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Played {
    /// The address of its puzzle.
    pub puzzle: String,
    pub moves: Vec<String>,
    pub hints: u32,
    pub elapsed_ms: u64,
    pub won: bool,
    /// The player left it, or the clock ran out.
    pub cut_short: bool,
    pub attempts: Option<u32>,
    pub points: Option<u32>,
}

impl Played {
    pub fn new(round: &Round) -> Self {
        let score = round.game.score();
        Self {
            puzzle: round.puzzle.to_string(),
            moves: round.game.moves(),
            hints: round.progress.hints,
            elapsed_ms: round.progress.elapsed_ms,
            won: round.status() == Status::Won,
            cut_short: round.progress.end == Some(End::Left),
            attempts: score.attempts,
            points: score.points.map(|points| if round.counts() { points } else { 0 }),
        }
    }

    /// Whether it was won, or has points.
    pub fn has_scored(&self) -> bool {
        self.won || self.points > Some(0)
    }

    /// `Solved in 1:07, 2 guesses, no hints`.
    fn in_words(&self) -> Message {
        outcome(self.won, self.elapsed_ms, self.attempts, self.points, self.hints)
    }
}

fn outcome(won: bool, ms: u64, attempts: Option<u32>, points: Option<u32>, hints: u32) -> Message {
    facts(msg!("result-round", won, time = duration(ms)), attempts, points, hints)
}

/// A verdict, followed by what a game counts.
fn facts(verdict: Message, guesses: Option<u32>, points: Option<u32>, hints: u32) -> Message {
    let counts = [
        guesses.map(|guesses| msg!("count-guesses", guesses)),
        points.map(|points| msg!("count-points", points)),
        Some(msg!("count-hints", hints)),
    ];
    list!("list-commas", [verdict].into_iter().chain(counts.into_iter().flatten()))
}

impl Record {
    /// A few lines to share, which give away no number, secret or move.
    pub fn share(&self) -> String {
        share(self, Round::from_record(self).ok().as_ref()).to_string()
    }

    /// `Solved in 1:07, 2 guesses, no hints`.
    pub(super) fn in_words(&self) -> Message {
        outcome(self.won, self.duration_ms, self.attempts, self.points, self.hints)
    }
}

pub(super) fn share(record: &Record, round: Option<&Round>) -> Message {
    let title = round.map_or(Message::verbatim(&record.game), |it| it.puzzle.kind().title.get());
    let heading = msg!("share-heading", title, date = record.date().map(|date| date.to_string()));
    let mut marks = round.map(|round| round.game.marks()).unwrap_or_default();
    marks.retain(|row| !row.is_empty());
    marks
        .extend(round.filter(|it| it.puzzle.kind().earns_stars).map(|_| Stars::of(record).marks()));
    let rows = marks.chunks(marks.len().div_ceil(MARK_ROWS).max(1)).map(|row| row.join(" "));
    list!("list-lines", [heading, record.in_words()].into_iter().chain(rows.map(Message::verbatim)))
}

/// What some rounds add up to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Tally {
    /// The rounds that were played to an end.
    pub played: u32,
    /// The rounds won.
    pub solved: u32,
    /// The rounds that ended with neither a win nor points.
    pub skipped: u32,
    /// The hints taken.
    pub hints: u32,
    /// The guesses made, in a guessing game.
    pub attempts: Option<u32>,
    /// The points scored, in a game that has points.
    pub points: Option<u32>,
    /// The time spent.
    pub elapsed_ms: u64,
}

impl Tally {
    pub(super) fn of(rounds: &[Played]) -> Self {
        rounds.iter().fold(Self::default(), Self::with)
    }

    pub(super) fn with(self, round: &Played) -> Self {
        let sum =
            |a: Option<u32>, b: Option<u32>| a.into_iter().chain(b).reduce(u32::saturating_add);
        let scored = round.has_scored();
        Self {
            played: self.played.saturating_add((scored || !round.cut_short).into()),
            solved: self.solved.saturating_add(round.won.into()),
            skipped: self.skipped.saturating_add((!scored && !round.cut_short).into()),
            hints: self.hints.saturating_add(round.hints),
            attempts: sum(self.attempts, round.attempts),
            points: sum(self.points, round.points),
            elapsed_ms: self.elapsed_ms.saturating_add(round.elapsed_ms),
        }
    }

    /// `3 solved, 27 points`.
    pub(super) fn score(&self) -> Message {
        sprint_score(self.solved, self.points)
    }

    /// `3 solved, 27 points in 3:00, 1 skip, no hints`.
    pub fn of_sprint(&self) -> Message {
        let (skips, hints) =
            (msg!("count-skips", skips = self.skipped), msg!("count-hints", hints = self.hints));
        msg!("result-sprint", score = self.score(), time = duration(self.elapsed_ms), skips, hints)
    }

    /// `3 of 5 solved in 2:10, 27 points, no hints`.
    pub fn of_run(&self) -> Message {
        let (solved, played, time) = (self.solved, self.played, duration(self.elapsed_ms));
        facts(msg!("result-run", solved, played, time), self.attempts, self.points, self.hints)
    }

    /// More points, then more wins, then fewer guesses, hints, skips and seconds.
    fn rank(&self) -> impl Ord + use<> {
        let costs = (self.attempts, self.hints, self.skipped, self.elapsed_ms / 1000);
        // Players who scored nothing are level, however soon each gave up.
        let scored = self.solved > 0 || self.points.is_some_and(|points| points > 0);
        (self.points.unwrap_or(0), self.solved, scored.then_some(Reverse(costs)))
    }
}

/// A player's run beside that of whoever sent the challenge. Each pair is the player's, then theirs.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Comparison {
    /// Who did better, as a sentence.
    pub verdict: Message,
    /// What is counted, with each side's figure.
    pub totals: Vec<(Message, Message, Message)>,
    /// In a run of several, each puzzle, with how it went for each side.
    pub rounds: Vec<(Message, Message, Message)>,
}

impl Comparison {
    pub(super) fn new(yours: &[Played], theirs: &[Played]) -> Self {
        let mut tallies = [Tally::of(yours), Tally::of(theirs)];
        // Puzzles that the player never reached count as skipped, unless the clock was the cause.
        if yours.last().is_some_and(|last| !last.cut_short) {
            let reached = theirs.iter().filter(|round| !round.cut_short).count();
            tallies[0].skipped += reached.saturating_sub(yours.len()) as u32;
        }
        let row = |name: Message, figure: fn(&Tally) -> Option<String>| {
            let [yours, theirs] = tallies.each_ref().map(figure);
            let shown =
                |figure: Option<String>| Message::verbatim(figure.unwrap_or("0".to_owned()));
            (yours.is_some() || theirs.is_some()).then(|| (name, shown(yours), shown(theirs)))
        };
        let several = yours.len().max(theirs.len()) > 1;
        let totals = [
            row(msg!("versus-solved"), |tally| Some(tally.solved.to_string())),
            row(msg!("versus-points"), |tally| tally.points.map(|points| points.to_string())),
            row(msg!("versus-guesses"), |tally| {
                tally.attempts.map(|attempts| attempts.to_string())
            }),
            row(msg!("versus-time"), |tally| Some(duration(tally.elapsed_ms))),
            row(msg!("versus-skips"), |tally| Some(tally.skipped.to_string())).filter(|_| several),
            row(msg!("versus-hints"), |tally| Some(tally.hints.to_string())),
        ];
        let round = |at: usize| {
            let cell =
                |run: &[Played]| run.get(at).map_or(Message::verbatim("-"), Played::in_brief);
            Some((
                Setup::cards_at(&yours.get(at).or(theirs.get(at))?.puzzle),
                cell(yours),
                cell(theirs),
            ))
        };
        Self {
            verdict: match tallies[0].rank().cmp(&tallies[1].rank()) {
                Ordering::Greater => msg!("versus-won"),
                Ordering::Equal => msg!("versus-tie"),
                Ordering::Less => msg!("versus-lost"),
            },
            totals: totals.into_iter().flatten().collect(),
            rounds: if several { (0..).map_while(round).collect() } else { Vec::new() },
        }
    }
}

impl Played {
    pub fn in_brief(&self) -> Message {
        match (self.won, self.points, self.attempts) {
            (true, _, Some(guesses)) => msg!("count-guesses", guesses),
            (true, ..) => Message::verbatim(duration(self.elapsed_ms)),
            (_, Some(points @ 1..), _) => msg!("count-points", points),
            _ if self.cut_short => msg!("result-out-of-time"),
            _ => msg!("result-not-solved"),
        }
    }
}

/// What a challenge says of its sender before it begins.
pub(super) fn to_beat(theirs: &[Played], sprint: bool) -> Message {
    let result = match theirs {
        _ if sprint => Tally::of(theirs).of_sprint(),
        [only] => only.in_words(),
        _ => Tally::of(theirs).of_run(),
    };
    msg!("briefing-to-beat", result)
}
