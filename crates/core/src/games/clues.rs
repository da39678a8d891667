//! Clue puzzles, under the rules of Bulls and Cows or of Mastermind.

use fourfold_words::{Language, Message, Phrase, Style, Text, list, msg};
use serde::Serialize;
use serde_json::{Value, json};

use super::code::{CodeTurn, rules_under, secret_in_words, settings};
use super::highlight::Highlight;
use super::kind::{Dealer, Kind, Practice};
use super::playable::{
    Coaching, Draft, Drawing, Gameplay, GivenHint, HintRequest, Merit, Multiplayer, Playable,
    Reveal, Score, Training, drawn,
};
use super::puzzle_name;
use super::settings::{Form, LEVEL, Role, Setting, Settings, pairs_of};
use super::terminal::{
    Control, Debrief, Dialogue, HELP, Narration, Onward, Script, guessing_ending,
};
use crate::code::reasoning::{ArgumentLine, PencilMarks};
use crate::code::{ClueGenerator, CluePuzzle, Code, CodeError, Rules, Turn};
use crate::messages::{Names, ToMessage};
use crate::random::Random;
use crate::refusal::Refusal;
use crate::{Status, Watch};

const ATTEMPTS: u32 = 3;

const TRIES: Setting = Setting::whole("attempts", Role::Rule)
    .usually("3")
    .offered(|| msg!("setting-attempts"), "Answers allowed");

/// Only the rules can read a clue, so they are checked with the settings as a whole.
const CLUES: Setting = Setting::whole("clues", Role::Own)
    .read_as(Form::Word, |text| {
        let lines = text.trim().replace('\n', "; ");
        Ok(Vec::from_iter(lines.split_whitespace()).join(" "))
    })
    .offered(
        || msg!("setting-clues"),
        "Play these clues, such as '682=1,0 614=0,1 206=0,2 738=0,0'",
    );

const DIALOGUE: Dialogue = Dialogue {
    examples: "  fourfold bulls clues --length 3 --level easy\n  fourfold bulls clues daily",
    commands: &[
        ("hint", Control::Hint, Some(Phrase(|| msg!("script-help-clue-hint")))),
        ("show", Control::Show, Some(Phrase(|| msg!("script-help-show-clues")))),
        ("skip", Control::Stop, Some(Phrase(|| msg!("script-help-skip-to-reasoning")))),
        HELP,
    ],
    onward: Onward::Ask(Phrase(|| msg!("script-another-puzzle"))),
    ..Dialogue::PLAIN
};

pub static OF_BULLS: Kind = Kind {
    name: "bulls-clues",
    title: Phrase(|| msg!("game-bulls-clues")),
    about: Phrase(|| msg!("game-clues-about")),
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
    practice: Some(Practice::OF_PUZZLES),
    for_newcomers: "length=3&level=easy",
    dealer: |settings, random| dealer(Rules::bulls(), settings, random),
    daily: Some(|date| Solving::start(date.clues(Rules::bulls()), ATTEMPTS)),
    recorded: |puzzle| settings::without_implied(puzzle, pairs_of(puzzle)),
    dialogue: DIALOGUE,
    ..Kind::PLAIN
};

pub static OF_MASTERMIND: Kind = Kind {
    name: "mastermind-clues",
    title: Phrase(|| msg!("game-mastermind-clues")),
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

fn dealer(usual: Rules, settings: &Settings, random: Random) -> Result<Dealer, Refusal> {
    let rules = rules_under(usual.with_attempts(ATTEMPTS)?, settings)?;
    CluePuzzle::check_rules(rules).map_err(|error| Refusal::from(error).blaming("length"))?;
    let attempts = rules.attempts();
    if let Some(text) = settings.text(CLUES.name) {
        let blame = |error: Refusal| error.blaming(CLUES.name);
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
        let puzzle = generator.deal(watch).map_err(|it| settings::explain_clues(it, level))?;
        Ok(Solving::start(puzzle, attempts))
    }))
}

