//! Generates clue puzzles by rejection sampling: draws clues for a random secret, removes those
//! that are redundant, and keeps the puzzle if it is at the wanted level.
//!
//! A date keeps its puzzle in every release. So the draws, and the techniques of each level up to
//! medium, must not change.

use rustc_hash::FxHashSet;

use super::{ClueError, CluePuzzle};
use crate::Watch;
use crate::code::reasoning::{Clue, CodeIndex, CodeSet, PencilMarks, Reasoner};
use crate::code::{Code, Rules, SolveError, Turn};
use crate::level::Level;
use crate::random::{Random, mix};

/// A puzzle has no more clues than its length and this.
const MAX_EXTRA_CLUES: usize = 2;

/// The most suppositions in an expert puzzle.
const MAX_REFUTATIONS: usize = 2;

/// The work allowed for finding one new puzzle, in bitset words: a second or two. Each try is
/// charged one set of codes, plus `OVERHEAD_WORDS` for the rest of its work.
const WORK_BUDGET: usize = 12_000_000;
const OVERHEAD_WORDS: usize = 100;

/// Where any level will do, the level is drawn again after this many tries.
const TRIES_FOR_A_DRAWN_LEVEL: usize = 500;

/// Gives one puzzle after another, no two with the same clues.
pub struct ClueGenerator {
    rules: Rules,
    level: Option<Level>,
    random: Random,
    index: CodeIndex,
    /// A hash of each puzzle given. A collision would only skip a puzzle.
    given: FxHashSet<u64>,
}

/// A clue, with the secrets that it allows.
type ClueWithSecrets = (Turn, CodeSet);

impl ClueGenerator {
    /// With no level, each puzzle's is drawn evenly. Rules of over 65,535 codes are refused.
    pub fn new(rules: Rules, level: Option<Level>, random: Random) -> Result<Self, ClueError> {
        CluePuzzle::check_rules(rules)?;
        Ok(Self { rules, level, random, index: CodeIndex::new(rules), given: FxHashSet::default() })
    }

    /// Changes the level of the puzzles to come.
    pub fn set_level(&mut self, level: Option<Level>) {
        self.level = level;
    }

    /// The next puzzle.
    pub fn generate(&mut self, watch: &dyn Watch) -> Result<CluePuzzle, ClueError> {
        let mut level = Level::Easy;
        for tries in 0..WORK_BUDGET / (self.index.secrets.words() + OVERHEAD_WORDS) {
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
            Level::Easy => self.easy_clues(&secret)?,
            _ => self.minimal_clues(&secret, level)?,
        };
        if clues.is_empty() || clues.len() > self.most_clues() {
            return None;
        }
        self.random.shuffle(&mut clues);
        let reasoner = Reasoner::of_puzzle(self.rules, &clues);
        reasoner.level(level).filter(|&found| found == level)?;
        let lines = reasoner.argument(PencilMarks::of_code(&secret), Some(MAX_REFUTATIONS))?;
        if level == Level::Easy && lines.len() > 2 * self.rules.length() as usize + 1 {
            return None;
        }
        let is_new = self.given.insert(clues.iter().map(hash).fold(0, u64::wrapping_add));
        is_new.then_some(CluePuzzle { rules: self.rules, clues, secret, level, lines })
    }

    fn most_clues(&self) -> usize {
        self.rules.length() as usize + MAX_EXTRA_CLUES
    }

    /// Draws a clue that is not the secret itself. Below expert, the draw favours feedback from
    /// which a technique can start.
    fn clue(&mut self, secret: &Code, level: Level) -> Turn {
        loop {
            let guess = self.index.codes[self.random.below(self.index.codes.len() as u64) as usize];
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
    fn easy_clues(&mut self, secret: &Code) -> Option<Vec<Turn>> {
        let mut clues: Vec<Turn> =
            (0..2 * self.most_clues()).map(|_| self.clue(secret, Level::Easy)).collect();
        let is_easy =
            |clues: &[Turn]| Reasoner::of_puzzle(self.rules, clues).level(Level::Easy).is_some();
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
    fn minimal_clues(&mut self, secret: &Code, level: Level) -> Option<Vec<Turn>> {
        // The secrets that were left before each clue.
        let mut before: Vec<CodeSet> = Vec::new();
        let (mut clues, mut left) = (Vec::<ClueWithSecrets>::new(), self.index.secrets.clone());
        while left.has_several() {
            if clues.len() == 2 * self.most_clues() {
                return None;
            }
            let turn = self.clue(secret, level);
            let allowed = self.index.allowed_by(&Clue::new(0, &turn));
            let fewer = left.and(&allowed);
            before.push(std::mem::replace(&mut left, fewer));
            clues.push((turn, allowed));
        }
        let (mut kept, mut after) = (Vec::new(), self.index.secrets.clone());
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
