//! Difficulty: a score, a level and the reasons. Only integers are used, so that every platform
//! agrees on the level of a puzzle.

pub(super) mod effort;
mod features;
mod topics;

use std::str::FromStr;

use super::solve::{Simplest, Work};
use super::{DealError, Focus, Operation, Operator, Position, Puzzle, Solution, SolveError};
use crate::level::Level;
use crate::sorting::sort_by;
use features::{ANY_OPENING, Routes, UNIT, log2};

/// Hundredths of a point for each of [`Routes::features`], from `examples/fit_rating.rs`.
const WEIGHTS: [i64; 10] = [79602, -5691, -1553, 17701, -12319, -4120, 12983, -12524, 3943, -418];

/// The lowest scores of medium, hard and expert: about 7.5, 10 and 15 seconds for practised players.
pub(crate) const THRESHOLDS: [u32; 3] = [470, 600, 730];

impl FromStr for Level {
    type Err = DealError;

    fn from_str(text: &str) -> Result<Self, DealError> {
        Self::ALL
            .into_iter()
            .find(|level| level.name().eq_ignore_ascii_case(text))
            .ok_or(DealError::NotALevel)
    }
}

/// Something that makes a puzzle easier or harder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DifficultyFactor {
    Fractions,
    Negatives,
    Routes(u64),
    Ways(usize),
    Steps(usize),
    ByFactors,
    MakesOne,
    Cancels,
    Aces,
    Peak(i128),
    Divides,
    OnlyAdds,
    Subtracts,
    HouseRule(Operation),
}

/// The difficulty of a solvable puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rating {
    score: u32,
    level: Level,
    factors: Vec<DifficultyFactor>,
}

impl Puzzle {
    /// As [`Position::rate`].
    pub fn rate(&self) -> Result<Option<Rating>, SolveError> {
        Ok(self.solve_and_rate(&mut 0)?.map(|(_, rating)| rating))
    }

    pub(super) fn solve_and_rate(
        &self,
        work: &mut Work,
    ) -> Result<Option<(Solution, Rating)>, SolveError> {
        Ok(self.simplest(work)?.map(|Simplest { solution, ways, openings }| {
            let only_adds = self.rules().operators().iter().all(Operator::is_additive);
            let rating = match *self.hand().numbers() {
                _ if !self.rules().is_plain() => Rating::for_a_pupil(&solution),
                _ if only_adds && !self.rules().is_countdown() => {
                    let easiest =
                        self.problem().ok().and_then(|it| Focus::default().easiest(&it, work));
                    Rating::for_a_child(easiest.as_ref().unwrap_or(&solution))
                }
                [a, b, c, d] if !self.rules().is_countdown() => Rating::fitted(
                    self,
                    [a, b, c, d].map(u64::from),
                    &solution,
                    openings.unwrap_or(ANY_OPENING),
                ),
                _ => Rating::by_effort(self, &solution, ways),
            };
            (solution, rating)
        }))
    }
}

impl Position {
    /// Rates the puzzle, if it has a solution. Hands of four under TwentyFour's rules use a model
    /// that was fitted to people's times on 1 to 13 and a target of 24. For any other puzzle the
    /// rating is a rule of thumb. Ratings may change when the model is refitted.
    pub fn rate(&self) -> Result<Option<Rating>, SolveError> {
        match Puzzle::try_from(self) {
            Ok(puzzle) => puzzle.rate(),
            Err(_) => Ok(self.solve()?.map(|it| Rating::for_a_pupil(&self.written(it)))),
        }
    }
}

impl Rating {
    fn new(score: i64, factors: impl IntoIterator<Item = (bool, DifficultyFactor)>) -> Self {
        let factors =
            factors.into_iter().filter_map(|(holds, factor)| holds.then_some(factor)).collect();
        Self { score: score.max(0) as u32, level: Level::Easy, factors }.banded(THRESHOLDS)
    }

    /// The same, with these as the lowest scores of medium, hard and expert.
    pub(super) fn banded(self, thresholds: [u32; 3]) -> Self {
        let level = Level::ALL[thresholds.iter().filter(|&&lowest| self.score >= lowest).count()];
        Self { level, ..self }
    }

