//! An argument: only the steps that are needed, and suppositions where named steps run out.

use super::case::Case;
use super::deduction::Deduction;
use super::marks::Aspect::{self, Places, Symbols};
use super::marks::{Marks, column, row_of};
use super::rule::{Clue, Rule, size};
use crate::code::Rules;
use crate::level::Level;

/// A supposition that takes more steps than this to fail is too long to follow.
const LONGEST_TRIAL: usize = 6;

/// How a supposition fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clash {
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

/// A supposition, followed until it fails.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    pub rules: Rules,
    pub is_puzzle: bool,
    pub supposed: Marks,
    pub steps: Vec<Deduction>,
    /// The marks that clash.
    pub end: Marks,
    pub clash: Clash,
}

/// A line of an argument.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    Step(Box<Deduction>),
    Trial(Box<Trial>),
}

/// The same, before it is tied to the marks that it starts from.
#[derive(Clone)]
enum Move<'a> {
    /// With what it is not to learn, since nothing needs that.
    Step(Rule<'a>, Marks),
    Trial(Marks, Vec<Move<'a>>),
    Otherwise(Marks),
}

impl Case {
    /// An argument for a single mark: by named steps, or by those and one supposition.
    pub fn argument_for(&self, goal: Marks) -> Option<Vec<Line>> {
        let (start, mut moves) = (Marks::of_rules(self.rules), Vec::new());
        let reaches = |marks: &Marks| goal.beyond(*marks).is_empty();
        let end = self.follow(start, Level::Hard, |rule| moves.push(Move::Step(rule, Marks::NONE)));
        if !reaches(&end) {
            moves.push(Move::Trial(
                goal.negated(),
                self.failure(end, goal.negated(), LONGEST_TRIAL + 1)?,
            ));
        }
        Some(self.lines(start, &self.needed(start, moves, reaches)))
    }

    /// An argument that ends at `answer`, which is the only code that fits. It gives up rather than
    /// make more than `most_trials` suppositions; with no such limit, it may try every code.
    pub fn argument(&self, answer: Marks, most_trials: Option<usize>) -> Option<Vec<Line>> {
        let start = Marks::of_rules(self.rules);
        let (mut marks, mut moves, mut trials) = (start, Vec::new(), 0);
        loop {
            marks =
                self.follow(marks, Level::Hard, |rule| moves.push(Move::Step(rule, Marks::NONE)));
            let unknown = answer.facts().beyond(marks);
            if self.is_solved(&marks) {
                break;
            } else if Some(trials) == most_trials {
                return None;
            }
            let otherwise = || {
                let stated = Aspect::BOTH.map(|it| Marks::affirming(it, unknown.yes(it)));
                (stated[0] | stated[1]).each().next().filter(|_| most_trials.is_none())
            };
            let leap = self.trial(marks, unknown).or_else(|| otherwise().map(Move::Otherwise))?;
            marks = marks.and(self.learnt_by(&leap, &marks));
            moves.push(leap);
            trials += 1;
        }
        Some(self.lines(start, &self.needed(start, moves, |marks| self.is_solved(marks))))
    }

    /// The supposition that fails soonest. One about a symbol teaches more than one about a place.
    fn trial(&self, marks: Marks, unknown: Marks) -> Option<Move<'_>> {
        let misplacings = Marks::denying(Places, unknown.no(Places));
        let mut best: Option<(Marks, Vec<Move>)> = None;
        for truths in [unknown.about(Symbols, column(0)), misplacings] {
            for supposed in truths.negated().each() {
                let longest = best.as_ref().map_or(LONGEST_TRIAL + 1, |(_, moves)| moves.len());
                best =
                    self.failure(marks, supposed, longest).map(|moves| (supposed, moves)).or(best);
            }
            if best.is_some() {
                break;
            }
        }
        best.map(|(supposed, moves)| Move::Trial(supposed, moves))
    }

    /// The easy steps from a supposition to a clash, if there are `fewer_than` so many.
    fn failure(&self, marks: Marks, supposed: Marks, fewer_than: usize) -> Option<Vec<Move<'_>>> {
        let (mut marks, mut moves) = (marks.and(supposed), Vec::new());
        while moves.len() < fewer_than {
            if self.clash(&marks).is_some() {
                return Some(moves);
            }
            let (rule, learnt) = self.next(&marks, Level::Easy)?;
            moves.push(Move::Step(rule, Marks::NONE));
            marks = marks.and(learnt);
        }
        None
    }

    /// Why no code has these marks, if that can be seen at a glance.
    fn clash(&self, marks: &Marks) -> Option<Clash> {
        let misses = |aspect, set, count| match size(set & marks.yes(aspect)) > count {
            true => Some(true),
            false => (size(set & marks.possible(aspect)) < count).then_some(false),
        };
        let of_clue = |clue: &Clue| {
            Aspect::BOTH.into_iter().find_map(|aspect| {
                let too_many = misses(aspect, clue.set(aspect), clue.count(aspect))?;
                Some(Clash::Clue { clue: *clue, aspect, too_many })
            })
        };
        let is_empty = |&place: &usize| column(place) & marks.possible(Places) == 0;
        let is_homeless = |&symbol: &u8| {
            row_of(marks.yes(Symbols), symbol).count_ones()
                > row_of(marks.possible(Places), symbol).count_ones()
        };
        (self.clues.iter().find_map(of_clue))
            .or_else(|| (0..self.length() as usize).find(is_empty).map(Clash::NoSymbolFor))
            .or_else(|| self.rules.digits().find(is_homeless).map(Clash::NoPlaceFor))
            .or_else(|| {
                misses(Symbols, !0, self.length()).map(|too_many| Clash::Length { too_many })
            })
    }

    fn learnt_by(&self, next: &Move, marks: &Marks) -> Marks {
        match next {
            Move::Step(rule, unsaid) => rule.apply(marks, self.length()).beyond(*unsaid),
            Move::Trial(supposed, _) if !(*marks & (*supposed | supposed.negated())).is_empty() => {
                Marks::NONE
            }
            Move::Trial(supposed, moves) => {
                match self.clash(&self.after(marks.and(*supposed), moves)) {
                    Some(_) => supposed.negated(),
                    None => Marks::NONE,
                }
            }
            Move::Otherwise(learnt) => learnt.beyond(*marks),
        }
    }

    fn after(&self, start: Marks, moves: &[Move]) -> Marks {
        moves.iter().fold(start, |marks, next| marks.and(self.learnt_by(next, &marks)))
    }

    /// Drops each move, from the last, that the others can do without. A step that rules out places
    /// or copies, of which there are many, names only those that are needed, and waits until they are.
    fn needed<'a>(
        &self,
        start: Marks,
        mut moves: Vec<Move<'a>>,
        is_enough: impl Fn(&Marks) -> bool,
    ) -> Vec<Move<'a>> {
        let mut before = vec![start];
        for next in &moves {
            before.push(self.after(before[before.len() - 1], std::slice::from_ref(next)));
        }
        for at in (0..moves.len()).rev() {
            let holds = |moves: &[Move]| is_enough(&self.after(before[at], moves));
            if holds(&moves[at + 1..]) {
                moves.remove(at);
                continue;
            }
            let Move::Step(rule, _) = moves[at] else { continue };
            let learnt = self.learnt_by(&moves[at], &before[at]);
            let all_minor = Marks::denying(Places, !0) | Marks::denying(Symbols, !column(0));
            let minor = learnt & all_minor;
            let mut unsaid = Marks::NONE;
            for mark in minor.each() {
                moves[at] = Move::Step(rule, unsaid | mark);
                unsaid = if holds(&moves[at..]) { unsaid | mark } else { unsaid };
            }
            // Once earlier steps say less, this one must not say the rest for them.
            moves[at] = Move::Step(rule, all_minor.beyond(minor.beyond(unsaid)));
            for next in (at + 1..moves.len()).filter(|_| minor == learnt) {
                moves.swap(next - 1, next);
                if !holds(&moves[at..]) {
                    moves.swap(next - 1, next);
                    break;
                }
            }
        }
        moves
    }

    fn lines(&self, mut marks: Marks, moves: &[Move]) -> Vec<Line> {
        let line = |next: &Move| {
            let (before, learnt) = (marks, self.learnt_by(next, &marks));
            marks = marks.and(learnt);
            (!learnt.is_empty()).then(|| match next {
                Move::Step(rule, _) => Line::Step(self.deduction(*rule, before, learnt).into()),
                Move::Trial(supposed, moves) => {
                    let start = before.and(*supposed);
                    let moves = self.needed(start, moves.clone(), |it| self.clash(it).is_some());
                    let end = self.after(start, &moves);
                    let clash = self.clash(&end).expect("the trial fails");
                    let steps = self.deductions(start, &moves);
                    Line::Trial(
                        Trial {
                            rules: self.rules,
                            is_puzzle: self.is_puzzle,
                            supposed: *supposed,
                            steps,
                            end,
                            clash,
                        }
                        .into(),
                    )
                }
                Move::Otherwise(_) => Line::Step(self.otherwise(learnt).into()),
            })
        };
        moves.iter().filter_map(line).collect()
    }

    fn deductions(&self, start: Marks, moves: &[Move]) -> Vec<Deduction> {
        let step = |line| if let Line::Step(step) = line { Some(*step) } else { None };
        self.lines(start, moves).into_iter().filter_map(step).collect()
    }
}
