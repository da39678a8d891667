//! Higher or lower: the smallest whole game, and the one to copy.

use serde::Serialize;
use serde_json::{Value, json};

use super::game::{Action, Afterword, Dealer, Dialogue, Game, Kind, Merit, Score, Script, drawn};
use super::settings::{Role, Setting, Settings};
use crate::english::{count, guessing_ending};
use crate::hilo::{self, Reply, Rules};
use crate::random::Random;
use crate::text::{Message, Text, text};
use crate::{Status, Watch};

pub static HILO: Kind = Kind {
    name: "hilo",
    title: "Higher or lower",
    about: "Find a secret number, told each time which way it lies",
    board: "hilo",
    settings: &[
        Setting::wide("max", Role::Play)
            .usually("100")
            .offered("Highest number", "The largest possible secret"),
        Setting::whole("attempts", Role::Play)
            .offered("Attempts", "The guesses allowed [default: just enough for perfect play]"),
        Setting::wide("secret", Role::Own)
            .offered("Your own secret", "The number to find [default: drawn at random]"),
    ],
    has_secret: true,
    dealer,
    dialogue: Dialogue {
        examples: "  fourfold hilo\n  fourfold hilo --max 1000",
        commands: &[
            ("skip", Action::Stop, "give up, and see the secret"),
            ("help", Action::Help, ""),
        ],
        ..Dialogue::PLAIN
    },
    ..Kind::PLAIN
};

fn dealer(settings: &Settings, mut random: Random) -> Result<Dealer, Message> {
    let rules = Rules::new(settings.get("max").unwrap_or(100), settings.get("attempts"))?;
    let own = settings.get("secret").map(|secret| hilo::Game::new(rules, secret)).transpose()?;
    Ok(Box::new(move |_| match &own {
        Some(game) => Ok(Box::new(game.clone())),
        None => Ok(Box::new(hilo::Game::new(rules, rules.draw(&mut random))?)),
    }))
}

/// Numbers are text, since they can pass what JavaScript holds exactly.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct HiloBoard {
    max: String,
    attempts: u32,
    turns: Vec<HiloTurn>,
    /// The ends of the range that the replies have left.
    low: String,
    high: String,
    secret: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct HiloTurn {
    guess: String,
    reply: String,
    /// Where the secret lies: 1 above the guess, -1 below it, 0 on it.
    way: i8,
}

impl Game for hilo::Game {
    fn puzzle(&self) -> Value {
        json!({"secret": self.secret(), "max": self.rules().max(), "attempts": self.rules().attempts()})
    }

    fn play(&mut self, text: &str) -> Result<(), Message> {
        Ok(self.guess(text).map(drop)?)
    }

    fn moves(&self) -> Vec<String> {
        self.guesses().iter().map(u64::to_string).collect()
    }

    fn status(&self) -> Status {
        self.status()
    }

    fn score(&self) -> Score {
        Score { attempts: Some(self.guesses().len() as u32), points: None }
    }

    fn merit(&self, _: &dyn Watch) -> Result<Option<Merit>, Message> {
        Ok(self.last_loss().map(|guesses| Merit::Lost { guesses, exact: true }))
    }

    fn rule(&self) -> String {
        format!("Find the secret number, from 1 to {}.", self.rules().max())
    }

    fn board(&self, over: bool) -> Value {
        let (low, high) = self.range_after(self.guesses());
        let turn = |&guess: &u64| HiloTurn {
            guess: guess.to_string(),
            reply: self.reply(guess).to_string(),
            way: self.secret().cmp(&guess) as i8,
        };
        let max = self.rules().max();
        drawn(HiloBoard {
            max: max.to_string(),
            attempts: self.rules().attempts(),
            turns: self.guesses().iter().map(turn).collect(),
            low: low.to_string(),
            high: high.to_string(),
            secret: over.then(|| self.secret().to_string()),
        })
    }

    fn script(&self, hints: u32) -> Script {
        let (max, attempts, made) = (self.rules().max(), self.rules().attempts(), self.guesses());
        let allowed = count(attempts, "attempt");
        Script {
            welcome: text![
                "I am thinking of a number from 1 to ",
                max,
                ". You have ",
                allowed,
                "."
            ],
            prompt: format!("Guess {} of {attempts}: ", made.len() + 1),
            reply: text![made.last().map(|&guess| text!["That is ", self.reply(guess), "."])],
            ending: guessing_ending(self.status(), made.len(), hints, self.secret()),
            ..Script::default()
        }
    }

    fn marks(&self) -> Vec<String> {
        let mark = |&guess: &u64| match self.reply(guess) {
            Reply::TooLow => "↑",
            Reply::TooHigh => "↓",
            Reply::Correct => "●",
        };
        vec![self.guesses().iter().map(mark).collect()]
    }

    fn answers(&self) -> Vec<Text> {
        vec![text![self.secret()]]
    }

    fn afterword(&self, recalled: bool) -> Result<Option<Afterword>, Message> {
        let replies = || self.guesses().iter().map(|&guess| (guess, self.reply(guess).to_string()));
        let lines: Vec<String> =
            replies().map(|(guess, reply)| format!("{guess} was {reply}.")).collect();
        let turns: Vec<Value> =
            replies().map(|(guess, reply)| json!({"guess": guess, "reply": reply})).collect();
        Ok(recalled.then(|| Afterword {
            text: text![lines.join("\n")],
            report: json!({"turns": turns}),
            board: Value::Null,
        }))
    }
}
