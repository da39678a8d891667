//! How TwentyFour and Countdown are introduced, and narrated in a terminal.

use crate::Status;
use crate::arithmetic::{Game, Operator, Puzzle};
use crate::english::{List, count};
use crate::games::game::{Action, Command, Dialogue, Onward, Script};
use crate::text::{Style, Styled, Text, say, text};

/// The most solutions shown after a round. No hand of four cards has more.
const SHOWN: usize = 11;
const SHOWN_IN_COUNTDOWN: usize = 3;

/// The first is Countdown's alone.
const COMMANDS: &[Command] = &[
    ("done", Action::Stop, "settle for your closest number"),
    ("hint", Action::Hint, "a nudge; ask again for more, up to the solution"),
    ("undo", Action::Undo, "take back your last move"),
    ("skip", Action::Stop, "give up this round, and see the solutions"),
    ("help", Action::Help, ""),
    ("?", Action::Help, ""),
    ("", Action::Show, ""),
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

pub fn rule(puzzle: &Puzzle) -> String {
    const WORDS: [&str; 8] = ["one", "both", "three", "four", "five", "six", "seven", "eight"];
    let (cards, target) = (puzzle.hand().numbers().len(), puzzle.target());
    if puzzle.rules().is_countdown() {
        return "Reach the target with any of the tiles, in positive whole steps.".to_owned();
    }
    let verb = |operator: Operator| ["add", "subtract", "multiply", "divide"][operator as usize];
    let verbs: Vec<&str> = puzzle.rules().operators().iter().map(verb).collect();
    let numbers = match cards {
        1 => return format!("Make {target} from this one number."),
        2 => "both".to_owned(),
        _ => format!("all {}", WORDS[cards - 1]),
    };
    let how = text![List(&verbs, "or")];
    format!("Make {target} from {numbers} numbers, each used once: {how}.")
}

pub fn script(game: &Game) -> Script {
    let playing = game.status() == Status::Playing;
    Script {
        welcome: welcome(game.puzzle()),
        position: table(game),
        prompt: "> ".to_owned(),
        reply: if playing { table(game) } else { Text::default() },
        ending: ending(game),
        offer: None,
    }
}

fn welcome(puzzle: &Puzzle) -> Text {
    let signs: Vec<String> =
        puzzle.rules().operators().iter().map(|sign| sign.to_string()).collect();
    let operators = signs.join(" ");
    let aim = match puzzle.rules().is_countdown() {
        true => text![
            "Countdown. Reach the target with ",
            operators,
            ", using each number at most once.\n\
             Every step must be a whole number above 0. The target scores 10; within 5\n\
             of it, 7; within 10, 5. Type done to settle for your closest number."
        ],
        false => {
            text![
                "TwentyFour. Make the target with ",
                operators,
                ", using every number exactly once."
            ]
        }
    };
    text![aim, "\nType a whole answer, with brackets if you need them, or one step at a time."]
}

fn table(game: &Game) -> Text {
    let tiles = game.tiles().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
    let moved = game.moves().len() > 0;
    let label = if moved { "Left: " } else { "Numbers: " };
    let mut table =
        text![label, Styled(Style::Strong, tiles), "   Target: ", game.puzzle().target()];
    match game.closest().zip(game.points()).filter(|_| moved) {
        Some((closest, points @ 1..)) => {
            let choice = " points. Type done to take them, or try for more.";
            say!(&mut table, "\n", closest, " is worth ", points, choice);
        }
        Some(_) if game.tiles().len() == 1 => {
            say!(&mut table, "\nThat is too far off to score. Type undo or skip.");
        }
        _ => {}
    }
    table
}

fn ending(game: &Game) -> Text {
    let points = game.points().map(|points| format!(" You score {}.", count(points, "point")));
    let (points, target) = (points.unwrap_or_default(), game.puzzle().target());
    match (game.status(), game.closest()) {
        (Status::Won, _) => {
            text![Styled(Style::Good, format!("Correct: that makes {target}. Well done!{points}"))]
        }
        (_, Some(closest)) => text!["Your closest is ", closest, ".", points],
        (_, None) => text!["Not solved."],
    }
}

pub fn solutions(puzzle: &Puzzle, solutions: &[String], besides_own: bool) -> Text {
    let shown = if puzzle.rules().is_countdown() { SHOWN_IN_COUNTDOWN } else { SHOWN };
    let mut list = match (solutions, besides_own) {
        ([], true) => return Text::default(),
        ([], false) => return text!["These numbers cannot make ", puzzle.target(), "."],
        (_, true) => text!["Other solutions:"],
        (_, false) => text!["Solutions:"],
    };
    solutions.iter().take(shown).for_each(|solution| say!(&mut list, "\n  ", solution));
    if solutions.len() > shown {
        say!(&mut list, "\n  and ", solutions.len() - shown, " more");
    }
    list
}
