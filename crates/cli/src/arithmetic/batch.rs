//! `--input`: the rows of a file, shared among threads, and their results in order.

use std::io::{self, Write};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use fourfold_core::arithmetic::{Hand, Position};
use fourfold_core::tools::run_together;
use rayon::prelude::*;
use serde::Serialize;

use super::puzzles::PuzzleContext;
use super::rows::{ColumnNames, Rows};
use crate::failure::{CommandResult, Conclusion, Failure};
use crate::input::{Block, Cause, Expected, Fields, Parser, RawRow};
use crate::output::json_line;

/// How a command reads its rows and spends its time.
#[derive(Clone, Copy, PartialEq)]
pub enum Work {
    /// Rows are puzzles, any of which may be slow.
    Puzzles,
    /// Rows end with answers, and take less time to check than to hand to a thread.
    Answers,
    /// The same, read for a summary.
    Summary,
}

impl Work {
    /// The most rows to read at a time, and how many of them to hand to a thread together.
    fn portions(self) -> (usize, usize) {
        match self {
            Self::Puzzles => (1024, 16),
            Self::Answers | Self::Summary => (16_384, 1024),
        }
    }
}

#[derive(Serialize)]
pub struct BadRow {
    line: u64,
    error: String,
}

/// The rows that could not be read or answered.
#[derive(Default)]
pub struct BadRows {
    pub count: u64,
    first: Option<BadRow>,
}

impl BadRows {
    pub fn conclusion(self) -> CommandResult {
        let Some(BadRow { line, error }) = self.first else { return Ok(Conclusion::Yes) };
        let (count, rows) = (self.count, if self.count == 1 { "row" } else { "rows" });
        Err(Failure::new(format!("{count} bad {rows}; the first is line {line}: {error}")))
    }
}

/// What a thread gathers from its rows.
pub trait Gather<T>: Default + Send {
    fn add(&mut self, id: Option<&str>, row: Result<T, &BadRow>) -> io::Result<()>;
}

/// A line of JSON for each row, with any `id` as its first key.
#[derive(Default)]
struct Lines(Vec<u8>);

impl<T: Serialize> Gather<T> for Lines {
    fn add(&mut self, id: Option<&str>, row: Result<T, &BadRow>) -> io::Result<()> {
        if let Some(id) = id {
            self.0.extend(b"{\"id\":");
            self.0.extend(id.as_bytes());
        }
        let brace = self.0.len();
        match row {
            Ok(reply) => json_line(&mut self.0, &reply)?,
            Err(bad) => json_line(&mut self.0, bad)?,
        }
        if id.is_some() {
            self.0[brace] = b',';
        }
        Ok(())
    }
}

/// One thread's results for a chunk of rows.
#[derive(Default)]
struct Portion<G> {
    gathered: G,
    bad: BadRows,
    notes: Vec<String>,
    /// About the first row whose numbers seem to have been typed with no spaces.
    run_together: Option<String>,
}

/// Prints what `answer` makes of each row, or the row's error in its place.
pub fn run<T: Serialize>(
    file: (&Path, &ColumnNames),
    context: PuzzleContext,
    work: Work,
    answer: impl Fn(Position, Fields) -> Result<T, Cause> + Sync,
) -> CommandResult {
    let mut out = io::stdout().lock();
    let print = |lines: Lines| out.write_all(&lines.0).and_then(|()| out.flush());
    gather(file, context, work, answer, print)?.conclusion()
}

/// Hands `take` what `answer` makes of the rows, a chunk at a time and in order.
pub fn gather<T, G: Gather<T>>(
    (path, names): (&Path, &ColumnNames),
    context: PuzzleContext,
    work: Work,
    answer: impl Fn(Position, Fields) -> Result<T, Cause> + Sync,
    mut take: impl FnMut(G) -> io::Result<()>,
) -> Result<BadRows, Failure> {
    let expected = Expected {
        answers: work != Work::Puzzles,
        for_summary: work == Work::Summary,
        columns: names.column.clone(),
        target: context.target(),
    };
    // A parser caches its CSV readers and the meanings of JSON keys, so parsers are pooled.
    let parsers = Mutex::new(Vec::new());
    let idle = || parsers.lock().unwrap_or_else(PoisonError::into_inner);
    let work_on = |block: &Block, records: &[RawRow]| -> io::Result<Portion<G>> {
        let mut parser = idle().pop().unwrap_or_else(|| Parser::new(expected.clone()));
        let (mut portion, mut unread_rule) = (Portion::<G>::default(), None);
        for record in records {
            let (line, (id, fields)) = (record.line, parser.row(block, record));
            let done = fields.and_then(|fields| {
                if portion.run_together.is_none() && fields.hand.values().len() == 1 {
                    let note = Hand::try_from(&fields.hand).ok().and_then(|it| run_together(&it));
                    portion.run_together = note.map(|note| format!("line {line}: {note}"));
                }
                if unread_rule.is_none() {
                    unread_rule = fields.rules.note();
                }
                answer(context.position(&fields)?, fields)
            });
            match done.map_err(|cause| BadRow { line, error: cause.to_string() }) {
                Ok(reply) => portion.gathered.add(id.as_deref(), Ok(reply))?,
                Err(bad) => {
                    portion.gathered.add(id.as_deref(), Err(&bad))?;
                    portion.bad.count += 1;
                    portion.bad.first.get_or_insert(bad);
                }
            }
        }
        portion.notes.extend(parser.objects.notes.drain(..).chain(unread_rule));
        idle().push(parser);
        Ok(portion)
    };
    let (most, together) = work.portions();
    let mut input = Rows::open(path, expected.clone(), most);
    let (mut bad, mut is_warned) = (BadRows::default(), false);
    while let Some(block) = input.next()? {
        // A small block is cut finer, so that slow rows still reach every thread.
        let together = together.min(block.records.len().div_ceil(4 * rayon::current_num_threads()));
        let portions = block.records.par_chunks(together).map(|records| work_on(&block, records));
        for mut portion in portions.collect::<io::Result<Vec<_>>>()? {
            let run_together = portion.run_together.filter(|_| !is_warned);
            is_warned |= run_together.is_some();
            portion.notes.extend(run_together);
            input.tell_all(&mut portion.notes);
            take(portion.gathered)?;
            bad = BadRows {
                count: bad.count + portion.bad.count,
                first: bad.first.or(portion.bad.first),
            };
        }
    }
    Ok(bad)
}
