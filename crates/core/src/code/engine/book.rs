//! The opening book: every position of default Bulls and Cows that is too large to solve while a
//! player waits.
//!
//! `make book` has the search write `book.txt`. Each line is one [`CanonicalForm`]: its size, its
//! fingerprint, its least total minus three times its size, and its best guess. The book holds
//! every canonical form of that size which a game can reach, and no two share a fingerprint, so a
//! lookup cannot return the wrong position.

use super::canonical_form::{CanonicalForm, fingerprint};
use super::limits::BOOK_SECRETS;
use super::space::{Id, Space};
use super::symmetry::Symmetry;
use crate::code::Rules;

const BOOK: &str = include_str!("book.txt");

/// The key at the start of a position's line.
fn heading(position: &[Id]) -> String {
    format!("\n{} {:05x} ", position.len(), fingerprint(position) >> 44)
}

/// The least total and a best guess, for a position that some turns have left.
pub fn look_up(space: &Space, position: &[Id]) -> Option<(u32, Id)> {
    let (rules, usual) = (space.rules, Rules::bulls());
    let is_usual = (rules.length(), rules.symbols(), rules.repeats(), rules.leading_zero())
        == (usual.length(), usual.symbols(), usual.repeats(), usual.leading_zero());
    if !is_usual || rules.is_consistent() || position.len() <= BOOK_SECRETS {
        return None;
    }
    let form = CanonicalForm::thorough(space, position);
    let mut words = BOOK.split_once(&heading(&form.position))?.1.split_whitespace();
    let total = 3 * position.len() as u32 + words.next()?.parse::<u32>().ok()?;
    let guess = form.original(space, words.next()?.parse().ok()?);
    Some((total, space.id(&Symmetry::new(space, position).lowest(&space.code(guess)))))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::super::canonical_form::THOROUGH;
    use super::super::parallel::{Cancelled, try_map};
    use super::super::{BranchAndBound, UNLIMITED};
    use super::*;

    /// The canonical form of every large position that any guesses can leave, smallest first.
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
        let mut all = Vec::from_iter(all);
        all.sort_by_cached_key(|position| (position.len(), heading(position)));
        all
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

    #[test]
    #[ignore = "solves thousands of large positions"]
    fn the_search_writes_this_book() {
        let space = Space::new(Rules::bulls());
        let (search, forms) = (BranchAndBound::new(&space, &()), large_forms(&space));
        forms.iter().for_each(|position| assert_canonical(&space, position));
        assert!(forms.windows(2).all(|pair| heading(&pair[0]) != heading(&pair[1])));
        let line = |position: &Vec<Id>| {
            let over = search.total(position, UNLIMITED)? - 3 * position.len() as u32;
            let guess = search.best_guess(position, UNLIMITED)?;
            Ok::<_, Cancelled>(format!("{}{over} {guess}", heading(position)))
        };
        let lines = try_map(&forms, line).unwrap().concat();
        let book = format!("secrets fingerprint over guess{lines}\n");
        match std::env::var_os("FOURFOLD_WRITE_BOOK") {
            Some(path) => std::fs::write(path, book).unwrap(),
            None => assert!(book.lines().eq(BOOK.lines())),
        }
    }
}
