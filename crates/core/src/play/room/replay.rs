//! A room stores addresses and moves. Each round that those stand for is replayed at most once.

use std::fmt;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use super::refusals;
use crate::play::results::Played;
use crate::play::round::{Progress, Round};
use crate::play::trail::{Fate, Tried};
use crate::refusal::Refusal;

/// The round of whatever holds it, once someone has needed that. Its holder never changes.
#[derive(Clone, Default)]
struct Replayed(OnceLock<Option<Arc<Round>>>);

impl Replayed {
    fn get(&self, address: &str, moves: &[String], progress: &Progress) -> Result<&Round, Refusal> {
        let replay = || Round::resume(address.parse().ok()?, moves, progress.clone()).map(Arc::new);
        self.0.get_or_init(replay).as_deref().ok_or_else(refusals::damaged)
    }
}

impl fmt::Debug for Replayed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Replayed").finish_non_exhaustive()
    }
}

/// A puzzle that a room has dealt, or that a player has set.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Dealt {
    pub address: String,
    #[serde(skip)]
    untouched: Replayed,
}

impl Dealt {
    pub fn new(address: String) -> Self {
        Self { address, untouched: Replayed::default() }
    }

    /// Its round after an attempt, or before any move.
    pub fn round<'a>(&'a self, attempt: Option<&'a Attempt>) -> Result<&'a Round, Refusal> {
        match attempt {
            Some(it) => it.round.get(&self.address, &it.played.moves, &it.progress),
            None => self.untouched.get(&self.address, &[], &Progress::default()),
        }
    }
}

/// What a player has done with one puzzle.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Attempt {
    pub played: Played,
    pub progress: Progress,
    pub over: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    trail: Vec<Tried>,
    #[serde(skip)]
    round: Replayed,
}

impl Attempt {
    pub fn new(round: Round, trail: Vec<Tried>) -> Self {
        let mut played = Played::new(&round);
        // If the round closes here, the points that the player's moves have made are theirs.
        if !played.moves.is_empty() {
            played.points = round.game.score().points;
        }
        played.cut_short = !round.is_over();
        let (progress, over) = (round.progress.clone(), round.is_over());
        Self { played, progress, over, trail, round: Replayed(Some(Arc::new(round)).into()) }
    }

    /// Its trail. One that was stored before trails were kept has only the moves that stand.
    pub fn tried(&self) -> Vec<Tried> {
        let standing = |text: &String| Tried { text: text.clone(), fate: Fate::Stands, fact: None };
        match self.trail.is_empty() {
            true => self.played.moves.iter().map(standing).collect(),
            false => self.trail.clone(),
        }
    }

    /// Frees the memory of a round that no view shows any more.
    pub fn forget_round(&mut self) {
        self.round = Replayed::default();
    }
}
