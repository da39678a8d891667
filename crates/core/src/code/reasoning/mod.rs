//! Reasoning as people do it: named steps from the turns to what is known. It explains, and is kept
//! apart from the search, which only counts. `docs/reasoning.md` lists the steps.

mod argument;
mod case;
mod deduction;
mod facts;
mod marks;
mod rule;
mod sieve;

pub use deduction::Deduction;
pub use facts::{Fact, FactKind};

pub(crate) use argument::{Clash, Line, Trial};
pub(crate) use case::Case;
pub(super) use facts::MOST_TURNS;
pub(crate) use marks::{Aspect, Marks, Set, bit, column, row, row_of};
pub(crate) use rule::{Clue, Name};
pub(super) use sieve::{Codes, Sieve};
