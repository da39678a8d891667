//! How good and how lucky each guess of a game was.

use super::engine::{Coach, Id, Space, limits};
use super::lesson::{Confusion, Lesson, Oversight};
use super::{Code, Game, Rules, SolveError, Turn};
use crate::Watch;

/// A probe (a guess that cannot win) is compared with at most this many guesses that could have
/// won.
const MAX_COMPARED: usize = 1500;

/// One turn of a game, beside the best that could have been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReviewedTurn {
    turn: Turn,
    before: usize,
    after: usize,
    /// The secrets that the guess would leave, summed over the secrets.
    left_total: u64,
    /// The guesses still to make, summed over the secrets.
    total: u32,
    best_total: u32,
    best_guess: Code,
    exact: bool,
    pub(crate) lesson: Lesson,
    pub(crate) oversight: Option<Oversight>,
    /// For a guess that could have won, but was not the best.
    pub(crate) confusion: Option<Confusion>,
    is_useful_probe: bool,
}

impl ReviewedTurn {
    /// The guess and its feedback.
    pub fn turn(&self) -> Turn {
        self.turn
    }

    /// The secrets that fitted before the guess.
    pub fn before(&self) -> usize {
        self.before
    }

    /// The secrets that fitted after it. A win leaves one.
    pub fn after(&self) -> usize {
        self.after
    }

    /// The mean number of guesses still to make, this one included, with perfect play after it.
    pub fn expected(&self) -> f64 {
        f64::from(self.total) / self.before as f64
    }

    /// The same mean for the best guess.
    pub fn best_expected(&self) -> f64 {
        f64::from(self.best_total) / self.before as f64
    }

    /// The guesses that this one gave away, on average: exactly 0 if none was better. An estimate
    /// is never 0, but at least one guess over all the secrets.
    pub fn loss(&self) -> f64 {
        f64::from((self.total - self.best_total).max((!self.exact).into())) / self.before as f64
    }

    /// A best guess. Others may be as good.
    pub fn best_guess(&self) -> Code {
        self.best_guess
    }

    /// The mean number of secrets that this guess leaves.
    pub fn expected_after(&self) -> f64 {
        self.left_total as f64 / self.before as f64
    }

    /// The secrets to be expected after the guess, over those it left. Above 1 is lucky.
    pub fn luck(&self) -> f64 {
        self.expected_after() / self.after as f64
    }

    /// Whether the means and the best guess are proven. If not, they come from a heuristic.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// Whether no better guess was found, though there is no proof that none exists.
    pub fn is_best_known(&self) -> bool {
        !self.exact && self.best_guess == self.turn.guess()
    }

    /// Whether the guess could not be the secret, and was worth that: it was a best guess, or it
    /// leaves fewer secrets on average than any guess that could have won.
    pub fn is_useful_probe(&self) -> bool {
        self.is_useful_probe
    }

    /// An earlier turn, counted from 1, that had ruled the guess out, unless it was a useful probe.
    pub fn ignored_turn(&self) -> Option<usize> {
        self.oversight.map(|oversight| oversight.number)
    }
}

impl Game {
    /// [`Game::review`], which also hands over each turn as soon as it is judged.
    pub(crate) fn review_each(
        &self,
        each: &mut dyn FnMut(&ReviewedTurn),
    ) -> Result<Vec<ReviewedTurn>, SolveError> {
        review_each(self.rules(), self.turns(), 0, &(), each)
    }
}

/// Reviews the turns from the index `first` on. They must fit some secret.
pub(super) fn review(
    rules: Rules,
    turns: &[Turn],
    first: usize,
    watch: &dyn Watch,
) -> Result<Vec<ReviewedTurn>, SolveError> {
    review_each(rules, turns, first, watch, &mut |_| ())
}

fn review_each(
    rules: Rules,
    turns: &[Turn],
    first: usize,
    watch: &dyn Watch,
    each: &mut dyn FnMut(&ReviewedTurn),
) -> Result<Vec<ReviewedTurn>, SolveError> {
    limits::check_reviewable(&rules)?;
    let space = Space::new(rules);
    let coach = Coach::new(&space, watch);
    let mut position = space.secrets();
    position.retain(|&id| turns[..first].iter().all(|turn| turn.allows(&space.code(id))));
    let review_turn = |(at, &turn): (usize, &Turn)| {
        let (guess, id) = (turn.guess(), space.id(&turn.guess()));
        let comparison = coach.judge(&position, id)?;
        let codes = |position: &[Id]| Vec::from_iter(position.iter().map(|&id| space.code(id)));
        let left_total = |guess: Id| {
            let won = u64::from(position.binary_search(&guess).is_ok());
            won + space
                .partition(&position, guess)
                .parts()
                .map(|it| (it.len() as u64).pow(2))
                .sum::<u64>()
        };
        let (before, own_total) = (codes(&position), left_total(id));
        let oversight = Oversight::find(rules, &turns[..at], &guess);
        let mut rivals = position.iter().step_by(position.len().div_ceil(MAX_COMPARED));
        let is_useful_probe = oversight.is_some()
            && (comparison.total == comparison.best_total
                || rivals.all(|&rival| own_total < left_total(rival)));
        let best_guess = space.code(comparison.best_guess);
        let is_poor = oversight.is_none() && comparison.total > comparison.best_total;
        position.retain(|&id| turn.allows(&space.code(id)));
        let reviewed = ReviewedTurn {
            turn,
            before: before.len(),
            after: position.len(),
            left_total: own_total,
            total: comparison.total,
            best_total: comparison.best_total,
            best_guess,
            exact: comparison.exact,
            lesson: Lesson::new(rules, &before, &codes(&position)),
            oversight: oversight.filter(|_| !is_useful_probe),
            confusion: is_poor.then(|| Confusion::find(&before, &guess, &best_guess)).flatten(),
            is_useful_probe,
        };
        each(&reviewed);
        Ok(reviewed)
    };
    turns.iter().enumerate().skip(first).map(review_turn).collect()
}
