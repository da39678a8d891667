//! TwentyFour and Countdown.

use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

use fourfold_core::arithmetic::{Exclusions, Fault, Generated, Generator, Puzzle};
use fourfold_core::{Watch, tools};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyString};

use crate::arguments::{Numbers, Whole, bad, number, puzzle, random, rules, setup};

/// The simplest solution, or None if there is none.
#[pyfunction]
#[pyo3(signature = (numbers, target=None, *, game="24", ops=None))]
pub fn solve(
    py: Python,
    numbers: Numbers,
    target: Option<Whole>,
    game: &str,
    ops: Option<&str>,
) -> PyResult<Option<String>> {
    let puzzle = puzzle(rules(game, ops)?, numbers, target)?;
    Ok(py.detach(|| puzzle.solve()).map_err(bad)?.map(|solution| solution.to_string()))
}

/// Every distinct solution, simplest first.
#[pyfunction]
#[pyo3(signature = (numbers, target=None, *, game="24", ops=None))]
pub fn solve_all(
    py: Python,
    numbers: Numbers,
    target: Option<Whole>,
    game: &str,
    ops: Option<&str>,
) -> PyResult<Vec<String>> {
    let puzzle = puzzle(rules(game, ops)?, numbers, target)?;
    Ok(py.detach(|| puzzle.solutions()).map_err(bad)?.iter().map(ToString::to_string).collect())
}

/// Under Countdown's rules, the closest value that can be made, and a way to make it.
#[pyfunction]
#[pyo3(signature = (numbers, target, *, ops=None))]
pub fn nearest(
    py: Python,
    numbers: Numbers,
    target: Whole,
    ops: Option<&str>,
) -> PyResult<Option<(i128, String)>> {
    let puzzle = puzzle(rules("countdown", ops)?, numbers, Some(target))?;
    Ok(py
        .detach(|| puzzle.nearest())
        .map_err(bad)?
        .map(|best| (best.value().numerator(), best.to_string())))
}

/// The verdict on an answer. It is true only if the answer is correct.
#[pyclass(frozen, eq, module = "fourfold")]
#[derive(PartialEq)]
pub struct Verdict(Option<Fault>);

#[pymethods]
impl Verdict {
    /// Whether the answer is correct.
    #[getter]
    fn correct(&self) -> bool {
        self.0.is_none()
    }

    /// The kind of fault, such as "wrong_value".
    #[getter]
    fn reason(&self) -> Option<&'static str> {
        self.0.as_ref().map(|fault| fault.reason().name())
    }

    /// What is wrong, in words.
    #[getter]
    fn message(&self) -> Option<&str> {
        self.0.as_ref().map(Fault::message)
    }

    fn __bool__(&self) -> bool {
        self.correct()
    }

    fn __repr__(&self) -> String {
        self.0.as_ref().map_or("<Verdict correct>".into(), |fault| {
            format!("<Verdict {}: {fault}>", fault.reason().name())
        })
    }
}

impl Verdict {
    /// Correct answers share one object. Each new one brings Python's collector round sooner,
    /// which in a large batch costs more than the checking.
    fn into_object(self, py: Python) -> PyResult<Py<Self>> {
        static CORRECT: PyOnceLock<Py<Verdict>> = PyOnceLock::new();
        match self.0 {
            Some(_) => Py::new(py, self),
            None => Ok(CORRECT.get_or_try_init(py, || Py::new(py, self))?.clone_ref(py)),
        }
    }
}

fn judge(puzzle: &Puzzle, answer: &str, extract: bool) -> Verdict {
    Verdict(if extract { puzzle.check_within(answer) } else { puzzle.check(answer) }.err())
}

