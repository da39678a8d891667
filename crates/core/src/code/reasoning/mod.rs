//! Deduction as people do it: constraint propagation by named techniques, from the turns to pencil
//! marks. It produces explanations, and is separate from the search, which produces only totals.
//! `docs/reasoning.md` lists the techniques.

mod argument;
mod bitset;
mod deduction;
mod facts;
mod marks;
mod reasoner;
mod technique;

pub use deduction::Deduction;
pub use facts::{Fact, FactKind};

pub(crate) use argument::{ArgumentLine, Contradiction, Refutation};
pub(super) use bitset::{CodeIndex, CodeSet};
pub(super) use facts::MAX_TURNS;
pub(crate) use marks::{Aspect, PencilMarks, Statements, bit, column, row, row_of};
pub(crate) use reasoner::Reasoner;
pub(crate) use technique::{Clue, Technique};
