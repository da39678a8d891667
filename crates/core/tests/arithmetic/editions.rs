//! House rules against a slow twin and published totals, and the deals of each edition.

use std::collections::{BTreeSet, HashSet};

use fourfold_core::arithmetic::{BOUND, Generated, Generator, Level, Position, Rules};
use fourfold_core::play::Setup;
use fourfold_core::random::Random;
use fourfold_core::tools;
use num_rational::Ratio;
use proptest::prelude::*;

use crate::seeded;

type Value = Ratio<i128>;

const ALL: &str = "powers,roots,factorials,joining";

fn rules(allow: &str) -> Rules {
    Rules::twenty_four().with_house_rules(allow.parse().unwrap())
}

fn position(rules: Rules, numbers: &str, target: i64) -> Position {
    Position::new(rules, numbers.parse().unwrap(), target).unwrap()
}

fn fits(value: &Value) -> bool {
    value.numer().abs() <= BOUND && *value.denom() <= BOUND
}

fn whole_power(base: i128, times: i128) -> Option<i128> {
    let times = if base.abs() <= 1 && times > 0 { 2 + times % 2 } else { times };
    base.checked_pow(times.try_into().ok()?).filter(|power| (-BOUND..=BOUND).contains(power))
}

fn power(base: Value, exponent: Value) -> Option<Value> {
    let (times, degree) = (*exponent.numer(), *exponent.denom());
    if (*base.numer() == 0 && times <= 0) || (*base.numer() < 0 && degree > 1) {
        return None;
    }
    let raise = |part: i128| {
        let root = (part as f64).powf(1.0 / degree as f64).round() as i128;
        (whole_power(root, degree)? == part).then(|| whole_power(root, times.abs()))?
    };
    let raised = Value::new(raise(*base.numer())?, raise(*base.denom())?);
    Some(if times < 0 { raised.recip() } else { raised })
}

/// Every value that the cards make in this order, by trying everything.
fn values(cards: &[i128], allow: &str) -> HashSet<Value> {
    let mut made = Vec::new();
    let joins = allow.contains("joining")
        && cards[0] > 0
        && cards.iter().all(|card| (0..10).contains(card));
    if joins || cards.len() == 1 {
        made.push(cards.iter().fold(0, |number, card| 10 * number + card).into());
    }
    for split in 1..cards.len() {
        let rights = values(&cards[split..], allow);
        for a in values(&cards[..split], allow) {
            for &b in &rights {
                made.extend([a + b, a - b, a * b]);
                made.extend((*b.numer() != 0).then(|| a / b));
                made.extend(power(a, b).filter(|_| allow.contains("powers")));
            }
        }
    }
    let mut all = HashSet::new();
    while let Some(value) = made.pop() {
        if fits(&value) && all.insert(value) {
            made.extend(power(value, Value::new(1, 2)).filter(|_| allow.contains("roots")));
            if allow.contains("factorials")
                && value.is_integer()
                && (0..=12).contains(value.numer())
            {
                made.push((1..=*value.numer()).product::<i128>().into());
            }
        }
    }
    all
}

fn orders(cards: &[i128]) -> BTreeSet<Vec<i128>> {
    let starting_at = |at| {
        let mut rest = cards.to_vec();
        let first = rest.remove(at);
        orders(&rest).into_iter().map(move |order| [vec![first], order].concat())
    };
    if cards.is_empty() {
        [vec![]].into()
    } else {
        (0..cards.len()).flat_map(starting_at).collect()
    }
}

fn agrees_with_the_twin(
    cards: &[i128],
    allow: &str,
    in_order: bool,
    targets: impl Iterator<Item = i64>,
) {
    let orders = if in_order { [cards.to_vec()].into() } else { orders(cards) };
    let made: HashSet<Value> = orders.iter().flat_map(|order| values(order, allow)).collect();
    let numbers = Vec::from_iter(cards.iter().map(i128::to_string)).join(" ");
    for target in targets {
        let puzzle = position(rules(allow).with_order(in_order), &numbers, target);
        let solution = puzzle.solve().unwrap().map(|it| it.to_string());
        let case = format!("{numbers} = {target} with {allow}: {solution:?}");
        assert_eq!(solution.is_some(), made.contains(&i128::from(target).into()), "{case}");
        assert_eq!(
            solution.map_or(Ok(()), |it| puzzle.check(&it).map_err(|it| it.to_string())),
            Ok(()),
            "{case}"
        );
    }
}

