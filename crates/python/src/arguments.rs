//! Python's values into the core's, and the core's errors into Python's.

use std::fmt::Display;

use fourfold_core::arithmetic::{Hand, Operators, Puzzle, Rules};
use fourfold_core::play::Setup;
use fourfold_core::random::Random;
use fourfold_core::typed::{self, Marks};
use pyo3::exceptions::{PyOSError, PyOverflowError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};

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

/// A hand: any iterable of numbers or cards, or text such as `"3 3 8 K"`.
pub struct Numbers(pub Hand);

impl<'py> FromPyObject<'_, 'py> for Numbers {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        // Past the core's limit, so that it gives the verdict, and short of an endless iterator.
        const MOST: usize = 32;
        if let Ok(text) = value.cast::<PyString>() {
            return text.to_string_lossy().parse().map(Self).map_err(bad);
        }
        if value.is_instance_of::<PyBytes>() {
            return Err(PyTypeError::new_err("numbers must be integers or a str, not bytes"));
        }
        let (mut numbers, mut count) = ([0; MOST], 0);
        for (slot, item) in numbers.iter_mut().zip(value.try_iter()?) {
            let item = item?;
            *slot = match item.extract::<Whole>() {
                Ok(number) => number.0,
                Err(error) => {
                    let card = item.cast::<PyString>().map_err(|_| error)?.to_string_lossy();
                    Hand::read_number(&card, Marks::English).map_err(bad)?
                }
            };
            count += 1;
        }
        Hand::new(&numbers[..count]).map(Self).map_err(bad)
    }
}

pub fn rules(game: &str, ops: Option<&str>) -> PyResult<Rules> {
    let rules = match game {
        "24" => Rules::twenty_four(),
        "countdown" => Rules::countdown(),
        _ => {
            return Err(bad(format_args!(
                "the game must be \"24\" or \"countdown\", not {game:?}"
            )));
        }
    };
    Ok(rules.with_operators(ops.map_or(Ok(Operators::ALL), str::parse).map_err(bad)?))
}

pub fn puzzle(rules: Rules, numbers: Numbers, target: Option<Whole>) -> PyResult<Puzzle> {
    let target = target.map(|target| target.0).or(rules.usual_target());
    Puzzle::new(rules, numbers.0, target.ok_or_else(|| bad("countdown needs a target"))?)
        .map_err(bad)
}

/// A generator started from `seed`, or else from the system.
pub fn random(seed: Option<Whole<u64>>) -> PyResult<Random> {
    let seed = seed.map_or_else(getrandom::u64, |seed| Ok(seed.0));
    seed.map(Random::new).map_err(|error| PyOSError::new_err(error.to_string()))
}

/// A game's setup from keyword arguments. Those that are `None` are left out.
pub fn setup(game: &str, keywords: &[(&str, Option<String>)]) -> PyResult<Setup> {
    let given = keywords.iter().filter_map(|(name, value)| Some((name, value.as_ref()?)));
    Setup::new(game, given).map_err(|error| match error.setting() {
        Some(setting) => bad(format_args!("{}: {error}", setting.replace('-', "_"))),
        None => bad(error),
    })
}

/// A number as a setting's value.
pub fn number(value: Option<Whole>) -> Option<String> {
    value.map(|value| value.0.to_string())
}
