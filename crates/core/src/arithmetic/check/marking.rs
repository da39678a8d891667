//! Marking a reply: from its text to a verdict.

use std::ops::Range;

use memchr::memmem;

use super::blocks::{MAX_PART_BYTES, downwards, is_heading, is_step, upwards};
use super::claim::denies_solution;
use super::exact::Exact;
use super::fault::{Fault, Flaw, Reason};
use super::find::{self, Found, Mark, has_text, lines_back, span, unescaped};
use super::prose::{has_operation, is_note, operands};
use super::steps::MarkedStep;
use crate::arithmetic::puzzle::MAX_NUMBERS;
use crate::arithmetic::{Position, PuzzleError};

const MAX_TEXT_BYTES: usize = 1 << 20;

/// How a text is to be marked. By default all of it is the answer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marking {
    extract: bool,
    tag: Option<String>,
    after: Option<String>,
    steps: bool,
}

impl Marking {
    /// First finds the answer, past any `</think>`: the last `<answer>` tag, else a JSON reply's
    /// answer, else the last `\boxed`, else the last `Answer:` line, else the last line that has
    /// text. Only that one place is judged.
    pub fn extracting(self) -> Self {
        Self { extract: true, ..self }
    }

    /// Extracts, and accepts only the tag with this name.
    pub fn with_tag(self, name: &str) -> Result<Self, PuzzleError> {
        let bare = name.trim().trim_start_matches('<').trim_end_matches('>');
        if bare.is_empty() || bare.contains(['<', '>', '/']) {
            return Err(PuzzleError::NotATag(name.chars().take(40).collect()));
        }
        Ok(Self { tag: Some(bare.to_owned()), ..self.extracting() })
    }

    /// Extracts, from only what follows the last `text`. A reply without it has no answer.
    pub fn after(self, text: &str) -> Self {
        Self { after: Some(text.to_owned()).filter(|text| !text.is_empty()), ..self.extracting() }
    }

    /// Judges each step too.
    pub fn with_steps(self) -> Self {
        Self { steps: true, ..self }
    }

    /// All four at once, as a front end has them.
    #[doc(hidden)]
    pub fn from_options(
        extract: bool,
        tag: Option<&str>,
        after: Option<&str>,
        steps: bool,
    ) -> Result<Self, PuzzleError> {
        let plain = Self { extract, steps, ..Self::default() };
        let marking = after.into_iter().fold(plain, Self::after);
        tag.into_iter().try_fold(marking, Self::with_tag)
    }

    /// Whether it looks for the answer within the text.
    pub fn extracts(&self) -> bool {
        self.extract
    }

    fn find<'a>(&self, text: &'a str) -> Option<Found<'a>> {
        let start = match &self.after {
            Some(after) => memmem::rfind(text.as_bytes(), after.as_bytes())? + after.len(),
            None => 0,
        };
        find::find(&text[start..], self.tag.as_deref())
    }
}

/// What marking has found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    fault: Option<Fault>,
    place: Option<Range<usize>>,
    value: Option<Exact>,
    steps: Vec<MarkedStep>,
}

impl Verdict {
    fn without_answer(flaw: Flaw) -> Self {
        Self { fault: Some(flaw.into()), place: None, value: None, steps: Vec::new() }
    }

    /// What is wrong, or nothing if the answer is correct. Its place is in the whole text.
    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    /// The bytes of the text that were judged, if an answer was found.
    pub fn place(&self) -> Option<Range<usize>> {
        self.place.clone()
    }

    /// What the answer makes, such as `36` or `-8/3`, whatever it claims. For working in steps,
    /// that is what the last one makes.
    pub fn value(&self) -> Option<String> {
        self.value.as_ref().map(Exact::to_string)
    }

    /// The steps, if they were [asked for](Marking::with_steps).
    pub fn steps(&self) -> &[MarkedStep] {
        &self.steps
    }

    /// Just whether the answer is correct.
    pub fn into_result(self) -> Result<(), Fault> {
        self.fault.map_or(Ok(()), Err)
    }

    fn reason(&self) -> Option<Reason> {
        self.fault().map(Fault::reason)
    }
}

