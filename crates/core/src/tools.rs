//! What solvers, generators and worksheets share with play: its settings, and its displays.

pub use crate::english::LEGEND;
pub use crate::games::arithmetic::{Solved, rules_of as arithmetic_rules};
pub use crate::games::code::{Assistance, review_report, review_table, secret_in_words};

use crate::arithmetic::Deal;
use crate::code::{Feedback, Level, Rules};
use crate::games::{arithmetic, code};
use crate::play::Setup;
use crate::refusal::Refusal;
use crate::text::{Message, Say};

fn another_game(setup: &Setup) -> Message {
    Refusal::NoSuchGame(setup.kind().name.to_owned()).into()
}

/// What a setup of TwentyFour or Countdown deals.
pub fn deal(setup: &Setup) -> Result<Deal, Message> {
    let usual = arithmetic::rules_of(setup.kind().name).ok_or_else(|| another_game(setup))?;
    arithmetic::deal_of(usual, setup.values())
}

/// The rules of a setup of Bulls and Cows or Mastermind, or of their clue puzzles.
pub fn code_rules(setup: &Setup) -> Result<Rules, Message> {
    let family = setup.kind().parent.unwrap_or(setup.kind().name);
    code::rules_under(code::rules_of(family).ok_or_else(|| another_game(setup))?, setup.values())
}

/// The level that a setup asks for.
pub fn level(setup: &Setup) -> Option<Level> {
    setup.values().get("level")
}

/// `1 in place, 2 out of place`.
pub fn feedback_in_words(feedback: Feedback) -> String {
    feedback.plain()
}
