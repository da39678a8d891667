//! Which line is a header, and the rows under one.

use std::borrow::Cow;

use fourfold_core::dataset::{Column, is_index};
use fourfold_core::typed;

use super::cells::{self, Cells, DELIMITERS, NEVER_CLOSED, Splitter};
use super::columns::{Columns, REMEDY};
use super::layout::{self, numbers_in};
use super::workbook::UNSAVED;
use super::{Cause, Expected, Parser, Read};

/// A line of more cells than this is no header.
pub const MAX_COLUMNS: usize = 256;

/// These count as delimiters only if a header uses them.
const OTHER_DELIMITERS: [u8; 2] = [b' ', b'|'];

/// A line that names columns.
#[derive(Clone)]
pub struct Header {
    line: u64,
    text: String,
    delimiter: u8,
    /// As far as the names alone tell, until it is settled.
    columns: Columns,
}

impl Header {
    /// Reads a line above the first row as a header, if it names any column that is read.
    pub fn at_top(line: u64, text: &str, parser: &mut Parser) -> Option<Self> {
        let delimiters = OTHER_DELIMITERS.into_iter().chain(DELIMITERS);
        let readings =
            delimiters.filter_map(|delimiter| Self::split(line, text, delimiter, parser));
        let rank = |it: &Self| (it.columns.known().count(), it.columns.names.len());
        let wanted = [Column::Hand, Column::Target, Column::Answer];
        readings.max_by_key(rank).filter(|header| wanted.iter().any(|&it| header.columns.has(it)))
    }

    /// A header may come again, as it does when files are joined. It must then repeat the `current`
    /// one or name nothing else, or a row with a cell such as "puzzle" could be lost.
    pub fn again(
        line: u64,
        text: &str,
        current: Option<&Self>,
        parser: &mut Parser,
    ) -> Option<Self> {
        if let Some(current) = current.filter(|current| current.text == text) {
            return Some(current.clone());
        }
        // This is asked of every row, and nearly all have a cell that starts with a number.
        let starts_with_number = |cell: &str| {
            let mut rest =
                cell.trim_start_matches([' ', '"', '[']).bytes().skip_while(u8::is_ascii_digit);
            cell.contains(|c: char| c.is_ascii_digit())
                && rest.next().is_none_or(|it| b" \"]".contains(&it))
        };
        if text.split(DELIMITERS.map(char::from)).any(starts_with_number) {
            return None;
        }
        Self::at_top(line, text, parser).filter(|Self { columns, .. }| {
            let repeats = current.is_some_and(|it| it.columns.kinds == columns.kinds);
            columns.has(Column::Hand) && (columns.unread().next().is_none() || repeats)
        })
    }

    fn split(line: u64, text: &str, delimiter: u8, parser: &mut Parser) -> Option<Self> {
        let cells = parser.splitter.split(text, delimiter).filter(|it| it.len() <= MAX_COLUMNS)?;
        let mut names: Vec<String> = cells.into_iter().map(Cow::into_owned).collect();
        if names == ["", "0"] {
            // What pandas writes over one column of lists.
            names[1] = "numbers".to_owned();
        }
        let is_word = |name: &String| numbers_in(name) == 0 || name.eq_ignore_ascii_case("a");
        let has_word = names.iter().any(|name| !name.is_empty() && numbers_in(name) == 0);
        let are_names = has_word && names.iter().all(is_word);
        let columns = Columns::new(names, &parser.expected, |_| 1);
        // The words of a title are no names, but a series of them is.
        let is_split = delimiter != b' ' || columns.kinds.contains(&Column::Number);
        // Any row may hold the number that `--column` gives as a name.
        let is_told = columns.kinds.contains(&Column::Told) && columns.known().any(is_word);
        let is_header = is_split && (are_names || is_told || is_numbered(&columns));
        is_header.then(|| Self { line, text: text.to_owned(), delimiter, columns })
    }

    /// A header of one cell says nothing about the delimiter, unless that cell holds JSON.
    pub fn delimiter(&self) -> Option<u8> {
        let has_path = self.columns.places.iter().any(|place| place.path.is_some());
        (self.columns.names.len() > 1 || has_path).then_some(self.delimiter)
    }

    /// Decides what each column is, with the help of the first row, or says why that is not sure.
    pub fn settle(self, first_row: &str, parser: &mut Parser) -> Result<Self, String> {
        let cells = parser.splitter.split(first_row, self.delimiter).unwrap_or_default();
        let cell = |at: usize| cells.get(at).map_or("", |cell| cell);
        let columns = Columns::new(self.columns.names, &parser.expected, |at| numbers_in(cell(at)));
        let is_bare = columns.names.iter().all(|name| name.is_empty() || numbers_in(name) > 0);
        match columns.doubt(cell) {
            Some(doubt) => Err(format!("the header on line {} {doubt}: {REMEDY}", self.line)),
            None if is_bare && cell(0).is_empty() => {
                Err(format!("line {} could be a header or a hand: {REMEDY}", self.line))
            }
            None => Ok(Self { columns, ..self }),
        }
    }

    /// Names the columns that are not read, if there are any.
    pub fn note(&self, expected: &Expected) -> Option<String> {
        let unread = self.columns.unread().map(|at| format!("{:?}", self.columns.names[at]));
        let (unread, line) = (Vec::from_iter(unread).join(", "), self.line);
        let unless = self.columns.unless_named(expected);
        (!unread.is_empty())
            .then(|| format!("on line {line}, any column named {unread} is not read{unless}"))
    }

