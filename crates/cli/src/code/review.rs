//! `review`: each guess of a game beside the best one.

use std::io::Write;

use clap::Args;
use fourfold_core::code::{CodeError, Game, Rules};
use fourfold_core::tools::{ToMessage, review_report, review_table};
use fourfold_words::msg;

use crate::failure::{CommandResult, Conclusion, Failure};
use crate::global::Global;
use crate::language::language;
use crate::output::json_line;
use crate::style::styled;

pub const EXAMPLES: &str = "\
Examples:
  fourfold bulls review --secret 5831 1234 5678 5831
  fourfold mastermind review --secret 3632 1122 1344 3526 3632 --json";

#[derive(Args)]
pub struct Options {
    /// The code that was to be found
    #[arg(long, value_name = "CODE")]
    secret: String,
    /// The guesses, first to last
    #[arg(value_name = "GUESS", required = true)]
    guesses: Vec<String>,
}

impl Options {
    pub fn run(self, rules: Rules, global: &Global) -> CommandResult {
        let secret = rules
            .secret(&self.secret)
            .map_err(|error| Failure::because("--secret", error.to_message()))?;
        // A game played elsewhere may have allowed more attempts.
        let mut game = Game::new(rules.with_attempts(u32::MAX)?, secret)?;
        for (number, text) in (1..).zip(&self.guesses) {
            game.guess(text).map_err(|error| {
                let cause = match error {
                    CodeError::GameOver => msg!("review-command-already-found"),
                    _ => error.to_message(),
                };
                Failure::new(msg!("review-command-bad-guess", number, guess = text, cause))
            })?;
        }
        let review = game.review()?;
        let mut out = anstream::stdout().lock();
        if global.json {
            json_line(&mut out, &review_report(&review, language()))?;
        } else {
            writeln!(out, "{}", styled(&review_table(&review, language())))?;
        }
        Ok(Conclusion::Yes)
    }
}
