//! Words beside an expression that may retract it or continue it, so that it is unsafe to drop
//! them.

use crate::arithmetic::check::forbidden_by_name;

/// Words that may retract the expression beside them. The English ones match at the start of a
/// word.
const RETRACTIONS: &[&str] = &[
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

/// Words that may continue the expression with another operation.
const OPERATIONS: &[&str] = &[
    "plus", "minus", "times", "add", "subtract", "multipl", "divid", "over ", "square", "cube",
    "power", "negat", "half", "halve", "twice", "doubl", "tripl", "log ", "加", "减", "乘", "除",
];

/// Whether `prose` may retract the expression beside it or, if `or_extends`, continue it.
pub(super) fn is_hedged(prose: &str, or_extends: bool) -> bool {
    if !prose.contains(|c: char| c.is_ascii_alphabetic() || !c.is_ascii()) {
        return false;
    }
    let lower = prose.to_ascii_lowercase().replace("n't", " not").replace("n’t", " not");
    let words = lower.replace(|c: char| c.is_ascii() && !c.is_ascii_alphabetic(), " ") + " ";
    let starts_word = |&(at, c): &(usize, char)| {
        c != ' ' && !(c.is_ascii() && words[..at].ends_with(|c: char| c.is_ascii_alphabetic()))
    };
    let stems = || RETRACTIONS.iter().chain(if or_extends { OPERATIONS } else { &[] });
    let mut starts = words.char_indices().filter(starts_word);
    starts.any(|(at, _)| stems().any(|stem| words[at..].starts_with(stem)))
        || words.split(' ').any(|word| forbidden_by_name(word).is_some())
        || words.split_whitespace().next_back() == Some("no")
}
