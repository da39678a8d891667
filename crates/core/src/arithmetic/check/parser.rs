//! A recursive-descent parser that evaluates and judges one reading of an answer in a single pass.
//!
//! ```text
//! answer = step (separator step)*       every step but the last needs an "="
//!                                       after a result, a space can be a separator
//! step   = sum ("=" sum)*               one side is the working; the others are claims about it
//! sum    = product (("+" | "-") product)*
//! product = signed (("*" | "/")? signed)*
//! signed = "-"? value "!"? ("^" signed)?
//! value  = number | "(" sum ")" | \frac argument argument | "sqrt" value
//! ```

use std::ops::Range;

use super::exact::Exact;
use super::fault::{Fault, FaultDetail, PrimaryFault, Unreadable};
use super::inventory::Inventory;
use super::tokens::{Token, TokenKind};
use crate::arithmetic::{Operation, Operator, Rules, Undefined};

/// An instruction for a stack machine. A move compiles to these, so that a game can replay it on
/// its tiles.
#[derive(Clone, Copy, Debug)]
pub(in crate::arithmetic) enum Instruction {
    /// Pushes the value at this index: the dealt values come first, then those stored.
    Push(usize),
    Negate,
    Apply(Operation),
    /// Ends a step: pops its result, and makes it available to later steps.
    Store,
}

pub(super) struct Parser<'a> {
    tokens: &'a [Token],
    pub at: usize,
    pub rules: Rules,
    pub inventory: &'a mut Inventory,
    pub primary: PrimaryFault,
    /// What the working of the last step makes, whatever is claimed of it.
    pub made: Exact,
    pub is_undefined: bool,
    instructions: Option<&'a mut Vec<Instruction>>,
    /// Whether numbers come from the inventory, as they do in working and not in claims.
    working: bool,
    /// Whether the current step has had an `=`.
    claimed: bool,
    /// The brackets that are open.
    pub depth: usize,
    /// Where the first and the latest card of the current step stand, if that matters.
    pub run: Option<(u8, u8)>,
    /// Whether to ignore precedence, as a pupil may.
    left_to_right: bool,
    /// The token before which a space was last taken to end a step.
    gap: Option<usize>,
    /// The grammar is ambiguous: an earlier result such as `24/5` or `-2` looks like working on
    /// other numbers, and a space may or may not end a step. This holds the choice made at each
    /// such point, so that the caller can backtrack.
    choices: &'a mut Vec<bool>,
    chosen: usize,
}

impl<'a> Parser<'a> {
    pub fn new(
        tokens: &'a [Token],
        rules: Rules,
        inventory: &'a mut Inventory,
        choices: &'a mut Vec<bool>,
        instructions: Option<&'a mut Vec<Instruction>>,
    ) -> Self {
        Self {
            tokens,
            at: 0,
            rules,
            inventory,
            primary: PrimaryFault::default(),
            made: Exact::ZERO,
            is_undefined: false,
            instructions,
            working: true,
            claimed: false,
            depth: 0,
            run: None,
            left_to_right: false,
            gap: None,
            choices,
            chosen: 0,
        }
    }

    /// Reads every step, and returns the last one's value. Only unreadable text is an error here:
    /// other faults are noted, because one that is found later may outrank them. `each` is told of
    /// a step's place and result, before the inventory takes that.
    #[inline]
    pub fn steps(
        &mut self,
        mut each: impl FnMut(&mut Self, Range<usize>, &Exact),
    ) -> Result<Exact, Fault> {
        self.skip_separators();
        if self.peek().is_none() {
            return Err(FaultDetail::Unreadable(Unreadable::Empty).into());
        }
        loop {
            let start = self.at;
            let value = self.step()?;
            self.record(Instruction::Store);
            let place = self.place_from(start);
            each(self, place.clone(), &value);
            let separated = self.gap == Some(self.at) || self.skip_separators();
            match self.tokens.get(self.at) {
                None => return Ok(value),
                Some(token) if !separated => {
                    return Err(Fault::unreadable(Unreadable::OutOfPlace, token.place.clone()));
                }
                Some(_) if !self.claimed => {
                    return Err(Fault::unreadable(Unreadable::NoResult, place));
                }
                Some(_) => self.inventory.add(value, self.run.take().map_or(0, |run| run.0)),
            }
        }
    }

