//! Any position, and solving it.

use super::check::Exact;
use super::puzzle::{MAX_NUMBER, MAX_TARGET};
use super::solve::{Problem, can_make, check_size};
use super::{
    Fraction, Number, Numbers, Numeral, Operator, Puzzle, PuzzleError, Rules, Solution, SolveError,
};
use crate::Watch;
use crate::random::Random;

/// Numbers and a target under some rules: a puzzle, what is left of one, or a row of a data set.
///
/// This is the type to [solve](Self::solve), [list](Self::solutions), [check](Self::check) and
/// [rate](Self::rate) with. A [`Puzzle`] is its narrow form, for dealing and play.
///
/// ```
/// use fourfold_core::arithmetic::{Marking, Position, Rules};
///
/// let position = Position::new(Rules::twenty_four(), "1/3 8".parse()?, 24)?;
/// assert_eq!(position.solve()?.unwrap().to_string(), "8/(1/3)");
/// let verdict = position.mark("<think>8*3?</think> So 8 + 1/3.", &Marking::default().extracting());
/// assert_eq!(verdict.value().as_deref(), Some("25/3"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    numbers: Numbers,
    target: Number,
}

impl Position {
    /// Checks that the numbers suit the rules, and that the target is at most 10^12 in size.
    #[inline]
    pub fn new(rules: Rules, numbers: Numbers, target: i64) -> Result<Self, PuzzleError> {
        let target = Number::whole(target).map_err(|_| PuzzleError::NotATarget(target.to_string()));
        Self::aiming(rules, numbers, target?)
    }

    /// The same, with a target that need not be whole.
    #[doc(hidden)]
    #[inline]
    pub fn aiming(rules: Rules, mut numbers: Numbers, target: Number) -> Result<Self, PuzzleError> {
        if rules.is_countdown()
            && let Some(tile) = numbers.values().find(|tile| tile.whole().is_none_or(|it| it == 0))
        {
            let is_zero = tile.numerator() == 0;
            return Err(if is_zero { PuzzleError::ZeroTile } else { PuzzleError::NotATile(tile) });
        }
        if rules.has_whole_steps()
            && let Some(card) = numbers.values().find(|card| card.whole().is_none())
        {
            return Err(PuzzleError::NotWhole(card));
        }
        if rules.faces_are_ten() {
            numbers.count_faces_as_ten();
        }
        Ok(Self { rules, numbers, target })
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The numbers to use.
    pub fn numbers(&self) -> &Numbers {
        &self.numbers
    }

    /// The value to make, which is whole in any position from [`Position::new`].
    pub fn target(&self) -> i64 {
        self.target.top / i64::from(self.target.bottom)
    }

    /// The value to make, with any fraction that [`Position::target`] drops.
    #[doc(hidden)]
    pub fn exact_target(&self) -> Number {
        self.target
    }

    /// One solution, if there is any. It has as few numbers as the rules allow. With up to five
    /// (six in Countdown) it is the first of [`Position::solutions`].
    ///
    /// No number may be over 9,999 in size, nor the target over 999,999.
    pub fn solve(&self) -> Result<Option<Solution>, SolveError> {
        match Puzzle::try_from(self) {
            Ok(puzzle) => puzzle.solve(),
            Err(_) => Ok(self.problem()?.simplest()),
        }
    }

    /// Every distinct solution, simplest first: by fewest numbers, then fewest fractions among
    /// the steps, then fewest brackets, then plainest operators.
    ///
    /// The [`Watch`] can cancel a long search. `&()` never does.
    pub fn solutions(&self, watch: &dyn Watch) -> Result<Vec<Solution>, SolveError> {
        self.problem()?.distinct(None, watch)
    }

    /// Under Countdown's rules, a way to the closest value that can be made: the target itself if
    /// possible, and the lower of two that are equally close. Under TwentyFour's there is no
    /// credit for coming close, so this is [`Position::solve`].
    pub fn nearest(&self) -> Result<Option<Solution>, SolveError> {
        if self.rules.is_countdown() && self.target.top >= 0 {
            return Ok(self.problem()?.nearest());
        }
        self.solve()
    }

    pub(super) fn problem(&self) -> Result<Problem, SolveError> {
        let is_large = |number: &Fraction| {
            number.numerator().abs() > i128::from(MAX_NUMBER) * number.denominator()
        };
        if let Some(large) = self.numbers.values().find(is_large) {
            return Err(SolveError::Number((large.numerator() / large.denominator()) as i64));
        }
        if self.target().unsigned_abs() > MAX_TARGET.into() {
            return Err(SolveError::Target(self.target()));
        }
        check_size(self.rules, self.numbers.0.len())?;
        Problem::checked(self.rules, self.numbers.values(), self.target.value())
            .ok_or(SolveError::LongFractions)
    }

    /// Shuffles the cards, unless they must keep their order.
    pub(super) fn shuffle(&mut self, random: &mut Random) {
        if !self.rules.is_in_order() {
            random.shuffle(&mut self.numbers.0);
        }
    }

    /// The same position as a puzzle of the plain game, if it is one.
    pub(crate) fn plain(&self) -> Option<Puzzle> {
        Puzzle::try_from(self).ok().filter(|_| self.rules.is_plain())
    }

    /// Whether the target can be made from `left`, unless they are too many or too large to say.
    pub(super) fn is_winnable_from(&self, left: &[Exact]) -> Option<bool> {
        can_make(self.rules, left, self.target.value())
    }
}

/// How it is shown to people, for whom decimals stay decimals.
#[doc(hidden)]
impl Position {
    /// A value as it writes them.
    pub fn numeral(&self, value: Fraction) -> Numeral {
        let in_decimals = self.has_decimals();
        let card = self.numbers.0.iter().find(|card| card.bottom > 1 && card.value() == value);
        card.map_or(Numeral { value, in_decimals }, |card| card.numeral())
    }

