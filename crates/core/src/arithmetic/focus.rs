//! What a puzzle is meant to practise, and the working to show for that.

use arrayvec::ArrayVec;

use super::rating::effort;
use super::solve::{MAX_CARDS, Problem, Work};
use super::{Fraction, Operator, Operators, Puzzle, Rating, Solution, Step};

/// A fact of a times table has a second factor in this range.
const FACTORS: std::ops::RangeInclusive<u64> = 2..=12;

/// The exhaustive search takes up to this many cards, or one more for a times table.
const CARDS_TRIED: usize = 5;
pub(crate) const MAX_CARDS_FOR_A_TABLE: u32 = CARDS_TRIED as u32 + 1;

/// The work of trying one step.
const STEP: Work = 12;

/// What to practise. It changes what is dealt and shown, and never what counts as a correct answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Focus {
    /// No step is a fraction or negative.
    pub whole: bool,
    /// The same, and some step is a fact of this times table.
    pub table: Option<u32>,
}

impl Focus {
    pub fn is_set(self) -> bool {
        self != Self::default()
    }

    /// The solution to show and its rating, if the puzzle suits.
    pub(super) fn solve(self, puzzle: &Puzzle, work: &mut Work) -> Option<(Solution, Rating)> {
        let holds_table = self.table.is_none_or(|table| puzzle.hand().numbers().contains(&table));
        if !holds_table || !puzzle.is_solvable(work) {
            return None;
        }
        let problem = puzzle.problem().ok()?;
        let adding =
            Problem { rules: problem.rules.with_operators(Operators::ADDITIVE), ..problem.clone() };
        if self.table.is_some() && adding.is_solvable(work) {
            return None;
        }
        let working = self.easiest(&problem, work)?;
        let rating = Rating::for_a_child(&working);
        Some((working, rating))
    }

    /// The same focus for what is left after these steps.
    pub(super) fn after<'a>(self, mut steps: impl Iterator<Item = &'a Step>) -> Self {
        match self.table {
            Some(table) if steps.any(|step| is_fact(table, step, true)) => {
                Self { whole: true, table: None }
            }
            _ => self,
        }
    }

    /// The solution that fits the focus and is easiest for a child. For a large hand, any that
    /// fits.
    pub(super) fn easiest(self, problem: &Problem, work: &mut Work) -> Option<Solution> {
        if problem.cards.len() > CARDS_TRIED + usize::from(self.table.is_some()) {
            let simplest = problem.simplest_of_several(work).map(|(solution, _)| solution);
            return simplest.filter(|solution| self.table.is_none() && solution.is_whole());
        }
        let tile =
            |card: &Fraction| Some(Value { value: card.whole()?, made: None, has_fact: false });
        let tiles: Values = problem.cards.iter().map(tile).collect::<Option<_>>()?;
        let mut search =
            EasiestSearch { focus: self, problem, path: Vec::new(), best: None, steps: 0 };
        search.explore(&tiles, 0);
        *work += STEP * search.steps;
        search.best.map(|(_, working)| working)
    }
}

/// Whether a step multiplies by the table's number, or perhaps divides by it, within the table.
fn is_fact(table: u32, step: &Step, may_divide: bool) -> bool {
    let parts = [step.left(), step.right(), step.result()].map(|value| value.whole().unwrap_or(0));
    is_fact_of(table.into(), step.operator(), parts, may_divide)
}

fn is_fact_of(
    table: u64,
    operator: Operator,
    [left, right, result]: [u64; 3],
    may_divide: bool,
) -> bool {
    let fits = |a, b| a == table && FACTORS.contains(&b);
    match operator {
        Operator::Multiply => fits(left, right) || fits(right, left),
        Operator::Divide => may_divide && fits(right, result),
        _ => false,
    }
}

#[derive(Clone, Copy)]
struct Value {
    value: u64,
    /// The place in the path of the step that made it.
    made: Option<u8>,
    has_fact: bool,
}

type Values = ArrayVec<Value, MAX_CARDS>;

/// Branch and bound over every order of whole-number steps, for the fewest points. It is
/// independent of the solver, so what is dealt does not depend on which equivalent solution the
/// solver prefers.
struct EasiestSearch<'a> {
    focus: Focus,
    problem: &'a Problem,
    path: Vec<(Value, Operator, Value)>,
    best: Option<(u32, Solution)>,
    steps: u64,
}

impl EasiestSearch<'_> {
    /// A table is practised by multiplying, unless the rules leave only dividing.
    fn may_divide(&self) -> bool {
        !self.problem.rules.operators().contains(Operator::Multiply)
    }

    fn explore(&mut self, tiles: &[Value], points: u32) {
        let (rules, target) = (self.problem.rules, self.problem.target.whole());
        let may_stop = tiles.len() == 1 || rules.is_countdown();
        for &tile in tiles.iter().filter(|tile| may_stop && Some(tile.value) == target) {
            self.consider(tile, points);
        }
        for (i, j) in (0..tiles.len()).flat_map(|j| (0..j).map(move |i| (i, j))) {
            let mut rest: Values = tiles.iter().copied().collect();
            let (second, first) = (rest.remove(j), rest.remove(i));
            for operator in rules.operators().iter() {
                // Keep a times-table fact on the left: on the right it would lose its brackets, and
                // be regrouped away.
                let rank = |tile: Value| (tile.has_fact && !operator.inverts(), tile.value);
                let (left, right) =
                    if rank(first) < rank(second) { (second, first) } else { (first, second) };
                let Some((tile, more)) = self.step(left, operator, right) else { continue };
                if self.best.as_ref().is_none_or(|(least, _)| points + more < *least) {
                    self.path.push((left, operator, right));
                    rest.push(tile);
                    self.explore(&rest, points + more);
                    rest.pop();
                    self.path.pop();
                }
            }
        }
    }

    /// What a step makes and its points, if it is whole and legal.
    fn step(&mut self, left: Value, operator: Operator, right: Value) -> Option<(Value, u32)> {
        self.steps += 1;
        let (a, b) = (left.value, right.value);
        let value = match operator {
            Operator::Add => a.checked_add(b)?,
            Operator::Subtract => a.checked_sub(b)?,
            Operator::Multiply => a.checked_mul(b)?,
            Operator::Divide => a.checked_div(b).filter(|quotient| quotient * b == a)?,
        };
        let is_fact =
            |table: u32| is_fact_of(table.into(), operator, [a, b, value], self.may_divide());
        let has_fact = left.has_fact || right.has_fact || self.focus.table.is_some_and(is_fact);
        let tile = Value { value, made: Some(self.path.len() as u8), has_fact };
        (value > 0 || !self.problem.rules.is_countdown())
            .then(|| (tile, effort::of_step(a, operator, b, value)))
    }

    fn consider(&mut self, winner: Value, points: u32) {
        if winner.has_fact != self.focus.table.is_some() {
            return;
        }
        // Building a `Solution` may regroup the steps, so check that the fact is still there.
        let working = self.working(winner);
        let shows =
            |table| working.steps().iter().any(|step| is_fact(table, step, self.may_divide()));
        if self.focus.table.is_none_or(shows)
            && self.best.as_ref().is_none_or(|(least, _)| points < *least)
        {
            self.best = Some((points, working));
        }
    }

    fn working(&self, tile: Value) -> Solution {
        match tile.made.map(|at| self.path[usize::from(at)]) {
            Some((left, operator, right)) => self.working(left).join(operator, self.working(right)),
            None => Solution::number(Fraction::new(tile.value.into(), 1)),
        }
    }
}
