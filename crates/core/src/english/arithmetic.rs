//! Hints, ratings and refused settings in TwentyFour, Countdown and the classic game.

use super::{Quoted, displayed_as_said, messages};
use crate::arithmetic::{
    Cause, DealError, Hint, LARGE_TILES, MAX_CARDS, MAX_CARDS_FOR_A_TABLE, MAX_NUMBER, MAX_NUMBERS,
    MAX_PLACES, MAX_TARGET, MAX_TREES, Nudge, Operand, Operator, PuzzleError, RunTogether,
    SolveError, classic,
};
use crate::refusal::Refusal;
use crate::text::{Message, Page, Say, say};
use crate::typed;

displayed_as_said!(Hint, PuzzleError, DealError, SolveError, classic::Error);

messages! {
    Hint => "hint",
    Nudge => "hint",
    PuzzleError => "bad_puzzle",
    SolveError => "too_large",
    classic::Error => "bad_move",
}

impl From<DealError> for Message {
    fn from(error: DealError) -> Self {
        Self::new("cannot_deal", &error).blaming(error.setting())
    }
}

fn verb(operator: Operator) -> &'static str {
    match operator {
        Operator::Add => "add",
        Operator::Subtract => "subtract",
        Operator::Multiply => "multiply",
        Operator::Divide => "divide",
    }
}

impl Say for Hint {
    fn say(&self, page: &mut dyn Page) {
        match self {
            Self::Impossible => say!(page, "These numbers cannot make the target."),
            Self::Undo(1) => say!(page, "It cannot be won from here. Undo your last move."),
            Self::Undo(moves) => say!(page, "It cannot be won from here. Undo ", moves, " moves."),
            Self::Winnable => say!(page, "It can still be won from here."),
            Self::Closest(value) => {
                say!(page, "The target cannot be made, but ", value, " still can.");
            }
            Self::LastStep(step) => {
                say!(page, "Try to make ", step.left(), " and ", step.right());
                say!(page, ", then ", verb(step.operator()), ".");
            }
            Self::NextMove(step) => {
                let (left, right) = (Operand(step.left()), Operand(step.right()));
                say!(page, "Next move: ", left, " ", step.operator(), " ", right);
            }
            Self::Solution(solution) => say!(page, "Solution: ", solution),
        }
    }
}

impl Say for Nudge {
    fn say(&self, page: &mut dyn Page) {
        let way =
            if self.has_fraction { "One way goes through a fraction, and" } else { "One way" };
        let ending = match self.last {
            Operator::Add => "adding",
            Operator::Subtract => "subtracting",
            Operator::Multiply => "multiplying",
            Operator::Divide => "dividing",
        };
        say!(page, self.outlook, " ", way, " ends by ", ending, ".");
    }
}

impl Say for Cause {
    fn say(&self, page: &mut dyn Page) {
        match *self {
            Self::Fractions => say!(page, "it needs a fraction on the way"),
            Self::Negatives => say!(page, "it needs a negative number on the way"),
            Self::Routes(..=6) => {
                say!(page, "few paths lead to the target, so it takes some finding")
            }
            Self::Routes(..=20) => say!(page, "several paths lead to the target"),
            Self::Routes(_) => say!(page, "many paths lead to the target, so one is soon found"),
            Self::Ways(1) => say!(page, "there is only one way that short"),
            Self::Ways(ways) => say!(page, "there are ", ways, " ways that short"),
            Self::Steps(0) => say!(page, "one of the numbers is the target"),
            Self::Steps(1) => say!(page, "it takes one step"),
            Self::Steps(steps) => say!(page, "it takes ", steps, " steps"),
            Self::ByFactors => say!(page, "simple sums give two factors of the target"),
            Self::MakesOne => say!(page, "a step can make 1, which is easy to use up"),
            Self::Cancels => say!(page, "two equal numbers can cancel"),
            Self::Aces => say!(page, "a 1 in the hand leaves fewer products to try"),
            Self::Peak(peak) => say!(page, "the way goes up to ", peak, ", past the target"),
            Self::OnlyAdds => say!(page, "it needs only adding"),
            Self::Subtracts => say!(page, "it needs a subtraction"),
            Self::Divides => say!(page, "the simplest way divides"),
        }
    }
}

