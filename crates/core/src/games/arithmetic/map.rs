//! Every solvable hand of the usual TwentyFour, and how far a player has got with it.

use serde::Serialize;

use super::TWENTY_FOUR;
use crate::arithmetic::{Hand, Puzzle, Rules, multisets};
use crate::history::{Log, Record};

const CARDS: u32 = 4;
const HIGHEST: u32 = 13;
const TARGET: u32 = 24;

/// From the worst to the best.
const STATES: [&str; 4] = ["unmet", "missed", "helped", "unaided"];

/// A hand on the map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct MappedHand {
    /// Its cards, the lowest first.
    pub numbers: Vec<u32>,
    /// How hard it is.
    pub score: u32,
    /// The name of its level.
    pub level: &'static str,
    /// The best of the player's tries: `unaided`, `helped`, `missed`, or `unmet` if there are none.
    pub state: &'static str,
}

impl MappedHand {
    /// All of them, in the order of their cards.
    pub fn all(log: &Log) -> Vec<Self> {
        let hands = Vec::from_iter(multisets(CARDS, HIGHEST));
        let mut best = vec![0; hands.len()];
        for (_, record) in log.newest_first() {
            let place = |cards: Vec<u32>| hands.binary_search_by(|hand| hand[..].cmp(&cards)).ok();
            if let Some(at) = usual_cards(record).and_then(place) {
                let state = if record.won { 2 + usize::from(record.hints == 0) } else { 1 };
                best[at] = best[at].max(state);
            }
        }
        let rate = |cards: &[u32]| {
            Puzzle::new(Rules::twenty_four(), Hand::new(cards).ok()?, TARGET).ok()?.rate().ok()?
        };
        let mut mapped = Vec::new();
        for (cards, state) in hands.iter().zip(best) {
            let Some(rating) = rate(cards) else { continue };
            let (level, state) = (rating.level().name(), STATES[state]);
            mapped.push(Self { numbers: cards.to_vec(), score: rating.score(), level, state });
        }
        mapped
    }
}

/// A record's cards in order, if it was played by the usual rules and for the usual target.
fn usual_cards(Record { game, puzzle, .. }: &Record) -> Option<Vec<u32>> {
    let operators = Rules::twenty_four().operators();
    let is_usual = game == TWENTY_FOUR.name
        && puzzle["target"].as_u64() == Some(TARGET.into())
        && puzzle["ops"].as_str().is_none_or(|ops| ops.parse().ok() == Some(operators))
        && ["allow", "in_order", "spare"].into_iter().all(|rule| puzzle[rule].is_null());
    let mut cards = Vec::new();
    for card in
        puzzle["numbers"].as_array().filter(|all| is_usual && all.len() == CARDS as usize)?
    {
        let card = u32::try_from(card.as_u64()?).ok()?;
        cards.insert(cards.iter().filter(|&&lower| lower < card).count(), card);
    }
    Some(cards)
}
