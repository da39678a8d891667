//! The puzzles of `worksheet` and `deck`: dealt, or read from a file.

use std::path::Path;

use fourfold_core::arithmetic::{Deal, Number, Position};
use fourfold_core::play::{Refusal, Setup};
use fourfold_core::typed::Marks;
use fourfold_print::{Sum, Worksheet};
use fourfold_words::{Message, msg};

use super::puzzles::PuzzleContext;
use super::rows::{ColumnNames, Rows};
use crate::failure::Failure;
use crate::input::{Expected, Parser};
use crate::worksheet::{GivenRows, Puzzles};

pub struct Sums<'a> {
    pub setup: &'a Setup,
    pub deal: Deal,
    pub columns: ColumnNames,
    pub is_deck: bool,
}

impl Sums<'_> {
    fn setting(&self, wanted: &str) -> Option<&str> {
        self.setup.settings().find(|(name, _)| *name == wanted).map(|(_, value)| value)
    }
}

impl Puzzles for Sums<'_> {
    fn dealt(&self, seed: u64) -> Worksheet {
        let new = if self.is_deck { Worksheet::deck } else { Worksheet::new };
        new(self.deal.clone(), seed)
    }

    fn given(&self, path: &Path) -> Result<Worksheet, Failure> {
        let target = self.setting("target").map(|text| Number::read_target(text, Marks::English));
        // A preset may have a range, and then each row needs a target of its own.
        let is_range = matches!(target, Some(Err(_)));
        let context = PuzzleContext::new(self.deal.rules(), target.and_then(Result::ok));
        let columns = self.columns.column.clone();
        let expected = Expected { columns, target: context.target(), ..Expected::default() };
        let mut input = Rows::open(path, expected.clone(), 1024);
        let (mut parser, mut rows) = (Parser::new(expected), GivenRows::new(path));
        while let Some(block) = input.next()? {
            for record in &block.records {
                let position = parser.row(&block, record).1.and_then(|row| match row.target {
                    None if is_range => {
                        Err("it has no target, and the preset has no one target".into())
                    }
                    _ => context.position(&row),
                });
                input.tell_all(&mut parser.objects.notes);
                rows.push(record.line, position.map_err(|it| Message::verbatim(it.to_string())))?;
            }
        }
        let sums = rows.solve(|position| {
            // A sheet prints one set of rules, and `--whole` is a matter of what it shows.
            let position = &Position::aiming(
                position.rules().with_whole_steps(false),
                position.numbers().clone(),
                position.exact_target(),
            )?;
            if position.rules() != self.deal.rules() {
                return Err(Refusal::bad_setting(msg!("pdf-command-other-rules")));
            }
            let sum = Sum::given(&self.deal, position.clone(), false)?;
            if self.setting("whole").is_some() && !sum.has_whole_steps() {
                return Err(Refusal::bad_setting(msg!("pdf-command-not-whole", flag = "--whole")));
            }
            Ok(sum)
        })?;
        Ok(Worksheet::of_given_sums(sums, self.is_deck)?)
    }
}
