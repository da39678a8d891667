//! What a class has been set, and what has come back.

use fourfold_words::msg;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::set::Set;
use super::work::Work;
use crate::play::room::{Enrolled, name_key};
use crate::refusal::Refusal;

/// The set for one group, or with none for everyone else.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct GroupSet {
    /// The group's name.
    pub group: Option<String>,
    /// A copy, which later changes to the teacher's own set leave alone.
    pub set: Set,
}

/// How to reach the room in which an assignment is played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RoomKey {
    pub code: String,
    /// The host's.
    pub token: String,
    /// Whether it was made with the class's names and PINs.
    pub has_roster: bool,
    /// Whether it had ended when its report was last gathered.
    pub is_over: bool,
}

/// Homework, or a lesson in a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Assignment {
    /// Drawn at random. A hand-in names its assignment by this.
    pub id: u32,
    /// `homework`, `class` or `race`.
    pub kind: String,
    /// When it was set.
    pub set_ms: u64,
    /// When it is due.
    pub due_ms: Option<u64>,
    /// Whether pupils may ask for hints.
    pub hints: bool,
    /// The first is for everyone whose group has none of its own.
    pub sets: Vec<GroupSet>,
    /// If not, work comes back as hand-ins.
    pub in_room: bool,
    /// That room, until it has gone.
    pub room: Option<RoomKey>,
}

/// An assignment, with the work that has been gathered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Marked {
    pub assignment: Assignment,
    pub papers: Vec<Paper>,
}

/// All the work that has come under one name for one set. The roster says whose it is, so a name
/// that was given to the wrong pupil can be taken back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Paper {
    pub name: String,
    /// Its place among the assignment's sets.
    pub set: usize,
    /// By puzzle.
    pub works: Vec<Option<Work>>,
}

impl Paper {
    /// Takes whatever carries on from its own work, and tells whether there was any.
    pub fn carry_on(&mut self, later: &[Option<Work>]) -> bool {
        self.works.resize(self.works.len().max(later.len()), None);
        let mut has_changed = false;
        for (mine, theirs) in self.works.iter_mut().zip(later) {
            if theirs.as_ref().is_some_and(|it| mine.as_ref().is_none_or(|old| it.supersedes(old)))
            {
                mine.clone_from(theirs);
                has_changed = true;
            }
        }
        has_changed
    }
}

impl Assignment {
    pub(super) fn title(&self) -> &str {
        self.sets.first().map_or("", |first| &first.set.title)
    }

    /// The place of a group's set.
    pub(super) fn set_for(&self, group: Option<&String>) -> usize {
        self.sets.iter().position(|it| it.group.as_ref() == group).unwrap_or(0)
    }
}

impl Marked {
    /// The paper that is there already under the same name, for the same set.
    pub fn earlier(&mut self, paper: &Paper) -> Option<&mut Paper> {
        let key = name_key(&paper.name);
        let is_named = |it: &Paper| it.name == paper.name || name_key(&it.name) == key;
        self.papers.iter_mut().find(|it| it.set == paper.set && is_named(it))
    }

    /// Adds a paper, and tells whether anything in it was new.
    pub fn take(&mut self, paper: Paper) -> bool {
        if let Some(earlier) = self.earlier(&paper) {
            return earlier.carry_on(&paper.works);
        }
        self.papers.push(paper);
        true
    }
}

/// The keys of a room's plan that say its game, title, puzzles and pupils.
pub fn room_plan(sets: &[GroupSet], pupils: &[Enrolled]) -> Result<Value, Refusal> {
    let [GroupSet { set, .. }, others @ ..] = sets else {
        return Err(Refusal::not_now(msg!("set-empty")));
    };
    if others.iter().any(|other| other.set.game() != set.game()) {
        return Err(Refusal::bad_setting(msg!("set-one-game-in-a-room")));
    }
    let group = |it: &GroupSet| Ok(json!({"name": it.group, "puzzles": it.set.for_a_plan()?}));
    let groups = others.iter().map(group).collect::<Result<Vec<Value>, Refusal>>()?;
    Ok(json!({
        "game": set.game(),
        "title": set.title,
        "puzzles": set.for_a_plan()?,
        "groups": (!groups.is_empty()).then_some(groups),
        "pupils": pupils,
    }))
}
