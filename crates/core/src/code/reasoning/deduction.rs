//! One step of reasoning, with all that its sentence needs.

use super::marks::Marks;
use super::rule::{Clue, Name};
use crate::code::Rules;

/// Something that follows from the turns, and why. It displays as a sentence or two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deduction {
    pub(crate) rules: Rules,
    /// Whether the turns are a puzzle's clues, and are called so.
    pub(crate) is_puzzle: bool,
    pub(crate) name: Name,
    pub(crate) clues: [Clue; 2],
    pub(crate) before: Marks,
    pub(crate) learnt: Marks,
}
