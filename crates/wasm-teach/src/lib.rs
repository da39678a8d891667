//! What the browser app loads apart, since one player has no need of it: teaching, paper with its
//! fonts, and rooms on one device. Whatever has a state travels as the text of its save.

mod class;
#[path = "../../wasm/src/deadline.rs"]
mod deadline;
mod homework;
mod paper;
#[path = "../../wasm/src/refused.rs"]
mod refused;
mod room;
mod set;

use fourfold_words::{Language, english, language_of};

/// The language of a file that is made here. The page has the same ones.
fn language(tag: &str) -> &'static dyn Language {
    language_of(tag).unwrap_or_else(english)
}
