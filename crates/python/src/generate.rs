//! Puzzles in bulk.

use fourfold_core::arithmetic::{Exclusions, Generated, Generator, Number, Position};
use fourfold_core::dataset::{SumKeys, clue_row};
use fourfold_core::tools;
use fourfold_words::english;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};
use pyo3::{IntoPyObjectExt, intern};

use crate::arguments::{
    Names, Numbers, Target, Whole, bad, keywords, number, random, range, refused, setup, tables,
};
use crate::code::{RULES, clue_rules, make_clues};
use crate::host::{from_json, interruptibly};

/// Makes `count` different puzzles: the same rows as the command line gives for the same seed.
#[pyfunction]
#[pyo3(signature = (count, *, game="24", seed=None, level=None, cards=None, max=None, target=None, large=None, ops=None, unsolvable=0.0, exclude=None, min=None, whole=None, table=None, fraction=None, preset=None, allow=None, in_order=None, spare=None, topic=None, with_=None, **code_rules))]
#[expect(clippy::too_many_arguments, reason = "they are keyword arguments")]
pub fn generate<'py>(
    py: Python<'py>,
    count: Whole<u64>,
    game: &str,
    seed: Option<Whole<u64>>,
    level: Option<&str>,
    cards: Option<Bound<'py, PyAny>>,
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
    with_: Option<Names>,
    code_rules: Option<&Bound<PyDict>>,
) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let mut code_rules = keywords(code_rules)?;
    // `with` is a reserved word, and so can only come in a dict of keywords.
    let with = code_rules.extract_if(.., |(name, _)| name == "with").next().and_then(|it| it.1);
    let extras =
        with_.map(|names| names.0).or(with).unwrap_or_default().parse().map_err(refused)?;
    if let Some((name, _)) = code_rules.iter().find(|(name, _)| !RULES.contains(&name.as_str())) {
        let cause = format!("generate() got an unexpected keyword argument '{name}'");
        return Err(PyTypeError::new_err(cause));
    }
    let signed = |number: Target| number.0.numeral().to_string();
    let one_or_range = |given: Option<Bound<PyAny>>| match given {
        Some(text) if text.is_instance_of::<PyString>() => Ok(Some(text.to_string())),
        Some(ends) if ends.len().is_ok() => range(&ends).map(Some),
        Some(one) => Ok(Some(signed(one.extract()?))),
        None => Ok(None),
    };
    let cards = one_or_range(cards)?;
    let mut keywords = vec![
        ("max", number(max)),
        ("target", one_or_range(target)?),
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
    keywords.extend(code_rules.iter().map(|(name, value)| (name.as_str(), value.clone())));
    if game.starts_with("bulls") || game.starts_with("mastermind") {
        if cards.is_some() || unsolvable != 0.0 || exclude.is_some() {
            return Err(bad("cards, unsolvable and exclude are not settings of clue puzzles"));
        }
        let made = make_clues(py, clue_rules(game, &keywords)?, count.0, level, seed)?;
        return made
            .iter()
            .map(|puzzle| from_json(py, &clue_row(puzzle, extras, english())))
            .collect();
    } else if tools::arithmetic_rules(game).is_none() {
        let games = r#""24", "countdown", "bulls" or "mastermind""#;
        return Err(bad(format_args!("the game must be {games}, not {game:?}")));
    }
    keywords.push(("level", level.map(str::to_owned)));
    let deal = tools::deal(&setup(game, &keywords)?).map_err(bad)?;
    let (deal, cards) = tools::sized(deal, cards.as_deref()).map_err(refused)?;
    let keys = SumKeys::new(&deal, unsolvable, extras);
    let (exclusions, random) =
        (exclude.as_ref().map(exclusions).transpose()?.unwrap_or_default(), random(seed)?);
    let made: Result<Vec<_>, _> = interruptibly(py, |watch| {
        let mut generator = Generator::builder(&deal, count.0, random)
            .with_cards(cards)
            .with_unsolvable(unsolvable)
            .with_exclusions(exclusions)
            .build_watched(watch)?;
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
        let more = keys.of(made);
        if !more.0.is_empty() {
            row.update(from_json(py, &more)?.cast()?)?;
        }
        Ok(row.into_any())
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
