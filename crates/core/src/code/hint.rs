//! Hints, from the gentlest to the best guess.

use super::reasoning::{Aspect, MAX_TURNS, PencilMarks, Reasoner};
use super::secrets::{evenly_spaced, part_sizes};
use super::{Advice, Code, Deduction, Fact, Feedback, Rules, SOLVER_CODES, SolveError, Turn};
use crate::Watch;

/// A probe is compared with at most this many guesses that could have won, on this many secrets.
const RIVALS: usize = 50;
const COUNTED_SECRETS: usize = 20_000;

/// A poor probe leaves at least this share of what a rival leaves.
const MARGIN_PERCENT: u64 = 115;

/// A hint. It displays as a sentence or two, in lines that fit 80 columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(clippy::large_enum_variant, reason = "it is `Copy`, and is made one at a time")]
pub enum Hint {
    /// This many secrets still fit.
    Remaining(usize),
    /// The last guess could not have been the secret, given an earlier turn.
    #[non_exhaustive]
    Contradicts {
        /// The first such turn's number, counted from 1.
        number: usize,
        /// That turn.
        turn: Turn,
        /// What that turn would have got, had the last guess been the secret.
        would_get: Feedback,
    },
    /// The guess to make.
    Guess(Advice),
    /// The simplest thing that follows from the turns, and that no guess has used yet.
    Deduction(Deduction),
}

impl Hint {
    /// The hint after `given` others since the last guess, or nothing once all have been given.
    /// Only the last needs a search. A guess that a hint has `advised` is not faulted.
    pub(crate) fn after(
        given: usize,
        advised: Option<Code>,
        rules: Rules,
        turns: &[Turn],
        watch: &dyn Watch,
    ) -> Result<Option<Self>, SolveError> {
        // A game too large to count still allows the hints that need no count.
        let is_counted = rules.check_listable().is_ok();
        let Some(given) = given.checked_sub(is_counted.into()) else {
            return Ok(Some(Self::Remaining(rules.secrets_fitting(turns)?.len())));
        };
        let contradiction = match (Self::contradiction(turns), turns.split_last()) {
            (_, Some((last, earlier)))
                if advised == Some(last.guess()) && !earlier.contains(last) =>
            {
                None
            }
            (Some(fault), Some((last, earlier))) if is_counted => {
                is_poor_probe(&rules.secrets_fitting(earlier)?, &last.guess()).then_some(fault)
            }
            (fault, _) => fault,
        };
        let Some(given) = given.checked_sub(contradiction.is_some().into()) else {
            return Ok(contradiction);
        };
        let deduction = simplest_unused(rules, turns, contradiction.is_some())?;
        Ok(match given.checked_sub(deduction.is_some().into()) {
            None => deduction.map(Self::Deduction),
            Some(0) => Some(Self::Guess(Advice::watched(rules, turns, watch)?)),
            Some(_) => None,
        })
    }

    /// The guess that it advises.
    pub(crate) fn advised(&self) -> Option<Code> {
        if let Self::Guess(advice) = self { Some(advice.suggestion()) } else { None }
    }

    fn contradiction(turns: &[Turn]) -> Option<Self> {
        let (last, earlier) = turns.split_last()?;
        let (number, &turn) = (1..).zip(earlier).find(|(_, turn)| !turn.allows(&last.guess()))?;
        Some(Self::Contradicts { number, turn, would_get: last.guess().feedback(&turn.guess()) })
    }
}

/// Whether a guess that cannot win is plainly worse than one that could, by counting alone. The
/// margin spares most probes that are best in the long run, though they leave more secrets at first.
fn is_poor_probe(secrets: &[Code], probe: &Code) -> bool {
    let sample = Vec::from_iter(evenly_spaced(secrets, COUNTED_SECRETS));
    let sum_of_squares = |guess: &Code| {
        part_sizes(&sample, guess).iter().map(|&(_, n)| (n as u64).pow(2)).sum::<u64>()
    };
    let own = sum_of_squares(probe);
    // The secret that a rival is, it does not leave.
    let is_better = |rival: Code| (sum_of_squares(&rival) - 1) * MARGIN_PERCENT <= own * 100;
    evenly_spaced(secrets, RIVALS).any(is_better)
}

/// A fact has been used if it was known before the last guess, unless that guess was `at_fault` and
/// went against it.
fn simplest_unused(
    rules: Rules,
    turns: &[Turn],
    at_fault: bool,
) -> Result<Option<Deduction>, SolveError> {
    let Some((last, earlier)) = turns.split_last() else { return Ok(None) };
    let can_list = rules.code_count() <= SOLVER_CODES && turns.len() <= MAX_TURNS;
    let used = |known: PencilMarks| {
        if at_fault { known & PencilMarks::of_code(&last.guess()) } else { known }
    };
    let used_steps = used(Reasoner::new(rules, (1..).zip(earlier)).conclusions());
    let reasoner = Reasoner::new(rules, (1..).zip(turns));
    let is_unused = |step: &Deduction| !step.learnt.facts().beyond(used_steps).is_empty();
    if let named @ Some(_) = reasoner.steps().find(is_unused) {
        return Ok(named);
    } else if !can_list {
        return Ok(None);
    }
    let known =
        |turns| rules.secrets_fitting(turns).map(|secrets| PencilMarks::common_to(&secrets));
    let unused = known(turns)?.facts().beyond(used(known(earlier)?)).beyond(reasoner.conclusions());
    let facts = Fact::proving(rules, turns, unused);
    let is_about_place = |fact: &Fact| fact.mark.about(Aspect::Symbols, !0).is_empty();
    let simplest = facts.iter().min_by_key(|fact| (fact.turns().len(), is_about_place(fact)));
    Ok(simplest.map(|fact| {
        let cited = fact.turns().iter().map(|&number| (number, &turns[number - 1]));
        Reasoner::new(rules, cited).otherwise(fact.mark)
    }))
}
