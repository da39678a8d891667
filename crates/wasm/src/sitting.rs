//! A player's rounds at one address.

use fourfold_core::history::Record;
use fourfold_core::play::{self, Event, Figures, Link, Moment, View};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::deadline::Deadline;
use crate::draft;
use crate::refused::Result;

/// When an event happens.
#[derive(Deserialize, Tsify)]
pub struct When {
    now_ms: u64,
    today: String,
    /// When that date began.
    midnight_ms: u64,
    /// The time that the puzzle has been in view since the last event.
    spent_ms: u64,
    /// The round's par, if the worker has found it by now.
    #[serde(default)]
    #[tsify(optional)]
    par: Option<u32>,
}

/// What a game's board draws of its solutions or its review.
#[derive(Serialize, Tsify)]
pub struct Debrief(#[tsify(type = "unknown")] pub Option<serde_json::Value>);

/// See the core's `play::Sitting`.
#[wasm_bindgen]
pub struct Sitting(play::Sitting);

#[wasm_bindgen]
impl Sitting {
    /// One with nothing dealt yet.
    #[wasm_bindgen(constructor)]
    pub fn new(address: &str, seed: u64) -> Result<Self> {
        Ok(Self(play::Sitting::new(address.parse::<Link>()?, seed)))
    }

    /// Replays a save.
    pub fn restore(save: &str) -> Result<Self> {
        Ok(Self(play::Sitting::restore(save)?))
    }

    /// Takes up a game that storage format 1 holds under an address.
    #[wasm_bindgen(js_name = fromFirstSave)]
    pub fn from_first_save(address: &str, save: &str, seed: u64) -> Result<Self> {
        Ok(Self(play::Sitting::from_first_save(address, save, seed)?))
    }

    /// Becomes what was saved.
    pub fn reload(&mut self, save: &str) -> Result<()> {
        Ok(self.0.reload(save)?)
    }

    /// Takes up the game that is saved at its address.
    pub fn adopt(&mut self, save: &str) -> Result<()> {
        Ok(self.0.adopt(save)?)
    }

    /// Starts a new run, on a later visit.
    pub fn resume(&mut self, seed: u64) {
        self.0.resume(seed);
    }

    /// Ends the round in play as its line of the history says. A line that does not replay
    /// changes nothing.
    pub fn settle(&mut self, line: &str) {
        if let Ok(record) = line.parse::<Record>() {
            let _ = self.0.settle(&record);
        }
    }

    /// The history's line for the hand of a five that is on the table.
    pub fn first_try(&self, parts: Vec<String>) -> Option<String> {
        Some(self.0.first_try(&crate::history::join(parts))?.to_string())
    }

    /// Whether it needs the history before each deal, as practice and a five do.
    pub fn wants_history(&self) -> bool {
        self.0.wants_history()
    }

    /// Tells it the history.
    pub fn inform(&mut self, parts: Vec<String>) {
        self.0.inform(&crate::history::join(parts));
    }

    /// Takes an event, and gives the line for the history if there is one.
    pub fn apply(&mut self, event: Ts<Event>, when: Ts<When>) -> Result<Option<String>> {
        let When { now_ms, today, midnight_ms, spent_ms, par } = when.to_rust()?;
        let moment = Moment::new(now_ms, today.parse()?, spent_ms).with_midnight(midnight_ms);
        let record = self.0.apply(event.to_rust()?, moment, &Deadline::start())?;
        Ok(record.map(|record| format!("{}\n", record.with_par(par.or_else(|| self.par())))))
    }

    /// The round's par, if its record is to have one. It takes longer than a frame.
    pub fn par(&self) -> Option<u32> {
        self.0.round()?.par()
    }

    /// The figures of the ending.
    pub fn figures(&self, parts: Vec<String>, today: &str) -> Result<Ts<Figures>> {
        Ok(self.0.figures(&crate::history::join(parts), today.parse()?).into_ts()?)
    }

    /// What the player may see.
    pub fn view(&self) -> Result<Ts<View>> {
        Ok(self.0.view().into_ts()?)
    }

    /// What there is to learn from the round that is over.
    pub fn debrief(&self) -> Result<Ts<Debrief>> {
        let post = |board| draft::post(&Debrief(Some(board)));
        let board = self.0.round().map(|round| round.debrief_board(&post)).transpose()?;
        Ok(Debrief(board.flatten()).into_ts()?)
    }

    /// All of it, as text.
    pub fn save(&self) -> String {
        self.0.save()
    }

    /// The address that it is played at.
    pub fn address(&self) -> String {
        self.0.link().to_string()
    }
}
