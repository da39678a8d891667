//! `generate`.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use fourfold_core::Watch;
use fourfold_core::arithmetic::{Deal, Exclusions, Generator};
use serde::Serialize;

use crate::failure::{Answer, Failure, Outcome};
use crate::global::Global;
use crate::input::Rows;
use crate::long_work::Progress;
use crate::output::{json_line, replace_file};

/// Make a set of different puzzles, as JSON Lines
#[derive(Args)]
#[command(after_help = "\
Examples:
  fourfold 24 generate --count 10 --level hard --seed 1
  fourfold 24 generate --count 100000 --max 99 --target 10..100 --output train.jsonl
  fourfold countdown generate --count 500 --unsolvable 0.1 --exclude test.jsonl")]
pub struct Options {
    /// How many puzzles to make
    #[arg(long, value_name = "N")]
    count: u64,
    /// The share, from 0 to 1, that are proved to have no solution
    #[arg(long, value_name = "SHARE", default_value_t = 0.0, allow_negative_numbers = true)]
    unsolvable: f64,
    /// Leave out the puzzles in this file; may be given more than once
    #[arg(long, value_name = "FILE")]
    exclude: Vec<PathBuf>,
    /// Write to this file, which is replaced only once it is whole
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(Serialize)]
struct Row<'a> {
    numbers: &'a [u32],
    target: u32,
    solvable: bool,
    solution: Option<String>,
    level: Option<&'static str>,
}

impl Options {
    pub fn run(self, deal: &Deal, global: &Global) -> Outcome {
        let mut exclusions = Exclusions::default();
        for path in &self.exclude {
            read_exclusions(path, &mut exclusions)?;
        }
        let write = |mut out: &mut dyn Write, watch: &dyn Watch| -> Result<(), Failure> {
            let mut generator = Generator::new(
                deal,
                self.count,
                self.unsolvable,
                exclusions,
                global.random()?,
                watch,
            )?;
            while let Some(made) = generator.generate(watch)? {
                let row = Row {
                    numbers: made.puzzle().hand().numbers(),
                    target: made.puzzle().target(),
                    solvable: made.solution().is_some(),
                    solution: made.solution().map(ToString::to_string),
                    level: made.rating().map(|rating| rating.level().name()),
                };
                json_line(&mut out, &row)?;
            }
            Ok(out.flush()?)
        };
        match &self.output {
            Some(path) => Progress::watch("Generating", |watch| {
                replace_file(path, |file| write(file, watch))
            })?,
            None => write(&mut BufWriter::new(io::stdout().lock()), &())?,
        }
        Ok(Answer::Yes)
    }
}

/// A row that cannot be read is an error: passing over it could leak a test puzzle.
fn read_exclusions(path: &Path, exclusions: &mut Exclusions) -> Result<(), Failure> {
    let mut rows = Rows::open(path, false)?;
    while let Some(row) = rows.next()? {
        let fields = row.fields.map_err(|error| {
            Failure::because(format_args!("{}, line {}", path.display(), row.line), error)
        })?;
        exclusions.insert(&fields.hand, fields.target);
    }
    Ok(())
}
