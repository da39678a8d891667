//! Detecting arithmetic without parsing it. Words and punctuation split a line into *segments*, and
//! a segment is arithmetic if an operator stands between two of its values.

use crate::arithmetic::check::forbidden_by_name;
use crate::arithmetic::{Operator, card};
use crate::typed::narrow;

/// LaTeX commands that count as words, and not as arithmetic.
const CONNECTIVES: [&str; 6] =
    ["checkmark", "therefore", "implies", "Rightarrow", "rightarrow", "to"];

/// Whether some segment has an operator between two values.
pub(super) fn has_operation(text: &str) -> bool {
    segments(text).any(joins_values)
}

/// How many values stand before the first `=`.
pub(super) fn operand_count(line: &str) -> usize {
    values(line.split('=').next().unwrap_or(line)).count()
}

/// The runs of text between words and punctuation.
pub(super) fn segments(line: &str) -> impl Iterator<Item = &str> {
    let (mut start, mut at) = (0, 0);
    std::iter::from_fn(move || {
        while at < line.len() {
            let (length, cuts) = next_unit(&line[start..at], &line[at..]);
            at += length;
            if cuts {
                let segment = &line[std::mem::replace(&mut start, at)..at - length];
                if segment.len() > 1 || segment.starts_with(char::is_numeric) {
                    return Some(segment);
                }
            }
        }
        (start < at).then(|| &line[std::mem::replace(&mut start, at)..])
    })
}

/// The length of the word, LaTeX command or character that `rest` starts with, and whether it ends
/// a segment. `before` is the segment so far.
fn next_unit(before: &str, rest: &str) -> (usize, bool) {
    let letters = |text: &str| text.bytes().take_while(u8::is_ascii_alphabetic).count();
    let first = rest.chars().next().unwrap_or(' ');
    let after = &rest[first.len_utf8()..];
    let is_spaced = after.is_empty() || after.starts_with([' ', '\r']);
    let cuts = match first {
        'a'..='z' | 'A'..='Z' => {
            let word = &rest[..letters(rest)];
            let is_call = rest[word.len()..].starts_with('(') && forbidden_by_name(word).is_some();
            let is_name = is_call || before.ends_with("\\begin{") || before.ends_with("\\end{");
            return (word.len(), !is_name && !word.chars().all(is_symbol));
        }
        '\\' => {
            let name = &after[..letters(after)];
            let spacing = usize::from(after.starts_with([',', ';', ':', '!']));
            return (1 + name.len() + spacing, CONNECTIVES.contains(&name));
        }
        // With a space on one side only, a colon is no division.
        ':' => is_spaced && !before.ends_with(' '),
        '.' | ',' | ';' => is_spaced,
        // As in `Got it! 4*6` or `This makes 24! 4*6`.
        '!' | '！' => {
            before.len() < 16
                && !joins_values(before)
                && !after
                    .trim_start()
                    .starts_with(|c| c == '=' || Operator::from_written(c).is_some())
        }
        '-' | '=' if after.starts_with('>') => return (2, true),
        '\n' | '：' | '，' | '。' | '→' | '⇒' => true,
        _ => first.is_alphabetic() && !is_symbol(narrow(first)),
    };
    (first.len_utf8(), cuts)
}

/// Whether a letter can be arithmetic: a card, or the `x` of multiplication.
pub(super) fn is_symbol(c: char) -> bool {
    card(c).is_some() || c.eq_ignore_ascii_case(&'x')
}

/// The byte offset of each number or card letter in a segment.
fn values(segment: &str) -> impl Iterator<Item = usize> {
    let (mut last, mut in_command) = (' ', false);
    segment.char_indices().filter_map(move |(at, c)| {
        let (c, before) = (narrow(c), std::mem::replace(&mut last, narrow(c)));
        in_command = c == '\\' || (in_command && c.is_ascii_alphabetic());
        let starts_number = c.is_ascii_digit() && !before.is_ascii_digit() && before != '.';
        (starts_number || (!in_command && card(c).is_some())).then_some(at)
    })
}

pub(super) fn joins_values(segment: &str) -> bool {
    let mut values = values(segment);
    let Some((first, last)) = values.next().zip(values.last()) else {
        return segment.contains("frac");
    };
    let joins = |c: char| Operator::from_written(c).is_some() || "^%\\(√".contains(c);
    segment.contains("frac") || segment[first..last].chars().map(narrow).any(joins)
}
