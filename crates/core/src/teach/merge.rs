//! Merging a class's file from another device. It erases nothing here, and brings back nothing that
//! has been erased here.

use fourfold_words::{Message, msg};

use super::assignment::Marked;
use super::class::Class;
use super::pupils::Pupil;
use crate::play::room::name_key;
use crate::random::Random;
use crate::refusal::Refusal;

impl Class {
    pub(super) fn merge(
        &mut self,
        mut theirs: Self,
        random: &mut Random,
    ) -> Result<Vec<Message>, Refusal> {
        if theirs.id != self.id {
            return Err(Refusal::damaged(msg!("class-another")));
        }
        let (pupils, assignments, mut left_out) = (self.pupils.len(), self.marked.len(), 0u32);
        while let Some(at) = theirs.pupils.iter().position(|it| self.erased.contains(&it.id)) {
            theirs.erase_pupil(at);
            left_out += 1;
        }
        let their_directory = theirs.directory();
        if theirs.renamed_ms > self.renamed_ms {
            (self.name, self.renamed_ms) = (theirs.name, theirs.renamed_ms);
        }
        let mut places = Vec::new();
        for pupil in &theirs.pupils {
            places.push(self.merge_pupil(pupil.clone(), random)?);
        }
        let (directory, mut papers) = (self.directory(), 0u32);
        for Marked { assignment, papers: their_papers } in theirs.marked {
            let id = assignment.id;
            if self.erased.contains(&id) {
                left_out += 1;
                continue;
            } else if self.place_of_assignment(id).is_err() {
                self.add(Marked { assignment, papers: Vec::new() })?;
            }
            let at = self.place_of_assignment(id)?;
            for mut paper in their_papers {
                // Its pupil may have been renamed here, and someone else given their old name.
                if let Some(there) = their_directory.place_of(&paper.name)
                    && (name_key(&paper.name) == name_key(&theirs.pupils[there].name)
                        || directory.place_of(&paper.name) != Some(places[there]))
                {
                    paper.name.clone_from(&self.pupils[places[there]].name);
                }
                let is_known = directory.place_of(&paper.name).is_some();
                if is_known || !self.is_unwanted(id, &paper.name) {
                    papers += u32::from(self.marked[at].take(paper));
                }
            }
        }
        let strangers = Vec::from_iter(self.strangers().into_iter().map(|name| name_key(name)));
        theirs.ignored.retain(|key| !self.ignored.contains(key) && !strangers.contains(key));
        self.ignored.append(&mut theirs.ignored);
        let (pupils, assignments) = (self.pupils.len() - pupils, self.marked.len() - assignments);
        let merged = msg!("class-merged", name = &self.name, pupils, assignments, papers);
        let left_out = (left_out > 0).then(|| msg!("class-left-out", count = left_out));
        Ok([merged].into_iter().chain(left_out).collect())
    }

    /// Gives their place here. One who was added on both devices is first known by their name.
    fn merge_pupil(&mut self, theirs: Pupil, random: &mut Random) -> Result<usize, Refusal> {
        let id = self.twins.iter().find(|it| it.0 == theirs.id).map_or(theirs.id, |it| it.1);
        let at = match (self.place_of(id), self.named(&theirs.name)) {
            (Ok(at), _) => at,
            (_, Some(at)) => {
                self.twins.push((theirs.id, self.pupils[at].id));
                at
            }
            _ => return self.admit(theirs, random).map(|()| self.pupils.len() - 1),
        };
        if theirs.changed_ms > self.pupils[at].changed_ms {
            let group = theirs.group.unwrap_or_default();
            // If it clashes with another pupil's name here, the pupil stays as they are.
            let _ = self.change_pupil(at, &theirs.name, &group, theirs.changed_ms);
        }
        let directory = self.directory();
        let names = theirs.aliases.into_iter().chain([theirs.name]);
        self.pupils[at].aliases.extend(names.filter(|name| directory.place_of(name).is_none()));
        Ok(at)
    }
}