impl Position {
    /// Judges the answer in `text`.
    pub fn mark(&self, text: &str, marking: &Marking) -> Verdict {
        if !marking.extract && !marking.steps {
            return self.verdict(text, 0..text.len(), 0);
        }
        if text.len() > MAX_TEXT_BYTES {
            return Verdict::without_answer(Flaw::TextTooLong);
        }
        let Some(mut found) = marking.find(text) else {
            return Verdict::without_answer(Flaw::NoAnswer);
        };
        if found.answer.len() > MAX_PART_BYTES {
            return Verdict::without_answer(Flaw::TooLong);
        }
        // Only steps are asked for, and no line is marked or written as the whole answer.
        let is_all_working =
            !marking.extract && found.mark == Mark::None && !self.is_whole(found.answer);
        if is_all_working && found.scope.len() <= MAX_PART_BYTES {
            (found.answer, found.mark) = (found.scope, Mark::Tag);
        }
        let Found { answer, mark, scope } = found;
        let unescaped = (mark == Mark::Json).then(|| unescaped(answer)).flatten();
        let mut verdict = match (mark, &unescaped) {
            (_, Some(plain)) => {
                let Verdict { fault, value, .. } = self.mark_part(plain, plain);
                let (fault, place) = (fault.map(|it| it.placed(None)), Some(span(text, answer)));
                Verdict { fault, place, value, steps: Vec::new() }
            }
            (Mark::Tag | Mark::Json, _) => self.mark_part(text, answer),
            (Mark::Box, _) => self.mark_box(text, answer, scope),
            (Mark::Label, _) => self.mark_blocks(text, answer, downwards(scope, answer)),
            (Mark::None, _) if is_only_prose(answer) => Verdict::without_answer(Flaw::NoAnswer),
            (Mark::None, _) => {
                let alone = self.mark_blocks(text, answer, upwards(scope, answer));
                self.or_its_working(text, alone, scope, span(scope, answer).start)
            }
        };
        if marking.steps {
            let judged = verdict.place().map_or(&answer[..0], |place| &text[place]);
            let working = self.working(&found, judged, verdict.fault.is_none());
            verdict.steps = self.mark_steps(unescaped.as_deref().unwrap_or(working));
        }
        verdict
    }

    /// The same, for a reply that may be missing.
    #[doc(hidden)]
    pub fn mark_any(&self, text: Option<&str>, marking: &Marking) -> Verdict {
        text.map_or_else(
            || Verdict::without_answer(Flaw::NoAnswer),
            |text| self.mark(text, marking),
        )
    }

    /// The verdict on `answer`, which starts `offset` bytes into the text and is said to be at `place`.
    fn verdict(&self, answer: &str, place: Range<usize>, offset: usize) -> Verdict {
        let (fault, value) = match self.judge(answer) {
            Ok(value) => (None, value),
            Err(fault) => {
                let value = fault.value();
                (Some(fault.shifted(offset)), value)
            }
        };
        Verdict { fault, place: Some(place), value, steps: Vec::new() }
    }

    /// Judges a slice of `text`, without the words and marks round its arithmetic.
    fn mark_part(&self, text: &str, part: &str) -> Verdict {
        let part = part.trim();
        let place = span(text, part);
        if !has_text(part) {
            return Verdict::without_answer(Flaw::NoAnswer);
        }
        let as_written = (!has_letters(part) || denies_solution(part))
            .then(|| self.verdict(part, place.clone(), place.start));
        // What is correct as it stands, or is a claim, needs no tidying.
        if let Some(verdict) = as_written.filter(|it| it.fault.is_none() || has_letters(part)) {
            return verdict;
        }
        let tidy = self.tidy(part);
        let kept = span(&tidy, tidy.trim());
        let place = place.start + kept.start..place.start + kept.end;
        let mut verdict = self.verdict(tidy.trim(), place.clone(), place.start);
        // A comma that tidying puts in may stand for just one byte of a character.
        verdict.fault = verdict.fault.map(|fault| {
            let place = fault.place().map(|place| whole_characters(text, place));
            fault.placed(place)
        });
        verdict
    }

    /// A box that holds only the result stands for the working that leads to it.
    fn mark_box(&self, text: &str, inside: &str, scope: &str) -> Verdict {
        let alone = self.mark_part(text, inside);
        let start = find::last_box(scope).unwrap_or(0);
        let lead = scope[..start].trim_end_matches([' ', '$', '\n', '\r', '*']);
        let equation = (lines_back(lead).next())
            .filter(|_| lead.ends_with('=') && alone.reason() == Some(Reason::WrongNumbers))
            .and_then(|line| scope.get(span(scope, line).start..=span(scope, inside).end))
            .filter(|line| operands(inside) == 1 && line.len() <= MAX_PART_BYTES);
        match equation {
            Some(line) => self.mark_blocks(text, line, upwards(scope, line)),
            None => self.or_its_working(text, alone, scope, start),
        }
    }

