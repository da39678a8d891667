//! Clue puzzles: a few scored guesses, which exactly one code fits.

mod generator;

pub use generator::ClueGenerator;

use super::engine::limits::{SOLVER_CODES, check_codes};
use super::reasoning::{ArgumentLine, PencilMarks, Reasoner};
use super::{Code, Rules, SolveError, Turn};
use crate::level::Level;

/// The most clues in a puzzle of the player's own.
pub(crate) const MAX_CLUES: usize = 20;

/// Why there is no clue puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ClueError {
    /// There are more than 20 clues.
    TooManyClues,
    /// This many codes fit the clues, and not one.
    Answers(usize),
    /// Only a code that starts with 0 fits the clues, and the rules forbid that.
    NeedsLeadingZero,
    /// A long run of tries found no more puzzles, so the rules have few or none of that level.
    GaveUp {
        /// How many were found.
        found: u64,
        /// The level that was asked for.
        level: Option<Level>,
    },
    /// The rules are too large, a clue does not keep them, or the work was cancelled.
    Solve(SolveError),
}

impl From<SolveError> for ClueError {
    fn from(error: SolveError) -> Self {
        Self::Solve(error)
    }
}

/// A puzzle, with its answer and the reasoning that finds it.
///
/// ```
/// use fourfold_core::code::{CluePuzzle, Rules};
///
/// let rules = Rules::bulls().with_size(3, 10)?.with_leading_zero();
/// let clues = ["682=1,0", "614=0,1", "206=0,2", "738=0,0", "780=0,1"].map(|it| rules.turn(it).unwrap());
/// let puzzle = CluePuzzle::new(rules, &clues)?;
/// assert_eq!(puzzle.secret().to_string(), "042");
/// assert_eq!(puzzle.steps()[0], "Clue 4 scored nothing, so 7, 3 and 8 are out.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CluePuzzle {
    rules: Rules,
    clues: Vec<Turn>,
    secret: Code,
    level: Level,
    lines: Vec<ArgumentLine>,
}

impl CluePuzzle {
    /// Solves a puzzle from elsewhere.
    pub fn new(rules: Rules, clues: &[Turn]) -> Result<Self, ClueError> {
        Self::check_rules(rules)?;
        if clues.len() > MAX_CLUES {
            return Err(ClueError::TooManyClues);
        }
        let secret = match rules.secrets_fitting(clues)?[..] {
            [only] => only,
            [] if !rules.with_leading_zero().secrets_fitting(clues)?.is_empty() => {
                return Err(ClueError::NeedsLeadingZero);
            }
            ref secrets => return Err(ClueError::Answers(secrets.len())),
        };
        let reasoner = Reasoner::of_puzzle(rules, clues);
        let level = reasoner.level(Level::Expert).expect("no level is higher");
        let lines =
            reasoner.argument(PencilMarks::of_code(&secret), None).expect("it may try every code");
        Ok(Self { rules, clues: clues.to_vec(), secret, level, lines })
    }

    pub(crate) fn check_rules(rules: Rules) -> Result<(), ClueError> {
        Ok(check_codes(&rules, SOLVER_CODES)?)
    }

    /// The rules that its codes keep.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The guesses, each with its feedback.
    pub fn clues(&self) -> &[Turn] {
        &self.clues
    }

    /// The only code that fits.
    pub fn secret(&self) -> Code {
        self.secret
    }

    /// The level of the hardest step that its reasoning needs.
    pub fn level(&self) -> Level {
        self.level
    }

    /// Its level on the scale of a sum's score, from about 0 to 1,000.
    pub(crate) fn difficulty(&self) -> u32 {
        400 + 150 * self.level as u32
    }

    /// The reasoning, a sentence or a few for each step.
    pub fn steps(&self) -> Vec<String> {
        self.lines.iter().map(ToString::to_string).collect()
    }

    pub(crate) fn lines(&self) -> &[ArgumentLine] {
        &self.lines
    }

    /// Of the marks that are false, one that the reasoning comes to first.
    pub(crate) fn first_wrong(&self, marks: PencilMarks) -> Option<PencilMarks> {
        let truths = self.lines.iter().map(ArgumentLine::learnt);
        let mut truths = truths.chain([PencilMarks::of_code(&self.secret)]);
        truths.find_map(|truth| (marks & truth.negated()).each().next())
    }
}
