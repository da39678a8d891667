//! `check`.

use std::io::{self, Read, Write};
use std::path::PathBuf;

use clap::Args;
use fourfold_core::arithmetic::{
    Fault, MarkedStep, Marking, Number, Numbers, Position, PuzzleError, Rules, Verdict,
};
use fourfold_core::tools::ToMessage;
use fourfold_core::typed::Marks;
use fourfold_words::{Style, list, msg};
use serde::Serialize;

use super::batch::{self, Work};
use super::puzzles::{Aim, conclude_no};
use super::rows::{ColumnNames, NO_ANSWER};
use super::summary;
use crate::failure::{CommandResult, Conclusion, Failure};
use crate::global::Global;
use crate::input::{Answer, Fields};
use crate::language::{self, language, plain};
use crate::long_work::Threads;
use crate::output::json_line;
use crate::style::{BAD, paint, pointer, printable, rendered};

/// Standard input is read this far, which is past every limit of the checker.
const MAX_STDIN_BYTES: u64 = 2 << 20;

/// Judge an answer, and say what is wrong with it
#[derive(Args)]
#[command(after_help = "\
Examples:
  fourfold 24 check '8/(3-8/3)' --numbers 3,3,8,8
  fourfold 24 check '10-4=6, 13-9=4' --numbers 4,9,10,13 --steps
  fourfold countdown check '100+25' --numbers 25,50,75,100,3,6 --target 125
  fourfold 24 check --input replies.jsonl --tag answer
  fourfold 24 check --input samples.jsonl --column answer=completion --tag answer --summary")]
pub struct Options {
    /// An expression or working in steps (- to read it from standard input)
    #[arg(conflicts_with = "input", allow_hyphen_values = true)]
    answer: Option<String>,
    /// The numbers dealt, up to 16
    #[arg(
        long,
        num_args = 1..,
        value_name = "N,N,...",
        required_unless_present = "input",
        conflicts_with_all = ["input", "column"],
        allow_negative_numbers = true
    )]
    numbers: Vec<String>,
    #[command(flatten)]
    aim: Aim,
    /// First find the answer in longer text, such as a language model's reply
    #[arg(long)]
    extract: bool,
    /// Extract only from the tag with this name
    #[arg(long, value_name = "NAME")]
    tag: Option<String>,
    /// Extract only from what follows the last TEXT
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    after: Option<String>,
    /// Judge each step too, and say whether it can still be won from there
    #[arg(long)]
    steps: bool,
    /// Check each row of a file (- for standard input), and print JSON Lines
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// Print only the accuracy, the reasons and pass@k of all the rows
    #[arg(long, requires = "input", conflicts_with_all = ["steps", "numbers"])]
    summary: bool,
    #[command(flatten)]
    columns: ColumnNames,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Serialize)]
#[serde(untagged)]
enum RowReport {
    One(Report),
    Several { samples: Vec<Report> },
}

/// Places count characters from 1.
#[derive(Serialize)]
struct Report {
    correct: bool,
    #[serde(flatten)]
    blame: Option<Blame>,
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<StepReport>>,
}

#[derive(Serialize)]
struct Blame {
    reason: &'static str,
    message: String,
}

impl From<&Fault> for Blame {
    fn from(fault: &Fault) -> Self {
        // A fault has a much quicker way to its English, which a file of wrong answers needs.
        let message =
            if language::is_given() { plain(&fault.to_message()) } else { fault.to_string() };
        Self { reason: fault.reason().name(), message }
    }
}

#[derive(Serialize)]
struct StepReport {
    text: String,
    valid: bool,
    left: Vec<String>,
    winnable: Option<bool>,
    #[serde(flatten)]
    blame: Option<Blame>,
}

impl From<&MarkedStep> for StepReport {
    fn from(step: &MarkedStep) -> Self {
        Self {
            text: step.text().to_owned(),
            valid: step.fault().is_none(),
            left: step.left(),
            winnable: step.is_winnable(),
            blame: step.fault().map(Blame::from),
        }
    }
}

