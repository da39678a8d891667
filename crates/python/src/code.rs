//! Bulls and Cows, Mastermind, and their clue puzzles.

use fourfold_core::code::{
    self, Advice, ClueGenerator, CluePuzzle, Fact, Game, Palette, Rules, Turn,
};
use fourfold_core::play::Setup;
use fourfold_core::{Status, tools};
use pyo3::exceptions::{PyTypeError, PyUserWarning};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple, PyType};

use crate::arguments::{Whole, bad, keywords, number, random, refused, setup};
use crate::host::{interruptibly, value};

type Object<'py> = Bound<'py, PyAny>;

pub const RULES: [&str; 5] = ["length", "symbols", "alphabet", "leading_zero", "consistent"];

/// Those that a row of clues may state. It has no guesses to keep consistent.
pub const RULES_OF_CLUES: &[&str] = RULES.split_last().unwrap().1;

fn code_setup(game: &str, keywords: &[(impl AsRef<str>, Option<String>)]) -> PyResult<Setup> {
    match game {
        "bulls" | "mastermind" => setup(game, keywords),
        _ => Err(bad(format_args!("the game must be \"bulls\" or \"mastermind\", not {game:?}"))),
    }
}

pub fn rules(game: &str, given: Option<&Bound<PyDict>>) -> PyResult<Rules> {
    let keywords = keywords(given)?;
    if let Some((name, _)) = keywords.iter().find(|(name, _)| !RULES.contains(&name.as_str())) {
        return Err(PyTypeError::new_err(format!("{name} is not one of {}", RULES.join(", "))));
    }
    tools::code_rules(&code_setup(game, &keywords)?).map_err(bad)
}

/// The rules of clue puzzles, whose game may be named as in play: `bulls-clues`.
pub fn clue_rules(game: &str, keywords: &[(&str, Option<String>)]) -> PyResult<Rules> {
    tools::code_rules(&code_setup(game.trim_end_matches("-clues"), keywords)?).map_err(bad)
}

/// Each turn is text such as `"1234=1,2"`, a clue as `generate` gives it, or a guess with its
/// feedback: a `Feedback`, text, or a pair of counts.
pub fn turns(rules: Rules, given: &Object) -> PyResult<Vec<Turn>> {
    let (py, mut palette) = (given.py(), Palette::default());
    let mut read = |text: &str| {
        if let Some(note) = tools::counts_only(text) {
            let note = std::ffi::CString::new(note.to_string())?;
            PyErr::warn(py, &py.get_type::<PyUserWarning>(), &note, 1)?;
        }
        rules.turn_in(text, &mut palette).map_err(bad)
    };
    if let Ok(text) = given.cast::<PyString>() {
        return rules.rejoined(&[&text.to_string_lossy()]).iter().map(|turn| read(turn)).collect();
    }
    let turn = |item: PyResult<Object>| {
        let item = item?;
        if let Ok(text) = item.cast::<PyString>() {
            return read(&text.to_string_lossy());
        }
        if item.is_instance_of::<PyDict>() {
            let [guess, placed, misplaced] = ["guess", "in_place", "out_of_place"].map(|key| {
                item.get_item(key).map_err(|_| bad(format_args!("a clue has no {key:?}")))
            });
            return read(&format!("{}={},{}", guess?, placed?, misplaced?));
        }
        let [guess, feedback]: [Object; 2] = item.extract()?;
        match feedback.getattr("in_place") {
            Ok(in_place) => {
                read(&format!("{guess}={in_place},{}", feedback.getattr("out_of_place")?))
            }
            Err(_) => read(&format!("{guess}={feedback}")),
        }
    };
    given.try_iter()?.take(given.len()?).map(turn).collect()
}

fn feedback_value(py: Python, feedback: code::Feedback) -> PyResult<Object> {
    value(py, "Feedback", (feedback.in_place(), feedback.out_of_place(), feedback.not_exist()))
}

fn turn_values<'py>(py: Python<'py>, turns: &[Turn]) -> PyResult<Vec<(String, Object<'py>)>> {
    turns
        .iter()
        .map(|it| Ok((it.guess().to_string(), feedback_value(py, it.feedback())?)))
        .collect()
}

