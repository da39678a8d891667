//! Stripping the words and markup round an expression.
//!
//! Every segment of a line that holds an operation is kept. So a second candidate answer is never
//! dropped: it stays, and makes the line unreadable. Dropped text is overwritten with spaces, so
//! that byte offsets into the result are also offsets into the reply.

use std::ops::Range;

use super::claim::denies_solution;
use super::segments::{has_operation, is_symbol, joins_values, segments};
use super::slices::{has_text, span};
use crate::arithmetic::check::forbidden_by_name;
use crate::arithmetic::{Operator, card};
use crate::typed::{BRACKETS, narrow};

/// The labels of a note that lists the numbers left after a step, as in `(left: 6 9 13)`.
const NOTES: [&str; 3] = ["left", "remaining", "rest"];

/// Beside these, even the target is an operand, as in `… minus 24`.
const OPERATORS: [&str; 5] = ["plus", "minus", "times", "multiplied", "divided"];

/// Whether words round an expression may hold these numbers. A stray one makes it unreadable.
pub(super) type MayFollow<'a> = &'a dyn Fn(&[i64]) -> bool;

/// Whether words hold a second candidate: a stray number, or a claim that there is no solution.
fn has_rival(words: &str, may_follow: MayFollow) -> bool {
    let numbers = words.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty());
    let Ok(numbers) = numbers.map(str::parse).collect::<Result<Vec<_>, _>>() else { return true };
    let is_operand = numbers.len() == 1 && words.split(' ').any(|it| OPERATORS.contains(&it));
    is_operand || !may_follow(&numbers) || denies_solution(words)
}

/// The same for words that start a line, whose label, list number or `Step 2` is no candidate.
fn opens_with_rival(words: &str, may_follow: MayFollow) -> bool {
    let rest = words.rsplit([':', '：']).next().unwrap_or(words);
    let rest = rest.trim_start_matches(|c: char| !c.is_alphanumeric());
    let step = ["Step ", "step ", "STEP ", "第"].iter().find_map(|it| rest.strip_prefix(it));
    let after = step.unwrap_or(rest).trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered = step.is_some() || after.starts_with(['.', ')', '、']);
    has_rival(if is_numbered { after } else { rest }, may_follow)
}

/// Blanks all but the arithmetic. A line with no arithmetic is kept, unless another line has some.
pub(super) fn strip_prose(text: &str, may_follow: MayFollow) -> String {
    let mut stripped = without_bold(text);
    let several = text.contains('\n') && text.lines().any(has_operation);
    for line in text.split('\n').map(|line| span(text, line)) {
        blank_notes(&mut stripped, line.clone());
        let words = &stripped[line.clone()];
        let is_fence = !has_text(words) && words.contains(['`', '-', '"', '\'']);
        let kept = match is_fence || (several && is_remark(words, may_follow)) {
            true => Some(Vec::new()),
            false => sums_in(words, several, may_follow),
        };
        let Some(kept) = kept else { continue };
        let mut from = line.start;
        for sum in kept {
            let is_gap = from > line.start;
            blank(&mut stripped, from..line.start + sum.start);
            if is_gap {
                stripped.replace_range(from..=from, ",");
            }
            from = line.start + sum.end;
        }
        blank(&mut stripped, from..line.end);
    }
    if stripped.contains("==") { stripped.replace("==", "= ") } else { stripped }
}

/// Whether a line among steps is only words, such as `Steps:` or `Target = 24`.
fn is_remark(line: &str, may_follow: MayFollow) -> bool {
    let has_word =
        line.split(|c: char| !c.is_alphabetic()).any(|word| !word.chars().all(is_symbol));
    has_word && !line.contains('\\') && !has_operation(line) && !opens_with_rival(line, may_follow)
}

/// Whether a line only tells what the step above it leaves.
pub(super) fn is_note(line: &str) -> bool {
    let label = line.split_once(':').map_or("", |(label, _)| label);
    label.split(|c: char| !c.is_ascii_alphabetic()).any(opens_note) && !line.contains('=')
}

fn opens_note(word: &str) -> bool {
    NOTES.iter().any(|note| note.eq_ignore_ascii_case(word))
}

fn blank(text: &mut String, place: Range<usize>) {
    if !place.is_empty() {
        text.replace_range(place.clone(), &" ".repeat(place.len()));
    }
}

/// The byte ranges of a line to keep, or nothing if the whole line must stay. There is more than
/// one range only if each is a step with its result. `several` says that the text has other lines,
/// on which this one may continue.
fn sums_in(line: &str, several: bool, may_follow: MayFollow) -> Option<Vec<Range<usize>>> {
    let mut sums = Vec::from_iter(segments(line).filter(|it| joins_values(it) || is_result(it)));
    if sums.is_empty() {
        sums.extend(
            segments(line).filter(|segment| !several && segment.contains(char::is_numeric)).take(2),
        );
        sums.get(1).is_none().then_some(())?;
    }
    let (first, last) = (span(line, sums.first()?), span(line, sums.last()?));
    let are_steps = sums.windows(2).all(|pair| {
        let gap = &line[span(line, pair[0]).end..span(line, pair[1]).start];
        pair[0].contains('=') && !gap.contains(char::is_numeric)
    });
    if !are_steps {
        sums = vec![&line[first.start..last.end]];
    }
    let kept = Vec::from_iter(sums.iter().map(|sum| span(line, trim_decoration(sum, line))));
    let (before, after) = (&line[..kept.first()?.start], &line[kept.last()?.end..]);
    // As in `Multiply 6 by 4 to get 6*4=24`.
    let are_own = |it: &[i64]| it.len() > 1 && it.iter().all(|n| sums[0].contains(&n.to_string()));
    // A word that touches the sum, or names a function before it, is notation.
    let last_word = before.trim_end().rsplit(' ').next();
    let must_keep_words = before.ends_with(|c: char| c.is_ascii_alphabetic())
        || after.starts_with(|c: char| c.is_ascii_alphabetic())
        || last_word.and_then(forbidden_by_name).is_some()
        || opens_with_rival(before, &|numbers| may_follow(numbers) || are_own(numbers))
        || has_rival(after, may_follow);
    (!must_keep_words).then_some(kept)
}

