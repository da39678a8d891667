//! A game played elsewhere may have a secret that starts with 0, though these rules have none.

use super::slip::suspects;
use super::{Code, Rules, SolveError, Turn};

/// How such a secret would change a verdict on some turns. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LeadingZero {
    /// The verdict is that no secret fits. But these do, the lowest first, so no turn need be wrong.
    Needed(Vec<Code>),
    /// The verdict is that only one secret fits. But so do these, the lowest first.
    Fit(Vec<Code>),
    /// None fits even so, but these turns may be wrong as well as those that are blamed.
    Suspects(Vec<usize>),
}

impl LeadingZero {
    /// Nothing if the verdict stands either way.
    pub fn find(rules: Rules, turns: &[Turn]) -> Result<Option<Self>, SolveError> {
        if rules.leading_zero() {
            return Ok(None);
        }
        let wider = rules.with_leading_zero();
        let (allowed, zero_led): (Vec<Code>, Vec<Code>) = (wider.secrets_fitting(turns)?.iter())
            .partition(|secret| rules.may_start_with(secret.digits()[0]));
        Ok(match (allowed.len(), zero_led.len()) {
            (0, 0) => {
                let (blamed, mut more) = (suspects(rules, turns)?, suspects(wider, turns)?);
                more.retain(|turn| !blamed.contains(turn));
                (!more.is_empty()).then_some(Self::Suspects(more))
            }
            (0, 1..) => Some(Self::Needed(zero_led)),
            (1, 1..) => Some(Self::Fit(zero_led)),
            _ => None,
        })
    }

    /// Whether it cures a contradiction, and so is offered before any turn is blamed.
    pub fn is_needed(&self) -> bool {
        matches!(self, Self::Needed(_))
    }
}
