//! Solving: one solution, every distinct one, or the nearest value.

mod bounds;
mod cost;
mod distinct;
mod enumerate;
mod four;
mod house;
mod inverse;
mod low;
mod nearest;
mod ratio;
mod residue;
mod search;
mod tables;
mod templates;
mod tree;
mod wide;

use arrayvec::ArrayVec;

use super::puzzle::MAX_NUMBERS;
use super::{Fraction, Operator, Puzzle, Rules, Solution};
use crate::Watch;
pub(super) use bounds::upper_bound;
pub(super) use cost::Work;
use distinct::UnionFind;
use enumerate::Enumerator;
use four::Four;
pub(crate) use house::MAX_HOUSE_CARDS;
use ratio::{Int, Minimum, Ratio, StepRules};
use tables::{Subset, SubsetTables};
pub(super) use templates::Templates;
use tree::TreeId;
pub(super) use wide::can_make;

pub(crate) const MAX_CARDS: usize = 8;

/// Why a puzzle is not solved. That it has no solution is an answer, and no error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The hand has this many numbers, which is more than 8.
    TooManyNumbers(usize),
    /// Listing every solution would pass the limit on work.
    TooManySolutions,
    /// The caller's [`Watch`] stopped the listing.
    Cancelled,
    /// A position has a number of about this size, which is over 9,999.
    Number(i64),
    /// A position has this target, which is over 999,999 in size.
    Target(i64),
    /// A position's fractions have too many digits between them.
    LongFractions,
    /// The hand has this many numbers, which under house rules is more than 5.
    TooManyForHouseRules(usize),
}

/// The simplest solution, with what its search has found out that helps to rate the puzzle.
pub(super) struct Simplest {
    pub solution: Solution,
    /// How many canonical forms it was chosen from, if they were counted.
    pub ways: Option<usize>,
    pub openings: Option<four::Openings>,
}

impl Puzzle {
    /// As [`Position::solve`](super::Position::solve).
    pub fn solve(&self) -> Result<Option<Solution>, SolveError> {
        Ok(self.simplest(&mut 0)?.map(|simplest| simplest.solution))
    }

    /// As [`Position::solutions`](super::Position::solutions).
    pub fn solutions(&self) -> Result<Vec<Solution>, SolveError> {
        self.solutions_watched(&())
    }

    /// The same, unless the watch cancels it.
    pub fn solutions_watched(&self, watch: &dyn Watch) -> Result<Vec<Solution>, SolveError> {
        self.problem()?.distinct(None, watch)
    }

    /// As [`Position::nearest`](super::Position::nearest).
    pub fn nearest(&self) -> Result<Option<Solution>, SolveError> {
        Ok(self.problem()?.nearest())
    }

    /// Adds the cost of the search to `work`.
    pub(super) fn is_solvable(&self, work: &mut Work) -> bool {
        match self.four(work) {
            Some(four) => passes(self.rules(), false).any(|steps| four.is_solvable(steps)),
            None => self.problem().is_ok_and(|problem| problem.is_solvable(work)),
        }
    }

    /// Adds the cost of the search to `work`.
    pub(super) fn simplest(&self, work: &mut Work) -> Result<Option<Simplest>, SolveError> {
        Ok(match &self.four(work) {
            Some(four) if !four.has_hits() => None,
            Some(four) => (passes(self.rules(), false).find_map(|steps| four.simplest(steps)))
                .map(|solution| Simplest { solution, ways: None, openings: Some(four.openings()) }),
            None => (self.problem()?.simplest_of_several(work)).map(|(solution, ways)| Simplest {
                solution,
                ways,
                openings: None,
            }),
        })
    }

    #[inline(always)]
    fn four(&self, work: &mut Work) -> Option<Four> {
        *work += cost::SCREEN;
        if self.rules().is_countdown() || !self.rules().is_plain() {
            None
        } else {
            Four::new(self.hand().numbers(), self.target())
        }
    }

    pub(super) fn problem(&self) -> Result<Problem, SolveError> {
        check_size(self.rules(), self.hand().numbers().len())?;
        Ok(Problem::new(self.rules(), self.values(), self.target().into()))
    }
}

/// Refuses a hand that is too large to search.
pub(super) fn check_size(rules: Rules, cards: usize) -> Result<(), SolveError> {
    if cards > MAX_HOUSE_CARDS && !rules.house_rules().is_empty() {
        Err(SolveError::TooManyForHouseRules(cards))
    } else if cards > MAX_CARDS {
        Err(SolveError::TooManyNumbers(cards))
    } else {
        Ok(())
    }
}

/// What the solver works on: a puzzle of at most eight numbers, or what is left of one in play.
#[derive(Clone)]
pub(super) struct Problem {
    pub rules: Rules,
    pub cards: ArrayVec<Fraction, MAX_NUMBERS>,
    pub target: Fraction,
    /// One bit for each card that is made of dealt digits, and so may be joined.
    pub digits: u16,
}

/// One bit for each of some cards that is a digit.
pub(super) fn digits_among(cards: impl DoubleEndedIterator<Item = Fraction>) -> u16 {
    cards.rev().fold(0, |bits, card| bits << 1 | u16::from(card.is_digit()))
}

