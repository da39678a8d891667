//! `generate`: clue puzzles in bulk.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use clap::Args;
use fourfold_core::Watch;
use fourfold_core::code::{ClueGenerator, Level, Rules};
use fourfold_core::dataset::clue_row;
use fourfold_core::play::read_whole;
use fourfold_words::msg;

use crate::failure::{CommandResult, Conclusion, Failure};
use crate::global::Global;
use crate::language::language;
use crate::long_work::Progress;
use crate::output::{Output, json_line};

pub const EXAMPLES: &str = "\
Examples:
  fourfold bulls generate --count 10 --level easy --length 3 --seed 1
  fourfold mastermind generate --count 10000 --with prompt --output clues.jsonl";

#[derive(Args)]
pub struct Options {
    /// How many puzzles to make
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| read_whole(text, u64::MAX))]
    count: u64,
    /// easy, medium, hard or expert [default: all four, evenly]
    #[arg(long, value_name = "LEVEL")]
    level: Option<Level>,
    /// More keys for each row: prompt, score or both
    #[arg(long, value_name = "KEY,...")]
    with: Vec<String>,
    /// Write to this file, which is replaced only once it is whole (- for standard output)
    #[arg(long, value_name = "FILE", default_value = "-", hide_default_value = true)]
    output: PathBuf,
}

impl Options {
    pub fn run(self, rules: Rules, global: &Global) -> CommandResult {
        let extras = self.with.join(",").parse()?;
        let mut generator = ClueGenerator::new(rules, self.level, global.random()?)?;
        let output = Output::open(&self.output)?;
        let is_watched = output.is_stdout() && io::stdout().is_terminal();
        output.write(|mut out| {
            Progress::watch(msg!("progress-generating"), |watch| -> Result<(), Failure> {
                for made in 1..=self.count {
                    json_line(
                        &mut out,
                        &clue_row(&generator.generate(watch)?, extras, language()),
                    )?;
                    watch.progress(made, self.count);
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
