//! Readers for the earlier formats of links, saved games and rooms. They name the games that there were
//! then, and will never need another.

use fourfold_words::{Message, Text};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::link::{Link, SPRINT_MS, damaged_link};
use super::results::{Played, Tally};
use super::round::Round;
use super::saved::damaged_save;
use super::setup::Setup;
use super::sitting::Sitting;
use crate::arithmetic::{self, Hand, Operator, Puzzle};
use crate::games::playable::End;
use crate::games::settings::pairs_of;
use crate::refusal::Refusal;

/// A stored message. Saves of format 2 and rooms of format 1 held English, which is shown as it is.
#[derive(Deserialize)]
#[serde(untagged)]
enum Stored {
    Message(Message),
    Hint { text: Text },
    Solution(Text),
    Note(String),
}

impl From<Stored> for Message {
    fn from(stored: Stored) -> Self {
        match stored {
            Stored::Message(message) => message,
            Stored::Hint { text } | Stored::Solution(text) => Self::verbatim(text),
            Stored::Note(note) => Self::verbatim(note),
        }
    }
}

pub(super) fn message<'de, D: Deserializer<'de>>(stored: D) -> Result<Message, D::Error> {
    Stored::deserialize(stored).map(Message::from)
}

pub(super) fn optional_message<'de, D: Deserializer<'de>>(
    stored: D,
) -> Result<Option<Message>, D::Error> {
    Ok(Option::<Stored>::deserialize(stored)?.map(Message::from))
}

/// The puzzle in a link of format 1: `24 24 3 3 8 8`, `classic 5 9 8 2`, `bulls 5831` or `bulls`.
pub(super) fn link(text: &str) -> Result<Setup, Refusal> {
    let words: Vec<&str> = text.split(' ').collect();
    let settings = match words[..] {
        ["24", target, _, _, _, _] | ["countdown", target, _, _, _, _, _, _] => {
            vec![("target", target.to_owned()), ("numbers", words[2..].join(","))]
        }
        ["classic", _, _, _, _] => vec![("numbers", words[1..].join(","))],
        ["bulls" | "mastermind"] => vec![("adversary", String::new())],
        ["bulls" | "mastermind", secret] => vec![("secret", secret.to_owned())],
        _ => return Err(damaged_link()),
    };
    Setup::new(words[0], settings)
}

#[derive(Deserialize)]
struct FirstSave {
    round: FirstRound,
    /// Which puzzle of its seed it is, from 0.
    index: u32,
    elapsed_ms: u64,
    touched_ms: u64,
    hint: Option<String>,
    sprint: Option<FirstSprint>,
}

#[derive(Deserialize)]
struct FirstRound {
    puzzle: Value,
    moves: Vec<String>,
    stopped: bool,
    hints: u32,
    asked: u32,
}

/// As of the end of the last finished round.
#[derive(Deserialize)]
struct FirstSprint {
    left_ms: u64,
    solved: u32,
    points: u32,
}

impl Sitting {
    /// Takes up a game that the first browser app saved under an address.
    pub fn from_first_save(address: &str, text: &str, seed: u64) -> Result<Self, Refusal> {
        let link: Link = address.parse()?;
        let saved: FirstSave = serde_json::from_str(text).map_err(|_| damaged_save())?;
        let mut round = saved.round.replay().ok_or_else(damaged_save)?;
        (round.daily, round.progress.elapsed_ms) = (link.setup.daily(), saved.elapsed_ms);
        if let Some(hint) = saved.hint.filter(|_| !round.is_over()) {
            round.progress.hint = Some(Message::verbatim(hint));
            round.progress.given = saved.round.asked;
        }
        let mut sitting = Self::new(link, seed);
        let state = &mut sitting.state;
        state.started_ms = saved.touched_ms;
        state.dealt = sitting.link.setup.seed().map_or(1, |_| saved.index.saturating_add(1));
        state.run.extend(round.is_over().then(|| Played::new(&round)));
        state.tally = match saved.sprint {
            None => Tally::of(&state.run),
            Some(FirstSprint { left_ms, solved, points }) => Tally {
                played: solved,
                solved,
                points: round.game.score().points.map(|_| points),
                elapsed_ms: SPRINT_MS.saturating_sub(left_ms),
                ..Tally::default()
            },
        };
        sitting.round = Some(round);
        Ok(sitting)
    }
}

impl FirstRound {
    fn replay(&self) -> Option<Round> {
        let game = self.puzzle["game"].as_str()?;
        let mut settings = pairs_of(&self.puzzle);
        settings.retain(|(name, _)| name != "game");
        if settings.is_empty() {
            settings.push(("adversary".to_owned(), String::new()));
        }
        let moves = match crate::games::arithmetic::rules_of(game) {
            Some(rules) => self.tapped_moves(rules)?,
            None => self.moves.clone(),
        };
        let (mut round, played) = Round::replay(Setup::new(game, settings).ok()?, &moves)?;
        round.progress.hints = self.hints;
        if self.stopped && !round.is_over() {
            round.end(End::Stopped);
        }
        (played == moves.len()).then_some(round)
    }

    /// Moves were two places and an operator, as in `c/b`, and left their result at the second.
    /// A last step could miss the target. It had to be undone, and here it is.
    fn tapped_moves(&self, rules: arithmetic::Rules) -> Option<Vec<String>> {
        let numbers: Vec<u32> = Deserialize::deserialize(&self.puzzle["numbers"]).ok()?;
        let target = Deserialize::deserialize(&self.puzzle["target"]).ok()?;
        let puzzle = Puzzle::new(rules, Hand::new(&numbers).ok()?, target).ok()?;
        let mut game = arithmetic::Game::new(puzzle).ok()?;
        let mut places: Vec<char> = ('a'..).take(numbers.len()).collect();
        for text in &self.moves {
            let [left, symbol, right] = text.chars().collect::<Vec<_>>()[..] else { return None };
            let find = |name| places.iter().position(|&place| place == name);
            let (left, right) = (find(left)?, find(right)?);
            if game.combine(left, Operator::from_symbol(symbol)?, right).is_err()
                && places.len() > 2
            {
                return None;
            }
            places.remove(left);
        }
        Some(game.moves().map(str::to_owned).collect())
    }
}
