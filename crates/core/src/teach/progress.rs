//! A class across its assignments: each pupil's trend, the facts that are missed, and the next set.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::BTreeMap;

use fourfold_words::msg;
use serde::Serialize;

use super::assignment::{Marked, Paper, RoomKey};
use super::class::{Class, ClassSummary};
use super::pupils::Pupil;
use super::set::Set;
use super::work::Mark;
use crate::play::Fate;
use crate::refusal::Refusal;
use crate::sorting::sort_by;

/// The most puzzles in a set of the missed ones.
const MAX_MISSED: usize = 20;

/// All that a class's page shows.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ClassView {
    summary: ClassSummary,
    pupils: Vec<Pupil>,
    /// The oldest first.
    assignments: Vec<AssignmentView>,
    /// The names on work that are nobody's yet, each with the pupil whose it is likely to be.
    strangers: Vec<(String, Option<u32>)>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct AssignmentView {
    id: u32,
    title: String,
    kind: String,
    set_ms: u64,
    room: Option<RoomKey>,
    /// For each pupil who has handed it in, the share of their set that they solved unaided.
    scores: Vec<Option<f64>>,
}

/// How often a number fact has been asked, and missed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct FactTally {
    /// Such as `7 * 8`, with the smaller number first.
    pub fact: String,
    /// The results that pupils gave for it.
    pub asked: u32,
    /// Those that were wrong.
    pub missed: u32,
}

impl Class {
    /// What its page shows.
    pub fn view(&self) -> ClassView {
        let directory = self.directory();
        let assignment = |marked: &Marked| {
            let it = &marked.assignment;
            let score = |paper: &Cow<Paper>| {
                let unaided = paper.works.iter().flatten().filter(|it| it.mark() == Mark::Unaided);
                Some(
                    unaided.count() as f64
                        / it.sets.get(paper.set)?.set.puzzles.len().max(1) as f64,
                )
            };
            let best = |papers: Vec<Cow<Paper>>| papers.iter().filter_map(score).reduce(f64::max);
            AssignmentView {
                id: it.id,
                title: it.title().to_owned(),
                kind: it.kind.clone(),
                set_ms: it.set_ms,
                room: it.room.clone(),
                scores: marked
                    .by_pupil(&directory, self.pupils.len())
                    .into_iter()
                    .map(best)
                    .collect(),
            }
        };
        let stranger = |name: &String| (name.clone(), self.likeliest(name));
        ClassView {
            summary: self.summary(),
            pupils: self.pupils.clone(),
            assignments: self.marked.iter().map(assignment).collect(),
            strangers: self.strangers().into_iter().map(stranger).collect(),
        }
    }

    /// Every paper, or those of one pupil, with its assignment. The oldest come first, and work that
    /// has come under two of a pupil's names is there once.
    fn papers_of(&self, pupil: Option<u32>) -> Result<Vec<(&Marked, Cow<'_, Paper>)>, Refusal> {
        let (place, directory) = (pupil.map(|id| self.place_of(id)).transpose()?, self.directory());
        let mut papers = Vec::new();
        for marked in &self.marked {
            let known = marked.by_pupil(&directory, self.pupils.len()).into_iter().flatten();
            let strangers =
                marked.papers.iter().filter(|it| directory.place_of(&it.name).is_none());
            let all = known.chain(strangers.map(Cow::Borrowed));
            let wanted = all.filter(|it| place.is_none() || directory.place_of(&it.name) == place);
            papers.extend(wanted.map(|paper| (marked, paper)));
        }
        Ok(papers)
    }

    /// The facts that the class has been asked, or one pupil, the most missed first.
    pub fn facts(&self, pupil: Option<u32>) -> Result<Vec<FactTally>, Refusal> {
        let mut counts: BTreeMap<&String, (u32, u32)> = BTreeMap::new();
        let papers = self.papers_of(pupil)?;
        let works = papers.iter().flat_map(|(_, it)| it.works.iter().flatten());
        for tried in works.flat_map(|work| &work.tried) {
            let Some(fact) = &tried.fact else { continue };
            let (asked, missed) = counts.entry(fact).or_default();
            (*asked, *missed) = (*asked + 1, *missed + u32::from(tried.fate == Fate::Wrong));
        }
        let tally =
            |(fact, (asked, missed)): (&String, _)| FactTally { fact: fact.clone(), asked, missed };
        let mut facts = Vec::from_iter(counts.into_iter().map(tally));
        sort_by(&mut facts, |it| (Reverse(it.missed), it.asked));
        Ok(facts)
    }

    /// A set of the puzzles that were failed, needed a hint or had a wrong result, the most missed
    /// first. Only each pupil's latest try at a puzzle counts, and only the game of the most missed.
    pub fn missed(&self, assignment: Option<u32>, pupil: Option<u32>) -> Result<Set, Refusal> {
        let (directory, papers) = (self.directory(), self.papers_of(pupil)?);
        // By puzzle and by pupil: whether it was missed, and the set that it was in.
        let mut latest = BTreeMap::new();
        for (marked, paper) in &papers {
            let is_wanted = assignment.is_none_or(|id| id == marked.assignment.id);
            let Some(it) = marked.assignment.sets.get(paper.set).filter(|_| is_wanted) else {
                continue;
            };
            let who = directory.place_of(&paper.name).ok_or(&paper.name);
            for (puzzle, work) in it.set.puzzles.iter().zip(&paper.works) {
                latest
                    .extend(work.as_ref().map(|work| ((puzzle, who), (work.is_missed(), &it.set))));
            }
        }
        let misses = latest.into_iter().filter(|(_, (is_missed, _))| *is_missed);
        let misses = Vec::from_iter(misses.map(|((puzzle, _), (_, set))| (puzzle, set)));
        let mut ranked = Vec::from_iter(misses.chunk_by(|a, b| a.0 == b.0));
        sort_by(&mut ranked, |pupils| Reverse(pupils.len()));
        let first =
            ranked.first().ok_or_else(|| Refusal::not_now(msg!("class-nothing-missed")))?[0].1;
        let puzzles = ranked.iter().map(|it| it[0]).filter(|(_, set)| set.game() == first.game());
        Ok(Set {
            title: String::new(),
            settings: first.settings.clone(),
            puzzles: puzzles.take(MAX_MISSED).map(|(puzzle, _)| puzzle.clone()).collect(),
        })
    }
}
