//! Letters: cards, the names of forbidden operations, and LaTeX's commands.

use super::{Forbidden, Lexer, TokenKind};
use crate::arithmetic::puzzle::card;
use crate::arithmetic::{Operation, Operator};

pub(crate) fn forbidden_by_name(word: &str) -> Option<Forbidden> {
    match word {
        "sqrt" | "cbrt" | "root" | "surd" => Some(Forbidden::Root),
        "pow" => Some(Forbidden::Power),
        "factorial" => Some(Forbidden::Factorial),
        "mod" | "bmod" | "pmod" => Some(Forbidden::Remainder),
        "floor" | "ceil" | "lfloor" | "lceil" => Some(Forbidden::Rounding),
        _ => None,
    }
}

impl Lexer<'_> {
    /// A card, the `x` of multiplication, or a word.
    pub(super) fn letters(&mut self, first: char, start: usize) {
        let is_symbol = |c: char| card(c).is_some() || c.eq_ignore_ascii_case(&'x');
        if is_symbol(first)
            && self.ahead().take_while(char::is_ascii_alphabetic).take(8).all(is_symbol)
        {
            let kind = card(first)
                .map(|value| if self.rules.faces_are_ten() { value.min(10) } else { value })
                .map_or(TokenKind::Operator(Operator::Multiply), |value| {
                    TokenKind::Number(value.into())
                });
            return self.push(kind, start);
        }
        self.skip_while(|c| c.is_ascii_alphabetic());
        self.word(&self.text[start..self.at].to_ascii_lowercase(), start);
    }

    fn word(&mut self, word: &str, start: usize) {
        let Some(what) = forbidden_by_name(word) else { return self.unknown(start) };
        match word {
            // `\sqrt[3]{8}` is a cube root.
            "sqrt" | "surd" if self.peek() != Some('[') => {
                self.house_rule(TokenKind::Function(Operation::Root), what, start)
            }
            "factorial" => self.house_rule(TokenKind::Function(Operation::Factorial), what, start),
            _ => self.forbid(what, start),
        }
    }

    /// LaTeX, from just after a backslash.
    pub(super) fn command(&mut self, start: usize) {
        let name_start = self.at;
        self.skip_while(|c| c.is_ascii_alphabetic());
        if self.at == name_start {
            self.advance();
        }
        match &self.text[name_start..self.at] {
            "times" | "cdot" | "ast" | "*" => {
                self.push(TokenKind::Operator(Operator::Multiply), start)
            }
            "over" => self.over(start),
            "begin" | "end" if self.peek() == Some('{') => {
                // The name of an environment, such as {aligned} or {align*}.
                self.skip_while(|c| c.is_ascii_alphabetic() || matches!(c, '{' | '*'));
                if self.peek() == Some('}') { self.advance() } else { self.unknown(start) }
            }
            "div" => self.push(TokenKind::Operator(Operator::Divide), start),
            "frac" | "dfrac" | "tfrac" | "cfrac" | "sfrac" | "nicefrac" => {
                self.push(TokenKind::Frac, start)
            }
            "{" | "lbrace" => self.bracket('{', start),
            "}" | "rbrace" => self.bracket('}', start),
            "lbrack" => self.bracket('[', start),
            "rbrack" => self.bracket(']', start),
            "langle" => self.bracket('⟨', start),
            "rangle" => self.bracket('⟩', start),
            "\\" => self.line(start),
            "boxed" | "fbox" | "text" | "textbf" | "mathrm" | "mathbf" => self.after_wrapper = true,
            "left" | "right" if self.peek() == Some('.') => self.advance(),
            "left" | "right" | "displaystyle" | "textstyle" | "quad" | "qquad" => {}
            "(" | ")" | "[" | "]" | " " | "," | ";" | ":" | "!" => {}
            size if matches!(
                size.trim_end_matches(['l', 'r']),
                "big" | "Big" | "bigg" | "Bigg"
            ) => {}
            name => self.word(name, start),
        }
    }
}
