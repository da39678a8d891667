//! Refusals of settings, events, links and stored games.

use super::{List, Quoted, displayed_as_said, messages};
use crate::arithmetic::MAX_TARGET;
use crate::daily::DateError;
use crate::history::RecordError;
use crate::refusal::Refusal;
use crate::text::{Message, Page, Say, say};

displayed_as_said!(DateError, RecordError);

messages!(DateError => "bad_setting");

impl From<Refusal> for Message {
    fn from(refusal: Refusal) -> Self {
        let kind = match refusal {
            Refusal::NoSuchGame(_) => "no_such_game",
            Refusal::NoSuchRecord { .. } => "no_such_record",
            Refusal::InTheWay(..) => "cannot_deal",
            Refusal::Unsolvable { .. } => "unsolvable",
            Refusal::RoundOver
            | Refusal::RoundGoesOn
            | Refusal::NoMorePuzzles
            | Refusal::NothingToUndo
            | Refusal::NoHints => "not_now",
            Refusal::NotALink
            | Refusal::DamagedLink
            | Refusal::DamagedSave
            | Refusal::DamagedRecord
            | Refusal::NotAHistory => "damaged",
            Refusal::NewerLink | Refusal::NewerSave => "newer",
            _ => "bad_setting",
        };
        Self::new(kind, &refusal)
    }
}

impl Say for Refusal {
    fn say(&self, page: &mut dyn Page) {
        match self {
            Self::NoSuchGame(name) => say!(page, "Fourfold has no game called ", Quoted(name)),
            Self::NoSuchSetting { given, known } => {
                say!(page, "this game has no setting ", Quoted(given));
                say!(page, ": it has ", List(known, "and"));
            }
            Self::GivenTwice => say!(page, "it is given twice, with different values"),
            Self::NotASwitch(given) => say!(page, "it is on or off, not ", Quoted(given)),
            Self::NotWhole { given, most } => {
                say!(page, Quoted(given), " is not a whole number from 0 to ", most);
            }
            Self::NotARange(given) => {
                say!(page, Quoted(given), " is not a whole number, or a range such as 100..999");
            }
            Self::NotAChoice(given, choices) => {
                say!(page, "the choices are ", List(choices, "and"), ", not ", Quoted(given));
            }
            Self::OwnPuzzle => say!(page, "it cannot be used with a puzzle of your own"),
            Self::NoTarget => say!(page, "a puzzle of your own needs a target"),
            Self::OneTarget => say!(page, "numbers of your own need one target, and not a range"),
            Self::Unsolvable { hand, target } => {
                say!(page, "No solution: ", hand.to_string(), " cannot make ", target, ".");
                say!(page, hand.run_together().map(|note| format!("\n{note}")));
            }
            Self::UnsureMark(given) => {
                say!(page, Quoted(given), " could have decimals or thousands");
                say!(page, ": write it with digits only");
            }
            Self::InTheWay(error, setting) => {
                let remedy = match *setting {
                    "ops" => "more operators",
                    "max" => "another highest number",
                    "cards" => "more numbers in a hand, or fewer",
                    "large" => "another count of large tiles",
                    "min" => "a lower lowest number",
                    "table" => "another table, or a range of targets",
                    "whole" | "fraction" => "leaving this out",
                    "level" => "another level",
                    _ => "another target",
                };
                say!(page, error, "; try ", remedy);
            }
            Self::AlphabetSize(symbols) => {
                say!(page, "the alphabet has ", symbols, ", so leave this out");
            }
            Self::TwoModes(other) => say!(page, "it cannot be used with ", other),
            Self::SecretAndAdversary => say!(page, "it cannot be used with a secret of your own"),
            Self::DailyIsFixed => {
                say!(page, "the daily puzzle is the same for everyone, ");
                say!(page, "so its rules cannot be changed");
            }
            Self::NotATarget => {
                say!(page, "the target must be a whole number from 0 to ", MAX_TARGET);
            }
            Self::RoundOver => say!(page, "the round is over"),
            Self::RoundGoesOn => say!(page, "this round is not over yet"),
            Self::NoMorePuzzles => say!(page, "there are no more puzzles in this run"),
            Self::NothingToUndo => say!(page, "there is no move to undo"),
            Self::NotInEpisodes => say!(page, "an environment has no clock and no history"),
            Self::NoHints => say!(page, "this game has no hints"),
            Self::DamagedLink => {
                say!(page, "this challenge link is damaged: ");
                say!(page, "part of it is missing or has been changed");
            }
            Self::NotALink => {
                say!(page, "this link names no game: the part after its # is missing")
            }
            Self::NewerLink => say!(page, "this challenge link needs a newer Fourfold"),
            Self::DamagedSave => say!(page, "the saved game is damaged"),
            Self::NewerSave => say!(page, "the saved game needs a newer Fourfold"),
            Self::NoSuchRecord { number, last: 0 } => {
                say!(page, "there is no game ", number, ": the history is empty");
            }
            Self::NoSuchRecord { number, last } => {
                say!(page, "there is no game ", number, ": they run from 1 to ", last);
            }
            Self::DamagedRecord => say!(page, "this game's record is damaged, and does not replay"),
            Self::NotAHistory => {
                say!(page, "it is not a Fourfold history: no line of it is a game")
            }
        }
    }
}

impl Say for DateError {
    fn say(&self, page: &mut dyn Page) {
        say!(page, "a date is a real day written as YYYY-MM-DD, such as 2027-01-31");
    }
}

impl Say for RecordError {
    fn say(&self, page: &mut dyn Page) {
        match self {
            Self::Newer => say!(page, "this line of the history needs a newer Fourfold"),
            Self::Damaged => say!(page, "this line of the history is damaged"),
        }
    }
}
