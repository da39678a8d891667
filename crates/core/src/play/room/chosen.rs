//! The puzzles that a host has chosen, for everyone or for a group.

use fourfold_words::msg;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::names::read_name;
use super::plan::MAX_ROUNDS;
use super::roster::MAX_PUPIL_CHARACTERS;
use super::{Dealt, MAX_GROUPS};
use crate::Watch;
use crate::games::settings::pairs_of;
use crate::play::setup::Setup;
use crate::refusal::Refusal;

/// Reads a list such as `[{"numbers":[3,3,8,8],"target":24}]`. What a puzzle does not say of its
/// rules comes from the room's `setup`.
pub(super) fn read_puzzles(setup: &Setup, list: &Value) -> Result<Vec<Dealt>, Refusal> {
    let puzzles = Vec::<Map<String, Value>>::deserialize(list).ok();
    let puzzles = puzzles.filter(|it| (1..=MAX_ROUNDS).contains(&it.len())).ok_or_else(|| {
        Refusal::bad_setting(msg!("room-bad-puzzles", most = MAX_ROUNDS)).blaming("puzzles")
    })?;
    let read = |(at, puzzle): (usize, Map<String, Value>)| {
        let puzzle = setup.with_puzzle(pairs_of(&puzzle.into()));
        puzzle.map(|it| Dealt::new(it.to_string())).map_err(|it| in_puzzle(at, &it))
    };
    puzzles.into_iter().enumerate().map(read).collect()
}

/// Reads a list such as `[{"name":"Red","puzzles":[…]}]`.
pub(super) fn read_groups(
    setup: &Setup,
    list: &Value,
) -> Result<Vec<(String, Vec<Dealt>)>, Refusal> {
    let refusal =
        || Refusal::bad_setting(msg!("room-bad-groups", most = MAX_GROUPS)).blaming("groups");
    let mut groups: Vec<(String, Vec<Dealt>)> = Vec::new();
    for group in list.as_array().filter(|it| it.len() <= MAX_GROUPS).ok_or_else(refusal)? {
        let name = group["name"].as_str().and_then(|it| read_name(it, MAX_PUPIL_CHARACTERS).ok());
        let name = name.filter(|name| groups.iter().all(|(other, _)| other != name));
        groups.push((name.ok_or_else(refusal)?, read_puzzles(setup, &group["puzzles"])?));
    }
    Ok(groups)
}

/// Refuses any that is not worth playing, which takes a search.
pub(super) fn check(puzzles: &mut [Dealt], watch: &dyn Watch) -> Result<(), Refusal> {
    for (at, puzzle) in puzzles.iter_mut().enumerate() {
        if watch.cancelled() {
            return Err(Refusal::new("cannot_deal", msg!("room-deal-too-slow")));
        }
        let address = puzzle.address.parse::<Setup>()?.checked_address(watch);
        *puzzle = Dealt::new(address.map_err(|it| in_puzzle(at, &it))?);
        watch.progress(at as u64, MAX_ROUNDS as u64);
    }
    Ok(())
}

fn in_puzzle(at: usize, refusal: &Refusal) -> Refusal {
    let cause = msg!("room-bad-puzzle", number = at + 1, cause = refusal.message().clone());
    Refusal::new(refusal.kind(), cause).blaming("puzzles")
}
