//! `worksheet` and `deck`.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use fourfold_core::Watch;
use fourfold_core::play::Refusal;
use fourfold_print::{Paper, Worksheet, check_count, read_count, read_versions};
use fourfold_words::{Message, msg};

use crate::failure::{CommandResult, Conclusion, Failure};
use crate::global::Global;
use crate::language::{language, plain};
use crate::long_work::Progress;
use crate::output::{Output, json_line};
use crate::source;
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
    /// Print the puzzles in this file (- for standard input), in their order, and deal none
    #[arg(long, value_name = "FILE", conflicts_with = "count")]
    input: Option<PathBuf>,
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
    #[arg(long, value_name = "N", default_value_t = 1, conflicts_with = "input")]
    #[arg(allow_negative_numbers = true, value_parser = read_versions)]
    versions: u32,
    /// The title of every page
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    /// Print each question's level on the pupils' pages too
    #[arg(long)]
    show_levels: bool,
    /// Open with a worked example
    #[arg(long, conflicts_with = "input")]
    example: bool,
    /// For both sides of the paper: start each version and the key on a new sheet
    #[arg(long, alias = "duplex")]
    two_sided: bool,
}

/// Where a PDF's puzzles come from.
pub trait Puzzles {
    fn dealt(&self, seed: u64) -> Worksheet;

    /// Those of a file, or of standard input for `-`.
    fn given(&self, path: &Path) -> Result<Worksheet, Failure>;
}

impl Options {
    pub fn run(self, puzzles: &dyn Puzzles, global: &Global) -> CommandResult {
        let style = |sheet: Worksheet| {
            (sheet.with_versions(self.versions).with_title(&self.title.unwrap_or_default()))
                .with_levels_shown(self.show_levels)
                .with_example(self.example)
                .with_two_sides(self.two_sided)
        };
        self.printing.run(puzzles, style, global)
    }
}

impl Printing {
    pub fn run(
        self,
        puzzles: &dyn Puzzles,
        style: impl FnOnce(Worksheet) -> Worksheet,
        global: &Global,
    ) -> CommandResult {
        let output = Output::open(&self.output)?;
        if output.is_stdout() && io::stdout().is_terminal() {
            return Err(Failure::new(msg!("pdf-command-to-terminal")));
        }
        let (sheet, seed) = match (&self.input, global.seed) {
            (Some(path), _) if is_same_file(path, &self.output) => {
                return Err(Failure::because("--output", msg!("pdf-command-over-input")));
            }
            (Some(path), _) => (puzzles.given(path)?, None),
            (None, Some(seed)) => (puzzles.dealt(seed), Some(seed)),
            (None, None) => {
                let seed = global.random()?.integer(0, LARGEST_CHOSEN_SEED)? as u64;
                (puzzles.dealt(seed), Some(seed))
            }
        };
        let mut sheet = style(sheet).with_paper(match self.paper {
            PaperName::A4 => Paper::A4,
            PaperName::Letter => Paper::Letter,
        });
        if let Some(count) = self.count {
            sheet = sheet.with_count(count);
        }
        let work =
            if seed.is_some() { msg!("progress-dealing") } else { msg!("pdf-command-solving") };
        let pdf = Progress::watch(work, |watch| {
            sheet.render_in(language(), watch).map_err(|error| sheet.explain(error))
        })?;
        let (mut aside, name) = (output.aside(), self.output.to_string_lossy());
        output.write(|file| Ok(file.write_all(&pdf)?))?;
        let file = printable(&name);
        match seed {
            _ if global.json => {
                json_line(&mut aside, &serde_json::json!({"output": name, "seed": seed}))?;
            }
            Some(seed) => writeln!(aside, "{}", plain(&msg!("pdf-command-wrote", file, seed)))?,
            None => writeln!(aside, "{}", plain(&msg!("pdf-command-wrote-given", file)))?,
        }
        Ok(Conclusion::Yes)
    }
}

/// Only plain files are compared, since opening a named pipe would wait for its other end.
fn is_same_file(input: &Path, output: &Path) -> bool {
    input.is_file() && output.is_file() && same_file::is_same_file(input, output).unwrap_or(false)
}

/// The rows of `--input`, each with its line. All are read before any is solved, so that a bad
/// file is refused at once.
pub struct GivenRows<T> {
    file: String,
    rows: Vec<(u64, T)>,
}

impl<T> GivenRows<T> {
    pub fn new(path: &Path) -> Self {
        Self { file: source::name(path), rows: Vec::new() }
    }

    pub fn push(&mut self, line: u64, row: Result<T, Message>) -> Result<(), Failure> {
        self.rows.push((line, row.map_err(|cause| self.refuse(line, cause))?));
        self.check_count()
    }

    pub fn solve<U>(self, solve: impl Fn(&T) -> Result<U, Refusal>) -> Result<Vec<U>, Failure> {
        self.check_count()?;
        Progress::watch(msg!("pdf-command-solving"), |watch| {
            let solved = (0..).zip(&self.rows).map(|(done, (line, row))| {
                watch.progress(done, self.rows.len() as u64);
                solve(row).map_err(|cause| self.refuse(*line, cause.message().clone()))
            });
            solved.collect::<Result<_, _>>()
        })
    }

    fn check_count(&self) -> Result<(), Failure> {
        check_count(self.rows.len())
            .map_err(|cause| Failure::because(self.file.clone(), cause.message().clone()))
    }

    fn refuse(&self, line: u64, cause: Message) -> Failure {
        Failure::because(msg!("pdf-command-line", file = self.file.clone(), line), cause)
    }
}