fn any_mix() -> impl Strategy<Value = String> {
    prop::sample::subsequence(Vec::from_iter(ALL.split(',')), 0..=4)
        .prop_map(|names| names.join(","))
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_search_agrees_with_its_twin(
        cards in prop::collection::vec(-2..12i128, 1..=4),
        allow in any_mix(),
        in_order: bool,
        first in -30..200i64,
    ) {
        agrees_with_the_twin(&cards, &allow, in_order, (first..).step_by(7).take(4));
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    #[ignore = "a long proof"]
    fn the_search_agrees_with_its_twin_on_many_targets(
        cards in prop::collection::vec(-3..14i128, 4..=5),
        allow in any_mix(),
        in_order: bool,
    ) {
        let step = if cards.len() == 5 { 97 } else { 3 };
        agrees_with_the_twin(&cards, &allow, in_order || cards.len() == 5, (-20..300).step_by(step));
    }
}

#[test]
fn train_tickets_make_ten_as_published() {
    let count = |in_order| {
        let ticket =
            |it: u32| Vec::from_iter(format!("{it:04}").chars().map(String::from)).join(" ");
        let rules = Rules::twenty_four().with_order(in_order);
        (0..10_000)
            .filter(|&it| position(rules, &ticket(it), 10).solve().unwrap().is_some())
            .count()
    };
    assert_eq!((count(true), count(false)), (5878, 8147));
}

#[test]
fn a_house_rule_is_used_only_if_it_must_be() {
    let solve = |numbers| position(rules(ALL), numbers, 24).solve().unwrap().unwrap().to_string();
    assert_eq!(solve("3 3 8 8"), "8/(3-8/3)");
    assert_eq!(solve("4"), "4!");
    assert_eq!(solve("576"), "sqrt(576)");
}

#[test]
fn answers_are_read_in_the_usual_spellings() {
    let reason = |rules, numbers, target, answer: &str| {
        position(rules, numbers, target).check(answer).err().map(|fault| fault.reason().name())
    };
    for answer in ["2^3*3", "2**3 × 3", "2³·3", "2^{3}\\times 3"] {
        assert_eq!(reason(rules("powers"), "2 3 3", 24, answer), None, "{answer}");
    }
    for answer in ["sqrt(9)*8", "√9×8", "√(9)*8", "\\sqrt{9}\\cdot 8"] {
        assert_eq!(reason(rules("roots"), "9 8", 24, answer), None, "{answer}");
    }
    assert_eq!(reason(rules("joining"), "1 2 3 6", 24, "36-12"), None);
    for (rules, numbers, target, answer) in [
        (rules("powers"), "9 9 9 9", 24, "9^9^9^9"),
        (rules("roots"), "2 2", 2, "sqrt(2)*sqrt(2)"),
        (rules("factorials"), "1 2", 1, "(1/2)!"),
        (rules("joining"), "0 4 6", 24, "04*6"),
        (rules("joining"), "1 1 4", 24, "(1+1)4"),
        (rules("roots"), "2 3 3", 24, "2^3*3"),
        (rules("").with_order(true), "2 0 6 6", 10, "-2+0+6+6"),
        (rules("").with_order(true), "4 6", 24, "6*4"),
        (rules("").with_whole_steps(true), "3 3 8 8", 24, "8/(3-8/3)"),
    ] {
        assert!(reason(rules, numbers, target, answer).is_some(), "{answer}");
    }
}

#[test]
fn more_than_five_cards_are_refused_by_name() {
    let refusal = position(rules("powers"), "1 2 3 4 5 6", 24).solve().unwrap_err();
    assert!(refusal.to_string().contains("house rules"), "{refusal}");
}

fn generate(address: &str, count: u64) -> Vec<Generated> {
    let deal = tools::deal(&address.parse::<Setup>().unwrap()).unwrap();
    Generator::builder(&deal, count, Random::new(1)).build().unwrap().map(Result::unwrap).collect()
}

#[test]
fn each_edition_has_500_puzzles_that_turn_on_its_topic() {
    for (preset, mark) in
        [("integers", "(-"), ("fraction-cards", "/"), ("decimal-cards", "."), ("powers", "^")]
    {
        let puzzles = generate(&format!("24?preset={preset}"), 500);
        let mut names = HashSet::new();
        for made in puzzles {
            let (position, solution) = (made.position(), made.solution().unwrap().to_string());
            assert!(solution.contains(mark) && position.check(&solution).is_ok(), "{solution}");
            let mut cards = Vec::from_iter(position.numbers().values().map(|it| it.to_string()));
            cards.sort();
            names.insert((cards, position.target()));
        }
        assert_eq!(names.len(), 500, "{preset}");
        let easy = generate(&format!("24?preset={preset}&level=easy"), 20);
        assert!(easy.iter().all(|made| made.rating().unwrap().level() == Level::Easy));
    }
}

#[test]
fn bonds_of_ten_leave_cards_over() {
    for made in generate("24?preset=bonds-10", 100) {
        assert!(made.position().numbers().values().map(|card| card.numerator()).sum::<i128>() > 10);
        assert!(made.solution().unwrap().steps().len() < 3);
    }
}

#[test]
fn tables_are_mixed() {
    let puzzles = generate("24?cards=3&max=12&ops=+-*&table=2,5,10&target=10..100", 100);
    let holds = |made: &Generated, table| made.puzzle().hand().numbers().contains(&table);
    let tables_of =
        |made| Vec::from_iter([2, 5, 10].into_iter().filter(|&table| holds(made, table)));
    let mixes: HashSet<_> = puzzles.iter().map(tables_of).collect();
    assert!(
        !mixes.contains(&vec![]) && [2, 5, 10].iter().all(|&table| mixes.contains(&vec![table]))
    );
}
