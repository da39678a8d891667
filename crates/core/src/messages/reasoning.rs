//! The named steps of reasoning, in sentences that a child can follow.

use fourfold_words::{Message, list, msg};

use super::claims::{Names, spelled};
use super::{ToMessage, display_in_english};
use crate::code::reasoning::Aspect::{self, Places, Symbols};
use crate::code::reasoning::{
    ArgumentLine, Clue, Contradiction, PencilMarks, Refutation, Statements, Technique, bit, column,
    row,
};
use crate::code::{Deduction, Fact, MAX_SYMBOLS};

display_in_english!(Deduction, Fact, ArgumentLine);

/// The marks that say some statements are true, or that they are false.
fn among(marks: &PencilMarks, aspect: Aspect, set: Statements, truth: bool) -> PencilMarks {
    if truth {
        return PencilMarks::affirming(aspect, set & marks.yes(aspect));
    }
    // That a symbol is out is easier to recall than that it is not at some place.
    let is_out = |&symbol: &u8| set & row(symbol) != 0 && marks.no(Symbols) & bit(symbol, 0) != 0;
    let out = (0..MAX_SYMBOLS as u8).filter(is_out).fold(0, |out, symbol| out | row(symbol));
    PencilMarks::denying(Symbols, out & column(0))
        | PencilMarks::denying(aspect, set & marks.no(aspect) & !out)
}

/// `two right digits`, or `two digits in the right place`.
fn score(names: &Names, aspect: Aspect, count: i32) -> Message {
    let (noun, number) = (names.noun(), spelled(count));
    match aspect {
        Symbols => msg!("score-right", noun, count, number),
        Places => msg!("score-placed", noun, count, number),
    }
}

/// `turn 2`, `clues 1 and 3`.
fn cited(is_puzzle: bool, numbers: Vec<usize>) -> Message {
    let (count, numbers) = (numbers.len(), list!("list-and", numbers));
    match is_puzzle {
        true => msg!("cite-clues", count, numbers),
        false => msg!("cite-turns", count, numbers),
    }
}

/// One step, with the names of its symbols.
struct Explanation<'a> {
    step: &'a Deduction,
    names: Names,
}

impl ToMessage for Deduction {
    fn to_message(&self) -> Message {
        Explanation::new(self).sentences()
    }
}

impl<'a> Explanation<'a> {
    fn new(step: &'a Deduction) -> Self {
        Self { step, names: Names::new(step.rules, step.clues.iter().filter_map(|it| it.guess)) }
    }

    fn cite(&self, clue: &Clue) -> Message {
        cited(self.step.is_puzzle, vec![clue.number])
    }

    /// What the step shows, as a clause.
    fn conclusion(&self) -> Option<Message> {
        self.names.claims(self.step.learnt)
    }

    /// Those of some statements that were known to be true, or false, as a clause.
    fn known(&self, aspect: Aspect, set: Statements, truth: bool) -> Option<Message> {
        self.names.claims(among(&self.step.before, aspect, set, truth))
    }

    fn sentences(&self) -> Message {
        let Deduction { technique, clues: [one, other], before, learnt, is_puzzle, .. } = self.step;
        let (names, noun, so) = (&self.names, self.names.noun(), self.conclusion());
        match *technique {
            Technique::Counting(aspect) => self.counting(aspect),
            Technique::OnlyPlace(symbol) => self.only_place(symbol),
            Technique::OnlySymbol(at) => {
                msg!("step-only-symbol", noun, place = msg!("place-ordinal", place = at + 1), so)
            }
            Technique::NoPlace(symbol) => {
                let denied = learnt.no(Symbols);
                let first = names.things(Symbols, denied & denied.wrapping_neg());
                match denied & bit(symbol, 0) {
                    0 => msg!("step-no-place-for-copy", copy = first, so),
                    _ => msg!("step-no-place", symbol = first),
                }
            }
            Technique::Rest => self.rest(),
            Technique::NoneMisplaced(symbol) => {
                let mut known =
                    PencilMarks::denying(Places, before.no(Places) & one.set(Places) & row(symbol));
                if learnt.yes(Places) != 0 {
                    known =
                        known | PencilMarks::affirming(Symbols, before.yes(Symbols) & row(symbol));
                }
                msg!("step-none-misplaced", clue = self.cite(one), known = names.claims(known), so)
            }
            Technique::NowhereElse => {
                let so = names.claims_leaving(*learnt, before.and(*learnt).possible(Places));
                msg!("step-nowhere-else", clue = self.cite(one), so)
            }
            Technique::OneApart(aspect) => {
                let ours = names.things(aspect, one.set(aspect) & !other.set(aspect));
                let theirs = names.things(aspect, other.set(aspect) & !one.set(aspect));
                let (clue, other) = (self.cite(one), self.cite(other));
                match aspect {
                    Symbols => msg!("step-one-symbol-apart", clue, other, noun, ours, theirs, so),
                    Places => msg!("step-one-place-apart", clue, other, ours, theirs, so),
                }
            }
            Technique::AtMost(aspect) | Technique::AtLeast(aspect) => self.comparing(aspect),
            Technique::Otherwise(bits) => {
                let numbers =
                    (1..=u128::BITS as usize).filter(|number| bits >> (number - 1) & 1 == 1);
                msg!("step-exhaustive", clues = cited(*is_puzzle, numbers.collect()), so)
            }
        }
    }

