//! Text as people type and paste it. The readers of hands, targets, codes, feedback and answers
//! all start here, so that each takes the same characters, brackets and separators.

use std::borrow::Cow;

/// Each opening bracket and its partner, once full-width forms have become ASCII.
pub(crate) const BRACKETS: [(char, char); 13] = [
    ('(', ')'),
    ('[', ']'),
    ('{', '}'),
    ('《', '》'),
    ('「', '」'),
    ('『', '』'),
    ('⦅', '⦆'),
    ('【', '】'),
    ('〔', '〕'),
    ('⟨', '⟩'),
    ('〈', '〉'),
    ('〖', '〗'),
    ('⟦', '⟧'),
];

/// What else may stand round a list or a number. In an answer these group nothing.
const QUOTES: [(char, char); 8] = [
    ('"', '"'),
    ('\'', '\''),
    ('`', '`'),
    ('“', '”'),
    ('‘', '’'),
    ('„', '“'),
    ('«', '»'),
    ('<', '>'),
];

/// The zeros of the scripts whose digits are read: Arabic, Persian, Devanagari, Bengali and Thai.
const ZEROS: [char; 5] = ['٠', '۰', '०', '০', '๐'];

/// Maps a full-width character, or another script's digit, to its ASCII equivalent.
pub(crate) fn narrow(c: char) -> char {
    let after = |first: char| (c as u32).wrapping_sub(first as u32);
    match c {
        '\0'..='\x7f' => c,
        '！'..='～' => char::from(b'!' + after('！') as u8),
        _ => ZEROS.iter().find_map(|&zero| char::from_digit(after(zero), 10)).unwrap_or(c),
    }
}

/// Whether a character only controls formatting, as direction marks and soft hyphens do.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}'
        | '\u{feff}' | '\u{fff9}'..='\u{fffb}' | '\u{e0000}'..='\u{e01ef}')
}

/// The text with each full-width character narrowed, and none that is invisible.
pub fn plain(text: &str) -> Cow<'_, str> {
    match text.is_ascii() {
        true => text.into(),
        false => text.chars().filter(|&c| !is_invisible(c)).map(narrow).collect(),
    }
}

/// Plain text without what encloses all of it: brackets, quotes, and a call such as `np.int64(8)`
/// or `array([3, 8], dtype=int8)`.
pub(crate) fn unwrapped(mut text: &str) -> &str {
    // No program nests deeper, and each layer costs a pass over the text.
    for _ in 0..6 {
        text = text.trim();
        let (name, call) = text.split_at(text.find('(').unwrap_or(0));
        let name =
            ["np.", "numpy.", "torch."].iter().find_map(|it| name.strip_prefix(it)).unwrap_or(name);
        let is_call = ["array", "tensor", "list", "int", "uint", "float", "str_", "c"]
            .contains(&name.trim_end_matches(|c: char| c.is_ascii_digit()));
        match enclosed(if is_call { call } else { text }) {
            Some(inside) if is_call => text = without_dtype(inside),
            Some(inside) => text = inside,
            None => break,
        }
    }
    text
}

fn without_dtype(arguments: &str) -> &str {
    arguments.split_once("dtype=").map_or(arguments, |(list, _)| list.trim().trim_end_matches(','))
}

fn enclosed(text: &str) -> Option<&str> {
    let first = text.chars().next()?;
    let &(open, close) = BRACKETS.iter().chain(&QUOTES).find(|pair| pair.0 == first)?;
    let inside = text.strip_prefix(open)?.strip_suffix(close)?;
    // In `(3) (8)` the first bracket closes early.
    let closes_early = inside.find(close).is_some_and(|at| !inside[..at].contains(open));
    (!closes_early).then_some(inside)
}

pub(crate) fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '|' | '、' | '､' | '・' | '،' | '؛')
}

/// The items of a list in plain text, each unwrapped.
pub(crate) fn items(list: &str) -> impl Iterator<Item = &str> {
    let list = unwrapped(list.trim_end().trim_end_matches('。'));
    // `-`, `/` or `.` separates items only if there are four or more. Between two or three numbers
    // it makes a fraction, a range, a decimal or a date.
    let is_delimiter = |&mark: &char| {
        let parts = || list.split(mark).map(str::trim);
        let is_item =
            |part: &str| !part.is_empty() && part.bytes().all(|b| b.is_ascii_alphanumeric());
        // In `2 -2 -4 -4` it is a sign.
        let is_sign = |(at, _)| {
            list[..at].ends_with(' ') && !list[at..].trim_start_matches(mark).starts_with(' ')
        };
        parts().count() > 3 && parts().all(is_item) && !list.match_indices(mark).any(is_sign)
    };
    let delimiter = ['-', '/', '.', '·', '–'].into_iter().find(is_delimiter);
    let words = list.split(move |c| is_separator(c) || Some(c) == delimiter);
    words.filter(|word| !["", "and", "&"].contains(word)).map(unwrapped)
}

