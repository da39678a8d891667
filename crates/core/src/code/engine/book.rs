//! The opening books: positions that are too large to work out while a player waits.
//!
//! `make book` has the search write them. Each line is one [`CanonicalForm`]: its size, its
//! fingerprint, its total minus three times its size, and its guess. The compiler packs the lines.

use super::canonical_form::{CanonicalForm, fingerprint};
use super::space::{Id, Space};
use super::symmetry::Symmetry;
use crate::code::Rules;

const BULLS_TEXT: &str = include_str!("book.txt");
const HARD_BULLS_TEXT: &str = include_str!("book-hard.txt");
const MASTERMIND_TEXT: &str = include_str!("book-5x8.txt");

const HEADER: &str = "secrets fingerprint over guess\n";

/// The radix of each number on a line, and the bytes that it is packed into.
const COLUMNS: [(u32, usize); 4] = [(10, 2), (16, 6), (10, 3), (10, 2)];
const LINE_BYTES: usize = 13;

pub struct Book {
    /// The [`packed`] lines.
    bytes: &'static [u8],
    is_exact: bool,
    form: fn(&Space, &[Id]) -> CanonicalForm,
    /// The hexadecimal digits of a fingerprint that it keeps.
    digits: usize,
}

/// Every large position of default Bulls and Cows that a game can reach. No two share a heading,
/// so a short fingerprint cannot find the wrong one.
const BULLS: Book = Book {
    bytes: &packed::<{ packed_size(BULLS_TEXT) }>(BULLS_TEXT),
    is_exact: true,
    form: CanonicalForm::thorough,
    digits: 5,
};

/// The same in hard mode.
const HARD_BULLS: Book =
    Book { bytes: &packed::<{ packed_size(HARD_BULLS_TEXT) }>(HARD_BULLS_TEXT), ..BULLS };

/// Mastermind with length 5 and 8 symbols, before and after any first guess: the guess that the beam
/// advises, and the total of a beam of width 1. Positions that it lacks are looked up too, so its
/// fingerprints are long.
const MASTERMIND_5X8: Book = Book {
    bytes: &packed::<{ packed_size(MASTERMIND_TEXT) }>(MASTERMIND_TEXT),
    is_exact: false,
    form: CanonicalForm::new,
    digits: 12,
};

/// What a book says of a position.
pub struct Entry {
    pub total: u32,
    /// Whether the total is the least, and the guess proven best.
    pub is_exact: bool,
    form: CanonicalForm,
    /// In the labels of the form.
    guess: Id,
}

impl Book {
    pub fn of(rules: &Rules) -> Option<&'static Self> {
        match (rules.length(), rules.symbols(), rules.repeats(), rules.leading_zero()) {
            (4, 10, false, false) if rules.is_consistent() => Some(&HARD_BULLS),
            _ if rules.is_consistent() => None,
            (4, 10, false, false) => Some(&BULLS),
            (5, 8, true, true) => Some(&MASTERMIND_5X8),
            _ => None,
        }
    }

    /// The size and the fingerprint at the start of a form's line.
    fn heading(&self, form: &[Id]) -> [u64; 2] {
        [form.len() as u64, fingerprint(form) >> (64 - 4 * self.digits)]
    }

    fn lines(&self) -> usize {
        self.bytes.len() / LINE_BYTES
    }

    fn number(&self, line: usize, column: usize) -> u64 {
        let start: usize = COLUMNS[..column].iter().map(|&(_, bytes)| bytes).sum();
        let byte = |at| u64::from(self.bytes[(start + at) * self.lines() + line]) << (8 * at);
        (0..COLUMNS[column].1).map(byte).sum()
    }

    /// Finds a position that some turns have left.
    pub fn look_up(&self, space: &Space, position: &[Id]) -> Option<Entry> {
        let form = (self.form)(space, position);
        let [size, hash] = self.heading(&form.position);
        let is_its = |&line: &usize| self.number(line, 0) == size && self.number(line, 1) == hash;
        let line = (0..self.lines()).find(is_its)?;
        let (total, guess) = (3 * size + self.number(line, 2), self.number(line, 3));
        Some(Entry { total: total as u32, is_exact: self.is_exact, form, guess: guess as Id })
    }
}

