//! `--input`: one line of JSON for each row, in order.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use fourfold_core::arithmetic::{Hand, Puzzle, Rules};
use fourfold_core::play::count;
use rayon::prelude::*;
use serde::Serialize;

use crate::failure::{Answer, Failure, Outcome};
use crate::input::{Row, Rows};
use crate::output::json_line;

/// Rows that are shared among threads at a time.
const BLOCK: usize = 256;

/// One puzzle on the command line, or a file of them.
#[derive(Args)]
pub struct Puzzles {
    /// 1 to 8 numbers, or the cards A J Q K
    #[arg(
        required_unless_present = "input",
        conflicts_with = "input",
        allow_negative_numbers = true
    )]
    pub numbers: Vec<String>,
    /// The value to make [default: 24; countdown has none]
    #[arg(long, value_name = "T", allow_negative_numbers = true)]
    target: Option<u32>,
    /// Take each row of a file (- for standard input), and print JSON Lines
    #[arg(long, value_name = "FILE")]
    pub input: Option<PathBuf>,
}

impl Puzzles {
    pub fn setting(&self, rules: Rules) -> Setting {
        Setting { rules, target: self.target }
    }
}

/// What a command knows of its puzzles before it has their numbers.
#[derive(Clone, Copy)]
pub struct Setting {
    pub rules: Rules,
    /// `--target`. A row's own target comes first.
    pub target: Option<u32>,
}

impl Setting {
    pub fn puzzle(self, hand: Hand, own_target: Option<u32>) -> Result<Puzzle, String> {
        let target = own_target.or(self.target).or(self.rules.usual_target());
        let target = target.ok_or("countdown needs a target: give --target")?;
        Puzzle::new(self.rules, hand, target).map_err(|error| error.to_string())
    }

    /// The puzzle of numbers typed on the command line.
    pub fn typed(self, words: &[String]) -> Result<Puzzle, Failure> {
        self.puzzle(words.join(" ").parse()?, None).map_err(Failure::new)
    }
}

/// How a command reads its rows and spends its time.
#[derive(Clone, Copy, PartialEq)]
pub enum Work {
    /// Rows are puzzles, and are slow enough to share among threads.
    Puzzles,
    /// Rows end with answers, and take less time to check than to hand to a thread.
    Answers,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Reply<T> {
    Done(T),
    Bad { line: u64, error: String },
}

struct Labelled<T> {
    /// The row's `id`, as JSON text.
    id: Option<String>,
    reply: Reply<T>,
}

impl<T: Serialize> Labelled<T> {
    /// Writes the reply, which is an object, with the `id` as its first key.
    fn write(&self, out: &mut impl Write, scratch: &mut Vec<u8>) -> io::Result<()> {
        let Some(id) = &self.id else { return json_line(out, &self.reply) };
        scratch.clear();
        json_line(scratch, &self.reply)?;
        [b"{\"id\":", id.as_bytes(), b",", &scratch[1..]]
            .into_iter()
            .try_for_each(|piece| out.write_all(piece))
    }
}

/// Prints what `answer` makes of each row's puzzle and answer, or the row's error in its place.
pub fn run<T: Serialize + Send>(
    path: &Path,
    setting: Setting,
    work: Work,
    answer: impl Fn(Puzzle, Option<String>) -> Result<T, String> + Sync,
) -> Outcome {
    let reply = |Row { line, id, fields }: Row| {
        let done = fields
            .and_then(|fields| answer(setting.puzzle(fields.hand, fields.target)?, fields.answer));
        Labelled { id, reply: done.map_or_else(|error| Reply::Bad { line, error }, Reply::Done) }
    };
    let mut rows = Rows::open(path, work == Work::Answers)?;
    let mut out = BufWriter::with_capacity(64 << 10, io::stdout().lock());
    let (mut bad, mut first_bad, mut scratch) = (0, None, Vec::new());
    let mut print = |out: &mut BufWriter<_>, labelled: Labelled<T>| {
        if let Reply::Bad { line, error } = &labelled.reply {
            bad += 1;
            first_bad.get_or_insert_with(|| format!("line {line}: {error}"));
        }
        labelled.write(out, &mut scratch)
    };
    let mut block = Vec::new();
    loop {
        let row = rows.next()?;
        let ended = row.is_none();
        match row {
            Some(row) if work == Work::Answers => print(&mut out, reply(row))?,
            row => block.extend(row),
        }
        // A program that feeds one row at a time is waiting for its reply.
        let pause = ended || rows.may_wait();
        if block.len() == BLOCK || (pause && !block.is_empty()) {
            let replies: Vec<_> = block.par_drain(..).map(reply).collect();
            replies.into_iter().try_for_each(|labelled| print(&mut out, labelled))?;
        }
        if pause {
            out.flush()?;
        }
        if ended {
            break;
        }
    }
    match first_bad {
        Some(first) => {
            Err(Failure::new(format_args!("{}; the first is {first}", count(bad, "bad row"))))
        }
        None => Ok(Answer::Yes),
    }
}
