//! Numbers: whole, decimal, and with commas for thousands.

use super::{Exact, Forbidden, Lexer, TokenKind};
use crate::arithmetic::Operator;
use crate::typed::is_invisible;

impl Lexer<'_> {
    #[inline]
    pub(super) fn number(&mut self, start: usize) {
        // Nearly every number is a few ASCII digits, followed by nothing that could carry it on.
        let bytes = &self.text.as_bytes()[start..];
        let length = bytes.iter().take(9).take_while(|byte| byte.is_ascii_digit()).count();
        let may_go_on = matches!(bytes.get(length), Some(b'0'..=b'9' | b',' | b'.' | 0x80..));
        if may_go_on || self.frac_arguments > 0 {
            return self.any_number(start);
        }
        self.at = start + length;
        let value =
            bytes[..length].iter().fold(0, |value, digit| 10 * value + u32::from(digit - b'0'));
        self.push(TokenKind::Number(value.into()), start);
    }

    #[inline(never)]
    fn any_number(&mut self, start: usize) {
        self.at = start;
        let mut digits = Vec::new();
        // As an argument of `\frac` with no braces, a number is one digit: `\frac83`.
        let most = if self.frac_arguments > 0 { 1 } else { usize::MAX };
        self.digits(&mut digits, most);
        while most > 1 && self.thousands_follow(&digits) {
            self.advance();
            self.digits(&mut digits, most);
        }
        let whole = digits.len();
        if self.peek() == Some('.') && self.ahead().nth(1).is_some_and(|c| c.is_ascii_digit()) {
            self.advance();
            self.digits(&mut digits, usize::MAX);
        }
        self.push(TokenKind::Number(Exact::decimal(&digits, (digits.len() - whole) as u32)), start);
    }

    /// An exponent such as `²` or `⁻¹⁰`. Its number is a card, like any other.
    pub(super) fn superscript(&mut self, start: usize) {
        self.house_rule(TokenKind::Power, Forbidden::Power, start);
        if self.text[start..].starts_with('⁻') {
            self.push(TokenKind::Operator(Operator::Subtract), start);
        } else {
            self.at = start;
        }
        let mut digits = Vec::new();
        while let Some(digit) =
            self.peek().and_then(|c| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().position(|it| it == c))
        {
            digits.push(digit as u8);
            self.advance();
        }
        match digits.is_empty() {
            true => self.unknown(start),
            false => self.push(TokenKind::Number(Exact::decimal(&digits, 0)), start),
        }
    }

    fn digits(&mut self, digits: &mut Vec<u8>, most: usize) {
        while let Some(digit) =
            self.peek().and_then(|c| c.to_digit(10)).filter(|_| digits.len() < most)
        {
            digits.push(digit as u8);
            self.advance();
            self.skip_while(is_invisible);
        }
    }

    /// Whether a comma and three digits come next, and belong to this number: they start with 0,
    /// or make one of the puzzle's numbers. Any other comma ends a step.
    fn thousands_follow(&self, digits: &[u8]) -> bool {
        if self.peek() != Some(',') {
            return false;
        }
        let group: Vec<u8> = self
            .ahead()
            .skip(1)
            .map_while(|c| c.to_digit(10))
            .map(|digit| digit as u8)
            .take(4)
            .collect();
        group.len() == 3
            && (group[0] == 0 || (self.expected)(&Exact::decimal(&[digits, &group].concat(), 0)))
    }
}
