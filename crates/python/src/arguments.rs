//! Python's values into the core's, and the core's errors into Python's.

use std::fmt::Display;

use fourfold_core::arithmetic::{self, Number, Operators, Position, PuzzleError, Rules};
use fourfold_core::play::{Refusal, Setup};
use fourfold_core::random::Random;
use fourfold_core::tools;
use fourfold_core::typed::{self, Marks};
use pyo3::exceptions::{PyOSError, PyOverflowError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyList, PyString, PyTuple};

pub fn bad(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// A whole number that is not negative: an integer, or whatever prints as one, such as `24.0` or
/// `"24"`. One out of range is a `ValueError`, as any bad value is.
#[derive(Clone, Copy)]
pub struct Whole<T = u32>(pub T);

impl<'py, T: TryFrom<u64>> FromPyObject<'_, 'py> for Whole<T> {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let out_of_range = || bad(format_args!("{} is out of range", &*value));
        match value.extract::<u64>() {
            Ok(number) => number.try_into().map(Self).map_err(|_| out_of_range()),
            Err(error) if error.is_instance_of::<PyOverflowError>(value.py()) => {
                Err(out_of_range())
            }
            Err(error) => match typed::whole(&value.str()?.to_string_lossy(), Marks::English) {
                Some(number) => number.try_into().map(Self).map_err(|_| out_of_range()),
                None => Err(error),
            },
        }
    }
}

/// An integer, or what `read` makes of whatever else prints as a number, such as `"K"`, `24.0` or
/// a `Fraction`.
#[inline]
fn integer_or<T>(
    value: Borrowed<PyAny>,
    whole: impl FnOnce(i64) -> Result<T, PuzzleError>,
    read: impl FnOnce(&str, Marks) -> Result<T, PuzzleError>,
) -> PyResult<T> {
    match value.extract::<i64>() {
        Ok(number) => whole(number).map_err(bad),
        Err(error) if error.is_instance_of::<PyOverflowError>(value.py()) => {
            Err(bad(format_args!("{} is out of range", &*value)))
        }
        Err(error) => read(&value.str()?.to_string_lossy(), Marks::English).map_err(|refusal| {
            let is_number = value.hasattr("__float__").unwrap_or(false);
            if is_number || value.is_instance_of::<PyString>() { bad(refusal) } else { error }
        }),
    }
}

#[derive(Clone, Copy)]
pub struct Target(pub Number);

impl<'py> FromPyObject<'_, 'py> for Target {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let whole = |it| Number::whole(it).map_err(|_| PuzzleError::NotATarget(format!("{it}")));
        integer_or(value, whole, Number::read_target).map(Self)
    }
}

/// Any iterable of numbers or cards, or text such as `"3 3 8 K"`, which may end in a target.
pub struct Numbers(pub arithmetic::Numbers, pub Option<Number>);

/// Lets `Numbers::gather` fail with either a Python error or one of the core's.
struct GatherError(PyErr);

impl From<PuzzleError> for GatherError {
    fn from(error: PuzzleError) -> Self {
        Self(bad(error))
    }
}

impl<'py> FromPyObject<'_, 'py> for Numbers {
    type Error = PyErr;

    #[inline]
    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let read = |item: Bound<PyAny>| integer_or(item.as_borrowed(), Number::whole, Number::read);
        let gathered = if let Ok(list) = value.cast_exact::<PyList>() {
            arithmetic::Numbers::gather(list.iter().map(|item| read(item).map_err(GatherError)))
        } else if let Ok(text) = value.cast::<PyString>() {
            let read = arithmetic::Numbers::read_with_target(&text.to_string_lossy());
            return read.map(|(numbers, target)| Self(numbers, target)).map_err(bad);
        } else if value.is_instance_of::<PyBytes>() {
            return Err(PyTypeError::new_err("numbers must be integers or a str, not bytes"));
        } else {
            arithmetic::Numbers::gather(
                value.try_iter()?.map(|it| it.and_then(read).map_err(GatherError)),
            )
        };
        gathered.map(|numbers| Self(numbers, None)).map_err(|error| error.0)
    }
}

/// Text such as `"powers,roots"`, or a collection of such names, as a setting's value.
pub struct Names(pub String);

impl<'py> FromPyObject<'_, 'py> for Names {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        listed(&value, |name| name.extract()).map(Self)
    }
}

/// Text as it is, or else the items of a collection with commas between them.
fn listed(value: &Bound<PyAny>, item: fn(Bound<PyAny>) -> PyResult<String>) -> PyResult<String> {
    if value.is_instance_of::<PyString>() {
        return value.extract();
    }
    let items = value.try_iter()?.take(value.len()?).map(|it| it.and_then(item));
    Ok(items.collect::<PyResult<Vec<_>>>()?.join(", "))
}

