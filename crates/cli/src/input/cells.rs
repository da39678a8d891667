//! A delimited record into cells.

use std::borrow::Cow;
use std::io::{Cursor, SeekFrom};

use csv::{Position, ReaderBuilder, StringRecord, Terminator};
use fourfold_core::arithmetic::Numbers;
use fourfold_core::typed;

pub const DELIMITERS: [u8; 3] = [b'\t', b';', b','];

pub const NEVER_CLOSED: &str = "a quotation mark on this line is never closed";

/// The `csv` reader's record terminator, a byte that UTF-8 never uses. If it turns up inside a cell,
/// a quote is still open.
const END: u8 = 0xff;

/// The most cells that a list with no quotes round it can have been split into.
const LONGEST_LIST: usize = 17;

pub type Cells<'a> = Vec<Cow<'a, str>>;

/// Whether a line holds only empty cells, Excel's note of its delimiter, or Markdown's rule or fence.
pub fn is_blank(text: &str) -> bool {
    let is_filler =
        |c: char| c.is_whitespace() || typed::is_invisible(c) || matches!(c, ',' | ';' | '"' | '|');
    let is_rule = |c: char| text.starts_with('|') && matches!(c, '-' | ':');
    text.starts_with("```")
        || text.strip_prefix("sep=").unwrap_or(text).chars().all(|c| is_filler(c) || is_rule(c))
}

/// The delimiter of a line with no header: tabs, else semicolons, else commas, else bars.
pub fn likely_delimiter(text: &str) -> u8 {
    let used = |delimiter: &u8| {
        text.split('"').step_by(2).any(|unquoted| unquoted.as_bytes().contains(delimiter))
    };
    DELIMITERS.into_iter().chain([b'|']).find(used).unwrap_or(b',')
}

/// In a line with no other delimiter, full-width commas and semicolons serve as that.
pub fn with_narrow_delimiters(text: &str) -> Cow<'_, str> {
    match text.is_ascii() || text.contains(DELIMITERS.map(char::from)) {
        true => text.into(),
        false => text.replace('，', ",").replace('；', ";").into(),
    }
}

/// Splits one record at a time, since the delimiter may differ from line to line.
#[derive(Default)]
pub struct Splitter {
    /// One for each delimiter. Building a `csv::Reader` allocates, so each is reused.
    readers: Vec<(u8, csv::Reader<Cursor<Vec<u8>>>)>,
    record: StringRecord,
}

impl Splitter {
    /// The trimmed cells of a record, or nothing if a quoted cell is still open at its end.
    pub fn split(&mut self, text: &str, delimiter: u8) -> Option<Cells<'_>> {
        let at = self.readers.iter().position(|(own, _)| *own == delimiter).unwrap_or_else(|| {
            let mut builder = ReaderBuilder::new();
            builder.delimiter(delimiter).terminator(Terminator::Any(END));
            let reader = builder.has_headers(false).flexible(true).from_reader(Cursor::default());
            self.readers.push((delimiter, reader));
            self.readers.len() - 1
        });
        let reader = &mut self.readers[at].1;
        // `seek_raw` reads a first record if there has been none, so the old text goes first.
        reader.get_mut().get_mut().clear();
        reader.seek_raw(SeekFrom::Start(0), Position::new()).ok()?;
        let bytes = reader.get_mut().get_mut();
        bytes.extend(text.as_bytes());
        bytes.push(END);
        reader.read_record(&mut self.record).ok()?;
        let mut cells = regrouped(&self.record, delimiter);
        if delimiter == b' ' {
            cells.retain(|cell| !cell.is_empty());
        }
        Some(cells)
    }
}

/// People type `[3, 3, 8, 8]` with no quotes, and put a space before a quote. To CSV neither makes
/// one cell, so their pieces are joined again.
fn regrouped(record: &StringRecord, delimiter: u8) -> Cells<'_> {
    let (mut cells, mut at) = (Vec::with_capacity(record.len()), 0);
    while let Some(cell) = record.get(at) {
        let whole = match cell.trim_start().contains(['[', '(', '{', '"']) {
            true => whole_from(record, at, delimiter),
            false => None,
        };
        let (text, pieces) = whole.map_or((trimmed(cell).into(), 1), |(text, n)| (text.into(), n));
        cells.push(text);
        at += pieces;
    }
    cells
}

/// The cell that starts with a piece, and how many pieces it has.
fn whole_from(record: &StringRecord, at: usize, delimiter: u8) -> Option<(String, usize)> {
    let first = &record[at];
    let is_quoted = first.starts_with(' ') && first.trim_start().starts_with('"');
    let depth =
        |text: &str| text.matches(['[', '(', '{']).count() > text.matches([']', ')', '}']).count();
    if !is_quoted && !depth(first) {
        return None;
    }
    let mut joined = String::new();
    for (pieces, piece) in (1..=LONGEST_LIST).zip(record.iter().skip(at)) {
        joined.push_str(piece);
        let text = joined.trim();
        match text.strip_prefix('"').and_then(|text| text.strip_suffix('"')) {
            Some(inside) if is_quoted => {
                return Some((inside.trim().replace("\"\"", "\""), pieces));
            }
            _ if is_quoted || depth(text) => joined.push(delimiter.into()),
            _ => return text.parse::<Numbers>().is_ok().then(|| (text.to_owned(), pieces)),
        }
    }
    None
}

fn trimmed(cell: &str) -> &str {
    cell.trim_matches(|c: char| c.is_whitespace() || typed::is_invisible(c))
}

/// For a line that starts inside a quoted cell: nothing if the cell goes on, and else whether its
/// closing quote is at the end of a cell. A stray quote is "closed" by the start of a later one.
pub fn closes_quote(line: &[u8], delimiter: u8) -> Option<bool> {
    let mut runs = line.chunk_by(|a, b| (*a == b'"') == (*b == b'"'));
    runs.find(|run| run[0] == b'"' && !run.len().is_multiple_of(2))?;
    let after = runs.next().and_then(|text| text.iter().find(|&&byte| byte != b' '));
    Some(after.is_none_or(|&next| next == delimiter))
}
