//! Some turns, and the named steps that they allow, the simplest first.

use super::deduction::Deduction;
use super::marks::Aspect::{Places, Symbols};
use super::marks::Marks;
use super::rule::{Clue, Name, Rule, size};
use crate::code::{Rules, Turn};
use crate::level::Level;

/// Some turns to reason from.
#[derive(Clone)]
pub struct Reasoner {
    pub(super) rules: Rules,
    pub(super) clues: Vec<Clue>,
    /// Whether the turns are a puzzle's clues, and are called so.
    pub(super) is_puzzle: bool,
}

impl Reasoner {
    /// Each turn comes with its number.
    pub fn new<'t>(rules: Rules, turns: impl IntoIterator<Item = (usize, &'t Turn)>) -> Self {
        let clues = turns.into_iter().map(|(number, turn)| Clue::new(number, turn)).collect();
        Self { rules, clues, is_puzzle: false }
    }

    pub fn of_puzzle(rules: Rules, clues: &[Turn]) -> Self {
        Self { is_puzzle: true, ..Self::new(rules, (1..).zip(clues)) }
    }

    pub(super) fn length(&self) -> i32 {
        self.rules.length() as i32
    }

    pub(super) fn is_solved(&self, marks: &Marks) -> bool {
        size(marks.yes(Places)) == self.length()
    }

    /// The simplest step of at most this level that learns anything.
    pub(super) fn next(&self, marks: &Marks, level: Level) -> Option<(Rule<'_>, Marks)> {
        let (clues, none, length) = (&self.clues[..], &Clue::NONE, self.length());
        macro_rules! attempt {
            ($name:expr, $one:expr, $other:expr) => {
                let rule = Rule { name: $name, one: $one, other: $other };
                let learnt = rule.apply(marks, length);
                if !learnt.is_empty() {
                    return Some((rule, learnt));
                }
            };
        }
        let pairs = || {
            let others = move |one: &Clue| {
                let number = one.number;
                clues.iter().filter(move |other| other.number != number)
            };
            clues.iter().flat_map(move |one| others(one).map(move |other| (one, other)))
        };

        for clue in clues.iter().filter(|clue| clue.count(Symbols) == 0) {
            attempt!(Name::Counting(Symbols), clue, none);
        }
        for clue in clues {
            attempt!(Name::Counting(Symbols), clue, none);
        }
        attempt!(Name::Rest, none, none);
        for symbol in self.rules.digits() {
            attempt!(Name::OnlyPlace(symbol), none, none);
        }
        for clue in clues {
            attempt!(Name::Counting(Places), clue, none);
        }
        for place in 0..length as u8 {
            attempt!(Name::OnlySymbol(place), none, none);
        }
        for symbol in self.rules.digits() {
            attempt!(Name::NoPlace(symbol), none, none);
        }
        if level == Level::Easy {
            return None;
        }

        for (one, other) in pairs() {
            attempt!(Name::OneApart(Symbols), one, other);
            attempt!(Name::OneApart(Places), one, other);
        }
        for clue in clues {
            attempt!(Name::Rest, clue, none);
        }
        for clue in clues.iter().filter(|clue| clue.has_none_misplaced()) {
            for symbol in self.rules.digits() {
                attempt!(Name::NoneMisplaced(symbol), clue, none);
            }
            if !self.rules.repeats() {
                attempt!(Name::NowhereElse, clue, none);
            }
        }
        if level == Level::Medium {
            return None;
        }

        for (one, other) in pairs().filter(|(one, other)| one.number < other.number) {
            attempt!(Name::Rest, one, other);
        }
        for (one, other) in pairs() {
            attempt!(Name::AtMost(Symbols), one, other);
            attempt!(Name::AtLeast(Symbols), one, other);
            attempt!(Name::AtMost(Places), one, other);
            attempt!(Name::AtLeast(Places), one, other);
        }
        None
    }

    /// Takes steps of at most this level until there are none, and tells `note` of each.
    pub(super) fn follow<'a>(
        &'a self,
        mut marks: Marks,
        level: Level,
        mut note: impl FnMut(Rule<'a>),
    ) -> Marks {
        while !self.is_solved(&marks) {
            let Some((rule, learnt)) = self.next(&marks, level) else { break };
            note(rule);
            marks = marks.and(learnt);
        }
        marks
    }

    /// All that named steps can learn.
    pub fn conclusions(&self) -> Marks {
        self.follow(Marks::of_rules(self.rules), Level::Hard, |_| ())
    }

    /// The level of the hardest step that is needed to find the code, unless that is above `most`.
    pub fn level(&self, most: Level) -> Option<Level> {
        let mut marks = Marks::of_rules(self.rules);
        Level::ALL.into_iter().take_while(|&level| level <= most).find(|&level| {
            marks = self.follow(marks, level, |_| ());
            level == Level::Expert || self.is_solved(&marks)
        })
    }

    /// Every named step, the simplest first.
    pub fn steps(&self) -> impl Iterator<Item = Deduction> {
        let mut marks = Marks::of_rules(self.rules);
        std::iter::from_fn(move || {
            let (rule, learnt) = self.next(&marks, Level::Hard)?;
            let step = self.deduction(rule, marks, learnt);
            marks = marks.and(learnt);
            Some(step)
        })
    }

    /// The step that says only that no code fits these turns unless it has these marks.
    pub fn otherwise(&self, learnt: Marks) -> Deduction {
        let cited = self.clues.iter().fold(0, |cited, clue| cited | 1 << (clue.number - 1));
        let rule = Rule { name: Name::Otherwise(cited), one: &Clue::NONE, other: &Clue::NONE };
        self.deduction(rule, Marks::of_rules(self.rules), learnt)
    }

    pub(super) fn deduction(&self, rule: Rule, before: Marks, learnt: Marks) -> Deduction {
        let (rules, is_puzzle) = (self.rules, self.is_puzzle);
        Deduction {
            rules,
            is_puzzle,
            name: rule.name,
            clues: [*rule.one, *rule.other],
            before,
            learnt,
        }
    }
}
