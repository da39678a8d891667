//! Rounds as episodes for training a model: text in, and text and a reward out.

use fourfold_words::{Text, english, msg};
use serde::{Deserialize, Serialize};

use super::round::{Round, round_over};
use super::saved::damaged_save;
use super::{Event, Moment, Setup, Sitting};
use crate::games::playable::Merit;
use crate::games::terminal::{Command, Control};
use crate::refusal::Refusal;
use crate::replies::moves_within;
use crate::{Status, Watch};

/// An episode is cut short at this many moves that are refused, or that join no numbers.
const MAX_IDLE_MOVES: u32 = 5;

/// One round after another, under one setup.
pub struct Episodes {
    sitting: Sitting,
    state: EpisodeState,
}

/// How the episode in hand has gone.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct EpisodeState {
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
    pub fn new(setup: Setup, seed: u64) -> Result<Self, Refusal> {
        if let Some(mode) = setup.solo_mode() {
            return Err(Refusal::bad_setting(msg!("episodes-have-no-clock")).blaming(mode));
        }
        let state = EpisodeState { is_over: true, ..EpisodeState::default() };
        Ok(Self { sitting: Sitting::new(setup.seeded(seed), seed), state })
    }

    /// Begins the next episode, and gives its prompt.
    pub fn begin(&mut self, watch: &dyn Watch) -> Result<String, Refusal> {
        self.apply(Event::Leave, watch)?;
        if !self.sitting.has_more() {
            self.sitting = Sitting::new(self.sitting.link.clone(), 0);
        }
        self.state.is_over = true;
        self.apply(Event::Next, watch)?;
        self.state = EpisodeState::default();
        let script = self.round()?.script(english());
        Ok(lines([&script.welcome, &script.position], &script.prompt))
    }

    /// Plays a reply: the move itself, or longer text that holds it where an answer would be.
    pub fn step(&mut self, reply: &str, watch: &dyn Watch) -> Result<Outcome, Refusal> {
        if self.state.is_over {
            return Err(round_over());
        }
        let mut played = self.apply(self.event(reply), watch);
        let within = if played.is_ok() { Vec::new() } else { moves_within(reply) };
        for (at, text) in within.iter().enumerate() {
            match self.apply(self.event(text), watch) {
                // If every candidate is refused, the refusal of the first is reported.
                Err(_) if at > 0 => {}
                tried => played = tried,
            }
            if played.is_ok() {
                break;
            }
        }
        let mut outcome = match played {
            Ok(()) => self.judge(watch).inspect_err(|_| self.state.is_over = true)?,
            Err(refusal) => {
                self.state.idle_moves += 1;
                let round = self.round()?;
                let words = english().text(&refusal.message().clone().sentence());
                let script = round.script(english());
                Outcome {
                    observation: lines([&words, &script.position], &script.prompt),
                    reward: round.game.in_text().refusal_reward(),
                    refused: Some(refusal.kind().to_owned()),
                    ..Outcome::default()
                }
            }
        };
        outcome.truncated = !outcome.terminated && self.state.idle_moves >= MAX_IDLE_MOVES;
        self.state.is_over = outcome.terminated || outcome.truncated;
        Ok(outcome)
    }

    /// A reply is a move, unless it is a word that gives up and the game allows that.
    fn event(&self, text: &str) -> Event {
        let kind = self.sitting.link().setup().kind();
        let stops = |&(word, control, _): &Command| {
            control == Control::Stop && word.eq_ignore_ascii_case(text.trim())
        };
        let may_give_up = self.round().is_ok_and(|round| round.game.in_text().may_give_up());
        match may_give_up && kind.dialogue.commands.iter().any(stops) {
            true => Event::Stop,
            false => Event::Move(text.to_owned()),
        }
    }

    fn judge(&mut self, watch: &dyn Watch) -> Result<Outcome, Refusal> {
        let round = self.round()?;
        let (merit, won) = (round.game.in_text().merit(watch)?, round.status() == Status::Won);
        let mut outcome = Outcome { won, terminated: round.is_over(), ..Outcome::default() };
        let mut earned = if won { 1.0 } else { self.state.paid };
        match merit {
            Some(Merit::Outlook { winnable, done }) => {
                outcome.winnable = Some(winnable);
                outcome.terminated |= !winnable;
                earned = if outcome.terminated { earned } else { done.max(earned) };
                self.state.idle_moves += u32::from(earned == self.state.paid);
            }
            Some(Merit::Lost { guesses, exact }) => {
                (outcome.guesses_lost, outcome.reward) = (Some((guesses, exact)), -guesses);
            }
            None => {}
        }
        outcome.reward += earned - std::mem::replace(&mut self.state.paid, earned);
        if outcome.terminated && !self.round()?.is_over() {
            self.apply(Event::Stop, watch)?;
        }
        let script = self.round()?.script(english());
        let prompt = if outcome.terminated { "" } else { &script.prompt };
        outcome.observation = lines([&script.reply, &script.ending], prompt);
        Ok(outcome)
    }

    /// No clock runs, so every event is at the same moment.
    fn apply(&mut self, event: Event, watch: &dyn Watch) -> Result<(), Refusal> {
        let moment = Moment::new(0, "1970-01-01".parse()?, 0);
        match (self.sitting.apply(event.clone(), moment, watch), event, &mut self.sitting.round) {
            // A person is spared a repeated guess, but a model pays for it as for any poor one.
            (Err(refusal), Event::Move(text), Some(round))
                if refusal.kind() == "repeated_guess" =>
            {
                round.game.replay(&text)
            }
            (applied, ..) => applied.map(drop),
        }
    }

    fn round(&self) -> Result<&Round, Refusal> {
        self.sitting.round().ok_or_else(round_over)
    }

    /// All of it, as text.
    pub fn save(&self) -> String {
        serde_json::to_string(&(self.sitting.save(), self.state)).expect("it is plain data")
    }

    /// Replays what was saved.
    pub fn restore(text: &str) -> Result<Self, Refusal> {
        let (sitting, state): (String, _) =
            serde_json::from_str(text).map_err(|_| damaged_save())?;
        Ok(Self { sitting: Sitting::restore(&sitting)?, state })
    }
}

/// A prompt with no words in it is only for a terminal.
fn lines(texts: [&Text; 2], prompt: &str) -> String {
    let prompt = Some(prompt.trim().to_owned()).filter(|it| it.contains(char::is_alphabetic));
    let texts = texts.into_iter().filter(|text| !text.is_empty()).map(Text::to_string);
    Vec::from_iter(texts.chain(prompt)).join("\n")
}
