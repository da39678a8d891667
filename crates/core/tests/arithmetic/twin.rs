//! The slow twin: it builds every expression, and applies the rules of sameness word for word.

use std::collections::{BTreeSet, HashSet};
use std::rc::Rc;

use fourfold_core::arithmetic::Rules;
use num_rational::Ratio;

pub type Value = Ratio<i128>;

pub struct Tree {
    pub value: Value,
    pub has_negative: bool,
    shape: Shape,
}

enum Shape {
    Card(usize),
    Step(Rc<Tree>, char, Rc<Tree>),
}

fn apply(a: Value, operator: char, b: Value) -> Option<Value> {
    match operator {
        '+' => Some(a + b),
        '-' => Some(a - b),
        '*' => Some(a * b),
        _ => (b != 0.into()).then(|| a / b),
    }
}

/// Every legal tree on exactly the cards in `set`.
fn trees_on(rules: Rules, cards: &[u32], set: u32) -> Vec<Rc<Tree>> {
    if set.is_power_of_two() {
        let at = set.trailing_zeros() as usize;
        return vec![Rc::new(Tree {
            value: i128::from(cards[at]).into(),
            has_negative: false,
            shape: Shape::Card(at),
        })];
    }
    let mut trees = Vec::new();
    for left in (1..set).filter(|left| left & set == *left) {
        let rights = trees_on(rules, cards, set ^ left);
        for a in trees_on(rules, cards, left) {
            for (b, operator) in rights
                .iter()
                .flat_map(|b| rules.operators().iter().map(move |operator| (b, operator.symbol())))
            {
                let Some(value) = apply(a.value, operator, b.value) else { continue };
                if !rules.is_countdown() || (value.is_integer() && value > 0.into()) {
                    let has_negative = value < 0.into() || a.has_negative || b.has_negative;
                    trees.push(Rc::new(Tree {
                        value,
                        has_negative,
                        shape: Shape::Step(a.clone(), operator, b.clone()),
                    }));
                }
            }
        }
    }
    trees
}

/// Every legal answer, whatever it makes.
pub fn trees(rules: Rules, cards: &[u32]) -> Vec<Rc<Tree>> {
    let all = (1 << cards.len()) - 1;
    (if rules.is_countdown() { 1 } else { all }..=all)
        .flat_map(|set| trees_on(rules, cards, set))
        .collect()
}

impl Tree {
    /// The tree as a function, at one point. With `strike`, once for each way to strike it fully.
    fn at(&self, point: &[i128], strike: bool) -> Vec<Value> {
        let (a, operator, b) = match &self.shape {
            Shape::Card(at) => return vec![point[*at].into()],
            Shape::Step(a, operator, b) => (a, *operator, b),
        };
        let idle = |side: &Tree| strike && side.value == i128::from("*/".contains(operator)).into();
        let (left, right) = (a.at(point, strike), b.at(point, strike));
        match (idle(a) && "+*".contains(operator), idle(b)) {
            (true, true) => [left, right].concat(),
            (true, false) => right,
            (false, true) => left,
            (false, false) => left
                .iter()
                .flat_map(|&x| right.iter().filter_map(move |&y| apply(x, operator, y)))
                .collect(),
        }
    }
}

/// Every value that all of `cards` make under TwentyFour's rules.
pub fn values(cards: &[u32]) -> HashSet<Value> {
    let mut by_set = vec![HashSet::new(); 1 << cards.len()];
    for set in 1..by_set.len() {
        let card = Value::from(i128::from(cards[set.trailing_zeros() as usize]));
        let mut made = HashSet::from_iter(set.is_power_of_two().then_some(card));
        for left in (1..set).filter(|left| left & set == *left) {
            for (&a, &b) in
                by_set[left].iter().flat_map(|a| by_set[set ^ left].iter().map(move |b| (a, b)))
            {
                made.extend("+-*/".chars().filter_map(|operator| apply(a, operator, b)));
            }
        }
        by_set[set] = made;
    }
    by_set.pop().unwrap()
}

/// The distinct solutions among `solutions`, for up to five cards.
pub fn count_distinct(cards: &[u32], solutions: &[&Rc<Tree>]) -> usize {
    // Functions are compared at a point with no coincidences, under each swap of equal cards.
    let (point, size) = ([1009, 7717, 35_531, 104_729, 20_011], cards.len());
    let order = |n: usize| Vec::from_iter((0..size as u32).map(|at| n / size.pow(at) % size));
    let swaps = (0..size.pow(size as u32)).map(order).filter(|order| {
        BTreeSet::from_iter(order).len() == size && order.iter().map(|&at| &cards[at]).eq(cards)
    });
    let points: Vec<Vec<i128>> =
        swaps.map(|order| order.iter().map(|&at| point[at]).collect()).collect();
    let mut groups: Vec<BTreeSet<Value>> = Vec::new();
    for tree in solutions {
        let mut marks: BTreeSet<Value> = points
            .iter()
            .flat_map(|point| [tree.at(point, false), tree.at(point, true)].concat())
            .collect();
        let (linked, apart): (Vec<_>, Vec<_>) =
            groups.into_iter().partition(|group| !group.is_disjoint(&marks));
        marks.extend(linked.into_iter().flatten());
        groups = apart;
        groups.push(marks);
    }
    groups.len()
}