/// What a secret says of a guess. With no game, they may be any two rows of as many digits.
#[pyfunction]
#[pyo3(signature = (secret, guess, *, game=None, **rules))]
pub fn feedback<'py>(
    py: Python<'py>,
    secret: &str,
    guess: &str,
    game: Option<&str>,
    rules: Option<&Bound<'py, PyDict>>,
) -> PyResult<Object<'py>> {
    let given = rules.map_or(Ok(PyDict::new(py)), PyDictMethods::copy)?;
    if game.is_none() && !given.contains("length")? {
        given.set_item("length", secret.chars().filter(|c| c.is_alphanumeric()).count())?;
    }
    if game.is_none() && !given.contains("symbols")? && !given.contains("alphabet")? {
        given.set_item("symbols", 10)?;
    }
    let rules = self::rules(game.unwrap_or("mastermind"), Some(&given))?;
    feedback_value(
        py,
        rules.secret(secret).map_err(bad)?.feedback(&rules.guess(guess).map_err(bad)?),
    )
}

/// The secrets that fit every turn, in order.
#[pyfunction]
#[pyo3(signature = (turns, *, game="bulls", **rules))]
pub fn secrets(turns: &Object, game: &str, rules: Option<&Bound<PyDict>>) -> PyResult<Vec<String>> {
    let rules = self::rules(game, rules)?;
    let (py, turns) = (turns.py(), self::turns(rules, turns)?);
    py.detach(|| {
        Ok(rules.secrets_fitting(&turns).map_err(bad)?.iter().map(|it| it.to_string()).collect())
    })
}

/// What to guess after some turns, and what they prove.
#[pyfunction]
#[pyo3(signature = (turns, *, game="bulls", **rules))]
pub fn advise<'py>(
    turns: &Object<'py>,
    game: &str,
    rules: Option<&Bound<PyDict>>,
) -> PyResult<Object<'py>> {
    let rules = self::rules(game, rules)?;
    let (py, turns) = (turns.py(), self::turns(rules, turns)?);
    let advice = interruptibly(py, |watch| Advice::watched(rules, &turns, watch))?.map_err(bad)?;
    let facts = py.detach(|| Fact::all(rules, &turns)).map_err(bad)?;
    let facts = PyTuple::new(py, facts.iter().map(Fact::to_string))?;
    let suggestion = advice.suggestion().to_string();
    value(
        py,
        "Advice",
        (advice.remaining(), suggestion, advice.is_possible(), advice.is_exact(), facts),
    )
}

fn puzzle_value<'py>(py: Python<'py>, puzzle: &CluePuzzle) -> PyResult<Object<'py>> {
    let clues = PyTuple::new(py, turn_values(py, puzzle.clues())?)?;
    let (secret, steps) = (puzzle.secret().to_string(), PyTuple::new(py, puzzle.steps())?);
    value(py, "CluePuzzle", (clues, secret, puzzle.level().name(), steps))
}

/// Makes `count` clue puzzles: the same as the command line gives for the same seed.
#[pyfunction]
#[pyo3(signature = (count, *, game="bulls", level=None, seed=None, **rules))]
pub fn clue_puzzles<'py>(
    py: Python<'py>,
    count: Whole,
    game: &str,
    level: Option<&str>,
    seed: Option<Whole<u64>>,
    rules: Option<&Bound<PyDict>>,
) -> PyResult<Vec<Object<'py>>> {
    let made = make_clues(py, self::rules(game, rules)?, count.0.into(), level, seed)?;
    made.iter().map(|puzzle| puzzle_value(py, puzzle)).collect()
}

pub fn make_clues(
    py: Python,
    rules: Rules,
    count: u64,
    level: Option<&str>,
    seed: Option<Whole<u64>>,
) -> PyResult<Vec<CluePuzzle>> {
    let (level, random) = (level.map(str::parse).transpose().map_err(bad)?, random(seed)?);
    let made: Result<_, _> = interruptibly(py, |watch| {
        let mut generator = ClueGenerator::new(rules, level, random)?;
        (0..count).map(|_| generator.generate(watch)).collect()
    })?;
    made.map_err(bad)
}

/// Solves a clue puzzle from elsewhere.
#[pyfunction]
#[pyo3(signature = (clues, *, game="bulls", **rules))]
pub fn solve_clues<'py>(
    clues: &Object<'py>,
    game: &str,
    rules: Option<&Bound<PyDict>>,
) -> PyResult<Object<'py>> {
    let rules = self::rules(game, rules)?;
    let (py, clues) = (clues.py(), turns(rules, clues)?);
    puzzle_value(py, &py.detach(|| CluePuzzle::new(rules, &clues)).map_err(bad)?)
}

/// The address of a game's setup, its secret unless it has an adversary, and its guesses.
type Saved = (String, Option<String>, Vec<String>);

