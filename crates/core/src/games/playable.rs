//! What the mid-end asks of a puzzle in play: a small trait for each use that it has for one.

use dyn_clone::DynClone;
use fourfold_words::{Language, Message, msg};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::highlight::Highlight;
use super::settings::Settings;
use super::terminal::{Narration, Script};
use crate::refusal::Refusal;
use crate::{Status, Watch, code};

/// A puzzle in play.
pub(crate) trait Playable: Drawing + Coaching + Multiplayer {
    /// Its side that plays in lines of text. That is kept out of this trait's own table of methods,
    /// so that the browser need not load it.
    fn in_text(&self) -> &dyn InText;
}

pub(crate) trait InText: Narration + Training {}

impl<T: Narration + Training> InText for T {}

impl<T: Drawing + Coaching + Multiplayer + InText> Playable for T {
    fn in_text(&self) -> &dyn InText {
        if cfg!(target_family = "wasm") {
            unreachable!("the browser has no terminal")
        } else {
            self
        }
    }
}

dyn_clone::clone_trait_object!(Playable);

/// The rules. The mid-end keeps the clock, counts the hints, and refuses every event once the round
/// is over.
pub(crate) trait Gameplay: DynClone + Send + Sync {
    /// The puzzle as a record holds it: an object whose keys are named after the settings.
    fn puzzle(&self) -> Value;

    /// Refuses a puzzle of the player's own that is not worth playing.
    fn check_own(&self) -> Result<(), Refusal> {
        Ok(())
    }

    /// Reads a move, and plays it. A refused move changes nothing.
    fn play(&mut self, text: &str) -> Result<(), Refusal>;

    /// Plays a move as [`Gameplay::moves`] wrote it.
    fn replay(&mut self, text: &str) -> Result<(), Refusal> {
        self.play(text)
    }

    /// The moves that stand.
    fn moves(&self) -> Vec<String>;

    /// The sums for which the player gave a wrong result, as a record holds them.
    fn missed(&self) -> Vec<Value> {
        Vec::new()
    }

    /// The number of puzzles, if it is one of a run that the player has set.
    fn run_length(&self) -> Option<usize> {
        None
    }

    /// Takes back the last move, if that can be done.
    fn undo(&mut self) -> bool {
        false
    }

    /// The player has stopped, and settles for what there is.
    fn stop(&mut self) {}

    fn status(&self) -> Status;

    fn score(&self) -> Score {
        Score::default()
    }

    /// Whether the round goes in the history, if it ends here and not by a move.
    fn counts(&self, end: End, _is_daily: bool) -> bool {
        end == End::Stopped
    }
}

/// Takes an unfinished answer, which a screen may show until there is a fuller one.
pub(crate) type Draft<'a> = &'a dyn Fn(Value);

/// What a screen shows.
pub(crate) trait Drawing: Gameplay {
    /// The aim, in a sentence.
    fn rule(&self) -> Message;

    /// What its board draws. Until the round is `over`, that is no secret and no solution.
    fn board(&self, over: bool) -> Value;

    /// What its board draws of the solutions or the review, which may take a while. If the round is
    /// `recalled` from the history, nothing is left out as already known.
    fn debrief_board(&self, _recalled: bool, _: Draft) -> Result<Option<Value>, Refusal> {
        Ok(None)
    }

    /// Whether the last move stands, and yet was a wrong answer or came to a dead end.
    fn went_wrong(&self) -> bool {
        false
    }

    /// A row of marks for each move, which can be shared without giving anything away.
    fn marks(&self) -> Vec<String> {
        Vec::new()
    }
}

/// Hints, and what practice needs.
pub(crate) trait Coaching {
    /// The next hint in this position, or nothing once they have all been given.
    fn hint(&self, _: HintRequest, _: &dyn Watch) -> Result<Option<GivenHint>, Refusal> {
        Err(Refusal::not_now(msg!("no-hints")))
    }

    /// Whether hints must start again after a move.
    fn moves_change_position(&self) -> bool {
        true
    }

    /// If these settings could deal its puzzle, a name that is the same each time that they do.
    fn name_under(&self, _: &Settings) -> Option<String> {
        None
    }

    /// How hard its puzzle is, from about 0 to 1,000.
    fn difficulty(&self) -> Option<u32> {
        None
    }

    /// The guesses that our best strategy takes for its puzzle, if that is quick to find.
    fn quick_par(&self) -> Option<u32> {
        None
    }

