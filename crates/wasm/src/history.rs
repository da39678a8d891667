//! The history. The browser holds it in `parts`, each of them JSON Lines.

use std::collections::BTreeMap;
use std::rc::Rc;

use fourfold_core::history::{self, DailyResult, GameStats, Log, Merge, SprintScore, Stats};
use fourfold_core::play::{Entry, MappedHand, Recalled, Share, SkillChart, stars_in_five};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::draft;
use crate::refused::Result;
use crate::sitting::Debrief;

/// The parts as one file, in which no game counts twice.
#[wasm_bindgen]
pub fn join(parts: Vec<String>) -> String {
    history::join(parts.iter().map(String::as_str))
}

/// What `file` holds that the history lacks.
#[wasm_bindgen]
pub fn merge(parts: Vec<String>, file: &str) -> Result<Ts<Merge>> {
    Ok(Merge::new(&join(parts), file)?.into_ts()?)
}

#[derive(Serialize, Tsify)]
pub struct Summary {
    games: Vec<GameStats>,
    newer: u64,
    damaged: u64,
    /// The number of today's daily in the list, for each game where it has been played.
    dailies: BTreeMap<String, usize>,
    /// The stars of each hand of today's five that has been played.
    five: Vec<Option<u32>>,
    sprints: Vec<SprintScore>,
    /// The newest games.
    latest: Vec<Entry>,
}

/// The figures, with the newest `listed` games. `today` is the player's own date.
#[wasm_bindgen]
pub fn summary(parts: Vec<String>, today: &str, listed: usize) -> Result<Ts<Summary>> {
    let (history, today) = (join(parts), today.parse()?);
    let (stats, log) = (Stats::of(&history), Log::of(&history));
    let latest = log.newest_first().take(listed);
    let mut dailies = BTreeMap::new();
    dailies.extend(log.dailies(today).into_iter().map(|(game, at)| (game.to_owned(), at)));
    let summary = Summary {
        games: stats.games(today),
        newer: stats.newer(),
        damaged: stats.damaged(),
        dailies,
        five: stars_in_five(&history, today).into(),
        sprints: Log::sprints_of(&history),
        latest: latest.map(|(number, record)| Entry::new(number, record)).collect(),
    };
    Ok(summary.into_ts()?)
}

#[derive(Serialize, Tsify)]
pub struct Charted(Option<SkillChart>);

/// The player's skill at a game, over time. It may take a few seconds.
#[wasm_bindgen]
pub fn skill(parts: Vec<String>, game: &str) -> Result<Ts<Charted>> {
    Ok(Charted(SkillChart::new(game, &join(parts))).into_ts()?)
}

#[derive(Serialize, Tsify)]
pub struct Hands(Vec<MappedHand>);

/// The map of the solvable hands of 24.
#[wasm_bindgen]
pub fn hands(parts: Vec<String>) -> Result<Ts<Hands>> {
    Ok(Hands(MappedHand::all(&Log::of(&join(parts)))).into_ts()?)
}

/// Each date whose daily has been played, with the number and the result of its first try.
#[derive(Serialize, Tsify)]
pub struct Calendar(Vec<(String, usize, DailyResult)>);

/// The dailies of one game.
#[wasm_bindgen]
pub fn calendar(parts: Vec<String>, game: &str) -> Result<Ts<Calendar>> {
    let days = Log::of(&join(parts)).calendar(game).into_iter();
    Ok(Calendar(days.map(|(date, number, result)| (date.to_string(), number, result)).collect())
        .into_ts()?)
}

#[derive(Serialize, Tsify)]
pub struct Reopened {
    #[serde(flatten)]
    game: Rc<Recalled>,
    debrief: Debrief,
}

/// The game with this number in the list, replayed.
#[wasm_bindgen]
pub fn recall(parts: Vec<String>, number: usize) -> Result<Ts<Reopened>> {
    let game = Rc::new(Recalled::new(number, Log::of(&join(parts)).get(number)?)?);
    let with = |board| Reopened { game: game.clone(), debrief: Debrief(board) };
    Ok(with(game.debrief_board(&|board| draft::post(&with(Some(board))))?).into_ts()?)
}

/// What there is to share of an earlier Sprint.
#[wasm_bindgen(js_name = shareSprint)]
pub fn share_sprint(parts: Vec<String>, game: &str, started_ms: f64) -> Result<Ts<Share>> {
    Ok(Share::of_sprint(&Log::of(&join(parts)), game, started_ms as u64)?.into_ts()?)
}

/// The line of the first try at a game's daily, if there has been one.
#[wasm_bindgen(js_name = firstTry)]
pub fn first_try(parts: Vec<String>, game: &str, date: &str) -> Result<Option<String>> {
    let lines = parts.iter().flat_map(|part| part.lines());
    Ok(Log::first_try(lines, game, date.parse()?).map(|record| record.to_string()))
}
