//! Sets of puzzles.

use fourfold_core::teach::Set;
use fourfold_words::Message;
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::deadline::Deadline;
use crate::refused::Result;

/// A change to a set that needs the rules.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum SetEdit {
    /// Deals this many afresh.
    Deal(String),
    /// Swaps the puzzle at this place.
    Swap(usize),
    /// Adds what was typed.
    Add(String),
}

/// The set after a change.
#[wasm_bindgen(js_name = editSet)]
pub fn edit_set(set: Ts<Set>, edit: Ts<SetEdit>, today: &str, seed: u64) -> Result<Ts<Set>> {
    let (mut set, watch) = (set.to_rust()?, &Deadline::start());
    match edit.to_rust()? {
        SetEdit::Deal(count) => set.deal(&count, seed, today.parse()?, watch)?,
        SetEdit::Swap(at) => set.swap(at, seed, watch)?,
        SetEdit::Add(text) => set.add(&text, &())?,
    }
    Ok(set.into_ts()?)
}

/// Each puzzle's cards.
#[wasm_bindgen(js_name = cardsOf)]
pub fn cards_of(set: Ts<Set>) -> Result<Vec<Ts<Message>>> {
    set.to_rust()?.cards().iter().map(|cards| Ok(cards.into_ts()?)).collect()
}
