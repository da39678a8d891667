//! A puzzle's solutions, as a school book prints them.

use std::fmt::Display;

use fourfold_core::arithmetic::{Position, Puzzle, Solution, Step};
use fourfold_words::{Language, Message, msg};

use crate::Sum;

/// No hand of four cards has more other solutions. A larger one has the rest counted.
const OTHERS_SHOWN: usize = 10;

pub(crate) struct Working {
    pub hand: String,
    pub answer: String,
    pub steps: Vec<String>,
    /// The other solutions, each offered as an alternative; or a note that there is none.
    pub others: Vec<Message>,
}

impl Working {
    pub fn new(sum: &Sum, language: &dyn Language) -> Self {
        let (position, target) = (&sum.position, sum.target());
        let local = |text: String| in_signs_of(language, &text);
        let has_comma = local(position.cards(" ")).contains(',');
        let hand = local(signed(position.cards(if has_comma { "; " } else { ", " })));
        let Some(solution) = &sum.solution else {
            let answer = language.plain(&msg!("paper-no-solution", target));
            return Self { hand, answer, steps: Vec::new(), others: Vec::new() };
        };
        let nearest = sum.is_only_near().then(|| msg!("paper-nearest", target));
        let mut others =
            if nearest.is_some() { Vec::new() } else { position.solutions_besides(solution) };
        others.retain(|other| !sum.is_whole || other.is_whole());
        let more = others.len().saturating_sub(OTHERS_SHOWN);
        let shown = others
            .iter()
            .take(OTHERS_SHOWN)
            .map(|other| msg!("paper-other-solution", solution = local(typeset(other, position))));
        // A seed of the plain game keeps its sheet, whose steps have no brackets.
        let is_plain = position.rules().is_plain() && Puzzle::try_from(position).is_ok();
        let step = |step: &Step| {
            let text = signed(step).replace(" * ", " × ").replace(" / ", " ÷ ");
            if is_plain { text.replace(['(', ')'], "") } else { with_exponents(&with_roots(&text)) }
        };
        Self {
            hand,
            answer: local(format!(
                "{} = {}",
                typeset(solution, position),
                signed(solution.numeral())
            )),
            steps: solution.steps().iter().map(step).map(local).collect(),
            others: shown
                .chain((more > 0).then(|| msg!("paper-more-solutions", count = more)))
                .chain(nearest)
                .collect(),
        }
    }
}

/// A sum that has been typeset, with a language's signs for division and decimals.
pub(crate) fn in_signs_of(language: &dyn Language, sum: &str) -> String {
    language.figures(sum).replace('÷', &language.plain(&msg!("language-division-sign")))
}

/// With a true minus sign for each hyphen.
pub(crate) fn signed(text: impl Display) -> String {
    text.to_string().replace('-', "−")
}

/// ASCII arithmetic, with the signs and spaces of a school book.
pub(crate) fn signs(ascii: &str) -> String {
    let spaced = ascii.replace("(-", "(−").replace('+', " + ").replace('-', " − ");
    spaced.replace('*', " × ").replace('/', " ÷ ")
}

fn typeset(solution: &Solution, position: &Position) -> String {
    // The line of a card that is a fraction is kept from becoming a division sign.
    let mut text = solution.to_string();
    for card in position.numbers().values().filter(|&card| position.numeral(card).is_fraction()) {
        let card = format!("({card})");
        text = text.replacen(&card, &card.replace('/', "|"), 1);
    }
    with_exponents(&with_roots(&signs(&text).replace('|', "/")))
}

/// `sqrt(9)` as `√9`. The sign has no bar, so brackets show how far it reaches.
fn with_roots(text: &str) -> String {
    let Some((before, rest)) = text.rsplit_once("sqrt(") else { return text.into() };
    let mut depth = 1;
    let closes = |c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth == 0
    };
    let (inner, after) = rest.split_once(closes).expect("its brackets match");
    let root = match inner.chars().all(|c| c.is_ascii_digit() || c == '.') {
        true => format!("√{inner}"),
        false => format!("√({inner})"),
    };
    with_roots(&match before.ends_with('^') || after.starts_with(['^', '!']) {
        true => format!("{before}({root}){after}"),
        false => format!("{before}{root}{after}"),
    })
}

/// `2^3` as `2³`. Any exponent but a whole number keeps its `^`.
fn with_exponents(text: &str) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let mut pieces = text.split('^');
    let mut set = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let rest = piece.trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = &piece[..piece.len() - rest.len()];
        if digits.is_empty() || rest.starts_with('.') {
            set.extend(["^", piece]);
        } else {
            set.extend(digits.bytes().map(|digit| RAISED[usize::from(digit - b'0')]));
            set.push_str(rest);
        }
    }
    set
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::font::Fonts;

    #[test]
    fn powers_and_roots_are_unambiguous_and_in_the_font() {
        for (ascii, set) in [
            ("2^1234567890-(-3)^2", "2¹²³⁴⁵⁶⁷⁸⁹⁰ − (−3)²"),
            ("4^0.5*2^(1+2)", "4^0.5 × 2^(1 + 2)"),
            ("sqrt(9)!/sqrt(sqrt(16)*(2+2))", "(√9)! ÷ √(√16 × (2 + 2))"),
            ("sqrt(4)^3+2^sqrt(9)", "(√4)³ + 2^(√9)"),
        ] {
            assert_eq!(with_exponents(&with_roots(&signs(ascii))), set);
            for bold in [false, true] {
                assert_eq!(Fonts::new().first_unprintable(&format!("{set}→"), bold), None);
            }
        }
    }
}
