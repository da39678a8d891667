//! Feedback as players write it: `1,2`, `1A2B`, `2 cows 1 bull`, `+1 -2`, `bww`, `●○○·` or
//! `Pico Pico Fermi`; or a [sentence]. Another language's words are first put into English.

use fourfold_words::glossary;

use super::{CodeError, sentence};
use crate::typed;

const PHRASES: [(&str, &str); 9] = [
    ("(s)", ""),
    ("not exist", "absent"),
    ("out of place", "misplaced"),
    ("in place", "exact"),
    (" a bull", " 1 bull"),
    (" a cow", " 1 cow"),
    (" a black", " 1 black"),
    (" a white", " 1 white"),
    (" a red", " 1 red"),
];

/// What a word or a symbol in reported feedback counts.
#[derive(Clone, Copy, PartialEq)]
enum Label {
    InPlace,
    OutOfPlace,
    Nothing,
    /// A bull or a black peg; but beside an A, a strike or a hit, a symbol out of place.
    B,
    /// In place, under a name that goes with a B for out of place.
    A,
    /// A mark whose meaning differs from one game to the next.
    Unsure(char),
}

#[derive(Clone, Copy)]
enum Token {
    Count(u32),
    Label(Label),
}

/// The symbols in place and out of place, in a code of `length`. The rules have yet to check them.
pub(super) fn read(text: &str, length: u32, has_pegs: bool) -> Result<(u32, u32), CodeError> {
    let text = typed::plain(text).to_lowercase().replace(['−', '–', '—'], "-");
    let text = typed::unwrapped(&text);
    in_english(text, length, has_pegs).or_else(|error| {
        // English with a slip in it must not pass for another language that shares a word with it.
        let is_foreign = |gloss: &glossary::Gloss| gloss.known > gloss.unknown.concat().len();
        let gloss = glossary::FEEDBACK.gloss(text).filter(is_foreign).ok_or(error)?;
        match gloss.unknown.first() {
            Some(word) => Err(CodeError::UnknownWord(word.chars().take(40).collect())),
            None => in_english(&gloss.english, length, has_pegs),
        }
    })
}

fn in_english(text: &str, length: u32, has_pegs: bool) -> Result<(u32, u32), CodeError> {
    if !sentence::is_sentence(text) {
        return notation(text, length, has_pegs);
    }
    // As a row of labels, `nothing correct` would count one of each.
    let is_denial = text.contains("nothing") || text.contains("none");
    match notation(text, length, has_pegs) {
        Ok(counts) if !is_denial => Ok(counts),
        _ => sentence::read(text, length),
    }
}

fn notation(text: &str, length: u32, has_pegs: bool) -> Result<(u32, u32), CodeError> {
    let mut text = format!(" {} ", text.replace('_', " "));
    for (phrase, word) in PHRASES {
        text = text.replace(phrase, word);
    }
    // On its own, "out" is no match at all in number baseball.
    if text.contains(" in ") || text.contains(" in,") {
        text = text.replace("out", "misplaced");
    }
    let tokens = tokens(text.trim())?;
    let count = |token: &Token| if let Token::Count(count) = token { Some(*count) } else { None };
    if let Some(counts) = tokens.iter().map(count).collect::<Option<Vec<u32>>>() {
        return match counts[..] {
            [0] => Ok((0, 0)),
            [in_place, out_of_place] => Ok((in_place, out_of_place)),
            _ => Err(CodeError::FeedbackForm),
        };
    }
    let is_row = tokens.iter().all(|token| count(token).is_none());
    let counted = if is_row { row(&tokens) } else { pairs(&tokens)? };
    let has = |wanted: Label| counted.iter().any(|&(label, _)| label == wanted);
    // `a,b` is a template whose counts were never filled in.
    if is_row && has(Label::A) && text.contains(',') {
        return Err(CodeError::FeedbackForm);
    }
    let mut totals = [0u32; 3];
    for &(label, count) in &counted {
        let at = match label {
            Label::InPlace | Label::A => 0,
            Label::OutOfPlace => 1,
            Label::B if has(Label::A) => 1,
            // No one writes a row of cows as `BB`, though a lone B may be short for Bagels.
            Label::B if has(Label::OutOfPlace) || (is_row && (has_pegs || tokens.len() > 1)) => 0,
            Label::B if count > 0 => return Err(CodeError::UnsureFeedback('B')),
            Label::Unsure(mark) => return Err(CodeError::UnsureFeedback(mark)),
            Label::B | Label::Nothing => 2,
        };
        totals[at] = totals[at].saturating_add(count);
    }
    match totals {
        [a, b, rest] if rest > 0 && a.saturating_add(b).saturating_add(rest) > length => {
            Err(CodeError::FeedbackForm)
        }
        [in_place, out_of_place, _] => Ok((in_place, out_of_place)),
    }
}

/// In a row such as `bww`, each label counts one.
fn row(tokens: &[Token]) -> Vec<(Label, u32)> {
    let one =
        |token: &Token| if let Token::Label(label) = token { Some((*label, 1)) } else { None };
    tokens.iter().filter_map(one).collect()
}

/// Each label has its count, all before them or all after, and none comes twice.
fn pairs(tokens: &[Token]) -> Result<Vec<(Label, u32)>, CodeError> {
    let counts_first = matches!(tokens[0], Token::Count(_));
    let mut counted = Vec::new();
    for pair in tokens.chunks(2) {
        let (label, count) = match *pair {
            [Token::Count(count), Token::Label(label)] if counts_first => (label, count),
            [Token::Label(label), Token::Count(count)] if !counts_first => (label, count),
            _ => return Err(CodeError::FeedbackForm),
        };
        if counted.iter().any(|&(other, _)| other == label) {
            return Err(CodeError::FeedbackForm);
        }
        counted.push((label, count));
    }
    Ok(counted)
}

