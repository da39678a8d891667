//! A delimited record into cells.

use std::borrow::Cow;
use std::collections::BTreeMap;

use csv_core::{ReadRecordResult, ReaderBuilder, Terminator};
use fourfold_core::arithmetic::Numbers;
use fourfold_core::typed;

pub const DELIMITERS: [u8; 3] = [b'\t', b';', b','];

pub const NEVER_CLOSED: &str = "a quotation mark on this line is never closed";

/// The record terminator, a byte that UTF-8 never uses. It ends no record inside an open quote.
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
    /// One for each delimiter, since each builds a table of its states.
    readers: BTreeMap<u8, csv_core::Reader>,
    /// The fields of the last record, unquoted, and where each ends.
    fields: Vec<u8>,
    ends: Vec<usize>,
}

impl Splitter {
    /// The trimmed cells of a record, or nothing if a quoted cell is still open at its end.
    pub fn split(&mut self, text: &str, delimiter: u8) -> Option<Cells<'_>> {
        let Self { readers, fields, ends } = self;
        let reader = readers.entry(delimiter).or_insert_with(|| {
            ReaderBuilder::new().delimiter(delimiter).terminator(Terminator::Any(END)).build()
        });
        reader.reset();
        fields.resize(text.len() + 1, 0);
        ends.resize(memchr::memchr_iter(delimiter, text.as_bytes()).count() + 1, 0);
        let (_, _, length, count) = reader.read_record(text.as_bytes(), fields, ends);
        let (ended, ..) = reader.read_record(&[END], &mut fields[length..], &mut ends[count..]);
        let fields = str::from_utf8(&fields[..length]).ok()?;
        let starts = [0].into_iter().chain(ends.iter().copied());
        let pieces = starts.zip(&ends[..=count]).map(|(start, &end)| &fields[start..end]);
        (ended == ReadRecordResult::Record).then(|| regrouped(&Vec::from_iter(pieces), delimiter))
    }
}

/// People type `[3, 3, 8, 8]` with no quotes, and put a space before a quote. To CSV neither makes
/// one cell, so their pieces are joined again.
fn regrouped<'a>(mut pieces: &[&'a str], delimiter: u8) -> Cells<'a> {
    let mut cells = Vec::with_capacity(pieces.len());
    while let Some(&first) = pieces.first() {
        let whole = first.contains(['[', '(', '{', '"']).then(|| whole_from(pieces, delimiter));
        let (text, count) = whole.flatten().unwrap_or((trimmed(first).into(), 1));
        cells.extend((delimiter != b' ' || !text.is_empty()).then_some(text));
        pieces = &pieces[count..];
    }
    cells
}

/// The cell that starts with the first piece, and how many pieces it has.
fn whole_from(record: &[&str], delimiter: u8) -> Option<(Cow<'static, str>, usize)> {
    let first = record[0];
    let is_quoted = first.starts_with(' ') && first.trim_start().starts_with('"');
    let depth =
        |text: &str| text.matches(['[', '(', '{']).count() > text.matches([']', ')', '}']).count();
    if !is_quoted && !depth(first) {
        return None;
    }
    let mut joined = String::new();
    for (pieces, piece) in (1..=LONGEST_LIST).zip(record) {
        joined.push_str(piece);
        let text = joined.trim();
        match text.strip_prefix('"').and_then(|text| text.strip_suffix('"')) {
            Some(inside) if is_quoted => {
                return Some((inside.trim().replace("\"\"", "\"").into(), pieces));
            }
            _ if is_quoted || depth(text) => joined.push(delimiter.into()),
            _ => return text.parse::<Numbers>().is_ok().then(|| (text.to_owned().into(), pieces)),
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
