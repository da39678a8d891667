//! Homework on a pupil's own device: a race for one, which remembers every event for its hand-in.
//!
//! The text of its code is a line with the assignment's id, the set's place, whether hints are allowed
//! and when it is due, with tabs between them. Then come the title, and each puzzle's address.

use fourfold_words::msg;
use serde::{Deserialize, Serialize};

use super::assignment::{Assignment, GroupSet, room_plan};
use super::envelope::{self, Unopened};
use super::hand_in::{HandIn, MAX_EVENTS, Sent, written};
use super::set::{Set, game_at};
use crate::Watch;
use crate::play::room::{MAX_PUPIL_CHARACTERS, Plan, Room, RoomView, Viewer, read_name};
use crate::play::{Event, check_version};
use crate::refusal::Refusal;

const LABEL: &str = "HOMEWORK";
const VERSION: u64 = 1;
const PUPIL: u32 = 1;

/// With its site's address, a code of this length is a QR code of at most 85 squares a side, which a
/// camera of 640 by 480 can read from a phone.
const MAX_QR_CHARACTERS: usize = 780;

/// No longer gap than this counts as time spent.
const MAX_GAP_MS: u64 = 10 * 60 * 1000;

/// What a code of homework says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct HomeworkBrief {
    /// The code, without whatever was round it.
    pub code: String,
    assignment: u32,
    place: usize,
    hints: bool,
    due_ms: Option<u64>,
    set: Set,
}

impl Assignment {
    /// The code of each of its sets. None holds a name.
    pub(super) fn codes(&self) -> Vec<String> {
        let code = |(place, GroupSet { set, .. }): (usize, &GroupSet)| {
            let due = self.due_ms.map(|ms| ms.to_string()).unwrap_or_default();
            let head = format!("{}\t{place}\t{}\t{due}", self.id, self.hints);
            envelope::seal(LABEL, &format!("{head}\n{}\n{}", set.title, set.puzzles.join("\n")))
        };
        self.sets.iter().enumerate().map(code).collect()
    }
}

impl HomeworkBrief {
    /// Reads the first sound code of homework in any text, which may also say `Homework-2-Adding`.
    pub fn find(text: &str) -> Result<Self, Refusal> {
        let mut refusal = Refusal::damaged(msg!("homework-no-code"));
        for (_, opened) in envelope::open_all(LABEL, text) {
            refusal = match opened.map(|text| Self::read(&text)) {
                Ok(Some(brief)) => return Ok(brief),
                Err(Unopened::Newer) => Refusal::new("newer", msg!("link-newer")),
                _ => Refusal::damaged(msg!("homework-damaged")),
            };
        }
        Err(refusal)
    }

    fn read(text: &str) -> Option<Self> {
        let [head, title, ref puzzles @ ..] = Vec::from_iter(text.split('\n'))[..] else {
            return None;
        };
        let [assignment, place, hints, due] = Vec::from_iter(head.split('\t'))[..] else {
            return None;
        };
        let set = Set {
            title: title.to_owned(),
            settings: game_at(puzzles.first()?).to_owned(),
            puzzles: puzzles.iter().map(|&address| address.to_owned()).collect(),
        };
        Some(Self {
            code: envelope::seal(LABEL, text),
            assignment: assignment.parse().ok()?,
            place: place.parse().ok()?,
            hints: hints.parse().ok()?,
            due_ms: due.parse().ok(),
            set,
        })
    }
}

/// One pupil's homework as it stands.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Homework {
    v: u64,
    assignment: u32,
    place: usize,
    name: String,
    room: Room,
    /// The room's clock, which runs only while the pupil has a puzzle in view.
    clock_ms: u64,
    /// By puzzle, as a hand-in holds them.
    events: Vec<Vec<String>>,
}

