//! Who is ahead, and why.

use std::cmp::Reverse;
use std::sync::Arc;

use serde::Serialize;

use super::{Player, Room};
use crate::play::results::{Played, Tally};
use crate::sorting::sort_by;

/// Everyone's score, the best first. Every viewer of a room shares them.
pub type Standings = Arc<[Standing]>;

/// A player's score.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Standing {
    pub(super) id: u32,
    name: String,
    /// From 1. Players who are level share one. It is 0 while the standings are hidden.
    pub(super) place: usize,
    pub(super) solved: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) points: Option<u32>,
    /// Whether they have finished a race, or a class's round.
    done: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    tie_break: Option<TieBreak>,
}

/// A player's own figure for each thing that sets apart those who have the same score.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct TieBreak {
    #[serde(skip_serializing_if = "Option::is_none")]
    guesses: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hints: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds: Option<u64>,
}

impl Standing {
    /// The same, with nothing in it that tells of the others.
    pub(super) fn unranked(self) -> Self {
        Self { place: 0, tie_break: None, ..self }
    }
}

/// What a place goes by.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    /// Points, and then puzzles solved.
    score: Reverse<(u32, u32)>,
    /// Guesses, hints and seconds. Only the puzzles that scored count, so that to try one and fail
    /// is never worse than to leave it.
    costs: [u64; 3],
}

impl Room {
    /// Everyone's score, the best first.
    pub fn standings(&self, now_ms: u64) -> Standings {
        let ranked = |player| {
            let scored = self.results(player, now_ms).filter(|played| played.has_scored());
            let tally = scored.fold(Tally::default(), Tally::with);
            let score = Reverse((tally.points.unwrap_or(0), tally.solved));
            let guesses = tally.attempts.unwrap_or(0).into();
            (Rank { score, costs: [guesses, tally.hints.into(), tally.elapsed_ms / 1000] }, player)
        };
        let mut ranks: Vec<(Rank, &Player)> = self.players.iter().map(|it| ranked(&**it)).collect();
        sort_by(&mut ranks, |&(rank, _)| rank);
        let mut standings = Vec::with_capacity(ranks.len());
        for tied in ranks.chunk_by(|(a, _), (b, _)| a.score == b.score) {
            let mut decides = [false; 3];
            for pair in tied.windows(2) {
                let differs = |&at: &usize| pair[0].0.costs[at] != pair[1].0.costs[at];
                (0..3).find(differs).into_iter().for_each(|at| decides[at] = true);
            }
            for level in tied.chunk_by(|(a, _), (b, _)| a == b) {
                let place = standings.len() + 1;
                standings.extend(level.iter().map(|&(rank, player)| {
                    let [guesses, hints, seconds] =
                        [0, 1, 2].map(|at| decides[at].then_some(rank.costs[at]));
                    let Reverse((points, solved)) = rank.score;
                    let last = self.round_of(player).min(self.rounds_of(player) - 1);
                    Standing {
                        id: player.id,
                        name: player.name.clone(),
                        place,
                        solved,
                        points: self
                            .results(player, now_ms)
                            .find_map(|it| it.points)
                            .and(Some(points)),
                        done: player.has_finished(last),
                        tie_break: decides.contains(&true).then_some(TieBreak {
                            guesses,
                            hints,
                            seconds,
                        }),
                    }
                }));
            }
        }
        standings.into()
    }

    /// A player's rounds that are finished or closed.
    pub(super) fn results<'a>(
        &'a self,
        player: &'a Player,
        now_ms: u64,
    ) -> impl Iterator<Item = &'a Played> {
        player.attempts.iter().enumerate().filter_map(move |(at, attempt)| {
            let attempt = attempt.as_ref()?;
            (attempt.over || self.is_closed(at, now_ms)).then_some(&attempt.played)
        })
    }
}
