//! What the mid-end asks of a game: a [`Kind`] that describes it, and a [`Game`] that plays it.

use serde::Serialize;
use serde_json::Value;

use super::settings::{Preset, Setting, Settings, pairs_of};
use crate::daily::Date;
use crate::random::Random;
use crate::refusal::Refusal;
use crate::text::{Message, Text, text};
use crate::{Status, Watch};

/// Gives one puzzle after another.
pub(crate) type Dealer = Box<dyn FnMut(&dyn Watch) -> Result<Box<dyn Game>, Message> + Send>;

/// A game in the list.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Kind {
    /// Its name in commands, addresses and the history.
    pub name: &'static str,
    /// Its name for people.
    pub title: &'static str,
    /// What it is, in a line.
    pub about: &'static str,
    /// The game that it is a variant of, and under which it is listed.
    pub parent: Option<&'static str>,
    /// The board that draws it.
    pub board: &'static str,
    /// The settings, as in an address, on which the browser starts someone who has never played it.
    pub for_newcomers: &'static str,
    /// How it is played in a terminal.
    #[serde(skip)]
    pub dialogue: Dialogue,
    #[serde(skip)]
    pub(crate) settings: &'static [Setting],
    /// Whether it can be played against the clock.
    #[serde(skip)]
    pub(crate) sprint: bool,
    /// The time for a round, if the player can ask for a clock.
    #[serde(skip)]
    pub(crate) clock_ms: Option<u64>,
    /// Whether its puzzles have a [difficulty](Game::difficulty), by which practice can choose them.
    #[serde(skip)]
    pub(crate) practice: bool,
    /// Named settings, the easiest first.
    #[cfg_attr(feature = "typescript", tsify(type = "Preset[]"))]
    pub presets: &'static [Preset],
    /// Whether the player is after a secret, which leaving gives away.
    pub(crate) has_secret: bool,
    /// Checks settings as a whole, quickly: any searching waits until the dealer is called.
    #[serde(skip)]
    pub(crate) dealer: fn(&Settings, Random) -> Result<Dealer, Message>,
    #[serde(skip)]
    pub(crate) daily: Option<fn(Date) -> Box<dyn Game>>,
    /// The names and values of the settings that deal a [recorded puzzle](Game::puzzle) again.
    #[serde(skip)]
    pub(crate) recorded: fn(&Value) -> Vec<(String, String)>,
}

impl Kind {
    /// What most games have. A game fills in the rest.
    pub(crate) const PLAIN: Self = Self {
        name: "",
        title: "",
        about: "",
        parent: None,
        board: "",
        for_newcomers: "",
        dialogue: Dialogue::PLAIN,
        settings: &[],
        sprint: false,
        clock_ms: None,
        practice: false,
        presets: &[],
        has_secret: false,
        dealer: |_, _| Err(Refusal::NoMorePuzzles.into()),
        daily: None,
        recorded: pairs_of,
    };

    /// Its name as a command. A variant's follows its parent's, and so does not repeat that.
    pub fn word(&self) -> &'static str {
        self.name.rsplit('-').next().unwrap_or(self.name)
    }
}

/// A puzzle in play. The mid-end keeps the clock, counts the hints, and refuses every event once
/// the round is over.
pub(crate) trait Game: Send {
    /// The puzzle as a record holds it: an object whose keys are named after the settings.
    fn puzzle(&self) -> Value;

    /// Reads a move, and plays it. A refused move changes nothing.
    fn play(&mut self, text: &str) -> Result<(), Message>;

    /// Plays a move as [`Game::moves`] wrote it.
    fn replay(&mut self, text: &str) -> Result<(), Message> {
        self.play(text)
    }

    /// The moves that stand.
    fn moves(&self) -> Vec<String>;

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

    /// The hint after `given` others in this position, or nothing once they have all been given.
    fn hint(&self, _given: u32, _: &dyn Watch) -> Result<Option<Message>, Message> {
        Err(Refusal::NoHints.into())
    }

    /// If these settings could deal its puzzle, a name that is the same each time that they do.
    fn name_under(&self, _: &Settings) -> Option<String> {
        None
    }

    /// How hard its puzzle is, from about 0 to 1,000.
    fn difficulty(&self) -> Option<u32> {
        None
    }

