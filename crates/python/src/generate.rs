//! Puzzles in bulk.

use fourfold_core::arithmetic::{Exclusions, Generated, Generator, Number};
use fourfold_core::tools;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use crate::arguments::{Numbers, Target, Whole, bad, number, random, rules, setup};
use crate::host::interruptibly;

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
    rules(game, None, None)?;
    let deal = tools::deal(&setup(game, &keywords)?).map_err(bad)?;
    let (exclusions, random) =
        (exclude.as_ref().map(exclusions).transpose()?.unwrap_or_default(), random(seed)?);
    let made: Result<Vec<_>, _> = interruptibly(py, |watch| {
        let mut generator = Generator::new(&deal, count.0, unsolvable, exclusions, random, watch)?;
        std::iter::from_fn(|| generator.generate(watch).transpose()).collect()
    })?;
    let made = made.map_err(|error| bad(tools::explain(&deal, error)))?;
    let row = |made: &Generated| {
        let row = PyDict::new(py);
        row.set_item(intern!(py, "numbers"), made.puzzle().hand().numbers())?;
        row.set_item(intern!(py, "target"), made.puzzle().target())?;
        row.set_item(intern!(py, "solvable"), made.solution().is_some())?;
        row.set_item(intern!(py, "solution"), made.solution().map(ToString::to_string))?;
        row.set_item(intern!(py, "level"), made.rating().map(|rating| rating.level().name()))?;
        Ok(row)
    };
    made.iter().map(|made| py.check_signals().and_then(|()| row(made))).collect()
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
        let target: Option<Target> = target.map_or(Ok(None), |target| target.extract())?;
        let target = Number::agreed(hand.1, target.map(|target| target.0)).map_err(bad)?;
        // A target that is negative or a fraction is never dealt, so it needs no excluding.
        if let Ok(target) = target.map(u32::try_from).transpose() {
            exclusions.insert(&(&hand.0).try_into().map_err(bad)?, target);
        }
    }
    Ok(exclusions)
}
