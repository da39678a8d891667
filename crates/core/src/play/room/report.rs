//! The host's grid of players by puzzles.

use fourfold_words::{Message, msg};
use serde::{Deserialize, Serialize};

use super::{Attempt, Dealt, Format, Player, Room, State};
use crate::play::results::Tally;
use crate::play::setup::Setup;
use crate::play::trail::Tried;
use crate::sorting::sort_by;

/// Who did what. It names every puzzle, so it is for the host alone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Report {
    /// The room's, which may be empty.
    pub title: String,
    /// Whether nobody can move any more.
    pub over: bool,
    /// Each puzzle's cards.
    pub puzzles: Vec<Message>,
    /// The groups that have other puzzles than those.
    pub groups: Vec<ReportGroup>,
    /// By name.
    pub rows: Vec<ReportRow>,
}

/// A group with puzzles of its own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[allow(missing_docs)]
pub struct ReportGroup {
    pub name: String,
    pub puzzles: Vec<Message>,
}

/// A player, or a pupil who has not come.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[allow(missing_docs)]
pub struct ReportRow {
    pub name: String,
    pub group: Option<String>,
    pub absent: bool,
    pub solved: u32,
    pub points: Option<u32>,
    pub cells: Vec<ReportCell>,
}

/// A player's work on a puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[allow(missing_docs)]
pub struct ReportCell {
    /// How it went, in a word or two.
    pub result: Message,
    pub won: bool,
    /// Whether the player won, lost or gave up.
    pub finished: bool,
    pub points: Option<u32>,
    /// Nothing if the puzzle was not tried.
    pub elapsed_ms: Option<u64>,
    pub hints: u32,
    /// The moves that stand.
    pub working: Vec<String>,
    pub tried: Vec<Tried>,
}

pub(super) fn outcome(attempt: Option<&Attempt>, is_closed: bool) -> Message {
    let Some(Attempt { played, over, .. }) = attempt else { return msg!("result-not-tried") };
    match (played.won, played.points) {
        (true, _) => msg!("result-solved"),
        _ if !over && !is_closed => msg!("result-playing"),
        (_, Some(points @ 1..)) => msg!("count-points", points),
        _ if *over => msg!("result-not-solved"),
        _ => msg!("result-unfinished"),
    }
}

impl ReportCell {
    fn new(result: Message, attempt: Option<&Attempt>, shows_working: bool) -> Self {
        let (played, shown) = (attempt.map(|it| &it.played), attempt.filter(|_| shows_working));
        Self {
            result,
            won: played.is_some_and(|played| played.won),
            finished: attempt.is_some_and(|attempt| attempt.over),
            points: played.and_then(|played| played.points),
            elapsed_ms: played.map(|played| played.elapsed_ms),
            hints: played.map_or(0, |played| played.hints),
            working: shown.map(|it| it.played.moves.clone()).unwrap_or_default(),
            tried: shown.map(Attempt::tried).unwrap_or_default(),
        }
    }
}

impl Room {
    /// The grid as it stands.
    pub fn report(&self, now_ms: u64) -> Report {
        let (is_duel, over) = (self.format() == Format::Duel, self.state(now_ms) == State::Over);
        let row = |player: &Player| {
            let cell = |at: usize| {
                let result = outcome(player.attempt(at), self.is_closed(at, now_ms));
                // The host of a duel is often in it.
                ReportCell::new(result, player.attempt(at), !is_duel || over)
            };
            let tally = self.results(player, now_ms).fold(Tally::default(), Tally::with);
            ReportRow {
                name: player.name.clone(),
                group: player.group.clone(),
                absent: false,
                solved: tally.solved,
                points: tally.points,
                cells: (0..self.rounds_of(player)).map(cell).collect(),
            }
        };
        let absent = self.absent().map(|pupil| {
            let cell = ReportCell::new(msg!("report-absent"), None, false);
            ReportRow {
                name: pupil.name.clone(),
                group: pupil.group.clone(),
                absent: true,
                solved: 0,
                points: None,
                cells: vec![cell; self.puzzles_for(pupil.group.as_ref()).len()],
            }
        });
        let mut rows = Vec::from_iter(self.players.iter().map(|player| row(player)).chain(absent));
        sort_by(&mut rows, |row| row.name.to_lowercase());
        let cards = |puzzles: &[Dealt]| {
            Vec::from_iter(puzzles.iter().map(|it| Setup::cards_at(&it.address)))
        };
        let plan = &self.common.plan;
        let groups = plan
            .groups
            .iter()
            .map(|(name, puzzles)| ReportGroup { name: name.clone(), puzzles: cards(puzzles) });
        Report {
            title: plan.title.clone(),
            over,
            puzzles: if is_duel { vec![msg!("report-duel")] } else { cards(&self.common.puzzles) },
            groups: groups.collect(),
            rows,
        }
    }
}
