//! The hunt for a puzzle's other solutions, after a win. None of it goes in the history.

use fourfold_words::msg;
use serde::Serialize;

use super::round::Round;
use super::setup::Setup;
use crate::Status;
use crate::refusal::Refusal;

/// What one more solution adds to a hunt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Find {
    /// `new`; `again`, if it has been found; `own`, if it is the one that won the round; or
    /// `unlisted`, since house rules allow more than is listed.
    pub outcome: &'static str,
    /// Its place among those that are sought.
    pub place: Option<usize>,
}

impl Find {
    /// Judges `moves` on a puzzle that was `won` by others. The debrief of that win gives the ways
    /// that are `sought`, and `found` has the places of some.
    pub fn judge(
        puzzle: &Setup,
        won: &[String],
        moves: &[String],
        sought: &[String],
        found: &[usize],
    ) -> Result<Self, Refusal> {
        let way_of = |moves| match Round::replay(puzzle.clone(), moves) {
            Some((round, _)) if round.status() == Status::Won => Ok(round.game.way().0),
            _ => Err(Refusal::not_now(msg!("round-goes-on"))),
        };
        let way = way_of(moves)?;
        let place = sought.iter().position(|sought| *sought == way);
        let outcome = match place {
            Some(place) if found.contains(&place) => "again",
            Some(_) => "new",
            None if way == way_of(won)? => "own",
            None => "unlisted",
        };
        Ok(Self { outcome, place })
    }
}
