//! A game's record, and the constructors that make one from an engine's own game.

use super::arithmetic::Arithmetic;
use super::classic::Classic;
use super::playable::Gameplay;
use crate::history::{Record, Timing};
use crate::{Status, arithmetic, code, hilo};

impl Record {
    pub(crate) fn of(name: &str, game: &dyn Gameplay, timing: Timing) -> Self {
        let score = game.score();
        Self {
            won: game.status() == Status::Won,
            attempts: score.attempts,
            points: score.points,
            puzzle: game.puzzle(),
            moves: game.moves(),
            missed: game.missed(),
            ..Self::blank(name, timing)
        }
    }

    /// A round of TwentyFour or Countdown.
    pub fn arithmetic(game: &arithmetic::Game, timing: Timing) -> Self {
        let name = super::arithmetic::kind_of(game.puzzle().rules()).name;
        Self::of(name, &Arithmetic::from(game.clone()), timing).with_hints(game.hints_used())
    }

    /// A round of classic TwentyFour, given the player's answer.
    pub fn classic(answer: &arithmetic::classic::Line, timing: Timing) -> Self {
        Self::of(super::classic::CLASSIC.name, &Classic::answered(*answer), timing)
    }

    /// A game of Bulls and Cows or Mastermind.
    pub fn code(game: &code::Game, timing: Timing) -> Self {
        Self::of(super::code::kind_of(game.rules()).name, game, timing)
            .with_hints(game.hints_used())
    }

    /// A game of higher or lower.
    pub fn hilo(game: &hilo::Game, timing: Timing) -> Self {
        Self::of(super::hilo::HILO.name, game, timing)
    }
}