    /// The guesses that the player gave away against perfect play, where that is proven.
    fn guesses_lost(&self) -> Option<f64> {
        None
    }

    /// How good the last move was, where the game can tell.
    fn merit(&self, _: &dyn Watch) -> Result<Option<Merit>, Message> {
        Ok(None)
    }

    /// Whether hints must start again after a move.
    fn moves_change_position(&self) -> bool {
        true
    }

    /// Refuses a puzzle of the player's own that is not worth playing.
    fn check_own(&self) -> Result<(), Message> {
        Ok(())
    }

    /// The aim, in a sentence.
    fn rule(&self) -> String;

    /// What its board draws. Until the round is `over`, that is no secret and no solution.
    fn board(&self, over: bool) -> Value;

    /// What a terminal says of it.
    fn script(&self, hints: u32) -> Script;

    /// Lines that a terminal prints before the round, and that the player asked for.
    fn preamble(&self) -> Box<dyn Iterator<Item = String>> {
        Box::new(std::iter::empty())
    }

    /// A row of marks for each move, which can be shared without giving anything away.
    fn marks(&self) -> Vec<String> {
        Vec::new()
    }

    /// How a round that is won was won, and a key that is the same for ways that are the same.
    fn way(&self) -> (String, Text) {
        let moves = self.moves().join(", ");
        (moves.clone(), text![moves])
    }

    /// What to show a class that has not solved it: its solutions, or its secret.
    fn answers(&self) -> Vec<Text>;

    /// Whether to replay it takes too long for a server, which does that for every view.
    fn is_heavy(&self) -> bool {
        false
    }

    /// What there is to learn once the round is over. It may take a while. If the round is
    /// `recalled` from the history, nothing is left out as already known.
    fn afterword(&self, _recalled: bool) -> Result<Option<Afterword>, Message> {
        Ok(None)
    }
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

/// The solutions or the review of a finished round.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Afterword {
    /// For a terminal.
    pub text: Text,
    /// For a program: the keys that `solve` or `review` would give.
    pub report: Value,
    /// For the game's board.
    pub board: Value,
}

/// What a terminal says of a round as it stands. Any part may be empty.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Script {
    /// The rules.
    pub welcome: Text,
    /// The position, for the start and after an undo.
    pub position: Text,
    /// What asks for a move.
    pub prompt: String,
    /// The answer to the last move.
    pub reply: Text,
    /// How it ended. It is empty until then.
    pub ending: Text,
    /// The question to ask before showing the afterword.
    pub offer: Option<&'static str>,
}

/// The manners of a game in a terminal.
#[derive(Debug)]
#[non_exhaustive]
pub struct Dialogue {
    /// Commands to try, for `--help`.
    pub examples: &'static str,
    /// The words that are not moves.
    pub commands: &'static [Command],
    /// What follows a round.
    pub onward: Onward,
    /// What goes before and after a refusal.
    pub refusal: (&'static str, &'static str),
    /// Moves to play in place of a line that is too long, and of one that is not text, for a game
    /// that must refuse those in its own words.
    pub unreadable: Option<(&'static str, &'static str)>,
    /// The last line.
    pub farewell: &'static str,
}

impl Dialogue {
    pub(crate) const PLAIN: Self = Self {
        examples: "",
        commands: &[],
        onward: Onward::Stop,
        refusal: ("Sorry, ", "."),
        unreadable: None,
        farewell: "Thanks for playing.",
    };
}

/// A word that the player can type, what it does, and its line of help, which may be empty.
pub type Command = (&'static str, Action, &'static str);

/// What a command does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Asks for a hint.
    Hint,
    /// Takes back a move.
    Undo,
    /// Ends the round.
    Stop,
    /// Shows the position.
    Show,
    /// Shows the rules and the commands.
    Help,
}

/// What a terminal does after a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Onward {
    /// Deals the next.
    Deal,
    /// Asks this, and deals on a yes.
    Ask(&'static str),
    /// Ends.
    Stop,
}

/// A board as JSON.
pub(crate) fn drawn(board: impl Serialize) -> Value {
    serde_json::to_value(board).expect("a board is plain data")
}
