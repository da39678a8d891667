//! What whole games gave away: the one figure of their reviews that a skill needs. It takes totals
//! alone, where a review must also find each best guess.

use std::convert::Infallible;

use super::engine::{Coach, Id, Space, limits, try_map};
use super::{Game, Turn, second_turns};

/// For each game, the sum of its turns' [losses](super::ReviewedTurn::loss), if all are proven.
/// The games share one search, so their rules may differ only in the attempts.
pub(crate) fn guesses_lost(games: &[&Game]) -> Vec<Option<f64>> {
    let rules = games.first().map(|game| game.rules());
    let Some(rules) = rules.filter(|rules| limits::check_reviewable(rules).is_ok()) else {
        return vec![None; games.len()];
    };
    let space = Space::new(rules);
    let coach = Coach::new(&space, &());
    let Ok(losses) = try_map(games, |game| Ok::<_, Infallible>(lost(&space, &coach, game.turns())));
    losses
}

fn lost(space: &Space, coach: &Coach, turns: &[Turn]) -> Option<f64> {
    let (mut position, mut lost) = (space.secrets(), 0.0);
    let mut least = coach.proven_total(&position)?;
    for (at, turn) in turns.iter().enumerate() {
        // The first guess leaves what it would if it were made twice.
        let known = match at {
            0 | 1 => second_turns::look_up(space, [turns[0].guess(), turn.guess()]),
            _ => Vec::new(),
        };
        let least_of = |part: &[Id]| match known.iter().find(|(position, _)| position == part) {
            Some(&(_, total)) => Some(total),
            None => coach.proven_total(part),
        };
        let (secrets, before) = (position.len() as u32, least);
        let mut total = secrets;
        for part in space.partition(&position, space.id(&turn.guess())).parts() {
            let after = least_of(part)?;
            total += after;
            if turn.allows(&space.code(part[0])) {
                (position, least) = (part.to_vec(), after);
            }
        }
        lost += f64::from(total - before) / f64::from(secrets);
    }
    Some(lost)
}
