//! What a projector shows of the standings: who leads, and the teams. It never names who is last.

use std::cmp::Reverse;

use serde::Serialize;

use super::{Room, Standing};
use crate::sorting::sort_by;

const PLACES: usize = 3;

/// A group's scores, added up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub(super) struct Team {
    name: String,
    players: u32,
    solved: u32,
    points: Option<u32>,
}

/// Those in the first three places who have scored, unless theirs is also the last.
pub(super) fn podium(standings: &[Standing]) -> Vec<Standing> {
    let last = standings.last().map(|it| it.place).filter(|&place| place > 1);
    let leads = |it: &&Standing| {
        it.place <= PLACES && Some(it.place) != last && (it.solved > 0 || it.points > Some(0))
    };
    standings.iter().filter(leads).cloned().collect()
}

impl Room {
    /// The best first, if the groups play as teams.
    pub(super) fn teams(&self, standings: &[Standing]) -> Vec<Team> {
        let mut teams: Vec<Team> = Vec::new();
        for player in
            self.players.iter().filter(|_| self.common.plan.teams && !standings.is_empty())
        {
            let standing = standings.iter().find(|it| it.id == player.id);
            let Some((name, standing)) = player.group.as_ref().zip(standing) else { continue };
            let at = teams.iter().position(|team| team.name == *name).unwrap_or_else(|| {
                teams.push(Team { name: name.clone(), players: 0, solved: 0, points: None });
                teams.len() - 1
            });
            let team = &mut teams[at];
            (team.players, team.solved) = (team.players + 1, team.solved + standing.solved);
            team.points = team.points.into_iter().chain(standing.points).reduce(|a, b| a + b);
        }
        sort_by(&mut teams, |team| Reverse((team.points.unwrap_or(0), team.solved)));
        teams
    }
}
