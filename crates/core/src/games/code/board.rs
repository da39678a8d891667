//! What there is to draw in the code games.

use fourfold_words::{Message, msg};
use serde::Serialize;

use super::repeated;
use crate::code::{Advice, Game, LeadingZero, Rules, Slip, SolveError, Turn};
use crate::messages::ToMessage;
use crate::refusal::Refusal;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub(in crate::games) struct CodeTurn {
    guess: String,
    in_place: u8,
    out_of_place: u8,
    /// The number of an earlier turn with the same guess.
    repeats: Option<usize>,
}

impl CodeTurn {
    pub fn new(turn: &Turn, repeats: Option<usize>) -> Self {
        let (in_place, out_of_place) = (turn.feedback().in_place(), turn.feedback().out_of_place());
        Self { guess: turn.guess().to_string(), in_place, out_of_place, repeats }
    }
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
        let turn = |at: usize| CodeTurn::new(&turns[at], repeated(&turns[..at], &turns[at]));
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
        text: Message,
        /// The steps that lead to the secret, if only one fits.
        reasoning: Vec<Message>,
        /// What a secret that starts with 0 would change.
        leading_zero: Option<Message>,
    },
    /// The turns at fault.
    Refused {
        /// Their numbers.
        turns: Vec<usize>,
        /// What is wrong.
        text: Message,
        /// What a secret that starts with 0 would change.
        leading_zero: Option<Message>,
        /// Whether such a secret fits every turn. That is then the first thing to offer.
        needs_zero: bool,
        /// How to go on, if only one turn is wrong.
        slip: Option<SlipAdvice>,
    },
}

/// A [`Slip`], to draw.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SlipAdvice {
    /// The guess to make, unless the game is won.
    suggestion: Option<String>,
    text: Message,
    /// Each turn that could be the slip, with what it should have been.
    corrections: Vec<(usize, CodeTurn)>,
    /// The same for the other suspect turns.
    unlikely: Vec<(usize, CodeTurn)>,
}

impl From<Slip> for SlipAdvice {
    fn from(slip: Slip) -> Self {
        let drawn = |corrections: &[(usize, Turn)]| {
            corrections.iter().map(|(number, turn)| (*number, CodeTurn::new(turn, None))).collect()
        };
        Self {
            suggestion: (!slip.is_won()).then(|| slip.suggestion().to_string()),
            text: slip.message_on_every_suspect(),
            corrections: drawn(slip.corrections()),
            unlikely: drawn(&slip.unlikely),
        }
    }
}

impl Assistance {
    /// Reads turns written `1234=1,2`, and advises on them.
    pub fn new(rules: Rules, turns: &[String]) -> Result<Self, Refusal> {
        let mut read = Vec::new();
        for (number, turn) in (1..).zip(turns) {
            match rules.turn(turn) {
                Ok(turn) => read.push(turn),
                Err(error) => {
                    let text = msg!("turn-refused", turn = number, cause = error.to_message());
                    return Ok(Self::Refused {
                        turns: vec![number],
                        text,
                        leading_zero: None,
                        needs_zero: false,
                        slip: None,
                    });
                }
            }
        }
        let note = LeadingZero::find(rules, &read)?;
        let needs_zero = note.as_ref().is_some_and(LeadingZero::is_needed);
        let leading_zero = note.map(|note| note.to_message());
        match Advice::new(rules, &read) {
            Ok(advice) => Ok(Self::Advice {
                remaining: advice.remaining(),
                suggestion: advice.suggestion().to_string(),
                text: advice.to_message(),
                reasoning: (advice.reasoning(rules, &read).unwrap_or_default().iter())
                    .map(ToMessage::to_message)
                    .collect(),
                leading_zero,
            }),
            Err(ref error @ SolveError::Contradiction { ref suspect_turns }) => Ok(Self::Refused {
                turns: suspect_turns.clone(),
                text: match needs_zero {
                    true => msg!("leading-zero-otherwise", cause = error.to_message()),
                    false => error.to_message().sentence(),
                },
                leading_zero,
                needs_zero,
                slip: Slip::find(rules, &read)?.map(SlipAdvice::from),
            }),
            Err(error) => Err(error.into()),
        }
    }
}
