//! Whole strategies: a guess for every position that can arise.

use std::num::NonZeroU16;

use super::engine::limits::{self, SOLVER_CODES};
use super::engine::{
    Beam, BranchAndBound, Cancelled, Heuristic, Id, Measure, Progress, Space, UNLIMITED, one_less,
    try_map,
};
use super::{Code, Feedback, Rules, SolveError};
use crate::Watch;

/// How a strategy chooses among all legal guesses. Ties go to a guess that could be the secret,
/// and then to the lowest; but a beam breaks them by an order of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// The least total guesses over all secrets, proven by exhaustive search.
    Optimal,
    /// The guess whose feedback has the highest entropy.
    Entropy,
    /// The guess that leaves the fewest secrets at worst.
    Minimax,
    /// The guess that can get the most different feedbacks.
    Parts,
    /// The least total that is found by playing out only the most promising guesses in each
    /// position: [`Strategy::beam`], at its usual width. It is not proven.
    Beam,
}

/// A guess, and the strategy to follow after each feedback that it can get.
///
/// ```
/// use fourfold_core::code::{Method, Rules, Strategy};
///
/// let strategy = Strategy::new(Rules::mastermind(), Method::Minimax, &())?;
/// assert_eq!((strategy.guess().to_string(), strategy.worst_case()), ("1122".to_owned(), 5));
/// # Ok::<(), fourfold_core::code::SolveError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strategy {
    guess: Code,
    may_win: bool,
    next: Vec<(Feedback, Strategy)>,
}

impl Strategy {
    /// The width of [`Method::Beam`].
    pub const USUAL_WIDTH: NonZeroU16 = NonZeroU16::new(9).unwrap();

    /// Works out a strategy, which is the same on any number of threads. Rules too large for the
    /// method are refused at once. The limit on attempts plays no part.
    pub fn new(rules: Rules, method: Method, watch: &dyn Watch) -> Result<Self, SolveError> {
        limits::check_codes(&rules, SOLVER_CODES)?;
        let measure = match method {
            Method::Optimal => {
                return Ok(Self::within(rules, u32::MAX, watch)?.expect("there is no limit"));
            }
            Method::Beam => return Self::beam(rules, Self::USUAL_WIDTH, watch),
            Method::Entropy => Measure::Entropy,
            Method::Minimax => Measure::Largest,
            Method::Parts => Measure::Collisions,
        };
        let space = Space::new(rules);
        let heuristic = Heuristic::new(&space, measure);
        Self::with_progress(&space, watch, |position| Ok(heuristic.guess(position)))
    }

    /// Builds the decision tree, and reports progress as each secret is reached.
    fn with_progress(
        space: &Space,
        watch: &dyn Watch,
        choose: impl Fn(&[Id]) -> Result<Id, Cancelled> + Sync,
    ) -> Result<Self, SolveError> {
        let secrets = space.secrets();
        let progress = Progress::new(watch, secrets.len() as u64);
        let choose = |position: &[Id], _| {
            progress.check()?;
            let guess = choose(position)?;
            progress.advance(position.binary_search(&guess).is_ok().into());
            Ok(guess)
        };
        Ok(Self::grow(space, &secrets, UNLIMITED, &choose)?)
    }

    /// The strategy of least total among those that never need more than `max_guesses`, if there
    /// are any. Both answers are proven.
    pub fn within(
        rules: Rules,
        max_guesses: u32,
        watch: &dyn Watch,
    ) -> Result<Option<Self>, SolveError> {
        limits::check_codes(&rules, SOLVER_CODES)?;
        limits::check_provable(&rules)?;
        let space = Space::new(rules);
        let (search, secrets) = (BranchAndBound::new(&space, watch), space.secrets());
        let guesses = max_guesses.try_into().unwrap_or(UNLIMITED);
        if !search.fits(&secrets, guesses)? {
            return Ok(None);
        }
        search.prove(&secrets, guesses)?;
        let choose = |position: &[Id], guesses_left| search.best_guess(position, guesses_left);
        Ok(Some(Self::grow(&space, &secrets, guesses, &choose)?))
    }

    /// A strategy that plays out at most `width` guesses in each position. A wider one takes
    /// longer, and usually has a lower total.
    pub fn beam(rules: Rules, width: NonZeroU16, watch: &dyn Watch) -> Result<Self, SolveError> {
        limits::check_codes(&rules, SOLVER_CODES)?;
        let space = Space::new(rules);
        let beam = Beam::new(&space, watch);
        Self::with_progress(&space, watch, |position| beam.best_guess(position, width.get()))
    }

    fn grow(
        space: &Space,
        position: &[Id],
        guesses_left: u8,
        choose: &(impl Fn(&[Id], u8) -> Result<Id, Cancelled> + Sync),
    ) -> Result<Self, Cancelled> {
        let id = choose(position, guesses_left)?;
        let (guess, partition) = (space.code(id), space.partition(position, id));
        let mut next = try_map(&partition.parts().collect::<Vec<_>>(), |part| {
            Ok((
                space.code(part[0]).feedback(&guess),
                Self::grow(space, part, one_less(guesses_left), choose)?,
            ))
        })?;
        next.sort_by_key(|&(feedback, _)| feedback);
        Ok(Self { guess, may_win: position.binary_search(&id).is_ok(), next })
    }

    /// The guess to make.
    pub fn guess(&self) -> Code {
        self.guess
    }

    /// Each feedback that the guess can get, the win aside, with the strategy to follow then.
    pub fn branches(&self) -> impl Iterator<Item = (Feedback, &Strategy)> {
        self.next.iter().map(|(feedback, strategy)| (*feedback, strategy))
    }

    /// How many secrets are found in one guess, in two, and so on up to the worst case.
    pub fn game_lengths(&self) -> Vec<usize> {
        let (mut lengths, mut level) = (Vec::new(), vec![self]);
        while !level.is_empty() {
            lengths.push(level.iter().filter(|strategy| strategy.may_win).count());
            level = level.iter().flat_map(|one| one.branches().map(|(_, next)| next)).collect();
        }
        lengths
    }

    /// The number of secrets that it finds.
    pub fn secrets(&self) -> usize {
        self.game_lengths().iter().sum()
    }

    /// The guesses that it makes, summed over all secrets.
    pub fn total_guesses(&self) -> usize {
        (1..).zip(self.game_lengths()).map(|(guesses, secrets)| guesses * secrets).sum()
    }

    /// The guesses that it makes on average.
    pub fn mean_guesses(&self) -> f64 {
        self.total_guesses() as f64 / self.secrets() as f64
    }

    /// The most guesses that any secret takes.
    pub fn worst_case(&self) -> usize {
        self.game_lengths().len()
    }
}

impl From<Cancelled> for SolveError {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}