const fn packed_size(text: &str) -> usize {
    let (text, mut at, mut lines) = (text.as_bytes(), 0, 0);
    while at < text.len() {
        lines += (text[at] == b'\n') as usize;
        at += 1;
    }
    lines.saturating_sub(1) * LINE_BYTES
}

/// The lines after the header as bytes: the first byte of each, then the second of each, and so on.
/// That compresses to two thirds of what the text does, which the browser app needs.
const fn packed<const SIZE: usize>(text: &str) -> [u8; SIZE] {
    let (text, lines, mut bytes) = (text.as_bytes(), SIZE / LINE_BYTES, [0; SIZE]);
    let (mut at, mut line) = (HEADER.len(), 0);
    while line < lines {
        let (mut column, mut to) = (0, line);
        while column < COLUMNS.len() {
            let ((radix, mut room), mut number) = (COLUMNS[column], 0);
            while let Some(digit) = (text[at] as char).to_digit(radix) {
                (number, at) = (number * radix as u64 + digit as u64, at + 1);
            }
            while room > 0 {
                bytes[to] = number as u8;
                (number, to, room) = (number >> 8, to + lines, room - 1);
            }
            assert!(number == 0, "a number is too large for its column");
            (column, at) = (column + 1, at + 1);
        }
        line += 1;
    }
    bytes
}

