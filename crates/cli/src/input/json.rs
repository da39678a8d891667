//! JSON: where its rows end, in lines, in arrays and in pretty print, and the text of its values.

use std::borrow::Cow;
use std::io;

use fourfold_core::dataset::Column;
use serde::de::IgnoredAny;
use serde_json::Value;
use serde_json::value::RawValue;

use super::Text;
use super::layout::numbers_in;
use super::text::{Lookahead, MAX_ROW_BYTES};

/// Whether a trimmed line starts an object, and is no hand in braces such as `{3, 3, 8, 8}`.
pub fn is_object(line: &[u8]) -> bool {
    let Some(inside) = line.strip_prefix(b"{") else { return false };
    let braced = || line.split_inclusive(|&byte| byte == b'}').next().unwrap_or(line);
    inside.contains(&b':') || numbers_in(&String::from_utf8_lossy(braced())) == 0
}

/// Whether the `[` that starts a line opens an array of rows, and no row such as `[3, 3, 8, 8],24`.
pub fn opens_rows(text: &mut Lookahead) -> io::Result<bool> {
    let visible = |bytes: &[u8]| bytes.iter().position(|byte| !byte.is_ascii_whitespace());
    let Some(at) = text.find(1, visible)? else { return Ok(false) };
    Ok(match text.rest()[at] {
        b'{' | b']' => true,
        // In `[[3, 3, 8, 8], 24]` the number is no row of its own.
        b'[' => {
            let end = text.find(at, |bytes| memchr::memchr(b']', bytes))?.unwrap_or(at);
            let next = |bytes: &[u8]| bytes.iter().position(|byte| !b" ,".contains(byte));
            text.find(end + 1, next)?.is_none_or(|next| !text.rest()[next].is_ascii_digit())
        }
        b'"' => {
            let end = text.find(at + 1, |bytes| memchr::memchr2(b'"', b'\n', bytes))?;
            end.is_some_and(|end| numbers_in(&text.text(end)[at + 1..]) > 1)
        }
        _ => false,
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

/// Where an object ends: with its first line, unless that stops where pretty print does. Such a line
/// may still be only a row that was cut short: the next is then another row, and no part of it.
pub fn object_end(text: &mut Lookahead, line_end: usize) -> io::Result<usize> {
    let line = text.rest()[..line_end].trim_ascii();
    if !matches!(line.last(), Some(b'{' | b'[' | b',' | b':')) || line.ends_with(b"},") {
        return Ok(line_end);
    }
    let next =
        text.find(line_end, |bytes| bytes.iter().position(|byte| !b"\r\n".contains(byte)))?;
    if next.is_none_or(|at| !b" \t\"}".contains(&text.rest()[at])) {
        return Ok(value_end(text)?.unwrap_or(line_end));
    }
    value_end(text)?.map_err(|error| broken(text, &error))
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

/// The JSON at a dotted path of keys and indexes. A string on the way may hold JSON in its turn.
pub fn at_path(json: &str, path: &str) -> Option<String> {
    let step = |value: Value, key: &str| {
        let mut value = value.as_str().and_then(|it| it.parse().ok()).unwrap_or(value);
        Some(value.pointer_mut(&format!("/{key}"))?.take())
    };
    Some(path.split('.').try_fold(json.parse().ok()?, step)?.to_string())
}

/// The text of a string, or a number or a hand's list as it is written. `null` has none.
pub fn text_of(json: Cow<'_, str>, column: Column) -> Result<Text<'_>, &'static str> {
    Ok(Some(match (json.as_bytes()[0], json) {
        (b'n', _) => return Ok(None),
        (_, json) if column == Column::Id => on_one_line(json),
        (b'"', Cow::Borrowed(json)) if !json.contains('\\') => json[1..json.len() - 1].into(),
        (b'"', json) => serde_json::from_str(&json).or(Err("is not valid text"))?,
        (b'[', json) if column == Column::Hand => json,
        (b'-' | b'0'..=b'9', json) => json,
        (_, json) if matches!(column, Column::Rule(_) | Column::Level) => json,
        _ => return Err("must be a string or a number"),
    }))
}

/// A list of answers, each a string, a number or `null`.
pub fn samples(json: &str) -> Option<Vec<Option<String>>> {
    let items: Vec<&RawValue> = serde_json::from_str(json).ok()?;
    let text = |item: &RawValue| {
        Some(text_of(item.get().into(), Column::Answer).ok()?.map(Cow::into_owned))
    };
    items.into_iter().map(text).collect()
}

/// JSON has no raw line end inside a string, so none is lost here.
pub fn on_one_line(json: Cow<'_, str>) -> Cow<'_, str> {
    let ends = ['\r', '\n'];
    if json.contains(ends) { json.split(ends).map(str::trim).collect() } else { json }
}
