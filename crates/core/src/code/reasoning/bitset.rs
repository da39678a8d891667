//! Sets of codes as bitsets, so that a turn filters 64 codes with each word operation.

use super::marks::{Aspect, PencilMarks, each};
use super::technique::Clue;
use crate::code::{Code, Rules};

/// A bit for each legal guess, in numerical order.
#[derive(Clone, Default)]
pub struct CodeSet(Vec<u64>);

impl CodeSet {
    pub fn words(&self) -> usize {
        self.0.len()
    }

    pub fn and(&self, other: &Self) -> Self {
        Self(self.0.iter().zip(&other.0).map(|(ours, theirs)| ours & theirs).collect())
    }

    pub fn has_several(&self) -> bool {
        let mut words = self.0.iter().filter(|&&word| word != 0);
        words.next().is_some_and(|word| !word.is_power_of_two() || words.next().is_some())
    }

    /// Whether every one of them is among the `others`.
    pub fn is_subset(&self, others: &Self) -> bool {
        self.0.iter().zip(&others.0).all(|(ours, theirs)| ours & !theirs == 0)
    }

    fn is_disjoint(&self, others: &Self) -> bool {
        self.0.iter().zip(&others.0).all(|(ours, theirs)| ours & theirs == 0)
    }
}

/// An inverted index from each statement to the codes of which it is true.
pub struct CodeIndex {
    pub codes: Vec<Code>,
    pub secrets: CodeSet,
    /// By aspect and bit, the codes of which each statement is true. Those of none are left empty.
    holding: [Vec<CodeSet>; 2],
}

impl CodeIndex {
    /// The rules must be small enough to list.
    pub fn new(rules: Rules) -> Self {
        let codes = rules.codes();
        let words = codes.len().div_ceil(64);
        let mut holding = [(); 2].map(|()| vec![CodeSet::default(); u128::BITS as usize]);
        let mut secrets = CodeSet(vec![0; words]);
        for (at, code) in codes.iter().enumerate() {
            let marks = PencilMarks::of_code(code);
            for (holding, aspect) in holding.iter_mut().zip(Aspect::BOTH) {
                for statement in each(marks.yes(aspect)) {
                    let CodeSet(holders) = &mut holding[statement.trailing_zeros() as usize];
                    holders.resize(words, 0);
                    holders[at / 64] |= 1 << (at % 64);
                }
            }
            secrets.0[at / 64] |= u64::from(rules.may_start_with(code.digits()[0])) << (at % 64);
        }
        Self { codes, secrets, holding }
    }

    fn holding(&self, aspect: Aspect, statement: u128) -> &CodeSet {
        &self.holding[aspect as usize][statement.trailing_zeros() as usize]
    }

    /// The secrets that would have given this clue's feedback.
    pub fn allowed_by(&self, clue: &Clue) -> CodeSet {
        let mut allowed = self.secrets.clone();
        let words = allowed.words();
        for aspect in Aspect::BOTH {
            // Row `n` has the codes of which at least `n` of the statements so far are true.
            let count = clue.count(aspect) as usize;
            let mut at_least = vec![0; (count + 2) * words];
            at_least[..words].fill(u64::MAX);
            for (seen, statement) in each(clue.set(aspect)).enumerate() {
                let holders = &self.holding(aspect, statement).0;
                for row in (0..=count.min(seen)).rev() {
                    let (fewer, more) = at_least[row * words..].split_at_mut(words);
                    for ((more, fewer), holds) in more.iter_mut().zip(&*fewer).zip(holders) {
                        *more |= fewer & holds;
                    }
                }
            }
            let (enough, too_many) = at_least[count * words..].split_at(words);
            for ((allowed, enough), too_many) in allowed.0.iter_mut().zip(enough).zip(too_many) {
                *allowed &= enough & !too_many;
            }
        }
        allowed
    }

    /// Whether a single mark is true of all these codes.
    pub fn proves(&self, codes: &CodeSet, mark: PencilMarks) -> bool {
        Aspect::BOTH.into_iter().all(|aspect| match (mark.yes(aspect), mark.no(aspect)) {
            (0, 0) => true,
            (0, denied) => codes.is_disjoint(self.holding(aspect, denied)),
            (affirmed, _) => codes.is_subset(self.holding(aspect, affirmed)),
        })
    }
}
