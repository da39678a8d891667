//! What solvers, generators and worksheets share with play: its settings, and its displays.

pub use crate::games::arithmetic::{
    HAND_SIZES, HIGHEST_NUMBERS, Solved, TARGETS, explain, rules_of as arithmetic_rules,
};
pub use crate::games::code::{Assistance, Riddle, review_report, review_table, secret_in_words};
pub use crate::messages::{ToMessage, counts_only, run_together};

use std::ops::RangeInclusive;

use crate::arithmetic::{Deal, Position};
use crate::code::{CluePuzzle, Level, Rules};
use crate::games::{arithmetic, clues, code};
use crate::play::{Setup, read_field, read_range};
use crate::refusal::Refusal;

fn another_game(setup: &Setup) -> Refusal {
    Refusal::no_such_game(setup.kind().name)
}

/// What a setup of TwentyFour or Countdown deals.
pub fn deal(setup: &Setup) -> Result<Deal, Refusal> {
    let usual = arithmetic::rules_of(setup.kind().name).ok_or_else(|| another_game(setup))?;
    arithmetic::deal_of(usual, setup.values())
}

/// Reads the size of a hand, or a range of sizes, and gives the deal the largest.
pub fn sized(deal: Deal, cards: Option<&str>) -> Result<(Deal, RangeInclusive<u32>), Refusal> {
    let read = |text| {
        let either = || read_field(text, HAND_SIZES).map(|size| size..=size);
        read_range(text).ok().filter(|sizes| !sizes.is_empty()).map_or_else(either, Ok)
    };
    let sizes =
        cards.map_or(Ok(deal.cards..=deal.cards), read).map_err(|it| it.blaming("cards"))?;
    Ok((deal.with_cards(Some(*sizes.end())), sizes))
}

/// The rules of a setup of Bulls and Cows or Mastermind, or of their clue puzzles.
pub fn code_rules(setup: &Setup) -> Result<Rules, Refusal> {
    let family = setup.kind().parent.unwrap_or(setup.kind().name);
    code::rules_under(code::rules_of(family).ok_or_else(|| another_game(setup))?, setup.values())
}

/// The puzzle of a setup that is one hand of TwentyFour or Countdown, with one target.
pub fn own_position(setup: &Setup) -> Option<Result<Position, Refusal>> {
    let deal = deal(setup).ok().filter(|_| !setup.values().has("targets"))?;
    arithmetic::own_position(deal.rules(), setup.values()).transpose()
}

/// The puzzle of a setup that has clues of its own.
pub fn own_clues(setup: &Setup) -> Option<Result<CluePuzzle, Refusal>> {
    let text = setup.values().text("clues")?;
    let puzzle = |rules| Ok(CluePuzzle::new(rules, &clues::read_clues(rules, text)?)?);
    Some(code_rules(setup).and_then(puzzle))
}

/// The level that a setup asks for.
pub fn level(setup: &Setup) -> Option<Level> {
    setup.values().get("level")
}
