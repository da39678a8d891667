//! The one place in a reply that is judged. Every result is a slice of the reply.
//!
//! Replies run to kilobytes and come by the million, so each search goes back from the end to a
//! rare byte, and only then compares words.

use std::ops::Range;

use memchr::{memrchr_iter, memrchr2_iter};

use super::blocks::is_heading;
use super::claim::denies_solution;
use super::judge::MAX_CHARACTERS;
use super::prose::has_operation;

/// The most that can stand before a label that leads its line, as in `### **My final answer:`.
const LEAD_BYTES: usize = 32;

/// The keys under which a JSON reply gives its answer, the surest first.
const KEYS: [&str; 7] =
    ["answer", "final_answer", "formula", "expression", "equation", "solution", "result"];

/// How an answer is marked.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mark {
    Tag,
    /// It is the inside of a JSON string, escapes and all.
    Json,
    Box,
    /// It is the first line under a label.
    Label,
    /// It is only the last line.
    None,
}

#[derive(Clone, Copy)]
pub(super) struct Found<'a> {
    pub answer: &'a str,
    pub mark: Mark,
    /// The part of the reply that may be read with it.
    pub scope: &'a str,
}

/// Where a slice of `text` stands in it.
pub(super) fn span(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// What follows the last thought that is closed, and any thought there that is never closed.
fn past_thinking(reply: &str) -> (&str, &str) {
    let (mut start, mut unclosed) = (0, reply.len());
    for tag in tags(reply, &["think", "thinking"]) {
        if tag.closes {
            start = tag.place.end;
            break;
        }
        unclosed = tag.place.start;
    }
    (&reply[start..unclosed], &reply[unclosed..])
}

/// With `only`, nothing but that tag counts.
pub(super) fn find<'a>(reply: &'a str, only: Option<&str>) -> Option<Found<'a>> {
    let (said, thought) = past_thinking(reply);
    let name = only.unwrap_or("answer");
    let tagged = tagged(thought, name).filter(|&(_, closed)| closed).or_else(|| tagged(said, name));
    if let Some((inside, _)) = tagged {
        let (answer, mark) = keyed(inside).map_or((inside, Mark::Tag), |it| (it, Mark::Json));
        return Some(Found { answer, mark, scope: if thought.is_empty() { said } else { inside } });
    }
    let scope = Some(without_end_tokens(said)).filter(|_| only.is_none())?;
    let found = |mark| move |answer| Found { answer, mark, scope };
    let json = keyed(scope).map(found(Mark::Json));
    (json.filter(|json| is_sum_or_claim(json.answer)))
        .or_else(|| boxed(scope).map(found(Mark::Box)))
        .or_else(|| {
            labelled(scope, "answer")
                .or_else(|| (!scope.is_ascii()).then(|| labelled(scope, "答案"))?)
                .map(found(Mark::Label))
        })
        .or(json)
        .or_else(|| last_line(scope).filter(|_| thought.is_empty()).map(found(Mark::None)))
}

struct Tag {
    closes: bool,
    place: Range<usize>,
}

/// The tags that have one of these names, from the last to the first.
fn tags<'a>(text: &'a str, names: &'a [&str]) -> impl Iterator<Item = Tag> {
    let bytes = text.as_bytes();
    memrchr_iter(b'<', bytes).filter_map(move |start| {
        let closes = bytes.get(start + 1) == Some(&b'/');
        let from = start + 1 + usize::from(closes);
        let is_there = |name: &&&str| {
            bytes.get(from + name.len()) == Some(&b'>')
                && bytes[from..from + name.len()].eq_ignore_ascii_case(name.as_bytes())
        };
        Some(Tag { closes, place: start..from + names.iter().find(is_there)?.len() + 1 })
    })
}

/// The inside of the last tag, and whether it is closed. A closed tag wins over a later bare
/// mention. With none closed, the reply was cut short.
fn tagged<'a>(text: &'a str, name: &str) -> Option<(&'a str, bool)> {
    let (mut end, mut unclosed) = (None, None);
    for tag in tags(text, &[name]) {
        match end {
            _ if tag.closes => end = Some(tag.place.start),
            Some(end) => return Some((&text[tag.place.end..end], true)),
            None => unclosed = unclosed.or(Some(tag.place.end)),
        }
    }
    Some((without_end_tokens(&text[unclosed.filter(|_| end.is_none())?..]), false))
}

/// Without such as `<|endoftext|>`, `</s>` or a stray `</answer>` at its end.
fn without_end_tokens(mut text: &str) -> &str {
    let is_token = |&(_, name): &(&str, &str)| {
        name.starts_with(|c: char| c.is_alphabetic() || matches!(c, '/' | '|' | '｜'))
            && !name.contains([' ', '\n', '>'])
    };
    loop {
        text = text.trim_end();
        match text.strip_suffix('>').and_then(|open| open.rsplit_once('<')).filter(is_token) {
            Some((before, _)) => text = before,
            None => return text.strip_suffix("[EOS]").unwrap_or(text),
        }
    }
}

/// The answer of a reply that ends with a JSON object. Models leave stray commas and use either
/// quote, so this looks for the key alone. A value that is no sum or claim comes last.
fn keyed(text: &str) -> Option<&str> {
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

fn labelled<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    const WIDE_COLON: &[u8] = "：".as_bytes();
    let label = |last: usize| {
        // Nearly every colon follows some other word, which its last letter shows.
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
    Some(after.lines().find(|line| has_text(line) && !is_heading(line)).unwrap_or(after))
}

/// The last line that has text, from after any "the answer is" in it.
fn last_line(text: &str) -> Option<&str> {
    const WORDS: &str = "answer is";
    let line = lines_back(text).next()?;
    let mut starts = memrchr2_iter(b'w', b'W', line.as_bytes()).filter_map(|at| at.checked_sub(3));
    let is_at = |&at: &usize| {
        line.get(at..at + WORDS.len()).is_some_and(|words| words.eq_ignore_ascii_case(WORDS))
            && !line[at + WORDS.len()..].starts_with(|c: char| c.is_ascii_alphabetic())
    };
    Some(starts.find(is_at).map_or(line, |at| &line[at + WORDS.len()..]))
}

/// The lines that have text, from the last to the first.
pub(super) fn lines_back(text: &str) -> impl Iterator<Item = &str> {
    text.rsplit('\n').filter(|line| has_text(line))
}

/// Whether a line is more than a fence, or what opens or closes displayed maths.
pub(super) fn has_text(line: &str) -> bool {
    let line = line.trim();
    let is_name =
        |name: &str| name.bytes().all(|it| it.is_ascii_alphabetic() || b"{*}".contains(&it));
    let marks = ["```", "\\begin", "\\end"];
    !matches!(line, "" | "$$" | "\\[" | "\\]" | "---")
        && !marks.iter().any(|mark| line.strip_prefix(mark).is_some_and(is_name))
}

/// A JSON string's text, if it has escapes. A `\times` or a `\frac` that was not escaped is none.
pub(super) fn unescaped(json: &str) -> Option<String> {
    let text: String =
        json.contains('\\').then(|| serde_json::from_str(&format!("\"{json}\"")).ok())??;
    (!text.contains(['\t', '\r', '\u{8}', '\u{c}'])).then_some(text)
}
