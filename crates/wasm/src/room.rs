//! What a player in any room needs of the core.

use fourfold_core::play::RoundView;
use fourfold_core::play::room::Finished;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::draft;
use crate::refused::Result;
use crate::sitting::Debrief;

/// What names that a room counts as the same have in common.
#[wasm_bindgen(js_name = nameKey)]
pub fn name_key(name: &str) -> String {
    fourfold_core::play::room::name_key(name)
}

#[derive(Serialize, Tsify)]
pub struct LookBack {
    round: RoundView,
    debrief: Debrief,
}

/// A finished round of any room, with its solutions or its review.
#[wasm_bindgen(js_name = lookBack)]
pub fn look_back(finished: Ts<Finished>) -> Result<Ts<LookBack>> {
    let round = finished.to_rust()?.replay()?;
    let with = |board| LookBack { round: round.view(), debrief: Debrief(board) };
    Ok(with(round.debrief_board(&|board| draft::post(&with(Some(board))))?).into_ts()?)
}
