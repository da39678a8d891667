//! Tags in a reply: those round its thinking, `<answer>`, and end-of-text tokens such as `</s>`.

use memchr::{memmem, memrchr_iter, memrchr2_iter};

use super::slices::{has_text, is_at};

/// What opens a model's thinking, and what closes it, in any case.
const THINKING: [(&str, &str); 5] = [
    ("<think>", "</think>"),
    ("<thinking>", "</thinking>"),
    ("<reasoning>", "</reasoning>"),
    ("[THINK]", "[/THINK]"),
    ("<|channel|>analysis", "<|channel|>final"),
];

/// The last of those, once a decoder has dropped its special tokens. It opens only the whole reply.
const BARE_CHANNELS: (&str, &str) = ("analysis", "assistantfinal");

/// Splits a reply into what is said after the last thinking, and a part in which only a closed tag
/// counts: thinking that is never closed, or else what comes before thinking that ends the reply.
/// The tag that is `wanted` for the answer is not thinking.
pub(super) fn split_thinking<'a>(reply: &'a str, wanted: &str) -> (&'a str, &'a str) {
    let (opens, closes) = BARE_CHANNELS;
    let is_open =
        reply.trim_start().strip_prefix(opens).is_some_and(|it| !it.starts_with([' ', ':']));
    let reply = match memmem::find_iter(reply.as_bytes(), closes).last() {
        Some(at) => &reply[at + closes.len()..],
        None if is_open => return (&reply[..0], reply),
        None => reply,
    };
    let (closed, start, unclosed) = last_thinking(reply, wanted);
    let said = reply[start..unclosed].trim_start_matches("<|message|>");
    if unclosed < reply.len() || has_text(without_end_tokens(said)) {
        return (said, &reply[unclosed..]);
    }
    let (_, start, opened) = last_thinking(&reply[..closed], wanted);
    (said, &reply[start..if opened < closed { opened } else { start }])
}

/// Where the last closing marker starts and ends, and where the first opening one after it starts.
fn last_thinking(text: &str, wanted: &str) -> (usize, usize, usize) {
    let is_wanted = |opens: &str| opens[1..opens.len() - 1].eq_ignore_ascii_case(wanted);
    let (markers, mut opened) = (THINKING.iter().filter(|it| !is_wanted(it.0)), text.len());
    for at in memrchr2_iter(b'<', b'[', text.as_bytes()) {
        if let Some((_, closes)) = markers.clone().find(|(_, closes)| is_at(text, at, closes)) {
            return (at, at + closes.len(), opened);
        } else if markers.clone().any(|(opens, _)| is_at(text, at, opens)) {
            opened = at;
        }
    }
    (0, 0, opened)
}

/// The inside of the last tag, and whether it is closed. A closed tag wins over a later bare
/// mention. With none closed, the reply was cut short.
pub(super) fn tagged<'a>(text: &'a str, name: &str) -> Option<(&'a str, bool)> {
    let (mut end, mut unclosed) = (None, None);
    for at in memrchr_iter(b'<', text.as_bytes()) {
        let closes = is_at(text, at, "</");
        let from = at + 1 + usize::from(closes);
        let inside = from + name.len() + 1;
        match end {
            _ if !is_at(text, from, name) || !is_at(text, inside - 1, ">") => {}
            _ if closes => end = Some(at),
            Some(end) => return Some((&text[inside..end], true)),
            None => unclosed = unclosed.or(Some(inside)),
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
