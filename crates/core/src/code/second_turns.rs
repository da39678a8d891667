//! The least total of each position that two guesses can leave in default Bulls and Cows. To solve
//! those is most of the work of judging a game.
//!
//! `make book` writes `second_turns.txt`. It has a line for each [`normal_form`] of two guesses,
//! with the totals of their [`positions`]. The browser's module has no room for it, and searches.

use super::engine::{Id, Space};
use super::{Code, Rules};

const BOOK: &str = include_str!("second_turns.txt");

/// A position of up to this many secrets is solved in microseconds, and is left out.
const QUICK_SECRETS: usize = 12;

/// Positions that two guesses can leave, with their least totals. It has none for other rules.
pub(super) fn look_up(space: &Space, guesses: [Code; 2]) -> Vec<(Vec<Id>, u32)> {
    let is_usual = Rules::bulls().with_attempts(space.rules.attempts()) == Ok(space.rules);
    if cfg!(target_family = "wasm") || !is_usual {
        return Vec::new();
    }
    let heading = normal_form(guesses);
    let line = BOOK.lines().find_map(|line| line.strip_prefix(&heading)).unwrap_or_default();
    positions(space, guesses)
        .into_iter()
        .zip(line.split_whitespace().flat_map(str::parse))
        .collect()
}

/// The lowest spelling of two guesses, under the symmetries that keep the secrets: any order of the
/// last three places, and any renaming of the digits but 0.
fn normal_form(guesses: [Code; 2]) -> String {
    let spelling = |places: [usize; 4]| {
        let (mut met, mut spelling) = (vec![0], String::new());
        for guess in guesses {
            for digit in places.map(|place| guess.digits()[place]) {
                let name = met.iter().position(|&other| other == digit).unwrap_or_else(|| {
                    met.push(digit);
                    met.len() - 1
                });
                spelling.push(char::from(b'0' + name as u8));
            }
            spelling.push(' ');
        }
        spelling
    };
    let orders =
        [[0, 1, 2, 3], [0, 1, 3, 2], [0, 2, 1, 3], [0, 2, 3, 1], [0, 3, 1, 2], [0, 3, 2, 1]];
    orders.into_iter().map(spelling).min().unwrap_or_default()
}

/// They are in the order of their feedbacks, which no symmetry changes.
fn positions(space: &Space, guesses: [Code; 2]) -> Vec<Vec<Id>> {
    let ([first, second], mut positions) = (guesses.map(|guess| space.id(&guess)), Vec::new());
    for part in space.partition(&space.secrets(), first).parts() {
        let partition = space.partition(part, second);
        positions
            .extend(partition.parts().filter(|it| it.len() > QUICK_SECRETS).map(<[Id]>::to_vec));
    }
    positions
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::super::engine::{Cancelled, Coach, try_map};
    use super::*;

    /// Two guesses of each normal form. A first guess has its 0 first, later or nowhere.
    fn openings(space: &Space) -> Vec<(String, [Code; 2])> {
        let mut openings = BTreeMap::new();
        for first in ["0123", "1023", "1234"].map(|text| space.rules.guess(text).unwrap()) {
            openings.extend(space.codes.iter().map(|&it| (normal_form([first, it]), [first, it])));
        }
        openings.into_iter().collect()
    }

    #[test]
    fn any_two_guesses_have_the_totals_that_the_search_gives() {
        let space = Space::new(Rules::bulls());
        let coach = Coach::new(&space, &());
        for at in (0..space.codes.len()).step_by(37) {
            let guesses = [space.codes[at], space.codes[at * at % space.codes.len()]];
            let known = look_up(&space, guesses);
            assert_eq!(known.len(), positions(&space, guesses).len(), "{guesses:?}");
            for (position, total) in known.iter().filter(|(it, _)| it.len() < 30) {
                assert_eq!(coach.proven_total(position), Some(*total), "{guesses:?}");
            }
        }
    }

    #[test]
    #[ignore = "solves thousands of positions"]
    fn the_search_writes_this_book() {
        let space = Space::new(Rules::bulls());
        let coach = Coach::new(&space, &());
        let line = |(heading, guesses): &(String, [Code; 2])| {
            let total = |position: &Vec<Id>| coach.proven_total(position).unwrap().to_string();
            let totals = Vec::from_iter(positions(&space, *guesses).iter().map(total));
            Ok::<_, Cancelled>(format!("{heading}{}\n", totals.join(" ")))
        };
        let book = try_map(&openings(&space), line).unwrap().concat();
        match std::env::var_os("FOURFOLD_WRITE_SECOND_TURNS") {
            Some(path) => std::fs::write(path, book).unwrap(),
            None => assert!(book.lines().eq(BOOK.lines())),
        }
    }
}
