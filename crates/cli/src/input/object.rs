//! What a row that is a JSON object holds.

use std::borrow::Cow;
use std::fmt;

use arrayvec::ArrayVec;
use fourfold_core::arithmetic::Numbers;
use fourfold_core::typed::Marks;
use serde::Deserialize;
use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::columns::{Column, Columns};
use super::header::MAX_COLUMNS;
use super::json::without_place;
use super::layout::{self, numbers_in};
use super::{Cause, Fields};

/// Reads objects. Most have the keys of the one before, so what those mean is kept.
#[derive(Default)]
pub struct Objects {
    keys: Vec<String>,
    columns: Option<Columns>,
    /// Whether [`Usual`] is worth trying on the next object.
    is_usual: bool,
    pub ignored: Vec<String>,
}

impl Objects {
    /// A row's `id`, as JSON text on one line, and its fields.
    pub fn read<'a>(&mut self, text: &'a str) -> (Option<Cow<'a, str>>, Result<Fields<'a>, Cause>) {
        if let Some(columns) = self.columns.as_ref().filter(|_| self.is_usual) {
            let mut json = serde_json::Deserializer::from_str(text);
            let usual = json.deserialize_map(Usual { keys: &self.keys, kinds: &columns.kinds });
            if let Ok((id, fields)) = usual.and_then(|row| json.end().map(|()| row)) {
                return (id.map(on_one_line), Ok(fields));
            }
        }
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
            let columns = Columns::new(&self.keys, numbers_at);
            for (key, column) in self.keys.iter().zip(&columns.kinds) {
                let is_new = self.ignored.len() < MAX_COLUMNS && !self.ignored.contains(key);
                self.ignored.extend((*column == Column::Other && is_new).then(|| key.clone()));
            }
            columns
        });
        let value = |column| Some(values[columns.place(column)?]).filter(|&value| value != "null");
        let id = value(Column::Id).map(on_one_line);
        let fields = match columns
            .doubtful(&self.keys, |at| text_of(values[at]).unwrap_or_default())
        {
            Some(at) => Err(format!("it is not clear what the key {:?} is", self.keys[at]).into()),
            None => fields(columns, &values, value),
        };
        self.is_usual = fields.is_ok() && value(Column::Hand).is_some_and(|it| it.starts_with('['));
        if columns.depends_on_row {
            self.columns = None;
        }
        (id, fields)
    }
}

/// JSON has no raw line end inside a string, so none is lost here.
fn on_one_line(json: &str) -> Cow<'_, str> {
    match json.bytes().any(|byte| b"\r\n".contains(&byte)) {
        true => json.split(['\r', '\n']).map(str::trim).collect(),
        false => json.into(),
    }
}

const NESTED: &str = "this object holds a list of rows: give that list on its own";

fn is_list_of_rows(value: &str) -> bool {
    value.strip_prefix('[').is_some_and(|items| items.trim_start().starts_with(['{', '[']))
}

fn fields<'a>(
    columns: &Columns,
    values: &[&'a str],
    value: impl Fn(Column) -> Option<&'a str>,
) -> Result<Fields<'a>, Cause> {
    if columns.has_duplicate {
        return Err("the row has duplicate keys for the same thing: keep one".into());
    }
    let hand = match (value(Column::Hand), columns.place(Column::Number)) {
        (None, None) if values.iter().any(|value| is_list_of_rows(value)) => {
            return Err(NESTED.into());
        }
        (Some(list), _) if is_list_of_rows(list) && layout::hand(list).is_err() => {
            return Err(NESTED.into());
        }
        (Some(list), _) => {
            layout::hand(&text_of(list).ok_or("\"numbers\" must be a list or a string")?)?
        }
        (None, None) => return Err("the row has no \"numbers\" (or \"nums\")".into()),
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

/// A string, which is copied only if it has escapes.
#[derive(Deserialize)]
struct JsonString<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'de> DeserializeSeed<'de> for Entries<'_, 'de> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<(), D::Error> {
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
        while let Some((JsonString(key), value)) = map.next_entry::<JsonString, &RawValue>()? {
            let at = self.values.len();
            if at == MAX_COLUMNS {
                return Err(Error::custom(format_args!("it has over {at} keys")));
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

/// Reads an object that has the keys of the last one, and plain types: a list of integers, an
/// integer and a string. That spares reading each value twice. It fails on anything else.
struct Usual<'a> {
    keys: &'a [String],
    kinds: &'a [Column],
}

impl<'de> Visitor<'de> for Usual<'_> {
    type Value = (Option<&'de str>, Fields<'de>);

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object like the last")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let unusual = || Error::custom("unusual");
        let (mut id, mut target, mut answer) = (None, None, None);
        let mut numbers = ArrayVec::<i64, 16>::new();
        for (known, kind) in self.keys.iter().zip(self.kinds) {
            map.next_key::<&str>()?.filter(|key| key == known).ok_or_else(unusual)?;
            match kind {
                Column::Hand => numbers = map.next_value()?,
                Column::Target => target = map.next_value()?,
                Column::Answer => answer = Some(map.next_value::<JsonString>()?.0),
                Column::Id => id = map.next_value::<Option<&RawValue>>()?.map(RawValue::get),
                _ => map.next_value::<IgnoredAny>().map(drop)?,
            }
        }
        let hand = Numbers::new(&numbers).map_err(|_| unusual())?;
        Ok((id, Fields { hand, target, answer }))
    }
}
