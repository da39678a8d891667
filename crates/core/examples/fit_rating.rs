//! Fits the weights of the difficulty model, and reports its cross-validated Spearman correlation.
//!
//! `cargo run -p fourfold-core --example fit_rating -- TIMES.csv`, where each row after the header
//! starts with a hand and its median time to solve: `3 3 8 8,24.5`.

#[path = "../src/arithmetic/rating/features.rs"]
mod features;

use std::error::Error;

use features::{Routes, UNIT};
use fourfold_core::random::Random;

const FOLDS: usize = 10;
const SHUFFLES: u64 = 20;

struct Sample {
    inputs: Vec<f64>,
    score: f64,
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("give the CSV file of solve times")?;
    let text = std::fs::read_to_string(path)?;
    let read = |(line, row): (usize, &str)| {
        sample(row).ok_or_else(|| format!("line {} is not four numbers and a time", line + 1))
    };
    let samples: Vec<Sample> =
        text.lines().enumerate().skip(1).map(read).collect::<Result<_, _>>()?;
    let weights = least_squares(samples.iter()).ok_or("too few different hands to fit")?;
    for ((name, _), weight) in Routes::default().features([1; 4], 24).iter().zip(&weights) {
        println!("{name:<26}{weight:>8.2}");
    }
    println!(
        "WEIGHTS = {:?}",
        weights.iter().map(|weight| (100.0 * weight).round() as i64).collect::<Vec<_>>()
    );
    let total: Option<f64> = (0..SHUFFLES).map(|seed| cross_validate(&samples, seed)).sum();
    let mean = total.ok_or("too few different hands to cross-validate")? / SHUFFLES as f64;
    println!(
        "Spearman on {} hands, {FOLDS}-fold, mean of {SHUFFLES} shuffles: {mean:.3}",
        samples.len()
    );
    Ok(())
}

fn sample(row: &str) -> Option<Sample> {
    let mut cells = row.split(',');
    let cards: Vec<u16> =
        cells.next()?.split_whitespace().map(|card| card.parse().ok()).collect::<Option<_>>()?;
    let cards = <[u16; 4]>::try_from(cards).ok()?.map(u64::from);
    let seconds = cells.next()?.trim().parse::<f64>().ok().filter(|seconds| *seconds > 0.0)?;
    let inputs = Routes::find(cards, 24, [true; 4], features::ANY_OPENING)
        .features(cards, 24)
        .map(|(_, value)| value as f64 / UNIT as f64);
    // Speed, unlike time, has no long tail for a few hands to pull the fit about.
    Some(Sample { inputs: inputs.to_vec(), score: 1000.0 - 4000.0 / seconds })
}

/// Solves the normal equations by Gauss-Jordan elimination. They are positive definite unless an
/// input is redundant, so no pivoting is needed.
fn least_squares<'a>(samples: impl Iterator<Item = &'a Sample> + Clone) -> Option<Vec<f64>> {
    let size = samples.clone().next()?.inputs.len();
    let column =
        |sample: &Sample, at: usize| sample.inputs.get(at).copied().unwrap_or(sample.score);
    let entry = |row, at| {
        samples.clone().map(|sample| column(sample, row) * column(sample, at)).sum::<f64>()
    };
    let mut rows: Vec<Vec<f64>> =
        (0..size).map(|row| (0..=size).map(|at| entry(row, at)).collect()).collect();
    for pivot in 0..size {
        let scale = Some(rows[pivot][pivot]).filter(|scale| *scale > 1e-9)?;
        let unit: Vec<f64> = rows[pivot].iter().map(|value| value / scale).collect();
        for row in &mut rows {
            let factor = row[pivot];
            row.iter_mut().zip(&unit).for_each(|(value, part)| *value -= factor * part);
        }
        rows[pivot] = unit;
    }
    Some(rows.iter().map(|row| row[size]).collect())
}

fn cross_validate(samples: &[Sample], seed: u64) -> Option<f64> {
    let mut order: Vec<&Sample> = samples.iter().collect();
    Random::new(seed).shuffle(&mut order);
    let training = |fold| {
        order
            .iter()
            .enumerate()
            .filter(move |(at, _)| at % FOLDS != fold)
            .map(|(_, sample)| *sample)
    };
    let fits: Vec<Vec<f64>> =
        (0..FOLDS).map(|fold| least_squares(training(fold))).collect::<Option<_>>()?;
    let predicted =
        order.iter().enumerate().map(|(at, sample)| dot(&sample.inputs, &fits[at % FOLDS]));
    let (ours, theirs) = (
        centred_ranks(predicted.collect()),
        centred_ranks(order.iter().map(|sample| sample.score).collect()),
    );
    Some(dot(&ours, &theirs) / (dot(&ours, &ours) * dot(&theirs, &theirs)).sqrt())
}

/// Ranks less their mean. Ties share a rank.
fn centred_ranks(values: Vec<f64>) -> Vec<f64> {
    values
        .iter()
        .map(|value| values.iter().map(|other| f64::from(value.total_cmp(other) as i8) / 2.0).sum())
        .collect()
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
