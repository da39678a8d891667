//! The lines of working round the place of an answer.

use std::ops::Range;

use super::find::{Mark, find, has_text, lines_back, span};
use super::prose::{has_operation, is_note, tidy};
use crate::arithmetic::puzzle::MAX_NUMBERS;

/// No line that is longer is taken for a step of the working round an answer.
const MAX_STEP_BYTES: usize = 400;

/// No part of a reply that is longer is tidied. The answer in it could be no more than a sixteenth.
pub(super) const MAX_PART_BYTES: usize = 1 << 16;

/// Such as `Answer:` or `<answer>`, on a line of its own.
pub(super) fn is_heading(line: &str) -> bool {
    line.trim_end().trim_end_matches('*').ends_with([':', '>']) && !has_operation(line)
}

pub(super) fn is_step(line: &str) -> bool {
    line.len() <= MAX_STEP_BYTES && (line.contains('=') || has_operation(line))
}

/// A line with one more of the steps above it each time.
pub(super) fn upwards<'a>(scope: &'a str, line: &str) -> impl Iterator<Item = &'a str> {
    let Range { start, end } = span(scope, line);
    let above = lines_back(&scope[..scope[..start].rfind('\n').unwrap_or(0)]);
    above
        .take_while(|line| is_step(line) || is_note(line))
        .map(move |line| &scope[span(scope, line).start..end])
}

/// The same with the steps below it.
pub(super) fn downwards<'a>(scope: &'a str, line: &str) -> impl Iterator<Item = &'a str> {
    let Range { start, end } = span(scope, line);
    let below = scope[end..].lines().filter(|line| has_text(line));
    below
        .take_while(|line| is_step(line) || is_note(line))
        .map(move |line| &scope[start..span(scope, line).end])
}

/// The ways to read the move in a reply, for any game, the fullest first: the place that an answer
/// would have, with the steps beside it, alone, and after a label such as `Guess 2:`.
pub(crate) fn moves_within(reply: &str) -> Vec<String> {
    let found = find(reply, None).filter(|found| found.answer.len() <= MAX_PART_BYTES);
    let Some(found) = found else { return Vec::new() };
    let (line, escaped) = (found.answer, super::find::unescaped(found.answer));
    let mut parts =
        vec![line.rsplit(':').next().filter(|_| !has_operation(line)).unwrap_or(line), line];
    match found.mark {
        Mark::Json => parts.extend(escaped.as_deref()),
        Mark::Label => parts.extend(downwards(found.scope, line).take(MAX_NUMBERS)),
        Mark::None => parts.extend(upwards(found.scope, line).take(MAX_NUMBERS)),
        Mark::Tag | Mark::Box => {}
    }
    parts.iter().rev().map(|part| tidy(part, &|_| true).trim().to_owned()).collect()
}
