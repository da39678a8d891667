//! What the public interface cannot reach: the portable path, each lower bound, and the
//! transposition table's cap.

use pulp::Arch;

use super::canonical_form::CanonicalForm;
use super::consistent::PartSizes;
use super::lookahead::Lookahead;
use super::lower_bound::SizeBound;
use super::symmetry::DigitClasses;
use super::transposition::TranspositionTable;
use super::*;
use crate::code::Rules;
use crate::random::Random;

fn on(arch: Arch, rules: Rules) -> Space {
    let mut space = Space::new(rules);
    space.arch = arch;
    space
}

/// Every length, with and without repeats, on the vector path and the portable one.
fn spaces() -> impl Iterator<Item = Space> {
    let repeating =
        [(1, 9), (2, 10), (3, 5), (4, 6), (5, 4), (6, 3), (7, 3), (8, 2), (9, 2), (10, 2)];
    let repeating =
        repeating.map(|(length, symbols)| Rules::mastermind().with_size(length, symbols));
    let distinct = [(3, 9), (4, 10), (5, 7), (6, 6)].map(|(l, s)| Rules::bulls().with_size(l, s));
    let on_both_paths = |rules| [Arch::new(), Arch::Scalar].map(|arch| on(arch, rules));
    repeating.into_iter().chain(distinct).map(Result::unwrap).flat_map(on_both_paths)
}

fn random_position(space: &Space, size: usize, random: &mut Random) -> Vec<Id> {
    let mut position = space.secrets();
    random.shuffle(&mut position);
    position.truncate(size);
    position.sort_unstable();
    position
}

#[test]
fn lookahead_finds_the_same_lower_bounds_as_partitioning_by_each_guess() {
    let mut random = Random::new(1);
    for space in spaces() {
        // The largest needs more than one batch of byte counters.
        for size in [3, 9, 25, 40, 700] {
            let position = &random_position(&space, size, &mut random);
            let size_bound = SizeBound::new(space.branching, position.len());
            let classes = &DigitClasses::absent(&space, position);
            let slow_bound = |guess| {
                let partition = space.partition(position, guess);
                assert!(partition.parts().count() <= space.branching.into());
                let splits = partition.parts().all(|part| part.len() < position.len());
                let rest: u32 = partition.parts().map(|part| size_bound.total(part.len())).sum();
                splits.then_some((guess, position.len() as u32 + rest))
            };
            let mut slow: Vec<_> = (0..space.codes.len() as Id).filter_map(slow_bound).collect();
            let parts = |&(guess, _): &(Id, u32)| space.partition(position, guess).parts().count();
            let branching = space.branching_of(position, classes, space.branching);
            assert_eq!(slow.iter().map(parts).max(), Some(branching.into()));
            let lowest = slow.iter().map(|&(_, lower_bound)| lower_bound).min().unwrap();
            let lookahead = Lookahead { space: &space, position, size_bound, classes };
            assert_eq!(
                lookahead.lowest(lowest + 1).map(|(lower_bound, _)| lower_bound),
                Some(lowest)
            );
            assert_eq!(lookahead.lowest(lowest), None);

            let limit = lowest + 3;
            slow.retain(|&(id, lower_bound)| {
                lower_bound < limit && classes.is_representative(space.digits[usize::from(id)])
            });
            let mut fast: Vec<_> =
                lookahead.candidates(limit).iter().map(|c| (c.guess, c.lower_bound)).collect();
            fast.sort_unstable();
            assert_eq!(fast, slow, "{:?} {size}", space.rules);
        }
    }
}

