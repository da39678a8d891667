//! The named steps, in sentences that a child can follow.

use super::claims::{ORDINALS, Voice, number};
use super::{List, displayed_as_said};
use crate::code::reasoning::Aspect::{self, Places, Symbols};
use crate::code::reasoning::{Clash, Clue, Line, Marks, Name, Set, Trial, bit, column, row};
use crate::code::{Deduction, Fact, MAX_SYMBOLS};
use crate::text::{Page, Say, say};

displayed_as_said!(Deduction, Fact, Line);

/// The marks that say some statements are true, or that they are false.
fn among(marks: &Marks, aspect: Aspect, set: Set, truth: bool) -> Marks {
    if truth {
        return Marks::affirming(aspect, set & marks.yes(aspect));
    }
    // That a symbol is out is easier to recall than that it is not at some place.
    let is_out = |&symbol: &u8| set & row(symbol) != 0 && marks.no(Symbols) & bit(symbol, 0) != 0;
    let out = (0..MAX_SYMBOLS as u8).filter(is_out).fold(0, |out, symbol| out | row(symbol));
    Marks::denying(Symbols, out & column(0)) | Marks::denying(aspect, set & marks.no(aspect) & !out)
}

/// `two right digits`, or `two digits in the right place`.
fn score(voice: &Voice, aspect: Aspect, count: i32) -> String {
    match aspect {
        Symbols => voice.so_many(count, "right "),
        Places => format!("{} in the right place", voice.so_many(count, "")),
    }
}

/// The words of one step.
struct Telling<'a> {
    step: &'a Deduction,
    voice: Voice,
    /// `turn` or `clue`, and the same with a capital.
    noun: (&'static str, &'static str),
}

impl Say for Deduction {
    fn say(&self, page: &mut dyn Page) {
        say!(page, Telling::new(self).sentences());
    }
}

impl<'a> Telling<'a> {
    fn new(step: &'a Deduction) -> Self {
        let voice = Voice::new(step.rules, step.clues.iter().filter_map(|clue| clue.guess));
        Self { step, voice, noun: if step.is_puzzle { ("clue", "Clue") } else { ("turn", "Turn") } }
    }

    fn sentences(&self) -> String {
        let Deduction { name, clues: [one, other], before, learnt, .. } = self.step;
        let (voice, (turn, capital)) = (&self.voice, self.noun);
        let (a, b, so) = (one.number, other.number, voice.claims(*learnt));
        match *name {
            Name::Counting(aspect) => self.counting(aspect),
            Name::OnlyPlace(symbol) => self.only_place(symbol),
            Name::OnlySymbol(place) => {
                let (place, noun) = (ORDINALS[usize::from(place)], voice.noun());
                format!("No other {noun} is left for the {place} place, so {so}.")
            }
            Name::NoPlace(symbol) => {
                let denied = learnt.no(Symbols);
                let first = voice.things(Symbols, denied & denied.wrapping_neg());
                match denied & bit(symbol, 0) {
                    0 => format!("No place is left for {first}, so {so}."),
                    _ => format!("No place is left for {first}, so it is out."),
                }
            }
            Name::Rest => self.rest(),
            Name::NoneMisplaced(symbol) => {
                let mut known =
                    Marks::denying(Places, before.no(Places) & one.set(Places) & row(symbol));
                if learnt.yes(Places) != 0 {
                    known = known | Marks::affirming(Symbols, before.yes(Symbols) & row(symbol));
                }
                let known = voice.claims(known);
                format!(
                    "Nothing in {turn} {a} is in the wrong place. We know that {known}, so {so}."
                )
            }
            Name::NowhereElse => {
                let so = voice.claims_leaving(*learnt, before.and(*learnt).possible(Places));
                format!("Nothing in {turn} {a} is in the wrong place, so {so}.")
            }
            Name::OneApart(aspect) => {
                let (ours, theirs) =
                    (one.set(aspect) & !other.set(aspect), other.set(aspect) & !one.set(aspect));
                let (ours, theirs) = (voice.things(aspect, ours), voice.things(aspect, theirs));
                let (like, more) = match aspect {
                    Symbols => (format!("has the same {}s as", voice.noun()), "one more right"),
                    Places => ("is the same as".to_owned(), "one more in the right place"),
                };
                format!(
                    "{capital} {a} {like} {turn} {b}, but with {ours} instead of {theirs}. \
                     It has {more}, so {so}."
                )
            }
            Name::AtMost(aspect) | Name::AtLeast(aspect) => self.comparing(aspect),
            Name::Otherwise(cited) => {
                let cited: Vec<u32> =
                    (1..=u128::BITS).filter(|it| cited >> (it - 1) & 1 == 1).collect();
                let (plural, cited) =
                    (if cited.len() > 1 { "s" } else { "" }, List(&cited, "and").plain());
                format!("In every code that fits {turn}{plural} {cited}, {so}.")
            }
        }
    }

