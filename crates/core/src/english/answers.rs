//! What is wrong with an answer or a move in arithmetic.

use super::{List, Quoted, displayed_as_said};
use crate::arithmetic::check::{
    Exact, Flaw, Forbidden, MAX_CHARACTERS, MAX_DEPTH, Misuse, Unreadable,
};
use crate::arithmetic::{Fault, Operators};
use crate::text::{Message, Page, Say, Style, Styled, say};

/// A message shows a value of more characters than this by its size alone.
const SHOWN: usize = 40;

displayed_as_said!(Fault);

impl From<Fault> for Message {
    fn from(fault: Fault) -> Self {
        Self::new(fault.reason().name(), &fault).at(fault.place())
    }
}

impl Say for Fault {
    fn say(&self, page: &mut dyn Page) {
        match self.flaw() {
            Flaw::TooLong => {
                say!(page, "the answer is longer than ", MAX_CHARACTERS, " characters")
            }
            Flaw::TextTooLong => say!(page, "the text is longer than 1 MiB"),
            Flaw::TooDeep => say!(page, "the brackets are more than ", MAX_DEPTH, " deep"),
            Flaw::Forbidden(what, allowed) => {
                say!(page, what, " is not allowed: use only ", allowed)
            }
            Flaw::LeftOutOfRules(operator, allowed) => {
                let sign = Styled(Style::Sign, operator);
                say!(page, sign, " is not allowed in this game: use only ", allowed);
            }
            Flaw::Unknown(found) => {
                say!(page, Quoted(found), " is not a number, an operator or a bracket");
            }
            Flaw::Unreadable(why) => why.say(page),
            Flaw::Misused(misuses) => say_misuses(misuses, page),
            Flaw::NotTwoTiles => say!(page, "choose two different numbers"),
            Flaw::DivisionByZero => say!(page, "that divides by zero"),
            Flaw::IllegalStep(value) => {
                let rule = ", and every step must be a whole number above 0";
                say!(page, "that step makes ", value, rule);
            }
            Flaw::NoAnswer => say!(page, "no answer was found"),
            Flaw::HasSolution => say!(page, "there is a solution"),
            Flaw::Undecided => {
                say!(
                    page,
                    "these numbers are too many or too large to tell if they have a solution"
                )
            }
            Flaw::RoundOver => say!(page, "the round is over"),
            Flaw::Misses { value, wanted } => say!(page, "that makes ", value, ", not ", wanted),
        }
    }
}

impl Say for Forbidden {
    fn say(&self, page: &mut dyn Page) {
        let name = match self {
            Self::Power => "a power",
            Self::Root => "a root",
            Self::Factorial => "a factorial",
            Self::Remainder => "a remainder",
            Self::Rounding => "rounding",
            Self::FloorDivision => "dividing with rounding",
        };
        name.say(page);
    }
}

impl Say for Unreadable {
    fn say(&self, page: &mut dyn Page) {
        let words = match self {
            Self::Empty => "there is no answer here",
            Self::NoMove => "a move joins two numbers with an operator",
            Self::TooManyReadings => "these steps have too many readings: write one expression",
            Self::OutOfPlace => "this does not fit here",
            Self::NoResult => "this step needs an = and its result",
            Self::NoOperator => "an operator is missing between these numbers",
            Self::MixedNumber => "this could be a mixed number or a product: write the + or the *",
            Self::ProductAfterDivision => {
                "after a division this has two readings: write the * or add brackets"
            }
            Self::NoNumberAfter => "a number is missing after this",
            Self::NoNumberBefore => "a number is missing before this",
            Self::StepInBracket => "this bracket must close before an = or a new step",
            Self::NoBraces => "this fraction needs braces round it",
            Self::NeverClosed => "this bracket is never closed",
            Self::NeverOpened => "this bracket was never opened",
            Self::Mismatched => "this bracket does not match the one it closes",
        };
        words.say(page);
    }
}

/// `you used 4 twice, and left out 3`. Misuses of one kind stand together.
fn say_misuses(misuses: &[Misuse], page: &mut dyn Page) {
    let verb = |misuse: &Misuse| match misuse {
        Misuse::Repeated(..) => ("used ", "and"),
        Misuse::Foreign(_) => ("do not have ", "or"),
        Misuse::LeftOut { .. } => ("left out ", "and"),
    };
    for (at, same) in misuses.chunk_by(|a, b| verb(a) == verb(b)).enumerate() {
        let (verb, joiner) = verb(&same[0]);
        say!(page, if at == 0 { "you " } else { ", and " }, verb, List(same, joiner));
    }
}

impl Say for Misuse {
    fn say(&self, page: &mut dyn Page) {
        match self {
            Self::Repeated(value, 2) => say!(page, value, " twice"),
            Self::Repeated(value, 3) => say!(page, value, " three times"),
            Self::Repeated(value, _) => say!(page, value, " too many times"),
            Self::Foreign(value) | Self::LeftOut { value, made: false } => value.say(page),
            Self::LeftOut { value, made: true } => say!(page, "the ", value, " you made"),
        }
    }
}

impl Say for Exact {
    fn say(&self, page: &mut dyn Page) {
        match self {
            Self::Small(..) => page.put(Style::Value, self),
            Self::Big(_) => match self.to_string() {
                text if text.len() <= SHOWN => page.put(Style::Value, &text),
                text => say!(page, "a number ", text.len(), " characters long"),
            },
        }
    }
}

impl Say for Operators {
    fn say(&self, page: &mut dyn Page) {
        self.iter().for_each(|operator| page.put(Style::Sign, &operator));
    }
}
