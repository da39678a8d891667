//! Pencil marks in words: `4 and 5 are out, and 3 is not first`.

use super::List;
use crate::code::reasoning::{Aspect, Marks, Set, row_of};
use crate::code::{Code, Rules};
use crate::text::Say;

const NUMBERS: [&str; 11] =
    ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

pub const ORDINALS: [&str; 10] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

/// Counts are spelled out, so that they are never taken for symbols.
pub fn number(count: i32) -> &'static str {
    NUMBERS[count.clamp(0, 10) as usize]
}

pub fn listed(items: &[String], word: &'static str) -> String {
    List(items, word).plain()
}

fn times(count: usize) -> String {
    match count {
        1 => "once".to_owned(),
        2 => "twice".to_owned(),
        _ => format!("{} times", NUMBERS[count]),
    }
}

/// Clauses as one. A comma or a semicolon keeps apart those that have lists of their own.
fn joined(clauses: Vec<String>) -> String {
    let has_list = clauses.iter().any(|clause| clause.contains(" and ") || clause.contains(" or "));
    match clauses.split_last() {
        Some((last, [first])) if has_list => format!("{first}, and {last}"),
        Some((last, rest @ [_, ..])) if has_list => format!("{}; and {last}", rest.join("; ")),
        _ => listed(&clauses, "and"),
    }
}

/// Puts marks into words under some rules.
pub struct Voice {
    rules: Rules,
    /// Every symbol, in the order in which lists name them.
    order: Vec<u8>,
}

impl Voice {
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

    /// `digit` or `symbol`.
    pub fn noun(&self) -> &'static str {
        if self.rules.is_renamed() { "symbol" } else { "digit" }
    }

    /// `one digit`, `two right digits`.
    pub fn so_many(&self, count: i32, kind: &str) -> String {
        format!("{} {kind}{}{}", number(count), self.noun(), if count == 1 { "" } else { "s" })
    }

    pub fn name(&self, symbol: u8) -> char {
        self.rules.name_of(symbol)
    }

    fn rows(&self, set: Set) -> impl Iterator<Item = (char, u16)> {
        let rows = self.order.iter().map(move |&symbol| (self.name(symbol), row_of(set, symbol)));
        rows.filter(|&(_, row)| row != 0)
    }

    /// Copies of symbols that are there: `4`, `4 twice`, `a second 4`. Plain symbols come first.
    fn copies(&self, set: Set) -> Vec<String> {
        let copies = |(name, row): (char, u16)| match row.ilog2() as usize {
            0 => name.to_string(),
            last if row.is_power_of_two() => format!("a {} {name}", ORDINALS[last]),
            last => format!("{name} {}", times(last + 1)),
        };
        let rows = |is_plain| self.rows(set).filter(move |&(_, row)| (row == 1) == is_plain);
        rows(true).chain(rows(false)).map(copies).collect()
    }

    /// Statements of one aspect, named as things: `1 and 2`, or `1 in the first place`.
    pub fn things(&self, aspect: Aspect, set: Set) -> String {
        let placed = |(name, row)| format!("{name} in the {} place", places(row, "and"));
        match aspect {
            Aspect::Symbols => listed(&self.copies(set), "and"),
            Aspect::Places => listed(&Vec::from_iter(self.rows(set).map(placed)), "and"),
        }
    }

    /// The marks as a clause, which is empty if they are.
    pub fn claims(&self, marks: Marks) -> String {
        self.claims_leaving(marks, Set::MAX)
    }

    /// The same, but of a symbol that has only one of the places `left`, it says so.
    pub fn claims_leaving(&self, marks: Marks, left: Set) -> String {
        let mut clauses = Vec::new();
        // Symbols of which the same is known share a clause.
        let mut clause = |set: Set, count_of: fn(u16) -> u32, words: fn(usize) -> String| {
            for count in 0..NUMBERS.len() {
                let alike = self.rows(set).filter(|&(_, row)| count_of(row) as usize == count);
                let names: Vec<String> = alike.map(|(name, _)| name.to_string()).collect();
                let is_counted = words(count).contains(" at ");
                let verb = match names.len() {
                    1 => "is",
                    _ if is_counted => "are each",
                    _ => "are",
                };
                clauses.extend(
                    (!names.is_empty())
                        .then(|| format!("{} {verb} {}", listed(&names, "and"), words(count))),
                );
            }
        };
        clause(
            marks.yes(Aspect::Symbols),
            |row| row.ilog2() + 1,
            |least| match least {
                1 => "in the code".to_owned(),
                _ => format!("in the code at least {}", times(least)),
            },
        );
        clause(marks.no(Aspect::Symbols), u16::trailing_zeros, |most| match most {
            0 => "out".to_owned(),
            _ => format!("in the code at most {}", times(most)),
        });
        for (name, row) in self.rows(marks.yes(Aspect::Places)) {
            clauses.push(format!("{name} is {}", places(row, "and")));
        }
        for &symbol in &self.order {
            let (name, left) = (self.name(symbol), row_of(left, symbol));
            match row_of(marks.no(Aspect::Places), symbol) {
                0 => {}
                _ if left.is_power_of_two() => {
                    clauses.push(format!("{name} can only be {}", places(left, "or")))
                }
                row => clauses.push(format!("{name} is not {}", places(row, "or"))),
            }
        }
        joined(clauses)
    }
}

fn places(row: u16, word: &'static str) -> String {
    let named = ORDINALS.iter().enumerate().filter(|(at, _)| row >> at & 1 == 1);
    List(&Vec::from_iter(named.map(|(_, &name)| name)), word).plain()
}
