//! Hints and refusals in the guessing games.

use super::{List, count, displayed_as_said, messages, wrapped};
use crate::code::{
    Advice, Code, CodeError, Hint, LeadingZero, MAX_LENGTH, MAX_SYMBOLS, RulesError, SOLVER_CODES,
    SolveError,
};
use crate::text::{Message, Page, Say, Style, Styled, Text, say, text};
use crate::{Status, hilo};

displayed_as_said!(
    Advice,
    Hint,
    LeadingZero,
    RulesError,
    CodeError,
    SolveError,
    hilo::Error,
    hilo::Reply
);

messages! {
    Hint => "hint",
    CodeError => "bad_code",
    SolveError => "cannot_solve",
}

impl From<RulesError> for Message {
    fn from(error: RulesError) -> Self {
        let setting = match error {
            RulesError::Length(_) | RulesError::TooFewSymbols { .. } => "length",
            RulesError::Symbols(_) => "symbols",
            RulesError::NoAttempts => "attempts",
            RulesError::NotASymbol(_) | RulesError::SymbolTwice(_) => "alphabet",
        };
        Self::new("bad_setting", &error).blaming(Some(setting))
    }
}

impl From<hilo::Error> for Message {
    fn from(error: hilo::Error) -> Self {
        let setting = match error {
            hilo::Error::NoNumbers => Some("max"),
            hilo::Error::NoAttempts => Some("attempts"),
            hilo::Error::Secret { .. } => Some("secret"),
            hilo::Error::Guess(_) | hilo::Error::GameOver => None,
        };
        Self::new(setting.map_or("bad_move", |_| "bad_setting"), &error).blaming(setting)
    }
}

/// How a guessing game ended. One that is still being played is one that the player has stopped.
pub(crate) fn guessing_ending(status: Status, made: usize, hints: u32, secret: impl Say) -> Text {
    let used = count(made, "attempt");
    let hints = if hints > 0 { format!(", with {}", count(hints, "hint")) } else { String::new() };
    match status {
        Status::Won => text![Styled(Style::Good, format!("You found it in {used}{hints}."))],
        Status::Lost => text!["You have used all ", used, hints, ". The secret was ", secret, "."],
        Status::Playing => text!["Stopped after ", used, hints, ". The secret was ", secret, "."],
    }
}

impl Say for Code {
    fn say(&self, page: &mut dyn Page) {
        page.put(Style::Words, self);
    }
}

impl Say for Hint {
    fn say(&self, page: &mut dyn Page) {
        match self {
            Self::Remaining(1) => say!(page, "Only 1 secret still fits."),
            Self::Remaining(secrets) => say!(page, secrets, " secrets still fit."),
            Self::Contradicts { number, turn, would_get } => {
                let got = turn.feedback();
                say!(
                    page,
                    "Your last guess contradicts turn ",
                    number,
                    ". If it were the secret, "
                );
                say!(
                    page,
                    turn.guess(),
                    " would\nhave had ",
                    would_get.in_place(),
                    " in place and "
                );
                say!(page, would_get.out_of_place(), " out of place, but it had ");
                say!(page, got.in_place(), " and ", got.out_of_place(), ".");
            }
            Self::Guess(advice) => advice.say(page),
            Self::Deduction(step) => say!(page, wrapped(&step.plain(), "")),
        }
    }
}

impl Say for Advice {
    fn say(&self, page: &mut dyn Page) {
        let guess = self.suggestion();
        match (self.remaining(), self.is_exact()) {
            (1, _) => return say!(page, "The secret must be ", guess, "."),
            (_, true) => say!(page, "The best guess is ", guess, "."),
            (_, false) => say!(page, "A good guess is ", guess, " (heuristic)."),
        }
        match self.is_possible() {
            true => say!(page, " It could be the secret."),
            false => say!(page, " It is a probe: it cannot be the secret."),
        }
    }
}

impl Say for RulesError {
    fn say(&self, page: &mut dyn Page) {
        match self {
            Self::Length(length) => {
                say!(page, "the length must be from 1 to ", MAX_LENGTH, ", not ", length);
            }
            Self::Symbols(symbols) => {
                say!(page, "there can be 2 to ", MAX_SYMBOLS, " symbols, not ", symbols);
            }
            Self::TooFewSymbols { length, symbols } => {
                say!(page, "a length of ", length, " needs ", length, " distinct digits, ");
                say!(page, "but there are only ", symbols, " symbols");
            }
            Self::NoAttempts => say!(page, "the attempts must be at least 1"),
            Self::NotASymbol(found) => {
                say!(page, format_args!("{found:?} cannot be a symbol: use A to Z, and 0 to 9"));
            }
            Self::SymbolTwice(symbol) => say!(page, "the symbol ", symbol, " is given twice"),
        }
    }
}

