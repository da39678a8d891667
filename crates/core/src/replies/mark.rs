//! Marking a reply to an arithmetic puzzle: finds the answer, and has the engine judge it.

use std::ops::Range;

use super::claim::denies_solution;
use super::find::{self, Found, MAX_PART_BYTES, Marker, unescaped};
use super::marking::Marking;
use super::prose::{self, is_note};
use super::segments::{has_operation, operand_count};
use super::slices::{has_letters, has_text, lines_back, span, widen_to_char_boundaries};
use super::verdict::Verdict;
use super::working::{is_heading, is_step, with_steps_above, with_steps_below};
use crate::arithmetic::check::{Exact, FaultDetail};
use crate::arithmetic::{Fault, MAX_NUMBERS, MarkedStep, Position, Puzzle, Reason};

const MAX_TEXT_BYTES: usize = 1 << 20;

impl Puzzle {
    /// Finds the answer in longer text, as [`Marking::extracting`] says, and checks it.
    pub fn check_within(&self, text: &str) -> Result<(), Fault> {
        Position::from(self).mark(text, &Marking::default().extracting()).into_result()
    }
}

impl Position {
    /// Judges the answer in `text`.
    pub fn mark(&self, text: &str, marking: &Marking) -> Verdict {
        if !marking.extracts() && !marking.steps {
            return self.verdict(text, 0..text.len(), 0);
        }
        if text.len() > MAX_TEXT_BYTES {
            return Verdict::without_answer(FaultDetail::TextTooLong);
        }
        let Some(mut found) = marking.find(text) else {
            return Verdict::without_answer(FaultDetail::NoAnswer);
        };
        if found.answer.len() > MAX_PART_BYTES {
            return Verdict::without_answer(FaultDetail::TooLong);
        }
        // If only steps are asked for, and no line is marked as the answer or is a complete one,
        // the whole text is the working.
        let is_all_working = !marking.extracts()
            && found.marker == Marker::LastLine
            && !self.is_complete(found.answer);
        if is_all_working && found.scope.len() <= MAX_PART_BYTES {
            (found.answer, found.marker) = (found.scope, Marker::Tag);
        }
        let Found { answer, marker, scope } = found;
        let unescaped = (marker == Marker::Json).then(|| unescaped(answer)).flatten();
        let mut verdict = match (marker, &unescaped) {
            (_, Some(plain)) => {
                let Verdict { fault, value, .. } = self.mark_part(plain, plain);
                let (fault, place) = (fault.map(|it| it.placed(None)), Some(span(text, answer)));
                Verdict { fault, place, value, steps: Vec::new() }
            }
            (Marker::Tag | Marker::Json, _) => self.mark_part(text, answer),
            (Marker::Box, _) => self.mark_box(text, answer, scope),
            (Marker::Label, _) => self.mark_blocks(text, answer, with_steps_below(scope, answer)),
            (Marker::LastLine, _) => {
                let alone = self.mark_blocks(text, answer, with_steps_above(scope, answer));
                self.or_working_above(text, alone, scope, span(scope, answer).start)
            }
        };
        if marking.steps {
            let judged = verdict.place().map_or(&answer[..0], |place| &text[place]);
            let working = self.working(&found, judged, verdict.fault.is_none());
            verdict.steps = self.mark_working(unescaped.as_deref().unwrap_or(working));
        }
        verdict
    }

    /// The same, for a reply that may be missing.
    #[doc(hidden)]
    pub fn mark_any(&self, text: Option<&str>, marking: &Marking) -> Verdict {
        text.map_or_else(
            || Verdict::without_answer(FaultDetail::NoAnswer),
            |text| self.mark(text, marking),
        )
    }

