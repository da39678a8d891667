//! Words with their numbers and signs marked, so that each front end can set them its own way.

use std::fmt::{self, Display, Write};
use std::ops::Range;

use serde::{Deserialize, Serialize};

/// What a span of text is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Style {
    /// Plain words.
    Words,
    /// An exact number, such as `24` or `-8/3`.
    Value,
    /// One of `+ - * /`, between two values.
    Operator,
    /// One of `+ - * /`, on its own.
    Sign,
    /// Something to stand out.
    Strong,
    /// A success.
    Good,
    /// A near miss.
    Near,
    /// A refusal.
    Bad,
}

/// A run of spans. It displays as plain text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Text(Vec<(Style, String)>);

impl Text {
    /// Its spans, in order.
    pub fn spans(&self) -> impl Iterator<Item = (Style, &str)> {
        self.0.iter().map(|(style, text)| (*style, text.as_str()))
    }

    /// Whether there is nothing to show.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The same words as a sentence: with a capital and a full stop.
    pub fn sentence(mut self) -> Self {
        if let Some(first) = self.0.first_mut().and_then(|(_, text)| text.get_mut(..1)) {
            first.make_ascii_uppercase();
        }
        if self.0.last().is_some_and(|(_, text)| !text.ends_with(['.', '!', '?'])) {
            self.put(Style::Words, &'.');
        }
        self
    }
}

impl Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|(_, text)| f.write_str(text))
    }
}

/// A refusal or a hint on its way to a player: its words, and what a program needs to know of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[error("{text}")]
pub struct Message {
    kind: String,
    text: Text,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    setting: Option<String>,
    #[serde(skip)]
    place: Option<Range<usize>>,
}

impl Message {
    /// Its name in any language, such as `wrong_value`.
    pub fn kind(&self) -> &str {
        &self.kind
    }

    /// Its words.
    pub fn text(&self) -> &Text {
        &self.text
    }

    /// The setting that is at fault, by its flag's name.
    pub fn setting(&self) -> Option<&str> {
        self.setting.as_deref()
    }

    /// The bytes of the move that are at fault.
    pub fn place(&self) -> Option<Range<usize>> {
        self.place.clone()
    }

    /// The same message as a [sentence](Text::sentence).
    pub fn sentence(self) -> Self {
        Self { text: self.text.sentence(), ..self }
    }

    /// A refusal whose words come from outside the core.
    pub fn about(setting: Option<&str>, words: &str) -> Self {
        Self::new("bad_setting", &words).blaming(setting)
    }

    pub(crate) fn new(kind: &str, words: &impl Say) -> Self {
        Self { kind: kind.to_owned(), text: text![words], setting: None, place: None }
    }

    /// Lays the fault at a setting.
    pub(crate) fn blaming(self, setting: Option<&str>) -> Self {
        Self { setting: setting.map(str::to_owned).or(self.setting), ..self }
    }

    pub(crate) fn at(self, place: Option<Range<usize>>) -> Self {
        Self { place, ..self }
    }
}

/// Where words are written: a [`Text`], or a `String`, which drops the styles and is quicker.
pub(crate) trait Page {
    fn put(&mut self, style: Style, piece: &dyn Display);
}

impl Page for String {
    fn put(&mut self, _: Style, piece: &dyn Display) {
        write!(self, "{piece}").expect("a string takes any text");
    }
}

impl Page for Text {
    fn put(&mut self, style: Style, piece: &dyn Display) {
        match (self.0.last_mut(), piece.to_string()) {
            (_, piece) if piece.is_empty() => {}
            (Some((Style::Words, words)), piece) if style == Style::Words => words.push_str(&piece),
            (_, piece) => self.0.push((style, piece)),
        }
    }
}

/// A value that can be put into words.
pub(crate) trait Say {
    fn say(&self, page: &mut dyn Page);

    /// Its words with no styles.
    fn plain(&self) -> String {
        // Most refusals fit in this, and a batch makes a million of them a second.
        let mut words = String::with_capacity(64);
        self.say(&mut words);
        words
    }
}

/// Writes each piece on a page.
macro_rules! say {
    ($page:expr, $($piece:expr),+ $(,)?) => {{
        $($crate::text::Say::say(&$piece, $page);)+
    }};
}

/// The [`Text`] of some pieces.
macro_rules! text {
    ($($piece:expr),+ $(,)?) => {{
        let mut text = $crate::text::Text::default();
        $($crate::text::Say::say(&$piece, &mut text);)+
        text
    }};
}

pub(crate) use {say, text};

macro_rules! said_as_displayed {
    ($($name:ty),+) => {$(
        impl Say for $name {
            fn say(&self, page: &mut dyn Page) {
                page.put(Style::Words, &self);
            }
        }
    )+};
}

said_as_displayed!(str, String, char, u8, u32, u64, usize, i128, fmt::Arguments<'_>);

impl<T: Say + ?Sized> Say for &T {
    fn say(&self, page: &mut dyn Page) {
        T::say(self, page);
    }
}

impl<T: Say> Say for Option<T> {
    fn say(&self, page: &mut dyn Page) {
        self.iter().for_each(|piece| piece.say(page));
    }
}

impl Say for Text {
    fn say(&self, page: &mut dyn Page) {
        self.0.iter().for_each(|(style, text)| page.put(*style, text));
    }
}

/// A piece in a style.
pub(crate) struct Styled<T>(pub Style, pub T);

impl<T: Display> Say for Styled<T> {
    fn say(&self, page: &mut dyn Page) {
        page.put(self.0, &self.1);
    }
}
