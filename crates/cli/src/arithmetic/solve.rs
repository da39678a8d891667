//! `solve`.

use std::io::{self, BufWriter, Write};

use clap::Args;
use fourfold_core::arithmetic::{BOUND, Position, Rules, Solution, SolveError};
use fourfold_words::{Text, list, msg};
use serde::Serialize;

use super::batch::{self, Work};
use super::json::{self, JsonNumber};
use super::puzzles::{Puzzles, conclude_no, no_solution};
use crate::failure::{CommandResult, Conclusion};
use crate::global::Global;
use crate::input::Fields;
use crate::language::{self, language, plain};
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
  fourfold 24 solve 1 1 1 1 --allow powers,roots,factorials,joining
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

struct Solutions {
    puzzle: Position,
    solutions: Vec<Solution>,
    nearest: Option<Solution>,
}

#[derive(Serialize)]
struct Report {
    numbers: Vec<JsonNumber>,
    target: JsonNumber,
    solvable: bool,
    solutions: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nearest: Option<Nearest>,
    /// With no solution under house rules, the size up to which every working was tried.
    #[serde(skip_serializing_if = "Option::is_none")]
    bound: Option<i64>,
}

#[derive(Serialize)]
struct Nearest {
    value: i64,
    expression: String,
}

impl Options {
    pub fn run(self, rules: Rules, global: &Global) -> CommandResult {
        let context = self.puzzles.aim.context(rules);
        if let Some(path) = &self.puzzles.input {
            self.threads.apply()?;
            let solve = |puzzle, _: Fields| Ok(Solutions::new(puzzle, self.all)?.report());
            return batch::run((path, &self.puzzles.columns), context, Work::Puzzles, solve);
        }
        let found = Solutions::new(context.typed(&self.puzzles.numbers)?, self.all)?;
        let mut out = BufWriter::new(anstream::stdout().lock());
        let printed = match global.json {
            true => json_line(&mut out, &found.report()),
            false => found.show(&mut out, self.all),
        };
        match (printed.and_then(|()| out.flush()), found.solutions.is_empty()) {
            (printed, true) => conclude_no(&found.puzzle, global, printed),
            (printed, false) => Conclusion::Yes.after(printed),
        }
    }
}

impl Solutions {
    fn new(puzzle: Position, all: bool) -> Result<Self, SolveError> {
        let mut solutions = if all { puzzle.solutions(&())? } else { Vec::new() };
        let mut nearest = if solutions.is_empty() && (!all || puzzle.rules().is_countdown()) {
            puzzle.nearest()?
        } else {
            None
        };
        solutions.extend(nearest.take_if(|best| best.value() == puzzle.exact_target().value()));
        Ok(Self { puzzle, solutions, nearest })
    }

    fn report(&self) -> Report {
        // It fits an `i64`: it is no further from the target than one of the tiles is.
        let nearest = |best: &Solution| Nearest {
            value: best.value().numerator() as i64,
            expression: best.to_string(),
        };
        Report {
            numbers: json::cards(&self.puzzle),
            target: self.puzzle.exact_target().value().into(),
            solvable: !self.solutions.is_empty(),
            solutions: self.solutions.iter().map(Solution::to_string).collect(),
            nearest: self.nearest.as_ref().map(nearest),
            bound: (self.solutions.is_empty() && !self.puzzle.rules().house_rules().is_empty())
                .then_some(BOUND as i64),
        }
    }

    fn show(&self, out: &mut impl Write, all: bool) -> io::Result<()> {
        if self.solutions.is_empty() {
            let nearest = self.nearest.as_ref().map(|_| msg!("solve-command-nearest"));
            let sentences = [no_solution(&self.puzzle)].into_iter().chain(nearest);
            writeln!(out, "{}", plain(&list!("list-sentences", sentences)))?;
        } else if all {
            let (numbers, count) = (Text::from(self.puzzle.cards(" ")), self.solutions.len());
            writeln!(out, "{}", plain(&msg!("solve-command-all", numbers, count)))?;
        }
        for solution in self.solutions.iter().chain(&self.nearest) {
            let solution = self.puzzle.written(solution.clone());
            let mut lines = format!("{} = {}\n", paint(STRONG, &solution), solution.numeral());
            lines.extend(solution.steps().iter().map(|step| format!("  {step}\n")));
            // English needs no change, and its catalogue takes longer to load than a hand to solve.
            let lines = if language::is_given() { language().figures(&lines) } else { lines };
            out.write_all(lines.as_bytes())?;
        }
        Ok(())
    }
}
