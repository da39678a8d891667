//! Judging an answer, by backtracking over its ambiguous readings.

use super::exact::Exact;
use super::fault::{Fault, FaultDetail, Unreadable};
use super::inventory::Inventory;
use super::parser::{Instruction, Parser};
use super::tokens::{self, Tokens};
use crate::arithmetic::{Fraction, Number, Operators, Rules};

pub(crate) const MAX_CHARACTERS: usize = 4096;
/// Enough tokens for most answers, and small enough for the allocator's fast path.
const USUAL_TOKENS: usize = 24;

/// The most readings tried of one answer. Each place where a fraction could be an earlier result
/// doubles them at worst, but a reading is dropped at its first misused number.
pub(super) const MAX_READINGS: usize = 256;

/// The rules, numbers and target that an answer is judged against.
pub(in crate::arithmetic) struct Checker<'a, T> {
    pub rules: Rules,
    pub numbers: &'a [T],
    pub target: Number,
    /// One bit for each number that may be joined. By default those are the digits.
    pub digits: Option<u16>,
    /// The numbers at the start that a move passes over, where equal ones keep their order.
    pub skipped: usize,
}

impl<'a, T> Checker<'a, T> {
    #[inline]
    pub fn new(rules: Rules, numbers: &'a [T], target: Number) -> Self {
        Self { rules, numbers, target, digits: None, skipped: 0 }
    }
}

/// What an expression makes, whatever numbers it uses: as it should be worked out, or else from
/// `left_to_right`.
pub(crate) fn evaluate(text: &str, rules: Rules, left_to_right: bool) -> Option<Fraction> {
    let rules = rules.with_operators(Operators::ALL);
    let tokens = Checker::<Fraction>::new(rules, &[], 0.into()).tokens(text).ok()?;
    let (mut inventory, mut choices) = (Inventory::default(), Vec::new());
    Parser::new(&tokens, rules, &mut inventory, &mut choices, None).claim(left_to_right)?.fraction()
}

impl<T: Clone + Into<Exact>> Checker<'_, T> {
    /// Reads a move in a game: any working, which need not use every number or reach the target.
    pub fn read_move(&self, text: &str) -> Result<Vec<Instruction>, Fault> {
        let mut instructions = Vec::new();
        self.judge(text, Some(&mut instructions)).map(|()| instructions)
    }

    pub(super) fn dealt(&self) -> impl Iterator<Item = Exact> {
        self.numbers.iter().map(|number| number.clone().into())
    }

    pub(super) fn inventory(&self) -> Inventory {
        let mut inventory = Inventory::with_capacity(2 * self.numbers.len());
        for (at, value) in self.dealt().enumerate() {
            let is_digit = matches!(value, Exact::Small(0..=9, 1));
            inventory.deal(value, self.digits.map_or(is_digit, |bits| bits >> at & 1 == 1));
        }
        (0..self.skipped.min(self.numbers.len())).for_each(|at| inventory.use_up(at));
        inventory
    }

    #[inline]
    pub(super) fn tokens(&self, text: &str) -> Result<Tokens, Fault> {
        if text.len() > MAX_CHARACTERS && text.chars().nth(MAX_CHARACTERS).is_some() {
            return Err(FaultDetail::TooLong.into());
        }
        let expected = |number: &Exact| {
            let mut known = self.dealt().chain([Exact::from(self.target)]);
            known.any(|known| known == *number || known.negated() == *number)
        };
        // The `/` or `-` in a dealt number is not an operation. Only the parser can tell which is
        // which, so the lexer must then allow every operator.
        let is_narrowed = self.rules.operators() != Operators::ALL;
        let rules = match is_narrowed && self.dealt().any(|number| number.is_compound()) {
            true => self.rules.with_operators(Operators::ALL),
            false => self.rules,
        };
        let mut tokens = Tokens::with_capacity(USUAL_TOKENS);
        tokens::tokenize(text, rules, &expected, &mut tokens).map(|()| tokens)
    }

    /// Judges `text` as a move if there are `instructions` to record, and else as a finished
    /// answer.
    pub fn judge(
        &self,
        text: &str,
        mut instructions: Option<&mut Vec<Instruction>>,
    ) -> Result<(), Fault> {
        let tokens = self.tokens(text)?;
        // Any correct reading wins. Failing that, report the one that came closest.
        let (mut choices, mut closest) = (Vec::new(), None::<Fault>);
        for _ in 0..MAX_READINGS {
            let Err(fault) = self.read(&tokens, &mut choices, instructions.as_deref_mut()) else {
                return Ok(());
            };
            let fault = closest.filter(|kept| kept.reason() >= fault.reason()).unwrap_or(fault);
            if !backtrack(&mut choices) {
                return Err(fault);
            }
            closest = Some(fault);
        }
        Err(FaultDetail::Unreadable(Unreadable::TooManyReadings).into())
    }

    #[inline]
    fn read(
        &self,
        tokens: &Tokens,
        choices: &mut Vec<bool>,
        mut instructions: Option<&mut Vec<Instruction>>,
    ) -> Result<(), Fault> {
        let (rules, target, finished) =
            (self.rules, Exact::from(self.target), instructions.is_none());
        let (all_needed, mut inventory) = (finished && !rules.has_spare_cards(), self.inventory());
        instructions.iter_mut().for_each(|instructions| instructions.clear());
        let mut parser =
            Parser::new(tokens, rules, &mut inventory, choices, instructions.as_deref_mut());
        let value = parser.steps(|_, _, _| {})?;
        let Parser { mut primary, made, is_undefined, .. } = parser;
        if inventory.first_missing().is_some()
            || (all_needed && inventory.unused().next().is_some())
        {
            primary.note(
                FaultDetail::Misused(inventory.misuses(all_needed)),
                inventory.first_missing(),
            );
        }
        if finished && value != target {
            primary
                .note(FaultDetail::Misses { value: value.clone(), wanted: target.clone() }, None);
        }
        if let Some(fault) = primary.0 {
            return Err(fault.with_value((!is_undefined).then_some(made)));
        }
        // A bare number is not a move, unless it wins.
        let wins = value == target && (rules.has_spare_cards() || self.numbers.len() == 1);
        let changes = |instruction: &Instruction| {
            matches!(instruction, Instruction::Apply(_))
                || (matches!(instruction, Instruction::Negate) && value != Exact::ZERO)
        };
        match instructions {
            Some(instructions) if !wins && !instructions.iter().any(changes) => {
                Err(FaultDetail::Unreadable(Unreadable::NoMove).into())
            }
            _ => Ok(()),
        }
    }
}

/// Advances to the next reading, depth first: flips the last choice that is still at its default.
/// False if every reading has been tried.
pub(super) fn backtrack(choices: &mut Vec<bool>) -> bool {
    let Some(last) = choices.iter().rposition(|&as_result| as_result) else { return false };
    choices.truncate(last);
    choices.push(false);
    true
}
