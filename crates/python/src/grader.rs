//! Grading the rows of a data set, each by its own rules, for `fourfold/reward.py` and `_summary.py`.

use std::borrow::Cow;
use std::collections::BTreeSet;

use fourfold_core::arithmetic::{Fault, Marking, Position, Reason, Rules};
use fourfold_core::code::{self, Turn};
use fourfold_core::dataset::{
    Claim, Column, Graded, RowRules, RuleKey, Scoreboard, best_series, mark_code,
};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyFloat, PyList, PyString};

use crate::arguments::{Names, Numbers, Target, Whole, bad, edition, position, rules};
use crate::check::{ROWS_AT_ONCE, Reply, in_row, may_be_slow, text_of};
use crate::code::{RULES_OF_CLUES, clue_rules, turns};
use crate::host::{from_json, interruptibly};

type Object<'py> = Bound<'py, PyAny>;

const FELL_BACK: &str = "a row has no target, so it is graded against 24: give target=24 if that \
    is meant, or name the column, as in columns={\"target\": \"NAME\"}";

const OWN_SOLUTION_FAILS: &str = "a row's own solution is wrong by the rules that it is graded by: \
    Dataset.from_list drops any key that its first row lacks, so join with concatenate_datasets";

/// What each of some names holds, as the command reads a header. Of several names for one thing
/// only the strongest are given, and `series` is the columns of a hand with one for each number.
#[pyfunction]
pub fn meanings(names: Vec<String>) -> Vec<(&'static str, String)> {
    let claims = Vec::from_iter(names.iter().map(|name| Claim::new(name)));
    let meaning = |(name, claim): (&String, &Claim)| {
        let thing = match claim.column {
            _ if !claim.is_strongest_of(&claims) => return None,
            Column::Hand => "numbers",
            Column::Target => "target",
            Column::Answer => "answer",
            Column::Id => "id",
            Column::Level => "level",
            Column::Rule(key) => key.name(),
            _ => RULES_OF_CLUES
                .iter()
                .copied()
                .chain(["clues", "solution"])
                .find(|it| it.eq_ignore_ascii_case(name))?,
        };
        Some((thing, name.clone()))
    };
    let (series, has_rival) = best_series(&claims);
    let series = series.into_iter().filter(|_| !has_rival).map(|at| ("series", names[at].clone()));
    names.iter().zip(&claims).filter_map(meaning).chain(series).collect()
}

/// A list for each thing that the rows hold.
struct Table<'py>(Vec<(String, Bound<'py, PyList>)>);

impl<'py> Table<'py> {
    fn new(columns: &Bound<'py, PyDict>) -> PyResult<Self> {
        let column =
            |(thing, cells): (Object, Object<'py>)| Ok((thing.extract()?, cells.cast_into()?));
        columns.iter().map(column).collect::<PyResult<_>>().map(Self)
    }

    /// Where tables are joined, `datasets` fills the gaps with `None`, and pandas with NaN.
    fn cell(&self, thing: &str, row: usize) -> Option<Object<'py>> {
        let (_, cells) = self.0.iter().find(|(name, _)| name == thing)?;
        let is_nan = |cell: &Object| cell.cast::<PyFloat>().is_ok_and(|it| it.value().is_nan());
        cells.get_item(row).ok().filter(|cell| !cell.is_none() && !is_nan(cell))
    }

    fn text(&self, thing: &str, row: usize) -> PyResult<Option<String>> {
        let text = self.cell(thing, row).map(|cell| cell.str()).transpose()?;
        Ok(text.map(|text| text.to_string()).filter(|text| !text.is_empty()))
    }
}

#[expect(clippy::large_enum_variant, reason = "nearly every row is a sum, which a box would slow")]
enum Task {
    Sum(Position),
    Clues(code::Rules, Vec<Turn>),
}

impl Task {
    fn fault(&self, reply: Option<&str>, marking: &Marking) -> Option<Reason> {
        match self {
            Self::Sum(position) => position.mark_any(reply, marking).fault().map(Fault::reason),
            Self::Clues(rules, clues) => mark_code(*rules, clues, reply, marking),
        }
    }

    fn may_be_slow(&self, reply: Option<&str>) -> bool {
        matches!(self, Self::Sum(position) if may_be_slow(position, reply))
    }
}

/// What the caller should be warned of.
type Notes = BTreeSet<Cow<'static, str>>;

/// The rules and the target of rows that state none, and where their answers are found.
#[pyclass(frozen, module = "fourfold._native")]
pub struct Grader {
    rules: Rules,
    target: Option<Target>,
    marking: Marking,
}

