//! A sitting as text, to be taken up again.

use serde::{Deserialize, Serialize};

use super::link::Link;
use super::round::{Progress, Round};
use super::sitting::{Course, Sitting};
use crate::refusal::Refusal;
use crate::text::Message;

/// Format 1 was the browser's own: see `released`.
const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
struct Saved {
    v: u64,
    link: String,
    course: Course,
    round: Option<SavedRound>,
}

#[derive(Serialize, Deserialize)]
struct SavedRound {
    puzzle: String,
    moves: Vec<String>,
    progress: Progress,
}

#[derive(Deserialize)]
struct Versioned {
    v: u64,
}

impl Sitting {
    /// All of it, as JSON. That includes its secrets, so it is not for a player to see.
    pub fn save(&self) -> String {
        let round = self.round.as_ref().map(|round| SavedRound {
            puzzle: round.puzzle.to_string(),
            moves: round.game.moves(),
            progress: round.progress.clone(),
        });
        let saved =
            Saved { v: VERSION, link: self.link.to_string(), course: self.course.clone(), round };
        serde_json::to_string(&saved).expect("it is plain data")
    }

    /// Replays what was saved.
    pub fn restore(text: &str) -> Result<Self, Message> {
        if serde_json::from_str(text).is_ok_and(|Versioned { v }| v > VERSION) {
            return Err(Refusal::NewerSave.into());
        }
        let restored = || {
            let Saved { link, course, round, .. } = serde_json::from_str(text).ok()?;
            let link: Link = link.parse().ok()?;
            let round = match round {
                Some(round) => Some(round.replay(&link)?),
                None => None,
            };
            Some(Self { link, course, round, dealer: None, past: None })
        };
        restored().ok_or_else(|| Refusal::DamagedSave.into())
    }

    /// Becomes what was saved. If that deals from the same seed, it need not deal from the start.
    pub fn reload(&mut self, text: &str) -> Result<(), Message> {
        let old = std::mem::replace(self, Self::restore(text)?);
        let source = |sitting: &Self| (sitting.link.to_string(), sitting.course.seed);
        if source(&old) == source(self) {
            self.dealer = old.dealer;
        }
        Ok(())
    }
}

impl SavedRound {
    fn replay(self, link: &Link) -> Option<Round> {
        let round = Round::resume(self.puzzle.parse().ok()?, &self.moves, self.progress)?;
        Some(Round { daily: link.setup.daily(), ..round })
    }
}
