//! The list of games. Each has a [`kind::Kind`] that describes it, and puts its family's engine behind
//! the traits of [`playable`] and [`terminal`].

pub mod arithmetic;
mod classic;
pub(crate) mod clues;
pub mod code;
pub(crate) mod highlight;
mod hilo;
pub(crate) mod kind;
pub(crate) mod playable;
pub mod puzzle_name;
mod recorded;
pub(crate) mod settings;
pub(crate) mod terminal;

use kind::Kind;

/// Every game, in the order that menus show them.
pub static GAMES: &[&Kind] = &[
    &arithmetic::TWENTY_FOUR,
    &classic::CLASSIC,
    &arithmetic::COUNTDOWN,
    &code::BULLS,
    &code::MASTERMIND,
    &hilo::HILO,
    &clues::OF_BULLS,
    &clues::OF_MASTERMIND,
];
