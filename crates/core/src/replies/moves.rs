//! The move in a reply, for any game.

use super::find::{Found, MAX_PART_BYTES, Marker, find, holds_answer, unescaped};
use super::prose::strip_prose;
use super::segments::has_operation;
use super::slices::has_text;
use super::working::{with_steps_above, with_steps_below};
use crate::arithmetic::MAX_NUMBERS;

/// The candidate readings of the move in a reply, longest first: the answer with the steps beside
/// it, the answer alone, and what follows a label such as `Guess 2:`.
pub(crate) fn moves_within(reply: &str) -> Vec<String> {
    // A guess is no arithmetic, so the last line is tried whatever it holds.
    [has_text, holds_answer]
        .into_iter()
        .flat_map(|holds| moves_at(find(reply, None, holds)))
        .collect()
}

fn moves_at(found: Option<Found>) -> Vec<String> {
    let found = found.filter(|found| found.answer.len() <= MAX_PART_BYTES);
    let Some(found) = found else { return Vec::new() };
    let (line, escaped) = (found.answer, unescaped(found.answer));
    let mut parts =
        vec![line.rsplit(':').next().filter(|_| !has_operation(line)).unwrap_or(line), line];
    match found.marker {
        Marker::Json => parts.extend(escaped.as_deref()),
        Marker::Label => parts.extend(with_steps_below(found.scope, line).take(MAX_NUMBERS)),
        Marker::LastLine => parts.extend(with_steps_above(found.scope, line).take(MAX_NUMBERS)),
        Marker::Tag | Marker::Box => {}
    }
    parts.iter().rev().map(|part| strip_prose(part, &|_| true).trim().to_owned()).collect()
}
