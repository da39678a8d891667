//! Classic TwentyFour. Scripts rely on every line of its dialogue.

use std::iter::once;

use fourfold_words::{Language, Message, Phrase, Style, Text, list, msg};
use serde::Serialize;
use serde_json::{Value, json};

use super::arithmetic::{DrawnStep, OWN_NUMBERS};
use super::kind::{Dealer, Kind};
use super::playable::{Coaching, Drawing, Gameplay, Multiplayer, Reveal, Training, drawn};
use super::puzzle_name;
use super::settings::{Form, Role, Setting, Settings, not_a_choice};
use super::terminal::{Debrief, Dialogue, Narration, Onward, Script};
use crate::Status;
use crate::arithmetic::classic::{Deck, Error, Line};
use crate::arithmetic::{Hand, Numbers};
use crate::messages::ToMessage;
use crate::notation::Notation;
use crate::random::Random;
use crate::refusal::Refusal;

const STAGES: &[&str] = &["1", "2"];

pub static CLASSIC: Kind = Kind {
    name: "classic",
    title: Phrase(|| msg!("game-classic")),
    about: Phrase(|| msg!("game-classic-about")),
    parent: Some("24"),
    board: "classic",
    settings: &[
        Setting::whole("stage", Role::Deal)
            .read_as(Form::Choice(STAGES), read_stage)
            .usually("2")
            .offered(
                || msg!("setting-stage"),
                "1 draws from six fixed sets, 2 from every solution",
            ),
        Setting::whole("puzzle", Role::Deal)
            .offered(|| msg!("setting-puzzle"), "The number of the first round's puzzle"),
        Setting::switch("exact", Role::Deal).offered(
            || msg!("setting-exact"),
            "List the solutions by exact arithmetic, not by 32-bit floats",
        ),
        Setting::switch("no-debug", Role::Play)
            .unoffered("Hide the debug display, which lists every solution"),
        OWN_NUMBERS,
    ],
    dealer,
    dialogue: Dialogue {
        examples: "  fourfold 24 classic --no-debug\n  fourfold 24 classic --stage 1 --puzzle 3",
        commands: &[],
        onward: Onward::Ask(Phrase(|| msg!("classic-again"))),
        refusal: |cause| msg!("classic-refusal", cause),
        unreadable: Some(("++++", "???")),
        farewell: Phrase(|| msg!("classic-farewell")),
        is_specified: true,
    },
    ..Kind::PLAIN
};

fn read_stage(text: &str) -> Result<String, Refusal> {
    match text.trim() {
        stage if STAGES.contains(&stage) => Ok(stage.to_owned()),
        _ => Err(not_a_choice(text, STAGES.iter().copied())),
    }
}

fn dealer(settings: &Settings, mut random: Random) -> Result<Dealer, Refusal> {
    let blame = |setting| move |error: Error| Refusal::from(error).blaming(setting);
    if let Some(hand) = settings.get::<Hand>("numbers") {
        let digits = <[u32; 4]>::try_from(hand.numbers()).map_err(|_| Error::Digits);
        let line = digits
            .and_then(|digits| Line::first_winner(digits.map(|digit| digit.min(10) as u8).into()))
            .map_err(blame("numbers"))?;
        return Ok(Box::new(move |_| Ok(Box::new(Classic { line, listed: None, answer: None }))));
    }
    let deck = match (settings.text("stage"), settings.has("exact")) {
        (Some("1"), _) => Deck::Stage1,
        (_, false) => Deck::Stage2,
        (_, true) => Deck::Exact,
    };
    // Counting a deck takes a while, so it is left until there is a number to read.
    let count = if settings.has("puzzle") { deck.lines().count() as u32 } else { 0 };
    let mut first = settings.whole("puzzle", 1..=count)?;
    first.map(|number| deck.puzzle(number)).transpose().map_err(blame("puzzle"))?;
    let debug = deck != Deck::Stage1 && !settings.has("no-debug");
    Ok(Box::new(move |_| {
        let number = first.take().unwrap_or_else(|| deck.draw(&mut random));
        let (line, listed) = (deck.puzzle(number)?, debug.then_some((deck, number)));
        Ok(Box::new(Classic { line, listed, answer: None }))
    }))
}

#[derive(Clone)]
pub(super) struct Classic {
    /// A line that wins.
    line: Line,
    /// The list for the debug display, and the line's number in it.
    listed: Option<(Deck, u32)>,
    answer: Option<Line>,
}

