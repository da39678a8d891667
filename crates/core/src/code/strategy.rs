//! Whole strategies: a guess for every position that can arise.

use std::num::NonZeroU16;

use super::engine::limits::{self, SOLVER_CODES};
use super::engine::{
    Beam, BranchAndBound, Cancelled, Heuristic, Id, Measure, Progress, Space, UNLIMITED, one_less,
    try_map,
};
use super::{Code, Feedback, Rules, SolveError};
use crate::Watch;

/// How a strategy chooses among the guesses that the rules allow. Ties go to a guess that could be
/// the secret, and then to the lowest; but a beam breaks them by an order of its own.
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

/// All that can be asked of a strategy.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub method: Method,
    /// Only a beam has one.
    pub width: Option<NonZeroU16>,
    /// Only the optimal method can keep to it.
    pub max_guesses: Option<u32>,
    pub opening: Option<Code>,
}

impl Plan {
    fn of(method: Method) -> Self {
        Self { method, width: None, max_guesses: None, opening: None }
    }

    /// A setting that its method does not take, and the method that does.
    pub fn stray_setting(&self) -> Option<(&'static str, &'static str)> {
        if self.width.is_some() && self.method != Method::Beam {
            Some(("width", "beam"))
        } else if self.max_guesses.is_some() && self.method != Method::Optimal {
            Some(("max-guesses", "optimal"))
        } else {
            None
        }
    }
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
    pub(super) guess: Code,
    pub(super) may_win: bool,
    pub(super) next: Vec<(Feedback, Strategy)>,
}

impl Strategy {
    /// The width of [`Method::Beam`].
    pub const USUAL_WIDTH: NonZeroU16 = NonZeroU16::new(9).unwrap();

    /// Works out a strategy, which is the same on any number of threads. Rules too large for the
    /// method are refused at once. The limit on attempts plays no part.
    pub fn new(rules: Rules, method: Method, watch: &dyn Watch) -> Result<Self, SolveError> {
        Ok(Self::planned(rules, Plan::of(method), watch)?.expect("there is no limit"))
    }

    /// The strategy of least total among those that never need more than `max_guesses`, if there
    /// are any. Both answers are proven.
    pub fn within(
        rules: Rules,
        max_guesses: u32,
        watch: &dyn Watch,
    ) -> Result<Option<Self>, SolveError> {
        let plan = Plan { max_guesses: Some(max_guesses), ..Plan::of(Method::Optimal) };
        Self::planned(rules, plan, watch)
    }

    /// A strategy that plays out at most `width` guesses in each position. A wider one takes
    /// longer, and usually has a lower total.
    pub fn beam(rules: Rules, width: NonZeroU16, watch: &dyn Watch) -> Result<Self, SolveError> {
        let plan = Plan { width: Some(width), ..Plan::of(Method::Beam) };
        Ok(Self::planned(rules, plan, watch)?.expect("there is no limit"))
    }

    /// The strategy of a plan, unless none keeps to its limit on guesses.
    #[doc(hidden)]
    pub fn planned(
        rules: Rules,
        plan: Plan,
        watch: &dyn Watch,
    ) -> Result<Option<Self>, SolveError> {
        limits::check_codes(&rules, SOLVER_CODES)?;
        if let Some(opening) = &plan.opening {
            rules.check_guess(opening.digits())?;
            rules.check_consistent(opening, &[])?;
        }
        let space = &Space::new(rules);
        let opening = plan.opening.map(|opening| space.id(&opening));
        let measure = match plan.method {
            Method::Optimal => return Self::optimal(space, opening, plan.max_guesses, watch),
            Method::Beam => {
                let (beam, width) =
                    (Beam::new(space, watch), plan.width.unwrap_or(Self::USUAL_WIDTH));
                return Self::unproven(space, opening, watch, &|it| {
                    beam.best_guess(it, width.get())
                });
            }
            Method::Entropy => Measure::Entropy,
            Method::Minimax => Measure::Largest,
            Method::Parts => Measure::Collisions,
        };
        let heuristic = Heuristic::new(space, measure);
        Self::unproven(space, opening, watch, &|position| Ok(heuristic.guess(position)))
    }

    fn optimal(
        space: &Space,
        opening: Option<Id>,
        max_guesses: Option<u32>,
        watch: &dyn Watch,
    ) -> Result<Option<Self>, SolveError> {
        limits::check_provable(&space.rules)?;
        let (search, secrets) = (BranchAndBound::new(space, watch), space.secrets());
        let guesses = max_guesses.and_then(|most| most.try_into().ok()).unwrap_or(UNLIMITED);
        let fits = match opening {
            Some(opening) => {
                guesses > 0 && search.parts_fit(&space.partition(&secrets, opening), guesses)?
            }
            None => search.fits(&secrets, guesses)?,
        };
        if !fits {
            return Ok(None);
        }
        search.prove(&secrets, guesses, opening)?;
        let choose = |position: &[Id], guesses_left| search.best_guess(position, guesses_left);
        Ok(Some(Self::grow(space, &secrets, opening, guesses, &choose)?))
    }

    /// Builds the decision tree, and reports progress as each secret is reached.
    fn unproven(
        space: &Space,
        opening: Option<Id>,
        watch: &dyn Watch,
        choose: &(dyn Fn(&[Id]) -> Result<Id, Cancelled> + Sync),
    ) -> Result<Option<Self>, SolveError> {
        let secrets = space.secrets();
        let progress = Progress::new(watch, secrets.len() as u64);
        let choose = |position: &[Id], _| {
            progress.check()?;
            let guess = choose(position)?;
            progress.advance(position.binary_search(&guess).is_ok().into());
            Ok(guess)
        };
        Ok(Some(Self::grow(space, &secrets, opening, UNLIMITED, &choose)?))
    }

    fn grow(
        space: &Space,
        position: &[Id],
        fixed: Option<Id>,
        guesses_left: u8,
        choose: &(impl Fn(&[Id], u8) -> Result<Id, Cancelled> + Sync),
    ) -> Result<Self, Cancelled> {
        let id = fixed.map_or_else(|| choose(position, guesses_left), Ok)?;
        let (guess, partition) = (space.code(id), space.partition(position, id));
        let mut next = try_map(&partition.parts().collect::<Vec<_>>(), |part| {
            Ok((
                space.code(part[0]).feedback(&guess),
                Self::grow(space, part, None, one_less(guesses_left), choose)?,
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
