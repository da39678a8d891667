//! The solvers behind strategies, advice and reviews. `docs/code-search.md` explains them.
//!
//! A *position* is the secrets that still fit, as a sorted slice of [`space::Id`]. A guess splits
//! it into *parts*, one for each feedback. Its *total* is the number of guesses needed, summed
//! over its secrets.

mod beam;
mod book;
mod branching;
mod cache;
mod coach;
mod depth;
mod floor;
mod form;
mod heuristic;
pub(super) mod limits;
mod parallel;
mod probe;
mod search;
mod space;
mod split;
mod symmetry;
mod tally;
#[cfg(test)]
mod tests;

pub(super) use beam::Beam;
pub(super) use coach::Coach;
pub(super) use heuristic::{Heuristic, Measure};
pub(super) use parallel::{Cancelled, Meter, try_map};
pub(super) use search::{Search, UNLIMITED, one_less};
pub(super) use space::{Id, Space};
