//! Rooms on one device: a duel, or a starter on a projector. Each call takes the room as text.

use fourfold_core::play::room::{Finished, Order, Plan, Room, RoomView, Viewer};
use fourfold_core::play::{Event, RoundView};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::catalogue::Values;
use crate::deadline::Deadline;
use crate::refused::Result;
use crate::sitting::Debrief;

/// Something that happens in a room. Players are named by their ids.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum RoomEvent {
    Join(u32, String),
    Secret(u32, String),
    /// The player, the round, and what is done.
    Act(u32, usize, #[tsify(type = "PlayEvent")] Event),
    Order(#[tsify(type = "HostOrder")] Order),
}

/// A new room, from the keys that the server's route takes.
#[wasm_bindgen(js_name = openRoom)]
pub fn open_room(request: Ts<Values>, now_ms: f64, today: &str, seed: u64) -> Result<String> {
    let request = serde_json::json!(request.to_rust()?.0);
    let (plan, options) = Plan::read(&request, now_ms as u64, today.parse()?)?;
    Ok(Room::new(plan, options, seed, &Deadline::start())?.save())
}

/// The room after an event.
#[wasm_bindgen(js_name = inRoom)]
pub fn in_room(save: &str, event: Ts<RoomEvent>, now_ms: f64) -> Result<String> {
    let (mut room, now_ms) = (Room::restore(save)?, now_ms as u64);
    match event.to_rust()? {
        RoomEvent::Join(id, name) => room.join(id, &name, now_ms)?,
        RoomEvent::Secret(id, secret) => room.set_secret(id, &secret, now_ms)?,
        RoomEvent::Act(id, round, event) => {
            drop(room.apply(id, round, &event, now_ms, u64::MAX)?)
        }
        RoomEvent::Order(order) => room.carry_out(order, now_ms, &Deadline::start())?,
    }
    Ok(room.save())
}

/// What a viewer may see of it.
#[wasm_bindgen(js_name = viewRoom)]
pub fn view_room(save: &str, viewer: Ts<Viewer>, now_ms: f64) -> Result<Ts<RoomView>> {
    let (mut room, now_ms) = (Room::restore(save)?, now_ms as u64);
    room.settle(now_ms);
    Ok(room.view(viewer.to_rust()?, &room.standings(now_ms), now_ms)?.into_ts()?)
}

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
    Ok(LookBack { round: round.view(), debrief: Debrief(round.debrief_board()?) }.into_ts()?)
}

/// The rows of a QR code, with `#` for each dark square. A text that is too long has none.
#[wasm_bindgen]
pub fn qr(text: &str) -> Vec<String> {
    let Ok(code) = fast_qr::QRBuilder::new(text).ecl(fast_qr::ECL::M).build() else {
        return Vec::new();
    };
    let row = |at: usize| code[at].iter().map(|it| if it.value() { '#' } else { ' ' }).collect();
    (0..code.size).map(row).collect()
}
