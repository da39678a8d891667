//! The tools of `fourfold bulls` and `fourfold mastermind`.

mod assist;
mod review;
mod strategy;

use clap::Subcommand;
use fourfold_core::code::Rules;

use crate::failure::Outcome;
use crate::global::Global;

#[derive(Subcommand)]
pub enum Verb {
    /// Suggest the next guess for a game played elsewhere, or find your secret
    #[command(after_help = assist::EXAMPLES)]
    Assist(assist::Options),
    /// Judge each guess of a game against the best one
    #[command(after_help = review::EXAMPLES)]
    Review(review::Options),
    /// Work out a guess for every position, and count the guesses it takes
    #[command(after_help = strategy::EXAMPLES)]
    Strategy(strategy::Options),
}

impl Verb {
    pub fn run(self, rules: Rules, global: &Global) -> Outcome {
        match self {
            Self::Assist(options) => options.run(rules, global),
            Self::Review(options) => options.run(rules, global),
            Self::Strategy(options) => options.run(rules, global),
        }
    }
}
