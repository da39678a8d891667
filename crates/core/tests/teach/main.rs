//! Sets, classes, homework and the markbook.

mod formats;
mod hand_ins;
mod markbook;
mod merging;
mod rosters;
mod school;
mod sets;
