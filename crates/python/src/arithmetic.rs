//! Solving and rating TwentyFour and Countdown.

use pyo3::prelude::*;

use crate::arguments::{Names, Numbers, Target, Whole, bad, edition, position, rules};
use crate::host::{interruptibly, value};

/// The simplest solution, or None if there is none.
#[pyfunction]
#[pyo3(signature = (numbers, target=None, *, game="24", ops=None, faces=None, allow=None, in_order=false, whole=false, spare=false))]
#[expect(clippy::too_many_arguments, reason = "they are keyword arguments")]
pub fn solve(
    py: Python,
    numbers: Numbers,
    target: Option<Target>,
    game: &str,
    ops: Option<&str>,
    faces: Option<Whole>,
    allow: Option<Names>,
    in_order: bool,
    whole: bool,
    spare: bool,
) -> PyResult<Option<String>> {
    let rules = edition(rules(game, ops, faces)?, allow, in_order, whole, spare)?;
    let position = position(rules, numbers, target)?;
    Ok(py.detach(|| position.solve()).map_err(bad)?.map(|solution| solution.to_string()))
}

/// Every distinct solution, simplest first.
#[pyfunction]
#[pyo3(signature = (numbers, target=None, *, game="24", ops=None, faces=None, allow=None, in_order=false, whole=false, spare=false))]
#[expect(clippy::too_many_arguments, reason = "they are keyword arguments")]
pub fn solve_all(
    py: Python,
    numbers: Numbers,
    target: Option<Target>,
    game: &str,
    ops: Option<&str>,
    faces: Option<Whole>,
    allow: Option<Names>,
    in_order: bool,
    whole: bool,
    spare: bool,
) -> PyResult<Vec<String>> {
    let rules = edition(rules(game, ops, faces)?, allow, in_order, whole, spare)?;
    let position = position(rules, numbers, target)?;
    interruptibly(py, |watch| {
        Ok(position.solutions(watch).map_err(bad)?.iter().map(ToString::to_string).collect())
    })?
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
    let position =
        position(rules("countdown", ops, None)?, numbers, Some(Target(target.0.into())))?;
    let best = py.detach(|| position.nearest()).map_err(bad)?;
    Ok(best.map(|best| (best.value().numerator(), best.to_string())))
}

/// The difficulty of a puzzle, or None if it has no solution.
#[pyfunction]
#[pyo3(signature = (numbers, target=None, *, game="24", ops=None, faces=None, allow=None, in_order=false, whole=false, spare=false))]
#[expect(clippy::too_many_arguments, reason = "they are keyword arguments")]
pub fn rate<'py>(
    py: Python<'py>,
    numbers: Numbers,
    target: Option<Target>,
    game: &str,
    ops: Option<&str>,
    faces: Option<Whole>,
    allow: Option<Names>,
    in_order: bool,
    whole: bool,
    spare: bool,
) -> PyResult<Option<Bound<'py, PyAny>>> {
    let rules = edition(rules(game, ops, faces)?, allow, in_order, whole, spare)?;
    let position = position(rules, numbers, target)?;
    let rating = py.detach(|| position.rate()).map_err(bad)?;
    rating.map(|it| value(py, "Rating", (it.score(), it.level().name(), it.reasons()))).transpose()
}
