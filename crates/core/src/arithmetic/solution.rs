//! Solutions, as they are shown.

use std::fmt;

use super::fraction::Operand;
use super::{Fraction, Operator};
use crate::notation::{Notation, Sink};

/// One operation and its result. It displays as `3 - (8/3) = 1/3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    left: Fraction,
    operator: Operator,
    right: Fraction,
    result: Fraction,
}

impl Step {
    /// Works out a step, unless it divides by zero.
    pub(super) fn new(left: Fraction, operator: Operator, right: Fraction) -> Option<Self> {
        Some(Self { left, operator, right, result: left.apply(operator, right)? })
    }

    /// The value before the operator.
    pub fn left(&self) -> Fraction {
        self.left
    }

    /// The operator.
    pub fn operator(&self) -> Operator {
        self.operator
    }

    /// The value after the operator.
    pub fn right(&self) -> Fraction {
        self.right
    }

    /// What the step makes.
    pub fn result(&self) -> Fraction {
        self.result
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (left, right) = (Operand(self.left).plain(), Operand(self.right).plain());
        write!(f, "{left} {} {right} = {}", self.operator, self.result)
    }
}

/// An expression over a puzzle's numbers. It displays as plain ASCII with ordinary precedence and
/// no needless brackets, and its [steps](Solution::steps) are those of that text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution(Node);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Node {
    Number(Fraction),
    Operation(Box<(Solution, Step, Solution)>),
}

impl Solution {
    pub(super) fn number(value: Fraction) -> Self {
        Self(Node::Number(value))
    }

    /// `self operator right`, which the solver has found to be a legal step.
    pub(super) fn join(self, operator: Operator, right: Self) -> Self {
        match right.0 {
            // a+(b-c) is printed as a+b-c, and a/(b*c) as a/b/c, so group them that way too. That
            // needs no new operator, and keeps positive steps positive and whole steps whole.
            Node::Operation(inner)
                if inner.1.operator.is_additive() == operator.is_additive()
                    && !(operator.inverts() && inner.1.operator.inverts()) =>
            {
                let (first, step, second) = *inner;
                let then = if operator.inverts() { operator } else { step.operator };
                self.join(operator, first).join(then, second)
            }
            _ => {
                let step = Step::new(self.value(), operator, right.value()).expect("a legal step");
                Self(Node::Operation(Box::new((self, step, right))))
            }
        }
    }

    /// What it makes.
    pub fn value(&self) -> Fraction {
        match &self.0 {
            Node::Number(value) => *value,
            Node::Operation(operation) => operation.1.result,
        }
    }

    /// Its working, one operation at a time. A lone number has none.
    pub fn steps(&self) -> Vec<Step> {
        match &self.0 {
            Node::Number(_) => Vec::new(),
            Node::Operation(operation) => {
                let mut steps = operation.0.steps();
                steps.extend(operation.2.steps());
                steps.push(operation.1);
                steps
            }
        }
    }

    /// Whether some step makes a fraction.
    #[doc(hidden)]
    pub fn has_fraction(&self) -> bool {
        self.steps().iter().any(|step| step.result().denominator() != 1)
    }

    /// Whether every step makes a whole number, and none a negative one.
    #[doc(hidden)]
    pub fn is_whole(&self) -> bool {
        self.steps().iter().all(|step| step.result().whole().is_some())
    }

    /// Its last step, with the two sides that the step joins.
    pub(super) fn parts(&self) -> Option<(&Self, Operator, &Self)> {
        match &self.0 {
            Node::Number(_) => None,
            Node::Operation(operation) => Some((&operation.0, operation.1.operator, &operation.2)),
        }
    }

    fn operator(&self) -> Option<Operator> {
        self.parts().map(|(_, operator, _)| operator)
    }
}

/// Whether the left and the right operand of `operator` need brackets, given their own operators.
pub(super) fn brackets(
    left: Option<Operator>,
    operator: Operator,
    right: Option<Operator>,
) -> [bool; 2] {
    let looser = |inner: Operator| inner.is_additive() && !operator.is_additive();
    let inverted =
        |inner: Operator| operator.inverts() && inner.is_additive() == operator.is_additive();
    [left.is_some_and(looser), right.is_some_and(|inner| looser(inner) || inverted(inner))]
}

impl Notation for Solution {
    fn write(&self, sink: &mut dyn Sink) {
        let (left, step, right) = match &self.0 {
            Node::Number(value) => return Operand(*value).write(sink),
            Node::Operation(operation) => &**operation,
        };
        let side = |sink: &mut dyn Sink, side: &Self, bracketed: bool| {
            if bracketed { side.write_bracketed(sink) } else { side.write(sink) }
        };
        let [around_left, around_right] =
            brackets(left.operator(), step.operator, right.operator());
        side(sink, left, around_left);
        step.operator.write(sink);
        side(sink, right, around_right);
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.plain())
    }
}
