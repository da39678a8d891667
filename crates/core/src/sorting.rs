//! A stable sort for code that is not hot, compiled once. The standard sort is monomorphised for
//! each key type at about 5 KB a copy, which came to a tenth of the WebAssembly module. Collecting
//! into a `BTreeMap` instantiates it too, so code that the browser loads calls `extend` on an empty
//! map.

use std::cmp::Ordering;

/// Up to this length, insertion sort is as fast as any other.
const FEW: usize = 20;

/// Sorts by a key, and keeps equal items in their order.
#[inline]
pub(crate) fn sort_by<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    if items.len() <= FEW {
        for end in 1..items.len() {
            let mut at = end;
            while at > 0 && key(&items[at]) < key(&items[at - 1]) {
                items.swap(at, at - 1);
                at -= 1;
            }
        }
        return;
    }
    let keys: Vec<K> = items.iter().map(key).collect();
    let mut from = order(keys.len(), &|a, b| keys[a].cmp(&keys[b]));
    // Applies the permutation in place, one cycle at a time. A visited index is left pointing at
    // itself.
    for start in 0..items.len() {
        let mut at = start;
        while from[at] != start {
            items.swap(at, from[at]);
            at = std::mem::replace(&mut from[at], at);
        }
        from[at] = at;
    }
}

/// For each place in the sorted list, the place that its item has now.
#[inline(never)]
fn order(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order: Vec<usize> = (0..length).collect();
    order.sort_by(|&a, &b| compare(a, b));
    order
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn it_agrees_with_the_standard_stable_sort() {
        let mut random = Random::new(1);
        for length in 0..100 {
            let mut ours: Vec<(u64, usize)> = (0..length).map(|at| (random.below(9), at)).collect();
            let mut standard = ours.clone();
            sort_by(&mut ours, |item| item.0);
            standard.sort_by_key(|item| item.0);
            assert_eq!(ours, standard);
        }
    }
}
