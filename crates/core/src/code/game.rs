//! A game: a secret, or an adversary, and the guesses made at it.

use std::cmp::Reverse;

use super::engine::{Coach, Space, limits};
use super::secrets::part_sizes;
use super::{Code, CodeError, Feedback, Hint, ReviewedTurn, Rules, SolveError, Turn, review};
use crate::{Status, Watch};

/// A game of Bulls and Cows or of Mastermind.
#[derive(Clone, Debug)]
pub struct Game {
    rules: Rules,
    /// The secrets that the game may yet claim, in numerical order. A fair game has one.
    secrets: Vec<Code>,
    adversary: bool,
    turns: Vec<Turn>,
    /// The hints given since the last guess.
    hints: Vec<Hint>,
    hints_used: u32,
    /// The guess that a hint last advised.
    advised: Option<Code>,
}

impl Game {
    /// Starts a game. The secret must keep these rules.
    pub fn new(rules: Rules, secret: Code) -> Result<Self, CodeError> {
        rules.check_secret(&secret)?;
        Ok(Self::start(rules, vec![secret], false))
    }

    /// Starts a game with no fixed secret. Each guess gets the feedback that leaves the most
    /// secrets; of several, the one with the fewest in place, and then the fewest out of place.
    /// So the same guesses always replay the same game.
    pub fn adversary(rules: Rules) -> Result<Self, SolveError> {
        Ok(Self::start(rules, rules.secrets_fitting(&[])?, true))
    }

    fn start(rules: Rules, secrets: Vec<Code>, adversary: bool) -> Self {
        Self {
            rules,
            secrets,
            adversary,
            turns: Vec::new(),
            hints: Vec::new(),
            hints_used: 0,
            advised: None,
        }
    }

    /// Reads a guess and answers it. A refused guess costs no attempt.
    pub fn guess(&mut self, text: &str) -> Result<Feedback, CodeError> {
        self.check_playing()?;
        let guess = self.rules.guess(text)?;
        self.rules.check_consistent(&guess, &self.turns)?;
        Ok(self.answer(guess).feedback())
    }

    fn answer(&mut self, guess: Code) -> Turn {
        let parts = part_sizes(&self.secrets, &guess).into_iter();
        let largest = parts.min_by_key(|&(feedback, size)| (Reverse(size), feedback));
        let turn = Turn::new(guess, largest.expect("a secret is always left").0);
        self.secrets.retain(|secret| turn.allows(secret));
        self.turns.push(turn);
        self.hints.clear();
        turn
    }

    /// A hint. Until the next guess, each goes a grade deeper: how many secrets still fit, which
    /// earlier turn the last guess contradicts and the simplest fact that is unused (if there are
    /// any), and then the best guess.
    pub fn hint(&mut self) -> Result<Hint, SolveError> {
        self.hint_watched(&())
    }

    /// The same, unless the watch cancels it.
    pub fn hint_watched(&mut self, watch: &dyn Watch) -> Result<Hint, SolveError> {
        self.check_playing()?;
        let given = self.hints.len();
        if let Some(hint) = Hint::after(given, self.advised, self.rules, &self.turns, watch)? {
            self.advised = hint.advised().or(self.advised);
            self.hints.push(hint);
            self.hints_used += 1;
        }
        Ok(self.hints[self.hints.len() - 1])
    }

    /// The hints given so far. To hear the deepest one again is free.
    pub fn hints_used(&self) -> u32 {
        self.hints_used
    }

    /// Judges each guess so far against the best that could have been made.
    pub fn review(&self) -> Result<Vec<ReviewedTurn>, SolveError> {
        self.review_watched(&())
    }

    /// The same, unless the watch cancels it.
    pub fn review_watched(&self, watch: &dyn Watch) -> Result<Vec<ReviewedTurn>, SolveError> {
        review::review(self.rules, &self.turns, 0, watch)
    }

    /// Judges the last guess alone, if it can be reviewed.
    pub(crate) fn review_last(
        &self,
        watch: &dyn Watch,
    ) -> Result<Option<ReviewedTurn>, SolveError> {
        match self.can_review() {
            true => Ok(review::review(self.rules, &self.turns, self.turns.len() - 1, watch)?.pop()),
            false => Ok(None),
        }
    }

    /// Whether there is a guess to review, under rules small enough for [`Game::review`].
    pub fn can_review(&self) -> bool {
        !self.turns.is_empty() && limits::check_reviewable(&self.rules).is_ok()
    }

    /// Whether the game goes on, and how it ended.
    pub fn status(&self) -> Status {
        if self.turns.last().is_some_and(|turn| turn.feedback().is_win()) {
            Status::Won
        } else if self.turns.len() >= self.rules.attempts() as usize {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    /// The guesses that our own advice takes to find the same secret, or to beat the adversary. A game
    /// that is too large to review has none.
    pub(crate) fn par(&self) -> Option<u32> {
        limits::check_reviewable(&self.rules).ok()?;
        let mut left = self.rules.secrets_fitting(&[]).ok()?;
        let secrets = if self.adversary { left.clone() } else { self.secrets.clone() };
        let (mut game, space) =
            (Self::start(self.rules, secrets, self.adversary), Space::new(self.rules));
        let coach = Coach::new(&space, &());
        while game.status() != Status::Won {
            let position = Vec::from_iter(left.iter().map(|secret| space.id(secret)));
            let guess = if left.len() <= 2 {
                left[0]
            } else {
                space.code(coach.suggest(&position).ok()?.0)
            };
            let turn = game.answer(guess);
            left.retain(|secret| turn.allows(secret));
        }
        Some(game.turns.len() as u32)
    }

    fn check_playing(&self) -> Result<(), CodeError> {
        if self.status() == Status::Playing { Ok(()) } else { Err(CodeError::GameOver) }
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The code to find. For an adversary, the lowest secret that fits every turn so far.
    pub fn secret(&self) -> Code {
        self.secrets[0]
    }

    /// Whether the game began with no fixed secret.
    pub fn is_adversary(&self) -> bool {
        self.adversary
    }

    /// The turns so far, first to last.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }
}