fn is_result(segment: &str) -> bool {
    segment.contains('=')
        && segment.contains(char::is_numeric)
        && !segment.trim_start().starts_with('=')
}

/// Trims characters that cannot be part of an expression, such as `####`, `✅` or `→`.
fn trim_decoration<'a>(sum: &'a str, line: &str) -> &'a str {
    let opens = |c: char| BRACKETS.iter().any(|pair| pair.0 == c);
    let closes = |c: char| BRACKETS.iter().any(|pair| pair.1 == c);
    let is_sign = |c: char| Operator::from_written(c).is_some() || "^%!√∛∜⌊⌈⌋⌉=".contains(c);
    let is_bullet = |c: char| "*•:".contains(c);
    let sum = sum.trim_start_matches(|c: char| {
        let c = narrow(c);
        !(c.is_alphanumeric() || opens(c) || matches!(c, '\\' | '.') || is_sign(c)) || is_bullet(c)
    });
    // A dash that stands apart at the start is a bullet or a pause.
    let is_dash = |c| Operator::from_written(c) == Some(Operator::Subtract);
    let undashed = sum.strip_prefix(is_dash).and_then(|rest| rest.strip_prefix(' '));
    let sum = undashed.filter(|rest| !rest.starts_with('\\')).unwrap_or(sum);
    let numbered =
        sum.strip_prefix(|c: char| c.is_ascii_digit()).and_then(|it| it.strip_prefix(") "));
    let sum = numbered.unwrap_or(sum).trim_start();
    let sum = sum.trim_end_matches(|c: char| {
        let c = narrow(c);
        !(c.is_alphanumeric() || closes(c) || is_sign(c))
    });
    let has_more = line[span(line, sum).end..].contains(char::is_alphabetic);
    let undashed = sum.strip_suffix(is_dash).and_then(|it| it.strip_suffix(' '));
    let sum = undashed.filter(|_| has_more).unwrap_or(sum);
    // After a result, `!` is no factorial. After italics that have opened, `*` is no product.
    let is_claimed = sum.rsplit_once('=').is_some_and(|(_, result)| !joins_values(result));
    let is_italic = line[..span(line, sum).start].ends_with('*');
    sum.trim_end_matches(|c| (is_claimed && matches!(c, '!' | '！')) || (is_italic && c == '*'))
}

/// Blanks such as `(left: 6 9 13)`, or `left: 6, 9, 13` to the end of the line.
fn blank_notes(text: &mut String, mut line: Range<usize>) {
    if text.len() > line.len() && is_note(&text[line.clone()]) {
        return blank(text, line);
    }
    while let Some(colon) = text[line.clone()].find(':').map(|at| line.start + at) {
        let before = &text[line.start..colon];
        let start = before.trim_end_matches(|c: char| c.is_ascii_alphabetic());
        let mut end = colon + 1;
        if opens_note(&before[start.len()..]) && start.contains('=') {
            let opened = start.trim_end().strip_suffix(['(', '[']);
            let mut depth = 1;
            let close = text[colon..line.end].find(|c| {
                depth += i32::from(matches!(c, '(' | '[')) - i32::from(matches!(c, ')' | ']'));
                depth == 0
            });
            end = close.filter(|_| opened.is_some()).map_or(line.end, |close| colon + close + 1);
            blank(text, line.start + opened.unwrap_or(start).len()..end);
        }
        line.start = end;
    }
}

/// Blanks Markdown's `**`. Where it has a value on both sides it is a power, and stays.
fn without_bold(text: &str) -> String {
    let mut plain = text.to_owned();
    let is_value =
        |c: char, brackets: &str| c.is_numeric() || card(c).is_some() || brackets.contains(c);
    for (at, mark) in text.match_indices("**") {
        let before = text[..at].trim_end_matches(' ');
        let after = text[at + mark.len()..].trim_start_matches(' ');
        let ends_word = before.bytes().rev().take_while(u8::is_ascii_alphabetic).nth(1).is_some();
        // A mark with a space before it and none after opens bold, as in `make 24 **(1+2)*8**`.
        let opens = text[..at].ends_with(' ') && text[at + mark.len()..].len() == after.len();
        let is_power = before.ends_with(|c| is_value(c, ")]}"))
            && after.starts_with(|c| is_value(c, "([{-\\"))
            && !ends_word
            && !(opens && after.contains("**"));
        if !is_power {
            let parts_values = opens && before.ends_with(char::is_numeric);
            plain.replace_range(at..at + mark.len(), if parts_values { ", " } else { "  " });
        }
    }
    plain
}
