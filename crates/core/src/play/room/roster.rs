//! A room that is made for a class. Its seats are its pupils', and each is opened by a PIN.

use std::sync::Arc;

use fourfold_words::msg;
use serde::{Deserialize, Serialize};

use super::names::{name_key, read_name};
use super::{MAX_PLAYERS, Room, refusals};
use crate::refusal::{Refusal, quoted};
use crate::typed;

/// A name on a roster may be longer than one that a player types.
pub(crate) const MAX_PUPIL_CHARACTERS: usize = 60;

const PIN_DIGITS: std::ops::RangeInclusive<usize> = 4..=8;

/// Someone on a room's roster.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Enrolled {
    /// No two are alike.
    pub name: String,
    /// Nor are two of these.
    pub pin: String,
    /// It chooses their puzzles, and their team.
    #[serde(default)]
    pub group: Option<String>,
}

/// The roster with its names as they are shown, unless something in it cannot serve.
pub(super) fn checked(mut pupils: Vec<Enrolled>) -> Result<Vec<Enrolled>, Refusal> {
    let refuse = |cause| Refusal::bad_setting(cause).blaming("pupils");
    if pupils.len() > MAX_PLAYERS {
        return Err(refuse(msg!("room-full", most = MAX_PLAYERS)));
    }
    let mut seen = Vec::new();
    for Enrolled { name, pin, group } in &mut pupils {
        let read =
            |name: &str| read_name(name, MAX_PUPIL_CHARACTERS).map_err(|it| it.blaming("pupils"));
        (*name, *group) = (read(name)?, group.as_deref().map(read).transpose()?);
        let key = name_key(name);
        if !PIN_DIGITS.contains(&pin.len()) || !pin.bytes().all(|byte| byte.is_ascii_digit()) {
            let (least, most) = PIN_DIGITS.into_inner();
            return Err(refuse(msg!("room-bad-pin", name = quoted(name), least, most)));
        } else if seen.iter().any(|(other, other_pin)| *other == key || other_pin == pin) {
            return Err(refuse(msg!("room-pupil-twice", name = quoted(name))));
        }
        seen.push((key, pin.clone()));
    }
    Ok(pupils)
}

impl Room {
    /// Whether it was made for a class. If so it takes no typed names, even once its roster is empty.
    pub fn has_roster(&self) -> bool {
        self.common.plan.for_class
    }

    /// The names to choose from.
    pub fn roster(&self) -> Vec<&str> {
        self.common.plan.pupils.iter().map(|pupil| &*pupil.name).collect()
    }

    /// The place on the roster of the pupil with this name.
    pub fn place_on_roster(&self, name: &str) -> Result<usize, Refusal> {
        let key = name_key(name);
        let place = self.common.plan.pupils.iter().position(|pupil| name_key(&pupil.name) == key);
        place.ok_or_else(|| Refusal::new("not_on_roster", msg!("room-not-on-roster")))
    }

    /// The id of a pupil's seat. If they have none yet, they are seated under `new_id`.
    pub fn sign_in(
        &mut self,
        new_id: u32,
        name: &str,
        pin: &str,
        now_ms: u64,
    ) -> Result<u32, Refusal> {
        let pupil = self.common.plan.pupils[self.place_on_roster(name)?].clone();
        if typed::plain(pin).replace(char::is_whitespace, "") != pupil.pin {
            return Err(Refusal::new("wrong_pin", msg!("room-wrong-pin")));
        }
        match self.players.iter().find(|player| player.name == pupil.name) {
            Some(player) => Ok(player.id),
            None => self.seat(new_id, pupil.name, pupil.group, now_ms).map(|()| new_id),
        }
    }

    /// Those on the roster who have not come.
    pub(super) fn absent(&self) -> impl Iterator<Item = &Enrolled> {
        let has_come = |pupil: &Enrolled| self.players.iter().any(|it| it.name == pupil.name);
        self.common.plan.pupils.iter().filter(move |pupil| !has_come(pupil))
    }

    /// Replaces the roster. A pupil is known by their PIN, and so keeps their work under a new name.
    /// One who has left it is removed. One who has come keeps their group, and so their puzzles.
    pub(super) fn enrol(&mut self, pupils: Vec<Enrolled>) -> Result<(), Refusal> {
        if !self.has_roster() {
            return Err(refusals::not_here());
        }
        let plan = &mut Arc::make_mut(&mut self.common).plan;
        let before = std::mem::replace(&mut plan.pupils, checked(pupils)?);
        self.players.retain_mut(|player| {
            let pin = before.iter().find(|pupil| pupil.name == player.name).map(|it| &it.pin);
            let now = plan.pupils.iter().find(|pupil| Some(&pupil.pin) == pin);
            now.map(|pupil| Arc::make_mut(player).name.clone_from(&pupil.name)).is_some()
        });
        Ok(())
    }
}
