//! Which setting is in the way, when nothing can be dealt.

use fourfold_words::msg;

use crate::arithmetic::{Deal, DealError, Operators};
use crate::messages::ToMessage;
use crate::refusal::Refusal;

/// One try at a larger hand can take longer than a player has left to wait.
const LARGEST_TRIED: u32 = 7;

/// A failure to deal, with the setting that is most likely its cause.
pub fn explain(deal: &Deal, error: DealError) -> Refusal {
    let found_none = matches!(error, DealError::TooFew { exist: 0, .. } | DealError::GaveUp { .. });
    match (found_none && deal.run.is_none()).then(|| obstacle(deal)).flatten() {
        Some(setting) => {
            let message = msg!("deal-obstacle", cause = error.to_message(), setting);
            Refusal::new("cannot_deal", message).blaming(setting)
        }
        None => error.into(),
    }
}

/// The first unusual setting without which a puzzle is soon dealt, or else the first of all.
fn obstacle(deal: &Deal) -> Option<&'static str> {
    let usual = Deal::new(deal.rules);
    let mut relaxed = vec![
        ("level", Deal { level: None, ..deal.clone() }),
        ("fraction", Deal { fraction: false, ..deal.clone() }),
        ("topic", Deal { topic: None, ..deal.clone() }),
        ("table", Deal { focus: deal.focus.with_tables([]), ..deal.clone() }),
        ("whole", deal.clone().with_whole(false)),
        ("min", Deal { min: usual.min, ..deal.clone() }),
        ("target", Deal { targets: usual.targets, ..deal.clone() }),
        ("ops", Deal { rules: deal.rules.with_operators(Operators::ALL), ..deal.clone() }),
        ("max", Deal { max: usual.max, ..deal.clone() }),
        ("large", Deal { large: None, ..deal.clone() }),
        ("cards", Deal { cards: usual.cards, ..deal.clone() }),
    ];
    relaxed.retain(|(_, other)| other != deal);
    relaxed
        .iter()
        .filter(|_| deal.cards <= LARGEST_TRIED)
        .find(|(_, other)| other.deals_readily())
        .or(relaxed.first())
        .map(|&(name, _)| name)
}
