//! What is wrong with an answer or a move in arithmetic.

use fourfold_words::{Arg, Message, Style, Text, list, msg};

use super::ToMessage;
use crate::arithmetic::check::{
    Exact, FaultDetail, Forbidden, MAX_CHARACTERS, MAX_DEPTH, Misuse, Unreadable,
};
use crate::arithmetic::{Fault, Operation, Position, Undefined};
use crate::notation::Notation;
use crate::refusal::{Refusal, quoted};

/// A message shows a value of more characters than this by its size alone.
const SHOWN: usize = 40;

impl Fault {
    /// As the refusal of a move, with its values written as its position writes them.
    #[doc(hidden)]
    pub fn refusal(&self, position: &Position) -> Refusal {
        let mut written = |exact: &Exact| match exact.fraction() {
            Some(small) => position.numeral(small).text().into(),
            None => value(exact),
        };
        Refusal::new(self.reason().name(), with_values(self.detail(), &mut written))
            .at(self.place())
    }
}

impl ToMessage for Fault {
    fn to_message(&self) -> Message {
        with_values(self.detail(), &mut value)
    }
}

/// The message of a fault, with whatever `value` makes of each value in it.
pub(super) fn with_values(detail: &FaultDetail, value: &mut dyn FnMut(&Exact) -> Arg) -> Message {
    match detail {
        FaultDetail::TooLong => msg!("answer-too-long", most = MAX_CHARACTERS),
        FaultDetail::TextTooLong => msg!("answer-text-too-long"),
        FaultDetail::TooDeep => msg!("answer-too-deep", most = MAX_DEPTH),
        FaultDetail::Forbidden(what, allowed) => {
            msg!("answer-forbidden", operation = key(*what), allowed = signs(allowed.operations()))
        }
        FaultDetail::LeftOutOfRules(sign, allowed) => {
            msg!(
                "answer-operator-left-out",
                sign = signs([Operation::Operator(*sign)]),
                allowed = signs(allowed.operations())
            )
        }
        FaultDetail::Unknown(found) => msg!("answer-unknown", found = quoted(found)),
        FaultDetail::Unreadable(why) => why.to_message(),
        FaultDetail::Misused(misuses) => misused(misuses, value),
        FaultDetail::NotTwoTiles => msg!("answer-not-two-tiles"),
        FaultDetail::LeadingMinus => msg!("answer-leading-minus"),
        FaultDetail::OutOfOrder => msg!("answer-out-of-order"),
        FaultDetail::Undefined(Undefined::DivisionByZero) => msg!("answer-divides-by-zero"),
        FaultDetail::Undefined(Undefined::Inexact) => msg!("answer-inexact"),
        FaultDetail::Undefined(Undefined::NoFactorial) => msg!("answer-no-factorial"),
        FaultDetail::Undefined(Undefined::LeadingZero) => msg!("answer-joins-after-zero"),
        FaultDetail::Undefined(Undefined::TooLarge) => msg!("answer-value-too-large"),
        FaultDetail::NotWhole => msg!("answer-not-whole"),
        FaultDetail::IllegalStep(made) => msg!("answer-illegal-step", value = value(made)),
        FaultDetail::NoAnswer => msg!("answer-missing"),
        FaultDetail::HasSolution => msg!("answer-has-solution"),
        FaultDetail::Undecided => msg!("answer-undecided"),
        FaultDetail::RoundOver => msg!("round-over"),
        FaultDetail::Misses { value: made, wanted } => {
            msg!("answer-misses", value = value(made), wanted = value(wanted))
        }
    }
}

fn key(operation: Forbidden) -> &'static str {
    match operation {
        Forbidden::Power => "power",
        Forbidden::Root => "root",
        Forbidden::Factorial => "factorial",
        Forbidden::Remainder => "remainder",
        Forbidden::Rounding => "rounding",
        Forbidden::FloorDivision => "floor-division",
    }
}

impl ToMessage for Unreadable {
    fn to_message(&self) -> Message {
        match self {
            Self::Empty => msg!("unreadable-empty"),
            Self::NoMove => msg!("unreadable-no-move"),
            Self::TooManyReadings => msg!("unreadable-too-many-readings"),
            Self::OutOfPlace => msg!("unreadable-out-of-place"),
            Self::NoResult => msg!("unreadable-no-result"),
            Self::NoOperator => msg!("unreadable-no-operator"),
            Self::MixedNumber => msg!("unreadable-mixed-number"),
            Self::ProductAfterDivision => msg!("unreadable-product-after-division"),
            Self::NoNumberAfter => msg!("unreadable-no-number-after"),
            Self::NoNumberBefore => msg!("unreadable-no-number-before"),
            Self::StepInBracket => msg!("unreadable-step-in-bracket"),
            Self::NoBraces => msg!("unreadable-no-braces"),
            Self::NeverClosed => msg!("unreadable-never-closed"),
            Self::NeverOpened => msg!("unreadable-never-opened"),
            Self::Mismatched => msg!("unreadable-mismatched"),
        }
    }
}

/// `you used 4 twice, and left out 3`. Misuses of one kind stand together.
fn misused(misuses: &[Misuse], value: &mut dyn FnMut(&Exact) -> Arg) -> Message {
    let mut number = |misuse: &Misuse| match misuse {
        Misuse::Repeated(number, times) => {
            msg!("misuse-repeated-number", value = value(number), times = *times).into()
        }
        Misuse::Foreign(number) | Misuse::LeftOut { value: number, made: false } => value(number),
        Misuse::LeftOut { value: number, made: true } => {
            msg!("misuse-made-number", value = value(number)).into()
        }
    };
    let clause = |(at, same): (usize, &[Misuse])| {
        let (first, numbers) = (at == 0, same.iter().map(&mut number));
        match same[0] {
            Misuse::Repeated(..) => {
                msg!("misuse-used", first, numbers = list!("list-and", numbers))
            }
            Misuse::Foreign(_) => {
                msg!("misuse-foreign", first, numbers = list!("list-or", numbers))
            }
            Misuse::LeftOut { .. } => {
                msg!("misuse-left-out", first, numbers = list!("list-and", numbers))
            }
        }
    };
    let kinds = misuses.chunk_by(|a, b| std::mem::discriminant(a) == std::mem::discriminant(b));
    list!("list-misuses", kinds.enumerate().map(clause))
}

fn value(value: &Exact) -> Arg {
    match (value, value.to_string()) {
        (Exact::Big(_), digits) if digits.len() > SHOWN => {
            msg!("answer-long-number", characters = digits.len()).into()
        }
        (_, digits) => Text::of(Style::Value, digits).into(),
    }
}

fn signs(operations: impl IntoIterator<Item = Operation>) -> Text {
    let mut signs = Text::default();
    let written = operations.into_iter().filter(|&operation| operation != Operation::Join);
    written.for_each(|operation| signs.push(Style::Sign, &operation.symbol()));
    signs
}