/// One times table, or a collection of them, as a setting's value.
pub fn tables(value: &Bound<PyAny>) -> PyResult<Option<String>> {
    let table = |table: Bound<PyAny>| Ok(table.extract::<Whole>()?.0.to_string());
    match value.len() {
        Ok(0) if !value.is_instance_of::<PyString>() => Ok(None),
        Ok(_) => listed(value, table).map(Some),
        Err(_) => table(value.clone()).map(Some),
    }
}

/// A tuple of two ends, as a setting's value.
pub fn range(ends: &Bound<PyAny>) -> PyResult<String> {
    let (low, high): (Target, Target) = ends.extract()?;
    Ok(format!("{}..{}", low.0.numeral(), high.0.numeral()))
}

pub fn rules(game: &str, ops: Option<&str>, faces: Option<Whole>) -> PyResult<Rules> {
    let rules = tools::arithmetic_rules(game).ok_or_else(|| {
        bad(format_args!("the game must be \"24\" or \"countdown\", not {game:?}"))
    })?;
    let rules = rules.with_operators(ops.map_or(Ok(Operators::ALL), str::parse).map_err(bad)?);
    match faces {
        None => Ok(rules),
        Some(Whole(10)) => Ok(rules.with_faces_as_ten()),
        Some(Whole(other)) => Err(bad(format_args!("faces must be 10 or None, not {other}"))),
    }
}

/// Adds the rules of an edition of TwentyFour.
#[inline]
pub fn edition(
    rules: Rules,
    allow: Option<Names>,
    in_order: bool,
    whole: bool,
    spare: bool,
) -> PyResult<Rules> {
    let house = allow.map(|names| names.0.parse()).transpose().map_err(bad)?.unwrap_or_default();
    let edition = rules.with_house_rules(house).with_order(in_order).with_spare_cards(spare);
    if rules.is_countdown() && !edition.is_plain() {
        return Err(bad("allow, in_order and spare are not settings of countdown"));
    }
    Ok(edition.with_whole_steps(whole))
}

#[inline(always)]
pub fn position(rules: Rules, numbers: Numbers, target: Option<Target>) -> PyResult<Position> {
    let target = Number::agreed(numbers.1, target.map(|target| target.0)).map_err(bad)?;
    let target = target.or(rules.usual_target().map(Number::from));
    Position::aiming(rules, numbers.0, target.ok_or_else(|| bad("countdown needs a target"))?)
        .map_err(bad)
}

/// A generator started from `seed`, or else from the system.
pub fn random(seed: Option<Whole<u64>>) -> PyResult<Random> {
    any_seed(seed).map(Random::new)
}

pub fn any_seed(seed: Option<Whole<u64>>) -> PyResult<u64> {
    let seed = seed.map_or_else(getrandom::u64, |seed| Ok(seed.0));
    seed.map_err(|error| PyOSError::new_err(error.to_string()))
}

/// A game's setup from keyword arguments. Those that are `None` are left out.
pub fn setup(game: &str, keywords: &[(impl AsRef<str>, Option<String>)]) -> PyResult<Setup> {
    let given = keywords.iter().filter_map(|(name, value)| Some((name, value.as_ref()?)));
    Setup::new(game, given).map_err(refused)
}

/// A refusal, with the keyword that is at fault.
pub fn refused(error: Refusal) -> PyErr {
    match error.setting() {
        Some(setting) => bad(format_args!("{}: {error}", setting.replace('-', "_"))),
        None => bad(error),
    }
}

/// Keyword arguments as the values of settings. A tuple of targets is a range.
pub fn keywords(given: Option<&Bound<PyDict>>) -> PyResult<Vec<(String, Option<String>)>> {
    let pair = |(name, value): (Bound<PyAny>, Bound<PyAny>)| {
        let name: String = name.extract()?;
        let text = match value.extract::<bool>() {
            _ if value.is_none() => None,
            Ok(switch) => Some(switch.to_string()),
            Err(_) => match &*name {
                "target" | "targets" if value.is_instance_of::<PyTuple>() => Some(range(&value)?),
                "allow" => Some(value.extract::<Names>()?.0),
                "table" => tables(&value)?,
                // A list shows a `Fraction` in it as a call.
                "numbers"
                    if value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>() =>
                {
                    let cards = value.extract::<Numbers>()?.0;
                    let cards = Vec::from_iter(cards.numerals().map(|card| card.to_string()));
                    Some(format!("[{}]", cards.join(", ")))
                }
                _ => Some(value.str()?.to_string()),
            },
        };
        Ok((name, text))
    };
    given.into_iter().flatten().map(pair).collect()
}

/// A number as a setting's value.
pub fn number(value: Option<Whole>) -> Option<String> {
    value.map(|value| value.0.to_string())
}
