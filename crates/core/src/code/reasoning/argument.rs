//! Builds an argument: only the steps that are needed, with proof by contradiction where the named
//! techniques run out.

use super::deduction::Deduction;
use super::marks::Aspect::{self, Places, Symbols};
use super::marks::{PencilMarks, column, row_of};
use super::reasoner::Reasoner;
use super::technique::{Application, Clue, size};
use crate::code::Rules;
use crate::level::Level;

/// A supposition that takes more steps than this to fail is too long to follow.
const LONGEST_REFUTATION: usize = 6;

/// The contradiction that refutes a supposition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contradiction {
    /// This clue would score more than it did, or less.
    Clue {
        clue: Clue,
        aspect: Aspect,
        too_many: bool,
    },
    NoSymbolFor(usize),
    NoPlaceFor(u8),
    /// The code would have too many symbols, or too few.
    Length {
        too_many: bool,
    },
}

/// A proof by contradiction: a supposition, and the steps that refute it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refutation {
    pub rules: Rules,
    pub is_puzzle: bool,
    pub supposed: PencilMarks,
    pub steps: Vec<Deduction>,
    /// The marks in which the contradiction shows.
    pub end: PencilMarks,
    pub contradiction: Contradiction,
}

/// A line of an argument.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ArgumentLine {
    Step(Box<Deduction>),
    Refutation(Box<Refutation>),
}

impl ArgumentLine {
    /// What it shows.
    pub fn learnt(&self) -> PencilMarks {
        match self {
            Self::Step(step) => step.learnt,
            Self::Refutation(refutation) => refutation.supposed.negated(),
        }
    }
}

