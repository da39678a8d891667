//! All that some turns prove, each fact with the fewest turns that prove it.

use super::argument::ArgumentLine;
use super::bitset::{CodeIndex, CodeSet};
use super::marks::{Aspect, PencilMarks};
use super::reasoner::Reasoner;
use super::technique::Clue;
use crate::code::{MAX_LENGTH, Rules, SolveError, Turn};
use crate::sorting::sort_by;

/// Facts are drawn from this many turns at most.
pub const MAX_TURNS: usize = u128::BITS as usize;

/// The search for the fewest turns stops after this many bitset words, which take about half a
/// second. The usual games reach that only past some 25 turns.
const MAX_WORDS: usize = 200_000_000;

/// What a fact says of its symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FactKind {
    /// The secret lacks it.
    Absent,
    /// The secret holds it.
    Present,
    /// It is at the fact's place.
    At,
    /// It is not at the fact's place.
    NotAt,
}

impl FactKind {
    /// Its name in JSON, such as `not_at`.
    pub fn name(self) -> &'static str {
        ["absent", "present", "at", "not_at"][self as usize]
    }
}

/// Something that is true of every secret that fits. It displays as the reasoning that leads to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fact {
    pub(crate) rules: Rules,
    pub(crate) mark: PencilMarks,
    turns: Vec<usize>,
    /// Empty if the rules alone say it.
    pub(crate) lines: Vec<ArgumentLine>,
    /// Whether the lines do more than try every code.
    is_reasoned: bool,
}

impl Fact {
    /// Every fact that `turns` prove: those about symbols, and then those about places. There are
    /// none if no secret fits.
    ///
    /// ```
    /// use fourfold_core::code::{Fact, FactKind, Rules};
    ///
    /// let rules = Rules::mastermind();
    /// let facts = Fact::all(rules, &[rules.turn("1122=1,2")?, rules.turn("4563=0,0")?])?;
    /// let absent = facts.iter().find(|fact| fact.kind() == FactKind::Absent).unwrap();
    /// assert_eq!((absent.symbol(), absent.turns()), ('3', &[2][..]));
    /// assert_eq!(absent.to_string(), "Turn 2 scored nothing, so 4, 5, 6 and 3 are out.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn all(rules: Rules, turns: &[Turn]) -> Result<Vec<Self>, SolveError> {
        let turns = &turns[..turns.len().min(MAX_TURNS)];
        let known = PencilMarks::common_to(&rules.secrets_fitting(turns)?);
        // The rules deny a leading zero, and also all that is about no symbol or place of theirs.
        let meaningless = PencilMarks::of_rules(rules.with_leading_zero());
        Ok(Self::proving(rules, turns, known.facts().beyond(meaningless)))
    }

    /// A fact for each of these marks, which the turns must prove.
    pub(in crate::code) fn proving(rules: Rules, turns: &[Turn], marks: PencilMarks) -> Vec<Self> {
        if marks.is_empty() {
            return Vec::new();
        }
        let index = CodeIndex::new(rules);
        let allowed = turns.iter().map(|turn| index.allowed_by(&Clue::new(0, turn))).collect();
        let open = marks.each().map(|mark| (mark, None)).collect();
        let mut search = ProofSearch { rules, turns, index: &index, allowed, open, words: 0 };
        let mut facts = Vec::new();
        for size in 0..=turns.len() {
            search.try_sets(&mut Vec::new(), size, &index.secrets);
            facts.extend(search.open.iter().filter_map(|(_, fact)| fact.clone()));
            search.open.retain(|(_, fact)| fact.is_none());
            if search.open.is_empty() || search.words > MAX_WORDS {
                break;
            }
        }
        facts.extend(search.minimal_proofs());
        sort_by(&mut facts, |fact| (fact.place().is_some(), fact.position()));
        facts
    }

    /// What it says.
    pub fn kind(&self) -> FactKind {
        match Aspect::BOTH.map(|aspect| (self.mark.yes(aspect), self.mark.no(aspect))) {
            [(1.., _), _] => FactKind::Present,
            [(_, 1..), _] => FactKind::Absent,
            [_, (1.., _)] => FactKind::At,
            _ => FactKind::NotAt,
        }
    }

    /// The symbol that it is about.
    pub fn symbol(&self) -> char {
        self.rules.name_of((self.position() / MAX_LENGTH) as u8)
    }

    /// The place that it is about, counted from 1.
    pub fn place(&self) -> Option<usize> {
        matches!(self.kind(), FactKind::At | FactKind::NotAt)
            .then(|| self.position() % MAX_LENGTH + 1)
    }

    /// As few turns as prove it, counted from 1. There are none if the rules alone do.
    pub fn turns(&self) -> &[usize] {
        &self.turns
    }

    fn position(&self) -> usize {
        let marked = Aspect::BOTH.map(|aspect| self.mark.yes(aspect) | self.mark.no(aspect));
        (marked[0] | marked[1]).trailing_zeros() as usize
    }
}