#[test]
fn hard_mode_finds_the_same_lower_bounds_as_partitioning_by_each_secret() {
    let mut random = Random::new(4);
    for space in spaces() {
        for size in [3, 13, 33, 90, 300] {
            let position = &random_position(&space, size, &mut random);
            let partitions =
                Vec::from_iter(position.iter().map(|&id| space.partition(position, id)));
            let most = partitions.iter().map(|it| it.parts().count() as u16).max().unwrap();
            let size_bound = SizeBound::new(most, position.len());
            let slow = partitions.iter().map(|it| {
                position.len() as u32
                    + it.parts().map(|part| size_bound.total(part.len())).sum::<u32>()
            });
            let slow = Vec::from_iter(slow);
            let (branching, fast) = PartSizes::new(&space, position, position).candidates(u32::MAX);
            assert_eq!(
                (branching, Vec::from_iter(fast.iter().map(|it| it.lower_bound))),
                (most, slow.clone())
            );
            let lowest = consistent::lookahead(&space, position).lower_bound;
            // The plain loop for a few secrets counts only the first level of overflow.
            assert!(slow.contains(&lowest) || position.len() < 13);
            assert!(slow.iter().all(|&bound| lowest <= bound));
        }
    }
}

#[test]
fn the_portable_path_reaches_the_published_totals() {
    let space = on(Arch::Scalar, Rules::mastermind());
    assert_eq!(BranchAndBound::new(&space, &()).total(&space.secrets(), UNLIMITED).unwrap(), 5625);
    let opening = Heuristic::new(&space, Measure::Largest).guess(&space.secrets());
    assert_eq!(space.code(opening).to_string(), "1122");
}

#[test]
fn a_small_transposition_table_keeps_its_cap_and_the_answer() {
    const CAP: usize = 64 << 10;
    let space = Space::new(Rules::mastermind());
    let (roomy, mut cramped) = (BranchAndBound::new(&space, &()), BranchAndBound::new(&space, &()));
    cramped.table = TranspositionTable::new(CAP);
    let secrets = space.secrets();
    assert_eq!(
        cramped.total(&secrets, UNLIMITED).unwrap(),
        roomy.total(&secrets, UNLIMITED).unwrap()
    );
    assert!(cramped.table.bytes() <= CAP && CAP < roomy.table.bytes());
}

#[test]
fn a_quick_form_is_a_sorted_renaming_of_its_position() {
    let mut random = Random::new(3);
    for space in spaces() {
        for size in [3, 39, 40, 64, 65] {
            let position = random_position(&space, size, &mut random);
            let form = CanonicalForm::quick(&space, &position);
            assert!(form.position.is_sorted_by(|a, b| a < b), "{:?}", form.position);
            let mut back: Vec<Id> =
                form.position.iter().map(|&id| form.original(&space, id)).collect();
            back.sort_unstable();
            assert_eq!(back, position);
        }
    }
}

#[test]
fn a_form_is_a_renaming_of_its_position_and_nearly_always_survives_another() {
    let (mut random, mut forms, mut misses) = (Random::new(2), 0, 0);
    for space in spaces().step_by(2) {
        for size in [5, 9, 40] {
            let position = random_position(&space, size, &mut random);
            let form = CanonicalForm::new(&space, &position);
            let mut back: Vec<Id> =
                form.position.iter().map(|&id| form.original(&space, id)).collect();
            back.sort_unstable();
            assert_eq!(back, position);
            let feedbacks = |ids: [Id; 2]| space.code(ids[0]).feedback(&space.code(ids[1]));
            let pair = [form.position[0], form.position[1]];
            assert_eq!(feedbacks(pair), feedbacks(pair.map(|id| form.original(&space, id))));

            let (mut symbols, mut places) = (symmetry::IDENTITY, symmetry::IDENTITY);
            random.shuffle(&mut symbols[..space.symbols]);
            random.shuffle(&mut places[..space.length]);
            let renamed: Vec<Id> =
                position.into_iter().map(space.renamer(&symbols, &places)).collect();
            forms += 1;
            misses += usize::from(CanonicalForm::new(&space, &renamed).position != form.position);
        }
    }
    // A few secrets may leave colours tied that no symmetry explains. That costs only time.
    assert!(10 * misses <= forms, "{misses} of {forms}");
}
