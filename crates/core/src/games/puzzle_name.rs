//! The names by which a test set holds puzzles. Those that differ only in order have one name.

use super::clues::read_clues;
use crate::arithmetic::{Number, Numbers};
use crate::code::{CodeError, Rules, Turn};
use crate::sorting::sort_by;

/// A hand at one target, or at every target if none is given.
pub fn of_hand(numbers: &Numbers, target: Option<Number>) -> String {
    let target = target.map(|target| target.value().to_string()).unwrap_or_default();
    format!("{} = {target}", sorted(numbers.values()))
}

/// Clues as they are written for the setting `clues`.
pub fn of_written_clues(rules: Rules, text: &str) -> Result<String, CodeError> {
    Ok(of_clues(&read_clues(rules, text)?))
}

pub(super) fn of_clues(clues: &[Turn]) -> String {
    sorted(clues.iter())
}

fn sorted(items: impl Iterator<Item = impl ToString>) -> String {
    let mut items = Vec::from_iter(items.map(|item| item.to_string()));
    sort_by(&mut items, String::clone);
    items.join(" ")
}
