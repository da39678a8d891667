//! `assist`: the next guess for a game played elsewhere, or a game in which the program guesses.

use std::io::{self, IsTerminal, Write};

use clap::Args;
use fourfold_core::code::{Code, LeadingZero, Palette, Rules, Turn};
use fourfold_core::tools::{ToMessage, counts_only, secret_in_words};
use fourfold_core::typed::first_word;
use fourfold_words::{Message, list, msg, padded};

use super::finding::{Finding, allowing};
use crate::console::{Console, QUIT};
use crate::failure::{self, CommandResult, Conclusion, Failure};
use crate::global::Global;
use crate::language::{language, plain};
use crate::output::json_line;
use crate::style::{GOOD, paint};

pub const EXAMPLES: &str = "\
Examples:
  fourfold bulls assist                      think of a secret, and I find it
  fourfold bulls assist 1234=0,2 2546=1,1    what to guess after these turns
  fourfold bulls assist 1234=3,0 --list      the secrets that still fit
  fourfold bulls assist --length 3 '682: one digit is right and in its place'
  fourfold mastermind assist --alphabet rgbycm rrgb=bw
  fourfold mastermind assist 1123=1,0 --json";

/// What the player can type, besides feedback.
const FIX: &str = "fix";
const UNDO: &str = "undo";
const HELP: &str = "help";

#[derive(Args)]
pub struct Options {
    /// The turns so far: each guess, with its digits in place and out of place
    #[arg(value_name = "GUESS=IN,OUT", allow_negative_numbers = true)]
    turns: Vec<String>,
    /// Go on asking for feedback [default on a terminal, with no turns]
    #[arg(long, conflicts_with = "json")]
    interactive: bool,
    /// Also list the secrets that still fit
    #[arg(long, conflicts_with = "interactive")]
    list: bool,
}

impl Options {
    pub fn run(self, rules: Rules, global: &Global) -> CommandResult {
        let mut palette = Palette::default();
        let read = |(number, text): (usize, &String)| {
            rules.turn_in(text, &mut palette).map_err(|e| {
                Failure::new(msg!(
                    "assist-command-bad-turn",
                    number,
                    turn = text,
                    cause = e.to_message()
                ))
            })
        };
        let written = rules.rejoined(&Vec::from_iter(self.turns.iter().map(String::as_str)));
        let turns = (1..).zip(&written).map(read).collect::<Result<Vec<_>, _>>()?;
        if let Some(note) = counts_only(&written.concat()) {
            failure::note(&note);
        }
        let asks = turns.is_empty() && !global.json && !self.list && io::stdin().is_terminal();
        if self.interactive || asks {
            return Assistant { rules, turns, palette, console: Console::new(global) }.run();
        }
        let finding = Finding::new(rules, &turns)?;
        let zero = LeadingZero::find(rules, &turns)?;
        let secrets = self.list.then(|| rules.secrets_fitting(&turns)).transpose()?;
        let secrets = secrets.map(|secrets| Vec::from_iter(secrets.iter().map(Code::to_string)));
        let mut out = anstream::stdout().lock();
        let printed = match (global.json, secrets) {
            (true, secrets) => json_line(&mut out, &finding.report(rules, &turns, secrets)?)
                .and_then(|()| zero.map_or(Ok(()), |zero| global.remark(&allowing(&zero)))),
            (false, Some(secrets)) if !secrets.is_empty() => {
                let secrets = language().wrapped(&Message::verbatim(secrets.join(" ")), "");
                writeln!(out, "{}\n\n{secrets}", finding.in_words(&turns, zero.as_ref()))
            }
            (false, _) => writeln!(out, "{}", finding.in_words(&turns, zero.as_ref())),
        };
        let conclusion =
            if matches!(finding, Finding::Advice(_)) { Conclusion::Yes } else { Conclusion::No };
        conclusion.after(printed)
    }
}

/// A table of what the player can type.
fn help() -> String {
    let notations = list!("list-commas", ["1A2B", "+1 -2", "bww"]);
    let rows = [
        ("1,2".to_owned(), msg!("assist-command-help-feedback", notations)),
        (
            plain(&msg!("assist-command-any-guess", feedback = "1,2")),
            msg!("assist-command-help-guess"),
        ),
        (format!("{FIX} 2 1,0"), msg!("assist-command-help-fix")),
        (UNDO.to_owned(), msg!("assist-command-help-undo", undo = UNDO)),
        (format!("{HELP}, {QUIT}"), msg!("assist-command-help-others")),
    ];
    rows.map(|(typed, meaning)| format!("  {} {}", padded(&typed, 13), plain(&meaning))).join("\n")
}

