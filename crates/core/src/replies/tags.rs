//! Tags in a reply: those round its thinking, `<answer>`, and end-of-text tokens such as `</s>`.

use memchr::{memmem, memrchr_iter, memrchr2_iter};

use super::slices::is_at;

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

/// Splits what follows the last thinking in two: what is said, and any thinking at its end that is
/// never closed. The tag that is `wanted` for the answer is not thinking.
pub(super) fn split_thinking<'a>(reply: &'a str, wanted: &str) -> (&'a str, &'a str) {
    let (opens, closes) = BARE_CHANNELS;
    let reply = match memmem::find_iter(reply.as_bytes(), closes).last() {
        Some(at) => &reply[at + closes.len()..],
        None if reply
            .trim_start()
            .strip_prefix(opens)
            .is_some_and(|it| !it.starts_with([' ', ':'])) =>
        {
            return (&reply[..0], reply);
        }
        None => reply,
    };
    let (mut start, mut unclosed) = (0, reply.len());
    let markers = THINKING
        .iter()
        .filter(|(opens, _)| !opens[1..opens.len() - 1].eq_ignore_ascii_case(wanted));
    for at in memrchr2_iter(b'<', b'[', reply.as_bytes()) {
        if let Some((_, closes)) = markers.clone().find(|(_, closes)| is_at(reply, at, closes)) {
            start = at + closes.len();
            break;
        } else if markers.clone().any(|(opens, _)| is_at(reply, at, opens)) {
            unclosed = at;
        }
    }
    (reply[start..unclosed].trim_start_matches("<|message|>"), &reply[unclosed..])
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
