//! The tools of `fourfold 24` and `fourfold countdown`.

mod batch;
mod census;
mod check;
mod generate;
mod json;
mod paper;
mod puzzles;
mod rate;
mod rows;
mod solve;
mod summary;

use clap::Subcommand;
use fourfold_core::play::Setup;
use fourfold_core::tools;

pub use census::{Hands, Tiles};

use crate::failure::CommandResult;
use crate::global::Global;
use crate::worksheet;
use census::Census;
use rows::ColumnNames;

const WORKSHEETS: &str = "\
Without --level, the puzzles rise from easy to expert.

Examples:
  fourfold 24 worksheet --output sheet.pdf
  fourfold 24 worksheet --output young.pdf --preset table-7 --example
  fourfold countdown worksheet --output test.pdf --versions 3 --title 'Year 7' --two-sided
  fourfold 24 worksheet --output mine.pdf --input hands.csv";

const DECKS: &str = "\
Print it on both sides, turning on the long edge, at its actual size.

Examples:
  fourfold 24 deck --count 48 --output cards.pdf
  fourfold 24 deck --preset small-24 --paper letter --output cards.pdf
  fourfold 24 deck --input hands.csv --output cards.pdf";

/// The two games differ only in what their census counts.
#[derive(Subcommand)]
pub enum Verb<C: Census> {
    Solve(solve::Options),
    Check(check::Options),
    Rate(rate::Options),
    Generate(generate::Options),
    /// Make a PDF of puzzles to print, with an answer key
    #[command(after_help = WORKSHEETS)]
    Worksheet {
        #[command(flatten)]
        options: worksheet::Options,
        #[command(flatten)]
        columns: ColumnNames,
    },
    /// Make a PDF of cards to cut out, with solutions on their backs
    #[command(after_help = DECKS)]
    Deck {
        #[command(flatten)]
        options: worksheet::Printing,
        #[command(flatten)]
        columns: ColumnNames,
    },
    Census(C),
}

impl<C: Census> Verb<C> {
    pub fn run(self, setup: &Setup, global: &Global) -> CommandResult {
        let deal = tools::deal(setup)?;
        let rules = deal.rules();
        match self {
            Self::Solve(options) => options.run(rules, global),
            Self::Check(options) => options.run(rules, global),
            Self::Rate(options) => options.run(rules, global),
            Self::Generate(options) => options.run(deal, global),
            Self::Worksheet { options, columns } => {
                options.run(&paper::Sums { setup, deal, columns, is_deck: false }, global)
            }
            Self::Deck { options, columns } => options.run(
                &paper::Sums { setup, deal, columns, is_deck: true },
                |deck| deck,
                global,
            ),
            Self::Census(options) => options.run(rules, global),
        }
    }
}
