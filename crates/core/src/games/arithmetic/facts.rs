//! A move as a teacher reads it, and the number fact that it asks of a pupil.

use super::round::{Arithmetic, EntryMode};
use crate::arithmetic::{Operation, Operator, Step};
use crate::games::playable::SpelledOut;
use crate::notation::Notation;

/// One step is written with its result: the player's own, if they gave one.
pub(super) fn spelled_out(round: &Arithmetic, text: &str) -> SpelledOut {
    let (written, place) = round.game.split_place(text);
    let (sum, given) = written.split_once('=').unwrap_or((written, ""));
    let asked = if place > 1 { format!("{sum} @{place}") } else { sum.to_owned() };
    match (round.game.steps_of(&asked).as_deref(), given.trim()) {
        (Ok([step]), "") => step.plain().into(),
        (Ok([step]), given) => SpelledOut {
            text: format!("{} = {given}", step.sum()),
            fact: (round.manner.entry == EntryMode::Results).then(|| fact_of(step)),
        },
        _ => text.trim().to_owned().into(),
    }
}

/// A fact family counts as one fact: `8 * 7` and `56 / 7` are both `7 * 8`.
fn fact_of(step: &Step) -> String {
    let values = step.numerals().map(|numeral| numeral.value);
    let [left, right, result] = values.map(|value| value.numerator());
    let are_natural = values.iter().all(|it| it.denominator() == 1 && it.numerator() >= 0);
    let (a, sign, b) = match step.operation() {
        Operation::Operator(operator) if are_natural => match operator {
            Operator::Add => (left, '+', right),
            Operator::Subtract => (right, '+', result),
            Operator::Multiply => (left, '*', right),
            Operator::Divide => (right, '*', result),
        },
        _ => return step.sum().to_string(),
    };
    format!("{} {sign} {}", a.min(b), a.max(b))
}
