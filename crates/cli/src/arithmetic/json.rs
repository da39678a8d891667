//! Cards and targets in JSON, which has no exact fraction.

use fourfold_core::arithmetic::{Fraction, Position};
use serde::Serialize;

#[derive(Serialize)]
#[serde(untagged)]
pub enum JsonNumber {
    Whole(i64),
    Decimal(f64),
    Fraction(String),
}

impl From<Fraction> for JsonNumber {
    fn from(value: Fraction) -> Self {
        match value.denominator() {
            1 => Self::Whole(value.numerator() as i64),
            _ => Self::Fraction(value.to_string()),
        }
    }
}

/// The cards of a position, with any that is not whole as text.
pub fn cards(position: &Position) -> Vec<JsonNumber> {
    position.numbers().values().map(JsonNumber::from).collect()
}

/// The same for cards that are dealt, whose decimals are short enough to be read back exactly.
pub fn dealt_cards(position: &Position) -> Vec<JsonNumber> {
    let card = |value: Fraction| match value.denominator() {
        2.. if !position.numeral(value).is_fraction() => {
            JsonNumber::Decimal(value.numerator() as f64 / value.denominator() as f64)
        }
        _ => value.into(),
    };
    position.numbers().values().map(card).collect()
}
