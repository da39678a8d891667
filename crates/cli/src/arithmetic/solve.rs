//! `solve`.

use std::io::{self, BufWriter, Write};

use clap::Args;
use fourfold_core::arithmetic::{Fraction, Position, Rules, Solution, SolveError};
use fourfold_core::play::count;
use serde::Serialize;

use super::batch::{self, Work};
use super::puzzles::{Puzzles, answer_no, no_solution};
use crate::failure::{Answer, Outcome};
use crate::global::Global;
use crate::long_work::Threads;
use crate::output::json_line;
use crate::style::{STRONG, paint};

/// Find one solution, or every distinct one
#[derive(Args)]
#[command(after_help = "\
Examples:
  fourfold 24 solve 3 3 8 8
  fourfold 24 solve A 2 Q K --all
  fourfold 24 solve -2 1/2 6.5
  fourfold countdown solve 25 50 75 100 3 6 --target 952
  fourfold 24 solve --input hands.csv")]
pub struct Options {
    #[command(flatten)]
    puzzles: Puzzles,
    /// List every distinct solution, simplest first
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    threads: Threads,
}

struct Found {
    puzzle: Position,
    solutions: Vec<Solution>,
    nearest: Option<Solution>,
}

#[derive(Serialize)]
struct Report {
    numbers: Vec<Value>,
    target: i64,
    solvable: bool,
    solutions: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nearest: Option<Nearest>,
}

/// JSON has no exact fraction, so one is text.
#[derive(Serialize)]
#[serde(untagged)]
enum Value {
    Whole(i64),
    Fraction(String),
}

impl From<Fraction> for Value {
    fn from(value: Fraction) -> Self {
        match value.denominator() {
            1 => Self::Whole(value.numerator() as i64),
            _ => Self::Fraction(value.to_string()),
        }
    }
}

#[derive(Serialize)]
struct Nearest {
    value: i64,
    expression: String,
}

impl Options {
    pub fn run(self, rules: Rules, global: &Global) -> Outcome {
        let setting = self.puzzles.aim.setting(rules);
        if let Some(path) = &self.puzzles.input {
            self.threads.apply()?;
            let solve = |puzzle, _: Option<&str>| Ok(Found::new(puzzle, self.all)?.report());
            return batch::run(path, setting, Work::Puzzles, solve);
        }
        let found = Found::new(setting.typed(&self.puzzles.numbers)?, self.all)?;
        let mut out = BufWriter::new(anstream::stdout().lock());
        let printed = match global.json {
            true => json_line(&mut out, &found.report()),
            false => found.show(&mut out, self.all),
        };
        match (printed.and_then(|()| out.flush()), found.solutions.is_empty()) {
            (printed, true) => answer_no(&found.puzzle, global, printed),
            (printed, false) => Answer::Yes.after(printed),
        }
    }
}

impl Found {
    fn new(puzzle: Position, all: bool) -> Result<Self, SolveError> {
        let mut solutions = if all { puzzle.solutions(&())? } else { Vec::new() };
        let mut nearest = if solutions.is_empty() && (!all || puzzle.rules().is_countdown()) {
            puzzle.nearest()?
        } else {
            None
        };
        solutions
            .extend(nearest.take_if(|best| best.value().numerator() == puzzle.target().into()));
        Ok(Self { puzzle, solutions, nearest })
    }

    fn report(&self) -> Report {
        // The nearest value is within the target, or a tile, of the target.
        let nearest = |best: &Solution| Nearest {
            value: best.value().numerator() as i64,
            expression: best.to_string(),
        };
        Report {
            numbers: self.puzzle.numbers().values().map(Value::from).collect(),
            target: self.puzzle.target(),
            solvable: !self.solutions.is_empty(),
            solutions: self.solutions.iter().map(Solution::to_string).collect(),
            nearest: self.nearest.as_ref().map(nearest),
        }
    }

    fn show(&self, out: &mut impl Write, all: bool) -> io::Result<()> {
        let hand = self.puzzle.numbers();
        if self.solutions.is_empty() {
            let nearest = if self.nearest.is_some() { " The nearest is:" } else { "" };
            writeln!(out, "{}{nearest}", no_solution(&self.puzzle))?;
        } else if all {
            writeln!(out, "{hand} has {}:", count(self.solutions.len(), "distinct solution"))?;
        }
        for solution in self.solutions.iter().chain(&self.nearest) {
            writeln!(out, "{} = {}", paint(STRONG, solution), solution.value())?;
            solution.steps().iter().try_for_each(|step| writeln!(out, "  {step}"))?;
        }
        Ok(())
    }
}
