//! Classes and their markbooks.

use fourfold_core::play::room::{Enrolled, Report};
use fourfold_core::teach::{
    self, Class, ClassSummary, ClassView, Edit, FactTally, FoundHandIn, GroupSet, Markbook,
    PastedRoster, RosterPreview, Set,
};
use fourfold_words::Message;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::refused::{Refused, Result};
use crate::room::RoomRequest;

/// A class, read once for any number of questions and changes.
#[wasm_bindgen]
pub struct OpenClass(Class);

#[derive(Serialize, Tsify)]
pub struct News(Vec<Message>);

#[derive(Serialize, Tsify)]
pub struct Facts(Vec<FactTally>);

#[derive(Serialize, Deserialize, Tsify)]
pub struct RoomRoster(Vec<Enrolled>);

#[wasm_bindgen]
impl OpenClass {
    /// One with no pupils.
    #[wasm_bindgen(constructor)]
    pub fn new(name: &str, id: u32, now_ms: f64) -> Result<Self> {
        Ok(Self(Class::new(name, id, now_ms as u64)?))
    }

    /// Reads what was saved or exported.
    pub fn restore(text: &str) -> Result<Self> {
        Ok(Self(Class::restore(text)?))
    }

    /// All of it, as text.
    pub fn save(&self) -> String {
        self.0.save()
    }

    /// Makes a change. After a refusal it must be restored.
    pub fn apply(&mut self, edit: Ts<Edit>, now_ms: f64, seed: u64) -> Result<Ts<News>> {
        Ok(News(self.0.apply(edit.to_rust()?, now_ms as u64, seed)?).into_ts()?)
    }

    /// What a list of classes needs.
    pub fn summary(&self) -> Result<Ts<ClassSummary>> {
        Ok(self.0.summary().into_ts()?)
    }

    /// What its page shows.
    pub fn view(&self) -> Result<Ts<ClassView>> {
        Ok(self.0.view().into_ts()?)
    }

    /// Its roster, as a room takes it.
    pub fn roster(&self) -> Result<Ts<RoomRoster>> {
        Ok(RoomRoster(self.0.roster()).into_ts()?)
    }

    /// An assignment's markbook.
    pub fn markbook(&self, assignment: u32) -> Result<Ts<Markbook>> {
        Ok(self.0.markbooks(Some(assignment))?.remove(0).into_ts()?)
    }

    /// The facts that it has been asked, or one pupil.
    pub fn facts(&self, pupil: Option<u32>) -> Result<Ts<Facts>> {
        Ok(Facts(self.0.facts(pupil)?).into_ts()?)
    }

    /// A set of the puzzles that were missed.
    pub fn missed(&self, assignment: Option<u32>, pupil: Option<u32>) -> Result<Ts<Set>> {
        Ok(self.0.missed(assignment, pupil)?.into_ts()?)
    }

    /// The .xlsx file of one assignment, or of all.
    pub fn spreadsheet(&self, language: &str, assignment: Option<u32>) -> Result<Vec<u8>> {
        fourfold_spreadsheet::workbook(&self.0.markbooks(assignment)?, crate::language(language))
            .map_err(Refused::slip)
    }
}

/// The markbook of a room by itself.
#[wasm_bindgen(js_name = markbookOfRoom)]
pub fn markbook_of_room(report: Ts<Report>) -> Result<Ts<Markbook>> {
    Ok(Markbook::of_room(&report.to_rust()?).into_ts()?)
}

/// Its .xlsx file.
#[wasm_bindgen(js_name = spreadsheetOfRoom)]
pub fn spreadsheet_of_room(language: &str, report: Ts<Report>) -> Result<Vec<u8>> {
    let markbook = Markbook::of_room(&report.to_rust()?);
    fourfold_spreadsheet::workbook(&[markbook], crate::language(language)).map_err(Refused::slip)
}

/// What a roster would be read as.
#[wasm_bindgen(js_name = readRoster)]
pub fn read_roster(roster: Ts<PastedRoster>) -> Result<Ts<RosterPreview>> {
    Ok(roster.to_rust()?.read()?.into_ts()?)
}

/// Every hand-in in some text.
#[wasm_bindgen(js_name = findHandIns)]
pub fn find_hand_ins(text: &str) -> Result<Vec<Ts<FoundHandIn>>> {
    teach::find_hand_ins(text).iter().map(|found| Ok(found.into_ts()?)).collect()
}

/// The keys of a room's plan that say its game, title, puzzles and pupils.
#[wasm_bindgen(js_name = roomPlan)]
pub fn room_plan(sets: Vec<Ts<GroupSet>>, pupils: Ts<RoomRoster>) -> Result<Ts<RoomRequest>> {
    let sets = sets.iter().map(Ts::to_rust).collect::<std::result::Result<Vec<_>, _>>()?;
    Ok(RoomRequest(teach::room_plan(&sets, &pupils.to_rust()?.0)?).into_ts()?)
}
