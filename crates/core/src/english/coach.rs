//! What the coach says of a turn, a slip and a clue puzzle.

use super::claims::Voice;
use super::{count, displayed_as_said, messages};
use crate::code::reasoning::Aspect;
use crate::code::{ClueError, Code, Feedback, MOST_CLUES, Oversight, ReviewedTurn, Slip, Turn};
use crate::text::{Page, Say, say};

displayed_as_said!(Slip, ClueError);

messages!(ClueError => "cannot_deal");

/// What a clue's words mean.
pub const LEGEND: &str = "In place: in the code, and in the right place. Out of place: in the code, but in the wrong place.";

impl Say for Feedback {
    fn say(&self, page: &mut dyn Page) {
        match (self.in_place(), self.out_of_place()) {
            (0, 0) => say!(page, "nothing right"),
            (placed, 0) => say!(page, placed, " in place"),
            (0, misplaced) => say!(page, misplaced, " out of place"),
            (placed, misplaced) => {
                say!(page, placed, " in place, ", misplaced, " out of place");
            }
        }
    }
}

/// A clue that an answer does not fit.
pub(crate) struct Breach {
    pub answer: Code,
    pub number: usize,
    pub clue: Turn,
}

impl Say for Breach {
    fn say(&self, page: &mut dyn Page) {
        let (answer, guess) = (self.answer, self.clue.guess());
        say!(page, answer, " does not fit clue ", self.number, ". If it were the code, ", guess);
        say!(page, " would have had\n", answer.feedback(&guess), ".");
    }
}

impl Say for ReviewedTurn {
    fn say(&self, page: &mut dyn Page) {
        let lesson = &self.lesson;
        let voice = Voice::new(lesson.rules, [self.turn().guess()]);
        match self.oversight {
            Some(Oversight { number, turn, .. }) if turn == self.turn() => {
                say!(page, "It repeated turn ", number, ". ")
            }
            Some(Oversight { number, shown, .. }) if !shown.is_empty() => {
                say!(
                    page,
                    "It ignored turn ",
                    number,
                    ", which showed that ",
                    voice.claims(shown),
                    ". "
                );
            }
            Some(Oversight { number, turn, would_get, .. }) => {
                say!(page, "It ignored turn ", number, ": if it were the secret, ", turn.guess());
                say!(page, " would have had ", would_get.in_place(), " in place and ");
                say!(page, would_get.out_of_place(), " out of place. ");
            }
            None if self.is_useful_probe() => {
                say!(page, "It could not be the secret, but it was a useful probe. ");
            }
            None => {}
        }
        match lesson.only {
            _ if self.turn().feedback().is_win() => say!(page, "It found the secret."),
            _ if self.after() == self.before() => say!(page, "It taught nothing new."),
            Some(secret) => say!(page, "It taught that the secret must be ", secret, "."),
            None if lesson.learnt.is_empty() => {
                let gone = count(self.before() - self.after(), "secret");
                say!(page, "It settled no ", voice.noun(), ", but ruled out ", gone, ".");
            }
            None => {
                let left = lesson.known.possible(Aspect::Places);
                say!(page, "It taught that ", voice.claims_leaving(lesson.learnt, left), ".");
            }
        }
    }
}

impl Say for Slip {
    fn say(&self, page: &mut dyn Page) {
        let guess = self.suggestion();
        let &[(number, turn)] = self.corrections() else {
            say!(page, "If only one turn is wrong, ", self.secrets(), " secrets fit. ");
            return say!(page, "To tell them apart, guess ", guess, ".");
        };
        match self.is_won() {
            true => say!(page, "The secret is ", guess, ", so"),
            false => say!(page, "If only one turn is wrong,"),
        }
        say!(page, " turn ", number, " should have been ", turn.feedback().in_place());
        say!(page, " in place and ", turn.feedback().out_of_place(), " out of place.");
        match self.secrets() {
            _ if self.is_won() => {}
            1 => say!(page, " Then the secret must be ", guess, "."),
            secrets => say!(page, " Then ", secrets, " secrets fit: guess ", guess, "."),
        }
    }
}

impl Say for ClueError {
    fn say(&self, page: &mut dyn Page) {
        match self {
            Self::TooManyClues => say!(page, "a puzzle can have ", MOST_CLUES, " clues at most"),
            Self::NeedsLeadingZero => {
                say!(
                    page,
                    "only a code that starts with 0 fits these clues: turn on the leading-zero setting"
                );
            }
            Self::Answers(0) => say!(page, "no code fits all of these clues"),
            Self::Answers(codes) => {
                say!(page, codes, " codes fit these clues, and a puzzle has one")
            }
            Self::GaveUp { found, level } => {
                let kind = level.map_or(String::new(), |level| format!("{level} "));
                match found {
                    0 => say!(page, "no ", kind, "puzzle was found under these rules"),
                    _ => say!(
                        page,
                        "only ",
                        count(*found, &format!("{kind}puzzle")),
                        " could be found"
                    ),
                }
                say!(page, ": try another length", level.map(|_| " or another level"));
            }
            Self::Solve(error) => error.say(page),
        }
    }
}
