//! Slices of a reply: their byte ranges, and the lines that are not blank.

use std::ops::Range;

/// The byte range of `part`, which must be a subslice of `text`.
pub(super) fn span(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// The lines that have text, from the last to the first.
pub(super) fn lines_back(text: &str) -> impl Iterator<Item = &str> {
    text.rsplit('\n').filter(|line| has_text(line))
}

/// False for a line of marks alone, such as a rule, `"""` or `$$`, and for a code fence or the name
/// of a LaTeX environment.
pub(super) fn has_text(line: &str) -> bool {
    let is_name =
        |name: &str| name.bytes().all(|it| it.is_ascii_alphabetic() || b"{*}".contains(&it));
    let is_named = |mark: &&str| line.trim().strip_prefix(mark).is_some_and(is_name);
    line.contains(char::is_alphanumeric) && !["```", "\\begin", "\\end"].iter().any(is_named)
}

/// Whether some words, in any case, are at a byte offset.
pub(super) fn is_at(text: &str, at: usize, words: &str) -> bool {
    let there = text.as_bytes().get(at..at + words.len());
    there.is_some_and(|there| there.eq_ignore_ascii_case(words.as_bytes()))
}

/// Widens a byte range so that it splits no character of `text`.
pub(super) fn widen_to_char_boundaries(text: &str, place: Range<usize>) -> Range<usize> {
    let is_boundary = |&at: &usize| text.is_char_boundary(at);
    let start = (0..=place.start).rfind(is_boundary).unwrap_or(0);
    start..(place.end..text.len()).find(is_boundary).unwrap_or(text.len())
}

/// Whether it has a word: two letters together, in any script.
pub(super) fn has_letters(text: &str) -> bool {
    let mut was_letter = false;
    text.chars().any(|c| std::mem::replace(&mut was_letter, c.is_alphabetic()) && was_letter)
}
