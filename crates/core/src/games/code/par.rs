//! Par: the guesses that our best strategy takes for the same secret.

use fourfold_words::{Message, list, msg};
use serde::Serialize;

use crate::Status;
use crate::code::{Game, ReviewedTurn};

/// With no more codes than the usual Bulls and Cows has, par and a review keep nobody waiting.
const QUICK_CODES: u64 = 5040;

pub(super) fn is_quick(game: &Game) -> bool {
    game.rules().code_count() <= QUICK_CODES
}

/// A finished game beside par.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub(super) struct AgainstPar {
    /// The player's, if they found the secret.
    guesses: Option<usize>,
    par: u32,
    /// How much of the difference is skill, and how much luck.
    account: Message,
}

impl AgainstPar {
    /// Skill is what each guess gave away on average, whatever the secret. Luck is the rest.
    pub fn new(game: &Game, review: &[ReviewedTurn]) -> Option<Self> {
        let tenths = |guesses: f64| (10.0 * guesses).round() / 10.0;
        let (par, guesses) = (game.par()?, (game.status() == Status::Won).then_some(review.len()));
        let lost = tenths(review.iter().map(ReviewedTurn::loss).sum::<f64>().max(0.0));
        let skill = msg!("par-skill", lost, exact = review.iter().all(ReviewedTurn::is_exact));
        // An adversary leaves nothing to luck.
        let luck = guesses.filter(|_| !game.is_adversary()).map(|guesses| {
            match tenths(guesses as f64 - f64::from(par) - lost) {
                0.0 => msg!("par-luck-even"),
                luck @ 0.0.. => msg!("par-luck-bad", luck),
                luck => msg!("par-luck-good", luck = -luck),
            }
        });
        Some(Self {
            guesses,
            par,
            account: list!("list-sentences", [skill].into_iter().chain(luck)),
        })
    }

    pub fn in_words(self) -> Message {
        msg!("script-par", par = self.par, account = self.account)
    }
}