    fn has_decimals(&self) -> bool {
        self.target.is_decimal || self.numbers.0.iter().any(|it| it.is_decimal)
    }

    /// An answer with a point for each decimal comma, as in `1,5*2`, if it has any.
    ///
    /// Those are the commas between digits, if the puzzle has decimals and the answer has no decimal
    /// point. But one between a result and a sum ends a step, as in `3*4=12,12-1=11`.
    pub(crate) fn with_decimal_points(&self, answer: &str) -> Option<String> {
        let is_digit = |c: char| c.is_ascii_digit();
        if !self.has_decimals() || answer.split('.').skip(1).any(|it| it.starts_with(is_digit)) {
            return None;
        }
        let is_decimal = |before: &str, after: &str| {
            let is_result = before.trim_end_matches(is_digit).trim_end().ends_with('=');
            let next = after.trim_start_matches(is_digit).trim_start().chars().next();
            let ends_step = is_result && next.and_then(Operator::from_written).is_some();
            before.ends_with(is_digit) && after.starts_with(is_digit) && !ends_step
        };
        let point = |(at, c): (usize, char)| {
            if c == ',' && is_decimal(&answer[..at], &answer[at + 1..]) { '.' } else { c }
        };
        Some(answer.char_indices().map(point).collect()).filter(|pointed| pointed != answer)
    }

    /// One of its solutions as it writes them.
    pub fn written(&self, mut solution: Solution) -> Solution {
        if self.numeral(solution.value()).in_decimals {
            solution.write_in_decimals();
        }
        solution
    }

    /// Its numbers as they were written, with this between them.
    pub fn cards(&self, between: &str) -> String {
        Vec::from_iter(self.numbers.numerals().map(|card| card.to_string())).join(between)
    }

    /// The distinct solutions other than this one, unless they are too many to list at once.
    pub fn solutions_besides(&self, shown: &Solution) -> Vec<Solution> {
        let problem = self.problem().ok().filter(Problem::is_listable);
        let others = problem.and_then(|problem| problem.distinct(Some(shown), &()).ok());
        others.into_iter().flatten().map(|other| self.written(other)).collect()
    }
}

impl TryFrom<&Position> for Puzzle {
    type Error = PuzzleError;

    fn try_from(position: &Position) -> Result<Self, PuzzleError> {
        let hand = position.numbers().try_into()?;
        let target = u32::try_from(position.target).map_err(|_| match position.target.bottom {
            1 => PuzzleError::WideTarget(position.target.top),
            _ => PuzzleError::FractionalTarget(position.target.value()),
        });
        Self::new(position.rules, hand, target?)
    }
}

impl From<&Puzzle> for Position {
    fn from(puzzle: &Puzzle) -> Self {
        Self {
            rules: puzzle.rules(),
            numbers: puzzle.hand().into(),
            target: puzzle.target().into(),
        }
    }
}
