//! The opening books: positions that are too large to work out while a player waits.
//!
//! `make book` has the search write them. Each line is one [`CanonicalForm`]: its size, its
//! fingerprint, its total minus three times its size, and its guess.

use super::canonical_form::{CanonicalForm, fingerprint};
use super::space::{Id, Space};
use super::symmetry::Symmetry;
use crate::code::Rules;

pub struct Book {
    text: &'static str,
    is_exact: bool,
    form: fn(&Space, &[Id]) -> CanonicalForm,
    /// The hexadecimal digits of a fingerprint that it keeps.
    digits: usize,
}

/// Every large position of default Bulls and Cows that a game can reach. No two share a heading,
/// so a short fingerprint cannot find the wrong one.
const BULLS: Book = Book {
    text: include_str!("book.txt"),
    is_exact: true,
    form: CanonicalForm::thorough,
    digits: 5,
};

/// Mastermind with length 5 and 8 symbols, before and after any first guess: the guess that the beam
/// advises, and the total of a beam of width 1. Positions that it lacks are looked up too, so its
/// fingerprints are long.
const MASTERMIND_5X8: Book = Book {
    text: include_str!("book-5x8.txt"),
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
            _ if rules.is_consistent() => None,
            (4, 10, false, false) => Some(&BULLS),
            (5, 8, true, true) => Some(&MASTERMIND_5X8),
            _ => None,
        }
    }

    /// The key at the start of a form's line.
    fn heading(&self, form: &[Id]) -> String {
        let (digits, hash) = (self.digits, fingerprint(form) >> (64 - 4 * self.digits));
        format!("\n{} {hash:0digits$x} ", form.len())
    }

    /// Finds a position that some turns have left.
    pub fn look_up(&self, space: &Space, position: &[Id]) -> Option<Entry> {
        let form = (self.form)(space, position);
        let mut words = self.text.split_once(&self.heading(&form.position))?.1.split_whitespace();
        let total = 3 * position.len() as u32 + words.next()?.parse::<u32>().ok()?;
        Some(Entry { total, is_exact: self.is_exact, form, guess: words.next()?.parse().ok()? })
    }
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
    use super::super::limits::{BOOK_SECRETS, advice_width, exact_secrets};
    use super::super::parallel::{Cancelled, try_map};
    use super::super::{Beam, BranchAndBound, UNLIMITED};
    use super::*;

    /// The canonical form of every large position that any guesses can leave.
    fn large_forms(space: &Space) -> Vec<Vec<Id>> {
        let mut newest = vec![CanonicalForm::thorough(space, &space.secrets()).position];
        let mut all = BTreeSet::from_iter(newest.clone());
        while !newest.is_empty() {
            let children = try_map(&newest, |position| {
                let (mut forms, symmetry) = (BTreeSet::new(), Symmetry::new(space, position));
                for guess in (0..).zip(&space.codes).filter(|(_, code)| symmetry.is_lowest(code)) {
                    let partition = space.partition(position, guess.0);
                    let large = partition.parts().filter(|part| part.len() > BOOK_SECRETS);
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
    fn check(book: &Book, file: &str, entries: &[(&[Id], u32, Id)]) {
        let heading = |&(form, ..): &(&[Id], u32, Id)| book.heading(form);
        let mut entries = entries.to_vec();
        entries.sort_by_cached_key(|entry| (entry.0.len(), heading(entry)));
        entries.dedup();
        assert!(entries.windows(2).all(|pair| heading(&pair[0]) != heading(&pair[1])));
        let line = |entry @ &(form, total, guess): &(&[Id], u32, Id)| {
            format!("{}{} {guess}", heading(entry), total - 3 * form.len() as u32)
        };
        let lines = String::from_iter(entries.iter().map(line));
        let text = format!("secrets fingerprint over guess{lines}\n");
        match std::env::var_os("FOURFOLD_WRITE_BOOK") {
            Some(folder) => std::fs::write(Path::new(&folder).join(file), text).unwrap(),
            None => assert!(text.lines().eq(book.text.lines())),
        }
    }

    #[test]
    #[ignore = "solves thousands of large positions"]
    fn the_search_writes_the_book_of_bulls() {
        let space = Space::new(Rules::bulls());
        let (search, forms) = (BranchAndBound::new(&space, &()), large_forms(&space));
        forms.iter().for_each(|position| assert_canonical(&space, position));
        let entries = try_map(&Vec::from_iter(&forms), |&form| {
            let total = search.total(form, UNLIMITED)?;
            Ok::<_, Cancelled>((&form[..], total, search.best_guess(form, UNLIMITED)?))
        });
        check(&BULLS, "book.txt", &entries.unwrap());
    }

    #[test]
    #[ignore = "plays out seven whole strategies"]
    fn the_beam_writes_the_book_of_5x8() {
        let space = five_by_eight();
        let patterns = ["11111", "11112", "11122", "11123", "11223", "11234", "12345"];
        let form = |position: &Vec<Id>| CanonicalForm::new(&space, position);
        let forms = Vec::from_iter(first_positions(&space, &patterns).iter().map(form));
        let beam = Beam::new(&space, &());
        let entries = try_map(&Vec::from_iter(&forms), |&form| {
            let guess = beam.choose(form, advice_width(&space.rules, form.position.len()))?;
            Ok::<_, Cancelled>((&form.position[..], beam.total_of(form, 1)?, guess))
        });
        check(&MASTERMIND_5X8, "book-5x8.txt", &entries.unwrap());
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
