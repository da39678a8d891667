//! Which message of the catalogue each of the engines' values stands for. The engines deal in values
//! alone, and the sentences are in `fourfold-words`.

mod answers;
mod arithmetic;
mod claims;
mod coach;
mod code;
mod fault_templates;
mod reasoning;

use fourfold_words::{Message, msg};

pub use arithmetic::run_together;
pub(crate) use claims::Names;
pub use code::counts_only;

use crate::daily::DateError;
use crate::history::RecordError;
use crate::level::Level;

/// A value that can be put into words.
pub trait ToMessage {
    /// Its words, in no language yet.
    fn to_message(&self) -> Message;
}

/// Gives each type a `Display` of its message, in English.
macro_rules! display_in_english {
    ($($name:ty),+ $(,)?) => {$(
        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(&fourfold_words::english().plain(&self.to_message()))
            }
        }
    )+};
}

/// Lets each error become a `Refusal` of one kind.
macro_rules! refusals {
    ($($name:ty => $kind:literal),+ $(,)?) => {$(
        impl From<$name> for $crate::refusal::Refusal {
            fn from(error: $name) -> Self {
                Self::new($kind, error.to_message())
            }
        }
    )+};
}

use {display_in_english, refusals};

display_in_english!(DateError, RecordError);

refusals!(DateError => "bad_setting");

impl ToMessage for Level {
    fn to_message(&self) -> Message {
        msg!("level", level = self.name())
    }
}

impl ToMessage for DateError {
    fn to_message(&self) -> Message {
        msg!("not-a-date")
    }
}

impl ToMessage for RecordError {
    fn to_message(&self) -> Message {
        match self {
            Self::Newer => msg!("history-line-newer"),
            Self::Damaged => msg!("history-line-damaged"),
        }
    }
}
