//! Where each row starts and ends, and which lines are titles and headers.

use std::io;
use std::sync::Arc;

use super::columns::REMEDY;
use super::header::{self, Header};
use super::source::{self, Source};
use super::text::{DOS_END_OF_FILE, Lookahead, MAX_ROW_BYTES};
use super::{Block, Expected, Parser, RowFormat, cells, json, layout};

/// The most lines of title that may stand above a header.
const MAX_TITLES: usize = 20;

/// The most lines that one quoted cell may run over.
const MAX_CELL_LINES: usize = 10_000;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(Clone, Copy, PartialEq)]
enum Place {
    BetweenRows,
    InArray,
    /// In a line that is past the limit, and has been reported.
    InLongLine,
}

pub struct Reader {
    text: Lookahead,
    place: Place,
    delimited: Delimited,
}

/// What is known of the lines so far that are not JSON.
#[derive(Default)]
struct Delimited {
    parser: Parser,
    /// Lines at the top that are titles if a header follows, and rows if none does.
    titles: Option<Vec<(u64, String)>>,
    /// A header with no row under it yet. It may have been a title, such as "Puzzles".
    heading: Option<Header>,
    header: Option<Arc<Header>>,
    block: Block,
}

impl Reader {
    pub fn new(source: Source, expected: Expected) -> io::Result<Self> {
        let (source, note) = source::open(source)?;
        let mut delimited = Delimited { titles: Some(Vec::new()), ..Delimited::default() };
        (delimited.parser, delimited.block.notes) = (Parser::new(expected), Vec::from_iter(note));
        Ok(Self { text: Lookahead::new(source), place: Place::BetweenRows, delimited })
    }

    /// Up to about `most` rows, or nothing at the end. It waits for input only while it has none,
    /// since a program that feeds one row at a time is waiting for its reply.
    pub fn next(&mut self, most: usize) -> io::Result<Option<Block>> {
        while self.delimited.block.records.len() < most {
            self.text.may_wait = self.delimited.block.records.is_empty();
            match self.step() {
                Ok(true) => {}
                Ok(false) => {
                    self.delimited.end_titles();
                    break;
                }
                // A step that fails takes nothing, so it is tried again once these rows are out.
                Err(_) if !self.text.may_wait => break,
                Err(error) => return Err(error),
            }
        }
        let mut block = std::mem::take(&mut self.delimited.block);
        let note = |page: &str| {
            format!("it is not UTF-8, and is read as {page}: if that garbles it, save it as UTF-8")
        };
        block.notes.extend(self.text.code_page.map(|page| note(page.name())));
        Ok((!block.records.is_empty()).then_some(block))
    }

    /// Takes a row, or something between rows. It answers false at the end.
    fn step(&mut self) -> io::Result<bool> {
        let place = self.place;
        let first = self.text.skip(|byte| match place {
            Place::BetweenRows => matches!(byte, b'\n' | b'\r' | b' ' | DOS_END_OF_FILE),
            Place::InArray => byte.is_ascii_whitespace() || byte == b',',
            Place::InLongLine => !matches!(byte, b'\n' | b'\r'),
        })?;
        match (place, first) {
            (Place::InArray, None) => return Err(io::Error::other("the JSON array never ends")),
            (_, None) => return Ok(false),
            (Place::InLongLine, _) => self.place = Place::BetweenRows,
            (Place::InArray, Some(b']')) => self.cross_bracket(Place::BetweenRows),
            (Place::InArray, Some(first)) => {
                let end = json::item_end(&mut self.text)?;
                let format = match first {
                    b'{' => RowFormat::Object,
                    b'[' | b'"' => RowFormat::Hand,
                    _ => RowFormat::Bad("this item of the array is no hand and no object"),
                };
                self.take_value(end, format);
            }
            (Place::BetweenRows, Some(b'[')) if json::opens_rows(&mut self.text)? => {
                self.cross_bracket(Place::InArray);
            }
            (Place::BetweenRows, _) => self.line()?,
        }
        Ok(true)
    }

    fn cross_bracket(&mut self, to: Place) {
        self.text.take(1);
        self.place = to;
    }

    fn take_value(&mut self, end: usize, format: RowFormat) {
        self.delimited.push(self.text.line, &self.text.text(end), format);
        self.text.take(end);
    }