/// A line of an argument while it is being pruned, before the marks that it starts from are fixed.
#[derive(Clone)]
enum Inference<'a> {
    /// A step, with those of its conclusions that are omitted because nothing later needs them.
    Step(Application<'a>, PencilMarks),
    Refutation(PencilMarks, Vec<Inference<'a>>),
    Otherwise(PencilMarks),
}

impl Reasoner {
    /// An argument for a single mark: by named steps, or by those and one supposition.
    pub fn argument_for(&self, goal: PencilMarks) -> Option<Vec<ArgumentLine>> {
        let (start, mut inferences) = (PencilMarks::of_rules(self.rules), Vec::new());
        let reaches = |marks: &PencilMarks| goal.beyond(*marks).is_empty();
        let end = self.follow(start, Level::Hard, |application| {
            inferences.push(Inference::Step(application, PencilMarks::NONE))
        });
        if !reaches(&end) {
            inferences.push(Inference::Refutation(
                goal.negated(),
                self.failure(end, goal.negated(), LONGEST_REFUTATION + 1)?,
            ));
        }
        Some(self.lines(start, &self.needed(start, inferences, reaches)))
    }

    /// An argument that ends at `answer`, which is the only code that fits. It gives up rather than
    /// make more than `max_refutations` suppositions; with no such limit, it may try every code.
    pub fn argument(
        &self,
        answer: PencilMarks,
        max_refutations: Option<usize>,
    ) -> Option<Vec<ArgumentLine>> {
        let start = PencilMarks::of_rules(self.rules);
        let (mut marks, mut inferences, mut refutations) = (start, Vec::new(), 0);
        loop {
            marks = self.follow(marks, Level::Hard, |application| {
                inferences.push(Inference::Step(application, PencilMarks::NONE))
            });
            let unknown = answer.facts().beyond(marks);
            if self.is_solved(&marks) {
                break;
            } else if Some(refutations) == max_refutations {
                return None;
            }
            let otherwise = || {
                let stated = Aspect::BOTH.map(|it| PencilMarks::affirming(it, unknown.yes(it)));
                (stated[0] | stated[1]).each().next().filter(|_| max_refutations.is_none())
            };
            let leap = self
                .refutation(marks, unknown)
                .or_else(|| otherwise().map(Inference::Otherwise))?;
            marks = marks.and(self.learnt_by(&leap, &marks));
            inferences.push(leap);
            refutations += 1;
        }
        Some(self.lines(start, &self.needed(start, inferences, |marks| self.is_solved(marks))))
    }

    /// The supposition that fails soonest. One about a symbol teaches more than one about a place.
    fn refutation(&self, marks: PencilMarks, unknown: PencilMarks) -> Option<Inference<'_>> {
        let misplacings = PencilMarks::denying(Places, unknown.no(Places));
        let mut best: Option<(PencilMarks, Vec<Inference>)> = None;
        for truths in [unknown.about(Symbols, column(0)), misplacings] {
            for supposed in truths.negated().each() {
                let longest = best
                    .as_ref()
                    .map_or(LONGEST_REFUTATION + 1, |(_, inferences)| inferences.len());
                best = self
                    .failure(marks, supposed, longest)
                    .map(|inferences| (supposed, inferences))
                    .or(best);
            }
            if best.is_some() {
                break;
            }
        }
        best.map(|(supposed, inferences)| Inference::Refutation(supposed, inferences))
    }

    /// The easy steps from a supposition to a contradiction, if there are `fewer_than` so many.
    fn failure(
        &self,
        marks: PencilMarks,
        supposed: PencilMarks,
        fewer_than: usize,
    ) -> Option<Vec<Inference<'_>>> {
        let (mut marks, mut inferences) = (marks.and(supposed), Vec::new());
        while inferences.len() < fewer_than {
            if self.contradiction(&marks).is_some() {
                return Some(inferences);
            }
            let (application, learnt) = self.next(&marks, Level::Easy)?;
            inferences.push(Inference::Step(application, PencilMarks::NONE));
            marks = marks.and(learnt);
        }
        None
    }

    /// A contradiction that these marks show directly, with no further step.
    fn contradiction(&self, marks: &PencilMarks) -> Option<Contradiction> {
        let misses = |aspect, set, count| match size(set & marks.yes(aspect)) > count {
            true => Some(true),
            false => (size(set & marks.possible(aspect)) < count).then_some(false),
        };
        let of_clue = |clue: &Clue| {
            Aspect::BOTH.into_iter().find_map(|aspect| {
                let too_many = misses(aspect, clue.set(aspect), clue.count(aspect))?;
                Some(Contradiction::Clue { clue: *clue, aspect, too_many })
            })
        };
        let is_empty = |&place: &usize| column(place) & marks.possible(Places) == 0;
        let lacks_a_place = |&symbol: &u8| {
            row_of(marks.yes(Symbols), symbol).count_ones()
                > row_of(marks.possible(Places), symbol).count_ones()
        };
        (self.clues.iter().find_map(of_clue))
            .or_else(|| (0..self.length() as usize).find(is_empty).map(Contradiction::NoSymbolFor))
            .or_else(|| self.rules.digits().find(lacks_a_place).map(Contradiction::NoPlaceFor))
            .or_else(|| {
                misses(Symbols, !0, self.length())
                    .map(|too_many| Contradiction::Length { too_many })
            })
    }

    fn learnt_by(&self, next: &Inference, marks: &PencilMarks) -> PencilMarks {
        match next {
            Inference::Step(application, omitted) => {
                application.apply(marks, self.length()).beyond(*omitted)
            }
            Inference::Refutation(supposed, _)
                if !(*marks & (*supposed | supposed.negated())).is_empty() =>
            {
                PencilMarks::NONE
            }
            Inference::Refutation(supposed, inferences) => {
                match self.contradiction(&self.after(marks.and(*supposed), inferences)) {
                    Some(_) => supposed.negated(),
                    None => PencilMarks::NONE,
                }
            }
            Inference::Otherwise(learnt) => learnt.beyond(*marks),
        }
    }

    fn after(&self, start: PencilMarks, inferences: &[Inference]) -> PencilMarks {
        inferences.iter().fold(start, |marks, next| marks.and(self.learnt_by(next, &marks)))
    }

    /// Drops each line that the argument can do without, from the last to the first. A step that
    /// rules out many places or copies keeps only the conclusions that are needed, and is moved as
    /// late as possible.
    fn needed<'a>(
        &self,
        start: PencilMarks,
        mut inferences: Vec<Inference<'a>>,
        is_enough: impl Fn(&PencilMarks) -> bool,
    ) -> Vec<Inference<'a>> {
        let mut before = vec![start];
        for next in &inferences {
            before.push(self.after(before[before.len() - 1], std::slice::from_ref(next)));
        }
        for at in (0..inferences.len()).rev() {
            let holds = |inferences: &[Inference]| is_enough(&self.after(before[at], inferences));
            if holds(&inferences[at + 1..]) {
                inferences.remove(at);
                continue;
            }
            let Inference::Step(application, _) = inferences[at] else { continue };
            let learnt = self.learnt_by(&inferences[at], &before[at]);
            let all_minor =
                PencilMarks::denying(Places, !0) | PencilMarks::denying(Symbols, !column(0));
            let minor = learnt & all_minor;
            let mut omitted = PencilMarks::NONE;
            for mark in minor.each() {
                inferences[at] = Inference::Step(application, omitted | mark);
                omitted = if holds(&inferences[at..]) { omitted | mark } else { omitted };
            }
            // Fix its conclusions, so that it does not pick up those that earlier steps will now
            // omit.
            inferences[at] = Inference::Step(application, all_minor.beyond(minor.beyond(omitted)));
            for next in (at + 1..inferences.len()).filter(|_| minor == learnt) {
                inferences.swap(next - 1, next);
                if !holds(&inferences[at..]) {
                    inferences.swap(next - 1, next);
                    break;
                }
            }
        }
        inferences
    }

    fn lines(&self, mut marks: PencilMarks, inferences: &[Inference]) -> Vec<ArgumentLine> {
        let line = |next: &Inference| {
            let (before, learnt) = (marks, self.learnt_by(next, &marks));
            marks = marks.and(learnt);
            (!learnt.is_empty()).then(|| match next {
                Inference::Step(application, _) => {
                    ArgumentLine::Step(self.deduction(*application, before, learnt).into())
                }
                Inference::Refutation(supposed, inferences) => {
                    let start = before.and(*supposed);
                    let inferences = self
                        .needed(start, inferences.clone(), |it| self.contradiction(it).is_some());
                    let end = self.after(start, &inferences);
                    let contradiction =
                        self.contradiction(&end).expect("the supposition is refuted");
                    let steps = self.deductions(start, &inferences);
                    ArgumentLine::Refutation(
                        Refutation {
                            rules: self.rules,
                            is_puzzle: self.is_puzzle,
                            supposed: *supposed,
                            steps,
                            end,
                            contradiction,
                        }
                        .into(),
                    )
                }
                Inference::Otherwise(_) => ArgumentLine::Step(self.otherwise(learnt).into()),
            })
        };
        inferences.iter().filter_map(line).collect()
    }

    fn deductions(&self, start: PencilMarks, inferences: &[Inference]) -> Vec<Deduction> {
        let step = |line| if let ArgumentLine::Step(step) = line { Some(*step) } else { None };
        self.lines(start, inferences).into_iter().filter_map(step).collect()
    }
}
