//! What a generated row holds besides its puzzle: its rules, and the keys that were asked for.

use std::str::FromStr;

use fourfold_words::Language;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Value, json};

use super::{prompt, rules};
use crate::arithmetic::{Deal, Generated, Rules};
use crate::code::{self, CluePuzzle, Turn};
use crate::games::settings::not_a_choice;
use crate::refusal::Refusal;
use crate::typed;

/// The keys that a row has only when they are asked for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Extras {
    prompt: bool,
    steps: bool,
    score: bool,
}

impl FromStr for Extras {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let mut extras = Self::default();
        for name in typed::items(&text.to_ascii_lowercase().replace(['"', '\''], "")) {
            match name {
                "prompt" => extras.prompt = true,
                "steps" => extras.steps = true,
                "score" => extras.score = true,
                _ => {
                    return Err(not_a_choice(name, ["prompt", "steps", "score"].into_iter())
                        .blaming("with"));
                }
            }
        }
        Ok(extras)
    }
}

/// Some keys of a row, in order.
#[derive(Clone, Debug, Default)]
pub struct Keys(pub Vec<(&'static str, Value)>);

impl Serialize for Keys {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

/// Gives each row of a set of sums the keys that follow its level.
pub struct SumKeys {
    rules: Rules,
    stated: Keys,
    extras: Extras,
    has_unsolvable: bool,
}

impl SumKeys {
    /// If any row has no solution, every prompt allows for that, so that none gives itself away.
    pub fn new(deal: &Deal, unsolvable: f64, extras: Extras) -> Self {
        // A set that is dealt for whole steps is graded by them.
        let rules = deal.rules.with_whole_steps(deal.focus.whole);
        Self { rules, stated: rules::stating(rules), extras, has_unsolvable: unsolvable > 0.0 }
    }

    pub fn of(&self, made: &Generated) -> Keys {
        let mut keys = self.stated.0.clone();
        if self.extras.prompt {
            let prompt = prompt::of_sum(&made.position(), self.rules, self.has_unsolvable);
            keys.push(("prompt", prompt.into()));
        }
        if self.extras.steps {
            let steps = made.solution().map(|solution| solution.working());
            keys.push(("steps", steps.into()));
        }
        if self.extras.score {
            keys.push(("score", made.rating().map(|rating| rating.score()).into()));
        }
        Keys(keys)
    }
}

/// One clue of a row.
#[derive(Serialize, Deserialize)]
pub struct Clue {
    pub guess: String,
    pub in_place: u8,
    pub out_of_place: u8,
}

impl Clue {
    pub fn turn(&self, rules: code::Rules) -> Result<Turn, code::CodeError> {
        rules.turn(&format!("{}={},{}", self.guess, self.in_place, self.out_of_place))
    }
}

/// The whole row of a clue puzzle. It always has its steps, which alone are in `language`.
pub fn clue_row(puzzle: &CluePuzzle, extras: Extras, language: &dyn Language) -> Keys {
    let clue = |turn: &Turn| Clue {
        guess: turn.guess().to_string(),
        in_place: turn.feedback().in_place(),
        out_of_place: turn.feedback().out_of_place(),
    };
    let rules = puzzle.rules();
    let usual = if rules.repeats() { code::Rules::mastermind() } else { code::Rules::bulls() };
    let is_resized = rules.symbols() != usual.symbols() && !rules.is_renamed();
    let keys = [
        ("clues", Some(json!(Vec::from_iter(puzzle.clues().iter().map(clue))))),
        ("secret", Some(puzzle.secret().to_string().into())),
        ("level", Some(puzzle.level().name().into())),
        ("steps", Some(puzzle.step_messages().iter().map(|it| language.plain(it)).collect())),
        ("game", rules.repeats().then(|| "mastermind".into())),
        ("length", (rules.length() != usual.length()).then(|| rules.length().into())),
        ("symbols", is_resized.then(|| rules.symbols().into())),
        ("alphabet", rules.is_renamed().then(|| rules.alphabet().into())),
        ("leading_zero", (rules.leading_zero() != usual.leading_zero()).then(|| true.into())),
        ("prompt", extras.prompt.then(|| prompt::of_clues(puzzle).into())),
        ("score", extras.score.then(|| puzzle.difficulty().into())),
    ];
    Keys(keys.into_iter().filter_map(|(key, value)| Some((key, value?))).collect())
}