    /// The value of all the text as one expression, on any numbers.
    pub fn claim(&mut self, left_to_right: bool) -> Option<Exact> {
        (self.working, self.left_to_right) = (false, left_to_right);
        self.peek()?;
        self.sum().ok().filter(|_| self.peek().is_none() && self.primary.0.is_none())
    }

    /// Reads a step, and returns what it is said to make, true or not.
    fn step(&mut self) -> Result<Exact, Fault> {
        // In `24 = 6*4` the working is on the right.
        let mut side = self.tokens[self.at..]
            .iter()
            .map(|token| &token.kind)
            .filter(|kind| !matches!(kind, TokenKind::Open | TokenKind::Close));
        let first = side.next().and_then(|kind| {
            if *kind == TokenKind::Operator(Operator::Subtract) { side.next() } else { Some(kind) }
        });
        let reversed =
            matches!((first, side.next()), (Some(TokenKind::Number(_)), Some(TokenKind::Equals)));

        (self.working, self.claimed) = (!reversed, false);
        let start = self.at;
        let mut value = self.sum()?;
        self.made = value.clone();
        while self.peek() == Some(&TokenKind::Equals) {
            self.at += 1;
            (self.working, self.claimed) = (reversed && !self.claimed, true);
            let next = self.sum()?;
            if self.working {
                self.made = next.clone();
            }
            let (truth, claim) = if self.working { (next, value) } else { (value, next) };
            if truth != claim {
                let place = Some(self.place_from(start));
                self.primary
                    .note(FaultDetail::Misses { value: truth, wanted: claim.clone() }, place);
            }
            value = claim;
        }
        Ok(value)
    }

    fn sum(&mut self) -> Result<Exact, Fault> {
        let start = self.at;
        let mut value = self.product()?;
        loop {
            // A minus that opens a line carries on an unfinished step, and else starts a new one.
            if !self.claimed
                && self.peek() == Some(&TokenKind::Line)
                && self.kind_at(self.at + 1) == Some(&TokenKind::Operator(Operator::Subtract))
            {
                self.at += 1;
            }
            match self.peek() {
                _ if self.gap == Some(self.at) => return Ok(value),
                Some(&TokenKind::Operator(operator)) if operator.is_additive() => {
                    self.at += 1;
                    let right = self.product()?;
                    value = self.apply(&value, operator, &right, start);
                }
                _ => return Ok(value),
            }
        }
    }

    fn product(&mut self) -> Result<Exact, Fault> {
        let start = self.at;
        let (mut value, mut last) = (self.signed()?, Operator::Multiply);
        loop {
            if self.claimed && self.ends_at_space() {
                return Ok(value);
            }
            last = match self.peek() {
                Some(&TokenKind::Operator(operator))
                    if !operator.is_additive() || self.left_to_right =>
                {
                    self.at += 1;
                    operator
                }
                Some(next) if next.starts_value() => self.implicit_product(last)?,
                _ => return Ok(value),
            };
            let right = self.signed()?;
            value = self.apply(&value, last, &right, start);
        }
    }

    /// Whether the next space separates two steps, as in `20+19=39 39/3=13`.
    #[inline]
    fn ends_at_space(&mut self) -> bool {
        let [before, next, rest @ ..] = &self.tokens[self.at - 1..] else { return false };
        if self.depth > 0 || before.place.end == next.place.start {
            return false;
        }
        let goes_on = || rest.iter().any(|token| token.kind.is_operation());
        let ends = match (&next.kind, rest.first()) {
            (TokenKind::Number(_), _) if matches!(before.kind, TokenKind::Number(_)) => goes_on(),
            // These could also carry on the result, as a product or a difference.
            (next, _) if next.starts_value() => {
                (matches!(next, TokenKind::Function(_)) || goes_on()) && self.choose()
            }
            (TokenKind::Operator(Operator::Subtract), Some(after)) => {
                after.place.start == next.place.end && goes_on() && self.choose()
            }
            _ => false,
        };
        self.gap = ends.then_some(self.at);
        ends
    }

