//! The verdict on an answer. Checking is done by the million, so it makes no Python value until one
//! is asked for.

use std::hash::{DefaultHasher, Hash, Hasher};

use fourfold_core::arithmetic::{self, Fault, MarkedStep};
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};

use crate::host::value;

/// A reason, a message and a position.
type Blame = (String, String, Option<usize>);

/// What is pickled: any blame, the text and its start, the value, and the steps.
type State<'py> = (Option<Blame>, Option<(String, usize)>, Option<String>, Bound<'py, PyTuple>);

/// The verdict on an answer. It is true only if the answer is correct.
#[pyclass(frozen, module = "fourfold")]
pub struct Verdict(Source);

enum Source {
    Fresh(arithmetic::Verdict, Option<Py<PyString>>),
    Unpickled(Box<Unpickled>),
}

struct Unpickled {
    blame: Option<Blame>,
    judged: Option<(String, usize)>,
    value: Option<String>,
    steps: Py<PyTuple>,
}

impl Verdict {
    /// The object is untracked by Python's cycle collector, whose passes over a large batch would take
    /// longer than the checking. That is safe: a verdict holds only strings, so it is in no cycle.
    pub fn create(
        py: Python,
        verdict: arithmetic::Verdict,
        text: Option<Bound<PyString>>,
    ) -> PyResult<Py<Self>> {
        let object = Py::new(py, Self(Source::Fresh(verdict, text.map(Bound::unbind))))?;
        // SAFETY: the object is alive, the GIL is held, and only a tracked object is untracked.
        #[expect(unsafe_code, reason = "PyO3 has no safe form of this call")]
        unsafe {
            if pyo3::ffi::PyObject_GC_IsTracked(object.as_ptr()) == 1 {
                pyo3::ffi::PyObject_GC_UnTrack(object.as_ptr().cast());
            }
        }
        Ok(object)
    }

    /// What `read` makes of the text that was marked.
    fn with_text<T>(&self, py: Python, read: impl FnOnce(&str) -> T) -> Option<T> {
        let Source::Fresh(_, Some(text)) = &self.0 else { return None };
        Some(read(&text.bind(py).to_string_lossy()))
    }

    fn blame(&self, py: Python) -> Option<Blame> {
        match &self.0 {
            Source::Unpickled(state) => state.blame.clone(),
            Source::Fresh(verdict, _) => verdict.fault().map(|fault| {
                let index = |start| self.with_text(py, |text| text[..start].chars().count());
                let position = fault.place().and_then(|place| index(place.start));
                (fault.reason().name().to_owned(), fault.to_string(), position)
            }),
        }
    }

    fn judged(&self, py: Python) -> Option<(String, usize)> {
        match &self.0 {
            Source::Unpickled(state) => state.judged.clone(),
            Source::Fresh(verdict, _) => verdict.place().and_then(|place| {
                self.with_text(py, |text| {
                    (text[place.clone()].to_owned(), text[..place.start].chars().count())
                })
            }),
        }
    }

    fn written_value(&self) -> Option<String> {
        match &self.0 {
            Source::Fresh(verdict, _) => verdict.value(),
            Source::Unpickled(state) => state.value.clone(),
        }
    }
}

#[pymethods]
impl Verdict {
    /// Whether the answer is correct.
    #[getter]
    fn correct(&self) -> bool {
        self.reason().is_none()
    }

    /// The kind of fault, such as "wrong_value".
    #[getter]
    fn reason(&self) -> Option<&str> {
        match &self.0 {
            Source::Fresh(verdict, _) => verdict.fault().map(|fault| fault.reason().name()),
            Source::Unpickled(state) => state.blame.as_ref().map(|(reason, ..)| reason.as_str()),
        }
    }

    /// What is wrong, in words.
    #[getter]
    fn message(&self, py: Python) -> Option<String> {
        self.blame(py).map(|(_, message, _)| message)
    }

    /// The index in the reply of what is wrong, unless that is the answer as a whole.
    #[getter]
    fn position(&self, py: Python) -> Option<usize> {
        self.blame(py)?.2
    }

    /// The part of the reply that was judged.
    #[getter]
    fn text(&self, py: Python) -> Option<String> {
        self.judged(py).map(|(text, _)| text)
    }

    /// The index in the reply at which that part starts.
    #[getter]
    fn start(&self, py: Python) -> Option<usize> {
        self.judged(py).map(|(_, start)| start)
    }

    /// What the answer makes, as a Fraction.
    #[getter]
    fn value<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.written_value().map(|text| value(py, "Fraction", (text,))).transpose()
    }

    /// Each step of the working, if those were asked for.
    #[getter]
    fn steps<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let step = |step: &MarkedStep| {
            let (fault, left) = (step.fault(), PyTuple::new(py, step.left())?);
            let (reason, message) = (fault.map(|it| it.reason().name()), fault.map(Fault::message));
            value(
                py,
                "Step",
                (step.text(), fault.is_none(), left, step.is_winnable(), reason, message),
            )
        };
        match &self.0 {
            Source::Fresh(verdict, _) => {
                PyTuple::new(py, verdict.steps().iter().map(step).collect::<PyResult<Vec<_>>>()?)
            }
            Source::Unpickled(state) => Ok(state.steps.bind(py).clone()),
        }
    }

    fn __bool__(&self) -> bool {
        self.correct()
    }

    fn __repr__(&self, py: Python) -> String {
        match self.blame(py) {
            Some((reason, message, _)) => format!("<Verdict {reason}: {message}>"),
            None => "<Verdict correct>".to_owned(),
        }
    }

    /// Verdicts are equal if they find the same fault, or none.
    fn __eq__(&self, py: Python, other: &Self) -> bool {
        self.blame(py) == other.blame(py)
    }

    fn __hash__(&self, py: Python) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.blame(py).hash(&mut hasher);
        hasher.finish()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (State<'py>,))> {
        let state = (self.blame(py), self.judged(py), self.written_value(), self.steps(py)?);
        Ok((py.get_type::<Self>().getattr("_restore")?, (state,)))
    }

    #[classmethod]
    fn _restore(_: &Bound<pyo3::types::PyType>, state: State) -> Self {
        let (blame, judged, value, steps) = state;
        Self(Source::Unpickled(Unpickled { blame, judged, value, steps: steps.unbind() }.into()))
    }
}
