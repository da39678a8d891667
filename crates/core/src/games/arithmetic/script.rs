//! TwentyFour and Countdown in a terminal.

use fourfold_words::{Language, Message, Phrase, Style, Text, list, msg};
use serde_json::json;

use super::round::{Arithmetic, EntryMode};
use crate::Status;
use crate::arithmetic::{Game, POINTS, Position};
use crate::games::terminal::{
    Command, Control, Debrief, Dialogue, HELP, Narration, Onward, Script,
};
use crate::notation::Notation;
use crate::refusal::Refusal;

/// The most solutions shown after a round. No hand of four cards has more.
const SHOWN: usize = 11;
const SHOWN_IN_COUNTDOWN: usize = 3;

const DONE: &str = "done";
const UNDO: &str = "undo";
const SKIP: &str = "skip";

/// The first is Countdown's alone.
const COMMANDS: &[Command] = &[
    (DONE, Control::Stop, Some(Phrase(|| msg!("script-help-done")))),
    ("hint", Control::Hint, Some(Phrase(|| msg!("script-help-sum-hint")))),
    (UNDO, Control::Undo, Some(Phrase(|| msg!("script-help-undo")))),
    (SKIP, Control::Stop, Some(Phrase(|| msg!("script-help-skip-to-solutions")))),
    HELP,
    ("?", Control::Help, None),
    ("", Control::Show, None),
];

pub const OF_TWENTY_FOUR: Dialogue = Dialogue {
    examples: "  fourfold 24\n  fourfold 24 --level easy --sprint\n  fourfold 24 --numbers 3,3,8,8",
    commands: COMMANDS.split_at(1).1,
    onward: Onward::Deal,
    ..Dialogue::PLAIN
};

pub const OF_COUNTDOWN: Dialogue = Dialogue {
    examples: "  fourfold countdown\n  fourfold countdown --large 1",
    commands: COMMANDS,
    ..OF_TWENTY_FOUR
};

/// Whether a script speaks of Countdown's points, which a model in training is not paid.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Points {
    Told,
    Untold,
}

impl Arithmetic {
    pub(super) fn script_without_points(&self, language: &dyn Language) -> Script {
        let ending = self.verdict_on_claim().or_else(|| match self.outcome() {
            Status::Playing => None,
            Status::Won => Some(msg!("script-correct", target = target(self.position()))),
            Status::Lost => Some(msg!("script-not-solved")),
        });
        let ending = ending.map(|ending| language.text(&ending)).unwrap_or_default();
        Script { ending, ..self.script_with(Points::Untold, language) }
    }

    fn script_with(&self, points: Points, language: &dyn Language) -> Script {
        let position = language.text(&position(&self.game, points));
        Script {
            welcome: language.text(&welcome(self, points)),
            prompt: "> ".to_owned(),
            reply: match &self.reply {
                _ if self.outcome() != Status::Playing => Text::default(),
                Some(miss) => language.text(miss),
                None => position.clone(),
            },
            position,
            ..Script::default()
        }
    }
}

impl Narration for Arithmetic {
    fn script(&self, language: &dyn Language) -> Script {
        self.script_with(Points::Told, language)
    }

    fn ending(&self, _: u32, counts: bool) -> Option<Message> {
        if let Some(verdict) = self.verdict_on_claim() {
            return Some(verdict);
        }
        let score = self.game.points().map(|points| msg!("script-you-score", points));
        let with_score = |verdict| list!("list-sentences", [verdict].into_iter().chain(score));
        counts.then(|| match (self.outcome(), self.game.closest()) {
            (Status::Won, _) => {
                with_score(msg!("script-correct", target = target(self.position())))
                    .styled(Style::Good)
            }
            (_, Some(closest)) => with_score(msg!("script-closest", closest = closest.text())),
            (_, None) => msg!("script-not-solved"),
        })
    }

    fn debrief(&self, recalled: bool, language: &dyn Language) -> Result<Option<Debrief>, Refusal> {
        let besides_own = !recalled && self.game.status() == Status::Won;
        let written =
            Vec::from_iter(self.game.solutions_shown(recalled).iter().map(Notation::plain));
        let text = solutions(self.position(), &written, besides_own, language).into();
        Ok(Some(Debrief { text, report: json!({"solutions": written}) }))
    }
}

fn target(puzzle: &Position) -> Text {
    puzzle.exact_target().numeral().text()
}

fn welcome(round: &Arithmetic, points: Points) -> Message {
    let puzzle = round.position();
    let operators = Vec::from_iter(puzzle.rules().operators().iter().map(|sign| sign.to_string()));
    let operators = operators.join(" ");
    let [(_, exact), (near, near_points), (far, far_points)] = POINTS;
    let aim = match puzzle.rules().is_countdown() {
        true if points == Points::Untold => msg!("episode-countdown-welcome", operators),
        true => msg!(
            "script-countdown-welcome",
            operators,
            exact,
            near,
            near_points,
            far,
            far_points,
            done = DONE,
        ),
        false if puzzle.rules().has_spare_cards() => msg!("script-spare-welcome", operators),
        false => msg!("script-twenty-four-welcome", operators),
    };
    let how = match round.manner.entry {
        EntryMode::Tap => msg!("script-how-to-answer"),
        EntryMode::Results => msg!("script-how-to-give-results"),
        EntryMode::Line => msg!("script-how-to-write-a-line"),
    };
    let house =
        puzzle.rules().house_rules().iter().map(|it| msg!("script-house-rule", rule = it.key()));
    let order = puzzle.rules().is_in_order().then(|| msg!("twenty-four-in-order"));
    let claim = msg!("script-how-to-claim", claim = msg!("twenty-four-no-solution"));
    let claim = round.manner.unsolvable.map(|_| claim);
    list!("list-lines", [aim].into_iter().chain(house).chain(order).chain([how]).chain(claim))
}

fn position(game: &Game, points: Points) -> Message {
    let tiles =
        Vec::from_iter(game.tiles().into_iter().map(|it| game.position().numeral(it).to_string()))
            .join(" ");
    let (tiles, target) = (Text::of(Style::Strong, tiles), target(game.position()));
    if game.moves().len() == 0 {
        return msg!("script-numbers", tiles, target);
    }
    let advice = match game.closest().zip(game.points()) {
        _ if points == Points::Untold => None,
        Some((closest, points @ 1..)) => {
            Some(msg!("script-worth", closest = closest.text(), points, done = DONE))
        }
        Some(_) if game.tiles().len() == 1 => {
            Some(msg!("script-too-far", undo = UNDO, skip = SKIP))
        }
        _ => None,
    };
    list!("list-lines", [msg!("script-left", tiles, target)].into_iter().chain(advice))
}

fn solutions(
    puzzle: &Position,
    solutions: &[String],
    besides_own: bool,
    language: &dyn Language,
) -> String {
    let shown = if puzzle.rules().is_countdown() { SHOWN_IN_COUNTDOWN } else { SHOWN };
    let heading = match (solutions, besides_own) {
        ([], true) => return String::new(),
        ([], false) => {
            let none = msg!("script-no-solutions", target = target(puzzle));
            list!("list-sentences", [none].into_iter().chain(puzzle.search_note()))
        }
        (_, true) => msg!("script-other-solutions"),
        (_, false) => msg!("script-solutions"),
    };
    let mut lines = vec![language.plain(&heading)];
    lines.extend(solutions.iter().take(shown).map(|it| language.figures(it)));
    if solutions.len() > shown {
        lines.push(language.plain(&msg!("script-more-solutions", count = solutions.len() - shown)));
    }
    lines.join("\n  ")
}
