//! `--input`: one line of JSON for each row, in order.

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
use crate::input::{Block, Cause, Expected, Parser, RawRow};
use crate::output::json_line;

/// How a command reads its rows and spends its time.
#[derive(Clone, Copy, PartialEq)]
pub enum Work {
    /// Rows are puzzles, any of which may be slow.
    Puzzles,
    /// Rows end with answers, and take less time to check than to hand to a thread.
    Answers,
}

impl Work {
    /// The most rows to read at a time, and how many of them to hand to a thread together.
    fn portions(self) -> (usize, usize) {
        match self {
            Self::Puzzles => (1024, 16),
            Self::Answers => (16_384, 1024),
        }
    }
}

#[derive(Serialize)]
struct BadRow {
    line: u64,
    error: String,
}

/// One thread's output for a chunk of rows.
#[derive(Default)]
struct Replies {
    lines: Vec<u8>,
    bad: u64,
    first_bad: Option<BadRow>,
    ignored_keys: Vec<String>,
    /// About the first row whose numbers seem to have been typed with no spaces.
    run_together: Option<String>,
}

impl Replies {
    /// Adds a reply, which is an object, with any `id` as its first key.
    fn add(&mut self, id: Option<&str>, reply: &impl Serialize) -> io::Result<()> {
        let Some(id) = id else { return json_line(&mut self.lines, reply) };
        self.lines.extend(b"{\"id\":");
        self.lines.extend(id.as_bytes());
        let brace = self.lines.len();
        json_line(&mut self.lines, reply)?;
        self.lines[brace] = b',';
        Ok(())
    }
}

/// Prints what `answer` makes of each row's puzzle and answer, or the row's error in its place.
pub fn run<T: Serialize>(
    (path, names): (&Path, &ColumnNames),
    context: PuzzleContext,
    work: Work,
    answer: impl Fn(Position, Option<&str>) -> Result<T, Cause> + Sync,
) -> CommandResult {
    let expected = Expected {
        answers: work == Work::Answers,
        columns: names.column.clone(),
        target: context.target(),
    };
    // A parser caches its CSV readers and the meanings of JSON keys, so parsers are pooled.
    let parsers = Mutex::new(Vec::new());
    let idle = || parsers.lock().unwrap_or_else(PoisonError::into_inner);
    let reply_to = |block: &Block, records: &[RawRow]| -> io::Result<Replies> {
        let mut parser = idle().pop().unwrap_or_else(|| Parser::new(expected.clone()));
        let mut replies = Replies::default();
        for record in records {
            let (line, (id, fields)) = (record.line, parser.row(block, record));
            let done = fields.and_then(|fields| {
                if replies.run_together.is_none() && fields.hand.values().len() == 1 {
                    let note = Hand::try_from(&fields.hand).ok().and_then(|it| run_together(&it));
                    replies.run_together = note.map(|note| format!("line {line}: {note}"));
                }
                answer(context.position(fields.hand, fields.target)?, fields.answer.as_deref())
            });
            match done.map_err(|cause| BadRow { line, error: cause.to_string() }) {
                Ok(reply) => replies.add(id.as_deref(), &reply)?,
                Err(bad) => {
                    replies.add(id.as_deref(), &bad)?;
                    replies.bad += 1;
                    replies.first_bad.get_or_insert(bad);
                }
            }
        }
        replies.ignored_keys = std::mem::take(&mut parser.objects.ignored);
        idle().push(parser);
        Ok(replies)
    };
    let (most, together) = work.portions();
    let (mut input, mut out) = (Rows::open(path, expected.clone(), most), io::stdout().lock());
    let (mut bad, mut first_bad, mut is_warned) = (0, None, false);
    while let Some(block) = input.next()? {
        // A small block is cut finer, so that slow rows still reach every thread.
        let together = together.min(block.records.len().div_ceil(4 * rayon::current_num_threads()));
        let portions = block.records.par_chunks(together).map(|records| reply_to(&block, records));
        for replies in portions.collect::<io::Result<Vec<Replies>>>()? {
            input.tell_of_keys(replies.ignored_keys);
            if let Some(note) = replies.run_together.filter(|_| !is_warned) {
                input.tell(note);
                is_warned = true;
            }
            out.write_all(&replies.lines)?;
            (bad, first_bad) = (bad + replies.bad, first_bad.or(replies.first_bad));
        }
        out.flush()?;
    }
    match first_bad {
        Some(BadRow { line, error }) => Err(Failure::new(format!(
            "{bad} bad {}; the first is line {line}: {error}",
            if bad == 1 { "row" } else { "rows" }
        ))),
        None => Ok(Conclusion::Yes),
    }
}
