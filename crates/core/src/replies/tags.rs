//! Tags in a reply: those round its thinking, `<answer>`, and end-of-text tokens such as `</s>`.

use memchr::{memchr2_iter, memmem, memrchr_iter};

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

/// Splits a reply into what is said before its last thinking, what is said after it, and thinking
/// that is never closed. The tag that is `wanted` for the answer is not thinking.
pub(super) fn split_thinking<'a>(reply: &'a str, wanted: &str) -> [&'a str; 3] {
    let ((opens, closes), nothing) = (BARE_CHANNELS, &reply[..0]);
    let is_open =
        reply.trim_start().strip_prefix(opens).is_some_and(|it| !it.starts_with([' ', ':']));
    let reply = match memmem::find_iter(reply.as_bytes(), closes).last() {
        Some(at) => &reply[at + closes.len()..],
        None if is_open => return [nothing, nothing, reply],
        None => reply,
    };
    let is_wanted = |opens: &str| opens[1..opens.len() - 1].eq_ignore_ascii_case(wanted);
    let (mut before, mut start, mut open) = (nothing, 0, None);
    // Most of these brackets are arithmetic, as in `57 < 60`, which the next byte shows.
    let may_be_marker =
        |&at: &usize| reply.as_bytes().get(at + 1).is_some_and(|&it| it == b'/' || it >= b'A');
    for at in memchr2_iter(b'<', b'[', reply.as_bytes()).filter(may_be_marker) {
        for &(opens, closes) in THINKING.iter().filter(|it| !is_wanted(it.0)) {
            // Thinking may mention other markers. Its own opener may have been in the prompt.
            if is_at(reply, at, closes) && open.is_none_or(|(_, own)| own == closes) {
                let said = open.map(|(opened, _)| &reply[start..opened]);
                before = said.map_or(nothing, |said| if has_text(said) { said } else { before });
                (start, open) = (at + closes.len(), None);
            } else if is_at(reply, at, opens) {
                open = open.or(Some((at, closes)));
            }
        }
    }
    let (said, thought) = reply[start..].split_at(open.map_or(reply.len(), |it| it.0) - start);
    [before, said.trim_start_matches("<|message|>"), thought]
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
