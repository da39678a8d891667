//! One assignment, or one room, as a grid of pupils by puzzles.

use std::borrow::Cow;

use fourfold_words::Message;
use serde::Serialize;

use super::assignment::{Assignment, Marked, Paper};
use super::class::Class;
use super::pupils::Directory;
use super::work::{Mark, Work};
use crate::play::room::{Report, ReportRow};
use crate::refusal::Refusal;
use crate::sorting::sort_by;

/// A grid for each set of an assignment.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[allow(missing_docs)]
pub struct Markbook {
    pub title: String,
    pub grids: Vec<MarkGrid>,
    /// Nothing, for a room that is no class's.
    pub assignment: Option<Assignment>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct MarkGrid {
    /// The group whose own set it is.
    pub group: Option<String>,
    /// The code that holds the set, if work comes back as hand-ins.
    pub code: Option<String>,
    pub columns: Vec<MarkColumn>,
    /// By name.
    pub rows: Vec<MarkRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct MarkColumn {
    pub cards: Message,
    /// Of those who reached it, the share who solved it.
    pub success: Option<f64>,
}

/// A pupil's marks for one set.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[allow(missing_docs)]
pub struct MarkRow {
    pub name: String,
    pub group: Option<String>,
    pub handed_in: bool,
    pub solved: usize,
    pub points: Option<u32>,
    pub cells: Vec<(Mark, Option<Work>)>,
}

impl MarkRow {
    /// With no `works`, nothing has been handed in.
    fn new(
        name: &str,
        group: Option<&String>,
        works: Option<Vec<Option<Work>>>,
        puzzles: usize,
    ) -> Self {
        let handed_in = works.is_some();
        let mut works = works.unwrap_or_default();
        works.resize(puzzles, None);
        let untouched = if handed_in { Mark::NotReached } else { Mark::NotHandedIn };
        Self {
            name: name.to_owned(),
            group: group.cloned(),
            handed_in,
            solved: works.iter().flatten().filter(|work| work.won).count(),
            points: works.iter().flatten().filter_map(|it| it.points).reduce(u32::saturating_add),
            cells: works
                .into_iter()
                .map(|it| (it.as_ref().map_or(untouched, Work::mark), it))
                .collect(),
        }
    }
}

impl MarkGrid {
    fn new(group: Option<String>, cards: Vec<Message>, mut rows: Vec<MarkRow>) -> Self {
        sort_by(&mut rows, |row| row.name.to_lowercase());
        let column = |(at, cards)| {
            let reached = Vec::from_iter(
                rows.iter().filter_map(|row: &MarkRow| row.cells.get::<usize>(at)?.1.as_ref()),
            );
            let solved = reached.iter().filter(|work| work.won).count() as f64;
            MarkColumn {
                cards,
                success: (!reached.is_empty()).then(|| solved / reached.len() as f64),
            }
        };
        Self {
            group,
            code: None,
            columns: cards.into_iter().enumerate().map(column).collect(),
            rows,
        }
    }
}

impl Markbook {
    /// That of a room, by itself.
    pub fn of_room(report: &Report) -> Self {
        let own_group = |row: &ReportRow| {
            report.groups.iter().map(|it| &it.name).find(|&it| Some(it) == row.group.as_ref())
        };
        let grid = |group: Option<&String>, cards: &Vec<Message>| {
            let rows = report.rows.iter().filter(|row| own_group(row) == group).map(|row| {
                let works = (!row.absent).then(|| row.cells.iter().map(Work::of).collect());
                MarkRow::new(&row.name, row.group.as_ref(), works, cards.len())
            });
            MarkGrid::new(group.cloned(), cards.clone(), rows.collect())
        };
        let groups = report.groups.iter().map(|it| grid(Some(&it.name), &it.puzzles));
        let grids = [grid(None, &report.puzzles)].into_iter().chain(groups).collect();
        Self { title: report.title.clone(), grids, assignment: None }
    }
}

impl Marked {
    /// The papers of each pupil on a roster of this length. Where a pupil has used several names for
    /// one set, those are put together.
    pub(super) fn by_pupil(
        &self,
        directory: &Directory,
        pupils: usize,
    ) -> Vec<Vec<Cow<'_, Paper>>> {
        let mut all: Vec<Vec<Cow<Paper>>> = vec![Vec::new(); pupils];
        for paper in &self.papers {
            let Some(at) = directory.place_of(&paper.name) else { continue };
            match all[at].iter_mut().find(|earlier| earlier.set == paper.set) {
                Some(earlier) => _ = earlier.to_mut().carry_on(&paper.works),
                None => all[at].push(Cow::Borrowed(paper)),
            }
        }
        all
    }
}

impl Class {
    /// That of one assignment, or of each.
    pub fn markbooks(&self, assignment: Option<u32>) -> Result<Vec<Markbook>, Refusal> {
        let marked = match assignment {
            Some(id) => std::slice::from_ref(&self.marked[self.place_of_assignment(id)?]),
            None => &self.marked,
        };
        let directory = self.directory();
        Ok(marked.iter().map(|marked| self.markbook(marked, &directory)).collect())
    }

    fn markbook(&self, marked: &Marked, directory: &Directory) -> Markbook {
        let assignment = &marked.assignment;
        let mut rows: Vec<Vec<MarkRow>> = vec![Vec::new(); assignment.sets.len()];
        let mut add = |name: &str, group, set: usize, works| {
            if let Some((rows, it)) = rows.get_mut(set).zip(assignment.sets.get(set)) {
                rows.push(MarkRow::new(name, group, works, it.set.puzzles.len()));
            }
        };
        for (pupil, papers) in self.pupils.iter().zip(marked.by_pupil(directory, self.pupils.len()))
        {
            let group = pupil.group.as_ref();
            if papers.is_empty() {
                add(&pupil.name, group, assignment.set_for(group), None);
            }
            papers
                .into_iter()
                .for_each(|it| add(&pupil.name, group, it.set, Some(it.works.clone())));
        }
        for paper in marked.papers.iter().filter(|it| directory.place_of(&it.name).is_none()) {
            add(&paper.name, None, paper.set, Some(paper.works.clone()));
        }
        let mut codes = assignment.codes().into_iter().filter(|_| !assignment.in_room);
        let grids = assignment.sets.iter().zip(rows).map(|(it, rows)| MarkGrid {
            code: codes.next(),
            ..MarkGrid::new(it.group.clone(), it.set.cards(), rows)
        });
        Markbook {
            title: assignment.title().to_owned(),
            grids: grids.collect(),
            assignment: Some(assignment.clone()),
        }
    }
}
