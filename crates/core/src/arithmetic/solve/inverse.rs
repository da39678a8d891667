//! What an operand must be for a step to make a value. These are only candidates: the search takes
//! each forwards again before it trusts it.

use arrayvec::ArrayVec;

use crate::arithmetic::Operator::{Add, Divide, Multiply, Subtract};
use crate::arithmetic::{BOUND, Fraction, Operation};

pub(super) enum Operands {
    Only(ArrayVec<Fraction, 2>),
    /// The known operand decides the result, as in `0*x` and `1^x`, so nearly any will do.
    Any,
}

/// The other operand, given the `known` one and whether that `is_left`.
pub(super) fn of_binary(
    operation: Operation,
    known: Fraction,
    is_left: bool,
    result: Fraction,
) -> Operands {
    let is_unit = |value: Fraction| value.is_within(1);
    let other = match (operation.operator(), is_left) {
        (Some(Multiply), _) | (Some(Divide), true) if known.is_zero() && result.is_zero() => {
            return Operands::Any;
        }
        (Some(Add), _) => result.apply(Subtract, known),
        (Some(Multiply), _) => result.apply(Divide, known),
        (Some(operator), true) => known.apply(operator, result),
        (Some(Subtract), false) => result.apply(Add, known),
        (Some(Divide), false) => result.apply(Multiply, known),
        (None, true) if is_unit(known) && is_unit(result) => return Operands::Any,
        (None, true) if is_unit(known) || result.is_zero() => None,
        (None, true) => logarithm(known, result),
        (None, false) if known.is_zero() && result == 1.into() => return Operands::Any,
        (None, false) => {
            let inverse = Fraction::from(1).apply(Divide, known);
            let base = inverse.and_then(|it| Operation::Power.apply(result.abs(), it).ok());
            let negative = base.filter(|base| !base.is_zero()).map(Fraction::negated);
            return Operands::Only(base.into_iter().chain(negative).collect());
        }
    };
    Operands::Only(other.into_iter().collect())
}

/// The one value other than itself of which `result` is the root or the factorial.
pub(super) fn of_unary(operation: Operation, result: Fraction) -> Option<Fraction> {
    let operand = match operation {
        Operation::Root if result.numerator() > 0 => result.apply(Multiply, result),
        Operation::Factorial if result.denominator() == 1 => {
            let factorials = (1..)
                .scan(1, |product, factor| Some(std::mem::replace(product, *product * factor)));
            let at =
                factorials.take_while(|&it| it <= BOUND).position(|it| it == result.numerator());
            at.map(|at| Fraction::from(at as u32))
        }
        _ => None,
    };
    operand.filter(|&operand| operand != result)
}

/// The rational `x` for which `|base|^x` is `|value|`, where neither is 0, and the base is not ±1.
fn logarithm(base: Fraction, value: Fraction) -> Option<Fraction> {
    /// Euclid's algorithm on the exponents: if both are powers of one number, so is their quotient.
    fn of_improper(base: (u64, u64), value: (u64, u64)) -> Option<(i128, i128)> {
        if value.0 <= value.1 {
            (value.0 == value.1).then_some((0, 1))
        } else if value.0 < base.0 {
            of_improper(value, base).map(|(top, bottom)| (bottom, top))
        } else if value.0.is_multiple_of(base.0) && value.1.is_multiple_of(base.1) {
            of_improper(base, (value.0 / base.0, value.1 / base.1))
                .map(|(top, bottom)| (top + bottom, bottom))
        } else {
            None
        }
    }
    let improper = |it: Fraction| {
        let (top, bottom) = (it.numerator().unsigned_abs() as u64, it.denominator() as u64);
        (if top < bottom { -1 } else { 1 }, (top.max(bottom), top.min(bottom)))
    };
    let ((base_sign, base), (sign, value)) = (improper(base), improper(value));
    of_improper(base, value).map(|(top, bottom)| Fraction::new(base_sign * sign * top, bottom))
}
