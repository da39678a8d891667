//! Judging an answer, by backtracking over its ambiguous readings.

use super::exact::Exact;
use super::fault::{Fault, FaultDetail, Unreadable};
use super::inventory::Inventory;
use super::parser::{Instruction, Parser};
use super::tokens::{self, Tokens};
use crate::arithmetic::{Fraction, Number, Operators, Puzzle, Rules};

pub(crate) const MAX_CHARACTERS: usize = 4096;
/// Enough tokens for most answers, and small enough for the allocator's fast path.
const USUAL_TOKENS: usize = 24;

/// The most readings tried of one answer. Each place where a fraction could be an earlier result
/// doubles them at worst, but a reading is dropped at its first misused number.
pub(super) const MAX_READINGS: usize = 256;

/// Reads a move in a game: any working on `tiles`, which need not use them all or reach the target.
pub(in crate::arithmetic) fn read_move(
    text: &str,
    puzzle: &Puzzle,
    tiles: &[Fraction],
) -> Result<Vec<Instruction>, Fault> {
    let mut instructions = Vec::new();
    Checker::of(puzzle, tiles).judge(text, Some(&mut instructions)).map(|()| instructions)
}

/// Judges a whole answer in a game, where it must be arithmetic.
pub(in crate::arithmetic) fn check_working(text: &str, puzzle: &Puzzle) -> Result<(), Fault> {
    Checker::of(puzzle, &puzzle.values()).judge(text, None)
}

/// The rules, numbers and target that an answer is judged against.
pub(super) struct Checker<'a, T> {
    pub rules: Rules,
    pub numbers: &'a [T],
    pub target: Number,
}

impl<'a> Checker<'a, Fraction> {
    fn of(puzzle: &Puzzle, numbers: &'a [Fraction]) -> Self {
        Self { rules: puzzle.rules(), numbers, target: puzzle.target().into() }
    }
}

impl<T: Clone + Into<Exact>> Checker<'_, T> {
    pub fn dealt(&self) -> impl Iterator<Item = Exact> {
        self.numbers.iter().map(|number| number.clone().into())
    }

    pub fn inventory(&self) -> Inventory {
        let mut inventory = Inventory::with_capacity(2 * self.numbers.len());
        self.dealt().for_each(|value| inventory.deal(value));
        inventory
    }

    #[inline]
    pub fn tokens(&self, text: &str) -> Result<Tokens, Fault> {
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
        let (all_needed, mut inventory) = (finished && !rules.is_countdown(), self.inventory());
        instructions.iter_mut().for_each(|instructions| instructions.clear());
        let mut parser =
            Parser::new(tokens, rules, &mut inventory, choices, instructions.as_deref_mut());
        let value = parser.steps(|_, _, _| {})?;
        let Parser { mut primary, made, divides_by_zero, .. } = parser;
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
            return Err(fault.with_value((!divides_by_zero).then_some(made)));
        }
        // A bare number is not a move, unless it wins.
        let wins = value == target && (rules.is_countdown() || self.numbers.len() == 1);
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
