//! What each part of a search costs, as a count of work that is the same on every machine.
//!
//! The figures are nanoseconds on a 2021 server core. They are a least-squares fit to the times of
//! dealing 3 to 8 cards, small and large, under five sets of operators.

pub(in crate::arithmetic) type Work = u64;

/// Setting up a search.
pub const SEARCH: Work = 80;
/// Each way to pick the part of a split.
pub const SPLIT: Work = 6;
/// Each tree built to compare solutions.
pub const TREE: Work = 270;

/// Screening four cards.
pub const SCREEN: Work = 90;
/// Finding a value's residue.
pub const RESIDUE: Work = 200;

// The cost of one step, in `i64` and in `i128`, by what is then done with its value.
pub const LIST: (Work, Work) = (15, 35);
pub const SCAN: (Work, Work) = (3, 5);
pub const LOOK_UP: (Work, Work) = (8, 14);
pub const FILTERED: (Work, Work) = (2, 2);