impl Entry {
    /// Its guess, for the position that was looked up.
    pub fn guess(&self, space: &Space, position: &[Id]) -> Id {
        let guess = space.code(self.form.original(space, self.guess));
        space.id(&Symmetry::new_if(self.form.may_be_symmetric, space, position).lowest(&guess))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::path::Path;

    use super::super::canonical_form::THOROUGH;
    use super::super::limits::{advice_width, exact_secrets};
    use super::super::parallel::{Cancelled, try_map};
    use super::super::{Beam, BranchAndBound, UNLIMITED};
    use super::*;
    use crate::code::Code;

    /// The canonical form of every large position that any guesses can leave.
    fn large_forms(space: &Space) -> Vec<Vec<Id>> {
        let mut newest = vec![CanonicalForm::thorough(space, &space.secrets()).position];
        let mut all = BTreeSet::from_iter(newest.clone());
        while !newest.is_empty() {
            let children = try_map(&newest, |position| {
                let (mut forms, symmetry) = (BTreeSet::new(), Symmetry::new(space, position));
                for guess in (0..).zip(&space.codes).filter(|(_, code)| symmetry.is_lowest(code)) {
                    let partition = space.partition(position, guess.0);
                    let large =
                        partition.parts().filter(|part| part.len() > exact_secrets(&space.rules));
                    forms.extend(large.map(|part| CanonicalForm::thorough(space, part).position));
                }
                Ok::<_, Cancelled>(forms)
            });
            newest = children.unwrap().into_iter().flatten().collect();
            newest.retain(|form| all.insert(form.clone()));
        }
        Vec::from_iter(all)
    }

    /// Asserts that the canonical form is the same whichever of some tied digits or places is
    /// individualised, since that choice is the only way for labels to affect it.
    fn assert_canonical(space: &Space, position: &[Id]) {
        for round in 0.. {
            let mut choices = 0;
            for choice in 0..10 {
                let mut rounds = 0..;
                let form = CanonicalForm::individualising(space, position, THOROUGH, |tied| {
                    let mut members = (0..16).filter(|at| tied >> at & 1 == 1);
                    if rounds.next() != Some(round) {
                        return tied.trailing_zeros();
                    }
                    choices = tied.count_ones() as usize;
                    members.nth(choice % choices).unwrap()
                });
                assert_eq!(form.position, position);
            }
            if choices == 0 {
                return;
            }
        }
    }

    /// The position before any guess, and each that a guess leaves and the beam advises on.
    fn first_positions(space: &Space, guesses: &[&str]) -> Vec<Vec<Id>> {
        let mut positions = vec![space.secrets()];
        for guess in guesses {
            let guess = space.id(&space.rules.guess(guess).unwrap());
            positions.extend(space.partition(&positions[0], guess).parts().map(Vec::from));
        }
        positions.retain(|position| position.len() > exact_secrets(&space.rules));
        positions
    }

    fn five_by_eight() -> Space {
        Space::new(Rules::mastermind().with_size(5, 8).unwrap())
    }

    /// Checks a book against the total and the guess of each form, or writes it from them.
    fn check(book: &Book, (file, written): (&str, &str), entries: &[(&[Id], u32, Id)]) {
        let heading = |&(form, ..): &(&[Id], u32, Id)| book.heading(form);
        let mut entries = entries.to_vec();
        entries.sort_by_cached_key(heading);
        entries.dedup();
        assert!(entries.windows(2).all(|pair| heading(&pair[0]) != heading(&pair[1])));
        let line = |entry @ &(form, total, guess): &(&[Id], u32, Id)| {
            let ([size, hash], digits) = (heading(entry), book.digits);
            format!("{size} {hash:0digits$x} {} {guess}\n", total - 3 * form.len() as u32)
        };
        let lines = String::from_iter(entries.iter().map(line));
        let text = format!("{HEADER}{lines}");
        match std::env::var_os("FOURFOLD_WRITE_BOOK") {
            Some(folder) => std::fs::write(Path::new(&folder).join(file), text).unwrap(),
            None => assert!(text.lines().eq(written.lines())),
        }
    }

    #[test]
    #[ignore = "solves thousands of large positions"]
    fn the_search_writes_the_book_of_bulls() {
        check_exact(Rules::bulls(), ("book.txt", BULLS_TEXT));
    }

    #[test]
    #[ignore = "solves the whole game"]
    fn the_search_writes_the_book_of_hard_mode() {
        check_exact(Rules::bulls().with_consistent_guesses(), ("book-hard.txt", HARD_BULLS_TEXT));
    }

    fn check_exact(rules: Rules, file: (&str, &str)) {
        let space = Space::new(rules);
        let (search, forms) = (BranchAndBound::new(&space, &()), large_forms(&space));
        forms.iter().for_each(|position| assert_canonical(&space, position));
        let entries = try_map(&Vec::from_iter(&forms), |&form| {
            let total = search.total(form, UNLIMITED)?;
            Ok::<_, Cancelled>((&form[..], total, search.best_guess(form, UNLIMITED)?))
        });
        check(Book::of(&rules).unwrap(), file, &entries.unwrap());
    }

    #[test]
    #[ignore = "plays out every kind of first guess"]
    fn the_beam_writes_the_book_of_5x8() {
        let space = five_by_eight();
        // A few forms depend on the order of the guess's places and digits, so each order is tried.
        let skips_no_digit = |&(_, digits): &(&Code, &u16)| (digits + 2).is_power_of_two();
        let (mut forms, mut seen) = (Vec::new(), BTreeSet::new());
        for (guess, _) in space.codes.iter().zip(&space.digits).filter(skips_no_digit) {
            for position in first_positions(&space, &[&guess.to_string()]) {
                let form = CanonicalForm::new(&space, &position);
                forms.extend(seen.insert(form.position.clone()).then_some(form));
            }
        }
        let beam = Beam::new(&space, &());
        let entries = try_map(&Vec::from_iter(&forms), |&form| {
            let guess = beam.choose(form, advice_width(&space.rules, form.position.len()))?;
            Ok::<_, Cancelled>((&form.position[..], beam.total_of(form, 1)?, guess))
        });
        check(&MASTERMIND_5X8, ("book-5x8.txt", MASTERMIND_TEXT), &entries.unwrap());
    }

    #[test]
    fn the_book_of_5x8_knows_a_first_guess_under_any_labels() {
        let space = five_by_eight();
        let guesses = ["66666", "38333", "72727", "41844", "25852", "63716", "84273"];
        let (beam, mut compared) = (Beam::new(&space, &()), 0);
        for position in first_positions(&space, &guesses) {
            let entry = MASTERMIND_5X8.look_up(&space, &position).unwrap();
            if position.len() < 300 {
                let width = advice_width(&space.rules, position.len());
                let advised = beam.best_guess(&position, width).unwrap();
                assert_eq!(entry.guess(&space, &position), advised);
                assert_eq!(entry.total, beam.total(&position, 1).unwrap());
                compared += 1;
            }
        }
        assert!(compared >= 5);
    }
}
