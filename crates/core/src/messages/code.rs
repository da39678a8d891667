//! Hints and refusals in the guessing games.

use fourfold_words::{Message, english, list, msg};

use super::{ToMessage, display_in_english, refusals};
use crate::code::{
    Advice, CodeError, Hint, LeadingZero, MAX_LENGTH, MAX_SYMBOLS, RulesError, SOLVER_CODES,
    SolveError,
};
use crate::hilo;
use crate::refusal::Refusal;

display_in_english!(Advice, LeadingZero, RulesError, CodeError, SolveError);
display_in_english!(hilo::Error, hilo::Reply);

refusals!(CodeError => "bad_code", SolveError => "cannot_solve");

impl std::fmt::Display for Hint {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&english().wrapped(&self.to_message(), ""))
    }
}

impl From<RulesError> for Refusal {
    fn from(error: RulesError) -> Self {
        let setting = match error {
            RulesError::Length(_) | RulesError::TooFewSymbols { .. } => "length",
            RulesError::Symbols(_) => "symbols",
            RulesError::NoAttempts => "attempts",
            RulesError::NotASymbol(_) | RulesError::SymbolTwice(_) => "alphabet",
        };
        Self::bad_setting(error.to_message()).blaming(setting)
    }
}

impl From<hilo::Error> for Refusal {
    fn from(error: hilo::Error) -> Self {
        let setting = match error {
            hilo::Error::NoNumbers => Some("max"),
            hilo::Error::NoAttempts => Some("attempts"),
            hilo::Error::Secret { .. } => Some("secret"),
            hilo::Error::Guess(_) | hilo::Error::GameOver => None,
        };
        Self::new(setting.map_or("bad_move", |_| "bad_setting"), error.to_message())
            .blaming(setting)
    }
}

impl ToMessage for Hint {
    fn to_message(&self) -> Message {
        match self {
            &Self::Remaining(secrets) => msg!("hint-remaining", secrets),
            &Self::Contradicts { number, turn, would_get } => msg!(
                "hint-contradicts",
                turn = number,
                guess = turn.guess().to_string(),
                would_place = would_get.in_place(),
                would_misplace = would_get.out_of_place(),
                placed = turn.feedback().in_place(),
                misplaced = turn.feedback().out_of_place(),
            ),
            Self::Guess(advice) => advice.to_message(),
            Self::Deduction(step) => step.to_message(),
        }
    }
}

impl ToMessage for Advice {
    fn to_message(&self) -> Message {
        let (guess, possible) = (self.suggestion().to_string(), self.is_possible());
        match (self.remaining(), self.is_exact()) {
            (1, _) => msg!("hint-secret", guess),
            (_, true) => msg!("hint-best-guess", guess, possible),
            (_, false) => msg!("hint-good-guess", guess, possible),
        }
    }
}

impl ToMessage for RulesError {
    fn to_message(&self) -> Message {
        match *self {
            Self::Length(length) => msg!("rules-length", most = MAX_LENGTH, length),
            Self::Symbols(symbols) => msg!("rules-symbols", most = MAX_SYMBOLS, symbols),
            Self::TooFewSymbols { length, symbols } => {
                msg!("rules-too-few-symbols", length, symbols)
            }
            Self::NoAttempts => msg!("rules-no-attempts"),
            Self::NotASymbol(found) => msg!("rules-not-a-symbol", found = format!("{found:?}")),
            Self::SymbolTwice(symbol) => msg!("rules-symbol-twice", symbol),
        }
    }
}

impl ToMessage for LeadingZero {
    fn to_message(&self) -> Message {
        match self {
            Self::Needed(secrets) | Self::Fit(secrets) if secrets.len() <= 3 => {
                let listed = list!("list-and", secrets.iter().map(ToString::to_string));
                msg!("leading-zero-fits", secrets = listed, count = secrets.len())
            }
            Self::Needed(secrets) | Self::Fit(secrets) => {
                msg!("leading-zero-many-fit", count = secrets.len())
            }
            Self::Suspects(turns) => {
                msg!("leading-zero-suspects", turns = list!("list-or", turns.iter().copied()))
            }
        }
    }
}