    /// Whether a workbook's row has only formulas that were filled down columns that are not read.
    pub fn is_filler(&self, text: &str) -> bool {
        let is_filler =
            |(cell, at)| str::is_empty(cell) || (cell == UNSAVED && !self.columns.reads(at));
        text.starts_with(['\t', '(']) && text.split('\t').zip(0..).all(is_filler)
    }

    pub fn read<'a>(&self, text: &str, parser: &'a mut Parser) -> Read<'a> {
        let Some(delimiter) = self.delimiter() else {
            return (None, layout::headless(text, &mut parser.splitter, false));
        };
        let Some(cells) = parser.splitter.split(text, delimiter) else {
            return (None, Err(NEVER_CLOSED.into()));
        };
        let (id, fields) =
            self.columns.read(&cells, Some(layout::marks(delimiter)), &parser.expected);
        (id, self.check_shape(&cells).map_err(Cause::from).and(fields))
    }

    fn check_shape(&self, cells: &Cells) -> Result<(), String> {
        let (line, kinds) = (self.line, &self.columns.kinds);
        let (width, given) = (kinds.len(), cells.len());
        // A short row is safe only if a missing cell cannot have pulled the target into the hand.
        let mut held = self.columns.holding(Column::Hand);
        let is_series = held.nth(1).is_some() && !kinds.contains(&Column::Hand);
        if layout::without_empty_tail(cells).len() > width || (given < width && is_series) {
            return Err(format!(
                "the header on line {line} has {width} cells, but this row has {given}"
            ));
        }
        // Spreadsheets pad a header with empty cells. Only an index on the left is safe to skip.
        let named = kinds.iter().position(|&column| column != Column::Unnamed).unwrap_or(0);
        let is_unnamed = |&at: &usize| kinds[at] == Column::Unnamed && !self.columns.reads(at);
        let stray =
            (named..width.min(given)).filter(is_unnamed).find(|&at| numbers_in(&cells[at]) > 0);
        let Some(column) = stray.map(|at| at + 1) else { return Ok(()) };
        Err(format!(
            "column {column} has a number, but no name on line {line}: name it, and see --column"
        ))
    }
}

/// Whether the names are such as `,0,1,2,3` or `id,1,2,3,4,target`.
fn is_numbered(Columns { names, kinds, .. }: &Columns) -> bool {
    let numbers: Vec<u32> = names.iter().filter_map(|name| name.parse().ok()).collect();
    let counts_from = |first| numbers.iter().copied().eq((first..).take(numbers.len()));
    let is_known = |at: usize| kinds[at] != Column::Other || is_index(&names[at]);
    // With nothing beside them, they are a hand.
    let has_index = names.first().is_some_and(|name| is_index(name));
    let has_more = has_index || kinds.contains(&Column::Target) || kinds.contains(&Column::Answer);
    let is_numbered = (counts_from(0) || counts_from(1)) && (0..names.len()).all(is_known);
    numbers.len() > 1 && ((has_index && counts_from(0)) || (has_more && is_numbered))
}

/// Whether a line could be "Week 3" or "2027", rather than a row with a slip in it.
pub fn could_be_title(text: &str) -> bool {
    let words = text.split([' ', '\t', ',', ';', '"', '[', ']']).filter(|word| !word.is_empty());
    let words: Vec<&str> = words.take(64).collect();
    let is_number = |word: &&str| word.parse::<f64>().is_ok();
    let numbers = words.iter().filter(|word| is_number(word)).count();
    !(words.first().is_some_and(is_number) && numbers > 1 && 3 * numbers > 2 * words.len())
}

/// Whether a title could be a header that was not recognised: words over the cells of the first row.
/// One of those cells may count the rows, or be the target.
pub fn stands_over(title: &str, first_row: &str, splitter: &mut Splitter) -> bool {
    let mut is_used = |&it: &u8| splitter.split(first_row, it).is_some_and(|row| row.len() > 1);
    let delimiter = [cells::likely_delimiter(first_row), b'|'].into_iter().find(&mut is_used);
    let cells = splitter.split(title, delimiter.unwrap_or(b' ')).unwrap_or_default();
    // A title fills only its first cell, and has spaces of its own.
    let is_spread = cells.iter().skip(1).any(|cell| !cell.is_empty());
    let words = cells.iter().filter(|cell| numbers_in(cell) == 0).count();
    let are_words =
        2 * words > cells.len() && (delimiter.is_some() || first_row.starts_with(['0', '1']));
    is_spread && (are_words || counts_up(&cells[1..]))
}

fn counts_up(names: &[impl AsRef<str>]) -> bool {
    names.len() > 1 && (1..).zip(names).all(|(place, name)| name.as_ref().parse() == Ok(place))
}

/// Whether a line is such as `0  1  2  3`, which pandas prints over a table.
pub fn could_be_printed_header(text: &str) -> bool {
    text.starts_with("0  ") && counts_up(&text.split_whitespace().skip(1).collect::<Vec<_>>())
}

/// A first row of 0, 1, 2 and so on may be what pandas writes as a header.
pub fn note_on_first_row(line: u64, text: &str) -> Option<String> {
    (typed::plain(text).replace([';', '\t'], ",").starts_with("0,1,2"))
        .then(|| format!("line {line} is read as a hand: if it is a header, {REMEDY}"))
}
