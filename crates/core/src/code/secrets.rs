//! Plain lists of codes: all that the rules allow, and those that fit some turns.

use super::engine::limits::{self, LISTED_CODES};
use super::{Code, Feedback, Rules, SolveError, Turn};

impl Rules {
    /// The number of legal guesses.
    pub(crate) fn code_count(&self) -> u64 {
        let choices = |place| self.symbols() - if self.repeats() { 0 } else { place };
        (0..self.length()).map(choices).map(u64::from).product()
    }

    /// The fewest symbols that two codes can share.
    pub(super) fn fewest_shared(&self) -> usize {
        if self.repeats() { 0 } else { (2 * self.length()).saturating_sub(self.symbols()) as usize }
    }

    /// Every legal guess, in numerical order.
    pub(super) fn codes(&self) -> Vec<Code> {
        let mut codes = Vec::with_capacity(self.code_count() as usize);
        self.complete(&mut Vec::new(), &mut codes);
        codes
    }

    fn complete(&self, start: &mut Vec<u8>, codes: &mut Vec<Code>) {
        if start.len() == self.length() as usize {
            return codes.push(Code::new(start, self.names));
        }
        for digit in self.digits() {
            if self.repeats() || !start.contains(&digit) {
                start.push(digit);
                self.complete(start, codes);
                start.pop();
            }
        }
    }

    /// Refuses rules with too many codes to list.
    pub(crate) fn check_listable(&self) -> Result<(), SolveError> {
        limits::check_codes(self, LISTED_CODES)
    }

    /// The secrets that fit every turn, in numerical order. Rules of over 4,000,000 codes are
    /// refused.
    pub fn secrets_fitting(&self, turns: &[Turn]) -> Result<Vec<Code>, SolveError> {
        turns.iter().try_for_each(|turn| self.check_turn(turn))?;
        self.check_listable()?;
        let mut secrets = self.codes();
        secrets.retain(|secret| {
            self.may_start_with(secret.digits()[0]) && turns.iter().all(|turn| turn.allows(secret))
        });
        Ok(secrets)
    }
}

/// How many of `secrets` give each feedback on `guess`, in the order of the feedback.
pub(super) fn part_sizes(secrets: &[Code], guess: &Code) -> Vec<(Feedback, usize)> {
    let mut sizes = Vec::new();
    for secret in secrets {
        let feedback = secret.feedback(guess);
        match sizes.binary_search_by_key(&feedback, |&(feedback, _)| feedback) {
            Ok(at) => sizes[at].1 += 1,
            Err(at) => sizes.insert(at, (feedback, 1)),
        }
    }
    sizes
}

/// At most this many of some codes, of which there must be one.
pub(super) fn evenly_spaced(codes: &[Code], most: usize) -> impl Iterator<Item = Code> {
    codes.iter().copied().step_by(codes.len().div_ceil(most))
}