fn tokens(text: &str) -> Result<Vec<Token>, CodeError> {
    let (mut tokens, mut at) = (Vec::new(), 0);
    let context = Context::of(text);
    while let Some(c) = text[at..].chars().next() {
        let (before, rest) = text.split_at(at);
        let run = |wanted: fn(char) -> bool| rest.split(|c| !wanted(c)).next().unwrap_or_default();
        let piece = match c {
            '0'..='9' => run(|c| c.is_ascii_digit()),
            'a'..='z' => run(|c| c.is_ascii_alphabetic()),
            _ => &rest[..c.len_utf8()],
        };
        at += piece.len();
        match c {
            '0'..='9' => tokens.push(Token::Count(piece.parse().or(Err(CodeError::FeedbackForm))?)),
            'a'..='z' => word(piece, &mut tokens)?,
            _ => tokens.extend(context.mark(c, before, &text[at..])?.map(Token::Label)),
        }
    }
    Ok(tokens)
}

fn word(word: &str, tokens: &mut Vec<Token>) -> Result<(), CodeError> {
    const NUMBERS: [&str; 7] = ["zero", "one", "two", "three", "four", "five", "six"];
    let label = |word: &str| match word {
        "bull" | "black" | "red" | "fermi" | "in" | "exact" | "correct" | "k" | "r" | "f" => {
            Some(Label::InPlace)
        }
        "cow" | "white" | "pico" | "misplaced" | "blow" | "ball" | "c" | "w" | "p" => {
            Some(Label::OutOfPlace)
        }
        "bagel" | "none" | "nothing" | "absent" => Some(Label::Nothing),
        "a" | "hit" | "strike" | "h" | "s" => Some(Label::A),
        "b" => Some(Label::B),
        "x" => Some(Label::Unsure('X')),
        "o" | "out" => Some(Label::Unsure('O')),
        _ => None,
    };
    let singular = word.strip_suffix('s').filter(|stem| stem.len() > 2).unwrap_or(word);
    let number = NUMBERS.iter().position(|&name| name == word).or((word == "no").then_some(0));
    match (number, label(singular)) {
        (Some(number), _) => tokens.push(Token::Count(number as u32)),
        (_, Some(label)) => tokens.push(Token::Label(label)),
        _ if ["and", "peg"].contains(&singular) => {}
        // A row of initials, such as `bbw`.
        _ => {
            let is_one_game = |letters: &&str| word.chars().all(|c| letters.contains(c));
            let games = ["bw", "kw", "rw", "bc", "ab", "fp", "xo"];
            games.into_iter().find(is_one_game).ok_or(CodeError::FeedbackForm)?;
            let initials = (0..word.len()).filter_map(|at| label(&word[at..=at]));
            tokens.extend(initials.map(Token::Label));
        }
    }
    Ok(())
}

/// What the whole of a text says about the marks in it.
struct Context {
    has_counts: bool,
    has_plus: bool,
    /// It has letters or pegs, so that its signs are no labels.
    has_labels: bool,
    /// It has green or yellow, as word games do. There black and white both mean no match.
    has_colours: bool,
}

impl Context {
    fn of(text: &str) -> Self {
        Self {
            has_counts: text.contains(|c: char| c.is_ascii_digit()),
            has_plus: text.contains('+'),
            has_labels: text.contains(|c: char| c.is_alphabetic() || "●○⚫⚪".contains(c)),
            has_colours: text.contains(['🟩', '🟢', '🟨', '🟡']),
        }
    }

    /// The label that a symbol stands for, or nothing if it is only a separator.
    fn mark(&self, mark: char, before: &str, after: &str) -> Result<Option<Label>, CodeError> {
        let is_digit = |c: char| c.is_ascii_digit();
        // In `1-2` and `1 - 2`, but not in `1,-2`.
        let is_dash = before.trim_end().ends_with(is_digit)
            && after.trim_start().starts_with(is_digit)
            && before.ends_with(' ') == after.starts_with(' ');
        Ok(Some(match mark {
            '+' | '-' if self.has_labels && self.has_counts => return Ok(None),
            '-' if self.has_labels => Label::Nothing,
            '+' if !self.has_labels => Label::InPlace,
            '-' if self.has_plus => Label::OutOfPlace,
            '-' if is_dash => return Ok(None),
            '-' if self.has_counts => Label::OutOfPlace,
            '⚫' | '⚪' | '⬛' | '⬜' if self.has_colours => Label::Nothing,
            '-' | '⬛' | '⬜' => Label::Unsure(mark),
            '●' | '⚫' | '⬤' | '■' | '🔴' | '🟩' | '🟢' | '🐂' => Label::InPlace,
            '○' | '⚪' | '◯' | '□' | '🟨' | '🟡' | '🐄' | '🐮' => Label::OutOfPlace,
            '.' if self.has_labels => return Ok(None),
            '·' | '.' if !self.has_counts => Label::Nothing,
            ':' | '/' | '=' | '!' | '&' | '\'' | '"' => return Ok(None),
            _ if typed::is_separator(mark) => return Ok(None),
            _ => return Err(CodeError::FeedbackForm),
        }))
    }
}
