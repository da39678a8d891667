//! Puzzles in bulk.

use fourfold_core::arithmetic::{Exclusions, Generated, Generator, Number, Position};
use fourfold_core::tools;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};
use pyo3::{IntoPyObjectExt, intern};

use crate::arguments::{
    Names, Numbers, Target, Whole, bad, number, random, range, rules, setup, tables,
};
use crate::host::interruptibly;

/// Makes `count` different puzzles: the same rows as the command line gives for the same seed.
#[pyfunction]
#[pyo3(signature = (count, *, game="24", seed=None, level=None, cards=None, max=None, target=None, large=None, ops=None, unsolvable=0.0, exclude=None, min=None, whole=None, table=None, fraction=None, preset=None, allow=None, in_order=None, spare=None, topic=None))]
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
    min: Option<Target>,
    whole: Option<bool>,
    table: Option<Bound<'py, PyAny>>,
    fraction: Option<bool>,
    preset: Option<&str>,
    allow: Option<Names>,
    in_order: Option<bool>,
    spare: Option<bool>,
    topic: Option<&str>,
) -> PyResult<Vec<Bound<'py, PyDict>>> {
    let signed = |number: Target| number.0.numeral().to_string();
    let target = match target {
        Some(text) if text.is_instance_of::<PyString>() => Some(text.to_string()),
        Some(ends) if ends.len().is_ok() => Some(range(&ends)?),
        Some(one) => Some(signed(one.extract()?)),
        None => None,
    };
    let keywords = [
        ("level", level.map(str::to_owned)),
        ("cards", number(cards)),
        ("max", number(max)),
        ("target", target),
        ("large", number(large)),
        ("ops", ops.map(str::to_owned)),
        ("min", min.map(signed)),
        ("whole", whole.map(|on| on.to_string())),
        ("table", table.as_ref().map_or(Ok(None), tables)?),
        ("fraction", fraction.map(|on| on.to_string())),
        ("preset", preset.map(str::to_owned)),
        ("allow", allow.map(|names| names.0)),
        ("in-order", in_order.map(|on| on.to_string())),
        ("spare", spare.map(|on| on.to_string())),
        ("topic", topic.map(str::to_owned)),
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
        let (row, position) = (PyDict::new(py), made.position());
        row.set_item(intern!(py, "numbers"), dealt_cards(py, &position)?)?;
        row.set_item(intern!(py, "target"), position.target())?;
        row.set_item(intern!(py, "solvable"), made.solution().is_some())?;
        row.set_item(intern!(py, "solution"), made.solution().map(ToString::to_string))?;
        row.set_item(intern!(py, "level"), made.rating().map(|rating| rating.level().name()))?;
        Ok(row)
    };
    made.iter().map(|made| py.check_signals().and_then(|()| row(made))).collect()
}

/// A card that is not whole is text, which is exact and keeps a decimal a decimal.
fn dealt_cards(py: Python, position: &Position) -> PyResult<Vec<Py<PyAny>>> {
    let cards = position.numbers().values().map(|card| match card.denominator() {
        1 => (card.numerator() as i64).into_py_any(py),
        _ => position.numeral(card).to_string().into_py_any(py),
    });
    cards.collect()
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
        exclusions.insert_exact(&hand.0, target);
    }
    Ok(exclusions)
}