impl Grader {
    /// A row's puzzle, unless it is a row of some other task.
    fn task(&self, table: &Table, row: usize, notes: &mut Notes) -> PyResult<Option<Task>> {
        let Some(numbers) = table.cell("numbers", row) else {
            let Some(clues) = table.cell("clues", row) else { return Ok(None) };
            let stated = RULES_OF_CLUES.iter().map(|&rule| Ok((rule, table.text(rule, row)?)));
            let stated = stated.collect::<PyResult<Vec<_>>>()?;
            let rules =
                clue_rules(table.text("game", row)?.as_deref().unwrap_or("bulls"), &stated)?;
            let clues = turns(rules, &clues)?;
            return match clues.is_empty() {
                true => Err(bad("it has no clues")),
                false => Ok(Some(Task::Clues(rules, clues))),
            };
        };
        let (numbers, mut stated): (Numbers, _) = (numbers.extract()?, RowRules::default());
        for key in RuleKey::ALL {
            table.text(key.name(), row)?.iter().for_each(|text| stated.read(key, text));
        }
        notes.extend(stated.note().map(Cow::from));
        let own = table.cell("target", row).map(|target| target.extract()).transpose()?;
        let target = own.or(self.target.filter(|_| numbers.1.is_none()));
        if target.is_none() && numbers.1.is_none() {
            notes.insert(FELL_BACK.into());
        }
        let position = position(stated.over(self.rules).map_err(bad)?, numbers, target)?;
        // Another data set's `solution` may be prose, which says nothing of the rules.
        let solution = table.text("solution", row)?.filter(|it| !it.contains(char::is_alphabetic));
        let fault = solution.and_then(|solution| position.check(&solution).err());
        if fault.is_some_and(|fault| fault.reason() != Reason::Unreadable) {
            notes.insert(OWN_SOLUTION_FAILS.into());
        }
        Ok(Some(Task::Sum(position)))
    }
}

#[pymethods]
impl Grader {
    #[new]
    #[pyo3(signature = (*, target=None, game="24", ops=None, faces=None, allow=None, in_order=false, whole=false, spare=false, extract=false, tag=None, after=None))]
    #[expect(clippy::too_many_arguments, reason = "they are keyword arguments")]
    fn new(
        target: Option<Target>,
        game: &str,
        ops: Option<&str>,
        faces: Option<Whole>,
        allow: Option<Names>,
        in_order: bool,
        whole: bool,
        spare: bool,
        extract: bool,
        tag: Option<&str>,
        after: Option<&str>,
    ) -> PyResult<Self> {
        let rules = edition(rules(game, ops, faces)?, allow, in_order, whole, spare)?;
        let marking = Marking::from_options(extract, tag, after, false).map_err(bad)?;
        Ok(Self { rules, target, marking })
    }

    /// For each row `correct` or a reason, or `None` if it has no puzzle.
    fn grade(
        &self,
        replies: Vec<Reply>,
        columns: &Bound<PyDict>,
    ) -> PyResult<(Vec<Option<Py<PyString>>>, Notes)> {
        let (py, table) = (columns.py(), Table::new(columns)?);
        let (mut grades, mut notes) = (Vec::with_capacity(replies.len()), Notes::new());
        for replies in replies.chunks(ROWS_AT_ONCE) {
            py.check_signals()?;
            let read = |(row, reply)| {
                let task = self.task(&table, row, &mut notes).map_err(|it| in_row(py, row, it))?;
                Ok((task, text_of(reply)))
            };
            let rows = (grades.len()..).zip(replies).map(read).collect::<PyResult<Vec<_>>>()?;
            let graded = interruptibly(py, |watch| {
                let grade = |(task, reply): &(Option<Task>, Option<Cow<str>>)| {
                    let (task, reply) = (task.as_ref()?, reply.as_deref());
                    let go_on = !(task.may_be_slow(reply) && watch.cancelled());
                    go_on.then(|| task.fault(reply, &self.marking).map_or("correct", Reason::name))
                };
                Vec::from_iter(rows.iter().map(grade))
            })?;
            grades.extend(graded.into_iter().map(|it| Some(PyString::new(py, it?).unbind())));
        }
        Ok((grades, notes))
    }

    /// The summary of each row's samples. A row with no puzzle is left out.
    fn summary<'py>(
        &self,
        samples: Vec<Vec<Reply>>,
        columns: &Bound<'py, PyDict>,
    ) -> PyResult<(Object<'py>, Notes)> {
        let (py, table) = (columns.py(), Table::new(columns)?);
        let (mut scoreboard, mut notes) = (Scoreboard::default(), Notes::new());
        for (row, samples) in samples.iter().enumerate() {
            py.check_signals()?;
            let task = self.task(&table, row, &mut notes).map_err(|it| in_row(py, row, it))?;
            let Some(task) = task else {
                notes.insert("rows with neither numbers nor clues are left out".into());
                continue;
            };
            let (level, texts) =
                (table.text("level", row)?, Vec::from_iter(samples.iter().map(text_of)));
            let graded = py.detach(|| {
                let faults = texts.iter().map(|text| task.fault(text.as_deref(), &self.marking));
                match &task {
                    Task::Sum(position) => Graded::of_sum(position, level, faults.collect()),
                    Task::Clues(rules, clues) => {
                        Graded::of_clues(*rules, clues, level, faults.collect())
                    }
                }
            });
            scoreboard.add(table.text("id", row)?, graded);
        }
        let summary = scoreboard.summary();
        notes.extend(summary.doubts(&self.marking).map(Cow::from));
        Ok((from_json(py, &summary)?, notes))
    }
}
