//! Tags in a reply: `<think>`, `<answer>`, and end-of-text tokens such as `</s>`.

use std::ops::Range;

use memchr::memrchr_iter;

/// Splits the text after the last `</think>` in two: what is said, and any thinking at its end that
/// is never closed.
pub(super) fn split_thinking(reply: &str) -> (&str, &str) {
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
pub(super) fn tagged<'a>(text: &'a str, name: &str) -> Option<(&'a str, bool)> {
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

/// Trims trailing tokens such as `<|endoftext|>`, `</s>` or a stray `</answer>`.
pub(super) fn without_end_tokens(mut text: &str) -> &str {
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
