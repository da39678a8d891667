//! The core's episodes, for `fourfold/env.py`.

use std::sync::{Mutex, MutexGuard, PoisonError};

use fourfold_core::play;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyType};

use crate::arguments::{Whole, any_seed, keywords, refused, setup};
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

    fn begin(&self, py: Python) -> PyResult<String> {
        interruptibly(py, |watch| self.lock().begin(watch))?.map_err(refused)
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
