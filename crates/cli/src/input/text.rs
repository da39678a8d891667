//! The unread part of a file, buffered so that it can be searched before it is consumed.

use std::borrow::Cow;
use std::io;

use encoding_rs::WINDOWS_1252;

use super::source::Source;

/// Room for the 1 MiB of text that `--extract` takes, with every byte escaped as JSON.
pub const MAX_ROW_BYTES: usize = 8 << 20;

/// Enough rows to be worth sharing among threads.
const READ_BYTES: usize = 512 << 10;

pub struct Lookahead {
    source: Source,
    buffer: Vec<u8>,
    /// Where the unread bytes start and end.
    start: usize,
    end: usize,
    has_ended: bool,
    /// The line that they start on.
    pub line: u64,
    /// The last byte taken was CR, so an LF next is part of the same line end.
    after_return: bool,
    /// If it is false, whatever needs more input fails with `WouldBlock`.
    pub may_wait: bool,
}

impl Lookahead {
    pub fn new(source: Source) -> Self {
        Self {
            source,
            buffer: Vec::new(),
            start: 0,
            end: 0,
            has_ended: false,
            line: 1,
            after_return: false,
            may_wait: true,
        }
    }

    pub fn rest(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// Reads more into the buffer, unless the input has ended or the unread part is past the row limit.
    pub fn read_more(&mut self) -> io::Result<bool> {
        if self.has_ended || self.rest().len() > MAX_ROW_BYTES {
            return Ok(false);
        } else if !self.may_wait {
            return Err(io::ErrorKind::WouldBlock.into());
        }
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        // A small file needs little room.
        let room = (4 * self.buffer.len()).clamp(8 << 10, READ_BYTES);
        self.buffer.resize(self.buffer.len().max(self.end + room), 0);
        let length = self.source.read(&mut self.buffer[self.end..self.end + room])?;
        (self.end, self.has_ended) = (self.end + length, length == 0);
        Ok(length > 0)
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

    /// Takes bytes that hold no line end.
    pub fn take_within_line(&mut self, length: usize) {
        self.start += length;
        self.after_return &= length == 0;
    }

    pub fn take(&mut self, length: usize) {
        for &byte in &self.buffer[self.start..self.start + length] {
            self.line += u64::from(byte == b'\r' || (byte == b'\n' && !self.after_return));
            self.after_return = byte == b'\r';
        }
        self.start += length;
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

/// UTF-8 if it is valid, and else Windows-1252.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes)
        .map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(bytes).0, Cow::from)
}
