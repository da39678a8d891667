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

use fourfold_core::arithmetic::{Number, Numbers};
use fourfold_core::dataset::RowRules;

pub use columns::Named;
use header::Header;
pub use reader::Reader;

/// Why a row is bad.
pub type Cause = Box<dyn std::error::Error + Send + Sync>;

/// What a row with no target is solved for.
type Given = Option<Number>;

type Text<'a> = Option<Cow<'a, str>>;

/// A row's `id`, as JSON text on one line, and its fields.
type Read<'a> = (Text<'a>, Result<Fields<'a>, Cause>);

/// What a command expects of each row.
#[derive(Clone, Default)]
pub struct Expected {
    /// Whether a row with no header ends with an answer.
    pub answers: bool,
    /// Whether the rows are to be summed up, and so are read for their `level` too.
    pub for_summary: bool,
    pub columns: Vec<Named>,
    pub target: Given,
}

pub struct Fields<'a> {
    pub hand: Numbers,
    pub target: Option<Number>,
    pub answer: Option<Answer<'a>>,
    pub rules: RowRules,
    pub level: Text<'a>,
}

impl<'a> Fields<'a> {
    fn new(hand: Numbers, target: Option<Number>, answer: Text<'a>) -> Self {
        Self {
            hand,
            target,
            answer: answer.map(Answer::One),
            rules: RowRules::default(),
            level: None,
        }
    }
}

pub enum Answer<'a> {
    One(Cow<'a, str>),
    /// Several tries at one puzzle, of which any may be missing.
    Samples(Vec<Option<String>>),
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
    /// Where it starts in the file, counting from 1.
    pub line: u64,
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
    expected: Expected,
    splitter: cells::Splitter,
    pub objects: object::Objects,
}

impl Parser {
    pub fn new(expected: Expected) -> Self {
        Self { expected, ..Self::default() }
    }

    pub fn row<'a>(&'a mut self, block: &'a Block, record: &RawRow) -> Read<'a> {
        let text = &block.text[record.place.clone()];
        match &record.format {
            RowFormat::Object => self.objects.read(text, &self.expected),
            RowFormat::Hand | RowFormat::Headless if !self.expected.columns.is_empty() => {
                (None, Err("no header above this row has the names that --column gives".into()))
            }
            RowFormat::Hand => (None, layout::hand(text).map(|hand| Fields::new(hand, None, None))),
            RowFormat::Cells(header) => header.read(text, self),
            RowFormat::Headless => {
                (None, layout::headless(text, &mut self.splitter, self.expected.answers))
            }
            RowFormat::Bad(cause) => (None, Err((*cause).into())),
        }
    }
}