impl ToMessage for CodeError {
    fn to_message(&self) -> Message {
        match self.clone() {
            Self::Character { found, allowed } => {
                // The released field is a range in English: `0 to 9`.
                let (first, last) = (allowed.chars().next(), allowed.chars().last());
                msg!("code-not-a-digit", found = format!("{found:?}"), first, last)
            }
            Self::NotInAlphabet { found, alphabet } => {
                msg!("code-not-a-symbol", found = format!("{found:?}"), alphabet)
            }
            Self::Length { expected, found } => msg!("code-length", expected, found),
            Self::Repeated(digit) => msg!("code-repeated-digit", digit),
            Self::RepeatedSymbol(symbol) => msg!("code-repeated-symbol", symbol),
            Self::LeadingZero => msg!("code-leading-zero"),
            Self::TurnForm => msg!("turn-unreadable"),
            Self::FeedbackForm => msg!("feedback-unreadable"),
            Self::UnknownWord(word) => msg!("feedback-unknown-word", word),
            Self::VagueFeedback => msg!("feedback-vague"),
            Self::NotAColour { found, alphabet } => msg!("code-not-a-colour", found, alphabet),
            Self::SameInitial(one, other) => msg!("code-same-initial", one, other),
            Self::UnsureFeedback('B') => msg!("feedback-ambiguous-b"),
            Self::UnsureFeedback(mark) => msg!("feedback-ambiguous", mark),
            Self::ImpossibleFeedback { in_place, out_of_place } => {
                msg!("feedback-impossible", placed = in_place, misplaced = out_of_place)
            }
            Self::GameOver => msg!("game-over"),
            Self::GuessStartsWithZero => msg!("code-guess-starts-with-zero"),
            Self::Inconsistent { number, turn, would_get } => msg!(
                "code-inconsistent",
                turn = number,
                guess = turn.guess().to_string(),
                placed = would_get.in_place(),
                misplaced = would_get.out_of_place(),
            ),
        }
    }
}

/// If feedback has the colours of a word game, a sentence that says that their places are lost.
pub fn counts_only(text: &str) -> Option<Message> {
    text.contains(['🟩', '🟢', '🟨', '🟡']).then(|| msg!("feedback-counts-only"))
}

impl ToMessage for SolveError {
    fn to_message(&self) -> Message {
        match self {
            &Self::TooManyCodes { codes, limit } => msg!("search-too-many-codes", codes, limit),
            &Self::TooHardToProve { length, most_symbols } => {
                msg!("search-too-hard", length, symbols = most_symbols, codes = SOLVER_CODES)
            }
            Self::Contradiction { suspect_turns } if suspect_turns.is_empty() => {
                msg!("feedback-contradicts")
            }
            Self::Contradiction { suspect_turns } => {
                msg!("feedback-suspects", turns = list!("list-or", suspect_turns.iter().copied()))
            }
            Self::Code(error) => error.to_message(),
            Self::Cancelled => msg!("search-cancelled"),
        }
    }
}

impl ToMessage for hilo::Error {
    fn to_message(&self) -> Message {
        match *self {
            Self::NoNumbers => msg!("hilo-no-numbers"),
            Self::NoAttempts => msg!("rules-no-attempts"),
            Self::Secret { secret, max } => msg!("hilo-bad-secret", secret, max),
            Self::Guess(max) => msg!("hilo-bad-guess", max),
            Self::GameOver => msg!("game-over"),
        }
    }
}

impl ToMessage for hilo::Reply {
    fn to_message(&self) -> Message {
        match self {
            Self::TooLow => msg!("hilo-too-low"),
            Self::TooHigh => msg!("hilo-too-high"),
            Self::Correct => msg!("hilo-correct"),
        }
    }
}
