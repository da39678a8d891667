//! The mid-end: everything about play that is the same for every game and every front end.
//!
//! A [`Setup`] says what to play. A [`Sitting`] deals its [`Round`]s, takes each [`Event`] with the
//! [`Moment`] at which it happened, and gives back a [`View`] to draw and records to keep.
//!
//! ```
//! use fourfold_core::play::{Event, Moment, Phase, Setup, Sitting};
//!
//! let setup: Setup = "hilo?secret=42".parse()?;
//! let mut sitting = Sitting::new(setup, 0);
//! let now = Moment::new(1_800_000_000_000, "2027-01-15".parse()?, 0);
//! sitting.apply(Event::Next, now, &())?;
//! let record = sitting.apply(Event::Move("42".into()), now, &())?;
//! assert!(record.is_some_and(|record| record.won()));
//! assert_eq!(sitting.view().phase, Phase::Over);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod chosen;
mod episode;
mod event;
mod figures;
mod five;
mod hunt;
mod link;
mod practice;
mod recall;
mod released;
mod results;
pub mod room;
mod round;
mod saved;
mod setup;
mod sitting;
mod trail;
mod view;

pub use crate::games::GAMES;
pub use crate::games::arithmetic::MappedHand;
pub use crate::games::kind::{Kind, Measure};
pub use crate::games::puzzle_name;
pub use crate::games::settings::{
    Form, Preset, Role, Setting, read_field, read_range, read_whole, read_within,
};
pub use crate::games::terminal::{Command, Control, Debrief, Dialogue, Onward, Script, bar};
pub use crate::refusal::Refusal;
pub use episode::{Episodes, Outcome};
pub use event::{Clock, Event, Moment, duration};
pub use figures::Figures;
pub use five::{Stars, is_five_complete, stars_in_five};
pub use hunt::Find;
pub use link::Link;
pub use practice::{Skill, SkillChart};
pub use recall::{Entry, Recalled};
pub use results::{Comparison, Tally};
pub use round::Round;
pub(crate) use saved::check_version;
pub use setup::Setup;
pub use sitting::Sitting;
pub use trail::{Fate, Tried};
pub use view::{HandView, Phase, RoundView, Share, SprintView, View};
