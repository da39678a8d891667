//! One step of reasoning, with all that its sentence needs.

use super::marks::PencilMarks;
use super::technique::{Clue, Technique};
use crate::code::Rules;

/// Something that follows from the turns, and why. It displays as a sentence or two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deduction {
    pub(crate) rules: Rules,
    /// Whether the turns are a puzzle's clues, and are called so.
    pub(crate) is_puzzle: bool,
    pub(crate) technique: Technique,
    pub(crate) clues: [Clue; 2],
    pub(crate) before: PencilMarks,
    pub(crate) learnt: PencilMarks,
}