/// Runs `$body` with `$search` bound to a [`Solver`] in the narrowest integers that are safe.
macro_rules! with_search {
    ($problem:expr, $steps:expr, |$search:ident| $body:expr) => {
        if $steps.fits_i64(&$problem.cards, $problem.target) {
            let $search = Solver::<i64>::new($problem, $steps);
            $body
        } else {
            let $search = Solver::<i128>::new($problem, $steps);
            $body
        }
    };
}

/// The kinds of step to try in turn, until one kind solves a problem.
fn passes(rules: Rules, has_negative: bool) -> impl Iterator<Item = StepRules> {
    let (operators, countdown) = (rules.operators(), rules.is_countdown());
    let whole = countdown || rules.has_whole_steps();
    let steps = |minimum| StepRules { operators, minimum, whole };
    // If `+` is allowed, any negative step can be rearranged: a-(b-c) is a+(c-b).
    let needs_negatives =
        operators.contains(Operator::Subtract) && !operators.contains(Operator::Add);
    let first =
        (!has_negative).then(|| steps(if countdown { Minimum::Positive } else { Minimum::Zero }));
    let second = (!whole && (has_negative || needs_negatives)).then(|| steps(Minimum::Unbounded));
    first.into_iter().chain(second)
}

impl Problem {
    pub fn new(rules: Rules, cards: ArrayVec<Fraction, MAX_NUMBERS>, target: Fraction) -> Self {
        Self { rules, digits: digits_among(cards.iter().copied()), cards, target }
    }

    /// The passes of the tuned search, which knows nothing of house rules or of order.
    fn passes(&self) -> impl Iterator<Item = StepRules> + use<> {
        let values = || self.cards.iter().chain([&self.target]);
        // The search checks operands only, so it would let a last step make a fraction.
        let is_whole = self.rules.is_countdown() || self.rules.has_whole_steps();
        let suits = !self.rules.is_in_order()
            && (!is_whole || values().all(|it| it.denominator() == 1))
            && (self.rules.house_rules().is_empty() || ratio::fits_i128(&self.cards, self.target));
        passes(self.rules, values().any(|it| it.numerator() < 0)).filter(move |_| suits)
    }

    /// The search for what those passes miss, if the rules allow anything more.
    fn house_search(&self) -> Option<house::Search> {
        let goes_further = self.rules.is_in_order() || !self.rules.house_rules().is_empty();
        goes_further.then(|| house::Search::new(self))
    }

    fn simplest_by_house_rules(&self, work: &mut Work) -> Option<Solution> {
        let mut search = self.house_search()?;
        let simplest = search.simplest(self.target);
        *work += search.work;
        simplest
    }

    /// Whether listing every solution takes no time that a player would notice.
    pub fn is_listable(&self) -> bool {
        self.cards.len() <= if self.rules.house_rules().is_empty() { 6 } else { 4 }
    }

    /// The steps of a search with no fractions and no negatives, if the cards have none.
    fn whole_steps(&self) -> Option<StepRules> {
        let whole = self
            .cards
            .iter()
            .chain([&self.target])
            .all(|it| it.denominator() == 1 && it.numerator() >= 0);
        self.passes().next().filter(|_| whole).map(|steps| StepRules { whole, ..steps })
    }

    fn is_in_reach(&self) -> bool {
        bounds::may_make(
            self.rules.operators(),
            &self.cards,
            self.target,
            self.rules.has_spare_cards(),
        )
    }

    pub fn is_solvable(&self, work: &mut Work) -> bool {
        let solves = |steps: StepRules| {
            with_search!(self, steps, |it| it.counting(work, Solver::is_solvable))
        };
        (self.is_in_reach() && self.passes().any(solves))
            || self.simplest_by_house_rules(work).is_some()
    }

    pub fn simplest(&self) -> Option<Solution> {
        self.simplest_of_several(&mut 0).map(|(solution, _)| solution)
    }

    /// The simplest solution, and how many canonical forms it was chosen from, if it was chosen.
    pub fn simplest_of_several(&self, work: &mut Work) -> Option<(Solution, Option<usize>)> {
        // Past this size the first solution met is taken, so try for one without fractions first.
        let compared = if self.rules.is_countdown() { 6 } else { 5 };
        let whole = self
            .whole_steps()
            .filter(|_| !self.rules.is_countdown() && self.cards.len() > compared);
        let mut passes = whole.into_iter().chain(self.passes()).filter(|_| self.is_in_reach());
        let plain = passes.find_map(|steps| {
            with_search!(self, steps, |search| search
                .counting(work, |search| search.simplest(compared)))
        });
        plain.or_else(|| Some((self.simplest_by_house_rules(work)?, None)))
    }