impl Homework {
    /// Begins it under the name that the pupil has typed.
    pub fn begin(brief: &HomeworkBrief, name: &str, watch: &dyn Watch) -> Result<Self, Refusal> {
        let name = read_name(name, MAX_PUPIL_CHARACTERS)?;
        let mut request = room_plan(&[GroupSet { group: None, set: brief.set.clone() }], &[])?;
        (request["kind"], request["hints"]) = ("race".into(), brief.hints.into());
        request["standings"] = false.into();
        // Chosen puzzles depend on no date and no seed.
        let (plan, options) = Plan::read(&request, 0, "2000-01-01".parse()?)?;
        Ok(Self {
            v: VERSION,
            assignment: brief.assignment,
            place: brief.place,
            room: Room::new(plan, options, 0, watch)?.for_one(PUPIL, name.clone())?,
            name,
            clock_ms: 0,
            events: vec![Vec::new(); brief.set.puzzles.len()],
        })
    }

    /// All of it as JSON.
    pub fn save(&self) -> String {
        serde_json::to_string(self).expect("it is plain data")
    }

    /// Reads what was saved.
    pub fn restore(text: &str) -> Result<Self, Refusal> {
        check_version(text, VERSION)?;
        serde_json::from_str(text).map_err(|_| Refusal::damaged(msg!("save-damaged")))
    }

    /// Takes an event in a round, counted from 1. A move that is refused is still kept, as a try.
    pub fn apply(&mut self, round: usize, event: &Event, spent_ms: u64) -> Result<(), Refusal> {
        self.clock_ms += spent_ms.min(MAX_GAP_MS);
        // A hand-in parts moves by tabs, and must hold just what was judged here.
        let event = &match event {
            Event::Move(text) => Event::Move(text.replace(char::is_control, " ")),
            other => other.clone(),
        };
        let events = round.checked_sub(1).and_then(|at| self.events.get_mut(at));
        let events = events.ok_or_else(|| Refusal::not_now(msg!("room-round-over")))?;
        if events.len() >= MAX_EVENTS && *event != Event::Stop {
            return Err(Refusal::new("too_large", msg!("homework-too-many-moves")));
        }
        let result = self.room.apply(PUPIL, round, event, self.clock_ms, 0).map(drop);
        if result.is_ok() || self.room.note_refused(PUPIL, round, event, self.clock_ms) {
            events.extend(written(event));
        }
        result
    }

    /// What the pupil may see.
    pub fn view(&self) -> Result<RoomView, Refusal> {
        self.room.view(Viewer::Player(PUPIL), &self.room.standings(self.clock_ms), self.clock_ms)
    }

    /// The hand-in of all that has been done so far.
    pub fn hand_in(&self) -> String {
        self.sealed(&self.sent(), 0..self.events.len())
    }

    /// The same for a camera. A long one comes in several, each a hand-in of some of the puzzles.
    pub fn hand_in_parts(&self) -> Vec<String> {
        let (sent, mut parts, mut start) = (self.sent(), Vec::new(), 0);
        let end = sent.iter().rposition(Option::is_some).map_or(1, |last| last + 1);
        while start < end {
            let fits = |&end: &usize| self.sealed(&sent, start..end).len() <= MAX_QR_CHARACTERS;
            let next = (start + 1..=end).rev().find(fits).unwrap_or(start + 1);
            parts.push(self.sealed(&sent, start..next));
            start = next;
        }
        parts
    }

    fn sent(&self) -> Vec<Option<Sent>> {
        let cells = self.room.report(self.clock_ms).rows.into_iter().flat_map(|row| row.cells);
        let sent = cells.zip(&self.events).map(|(cell, events)| {
            Some(Sent {
                seconds: cell.elapsed_ms? / 1000,
                hints: cell.hints,
                events: events.clone(),
            })
        });
        sent.collect()
    }

    fn sealed(&self, sent: &[Option<Sent>], puzzles: std::ops::Range<usize>) -> String {
        let held =
            |(at, sent): (usize, &Option<Sent>)| sent.clone().filter(|_| puzzles.contains(&at));
        let (name, puzzles) = (self.name.clone(), sent.iter().enumerate().map(held).collect());
        HandIn { name, assignment: self.assignment, set: self.place, puzzles }.seal()
    }
}