    /// Implicit multiplication, as in `3(4+4)`. It is refused where it would be ambiguous.
    fn implicit_product(&self, last: Operator) -> Result<Operator, Fault> {
        let (before, next) = (&self.tokens[self.at - 1], &self.tokens[self.at]);
        let problem = match (&before.kind, &next.kind) {
            (TokenKind::Number(_), TokenKind::Number(_)) => Unreadable::NoOperator,
            (TokenKind::Number(_), TokenKind::Frac) => Unreadable::MixedNumber,
            _ if last == Operator::Divide => Unreadable::ProductAfterDivision,
            _ if self.rules.operators().contains(Operator::Multiply) => {
                return Ok(Operator::Multiply);
            }
            _ => {
                let detail = FaultDetail::LeftOutOfRules(Operator::Multiply, self.rules);
                return Err(Fault::at(detail, next.place.clone()));
            }
        };
        Err(Fault::unreadable(problem, before.place.start..next.place.end))
    }

    pub fn signed(&mut self) -> Result<Exact, Fault> {
        if let Some(result) = self.earlier_result() {
            return Ok(result);
        }
        if self.peek() != Some(&TokenKind::Operator(Operator::Subtract)) {
            return self.power();
        }
        let start = self.at;
        self.at += 1;
        let value = self.earlier_result().map_or_else(|| self.power(), Ok)?.negated();
        // In a claimed result it is only the sign.
        if self.working && !self.rules.is_plain() {
            let place = self.place_from(start);
            self.primary.note(FaultDetail::LeadingMinus, Some(place));
        }
        self.finish_step(Instruction::Negate, &value, start);
        Ok(value)
    }

    #[inline(always)]
    fn power(&mut self) -> Result<Exact, Fault> {
        let start = self.at;
        let value = self.value()?;
        if self.is_raised_at(self.at) { self.raised(value, start) } else { Ok(value) }
    }

    #[inline(always)]
    fn is_raised_at(&self, at: usize) -> bool {
        matches!(self.kind_at(at), Some(TokenKind::Power | TokenKind::Factorial))
    }

    pub fn value(&mut self) -> Result<Exact, Fault> {
        let start = self.at;
        let Some(token) = self.tokens.get(start) else {
            return Err(Fault::unreadable(Unreadable::NoNumberAfter, self.place_from(start - 1)));
        };
        self.at += 1;
        match &token.kind {
            TokenKind::Number(number) => {
                if self.working {
                    self.take(number, start);
                }
                Ok(number.clone())
            }
            TokenKind::Open => {
                self.depth += 1;
                let value = self.sum()?;
                self.depth -= 1;
                self.at += 1;
                match self.kind_at(self.at - 1) {
                    Some(TokenKind::Close) => Ok(value),
                    _ => Err(Fault::unreadable(Unreadable::StepInBracket, token.place.clone())),
                }
            }
            TokenKind::Frac => {
                let top = self.argument()?;
                let bottom = self.argument()?;
                Ok(self.apply(&top, Operator::Divide, &bottom, start))
            }
            &TokenKind::Function(function) => self.call(function, start),
            _ => Err(Fault::unreadable(Unreadable::NoNumberBefore, token.place.clone())),
        }
    }

    /// An argument of `\frac`. Another `\frac` needs braces, so depth is bounded by brackets.
    fn argument(&mut self) -> Result<Exact, Fault> {
        match self.peek() {
            Some(TokenKind::Frac) => {
                Err(Fault::unreadable(Unreadable::NoBraces, self.tokens[self.at].place.clone()))
            }
            _ => self.value(),
        }
    }

    /// Takes a fraction or a negative number that is in the inventory as one value, if one is
    /// spelled out here and this reading chooses to.
    #[inline]
    fn earlier_result(&mut self) -> Option<Exact> {
        if !self.inventory.has_compound || !self.working || self.inventory.first_missing().is_some()
        {
            return None;
        }
        let start = self.at;
        for (value, end) in self.literals().into_iter().flatten() {
            // In `-2^2` and `1/2^2` the power is of 2.
            if value.is_compound()
                && !self.is_raised_at(end)
                && self.inventory.unused().any(|held| *held == value)
                && self.choose()
            {
                self.at = end;
                self.take(&value, start);
                return Some(value);
            }
        }
        None
    }

