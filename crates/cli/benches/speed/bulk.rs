//! Generating and checking, at two sizes where growth matters.

use std::fs;

use fourfold_core::arithmetic::{Deal, Exclusions, Generator, Rules};
use fourfold_core::random::Random;

use crate::Bench;

pub fn run(bench: &Bench) {
    for count in [100_000, 1_000_000] {
        let words =
            format!("24 generate --count {count} --max 99 --target 10..100 --seed 1 --threads 1");
        bench.time_checked(&words, |output| output.matches(r#""solvable":true"#).count() == count);
    }
    for rows in [100_000, 1_000_000] {
        let file = format!("{rows}-answers.jsonl");
        let words = format!("24 check --input {file}");
        if bench.wants(&words) {
            fs::write(bench.home().join(file), answers().repeat(rows / ANSWERS))
                .expect("room for the file");
        }
        let is_right = |(at, line): (usize, &str)| line.contains("wrong_value") == (at % 4 == 0);
        bench.time_checked(&words, |output| {
            output.lines().count() == rows && output.lines().enumerate().all(is_right)
        });
    }
}

const ANSWERS: usize = 100_000;

/// Rows with different puzzles and answers, of which every fourth misses its target.
fn answers() -> String {
    let deal = Deal::new(Rules::twenty_four()).with_max(Some(99)).with_targets(Some(10..=100));
    let mut generator =
        Generator::new(&deal, ANSWERS as u64, 0.0, Exclusions::default(), Random::new(1), &())
            .expect("a deal");
    let row = |at: usize| {
        let made = generator.generate(&()).expect("a deal").expect("a puzzle");
        let (numbers, target) = (
            made.puzzle().hand().numbers(),
            made.puzzle().target() + u32::from(at.is_multiple_of(4)),
        );
        format!(
            "{{\"nums\": {numbers:?}, \"target\": {target}, \"answer\": \"{}\"}}\n",
            made.solution().expect("a solution")
        )
    };
    (0..ANSWERS).map(row).collect()
}
