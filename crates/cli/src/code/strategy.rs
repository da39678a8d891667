//! `strategy`: works out a whole strategy or replays one, and sums it up.

use std::io::{self, Read, Write};
use std::num::NonZeroU16;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use encoding_rs_io::DecodeReaderBytesBuilder;
use fourfold_core::code::{MAX_TREE_BYTES, Method, Plan, Rules, Strategy};
use fourfold_core::play::bar;
use fourfold_core::play::{Refusal, read_within};
use fourfold_core::tools::ToMessage;
use fourfold_words::msg;
use serde_json::json;

use crate::failure::{CommandResult, Conclusion, Failure};
use crate::global::Global;
use crate::long_work::{Progress, Threads};
use crate::output::{Output, json_line};
use crate::source;

pub const EXAMPLES: &str = "\
Examples:
  fourfold mastermind strategy --method optimal
  fourfold bulls strategy --method optimal --output tree.json
  fourfold mastermind strategy --method beam --length 5 --symbols 8 --json
  fourfold mastermind strategy --max-guesses 5
  fourfold mastermind strategy --consistent --opening 1234
  fourfold bulls strategy --verify tree.json";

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
    /// Make this the first guess
    #[arg(long, value_name = "CODE")]
    opening: Option<String>,
    /// Replay this tree against every secret (- for standard input); status 1 if it fails on one
    #[arg(long, value_name = "TREE.json")]
    #[arg(conflicts_with_all = ["method", "width", "max_guesses", "opening", "output"])]
    verify: Option<PathBuf>,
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

fn read_width(text: &str) -> Result<NonZeroU16, Refusal> {
    let width = read_within(text, 1..=u16::MAX.into())?;
    Ok(NonZeroU16::new(width as u16).expect("its range starts at 1"))
}

impl Options {
    pub fn run(self, rules: Rules, global: &Global) -> CommandResult {
        if let Some(path) = &self.verify {
            return verify(path, rules, global);
        }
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
        let read =
            |text: &str| if rules.is_consistent() { rules.secret(text) } else { rules.guess(text) };
        let opening = self.opening.as_deref().map(read).transpose();
        let opening = opening.map_err(|error| Failure::because("--opening", error.to_message()))?;
        let plan = Plan { method, width: self.width, max_guesses: self.max_guesses, opening };
        if let Some((flag, method)) = plan.stray_setting() {
            return Err(Failure::because(
                format!("--{flag}"),
                format!("it is only for --method {method}"),
            ));
        }
        let output = self.output.as_deref().map(Output::open).transpose()?;
        let strategy = Progress::watch(msg!("progress-searching"), |watch| {
            Strategy::planned(rules, plan, watch)
        })?;
        let limits = [
            self.max_guesses
                .map(|most| format!(" within {}", msg!("count-guesses", guesses = most))),
            rules.is_consistent().then(|| " in hard mode".to_owned()),
            opening.map(|_| " from a fixed first guess".to_owned()),
        ];
        let within = String::from_iter(limits.into_iter().flatten());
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
            output.write(|mut file| Ok(json_line(&mut file, &strategy.tree())?))?;
        }
        match global.json {
            true => json_line(&mut out, &strategy.figures())?,
            false => describe(&mut out, &format!("{title}{within}"), &strategy)?,
        }
        Ok(Conclusion::Yes)
    }
}

fn verify(path: &Path, rules: Rules, global: &Global) -> CommandResult {
    let mut json = Vec::new();
    let read = source::open(path).and_then(|file| {
        let text = DecodeReaderBytesBuilder::new().strip_bom(true).build(file);
        text.take(MAX_TREE_BYTES as u64 + 1).read_to_end(&mut json)
    });
    read.map_err(|error| source::unreadable(path, &error))?;
    let verdict = Strategy::verify(rules, &json)
        .map_err(|error| Failure::because(source::name(path), error.to_string()))?;
    let mut out = anstream::stdout();
    match (verdict, global.json) {
        (Ok(strategy), true) => Conclusion::Yes.after(json_line(&mut out, &strategy.figures())),
        (Ok(strategy), false) => {
            Conclusion::Yes.after(describe(&mut out, "Verified strategy", &strategy))
        }
        (Err(flaw), true) => Conclusion::No.after(json_line(&mut out, &flaw)),
        (Err(flaw), false) => Conclusion::No.after(writeln!(out, "{}", flaw.message)),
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
