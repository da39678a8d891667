//! Where one number of a typed hand ends, and the next begins.

use super::{Number, PuzzleError};
use crate::typed::{self, Marks};

/// Reads the numbers of a list in plain text, each with its word. A list that could mean two
/// things is refused.
pub(super) fn read(
    text: &str,
    each: &mut dyn FnMut(&str, Result<Number, PuzzleError>) -> Result<(), PuzzleError>,
) -> Result<(), PuzzleError> {
    if let Some(mark) = typed::line_number(text) {
        return Err(PuzzleError::LineNumber(shortened(mark)));
    }
    let list = typed::unwrapped(text);
    if list.len() > 2 && list.starts_with('0') && is_digits(list) {
        return Err(PuzzleError::LeadingZero(shortened(list)));
    }
    if holds_two_hands(list, &[';', '|', '\n']) || holds_two_hands(list, &[' ', '\t']) {
        return Err(PuzzleError::SeveralHands);
    }
    let has_decimal_commas = has_decimal_commas(list)?;
    let has_marks = list.contains(|c: char| typed::is_separator(c) && !c.is_whitespace());
    let start_of = |word: &str| word.as_ptr().addr() - list.as_ptr().addr();
    let mut words = typed::items(list).peekable();
    while let Some(mut word) = words.next() {
        if let Some(next) = words.peek() {
            let both = &list[start_of(word)..start_of(next) + next.len()];
            let is_one = match &both[word.len()..both.len() - next.len()] {
                "," => has_decimal_commas,
                gap => {
                    has_marks
                        && gap.chars().all(|c| c.is_whitespace() && !c.is_control())
                        && Number::read(both, Marks::English).is_ok_and(|it| it.bottom > 1)
                }
            };
            if is_one {
                word = both;
                words.next();
            }
        }
        let marks = if word.contains(',') { Marks::Unknown } else { Marks::English };
        each(word, Number::read(word, marks))?;
    }
    Ok(())
}

fn holds_two_hands(list: &str, marks: &[char]) -> bool {
    list.split(marks).filter(|part| typed::items(part).count() > 2).count() > 1
}

/// Whether a comma between digits is decimal, as it is where semicolons part the numbers. Where
/// spaces part them, it could be either.
fn has_decimal_commas(list: &str) -> Result<bool, PuzzleError> {
    let has_semicolons = list.trim_end_matches(';').contains(';');
    let words = list.split(|c| c != ',' && typed::is_separator(c)).map(|it| it.trim_matches(','));
    let words = words.filter(|word| !["", "and", "&"].contains(word));
    let count = words.clone().count();
    let with_commas = words.filter(|word| word.contains(','));
    for word in with_commas.clone() {
        let (before, after) = word.split_once(',').unwrap_or_default();
        let is_decimal = before.ends_with(|c: char| c.is_ascii_digit()) && is_digits(after);
        let is_unsure = match has_semicolons {
            // `3,3; 8,8` may well be four cards.
            true => !is_decimal || (count == 2 && with_commas.clone().count() == 2),
            false => is_decimal && count > 1 && !typed::is_tail_of_thousands(after),
        };
        if is_unsure {
            return Err(PuzzleError::UnsureComma(shortened(word)));
        }
    }
    Ok(has_semicolons)
}

pub(super) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// As much of a word as an error quotes.
pub(super) fn shortened(word: &str) -> String {
    word.chars().take(40).collect()
}
