//! Teaching: sets of puzzles, classes, homework that needs no server, and the markbook.
//!
//! It is all plain data, and time and chance come in with each call. A pupil's work reaches a
//! [`Class`] by two roads, a room's report and a hand-in, and is the same [`Work`] by either.

mod assignment;
mod class;
mod envelope;
mod gather;
mod hand_in;
mod homework;
mod markbook;
mod merge;
mod progress;
mod pupils;
mod roster;
mod set;
mod work;

pub use assignment::{Assignment, GroupSet, room_plan};
pub use class::{Class, ClassSummary, Edit};
pub use hand_in::{FoundHandIn, find_hand_ins};
pub use homework::{Homework, HomeworkBrief};
pub use markbook::{MarkRow, Markbook};
pub use progress::{ClassView, FactTally};
pub use roster::{PastedRoster, RosterPreview};
pub use set::Set;
pub use work::{Mark, Work};
