//! Rounds as episodes for training a model: text in, and text and a reward out.
//!
//! No way of ending early beats playing on, from any state:
//!
//! - In arithmetic no move is paid less than 0, and one that ends the episode without a win is paid
//!   exactly 0.
//! - In a guessing game, say that `a` attempts and `i` idle moves are left. Each move uses up one
//!   or the other, and costs at most 1, so no way of going on returns less than `-(a + i)`. An
//!   episode that ends early is charged 1 for each that it has not used, so it returns exactly that.
//!
//! Perfect play loses no guess, makes no refused move and does not end early, so it earns the 1 of
//! its win.

use fourfold_words::{Text, english, msg};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::round::{Round, round_over};
use super::saved::damaged_save;
use super::{Event, Moment, Setup, Sitting};
use crate::games::playable::Merit;
use crate::games::terminal::{Command, Control, Script};
use crate::refusal::Refusal;
use crate::replies::moves_within;
use crate::{Status, Watch};

/// An episode is cut short at this many moves that are refused, or that join no numbers.
const MAX_IDLE_MOVES: u32 = 5;

/// A deal gives up once it has drawn excluded puzzles this many times as often as it has met
/// excluded names. If there were one more puzzle, as likely as each of those, the chance of missing
/// it for so long would be below e^-20.
const DRAWS_PER_EXCLUDED: usize = 20;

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
    /// guess costs the guesses that it loses, and to end early costs the [forfeit](Episodes::forfeit).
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

    /// What is being played.
    pub fn setup(&self) -> &Setup {
        self.sitting.link().setup()
    }

    /// Begins the next episode, and gives its prompt. It passes over any puzzle that has an excluded
    /// [name](super::puzzle_name).
    pub fn begin(
        &mut self,
        is_excluded: &dyn Fn(&str) -> bool,
        watch: &dyn Watch,
    ) -> Result<String, Refusal> {
        self.state.is_over = true;
        let mut met = FxHashSet::default();
        for draws in 1.. {
            self.deal(watch)?;
            let mut names = self.round()?.game.in_text().names().into_iter();
            let Some(name) = names.rfind(|name| is_excluded(name)) else { break };
            met.insert(name);
            if draws > DRAWS_PER_EXCLUDED * (met.len() + 1) || watch.cancelled() {
                return Err(Refusal::new("cannot_deal", msg!("episode-all-excluded")));
            }
        }
        self.state = EpisodeState::default();
        let script = self.script()?;
        Ok(lines([&script.welcome, &script.position], &script.prompt))
    }

    fn deal(&mut self, watch: &dyn Watch) -> Result<(), Refusal> {
        self.apply(Event::Leave, watch)?;
        if !self.sitting.has_more() {
            self.sitting = Sitting::new(self.sitting.link.clone(), 0);
        }
        self.apply(Event::Next, watch)
    }

    /// What it costs to end the episode here: in a guessing game, 1 for each attempt and each idle
    /// move that is left.
    pub fn forfeit(&self) -> f64 {
        let round = self.sitting.round().filter(|_| !self.state.is_over);
        let attempts = round.and_then(|round| round.game.in_text().attempts_left());
        let idle_moves = MAX_IDLE_MOVES.saturating_sub(self.state.idle_moves);
        attempts.map_or(0.0, |attempts| f64::from(attempts) + f64::from(idle_moves))
    }

    /// Plays a reply: the move itself, or longer text that holds it where an answer would be.
    pub fn step(&mut self, reply: &str, watch: &dyn Watch) -> Result<Outcome, Refusal> {
        if self.state.is_over {
            return Err(round_over());
        }
        let forfeit = self.forfeit();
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
                let is_guessing = self.round()?.game.in_text().attempts_left().is_some();
                let words = english().text(&refusal.message().clone().sentence());
                let script = self.script()?;
                Outcome {
                    observation: match self.state.idle_moves < MAX_IDLE_MOVES {
                        true => lines([&words, &script.position], &script.prompt),
                        false => words.to_string(),
                    },
                    reward: if is_guessing { -1.0 } else { 0.0 },
                    refused: Some(refusal.kind().to_owned()),
                    ..Outcome::default()
                }
            }
        };
        outcome.truncated = !outcome.terminated && self.state.idle_moves >= MAX_IDLE_MOVES;
        if outcome.truncated {
            outcome.observation += &format!("\n{}", english().plain(&msg!("episode-cut-short")));
        }
        let is_stopped = self.round()?.progress.end.is_some();
        if outcome.truncated || is_stopped {
            // Taken from 0, so that no forfeit is not a reward of -0.
            outcome.reward = 0.0 - forfeit;
        }
        self.state.is_over = outcome.terminated || outcome.truncated;
        Ok(outcome)
    }

    /// A reply is a move, unless it is a word that gives up and the game allows that.
    fn event(&self, text: &str) -> Event {
        let kind = self.setup().kind();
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
                // Only an estimate, or a guess in hard mode, can lose more than itself. The forfeit
                // allows for no more.
                let charged = guesses.min(1.0);
                outcome.guesses_lost = Some((if exact { guesses } else { charged }, exact));
                outcome.reward = -charged;
            }
            None => {}
        }
        outcome.reward += earned - std::mem::replace(&mut self.state.paid, earned);
        if outcome.terminated && !self.round()?.is_over() {
            self.apply(Event::Stop, watch)?;
        }
        let script = self.script()?;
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

    fn script(&self) -> Result<Script, Refusal> {
        let round = self.round()?;
        Ok(round.game.in_text().own_script(english()).unwrap_or_else(|| round.script(english())))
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
