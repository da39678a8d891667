//! The arithmetic engine against known totals, its slow twin and its own checker.

mod census;
mod check;
mod deal;
mod editions;
mod game;
mod positions;
mod rating;
mod replies;
mod solve;
mod steps;
mod twin;
mod young;

use fourfold_core::arithmetic::{Hand, Position, Puzzle, Rules};
use proptest::test_runner::{Config, RngSeed};

fn puzzle(rules: Rules, numbers: &[u32], target: u32) -> Puzzle {
    Puzzle::new(rules, Hand::new(numbers).unwrap(), target).unwrap()
}

fn twenty_four(numbers: &[u32]) -> Puzzle {
    puzzle(Rules::twenty_four(), numbers, 24)
}

fn position(numbers: &str, target: i64) -> Position {
    Position::new(Rules::twenty_four(), numbers.parse().unwrap(), target).unwrap()
}

/// Every sorted hand of four numbers from `low` to `high`.
fn hands(low: u32, high: u32) -> impl Iterator<Item = [u32; 4]> {
    (low..=high).flat_map(move |a| {
        (a..=high)
            .flat_map(move |b| (b..=high).flat_map(move |c| (c..=high).map(move |d| [a, b, c, d])))
    })
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(24), failure_persistence: None, ..Config::default() }
}

struct Stop;

impl fourfold_core::Watch for Stop {
    fn cancelled(&self) -> bool {
        true
    }
}
