//! Paper from puzzles that are given, and not dealt.

use fourfold_core::code::CluePuzzle;
use fourfold_core::play::{Refusal, Setup};
use fourfold_core::tools;
use fourfold_words::msg;

use crate::{MAX_PUZZLES, Puzzles, Sum, Worksheet};

/// These print once, in their order, so a count, versions and a seed do not apply.
#[doc(hidden)]
impl Worksheet {
    /// Each setup is one fixed puzzle: all of TwentyFour or Countdown, or all clue puzzles.
    pub fn of_puzzles(puzzles: &[Setup], is_deck: bool) -> Result<Self, Refusal> {
        check_count(puzzles.len())?;
        let (mut sums, mut clues) = (Vec::new(), Vec::new());
        for (number, setup) in (1usize..).zip(puzzles) {
            let added = if let Some(position) = tools::own_position(setup) {
                let may_fail = setup.settings().any(|(name, _)| name == "unsolvable");
                let sum = position.and_then(|it| Sum::given(&tools::deal(setup)?, it, may_fail));
                sum.map(|sum| sums.push(sum))
            } else if let Some(puzzle) = tools::own_clues(setup) {
                puzzle.map(|puzzle| clues.push(puzzle))
            } else {
                Err(Refusal::bad_setting(msg!("sheet-not-printable")))
            };
            added.map_err(|refusal| {
                let cause = refusal.message().clone();
                Refusal::new(refusal.kind(), msg!("sheet-puzzle-refused", number, cause))
            })?;
        }
        match (sums.is_empty(), clues.is_empty()) {
            (_, true) => Self::of_given_sums(sums, is_deck),
            (false, _) => Err(Refusal::bad_setting(msg!("sheet-sums-and-clues"))),
            _ if is_deck => Err(Refusal::bad_setting(msg!("sheet-deck-of-clues"))),
            _ => Self::of_given_clues(clues),
        }
    }

    /// Puzzles of TwentyFour or Countdown, which get no worked example.
    pub fn of_given_sums(sums: Vec<Sum>, is_deck: bool) -> Result<Self, Refusal> {
        check_count(sums.len())?;
        Ok(Self { is_deck, ..Self::of(Puzzles::GivenSums(sums), 0) })
    }

    /// Clue puzzles, which follow a worked example under the rules of the first.
    pub fn of_given_clues(puzzles: Vec<CluePuzzle>) -> Result<Self, Refusal> {
        check_count(puzzles.len())?;
        Ok(Self::of(Puzzles::GivenClues(puzzles), 0))
    }
}

/// Refuses a list that is empty, or too long to print.
pub fn check_count(count: usize) -> Result<(), Refusal> {
    match count {
        0 => Err(Refusal::bad_setting(msg!("sheet-no-puzzles"))),
        _ if count > MAX_PUZZLES as usize => {
            Err(Refusal::bad_setting(msg!("sheet-too-many-puzzles", most = MAX_PUZZLES)))
        }
        _ => Ok(()),
    }
}
