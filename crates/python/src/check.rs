//! Checking answers, one at a time or in a batch.

use std::borrow::Cow;

use fourfold_core::arithmetic::{Marking, Position};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::arguments::{Names, Numbers, Target, Whole, bad, edition, position, rules};
use crate::host::interruptibly;
use crate::verdict::Verdict;

/// A batch is read and judged this many rows at a time, which then stay in the cache.
pub const ROWS_AT_ONCE: usize = 4096;

/// `None` is no answer.
pub type Reply<'py> = Option<Bound<'py, PyString>>;

pub fn text_of<'a>(reply: &'a Reply) -> Option<Cow<'a, str>> {
    reply.as_ref().map(|text| text.to_string_lossy())
}

/// Whether marking can take over a millisecond: a claim or a step may need a search.
pub fn may_be_slow(position: &Position, text: Option<&str>) -> bool {
    position.numbers().values().len() > 4
        || !position.rules().house_rules().is_empty()
        || text.is_some_and(|text| text.len() > 1 << 14)
}

/// Judges an answer. No text, however strange, raises an exception.
#[pyfunction]
#[pyo3(signature = (answer, numbers, target=None, *, game="24", ops=None, faces=None, allow=None, in_order=false, whole=false, spare=false, extract=false, tag=None, after=None, steps=false))]
#[expect(clippy::too_many_arguments, reason = "they are keyword arguments")]
pub fn check(
    py: Python,
    answer: Reply,
    numbers: Numbers,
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
    steps: bool,
) -> PyResult<Py<Verdict>> {
    let rules = edition(rules(game, ops, faces)?, allow, in_order, whole, spare)?;
    let position = position(rules, numbers, target)?;
    let marking = Marking::from_options(extract, tag, after, steps).map_err(bad)?;
    let text = text_of(&answer);
    let mark = || position.mark_any(text.as_deref(), &marking);
    let verdict = if may_be_slow(&position, text.as_deref()) { py.detach(mark) } else { mark() };
    Verdict::create(py, verdict, answer)
}

/// Judges many answers, with the GIL released.
#[pyfunction]
#[pyo3(signature = (answers, numbers, targets=None, *, game="24", ops=None, faces=None, allow=None, in_order=false, whole=false, spare=false, extract=false, tag=None, after=None, steps=false))]
#[expect(clippy::too_many_arguments, reason = "they are keyword arguments")]
pub fn check_many<'py>(
    py: Python<'py>,
    answers: Bound<'py, PyAny>,
    numbers: Bound<'py, PyAny>,
    targets: Option<Bound<'py, PyAny>>,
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
    steps: bool,
) -> PyResult<Vec<Py<Verdict>>> {
    let rules = edition(rules(game, ops, faces)?, allow, in_order, whole, spare)?;
    let marking = Marking::from_options(extract, tag, after, steps).map_err(bad)?;
    let (answers, numbers) = (column(&answers, "answers")?, column(&numbers, "numbers")?);
    let (each, shared) = match targets {
        Some(each) if each.len().is_ok() && !each.is_instance_of::<PyString>() => {
            (Some(column(&each, "targets")?), None)
        }
        shared => (None, shared.map(|target| target.extract::<Target>()).transpose()?),
    };
    let (rows, targets) = (answers.len(), each.as_ref().map_or(answers.len(), Vec::len));
    if numbers.len() != rows || targets != rows {
        let hands = numbers.len();
        return Err(bad(format_args!(
            "there are {rows} answers, {hands} hands and {targets} targets"
        )));
    }
    let read_row = |at: usize| -> PyResult<(Position, Reply<'py>)> {
        let target = each.as_ref().map_or(Ok(shared), |each| each[at].extract())?;
        Ok((position(rules, numbers[at].extract()?, target)?, answers[at].extract()?))
    };
    let (mut verdicts, mut read) = (Vec::with_capacity(rows), Vec::new());
    for start in (0..rows).step_by(ROWS_AT_ONCE) {
        py.check_signals()?;
        for at in start..rows.min(start + ROWS_AT_ONCE) {
            read.push(read_row(at).map_err(|error| in_row(py, at, error))?);
        }
        let texts = Vec::from_iter(read.iter().map(|(position, reply)| (position, text_of(reply))));
        let marked = interruptibly(py, |watch| {
            let go_on = texts.iter().take_while(|(position, text)| {
                !((steps || may_be_slow(position, text.as_deref())) && watch.cancelled())
            });
            Vec::from_iter(
                go_on.map(|(position, text)| position.mark_any(text.as_deref(), &marking)),
            )
        })?;
        for (verdict, (_, reply)) in marked.into_iter().zip(read.drain(..)) {
            verdicts.push(Verdict::create(py, verdict, reply)?);
        }
    }
    Ok(verdicts)
}

pub fn in_row(py: Python, row: usize, error: PyErr) -> PyErr {
    PyErr::from_type(error.get_type(py), format!("row {row}: {}", error.value(py)))
}

/// The items of a list, an array or a column of a data set.
fn column<'py>(items: &Bound<'py, PyAny>, name: &str) -> PyResult<Vec<Bound<'py, PyAny>>> {
    if items.is_instance_of::<PyString>() {
        let cause = format!("{name} must be a list with an item for each row, not a str");
        return Err(pyo3::exceptions::PyTypeError::new_err(cause));
    }
    // An iterator with no length may have no end.
    items.try_iter()?.take(items.len()?).collect()
}
