//! Marking a reply to a row of clues.

use crate::arithmetic::{Marking, Reason};
use crate::code::{Rules, Turn};

/// What is wrong with a reply, if anything. It is judged by the clues and not by the row's secret,
/// which a spreadsheet may have made a number.
pub fn mark_code(
    rules: Rules,
    clues: &[Turn],
    reply: Option<&str>,
    marking: &Marking,
) -> Option<Reason> {
    let Some(answer) = reply.and_then(|reply| marking.code_in(reply)) else {
        return Some(Reason::NoAnswer);
    };
    // Words round the one code are dropped. Several codes are none, so listing them cannot score.
    let words = answer.split(|c: char| !c.is_alphanumeric());
    let mut codes = words.filter_map(|word| rules.guess(word).ok());
    let only = || codes.next().filter(|first| codes.all(|other| other == *first));
    let Some(code) = rules.guess(answer).ok().or_else(only) else {
        return Some(Reason::Unreadable);
    };
    let fits = rules.secret(&code.to_string()).is_ok() && clues.iter().all(|it| it.allows(&code));
    (!fits).then_some(Reason::WrongValue)
}
