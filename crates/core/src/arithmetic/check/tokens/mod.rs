//! The lexer. It normalises the ways that people and models write arithmetic: Unicode, LaTeX, lists
//! and cards.

mod numbers;
mod words;

use std::ops::Range;

pub(crate) use words::forbidden_by_name;

use super::exact::Exact;
use super::fault::{Fault, FaultDetail, Forbidden, PrimaryFault, Unreadable};
use crate::arithmetic::{Operation, Operator, Operators, Rules};
use crate::typed::{BRACKETS, is_invisible, narrow};

pub(crate) const MAX_DEPTH: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum TokenKind {
    Number(Exact),
    Operator(Operator),
    Open,
    Close,
    /// `\frac`, which its two arguments follow.
    Frac,
    Power,
    Factorial,
    /// `sqrt` or `factorial`, which its argument follows.
    Function(Operation),
    Equals,
    /// A comma or a semicolon.
    Separator,
    /// A line break outside brackets. Whether it ends a step depends on what is round it.
    Line,
}

impl TokenKind {
    #[inline(always)]
    pub fn starts_value(&self) -> bool {
        matches!(self, Self::Number(_) | Self::Open | Self::Frac | Self::Function(_))
    }

    pub fn is_operation(&self) -> bool {
        matches!(
            self,
            Self::Operator(_) | Self::Frac | Self::Power | Self::Factorial | Self::Function(_)
        )
    }
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub kind: TokenKind,
    pub place: Range<usize>,
}

pub(super) type Tokens = Vec<Token>;

/// A bracket that is still open.
struct Bracket {
    closer: char,
    place: Range<usize>,
    /// Where its token is, unless it turned out to hold whole equations and so has none.
    token: Option<usize>,
    /// It belongs to a command such as `\boxed`, which may hold whole equations.
    wrapper: bool,
    /// It is the first thing in its step, so it too may hold whole equations.
    leads: bool,
    /// The arguments that a `\frac` outside it still waits for.
    frac_arguments: u8,
    /// It holds an `\over`, whose lower half closes with it.
    over: bool,
}

struct Lexer<'a> {
    text: &'a str,
    rules: Rules,
    /// Numbers that may be written with a comma for thousands.
    expected: &'a dyn Fn(&Exact) -> bool,
    at: usize,
    tokens: &'a mut Tokens,
    open: Vec<Bracket>,
    frac_arguments: u8,
    after_wrapper: bool,
    primary: PrimaryFault,
}

/// Fills `tokens` from `text`. It is read to the end, since a later fault may outrank an earlier
/// one.
pub(super) fn tokenize(
    text: &str,
    rules: Rules,
    expected: &dyn Fn(&Exact) -> bool,
    tokens: &mut Tokens,
) -> Result<(), Fault> {
    let mut lexer = Lexer {
        text,
        rules,
        expected,
        at: 0,
        tokens,
        open: Vec::new(),
        frac_arguments: 0,
        after_wrapper: false,
        primary: PrimaryFault::default(),
    };
    lexer.skip_list_mark();
    while let Some(c) = lexer.peek() {
        let start = lexer.at;
        lexer.advance();
        lexer.symbol(c, start);
    }
    if let Some(bracket) = lexer.open.last() {
        lexer
            .primary
            .note(FaultDetail::Unreadable(Unreadable::NeverClosed), Some(bracket.place.clone()));
    }
    lexer.primary.0.map_or(Ok(()), Err)
}

