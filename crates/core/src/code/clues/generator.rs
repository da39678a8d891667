//! Deals clue puzzles: random clues to a random secret, cut down, and kept if they are at the level.
//!
//! A date keeps its puzzle in every release. So the draws, and the steps of each level up to medium,
//! must stay as they are.

use rustc_hash::FxHashSet;

use super::{ClueError, CluePuzzle};
use crate::Watch;
use crate::code::reasoning::{Case, Clue, Codes, Marks, Sieve};
use crate::code::{Code, Rules, SolveError, Turn};
use crate::level::Level;
use crate::random::{Random, mix};

/// A puzzle has no more clues than its length and this.
const MOST_EXTRA_CLUES: usize = 2;

/// The most suppositions in an expert puzzle.
const MOST_TRIALS: usize = 2;

/// Tries in a row that find nothing new before it gives up, times the words in a set of codes and
/// this many for the rest of a try's work. That is a second or two.
const PATIENCE: usize = 12_000_000;
const WORDS_BESIDES: usize = 100;

/// Where any level will do, one that takes more tries than this is passed over.
const TRIES_FOR_A_DRAWN_LEVEL: usize = 500;

/// Gives one puzzle after another, no two with the same clues.
pub struct ClueGenerator {
    rules: Rules,
    level: Option<Level>,
    random: Random,
    sieve: Sieve,
    /// A hash of each puzzle given. Two that clash would only cost a puzzle.
    given: FxHashSet<u64>,
}

/// A clue, with the secrets that it allows.
type Sifted = (Turn, Codes);

impl ClueGenerator {
    /// With no level, each puzzle's is drawn evenly. Rules of over 65,535 codes are refused.
    pub fn new(rules: Rules, level: Option<Level>, random: Random) -> Result<Self, ClueError> {
        CluePuzzle::check_rules(rules)?;
        Ok(Self { rules, level, random, sieve: Sieve::new(rules), given: FxHashSet::default() })
    }

    /// Changes the level of the puzzles to come.
    pub fn set_level(&mut self, level: Option<Level>) {
        self.level = level;
    }

    /// The next puzzle.
    pub fn generate(&mut self, watch: &dyn Watch) -> Result<CluePuzzle, ClueError> {
        let mut level = Level::Easy;
        for tries in 0..PATIENCE / (self.sieve.secrets.words() + WORDS_BESIDES) {
            if tries % TRIES_FOR_A_DRAWN_LEVEL == 0 {
                level = self.level.unwrap_or_else(|| Level::ALL[self.random.below(4) as usize]);
                if watch.cancelled() {
                    return Err(SolveError::Cancelled.into());
                }
            }
            if let Some(puzzle) = self.try_once(level) {
                return Ok(puzzle);
            }
        }
        Err(ClueError::GaveUp { found: self.given.len() as u64, level: self.level })
    }

    /// The next puzzle for a player. Once the rules have no new one, the old ones come round again.
    pub(crate) fn deal(&mut self, watch: &dyn Watch) -> Result<CluePuzzle, ClueError> {
        match self.generate(watch) {
            Err(ClueError::GaveUp { found: 1.., .. }) => {
                self.given.clear();
                self.generate(watch)
            }
            dealt => dealt,
        }
    }

    fn try_once(&mut self, level: Level) -> Option<CluePuzzle> {
        let secret = self.rules.draw(&mut self.random);
        let mut clues = match level {
            Level::Easy => self.plain_clues(&secret)?,
            _ => self.lean_clues(&secret, level)?,
        };
        if clues.is_empty() || clues.len() > self.most_clues() {
            return None;
        }
        self.random.shuffle(&mut clues);
        let case = Case::of_puzzle(self.rules, &clues);
        case.level(level).filter(|&found| found == level)?;
        let lines = case.argument(Marks::of_code(&secret), Some(MOST_TRIALS))?;
        if level == Level::Easy && lines.len() > 2 * self.rules.length() as usize + 1 {
            return None;
        }
        let is_new = self.given.insert(clues.iter().map(hash).fold(0, u64::wrapping_add));
        is_new.then_some(CluePuzzle { rules: self.rules, clues, secret, level, lines })
    }

    fn most_clues(&self) -> usize {
        self.rules.length() as usize + MOST_EXTRA_CLUES
    }

    /// A clue that is not the secret itself. Below expert, most are of kinds that steps can start from.
    fn clue(&mut self, secret: &Code, level: Level) -> Turn {
        loop {
            let guess = self.sieve.codes[self.random.below(self.sieve.codes.len() as u64) as usize];
            let feedback = secret.feedback(&guess);
            let eighths_kept = match (feedback.in_place(), feedback.out_of_place()) {
                _ if feedback.is_win() => 0,
                _ if level == Level::Expert => 8,
                (0, 0) => 8,
                _ if feedback.not_exist() <= 1 => 8,
                (_, 0) => 4,
                (0, _) => 2,
                _ => 1,
            };
            if self.random.below(8) < eighths_kept {
                return Turn::new(guess, feedback);
            }
        }
    }

    /// Clues that easy steps solve, and of which those steps need every one.
    fn plain_clues(&mut self, secret: &Code) -> Option<Vec<Turn>> {
        let mut clues: Vec<Turn> =
            (0..2 * self.most_clues()).map(|_| self.clue(secret, Level::Easy)).collect();
        let is_easy =
            |clues: &[Turn]| Case::of_puzzle(self.rules, clues).level(Level::Easy).is_some();
        is_easy(&clues).then_some(())?;
        for at in (0..clues.len()).rev() {
            let clue = clues.remove(at);
            if !is_easy(&clues) {
                clues.insert(at, clue);
            }
        }
        Some(clues)
    }

    /// Clues that leave only the secret, and would leave more without any one of them.
    fn lean_clues(&mut self, secret: &Code, level: Level) -> Option<Vec<Turn>> {
        // The secrets that were left before each clue.
        let mut before: Vec<Codes> = Vec::new();
        let (mut clues, mut left) = (Vec::<Sifted>::new(), self.sieve.secrets.clone());
        while left.has_several() {
            if clues.len() == 2 * self.most_clues() {
                return None;
            }
            let turn = self.clue(secret, level);
            let allowed = self.sieve.allowed_by(&Clue::new(0, &turn));
            let fewer = left.and(&allowed);
            before.push(std::mem::replace(&mut left, fewer));
            clues.push((turn, allowed));
        }
        let (mut kept, mut after) = (Vec::new(), self.sieve.secrets.clone());
        for ((turn, allowed), before) in clues.iter().zip(&before).rev() {
            if before.and(&after).has_several() {
                kept.push(*turn);
                after = after.and(allowed);
            }
        }
        Some(kept)
    }
}

fn hash(clue: &Turn) -> u64 {
    let counts = [clue.feedback().in_place(), clue.feedback().out_of_place()];
    mix(clue.guess().digits().iter().chain(&counts).fold(1, |word, &it| word << 4 | u64::from(it)))
}
