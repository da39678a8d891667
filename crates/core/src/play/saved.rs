//! A sitting as text, to be taken up again.

use fourfold_words::msg;
use serde::{Deserialize, Serialize};

use super::link::Link;
use super::round::{Progress, Round};
use super::sitting::{Sitting, SittingState};
use crate::refusal::Refusal;

/// Format 1 was the browser's own, and format 2 held English in place of messages: see `released`.
const VERSION: u64 = 3;

#[derive(Serialize, Deserialize)]
struct Saved {
    v: u64,
    link: String,
    #[serde(rename = "course")]
    state: SittingState,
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

/// Refuses a save whose format is later than the `newest` that this release reads.
pub(crate) fn check_version(text: &str, newest: u64) -> Result<(), Refusal> {
    match serde_json::from_str(text) {
        Ok(Versioned { v }) if v > newest => Err(Refusal::new("newer", msg!("save-newer"))),
        _ => Ok(()),
    }
}

pub(super) fn damaged_save() -> Refusal {
    Refusal::damaged(msg!("save-damaged"))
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
            Saved { v: VERSION, link: self.link.to_string(), state: self.state.clone(), round };
        serde_json::to_string(&saved).expect("it is plain data")
    }

    /// Replays what was saved.
    pub fn restore(text: &str) -> Result<Self, Refusal> {
        check_version(text, VERSION)?;
        let restored = || {
            let Saved { link, state, round, .. } = serde_json::from_str(text).ok()?;
            let link: Link = link.parse().ok()?;
            let round = match round {
                Some(round) => Some(round.replay(&link, &state)?),
                None => None,
            };
            Some(Self { link, state, round, dealer: None, past: None, recalled: Vec::new() })
        };
        restored().ok_or_else(damaged_save)
    }

    /// Becomes what was saved. If that deals from the same seed, it need not deal from the start.
    pub fn reload(&mut self, text: &str) -> Result<(), Refusal> {
        let old = std::mem::replace(self, Self::restore(text)?);
        let source = |sitting: &Self| (sitting.link.to_string(), sitting.state.seed);
        if source(&old) == source(self) {
            self.dealer = old.dealer;
        }
        Ok(())
    }

    /// Takes up the game that is [saved at its address](Link::saved_at), and keeps its own link.
    pub fn adopt(&mut self, text: &str) -> Result<(), Refusal> {
        let link = self.link.clone();
        self.reload(text)?;
        self.link = link;
        Ok(())
    }
}

impl SavedRound {
    fn replay(self, link: &Link, state: &SittingState) -> Option<Round> {
        let round = Round::resume(self.puzzle.parse().ok()?, &self.moves, self.progress)?;
        Some(Round { daily: link.setup.daily_at(state.dealt.saturating_sub(1) as usize), ..round })
    }
}
