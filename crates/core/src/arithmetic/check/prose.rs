//! Telling arithmetic from the words and marks round it.
//!
//! Words and punctuation cut a line into pieces. What is kept runs from the first piece that holds
//! an operation to the last, so a second candidate on the line is never dropped: it is left in, and
//! makes the line unreadable. What is dropped turns into spaces, so that every byte keeps its place.

use std::ops::Range;

use super::find::{has_text, span};
use super::tokens::forbidden_by_name;
use crate::arithmetic::Operator;
use crate::arithmetic::puzzle::card;
use crate::typed::{BRACKETS, narrow};

/// Beside an expression, one of these words may withdraw it or carry on its sum.
const DOUBTS: [&str; 22] = [
    "not",
    "no",
    "never",
    "isn",
    "doesn",
    "wrong",
    "incorrect",
    "false",
    "fails",
    "invalid",
    "or",
    "plus",
    "minus",
    "times",
    "divided",
    "multiplied",
    "squared",
    "cubed",
    "power",
    "negative",
    "half",
    "twice",
];

/// LaTeX's commands that are prose.
const CONNECTIVES: [&str; 6] =
    ["checkmark", "therefore", "implies", "Rightarrow", "rightarrow", "to"];

/// What opens a note of the numbers that a step leaves.
const NOTES: [&str; 3] = ["left", "remaining", "rest"];

/// The text with only its arithmetic left. A line with none is kept, unless another has some.
pub(super) fn tidy(text: &str) -> String {
    let mut tidy = without_bold(text);
    let has_sums = text.contains('\n') && text.lines().any(has_operation);
    for line in text.split('\n').map(|line| span(text, line)) {
        blank_notes(&mut tidy, line.clone());
        let words = &tidy[line.clone()];
        let is_prose = has_sums && !words.contains(|c: char| c.is_numeric() || "()=\\".contains(c));
        let is_fence = !has_text(words) && words.contains(['`', '-']);
        let kept =
            match is_fence || (is_prose && words.contains(char::is_alphabetic) && !doubts(words)) {
                true => 0..0,
                false => arithmetic_in(words, has_sums),
            };
        blank(&mut tidy, line.start..line.start + kept.start);
        blank(&mut tidy, line.start + kept.end..line.end);
    }
    if tidy.contains("==") { tidy.replace("==", "= ") } else { tidy }
}

fn blank(text: &mut String, place: Range<usize>) {
    if !place.is_empty() {
        text.replace_range(place.clone(), &" ".repeat(place.len()));
    }
}

/// Whether some piece of the text joins two values.
pub(super) fn has_operation(text: &str) -> bool {
    pieces(text).any(joins_values)
}

/// How many values stand before the first `=`.
pub(super) fn operands(line: &str) -> usize {
    values(line.split('=').next().unwrap_or(line)).count()
}

/// The part of a line to keep. One line among `several` may go on in the next.
fn arithmetic_in(line: &str, several: bool) -> Range<usize> {
    let mut sums = pieces(line).filter(|piece| joins_values(piece) || is_result(piece));
    let mut numbers = pieces(line).filter(|piece| !several && piece.contains(char::is_numeric));
    let ends = match sums.next() {
        Some(first) => Some((first, sums.last().unwrap_or(first))),
        None => numbers.next().filter(|_| numbers.next().is_none()).map(|only| (only, only)),
    };
    let Some((first, last)) = ends else { return 0..line.len() };
    let whole = &line[span(line, first).start..span(line, last).end];
    let kept = span(line, without_marks(whole, line));
    let (before, after) = (&line[..kept.start], &line[kept.end..]);
    let clause = before.trim_end_matches([' ', ':', '：']).rsplit(['.', ':', '!', ',']).next();
    let is_joined = before.ends_with(|c: char| c.is_ascii_alphabetic())
        || after.starts_with(|c: char| c.is_ascii_alphabetic());
    if is_joined || clause.is_some_and(doubts) || doubts(after) { 0..line.len() } else { kept }
}

fn is_result(piece: &str) -> bool {
    piece.contains('=') && piece.contains(char::is_numeric) && !piece.trim_start().starts_with('=')
}

fn doubts(prose: &str) -> bool {
    let mut words = prose.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| word.len() > 1);
    prose.contains(['❌', '✗', '✘', '不', '或'])
        || words.any(|word| {
            let word = word.to_ascii_lowercase();
            DOUBTS.contains(&word.as_str()) || forbidden_by_name(&word).is_some()
        })
}

