//! Telling arithmetic from the words and marks round it.
//!
//! Words and punctuation cut a line into pieces. Every piece that holds
//! an operation is kept, so a second candidate on the line is never dropped: it is left in, and
//! makes the line unreadable. What is dropped turns into spaces, so that every byte keeps its place.

use std::ops::Range;

use super::find::{has_text, span};
use super::tokens::forbidden_by_name;
use crate::arithmetic::Operator;
use crate::arithmetic::puzzle::card;
use crate::typed::{BRACKETS, narrow};

/// Beside a sum, one of these may withdraw it. Each English one starts a word.
const DOUBTS: &[&str] = &[
    "not ",
    "cannot",
    "never ",
    "wrong",
    "incorrect",
    "false",
    "fail",
    "invalid",
    "mistake",
    "wait",
    "or ",
    "no solution",
    "no good",
    "❌",
    "✗",
    "✘",
    "不是",
    "不对",
    "不行",
    "不等",
    "错",
    "无解",
    "或",
];

/// These may carry it on.
const OPERATIONS: &[&str] = &[
    "plus", "minus", "times", "add", "subtract", "multipl", "divid", "over ", "square", "cube",
    "power", "negat", "half", "halve", "twice", "doubl", "tripl", "log ", "加", "减", "乘", "除",
];

/// LaTeX's commands that are prose.
const CONNECTIVES: [&str; 6] =
    ["checkmark", "therefore", "implies", "Rightarrow", "rightarrow", "to"];

/// What opens a note of the numbers that a step leaves.
const NOTES: [&str; 3] = ["left", "remaining", "rest"];

/// Whether a whole number in the words after a sum is the target or was dealt, and so adds nothing.
pub(super) type Known<'a> = &'a dyn Fn(i64) -> bool;

/// The text with only its arithmetic left. A line with none is kept, unless another has some.
pub(super) fn tidy(text: &str, known: Known) -> String {
    let mut tidy = without_bold(text);
    let several = text.contains('\n') && text.lines().any(has_operation);
    for line in text.split('\n').map(|line| span(text, line)) {
        blank_notes(&mut tidy, line.clone());
        let words = &tidy[line.clone()];
        let is_fence = !has_text(words) && words.contains(['`', '-']);
        let kept = match is_fence || (several && is_remark(words)) {
            true => Vec::new(),
            false => sums_in(words, several, known).unwrap_or_else(|| vec![span(words, words)]),
        };
        let mut from = line.start;
        for sum in kept {
            let is_gap = from > line.start;
            blank(&mut tidy, from..line.start + sum.start);
            if is_gap {
                tidy.replace_range(from..=from, ",");
            }
            from = line.start + sum.end;
        }
        blank(&mut tidy, from..line.end);
    }
    if tidy.contains("==") { tidy.replace("==", "= ") } else { tidy }
}

/// Whether a line among steps is only words, such as `Steps:` or `Target = 24`.
fn is_remark(line: &str) -> bool {
    let has_word =
        line.split(|c: char| !c.is_alphabetic()).any(|word| !word.chars().all(is_symbol));
    has_word && !line.contains('\\') && !has_operation(line) && !doubts(line, !line.contains(':'))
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

/// Whether some piece of the text joins two values.
pub(super) fn has_operation(text: &str) -> bool {
    pieces(text).any(joins_values)
}

/// How many values stand before the first `=`.
pub(super) fn operands(line: &str) -> usize {
    values(line.split('=').next().unwrap_or(line)).count()
}

/// The parts of a line to keep, unless that is all of it. They are several only if each is a step
/// with its result. One line among `several` may go on in the next.
fn sums_in(line: &str, several: bool, known: Known) -> Option<Vec<Range<usize>>> {
    let mut sums = Vec::from_iter(pieces(line).filter(|it| joins_values(it) || is_result(it)));
    if sums.is_empty() {
        sums.extend(
            pieces(line).filter(|piece| !several && piece.contains(char::is_numeric)).take(2),
        );
        sums.get(1).is_none().then_some(())?;
    }
    let (first, last) = (span(line, sums.first()?), span(line, sums.last()?));
    let are_steps = sums.windows(2).all(|pair| {
        let gap = &line[span(line, pair[0]).end..span(line, pair[1]).start];
        pair[0].contains('=') && !gap.contains(char::is_numeric) && !doubts(gap, false)
    });
    if !are_steps {
        sums = vec![&line[first.start..last.end]];
    }
    let kept = Vec::from_iter(sums.iter().map(|sum| span(line, without_marks(sum, line))));
    let (before, after) = (&line[..kept.first()?.start], &line[kept.last()?.end..]);
    let lead = before.trim_end_matches([' ', ':', '：']);
    let clause = lead.rsplit(['.', ':', '!', ',', '，', '。']).next().unwrap_or(lead);
    // Before a label's colon or a whole equation, a word such as "multiply" only describes it.
    let describes = before.trim_end().ends_with([':', '：']) || sums[0].contains('=');
    let mut numbers = after.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty());
    let is_unsafe = before.ends_with(|c: char| c.is_ascii_alphabetic())
        || after.starts_with(|c: char| c.is_ascii_alphabetic())
        || doubts(clause, !describes)
        || doubts(after, true)
        || !numbers.all(|number| number.parse().is_ok_and(known));
    (!is_unsafe).then_some(kept)
}

fn is_result(piece: &str) -> bool {
    piece.contains('=') && piece.contains(char::is_numeric) && !piece.trim_start().starts_with('=')
}

/// Whether words may withdraw a sum, or with `or_extends` carry it on.
fn doubts(prose: &str, or_extends: bool) -> bool {
    if !prose.contains(|c: char| c.is_ascii_alphabetic() || !c.is_ascii()) {
        return false;
    }
    let lower = prose.to_ascii_lowercase().replace("n't", " not").replace("n’t", " not");
    let words = lower.replace(|c: char| c.is_ascii() && !c.is_ascii_alphabetic(), " ") + " ";
    let starts_word = |&(at, c): &(usize, char)| {
        c != ' ' && !(c.is_ascii() && words[..at].ends_with(|c: char| c.is_ascii_alphabetic()))
    };
    let stems = || DOUBTS.iter().chain(if or_extends { OPERATIONS } else { &[] });
    let mut starts = words.char_indices().filter(starts_word);
    starts.any(|(at, _)| stems().any(|stem| words[at..].starts_with(stem)))
        || words.split(' ').any(|word| forbidden_by_name(word).is_some())
        || words.split_whitespace().next_back() == Some("no")
}

/// The stretches between words and punctuation.
fn pieces(line: &str) -> impl Iterator<Item = &str> {
    let (mut start, mut at) = (0, 0);
    std::iter::from_fn(move || {
        while at < line.len() {
            let (length, cuts) = next_unit(&line[start..at], &line[at..]);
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
/// `before` is the piece so far.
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
    let sum = sum
        .strip_suffix(is_dash)
        .and_then(|it| it.strip_suffix(' '))
        .filter(|_| has_more)
        .unwrap_or(sum);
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

/// Turns Markdown's bold marks into spaces. A power has a value on both sides, and they never do.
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
