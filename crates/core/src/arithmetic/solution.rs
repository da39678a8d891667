//! Solutions, as they are shown.

use std::fmt;

use fourfold_words::{Style, Text};

use super::fraction::Operand;
use super::{Fraction, Numeral, Operation, Operator};
use crate::notation::{Notation, Sink};
use crate::random::mix;

/// One operation and its result. It displays as `3 - (8/3) = 1/3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    left: Fraction,
    operation: Operation,
    /// The same as `left`, if the operation is unary.
    right: Fraction,
    result: Fraction,
    in_decimals: bool,
}

impl Step {
    /// Works out a step, unless it divides by zero.
    pub(super) fn new(left: Fraction, operator: Operator, right: Fraction) -> Option<Self> {
        Self::of(Numeral { value: left, in_decimals: false }, Operation::Operator(operator), right)
    }

    /// Works out any step that has a value. It is written as `left` is.
    pub(super) fn of(left: Numeral, operation: Operation, right: Fraction) -> Option<Self> {
        let Numeral { value: left, in_decimals } = left;
        Some(Self {
            left,
            operation,
            right,
            result: operation.apply(left, right).ok()?,
            in_decimals,
        })
    }

    /// The value before the operator.
    pub fn left(&self) -> Fraction {
        self.left
    }

    /// The operator.
    pub fn operator(&self) -> Operator {
        // Only the hidden rules have other operations, and those bind as tightly as a product.
        self.operation.operator().unwrap_or(Operator::Multiply)
    }

    /// The operation, which under house rules may be no operator.
    #[doc(hidden)]
    pub fn operation(&self) -> Operation {
        self.operation
    }

    /// The value after the operator.
    pub fn right(&self) -> Fraction {
        self.right
    }

    /// What the step makes.
    pub fn result(&self) -> Fraction {
        self.result
    }

    /// Its left value, its right one and its result, as its puzzle writes them.
    #[doc(hidden)]
    pub fn numerals(&self) -> [Numeral; 3] {
        [self.left, self.right, self.result]
            .map(|value| Numeral { value, in_decimals: self.in_decimals })
    }

    /// It without its result, as a move that a game reads.
    pub(crate) fn sum(&self) -> Text {
        let [left, right, _] = self.numerals().map(Solution::of);
        let mut sum = Text::default();
        match self.operation {
            Operation::Operator(operator) => {
                left.write(&mut sum);
                sum.push(Style::Words, &' ');
                operator.write(&mut sum);
                sum.push(Style::Words, &' ');
                right.write(&mut sum);
            }
            operation => left.then(operation, right).write(&mut sum),
        }
        sum
    }
}

impl Notation for Step {
    fn write(&self, sink: &mut dyn Sink) {
        let [left, right, result] = self.numerals();
        match self.operation {
            Operation::Join => sink.put(Style::Words, &format_args!("{left}, {right} → ")),
            _ => {
                self.sum().spans().for_each(|(style, span)| sink.put(style, &span));
                sink.put(Style::Words, &" = ");
            }
        }
        result.write(sink);
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.plain())
    }
}

/// An expression over a puzzle's numbers. It displays as plain ASCII with ordinary precedence and
/// no needless brackets, and its [steps](Solution::steps) are those of that text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution(Node);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Node {
    Number(Numeral),
    /// A unary step has only its value on the right.
    Operation(Box<(Solution, Step, Solution)>),
}

impl Solution {
    pub(super) fn number(value: Fraction) -> Self {
        Self::of(Numeral { value, in_decimals: false })
    }

    pub(super) fn of(numeral: Numeral) -> Self {
        Self(Node::Number(numeral))
    }

    /// `self operator right`, which the solver has found to be a legal step.
    pub(super) fn join(self, operator: Operator, right: Self) -> Self {
        match (right.operator(), right.0) {
            // a+(b-c) is printed as a+b-c, and a/(b*c) as a/b/c, so group them that way too. That
            // needs no new operator, and keeps positive steps positive and whole steps whole.
            (Some(inner), Node::Operation(parts))
                if inner.is_additive() == operator.is_additive()
                    && !(operator.inverts() && inner.inverts()) =>
            {
                let (first, _, second) = *parts;
                let then = if operator.inverts() { operator } else { inner };
                self.join(operator, first).join(then, second)
            }
            (_, right) => self.with_step(Operation::Operator(operator), Self(right)),
        }
    }

