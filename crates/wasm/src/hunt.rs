//! The hunt for other solutions.

use fourfold_core::play::Find;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::refused::Result;

/// See the core's `Find::judge`. `puzzle` is an address.
#[wasm_bindgen(js_name = judgeFind)]
pub fn judge_find(
    puzzle: &str,
    won: Vec<String>,
    moves: Vec<String>,
    sought: Vec<String>,
    found: &[usize],
) -> Result<Ts<Find>> {
    Ok(Find::judge(&puzzle.parse()?, &won, &moves, &sought, found)?.into_ts()?)
}
