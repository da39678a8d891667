use std::rc::Rc;

use fourfold_core::arithmetic::{Puzzle, Rules, Solution, SolveError};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::{hands, puzzle, seeded, twenty_four, twin};

fn texts(solutions: &[Solution]) -> Vec<String> {
    solutions.iter().map(Solution::to_string).collect()
}

/// The checker accepts a solution, both as it is printed and as its steps.
fn assert_checks(puzzle: &Puzzle, solution: &Solution) {
    assert_eq!(puzzle.check(&solution.to_string()), Ok(()), "{puzzle:?} {solution}");
    let steps: Vec<String> = solution.steps().iter().map(ToString::to_string).collect();
    if !steps.is_empty() {
        assert_eq!(puzzle.check(&steps.join(", ")), Ok(()), "{puzzle:?} {steps:?}");
    }
}

fn any_rules() -> impl Strategy<Value = Rules> {
    let operators = prop_oneof![Just(15u8), 1..16u8].prop_map(|bits| {
        "+-*/"
            .char_indices()
            .filter(|(at, _)| bits >> at & 1 == 1)
            .map(|(_, c)| c)
            .collect::<String>()
    });
    (any::<bool>(), operators).prop_map(|(countdown, operators)| {
        if countdown { Rules::countdown() } else { Rules::twenty_four() }
            .with_operators(operators.parse().unwrap())
    })
}

