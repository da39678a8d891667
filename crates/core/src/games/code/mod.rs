//! Bulls and Cows, and Mastermind.

mod board;
mod review;
pub(super) mod settings;

use serde_json::Value;

pub use board::Assistance;
pub(super) use board::CodeTurn;
pub use review::{review_report, review_table};
pub(crate) use settings::rules_under;
pub use settings::secret_in_words;

use super::game::{Action, Afterword, Dealer, Dialogue, Game, Kind, Merit, Score, Script, drawn};
use super::settings::Settings;
use crate::code::{self, Rules, Turn};
use crate::english::guessing_ending;
use crate::random::Random;
use crate::refusal::Refusal;
use crate::text::{Message, Style, Styled, Text, say, text};
use crate::{Status, Watch};

const DIALOGUE: Dialogue = Dialogue {
    examples: "  fourfold bulls\n  fourfold bulls --length 5 --attempts 10",
    commands: &[
        ("hint", Action::Hint, "how many secrets fit; again for a deduction, then the best guess"),
        ("skip", Action::Stop, "give up, and see the secret"),
        ("help", Action::Help, ""),
    ],
    ..Dialogue::PLAIN
};

pub static BULLS: Kind = Kind {
    name: "bulls",
    title: "Bulls and Cows",
    about: "Find a secret of four different digits",
    board: "code",
    settings: settings::OF_BULLS,
    has_secret: true,
    practice: true,
    dealer: |settings, random| dealer(Rules::bulls(), settings, random),
    daily: Some(|date| Box::new(date.bulls())),
    recorded: settings::recorded,
    dialogue: DIALOGUE,
    ..Kind::PLAIN
};

pub static MASTERMIND: Kind = Kind {
    name: "mastermind",
    title: "Mastermind",
    about: "Find a secret of four colours, which may repeat",
    board: "code",
    settings: settings::OF_MASTERMIND,
    has_secret: true,
    practice: true,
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

fn dealer(usual: Rules, settings: &Settings, mut random: Random) -> Result<Dealer, Message> {
    let rules = rules_under(usual, settings)?;
    let secret = settings.text("secret").map(|text| rules.secret(text)).transpose();
    let secret = secret.map_err(|error| Message::from(error).blaming(Some("secret")))?;
    if settings.has("adversary") {
        let checked = match secret {
            Some(_) => Err(Refusal::SecretAndAdversary.into()),
            None => rules.check_listable().map_err(Message::from),
        };
        checked.map_err(|error| error.blaming(Some("adversary")))?;
        return Ok(Box::new(move |_| Ok(Box::new(code::Game::adversary(rules)?))));
    }
    // One secret is as hard as another, so practice chooses among limits on the attempts.
    let varies = settings.has("practice") && !settings.has("attempts");
    Ok(Box::new(move |_| {
        let rules = if varies { rules.with_attempts(random.between(3, 16))? } else { rules };
        Ok(Box::new(code::Game::new(rules, secret.unwrap_or_else(|| rules.draw(&mut random)))?))
    }))
}

/// The number of the first of `earlier` turns with the same guess as `turn`.
fn repeated(earlier: &[Turn], turn: &Turn) -> Option<usize> {
    earlier.iter().position(|other| other.guess() == turn.guess()).map(|at| at + 1)
}

impl Game for code::Game {
    fn puzzle(&self) -> Value {
        let mut puzzle = settings::recording(self.rules());
        puzzle["secret"] = self.secret().to_string().into();
        puzzle["adversary"] = self.is_adversary().into();
        puzzle
    }

    fn play(&mut self, text: &str) -> Result<(), Message> {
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

    fn hint(&self, given: u32, watch: &dyn Watch) -> Result<Option<Message>, Message> {
        Ok(code::Hint::after(given as usize, self.rules(), self.turns(), watch)?.map(Message::from))
    }

    fn name_under(&self, settings: &Settings) -> Option<String> {
        let rules = rules_under(rules_of(kind_of(self.rules()).name)?, settings).ok()?;
        let is_alike = rules.with_attempts(self.rules().attempts()) == Ok(self.rules());
        (is_alike && !self.is_adversary()).then(|| self.secret().to_string())
    }

    fn difficulty(&self) -> Option<u32> {
        Some((5600 / self.rules().attempts()).saturating_sub(100))
    }

    fn guesses_lost(&self) -> Option<f64> {
        let review = self.review().ok()?;
        review.iter().map(|turn| turn.is_exact().then(|| turn.loss())).sum()
    }

    fn merit(&self, watch: &dyn Watch) -> Result<Option<Merit>, Message> {
        let last = self.review_last(watch)?;
        Ok(last.map(|turn| Merit::Lost { guesses: turn.loss(), exact: turn.is_exact() }))
    }

    fn rule(&self) -> String {
        let dodges = if self.is_adversary() { " It will dodge you, but never lie." } else { "" };
        format!("Find the secret: {}.{dodges}", secret_in_words(self.rules()))
    }

    fn board(&self, over: bool) -> Value {
        drawn(board::CodeBoard::new(self, over))
    }

    fn script(&self, hints: u32) -> Script {
        let (rules, turns) = (self.rules(), self.turns());
        let adversary = "\nI have fixed no secret: each answer is the one that leaves me the most.";
        Script {
            welcome: text![
                kind_of(rules).title,
                ". Find my ",
                secret_in_words(rules),
                ".\nAfter each guess I count your ",
                if rules.is_renamed() { "symbols" } else { "digits" },
                " that are in the right place, those that\n\
                 belong in another place, and those that match nothing.",
                self.is_adversary().then_some(adversary),
            ],
            position: Text::default(),
            prompt: format!("Guess {} of {}: ", turns.len() + 1, rules.attempts()),
            reply: text![turns.split_last().map(|(last, earlier)| reply(last, earlier))],
            ending: guessing_ending(self.status(), turns.len(), hints, self.secret()),
            offer: self.can_review().then_some("Review your guesses (Y/N): "),
        }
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

    fn answers(&self) -> Vec<Text> {
        vec![text![self.secret()]]
    }

    fn is_heavy(&self) -> bool {
        /// Each guess is set against every code that is left. So many take about 10 ms.
        const MOST_COMPARISONS: u64 = 400_000;
        let rules = self.rules();
        self.is_adversary()
            && rules.code_count().saturating_mul(rules.attempts().into()) > MOST_COMPARISONS
    }

    fn afterword(&self, recalled: bool) -> Result<Option<Afterword>, Message> {
        if !self.can_review() {
            return Ok(recalled.then(|| review::without_review(self.turns())));
        }
        let review = self.review()?;
        let board = drawn(review::with_secrets(self.rules(), &review)?);
        Ok(Some(Afterword {
            text: review_table(&review),
            report: drawn(review_report(&review)),
            board,
        }))
    }
}

fn reply(turn: &Turn, earlier: &[Turn]) -> Text {
    let feedback = turn.feedback();
    let mut reply = text![
        Styled(Style::Good, format_args!("in_place: {}", feedback.in_place())),
        "  ",
        Styled(Style::Near, format_args!("out_of_place: {}", feedback.out_of_place())),
        "  not_exist: ",
        feedback.not_exist(),
    ];
    if let Some(number) = repeated(earlier, turn) {
        say!(&mut reply, "\nThat was guess ", number, " again, so it tells you nothing new.");
    }
    reply
}
