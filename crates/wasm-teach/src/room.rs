//! Rooms on one device: a duel, or a starter on a projector. Each call takes the room as text.

use fourfold_core::play::Event;
use fourfold_core::play::room::{Order, Plan, Room, RoomView, Viewer};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::deadline::Deadline;
use crate::refused::Result;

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

/// The keys that the server's route takes.
#[derive(Serialize, Deserialize, Tsify)]
pub struct RoomRequest(#[tsify(type = "object")] pub serde_json::Value);

/// A new room.
#[wasm_bindgen(js_name = openRoom)]
pub fn open_room(request: Ts<RoomRequest>, now_ms: f64, today: &str, seed: u64) -> Result<String> {
    let (plan, options) = Plan::read(&request.to_rust()?.0, now_ms as u64, today.parse()?)?;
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
