//! Whether a position can be won, where its values may be too large for the search's integers.

use super::{MAX_CARDS, Problem};
use crate::arithmetic::check::Exact;
use crate::arithmetic::{Fraction, Rules};

/// The most values for the brute-force fallback. Five take 230,000 steps. Countdown forbids most
/// steps, so it is allowed its usual six.
const MAX_BRUTE_FORCE: usize = 5;

/// Nothing if the values are too many, or too large for so many.
pub(in crate::arithmetic) fn can_make(
    rules: Rules,
    values: &[Exact],
    target: Fraction,
) -> Option<bool> {
    super::check_size(rules, values.len()).ok()?;
    let small: Option<Vec<Fraction>> = values.iter().map(Exact::fraction).collect();
    match small.and_then(|cards| Problem::checked(rules, cards.into_iter(), target)) {
        Some(problem) => Some(problem.is_solvable(&mut 0)),
        None if !rules.is_plain() => None,
        None => (values.len() <= MAX_BRUTE_FORCE + usize::from(rules.is_countdown()))
            .then(|| joins_to(rules, values, &target.into())),
    }
}

fn joins_to(rules: Rules, values: &[Exact], target: &Exact) -> bool {
    if (values.len() == 1 || rules.is_countdown()) && values.contains(target) {
        return true;
    }
    let places = || 0..values.len();
    let mut pairs = places().flat_map(|a| places().map(move |b| (a, b))).filter(|(a, b)| a != b);
    pairs.any(|(a, b)| {
        let others = || places().filter(|&at| at != a && at != b).map(|at| values[at].clone());
        (rules.operators().iter().filter(|operator| a < b || operator.inverts()))
            .filter_map(|operator| values[a].apply(operator, &values[b]))
            .filter(|made| !rules.is_countdown() || (made.is_whole() && made.is_positive()))
            .any(|made| joins_to(rules, &Vec::from_iter(others().chain([made])), target))
    })
}

impl Problem {
    /// A problem on any values, unless a search of them could overflow.
    pub fn checked(
        rules: Rules,
        cards: impl ExactSizeIterator<Item = Fraction>,
        target: Fraction,
    ) -> Option<Self> {
        (cards.len() <= MAX_CARDS)
            .then(|| Self::new(rules, cards.collect(), target))
            .filter(|problem| super::ratio::fits_i128(&problem.cards, target))
    }
}
