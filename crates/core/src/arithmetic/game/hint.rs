//! Graded hints, from wherever the player now is.

use super::Game;
use crate::arithmetic::{Fraction, Operation, Solution, Step};

/// A hint. It displays as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// The puzzle has no solution at all.
    Impossible,
    /// The aim is out of reach until this many moves are undone.
    Undo(usize),
    /// The target can still be made.
    Winnable,
    /// In a Countdown puzzle with no solution: this value is the closest, and can still be made.
    Closest(Fraction),
    /// The last step of a way to finish.
    LastStep(Step),
    /// The step to take now.
    NextMove(Step),
    /// A way to finish, on the numbers left.
    Solution(Solution),
}

/// The first hint for an untouched hand. "It can be solved" would tell the player nothing there, so
/// this adds two facts about the solution.
pub(crate) struct OpeningHint {
    pub outlook: Hint,
    pub has_fraction: bool,
    /// What the last step does.
    pub last: Operation,
}

impl OpeningHint {
    /// From all the hints of a position, if they lead to a solution with a step in it.
    pub fn new(hints: &[Hint]) -> Option<Self> {
        let [outlook, .., Hint::Solution(solution)] = hints else { return None };
        let last = solution.steps().last()?.operation();
        Some(Self { outlook: outlook.clone(), has_fraction: solution.has_fraction(), last })
    }
}

impl Game {
    /// A hint. Until the tiles change, each goes a grade deeper: whether the round can still be
    /// won, the idea of the last step, the next move, and then the solution.
    pub fn hint(&mut self) -> Hint {
        let mut hints = self.hints_from_here();
        if self.hint_grade < hints.len() {
            self.hints_used += 1;
            self.hint_grade += 1;
        }
        hints.swap_remove(self.hint_grade - 1)
    }

    /// Every hint for the tiles as they stand, gentlest first. There is always one.
    pub(crate) fn hints_from_here(&self) -> Vec<Hint> {
        let Some(aim) = self.problem(&self.dealt).nearest().map(|best| best.value()) else {
            return vec![Hint::Impossible];
        };
        let solve = |tiles| super::Problem { target: aim, ..self.problem(tiles) }.simplest();
        let Some(solution) = solve(self.current()) else {
            let lost = self.moves.iter().rev().take_while(|made| solve(&made.tiles).is_none());
            return vec![Hint::Undo(lost.count())];
        };
        let rest = self.focus.after(self.steps());
        let mut suited = [rest, rest.with_tables([])].into_iter().filter(|_| rest.is_set());
        let left = super::Problem { target: aim, ..self.problem(self.current()) };
        let solution = suited.find_map(|it| it.easiest(&left, &mut 0)).unwrap_or(solution);
        let solution = self.position.written(solution);
        let exact = aim == self.target();
        let mut hints = vec![if exact { Hint::Winnable } else { Hint::Closest(aim) }];
        let steps = solution.steps();
        if let [_, .., last] = steps[..] {
            hints.push(Hint::LastStep(last));
        }
        hints.extend(steps.first().copied().map(Hint::NextMove));
        hints.push(Hint::Solution(solution));
        hints
    }
}
