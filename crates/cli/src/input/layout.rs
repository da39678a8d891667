//! Cells into hands and targets, and which cell holds what in a row with no header.

use fourfold_core::arithmetic::{Number, Numbers};
use fourfold_core::typed::{self, Marks};

use super::cells::{self, NEVER_CLOSED, Splitter};
use super::{Cause, Fields};

/// Files with semicolons or tabs come from many countries, and in some a comma is decimal.
pub fn marks(delimiter: u8) -> Marks {
    if delimiter == b',' { Marks::English } else { Marks::Unknown }
}

/// With no header, the numbers come first and any answer last. A target may stand between them
/// only if the numbers share one cell; otherwise it could not be told from one of them.
pub fn headless<'a>(
    text: &str,
    splitter: &'a mut Splitter,
    answers: bool,
) -> Result<Fields<'a>, Cause> {
    if !answers && typed::split_target(text).1.is_some() {
        let (hand, target) = Numbers::read_with_target(text)?;
        return Ok(Fields::new(hand, target, None));
    }
    let delimiter = cells::likely_delimiter(text);
    let (cells, marks) = (splitter.split(text, delimiter).ok_or(NEVER_CLOSED)?, marks(delimiter));
    let holds_several = |cell: &str| Number::read(cell, marks).is_err() && numbers_in(cell) > 1;
    // Empty cells on the left are a margin, unless they could be missing numbers.
    let first = cells.iter().position(|cell| !cell.is_empty());
    let margin = first.filter(|&first| first > 0 && holds_several(&cells[first]));
    let cells = without_empty_tail(&cells[margin.unwrap_or(0)..]);
    let (cells, answer) = match cells {
        [before @ .., answer] if answers && !before.is_empty() => (before, Some(answer.clone())),
        _ => (cells, None),
    };
    match cells {
        [list, last] if holds_several(list) && !holds_several(last) => {
            Ok(Fields::new(hand(list)?, Some(target(last, marks)?), answer))
        }
        [_, _, ..] if cells.iter().any(|cell| holds_several(cell)) => {
            Err("it is not clear which cell is which: add a header, and see --column".into())
        }
        _ => Ok(Fields::new(hand_in(cells, marks)?, None, answer)),
    }
}

/// How many numbers a cell holds, if that is all that it holds.
pub fn numbers_in(cell: &str) -> usize {
    cell.parse().map_or(0, |numbers: Numbers| numbers.values().len())
}

/// A whole hand in one piece of text. In a file, an empty place may be a number that was lost.
pub fn hand(list: &str) -> Result<Numbers, Cause> {
    let mut marks = list.bytes().filter(|&byte| byte != b' ');
    let mut last = b',';
    if marks.any(|byte| std::mem::replace(&mut last, byte) == b',' && byte == b',') {
        return Err("there is an empty place among the numbers".into());
    }
    Ok(list.parse()?)
}

pub fn hand_in(cells: &[impl AsRef<str>], marks: Marks) -> Result<Numbers, Cause> {
    match cells {
        [only] => hand(only.as_ref()),
        _ => Numbers::gather(cells.iter().map(|cell| match cell.as_ref() {
            "" => Err("there is an empty cell among the numbers".into()),
            cell => Ok(Number::read(cell, marks)?),
        })),
    }
}

pub fn target(cell: &str, marks: Marks) -> Result<Number, Cause> {
    Number::read_target(cell, marks).map_err(|error| format!("target: {error}").into())
}

pub fn without_empty_tail<T: AsRef<str>>(cells: &[T]) -> &[T] {
    &cells[..cells.iter().rposition(|cell| !cell.as_ref().is_empty()).map_or(0, |last| last + 1)]
}
