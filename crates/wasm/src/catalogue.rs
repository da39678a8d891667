//! The games and their settings, and the addresses that name them.

use std::collections::BTreeMap;

use fourfold_core::play::{GAMES, Kind, Link, Setting};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::refused::Result;

#[derive(Serialize, Tsify)]
pub struct GameInfo {
    #[serde(flatten)]
    kind: &'static Kind,
    settings: Vec<&'static Setting>,
}

/// Every game, in the order that menus show them.
#[wasm_bindgen]
pub fn games() -> Result<Vec<Ts<GameInfo>>> {
    let game = |&kind: &&'static Kind| Ok(GameInfo { kind, settings: kind.settings() }.into_ts()?);
    GAMES.iter().map(game).collect()
}

/// Values by their settings' names. A switch that is on is empty.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Values(pub BTreeMap<String, String>);

/// Where an address leads.
#[derive(Serialize, Tsify)]
pub struct Destination {
    /// Its one spelling, without the `#/`.
    address: String,
    /// The address that its game is saved under.
    saved_at: String,
    game: &'static str,
    /// The settings that are not as usual.
    values: Values,
    challenge: bool,
    /// Whether its puzzles are to be played only once, as a daily's and a challenge's are.
    once: bool,
    /// The address of free play of the same kind.
    more: String,
}

/// Reads an address or a challenge. A daily with no date gets `today`.
#[wasm_bindgen(js_name = readLink)]
pub fn read_link(text: &str, today: &str) -> Result<Ts<Destination>> {
    let link = text.parse::<Link>()?.on(today.parse()?);
    let setup = link.setup();
    let mut values = BTreeMap::new();
    values.extend(setup.settings().map(|(name, value)| (name.to_owned(), value.to_owned())));
    let destination = Destination {
        address: link.to_string(),
        saved_at: link.saved_at(),
        game: setup.kind().name,
        values: Values(values),
        challenge: link.is_challenge(),
        once: link.is_challenge() || setup.daily().is_some(),
        more: setup.more().to_string(),
    };
    Ok(destination.into_ts()?)
}
