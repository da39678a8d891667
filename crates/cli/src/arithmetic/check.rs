//! `check`.

use std::io::{self, Read, Write};
use std::path::PathBuf;

use clap::Args;
use fourfold_core::arithmetic::{Fault, Hand, Puzzle, Rules};
use serde::ser::{Serialize, SerializeMap, Serializer};

use super::batch::{self, Setting, Work};
use super::solve::answer_no;
use crate::failure::{Answer, Failure, Outcome};
use crate::global::Global;
use crate::long_work::Threads;
use crate::output::json_line;
use crate::style::{BAD, GOOD, paint, pointer};

/// Standard input is read this far, which is past every limit of the checker.
const MAX_STDIN_BYTES: u64 = 2 << 20;

/// Judge an answer, and say what is wrong with it
#[derive(Args)]
#[command(after_help = "\
Examples:
  fourfold 24 check '8/(3-8/3)' --numbers 3,3,8,8
  fourfold 24 check '10-4=6, 13-9=4, 6*4=24' --numbers 4,9,10,13
  fourfold countdown check '100+25' --numbers 25,50,75,100,3,6 --target 125
  fourfold 24 check --input replies.jsonl --extract")]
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
        conflicts_with = "input"
    )]
    numbers: Vec<String>,
    /// The value to make [default: 24; countdown has none]
    #[arg(long, value_name = "T", allow_negative_numbers = true, value_parser = batch::read_target)]
    target: Option<u32>,
    /// First find the answer in longer text, such as a language model's reply
    #[arg(long)]
    extract: bool,
    /// Check each row of a file (- for standard input), and print JSON Lines
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    #[command(flatten)]
    threads: Threads,
}

/// A fault, with the place of its first character in the text, counting from 1.
struct Verdict(Result<(), (Fault, Option<usize>)>);

impl Serialize for Verdict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("correct", &self.0.is_ok())?;
        if let Err((fault, position)) = &self.0 {
            map.serialize_entry("reason", fault.reason().name())?;
            map.serialize_entry("message", fault.message())?;
            position.iter().try_for_each(|position| map.serialize_entry("position", position))?;
        }
        map.end()
    }
}

impl Options {
    pub fn run(mut self, rules: Rules, global: &Global) -> Outcome {
        let setting = Setting { rules, target: self.target };
        if let Some(path) = &self.input {
            let check = |puzzle, answer: Option<&str>| {
                Ok(self.judge(&puzzle, answer.ok_or("the row has no answer")?))
            };
            self.threads.apply()?;
            return batch::run(path, setting, Work::Answers, check);
        }
        // `--numbers` takes every word after it, so an answer that comes last ends up there.
        let last_is_answer = self.numbers.split_last().is_some_and(|(last, before)| {
            let is_list =
                |word: &String| word.parse().is_ok_and(|hand: Hand| hand.numbers().len() > 1);
            let is_number = last.parse::<Hand>().is_ok() && !last.contains(['-', '/', '(']);
            !before.is_empty() && (!is_number || before.iter().any(is_list))
        });
        let answer = self.answer.take().or_else(|| self.numbers.pop_if(|_| last_is_answer));
        let mut text =
            answer.ok_or_else(|| Failure::new("give the ANSWER to check, or --input"))?;
        let puzzle = setting.typed(&self.numbers)?;
        if text == "-" {
            let mut bytes = Vec::new();
            io::stdin().take(MAX_STDIN_BYTES).read_to_end(&mut bytes)?;
            text = String::from_utf8_lossy(&bytes).into_owned();
        }
        let verdict = self.judge(&puzzle, &text);
        let mut out = anstream::stdout().lock();
        let printed = match &verdict.0 {
            _ if global.json => json_line(&mut out, &verdict),
            Ok(()) => writeln!(out, "{} That makes {}.", paint(GOOD, "Correct."), puzzle.target()),
            Err((fault, _)) => {
                let place = fault.place().map(|place| format!("\n{}", pointer(&text, place)));
                writeln!(
                    out,
                    "{} {fault}.{}",
                    paint(BAD, "Not correct:"),
                    place.unwrap_or_default()
                )
            }
        };
        match verdict.0 {
            Ok(()) => Answer::Yes.after(printed),
            Err(_) => answer_no(&puzzle, global, printed),
        }
    }

    fn judge(&self, puzzle: &Puzzle, text: &str) -> Verdict {
        let result = if self.extract { puzzle.check_within(text) } else { puzzle.check(text) };
        Verdict(result.map_err(|fault| {
            let position = fault.place().map(|place| text[..place.start].chars().count() + 1);
            (fault, position)
        }))
    }
}
