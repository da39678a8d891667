//! The unread part of a file, buffered so that it can be searched before it is consumed.

use std::borrow::Cow;
use std::io::{self, BufRead};

use buffer_redux::BufReader;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use super::source::Source;

/// Room for the 1 MiB of text that `--extract` takes, with every byte escaped as JSON.
pub const MAX_ROW_BYTES: usize = 8 << 20;

/// Enough rows to be worth sharing among threads.
const READ_BYTES: usize = 512 << 10;

pub const DOS_END_OF_FILE: u8 = 0x1a;

pub struct Lookahead {
    buffer: BufReader<Source>,
    has_ended: bool,
    /// The line that they start on.
    pub line: u64,
    /// The last byte taken was CR, so an LF next is part of the same line end.
    after_cr: bool,
    /// If it is false, whatever needs more input fails with `WouldBlock`.
    pub may_wait: bool,
    /// That of the rows that are not UTF-8, once there has been one.
    pub code_page: Option<&'static Encoding>,
}

impl Lookahead {
    pub fn new(source: Source) -> Self {
        let buffer = BufReader::with_capacity(8 << 10, source);
        Self { buffer, has_ended: false, line: 1, after_cr: false, may_wait: true, code_page: None }
    }

    pub fn rest(&self) -> &[u8] {
        self.buffer.buffer()
    }

    /// The start of the rest, as text.
    pub fn text(&mut self, length: usize) -> Cow<'_, str> {
        let rest = self.buffer.buffer();
        let bytes = rest[..length].strip_suffix(&[DOS_END_OF_FILE]).unwrap_or(&rest[..length]);
        let detect = || {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(rest, false);
            // A Western domain settles a close call for Windows-1252, which has always been read.
            detector.guess(Some(b"fr"), Utf8Detection::Deny)
        };
        let decoded = |_| self.code_page.get_or_insert_with(detect).decode(bytes).0;
        str::from_utf8(bytes).map_or_else(decoded, Cow::from)
    }

    /// Reads more into the buffer, unless the input has ended or the unread part is past the row limit.
    pub fn read_more(&mut self) -> io::Result<bool> {
        if self.has_ended || self.rest().len() > MAX_ROW_BYTES {
            return Ok(false);
        } else if !self.may_wait {
            return Err(io::ErrorKind::WouldBlock.into());
        }
        self.buffer.make_room();
        // A small file needs little room.
        self.buffer.reserve((4 * self.buffer.capacity()).min(READ_BYTES));
        self.has_ended = self.buffer.read_into_buf()? == 0;
        Ok(!self.has_ended)
    }

    /// Where `search` first finds something in the rest, from a place on.
    pub fn find(
        &mut self,
        mut from: usize,
        search: impl Fn(&[u8]) -> Option<usize>,
    ) -> io::Result<Option<usize>> {
        loop {
            if let Some(at) = self.rest().get(from..).and_then(&search) {
                return Ok(Some(from + at));
            }
            from = from.max(self.rest().len());
            if !self.read_more()? {
                return Ok(None);
            }
        }
    }

    /// Where the line that holds a place ends, or else where the rest does.
    pub fn line_end(&mut self, from: usize) -> io::Result<usize> {
        let end = self.find(from, |bytes| memchr::memchr2(b'\n', b'\r', bytes))?;
        Ok(end.unwrap_or(self.rest().len()))
    }

    pub fn take(&mut self, length: usize) {
        let taken = &self.buffer.buffer()[..length];
        let follows_cr = |at: usize| taken[..at].last().map_or(self.after_cr, |&it| it == b'\r');
        let ends = memchr::memchr2_iter(b'\r', b'\n', taken);
        self.line += ends.filter(|&at| taken[at] == b'\r' || !follows_cr(at)).count() as u64;
        self.after_cr = follows_cr(length);
        self.buffer.consume(length);
    }

    /// Takes the bytes that are `unwanted`, and tells the first that is not.
    pub fn skip(&mut self, unwanted: impl Fn(u8) -> bool) -> io::Result<Option<u8>> {
        loop {
            self.take(self.rest().iter().take_while(|&&byte| unwanted(byte)).count());
            if !self.rest().is_empty() || !self.read_more()? {
                return Ok(self.rest().first().copied());
            }
        }
    }
}