    fn fitted(
        puzzle: &Puzzle,
        mut cards: [u64; 4],
        simplest: &Solution,
        openings: [[u8; 4]; 4],
    ) -> Self {
        sort_by(&mut cards, |&it| it);
        let target = puzzle.target().into();
        let routes = Routes::find(
            cards,
            target,
            Operator::ALL.map(|operator| puzzle.rules().operators().contains(operator)),
            openings,
        );
        let features = routes.features(cards, target);
        let score =
            features.iter().zip(WEIGHTS).map(|((_, value), weight)| value * weight).sum::<i64>()
                / (100 * UNIT);
        let peak = routes.lowest_peak.unwrap_or(0);
        let fractions = routes.count == 0 && simplest.has_fraction();
        Self::new(
            score,
            [
                (fractions, DifficultyFactor::Fractions),
                (routes.count == 0 && !fractions, DifficultyFactor::Negatives),
                (routes.count > 0, DifficultyFactor::Routes(routes.count)),
                (peak > target, DifficultyFactor::Peak(peak.into())),
                (routes.by_factors > 0, DifficultyFactor::ByFactors),
                (routes.cancels, DifficultyFactor::Cancels),
                (routes.makes_one && !routes.cancels, DifficultyFactor::MakesOne),
                (cards.contains(&1), DifficultyFactor::Aces),
            ],
        )
    }

    /// Points for each step of the simplest solution, by its operator and the size of its
    /// numbers, less points for each doubling of the ways to do as well. The figures are chosen to
    /// spread puzzles over the four levels.
    fn by_effort(puzzle: &Puzzle, simplest: &Solution, ways: Option<usize>) -> Self {
        const OPERATOR: [i64; 4] = [24, 40, 112, 160];
        const FOR_EACH_BIT_PAST_FOUR: i64 = 13;
        const FOR_EACH_DOUBLING: i64 = 40;
        const FRACTION: i64 = 250;
        let steps = simplest.steps();
        let sizes = || {
            steps.iter().map(|step| {
                [step.left(), step.right(), step.result()]
                    .map(|value| value.numerator().abs() / value.denominator())
                    .into_iter()
                    .max()
                    .unwrap_or(0)
            })
        };
        let bits: i64 = sizes().map(|size| i64::from((size >> 3).max(1).ilog2())).sum();
        let effort = steps.iter().map(|step| OPERATOR[step.operator() as usize]).sum::<i64>()
            + bits * FOR_EACH_BIT_PAST_FOUR;
        let choice = log2(ways.unwrap_or(1) as u64) * FOR_EACH_DOUBLING / UNIT;
        let score = match (puzzle.rules().is_countdown(), steps.len() as i64) {
            (true, _) => 150 + effort - choice,
            // A larger hand always takes more steps, so it is scored as if it took three, among
            // hands of its size. Hands of five have about sixteen times the ways.
            (false, 4) => 260 + effort * 3 / 4 - choice + 4 * FOR_EACH_DOUBLING,
            // The mean of many steps varies little, so it is stretched.
            (false, steps @ 5..) => 110 + effort * 15 / (2 * steps),
            (false, _) => 260 + effort - choice,
        };
        let fractions = simplest.has_fraction();
        let peak = sizes().max().unwrap_or(0);
        Self::new(
            score + i64::from(fractions) * FRACTION,
            [
                (fractions, DifficultyFactor::Fractions),
                (true, DifficultyFactor::Steps(steps.len())),
                (ways.is_some(), DifficultyFactor::Ways(ways.unwrap_or(1))),
                (
                    steps.iter().any(|step| step.operator() == Operator::Divide),
                    DifficultyFactor::Divides,
                ),
                (peak > 2 * i128::from(puzzle.target()), DifficultyFactor::Peak(peak)),
            ],
        )
    }

    /// A number that is higher for a harder puzzle, mostly from 0 to 1,000.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// The band that the score falls in.
    pub fn level(&self) -> Level {
        self.level
    }

    pub(crate) fn factors(&self) -> &[DifficultyFactor] {
        &self.factors
    }
}
