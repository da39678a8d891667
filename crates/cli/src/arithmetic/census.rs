//! `census`, which counts hands for `24` and games for `countdown`.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use clap::Args;
use fourfold_core::arithmetic::{HandCensus, Rules, TileCensus};
use fourfold_core::play::{read_field, read_range};
use fourfold_core::tools::{HAND_SIZES, HIGHEST_NUMBERS, TARGETS};
use fourfold_words::msg;

use crate::failure::{CommandResult, Conclusion};
use crate::global::Global;
use crate::long_work::{Progress, Threads};

pub trait Census: Args {
    fn run(self, rules: Rules, global: &Global) -> CommandResult;
}

/// Count the hands that can be solved, and their distinct solutions
#[derive(Args)]
#[command(after_help = "\
Examples:
  fourfold 24 census
  fourfold 24 census --cards 5 --max 10 --target 100")]
pub struct Hands {
    /// Numbers in a hand
    #[arg(long, value_name = "K", default_value_t = 4, allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| read_field(text, HAND_SIZES))]
    cards: u32,
    /// The highest number
    #[arg(long, value_name = "M", default_value_t = 13, allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| read_field(text, HIGHEST_NUMBERS))]
    max: u32,
    /// The value to make
    #[arg(long, value_name = "T", default_value_t = 24, allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| read_field(text, TARGETS))]
    target: u32,
    #[command(flatten)]
    threads: Threads,
}

/// Count the show's games that can be solved
#[derive(Args)]
#[command(after_help = "\
Examples:
  fourfold countdown census
  fourfold countdown census --targets 1000..9999")]
pub struct Tiles {
    /// The targets to try; both ends count
    #[arg(long, value_name = "A..B", default_value = "100..999", value_parser = read_range)]
    #[arg(allow_negative_numbers = true)]
    targets: RangeInclusive<u32>,
    #[command(flatten)]
    threads: Threads,
}

impl Census for Hands {
    fn run(self, rules: Rules, global: &Global) -> CommandResult {
        self.threads.apply()?;
        let census = Progress::watch(msg!("progress-counting"), |watch| {
            HandCensus::under(rules, self.cards, self.max, self.target, watch)
        })?;
        let counts = [
            ("hands", census.hands()),
            ("solvable", census.solvable()),
            ("distinct_solutions", census.distinct_solutions()),
        ];
        show(&counts, global)
    }
}

impl Census for Tiles {
    fn run(self, rules: Rules, global: &Global) -> CommandResult {
        self.threads.apply()?;
        let census = Progress::watch(msg!("progress-counting"), |watch| {
            TileCensus::take(self.targets, rules.operators(), watch)
        })?;
        let counts = [
            ("tile_sets", census.tile_sets()),
            ("games", census.games()),
            ("solvable", census.solvable()),
            ("perfect_sets", census.perfect_sets()),
        ];
        show(&counts, global)
    }
}

fn show(counts: &[(&str, u64)], global: &Global) -> CommandResult {
    let mut out = io::stdout().lock();
    if global.json {
        serde::Serializer::collect_map(
            &mut serde_json::Serializer::new(&mut out),
            counts.iter().copied(),
        )
        .map_err(io::Error::from)?;
        writeln!(out)?;
    } else {
        counts.iter().try_for_each(|(name, count)| {
            writeln!(out, "{:<18} {count:>11}", name.replace('_', " "))
        })?;
    }
    Ok(Conclusion::Yes)
}
