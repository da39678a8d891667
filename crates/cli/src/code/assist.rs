//! `assist`: the next guess for a game played elsewhere, or a game in which the program guesses.

use std::io::{self, IsTerminal, Write};

use clap::Args;
use fourfold_core::code::{Code, LeadingZero, Rules, SolveError, Turn};
use fourfold_core::play::wrapped;
use fourfold_core::tools::secret_in_words;

use super::finding::Finding;
use crate::console::Console;
use crate::failure::{Answer, Failure, Outcome};
use crate::global::Global;
use crate::output::json_line;
use crate::style::{GOOD, paint};

pub const EXAMPLES: &str = "\
Examples:
  fourfold bulls assist                      think of a secret, and I find it
  fourfold bulls assist 1234=0,2 2546=1,1    what to guess after these turns
  fourfold bulls assist 1234=3,0 --list      the secrets that still fit
  fourfold mastermind assist --alphabet rgbycm rrgb=bw
  fourfold mastermind assist 1123=1,0 --json";

const HELP: &str =
    "  1,2           my guess has 1 in place and 2 out of place (or 1A2B, +1 -2, bww)
  GUESS=1,2     you played another guess, and it got this feedback
  fix 2 1,0     turn 2 should have been 1,0 (or GUESS=1,0)
  undo          take back the last turn; undo 2 takes back turn 2
  help, quit    show this again, or stop";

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
    pub fn run(self, rules: Rules, global: &Global) -> Outcome {
        let read = |(number, text): (usize, &String)| {
            rules.turn(text).map_err(|e| Failure::because(format!("turn {number} ({text})"), e))
        };
        let written = rules.rejoined(self.turns.iter().map(String::as_str));
        let turns = (1..).zip(&written).map(read).collect::<Result<Vec<_>, _>>()?;
        let asks = turns.is_empty() && !global.json && !self.list && io::stdin().is_terminal();
        if self.interactive || asks {
            return Dialogue { rules, turns, console: Console::new(global) }.run();
        }
        let finding = Finding::new(rules, &turns)?;
        let secrets = self.list.then(|| rules.secrets_fitting(&turns)).transpose()?;
        let secrets = secrets.map(|secrets| Vec::from_iter(secrets.iter().map(Code::to_string)));
        let mut out = anstream::stdout().lock();
        let printed = match (global.json, secrets) {
            (true, secrets) => json_line(&mut out, &finding.report(rules, &turns, secrets)?),
            (false, Some(secrets)) if !secrets.is_empty() => {
                writeln!(out, "{}\n\n{}", finding.in_words(&turns), wrapped(&secrets.join(" "), ""))
            }
            (false, _) => writeln!(out, "{}", finding.in_words(&turns)),
        };
        let answer = if matches!(finding, Finding::Advice(_)) { Answer::Yes } else { Answer::No };
        let note = about_leading_zero(rules, &turns)?;
        answer.after(printed.and_then(|()| note.map_or(Ok(()), |note| global.remark(note))))
    }
}

fn about_leading_zero(rules: Rules, turns: &[Turn]) -> Result<Option<String>, SolveError> {
    let note = LeadingZero::find(rules, turns)?;
    Ok(note.map(|note| format!("{note} To allow that, add --leading-zero.")))
}

struct Dialogue {
    rules: Rules,
    turns: Vec<Turn>,
    console: Console,
}

impl Dialogue {
    fn run(mut self) -> Outcome {
        let mut finding = Finding::new(self.rules, &self.turns)?;
        self.console.say(format_args!("Think of {}.", secret_in_words(self.rules)))?;
        self.console.say(format_args!("I will find it. Answer each guess like this:\n{HELP}"))?;
        loop {
            let won = self.turns.iter().position(|turn| turn.feedback().is_win());
            let found = match (&finding, won) {
                (Finding::Advice(advice), Some(turn)) => {
                    let (secret, number) = (advice.suggestion(), turn + 1);
                    Some(format!("Your secret is {secret}. I found it on guess {number}."))
                }
                (Finding::Contradiction { slip: Some(slip), .. }, _) if slip.is_won() => {
                    Some(slip.to_string())
                }
                _ => None,
            };
            if let Some(found) = found {
                self.console.say(paint(GOOD, found))?;
                return Ok(Answer::Yes);
            }
            self.console.say(format_args!("\n{}", finding.in_words(&self.turns)))?;
            if let Some(note) = about_leading_zero(self.rules, &self.turns)? {
                self.console.say(note)?;
            }
            if !self.change_turns(finding.suggestion())? {
                self.console.say("Thanks for playing.")?;
                return Ok(Answer::Yes);
            }
            finding = Finding::new(self.rules, &self.turns)?;
        }
    }

    /// Asks until a line changes the turns, or the player leaves.
    fn change_turns(&mut self, suggestion: Option<Code>) -> io::Result<bool> {
        let prompt = match suggestion {
            Some(guess) => format!("Turn {}, feedback on {guess}: ", self.turns.len() + 1),
            None => "Type fix TURN IN,OUT or undo TURN: ".to_owned(),
        };
        while let Some(line) = self.console.ask(&prompt)? {
            match line.to_lowercase().as_str() {
                "help" => self.console.say(HELP)?,
                line => match self.obey(line, suggestion) {
                    Ok(()) => return Ok(true),
                    Err(reason) => self.console.refuse(reason)?,
                },
            }
        }
        Ok(false)
    }

    fn obey(&mut self, line: &str, suggestion: Option<Code>) -> Result<(), String> {
        match (first_word(line), suggestion) {
            (("undo", ""), _) => drop(self.turns.pop().ok_or("there is no turn to take back")?),
            (("undo", number), _) => drop(self.turns.remove(self.index(number)?)),
            (("fix", rest), _) => {
                let (number, text) = first_word(rest);
                let index = self.index(number)?;
                self.turns[index] = self.read(text, self.turns[index].guess())?;
            }
            (_, Some(guess)) => self.turns.push(self.read(line, guess)?),
            (_, None) => return Err("a turn must be mended first: type help to see how".into()),
        }
        Ok(())
    }

    /// Reads a whole turn, or just the feedback on `guess`.
    fn read(&self, text: &str, guess: Code) -> Result<Turn, String> {
        let turn = match self.rules.feedback(text) {
            Ok(feedback) => Ok(Turn::new(guess, feedback)),
            Err(_) if text.contains(['=', '＝']) => self.rules.turn(text),
            Err(error) => self.rules.turn(text).or(Err(error)),
        };
        turn.map_err(|error| error.to_string())
    }

    fn index(&self, number: &str) -> Result<usize, String> {
        match (number.parse::<usize>(), self.turns.len()) {
            (Ok(number), turns) if (1..=turns).contains(&number) => Ok(number - 1),
            (_, 0) => Err("there are no turns yet".to_owned()),
            (_, turns) => Err(format!("that needs the number of a turn, from 1 to {turns}")),
        }
    }
}

fn first_word(line: &str) -> (&str, &str) {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word, rest.trim_start())
}
