//! A guess with its feedback, and the reading of one that a player reports.

use std::fmt;

use fourfold_words::glossary;

use super::{Code, CodeError, Feedback, Palette, Rules, reported};
use crate::typed::{self, first_word};

/// Room for the longest guess in the names of colours.
const MAX_GUESS_CHARACTERS: usize = 128;

/// A guess and its feedback. It is written `1234=1,2`: the guess, in place, out of place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    guess: Code,
    feedback: Feedback,
}

impl Turn {
    /// A turn of a game played elsewhere.
    pub fn new(guess: Code, feedback: Feedback) -> Self {
        Self { guess, feedback }
    }

    /// What was guessed.
    pub fn guess(&self) -> Code {
        self.guess
    }

    /// What the secret said of it.
    pub fn feedback(&self) -> Feedback {
        self.feedback
    }

    /// Whether `secret` would have given this feedback.
    pub(crate) fn allows(&self, secret: &Code) -> bool {
        secret.feedback(&self.guess) == self.feedback
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={},{}", self.guess, self.feedback.in_place(), self.feedback.out_of_place())
    }
}

impl Rules {
    /// Reads a turn, such as `1234=1,2`, `1234: 1A2B`, `1234 +1 -2` or
    /// `Clue 1: 1234 - one digit is right but wrongly placed`.
    pub fn turn(&self, text: &str) -> Result<Turn, CodeError> {
        self.turn_in(text, &mut Palette::default())
    }

    /// The same, as one of several turns that share their colours.
    #[doc(hidden)]
    pub fn turn_in(&self, text: &str, palette: &mut Palette) -> Result<Turn, CodeError> {
        let text = typed::plain(text).replace("][", " ").replace("] [", " ");
        let (guess, feedback) = self.parted(self.unlabelled(typed::unwrapped(&text)))?;
        let guess = self.guess_in(guess, palette)?;
        // A dash may be feedback, as in `1234 -1 +2`, or only lead up to it.
        let bare = || self.feedback(feedback.trim_start_matches(is_lead));
        Ok(Turn::new(guess, self.feedback(feedback).or_else(|error| bare().or(Err(error)))?))
    }