    /// Judges `answer`, which starts `offset` bytes into the reply. The verdict reports `place` as
    /// what was judged.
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
            return Verdict::without_answer(FaultDetail::NoAnswer);
        }
        let as_written = (!has_letters(part) || denies_solution(part))
            .then(|| self.verdict(part, place.clone(), place.start));
        // What is correct as it stands, or is a claim, needs no stripping.
        if let Some(verdict) = as_written.filter(|it| it.fault.is_none() || has_letters(part)) {
            return verdict;
        }
        let stripped = self.strip_prose(part);
        let kept = span(&stripped, stripped.trim());
        let place = place.start + kept.start..place.start + kept.end;
        let mut verdict = self.verdict(stripped.trim(), place.clone(), place.start);
        // Stripping may put a comma over the first byte of a longer character, so a fault there
        // must be widened.
        verdict.fault = verdict.fault.map(|fault| {
            let place = fault.place().map(|place| widen_to_char_boundaries(text, place));
            fault.placed(place)
        });
        verdict
    }

    /// Judges the inside of a `\boxed`. If that is only the result, judges the working before it.
    fn mark_box(&self, text: &str, inside: &str, scope: &str) -> Verdict {
        let alone = self.mark_part(text, inside);
        let start = find::last_box(scope).unwrap_or(0);
        let lead = scope[..start].trim_end_matches([' ', '$', '\n', '\r', '*']);
        let equation = (lines_back(lead).next())
            .filter(|_| lead.ends_with('=') && alone.reason() == Some(Reason::WrongNumbers))
            .and_then(|line| scope.get(span(scope, line).start..=span(scope, inside).end))
            .filter(|line| operand_count(inside) == 1 && line.len() <= MAX_PART_BYTES);
        match equation {
            Some(line) => self.mark_blocks(text, line, with_steps_above(scope, line)),
            None => self.or_working_above(text, alone, scope, start),
        }
    }

    /// If an answer only names the target, the verdict on the working just before `start`.
    fn or_working_above(&self, text: &str, alone: Verdict, scope: &str, start: usize) -> Verdict {
        let names_target = alone.reason() == Some(Reason::WrongNumbers)
            && alone.value == Some(Exact::from(self.exact_target()))
            && alone.place().is_some_and(|place| !has_operation(&text[place]));
        let above =
            names_target.then(|| lines_back(&scope[..start]).take(3).find(|it| is_step(it)));
        above
            .flatten()
            .map_or(alone, |line| self.mark_blocks(text, line, with_steps_above(scope, line)))
    }

    /// Judges a line. If it leaves numbers unused, it may be one step of several, so `blocks` (the
    /// line with its neighbouring steps, shortest first) are tried in turn. Every block includes
    /// the line and may use each number only once, so a list of candidate answers gets no second
    /// chance.
    fn mark_blocks<'a>(
        &self,
        text: &str,
        line: &str,
        blocks: impl Iterator<Item = &'a str>,
    ) -> Verdict {
        let (count, spare) = (self.numbers().values().len(), self.rules().has_spare_cards());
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
                    if self.is_complete(line) || kept.reason() != longer.reason() => {}
                _ => kept = longer,
            }
        }
        kept
    }

    fn mark_working(&self, working: &str) -> Vec<MarkedStep> {
        let sums =
            self.strip_prose(self.with_decimal_points(working).as_deref().unwrap_or(working));
        let clauses = sums.split(['\n', ';']).flat_map(|line| line.split(", ")).map(str::trim);
        self.mark_steps(&sums, clauses.filter(|it| has_operation(it) || it.contains('=')))
    }

    /// The text with only its arithmetic left.
    fn strip_prose(&self, text: &str) -> String {
        prose::strip_prose(text, &|numbers| self.may_follow_answer(numbers))
    }

    /// Whether a line has as many operands as a complete answer needs.
    fn is_complete(&self, line: &str) -> bool {
        operand_count(&self.strip_prose(line)) >= self.numbers().values().len()
    }

    /// The text whose steps are marked: what was judged, or else the steps that lead up to it.
    fn working<'a>(&self, found: &Found<'a>, judged: &'a str, is_correct: bool) -> &'a str {
        let Found { marker, scope, .. } = *found;
        let line_start = scope[..span(scope, judged).start].rfind('\n').unwrap_or(0);
        let mut before = lines_back(&scope[..line_start]).skip_while(|line| is_heading(line));
        let above =
            before.next().filter(|line| (is_step(line) && line.contains('=')) || is_note(line));
        let above = above
            .map(|line| with_steps_above(scope, line).take(4 * MAX_NUMBERS).last().unwrap_or(line));
        let is_last_step =
            marker == Marker::LastLine && is_step(judged) && !self.is_complete(judged);
        match above {
            Some(above) if is_last_step && !is_correct => {
                &scope[span(scope, above).start..span(scope, judged).end]
            }
            Some(above) if !is_last_step && judged.matches('=').count() < 2 => above,
            _ => judged,
        }
    }
}
