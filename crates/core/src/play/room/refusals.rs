//! The refusals that a room gives in more than one place.

use fourfold_words::{Message, msg};

use crate::refusal::Refusal;

pub fn not_started(cause: Message) -> Refusal {
    Refusal::new("not_started", cause)
}

pub fn over() -> Refusal {
    Refusal::new("over", msg!("room-round-over"))
}

pub fn not_here() -> Refusal {
    Refusal::bad_setting(msg!("room-not-here"))
}

pub fn damaged() -> Refusal {
    Refusal::damaged(msg!("room-damaged"))
}
