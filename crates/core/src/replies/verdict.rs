//! The result of marking a reply.

use std::ops::Range;

use crate::arithmetic::check::{Exact, FaultDetail};
use crate::arithmetic::{Fault, MarkedStep, Reason};

/// What marking has found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub(super) fault: Option<Fault>,
    pub(super) place: Option<Range<usize>>,
    pub(super) value: Option<Exact>,
    pub(super) steps: Vec<MarkedStep>,
}

impl Verdict {
    pub(super) fn without_answer(detail: FaultDetail) -> Self {
        Self { fault: Some(detail.into()), place: None, value: None, steps: Vec::new() }
    }

    /// What is wrong, or nothing if the answer is correct. Its place is in the whole text.
    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    /// The bytes of the text that were judged, if an answer was found.
    pub fn place(&self) -> Option<Range<usize>> {
        self.place.clone()
    }

    /// What the answer makes, such as `36` or `-8/3`, whatever it claims. For working in steps,
    /// that is what the last one makes.
    pub fn value(&self) -> Option<String> {
        self.value.as_ref().map(Exact::to_string)
    }

    /// The steps, if they were [asked for](super::Marking::with_steps).
    pub fn steps(&self) -> &[MarkedStep] {
        &self.steps
    }

    /// Just whether the answer is correct.
    pub fn into_result(self) -> Result<(), Fault> {
        self.fault.map_or(Ok(()), Err)
    }

    pub(super) fn reason(&self) -> Option<Reason> {
        self.fault().map(Fault::reason)
    }
}
