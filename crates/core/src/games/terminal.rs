//! What a game says in a terminal, and in the prompts of a model in training.

use fourfold_words::{Language, Message, Phrase, Style, Text, msg};
use serde_json::Value;

use crate::Status;
use crate::refusal::Refusal;

/// The terminal's script. Lines are wrapped and columns are padded, so it needs the language.
pub(crate) trait Narration {
    /// What it says of the round as it stands.
    fn script(&self, language: &dyn Language) -> Script;

    /// How a round that is over ended. One that `counts` goes in the history.
    fn ending(&self, hints: u32, counts: bool) -> Option<Message>;

    /// A round that is over beside par, if that is quick to work out.
    fn against_par(&self) -> Option<Message> {
        None
    }

    /// Sets out one of its hints.
    fn hint_text(&self, hint: &Message, language: &dyn Language) -> Text {
        language.text(hint)
    }

    /// Lines to print before the round, which the player asked for.
    fn preamble(&self) -> Box<dyn Iterator<Item = Message>> {
        Box::new(std::iter::empty())
    }

    /// The solutions or the review, which may take a while. If the round is `recalled` from the
    /// history, nothing is left out as already known.
    fn debrief(&self, recalled: bool, language: &dyn Language) -> Result<Option<Debrief>, Refusal>;
}

/// The solutions or the review of a finished round.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Debrief {
    /// For a terminal.
    pub text: Text,
    /// For a program: the keys that `solve` or `review` would give.
    pub report: Value,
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
    /// The last hint, until the position changes.
    pub hint: Text,
    /// How it ended. It is empty until then.
    pub ending: Text,
    /// The question to ask before showing the debrief.
    pub offer: Option<Message>,
}

/// How a game's dialogue runs in a terminal.
#[derive(Debug)]
#[non_exhaustive]
pub struct Dialogue {
    /// Commands to try, for `--help`.
    pub examples: &'static str,
    /// The words that are not moves.
    pub commands: &'static [Command],
    /// What follows a round.
    pub onward: Onward,
    /// Makes a line of a refusal's cause.
    pub refusal: fn(Message) -> Message,
    /// Moves to play in place of a line that is too long, and of one that is not text, for a game
    /// that must refuse those in its own words.
    pub unreadable: Option<(&'static str, &'static str)>,
    /// The last line.
    pub farewell: Phrase,
    /// Whether its English is specified to the letter, so that the system's language must not change it.
    pub is_specified: bool,
}

impl Dialogue {
    pub(crate) const PLAIN: Self = Self {
        examples: "",
        commands: &[],
        onward: Onward::Stop,
        refusal: |cause| msg!("script-refusal", cause),
        unreadable: None,
        farewell: Phrase(|| msg!("script-farewell")),
        is_specified: false,
    };
}

/// A word that the player can type, what it does, and any line of help.
pub type Command = (&'static str, Control, Option<Phrase>);

/// What a command does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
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
#[derive(Clone, Copy, Debug)]
pub enum Onward {
    /// Deals the next.
    Deal,
    /// Asks this, and deals on a yes.
    Ask(Phrase),
    /// Ends.
    Stop,
}

pub(super) const HELP: Command = ("help", Control::Help, None);

pub(super) const SKIP_TO_SECRET: Command =
    ("skip", Control::Stop, Some(Phrase(|| msg!("script-help-skip-to-secret"))));

/// How a guessing game ended. One that is still being played is one that the player has stopped.
pub(super) fn guessing_ending(status: Status, made: usize, hints: u32, secret: String) -> Message {
    let attempts = msg!("script-attempts", attempts = made);
    let used = match hints {
        0 => attempts,
        _ => msg!("script-attempts-with-hints", attempts, hints),
    };
    match status {
        Status::Won => msg!("script-found", used).styled(Style::Good),
        Status::Lost => msg!("script-out-of-attempts", used, secret),
        Status::Playing => msg!("script-stopped", used, secret),
    }
}

/// A bar that fills `share` of `width` columns. Any share above 0 shows.
pub fn bar(share: f64, width: usize) -> String {
    "#".repeat((share.min(1.0) * width as f64).ceil() as usize)
}