    fn only_place(&self, symbol: u8) -> String {
        let Deduction { before, learnt, rules, .. } = self.step;
        let (held, so) = (self.known(Symbols, row(symbol), true), self.voice.claims(*learnt));
        let is_free = |&at: &usize| before.yes(Places) & column(at) == 0;
        let free = (0..rules.length() as usize).filter(is_free).fold(0, |set, at| set | column(at));
        let not = self.known(Places, row(symbol) & free, false);
        match (not.is_empty(), before.yes(Places) & !row(symbol) != 0) {
            (true, true) => format!("We know that {held}. The other places are taken, so {so}."),
            (true, false) => format!("We know that {held}, so {so}."),
            (false, true) => {
                format!("We know that {held}, and {not}. The other places are taken, so {so}.")
            }
            (false, false) => format!("We know that {held}, and {not}. So {so}."),
        }
    }

    /// Those of some statements that were known to be true, or false, as a clause.
    fn known(&self, aspect: Aspect, set: Set, truth: bool) -> String {
        self.voice.claims(among(&self.step.before, aspect, set, truth))
    }

    fn score(&self, aspect: Aspect, count: i32) -> String {
        score(&self.voice, aspect, count)
    }

    fn counting(&self, aspect: Aspect) -> String {
        let Deduction { clues: [clue, _], before, learnt, rules, .. } = self.step;
        let (set, count, affirms) = (clue.set(aspect), clue.count(aspect), learnt.yes(aspect) != 0);
        let (turn, so) = (format!("{} {}", self.noun.1, clue.number), self.voice.claims(*learnt));
        let (known, score) = (self.known(aspect, set, !affirms), self.score(aspect, count));
        let settles_all = set & before.open(aspect) == learnt.yes(aspect) | learnt.no(aspect);
        match (count, aspect) {
            (0, Symbols) => format!("{turn} scored nothing, so {so}."),
            (0, Places) => format!("{turn} has nothing in the right place, so {so}."),
            _ if count == rules.length() as i32 => {
                format!("{turn} has {score}, which is all of them. So {so}.")
            }
            _ if affirms && !settles_all => {
                let and = if known.is_empty() { known } else { format!(", and {known}") };
                format!("{turn} has {score}{and}. It could not have so many unless {so}.")
            }
            _ if affirms => format!("{turn} has {score}. We know that {known}, so {so}."),
            _ if known.is_empty() => format!("{turn} has only {score}, so {so}."),
            _ => format!("{turn} has only {score}. We know that {known}, so {so}."),
        }
    }

    fn rest(&self) -> String {
        let Deduction { clues: [one, other], before, learnt, rules, .. } = self.step;
        let (voice, so) = (&self.voice, self.voice.claims(*learnt));
        let rest = !(one.set(Symbols) | other.set(Symbols));
        let scored = one.count(Symbols) + other.count(Symbols);
        let (needed, held) = (rules.length() as i32 - scored, rest & before.yes(Symbols));
        let (turn, score) = (self.noun.1, self.score(Symbols, scored));
        let start = match (one.number, other.number) {
            (0, _) => format!("The code has {}", voice.so_many(needed, "")),
            (a, 0) => format!("{turn} {a} has {score}"),
            (a, b) => format!("{turn}s {a} and {b} have {score} between them, with none in both"),
        };
        let start = match needed {
            _ if one.number == 0 => start,
            0 => return format!("{start}. That is the whole code, so {so}."),
            _ => format!("{start}, which leaves {} more in the code", number(needed)),
        };
        if learnt.yes(Symbols) == 0 {
            return match voice.claims(Marks::affirming(Symbols, held)) {
                held if held.is_empty() => format!("{start}. So {so}."),
                held => format!("{start}. We know that {held}, so {so}."),
            };
        }
        let left = voice.things(Symbols, rest & before.possible(Symbols));
        match rest & before.open(Symbols) == learnt.yes(Symbols) {
            true => format!("{start}. All that is left for that is {left}, so {so}."),
            false => {
                format!("{start}. Too little else is left to fill it, so {so}.")
            }
        }
    }

