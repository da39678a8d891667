//! Every position of default Bulls and Cows that is too large to solve while a player waits.
//!
//! `make book` has the search write `book.txt`. A line is for one [`Form`]: its size, a fingerprint,
//! what its least total has over three guesses a secret, and its best guess. The book holds every
//! form of that size which any game can reach, and no two with the same fingerprint. So a position
//! of that game cannot be taken for another.

use super::form::{Form, fingerprint};
use super::limits::BOOK_SECRETS;
use super::space::{Id, Space};
use super::symmetry::Symmetry;
use crate::code::Rules;

const BOOK: &str = include_str!("book.txt");

/// A line starts with this.
fn heading(position: &[Id]) -> String {
    format!("\n{} {:05x} ", position.len(), fingerprint(position) >> 44)
}

/// The least total and a best guess, for a position that some turns have left.
pub fn look_up(space: &Space, position: &[Id]) -> Option<(u32, Id)> {
    let (rules, usual) = (space.rules, Rules::bulls());
    let is_usual = (rules.length(), rules.symbols(), rules.repeats(), rules.leading_zero())
        == (usual.length(), usual.symbols(), usual.repeats(), usual.leading_zero());
    if !is_usual || position.len() <= BOOK_SECRETS {
        return None;
    }
    let form = Form::thorough(space, position);
    let mut words = BOOK.split_once(&heading(&form.position))?.1.split_whitespace();
    let total = 3 * position.len() as u32 + words.next()?.parse::<u32>().ok()?;
    let guess = form.original(space, words.next()?.parse().ok()?);
    Some((total, space.id(&Symmetry::new(space, position).lowest(&space.code(guess)))))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::super::form::THOROUGH;
    use super::super::parallel::{Cancelled, try_map};
    use super::super::{Search, UNLIMITED};
    use super::*;

    /// The form of every large position that any guesses can leave, smallest first.
    fn large_forms(space: &Space) -> Vec<Vec<Id>> {
        let mut newest = vec![Form::thorough(space, &space.secrets()).position];
        let mut all = BTreeSet::from_iter(newest.clone());
        while !newest.is_empty() {
            let children = try_map(&newest, |position| {
                let (mut forms, symmetry) = (BTreeSet::new(), Symmetry::new(space, position));
                for guess in (0..).zip(&space.codes).filter(|(_, code)| symmetry.is_lowest(code)) {
                    let split = space.split(position, guess.0);
                    let large = split.parts().filter(|part| part.len() > BOOK_SECRETS);
                    forms.extend(large.map(|part| Form::thorough(space, part).position));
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

    /// Names decide only which of some that are tied is marked, so that must never matter.
    fn assert_canonical(space: &Space, position: &[Id]) {
        for round in 0.. {
            let mut choices = 0;
            for choice in 0..10 {
                let mut rounds = 0..;
                let form = Form::marking(space, position, THOROUGH, |tied| {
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
        let (search, forms) = (Search::new(&space, &()), large_forms(&space));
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
