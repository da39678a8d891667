//! What a pupil sends back. It holds their moves and no result: the teacher's device replays them.
//!
//! Its text is the pupil's name, a line with the assignment's id and the set's place, and a line for
//! each puzzle. That has the seconds, the hints and each event, with tabs between them, and is empty
//! for a puzzle that the hand-in does not hold.

use fourfold_words::{Message, msg};
use serde::Serialize;

use super::envelope::{self, Unopened};
use super::set::Set;
use super::work::Work;
use crate::Status;
use crate::play::room::{MAX_MOVE_BYTES, MAX_PUPIL_CHARACTERS, MAX_ROUNDS, read_name};
use crate::play::{Event, Round};

const LABEL: &str = "HANDIN";
const UNDO: &str = "<";
const STOP: &str = ".";

/// The most events kept for one puzzle, before the one that gives it up.
pub(super) const MAX_EVENTS: usize = 300;

pub(super) struct HandIn {
    pub name: String,
    pub assignment: u32,
    pub set: usize,
    pub puzzles: Vec<Option<Sent>>,
}

/// What a hand-in says of one puzzle.
#[derive(Clone)]
pub(super) struct Sent {
    pub seconds: u64,
    pub hints: u32,
    pub events: Vec<String>,
}

/// An event as a hand-in holds it. Hints are only counted.
pub(super) fn written(event: &Event) -> Option<String> {
    match event {
        Event::Move(text) if [UNDO, STOP].contains(&&**text) => Some(format!(" {text}")),
        Event::Move(text) => Some(text.clone()),
        Event::Undo => Some(UNDO.to_owned()),
        Event::Stop => Some(STOP.to_owned()),
        _ => None,
    }
}

impl HandIn {
    pub fn seal(&self) -> String {
        let line = |sent: &Sent| {
            [sent.seconds.to_string(), sent.hints.to_string()]
                .iter()
                .chain(&sent.events)
                .cloned()
                .collect::<Vec<_>>()
                .join("\t")
        };
        let puzzles = self.puzzles.iter().map(|sent| sent.as_ref().map(line).unwrap_or_default());
        let head = [self.name.clone(), format!("{}\t{}", self.assignment, self.set)];
        envelope::seal(
            LABEL,
            Vec::from_iter(head.into_iter().chain(puzzles)).join("\n").trim_end_matches('\n'),
        )
    }

    /// Every hand-in in any text, or why it cannot be read, with the line that it is on.
    pub fn find(text: &str) -> impl Iterator<Item = (usize, Result<Self, Message>)> {
        envelope::open_all(LABEL, text).map(|(line, opened)| {
            let hand_in = match opened {
                Ok(text) => Self::read(&text).ok_or_else(|| damaged(line, &text)),
                Err(Unopened::Damaged(start)) => Err(damaged(line, &start)),
                Err(Unopened::Newer) => Err(msg!("hand-in-newer", line)),
            };
            (line, hand_in)
        })
    }

    fn read(text: &str) -> Option<Self> {
        let mut lines = text.split('\n');
        let name = read_name(lines.next()?, MAX_PUPIL_CHARACTERS).ok()?;
        let (assignment, set) = lines.next()?.split_once('\t')?;
        let read =
            |line: &str| if line.is_empty() { Some(None) } else { Sent::read(line).map(Some) };
        let puzzles: Vec<_> = lines.take(MAX_ROUNDS + 1).map(read).collect::<Option<_>>()?;
        Some(Self { name, assignment: assignment.parse().ok()?, set: set.parse().ok()?, puzzles })
    }

    /// What its moves come to, unless it does not fit the set.
    pub fn replay(&self, set: &Set) -> Option<Vec<Option<Work>>> {
        let work = |(at, sent): (usize, &Option<Sent>)| match sent {
            Some(sent) => sent.replay(set.puzzles.get(at)?).map(Some),
            None => Some(None),
        };
        self.puzzles.iter().enumerate().map(work).collect()
    }
}

/// It names the pupil too, if the damage comes after their name.
pub(super) fn damaged(line: usize, start: &str) -> Message {
    let name = start.split_once('\n').filter(|(name, _)| !name.contains(['\0', '\u{fffd}']));
    match name.and_then(|(name, _)| read_name(name, MAX_PUPIL_CHARACTERS).ok()) {
        Some(name) => msg!("hand-in-damaged-named", line, name),
        None => msg!("hand-in-damaged", line),
    }
}

impl Sent {
    fn read(line: &str) -> Option<Self> {
        let mut fields = line.split('\t');
        let (seconds, hints) = (fields.next()?.parse::<u32>().ok()?, fields.next()?.parse().ok()?);
        let events = Vec::from_iter(fields.take(MAX_EVENTS + 2).map(str::to_owned));
        let fits =
            events.len() <= MAX_EVENTS + 1 && events.iter().all(|it| it.len() <= MAX_MOVE_BYTES);
        fits.then_some(Self { seconds: seconds.into(), hints, events })
    }

    fn replay(&self, address: &str) -> Option<Work> {
        let ((mut round, _), mut tried) = (Round::replay(address.parse().ok()?, &[])?, Vec::new());
        for text in &self.events {
            let event = match &**text {
                _ if round.is_over() => break,
                UNDO => Event::Undo,
                STOP => Event::Stop,
                _ => Event::Move(text.clone()),
            };
            // A move that is refused is in the trail as a wrong one.
            let _ = round.apply_with_trail(&mut tried, &event, 0);
        }
        Some(Work {
            won: round.status() == Status::Won,
            finished: round.is_over(),
            points: round.game.score().points,
            seconds: self.seconds,
            hints: self.hints,
            tried,
        })
    }
}

/// A hand-in that some text holds.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct FoundHandIn {
    /// The id of its assignment, unless it cannot be read.
    pub assignment: Option<u32>,
    /// What to say of it if no class has that assignment.
    pub otherwise: Message,
}

/// Every hand-in in any text, such as a link, a mail or a form's export.
pub fn find_hand_ins(text: &str) -> Vec<FoundHandIn> {
    let found = |(line, hand_in): (usize, Result<HandIn, Message>)| match hand_in {
        Ok(HandIn { name, assignment, .. }) => FoundHandIn {
            assignment: Some(assignment),
            otherwise: msg!("hand-in-elsewhere", line, name),
        },
        Err(otherwise) => FoundHandIn { assignment: None, otherwise },
    };
    HandIn::find(text).map(found).collect()
}
