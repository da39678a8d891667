//! Bulls and Cows, and Mastermind.

mod board;
mod par;
mod review;
mod riddle;
mod script;
pub(super) mod settings;

use fourfold_words::{Message, Phrase, list, msg};
use serde_json::{Map, Value};

pub use board::Assistance;
pub(super) use board::CodeTurn;
pub use review::{review_report, review_table};
pub use riddle::Riddle;
pub(crate) use settings::rules_under;
pub use settings::secret_in_words;

use super::highlight::Highlight;
use super::kind::{Dealer, Kind, Measure, Practice};
use super::playable::{
    Coaching, Draft, Drawing, End, Gameplay, GivenHint, HintRequest, Merit, Multiplayer, Reveal,
    Score, Training, drawn, filled,
};
use super::settings::Settings;
use super::terminal::Dialogue;
use crate::code::{Game, Hint, Rules, Turn};
use crate::messages::ToMessage;
use crate::random::Random;
use crate::refusal::Refusal;
use crate::{Status, Watch};
use script::DIALOGUE;

/// A secret that has been seen is no easier to find when it is dealt again.
const PRACTICE: Practice = Practice { revisits: false, measure: Measure::GuessesLost };

pub static BULLS: Kind = Kind {
    name: "bulls",
    title: Phrase(|| msg!("game-bulls")),
    about: Phrase(|| msg!("game-bulls-about")),
    board: "code",
    settings: settings::OF_BULLS,
    duel_setting: Some("secret"),
    practice: Some(PRACTICE),
    dealer: |settings, random| dealer(Rules::bulls(), settings, random),
    daily: Some(|date| Box::new(date.bulls())),
    recorded: settings::recorded,
    dialogue: DIALOGUE,
    ..Kind::PLAIN
};

pub static MASTERMIND: Kind = Kind {
    name: "mastermind",
    title: Phrase(|| msg!("game-mastermind")),
    about: Phrase(|| msg!("game-mastermind-about")),
    board: "code",
    settings: settings::OF_MASTERMIND,
    duel_setting: Some("secret"),
    practice: Some(PRACTICE),
    dealer: |settings, random| dealer(Rules::mastermind(), settings, random),
    daily: Some(|date| Box::new(date.mastermind())),
    recorded: settings::recorded,
    dialogue: Dialogue {
        examples: "  fourfold mastermind --length 5 --symbols 8\n  fourfold mastermind --adversary",
        ..DIALOGUE
    },
    ..Kind::PLAIN
};

pub(super) fn kind_of(rules: Rules) -> &'static Kind {
    if rules.repeats() { &MASTERMIND } else { &BULLS }
}

/// The usual rules of the game with this name, if it is one of these two.
pub(crate) fn rules_of(name: &str) -> Option<Rules> {
    [Rules::bulls(), Rules::mastermind()].into_iter().find(|&rules| kind_of(rules).name == name)
}

fn dealer(usual: Rules, settings: &Settings, mut random: Random) -> Result<Dealer, Refusal> {
    let rules = rules_under(usual, settings)?;
    let secret = settings.text("secret").map(|text| rules.secret(text)).transpose();
    let secret = secret.map_err(|error| Refusal::from(error).blaming("secret"))?;
    if settings.has("adversary") {
        rules.check_listable().map_err(|error| Refusal::from(error).blaming("adversary"))?;
        return Ok(Box::new(move |_| Ok(Box::new(Game::adversary(rules)?))));
    }
    // One secret is as hard as another, so practice chooses among limits on the attempts.
    let varies = settings.has("practice") && !settings.has("attempts");
    Ok(Box::new(move |_| {
        let rules = if varies { rules.with_attempts(random.between(3, 16))? } else { rules };
        Ok(Box::new(Game::new(rules, secret.unwrap_or_else(|| rules.draw(&mut random)))?))
    }))
}

/// The number of the first of `earlier` turns with the same guess as `turn`.
fn repeated(earlier: &[Turn], turn: &Turn) -> Option<usize> {
    earlier.iter().position(|other| other.guess() == turn.guess()).map(|at| at + 1)
}

impl Gameplay for Game {
    fn puzzle(&self) -> Value {
        let mut puzzle = settings::recording(self.rules());
        puzzle["secret"] = self.secret().to_string().into();
        puzzle["adversary"] = self.is_adversary().into();
        if self.rules().is_consistent() {
            puzzle["consistent"] = true.into();
        }
        puzzle
    }