pub(crate) fn read_clues(rules: Rules, text: &str) -> Result<Vec<Turn>, CodeError> {
    let mut palette = crate::code::Palette::default();
    rules.rejoined(&[text]).iter().map(|clue| rules.turn_in(clue, &mut palette)).collect()
}

#[derive(Clone)]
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
    reply: Option<Message>,
    /// Told once the round is over.
    secret: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct ClueDebrief {
    level: &'static str,
    steps: Vec<Message>,
}

impl Solving {
    fn start(puzzle: CluePuzzle, attempts: u32) -> Box<dyn Playable> {
        Box::new(Self { puzzle, attempts, answers: Vec::new() })
    }

    /// The first clue that the last answer does not fit.
    fn reply(&self) -> Option<Message> {
        let answer = *self.answers.last()?;
        let (number, &clue) =
            (1usize..).zip(self.puzzle.clues()).find(|(_, it)| !it.allows(&answer))?;
        Some(msg!(
            "clues-wrong-answer",
            answer = answer.to_string(),
            clue = number,
            guess = clue.guess().to_string(),
            feedback = answer.feedback(&clue.guess()).to_message(),
        ))
    }
}

impl Gameplay for Solving {
    fn puzzle(&self) -> Value {
        let clues: Vec<String> = self.puzzle.clues().iter().map(Turn::to_string).collect();
        let mut puzzle = settings::recording(self.puzzle.rules());
        puzzle["length"] = self.puzzle.rules().length().into();
        puzzle["attempts"] = self.attempts.into();
        puzzle["clues"] = clues.join(" ").into();
        puzzle
    }

    fn play(&mut self, text: &str) -> Result<(), Refusal> {
        let answer = self.puzzle.rules().secret(text)?;
        if self.answers.contains(&answer) {
            let cause = msg!("clues-answer-repeated", answer = answer.to_string());
            return Err(Refusal::new("repeated_guess", cause));
        }
        self.answers.push(answer);
        Ok(())
    }

    /// An earlier release charged for a repeated answer, and kept it.
    fn replay(&mut self, text: &str) -> Result<(), Refusal> {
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
}

impl Coaching for Solving {
    /// A wrong mark, or else the first step that is in neither the marks nor an earlier hint.
    fn hint(&self, request: HintRequest, _: &dyn Watch) -> Result<Option<GivenHint>, Refusal> {
        let (rules, lines) = (self.puzzle.rules(), self.puzzle.lines());
        let marks = PencilMarks::read(rules, request.marks);
        if let Some(wrong) = self.puzzle.first_wrong(marks) {
            let claim = Names::new(rules, []).claims(wrong.negated());
            let highlight = Highlight::of_marks(rules, wrong, 0);
            return Ok(Some(GivenHint::new(msg!("hint-wrong-mark", claim), highlight)));
        }
        let known = marks.propagated(rules);
        // An earlier release gave the steps in order, and kept only their number.
        let unheard =
            lines.iter().skip((request.given as usize).saturating_sub(request.told.len()));
        let lacking = unheard.filter(|line| !line.learnt().beyond(known).is_empty());
        let hint = |line: &ArgumentLine| {
            GivenHint::new(line.to_message(), Highlight::of_line(rules, line))
        };
        match lacking.map(hint).find(|step| !request.told.contains(&step.message)) {
            None if marks.is_empty() => Ok(lines.last().map(hint)),
            None => Ok(Some(GivenHint::new(msg!("hint-no-step-left"), Highlight::default()))),
            step => Ok(step),
        }
    }

    fn moves_change_position(&self) -> bool {
        false
    }

    fn name_under(&self, settings: &Settings) -> Option<String> {
        let rules = self.puzzle.rules();
        let usual = if rules.repeats() { Rules::mastermind() } else { Rules::bulls() };
        let wanted = rules_under(usual, settings).ok()?.with_attempts(rules.attempts());
        (wanted == Ok(rules)).then(|| self.puzzle()["clues"].to_string())
    }

