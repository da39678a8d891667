//! The value closest to a target that Countdown's tiles make.
//!
//! This is the backward search, on an interval (a *window*) in place of one value: inverting a step
//! at both ends gives the window that the other part must land in. The window starts narrow, and is
//! widened until some value lands in it.

use super::ratio::{Int, Ratio};
use super::tables::{Subset, SubsetTables};
use crate::arithmetic::Operator;
use crate::sorting::sort_by;

/// How much wider each window is than the last.
const WIDENING: i128 = 8;

/// The lowest value and the highest.
type Window = (i128, i128);

struct Windows<'a, I> {
    tables: &'a SubsetTables<I>,
    /// By set, the values of those that are listed, lowest first.
    sorted: Vec<Option<Vec<i128>>>,
    /// By subset, an upper bound on its values.
    highest: Vec<i128>,
}

/// The lower of two that are equally close. The tables are of positive whole steps.
pub(super) fn nearest<I: Int>(tables: &SubsetTables<I>, target: Ratio<I>) -> i128 {
    let mut windows = Windows {
        tables,
        sorted: vec![None; 1 << Subset::BITS],
        highest: vec![0; 1 << Subset::BITS],
    };
    for &set in tables.sets() {
        if !tables.is_tabled(set) {
            windows.highest[usize::from(set)] = windows.bound(set);
            continue;
        }
        let mut values: Vec<i128> =
            tables.values(set).iter().map(|value| value.top.as_()).collect();
        sort_by(&mut values, |&it| it);
        windows.highest[usize::from(set)] = values.last().copied().unwrap_or(0);
        windows.sorted[usize::from(set)] = Some(values);
    }
    // What is nearest to a target above every value is nearest to the highest of them too.
    let target = windows.highest.iter().fold(0, |most, &it| it.max(most)).min(target.top.as_());
    let mut reach = 2;
    // Any tile is within a million of any target, so this ends.
    loop {
        let mut best = None;
        for &set in tables.sets() {
            let radius = best.map_or(reach, |(distance, _)| distance);
            windows.each(set, (target - radius, target + radius), &mut |value| {
                best = best.into_iter().chain([((value - target).abs(), value)]).min();
            });
        }
        match best {
            Some((_, value)) => return value,
            None => reach *= WIDENING,
        }
    }
}

impl<I: Int> Windows<'_, I> {
    /// To subtract or divide makes nothing larger. The parts of `set` must have their bounds.
    fn bound(&self, set: Subset) -> i128 {
        let allows = |operator| self.tables.steps.operators.contains(operator);
        let joined = |&(part, rest): &(Subset, Subset)| {
            let [a, b] = [part, rest].map(|set| self.highest[usize::from(set)]);
            let sum = if allows(Operator::Add) { a + b } else { a.max(b) };
            if allows(Operator::Multiply) { sum.max(a * b) } else { sum }
        };
        self.tables.splits(set).iter().map(joined).max().unwrap_or(0)
    }

    /// Visits each value of `set` within a window, some more than once. An end of a window draws on
    /// the first window, which is under 10^7, and on seven tiles at most, so it fits.
    fn each(&self, set: Subset, (low, high): Window, visit: &mut dyn FnMut(i128)) {
        let low = low.max(1);
        if low > high.min(self.highest[usize::from(set)]) {
            return;
        }
        if let Some(values) = &self.sorted[usize::from(set)] {
            let from = &values[values.partition_point(|&value| value < low)..];
            return from.iter().take_while(|&&value| value <= high).for_each(|&value| visit(value));
        }
        let allows = |operator| self.tables.steps.operators.contains(operator);
        for &(part, rest) in self.tables.splits(set) {
            for &a in self.sorted[usize::from(part)].iter().flatten() {
                if allows(Operator::Add) {
                    self.each(rest, (low - a, high - a), &mut |b| visit(b + a));
                }
                if allows(Operator::Subtract) {
                    self.each(rest, (low + a, high + a), &mut |b| visit(b - a));
                    self.each(rest, (a - high, a - low), &mut |b| visit(a - b));
                }
                if allows(Operator::Multiply) && a <= high {
                    let window = (quotient(low - 1, a) + 1, quotient(high, a));
                    self.each(rest, window, &mut |b| visit(b * a));
                }
                if allows(Operator::Divide) {
                    let mut divide = |top: i128, bottom| {
                        top.exact_quotient(bottom).into_iter().for_each(&mut *visit)
                    };
                    self.each(rest, (low * a, high * a), &mut |b| divide(b, a));
                    if a >= low {
                        let window = (quotient(a - 1, high) + 1, quotient(a, low));
                        self.each(rest, window, &mut |b| divide(a, b));
                    }
                }
            }
        }
    }
}

/// Divides in 64 bits where it can, which is far faster than in 128.
fn quotient(top: i128, bottom: i128) -> i128 {
    match (u64::try_from(top), u64::try_from(bottom)) {
        (Ok(top), Ok(bottom)) => (top / bottom).into(),
        _ => top / bottom,
    }
}
