//! Answers for puzzles and games from elsewhere.

use fourfold_core::play::Setup;
use fourfold_core::tools::{self, Assistance, Riddle, Solved};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::catalogue::Values;
use crate::refused::Result;

/// The distinct solutions for numbers and a target, as the player typed them. Unless `all`
/// are asked for, the answer may be partial.
#[wasm_bindgen]
pub fn solve(
    game: &str,
    values: Ts<Values>,
    numbers: &str,
    target: &str,
    all: bool,
) -> Result<Ts<Solved>> {
    let rules = tools::deal(&Setup::new(game, values.to_rust()?.0)?)?.rules();
    Ok(Solved::read(rules, numbers, target, all)?.into_ts()?)
}

/// The best next guess after turns written `1234=1,2`, or the turns at fault.
#[wasm_bindgen]
pub fn assist(game: &str, values: Ts<Values>, turns: Vec<String>) -> Result<Ts<Assistance>> {
    let rules = tools::code_rules(&Setup::new(game, values.to_rust()?.0)?)?;
    Ok(Assistance::new(rules, &turns)?.into_ts()?)
}

/// The turns in some pasted clues, and the length of their code.
#[wasm_bindgen]
pub fn riddle(game: &str, values: Ts<Values>, text: &str) -> Result<Ts<Riddle>> {
    let rules = tools::code_rules(&Setup::new(game, values.to_rust()?.0)?)?;
    Ok(Riddle::read(rules, text)?.into_ts()?)
}
