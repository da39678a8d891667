//! `rate`.

use std::io::{self, Write};

use clap::Args;
use fourfold_core::arithmetic::{Position, Puzzle, Rating, Rules};
use fourfold_core::tools::ToMessage;
use fourfold_words::{Style, msg};
use serde::Serialize;

use super::batch::{self, Work};
use super::puzzles::{Puzzles, conclude_no, no_solution};
use crate::failure::{CommandResult, Conclusion};
use crate::global::Global;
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
    fn new(puzzle: &Puzzle, rating: Option<&Rating>) -> Self {
        Self {
            numbers: puzzle.hand().numbers().to_vec(),
            target: puzzle.target(),
            solvable: rating.is_some(),
            score: rating.map(Rating::score),
            level: rating.map(|rating| rating.level().name()),
            reasons: rating
                .map_or_else(|| vec![msg!("rate-command-unsolvable").to_string()], Rating::reasons),
        }
    }
}

impl Options {
    pub fn run(self, rules: Rules, global: &Global) -> CommandResult {
        let context = self.puzzles.aim.context(rules);
        if let Some(path) = &self.puzzles.input {
            return batch::run(
                (path, &self.puzzles.columns),
                context,
                Work::Puzzles,
                |position, _| {
                    let puzzle = Puzzle::try_from(&position)?;
                    Ok(Report::new(&puzzle, puzzle.rate()?.as_ref()))
                },
            );
        }
        let position = context.typed(&self.puzzles.numbers)?;
        let puzzle = Puzzle::try_from(&position)?;
        let (rating, mut out) = (puzzle.rate()?, anstream::stdout().lock());
        let printed = match &rating {
            _ if global.json => json_line(&mut out, &Report::new(&puzzle, rating.as_ref())),
            Some(rating) => show(&mut out, &position, rating),
            None => writeln!(out, "{}", plain(&no_solution(&position))),
        };
        match rating {
            Some(_) => Conclusion::Yes.after(printed),
            None => conclude_no(&position, global, printed),
        }
    }
}

fn show(out: &mut impl Write, position: &Position, rating: &Rating) -> io::Result<()> {
    let (numbers, level) =
        (position.numbers().to_string(), rating.level().to_message().styled(Style::Strong));
    let heading = msg!("rate-command-level", numbers, level, score = rating.score());
    writeln!(out, "{}", rendered(&heading))?;
    rating.reason_messages().iter().try_for_each(|reason| writeln!(out, "  {}", plain(reason)))
}
