//! A sentence as data: an id in the catalogue, and its arguments.

use std::borrow::Cow;
use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::text::{Style, Text};

/// A name that is borrowed from the code, or owned once it has been read from a save.
pub(crate) type Name = Cow<'static, str>;

/// Makes a [`Message`]: `msg!("hint-undo", moves = 3)`, or `msg!("hint-undo", moves)`.
///
/// The id must be a literal, so that `tests/catalogue` can check each use against the catalogue.
#[macro_export]
macro_rules! msg {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::new($id, ::std::vec![$(
            (stringify!($name).into(), $crate::Arg::from($crate::msg!(@value $name $($value)?)))
        ),*])
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// Makes a [`Message`] of any number of items: `list!("list-and", [1, 2, 3])`.
///
/// The catalogue's entry joins the `$head` of the list to its `$next` item, and `$last` is `yes` for
/// the final join.
#[macro_export]
macro_rules! list {
    ($id:literal, $items:expr $(,)?) => {
        $crate::Message::list(
            $id,
            ::std::iter::IntoIterator::into_iter($items).map($crate::Arg::from).collect(),
        )
    };
}

/// An id in the catalogue, with its arguments. It displays in English.
///
/// As JSON it is `{"id":"hint-undo","args":{"moves":3}}`, or `{"id":"list-and","items":[1,2,3]}`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Message {
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub(crate) id: Name,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[serde(serialize_with = "write_args", deserialize_with = "read_args")]
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, Arg>"))]
    pub(crate) args: Vec<(Name, Arg)>,
    /// For a list, in place of arguments.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) items: Option<Vec<Arg>>,
    /// Only a terminal shows it, so it is never stored or sent.
    #[serde(skip)]
    pub(crate) style: Option<Style>,
}

impl Message {
    /// Use [`msg!`].
    #[doc(hidden)]
    pub fn new(id: &'static str, args: Vec<(Name, Arg)>) -> Self {
        Self { id: id.into(), args, items: None, style: None }
    }

    /// Use [`list!`].
    #[doc(hidden)]
    pub fn list(id: &'static str, items: Vec<Arg>) -> Self {
        Self { items: Some(items), ..Self::new(id, Vec::new()) }
    }

    /// Something that reads the same in every language, such as a sum, a code or a name.
    pub fn verbatim(text: impl Into<Arg>) -> Self {
        let text: Arg = text.into();
        msg!("verbatim", text)
    }

    /// A clause, such as a refusal's cause, as a sentence of its own.
    pub fn sentence(self) -> Self {
        msg!("sentence", clause = self)
    }

    /// The same words, to be shown in a style.
    pub fn styled(self, style: Style) -> Self {
        Self { style: Some(style), ..self }
    }

    /// Its id in the catalogue.
    pub fn id(&self) -> &str {
        &self.id
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&crate::english().plain(self))
    }
}

fn write_args<S: Serializer>(args: &[(Name, Arg)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(args.iter().map(|(name, value)| (name, value)))
}

fn read_args<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<(Name, Arg)>, D::Error> {
    struct InOrder;
    impl<'de> Visitor<'de> for InOrder {
        type Value = Vec<(Name, Arg)>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a map of arguments")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            std::iter::from_fn(|| map.next_entry().transpose()).collect()
        }
    }
    deserializer.deserialize_map(InOrder)
}

/// The value of an argument. A `bool` becomes `yes` or `no`, and `None` becomes `none`, so that the
/// catalogue can select on them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Arg {
    /// A count, which may choose a plural.
    Whole(i64),
    /// A figure that has been rounded for showing.
    Real(f64),
    /// A user's text, or a key that selects a variant.
    Plain(#[cfg_attr(feature = "typescript", tsify(type = "string"))] Name),
    /// A value or a sum. It takes the decimal sign of the language.
    Text(Text),
    /// A clause or a list.
    Message(Message),
}

macro_rules! args_from {
    ($($source:ty => $convert:expr),+ $(,)?) => {$(
        impl From<$source> for Arg {
            fn from(value: $source) -> Self {
                $convert(value)
            }
        }
    )+};
}

args_from! {
    u8 => |number: u8| Self::Whole(number.into()),
    u32 => |number: u32| Self::Whole(number.into()),
    i32 => |number: i32| Self::Whole(number.into()),
    usize => |number: usize| Self::from(number as i128),
    u64 => |number: u64| Self::from(i128::from(number)),
    i64 => |number: i64| Self::from(i128::from(number)),
    f64 => Self::Real,
    bool => |is: bool| Self::from(if is { "yes" } else { "no" }),
    char => |symbol: char| Self::from(symbol.to_string()),
    &'static str => |key: &'static str| Self::Plain(key.into()),
    String => |text: String| Self::Plain(text.into()),
    &String => |text: &String| Self::from(text.clone()),
    Text => Self::Text,
    Message => Self::Message,
}

impl From<i128> for Arg {
    /// Fluent's numbers are floats, so a larger one than they hold exactly goes as its digits.
    fn from(number: i128) -> Self {
        match number.unsigned_abs() <= 1 << f64::MANTISSA_DIGITS {
            true => Self::Whole(number as i64),
            false => number.to_string().into(),
        }
    }
}

impl<T: Into<Arg>> From<Option<T>> for Arg {
    fn from(value: Option<T>) -> Self {
        value.map_or("none".into(), Into::into)
    }
}

/// A message that can stand in a `static`: `Phrase(|| msg!("game-bulls"))`.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = "Message"))]
pub struct Phrase(pub fn() -> Message);

impl Phrase {
    /// The message.
    pub fn get(self) -> Message {
        (self.0)()
    }
}

impl Serialize for Phrase {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.get().serialize(serializer)
    }
}
