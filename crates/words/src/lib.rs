//! Every sentence that a player, pupil or teacher reads, as data.
//!
//! Code makes a [`Message`]: an id and its arguments. The sentences are in `locales/LANGUAGE/*.ftl`,
//! and whoever shows a message chooses the [`Language`]. This crate serves Fourfold's own, and is no
//! part of what a release promises.
//!
//! ```
//! use fourfold_words::{english, list};
//!
//! assert_eq!(english().plain(&list!("list-or", [1, 2, 3])), "1, 2 or 3");
//! ```

pub mod glossary;
mod language;
mod message;
mod text;

pub use language::{
    Language, english, language_names, language_of, padded, pseudo, unbreakable, width,
};
pub use message::{Arg, Message, Phrase};
pub use text::{Style, Text};
