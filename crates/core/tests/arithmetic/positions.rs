//! Negative, fractional and large numbers.

use fourfold_core::arithmetic::{Numbers, Operators, Position, Reason, Rules, SolveError};
use num_bigint::BigInt;
use num_rational::BigRational;
use proptest::prelude::*;

use crate::{position, seeded};

/// The slow twin: every step on every pair.
fn can_make(values: &[BigRational], ops: &str, target: &BigRational) -> bool {
    let pairs = (0..values.len()).flat_map(|a| (0..values.len()).map(move |b| (a, b)));
    values == std::slice::from_ref(target)
        || pairs.filter(|(a, b)| a != b).any(|(a, b)| {
            let (x, y) = (&values[a], &values[b]);
            let made = ops.chars().filter_map(|sign| match sign {
                '+' => Some(x + y),
                '-' => Some(x - y),
                '*' => Some(x * y),
                _ => (*y.numer() != BigInt::ZERO).then(|| x / y),
            });
            made.into_iter().any(|made| {
                let others = (0..values.len()).filter(|&at| at != a && at != b);
                can_make(
                    &Vec::from_iter(others.map(|at| values[at].clone()).chain([made])),
                    ops,
                    target,
                )
            })
        })
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_position_is_solved_as_the_twin_solves_it(
        parts in prop::collection::vec((-6..=6i64, prop::sample::select(vec![1, 1, 2, 3])), 1..=4),
        target in -6..=6i64,
        ops in prop::sample::select(vec!["+-*/", "+-*/", "+-", "-/", "+*", "*/"]),
    ) {
        let values = Vec::from_iter(parts.iter().map(|&(a, b)| BigRational::new(a.into(), BigInt::from(b))));
        let numbers = Vec::from_iter(values.iter().map(ToString::to_string)).join(" ");
        let rules = Rules::twenty_four().with_operators(ops.parse::<Operators>().unwrap());
        let position = Position::new(rules, numbers.parse().unwrap(), target).unwrap();
        let solvable = can_make(&values, ops, &BigInt::from(target).into());
        let (one, all) = (position.solve().unwrap(), position.solutions(&()).unwrap());
        prop_assert_eq!((one.is_some(), !all.is_empty()), (solvable, solvable));
        prop_assert_eq!(position.check("no solution").is_ok(), !solvable);
        for solution in one.iter().chain(&all) {
            prop_assert_eq!(position.check(&solution.to_string()), Ok(()), "{}", solution);
        }
    }
}

#[test]
fn numbers_are_read_in_any_usual_form() {
    let read = |text: &str| text.parse::<Numbers>().map(|numbers| numbers.to_string());
    assert_eq!(
        read("[-1, −2.5, 16/6, .25, 1.125, K, 1e12]").unwrap(),
        "-1 -5/2 8/3 1/4 9/8 13 1000000000000"
    );
    assert_eq!(read("2 -2 -4 -4").unwrap(), "2 -2 -4 -4");
    assert_eq!(read("2 - 2 - 4 - 4").unwrap(), "2 2 4 4");
    for bad in
        ["1/0", "1.500", "1000000000001", "0.3333333333333333", "--1", "1/-2", "-", "1.5.2", "-K"]
    {
        assert!(read(bad).is_err(), "{bad}");
    }
}

#[test]
fn long_fractions_are_solved_or_refused() {
    let fine = position("0.333333333 0.666666667 3 8", 24).solve().unwrap().unwrap();
    assert_eq!(fine.value(), 24.into());
    let many = "0.333333331 0.333333332 0.333333333 0.333333337 0.333333339";
    assert_eq!(position(many, 24).solve(), Err(SolveError::LongFractions));
    assert_eq!(position("-10000 1", 24).solve(), Err(SolveError::Number(-10000)));
    let six = position("-1/7 2/9 -3/11 4.5 5 -6", 24);
    assert_eq!(six.check(&six.solve().unwrap().map_or("none".into(), |it| it.to_string())), Ok(()));
}

#[test]
fn large_numbers_and_negative_targets_are_checked_exactly() {
    assert_eq!(position("3 5", -2).check("3-5 = -2"), Ok(()));
    assert_eq!(position("1000000 1000000", 1_000_000_000_000).check("1000000*1,000,000"), Ok(()));
    let near = position("999999999999 999999999998 1", 2).check("999999999999/999999999998+1");
    assert_eq!(near.unwrap_err().reason(), Reason::WrongValue);
}

#[test]
fn faces_can_count_as_ten() {
    let rules = Rules::twenty_four().with_faces_as_ten();
    let position = Position::new(rules, "K Q 3 A".parse().unwrap(), 24).unwrap();
    assert_eq!(position.numbers().to_string(), "10 10 3 1");
    assert_eq!(position.check("J+10+3+A"), Ok(()));
    assert_eq!(position.check("13+12-1*1").unwrap_err().reason(), Reason::WrongNumbers);
}