impl Say for PuzzleError {
    fn say(&self, page: &mut dyn Page) {
        match self {
            Self::NotANumber(word) | Self::NotAValue(word) if typed::is_tail_of_thousands(word) => {
                say!(page, Quoted(word), " looks like part of a number with a thousands separator");
                say!(page, ": write it with digits only");
            }
            Self::NotANumber(word) | Self::NotAValue(word) | Self::NotATarget(word)
                if typed::has_unsure_mark(word) =>
            {
                Refusal::UnsureMark(word.clone()).say(page);
            }
            Self::NotANumber(word) if word.parse::<u128>().is_ok() => {
                say!(page, Quoted(word), " is not a whole number from 0 to ", MAX_NUMBER);
                say!(page, ": if it is several, put spaces between them");
            }
            Self::NotANumber(word) => {
                say!(page, Quoted(word), " is not a whole number from 0 to ", MAX_NUMBER);
                say!(page, ", or a card (A, J, Q, K)");
            }
            Self::NotAValue(word)
                if word.contains('.') && word.replacen('.', "", 1).parse::<i128>().is_ok() =>
            {
                say!(page, Quoted(word), " has over ", MAX_PLACES, " decimal places or 12 digits");
                say!(page, ": write it as a fraction, such as 8/3");
            }
            Self::NotAValue(word) => {
                say!(page, Quoted(word), " is not a card (A, J, Q, K), or a number of up to 10^12");
                say!(page, " in size such as 8, -3, 8/3 or 1.5");
            }
            Self::NotATarget(word) => {
                say!(page, Quoted(word), " is not a whole number of up to 10^12 in size");
            }
            Self::WideTarget(target) => {
                say!(page, "the target ", target.to_string(), " is not from 0 to ", MAX_TARGET);
            }
            Self::NotATile(value) => {
                say!(
                    page,
                    "countdown numbers are whole and start at 1, so ",
                    value,
                    " is not allowed"
                );
            }
            Self::NotATag(name) => {
                say!(page, Quoted(name), " is not the name of a tag, such as answer")
            }
            Self::LineNumber(mark) => {
                say!(
                    page,
                    Quoted(mark),
                    " may number the line, or be a card: leave it or its mark out"
                );
            }
            Self::NoNumbers => say!(page, "there are no numbers"),
            Self::TooManyNumbers => {
                say!(page, "too many numbers: a hand has at most ", MAX_NUMBERS)
            }
            Self::ZeroTile => say!(page, "countdown numbers start at 1, so 0 is not allowed"),
            Self::Target(target) => {
                say!(page, "the target ", target, " is not from 0 to ", MAX_TARGET);
            }
            Self::NotAnOperator(found) => {
                say!(page, format_args!("{found:?} is not one of the operators + - * /"));
            }
            Self::NoOperators => {
                say!(page, "at least one of the operators + - * / is needed");
            }
        }
    }
}

impl Say for RunTogether {
    fn say(&self, page: &mut dyn Page) {
        let digits: Vec<String> = self.0.to_string().chars().map(String::from).collect();
        say!(page, self.0, " was read as one number. For several, write ", digits.join(" "), ".");
    }
}

impl Say for DealError {
    fn say(&self, page: &mut dyn Page) {
        match self {
            Self::Cards(cards) => {
                say!(page, "a hand must have from 1 to ", MAX_CARDS, " numbers, not ", cards);
            }
            Self::Max(max) => {
                say!(page, "the highest number must be from 1 to ", MAX_NUMBER, ", not ", max);
            }
            Self::Targets(low, high) => {
                say!(page, "the targets ", low, "..", high);
                say!(page, " must run upwards, and stop by ", MAX_TARGET);
            }
            Self::Large => {
                say!(page, "only countdown has large tiles, and it has 0 to ", LARGE_TILES.len());
            }
            Self::Min(min, max) => {
                say!(page, "the lowest number, ", min, ", is above the highest, ", max)
            }
            Self::Table(table) => {
                say!(
                    page,
                    "a times table is a number from 2 up that a hand can hold, and ",
                    table,
                    " is not"
                );
            }
            Self::NoRoomForTable => {
                say!(
                    page,
                    "a times table needs * or /, and a hand of 2 to ",
                    MAX_CARDS_FOR_A_TABLE,
                    " numbers"
                );
            }
            Self::Fraction => say!(page, "a fraction cannot be needed where every step is whole"),
            Self::NotALevel => say!(page, "the levels are easy, medium, hard and expert"),
            Self::Share(share) => {
                say!(page, format_args!("the unsolvable share must be from 0 to 1, not {share}"));
            }
            Self::TooFew { exist, wanted, kind } => {
                say!(page, "too few ", kind, " puzzles: these settings allow ", exist);
                say!(page, ", and ", wanted, " must be dealt");
            }
            Self::PoolTooSmall { pool, wanted } => {
                say!(page, format_args!("too few puzzles: these settings allow {pool}"));
                say!(page, ", solvable or not, and ", wanted, " must be dealt");
            }
            Self::GaveUp { found: 0, tries, kind } => {
                say!(
                    page,
                    "no ",
                    kind,
                    " puzzle was found in ",
                    tries,
                    if *tries == 1 { " try" } else { " tries" }
                );
            }
            Self::GaveUp { found, tries, kind } => {
                say!(page, "stopped after ", found, " ", kind, " puzzles: ", tries);
                say!(page, " more tries found no other, so there may be none left");
            }
            Self::Cancelled => say!(page, "dealing was cancelled"),
        }
    }
}

impl Say for SolveError {
    fn say(&self, page: &mut dyn Page) {
        match self {
            Self::Number(number) => {
                say!(page, number.to_string(), " is too large to solve: the most is ", MAX_NUMBER);
                say!(page, ". If it is several numbers, put spaces between them");
            }
            Self::Target(target) => {
                say!(page, "the target ", target.to_string(), " is too large to solve");
                say!(page, ": the most is ", MAX_TARGET);
            }
            Self::LongFractions => say!(page, "these fractions have too many digits to solve"),
            Self::TooManyNumbers(count) => {
                say!(
                    page,
                    "too many numbers: the solver takes at most ",
                    MAX_CARDS,
                    ", not ",
                    count
                );
            }
            Self::Cancelled => say!(page, "the listing was cancelled"),
            Self::TooManySolutions => {
                say!(page, "too many solutions to list: the limit is ", MAX_TREES);
                say!(page, " expressions built, so ask for one solution or use fewer numbers");
            }
        }
    }
}

impl Say for classic::Error {
    fn say(&self, page: &mut dyn Page) {
        match self {
            Self::Length => say!(page, "that input is the wrong length"),
            Self::Characters => say!(page, "invalid characters in input"),
            Self::NoSuchPuzzle { number, count } => {
                say!(page, "there is no puzzle ", number, ": they run from 1 to ", count);
            }
            Self::Digits => {
                say!(page, "those are not a classic puzzle: it is four digits of 1 to 9 ");
                say!(page, "that can make 24 from left to right");
            }
        }
    }
}
