//! Where one number of a typed hand ends, and the next begins.

use super::{Number, PuzzleError};
use crate::typed::{self, Marks};

/// What is done with each word, and the number that it was read as.
type Each<'a> = dyn FnMut(&str, Result<Number, PuzzleError>) -> Result<(), PuzzleError> + 'a;

/// Reads the numbers of a list in plain text, each with its word. A list that could mean two
/// things is refused.
pub(super) fn read(text: &str, each: &mut Each) -> Result<(), PuzzleError> {
    if let Some(mark) = typed::line_number(text) {
        return Err(PuzzleError::LineNumber(shortened(mark)));
    }
    let list = typed::unwrapped(text);
    if list.len() > 2 && list.starts_with('0') && is_digits(list) {
        return Err(PuzzleError::LeadingZero(shortened(list)));
    }
    if [&[';', '|', '\n'][..], &[' ', '\t'], &[',']].iter().any(|it| holds_two_hands(list, it)) {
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
    list.split(marks).filter(|part| typed::items(part).count() > 3).count() > 1
}

/// Whether a comma between digits is decimal, as it is where semicolons part the numbers. Where
/// spaces part them, it could be either. If one comma plainly separates, they all do.
fn has_decimal_commas(list: &str) -> Result<bool, PuzzleError> {
    let list = list.trim_end_matches([';', ',']);
    let words = list.split(|c| c != ',' && typed::is_separator(c));
    let words = words.filter(|word| !["", "and", "&"].contains(word));
    let (count, has_semicolons) = (words.clone().count(), list.contains(';'));
    let (mut pairs, mut unsure) = (0, None);
    for word in words {
        let Some((before, after)) = word.split_once(',') else { continue };
        if !before.ends_with(|c: char| c.is_ascii_digit()) || !is_digits(after) {
            return Ok(false);
        }
        pairs += 1;
        unsure = unsure.or((!typed::is_tail_of_thousands(after)).then_some(word));
    }
    // `3,3; 8,8` may well be four cards.
    match unsure.filter(|_| if has_semicolons { count == 2 && pairs == 2 } else { count > 1 }) {
        Some(word) => Err(PuzzleError::UnsureComma(shortened(word))),
        None => Ok(has_semicolons),
    }
}

pub(super) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// As much of a word as an error quotes.
pub(super) fn shortened(word: &str) -> String {
    word.chars().take(40).collect()
}
