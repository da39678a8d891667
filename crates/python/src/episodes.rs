//! The core's episodes, for `fourfold/env.py`.

use std::sync::{Mutex, MutexGuard, PoisonError};

use fourfold_core::arithmetic::Number;
use fourfold_core::play::{self, puzzle_name};
use fourfold_core::tools;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyFrozenSet, PyString, PyType};

use crate::arguments::{Numbers, Target, Whole, any_seed, bad, keywords, refused, setup};
use crate::host::interruptibly;

/// Gymnasium's five values.
type Stepped<'py> = (String, f64, bool, bool, Bound<'py, PyDict>);

#[pyclass(frozen, module = "fourfold._native")]
pub struct Episodes(Mutex<play::Episodes>);

impl Episodes {
    /// Called only with the GIL released, since whoever holds the lock may be waiting for the GIL.
    fn lock(&self) -> MutexGuard<'_, play::Episodes> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[pymethods]
impl Episodes {
    #[new]
    fn new(game: &str, settings: &Bound<PyDict>, seed: Option<Whole<u64>>) -> PyResult<Self> {
        let setup = setup(game, &keywords(Some(settings))?)?;
        Ok(Self(play::Episodes::new(setup, any_seed(seed)?).map_err(refused)?.into()))
    }

    fn begin(&self, py: Python, excluded: Py<PyFrozenSet>) -> PyResult<String> {
        let excludes = !excluded.bind(py).is_empty();
        let is_excluded = |name: &str| {
            excludes && Python::attach(|py| excluded.bind(py).contains(name).unwrap_or(false))
        };
        interruptibly(py, |watch| self.lock().begin(&is_excluded, watch))?.map_err(refused)
    }

    /// The name to exclude for a row's puzzle, or for a bare hand or secret.
    fn name(&self, py: Python, puzzle: &Bound<PyDict>) -> PyResult<String> {
        let setup = py.detach(|| self.lock().setup().clone());
        let needed = |key: &str| match puzzle.get_item(key)?.or(puzzle.get_item("bare")?) {
            Some(value) => Ok(value),
            None => Err(bad(format_args!("the row has no {key:?}"))),
        };
        if let Ok(rules) = tools::code_rules(&setup) {
            return match puzzle.get_item("clues")? {
                Some(clues) if setup.kind().board == "clues" => {
                    puzzle_name::of_written_clues(rules, &clues.to_string()).map_err(bad)
                }
                _ => Ok(rules.secret(&needed("secret")?.to_string()).map_err(bad)?.to_string()),
            };
        }
        if setup.kind().board == "hilo" {
            return Ok(needed("secret")?.extract::<Whole<u64>>()?.0.to_string());
        }
        let Numbers(numbers, own) = needed("numbers")?.extract()?;
        let given = puzzle.get_item("target")?.map(|it| it.extract::<Target>()).transpose()?;
        let target = Number::agreed(own, given.map(|target| target.0)).map_err(bad)?;
        Ok(puzzle_name::of_hand(&numbers, target))
    }

    fn forfeit(&self, py: Python) -> f64 {
        py.detach(|| self.lock().forfeit())
    }

    fn step<'py>(&self, py: Python<'py>, reply: &Bound<PyString>) -> PyResult<Stepped<'py>> {
        let reply = reply.to_string_lossy();
        let outcome =
            interruptibly(py, |watch| self.lock().step(&reply, watch))?.map_err(refused)?;
        let info = PyDict::new(py);
        info.set_item("won", outcome.won)?;
        info.set_item("refused", outcome.refused)?;
        if let Some(winnable) = outcome.winnable {
            info.set_item("winnable", winnable)?;
        }
        if let Some((guesses, exact)) = outcome.guesses_lost {
            info.set_item("guesses_lost", guesses)?;
            info.set_item("exact", exact)?;
        }
        Ok((outcome.observation, outcome.reward, outcome.terminated, outcome.truncated, info))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((py.get_type::<Self>().getattr("_restore")?, (py.detach(|| self.lock().save()),)))
    }

    #[classmethod]
    fn _restore(_: &Bound<PyType>, saved: &str) -> PyResult<Self> {
        Ok(Self(play::Episodes::restore(saved).map_err(refused)?.into()))
    }
}
