//! The error of the mid-end: why a setting, an event, a link or a stored game is refused.

use std::ops::Range;

use fourfold_words::{Message, msg};
use serde::Serialize;

/// A refusal on its way to a player: its cause, and what a program needs to know of it. It displays
/// as that cause, in English.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[error("{message}")]
pub struct Refusal {
    kind: &'static str,
    message: Box<Message>,
    #[serde(skip_serializing_if = "Option::is_none")]
    setting: Option<&'static str>,
    #[serde(skip)]
    place: Option<Range<usize>>,
}

impl Refusal {
    /// `message` is a clause, with no capital or full stop.
    pub fn new(kind: &'static str, message: Message) -> Self {
        Self { kind, message: Box::new(message), setting: None, place: None }
    }

    /// A setting cannot be read, or cannot be used.
    pub fn bad_setting(message: Message) -> Self {
        Self::new("bad_setting", message)
    }

    /// An event has no place at this point of play.
    pub(crate) fn not_now(message: Message) -> Self {
        Self::new("not_now", message)
    }

    /// Something stored or sent cannot be read.
    pub(crate) fn damaged(message: Message) -> Self {
        Self::new("damaged", message)
    }

    /// Its name in any language, such as `wrong_value`.
    pub fn kind(&self) -> &'static str {
        self.kind
    }

    /// Its cause, as a clause.
    pub fn message(&self) -> &Message {
        &self.message
    }

    /// The setting that is at fault, by its flag's name.
    pub fn setting(&self) -> Option<&'static str> {
        self.setting
    }

    /// The bytes of the move that are at fault.
    pub fn place(&self) -> Option<Range<usize>> {
        self.place.clone()
    }

    /// The same refusal, with its cause as a sentence.
    pub fn sentence(self) -> Self {
        Self { message: Box::new(self.message.sentence()), ..self }
    }

    /// Names the setting that is at fault.
    pub fn blaming(self, setting: impl Into<Option<&'static str>>) -> Self {
        Self { setting: setting.into().or(self.setting), ..self }
    }

    pub(crate) fn at(self, place: Option<Range<usize>>) -> Self {
        Self { place, ..self }
    }

    pub(crate) fn no_such_game(name: &str) -> Self {
        Self::new("no_such_game", msg!("no-such-game", name = quoted(name)))
    }
}

/// A user's own text in quotes: cut short, and with nothing in it that a terminal would obey.
pub(crate) fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(40).collect::<String>())
}
