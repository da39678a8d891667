//! Which line is a header, and the rows under one.

use std::borrow::Cow;

use fourfold_core::typed::{self, Marks};

use super::cells::{self, Cells, DELIMITERS, NEVER_CLOSED, Splitter};
use super::columns::{Column, Columns, is_index};
use super::layout::{self, numbers_in};
use super::{Cause, Fields};

/// A line of more cells than this is no header.
pub const MAX_COLUMNS: usize = 256;

/// These count as delimiters only if a header uses them.
const OTHER_DELIMITERS: [u8; 2] = [b' ', b'|'];

const REMEDY: &str = "name the columns \"numbers\", or \"n1\", \"n2\" and so on, and \"target\"";

/// A line that names columns.
#[derive(Clone)]
pub struct Heading {
    line: u64,
    text: String,
    delimiter: u8,
    names: Vec<String>,
    /// As far as the names alone tell.
    columns: Columns,
}

impl Heading {
    /// Reads a line above the first row as a header, if it names any column that is read.
    pub fn at_top(line: u64, text: &str, splitter: &mut Splitter) -> Option<Self> {
        let delimiters = OTHER_DELIMITERS.into_iter().chain(DELIMITERS);
        let readings =
            delimiters.filter_map(|delimiter| Self::split(line, text, delimiter, splitter));
        readings.max_by_key(|heading| (heading.known(), heading.names.len())).filter(|heading| {
            let has = |column| heading.columns.count(column) > 0;
            heading.names_hand() || has(Column::Target) || has(Column::Answer)
        })
    }

    /// A header may come again, as it does when files are joined. It must then repeat the `current`
    /// one or name nothing else, or a row with a cell such as "puzzle" could be lost.
    pub fn again(
        line: u64,
        text: &str,
        current: Option<&Header>,
        splitter: &mut Splitter,
    ) -> Option<Self> {
        if let Some(current) = current.filter(|current| current.heading.text == text) {
            return Some(current.heading.clone());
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
        Self::at_top(line, text, splitter).filter(|heading| {
            let repeats =
                current.is_some_and(|it| it.heading.columns.kinds == heading.columns.kinds);
            heading.names_hand() && (heading.columns.count(Column::Other) == 0 || repeats)
        })
    }

    fn split(line: u64, text: &str, delimiter: u8, splitter: &mut Splitter) -> Option<Self> {
        let cells = splitter.split(text, delimiter).filter(|cells| cells.len() <= MAX_COLUMNS)?;
        let mut names: Vec<String> = cells.into_iter().map(Cow::into_owned).collect();
        if names == ["", "0"] {
            // What pandas writes over one column of lists.
            names[1] = "numbers".to_owned();
        }
        let is_name = |name: &String| numbers_in(name) == 0 || name.eq_ignore_ascii_case("a");
        let has_word = names.iter().any(|name| !name.is_empty() && numbers_in(name) == 0);
        let columns = Columns::new(&names, |_| 1);
        let is_header = match delimiter {
            // The words of a title are no names, but a series of them is.
            b' ' if columns.count(Column::Number) == 0 => false,
            _ => (has_word && names.iter().all(is_name)) || is_numbered(&names, &columns),
        };
        is_header.then(|| Self { line, text: text.to_owned(), delimiter, names, columns })
    }

    fn known(&self) -> usize {
        self.names.len() - self.columns.count(Column::Other) - self.columns.count(Column::Unnamed)
    }

    fn names_hand(&self) -> bool {
        !self.columns.held.is_empty()
    }

    /// A header of one cell says nothing about the delimiter.
    pub fn delimiter(&self) -> Option<u8> {
        (self.names.len() > 1).then_some(self.delimiter)
    }

    /// Decides what each column is, with the help of the first row, or says why that is not sure.
    pub fn settle(&self, first_row: &str, splitter: &mut Splitter) -> Result<Header, String> {
        let cells = splitter.split(first_row, self.delimiter).unwrap_or_default();
        let numbers_at = |at: usize| cells.get(at).map_or(0, |cell| numbers_in(cell));
        let columns = Columns::new(&self.names, numbers_at);
        let header = format!("the header on line {}", self.line);
        let is_bare = self.names.iter().all(|name| name.is_empty() || numbers_in(name) > 0);
        if columns.held.is_empty() {
            Err(format!("{header} has no column of numbers: {REMEDY}"))
        } else if columns.has_duplicate {
            Err(format!("{header} has two columns for the same thing: keep one"))
        } else if is_bare && cells.first().is_some_and(|index| index.is_empty()) {
            Err(format!("line {} could be a header or a hand: {REMEDY}", self.line))
        } else if let Some(at) =
            columns.doubtful(&self.names, |at| cells.get(at).map_or("", |cell| cell))
        {
            let name = &self.names[at];
            Err(format!("it is not clear what {name:?} is, in {header}: {REMEDY}"))
        } else {
            Ok(Header { heading: self.clone(), columns })
        }
    }
}

/// Whether the names are such as `,0,1,2,3` or `id,1,2,3,4,target`.
fn is_numbered(names: &[String], columns: &Columns) -> bool {
    let numbers: Vec<u32> = names.iter().filter_map(|name| name.parse().ok()).collect();
    let counts_from = |first| numbers.iter().copied().eq((first..).take(numbers.len()));
    let is_known = |at: usize| columns.kinds[at] != Column::Other || is_index(&names[at]);
    // With nothing beside them, they are a hand.
    let has_more =
        is_index(&names[0]) || columns.count(Column::Target) + columns.count(Column::Answer) > 0;
    let has_others = !is_index(&names[0]) || counts_from(1);
    numbers.len() > 1
        && (counts_from(0) || counts_from(1))
        && has_more
        && (!has_others || (0..names.len()).all(is_known))
}

/// A header, and what its columns have been settled to be.
pub struct Header {
    pub heading: Heading,
    columns: Columns,
}

impl Header {
    /// Names the columns that are not read, if there are any.
    pub fn note(&self) -> Option<String> {
        let names = self.heading.names.iter().zip(&self.columns.kinds);
        let ignored = names.filter(|(_, column)| **column == Column::Other);
        let ignored: Vec<String> = ignored.map(|(name, _)| format!("{name:?}")).collect();
        let line = self.heading.line;
        (!ignored.is_empty())
            .then(|| format!("these columns of line {line} are not read: {}", ignored.join(", ")))
    }

