//! Bulls and Cows, and Mastermind.

use fourfold_core::code::{self, Advice, Game};
use fourfold_core::{Status, tools};
use pyo3::prelude::*;

use crate::arguments::{Whole, bad, number, random, setup};

/// What the secret says of a guess.
#[pyclass(frozen, eq, get_all, module = "fourfold")]
#[derive(PartialEq)]
pub struct Feedback {
    /// Symbols that are right and in the right place.
    in_place: u8,
    /// Symbols that are in the secret at another place.
    out_of_place: u8,
    /// Symbols that match nothing.
    not_exist: u8,
}

impl From<code::Feedback> for Feedback {
    fn from(feedback: code::Feedback) -> Self {
        Self {
            in_place: feedback.in_place(),
            out_of_place: feedback.out_of_place(),
            not_exist: feedback.not_exist(),
        }
    }
}

#[pymethods]
impl Feedback {
    fn __repr__(&self) -> String {
        format!(
            "<Feedback in_place={} out_of_place={} not_exist={}>",
            self.in_place, self.out_of_place, self.not_exist
        )
    }
}

/// One guess, judged against the best that could have been made.
#[pyclass(frozen, get_all, module = "fourfold")]
pub struct ReviewedTurn {
    /// What was guessed.
    guess: String,
    /// The secrets that fitted before it.
    before: usize,
    /// The secrets that fitted after it.
    after: usize,
    /// The mean number of guesses still to make, this one included, with perfect play after it.
    expected: f64,
    /// The same mean for the best guess.
    best_expected: f64,
    /// A best guess.
    best_guess: String,
    /// The secrets to be expected after the guess, over those it left. Above 1 is lucky.
    luck: f64,
    /// Whether the means are proven. If not, they come from a heuristic.
    exact: bool,
}

#[pymethods]
impl ReviewedTurn {
    fn __repr__(&self) -> String {
        format!(
            "<ReviewedTurn {}: {} -> {} secrets, expected {:.3}, best {:.3}>",
            self.guess, self.before, self.after, self.expected, self.best_expected
        )
    }
}

/// A game of Bulls and Cows or Mastermind, played move by move.
#[pyclass(module = "fourfold")]
pub struct CodeGame(Game);

#[pymethods]
impl CodeGame {
    #[new]
    #[pyo3(signature = (game="bulls", *, secret=None, seed=None, adversary=false, length=None, symbols=None, attempts=None, leading_zero=false, alphabet=None))]
    #[expect(clippy::too_many_arguments, reason = "they are keyword arguments")]
    fn new(
        game: &str,
        secret: Option<&str>,
        seed: Option<Whole<u64>>,
        adversary: bool,
        length: Option<Whole>,
        symbols: Option<Whole>,
        attempts: Option<Whole>,
        leading_zero: bool,
        alphabet: Option<&str>,
    ) -> PyResult<Self> {
        if !["bulls", "mastermind"].contains(&game) {
            return Err(bad(format_args!(
                "the game must be \"bulls\" or \"mastermind\", not {game:?}"
            )));
        }
        let keywords = [
            ("length", number(length)),
            ("symbols", number(symbols)),
            ("attempts", number(attempts)),
            ("leading_zero", Some(leading_zero.to_string())),
            ("alphabet", alphabet.map(str::to_owned)),
            ("secret", secret.map(str::to_owned)),
            ("adversary", Some(adversary.to_string())),
        ];
        let rules = tools::code_rules(&setup(game, &keywords)?).map_err(bad)?;
        Ok(Self(match (secret, adversary) {
            (_, true) => Game::adversary(rules).map_err(bad)?,
            (Some(secret), false) => {
                Game::new(rules, rules.secret(secret).map_err(bad)?).map_err(bad)?
            }
            (None, false) => Game::new(rules, rules.draw(&mut random(seed)?)).map_err(bad)?,
        }))
    }

    /// Answers a guess. A refused one raises ValueError, and costs no attempt.
    fn guess(&mut self, code: &str) -> PyResult<Feedback> {
        self.0.guess(code).map(Feedback::from).map_err(bad)
    }

    /// The best guess to make now.
    fn best_guess(&self, py: Python) -> PyResult<String> {
        Ok(py
            .detach(|| Advice::new(self.0.rules(), self.0.turns()))
            .map_err(bad)?
            .suggestion()
            .to_string())
    }

    /// Judges each guess so far.
    fn review(&self, py: Python) -> PyResult<Vec<ReviewedTurn>> {
        let judged = |turn: &code::ReviewedTurn| ReviewedTurn {
            guess: turn.turn().guess().to_string(),
            before: turn.before(),
            after: turn.after(),
            expected: turn.expected(),
            best_expected: turn.best_expected(),
            best_guess: turn.best_guess().to_string(),
            luck: turn.luck(),
            exact: turn.is_exact(),
        };
        Ok(py.detach(|| self.0.review()).map_err(bad)?.iter().map(judged).collect())
    }

    /// "playing", "won" or "lost".
    #[getter]
    fn status(&self) -> &'static str {
        match self.0.status() {
            Status::Playing => "playing",
            Status::Won => "won",
            Status::Lost => "lost",
        }
    }

    /// The guesses so far, each with its feedback.
    #[getter]
    fn turns(&self) -> Vec<(String, Feedback)> {
        self.0
            .turns()
            .iter()
            .map(|turn| (turn.guess().to_string(), turn.feedback().into()))
            .collect()
    }

    /// The secret, once the game is over.
    #[getter]
    fn secret(&self) -> Option<String> {
        (self.0.status() != Status::Playing).then(|| self.0.secret().to_string())
    }
}
