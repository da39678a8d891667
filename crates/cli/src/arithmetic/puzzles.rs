//! How `solve`, `check` and `rate` are told their puzzles.

use std::io;
use std::path::PathBuf;

use clap::Args;
use fourfold_core::arithmetic::{Hand, Number, Numbers, Position, Rules};
use fourfold_core::tools::run_together;
use fourfold_core::typed::Marks;
use fourfold_words::{Message, Text, list, msg};

use super::rows::ColumnNames;
use crate::args::joined_hand;
use crate::failure::{CommandResult, Conclusion, Failure};
use crate::global::Global;
use crate::input::{Cause, Fields};

/// One puzzle on the command line, or a file of them.
#[derive(Args)]
pub struct Puzzles {
    /// 1 to 8 numbers, or the cards A J Q K, and perhaps "= TARGET"
    #[arg(
        required_unless_present = "input",
        conflicts_with_all = ["input", "column"],
        allow_negative_numbers = true
    )]
    pub numbers: Vec<String>,
    #[command(flatten)]
    pub aim: Aim,
    /// Take each row of a file (- for standard input), and print JSON Lines
    #[arg(long, value_name = "FILE")]
    pub input: Option<PathBuf>,
    #[command(flatten)]
    pub columns: ColumnNames,
}

#[derive(Args)]
pub struct Aim {
    /// The value to make [default: 24; countdown has none]
    #[arg(long, value_name = "T", allow_negative_numbers = true, value_parser = Number::read_typed)]
    target: Option<Number>,
    /// Count J, Q and K as 10, and not as 11, 12 and 13
    #[arg(long, value_name = "10", value_parser = ["10"], hide_possible_values = true)]
    faces: Option<String>,
    /// Allow no step that is negative or a fraction
    #[arg(long)]
    whole: bool,
}

impl Aim {
    pub fn context(&self, rules: Rules) -> PuzzleContext {
        let rules = if self.faces.is_some() { rules.with_faces_as_ten() } else { rules };
        PuzzleContext { rules: rules.with_whole_steps(self.whole), target: self.target }
    }
}

/// What a command knows of its puzzles before it has their numbers.
#[derive(Clone, Copy)]
pub struct PuzzleContext {
    rules: Rules,
    /// `--target`.
    target: Option<Number>,
}

impl PuzzleContext {
    pub fn new(rules: Rules, target: Option<Number>) -> Self {
        Self { rules, target }
    }

    /// The position of a row, whose own target and rules come first.
    pub fn position(self, row: &Fields) -> Result<Position, Cause> {
        let rules = row.rules.over(self.rules)?;
        let target = row.target.or(Self { rules, ..self }.target());
        let target =
            target.ok_or_else(|| format!("{}, or --column target=NAME", needs_target()))?;
        Ok(Position::aiming(rules, row.hand.clone(), target)?)
    }

    /// The position of numbers typed on the command line.
    pub fn typed(self, words: &[String]) -> Result<Position, Failure> {
        // Among other arguments, "2 1/2" is one number.
        let whole_word = |word: &String| match Number::read(word, Marks::English) {
            Ok(mixed)
                if words.len() > 1 && word.contains(' ') && mixed.value().denominator() > 1 =>
            {
                mixed.value().to_string()
            }
            _ => word.clone(),
        };
        let text = joined_hand(&Vec::from_iter(words.iter().map(whole_word)));
        let (numbers, own) = Numbers::read_with_target(&text)?;
        let target = Number::agreed(own, self.target)?.or(self.target());
        let target = target.ok_or_else(|| Failure::new(needs_target()))?;
        Ok(Position::aiming(self.rules, numbers, target)?)
    }

    pub fn target(self) -> Option<Number> {
        self.target.or(self.rules.usual_target().map(Number::from))
    }
}

fn needs_target() -> Message {
    msg!("solve-command-needs-target", game = "countdown", flag = "--target")
}

pub fn no_solution(position: &Position) -> Message {
    let target = Text::from(position.exact_target().numeral().to_string());
    let none = msg!("solve-command-none", numbers = Text::from(position.cards(" ")), target);
    list!("list-sentences", [none].into_iter().chain(position.search_note()))
}

/// Ends with status 1, and a note if the numbers seem to have been typed with no spaces.
pub fn conclude_no(position: &Position, global: &Global, printed: io::Result<()>) -> CommandResult {
    let note = Hand::try_from(position.numbers()).ok().and_then(|hand| run_together(&hand));
    Conclusion::No
        .after(printed.and_then(|()| note.map_or(Ok(()), |note| global.remark(&note.sentence()))))
}
