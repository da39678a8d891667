//! Homework on a pupil's device.

use fourfold_core::play::room::RoomView;
use fourfold_core::play::{Event, Refusal};
use fourfold_core::teach::{Homework, HomeworkBrief};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::refused::Result;

/// What the code in some text says.
#[wasm_bindgen(js_name = readHomework)]
pub fn read_homework(text: &str) -> Result<Ts<HomeworkBrief>> {
    Ok(HomeworkBrief::find(text)?.into_ts()?)
}

/// A pupil's homework, with nothing done yet.
#[wasm_bindgen(js_name = beginHomework)]
pub fn begin_homework(code: &str, name: &str) -> Result<String> {
    Ok(Homework::begin(&HomeworkBrief::find(code)?, name, &())?.save())
}

/// What the pupil may see.
#[wasm_bindgen(js_name = viewHomework)]
pub fn view_homework(save: &str) -> Result<Ts<RoomView>> {
    Ok(Homework::restore(save)?.view()?.into_ts()?)
}

/// Homework after an event. A move that is refused changes it too.
#[derive(Serialize, Tsify)]
pub struct HomeworkAfter {
    save: String,
    view: RoomView,
    refusal: Option<Refusal>,
}

/// Takes an event in a round.
#[wasm_bindgen(js_name = inHomework)]
pub fn in_homework(
    save: &str,
    round: usize,
    event: Ts<Event>,
    spent_ms: f64,
) -> Result<Ts<HomeworkAfter>> {
    let mut homework = Homework::restore(save)?;
    let refusal =
        homework.apply(round, &event.to_rust()?, spent_ms as u64).err().map(Refusal::sentence);
    Ok(HomeworkAfter { save: homework.save(), view: homework.view()?, refusal }.into_ts()?)
}

/// A hand-in, whole and in parts for a camera.
#[derive(Serialize, Tsify)]
pub struct HandInCodes {
    whole: String,
    parts: Vec<String>,
}

/// The hand-in of all that has been done so far.
#[wasm_bindgen(js_name = handIn)]
pub fn hand_in(save: &str) -> Result<Ts<HandInCodes>> {
    let homework = Homework::restore(save)?;
    Ok(HandInCodes { whole: homework.hand_in(), parts: homework.hand_in_parts() }.into_ts()?)
}