impl Options {
    pub fn run(mut self, rules: Rules, global: &Global) -> CommandResult {
        let (context, marking) = (self.aim.context(rules), self.marking()?);
        if let Some(path) = &self.input {
            self.threads.apply()?;
            if self.summary {
                return summary::run((path, &self.columns), context, &marking, global);
            }
            let check = |position: Position, row: Fields| {
                let report = |text: Option<&str>| {
                    let verdict = position.mark_any(text, &marking);
                    self.report(&verdict, text.unwrap_or_default(), &marking)
                };
                Ok(match row.answer.ok_or(NO_ANSWER)? {
                    Answer::One(text) => RowReport::One(report(Some(&text))),
                    Answer::Samples(texts) => RowReport::Several {
                        samples: texts.iter().map(|text| report(text.as_deref())).collect(),
                    },
                })
            };
            return batch::run((path, &self.columns), context, Work::Answers, check);
        }
        let mut text = self
            .take_answer()
            .ok_or_else(|| Failure::new(msg!("check-command-needs-answer", flag = "--input")))?;
        let position = context.typed(&self.numbers)?;
        if text == "-" {
            let mut bytes = Vec::new();
            io::stdin().take(MAX_STDIN_BYTES).read_to_end(&mut bytes)?;
            text = String::from_utf8_lossy(&bytes).into_owned();
        }
        let verdict = position.mark(&text, &marking);
        let mut out = anstream::stdout().lock();
        let printed = match global.json {
            true => json_line(&mut out, &self.report(&verdict, &text, &marking)),
            false => show(&mut out, &position, &verdict, &text),
        };
        match verdict.fault() {
            None => Conclusion::Yes.after(printed),
            Some(_) => conclude_no(&position, global, printed),
        }
    }

    /// `--numbers` takes every word after it, so an answer that comes last ends up there.
    fn take_answer(&mut self) -> Option<String> {
        let last_is_answer = self.numbers.split_last().is_some_and(|(last, before)| {
            let is_list =
                |word: &String| word.parse().is_ok_and(|it: Numbers| it.values().len() > 1);
            let is_number = last.parse::<Numbers>().is_ok() && !last.contains(['-', '−', '/', '(']);
            !before.is_empty() && (!is_number || before.iter().any(is_list))
        });
        self.answer.take().or_else(|| self.numbers.pop_if(|_| last_is_answer))
    }

    fn marking(&self) -> Result<Marking, PuzzleError> {
        Marking::from_options(self.extract, self.tag.as_deref(), self.after.as_deref(), self.steps)
    }

    /// What the caller knows already is left out: an answer that is all of the text, and its value
    /// if that is the target.
    fn report(&self, verdict: &Verdict, text: &str, marking: &Marking) -> Report {
        let character = |byte: usize| text[..byte].chars().count() + 1;
        let (fault, place) = (verdict.fault(), verdict.place().filter(|_| marking.extracts()));
        Report {
            correct: fault.is_none(),
            blame: fault.map(Blame::from),
            position: fault.and_then(Fault::place).map(|place| character(place.start)),
            text: place.clone().map(|place| text[place].to_owned()),
            start: place.map(|place| character(place.start)),
            value: (fault.is_some() || marking.extracts()).then(|| verdict.value()).flatten(),
            steps: self.steps.then(|| verdict.steps().iter().map(StepReport::from).collect()),
        }
    }
}

/// For people, decimals stay decimals.
fn show(
    out: &mut impl Write,
    position: &Position,
    verdict: &Verdict,
    text: &str,
) -> io::Result<()> {
    let worded = |fault: &Fault| fault.refusal(position).message().clone();
    let written = |value: String| match Number::read_target(&value, Marks::English) {
        Ok(number) => language().figures(&position.numeral(number.value()).to_string()),
        Err(_) => value,
    };
    for marked in verdict.steps() {
        let step = printable(marked.text());
        let line = match marked.fault() {
            Some(fault) => {
                msg!("check-command-bad-step", step, fault = paint(BAD, plain(&worded(fault))))
            }
            None => {
                let lost = marked.is_winnable() == Some(false);
                msg!(
                    "check-command-step",
                    step,
                    numbers = Vec::from_iter(marked.left().into_iter().map(written)).join(" "),
                    lost
                )
            }
        };
        writeln!(out, "{}", plain(&line))?;
    }
    let Some(fault) = verdict.fault() else {
        let why = match verdict.value().map(written) {
            Some(value) => msg!("check-command-makes", value),
            None => msg!("check-command-unsolvable"),
        };
        let correct = msg!("check-command-correct").styled(Style::Good);
        return writeln!(out, "{}", rendered(&list!("list-sentences", [correct, why])));
    };
    let incorrect = paint(BAD, plain(&msg!("check-command-incorrect")));
    writeln!(out, "{}", plain(&msg!("check-command-fault", incorrect, fault = worded(fault))))?;
    fault.place().map_or(Ok(()), |place| writeln!(out, "{}", pointer(text, place)))
}
