//! `rate`.

use std::io::{self, Write};

use clap::Args;
use fourfold_core::arithmetic::{Position, Rating, Rules};
use fourfold_core::tools::ToMessage;
use fourfold_words::{Style, Text, msg};
use serde::Serialize;

use super::batch::{self, Work};
use super::json::{self, JsonNumber};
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
    numbers: Vec<JsonNumber>,
    target: JsonNumber,
    solvable: bool,
    score: Option<u32>,
    level: Option<&'static str>,
    reasons: Vec<String>,
}

impl Report {
    fn new(puzzle: &Position, rating: Option<&Rating>) -> Self {
        let reasons =
            rating.map_or_else(|| vec![msg!("rate-command-unsolvable")], Rating::reason_messages);
        Self {
            numbers: json::cards(puzzle),
            target: puzzle.exact_target().value().into(),
            solvable: rating.is_some(),
            score: rating.map(Rating::score),
            level: rating.map(|rating| rating.level().name()),
            reasons: reasons.iter().map(plain).collect(),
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
                |position, _| Ok(Report::new(&position, position.rate()?.as_ref())),
            );
        }
        let position = context.typed(&self.puzzles.numbers)?;
        let (rating, mut out) = (position.rate()?, anstream::stdout().lock());
        let printed = match &rating {
            _ if global.json => json_line(&mut out, &Report::new(&position, rating.as_ref())),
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
        (Text::from(position.cards(" ")), rating.level().to_message().styled(Style::Strong));
    let heading = msg!("rate-command-level", numbers, level, score = rating.score());
    writeln!(out, "{}", rendered(&heading))?;
    rating.reason_messages().iter().try_for_each(|reason| writeln!(out, "  {}", plain(reason)))
}