/// Judges an answer. No text, however strange, raises an exception.
#[pyfunction]
#[pyo3(signature = (answer, numbers, target=None, *, game="24", ops=None, extract=false))]
pub fn check(
    answer: &Bound<PyString>,
    numbers: Numbers,
    target: Option<Whole>,
    game: &str,
    ops: Option<&str>,
    extract: bool,
) -> PyResult<Py<Verdict>> {
    let puzzle = puzzle(rules(game, ops)?, numbers, target)?;
    judge(&puzzle, &answer.to_string_lossy(), extract).into_object(answer.py())
}

/// Judges many answers, with the GIL released.
#[pyfunction]
#[pyo3(signature = (answers, numbers, targets=None, *, game="24", ops=None, extract=false))]
pub fn check_many(
    py: Python,
    answers: Vec<Bound<PyString>>,
    numbers: Vec<Bound<PyAny>>,
    targets: Option<Bound<PyAny>>,
    game: &str,
    ops: Option<&str>,
    extract: bool,
) -> PyResult<Vec<Py<Verdict>>> {
    let rules = rules(game, ops)?;
    let targets = match targets {
        Some(each) if each.len().is_ok() => {
            each.extract::<Vec<Whole>>()?.into_iter().map(Some).collect()
        }
        Some(shared) => vec![Some(shared.extract()?); answers.len()],
        None => vec![None; answers.len()],
    };
    if numbers.len() != answers.len() || targets.len() != answers.len() {
        return Err(bad(format_args!(
            "there are {} answers, {} hands and {} targets",
            answers.len(),
            numbers.len(),
            targets.len()
        )));
    }
    let row = |(at, (hand, target)): (usize, (&Bound<PyAny>, _))| {
        let puzzle = hand.extract().and_then(|hand| puzzle(rules, hand, target));
        let in_row = |error: PyErr| {
            PyErr::from_type(error.get_type(py), format!("row {at}: {}", error.value(py)))
        };
        Ok((puzzle.map_err(in_row)?, answers[at].to_string_lossy()))
    };
    let rows = numbers.iter().zip(targets).enumerate().map(row).collect::<PyResult<Vec<_>>>()?;
    let verdicts: Vec<Verdict> =
        py.detach(|| rows.iter().map(|(puzzle, answer)| judge(puzzle, answer, extract)).collect());
    verdicts.into_iter().map(|verdict| verdict.into_object(py)).collect()
}

/// How hard a puzzle is.
#[pyclass(frozen, get_all, module = "fourfold")]
pub struct Rating {
    /// Higher is harder.
    score: u32,
    /// "easy", "medium", "hard" or "expert".
    level: &'static str,
    /// Why, in words.
    reasons: Vec<String>,
}

#[pymethods]
impl Rating {
    fn __repr__(&self) -> String {
        format!("<Rating {} {}>", self.level, self.score)
    }
}

/// The difficulty of a puzzle, or None if it has no solution.
#[pyfunction]
#[pyo3(signature = (numbers, target=None, *, game="24", ops=None))]
pub fn rate(
    py: Python,
    numbers: Numbers,
    target: Option<Whole>,
    game: &str,
    ops: Option<&str>,
) -> PyResult<Option<Rating>> {
    let puzzle = puzzle(rules(game, ops)?, numbers, target)?;
    let rating = py.detach(|| puzzle.rate()).map_err(bad)?;
    Ok(rating.map(|rating| Rating {
        score: rating.score(),
        level: rating.level().name(),
        reasons: rating.reasons(),
    }))
}

/// Lets Ctrl-C stop work that has released the GIL.
struct Signals {
    looked: Mutex<Instant>,
    raised: OnceLock<PyErr>,
}

impl Watch for Signals {
    fn cancelled(&self) -> bool {
        if let Ok(mut looked) = self.looked.lock()
            && looked.elapsed() > Duration::from_millis(100)
        {
            *looked = Instant::now();
            if let Err(error) = Python::attach(|py| py.check_signals()) {
                self.raised.get_or_init(|| error);
            }
        }
        self.raised.get().is_some()
    }
}