    /// The distinct solutions, other than the one that `except` is equivalent to.
    pub fn distinct(
        &self,
        except: Option<&Solution>,
        watch: &dyn Watch,
    ) -> Result<Vec<Solution>, SolveError> {
        let plain = except.filter(|solution| !solution.uses_house_rule());
        let mut solutions = self.first_list(|steps| {
            with_search!(self, steps, |search| search
                .distinct(plain, watch, |enumerator, at| enumerator.trees.solution(at)))
        })?;
        if let Some(mut search) = self.house_search() {
            let is_new = |it: &Solution| self.rules.is_in_order() || it.uses_house_rule();
            let more = search.all(self.target, watch)?.into_iter().filter(is_new);
            let known = except.map(Solution::likeness);
            solutions.extend(more.filter(|it| Some(it.likeness()) != known));
        }
        Ok(solutions)
    }

    /// How many distinct solutions there are, without writing them out.
    pub fn count_distinct(&self) -> Result<usize, SolveError> {
        if !self.rules.is_plain() {
            return Ok(self.distinct(None, &())?.len());
        }
        let list = self.first_list(|steps| {
            with_search!(self, steps, |search| search.distinct(None, &(), |_, _| ()))
        });
        Ok(list?.len())
    }

    /// What `list` gives in the first pass that solves the problem.
    fn first_list<T>(
        &self,
        list: impl Fn(StepRules) -> Result<Option<Vec<T>>, SolveError>,
    ) -> Result<Vec<T>, SolveError> {
        self.passes().find_map(|steps| list(steps).transpose()).unwrap_or(Ok(Vec::new()))
    }

    pub fn nearest(&self) -> Option<Solution> {
        self.simplest().or_else(|| {
            let steps = self.passes().next().filter(|_| self.rules.is_countdown())?;
            let value =
                with_search!(self, steps, |search| nearest::nearest(&search.tables, search.target));
            let target = Fraction::new(value, 1);
            Self { target, ..self.clone() }.simplest()
        })
    }
}

struct Solver<I> {
    tables: SubsetTables<I>,
    target: Ratio<I>,
    /// Whether a solution may leave cards unused.
    spare_cards: bool,
}

impl<I: Int> Solver<I> {
    fn new(problem: &Problem, steps: StepRules) -> Self {
        let tables = SubsetTables::new(&problem.cards, steps, problem.cards.len() / 2);
        Self {
            tables,
            target: Ratio::new(problem.target),
            spare_cards: problem.rules.has_spare_cards(),
        }
    }

    /// Does `job`, and adds all the work of this search to `work`.
    fn counting<T>(&self, work: &mut Work, job: impl FnOnce(&Self) -> T) -> T {
        let done = job(self);
        *work += self.tables.work();
        done
    }

    /// The sets that a solution may use.
    fn sets(&self) -> &[Subset] {
        let sets = self.tables.sets();
        match self.tables.steps.minimum {
            // The search checks each operand, so the last step's value is checked here.
            Minimum::Positive if self.target.is_zero() => &[],
            _ if self.spare_cards => sets,
            _ => &sets[sets.len() - 1..],
        }
    }

    fn is_solvable(&self) -> bool {
        self.sets().iter().any(|&set| self.tables.reaches(set, self.target))
    }

    fn simplest(&self, compared: usize) -> Option<(Solution, Option<usize>)> {
        let most = self.sets().last()?.count_ones() as usize;
        (if self.spare_cards { 1 } else { most }..=most).find_map(|size| {
            let mut sets =
                self.sets().iter().copied().filter(|set| set.count_ones() as usize == size);
            if size > compared {
                return sets
                    .find_map(|set| self.tables.first(set, self.target))
                    .map(|first| (first, None));
            }
            let mut enumerator = Enumerator::new(&self.tables, &());
            let trees =
                self.trees(&mut enumerator, sets).expect("so few cards stay far below the limit");
            self.tables.charge(cost::TREE * enumerator.trees.0.len() as u64);
            let best = trees
                .iter()
                .copied()
                .min_by_key(|&at| (enumerator.trees[at].cost, enumerator.trees[at].canonical_hash));
            best.map(|at| (enumerator.trees.solution(at), Some(trees.len())))
        })
    }

    fn trees(
        &self,
        enumerator: &mut Enumerator<I>,
        sets: impl Iterator<Item = Subset>,
    ) -> Result<Vec<TreeId>, SolveError> {
        let mut trees = Vec::new();
        for set in sets {
            trees.extend(enumerator.making(set, Some(self.target))?);
        }
        Ok(trees)
    }

    /// Nothing if there is no solution at all.
    fn distinct<T>(
        &self,
        except: Option<&Solution>,
        watch: &dyn Watch,
        show: impl Fn(&Enumerator<I>, TreeId) -> T,
    ) -> Result<Option<Vec<T>>, SolveError> {
        let mut enumerator = Enumerator::new(&self.tables, watch);
        let mut trees = self.trees(&mut enumerator, self.sets().iter().copied())?;
        if trees.is_empty() {
            return Ok(None);
        }
        let except = except.map(|solution| enumerator.trees.push_solution(solution));
        UnionFind::new(self.spare_cards).keep_distinct(&mut enumerator.trees, &mut trees, except);
        Ok(Some(trees.into_iter().map(|at| show(&enumerator, at)).collect()))
    }
}
