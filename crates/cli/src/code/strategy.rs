//! `strategy`: works out a whole strategy, and sums it up.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use fourfold_core::code::{Method, Rules, Strategy};
use fourfold_core::play::{bar, count};
use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::failure::{Answer, Outcome};
use crate::global::Global;
use crate::long_work::{Progress, Threads};
use crate::output::{Output, json_line};

pub const EXAMPLES: &str = "\
Examples:
  fourfold mastermind strategy --method optimal
  fourfold bulls strategy --method optimal --output tree.json
  fourfold mastermind strategy --method entropy --length 5 --symbols 8 --json";

const BAR_WIDTH: usize = 50;

#[derive(Args)]
pub struct Options {
    /// How each guess is chosen
    #[arg(long, value_enum, default_value_t = MethodName::Optimal)]
    method: MethodName,
    /// Write the whole tree of guesses to this file, as JSON
    #[arg(long, value_name = "TREE.json")]
    output: Option<PathBuf>,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Clone, Copy, ValueEnum)]
enum MethodName {
    /// The fewest guesses on average, proven
    Optimal,
    /// The most informative feedback
    Entropy,
    /// The fewest secrets left at worst
    Minimax,
    /// The most different feedbacks
    Parts,
}

#[derive(serde::Serialize)]
struct Summary {
    secrets: usize,
    total_guesses: usize,
    worst_case: usize,
    opening: String,
    game_lengths: Vec<usize>,
}

impl Options {
    pub fn run(self, rules: Rules, global: &Global) -> Outcome {
        self.threads.apply()?;
        let (method, title) = match self.method {
            MethodName::Optimal => (Method::Optimal, "Optimal strategy (proven)"),
            MethodName::Entropy => (Method::Entropy, "Entropy strategy (a heuristic)"),
            MethodName::Minimax => (Method::Minimax, "Minimax strategy (a heuristic)"),
            MethodName::Parts => (Method::Parts, "Most-parts strategy (a heuristic)"),
        };
        let output = self.output.as_deref().map(Output::open).transpose()?;
        let strategy = Progress::watch("Searching", |watch| Strategy::new(rules, method, watch))?;
        // A line of JSON may follow the tree, but words may not.
        let mut out: Box<dyn Write> = match output.as_ref().filter(|_| !global.json) {
            Some(output) => output.aside(),
            None => Box::new(anstream::stdout()),
        };
        if let Some(output) = output {
            output.write(|mut file| Ok(json_line(&mut file, &Tree(&strategy))?))?;
        }
        if global.json {
            let summary = Summary {
                secrets: strategy.secrets(),
                total_guesses: strategy.total_guesses(),
                worst_case: strategy.worst_case(),
                opening: strategy.guess().to_string(),
                game_lengths: strategy.game_lengths(),
            };
            json_line(&mut out, &summary)?;
        } else {
            describe(&mut out, title, &strategy)?;
        }
        Ok(Answer::Yes)
    }
}

fn describe(out: &mut impl Write, title: &str, strategy: &Strategy) -> io::Result<()> {
    let secrets = count(strategy.secrets(), "secret");
    writeln!(out, "{title} for {secrets}, opening with {}.", strategy.guess())?;
    writeln!(
        out,
        "Guesses: {} in all, {:.4} on average, {} at worst.\n",
        strategy.total_guesses(),
        strategy.mean_guesses(),
        strategy.worst_case(),
    )?;
    writeln!(out, "Guesses  Secrets")?;
    let lengths = strategy.game_lengths();
    let most = lengths.iter().copied().fold(1, usize::max);
    for (guesses, secrets) in (1..).zip(lengths) {
        let bar = bar(secrets as f64 / most as f64, BAR_WIDTH);
        writeln!(out, "{}", format!("{guesses:>7}  {secrets:>7}  {bar}").trim_end())?;
    }
    Ok(())
}

/// A strategy as `{"guess":"1234","next":{"0,1":{…}}}`.
struct Tree<'a>(&'a Strategy);

struct Branches<'a>(&'a Strategy);

impl Serialize for Tree<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut node = serializer.serialize_map(Some(2))?;
        node.serialize_entry("guess", &self.0.guess().to_string())?;
        node.serialize_entry("next", &Branches(self.0))?;
        node.end()
    }
}

impl Serialize for Branches<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.branches().map(|(feedback, next)| {
            (format!("{},{}", feedback.in_place(), feedback.out_of_place()), Tree(next))
        }))
    }
}