impl Say for LeadingZero {
    fn say(&self, page: &mut dyn Page) {
        say!(page, "If the secret may start with 0, ");
        match self {
            Self::Fit(secrets) => match &secrets[..] {
                [only] => say!(page, only, " fits."),
                few @ ([_, _] | [_, _, _]) => say!(page, List(few, "and"), " fit."),
                many => say!(page, many.len(), " such secrets fit."),
            },
            Self::Suspects(turns) => {
                say!(page, "the wrong turn could also be ", List(turns, "or"), ".");
            }
        }
    }
}

impl Say for CodeError {
    fn say(&self, page: &mut dyn Page) {
        match self {
            Self::Character { found, allowed } => {
                say!(page, format_args!("{found:?} is an invalid character here: "));
                say!(page, "use only the digits ", allowed);
            }
            Self::Length { expected, found } => {
                say!(page, "wrong length: a code has ", expected, " symbols, not ", found);
            }
            Self::Repeated(digit) => {
                say!(page, "the digit ", digit, " is repeated: the digits must all differ");
            }
            Self::LeadingZero => {
                say!(
                    page,
                    "a secret cannot have a leading zero unless the leading-zero setting is on"
                )
            }
            Self::TurnForm => say!(page, "a turn is written GUESS=IN,OUT, as in 1234=1,2"),
            Self::FeedbackForm => {
                say!(page, "feedback is two numbers, in place and then out of place, as in 1,2");
                say!(page, "; or such as 1A2B, 1 bull 2 cows, +1 -2, bww or Pico Pico Fermi");
            }
            Self::UnsureFeedback('B') => {
                say!(
                    page,
                    "B has two meanings: in place, for bulls or black, and out of place, as "
                );
                say!(page, "in 1A2B. Give both counts, as in 2B0C or 0A2B");
            }
            Self::UnsureFeedback(mark) => {
                say!(page, mark, " has two meanings, since games use it differently: write the ");
                say!(page, "counts in place and then out of place, as in 1,2");
            }
            Self::NotInAlphabet { found, alphabet } => {
                say!(page, format_args!("{found:?} is an invalid character here: "));
                say!(page, "use only the symbols ", alphabet);
            }
            Self::RepeatedSymbol(symbol) => {
                say!(page, "the symbol ", symbol, " is repeated: the symbols must all differ");
            }
            Self::ImpossibleFeedback { in_place, out_of_place } => {
                say!(page, in_place, " in place and ", out_of_place);
                say!(page, " out of place is impossible in this game");
            }
            Self::GameOver => say!(page, "the game is over"),
        }
    }
}

impl Say for SolveError {
    fn say(&self, page: &mut dyn Page) {
        match self {
            Self::TooManyCodes { codes, limit } => {
                say!(
                    page,
                    "these rules allow ",
                    codes,
                    " codes, and the limit for this is ",
                    limit
                );
                say!(page, ": use a shorter code or fewer symbols");
            }
            Self::TooHardToProve { length, most_symbols } => {
                say!(page, "these rules are too large for the optimal method: its limit ");
                match most_symbols {
                    0 => say!(page, "is a length under ", length),
                    _ => say!(page, "at length ", length, " is ", most_symbols, " symbols"),
                }
                say!(page, "; the methods beam, entropy, minimax and parts serve up to ");
                say!(page, SOLVER_CODES, " codes");
            }
            Self::Contradiction { suspect_turns } => {
                say!(page, "no secret fits all of that feedback: ");
                match suspect_turns[..] {
                    [] => say!(page, "more than one turn must be wrong"),
                    _ => say!(page, "turn ", List(suspect_turns, "or"), " may be wrong"),
                }
            }
            Self::Code(error) => error.say(page),
            Self::Cancelled => say!(page, "the work was cancelled"),
        }
    }
}

impl Say for hilo::Error {
    fn say(&self, page: &mut dyn Page) {
        match self {
            Self::NoNumbers => say!(page, "the highest number must be at least 1"),
            Self::NoAttempts => RulesError::NoAttempts.say(page),
            Self::Secret { secret, max } => {
                say!(page, "the secret ", secret, " is not from 1 to ", max);
            }
            Self::Guess(max) => say!(page, "a guess is a whole number from 1 to ", max),
            Self::GameOver => CodeError::GameOver.say(page),
        }
    }
}

impl Say for hilo::Reply {
    fn say(&self, page: &mut dyn Page) {
        match self {
            Self::TooLow => say!(page, "too low"),
            Self::TooHigh => say!(page, "too high"),
            Self::Correct => say!(page, "correct"),
        }
    }
}
