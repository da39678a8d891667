//! `rate`.

use std::io::Write;

use clap::Args;
use fourfold_core::arithmetic::{Position, Puzzle, Rules};
use fourfold_words::{Style, msg};
use serde::Serialize;

use super::batch::{self, Work};
use super::puzzles::{Puzzles, conclude_no, no_solution};
use crate::failure::{CommandResult, Conclusion, Failure};
use crate::global::Global;
use crate::input::Cause;
use crate::language::plain;
use crate::output::json_line;
use crate::style::rendered;

/// Say how hard a puzzle is, and why
#[derive(Args)]
#[command(after_help = "\
Examples:
  fourfold 24 rate 3 3 8 8
  fourfold countdown rate 25 50 75 100 3 6 --target 952
  fourfold 24 rate --input hands.csv")]
pub struct Options {
    #[command(flatten)]
    puzzles: Puzzles,
}

#[derive(Serialize)]
struct Report {
    numbers: Vec<u32>,
    target: u32,
    solvable: bool,
    score: Option<u32>,
    level: Option<&'static str>,
    reasons: Vec<String>,
}

impl Report {
    fn new(position: &Position) -> Result<Self, Cause> {
        let puzzle = Puzzle::try_from(position)?;
        let rating = puzzle.rate()?;
        Ok(Self {
            numbers: puzzle.hand().numbers().to_vec(),
            target: puzzle.target(),
            solvable: rating.is_some(),
            score: rating.as_ref().map(|rating| rating.score()),
            level: rating.as_ref().map(|rating| rating.level().name()),
            reasons: rating.map_or_else(
                || vec![msg!("rate-command-unsolvable").to_string()],
                |rating| rating.reasons(),
            ),
        })
    }
}

impl Options {
    pub fn run(self, rules: Rules, global: &Global) -> CommandResult {
        let context = self.puzzles.aim.context(rules);
        if let Some(path) = &self.puzzles.input {
            return batch::run(path, context, Work::Puzzles, |puzzle, _| Report::new(&puzzle));
        }
        let puzzle = context.typed(&self.puzzles.numbers)?;
        let report = Report::new(&puzzle).map_err(|error| Failure::new(error.to_string()))?;
        let mut out = anstream::stdout().lock();
        let printed = match report.level.zip(report.score) {
            _ if global.json => json_line(&mut out, &report),
            Some((level, score)) => {
                let (numbers, level) =
                    (puzzle.numbers().to_string(), msg!("level", level).styled(Style::Strong));
                let heading = rendered(&msg!("rate-command-level", numbers, level, score));
                writeln!(out, "{heading}\n  {}", report.reasons.join("\n  "))
            }
            None => writeln!(out, "{}", plain(&no_solution(&puzzle))),
        };
        if report.solvable {
            Conclusion::Yes.after(printed)
        } else {
            conclude_no(&puzzle, global, printed)
        }
    }
}
