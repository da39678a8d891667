//! What the bindings need of the interpreter: its signals, and the package's own classes.

use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

use fourfold_core::Watch;
use pyo3::call::PyCallArgs;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use serde::Serialize;

/// Builds one of the dataclasses of `fourfold/_values.py`.
pub fn value<'py>(
    py: Python<'py>,
    class: &str,
    fields: impl PyCallArgs<'py>,
) -> PyResult<Bound<'py, PyAny>> {
    static VALUES: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
    let values = VALUES.get_or_try_init(py, || py.import("fourfold._values").map(Bound::unbind))?;
    values.bind(py).call_method1(class, fields)
}

/// Plain data as Python's own, just as the command would print it.
pub fn from_json<'py>(py: Python<'py>, data: &impl Serialize) -> PyResult<Bound<'py, PyAny>> {
    static LOADS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let json = serde_json::to_string(data).expect("it is plain data");
    LOADS.import(py, "json", "loads")?.call1((json,))
}

/// Does long work with the GIL released, until Ctrl-C stops it.
pub fn interruptibly<T: Send>(
    py: Python,
    work: impl FnOnce(&dyn Watch) -> T + Send,
) -> PyResult<T> {
    let signals = Signals { looked: Instant::now().into(), raised: OnceLock::new() };
    let done = py.detach(|| work(&signals));
    signals.raised.into_inner().map_or(Ok(done), Err)
}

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