struct Assistant {
    rules: Rules,
    turns: Vec<Turn>,
    palette: Palette,
    console: Console,
}

impl Assistant {
    fn run(mut self) -> CommandResult {
        let mut finding = Finding::new(self.rules, &self.turns)?;
        self.console.say(&msg!("assist-command-welcome", secret = secret_in_words(self.rules)))?;
        self.console.print(help())?;
        loop {
            let won = self.turns.iter().position(|turn| turn.feedback().is_win());
            let found = match (&finding, won) {
                (Finding::Advice(advice), Some(turn)) => {
                    let secret = advice.suggestion().to_string();
                    Some(msg!("assist-command-found", secret, turn = turn + 1))
                }
                (Finding::Contradiction { slip: Some(slip), .. }, _) if slip.is_won() => {
                    Some(slip.to_message())
                }
                _ => None,
            };
            if let Some(found) = found {
                self.console.print(paint(GOOD, plain(&found)))?;
                return Ok(Conclusion::Yes);
            }
            let zero = LeadingZero::find(self.rules, &self.turns)?;
            let words = finding.in_words(&self.turns, zero.as_ref());
            self.console.print(format_args!("\n{words}"))?;
            if !self.change_turns(finding.suggestion())? {
                self.console.say(&msg!("script-farewell"))?;
                return Ok(Conclusion::Yes);
            }
            finding = Finding::new(self.rules, &self.turns)?;
        }
    }

    /// Asks until a line changes the turns, or the player leaves.
    fn change_turns(&mut self, suggestion: Option<Code>) -> io::Result<bool> {
        let prompt = match suggestion {
            Some(guess) => msg!(
                "assist-command-prompt",
                turn = self.turns.len() + 1,
                guess = guess.to_string()
            ),
            None => msg!("assist-command-fix-prompt", fix = FIX, undo = UNDO),
        };
        while let Some(line) = self.console.ask(&prompt)? {
            match line.to_lowercase().as_str() {
                HELP => self.console.print(help())?,
                line => match self.apply(line, suggestion) {
                    Ok(()) => {
                        counts_only(line).map_or(Ok(()), |note| self.console.say(&note))?;
                        return Ok(true);
                    }
                    Err(reason) => self.console.refuse(reason)?,
                },
            }
        }
        Ok(false)
    }

    fn apply(&mut self, line: &str, suggestion: Option<Code>) -> Result<(), Message> {
        match (first_word(line), suggestion) {
            ((UNDO, ""), _) => {
                self.turns.pop().ok_or(msg!("assist-command-nothing-to-undo"))?;
            }
            ((UNDO, number), _) => drop(self.turns.remove(self.index(number)?)),
            ((FIX, rest), _) => {
                let (number, text) = first_word(rest);
                let index = self.index(number)?;
                self.turns[index] = self.read(text, self.turns[index].guess())?;
            }
            (_, Some(guess)) => {
                let turn = self.read(line, guess)?;
                self.turns.push(turn);
            }
            (_, None) => return Err(msg!("assist-command-fix-first", help = HELP)),
        }
        Ok(())
    }

    /// Reads a whole turn, or just the feedback on `guess`.
    fn read(&mut self, text: &str, guess: Code) -> Result<Turn, Message> {
        let turn = match self.rules.feedback(text) {
            Ok(feedback) => Ok(Turn::new(guess, feedback)),
            Err(_) if text.contains(['=', '＝']) => self.rules.turn_in(text, &mut self.palette),
            Err(error) => self.rules.turn_in(text, &mut self.palette).or(Err(error)),
        };
        turn.map_err(|error| error.to_message())
    }

    fn index(&self, number: &str) -> Result<usize, Message> {
        match (number.parse::<usize>(), self.turns.len()) {
            (Ok(number), turns) if (1..=turns).contains(&number) => Ok(number - 1),
            (_, 0) => Err(msg!("assist-command-no-turns")),
            (_, turns) => Err(msg!("assist-command-no-such-turn", turns)),
        }
    }
}
