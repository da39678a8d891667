//! `strategy`: works out a whole strategy, and sums it up.

use std::io::{self, Write};
use std::num::NonZeroU16;
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use fourfold_core::code::{Method, Rules, Strategy};
use fourfold_core::play::bar;
use fourfold_core::play::{Refusal, read_within};
use fourfold_words::msg;
use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::json;

use crate::failure::{CommandResult, Conclusion, Failure};
use crate::global::Global;
use crate::long_work::{Progress, Threads};
use crate::output::{Output, json_line};

pub const EXAMPLES: &str = "\
Examples:
  fourfold mastermind strategy --method optimal
  fourfold bulls strategy --method optimal --output tree.json
  fourfold mastermind strategy --method beam --length 5 --symbols 8 --json
  fourfold mastermind strategy --max-guesses 5";

const BAR_WIDTH: usize = 50;

#[derive(Args)]
pub struct Options {
    /// How each guess is chosen
    #[arg(long, value_enum, default_value_t = MethodName::Optimal)]
    method: MethodName,
    /// With --method beam, the most guesses played out in each position [default: 9]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = read_width)]
    width: Option<NonZeroU16>,
    /// With --method optimal, never need more guesses than this; status 1 if that cannot be done
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| read_within(text, 1..=u32::MAX.into()).map(|it| it as u32))]
    max_guesses: Option<u32>,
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
    /// The fewest on average among the most promising guesses: the best known for large games
    Beam,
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

fn read_width(text: &str) -> Result<NonZeroU16, Refusal> {
    let width = read_within(text, 1..=u16::MAX.into())?;
    Ok(NonZeroU16::new(width as u16).expect("its range starts at 1"))
}

impl Options {
    pub fn run(self, rules: Rules, global: &Global) -> CommandResult {
        self.threads.apply()?;
        let (method, title) = match self.method {
            MethodName::Optimal => (Method::Optimal, "Optimal strategy (proven)"),
            MethodName::Beam => {
                (Method::Beam, "Beam strategy (the best known at this width, not proven)")
            }
            MethodName::Entropy => (Method::Entropy, "Entropy strategy (quick, not proven)"),
            MethodName::Minimax => (Method::Minimax, "Minimax strategy (quick, not proven)"),
            MethodName::Parts => (Method::Parts, "Most-parts strategy (quick, not proven)"),
        };
        if self.width.is_some() && method != Method::Beam {
            return Err(Failure::because("--width", "it is only for --method beam"));
        } else if self.max_guesses.is_some() && method != Method::Optimal {
            return Err(Failure::because("--max-guesses", "it is only for --method optimal"));
        }
        let output = self.output.as_deref().map(Output::open).transpose()?;
        let strategy = Progress::watch(msg!("progress-searching"), |watch| {
            match (self.width, self.max_guesses) {
                (Some(width), _) => Strategy::beam(rules, width, watch).map(Some),
                (_, Some(most)) => Strategy::within(rules, most, watch),
                _ => Strategy::new(rules, method, watch).map(Some),
            }
        })?;
        let within = self
            .max_guesses
            .map(|most| format!(" within {}", msg!("count-guesses", guesses = most)));
        let (within, title) = (within.as_deref().unwrap_or_default(), title.to_owned());
        let Some(strategy) = strategy else {
            let mut out = anstream::stdout();
            return Conclusion::No.after(match global.json {
                true => json_line(
                    &mut out,
                    &json!({"max_guesses": self.max_guesses, "possible": false}),
                ),
                false => writeln!(out, "No strategy finds every secret{within} (proven)."),
            });
        };
        // If the tree goes to standard output, a JSON summary may follow it there, but prose may not.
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
            describe(&mut out, &(title + within), &strategy)?;
        }
        Ok(Conclusion::Yes)
    }
}

fn describe(out: &mut impl Write, title: &str, strategy: &Strategy) -> io::Result<()> {
    let secrets = match strategy.secrets() {
        1 => "1 secret".to_owned(),
        secrets => format!("{secrets} secrets"),
    };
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