    fn line(&mut self) -> io::Result<()> {
        let (line, end) = (self.text.line, self.text.line_end(0)?);
        let bytes = self.text.rest()[..end].trim_ascii();
        if self.text.rest().starts_with(BYTE_ORDER_MARK) {
            self.text.take(BYTE_ORDER_MARK.len());
        } else if end > MAX_ROW_BYTES {
            self.delimited.push(line, "", RowFormat::Bad("the line is longer than 8 MiB"));
            self.place = Place::InLongLine;
        } else if bytes == b"[" {
            // One hand, in pretty print.
            let end = json::item_end(&mut self.text)?;
            self.take_value(end, RowFormat::Hand);
        } else if json::is_object(bytes) {
            let end = json::object_end(&mut self.text, end)?;
            self.take_value(end, RowFormat::Object);
        } else if let Some(end) = self.record_end(end)? {
            self.delimited.add(line, &self.text.text(end))?;
            self.text.take(end);
        } else {
            self.take_value(end, RowFormat::Bad(cells::NEVER_CLOSED));
        }
        Ok(())
    }

    /// Where a record ends whose first line ends at `end`: later, if a quoted cell goes on. If that
    /// never closes properly, the lines after the first are left to be rows of their own.
    fn record_end(&mut self, mut end: usize) -> io::Result<Option<usize>> {
        let first = &self.text.rest()[..end];
        if memchr::memchr_iter(b'"', first).count().is_multiple_of(2) {
            return Ok(Some(end));
        }
        let first = self.text.text(end);
        let delimiter = self.delimited.latest().and_then(Header::delimiter);
        let delimiter = delimiter.unwrap_or_else(|| cells::likely_delimiter(&first));
        let splitter = &mut self.delimited.parser.splitter;
        if splitter.split(&first, delimiter).is_some() {
            return Ok(Some(end));
        }
        for _ in 0..MAX_CELL_LINES {
            let start = end + 1;
            end = self.text.line_end(start)?;
            let more = self.text.rest().get(start..end).filter(|_| end <= MAX_ROW_BYTES);
            match more.map_or(Some(false), |more| cells::closes_quote(more, delimiter)) {
                Some(false) => break,
                Some(true) if splitter.split(&self.text.text(end), delimiter).is_some() => {
                    return Ok(Some(end));
                }
                _ => {}
            }
        }
        Ok(None)
    }
}

impl Delimited {
    fn latest(&self) -> Option<&Header> {
        self.heading.as_ref().or(self.header.as_deref())
    }

    fn push(&mut self, line: u64, text: &str, format: RowFormat) {
        self.end_titles();
        self.block.push(line, text, format);
    }

    /// No header has come, so any titles were rows.
    fn end_titles(&mut self) {
        for (line, text) in self.titles.take().into_iter().flatten() {
            self.block.push(line, &text, RowFormat::Headless);
        }
    }

    /// Takes a record. It fails if the file's columns cannot be told for sure.
    fn add(&mut self, line: u64, text: &str) -> io::Result<()> {
        if cells::is_blank(text) || self.latest().is_some_and(|header| header.is_filler(text)) {
            return Ok(());
        }
        let text = &*cells::with_narrow_delimiters(text);
        let parser = &mut self.parser;
        let heading = match (&self.titles, &self.heading) {
            (None, None) => Header::again(line, text, self.header.as_deref(), parser),
            _ => Header::at_top(line, text, parser),
        };
        if heading.is_some() {
            (self.heading, self.titles) = (heading, None);
            return Ok(());
        }
        if let Some(heading) = self.heading.take() {
            let header = heading.settle(text, parser).map_err(io::Error::other)?;
            self.block.notes.extend(header.note(&parser.expected));
            self.header = Some(Arc::new(header));
        }
        if let Some(titles) = &mut self.titles {
            let splitter = &mut parser.splitter;
            let is_puzzle = layout::headless(text, splitter, parser.expected.answers)
                .is_ok_and(|fields| fields.hand.values().len() > 1 || fields.answer.is_some());
            let is_title = (!is_puzzle && header::could_be_title(text))
                || header::could_be_printed_header(text);
            if is_title && titles.len() < MAX_TITLES {
                titles.push((line, text.to_owned()));
                return Ok(());
            }
            if let Some((line, _)) =
                titles.iter().rfind(|it| header::stands_over(&it.1, text, splitter))
            {
                let cause = format!("the header on line {line} is not understood: {REMEDY}");
                return Err(io::Error::other(cause));
            }
            self.block.notes.extend(header::note_on_first_row(line, text));
        }
        self.push(line, text, self.header.clone().map_or(RowFormat::Headless, RowFormat::Cells));
        Ok(())
    }
}
