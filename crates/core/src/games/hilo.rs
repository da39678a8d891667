//! Higher or lower: the smallest whole game, and the one to copy.

use fourfold_words::{Language, Message, Phrase, list, msg};
use serde::Serialize;
use serde_json::{Map, Value, json};

use super::kind::{Dealer, Kind};
use super::playable::{
    Coaching, Drawing, End, Gameplay, Merit, Multiplayer, Reveal, Score, Training, drawn, filled,
};
use super::settings::{Role, Setting, Settings};
use super::terminal::{
    Debrief, Dialogue, HELP, Narration, SKIP_TO_SECRET, Script, guessing_ending,
};
use crate::hilo::{Game, Reply, Rules};
use crate::messages::ToMessage;
use crate::random::Random;
use crate::refusal::Refusal;
use crate::typed::{self, Marks};
use crate::{Status, Watch};

pub static HILO: Kind = Kind {
    name: "hilo",
    title: Phrase(|| msg!("game-hilo")),
    about: Phrase(|| msg!("game-hilo-about")),
    board: "hilo",
    settings: &[
        Setting::whole("max", Role::Play)
            .usually("100")
            .offered(|| msg!("setting-highest-secret"), "The largest possible secret"),
        Setting::whole("attempts", Role::Play).offered(
            || msg!("setting-attempts"),
            "The guesses allowed [default: just enough for perfect play]",
        ),
        Setting::whole("secret", Role::Own)
            .offered(|| msg!("setting-secret"), "The number to find [default: drawn at random]"),
    ],
    duel_setting: Some("secret"),
    dealer,
    dialogue: Dialogue {
        examples: "  fourfold hilo\n  fourfold hilo --max 1000",
        commands: &[SKIP_TO_SECRET, HELP],
        ..Dialogue::PLAIN
    },
    ..Kind::PLAIN
};

fn dealer(settings: &Settings, mut random: Random) -> Result<Dealer, Refusal> {
    let max = settings.wide("max", 1..=u64::MAX)?.unwrap_or(100);
    let rules = Rules::new(max, settings.whole("attempts", 1..=u32::MAX)?)?;
    let own = settings.wide("secret", 1..=max)?.map(|it| Game::new(rules, it)).transpose()?;
    Ok(Box::new(move |_| match &own {
        Some(game) => Ok(Box::new(game.clone())),
        None => Ok(Box::new(Game::new(rules, rules.draw(&mut random))?)),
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
    /// Its name for programs, which is the same in any language.
    reply: &'static str,
    /// Where the secret lies: 1 above the guess, -1 below it, 0 on it.
    way: i8,
}

impl HiloTurn {
    fn new(game: &Game, guess: u64) -> Self {
        let (reply, way) = match game.reply(guess) {
            Reply::TooLow => ("too low", 1),
            Reply::TooHigh => ("too high", -1),
            Reply::Correct => ("correct", 0),
        };
        Self { guess: guess.to_string(), reply, way }
    }
}

impl Gameplay for Game {
    fn puzzle(&self) -> Value {
        json!({"secret": self.secret(), "max": self.rules().max(), "attempts": self.rules().attempts()})
    }

    /// A repeated guess is a slip, so it is refused, and costs nothing.
    fn play(&mut self, text: &str) -> Result<(), Refusal> {
        let number = typed::whole(text, Marks::English);
        let Some(&guess) = self.guesses().iter().find(|&&made| Some(made) == number) else {
            return self.replay(text);
        };
        let reply = self.reply(guess).to_message();
        Err(Refusal::new("repeated_guess", msg!("hilo-repeated-guess", guess, reply)))
    }

    /// The library's [`Game::guess`] takes a repeated guess, so a record may hold one.
    fn replay(&mut self, text: &str) -> Result<(), Refusal> {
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

    fn counts(&self, _: End, _: bool) -> bool {
        !self.guesses().is_empty()
    }
}

impl Drawing for Game {
    fn rule(&self) -> Message {
        msg!("hilo-rule", max = self.rules().max())
    }

    fn board(&self, over: bool) -> Value {
        let (low, high) = self.range_after(self.guesses());
        drawn(HiloBoard {
            max: self.rules().max().to_string(),
            attempts: self.rules().attempts(),
            turns: self.guesses().iter().map(|&guess| HiloTurn::new(self, guess)).collect(),
            low: low.to_string(),
            high: high.to_string(),
            secret: over.then(|| self.secret().to_string()),
        })
    }

    fn marks(&self) -> Vec<String> {
        let mark = |&guess: &u64| match self.reply(guess) {
            Reply::TooLow => "↑",
            Reply::TooHigh => "↓",
            Reply::Correct => "●",
        };
        vec![self.guesses().iter().map(mark).collect()]
    }
}

impl Coaching for Game {}

impl Training for Game {
    fn merit(&self, _: &dyn Watch) -> Result<Option<Merit>, Refusal> {
        Ok(self.last_loss().map(|guesses| Merit::Lost { guesses, exact: true }))
    }

    fn attempts_left(&self) -> Option<u32> {
        Some(self.rules().attempts() - self.guesses().len() as u32)
    }

    fn names(&self) -> Vec<String> {
        vec![self.secret().to_string()]
    }

    fn may_give_up(&self) -> bool {
        false
    }
}

impl Multiplayer for Game {
    fn task(&self) -> Value {
        filled(self.board(false)).into()
    }

    fn last_reply(&self) -> Map<String, Value> {
        filled(drawn(self.guesses().last().map(|&guess| HiloTurn::new(self, guess))))
    }

    fn answers(&self) -> Vec<Reveal> {
        vec![Message::verbatim(self.secret()).into()]
    }
}

impl Narration for Game {
    fn script(&self, language: &dyn Language) -> Script {
        let (max, attempts, made) = (self.rules().max(), self.rules().attempts(), self.guesses());
        let reply =
            |&guess: &u64| msg!("script-hilo-reply", reply = self.reply(guess).to_message());
        Script {
            welcome: language.text(&msg!("script-hilo-welcome", max, attempts)),
            prompt: language.plain(&msg!("script-guess-prompt", number = made.len() + 1, attempts)),
            reply: made.last().map(|guess| language.text(&reply(guess))).unwrap_or_default(),
            ..Script::default()
        }
    }

    fn ending(&self, hints: u32, _: bool) -> Option<Message> {
        Some(guessing_ending(self.status(), self.guesses().len(), hints, self.secret().to_string()))
    }

    fn debrief(&self, recalled: bool, language: &dyn Language) -> Result<Option<Debrief>, Refusal> {
        let line =
            |&guess: &u64| msg!("script-hilo-turn", guess, reply = self.reply(guess).to_message());
        let turn =
            |&guess: &u64| json!({"guess": guess, "reply": HiloTurn::new(self, guess).reply});
        Ok(recalled.then(|| Debrief {
            text: language.text(&list!("list-lines", self.guesses().iter().map(line))),
            report: json!({"turns": Vec::from_iter(self.guesses().iter().map(turn))}),
        }))
    }
}
