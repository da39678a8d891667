//! The list of games. Each module puts one family's engine behind [`game::Game`].

pub mod arithmetic;
mod classic;
mod clues;
pub mod code;
pub(crate) mod game;
mod hilo;
mod recorded;
pub(crate) mod settings;

use game::Kind;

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
