//! Chooses the one place in a reply that is judged. Every result is a slice of the reply.
//!
//! Replies are kilobytes long and are marked in bulk, so each search scans backwards with `memchr`
//! for a rare byte, and compares words only there.

use memchr::{memrchr_iter, memrchr2_iter};

use super::claim::denies_solution;
use super::segments::has_operation;
use super::slices::{has_letters, has_text, is_at, lines_back};
use super::tags::{split_thinking, tagged, without_end_tokens};
use crate::arithmetic::check::MAX_CHARACTERS;

/// The longest part of a reply that is stripped of prose: 16 times the longest answer.
pub(super) const MAX_PART_BYTES: usize = 1 << 16;

/// The most bytes before a label that still counts as starting its line.
const LEAD_BYTES: usize = 32;

/// The keys under which a JSON reply may give its answer, in order of preference.
const KEYS: [&str; 7] =
    ["answer", "final_answer", "formula", "expression", "equation", "solution", "result"];

pub(super) type Holds = fn(&str) -> bool;

/// What identifies the answer in a reply.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Marker {
    Tag,
    /// It is the inside of a JSON string, escapes and all.
    Json,
    Box,
    /// It follows a label.
    Label,
    /// Nothing marks it: it is the last line that holds arithmetic or a claim.
    LastLine,
}

#[derive(Clone, Copy)]
pub(super) struct Found<'a> {
    pub answer: &'a str,
    pub marker: Marker,
    /// The part of the reply in which working for this answer may be sought.
    pub scope: &'a str,
}

/// Searches after the last thinking, and else before it, unless the reply was cut off. If `only`
/// names a tag, nothing else is accepted. A line is passed over unless it `holds` an answer.
pub(super) fn find<'a>(reply: &'a str, only: Option<&str>, holds: Holds) -> Option<Found<'a>> {
    let [before, said, thought] = split_thinking(reply, only.unwrap_or("answer"));
    let mut parts = [said, before].into_iter().take(if thought.is_empty() { 2 } else { 1 });
    parts.find_map(|said| find_in([said, thought], only, holds))
}

/// Tries a tag, a JSON key, `\boxed`, a label and the last line. In thought, only a closed tag counts.
fn find_in<'a>(parts: [&'a str; 2], only: Option<&str>, holds: Holds) -> Option<Found<'a>> {
    let ([said, thought], name) = (parts, only.unwrap_or("answer"));
    let tagged = tagged(thought, name).filter(|&(_, closed)| closed).or_else(|| tagged(said, name));
    if let Some((inside, _)) = tagged {
        let (answer, marker) =
            json_answer(inside).map_or((inside, Marker::Tag), |it| (it, Marker::Json));
        let scope = if thought.is_empty() { said } else { inside };
        return Some(Found { answer, marker, scope });
    }
    let scope = Some(without_end_tokens(said)).filter(|_| only.is_none())?;
    let found = |marker| move |answer| Found { answer, marker, scope };
    let json = json_answer(scope).map(found(Marker::Json));
    let in_chinese = || (!scope.is_ascii()).then(|| labelled(scope, "答案", holds))?;
    let last = || thought.is_empty().then(|| last_line(scope, holds))?;
    (json.filter(|json| is_sum_or_claim(json.answer)))
        .or_else(|| boxed(scope).map(found(Marker::Box)))
        .or_else(|| labelled(scope, "answer", holds).or_else(in_chinese).map(found(Marker::Label)))
        .or(json)
        .or_else(|| last().map(found(Marker::LastLine)))
}

/// The answer of a reply that ends with a JSON object. Models leave stray commas and use either
/// quote, so this looks for the key alone. A value that is no sum or claim comes last.
fn json_answer(text: &str) -> Option<&str> {
    let object = text.trim_end().trim_end_matches('`').trim_end().strip_suffix('}')?;
    let value_after = |colon: usize| {
        let key = object[..colon].trim_end().strip_suffix(['"', '\''])?;
        let key = key.rsplit(|c: char| !c.is_ascii_alphabetic() && c != '_').next()?;
        let rank = KEYS.iter().position(|known| known.eq_ignore_ascii_case(key))?;
        let value = object[colon + 1..].trim_start();
        let value = match value.chars().next()? {
            '[' => &value[..=value.find(']')?],
            quote @ ('"' | '\'') => value[1..].split_once(quote)?.0,
            _ => return None,
        };
        Some(((!is_sum_or_claim(value), rank), value))
    };
    // The last brace may be that of a box, and a key before the box is then no part of the answer.
    let start = last_box(object).filter(|&at| !object[at..].contains(['"', '\''])).unwrap_or(0);
    let colons = memrchr_iter(b':', object.as_bytes()).take(256).filter(|&at| at > start);
    colons.filter_map(value_after).min_by_key(|&(rank, _)| rank).map(|(_, value)| value)
}

