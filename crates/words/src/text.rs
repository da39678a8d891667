//! Text with its numbers and signs marked, so that each front end can set them its own way.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

/// What a span of text is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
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

impl Style {
    /// In the order of their discriminants.
    pub(crate) const ALL: [Self; 8] = [
        Self::Words,
        Self::Value,
        Self::Operator,
        Self::Sign,
        Self::Strong,
        Self::Good,
        Self::Near,
        Self::Bad,
    ];
}

/// A run of spans: a sum, or a message that has been put into a language. It displays as plain text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Text(Vec<(Style, String)>);

impl Text {
    /// One span.
    pub fn of(style: Style, span: impl Display) -> Self {
        let mut text = Self::default();
        text.push(style, &span);
        text
    }

    /// Adds a span. Plain words join any before them.
    pub fn push(&mut self, style: Style, span: &dyn Display) {
        match (self.0.last_mut(), span.to_string()) {
            (_, span) if span.is_empty() => {}
            (Some((Style::Words, words)), span) if style == Style::Words => words.push_str(&span),
            (_, span) => self.0.push((style, span)),
        }
    }

    /// Adds the spans of another.
    pub fn append(&mut self, other: &Self) {
        other.spans().for_each(|(style, span)| self.push(style, &span));
    }

    /// Adds a line, unless it is empty.
    pub fn push_line(&mut self, line: impl Into<Self>) {
        let line = line.into();
        if !self.is_empty() && !line.is_empty() {
            self.push(Style::Words, &'\n');
        }
        self.append(&line);
    }

    /// Its spans, in order.
    pub fn spans(&self) -> impl Iterator<Item = (Style, &str)> {
        self.0.iter().map(|(style, span)| (*style, span.as_str()))
    }

    /// Whether there is nothing to show.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl From<String> for Text {
    fn from(words: String) -> Self {
        Self::of(Style::Words, words)
    }
}

impl Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|(_, span)| f.write_str(span))
    }
}
