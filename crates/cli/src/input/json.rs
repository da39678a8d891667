//! Where the rows of JSON end: in lines, in arrays and in pretty print.

use std::io;

use serde::de::IgnoredAny;

use super::layout::numbers_in;
use super::text::{Lookahead, MAX_ROW_BYTES, decode};

/// Whether a trimmed line starts an object, and is no hand in braces such as `{3, 3, 8, 8}`.
pub fn is_object(line: &[u8]) -> bool {
    let Some(inside) = line.strip_prefix(b"{") else { return false };
    inside.contains(&b':')
        || numbers_in(&decode(line.split_inclusive(|&byte| byte == b'}').next().unwrap_or(line)))
            == 0
}

/// Whether an object's first line, trimmed, stops where pretty print does.
pub fn goes_on(line: &[u8]) -> bool {
    matches!(line.last(), Some(b'{' | b'[' | b',' | b':')) && !line.ends_with(b"},")
}

/// What a `[` at the start of a line opens.
pub enum Opening {
    /// An array of rows.
    Rows,
    /// One hand, over several lines, which ends here.
    Hand(usize),
    /// An ordinary line, such as `[3, 3, 8, 8],24`.
    Line,
}

pub fn opening(text: &mut Lookahead) -> io::Result<Opening> {
    let visible = |bytes: &[u8]| bytes.iter().position(|byte| !byte.is_ascii_whitespace());
    let Some(at) = text.find(1, visible)? else { return Ok(Opening::Line) };
    let is_rows = match text.rest()[at] {
        b'{' | b']' => true,
        // In `[[3, 3, 8, 8], 24]` the number is no row of its own.
        b'[' => {
            let end = text.find(at, |bytes| memchr::memchr(b']', bytes))?.unwrap_or(at);
            let next = |bytes: &[u8]| bytes.iter().position(|byte| !b" ,".contains(byte));
            text.find(end + 1, next)?.is_none_or(|next| !text.rest()[next].is_ascii_digit())
        }
        b'"' => {
            let end = text.find(at + 1, |bytes| memchr::memchr2(b'"', b'\n', bytes))?;
            end.is_some_and(|end| numbers_in(&decode(&text.rest()[at + 1..end])) > 1)
        }
        _ => false,
    };
    Ok(match is_rows {
        true => Opening::Rows,
        false if text.rest()[..at].iter().any(|byte| b"\r\n".contains(byte)) => {
            Opening::Hand(item_end(text)?)
        }
        false => Opening::Line,
    })
}

/// Where the item of an array ends that the text starts with.
pub fn item_end(text: &mut Lookahead) -> io::Result<usize> {
    // NumPy prints the rows of an array with no commas.
    if text.rest().starts_with(b"[")
        && let Some(end) = text.find(1, |bytes| memchr::memchr3(b']', b'[', b'{', bytes))?
        && text.rest()[end] == b']'
    {
        return Ok(end + 1);
    }
    value_end(text)?.map_err(|error| broken(text, &error))
}

/// Where an object ends that goes on past its first line. Nothing if that line is only a row that
/// was cut short: the next is then another row, and no part of it.
pub fn object_end(text: &mut Lookahead, line_end: usize) -> io::Result<Option<usize>> {
    let next =
        text.find(line_end, |bytes| bytes.iter().position(|byte| !b"\r\n".contains(byte)))?;
    if next.is_none_or(|at| !b" \t\"}".contains(&text.rest()[at])) {
        return Ok(value_end(text)?.ok());
    }
    value_end(text)?.map(Some).map_err(|error| broken(text, &error))
}

fn value_end(text: &mut Lookahead) -> io::Result<Result<usize, serde_json::Error>> {
    loop {
        let mut values =
            serde_json::Deserializer::from_slice(text.rest()).into_iter::<IgnoredAny>();
        let found = values.next().transpose().map(|_| values.byte_offset());
        // More of a bare number may be yet to come.
        let is_cut = found.as_ref().map_or_else(serde_json::Error::is_eof, |&end| {
            end == text.rest().len() && text.rest().last().is_some_and(u8::is_ascii_digit)
        });
        if !is_cut || !text.read_more()? {
            return Ok(found);
        }
    }
}

/// After broken JSON there is no telling where the next row starts.
fn broken(text: &Lookahead, error: &serde_json::Error) -> io::Error {
    let line = text.line + error.line().saturating_sub(1) as u64;
    io::Error::other(match error.is_eof() && text.rest().len() > MAX_ROW_BYTES {
        true => format!("the JSON value on line {} is longer than 8 MiB", text.line),
        false => format!("the JSON is broken on line {line}: {}", without_place(error)),
    })
}

pub fn without_place(error: &serde_json::Error) -> String {
    error.to_string().split(" at line ").next().unwrap_or_default().to_owned()
}
