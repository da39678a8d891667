//! `worksheet` and `deck`.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use fourfold_print::{Paper, Worksheet, read_count, read_versions};
use fourfold_words::msg;

use crate::failure::{CommandResult, Conclusion, Failure};
use crate::global::Global;
use crate::language::{language, plain};
use crate::long_work::Progress;
use crate::output::{Output, json_line};
use crate::style::printable;

/// A seed that we choose is printed to be typed again, so it is kept short.
const LARGEST_CHOSEN_SEED: i64 = 999_999_999;

#[derive(Clone, Copy, ValueEnum)]
enum PaperName {
    A4,
    Letter,
}

/// What every PDF takes.
#[derive(Args)]
pub struct Printing {
    /// The PDF to write, which is replaced only once it is whole
    #[arg(long, value_name = "FILE.pdf")]
    output: PathBuf,
    /// Puzzles in each version, or cards in a deck [default: a page of them]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = read_count)]
    count: Option<u32>,
    /// The size of the paper
    #[arg(long, default_value = "a4", ignore_case = true)]
    paper: PaperName,
}

/// What every worksheet takes.
#[derive(Args)]
#[group(id = "sheet")]
pub struct Options {
    #[command(flatten)]
    printing: Printing,
    /// Different sheets of matched difficulty, so that neighbours cannot copy
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(allow_negative_numbers = true, value_parser = read_versions)]
    versions: u32,
    /// The title of every page
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    /// Print each question's level on the pupils' pages too
    #[arg(long)]
    show_levels: bool,
    /// Open with a worked example
    #[arg(long)]
    example: bool,
}

impl Options {
    pub fn run(self, seeded: impl FnOnce(u64) -> Worksheet, global: &Global) -> CommandResult {
        let sheet = |seed| {
            (seeded(seed).with_versions(self.versions).with_title(&self.title.unwrap_or_default()))
                .with_levels_shown(self.show_levels)
                .with_example(self.example)
        };
        self.printing.run(sheet, global)
    }
}

impl Printing {
    pub fn run(self, seeded: impl FnOnce(u64) -> Worksheet, global: &Global) -> CommandResult {
        let seed = match global.seed {
            Some(seed) => seed,
            None => global.random()?.integer(0, LARGEST_CHOSEN_SEED)? as u64,
        };
        let mut sheet = seeded(seed).with_paper(match self.paper {
            PaperName::A4 => Paper::A4,
            PaperName::Letter => Paper::Letter,
        });
        if let Some(count) = self.count {
            sheet = sheet.with_count(count);
        }
        let output = Output::open(&self.output)?;
        if output.is_stdout() && io::stdout().is_terminal() {
            return Err(Failure::new(msg!("pdf-command-to-terminal")));
        }
        let pdf = Progress::watch(msg!("progress-dealing"), |watch| {
            sheet.render_in(language(), watch).map_err(|error| sheet.explain(error))
        })?;
        let (mut aside, name) = (output.aside(), self.output.to_string_lossy());
        output.write(|file| Ok(file.write_all(&pdf)?))?;
        match global.json {
            true => json_line(&mut aside, &serde_json::json!({"output": name, "seed": seed}))?,
            false => {
                let wrote = msg!("pdf-command-wrote", file = printable(&name), seed);
                writeln!(aside, "{}", plain(&wrote))?;
            }
        }
        Ok(Conclusion::Yes)
    }
}
