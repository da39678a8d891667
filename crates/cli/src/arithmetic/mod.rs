//! The tools of `fourfold 24` and `fourfold countdown`.

mod batch;
mod census;
mod check;
mod generate;
mod rate;
mod rows;
mod solve;
mod worksheet;

use clap::Subcommand;
use fourfold_core::arithmetic::Deal;

pub use census::{Hands, Tiles};

use crate::failure::Outcome;
use crate::global::Global;
use census::Census;

/// The two games differ only in what their census counts.
#[derive(Subcommand)]
pub enum Verb<C: Census> {
    Solve(solve::Options),
    Check(check::Options),
    Rate(rate::Options),
    Generate(generate::Options),
    Worksheet(worksheet::Options),
    Census(C),
}

impl<C: Census> Verb<C> {
    pub fn run(self, deal: Deal, global: &Global) -> Outcome {
        let rules = deal.rules();
        match self {
            Self::Solve(options) => options.run(rules, global),
            Self::Check(options) => options.run(rules, global),
            Self::Rate(options) => options.run(rules, global),
            Self::Generate(options) => options.run(&deal, global),
            Self::Worksheet(options) => options.run(deal, global),
            Self::Census(options) => options.run(rules, global),
        }
    }
}