    fn comparing(&self, aspect: Aspect) -> String {
        let Deduction { name, clues: [one, other], before, learnt, .. } = self.step;
        let (voice, (turn, capital)) = (&self.voice, self.noun);
        let (a, b, so) = (one.number, other.number, voice.claims(*learnt));
        let only_in = |one: &Clue, other: &Clue| one.set(aspect) & !other.set(aspect);
        let (ours, theirs) = (only_in(one, other), only_in(other, one));
        let shared = one.set(aspect) & other.set(aspect) & before.possible(aspect);
        let cap = number(other.count(aspect) - (theirs & before.yes(aspect)).count_ones() as i32);
        let and = |known: String| if known.is_empty() { known } else { format!(", and {known}") };
        let (out, held) =
            (and(self.known(aspect, ours, false)), and(self.known(aspect, theirs, true)));
        let (needs, has) =
            (self.score(aspect, one.count(aspect)), self.score(aspect, other.count(aspect)));
        let both = format!(
            "{capital}s {} and {} both have {}.",
            a.min(b),
            a.max(b),
            voice.things(aspect, shared)
        );
        match name {
            Name::AtMost(_) => format!(
                "{both} {capital} {b} has only {has}{held}, so at most {cap} of those can count. \
                 But {turn} {a} has {needs}{out}, so {so}."
            ),
            _ => format!(
                "{both} {capital} {a} has {needs}{out}, so at least {cap} of those must count. \
                 But {turn} {b} has only {has}{held}, so {so}."
            ),
        }
    }

    /// In a few words, why it follows.
    fn source(&self) -> String {
        match self.step.name {
            Name::Counting(_) => format!("by {} {}", self.noun.0, self.step.clues[0].number),
            Name::OnlyPlace(_) => "no other place is left".to_owned(),
            Name::OnlySymbol(_) => format!("no other {} is left", self.voice.noun()),
            Name::NoPlace(_) => "no place is left".to_owned(),
            _ if self.step.learnt.yes(Symbols) == 0 => "there is no more room".to_owned(),
            _ => "nothing else is left".to_owned(),
        }
    }
}

impl Say for Trial {
    fn say(&self, page: &mut dyn Page) {
        let voice = Voice::new(self.rules, []);
        say!(page, "Suppose that ", voice.claims(self.supposed), ".");
        for telling in self.steps.iter().map(Telling::new) {
            say!(
                page,
                " Then ",
                telling.voice.claims(telling.step.learnt),
                " (",
                telling.source(),
                ")."
            );
        }
        let amount = |too_many| if too_many { "many" } else { "few" };
        say!(page, if self.steps.is_empty() { " Then " } else { " Now " });
        match self.clash {
            Clash::Clue { clue, aspect, too_many } => {
                let voice = Voice::new(self.rules, clue.guess);
                let known = voice.claims(among(&self.end, aspect, clue.set(aspect), too_many));
                say!(page, known, if self.is_puzzle { ". Clue " } else { ". Turn " }, clue.number);
                say!(page, if too_many { " allows " } else { " needs " });
                say!(page, score(&voice, aspect, clue.count(aspect)), ", so that cannot be");
            }
            Clash::NoSymbolFor(place) => {
                say!(page, "nothing is left for the ", ORDINALS[place], " place")
            }
            Clash::NoPlaceFor(symbol) => {
                say!(page, "too few places are left for ", voice.name(symbol))
            }
            Clash::Length { too_many } => {
                say!(page, "the code would have too ", amount(too_many), " ", voice.noun(), "s");
            }
        }
        say!(page, ". So ", voice.claims(self.supposed.negated()), ".");
    }
}

impl Say for Line {
    fn say(&self, page: &mut dyn Page) {
        match self {
            Self::Step(step) => step.say(page),
            Self::Trial(trial) => trial.say(page),
        }
    }
}

impl Say for Fact {
    fn say(&self, page: &mut dyn Page) {
        let claim = Voice::new(self.rules, []).claims(self.mark);
        let Some(last) = self.lines.last() else {
            return say!(page, "By the rules, ", claim, ".");
        };
        say!(page, Vec::from_iter(self.lines.iter().map(Say::plain)).join(" "));
        if matches!(last, Line::Step(step) if !self.mark.beyond(step.learnt).is_empty()) {
            say!(page, " So ", claim, ".");
        }
    }
}