/// A game of Bulls and Cows or Mastermind, played move by move.
#[pyclass(module = "fourfold")]
pub struct CodeGame {
    setup: Setup,
    game: Game,
}

impl CodeGame {
    /// With no secret, it has an adversary.
    fn start(setup: Setup, secret: Option<&str>) -> PyResult<Self> {
        let rules = tools::code_rules(&setup).map_err(bad)?;
        let game = match secret {
            Some(secret) => Game::new(rules, rules.secret(secret).map_err(bad)?).map_err(bad)?,
            None => Game::adversary(rules).map_err(bad)?,
        };
        Ok(Self { setup, game })
    }
}

#[pymethods]
impl CodeGame {
    #[new]
    #[pyo3(signature = (game="bulls", *, secret=None, seed=None, adversary=false, length=None, symbols=None, attempts=None, leading_zero=false, alphabet=None, consistent=false))]
    #[expect(clippy::too_many_arguments, reason = "they are keyword arguments")]
    fn new(
        game: &str,
        secret: Option<String>,
        seed: Option<Whole<u64>>,
        adversary: bool,
        length: Option<Whole>,
        symbols: Option<Whole>,
        attempts: Option<Whole>,
        leading_zero: bool,
        alphabet: Option<String>,
        consistent: bool,
    ) -> PyResult<Self> {
        let keywords = [
            ("length", number(length)),
            ("symbols", number(symbols)),
            ("attempts", number(attempts)),
            ("leading_zero", Some(leading_zero.to_string())),
            ("alphabet", alphabet),
            ("consistent", Some(consistent.to_string())),
            ("secret", secret.clone()),
            ("adversary", Some(adversary.to_string())),
        ];
        let setup = code_setup(game, &keywords)?;
        let drawn = tools::code_rules(&setup).map_err(bad)?.draw(&mut random(seed)?);
        let secret = secret.or_else(|| (!adversary).then(|| drawn.to_string()));
        Self::start(setup, secret.as_deref())
    }

    /// Answers a guess. A refused one raises ValueError, and costs no attempt.
    fn guess<'py>(&mut self, py: Python<'py>, code: &str) -> PyResult<Object<'py>> {
        feedback_value(py, self.game.guess(code).map_err(bad)?)
    }

    /// The best guess to make now.
    fn best_guess(&self, py: Python) -> PyResult<String> {
        let advice = interruptibly(py, |watch| {
            Advice::watched(self.game.rules(), self.game.turns(), watch)
        })?;
        Ok(advice.map_err(bad)?.suggestion().to_string())
    }

    /// Judges each guess so far.
    fn review<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        let judged = |it: &code::ReviewedTurn| {
            let (guess, best) = (it.turn().guess().to_string(), it.best_guess().to_string());
            let (expected, least) = (it.expected(), it.best_expected());
            let fields =
                (guess, it.before(), it.after(), expected, least, best, it.luck(), it.is_exact());
            value(py, "ReviewedTurn", fields)
        };
        interruptibly(py, |watch| self.game.review_watched(watch))?
            .map_err(bad)?
            .iter()
            .map(judged)
            .collect()
    }

    /// "playing", "won" or "lost".
    #[getter]
    fn status(&self) -> &'static str {
        match self.game.status() {
            Status::Playing => "playing",
            Status::Won => "won",
            Status::Lost => "lost",
        }
    }

    /// The guesses so far, each with its feedback.
    #[getter]
    fn turns<'py>(&self, py: Python<'py>) -> PyResult<Vec<(String, Object<'py>)>> {
        turn_values(py, self.game.turns())
    }

    /// The secret, once the game is over.
    #[getter]
    fn secret(&self) -> Option<String> {
        (self.game.status() != Status::Playing).then(|| self.game.secret().to_string())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, Saved)> {
        let secret = (!self.game.is_adversary()).then(|| self.game.secret().to_string());
        let guesses = self.game.turns().iter().map(|turn| turn.guess().to_string()).collect();
        Ok((py.get_type::<Self>().getattr("_restore")?, (self.setup.to_string(), secret, guesses)))
    }

    #[classmethod]
    fn _restore(
        _: &Bound<PyType>,
        setup: &str,
        secret: Option<&str>,
        guesses: Vec<String>,
    ) -> PyResult<Self> {
        let mut restored = Self::start(setup.parse().map_err(refused)?, secret)?;
        guesses.iter().try_for_each(|guess| restored.game.guess(guess).map(drop)).map_err(bad)?;
        Ok(restored)
    }
}
