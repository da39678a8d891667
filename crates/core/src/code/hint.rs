//! Hints, from the gentlest to the best guess.

use super::reasoning::{Aspect, MAX_TURNS, PencilMarks, Reasoner};
use super::review::review;
use super::{Advice, Deduction, Fact, Feedback, Rules, SOLVER_CODES, SolveError, Turn};
use crate::Watch;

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
    pub(crate) fn after(
        given: usize,
        rules: Rules,
        turns: &[Turn],
        watch: &dyn Watch,
    ) -> Result<Option<Self>, SolveError> {
        // A game too large to count still allows the hints that need no count.
        let is_counted = rules.check_listable().is_ok();
        let Some(given) = given.checked_sub(is_counted.into()) else {
            return Ok(Some(Self::Remaining(rules.secrets_fitting(turns)?.len())));
        };
        // A guess that cannot win is not criticised if a hint would have advised it, or if the
        // review will call it useful.
        let contradiction = match (Self::contradiction(turns), turns.split_last()) {
            (Some(fault), Some((last, earlier))) if is_counted => {
                let advised = Advice::watched(rules, earlier, watch)?.suggestion();
                let is_useful = || match review(rules, turns, earlier.len(), watch) {
                    Err(SolveError::TooManyCodes { .. }) => Ok(false),
                    rows => rows.map(|rows| rows[0].is_useful_probe()),
                };
                (advised != last.guess() && !is_useful()?).then_some(fault)
            }
            (fault, _) => fault,
        };
        let deduction =
            simplest_unused(rules, turns, contradiction.is_some())?.map(Self::Deduction);
        let gentle: Vec<Self> = contradiction.into_iter().chain(deduction).collect();
        match gentle.get(given) {
            None if given == gentle.len() => {
                Ok(Some(Self::Guess(Advice::watched(rules, turns, watch)?)))
            }
            hint => Ok(hint.copied()),
        }
    }

    fn contradiction(turns: &[Turn]) -> Option<Self> {
        let (last, earlier) = turns.split_last()?;
        let (number, &turn) = (1..).zip(earlier).find(|(_, turn)| !turn.allows(&last.guess()))?;
        Some(Self::Contradicts { number, turn, would_get: last.guess().feedback(&turn.guess()) })
    }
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