    fn only_place(&self, symbol: u8) -> Message {
        let Deduction { before, rules, .. } = self.step;
        let (held, so) = (self.known(Symbols, row(symbol), true), self.conclusion());
        let is_free = |&at: &usize| before.yes(Places) & column(at) == 0;
        let free = (0..rules.length() as usize).filter(is_free).fold(0, |set, at| set | column(at));
        let excluded = self.known(Places, row(symbol) & free, false);
        match before.yes(Places) & !row(symbol) {
            0 => msg!("step-only-place", held, excluded, so),
            _ => msg!("step-only-free-place", held, excluded, so),
        }
    }

    fn counting(&self, aspect: Aspect) -> Message {
        let Deduction { clues: [one, _], before, learnt, rules, .. } = self.step;
        let (set, count, affirms) = (one.set(aspect), one.count(aspect), learnt.yes(aspect) != 0);
        let (clue, so) = (self.cite(one), self.conclusion());
        let (known, score) = (self.known(aspect, set, !affirms), score(&self.names, aspect, count));
        let settles_all = set & before.open(aspect) == learnt.yes(aspect) | learnt.no(aspect);
        match (count, aspect) {
            (0, Symbols) => msg!("step-scored-nothing", clue, so),
            (0, Places) => msg!("step-none-placed", clue, so),
            _ if count == rules.length() as i32 => msg!("step-scored-all", clue, score, so),
            _ if affirms && !settles_all => msg!("step-score-needs", clue, score, known, so),
            _ if affirms => msg!("step-score-remains", clue, score, known, so),
            _ => msg!("step-score-used-up", clue, score, known, so),
        }
    }

    fn rest(&self) -> Message {
        let Deduction { clues: [one, other], before, learnt, rules, is_puzzle, .. } = self.step;
        let (names, so) = (&self.names, self.conclusion());
        let rest = !(one.set(Symbols) | other.set(Symbols));
        let scored = one.count(Symbols) + other.count(Symbols);
        let (count, score) = (rules.length() as i32 - scored, score(names, Symbols, scored));
        let number = spelled(count);
        let premise = match (one.number, other.number) {
            (0, _) => msg!("rest-of-code", noun = names.noun(), count, number),
            (_, 0) => msg!("rest-after-one", clue = self.cite(one), score, count, number),
            (a, b) => {
                msg!("rest-after-two", clues = cited(*is_puzzle, vec![a, b]), score, count, number)
            }
        };
        let conclusion = if one.number != 0 && count == 0 {
            msg!("rest-is-nothing", so)
        } else if learnt.yes(Symbols) == 0 {
            let held = names.claims(PencilMarks::affirming(Symbols, rest & before.yes(Symbols)));
            msg!("rest-is-full", held, so)
        } else if rest & before.open(Symbols) == learnt.yes(Symbols) {
            msg!("rest-is-all", left = names.things(Symbols, rest & before.possible(Symbols)), so)
        } else {
            msg!("rest-is-short", so)
        };
        list!("list-sentences", [premise, conclusion])
    }

