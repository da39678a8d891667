//! `generate`.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::{ArgGroup, Args};
use fourfold_core::arithmetic::{Deal, Exclusions, Generator};
use fourfold_core::dataset::{Extras, Keys, SumKeys};
use fourfold_core::play::read_whole;
use fourfold_core::tools;
use fourfold_words::msg;
use serde::Serialize;

use super::json::{self, JsonNumber};
use super::rows::{ColumnNames, Rows};
use crate::failure::{CommandResult, Conclusion, Failure};
use crate::global::Global;
use crate::input::{Expected, Parser};
use crate::long_work::{Progress, Threads};
use crate::output::{Output, json_line};

/// Make a set of different puzzles, as JSON Lines
#[derive(Args)]
#[command(group(ArgGroup::new("columns").arg("column").requires("exclude")))]
#[command(after_help = "\
Examples:
  fourfold 24 generate --count 10 --level hard --seed 1
  fourfold 24 generate --count 100000 --max 99 --target 10..100 --output train.jsonl
  fourfold 24 generate --count 1000 --cards 3..4 --max 99 --with prompt,steps,score
  fourfold countdown generate --count 500 --unsolvable 0.1 --exclude test.jsonl")]
pub struct Options {
    /// How many puzzles to make
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| read_whole(text, u64::MAX))]
    count: u64,
    /// Numbers in a hand, 1 to 8, or a range of sizes to mix [default: 4, or 6 in countdown]
    #[arg(long, value_name = "N|A..B", allow_negative_numbers = true)]
    cards: Option<String>,
    /// More keys for each row: any of prompt, steps and score
    #[arg(long, value_name = "KEY,...")]
    with: Vec<String>,
    /// The share, from 0 to 1, that are proved to have no solution
    #[arg(long, value_name = "SHARE", default_value_t = 0.0, allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| text.parse::<f64>().or(Err("it is not a number from 0 to 1")))]
    unsolvable: f64,
    /// Leave out the puzzles in this file; may be given more than once
    #[arg(long, value_name = "FILE")]
    exclude: Vec<PathBuf>,
    #[command(flatten)]
    columns: ColumnNames,
    /// Write to this file, which is replaced only once it is whole (- for standard output)
    #[arg(long, value_name = "FILE", default_value = "-", hide_default_value = true)]
    output: PathBuf,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Serialize)]
struct Row {
    numbers: Vec<JsonNumber>,
    target: i64,
    solvable: bool,
    solution: Option<String>,
    level: Option<&'static str>,
    #[serde(flatten)]
    more: Keys,
}

impl Options {
    pub fn run(self, deal: Deal, global: &Global) -> CommandResult {
        self.threads.apply()?;
        let (ref deal, cards) = tools::sized(deal, self.cards.as_deref())?;
        let extras: Extras = self.with.join(",").parse()?;
        let keys = SumKeys::new(deal, self.unsolvable, extras);
        let mut exclusions = Exclusions::default();
        for path in &self.exclude {
            read_exclusions(path, &self.columns, &mut exclusions)?;
        }
        let (output, random) = (Output::open(&self.output)?, global.random()?);
        let is_watched = output.is_stdout() && io::stdout().is_terminal();
        let explain = |error| tools::explain(deal, error);
        output.write(|out| {
            Progress::watch(msg!("progress-generating"), |watch| -> Result<(), Failure> {
                let mut generator = Generator::builder(deal, self.count, random)
                    .with_cards(cards)
                    .with_unsolvable(self.unsolvable)
                    .with_exclusions(exclusions)
                    .build_watched(watch)
                    .map_err(explain)?;
                // A row is written whole, since each write to `out` is a call through a pointer.
                let mut line = Vec::new();
                while let Some(made) = generator.generate(watch).map_err(explain)? {
                    let position = made.position();
                    let row = Row {
                        numbers: json::dealt_cards(&position),
                        target: position.target(),
                        solvable: made.solution().is_some(),
                        solution: made.solution().map(ToString::to_string),
                        level: made.rating().map(|rating| rating.level().name()),
                        more: keys.of(&made),
                    };
                    line.clear();
                    json_line(&mut line, &row)?;
                    out.write_all(&line)?;
                    if is_watched {
                        watch.above(|| out.flush())?;
                    }
                }
                Ok(())
            })
        })?;
        Ok(Conclusion::Yes)
    }
}

/// A row that cannot be read is an error: skipping it could leak a test puzzle into a training set.
fn read_exclusions(
    path: &Path,
    names: &ColumnNames,
    exclusions: &mut Exclusions,
) -> Result<(), Failure> {
    let expected = Expected { columns: names.column.clone(), ..Expected::default() };
    let mut input = Rows::open(path, expected.clone(), usize::MAX);
    let mut parser = Parser::new(expected);
    while let Some(block) = input.next()? {
        for record in &block.records {
            let (_, fields) = parser.row(&block, record);
            let fields = fields.map_err(|error| {
                Failure::because(
                    format!("{}, line {}", path.display(), record.line),
                    error.to_string(),
                )
            })?;
            exclusions.insert_exact(&fields.hand, fields.target);
        }
    }
    input.tell_all(&mut parser.objects.notes);
    Ok(())
}