    /// A row's `id`, as JSON text, and its fields.
    pub fn read<'a>(
        &self,
        text: &str,
        splitter: &'a mut Splitter,
    ) -> (Option<Cow<'a, str>>, Result<Fields<'a>, Cause>) {
        let Some(delimiter) = self.heading.delimiter() else {
            return (None, layout::headless(text, splitter, false));
        };
        let Some(cells) = splitter.split(text, delimiter) else {
            return (None, Err(NEVER_CLOSED.into()));
        };
        let id = self.cell(&cells, Column::Id).and_then(|id| serde_json::to_string(id).ok());
        (id.map(Cow::from), self.fields(&cells, layout::marks(delimiter)))
    }

    fn cell<'a, 'b>(&self, cells: &'b Cells<'a>, wanted: Column) -> Option<&'b Cow<'a, str>> {
        cells.get(self.columns.place(wanted)?)
    }

    fn fields<'a>(&self, cells: &Cells<'a>, marks: Marks) -> Result<Fields<'a>, Cause> {
        let (line, Columns { kinds, held, .. }) = (self.heading.line, &self.columns);
        let (width, given) = (kinds.len(), cells.len());
        // A short row is safe only if a missing cell cannot have pulled the target into the hand.
        if layout::without_empty_tail(cells).len() > width
            || (given < width && kinds.contains(&Column::Number))
        {
            let header = format!("the header on line {line} has {width} cells");
            return Err(format!("{header}, but this row has {given}").into());
        }
        // Spreadsheets pad a header with empty cells. Only an index on the left is safe to skip.
        let named = kinds.iter().position(|&column| column != Column::Unnamed).unwrap_or(0);
        let is_stray = |&at: &usize| {
            kinds[at] == Column::Unnamed && !held.contains(&at) && numbers_in(&cells[at]) > 0
        };
        if let Some(at) = (named..width.min(given)).find(is_stray) {
            let column = format!("column {} has a number", at + 1);
            return Err(format!("{column}, but no name in the header on line {line}").into());
        }
        let held: Vec<&str> = held.iter().filter_map(|&at| Some(&**cells.get(at)?)).collect();
        let target = self.cell(cells, Column::Target).filter(|cell| !cell.is_empty());
        let answer = || self.cell(cells, Column::Answer).cloned().unwrap_or_default();
        Ok(Fields {
            hand: layout::hand_in(layout::without_empty_tail(&held), marks)?,
            target: target.map(|cell| layout::target(cell, marks)).transpose()?,
            answer: kinds.contains(&Column::Answer).then(answer),
        })
    }
}

/// Whether a line could be "Week 3" or "2027", rather than a row with a slip in it.
pub fn could_be_title(text: &str) -> bool {
    let words = text.split([' ', '\t', ',', ';', '"', '[', ']']).filter(|word| !word.is_empty());
    let words: Vec<&str> = words.take(64).collect();
    let is_number = |word: &&str| word.parse::<f64>().is_ok();
    let numbers = words.iter().filter(|word| is_number(word)).count();
    !(words.first().is_some_and(is_number) && numbers > 1 && 3 * numbers > 2 * words.len())
}

/// Refuses a file whose `titles` hold a header that was not recognised: words that stand over the
/// cells of the first row. One of those cells may count the rows, or be the target.
pub fn check_none_is_missed(
    titles: &[(u64, String)],
    first_row: &str,
    splitter: &mut Splitter,
) -> Result<(), String> {
    let delimiters = [cells::likely_delimiter(first_row), b'|', b' '].into_iter();
    let widths =
        delimiters.map(|it| (it, splitter.split(first_row, it).map_or(0, |row| row.len())));
    let Some((delimiter, width)) = widths.into_iter().find(|&(_, width)| width > 1) else {
        return Ok(());
    };
    let counts_rows = first_row.starts_with(['0', '1']);
    let mut stands_over = |text: &str| {
        let names = splitter.split(text, delimiter).unwrap_or_default();
        let filled = || names.iter().filter(|name| !name.is_empty());
        let words = filled().filter(|name| numbers_in(name) == 0).count();
        // R and pandas leave out the name of the row numbers, and a title fills only its first cell.
        let is_as_wide = names.len() >= width || (filled().count() > 2 && names.len() + 1 == width);
        let is_title = names.iter().skip(1).all(|name| name.is_empty());
        let are_words = 2 * words > filled().count() && (delimiter != b' ' || counts_rows);
        let names_index = names.len() == 2 && is_index(&names[0]) && !names[0].is_empty();
        (names_index && are_words)
            || (is_as_wide && !is_title && (are_words || counts_up(&names[1..])))
    };
    match titles.iter().rfind(|(_, text)| stands_over(text)) {
        Some((line, _)) => Err(format!("the header on line {line} is not understood: {REMEDY}")),
        None => Ok(()),
    }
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
