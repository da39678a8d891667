//! Puzzles as the rows of a data set, for the command and for Python alike.
//!
//! | Module | What it does |
//! |---|---|
//! | `names` | What the name of a column means |
//! | `rules` | The rules that a row states |
//! | `keys` | What `generate` writes besides a puzzle |
//! | `prompt` | A puzzle as a question for a model |
//! | `clues` | Marking a reply to a row of clues |
//! | `summary` | Accuracy and pass@k over graded rows |

mod clues;
mod keys;
mod names;
mod prompt;
mod rules;
mod summary;

pub use clues::mark_code;
pub use keys::{Clue, Extras, Keys, SumKeys, clue_row};
pub use names::{Claim, Column, best_series, is_index};
pub use rules::{RowRules, RuleKey};
pub use summary::{Graded, Score, Scoreboard, Summary};