impl Classic {
    pub fn answered(answer: Line) -> Self {
        Self { line: answer, listed: None, answer: Some(answer) }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct ClassicBoard {
    digits: [u8; 4],
    /// The working of the player's answer.
    steps: Vec<DrawnStep>,
    /// The working of a line that wins, once the round is lost.
    solution: Option<Vec<DrawnStep>>,
}

fn working(line: Line) -> Vec<DrawnStep> {
    line.steps().map(|step| DrawnStep::new(&step.exact())).collect()
}

fn spelt(line: Line) -> Message {
    let mut sum = Text::of(Style::Words, line.digits().0);
    for step in line.steps().map(|step| step.exact()) {
        step.operator().write(&mut sum);
        step.right().write(&mut sum);
    }
    Message::verbatim(sum)
}

impl Gameplay for Classic {
    fn puzzle(&self) -> Value {
        json!({"numbers": self.line.digits()})
    }

    fn play(&mut self, text: &str) -> Result<(), Refusal> {
        self.answer = Some(self.line.with_operators(text)?);
        Ok(())
    }

    /// A move is kept as the whole line that its operators made.
    fn replay(&mut self, text: &str) -> Result<(), Refusal> {
        self.play(&text.replace(|c: char| c.is_ascii_digit(), ""))
    }

    fn moves(&self) -> Vec<String> {
        self.answer.iter().map(Line::to_string).collect()
    }

    fn status(&self) -> Status {
        match self.answer {
            None => Status::Playing,
            Some(answer) if answer.wins() => Status::Won,
            Some(_) => Status::Lost,
        }
    }
}

impl Drawing for Classic {
    fn rule(&self) -> Message {
        msg!("classic-rule")
    }

    fn board(&self, over: bool) -> Value {
        // A record keeps only the digits, so the line shown must follow from those alone.
        let winner = self.line.winners().next();
        drawn(ClassicBoard {
            digits: self.line.digits().into(),
            steps: self.answer.map(working).unwrap_or_default(),
            solution: winner.filter(|_| over && self.status() != Status::Won).map(working),
        })
    }
}

impl Coaching for Classic {}

impl Training for Classic {
    fn names(&self) -> Vec<String> {
        let digits = <[u8; 4]>::from(self.line.digits()).map(i64::from);
        let numbers = Numbers::new(&digits).expect("digits are numbers");
        [Some(24.into()), None].map(|target| puzzle_name::of_hand(&numbers, target)).into()
    }
}

impl Multiplayer for Classic {
    fn way(&self) -> (String, Message) {
        (self.moves().concat(), spelt(self.answer.unwrap_or(self.line)))
    }

    fn answers(&self) -> Vec<Reveal> {
        self.line.winners().map(|it| spelt(it).into()).collect()
    }
}

impl Narration for Classic {
    fn script(&self, language: &dyn Language) -> Script {
        let numbers = list!("list-commas", <[u8; 4]>::from(self.line.digits()));
        Script {
            welcome: language.text(&msg!("classic-welcome", version = env!("CARGO_PKG_VERSION"))),
            position: language.text(&msg!("classic-numbers", numbers)),
            prompt: language.plain(&msg!("classic-prompt")),
            ..Script::default()
        }
    }

    fn ending(&self, _: u32, _: bool) -> Option<Message> {
        let answer = self.answer?;
        let verdict = match answer.wins() {
            true => msg!("classic-won").styled(Style::Good),
            false => msg!("classic-lost", answer = self.line.to_string()),
        };
        Some(list!("list-lines", answer.steps().map(|step| step.to_message()).chain([verdict])))
    }

    fn preamble(&self) -> Box<dyn Iterator<Item = Message>> {
        let Some((deck, number)) = self.listed else { return Box::new(std::iter::empty()) };
        let listed = |(number, line)| Message::verbatim(format!("{number}: {line}"));
        let end = [
            msg!("classic-debug-end", number, line = self.line.to_string()),
            Message::verbatim(""),
        ];
        Box::new(
            once(msg!("classic-debug-start")).chain((1..).zip(deck.lines()).map(listed)).chain(end),
        )
    }

    fn debrief(&self, recalled: bool, language: &dyn Language) -> Result<Option<Debrief>, Refusal> {
        let lines: Vec<String> = self.line.winners().map(|line| line.to_string()).collect();
        let heading = language.plain(&msg!("classic-solutions"));
        Ok(recalled.then(|| Debrief {
            text: format!("{heading}\n  {}", lines.join("\n  ")).into(),
            report: json!({"solutions": lines}),
        }))
    }
}
