//! The tools of `fourfold bulls` and `fourfold mastermind`.

mod assist;
mod finding;
mod generate;
mod paper;
mod review;
mod strategy;

use clap::Subcommand;
use fourfold_core::code::{Level, Rules};

use crate::failure::CommandResult;
use crate::global::Global;
use crate::worksheet;

const WORKSHEETS: &str = "\
Without --level, the puzzles rise from easy to hard.

Examples:
  fourfold bulls worksheet --output locks.pdf --length 3
  fourfold mastermind worksheet --output test.pdf --level medium --versions 3
  fourfold bulls generate --count 8 | fourfold bulls worksheet --input - --output mine.pdf";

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
    /// Make a set of different clue puzzles, as JSON Lines
    #[command(after_help = generate::EXAMPLES)]
    Generate(generate::Options),
    /// Make a PDF of clue puzzles to print, with a worked example and a key
    #[command(after_help = WORKSHEETS)]
    Worksheet {
        #[command(flatten)]
        options: worksheet::Options,
        /// easy, medium, hard or expert
        #[arg(long, value_name = "LEVEL", conflicts_with = "input")]
        level: Option<Level>,
    },
}

impl Verb {
    pub fn run(self, rules: Rules, global: &Global) -> CommandResult {
        match self {
            Self::Assist(options) => options.run(rules, global),
            Self::Review(options) => options.run(rules, global),
            Self::Strategy(options) => options.run(rules, global),
            Self::Generate(options) => options.run(rules, global),
            Self::Worksheet { options, level } => {
                options.run(&paper::Clues { rules, level }, global)
            }
        }
    }
}
