//! Judging working, by trying each way to read it.

use super::exact::Exact;
use super::fault::{Fault, Flaw, Unreadable};
use super::pool::Pool;
use super::reading::{Action, Reading};
use super::tokens::{self, Tokens};
use crate::arithmetic::{Fraction, Operators, Puzzle, Rules};

pub(crate) const MAX_CHARACTERS: usize = 4096;
/// Room for most answers, and little enough for the allocator's quickest path.
const USUAL_TOKENS: usize = 24;

/// The most readings tried of one answer. Each place where a fraction could be an earlier result
/// doubles them at worst, but a reading is dropped at its first misused number.
pub(super) const MAX_READINGS: usize = 256;

/// Reads a move in a game: any working on `tiles`, which need not use them all or reach the target.
pub(in crate::arithmetic) fn read_move(
    text: &str,
    puzzle: &Puzzle,
    tiles: &[Fraction],
) -> Result<Vec<Action>, Fault> {
    let mut actions = Vec::new();
    Task::of(puzzle, tiles).judge(text, Some(&mut actions)).map(|()| actions)
}

/// Judges a whole answer in a game, where it must be arithmetic.
pub(in crate::arithmetic) fn check_working(text: &str, puzzle: &Puzzle) -> Result<(), Fault> {
    Task::of(puzzle, &puzzle.values()).judge(text, None)
}

/// What working is to do.
pub(super) struct Task<'a, T> {
    pub rules: Rules,
    pub numbers: &'a [T],
    pub target: i64,
}

impl<'a> Task<'a, Fraction> {
    fn of(puzzle: &Puzzle, numbers: &'a [Fraction]) -> Self {
        Self { rules: puzzle.rules(), numbers, target: puzzle.target().into() }
    }
}

impl<T: Clone + Into<Exact>> Task<'_, T> {
    pub fn dealt(&self) -> impl Iterator<Item = Exact> {
        self.numbers.iter().map(|number| number.clone().into())
    }

    pub fn pool(&self) -> Pool {
        let mut pool = Pool::with_capacity(2 * self.numbers.len());
        self.dealt().for_each(|value| pool.deal(value));
        pool
    }

    #[inline]
    pub fn tokens(&self, text: &str) -> Result<Tokens, Fault> {
        if text.len() > MAX_CHARACTERS && text.chars().nth(MAX_CHARACTERS).is_some() {
            return Err(Flaw::TooLong.into());
        }
        let expected = |number: &Exact| {
            let mut known = self.dealt().chain([Exact::Small(self.target, 1)]);
            known.any(|known| known == *number || known.negated() == *number)
        };
        // The `/` or `-` of a number that was dealt is no operation, which only a reading can tell.
        let is_narrowed = self.rules.operators() != Operators::ALL;
        let rules = match is_narrowed && self.dealt().any(|number| number.is_compound()) {
            true => self.rules.with_operators(Operators::ALL),
            false => self.rules,
        };
        let mut tokens = Tokens::with_capacity(USUAL_TOKENS);
        tokens::split(text, rules, &expected, &mut tokens).map(|()| tokens)
    }

    /// Judges `text` as a move if there are `actions` to record, and else as a finished answer.
    pub fn judge(&self, text: &str, mut actions: Option<&mut Vec<Action>>) -> Result<(), Fault> {
        let tokens = self.tokens(text)?;
        // Any correct reading wins. Failing that, report the one that came closest.
        let (mut choices, mut closest) = (Vec::new(), None::<Fault>);
        for _ in 0..MAX_READINGS {
            let Err(fault) = self.read(&tokens, &mut choices, actions.as_deref_mut()) else {
                return Ok(());
            };
            let fault = closest.filter(|kept| kept.reason() >= fault.reason()).unwrap_or(fault);
            if !choose_anew(&mut choices) {
                return Err(fault);
            }
            closest = Some(fault);
        }
        Err(Flaw::Unreadable(Unreadable::TooManyReadings).into())
    }

    #[inline]
    fn read(
        &self,
        tokens: &Tokens,
        choices: &mut Vec<bool>,
        mut actions: Option<&mut Vec<Action>>,
    ) -> Result<(), Fault> {
        let (rules, target, finished) =
            (self.rules, Exact::Small(self.target, 1), actions.is_none());
        let (all_needed, mut pool) = (finished && !rules.is_countdown(), self.pool());
        actions.iter_mut().for_each(|actions| actions.clear());
        let mut reading = Reading::new(tokens, rules, &mut pool, choices, actions.as_deref_mut());
        let value = reading.steps(|_, _, _| {})?;
        let Reading { mut worst, made, divides_by_zero, .. } = reading;
        if pool.first_missing().is_some() || (all_needed && pool.unused().next().is_some()) {
            worst.note(Flaw::Misused(pool.misuses(all_needed)), pool.first_missing());
        }
        if finished && value != target {
            worst.note(Flaw::Misses { value: value.clone(), wanted: target.clone() }, None);
        }
        if let Some(fault) = worst.0 {
            return Err(fault.with_value((!divides_by_zero).then_some(made)));
        }
        // To name a number is no move, unless that number wins.
        let wins = value == target && (rules.is_countdown() || self.numbers.len() == 1);
        let changes = |action: &Action| {
            matches!(action, Action::Apply(_))
                || (matches!(action, Action::Negate) && value != Exact::ZERO)
        };
        match actions {
            Some(actions) if !wins && !actions.iter().any(changes) => {
                Err(Flaw::Unreadable(Unreadable::NoMove).into())
            }
            _ => Ok(()),
        }
    }
}

/// Changes the last of a reading's choices that has not been changed yet, if there is one.
pub(super) fn choose_anew(choices: &mut Vec<bool>) -> bool {
    let Some(last) = choices.iter().rposition(|&as_result| as_result) else { return false };
    choices.truncate(last);
    choices.push(false);
    true
}
