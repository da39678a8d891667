//! Partitions a position by the feedback that its secrets give to a guess.

use arrayvec::ArrayVec;

use super::space::{COUNTS, Features, Id, Space};

/// Room for every feedback of the longest code.
pub const FEEDBACKS: usize = COUNTS * (COUNTS + 1) / 2;

/// The parts that a guess leaves. The guess itself, if it is one of the secrets, is in none.
pub struct Partition {
    /// Part after part, each in numerical order.
    secrets: Vec<Id>,
    /// Where the part of each feedback ends.
    ends: [u16; FEEDBACKS],
    /// The number of the winning feedback, which is the last.
    win: usize,
}

impl Partition {
    pub fn parts(&self) -> impl Iterator<Item = &[Id]> {
        let mut start = 0;
        let part =
            move |&end: &u16| &self.secrets[std::mem::replace(&mut start, end.into())..start];
        self.ends[..self.win].iter().map(part).filter(|part| !part.is_empty())
    }
}

/// A lookup table over feedbacks, indexed by [`slot`].
pub type ByFeedback<T> = [T; 256];

/// What a shared symbol adds to a [`slot`], where one in place adds 1.
pub const SHARED_IN_SLOT: u8 = 16;

/// Each count is under 16, so the two fit a byte.
#[inline(always)]
pub fn slot((shared, in_place): (usize, usize)) -> usize {
    usize::from((shared * usize::from(SHARED_IN_SLOT) + in_place) as u8)
}

/// The feedbacks, numbered by the symbols shared and then by those in place.
const NUMBERS: ByFeedback<u8> = {
    let (mut numbers, mut at) = ([0; _], 0);
    while at < 16 * COUNTS {
        let (shared, in_place) = (at / 16, at % 16);
        numbers[at] = (shared * (shared + 1) / 2 + in_place) as u8;
        at += 1;
    }
    numbers
};

#[inline(always)]
fn feedback_number(feedback: (usize, usize)) -> usize {
    NUMBERS[slot(feedback)].into()
}

/// A distinct bit for each feedback but the win. The only other feedback that does not fit 64 bits
/// is ten symbols shared with nine in place, which is impossible.
pub fn feedback_bits(length: usize) -> ByFeedback<u64> {
    let mut bits = NUMBERS.map(|number| 1u64.unbounded_shl(number.into()));
    bits[slot((length, length))] = 0;
    bits
}

impl Space {
    pub fn partition(&self, position: &[Id], guess: Id) -> Partition {
        self.vectorized(
            #[inline(always)]
            || {
                let guess = self.features(guess);
                let win = feedback_number((self.length, self.length));
                // A counting sort. Each entry is first a size, then a start, and at last an end.
                let mut ends = [0; FEEDBACKS];
                // One allocation holds the sorted secrets, and then each secret's feedback number.
                let mut room = position.repeat(2);
                let (secrets, feedbacks) = room.split_at_mut(position.len());
                for (&id, feedback) in position.iter().zip(&mut *feedbacks) {
                    let number = feedback_number(self.features(id).against(guess));
                    ends[number] += 1;
                    *feedback = number as u16;
                }
                let mut start = 0;
                for size in &mut ends[..=win] {
                    start += std::mem::replace(size, start);
                }
                for (&id, &feedback) in position.iter().zip(&*feedbacks) {
                    let end = &mut ends[usize::from(feedback)];
                    secrets[usize::from(*end)] = id;
                    *end += 1;
                }
                room.truncate(position.len());
                Partition { secrets: room, ends, win }
            },
        )
    }

    /// The secret that, as a guess, makes the most parts (the lowest of several), and how many
    /// secrets then share a feedback with an earlier one. The position must have at most two more
    /// secrets than there are feedbacks.
    pub fn best_splitting_secret(&self, position: &[Id]) -> (Id, usize) {
        self.vectorized(
            #[inline(always)]
            || {
                let mut secrets = ArrayVec::<Features, { FEEDBACKS + 2 }>::new();
                position.iter().for_each(|&id| secrets.push(self.features(id)));
                let mut best = (position[0], position.len());
                for (&guess, &features) in position.iter().zip(&secrets) {
                    let bit =
                        |secret: &Features| self.feedback_bits[slot(secret.against(features))];
                    let seen = secrets.iter().fold(0, |seen, secret| seen | bit(secret));
                    let repeats = position.len() - 1 - seen.count_ones() as usize;
                    if repeats < best.1 {
                        best = (guess, repeats);
                    }
                    if repeats == 0 {
                        break;
                    }
                }
                best
            },
        )
    }
}
