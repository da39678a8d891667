//! What there is to draw in the code games.

use serde::Serialize;

use super::repeated;
use crate::code::{Advice, Game, LeadingZero, Rules, SolveError};
use crate::text::{Message, Text, text};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct CodeTurn {
    guess: String,
    in_place: u8,
    out_of_place: u8,
    /// The number of an earlier turn with the same guess.
    repeats: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub(super) struct CodeBoard {
    length: u32,
    symbols: Vec<String>,
    attempts: u32,
    adversary: bool,
    turns: Vec<CodeTurn>,
    /// Told once the game is over.
    secret: Option<String>,
}

impl CodeBoard {
    pub fn new(game: &Game, over: bool) -> Self {
        let (rules, turns) = (game.rules(), game.turns());
        let turn = |at: usize| CodeTurn {
            guess: turns[at].guess().to_string(),
            in_place: turns[at].feedback().in_place(),
            out_of_place: turns[at].feedback().out_of_place(),
            repeats: repeated(&turns[..at], &turns[at]),
        };
        Self {
            length: rules.length(),
            symbols: rules.alphabet().chars().map(String::from).collect(),
            attempts: rules.attempts(),
            adversary: game.is_adversary(),
            turns: (0..turns.len()).map(turn).collect(),
            secret: over.then(|| game.secret().to_string()),
        }
    }
}

/// All that a solver's screen shows of a game played elsewhere. Turns are counted from 1.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Assistance {
    /// The guess to make.
    Advice {
        /// The secrets that fit.
        remaining: usize,
        /// The guess.
        suggestion: String,
        /// What to say of it.
        text: Text,
        /// What a secret that starts with 0 would change.
        leading_zero: Option<String>,
    },
    /// The turns at fault.
    Refused {
        /// Their numbers.
        turns: Vec<usize>,
        /// What is wrong.
        text: Text,
        /// What a secret that starts with 0 would change.
        leading_zero: Option<String>,
    },
}

impl Assistance {
    /// Reads turns written `1234=1,2`, and advises on them.
    pub fn new(rules: Rules, turns: &[String]) -> Result<Self, Message> {
        let mut read = Vec::new();
        for (number, turn) in (1..).zip(turns) {
            match rules.turn(turn) {
                Ok(turn) => read.push(turn),
                Err(error) => {
                    let text = text!["turn ", number, ": ", error].sentence();
                    return Ok(Self::Refused { turns: vec![number], text, leading_zero: None });
                }
            }
        }
        let leading_zero = LeadingZero::find(rules, &read)?.map(|note| note.to_string());
        match Advice::new(rules, &read) {
            Ok(advice) => Ok(Self::Advice {
                remaining: advice.remaining(),
                suggestion: advice.suggestion().to_string(),
                text: text![advice],
                leading_zero,
            }),
            Err(ref error @ SolveError::Contradiction { ref suspect_turns }) => Ok(Self::Refused {
                turns: suspect_turns.clone(),
                text: text![error].sentence(),
                leading_zero,
            }),
            Err(error) => Err(error.into()),
        }
    }
}
