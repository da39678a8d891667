//! The daily five: five hands of TwentyFour that rise from easy to expert.
//!
//! `five.txt` has a digit for each hand of the dailies' cycle, in its order: the place that the hand
//! takes in a five. It was made from the rating as it then stood, with 1 for easy, 2 and 3 for the
//! halves of medium, 4 for hard and 5 for expert. It must never change, and is what lets a date keep
//! its hands when the rating is refitted.

use super::{Date, cycle};
use crate::arithmetic::Puzzle;

pub(crate) const HANDS: usize = 5;

/// Each hand's place, from 0.
fn places() -> Vec<usize> {
    let digits = include_bytes!("five.txt").iter().filter(|byte| byte.is_ascii_digit());
    digits.map(|digit| usize::from(digit - b'1')).collect()
}

impl Date {
    /// The place of [the day's TwentyFour](Date::twenty_four) among its five, from 0.
    pub(crate) fn place_in_five(self) -> usize {
        let places = places();
        places[self.number() as usize % places.len()]
    }

    /// The hand at a place in the day's five. Each place runs through all of its hands in turn.
    pub(crate) fn hand_of_five(self, place: usize) -> Puzzle {
        if place == self.place_in_five() {
            return self.twenty_four();
        }
        let hands = cycle().into_iter().zip(places()).filter(|&(_, own)| own == place);
        let mut hands = Vec::from_iter(hands);
        hands.swap_remove(self.number() as usize % hands.len()).0
    }
}