    /// The fraction and the negative number that start here, each with where it ends.
    #[cold]
    fn literals(&self) -> [Option<(Exact, usize)>; 2] {
        let signed_at = |at: usize| match (self.kind_at(at)?, self.kind_at(at + 1)) {
            (TokenKind::Number(number), _) => Some((number.clone(), at + 1)),
            (TokenKind::Operator(Operator::Subtract), Some(TokenKind::Number(number))) => {
                Some((number.negated(), at + 2))
            }
            _ => None,
        };
        let skip = |at: usize, kind: TokenKind| (self.kind_at(at) == Some(&kind)).then_some(at + 1);
        let argument_at = |at: usize| match skip(at, TokenKind::Open) {
            Some(inside) => signed_at(inside)
                .and_then(|(value, end)| Some((value, skip(end, TokenKind::Close)?))),
            None => signed_at(at),
        };
        let slashed = || {
            let (top, end) = signed_at(self.at)?;
            let (bottom, end) = signed_at(skip(end, TokenKind::Operator(Operator::Divide))?)?;
            Some((top.apply(Operator::Divide, &bottom)?, end))
        };
        let stacked = || {
            let minus = skip(self.at, TokenKind::Operator(Operator::Subtract));
            let (top, end) = argument_at(skip(minus.unwrap_or(self.at), TokenKind::Frac)?)?;
            let (bottom, end) = argument_at(end)?;
            Some((
                if minus.is_some() { top.negated() } else { top }
                    .apply(Operator::Divide, &bottom)?,
                end,
            ))
        };
        [slashed().or_else(stacked), signed_at(self.at).filter(|&(_, end)| end > self.at + 1)]
    }

    pub fn choose(&mut self) -> bool {
        if self.chosen == self.choices.len() {
            self.choices.push(true);
        }
        self.chosen += 1;
        self.choices[self.chosen - 1]
    }

    fn apply(&mut self, left: &Exact, operator: Operator, right: &Exact, start: usize) -> Exact {
        let Some(value) = left.apply(operator, right) else {
            return self.undefined(Undefined::DivisionByZero, start);
        };
        self.finish_step(Instruction::Apply(Operation::Operator(operator)), &value, start);
        value
    }

    /// Notes a step that has no value, and gives a stand-in. What that leads to is no further fault.
    pub fn undefined(&mut self, why: Undefined, start: usize) -> Exact {
        if !self.is_undefined {
            self.primary.note(FaultDetail::Undefined(why), Some(self.place_from(start)));
        }
        self.is_undefined |= self.working;
        Exact::ZERO
    }

    fn take(&mut self, value: &Exact, start: usize) {
        if !self.rules.is_plain() {
            return self.take_by_house_rules(value, start);
        }
        let place = self.place_from(start);
        if let Some(at) = self.inventory.take(value, place) {
            self.record(Instruction::Push(at));
        }
    }

    pub fn record(&mut self, instruction: Instruction) {
        if let Some(instructions) = &mut self.instructions {
            instructions.push(instruction);
        }
    }

    pub fn finish_step(&mut self, instruction: Instruction, value: &Exact, start: usize) {
        if !self.working {
            return;
        }
        self.record(instruction);
        // Where a number is written with an operator, the lexer has left this check to the parser.
        let operator = match instruction {
            Instruction::Apply(operation) => operation.operator(),
            _ => Some(Operator::Subtract),
        };
        if let Some(operator) = operator.filter(|&it| !self.rules.operators().contains(it)) {
            let place = Some(self.place_from(start));
            self.primary.note(FaultDetail::LeftOutOfRules(operator, self.rules), place);
        }
        if self.rules.has_whole_steps() && value.is_compound() {
            self.primary.note(FaultDetail::NotWhole, Some(self.place_from(start)));
        }
        if self.rules.is_countdown() && !(value.is_whole() && value.is_positive()) {
            let place = Some(self.place_from(start));
            self.primary.note(FaultDetail::IllegalStep(value.clone()), place);
        }
    }

    fn skip_separators(&mut self) -> bool {
        let start = self.at;
        while matches!(self.peek(), Some(TokenKind::Separator | TokenKind::Line)) {
            self.at += 1;
        }
        self.at > start
    }

    fn kind_at(&self, at: usize) -> Option<&'a TokenKind> {
        self.tokens.get(at).map(|token| &token.kind)
    }

    pub fn peek(&self) -> Option<&'a TokenKind> {
        self.kind_at(self.at)
    }

    /// The text from token `start` to the last one read.
    pub fn place_from(&self, start: usize) -> Range<usize> {
        self.tokens[start].place.start..self.tokens[self.at - 1].place.end
    }
}