    /// The same for any operation. One that is unary ignores `right`.
    pub(super) fn then(self, operation: Operation, right: Self) -> Self {
        match operation {
            Operation::Operator(operator) => self.join(operator, right),
            _ if operation.is_unary() => {
                let value = Self::of(self.numeral());
                self.with_step(operation, value)
            }
            _ => self.with_step(operation, right),
        }
    }

    fn with_step(self, operation: Operation, right: Self) -> Self {
        let step = Step::of(self.numeral(), operation, right.value()).expect("a legal step");
        Self(Node::Operation(Box::new((self, step, right))))
    }

    /// What it makes.
    pub fn value(&self) -> Fraction {
        self.numeral().value
    }

    /// The same, as its puzzle writes it.
    #[doc(hidden)]
    pub fn numeral(&self) -> Numeral {
        match &self.0 {
            Node::Number(numeral) => *numeral,
            Node::Operation(parts) => parts.1.numerals()[2],
        }
    }

    pub(super) fn write_in_decimals(&mut self) {
        match &mut self.0 {
            Node::Number(numeral) => numeral.in_decimals = true,
            Node::Operation(parts) => {
                parts.1.in_decimals = true;
                parts.0.write_in_decimals();
                parts.2.write_in_decimals();
            }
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

    /// Its steps as an answer can give them, in which joined digits are simply their number.
    pub(crate) fn working(&self) -> Vec<String> {
        let steps = self.steps().into_iter().filter(|step| step.operation != Operation::Join);
        steps.map(|step| step.plain()).collect()
    }

    /// Whether some step makes a fraction.
    #[doc(hidden)]
    pub fn has_fraction(&self) -> bool {
        let Node::Operation(parts) = &self.0 else { return false };
        parts.1.result.denominator() != 1 || parts.0.has_fraction() || parts.2.has_fraction()
    }

    /// Whether every step makes a whole number, and none a negative one.
    #[doc(hidden)]
    pub fn is_whole(&self) -> bool {
        self.steps().iter().all(|step| step.result().whole().is_some())
    }

    pub(super) fn uses_house_rule(&self) -> bool {
        self.steps().iter().any(|step| step.operation.operator().is_none())
    }

    /// A hash that solutions share if they differ only in the order, the grouping and the signs of
    /// the terms of a sum, or of the factors of a product, and still make a value of the same size.
    pub(super) fn likeness(&self) -> u64 {
        let size = self.value().abs();
        let size = mix(size.numerator() as u64 ^ mix(size.denominator() as u64));
        match (&self.0, self.operator()) {
            (Node::Number(_), _) => size,
            (_, Some(operator)) => {
                mix(self.terms(operator.is_additive()) ^ size) ^ u64::from(operator.is_additive())
            }
            (Node::Operation(parts), None) => {
                mix(mix(parts.0.likeness() ^ parts.1.operation.symbol() as u64)
                    ^ parts.2.likeness())
            }
        }
    }

    fn terms(&self, additive: bool) -> u64 {
        match self.parts().filter(|(_, operator, _)| operator.is_additive() == additive) {
            Some((left, _, right)) => left.terms(additive).wrapping_add(right.terms(additive)),
            None => self.likeness(),
        }
    }

    /// Its last step if that is one of `+ - * /`, with the two sides that the step joins.
    pub(super) fn parts(&self) -> Option<(&Self, Operator, &Self)> {
        let Node::Operation(parts) = &self.0 else { return None };
        Some((&parts.0, parts.1.operation.operator()?, &parts.2))
    }

    fn operator(&self) -> Option<Operator> {
        self.parts().map(|(_, operator, _)| operator)
    }

    /// Whether it needs no brackets as part of a power or a factorial.
    fn is_atom(&self) -> bool {
        match &self.0 {
            Node::Number(_) => true,
            Node::Operation(parts) => {
                matches!(parts.1.operation, Operation::Root | Operation::Join)
            }
        }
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
        match (step.operation, &left.0) {
            (Operation::Operator(operator), _) => {
                let [around_left, around_right] =
                    brackets(left.operator(), operator, right.operator());
                side(sink, left, around_left);
                operator.write(sink);
                side(sink, right, around_right);
            }
            (Operation::Join, _) => self.numeral().write(sink),
            (Operation::Root, operand) => {
                sink.put(Style::Words, &"sqrt");
                match operand {
                    Node::Number(numeral) => numeral.write_bracketed(sink),
                    Node::Operation(_) => left.write_bracketed(sink),
                }
            }
            (operation, _) => {
                side(sink, left, !left.is_atom());
                sink.put(Style::Words, &operation.symbol());
                if operation == Operation::Power {
                    side(sink, right, !right.is_atom());
                }
            }
        }
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.plain())
    }
}
