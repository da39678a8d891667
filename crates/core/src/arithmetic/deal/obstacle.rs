//! Which setting is in the way, when nothing can be dealt.

use super::patience::Patience;
use super::{Deal, DealError, Dealer};
use crate::arithmetic::{Focus, Operators};
use crate::random::Random;
use crate::refusal::Refusal;
use crate::text::Message;

/// One try at a larger hand can take longer than a player has left to wait.
const LARGEST_TRIED: u32 = 7;

impl Deal {
    /// A failure to deal, laid at the setting that is most likely its cause.
    #[doc(hidden)]
    pub fn explain(&self, error: DealError) -> Message {
        let found_none =
            matches!(error, DealError::TooFew { exist: 0, .. } | DealError::GaveUp { .. });
        match found_none.then(|| self.obstacle()).flatten() {
            Some(setting) => {
                Message::from(Refusal::InTheWay(error, setting)).blaming(Some(setting))
            }
            None => error.into(),
        }
    }

    /// The first unusual setting without which a puzzle is soon dealt, or else the first of all.
    fn obstacle(&self) -> Option<&'static str> {
        let usual = Self::new(self.rules);
        let mut relaxed = vec![
            ("level", Self { level: None, ..self.clone() }),
            ("fraction", Self { fraction: false, ..self.clone() }),
            ("table", Self { focus: Focus { table: None, ..self.focus }, ..self.clone() }),
            ("whole", Self { focus: Focus { whole: false, ..self.focus }, ..self.clone() }),
            ("min", Self { min: usual.min, ..self.clone() }),
            ("target", Self { targets: usual.targets, ..self.clone() }),
            ("ops", Self { rules: self.rules.with_operators(Operators::ALL), ..self.clone() }),
            ("max", Self { max: usual.max, ..self.clone() }),
            ("large", Self { large: None, ..self.clone() }),
            ("cards", Self { cards: usual.cards, ..self.clone() }),
        ];
        relaxed.retain(|(_, deal)| deal != self);
        let deals = |deal: &Self| {
            let dealer = Dealer::with_patience(deal, Random::new(0), Patience::Glance);
            dealer.and_then(|mut dealer| dealer.deal(&())).is_ok()
        };
        relaxed
            .iter()
            .filter(|_| self.cards <= LARGEST_TRIED)
            .find(|(_, deal)| deals(deal))
            .or(relaxed.first())
            .map(|&(name, _)| name)
    }
}
