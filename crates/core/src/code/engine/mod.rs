//! The solvers behind strategies, advice and reviews. `docs/code-search.md` explains them.
//!
//! A *position* is the set of secrets that still fit, as a sorted slice of [`space::Id`]. A guess
//! partitions it into *parts*, one for each feedback. Its *total* is the number of guesses needed,
//! summed over its secrets.

mod beam;
mod book;
mod branching;
mod canonical_form;
mod coach;
mod collisions;
mod consistent;
mod depth;
mod heuristic;
mod histogram;
pub(super) mod limits;
mod lookahead;
mod lower_bound;
mod parallel;
mod partition;
mod search;
mod space;
mod symmetry;
#[cfg(test)]
mod tests;
mod transposition;

pub(super) use beam::Beam;
pub(super) use coach::Coach;
pub(super) use heuristic::{Heuristic, Measure};
pub(super) use parallel::{Cancelled, Progress, try_map};
pub(super) use partition::FEEDBACKS;
pub(super) use search::{BranchAndBound, UNLIMITED, one_less};
pub(super) use space::{Id, Space};
