//! Deals for young players.

use fourfold_core::arithmetic::{
    Deal, Exclusions, Generated, Generator, Level, Operator, Puzzle, Rules,
};
use fourfold_core::play::{Kind, Setup};
use fourfold_core::random::Random;
use fourfold_core::tools;

fn deal(address: &str) -> Deal {
    tools::deal(&address.parse().unwrap()).unwrap()
}

fn generate(deal: &Deal, count: u64) -> Vec<Generated> {
    Generator::builder(deal, count, Random::new(1)).build().unwrap().map(Result::unwrap).collect()
}

/// Whether some whole steps, none negative, make the target from every number.
fn wins_whole(numbers: &[u32], target: u32) -> bool {
    let pairs = (0..numbers.len()).flat_map(|i| (0..numbers.len()).map(move |j| (i, j)));
    numbers == [target]
        || pairs.filter(|(i, j)| i != j).any(|(i, j)| {
            let (a, b) = (numbers[i], numbers[j]);
            let rest = (0..numbers.len()).filter(|at| ![i, j].contains(at)).map(|at| numbers[at]);
            let quotient = a.checked_div(b).filter(|quotient| quotient * b == a);
            let mut made =
                [Some(a + b), a.checked_sub(b), Some(a * b), quotient].into_iter().flatten();
            made.any(|value| wins_whole(&Vec::from_iter(rest.clone().chain([value])), target))
        })
}

fn assert_whole(made: &Generated) {
    let solution = made.solution().unwrap();
    assert_eq!(made.puzzle().check(&solution.to_string()), Ok(()));
    let is_whole = |value: fourfold_core::arithmetic::Fraction| {
        value.denominator() == 1 && value.numerator() >= 0
    };
    assert!(solution.steps().iter().all(|step| is_whole(step.result())), "{solution}");
}

#[test]
fn whole_hands_and_those_that_need_a_fraction_are_all_the_hands() {
    let (whole, fractions) =
        (generate(&deal("24?whole"), 1346), generate(&deal("24?fraction"), 16));
    whole.iter().for_each(assert_whole);
    assert!(fractions.iter().all(|made| !wins_whole(made.puzzle().hand().numbers(), 24)));
    for (address, count) in [("24?whole", 1347), ("24?fraction", 17)] {
        let more =
            Generator::new(&deal(address), count, 0.0, Exclusions::default(), Random::new(1), &());
        assert!(more.is_err(), "{address}");
    }
    for address in [
        "24?whole&cards=6&target=500",
        "24?whole&ops=-/&target=2",
        "24?whole&min=0&max=5&target=0..6",
    ] {
        generate(&deal(address), 20).iter().for_each(assert_whole);
    }
}

#[test]
fn a_table_is_in_the_hand_and_in_the_solution_and_is_needed() {
    for (address, table) in [
        ("24?table=7", 7),
        ("24?preset=table-2", 2),
        ("24?preset=table-12", 12),
        ("24?table=9&cards=5&min=3&target=50..99", 9),
        ("countdown?table=8", 8),
    ] {
        for made in generate(&deal(address), if address.starts_with("24") { 40 } else { 4 }) {
            let (puzzle, solution) = (made.puzzle(), made.solution().unwrap());
            assert_whole(&made);
            assert!(puzzle.hand().numbers().contains(&table));
            let is_fact = |step: &fourfold_core::arithmetic::Step| {
                let factors = [step.left().numerator(), step.right().numerator()];
                let product = step.result().numerator();
                step.operator() == Operator::Multiply
                    && factors.contains(&table.into())
                    && product <= 12 * i128::from(table)
            };
            assert!(solution.steps().iter().any(is_fact), "{address}: {solution}");
            let adding = puzzle.rules().with_operators("+-".parse().unwrap());
            assert_eq!(
                Puzzle::new(adding, puzzle.hand().clone(), puzzle.target()).unwrap().solve(),
                Ok(None)
            );
        }
    }
}

#[test]
fn no_number_is_under_the_lowest() {
    for (address, min) in [("24?min=6", 6), ("24?min=13&target=52", 13), ("countdown?min=7", 7)] {
        let puzzles = generate(&deal(address), if min == 13 { 1 } else { 60 });
        let numbers = puzzles.iter().flat_map(|made| made.puzzle().hand().numbers());
        assert_eq!(numbers.min(), Some(&min), "{address}");
    }
}

#[test]
fn every_preset_for_the_young_has_every_level() {
    for preset in Kind::named("24").unwrap().presets.iter().filter(|it| it.name != "fractions") {
        let deal = tools::deal(&Setup::new("24", [("preset", preset.name)]).unwrap()).unwrap();
        let scores = Level::ALL.map(|level| {
            let made = generate(&deal.clone().with_level(Some(level)), 1).remove(0);
            made.rating().unwrap().score()
        });
        assert!(scores.is_sorted_by(|a, b| a < b), "{}: {scores:?}", preset.name);
    }
}

#[test]
fn small_sums_are_easier_for_a_child_than_large_differences() {
    let rules = Rules::twenty_four().with_operators("+-".parse().unwrap());
    let level = |hand: &str| {
        Puzzle::new(rules, hand.parse().unwrap(), 24).unwrap().rate().unwrap().unwrap().level()
    };
    assert_eq!(level("2 5 6 11"), Level::Easy);
    assert!(level("12 11 12 11") > Level::Easy);
}

#[test]
fn settings_that_cannot_go_together_are_refused_by_name() {
    for (address, setting) in [
        ("24?min=9&max=5", "min"),
        ("24?table=14", "table"),
        ("24?table=1", "table"),
        ("24?table=7&ops=+-", "table"),
        ("24?table=7&cards=7", "table"),
        ("countdown?table=11", "table"),
        ("24?whole&fraction", "fraction"),
        ("24?preset=table-13", "preset"),
        ("24?sprint&practice", "sprint"),
    ] {
        assert_eq!(address.parse::<Setup>().unwrap_err().setting(), Some(setting), "{address}");
    }
    let overridden: Setup = "24?preset=add-10&cards=4".parse().unwrap();
    assert_eq!(overridden.to_string(), "24?max=8&ops=%2B&target=10&whole");
}

#[test]
fn the_hardest_step_sets_the_level() {
    let products = |address: &str, level| {
        let deal = tools::deal(&address.parse::<Setup>().unwrap()).unwrap().with_level(Some(level));
        let made = generate(&deal, 12);
        let steps = made.iter().flat_map(|made| made.solution().unwrap().steps());
        let products = steps.filter(|step| step.operator().symbol() == '*');
        let factors = products.map(|step| [step.left(), step.right()].map(|it| it.numerator()));
        Vec::from_iter(factors.map(|[a, b]| (a.min(b), a.max(b))))
    };
    let is_plain =
        |&(small, large): &(i128, i128)| large <= 12 || [1, 10].contains(&small) || large == 10;
    let easy = products("countdown?whole", Level::Easy);
    assert!(easy.iter().all(is_plain), "{easy:?}");
    let easy = products("24?preset=table-7", Level::Easy);
    assert!(easy.iter().all(|&(small, large)| small <= 5 || large == 10), "{easy:?}");
}
