//! Clue puzzles, under the rules of Bulls and Cows or of Mastermind.

use serde::Serialize;
use serde_json::{Value, json};

use super::code::{CodeTurn, rules_under, secret_in_words, settings};
use super::game::{
    Action, Afterword, Dealer, Dialogue, Game, Kind, Merit, Onward, Score, Script, drawn,
};
use super::settings::{Form, LEVEL, Role, Setting, Settings, pairs_of};
use crate::code::{ClueGenerator, CluePuzzle, Code, CodeError, Rules, Turn};
use crate::english::{Breach, LEGEND, guessing_ending, wrapped};
use crate::random::Random;
use crate::text::{Message, Style, Styled, Text, say, text};
use crate::{Status, Watch, typed};

const ATTEMPTS: u32 = 3;

const TRIES: Setting =
    Setting::whole("attempts", Role::Rule).usually("3").offered("Attempts", "Answers allowed");

/// Only the rules can read a clue, so they are checked with the settings as a whole.
const CLUES: Setting = Setting::whole("clues", Role::Own)
    .read_as(Form::Word, |text| Ok(Vec::from_iter(text.split_whitespace()).join(" ")))
    .offered("Your own clues", "Play these clues, such as '682=1,0 614=0,1 206=0,2 738=0,0'");

const DIALOGUE: Dialogue = Dialogue {
    examples: "  fourfold bulls clues --length 3 --level easy\n  fourfold bulls clues daily",
    commands: &[
        ("hint", Action::Hint, "the next step of the reasoning"),
        ("show", Action::Show, "the clues again"),
        ("skip", Action::Stop, "give up, and see the reasoning"),
        ("help", Action::Help, ""),
    ],
    onward: Onward::Ask("Another puzzle (Y/N): "),
    ..Dialogue::PLAIN
};

pub static OF_BULLS: Kind = Kind {
    name: "bulls-clues",
    title: "Bulls clues",
    about: "Work out the only code that fits a few clues",
    parent: Some("bulls"),
    board: "clues",
    settings: &[
        LEVEL,
        settings::LENGTH,
        settings::SYMBOLS.usually("10"),
        settings::ALPHABET,
        TRIES,
        settings::ZERO_IN_BULLS,
        CLUES,
    ],
    practice: true,
    for_newcomers: "length=3&level=easy",
    dealer: |settings, random| dealer(Rules::bulls(), settings, random),
    daily: Some(|date| Solving::start(date.clues(Rules::bulls()), ATTEMPTS)),
    recorded: |puzzle| settings::without_implied(puzzle, pairs_of(puzzle)),
    dialogue: DIALOGUE,
    ..Kind::PLAIN
};

pub static OF_MASTERMIND: Kind = Kind {
    name: "mastermind-clues",
    title: "Mastermind clues",
    parent: Some("mastermind"),
    settings: &[
        LEVEL,
        settings::LENGTH,
        settings::SYMBOLS.usually("6"),
        settings::ALPHABET,
        TRIES,
        settings::ZERO_IN_MASTERMIND,
        CLUES,
    ],
    dealer: |settings, random| dealer(Rules::mastermind(), settings, random),
    daily: Some(|date| Solving::start(date.clues(Rules::mastermind()), ATTEMPTS)),
    dialogue: Dialogue {
        examples: "  fourfold mastermind clues --level hard\n  fourfold mastermind clues daily",
        ..DIALOGUE
    },
    ..OF_BULLS
};

fn dealer(usual: Rules, settings: &Settings, random: Random) -> Result<Dealer, Message> {
    let rules = rules_under(usual.with_attempts(ATTEMPTS)?, settings)?;
    CluePuzzle::check_rules(rules).map_err(|error| Message::from(error).blaming(Some("length")))?;
    let attempts = rules.attempts();
    if let Some(text) = settings.text(CLUES.name) {
        let blame = |error: Message| error.blaming(Some(CLUES.name));
        let clues = read_clues(rules, text).map_err(|error| blame(error.into()))?;
        return Ok(Box::new(move |_| {
            let puzzle = CluePuzzle::new(rules, &clues).map_err(|error| blame(error.into()))?;
            Ok(Solving::start(puzzle, attempts))
        }));
    }
    let (level, mut generator) = (settings.get(LEVEL.name), None);
    Ok(Box::new(move |watch| {
        let generator = match &mut generator {
            Some(generator) => generator,
            None => generator.insert(ClueGenerator::new(rules, level, random.clone())?),
        };
        Ok(Solving::start(generator.deal(watch)?, attempts))
    }))
}

fn read_clues(rules: Rules, text: &str) -> Result<Vec<Turn>, CodeError> {
    let text = typed::plain(text).replace(';', " ");
    rules.rejoined(text.split_whitespace()).iter().map(|clue| rules.turn(clue)).collect()
}