    /// Itself, if it is a code game, whose guesses can be set against perfect play.
    fn as_code(&self) -> Option<&code::Game> {
        None
    }
}

/// The rewards of a model in training.
pub(crate) trait Training {
    /// How good the last move was, where the game can tell.
    fn merit(&self, _: &dyn Watch) -> Result<Option<Merit>, Refusal> {
        Ok(None)
    }

    /// In a guessing game, the attempts that are left.
    fn attempts_left(&self) -> Option<u32> {
        None
    }

    /// What a model is told, if the terminal's script speaks of what a model is not paid for.
    fn own_script(&self, _: &dyn Language) -> Option<Script> {
        None
    }

    /// Each [name](super::puzzle_name) under which a test set may hold its puzzle.
    fn names(&self) -> Vec<String>;

    /// Whether a reply may give the round up.
    fn may_give_up(&self) -> bool {
        true
    }
}

/// What a room needs.
pub(crate) trait Multiplayer: Gameplay {
    /// The puzzle for a program that plays it, with no secret in it.
    fn task(&self) -> Value {
        self.puzzle()
    }

    /// The game's reply to the last move, for that program.
    fn last_reply(&self) -> Map<String, Value> {
        Map::new()
    }

    /// How a round that is won was won, and a key that is the same for ways that are the same.
    fn way(&self) -> (String, Message) {
        let moves = self.moves().join(", ");
        (moves.clone(), Message::verbatim(moves))
    }

    /// What to show a class that has not solved it: its solutions, or its secret.
    fn answers(&self) -> Vec<Reveal>;

    /// A move that is about to be tried, as a teacher would read it.
    fn spelled_out(&self, text: &str) -> SpelledOut {
        text.trim().to_owned().into()
    }

    /// Whether those are the steps of one argument, of which none can be left out.
    fn answers_are_steps(&self) -> bool {
        false
    }

    /// Refuses a puzzle that would cost a server too much to keep.
    fn check_for_a_room(&self) -> Result<(), Refusal> {
        Ok(())
    }
}

/// An answer to show a class, and any steps that lead to it.
pub(crate) struct Reveal {
    pub answer: Message,
    pub steps: Vec<Message>,
}

impl From<Message> for Reveal {
    fn from(answer: Message) -> Self {
        Self { answer, steps: Vec::new() }
    }
}

/// A move in full, and the number fact that it asks of the player, if any.
pub(crate) struct SpelledOut {
    pub text: String,
    pub fact: Option<String>,
}

impl From<String> for SpelledOut {
    fn from(text: String) -> Self {
        Self { text, fact: None }
    }
}

/// What a player who asks for a hint has already.
#[derive(Clone, Copy)]
pub(crate) struct HintRequest<'a> {
    /// The number of hints given in this position.
    pub given: u32,
    /// Those hints, unless moves change the position, or the round is from a save that lacks them.
    pub told: &'a [Message],
    /// The player's pencil marks, as the game reads them.
    pub marks: &'a str,
    /// The move that a hint last advised, in any position.
    pub advised: Option<&'a str>,
}

/// A hint, what it points at, and the move that it advises if later hints must know that.
pub(crate) struct GivenHint {
    pub message: Message,
    pub highlight: Highlight,
    pub advised: Option<String>,
}

impl GivenHint {
    pub fn new(message: Message, highlight: Highlight) -> Self {
        Self { message, highlight, advised: None }
    }
}

/// How a round was ended, other than by a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum End {
    /// The player gave up, skipped, or settled for points.
    Stopped,
    /// The player went away, or the clock ran out.
    Left,
}

/// What a round is measured by, besides winning.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Score {
    pub attempts: Option<u32>,
    pub points: Option<u32>,
}

/// How good a move was.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Merit {
    /// Whether the round can still be won, and the share of its work that is done.
    Outlook { winnable: bool, done: f64 },
    /// The guesses that it gave away against perfect play, on average, and whether that is proven.
    Lost { guesses: f64, exact: bool },
}

/// A board as JSON.
pub(crate) fn drawn(board: impl Serialize) -> Value {
    serde_json::to_value(board).expect("a board is plain data")
}

/// The keys of a board, or of a part of one, that have values.
pub(crate) fn filled(board: Value) -> Map<String, Value> {
    let Value::Object(mut keys) = board else { return Map::new() };
    keys.retain(|_, value| !value.is_null());
    keys
}