struct ProofSearch<'a> {
    rules: Rules,
    turns: &'a [Turn],
    index: &'a CodeIndex,
    /// The secrets that each turn allows.
    allowed: Vec<CodeSet>,
    /// The marks that no smaller set proves, each with its best proof so far.
    open: Vec<(PencilMarks, Option<Fact>)>,
    words: usize,
}

impl ProofSearch<'_> {
    /// Tries each set of `size` turns that starts with those `chosen`, which leave these secrets.
    fn try_sets(&mut self, chosen: &mut Vec<usize>, size: usize, secrets: &CodeSet) {
        if chosen.len() == size {
            return self.try_set(chosen, secrets);
        }
        for next in chosen.last().map_or(0, |last| last + 1)..self.turns.len() {
            self.words += secrets.words() + 8 * self.open.len();
            if self.words > MAX_WORDS {
                return;
            }
            chosen.push(next);
            self.try_sets(chosen, size, &secrets.and(&self.allowed[next]));
            chosen.pop();
        }
    }

    fn try_set(&mut self, chosen: &[usize], secrets: &CodeSet) {
        /// Named steps are better than a supposition or none, and fewer are better than more.
        fn cost(fact: &Fact) -> (bool, bool, usize) {
            let supposes =
                fact.lines.iter().any(|line| matches!(line, ArgumentLine::Refutation(_)));
            (!fact.is_reasoned, supposes, fact.lines.len())
        }
        for at in 0..self.open.len() {
            let (mark, best) = &self.open[at];
            let can_improve = best.as_ref().is_none_or(|best| cost(best) > (false, false, 1));
            if can_improve && self.index.proves(secrets, *mark) {
                // Building an explanation takes about as long as this many bitset words.
                self.words += 10_000;
                let fact = self.fact(*mark, chosen);
                if best.as_ref().is_none_or(|best| cost(&fact) < cost(best)) {
                    self.open[at].1 = Some(fact);
                }
            }
        }
    }

    /// The fallback when the budget runs out: for each mark that is still open, a set of turns that
    /// is minimal, though perhaps not the smallest.
    fn minimal_proofs(&self) -> Vec<Fact> {
        if self.open.is_empty() {
            return Vec::new();
        }
        let mut before = vec![self.index.secrets.clone()];
        for allowed in &self.allowed {
            before.push(before[before.len() - 1].and(allowed));
        }
        let fact = |&(mark, _): &(PencilMarks, _)| {
            let (mut kept, mut secrets) = (Vec::new(), self.index.secrets.clone());
            for at in (0..self.turns.len()).rev() {
                if !self.index.proves(&before[at].and(&secrets), mark) {
                    kept.insert(0, at);
                    secrets = secrets.and(&self.allowed[at]);
                }
            }
            self.fact(mark, &kept)
        };
        self.open.iter().map(fact).collect()
    }

    fn fact(&self, mark: PencilMarks, chosen: &[usize]) -> Fact {
        let reasoner =
            Reasoner::new(self.rules, chosen.iter().map(|&at| (at + 1, &self.turns[at])));
        let named = if chosen.is_empty() { Some(Vec::new()) } else { reasoner.argument_for(mark) };
        Fact {
            rules: self.rules,
            mark,
            turns: chosen.iter().map(|at| at + 1).collect(),
            is_reasoned: named.is_some(),
            lines: named
                .unwrap_or_else(|| vec![ArgumentLine::Step(reasoner.otherwise(mark).into())]),
        }
    }
}
