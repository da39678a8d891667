//! Rows of puzzles from a file: lines of numbers, JSON, and whatever spreadsheets save. Every row
//! that is not empty comes out, as a puzzle or as an error.
//!
//! A [`Reader`] finds where each row ends, and hands over a [`Block`] of them. Threads can then
//! share the block, each with a [`Parser`] of its own.
//!
//! The fuzz target compiles this module too, so it uses nothing else from the crate.

mod cells;
mod columns;
mod header;
mod json;
mod layout;
mod object;
mod reader;
mod source;
mod text;
mod workbook;

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use fourfold_core::arithmetic::Numbers;

use header::Header;
pub use reader::Reader;

/// Why a row is bad.
pub type Cause = Box<dyn std::error::Error + Send + Sync>;

pub struct Row<'a> {
    /// Where the row starts in the file, counting from 1.
    pub line: u64,
    /// As JSON text.
    pub id: Option<Cow<'a, str>>,
    pub fields: Result<Fields<'a>, Cause>,
}

pub struct Fields<'a> {
    pub hand: Numbers,
    pub target: Option<i64>,
    pub answer: Option<Cow<'a, str>>,
}

/// Rows that are yet to be parsed.
#[derive(Default)]
pub struct Block {
    text: String,
    pub records: Vec<RawRow>,
    /// What the user should know of how they are read.
    pub notes: Vec<String>,
}

/// A row whose extent is known, and which is yet to be parsed.
pub struct RawRow {
    line: u64,
    /// Its place in the text of its block.
    place: Range<usize>,
    format: RowFormat,
}

enum RowFormat {
    Object,
    /// An item of a JSON array that is only a hand.
    Hand,
    Cells(Arc<Header>),
    Headless,
    Bad(&'static str),
}

impl Block {
    fn push(&mut self, line: u64, text: &str, format: RowFormat) {
        let start = self.text.len();
        self.text.push_str(text);
        self.records.push(RawRow { line, place: start..self.text.len(), format });
    }
}

#[derive(Default)]
pub struct Parser {
    /// Whether a row with no header ends with an answer.
    answers: bool,
    splitter: cells::Splitter,
    objects: object::Objects,
}

impl Parser {
    pub fn new(answers: bool) -> Self {
        Self { answers, ..Self::default() }
    }

    pub fn row<'a>(&'a mut self, block: &'a Block, record: &RawRow) -> Row<'a> {
        let text = &block.text[record.place.clone()];
        let (id, fields) = match &record.format {
            RowFormat::Object => self.objects.read(text),
            RowFormat::Hand => {
                (None, layout::hand(text).map(|hand| Fields { hand, target: None, answer: None }))
            }
            RowFormat::Cells(header) => header.read(text, &mut self.splitter),
            RowFormat::Headless => (None, layout::headless(text, &mut self.splitter, self.answers)),
            RowFormat::Bad(cause) => (None, Err((*cause).into())),
        };
        Row { line: record.line, id, fields }
    }

    /// The keys of JSON rows that it has passed over since it was last asked.
    pub fn ignored_keys(&mut self) -> Vec<String> {
        std::mem::take(&mut self.objects.ignored)
    }
}