    fn difficulty(&self) -> Option<u32> {
        Some(self.puzzle.difficulty())
    }
}

impl Training for Solving {
    fn merit(&self, _: &dyn Watch) -> Result<Option<Merit>, Refusal> {
        // Perfect play needs one answer, so each wrong one is a whole guess lost.
        let guesses = f64::from(self.status() != Status::Won);
        Ok(Some(Merit::Lost { guesses, exact: true }))
    }

    fn attempts_left(&self) -> Option<u32> {
        Some(self.attempts - self.answers.len() as u32)
    }

    fn names(&self) -> Vec<String> {
        vec![puzzle_name::of_clues(self.puzzle.clues()), self.puzzle.secret().to_string()]
    }
}

impl Drawing for Solving {
    fn rule(&self) -> Message {
        msg!("clues-rule", secret = secret_in_words(self.puzzle.rules()))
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
            reply: self.reply(),
            secret: over.then(|| self.puzzle.secret().to_string()),
        })
    }

    fn went_wrong(&self) -> bool {
        self.answers.last().is_some_and(|&last| last != self.puzzle.secret())
    }

    fn debrief_board(&self, _: bool, _: Draft) -> Result<Option<Value>, Refusal> {
        let (level, steps) = (self.puzzle.level().name(), self.puzzle.step_messages());
        Ok(Some(drawn(ClueDebrief { level, steps })))
    }
}

impl Multiplayer for Solving {
    fn way(&self) -> (String, Message) {
        (String::new(), Message::verbatim(self.puzzle.secret().to_string()))
    }

    fn answers(&self) -> Vec<Reveal> {
        let code = msg!("clues-code-found", code = self.puzzle.secret().to_string());
        self.puzzle.step_messages().into_iter().chain([code]).map(Reveal::from).collect()
    }

    fn answers_are_steps(&self) -> bool {
        true
    }
}

impl Narration for Solving {
    fn script(&self, language: &dyn Language) -> Script {
        let clue = |(number, clue): (usize, &Turn)| {
            let guess = Text::of(Style::Strong, clue.guess());
            msg!("script-clue", number, guess, feedback = clue.feedback().to_message())
        };
        let welcome = [self.rule(), msg!("clues-legend")].map(|it| language.wrapped(&it, ""));
        let (number, attempts) = (self.answers.len() + 1, self.attempts);
        Script {
            welcome: welcome.join("\n").into(),
            position: language.text(&list!("list-lines", (1..).zip(self.puzzle.clues()).map(clue))),
            prompt: language.plain(&msg!("script-answer-prompt", number, attempts)),
            reply: self.reply().map(|reply| language.text(&reply)).unwrap_or_default(),
            ..Script::default()
        }
    }

    fn ending(&self, hints: u32, counts: bool) -> Option<Message> {
        let secret = self.puzzle.secret().to_string();
        counts.then(|| guessing_ending(self.status(), self.answers.len(), hints, secret))
    }

    fn hint_text(&self, hint: &Message, language: &dyn Language) -> Text {
        language.wrapped(hint, "").into()
    }

    fn debrief(&self, _: bool, language: &dyn Language) -> Result<Option<Debrief>, Refusal> {
        let (level, steps) = (self.puzzle.level(), self.puzzle.step_messages());
        let mut text = language.text(&msg!("script-reasoning", level = level.to_message()));
        for (number, step) in (1..).zip(&steps) {
            text.push_line(format!("{number:>2}. {}", language.wrapped(step, "    ")));
        }
        let steps = Vec::from_iter(steps.iter().map(|step| language.plain(step)));
        let secret = self.puzzle.secret().to_string();
        let report = json!({"secret": secret, "level": level.name(), "steps": steps});
        Ok(Some(Debrief { text, report }))
    }
}