/// The first word of some text, and what follows the spaces after it.
pub fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}

/// The mark of a numbered line, if a list starts with one: the `1.` of `1. 3 3 8 8`, or a `(1)` or
/// a `1、` where no other number has the like.
pub(crate) fn line_number(list: &str) -> Option<&str> {
    let list = list.trim();
    let end = list
        .find([' ', '\t'])
        .into_iter()
        .chain(list.find('、').map(|at| at + '、'.len_utf8()))
        .min()?;
    let (first, rest) = list.split_at(end);
    let mark = first.chars().next_back().filter(|mark| ".)]、".contains(*mark))?;
    let is_list = rest.split(is_separator).filter(|word| !word.is_empty()).count() > 1;
    (is_list && !rest.contains(mark)).then_some(first)
}

/// Cuts a target off the end of a hand: what follows its last `:`, `=` or arrow.
#[doc(hidden)]
pub fn split_target(text: &str) -> (&str, Option<&str>) {
    let cut = text.rsplit_once([':', '=', '>', '：', '＝', '→', '⇒', '⟶', '➡']);
    let Some((before, target)) = cut else { return (text, None) };
    let is_bracket = text[before.len()..].starts_with('>') && !before.ends_with(['-', '=']);
    let hand = before.trim_end_matches(['-', '=']).trim_end();
    let hand = hand.trim_end_matches("Target").trim_end_matches("target").trim_end();
    match is_bracket || hand.is_empty() || hand.ends_with("dtype") || target.trim().is_empty() {
        true => (text, None),
        false => (hand, Some(target.trim())),
    }
}

/// What a comma inside one number can mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marks {
    /// A comma is for thousands.
    English,
    /// A comma may be decimal too, as in a file with semicolons or tabs.
    Unknown,
}

/// Reads one whole number: `8`, `[8]`, `８`, `8.0`, `8.`, `8E+00` or `8,000`; or `8,0`, where a comma
/// can be decimal.
pub fn whole(text: &str, marks: Marks) -> Option<u64> {
    if let Ok(number) = text.parse() {
        return Some(number);
    }
    let text = plain(text);
    let text = unwrapped(&text);
    if let Some((digits, exponent)) = text.split_once(['e', 'E']) {
        return scientific(digits, exponent.parse().ok()?);
    }
    // Spreadsheets in many countries set thousands apart with a space that does not break.
    if let Some((before, after)) = text.split_once(['\u{a0}', '\u{202f}']) {
        return format!("{before}{after}").parse().ok().filter(|_| is_group(after));
    }
    let (before, mark, after) = split_at_mark(text).unwrap_or((text, '.', ""));
    match (mark, marks) {
        (',', Marks::English) if after.split(',').all(is_group) => {
            text.replace(',', "").parse().ok()
        }
        (',', Marks::English) => None,
        _ if is_group(after) || after.bytes().any(|byte| byte != b'0') => None,
        _ => before.parse().ok(),
    }
}

/// Parses scientific notation exactly. Parsing as `f64` would round, and its tables would add 13
/// KiB to the WebAssembly module.
fn scientific(digits: &str, exponent: i32) -> Option<u64> {
    let (before, _, after) = split_at_mark(digits).unwrap_or((digits, '.', ""));
    let after = after.trim_end_matches('0');
    let digits: u64 = [before, after].concat().parse().ok()?;
    let shift = exponent.checked_sub(after.len().try_into().ok()?)?;
    let power = 10u64.checked_pow(shift.unsigned_abs())?;
    match shift {
        0.. => digits.checked_mul(power),
        _ => digits.is_multiple_of(power).then(|| digits / power),
    }
}

fn split_at_mark(text: &str) -> Option<(&str, char, &str)> {
    let (before, after) = text.split_once(['.', ','])?;
    Some((before, text[before.len()..].chars().next()?, after))
}

fn is_group(text: &str) -> bool {
    text.len() == 3 && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether the mark in a number such as `1.000` could be for decimals or for thousands.
pub(crate) fn has_unsure_mark(text: &str) -> bool {
    split_at_mark(text)
        .is_some_and(|(before, _, after)| before.parse::<u64>().is_ok() && is_group(after))
}

/// Whether a word looks like the `000` of `1,000`, which must not be read as a number of its own.
pub(crate) fn is_tail_of_thousands(word: &str) -> bool {
    is_group(word) && word.starts_with('0')
}
