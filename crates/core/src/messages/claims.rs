//! Pencil marks as clauses: `4 and 5 are out, and 3 is not first`.

use fourfold_words::{Message, list, msg};

use crate::code::reasoning::{Aspect, PencilMarks, Statements, row_of};
use crate::code::{Code, MAX_LENGTH, Rules};

/// Counts are spelled out, so that they are never taken for symbols.
pub fn spelled(count: i32) -> Message {
    msg!("number-word", count = count.max(0))
}

fn times(count: u32) -> Message {
    msg!("times-word", count, number = spelled(count as i32))
}

/// The places in a row of marks, counted from 1.
fn places(row: u16) -> impl Iterator<Item = u32> {
    (0..u16::BITS).filter(move |at| row >> at & 1 == 1).map(|at| at + 1)
}

/// One claim, and whether it has a list inside it.
struct Clause {
    message: Message,
    has_list: bool,
}

/// Clauses as one. Those with lists of their own are set further apart.
fn joined(clauses: Vec<Clause>) -> Option<Message> {
    let has_list = clauses.iter().any(|clause| clause.has_list);
    let mut messages = clauses.into_iter().map(|clause| clause.message);
    match messages.len() {
        0 | 1 => messages.next(),
        2 if has_list => Some(list!("list-two-clauses", messages)),
        _ if has_list => Some(list!("list-clauses", messages)),
        _ => Some(list!("list-and", messages)),
    }
}

/// Names the symbols of some rules, and makes claims about them.
pub struct Names {
    rules: Rules,
    /// Every symbol, in the order in which lists name them.
    order: Vec<u8>,
}

impl Names {
    /// Symbols are listed as they stand in `guesses`, where the reader will look for them.
    pub fn new(rules: Rules, guesses: impl IntoIterator<Item = Code>) -> Self {
        let mut order = Vec::new();
        let guessed = guesses.into_iter().flat_map(|guess| guess.digits().to_vec());
        for symbol in guessed.chain(rules.digits()) {
            if !order.contains(&symbol) {
                order.push(symbol);
            }
        }
        Self { rules, order }
    }

    /// The key by which the catalogue chooses between its words for digits and for symbols.
    pub fn noun(&self) -> &'static str {
        if self.rules.is_renamed() { "symbol" } else { "digit" }
    }

    pub fn name(&self, symbol: u8) -> char {
        self.rules.name_of(symbol)
    }

    fn rows(&self, set: Statements) -> impl Iterator<Item = (char, u16)> {
        let rows = self.order.iter().map(move |&symbol| (self.name(symbol), row_of(set, symbol)));
        rows.filter(|&(_, row)| row != 0)
    }

    /// Statements of one aspect, named as things: `1 and a second 4`, or `1 in the first place`.
    pub fn things(&self, aspect: Aspect, set: Statements) -> Message {
        let placed = |(symbol, row)| {
            let ordinals = places(row).map(|place| msg!("place-ordinal", place));
            msg!("symbol-in-place", symbol, places = list!("list-and", ordinals))
        };
        let copies = |(symbol, row): (char, u16)| match row.ilog2() + 1 {
            1 => Message::verbatim(symbol),
            copy if row.is_power_of_two() => msg!("symbol-copy", symbol, copy),
            count => msg!("symbol-repeated", symbol, times = times(count)),
        };
        let rows = |is_single| self.rows(set).filter(move |&(_, row)| (row == 1) == is_single);
        match aspect {
            Aspect::Symbols => list!("list-and", rows(true).chain(rows(false)).map(copies)),
            Aspect::Places => list!("list-and", self.rows(set).map(placed)),
        }
    }

    /// The marks as a clause, unless there are none.
    pub fn claims(&self, marks: PencilMarks) -> Option<Message> {
        self.claims_leaving(marks, Statements::MAX)
    }

    /// The same, but of a symbol that has only one of the places `left`, it says so.
    pub fn claims_leaving(&self, marks: PencilMarks, left: Statements) -> Option<Message> {
        let mut clauses = Vec::new();
        for (least, count, symbols) in self.alike(marks.yes(Aspect::Symbols), |row| row.ilog2() + 1)
        {
            let message = match least {
                1 => msg!("claim-in", symbols, count),
                _ => msg!("claim-at-least", symbols, count, times = times(least)),
            };
            clauses.push(Clause { message, has_list: count > 1 });
        }
        for (most, count, symbols) in self.alike(marks.no(Aspect::Symbols), u16::trailing_zeros) {
            let message = match most {
                0 => msg!("claim-out", symbols, count),
                _ => msg!("claim-at-most", symbols, count, times = times(most)),
            };
            clauses.push(Clause { message, has_list: count > 1 });
        }
        let positions = |row| places(row).map(|place| msg!("place-position", place));
        for (symbol, row) in self.rows(marks.yes(Aspect::Places)) {
            let message = msg!("claim-at", symbol, places = list!("list-and", positions(row)));
            clauses.push(Clause { message, has_list: !row.is_power_of_two() });
        }
        for &index in &self.order {
            let (symbol, left) = (self.name(index), row_of(left, index));
            clauses.push(match row_of(marks.no(Aspect::Places), index) {
                0 => continue,
                _ if left.is_power_of_two() => Clause {
                    message: msg!("claim-only-at", symbol, place = positions(left).next()),
                    has_list: false,
                },
                row => Clause {
                    message: msg!(
                        "claim-not-at",
                        symbol,
                        places = list!("list-nor", positions(row))
                    ),
                    has_list: !row.is_power_of_two(),
                },
            });
        }
        joined(clauses)
    }

    /// Groups the symbols whose rows give the same bound: that bound, how many they are, and their list.
    fn alike(
        &self,
        set: Statements,
        bound_of: fn(u16) -> u32,
    ) -> impl Iterator<Item = (u32, usize, Message)> {
        (0..=MAX_LENGTH as u32).filter_map(move |bound| {
            let rows = self.rows(set).filter(|&(_, row)| bound_of(row) == bound);
            let names: Vec<char> = rows.map(|(name, _)| name).collect();
            (!names.is_empty()).then(|| (bound, names.len(), list!("list-and", names)))
        })
    }
}
