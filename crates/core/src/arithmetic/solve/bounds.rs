//! Bounds on what some cards can make, which reject an impossible target before any search.

use crate::arithmetic::{Fraction, Operator, Operators};

/// A bound on the size of any value that whole `cards` make, with some or all of them.
///
/// With only `+` and `-` it is their sum. Otherwise write each value as `n/d`, without reducing it.
/// Any step on `a/b` and `c/d` gives `|n| + |d| <= (|a| + |b|) * (|c| + |d|)`, so the product of
/// `card + 1` will do. It is under 10^32 for eight cards of up to 9,999.
pub(in crate::arithmetic) fn upper_bound(
    operators: Operators,
    cards: impl Iterator<Item = u32>,
) -> u128 {
    let cards = cards.map(u128::from);
    match operators.iter().all(Operator::is_additive) {
        true => cards.sum(),
        false => cards.map(|card| card + 1).product(),
    }
}

/// False only if no expression on `cards` makes `target`. It must use them all, unless `spare`.
pub(super) fn may_make(
    operators: Operators,
    cards: &[Fraction],
    target: Fraction,
    spare: bool,
) -> bool {
    let whole = |value: &Fraction| {
        u32::try_from(value.numerator()).ok().filter(|_| value.denominator() == 1)
    };
    let (Some(target), true) =
        (whole(&target), cards.iter().all(|card| whole(card).is_some_and(|card| card <= 9_999)))
    else {
        return true;
    };
    let Some(over) =
        upper_bound(operators, cards.iter().filter_map(whole)).checked_sub(target.into())
    else {
        return false;
    };
    match operators.contains(Operator::Subtract) {
        _ if spare || !operators.iter().all(Operator::is_additive) => true,
        // To subtract a card in place of adding it changes the sum by twice that card.
        true => over.is_multiple_of(2),
        false => over == 0,
    }
}