fn any_puzzle(sizes: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Puzzle> {
    let number = prop_oneof![4 => 0..4u32, 4 => 1..14u32, 1 => 9990..10_000u32];
    (any_rules(), vec(number, sizes), prop_oneof![0..3u32, 0..40u32, 0..1_000_000u32]).prop_map(
        |(rules, numbers, target)| {
            let numbers: Vec<u32> =
                numbers.into_iter().map(|number| number.max(rules.is_countdown().into())).collect();
            puzzle(rules, &numbers, target)
        },
    )
}

#[test]
fn the_hands_of_1_to_13_have_the_published_numbers_of_solutions() {
    let (mut spread, mut need_fractions) = ([0; 12], 0);
    for hand in hands(1, 13) {
        let puzzle = twenty_four(&hand);
        let solutions = puzzle.solutions().unwrap();
        spread[solutions.len()] += 1;
        solutions.iter().for_each(|solution| assert_checks(&puzzle, solution));
        assert_eq!(puzzle.solve().unwrap().as_ref(), solutions.first());
        need_fractions += usize::from(solutions.first().is_some_and(has_fraction));
    }
    assert_eq!(spread, [458, 515, 427, 216, 125, 30, 18, 17, 8, 2, 3, 1]);
    assert_eq!(need_fractions, 16);
}

#[test]
fn distinct_solutions_follow_the_definition_for_other_targets_and_zeros() {
    for hand in hands(0, 6) {
        let trees = twin::trees(Rules::twenty_four(), &hand);
        for target in [2, 3, 6, 10, 12] {
            let hits: Vec<_> = trees
                .iter()
                .filter(|tree| !tree.has_negative && tree.value == i128::from(target).into())
                .collect();
            let found = puzzle(Rules::twenty_four(), &hand, target).solutions().unwrap();
            assert_eq!(
                found.len(),
                twin::count_distinct(&hand, &hits),
                "{hand:?} {target} {:?}",
                texts(&found)
            );
        }
    }
}

#[test]
fn distinct_solutions_follow_the_definition_for_five_numbers() {
    for hand in [[2, 3, 5, 7, 11], [1, 4, 4, 6, 9]] {
        let trees = twin::trees(Rules::twenty_four(), &hand);
        for target in [24, 37, 60, 100] {
            let wins = |tree: &&Rc<twin::Tree>| {
                !tree.has_negative && tree.value == i128::from(target).into()
            };
            let expected = twin::count_distinct(&hand, &Vec::from_iter(trees.iter().filter(wins)));
            let found = puzzle(Rules::twenty_four(), &hand, target).solutions().unwrap();
            assert_eq!(found.len(), expected, "{hand:?} {target} {:?}", texts(&found));
        }
    }
}

fn has_fraction(solution: &Solution) -> bool {
    solution.steps().iter().any(|step| step.result().denominator() > 1)
}

/// Six cards have their sets of three looked up by hash. Large ones go through the filter too.
#[test]
fn six_numbers_reach_just_the_targets_that_the_twin_does() {
    for hand in [[2, 2, 5, 7, 13, 13], [3, 3, 7, 9973, 9973, 9999]] {
        let (values, mut fractional) = (twin::values(&hand), 0);
        let is_made = |target: &u32| values.contains(&i128::from(*target).into());
        for target in (0..1500).chain((1500..1_000_000).filter(is_made).step_by(3)) {
            let found = puzzle(Rules::twenty_four(), &hand, target).solve().unwrap();
            assert_eq!(found.is_some(), is_made(&target), "{hand:?} {target}");
            fractional += usize::from(found.as_ref().is_some_and(has_fraction));
        }
        assert!(fractional > 10, "{hand:?}: {fractional}");
    }
}

#[test]
fn solutions_have_only_the_brackets_they_need() {
    for (hand, text) in [
        ([3, 3, 8, 8], "8/(3-8/3)"),
        ([5, 5, 5, 5], "5*5-5/5"),
        ([6, 6, 6, 6], "6+6+6+6"),
        ([1, 3, 4, 6], "6/(1-3/4)"),
    ] {
        assert_eq!(twenty_four(&hand).solve().unwrap().unwrap().to_string(), text);
    }
}

#[test]
fn countdown_has_its_known_answers() {
    let game = |rules, target| puzzle(rules, &[25, 50, 75, 100, 3, 6], target);
    assert_eq!(game(Rules::countdown(), 952).solutions().unwrap().len(), 2);
    assert_eq!(game(Rules::countdown(), 100).solve().unwrap().unwrap().to_string(), "100");
    assert_eq!(game(Rules::countdown(), 998).solve(), Ok(None));
    assert_eq!(game(Rules::countdown(), 998).nearest().unwrap().unwrap().value(), 997.into());
    assert!(game(Rules::twenty_four(), 998).solve().unwrap().is_some());
}

#[test]
fn spare_tiles_neither_pad_nor_merge_solutions() {
    let found = puzzle(Rules::countdown(), &[1, 7, 7, 100], 100).solutions().unwrap();
    assert_eq!(texts(&found), ["100"]);
    let found = texts(&puzzle(Rules::countdown(), &[2, 3, 6, 6, 100], 106).solutions().unwrap());
    assert!(found[0] == "100+6" && found[1].contains('*'), "{found:?}");
}

#[test]
fn a_hand_that_needs_a_negative_step_still_has_a_list() {
    let rules = Rules::twenty_four().with_operators("-".parse().unwrap());
    assert_eq!(puzzle(rules, &[1, 11, 14], 24).solutions().unwrap().len(), 1);
}

#[test]
fn the_largest_numbers_do_not_overflow() {
    let numbers = [9999, 9998, 9997, 9996, 9995, 9994, 9993, 9992];
    for rules in [Rules::twenty_four(), Rules::countdown()] {
        let puzzle = puzzle(rules, &numbers, 79_964);
        assert_checks(&puzzle, &puzzle.solve().unwrap().unwrap());
    }
    // Tests panic on overflow. With no solution, every fraction of the heaviest hand is tried.
    assert_eq!(puzzle(Rules::twenty_four(), &numbers, 999_983).solve(), Ok(None));
    assert!(puzzle(Rules::countdown(), &numbers, 999_983).nearest().unwrap().is_some());
    // These cancel, as 99*100 * 98*101 * 97*102 * 96*103 over the same factors, but no two divide.
    let cancelling = [9900, 9898, 9894, 9888, 9999, 9996, 9991, 9600];
    let puzzle = puzzle(Rules::twenty_four().with_operators("/".parse().unwrap()), &cancelling, 1);
    let solution = puzzle.solve().unwrap().unwrap();
    assert!(has_fraction(&solution));
    assert_checks(&puzzle, &solution);
}

#[test]
fn a_watch_stops_a_listing() {
    let stopped = twenty_four(&[1, 2, 3, 4, 5, 6]).solutions_watched(&crate::Stop);
    assert_eq!(stopped, Err(SolveError::Cancelled));
}

#[test]
fn work_past_a_limit_is_refused() {
    assert_eq!(twenty_four(&[1; 9]).solve(), Err(SolveError::TooManyNumbers(9)));
    assert_eq!(
        puzzle(Rules::twenty_four(), &[0, 2, 3, 5, 7, 11, 13, 17], 0).solutions(),
        Err(SolveError::TooManySolutions)
    );
}

fn assert_agrees_with_twin(puzzle: &Puzzle) {
    let target = twin::Value::from(i128::from(puzzle.target()));
    let values =
        twin::trees(puzzle.rules(), puzzle.hand().numbers()).into_iter().map(|tree| tree.value);
    let closest = values.min_by_key(|&value| (num_traits::Signed::abs(&(value - target)), value));
    let (one, all) = (puzzle.solve().unwrap(), puzzle.solutions().unwrap());
    assert_eq!(one.is_some(), closest == Some(target));
    assert_eq!(one.as_ref(), all.first());
    all.iter().for_each(|solution| assert_checks(puzzle, solution));
    if puzzle.rules().is_countdown() {
        assert_eq!(
            puzzle.nearest().unwrap().unwrap().value().numerator(),
            closest.unwrap().to_integer()
        );
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_solver_agrees_with_its_twin_on_small_hands(puzzle in any_puzzle(1..=4)) {
        assert_agrees_with_twin(&puzzle);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_solver_agrees_with_its_twin_on_five_numbers(puzzle in any_puzzle(5..=5)) {
        assert_agrees_with_twin(&puzzle);
    }

    /// Too large for the twin, so the target is made from the hand, and must be found again.
    #[test]
    fn a_planted_solution_is_found(numbers in vec(1..60u32, 6..=8), plan in vec((0..4usize, 0..8usize), 7), countdown: bool) {
        let mut values = numbers.clone();
        for (operator, at) in plan.into_iter().take(numbers.len() - 1) {
            let (a, at) = (values.pop().unwrap(), at % values.len());
            let b = values[at];
            let options = [None, Some(a.abs_diff(b)), a.checked_mul(b).filter(|&product| product < 100_000), (a % b == 0).then(|| a / b)];
            values[at] = options[operator].filter(|&value| value > 0).unwrap_or(a + b);
        }
        let puzzle = puzzle(if countdown { Rules::countdown() } else { Rules::twenty_four() }, &numbers, values[0]);
        assert_checks(&puzzle, &puzzle.solve().unwrap().unwrap());
    }
}
