//! Rounds as episodes for training a model: text in, and text and a reward out.

use serde::{Deserialize, Serialize};

use super::round::Round;
use super::{Event, Moment, Setup, Sitting};
use crate::arithmetic::check::moves_within;
use crate::games::game::{Action, Command, Merit};
use crate::refusal::Refusal;
use crate::text::{Message, Text};
use crate::{Status, Watch};

/// An episode is cut short at this many moves that are refused, or that join no numbers.
const PATIENCE: u32 = 5;

/// One round after another, under one setup.
pub struct Episodes {
    sitting: Sitting,
    course: Course,
}

/// How the episode in hand has gone.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Course {
    /// The share of the reward for a win that has been paid.
    paid: f64,
    idle_moves: u32,
    is_over: bool,
}

/// What a move leads to.
#[derive(Debug, Default)]
pub struct Outcome {
    /// The reply, and the prompt for the next move.
    pub observation: String,
    /// A win pays 1 in all: in arithmetic, a share with each step that keeps it within reach. A
    /// guess costs the guesses that it loses.
    pub reward: f64,
    /// The round is over, or can no longer be won.
    pub terminated: bool,
    /// Too many moves were refused or idle.
    pub truncated: bool,
    /// Whether the round is won.
    pub won: bool,
    /// The kind of refusal, if the move was refused.
    pub refused: Option<String>,
    /// In arithmetic, whether the target can still be made.
    pub winnable: Option<bool>,
    /// In a guessing game, the guesses lost against perfect play, and whether that is proven.
    pub guesses_lost: Option<(f64, bool)>,
}

impl Episodes {
    /// Episodes that deal what the seed deals in any other front end. None has begun.
    pub fn new(setup: Setup, seed: u64) -> Result<Self, Message> {
        if let Some(mode) = setup.solo_mode() {
            return Err(Message::from(Refusal::NotInEpisodes).blaming(Some(mode)));
        }
        let course = Course { is_over: true, ..Course::default() };
        Ok(Self { sitting: Sitting::new(setup.seeded(seed), seed), course })
    }

    /// Begins the next episode, and gives its prompt.
    pub fn begin(&mut self, watch: &dyn Watch) -> Result<String, Message> {
        self.apply(Event::Leave, watch)?;
        if !self.sitting.has_more() {
            self.sitting = Sitting::new(self.sitting.link.clone(), 0);
        }
        self.course.is_over = true;
        self.apply(Event::Next, watch)?;
        self.course = Course::default();
        let script = self.round()?.script();
        Ok(lines([&script.welcome, &script.position], &script.prompt))
    }

    /// Plays a reply: the move itself, or longer text that holds it where an answer would be.
    pub fn step(&mut self, reply: &str, watch: &dyn Watch) -> Result<Outcome, Message> {
        if self.course.is_over {
            return Err(Refusal::RoundOver.into());
        }
        let mut played = self.apply(self.event(reply), watch);
        let within = if played.is_ok() { Vec::new() } else { moves_within(reply) };
        for (at, text) in within.iter().enumerate() {
            match self.apply(self.event(text), watch) {
                // The fullest reading is the one whose refusal is told.
                Err(_) if at > 0 => {}
                tried => played = tried,
            }
            if played.is_ok() {
                break;
            }
        }
        let mut outcome = match played {
            Ok(()) => self.judge(watch).inspect_err(|_| self.course.is_over = true)?,
            Err(refusal) => {
                self.course.idle_moves += 1;
                let (words, script) = (refusal.text().clone().sentence(), self.round()?.script());
                Outcome {
                    observation: lines([&words, &script.position], &script.prompt),
                    // No guess loses more than one guess, so a refusal is never the better choice.
                    reward: if self.sitting.link().setup().kind().has_secret { -1.0 } else { 0.0 },
                    refused: Some(refusal.kind().to_owned()),
                    ..Outcome::default()
                }
            }
        };
        outcome.truncated = !outcome.terminated && self.course.idle_moves >= PATIENCE;
        self.course.is_over = outcome.terminated || outcome.truncated;
        Ok(outcome)
    }

    /// Where there is a secret, to give up would be a way to lose no guesses, so it is no move.
    fn event(&self, text: &str) -> Event {
        let kind = self.sitting.link().setup().kind();
        let stops = |&(word, action, _): &Command| {
            action == Action::Stop && word.eq_ignore_ascii_case(text.trim())
        };
        match !kind.has_secret && kind.dialogue.commands.iter().any(stops) {
            true => Event::Stop,
            false => Event::Move(text.to_owned()),
        }
    }

    fn judge(&mut self, watch: &dyn Watch) -> Result<Outcome, Message> {
        let round = self.round()?;
        let (merit, won) = (round.game.merit(watch)?, round.status() == Status::Won);
        let mut outcome = Outcome { won, terminated: round.is_over(), ..Outcome::default() };
        let mut earned = if won { 1.0 } else { self.course.paid };
        match merit {
            Some(Merit::Outlook { winnable, done }) => {
                outcome.winnable = Some(winnable);
                outcome.terminated |= !winnable;
                earned = if outcome.terminated { earned } else { done.max(earned) };
                self.course.idle_moves += u32::from(earned == self.course.paid);
            }
            Some(Merit::Lost { guesses, exact }) => {
                (outcome.guesses_lost, outcome.reward) = (Some((guesses, exact)), -guesses);
            }
            None => {}
        }
        outcome.reward += earned - std::mem::replace(&mut self.course.paid, earned);
        if outcome.terminated && !self.round()?.is_over() {
            self.apply(Event::Stop, watch)?;
        }
        let script = self.round()?.script();
        let prompt = if outcome.terminated { "" } else { &script.prompt };
        outcome.observation = lines([&script.reply, &script.ending], prompt);
        Ok(outcome)
    }

    /// No clock runs, so every event is at the same moment.
    fn apply(&mut self, event: Event, watch: &dyn Watch) -> Result<(), Message> {
        self.sitting.apply(event, Moment::new(0, "1970-01-01".parse()?, 0), watch).map(drop)
    }

    fn round(&self) -> Result<&Round, Message> {
        self.sitting.round().ok_or_else(|| Refusal::RoundOver.into())
    }

    /// All of it, as text.
    pub fn save(&self) -> String {
        serde_json::to_string(&(self.sitting.save(), self.course)).expect("it is plain data")
    }

    /// Replays what was saved.
    pub fn restore(text: &str) -> Result<Self, Message> {
        let (sitting, course): (String, _) =
            serde_json::from_str(text).map_err(|_| Refusal::DamagedSave)?;
        Ok(Self { sitting: Sitting::restore(&sitting)?, course })
    }
}

/// A prompt with no words in it is only for a terminal.
fn lines(texts: [&Text; 2], prompt: &str) -> String {
    let prompt = Some(prompt.trim().to_owned()).filter(|it| it.contains(char::is_alphabetic));
    let texts = texts.into_iter().filter(|text| !text.is_empty()).map(Text::to_string);
    Vec::from_iter(texts.chain(prompt)).join("\n")
}
