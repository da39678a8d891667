//! Advice for a game played elsewhere, in which one turn's feedback was miscounted.

use super::advice::best_of_sample;
use super::{Code, Rules, SolveError, Turn};

/// What can be said if all the turns but one are right. It displays as a sentence or two.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    secrets: usize,
    suggestion: Code,
    corrections: Vec<(usize, Turn)>,
    /// The corrections of the other suspect turns, each of which makes or unmakes a win.
    pub(crate) unlikely: Vec<(usize, Turn)>,
    is_won: bool,
}

impl Slip {
    /// Nothing if a secret fits every turn, or if none fits all but one.
    pub fn find(rules: Rules, turns: &[Turn]) -> Result<Option<Self>, SolveError> {
        if !rules.secrets_fitting(turns)?.is_empty() {
            return Ok(None);
        }
        let mut near = nearly_fitting(rules, turns)?;
        // A player is unlikely to misreport whether a guess won, so secrets that need such a slip
        // are kept only if there are no others.
        let is_about_win = |&(secret, at): &(Code, usize)| {
            turns[at].feedback().is_win() || turns[at].guess() == secret
        };
        let mut unlikely = corrections(&near, turns);
        if !near.iter().all(is_about_win) {
            near.retain(|one| !is_about_win(one));
        }
        let corrections = corrections(&near, turns);
        unlikely.retain(|(number, _)| corrections.iter().all(|(likely, _)| likely != number));
        let secrets: Vec<Code> = near.iter().map(|&(secret, _)| secret).collect();
        let won = |turn: &Turn| turn.feedback().is_win() && secrets == [turn.guess()];
        Ok((!secrets.is_empty()).then(|| Self {
            secrets: secrets.len(),
            suggestion: best_of_sample(&secrets),
            corrections,
            unlikely,
            is_won: turns.iter().any(won),
        }))
    }

    /// The number of secrets that fit all the turns but one.
    pub fn secrets(&self) -> usize {
        self.secrets
    }

    /// The one of them to guess next.
    pub fn suggestion(&self) -> Code {
        self.suggestion
    }

    /// Each way to put the slip right: a turn's number, counted from 1, and what it should have
    /// been. The slip is found when there is only one.
    pub fn corrections(&self) -> &[(usize, Turn)] {
        &self.corrections
    }

    /// Whether the secret has been guessed, in spite of the slip.
    pub fn is_won(&self) -> bool {
        self.is_won
    }
}

/// What each turn would have been under the secrets that it alone rules out.
fn corrections(near: &[(Code, usize)], turns: &[Turn]) -> Vec<(usize, Turn)> {
    let mut corrections = Vec::new();
    for &(secret, at) in near {
        let guess = turns[at].guess();
        let correction = (at + 1, Turn::new(guess, secret.feedback(&guess)));
        if !corrections.contains(&correction) {
            corrections.push(correction);
        }
    }
    crate::sorting::sort_by(&mut corrections, |&(number, turn)| (number, turn.feedback()));
    corrections
}

/// Each secret that just one turn rules out, with the index of that turn.
fn nearly_fitting(rules: Rules, turns: &[Turn]) -> Result<Vec<(Code, usize)>, SolveError> {
    let blamed = |secret: Code| {
        let mut against = (0..turns.len()).filter(|&at| !turns[at].allows(&secret));
        against.next().filter(|_| against.next().is_none()).map(|only| (secret, only))
    };
    Ok(rules.secrets_fitting(&[])?.into_iter().filter_map(blamed).collect())
}

/// Every turn, counted from 1, that is the only one to rule out some secret.
pub(super) fn suspects(rules: Rules, turns: &[Turn]) -> Result<Vec<usize>, SolveError> {
    let mut suspect = vec![false; turns.len()];
    nearly_fitting(rules, turns)?.into_iter().for_each(|(_, at)| suspect[at] = true);
    Ok((1..).zip(suspect).filter_map(|(number, suspect)| suspect.then_some(number)).collect())
}