    fn comparing(&self, aspect: Aspect) -> Message {
        let Deduction { technique, clues: [one, other], before, is_puzzle, .. } = self.step;
        let only_in = |one: &Clue, other: &Clue| one.set(aspect) & !other.set(aspect);
        let (ours, theirs) = (only_in(one, other), only_in(other, one));
        let shared = one.set(aspect) & other.set(aspect) & before.possible(aspect);
        let shared = self.names.things(aspect, shared);
        let count = other.count(aspect) - (theirs & before.yes(aspect)).count_ones() as i32;
        let (a, b) = (one.number, other.number);
        let clues = cited(*is_puzzle, vec![a.min(b), a.max(b)]);
        let high = msg!(
            "compare-high",
            clue = self.cite(one),
            score = score(&self.names, aspect, one.count(aspect)),
            known = self.known(aspect, ours, false),
        );
        let low = msg!(
            "compare-low",
            clue = self.cite(other),
            score = score(&self.names, aspect, other.count(aspect)),
            known = self.known(aspect, theirs, true),
        );
        let (number, so) = (spelled(count), self.conclusion());
        match technique {
            Technique::AtMost(_) => msg!("step-at-most", clues, shared, low, number, high, so),
            _ => msg!("step-at-least", clues, shared, high, number, low, so),
        }
    }

    /// The step in a few words, as one link of a proof by contradiction.
    fn in_brief(&self) -> Message {
        let so = self.conclusion();
        match self.step.technique {
            Technique::Counting(_) => {
                msg!("then-by-clue", so, clue = self.cite(&self.step.clues[0]))
            }
            Technique::OnlyPlace(_) => msg!("then-only-place", so),
            Technique::OnlySymbol(_) => msg!("then-only-symbol", so, noun = self.names.noun()),
            Technique::NoPlace(_) => msg!("then-no-place", so),
            _ if self.step.learnt.yes(Symbols) == 0 => msg!("then-no-room", so),
            _ => msg!("then-nothing-else", so),
        }
    }
}

impl ToMessage for Refutation {
    fn to_message(&self) -> Message {
        let names = Names::new(self.rules, []);
        let mut sentences = vec![msg!("trial-suppose", claim = names.claims(self.supposed))];
        sentences.extend(self.steps.iter().map(|step| Explanation::new(step).in_brief()));
        let (outcome, breach) = match self.contradiction {
            Contradiction::Clue { clue, aspect, too_many } => {
                let names = Names::new(self.rules, clue.guess);
                let breach = msg!(
                    "trial-breaks-clue",
                    clue = cited(self.is_puzzle, vec![clue.number]),
                    score = score(&names, aspect, clue.count(aspect)),
                    too_many,
                );
                (names.claims(among(&self.end, aspect, clue.set(aspect), too_many)), Some(breach))
            }
            Contradiction::NoSymbolFor(at) => {
                (Some(msg!("clash-no-symbol", place = msg!("place-ordinal", place = at + 1))), None)
            }
            Contradiction::NoPlaceFor(symbol) => {
                (Some(msg!("clash-no-place", symbol = names.name(symbol))), None)
            }
            Contradiction::Length { too_many } => {
                (Some(msg!("clash-length", noun = names.noun(), too_many)), None)
            }
        };
        sentences.push(msg!("trial-outcome", at_once = self.steps.is_empty(), outcome));
        sentences.extend(breach);
        sentences.push(msg!("fact-follows", so = names.claims(self.supposed.negated())));
        list!("list-sentences", sentences)
    }
}

impl ToMessage for ArgumentLine {
    fn to_message(&self) -> Message {
        match self {
            Self::Step(step) => step.to_message(),
            Self::Refutation(refutation) => refutation.to_message(),
        }
    }
}

impl ToMessage for Fact {
    fn to_message(&self) -> Message {
        let so = Names::new(self.rules, []).claims(self.mark);
        let last = match self.lines.last() {
            None => return msg!("fact-by-rules", so),
            Some(ArgumentLine::Step(step)) if !self.mark.beyond(step.learnt).is_empty() => {
                Some(msg!("fact-follows", so))
            }
            Some(_) => None,
        };
        list!("list-sentences", self.lines.iter().map(ArgumentLine::to_message).chain(last))
    }
}