    /// A line without its bullet, or a label such as `2.` or `Clue 2:`.
    fn unlabelled<'a>(&self, line: &'a str) -> &'a str {
        let line = line.trim_start_matches(['-', '*', '•', '–', ' ']);
        let (first, rest) = first_word(line);
        // Chinese has no space after a label, and French has one before its colon.
        let (label, numbered) = line.split_at(line.find(|c: char| !c.is_alphabetic()).unwrap_or(0));
        if glossary::LABELS.translate(label).is_some() && self.guess(label).is_err() {
            let after = numbered.split_once([':', '.', ')']).filter(|it| is_ordinal(it.0.trim()));
            return after.map_or(numbered, |(_, rest)| rest).trim_start_matches(is_lead);
        }
        let (second, after) = first_word(rest);
        let marks: &[char] = if self.length() > 2 { &['.', ')', ':'] } else { &['.', ')'] };
        if is_label(first) {
            let is_numbered = is_ordinal(second) && !first.ends_with(':');
            if is_numbered { after } else { rest }.trim_start_matches(is_lead)
        // NumPy writes a guess as `1. 2. 3. 4.`
        } else if is_ordinal(first)
            && first.ends_with(marks)
            && !second.get(1..).is_some_and(|it| it.starts_with('.'))
        {
            rest
        } else {
            line
        }
    }

    /// Parts a guess from its feedback: at a mark, or else after the first words that are a guess.
    fn parted<'a>(&self, text: &'a str) -> Result<(&'a str, &'a str), CodeError> {
        let is_guess = |&(first, _): &(&str, &str)| self.guess(first).is_ok();
        let at_mark =
            ["=>", "=", "->", "→", ":"].into_iter().find_map(|mark| text.split_once(mark));
        let ends = text
            .char_indices()
            .take(MAX_GUESS_CHARACTERS)
            .filter(|it| is_lead(it.1) || it.1 == '(');
        let at_gap = || {
            ends.map(|(at, _)| text.split_at(at)).find(is_guess).filter(|&(guess, feedback)| {
                let is_spaced = guess.contains(|c: char| !c.is_alphanumeric());
                // In `6 8 2 1 in place` the 1 may be a count, and in `1 2 3 4 5=1,0` the 5 is none.
                let last = guess
                    .rfind([' ', '-', ','])
                    .filter(|_| guess.ends_with(|c: char| c.is_ascii_digit()));
                let may_count = last.is_some_and(|at| self.feedback(&text[at + 1..]).is_ok());
                !is_spaced || !(may_count || feedback.contains('='))
            })
        };
        // What was meant as the guess, so that the refusal can say what is wrong with it.
        let at_word = text.find(|c: char| c.is_alphabetic()).filter(|_| !self.is_renamed());
        let meant = at_word
            .map(|at| (text[..at].trim_end_matches(|c| is_lead(c) || c == '('), &text[at..]));
        let first = text.split_once(char::is_whitespace).filter(|(first, _)| is_long_number(first));
        (at_mark.filter(is_guess).or_else(at_gap).or(at_mark).or(first))
            .or(meant.filter(|parts| !parts.0.is_empty() && !is_guess(parts)))
            .ok_or(CodeError::TurnForm)
    }

    /// The text of each turn in some arguments or lines. Spaces split `1234=1 bull 2 cows` into
    /// words, so a piece goes with the turn before it, unless it starts with a guess of its own.
    #[doc(hidden)]
    pub fn rejoined(&self, texts: &[&str]) -> Vec<String> {
        let starts_turn = |piece: &str| {
            let start = self.unlabelled(piece).split([':', ' ']).next().unwrap_or_default();
            piece.find('=').is_some_and(|at| at > 0)
                || (self.length() > 2 && (is_long_number(start) || self.guess(start).is_ok()))
                || !matches!(
                    self.turn(piece),
                    Err(CodeError::TurnForm
                        | CodeError::Length { .. }
                        | CodeError::Character { .. }
                        | CodeError::NotInAlphabet { .. })
                )
        };
        let text = texts.join("\n");
        let text = typed::plain(&text);
        let mut pieces = Vec::new();
        for line in text.split('\n') {
            let parts = line.splitn(if self.turn(line).is_ok() { 1 } else { usize::MAX }, ';');
            for part in parts.map(str::trim).filter(|part| !part.is_empty()) {
                let starts = part.split_whitespace().filter(|word| starts_turn(word));
                match starts.count() > 1 && self.turn(part).is_err() {
                    true => pieces.extend(part.split_whitespace()),
                    false => pieces.push(part),
                }
            }
        }
        let (mut turns, mut pieces) = (Vec::<String>::new(), pieces.into_iter().peekable());
        while let Some(piece) = pieces.next() {
            match turns.last_mut() {
                _ if is_label(piece) => drop(pieces.next_if(|next| is_ordinal(next))),
                Some(last) if !starts_turn(piece) => last.extend([" ", piece]),
                _ => turns.push(piece.to_owned()),
            }
        }
        turns
    }

    /// Reads feedback: the symbols in place and then those out of place, as in `1,2`; counts with
    /// their names, as in `1A2B`, `2 white 1 black` or `+1 -2`; or a row, as in `bww`, `●○○·` or
    /// `Pico Pico Fermi`; or a sentence, as in `one digit is right but wrongly placed`. Feedback that no pair of codes can give is refused.
    pub fn feedback(&self, text: &str) -> Result<Feedback, CodeError> {
        let (in_place, out_of_place) = reported::read(text, self.length(), self.repeats())?;
        Feedback::from_counts(*self, in_place, out_of_place)
    }

    pub(super) fn check_turn(&self, turn: &Turn) -> Result<(), CodeError> {
        self.check_guess(turn.guess.digits())?;
        let (in_place, out_of_place) = (turn.feedback.in_place(), turn.feedback.out_of_place());
        match Feedback::from_counts(*self, in_place.into(), out_of_place.into())? {
            feedback if feedback == turn.feedback => Ok(()),
            _ => Err(CodeError::Length {
                expected: self.length() as usize,
                found: (in_place + out_of_place + turn.feedback.not_exist()).into(),
            }),
        }
    }
}

/// Whether a character may stand between a guess and its feedback.
fn is_lead(c: char) -> bool {
    typed::is_separator(c) || matches!(c, '-' | '–' | '—' | ':' | '=' | '>' | '→')
}

fn is_label(word: &str) -> bool {
    let word = word.trim_end_matches(':');
    ["clue", "hint", "turn", "guess"].iter().any(|label| label.eq_ignore_ascii_case(word))
}

/// Whether a word could number a line, as `2`, `#2` and `2:` do.
fn is_ordinal(word: &str) -> bool {
    let digits = word.trim_matches(['#', '(', ')', '.', ':']);
    digits.len() < 3 && digits.parse::<u8>().is_ok()
}

/// Whether a word has too many digits for a count, and so was meant as a guess.
fn is_long_number(word: &str) -> bool {
    word.len() > 2 && word.bytes().all(|byte| byte.is_ascii_digit())
}
