//! Some turns, and the named steps that they allow, the simplest first.

use super::deduction::Deduction;
use super::marks::Aspect::{Places, Symbols};
use super::marks::PencilMarks;
use super::technique::{Application, Clue, Technique, size};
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

    pub(super) fn is_solved(&self, marks: &PencilMarks) -> bool {
        size(marks.yes(Places)) == self.length()
    }

    /// The simplest step of at most this level that learns anything.
    pub(super) fn next(
        &self,
        marks: &PencilMarks,
        level: Level,
    ) -> Option<(Application<'_>, PencilMarks)> {
        let (clues, none, length) = (&self.clues[..], &Clue::NONE, self.length());
        macro_rules! attempt {
            ($technique:expr, $one:expr, $other:expr) => {
                let application = Application { technique: $technique, one: $one, other: $other };
                let learnt = application.apply(marks, length);
                if !learnt.is_empty() {
                    return Some((application, learnt));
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
            attempt!(Technique::Counting(Symbols), clue, none);
        }
        for clue in clues {
            attempt!(Technique::Counting(Symbols), clue, none);
        }
        attempt!(Technique::Rest, none, none);
        for symbol in self.rules.digits() {
            attempt!(Technique::OnlyPlace(symbol), none, none);
        }
        for clue in clues {
            attempt!(Technique::Counting(Places), clue, none);
        }
        for place in 0..length as u8 {
            attempt!(Technique::OnlySymbol(place), none, none);
        }
        for symbol in self.rules.digits() {
            attempt!(Technique::NoPlace(symbol), none, none);
        }
        if level == Level::Easy {
            return None;
        }

        for (one, other) in pairs() {
            attempt!(Technique::OneApart(Symbols), one, other);
            attempt!(Technique::OneApart(Places), one, other);
        }
        for clue in clues {
            attempt!(Technique::Rest, clue, none);
        }
        for clue in clues.iter().filter(|clue| clue.has_none_misplaced()) {
            for symbol in self.rules.digits() {
                attempt!(Technique::NoneMisplaced(symbol), clue, none);
            }
            if !self.rules.repeats() {
                attempt!(Technique::NowhereElse, clue, none);
            }
        }
        if level == Level::Medium {
            return None;
        }

        for (one, other) in pairs().filter(|(one, other)| one.number < other.number) {
            attempt!(Technique::Rest, one, other);
        }
        for (one, other) in pairs() {
            attempt!(Technique::AtMost(Symbols), one, other);
            attempt!(Technique::AtLeast(Symbols), one, other);
            attempt!(Technique::AtMost(Places), one, other);
            attempt!(Technique::AtLeast(Places), one, other);
        }
        None
    }

    /// Takes steps of at most this level until there are none, and tells `note` of each.
    pub(super) fn follow<'a>(
        &'a self,
        mut marks: PencilMarks,
        level: Level,
        mut note: impl FnMut(Application<'a>),
    ) -> PencilMarks {
        while !self.is_solved(&marks) {
            let Some((application, learnt)) = self.next(&marks, level) else { break };
            note(application);
            marks = marks.and(learnt);
        }
        marks
    }

    /// All that named steps can learn.
    pub fn conclusions(&self) -> PencilMarks {
        self.follow(PencilMarks::of_rules(self.rules), Level::Hard, |_| ())
    }

    /// The level of the hardest step that is needed to find the code, unless that is above `most`.
    pub fn level(&self, most: Level) -> Option<Level> {
        let mut marks = PencilMarks::of_rules(self.rules);
        Level::ALL.into_iter().take_while(|&level| level <= most).find(|&level| {
            marks = self.follow(marks, level, |_| ());
            level == Level::Expert || self.is_solved(&marks)
        })
    }

    /// Every named step, the simplest first.
    pub fn steps(&self) -> impl Iterator<Item = Deduction> {
        let mut marks = PencilMarks::of_rules(self.rules);
        std::iter::from_fn(move || {
            let (application, learnt) = self.next(&marks, Level::Hard)?;
            let step = self.deduction(application, marks, learnt);
            marks = marks.and(learnt);
            Some(step)
        })
    }

    /// The step that says only that no code fits these turns unless it has these marks.
    pub fn otherwise(&self, learnt: PencilMarks) -> Deduction {
        let cited = self.clues.iter().fold(0, |cited, clue| cited | 1 << (clue.number - 1));
        let application = Application {
            technique: Technique::Otherwise(cited),
            one: &Clue::NONE,
            other: &Clue::NONE,
        };
        self.deduction(application, PencilMarks::of_rules(self.rules), learnt)
    }

    pub(super) fn deduction(
        &self,
        application: Application,
        before: PencilMarks,
        learnt: PencilMarks,
    ) -> Deduction {
        let (rules, is_puzzle) = (self.rules, self.is_puzzle);
        Deduction {
            rules,
            is_puzzle,
            technique: application.technique,
            clues: [*application.one, *application.other],
            before,
            learnt,
        }
    }
}