/// The stretches between words and punctuation.
fn pieces(line: &str) -> impl Iterator<Item = &str> {
    let (mut start, mut at) = (0, 0);
    std::iter::from_fn(move || {
        while at < line.len() {
            let (length, cuts) = next_unit(&line[..at], &line[at..]);
            at += length;
            if cuts {
                let piece = &line[std::mem::replace(&mut start, at)..at - length];
                if piece.len() > 1 || piece.starts_with(char::is_numeric) {
                    return Some(piece);
                }
            }
        }
        (start < at).then(|| &line[std::mem::replace(&mut start, at)..])
    })
}

/// The length of the word, command or character that `rest` starts with, and whether it is prose.
fn next_unit(before: &str, rest: &str) -> (usize, bool) {
    let letters = |text: &str| text.bytes().take_while(u8::is_ascii_alphabetic).count();
    let first = rest.chars().next().unwrap_or(' ');
    let after = &rest[first.len_utf8()..];
    let is_spaced = after.is_empty() || after.starts_with([' ', '\r']);
    let cuts = match first {
        'a'..='z' | 'A'..='Z' => {
            let word = &rest[..letters(rest)];
            let is_name = before.ends_with("\\begin{") || before.ends_with("\\end{");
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
        '\n' | '：' | '，' | '。' | '→' | '⇒' => true,
        _ => first.is_alphabetic() && !is_symbol(narrow(first)),
    };
    (first.len_utf8(), cuts)
}

fn is_symbol(c: char) -> bool {
    card(c).is_some() || c.eq_ignore_ascii_case(&'x')
}

/// Where each number or card starts in a piece.
fn values(piece: &str) -> impl Iterator<Item = usize> {
    let (mut last, mut in_command) = (' ', false);
    piece.char_indices().filter_map(move |(at, c)| {
        let (c, before) = (narrow(c), std::mem::replace(&mut last, narrow(c)));
        in_command = c == '\\' || (in_command && c.is_ascii_alphabetic());
        let starts_number = c.is_ascii_digit() && !before.is_ascii_digit() && before != '.';
        (starts_number || (!in_command && card(c).is_some())).then_some(at)
    })
}

fn joins_values(piece: &str) -> bool {
    let mut values = values(piece);
    let Some((first, last)) = values.next().zip(values.last()) else {
        return piece.contains("frac");
    };
    let joins = |c: char| Operator::from_written(c).is_some() || "^%\\(".contains(c);
    piece.contains("frac") || piece[first..last].chars().map(narrow).any(joins)
}

/// Drops from each end whatever could be no part of a sum, such as `####`, `✅` or `→`.
fn without_marks<'a>(sum: &'a str, line: &str) -> &'a str {
    let opens = |c: char| BRACKETS.iter().any(|pair| pair.0 == c);
    let closes = |c: char| BRACKETS.iter().any(|pair| pair.1 == c);
    let is_sign = |c: char| Operator::from_written(c).is_some() || "^%!√∛∜⌊⌈⌋⌉=".contains(c);
    let is_bullet = |c: char| "*•:".contains(c);
    let sum = sum.trim_start_matches(|c: char| {
        let c = narrow(c);
        !(c.is_alphanumeric() || opens(c) || matches!(c, '\\' | '.') || is_sign(c)) || is_bullet(c)
    });
    let numbered =
        sum.strip_prefix(|c: char| c.is_ascii_digit()).and_then(|it| it.strip_prefix(") "));
    let sum = numbered.unwrap_or(sum).trim_start();
    let sum = sum.trim_end_matches(|c: char| {
        let c = narrow(c);
        !(c.is_alphanumeric() || closes(c) || is_sign(c))
    });
    // After a result, `!` is no factorial. After italics that have opened, `*` is no product.
    let is_claimed = sum.rsplit_once('=').is_some_and(|(_, result)| !joins_values(result));
    let is_italic = line[..span(line, sum).start].ends_with('*');
    sum.trim_end_matches(|c| (is_claimed && matches!(c, '!' | '！')) || (is_italic && c == '*'))
}

/// Blanks such as `(left: 6 9 13)`, or `left: 6, 9, 13` to the end of the line.
fn blank_notes(text: &mut String, mut line: Range<usize>) {
    while let Some(colon) = text[line.clone()].find(':').map(|at| line.start + at) {
        let before = &text[line.start..colon];
        let start = before.trim_end_matches(|c: char| c.is_ascii_alphabetic());
        let is_note = NOTES.iter().any(|note| note.eq_ignore_ascii_case(&before[start.len()..]));
        let mut end = colon + 1;
        if is_note && start.contains('=') {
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

/// Turns Markdown's bold marks into spaces. A power has a value on both sides, and they never do.
fn without_bold(text: &str) -> String {
    let mut plain = text.to_owned();
    let is_value =
        |c: char, brackets: &str| c.is_numeric() || card(c).is_some() || brackets.contains(c);
    for (at, mark) in text.match_indices("**") {
        let before = text[..at].trim_end_matches(' ').trim_end_matches("**");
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
