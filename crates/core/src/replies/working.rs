//! Working that spans several lines: extends one line with the steps above or below it.

use std::ops::Range;

use super::prose::is_note;
use super::segments::has_operation;
use super::slices::{has_text, lines_back, span};

/// A longer line is not taken for a step.
const MAX_STEP_BYTES: usize = 400;

/// Whether a line is only a label or a tag, such as `Answer:` or `<answer>`.
pub(super) fn is_heading(line: &str) -> bool {
    line.trim_end().trim_end_matches('*').ends_with([':', '>']) && !has_operation(line)
}

pub(super) fn is_step(line: &str) -> bool {
    line.len() <= MAX_STEP_BYTES && (line.contains('=') || has_operation(line))
}

/// Ever longer slices of `scope`: `line` with one step above it, with two, and so on.
pub(super) fn with_steps_above<'a>(scope: &'a str, line: &str) -> impl Iterator<Item = &'a str> {
    let Range { start, end } = span(scope, line);
    let above = lines_back(&scope[..scope[..start].rfind('\n').unwrap_or(0)]);
    above
        .take_while(|line| is_step(line) || is_note(line))
        .map(move |line| &scope[span(scope, line).start..end])
}

/// Ever longer slices of `scope`: `line` with one step below it, with two, and so on.
pub(super) fn with_steps_below<'a>(scope: &'a str, line: &str) -> impl Iterator<Item = &'a str> {
    let Range { start, end } = span(scope, line);
    let below = scope[end..].lines().filter(|line| has_text(line));
    below
        .take_while(|line| is_step(line) || is_note(line))
        .map(move |line| &scope[start..span(scope, line).end])
}