fn is_sum_or_claim(value: &str) -> bool {
    value.len() <= MAX_CHARACTERS && (has_operation(value) || denies_solution(value))
}

/// Where the last `\boxed` starts.
pub(super) fn last_box(text: &str) -> Option<usize> {
    memrchr_iter(b'\\', text.as_bytes()).find(|&at| text[at..].starts_with("\\boxed"))
}

/// The contents of the last `\boxed`.
fn boxed(text: &str) -> Option<&str> {
    let after = text[last_box(text)? + "\\boxed".len()..].trim_start();
    let Some(inside) = after.strip_prefix('{') else { return after.lines().next() };
    let mut depth = 1;
    let end = inside.find(|c| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        depth == 0
    });
    // An unclosed box keeps its brace, so that it is reported as unreadable.
    Some(end.map_or(after, |end| &inside[..end]))
}

/// The first line that holds an answer after the last `name:` label, or else the first with text.
fn labelled<'a>(text: &'a str, name: &str, holds: Holds) -> Option<&'a str> {
    const WIDE_COLON: &[u8] = "：".as_bytes();
    let label = |last: usize| {
        // Fast rejection: most colons follow some other word, which the byte before them shows.
        if !matches!(text.as_bytes()[last.checked_sub(1)?], b'r' | b'R' | b'*' | b' ' | 0x80..) {
            return None;
        }
        let through = text.get(..=last)?;
        let before = through.strip_suffix([':', '：'])?.trim_end_matches(['*', ' ']);
        let at = before.len().checked_sub(name.len())?;
        let word = before.get(at..)?;
        word.eq_ignore_ascii_case(name).then(|| (at, &text[last + 1..]))
    };
    let labels = || memrchr2_iter(b':', WIDE_COLON[2], text.as_bytes()).filter_map(label);
    // A label at the start of its line, or a word or two in, wins over one in mid-sentence.
    let leads = |at: usize| {
        let near = &text.as_bytes()[at.saturating_sub(LEAD_BYTES)..at];
        let before = near.rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
        let words = before.split(|byte| !byte.is_ascii_alphabetic());
        before.len() < LEAD_BYTES && words.filter(|word| !word.is_empty()).count() <= 2
    };
    let (_, after) = labels().find(|&(at, _)| leads(at)).or_else(|| labels().next())?;
    // The label may end in Markdown's bold, and may stand alone on its line.
    let after = after.strip_prefix("**").unwrap_or(after);
    let mut lines = after.lines().filter(|line| has_text(line));
    Some(lines.clone().find(|line| holds(line)).or(lines.next()).unwrap_or(after))
}

/// The last line that holds an answer, from after any "the answer is" in it.
fn last_line(text: &str, holds: Holds) -> Option<&str> {
    const WORDS: &str = "answer is";
    let after_words = |line| {
        let starts =
            memrchr2_iter(b'w', b'W', str::as_bytes(line)).filter_map(|at| at.checked_sub(3));
        let mut rests =
            starts.filter(|&at| is_at(line, at, WORDS)).map(|at| &line[at + WORDS.len()..]);
        rests.find(|rest| !rest.starts_with(|c: char| c.is_ascii_alphabetic())).unwrap_or(line)
    };
    lines_back(text).map(after_words).find(|line| holds(line))
}

/// Whether a line holds arithmetic, a bare number, or a claim that there is no solution.
pub(super) fn holds_answer(line: &str) -> bool {
    has_operation(line) || (!has_letters(line) && has_text(line)) || denies_solution(line)
}

/// Decodes the inside of a JSON string, if it has escapes. Gives nothing for unescaped LaTeX such
/// as `\times` or `\frac`, which would decode to control characters.
pub(super) fn unescaped(json: &str) -> Option<String> {
    let text: String =
        json.contains('\\').then(|| serde_json::from_str(&format!("\"{json}\"")).ok())??;
    (!text.contains(['\t', '\r', '\u{8}', '\u{c}'])).then_some(text)
}
