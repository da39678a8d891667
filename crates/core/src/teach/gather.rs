//! The two roads by which work reaches a class.

use fourfold_words::{Message, msg};

use super::assignment::{Assignment, Paper};
use super::class::Class;
use super::hand_in::HandIn;
use super::work::Work;
use crate::play::room::Report;

impl Class {
    /// Gives a line for each hand-in that is for this class.
    pub(super) fn gather_hand_ins(&mut self, text: &str) -> Vec<Message> {
        let (directory, mut news) = (self.directory(), Vec::new());
        for (line, hand_in) in HandIn::find(text) {
            let Ok(hand_in) = hand_in else { continue };
            let Ok(at) = self.place_of_assignment(hand_in.assignment) else { continue };
            let name = hand_in.name.clone();
            if directory.place_of(&name).is_none() && self.is_unwanted(hand_in.assignment, &name) {
                news.push(msg!("hand-in-ignored", name));
                continue;
            }
            let marked = &mut self.marked[at];
            let set = marked.assignment.sets.get(hand_in.set).map(|it| &it.set);
            let Some((set, works)) = set.and_then(|set| Some((set, hand_in.replay(set)?))) else {
                news.push(msg!("hand-in-damaged-named", line, name));
                continue;
            };
            let puzzles = set.puzzles.len();
            let paper = Paper { name: name.clone(), set: hand_in.set, works };
            let is_new = marked.take(paper.clone());
            self.has_new_work |= is_new;
            let kept = marked.earlier(&paper).map_or(&[][..], |kept| &kept.works);
            let solved = kept.iter().flatten().filter(|work| work.won).count();
            let is_second_try = |(kept, sent): &(&Option<Work>, &Option<Work>)| {
                sent.as_ref().is_some_and(Work::is_settled) && kept != sent
            };
            news.push(match kept.iter().zip(&paper.works).filter(is_second_try).count() {
                0 if is_new => msg!("hand-in-gathered", name, solved, puzzles),
                0 => msg!("hand-in-known", name),
                repeated => msg!("hand-in-second-try", name, solved, puzzles, repeated),
            });
        }
        news
    }

    /// What was gathered before stays, whatever has since become of it in the room.
    pub(super) fn gather_report(&mut self, at: usize, report: &Report) {
        let (directory, marked) = (self.directory(), &mut self.marked[at]);
        let Assignment { id, room: Some(ref mut room), .. } = marked.assignment else { return };
        room.is_over = report.over;
        // In a room with a roster, any other name is that of a pupil who has since been erased.
        let takes_strangers = !room.has_roster;
        for row in report.rows.iter().filter(|row| !row.absent) {
            let is_welcome = takes_strangers && !self.is_unwanted(id, &row.name);
            if is_welcome || directory.place_of(&row.name).is_some() {
                let marked = &mut self.marked[at];
                let set = marked.assignment.set_for(row.group.as_ref());
                let works = row.cells.iter().map(Work::of).collect();
                self.has_new_work |= marked.take(Paper { name: row.name.clone(), set, works });
            }
        }
    }
}