    /// If an answer only names the target, the verdict on the working just before `start`.
    fn or_its_working(&self, text: &str, alone: Verdict, scope: &str, start: usize) -> Verdict {
        let names_target = alone.reason() == Some(Reason::WrongNumbers)
            && alone.value == Some(Exact::Small(self.target(), 1))
            && alone.place().is_some_and(|place| !has_operation(&text[place]));
        let above =
            names_target.then(|| lines_back(&scope[..start]).take(3).find(|it| is_step(it)));
        above.flatten().map_or(alone, |line| self.mark_blocks(text, line, upwards(scope, line)))
    }

    /// Judges a line. If it lacks numbers, it may be one step of several, so it takes in the
    /// `blocks` of steps beside it, the shortest first. Each holds the line itself, and may use each
    /// number only once, so this gives a list of candidates no second chance.
    fn mark_blocks<'a>(
        &self,
        text: &str,
        line: &str,
        blocks: impl Iterator<Item = &'a str>,
    ) -> Verdict {
        let (count, spare) = (self.numbers().0.len(), self.rules().is_countdown());
        let steps_in = |block: &str| {
            let lines = block.lines().filter(|line| line.contains('=') && has_operation(line));
            lines.filter(|line| !line.trim_start_matches([' ', '&', '$']).starts_with('=')).count()
        };
        let mut blocks = blocks.take(2 * MAX_NUMBERS).take_while(|block| steps_in(block) < count);
        let mut kept = self.mark_part(text, line);
        let is_partial =
            |reason| reason == Reason::WrongNumbers || (spare && reason == Reason::WrongValue);
        while kept.reason().is_some_and(is_partial)
            && let Some(block) = blocks.next()
        {
            let longer = self.mark_part(text, block);
            match longer.reason() {
                Some(reason) if reason < Reason::WrongNumbers => break,
                Some(Reason::WrongNumbers)
                    if self.is_whole(line) || kept.reason() != longer.reason() => {}
                _ => kept = longer,
            }
        }
        kept
    }

    /// Whether a line has as many numbers in its working as a whole answer has.
    fn is_whole(&self, line: &str) -> bool {
        operands(&self.tidy(line)) >= self.numbers().0.len()
    }

    /// The text whose steps are marked: what was judged, or else the steps that lead up to it.
    fn working<'a>(&self, found: &Found<'a>, judged: &'a str, is_correct: bool) -> &'a str {
        let Found { mark, scope, .. } = *found;
        let line_start = scope[..span(scope, judged).start].rfind('\n').unwrap_or(0);
        let mut before = lines_back(&scope[..line_start]).skip_while(|line| is_heading(line));
        let above =
            before.next().filter(|line| (is_step(line) && line.contains('=')) || is_note(line));
        let above =
            above.map(|line| upwards(scope, line).take(4 * MAX_NUMBERS).last().unwrap_or(line));
        let is_last_step = mark == Mark::None && is_step(judged) && !self.is_whole(judged);
        match above {
            Some(above) if is_last_step && !is_correct => {
                &scope[span(scope, above).start..span(scope, judged).end]
            }
            Some(above) if !is_last_step && judged.matches('=').count() < 2 => above,
            _ => judged,
        }
    }
}

/// A place in `text`, widened until it cuts no character.
fn whole_characters(text: &str, place: Range<usize>) -> Range<usize> {
    let is_boundary = |&at: &usize| text.is_char_boundary(at);
    let start = (0..=place.start).rfind(is_boundary).unwrap_or(0);
    start..(place.end..text.len()).find(is_boundary).unwrap_or(text.len())
}

/// Whether it has a word: two letters together, in any script.
fn has_letters(text: &str) -> bool {
    let mut was_letter = false;
    text.chars().any(|c| std::mem::replace(&mut was_letter, c.is_alphabetic()) && was_letter)
}

fn is_only_prose(line: &str) -> bool {
    let is_sum = || {
        has_operation(line) || (!has_letters(line) && line.contains(|c: char| c.is_alphanumeric()))
    };
    !is_sum() && !denies_solution(line)
}
