//! All that a player has tried in a round, for a teacher to read: the moves that stand, those that
//! were taken back, and those that were wrong.

use serde::{Deserialize, Serialize};

use super::event::Event;
use super::round::Round;
use crate::games::playable::SpelledOut;
use crate::refusal::Refusal;

/// Past this many, each new try pushes out the oldest that does not stand.
const MAX_TRIES: usize = 100;

/// What became of a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Fate {
    /// It is part of the working.
    #[default]
    Stands,
    /// It was taken back.
    Undone,
    /// It was refused, or gave a wrong result.
    Wrong,
}

impl Fate {
    fn stands(&self) -> bool {
        *self == Self::Stands
    }
}

/// A move that was tried.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Tried {
    /// Such as `4 + 8 = 12`.
    pub text: String,
    /// What became of it.
    #[serde(default, skip_serializing_if = "Fate::stands")]
    pub fate: Fate,
    /// The fact that it asked of the player, if they gave its result: `7 * 8`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fact: Option<String>,
}

impl Round {
    /// As [`Round::apply`] with no time limit, and keeps the `trail` up to date.
    pub(crate) fn apply_with_trail(
        &mut self,
        trail: &mut Vec<Tried>,
        event: &Event,
        spent_ms: u64,
    ) -> Result<(), Refusal> {
        let standing = |round: &Self| round.game.moves().len() - round.game.missed().len();
        let Event::Move(text) = event else {
            self.apply(event, spent_ms, None, &())?;
            undo_down_to(trail, standing(self));
            return Ok(());
        };
        let (SpelledOut { text, fact }, before) = (self.game.spelled_out(text), standing(self));
        let result = self.apply(event, spent_ms, None, &());
        match &result {
            // The player has only been asked for the result.
            Err(refusal) if refusal.kind() == "result_missing" => {}
            Err(_) => {
                let tried = Tried { text, fate: Fate::Wrong, fact: None };
                // A move whose answer was lost is sent again.
                trail.extend((trail.last() != Some(&tried)).then_some(tried));
            }
            Ok(()) if standing(self) == before && !self.is_over() => {
                trail.push(Tried { text, fate: Fate::Wrong, fact });
            }
            Ok(()) => {
                // A whole answer takes the place of the steps before it.
                undo_down_to(trail, standing(self).saturating_sub(1));
                trail.push(Tried { text, fate: Fate::Stands, fact });
            }
        }
        if trail.len() > MAX_TRIES
            && let Some(oldest) = trail.iter().position(|tried| !tried.fate.stands())
        {
            trail.remove(oldest);
        }
        result
    }
}

fn undo_down_to(trail: &mut [Tried], standing: usize) {
    let later = trail.iter_mut().filter(|tried| tried.fate.stands()).skip(standing);
    later.for_each(|tried| tried.fate = Fate::Undone);
}
