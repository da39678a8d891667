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

pub(crate) const MAX_TABLES: usize = 12;

/// The work of trying one step.
const STEP: Work = 12;

/// What to practise. It changes what is dealt and shown, and never what counts as a correct answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Focus {
    /// No step is a fraction or negative.
    pub whole: bool,
    /// The same, and some step is a fact of one of these times tables.
    tables: [Option<u32>; MAX_TABLES],
}

impl Focus {
    pub fn is_set(self) -> bool {
        self != Self::default()
    }

    /// Takes the first [`MAX_TABLES`] of some tables, in place of its own.
    pub fn with_tables(self, tables: impl IntoIterator<Item = u32>) -> Self {
        let mut tables = tables.into_iter();
        Self { tables: std::array::from_fn(|_| tables.next()), ..self }
    }

    pub fn tables(self) -> impl Iterator<Item = u32> {
        self.tables.into_iter().flatten()
    }

    pub fn has_table(self) -> bool {
        self.tables[0].is_some()
    }

    /// Whether a hand has the number of one of its tables, if it has any.
    pub(super) fn holds_table(self, puzzle: &Puzzle) -> bool {
        !self.has_table() || self.tables().any(|table| puzzle.hand().numbers().contains(&table))
    }

    /// The solution to show and its rating, if the puzzle suits.
    pub(super) fn solve(self, puzzle: &Puzzle, work: &mut Work) -> Option<(Solution, Rating)> {
        if !self.holds_table(puzzle) || !puzzle.is_solvable(work) {
            return None;
        }
        let problem = puzzle.problem().ok()?;
        let adding =
            Problem { rules: problem.rules.with_operators(Operators::ADDITIVE), ..problem.clone() };
        if self.has_table() && adding.is_solvable(work) {
            return None;
        }
        let working = self.easiest(&problem, work)?;
        let rating = Rating::for_a_child(&working);
        Some((working, rating))
    }

    /// The same focus for what is left after these steps.
    pub(super) fn after<'a>(self, mut steps: impl Iterator<Item = &'a Step>) -> Self {
        match steps.any(|step| self.is_fact(step, true)) {
            true => Self { whole: true, ..Self::default() },
            false => self,
        }
    }

    /// Whether a step multiplies by a table's number, or perhaps divides by it, within the table.
    fn is_fact(self, step: &Step, may_divide: bool) -> bool {
        let parts = [step.left(), step.right(), step.result()].map(|it| it.whole().unwrap_or(0));
        self.is_fact_of(step.operator(), parts, may_divide)
    }

    fn is_fact_of(&self, operator: Operator, parts: [u64; 3], may_divide: bool) -> bool {
        let [left, right, result] = parts;
        let tables = || self.tables.iter().map_while(|&table| table.map(u64::from));
        let fits = |a, b| FACTORS.contains(&b) && tables().any(|table| table == a);
        match operator {
            Operator::Multiply => fits(left, right) || fits(right, left),
            Operator::Divide => may_divide && fits(right, result),
            _ => false,
        }
    }

    /// The solution that fits the focus and is easiest for a child. For a large hand, any that
    /// fits.
    pub(super) fn easiest(self, problem: &Problem, work: &mut Work) -> Option<Solution> {
        if !problem.rules.is_plain() {
            let whole = Problem { rules: problem.rules.with_whole_steps(true), ..problem.clone() };
            let is_natural = problem.cards.iter().all(|card| card.whole().is_some());
            return is_natural
                .then(|| whole.simplest_of_several(work))?
                .map(|(solution, _)| solution);
        } else if problem.cards.len() > CARDS_TRIED + usize::from(self.has_table()) {
            let simplest = problem.simplest_of_several(work).map(|(solution, _)| solution);
            return simplest.filter(|solution| !self.has_table() && solution.is_whole());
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
        let is_fact = self.focus.is_fact_of(operator, [a, b, value], self.may_divide());
        let has_fact = left.has_fact || right.has_fact || is_fact;
        let tile = Value { value, made: Some(self.path.len() as u8), has_fact };
        (value > 0 || !self.problem.rules.is_countdown())
            .then(|| (tile, effort::of_step(a, operator, b, value)))
    }

    fn consider(&mut self, winner: Value, points: u32) {
        if winner.has_fact != self.focus.has_table() {
            return;
        }
        // Building a `Solution` may regroup the steps, so check that the fact is still there.
        let working = self.working(winner);
        let shows = |step: &Step| self.focus.is_fact(step, self.may_divide());
        if (!self.focus.has_table() || working.steps().iter().any(shows))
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
