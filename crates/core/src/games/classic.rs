//! Classic TwentyFour. Scripts rely on every line of its dialogue.

use std::iter::once;

use serde::Serialize;
use serde_json::{Value, json};

use super::arithmetic::{DrawnStep, OWN_NUMBERS};
use super::game::{Afterword, Dealer, Dialogue, Game, Kind, Onward, Script, drawn};
use super::settings::{Form, Role, Setting, Settings};
use crate::Status;
use crate::arithmetic::Hand;
use crate::arithmetic::classic::{Deck, Error, Line};
use crate::random::Random;
use crate::refusal::Refusal;
use crate::text::{Message, Style, Styled, Text, say, text};

const STAGES: &[&str] = &["1", "2"];

const WELCOME: &str = concat!(
    "Fourfold ",
    env!("CARGO_PKG_VERSION"),
    "
Welcome to the game of TwentyFour.
Use each of the four numbers exactly once, in the order shown, with three of
the operators + - * / between them. They apply left to right, with no
precedence, and the aim is to make twenty-four."
);

pub static CLASSIC: Kind = Kind {
    name: "classic",
    title: "Classic 24",
    about: "Place three operators between four digits, worked left to right",
    parent: Some("24"),
    board: "classic",
    settings: &[
        Setting::whole("stage", Role::Deal)
            .read_as(Form::Choice(STAGES), read_stage)
            .usually("2")
            .offered("Stage", "1 draws from six fixed sets, 2 from every solution"),
        Setting::whole("puzzle", Role::Deal)
            .offered("First puzzle’s number", "The number of the first round's puzzle"),
        Setting::switch("exact", Role::Deal).offered(
            "Number the puzzles exactly",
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
        onward: Onward::Ask("Would you like to play again (Y/N): "),
        refusal: ("*** Sorry, ", ". Please retry. ***"),
        unreadable: Some(("++++", "???")),
        farewell: "Thanks for playing. Exiting program...",
    },
    ..Kind::PLAIN
};

fn read_stage(text: &str) -> Result<String, Message> {
    match text.trim() {
        stage if STAGES.contains(&stage) => Ok(stage.to_owned()),
        _ => Err(Refusal::NotAChoice(text.to_owned(), STAGES.to_vec()).into()),
    }
}

fn dealer(settings: &Settings, mut random: Random) -> Result<Dealer, Message> {
    let blame = |setting| move |error: Error| Message::from(error).blaming(Some(setting));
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
    let mut first = settings.get("puzzle");
    first.map(|number| deck.puzzle(number)).transpose().map_err(blame("puzzle"))?;
    let debug = deck != Deck::Stage1 && !settings.has("no-debug");
    Ok(Box::new(move |_| {
        let number = first.take().unwrap_or_else(|| deck.draw(&mut random));
        let (line, listed) = (deck.puzzle(number)?, debug.then_some((deck, number)));
        Ok(Box::new(Classic { line, listed, answer: None }))
    }))
}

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

fn spelt(line: Line) -> Text {
    let mut text = text![line.digits().0];
    for step in line.steps().map(|step| step.exact()) {
        say!(&mut text, step.operator(), step.right());
    }
    text
}

impl Game for Classic {
    fn puzzle(&self) -> Value {
        json!({"numbers": self.line.digits()})
    }

    fn play(&mut self, text: &str) -> Result<(), Message> {
        self.answer = Some(self.line.with_operators(text)?);
        Ok(())
    }

    /// A move is kept as the whole line that its operators made.
    fn replay(&mut self, text: &str) -> Result<(), Message> {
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

    fn rule(&self) -> String {
        "Choose three operators that make 24, worked from left to right.".to_owned()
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

    fn script(&self, _: u32) -> Script {
        let (a, b, c, d) = self.line.digits();
        let mut ending = Text::default();
        for step in self.answer.iter().flat_map(Line::steps) {
            say!(&mut ending, format_args!("{step}\n"));
        }
        match self.status() {
            Status::Playing => {}
            Status::Won => say!(&mut ending, Styled(Style::Good, "Well done, genius!")),
            Status::Lost => {
                let sorry = "Sorry, that was not correct. The correct answer was: ";
                say!(&mut ending, sorry, self.line.to_string());
            }
        }
        Script {
            welcome: text![WELCOME],
            position: text!["The numbers to use are: ", a, ", ", b, ", ", c, ", ", d],
            prompt: "Enter the three operators to be used (+,-,*, or /): ".to_owned(),
            ending,
            ..Script::default()
        }
    }

    fn preamble(&self) -> Box<dyn Iterator<Item = String>> {
        let Some((deck, chosen)) = self.listed else { return Box::new(std::iter::empty()) };
        let list = (1..).zip(deck.lines()).map(|(number, line)| format!("{number}: {line}"));
        let end =
            format!("Puzzle to choose is #{chosen}: {}\n*** End Debug Display ***\n", self.line);
        let start = "*** Start Debug Display ***\nAll possible solutions are:".to_owned();
        Box::new(once(start).chain(list).chain(once(end)))
    }

    fn way(&self) -> (String, Text) {
        (self.moves().concat(), self.answer.map(spelt).unwrap_or_default())
    }

    fn answers(&self) -> Vec<Text> {
        self.line.winners().map(spelt).collect()
    }

    fn afterword(&self, recalled: bool) -> Result<Option<Afterword>, Message> {
        let lines: Vec<String> = self.line.winners().map(|line| line.to_string()).collect();
        Ok(recalled.then(|| Afterword {
            text: text!["Solutions, from left to right:\n  ", lines.join("\n  ")],
            report: json!({"solutions": lines}),
            board: Value::Null,
        }))
    }
}
