//! Finding the answer in a longer text, such as a language model's reply. This serves every game,
//! and evaluates nothing: the engines judge what is found. `docs/answers.md` states the rules.
//!
//! Each module imports only from those above it here.
//!
//! | Module | What it does |
//! |---|---|
//! | `slices` | Byte ranges, and lines that are not blank |
//! | `tags` | The marks round thinking, `<answer>` tags, and end-of-text tokens |
//! | `segments` | Splits a line at its words, and detects arithmetic |
//! | `claim` | Claims that there is no solution |
//! | `prose` | Strips the words and markup round an expression |
//! | `working` | Extends a line with the steps next to it |
//! | `find` | Chooses the one place that holds the answer |
//! | `moves` | The move in a reply, for any game |
//! | `check` | Checks a bare arithmetic answer: an expression or a claim |
//! | `marking`, `verdict` | The options and the result of `mark` |
//! | `mark` | Finds an arithmetic answer, and has it judged |

mod check;
mod claim;
mod find;
mod mark;
mod marking;
mod moves;
mod prose;
mod segments;
mod slices;
mod tags;
mod verdict;
mod working;

pub(crate) use claim::denies_solution;
pub use marking::Marking;
pub(crate) use moves::moves_within;
pub use verdict::Verdict;