/// Makes `count` different puzzles: the same rows as the command line gives for the same seed.
#[pyfunction]
#[pyo3(signature = (count, *, game="24", seed=None, level=None, cards=None, max=None, target=None, large=None, ops=None, unsolvable=0.0, exclude=None, min=None, whole=None, table=None, fraction=None, preset=None))]
#[expect(clippy::too_many_arguments, reason = "they are keyword arguments")]
pub fn generate<'py>(
    py: Python<'py>,
    count: Whole<u64>,
    game: &str,
    seed: Option<Whole<u64>>,
    level: Option<&str>,
    cards: Option<Whole>,
    max: Option<Whole>,
    target: Option<Bound<'py, PyAny>>,
    large: Option<Whole>,
    ops: Option<&str>,
    unsolvable: f64,
    exclude: Option<Bound<'py, PyAny>>,
    min: Option<Whole>,
    whole: Option<bool>,
    table: Option<Whole>,
    fraction: Option<bool>,
    preset: Option<&str>,
) -> PyResult<Vec<Bound<'py, PyDict>>> {
    let target = match target {
        Some(text) if text.is_instance_of::<PyString>() => Some(text.to_string()),
        Some(range) if range.len().is_ok() => {
            let (low, high): (Whole, Whole) = range.extract()?;
            Some(format!("{}..{}", low.0, high.0))
        }
        Some(one) => number(Some(one.extract()?)),
        None => None,
    };
    let keywords = [
        ("level", level.map(str::to_owned)),
        ("cards", number(cards)),
        ("max", number(max)),
        ("target", target),
        ("large", number(large)),
        ("ops", ops.map(str::to_owned)),
        ("min", number(min)),
        ("whole", whole.map(|on| on.to_string())),
        ("table", number(table)),
        ("fraction", fraction.map(|on| on.to_string())),
        ("preset", preset.map(str::to_owned)),
    ];
    rules(game, None)?;
    let deal = tools::deal(&setup(game, &keywords)?).map_err(bad)?;
    let (exclusions, random) =
        (exclude.as_ref().map(exclusions).transpose()?.unwrap_or_default(), random(seed)?);
    let signals = Signals { looked: Instant::now().into(), raised: OnceLock::new() };
    let made: Result<Vec<_>, _> = py.detach(|| {
        let mut generator =
            Generator::new(&deal, count.0, unsolvable, exclusions, random, &signals)?;
        std::iter::from_fn(|| generator.generate(&signals).transpose()).collect()
    });
    let made = made
        .map_err(|error| signals.raised.into_inner().unwrap_or_else(|| bad(deal.explain(error))))?;
    let row = |made: &Generated| {
        let row = PyDict::new(py);
        row.set_item(intern!(py, "numbers"), made.puzzle().hand().numbers())?;
        row.set_item(intern!(py, "target"), made.puzzle().target())?;
        row.set_item(intern!(py, "solvable"), made.solution().is_some())?;
        row.set_item(intern!(py, "solution"), made.solution().map(ToString::to_string))?;
        row.set_item(intern!(py, "level"), made.rating().map(|rating| rating.level().name()))?;
        Ok(row)
    };
    made.iter().map(row).collect()
}

/// Each row is a hand, or a dict with `numbers` (or `nums`) and perhaps `target`.
fn exclusions(rows: &Bound<PyAny>) -> PyResult<Exclusions> {
    let mut exclusions = Exclusions::default();
    for row in rows.try_iter()? {
        let row = row?;
        let (hand, target) = match row.cast::<PyDict>() {
            Ok(fields) => (
                fields.get_item("numbers")?.or(fields.get_item("nums")?),
                fields.get_item("target")?,
            ),
            Err(_) => (Some(row.clone()), None),
        };
        let hand: Numbers = hand
            .ok_or_else(|| bad("a row to exclude has no \"numbers\" (or \"nums\")"))?
            .extract()?;
        let target: Option<Whole> = target.map_or(Ok(None), |target| target.extract())?;
        exclusions.insert(&hand.0, target.map(|target| target.0));
    }
    Ok(exclusions)
}
