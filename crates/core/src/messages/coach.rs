//! What the coach says of a turn, a slip and a clue puzzle.

use fourfold_words::{Message, list, msg};

use super::claims::Names;
use super::{ToMessage, display_in_english, refusals};
use crate::code::reasoning::Aspect;
use crate::code::{ClueError, CluePuzzle, Feedback, MAX_CLUES, Oversight, ReviewedTurn, Slip};

display_in_english!(Slip, ClueError);

refusals!(ClueError => "cannot_deal");

impl ToMessage for Feedback {
    fn to_message(&self) -> Message {
        msg!("feedback", placed = self.in_place(), misplaced = self.out_of_place())
    }
}

impl CluePuzzle {
    /// The reasoning, in no language yet.
    #[doc(hidden)]
    pub fn step_messages(&self) -> Vec<Message> {
        self.lines().iter().map(ToMessage::to_message).collect()
    }
}

impl ReviewedTurn {
    /// In words: why it was a poor guess or a useful probe, and what it taught.
    pub fn explanation(&self) -> String {
        self.to_message().to_string()
    }
}

impl ToMessage for ReviewedTurn {
    fn to_message(&self) -> Message {
        let lesson = &self.lesson;
        let names = Names::new(lesson.rules, [self.turn().guess()]);
        let choice = match self.oversight {
            Some(Oversight { number, turn, .. }) if turn == self.turn() => {
                Some(msg!("review-repeated", turn = number))
            }
            Some(Oversight { number, shown, .. }) if !shown.is_empty() => {
                Some(msg!("review-ignored-claim", turn = number, claim = names.claims(shown)))
            }
            Some(Oversight { number, turn, would_get, .. }) => Some(msg!(
                "review-ignored",
                turn = number,
                guess = turn.guess().to_string(),
                placed = would_get.in_place(),
                misplaced = would_get.out_of_place(),
            )),
            None if self.is_useful_probe() => Some(msg!("review-probe")),
            None => self.confusion.map(|confusion| {
                let [one, other] = confusion.examples.map(|secret| secret.to_string());
                let (secrets, groups) = (confusion.secrets, confusion.groups);
                let best = self.best_guess().to_string();
                msg!("review-confused", secrets, one, other, best, groups)
            }),
        };
        let outcome = match lesson.only {
            _ if self.turn().feedback().is_win() => {
                msg!("review-found", poor = self.confusion.is_some())
            }
            _ if self.after() == self.before() => msg!("review-taught-nothing"),
            Some(secret) => msg!("review-taught-secret", secret = secret.to_string()),
            None if lesson.learnt.is_empty() => {
                msg!(
                    "review-ruled-out",
                    noun = names.noun(),
                    secrets = self.before() - self.after()
                )
            }
            None => {
                let left = lesson.known.possible(Aspect::Places);
                msg!("review-taught", claim = names.claims_leaving(lesson.learnt, left))
            }
        };
        list!("list-sentences", choice.into_iter().chain([outcome]))
    }
}

impl ToMessage for Slip {
    fn to_message(&self) -> Message {
        let (guess, secrets) = (self.suggestion().to_string(), self.secrets());
        let &[(turn, corrected)] = self.corrections() else {
            return msg!("slip-unknown", secrets, guess);
        };
        let feedback = corrected.feedback();
        let (placed, misplaced) = (feedback.in_place(), feedback.out_of_place());
        match self.is_won() {
            true => msg!("slip-won", secret = guess, turn, placed, misplaced),
            false => msg!("slip-found", turn, placed, misplaced, secrets, guess),
        }
    }
}

impl Slip {
    /// Its message, and then a sentence on each suspect turn that the message passes over.
    #[doc(hidden)]
    pub fn message_on_every_suspect(&self) -> Message {
        let mut sentences = vec![self.to_message()];
        for corrections in self.unlikely.chunk_by(|one, other| one.0 == other.0) {
            let (turn, corrected) = corrections[0];
            let (guess, won) = (corrected.guess().to_string(), corrected.feedback().is_win());
            sentences.push(msg!("slip-unlikely", turn, guess, won));
        }
        list!("list-sentences", sentences)
    }
}

impl ToMessage for ClueError {
    fn to_message(&self) -> Message {
        match *self {
            Self::TooManyClues => msg!("clues-too-many", most = MAX_CLUES),
            Self::NeedsLeadingZero => msg!("clues-need-leading-zero"),
            Self::Answers(codes) => msg!("clues-not-unique", codes),
            Self::GaveUp { found, level: None } => msg!("clues-gave-up", found),
            Self::GaveUp { found, level: Some(level) } => {
                msg!("clues-gave-up-at-level", found, level = level.to_message())
            }
            Self::Solve(ref error) => error.to_message(),
        }
    }
}
