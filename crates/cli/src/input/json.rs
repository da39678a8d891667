//! JSON: where its rows end, in lines, arrays and pretty print, and what an object holds.

use std::borrow::Cow;
use std::{fmt, io};

use fourfold_core::typed::Marks;
use serde::Deserialize;
use serde::de::{DeserializeSeed, IgnoredAny, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::columns::{Column, Columns};
use super::header::MAX_COLUMNS;
use super::layout::{self, numbers_in};
use super::text::{MAX_ROW_BYTES, Text, decode};
use super::{Cause, Fields};

/// Whether a trimmed line starts an object, and is no hand in braces such as `{3, 3, 8, 8}`.
pub fn is_object(line: &[u8]) -> bool {
    let Some(inside) = line.strip_prefix(b"{") else { return false };
    !inside.trim_ascii_start().first().is_some_and(u8::is_ascii_digit)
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

pub fn opening(text: &mut Text) -> io::Result<Opening> {
    let visible = |bytes: &[u8]| bytes.iter().position(|byte| !byte.is_ascii_whitespace());
    let Some(at) = text.find(1, visible)? else { return Ok(Opening::Line) };
    let is_rows = match text.rest()[at] {
        b'{' | b'[' | b']' => true,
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
pub fn item_end(text: &mut Text) -> io::Result<usize> {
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
pub fn object_end(text: &mut Text, line_end: usize) -> io::Result<Option<usize>> {
    let next =
        text.find(line_end, |bytes| bytes.iter().position(|byte| !b"\r\n".contains(byte)))?;
    if next.is_none_or(|at| !b" \t\"}".contains(&text.rest()[at])) {
        return Ok(value_end(text)?.ok());
    }
    value_end(text)?.map(Some).map_err(|error| broken(text, &error))
}

fn value_end(text: &mut Text) -> io::Result<Result<usize, serde_json::Error>> {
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
fn broken(text: &Text, error: &serde_json::Error) -> io::Error {
    let line = text.line + error.line().saturating_sub(1) as u64;
    io::Error::other(match error.is_eof() && text.rest().len() > MAX_ROW_BYTES {
        true => format!("the JSON value on line {} is longer than 8 MiB", text.line),
        false => format!("the JSON is broken on line {line}: {}", without_place(error)),
    })
}

fn without_place(error: &serde_json::Error) -> String {
    error.to_string().split(" at line ").next().unwrap_or_default().to_owned()
}

/// Reads objects. Most have the keys of the one before, so what those mean is kept.
#[derive(Default)]
pub struct Objects {
    keys: Vec<String>,
    columns: Option<Columns>,
    pub ignored: Vec<String>,
}

impl Objects {
    /// A row's `id`, as JSON text on one line, and its fields.
    pub fn read<'a>(&mut self, text: &'a str) -> (Option<Cow<'a, str>>, Result<Fields<'a>, Cause>) {
        let mut values = Vec::with_capacity(8);
        let mut json = serde_json::Deserializer::from_str(text);
        let entries = Entries { objects: self, values: &mut values };
        if let Err(error) = entries.deserialize(&mut json).and_then(|()| json.end()) {
            self.columns = None;
            let cause = format!("{} at column {}", without_place(&error), error.column());
            return (None, Err(format!("this is not one JSON object: {cause}").into()));
        }
        let numbers_at = |at: usize| text_of(values[at]).map_or(0, |text| numbers_in(&text));
        let columns = self.columns.get_or_insert_with(|| {
            let columns = Columns::new(&self.keys, |at| numbers_at(at) > 1);
            for (key, column) in self.keys.iter().zip(&columns.kinds) {
                let is_new = self.ignored.len() < MAX_COLUMNS && !self.ignored.contains(key);
                self.ignored.extend((*column == Column::Other && is_new).then(|| key.clone()));
            }
            columns
        });
        let value = |column| Some(values[columns.place(column)?]).filter(|&value| value != "null");
        // JSON has no raw line end inside a string.
        let id = value(Column::Id).map(|id| match id.contains(['\n', '\r']) {
            true => id.lines().map(str::trim).collect(),
            false => id.into(),
        });
        let fields = match columns.doubtful(numbers_at) {
            Some(at) => Err(format!("it is not clear what the key {:?} is", self.keys[at]).into()),
            None => fields(columns, &values, value),
        };
        (id, fields)
    }
}

fn fields<'a>(
    columns: &Columns,
    values: &[&'a str],
    value: impl Fn(Column) -> Option<&'a str>,
) -> Result<Fields<'a>, Cause> {
    if columns.has_duplicate() {
        return Err("the row has duplicate keys for the same thing: keep one".into());
    }
    let hand = match (value(Column::Hand), columns.count(Column::Number)) {
        (Some(list), _) => {
            layout::hand(&text_of(list).ok_or("\"numbers\" must be a list or a string")?)?
        }
        (None, 0) => return Err("the row has no \"numbers\" (or \"nums\")".into()),
        (None, _) => {
            let card = |&at: &usize| text_of(values[at]).unwrap_or_default();
            let cards: Vec<Cow<str>> = columns.held.iter().map(card).collect();
            layout::hand_in(layout::without_empty_tail(&cards), Marks::English)?
        }
    };
    let target = |value| layout::target(&text_of(value).unwrap_or(value.into()), Marks::English);
    let answer = |value: &'a str| text_of(value).filter(|_| !value.starts_with('['));
    let answer = value(Column::Answer)
        .map(answer)
        .map(|it| it.ok_or("\"answer\" must be a string of valid text"));
    Ok(Fields {
        hand,
        target: value(Column::Target).map(target).transpose()?,
        answer: answer.transpose()?,
    })
}

/// The text of a string, or a number or a list as it is written.
fn text_of(value: &str) -> Option<Cow<'_, str>> {
    match value.as_bytes()[0] {
        b'"' if !value.contains('\\') => Some(value[1..value.len() - 1].into()),
        b'"' => serde_json::from_str::<String>(value).ok().map(Cow::from),
        b'[' | b'-' | b'0'..=b'9' => Some(value.into()),
        _ => None,
    }
}

/// Gathers the values of an object as JSON text: an `id` is passed through untouched, and numbers
/// come in many spellings. If the keys are new, it keeps them and drops what the old ones meant.
struct Entries<'a, 'de> {
    objects: &'a mut Objects,
    values: &'a mut Vec<&'de str>,
}

#[derive(Deserialize)]
struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'de> DeserializeSeed<'de> for Entries<'_, 'de> {
    type Value = ();

    fn deserialize<D: serde::Deserializer<'de>>(self, json: D) -> Result<(), D::Error> {
        json.deserialize_map(self)
    }
}

impl<'de> Visitor<'de> for Entries<'_, 'de> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let Objects { keys, columns, .. } = self.objects;
        while let Some((Key(key), value)) = map.next_entry::<Key, &RawValue>()? {
            let at = self.values.len();
            if at == MAX_COLUMNS {
                return Err(serde::de::Error::custom(format_args!("it has over {at} keys")));
            } else if keys.get(at).is_none_or(|known| *known != key) {
                keys.truncate(at);
                keys.push(key.into_owned());
                *columns = None;
            }
            self.values.push(value.get());
        }
        if keys.len() > self.values.len() {
            keys.truncate(self.values.len());
            *columns = None;
        }
        Ok(())
    }
}
