//! A strategy as JSON: `{"guess":"1234","next":{"0,1":{…}}}`, keyed by the counts in place and out
//! of place.

use std::fmt;

use serde::de::{self, Deserializer, MapAccess, Visitor};
use serde::ser::{SerializeMap, Serializer};
use serde::{Deserialize, Serialize};

use super::engine::FEEDBACKS;
use super::engine::limits::{self, SOLVER_CODES};
use super::{Code, CodeError, Rules, SolveError, Strategy, Turn};

/// Over ten times the tree of the largest game, which leaves room for pretty print.
pub const MAX_TREE_BYTES: usize = 32 << 20;

/// Why a tree is no strategy.
#[doc(hidden)]
#[derive(Debug, thiserror::Error)]
pub enum TreeError {
    #[error("it is larger than {} MiB", MAX_TREE_BYTES >> 20)]
    TooLarge,
    #[error(r#"it is not a tree such as {{"guess":"1234","next":{{"0,1":{{...}}}}}}: {0}"#)]
    Json(#[from] serde_json::Error),
    #[error("{text:?} in the tree: {cause}")]
    Code { text: String, cause: CodeError },
    #[error("the guess {0} has two branches for one feedback")]
    TwoBranches(Code),
    #[error(transparent)]
    Rules(#[from] SolveError),
}

/// The first secret, in numerical order, on which a tree fails.
#[doc(hidden)]
#[derive(Debug, Serialize)]
pub struct Flaw {
    pub secret: String,
    /// `missed` or `inconsistent`.
    pub reason: &'static str,
    /// Those that the tree has played until then.
    pub turns: Vec<String>,
    pub message: String,
}

/// The figures of a strategy.
#[derive(Serialize)]
pub struct Figures {
    secrets: usize,
    total_guesses: usize,
    worst_case: usize,
    opening: String,
    game_lengths: Vec<usize>,
}

#[doc(hidden)]
impl Strategy {
    pub fn figures(&self) -> Figures {
        Figures {
            secrets: self.secrets(),
            total_guesses: self.total_guesses(),
            worst_case: self.worst_case(),
            opening: self.guess.to_string(),
            game_lengths: self.game_lengths(),
        }
    }

    pub fn tree(&self) -> impl Serialize {
        Written(self)
    }

    /// Reads a tree, and replays it against every secret. It shares no code with the search. A
    /// branch that no secret takes is dropped.
    pub fn verify(rules: Rules, json: &[u8]) -> Result<Result<Self, Flaw>, TreeError> {
        limits::check_codes(&rules, SOLVER_CODES)?;
        if json.len() > MAX_TREE_BYTES {
            return Err(TreeError::TooLarge);
        }
        // The parser's limit on nesting bounds every recursion here, at 63 guesses.
        let mut strategy = serde_json::from_slice::<Node>(json)?.read(rules)?;
        for secret in rules.secrets_fitting(&[])? {
            if let Err(flaw) = strategy.replay(rules, secret, &mut Vec::new()) {
                return Ok(Err(flaw));
            }
        }
        strategy.prune();
        Ok(Ok(strategy))
    }
}

impl Strategy {
    fn replay(&mut self, rules: Rules, secret: Code, turns: &mut Vec<Turn>) -> Result<(), Flaw> {
        let flaw = |reason, turns: &[Turn], fault| {
            let turns = Vec::from_iter(turns.iter().map(Turn::to_string));
            let when = if turns.is_empty() {
                "At the start".to_owned()
            } else {
                format!("After {}", turns.join(" "))
            };
            let message = format!("The tree fails on the secret {secret}. {when} {fault}.");
            Flaw { secret: secret.to_string(), reason, turns, message }
        };
        let (guess, feedback) = (self.guess, secret.feedback(&self.guess));
        if let Err(cause) = rules.check_consistent(&guess, turns) {
            return Err(flaw("inconsistent", turns, format!("it guesses {guess}, but {cause}")));
        } else if feedback.is_win() {
            self.may_win = true;
            return Ok(());
        }
        turns.push(Turn::new(guess, feedback));
        match self.next.iter_mut().find(|(branch, _)| *branch == feedback) {
            Some((_, next)) => next.replay(rules, secret, turns),
            None => Err(flaw("missed", turns, "it has no guess".to_owned())),
        }
    }

    fn prune(&mut self) {
        self.next.iter_mut().for_each(|(_, next)| next.prune());
        self.next.retain(|(_, next)| next.may_win || !next.next.is_empty());
    }
}

#[derive(Deserialize)]
struct Node {
    guess: String,
    next: Option<Branches>,
}

/// A map would keep only one of two equal keys, in silence.
#[derive(Default)]
struct Branches(Vec<(String, Node)>);

impl<'de> Deserialize<'de> for Branches {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Branches {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object with a key for each feedback")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(branch) = map.next_entry()? {
            if self.0.len() == FEEDBACKS {
                return Err(de::Error::custom(
                    "a guess has more branches than there are feedbacks",
                ));
            }
            self.0.push(branch);
        }
        Ok(self)
    }
}

impl Node {
    fn read(self, rules: Rules) -> Result<Strategy, TreeError> {
        let blame =
            |text: &str, cause| TreeError::Code { text: text.chars().take(40).collect(), cause };
        let guess = rules.guess(&self.guess).map_err(|cause| blame(&self.guess, cause))?;
        let mut next = Vec::new();
        for (key, node) in self.next.unwrap_or_default().0 {
            next.push((
                rules.feedback(&key).map_err(|cause| blame(&key, cause))?,
                node.read(rules)?,
            ));
        }
        next.sort_by_key(|&(feedback, _)| feedback);
        match next.windows(2).any(|pair| pair[0].0 == pair[1].0) {
            true => Err(TreeError::TwoBranches(guess)),
            false => Ok(Strategy { guess, may_win: false, next }),
        }
    }
}

struct Written<'a>(&'a Strategy);

struct WrittenBranches<'a>(&'a Strategy);

impl Serialize for Written<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut node = serializer.serialize_map(Some(2))?;
        node.serialize_entry("guess", &self.0.guess.to_string())?;
        node.serialize_entry("next", &WrittenBranches(self.0))?;
        node.end()
    }
}

impl Serialize for WrittenBranches<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.branches().map(|(feedback, next)| {
            (format!("{},{}", feedback.in_place(), feedback.out_of_place()), Written(next))
        }))
    }
}
