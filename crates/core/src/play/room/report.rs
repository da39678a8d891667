//! The host's grid of players by puzzles.

use fourfold_words::{Message, msg};
use serde::Serialize;

use super::{Attempt, Format, Player, Room, State};
use crate::play::results::Tally;
use crate::play::setup::Setup;
use crate::sorting::sort_by;

/// Who did what. It names every puzzle, so it is for the host alone.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Report {
    /// Each puzzle, in a few words.
    pub puzzles: Vec<Message>,
    /// By name.
    pub rows: Vec<ReportRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ReportRow {
    pub name: String,
    pub solved: u32,
    pub points: Option<u32>,
    pub cells: Vec<ReportCell>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ReportCell {
    /// How it went, in a word or two.
    pub result: Message,
    pub won: bool,
    /// Nothing if the puzzle was not tried.
    pub elapsed_ms: Option<u64>,
    pub hints: u32,
    pub working: Vec<String>,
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

impl Room {
    /// The grid as it stands.
    pub fn report(&self, now_ms: u64) -> Report {
        let is_duel = self.format() == Format::Duel;
        let row = |player: &Player| {
            let cell = |at: usize| {
                let played = player.attempt(at).map(|attempt| &attempt.played);
                // The host of a duel is often in it.
                let shows_working = !is_duel || self.state(now_ms) == State::Over;
                ReportCell {
                    result: outcome(player.attempt(at), self.is_closed(at, now_ms)),
                    won: played.is_some_and(|played| played.won),
                    elapsed_ms: played.map(|played| played.elapsed_ms),
                    hints: played.map_or(0, |played| played.hints),
                    working: played
                        .filter(|_| shows_working)
                        .map(|it| it.moves.clone())
                        .unwrap_or_default(),
                }
            };
            let (tally, cells) = (
                self.results(player, now_ms).fold(Tally::default(), Tally::with),
                (0..self.common.plan.rounds).map(cell),
            );
            ReportRow {
                name: player.name.clone(),
                solved: tally.solved,
                points: tally.points,
                cells: cells.collect(),
            }
        };
        let mut rows: Vec<ReportRow> = self.players.iter().map(|player| row(player)).collect();
        sort_by(&mut rows, |row| row.name.to_lowercase());
        let puzzles = self.common.puzzles.iter().map(|puzzle| Setup::caption_at(&puzzle.address));
        Report { puzzles: puzzles.chain(is_duel.then(|| msg!("report-duel"))).collect(), rows }
    }
}