    fn play(&mut self, text: &str) -> Result<(), Refusal> {
        Ok(self.guess(text).map(drop)?)
    }

    fn moves(&self) -> Vec<String> {
        self.turns().iter().map(|turn| turn.guess().to_string()).collect()
    }

    fn status(&self) -> Status {
        self.status()
    }

    fn score(&self) -> Score {
        Score { attempts: Some(self.turns().len() as u32), points: None }
    }

    /// The secret is then shown, which uses up a daily even if nothing was guessed.
    fn counts(&self, _: End, is_daily: bool) -> bool {
        is_daily || !self.turns().is_empty()
    }
}

impl Coaching for Game {
    fn hint(&self, request: HintRequest, watch: &dyn Watch) -> Result<Option<GivenHint>, Refusal> {
        let advised = request.advised.and_then(|guess| self.rules().guess(guess).ok());
        let hint = Hint::after(request.given as usize, advised, self.rules(), self.turns(), watch)?;
        Ok(hint.map(|hint| GivenHint {
            message: hint.to_message(),
            highlight: Highlight::of_code_hint(&hint, self.turns().len()),
            advised: hint.advised().map(|guess| guess.to_string()),
        }))
    }

    fn name_under(&self, settings: &Settings) -> Option<String> {
        let rules = rules_under(rules_of(kind_of(self.rules()).name)?, settings).ok()?;
        let is_alike = rules.with_attempts(self.rules().attempts()) == Ok(self.rules());
        (is_alike && !self.is_adversary()).then(|| self.secret().to_string())
    }

    fn difficulty(&self) -> Option<u32> {
        Some((5600 / self.rules().attempts()).saturating_sub(100))
    }

    fn quick_par(&self) -> Option<u32> {
        par::is_quick(self).then(|| self.par())?
    }

    fn as_code(&self) -> Option<&Game> {
        Some(self)
    }
}

impl Training for Game {
    fn merit(&self, watch: &dyn Watch) -> Result<Option<Merit>, Refusal> {
        let last = self.review_last(watch)?;
        Ok(last.map(|turn| Merit::Lost { guesses: turn.loss(), exact: turn.is_exact() }))
    }

    fn attempts_left(&self) -> Option<u32> {
        Some(self.rules().attempts() - self.turns().len() as u32)
    }

    fn names(&self) -> Vec<String> {
        Vec::from_iter((!self.is_adversary()).then(|| self.secret().to_string()))
    }

    fn may_give_up(&self) -> bool {
        false
    }
}

impl Drawing for Game {
    fn rule(&self) -> Message {
        let aim = msg!(
            "code-rule",
            secret = secret_in_words(self.rules()),
            adversary = self.is_adversary()
        );
        match self.rules().is_consistent() {
            true => list!("list-sentences", [aim, msg!("code-consistent")]),
            false => aim,
        }
    }

    fn board(&self, over: bool) -> Value {
        drawn(board::CodeBoard::new(self, over))
    }

    fn debrief_board(&self, _: bool, draft: Draft) -> Result<Option<Value>, Refusal> {
        Ok(self.can_review().then(|| review::drawn_review(self, draft)).transpose()?)
    }

    fn marks(&self) -> Vec<String> {
        let pegs = |turn: &Turn| {
            let feedback = turn.feedback();
            let counts = [feedback.in_place(), feedback.out_of_place(), feedback.not_exist()];
            ["●", "○", "·"]
                .iter()
                .zip(counts)
                .map(|(peg, count)| peg.repeat(count.into()))
                .collect()
        };
        self.turns().iter().map(pegs).collect()
    }
}

impl Multiplayer for Game {
    fn task(&self) -> Value {
        filled(self.board(false)).into()
    }

    fn last_reply(&self) -> Map<String, Value> {
        let last = self.turns().split_last();
        filled(drawn(last.map(|(last, earlier)| CodeTurn::new(last, repeated(earlier, last)))))
    }

    fn answers(&self) -> Vec<Reveal> {
        vec![Message::verbatim(self.secret().to_string()).into()]
    }

    fn check_for_a_room(&self) -> Result<(), Refusal> {
        /// An adversary sets each guess against every code that is left. So many take about 10 ms.
        const MAX_COMPARISONS: u64 = 400_000;
        let comparisons = self.rules().code_count().saturating_mul(self.rules().attempts().into());
        match self.is_adversary() && comparisons > MAX_COMPARISONS {
            true => Err(Refusal::new("too_large", msg!("room-too-slow"))),
            false => Ok(()),
        }
    }
}
