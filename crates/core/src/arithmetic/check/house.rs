//! The parser's part for house rules, and for cards that keep their order.

use super::exact::Exact;
use super::fault::{Fault, FaultDetail};
use super::parser::{Instruction, Parser};
use super::tokens::{MAX_DEPTH, TokenKind};
use crate::arithmetic::{Operation, Undefined};

impl Parser<'_> {
    /// Reads the factorial and the exponent that follow a value. `3!!` is left to be refused, since
    /// it has two meanings.
    #[cold]
    pub(super) fn raised(&mut self, mut value: Exact, start: usize) -> Result<Exact, Fault> {
        if self.peek() == Some(&TokenKind::Factorial) {
            self.at += 1;
            value = self.operate(&value, Operation::Factorial, &value, start)?;
        }
        if self.peek() == Some(&TokenKind::Power) {
            self.at += 1;
            let exponent = self.nested(Self::signed)?;
            value = self.operate(&value, Operation::Power, &exponent, start)?;
        }
        Ok(value)
    }

    /// Reads the argument of a function such as `sqrt`.
    #[cold]
    pub(super) fn call(&mut self, function: Operation, start: usize) -> Result<Exact, Fault> {
        let argument = self.nested(Self::value)?;
        self.operate(&argument, function, &argument, start)
    }

    /// These nest with no brackets, so the lexer has not limited their depth.
    fn nested(&mut self, read: fn(&mut Self) -> Result<Exact, Fault>) -> Result<Exact, Fault> {
        if self.depth > MAX_DEPTH {
            return Err(FaultDetail::TooDeep.into());
        }
        self.depth += 1;
        let value = read(self);
        self.depth -= 1;
        value
    }

    fn operate(
        &mut self,
        left: &Exact,
        operation: Operation,
        right: &Exact,
        start: usize,
    ) -> Result<Exact, Fault> {
        match left.operate(operation, right) {
            Ok(value) => {
                self.finish_step(Instruction::Apply(operation), &value, start);
                Ok(value)
            }
            Err(why @ Undefined::TooLarge) => {
                Err(Fault::at(FaultDetail::Undefined(why), self.place_from(start)))
            }
            Err(why) => Ok(self.undefined(why, start)),
        }
    }

    /// Takes a number as one card, or as digits to join if this reading chooses to.
    #[cold]
    pub(super) fn take_by_house_rules(&mut self, number: &Exact, start: usize) {
        let pieces = self.rules.allows(Operation::Join).then(|| self.inventory.pieces_of(number));
        let is_held = self.inventory.unused().any(|held| held == number);
        let Some(pieces) = pieces.flatten().filter(|_| !is_held || !self.choose()) else {
            return self.take_in_turn(number, false, start);
        };
        for (at, piece) in pieces.iter().enumerate() {
            self.take_in_turn(piece, true, start);
            if at > 0 {
                self.record(Instruction::Apply(Operation::Join));
            }
        }
    }

    /// In order, a step starts at any card, and each further one must be the next on its right.
    fn take_in_turn(&mut self, value: &Exact, must_join: bool, start: usize) {
        let mut row = self.inventory.row(|held, joins| held == value && (joins || !must_join));
        let is_in_order = self.rules.is_in_order();
        if let Some((_, last)) = self.run.filter(|_| is_in_order) {
            row.retain(|card| card.place > last);
            row.truncate(1);
        }
        row.retain(|card| card.is_wanted);
        // Of equal cards whose order is free, it is best to spend one that cannot be joined.
        let spent =
            self.inventory.row(|held, joins| held == value && !joins && !is_in_order && !must_join);
        while is_in_order && row.len() > 1 && !self.choose() {
            row.remove(0);
        }
        let place = self.place_from(start);
        match spent.into_iter().find(|card| card.is_wanted).or(row.first().copied()) {
            Some(card) => {
                self.run = Some((self.run.map_or(card.place, |(first, _)| first), card.place));
                self.inventory.use_up(card.at);
                self.record(Instruction::Push(card.at));
            }
            None => {
                if self.inventory.take(value, place.clone()).is_some() {
                    self.primary.note(FaultDetail::OutOfOrder, Some(place));
                }
            }
        }
    }
}
