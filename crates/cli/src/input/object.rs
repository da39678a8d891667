//! What a row that is a JSON object holds.

use std::borrow::Cow;
use std::fmt;

use arrayvec::ArrayVec;
use fourfold_core::arithmetic::{Number, Numbers};
use fourfold_core::dataset::{Column, RowRules};
use serde::Deserialize;
use serde::de::{Deserializer, Error, IgnoredAny, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::columns::{Columns, REMEDY, other_targets};
use super::header::MAX_COLUMNS;
use super::layout::numbers_in;
use super::{Expected, Fields, Given, Read, json};

/// Reads objects. Most have the keys of the one before, so what those mean is kept.
#[derive(Default)]
pub struct Objects {
    columns: Option<Columns>,
    /// Whether [`Usual`] is worth trying on the next object.
    is_usual: bool,
    /// What the user should know of how they are read.
    pub notes: Vec<String>,
}

impl Objects {
    pub fn read<'a>(&mut self, text: &'a str, expected: &Expected) -> Read<'a> {
        if let Some(columns) = self.columns.as_ref().filter(|_| self.is_usual)
            && let Ok(read) = visit(text, Usual(columns, expected.target))
        {
            return read;
        }
        let (keys, values) = match visit(text, Entries) {
            Ok(entries) => entries,
            Err(error) => {
                let cause = format!("{} at column {}", json::without_place(&error), error.column());
                return (None, Err(format!("this is not one JSON object: {cause}").into()));
            }
        };
        let text = |at: usize| json::text_of(values[at].clone(), Column::Hand);
        let cell = |at: usize| text(at).ok().flatten().unwrap_or_default();
        self.columns.take_if(|columns| columns.depends_on_row || columns.names != keys);
        let columns = self.columns.get_or_insert_with(|| {
            let names = keys.into_iter().map(Cow::into_owned).collect();
            let columns = Columns::new(names, expected, |at| numbers_in(&cell(at)));
            let (names, unless) = (&columns.names, columns.unless_named(expected));
            let unread = |at: usize| format!("the key {:?} is not read{unless}", names[at]);
            self.notes.extend(columns.unread().map(unread));
            columns
        });
        let (id, fields) = columns.read(&values, None, expected);
        let doubt = columns.doubt(cell).map(|doubt| format!("the row {doubt}: {REMEDY}").into());
        let mut fields = doubt.map_or(fields, Err);
        let is_rows = |value: &str| {
            value.strip_prefix('[').is_some_and(|it| it.trim_start().starts_with(['{', '[']))
        };
        if fields.is_err() && values.len() == 1 && is_rows(&values[0]) {
            fields = Err("this object holds a list of rows: give that list on its own".into());
        }
        let has_list = columns.holding(Column::Hand).all(|at| values[at].starts_with('['));
        let is_settled = !columns.depends_on_row && !columns.is_foreign;
        self.is_usual = fields.is_ok() && has_list && expected.columns.is_empty() && is_settled;
        (id, fields)
    }
}

fn visit<'a, V: Visitor<'a>>(text: &'a str, visitor: V) -> serde_json::Result<V::Value> {
    let mut json = serde_json::Deserializer::from_str(text);
    json.deserialize_map(visitor).and_then(|value| json.end().map(|()| value))
}

/// A string, which is copied only if it has escapes.
#[derive(Deserialize)]
struct JsonString<'a>(#[serde(borrow)] Cow<'a, str>);

/// Gathers the keys of an object, and its values as JSON text: an `id` is passed through untouched,
/// and numbers come in many spellings.
struct Entries;

impl<'de> Visitor<'de> for Entries {
    type Value = (Vec<Cow<'de, str>>, Vec<Cow<'de, str>>);

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut entries = (Vec::with_capacity(8), Vec::with_capacity(8));
        while let Some((JsonString(key), value)) = map.next_entry::<JsonString, &RawValue>()? {
            if entries.0.len() == MAX_COLUMNS {
                return Err(Error::custom(format_args!("it has over {MAX_COLUMNS} keys")));
            }
            entries.extend([(key, value.get().into())]);
        }
        Ok(entries)
    }
}

/// Reads an object that has the keys of the last one, and plain types: a list of integers, an
/// integer and a string. That spares reading each value twice. It fails on anything else.
struct Usual<'a>(&'a Columns, Given);

impl<'de> Visitor<'de> for Usual<'_> {
    type Value = Read<'de>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object like the last")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let (Self(columns, given), unusual) = (self, || Error::custom("unusual"));
        let (mut id, mut target, mut answer, mut hidden) = (None, None, None, 0);
        let (mut rules, mut level) = (RowRules::default(), None);
        let mut numbers = ArrayVec::<i64, 16>::new();
        for (name, kind) in columns.names.iter().zip(&columns.kinds) {
            map.next_key::<&str>()?.filter(|key| key == name).ok_or_else(unusual)?;
            match kind {
                Column::Hand => numbers = map.next_value()?,
                Column::Target => target = Some(map.next_value()?),
                Column::Answer => answer = Some(map.next_value::<JsonString>()?.0),
                Column::Id => id = map.next_value::<Option<&RawValue>>()?.map(RawValue::get),
                Column::Level => level = map.next_value::<Option<JsonString>>()?.map(|it| it.0),
                Column::Rule(key) => {
                    let text = json::text_of(map.next_value::<&RawValue>()?.get().into(), *kind);
                    rules.read(*key, &text.map_err(|_| unusual())?.unwrap_or_default());
                }
                _ if columns.has(Column::Target) => map.next_value::<IgnoredAny>().map(drop)?,
                _ => hidden += other_targets(name, map.next_value::<&RawValue>()?.get(), given),
            }
        }
        let hand = Numbers::new(&numbers).ok().filter(|_| hidden == 0).ok_or_else(unusual)?;
        let target = target.map(Number::whole).transpose().map_err(|_| unusual())?;
        let level = level.filter(|level| !level.is_empty());
        let fields = Fields { rules, level, ..Fields::new(hand, target, answer) };
        Ok((id.map(|id| json::on_one_line(id.into())), Ok(fields)))
    }
}
