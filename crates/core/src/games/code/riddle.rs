//! Clues that are pasted all at once.

use fourfold_words::{Message, msg};
use serde::Serialize;

use super::board::CodeTurn;
use crate::code::{CodeError, MAX_LENGTH, Palette, Rules};
use crate::messages::{ToMessage, counts_only};
use crate::refusal::Refusal;

/// Pasted clues, as the turns of a solver's form.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Riddle {
    length: u32,
    turns: Vec<CodeTurn>,
    note: Option<Message>,
}

impl Riddle {
    /// Reads clues at the length of the rules, or else at the length that they all have.
    pub fn read(rules: Rules, text: &str) -> Result<Self, Refusal> {
        // The refusal comes from the length at which the reading got furthest.
        let mut furthest = (0, 1, CodeError::TurnForm);
        for length in [rules.length()].into_iter().chain((2..=MAX_LENGTH as u32).rev()) {
            let Ok(rules) = rules.with_size(length, rules.symbols()) else { continue };
            let (mut turns, mut palette) = (Vec::new(), Palette::default());
            let read = rules.rejoined(&[text]).iter().try_for_each(|clue| {
                rules.turn_in(clue, &mut palette).map(|turn| turns.push(CodeTurn::new(&turn, None)))
            });
            let Err(error) = read else {
                return Ok(Self { length, turns, note: counts_only(text) });
            };
            let has_guess = !matches!(error, CodeError::Length { .. } | CodeError::TurnForm);
            let reached = 1 + 2 * turns.len() + usize::from(has_guess);
            if reached > furthest.0 {
                furthest = (reached, turns.len() + 1, error);
            }
        }
        let (_, turn, error) = furthest;
        Err(Refusal::new("bad_code", msg!("riddle-refused", turn, cause = error.to_message())))
    }
}