impl Lexer<'_> {
    fn ahead(&self) -> impl Iterator<Item = char> {
        self.text[self.at..].chars().map(narrow)
    }

    #[inline]
    fn peek(&self) -> Option<char> {
        match *self.text.as_bytes().get(self.at)? {
            byte if byte.is_ascii() => Some(byte.into()),
            _ => self.ahead().next(),
        }
    }

    #[inline]
    fn advance(&mut self) {
        // The first byte of a character gives its length.
        self.at +=
            self.text.as_bytes().get(self.at).map_or(0, |byte| byte.leading_ones().max(1) as usize);
    }

    fn skip_while(&mut self, wanted: impl Fn(char) -> bool) {
        while self.peek().is_some_and(&wanted) {
            self.advance();
        }
    }

    fn symbol(&mut self, c: char, start: usize) {
        match c {
            '0'..='9' => self.number(start),
            '*' | '/' if self.peek() == Some(c) => {
                self.advance();
                match c {
                    '*' => self.house_rule(TokenKind::Power, Forbidden::Power, start),
                    _ => self.forbid(Forbidden::FloorDivision, start),
                }
            }
            '\n' => {
                self.line(start);
                self.skip_list_mark();
            }
            ' ' | '$' | '~' | '&' => {}
            // Python prints a list of steps with quotes round each.
            '\'' | '"'
                if self.open.first().is_some_and(|list| list.leads && list.closer == ']') => {}
            // The answer may follow an `=`, as in a spreadsheet, or end with `=` or `=?`.
            '=' if self.is_at_end() => self.at = self.text.len(),
            '=' if self.tokens.is_empty() && self.peek() != Some('=') => {}
            '=' => self.divider(TokenKind::Equals, start),
            ',' | ';' | '、' => self.divider(TokenKind::Separator, start),
            '.' if self.peek().is_some_and(|next| next.is_ascii_digit()) => self.number(start),
            '.' | '。'
                if self
                    .ahead()
                    .take_while(|&next| next != '\n')
                    .all(|next| next.is_whitespace() || "$}\\])".contains(next)) => {}
            '\\' => self.command(start),
            'a'..='z' | 'A'..='Z' => self.letters(c, start),
            '^' => self.house_rule(TokenKind::Power, Forbidden::Power, start),
            '²' | '³' | '¹' | '⁰' | '⁴'..='⁹' | '⁻' => self.superscript(start),
            '√' => self.house_rule(TokenKind::Function(Operation::Root), Forbidden::Root, start),
            '∛' | '∜' => self.forbid(Forbidden::Root, start),
            '!' => self.house_rule(TokenKind::Factorial, Forbidden::Factorial, start),
            '%' => self.forbid(Forbidden::Remainder, start),
            '⌊' | '⌈' => self.forbid(Forbidden::Rounding, start),
            _ => match Operator::from_written(c) {
                Some(operator) => self.push(TokenKind::Operator(operator), start),
                None if c.is_whitespace() || is_invisible(c) => {}
                None => self.bracket(c, start),
            },
        }
    }

    /// Whether only spaces, `?` and `$` remain, as may follow a final `=`.
    #[inline]
    fn is_at_end(&self) -> bool {
        self.ahead().all(|c| c.is_whitespace() || is_invisible(c) || c == '?' || c == '$')
    }

    fn bracket(&mut self, c: char, start: usize) {
        let place = start..self.at;
        if let Some(&(_, closer)) = BRACKETS.iter().find(|pair| pair.0 == c) {
            let wrapper = self.after_wrapper && c == '{';
            let leads = match self.tokens.last().map(|last| &last.kind) {
                Some(TokenKind::Open) => self.open.last().is_some_and(|outer| outer.leads),
                last => matches!(last, None | Some(TokenKind::Separator | TokenKind::Line)),
            };
            self.push(TokenKind::Open, start);
            let (token, frac_arguments) =
                (Some(self.tokens.len() - 1), std::mem::take(&mut self.frac_arguments));
            self.open.push(Bracket {
                closer,
                place: place.clone(),
                token,
                wrapper,
                leads,
                frac_arguments,
                over: false,
            });
            if self.open.len() > MAX_DEPTH {
                self.primary.note(FaultDetail::TooDeep, Some(place));
            }
        } else if !BRACKETS.iter().any(|pair| pair.1 == c) {
            self.unknown(start);
        } else if let Some(bracket) = self.open.pop() {
            if bracket.closer != c {
                self.primary.note(FaultDetail::Unreadable(Unreadable::Mismatched), Some(place));
            }
            for _ in 0..u8::from(bracket.token.is_some()) + u8::from(bracket.over) {
                self.push(TokenKind::Close, start);
            }
            // What follows a whole equation in brackets is a new step, and not more of its result.
            if bracket.token.is_none() && !bracket.wrapper {
                self.push(TokenKind::Separator, start);
            }
            self.frac_arguments = bracket.frac_arguments;
        } else {
            self.primary.note(FaultDetail::Unreadable(Unreadable::NeverOpened), Some(place));
        }
    }

    /// `{a \over b}` becomes `((a) / (b))`.
    fn over(&mut self, start: usize) {
        let Some(Bracket { token: Some(token), over: over @ false, closer: '}', .. }) =
            self.open.last_mut()
        else {
            return self.unknown(start);
        };
        *over = true;
        self.tokens.insert(*token, self.tokens[*token].clone());
        for kind in [TokenKind::Close, TokenKind::Operator(Operator::Divide), TokenKind::Open] {
            self.push(kind, start);
        }
    }

    /// Passes over what marks a line as an item of a list: `1. `, or a bullet. A dash is a bullet
    /// only if there are several lines and each has one; otherwise it is a minus.
    fn skip_list_mark(&mut self) {
        let line = self.text[self.at..].trim_start_matches(' ');
        let numbered = || {
            line.strip_prefix(|c: char| c.is_ascii_digit())?
                .strip_prefix(". ")
                .filter(|rest| !rest.trim_start_matches(' ').starts_with(['\r', '\n']))
        };
        let bulleted = || {
            let rest = line.strip_prefix(['-', '*', '•'])?.strip_prefix(' ')?;
            let mark = &line[..line.len() - rest.len()];
            let mut lines = self.text.lines().map(str::trim_start).filter(|line| !line.is_empty());
            (lines.clone().nth(1).is_some()
                && lines.all(|line| line.starts_with(mark) && line.contains('=')))
            .then_some(rest)
        };
        if let Some(rest) = numbered().or_else(bulleted).filter(|rest| !rest.is_empty()) {
            self.at = self.text.len() - rest.len();
        }
    }

    /// Pushes an `=` or a separator. Any wrapper or leading bracket round it encloses whole
    /// equations and groups nothing, so its token is removed.
    fn divider(&mut self, kind: TokenKind, start: usize) {
        for bracket in
            self.open.iter_mut().rev().take_while(|bracket| bracket.wrapper || bracket.leads)
        {
            if let Some(token) = bracket.token.take() {
                self.tokens.remove(token);
            }
        }
        self.push(kind, start);
    }

    fn line(&mut self, start: usize) {
        let grouped = self.open.iter().any(|bracket| bracket.token.is_some());
        let after_value = self.tokens.last().is_some_and(|last| {
            matches!(last.kind, TokenKind::Number(_) | TokenKind::Close | TokenKind::Factorial)
        });
        if after_value && !grouped {
            self.push(TokenKind::Line, start);
        }
    }

    #[inline(always)]
    fn push(&mut self, kind: TokenKind, start: usize) {
        let starts_value = kind.starts_value();
        let previous = self.tokens.last().map(|last| &last.kind);
        if previous == Some(&TokenKind::Line)
            && !starts_value
            && kind != TokenKind::Operator(Operator::Subtract)
        {
            // The line carries on the one above.
            self.tokens.pop();
        } else if self.rules.operators() != Operators::ALL
            && starts_value
            && self.frac_arguments == 0
        {
            // A space after a result may start a new step, which only the parser can tell.
            let is_spaced = self.tokens.last().is_some_and(|last| last.place.end < start);
            let may_be_step =
                is_spaced && self.tokens.iter().any(|token| token.kind == TokenKind::Equals);
            let side_by_side = previous == Some(&TokenKind::Close)
                || (matches!(previous, Some(TokenKind::Number(_))) && kind == TokenKind::Open);
            if side_by_side && !may_be_step {
                self.require(Operator::Multiply, start);
            }
        }
        match kind {
            TokenKind::Operator(operator) => self.require(operator, start),
            TokenKind::Frac => self.require(Operator::Divide, start),
            _ => {}
        }
        self.frac_arguments = if kind == TokenKind::Frac {
            2
        } else {
            self.frac_arguments.saturating_sub(starts_value.into())
        };
        self.after_wrapper = false;
        self.tokens.push(Token { kind, place: start..self.at });
    }

    #[inline]
    fn require(&mut self, operator: Operator, start: usize) {
        if !self.rules.operators().contains(operator) {
            self.primary
                .note(FaultDetail::LeftOutOfRules(operator, self.rules), Some(start..self.at));
        }
    }

    /// Pushes a token if a house rule allows it.
    fn house_rule(&mut self, kind: TokenKind, what: Forbidden, start: usize) {
        if self.is_allowed(what) { self.push(kind, start) } else { self.forbid(what, start) }
    }

    fn is_allowed(&self, what: Forbidden) -> bool {
        match what {
            Forbidden::Power => self.rules.allows(Operation::Power),
            Forbidden::Root => self.rules.allows(Operation::Root),
            Forbidden::Factorial => self.rules.allows(Operation::Factorial),
            _ => false,
        }
    }

    /// Where a house rule allows the kind, it is only this spelling that is not read.
    fn forbid(&mut self, what: Forbidden, start: usize) {
        match self.is_allowed(what) {
            true => self.unknown(start),
            false => {
                self.primary.note(FaultDetail::Forbidden(what, self.rules), Some(start..self.at))
            }
        }
    }

    fn unknown(&mut self, start: usize) {
        let found = self.text[start..self.at].chars().take(20).collect();
        self.primary.note(FaultDetail::Unknown(found), Some(start..self.at));
    }
}