struct Solving {
    puzzle: CluePuzzle,
    attempts: u32,
    answers: Vec<Code>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct ClueBoard {
    length: u32,
    symbols: Vec<String>,
    /// A symbol that may not come first.
    never_first: Option<char>,
    clues: Vec<CodeTurn>,
    attempts: u32,
    /// The answers tried.
    answers: Vec<String>,
    /// Which clue the last one breaks, if it is wrong.
    reply: Option<String>,
    /// Told once the round is over.
    secret: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct ClueAfterword {
    level: &'static str,
    steps: Vec<String>,
}

impl Solving {
    fn start(puzzle: CluePuzzle, attempts: u32) -> Box<dyn Game> {
        Box::new(Self { puzzle, attempts, answers: Vec::new() })
    }

    fn breach(&self) -> Option<Breach> {
        let answer = *self.answers.last()?;
        let (number, &clue) = (1..).zip(self.puzzle.clues()).find(|(_, it)| !it.allows(&answer))?;
        Some(Breach { answer, number, clue })
    }
}

impl Game for Solving {
    fn puzzle(&self) -> Value {
        let clues: Vec<String> = self.puzzle.clues().iter().map(Turn::to_string).collect();
        let mut puzzle = settings::recording(self.puzzle.rules());
        puzzle["length"] = self.puzzle.rules().length().into();
        puzzle["attempts"] = self.attempts.into();
        puzzle["clues"] = clues.join(" ").into();
        puzzle
    }

    fn play(&mut self, text: &str) -> Result<(), Message> {
        self.answers.push(self.puzzle.rules().secret(text)?);
        Ok(())
    }

    fn moves(&self) -> Vec<String> {
        self.answers.iter().map(Code::to_string).collect()
    }

    fn status(&self) -> Status {
        match self.answers.last() {
            Some(&last) if last == self.puzzle.secret() => Status::Won,
            _ if self.answers.len() >= self.attempts as usize => Status::Lost,
            _ => Status::Playing,
        }
    }

    fn score(&self) -> Score {
        Score { attempts: Some(self.answers.len() as u32), points: None }
    }

    fn hint(&self, given: u32, _: &dyn Watch) -> Result<Option<Message>, Message> {
        Ok(self
            .puzzle
            .steps()
            .get(given as usize)
            .map(|step| Message::new("hint", &wrapped(step, ""))))
    }

    fn name_under(&self, settings: &Settings) -> Option<String> {
        let rules = self.puzzle.rules();
        let usual = if rules.repeats() { Rules::mastermind() } else { Rules::bulls() };
        let wanted = rules_under(usual, settings).ok()?.with_attempts(rules.attempts());
        (wanted == Ok(rules)).then(|| self.puzzle()["clues"].to_string())
    }

    fn difficulty(&self) -> Option<u32> {
        Some(400 + 150 * self.puzzle.level() as u32)
    }

    fn merit(&self, _: &dyn Watch) -> Result<Option<Merit>, Message> {
        // Perfect play needs one answer, so each wrong one is a whole guess lost.
        let guesses = f64::from(self.status() != Status::Won);
        Ok(Some(Merit::Lost { guesses, exact: true }))
    }

    fn moves_change_position(&self) -> bool {
        false
    }

    fn rule(&self) -> String {
        format!("Only one code fits every clue: {}.", secret_in_words(self.puzzle.rules()))
    }

    fn board(&self, over: bool) -> Value {
        let rules = self.puzzle.rules();
        drawn(ClueBoard {
            length: rules.length(),
            symbols: rules.alphabet().chars().map(String::from).collect(),
            never_first: (!rules.leading_zero()).then_some('0'),
            clues: self.puzzle.clues().iter().map(|clue| CodeTurn::new(clue, None)).collect(),
            attempts: self.attempts,
            answers: self.moves(),
            reply: self.breach().map(|breach| text![breach].to_string()),
            secret: over.then(|| self.puzzle.secret().to_string()),
        })
    }

    fn script(&self, hints: u32) -> Script {
        let mut position = Text::default();
        for (number, clue) in (1usize..).zip(self.puzzle.clues()) {
            let line_break = (number > 1).then_some('\n');
            say!(&mut position, line_break, "Clue ", number, ":  ");
            say!(&mut position, Styled(Style::Strong, clue.guess()), "  ", clue.feedback());
        }
        let made = self.answers.len();
        Script {
            welcome: text![wrapped(&self.rule(), ""), "\n", wrapped(LEGEND, "")],
            position,
            prompt: format!("Answer {} of {}: ", made + 1, self.attempts),
            reply: text![self.breach()],
            ending: guessing_ending(self.status(), made, hints, self.puzzle.secret()),
            offer: None,
        }
    }

    fn way(&self) -> (String, Text) {
        (String::new(), text![self.puzzle.secret()])
    }

    fn answers(&self) -> Vec<Text> {
        self.puzzle.steps().iter().map(|step| text![step]).collect()
    }

    fn afterword(&self, _: bool) -> Result<Option<Afterword>, Message> {
        let (level, steps) = (self.puzzle.level().name(), self.puzzle.steps());
        let mut text = text!["The reasoning (", level, "):"];
        for (number, step) in (1usize..).zip(&steps) {
            say!(&mut text, format_args!("\n{number:>2}. {}", wrapped(step, "    ")));
        }
        let report =
            json!({"secret": self.puzzle.secret().to_string(), "level": level, "steps": steps});
        Ok(Some(Afterword { text, report, board: drawn(ClueAfterword { level, steps }) }))
    }
}
