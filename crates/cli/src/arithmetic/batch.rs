//! `--input`: one line of JSON for each row, in order.

use std::io::{self, Write};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use fourfold_core::arithmetic::Position;
use rayon::prelude::*;
use serde::Serialize;

use super::puzzles::PuzzleContext;
use super::rows::Rows;
use crate::failure::{CommandResult, Conclusion, Failure};
use crate::input::{Block, Cause, Parser, RawRow, Row};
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
    path: &Path,
    context: PuzzleContext,
    work: Work,
    answer: impl Fn(Position, Option<&str>) -> Result<T, Cause> + Sync,
) -> CommandResult {
    // A parser caches its CSV readers and the meanings of JSON keys, so parsers are pooled.
    let parsers = Mutex::new(Vec::new());
    let idle = || parsers.lock().unwrap_or_else(PoisonError::into_inner);
    let reply_to = |block: &Block, records: &[RawRow]| -> io::Result<Replies> {
        let mut parser = idle().pop().unwrap_or_else(|| Parser::new(work == Work::Answers));
        let mut replies = Replies::default();
        for record in records {
            let Row { line, id, fields } = parser.row(block, record);
            let done = fields.and_then(|fields| {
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
        replies.ignored_keys = parser.ignored_keys();
        idle().push(parser);
        Ok(replies)
    };
    let (most, together) = work.portions();
    let (mut input, mut out) = (Rows::open(path, work == Work::Answers, most), io::stdout().lock());
    let (mut bad, mut first_bad) = (0, None);
    while let Some(block) = input.next()? {
        // A small block is cut finer, so that slow rows still reach every thread.
        let together = together.min(block.records.len().div_ceil(4 * rayon::current_num_threads()));
        let portions = block.records.par_chunks(together).map(|records| reply_to(&block, records));
        for replies in portions.collect::<io::Result<Vec<Replies>>>()? {
            input.tell_of_keys(replies.ignored_keys);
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
