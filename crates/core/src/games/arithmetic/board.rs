//! What there is to draw in TwentyFour and Countdown. Values are written `24`, `-8/3` or `0.5`.

use fourfold_words::{Message, Text, msg};
use serde::Serialize;
use serde_json::Value;

use super::recorded;
use super::round::{Arithmetic, CLAIM, EntryMode, Manner};
use crate::Status;
use crate::arithmetic::{
    Game, Number, Numbers, Operand, Operation, Position, Rules, Solution, SolveError, Step,
};
use crate::games::playable::Gameplay;
use crate::games::settings::pairs_of;
use crate::notation::Notation;
use crate::refusal::Refusal;
use crate::sorting::sort_by;

/// More solutions than anyone reads are counted, and not drawn.
const DRAWN: usize = 1000;

/// The solutions of this many numbers are listed too quickly for anyone to wait.
const LISTED_AT_ONCE: usize = 5;

/// One operation and its result.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct DrawnStep {
    left: String,
    operator: char,
    /// Empty for a root or a factorial.
    right: String,
    result: String,
}

impl DrawnStep {
    pub(crate) fn new(step: &Step) -> Self {
        let [left, right, result] = step.numerals().map(|value| value.to_string());
        let right = if step.operation().is_unary() { String::new() } else { right };
        Self { left, operator: step.operation().symbol(), right, result }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct DrawnTile {
    value: String,
    /// How a move names it: a move is a tile, an operator and a tile.
    written: String,
    /// Whether it is made of dealt digits, which a house rule can join.
    joins: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub(super) struct ArithmeticBoard {
    #[cfg_attr(feature = "typescript", tsify(type = "(number | string)[]"))]
    numbers: Vec<Value>,
    #[cfg_attr(feature = "typescript", tsify(type = "number | string"))]
    target: Value,
    /// Any of `+ - * /`, then `^`, `√`, `!`, and `&` for joining.
    operators: Vec<char>,
    /// Whether the tiles keep their order. A move that ends in ` @3` then starts at the third.
    in_order: bool,
    entry: EntryMode,
    /// The move which says that there is no solution, if that is one.
    claim: Option<&'static str>,
    /// What there is to say of a wrong result or of that claim, if it was the last move.
    reply: Option<Message>,
    tiles: Vec<DrawnTile>,
    steps: Vec<DrawnStep>,
    /// In Countdown, the tile closest to the target.
    closest: Option<String>,
    /// In Countdown, what there is to say of declaring it.
    advice: Option<Message>,
    /// Before any move, a step on the first two numbers, which can show a newcomer how to make one.
    example: Option<DrawnStep>,
}

impl ArithmeticBoard {
    pub fn new(round: &Arithmetic, over: bool) -> Self {
        let (game, puzzle, Manner { entry, unsolvable, .. }) =
            (&round.game, round.position(), round.manner);
        let tile = |(value, joins)| {
            let numeral = puzzle.numeral(value);
            DrawnTile { value: numeral.to_string(), written: Operand(numeral).plain(), joins }
        };
        let mut tiles = Vec::from_iter(game.tiles().into_iter().zip(game.joining()).map(tile));
        let in_order = puzzle.rules().is_in_order();
        if !in_order {
            // Their order depends on how the moves were written, and means nothing.
            sort_by(&mut tiles, |tile| tile.value.clone());
        }
        let example = game.example().filter(|_| !over && entry == EntryMode::Tap);
        Self {
            numbers: puzzle.numbers().values().map(|card| recorded(puzzle.numeral(card))).collect(),
            target: recorded(puzzle.exact_target().numeral()),
            operators: puzzle.rules().operations().map(Operation::symbol).collect(),
            in_order,
            entry,
            claim: unsolvable.map(|_| CLAIM),
            reply: round.verdict_on_claim().or_else(|| round.reply.clone()),
            tiles,
            steps: game.steps().map(DrawnStep::new).collect(),
            closest: game.closest().map(|tile| tile.to_string()),
            advice: advice(game).filter(|_| !over),
            example: example.as_ref().map(DrawnStep::new),
        }
    }
}

fn advice(game: &Game) -> Option<Message> {
    let (closest, target) = (game.closest()?.text(), game.position().target());
    match (game.points()?, game.tiles().len()) {
        (0, 1) => Some(msg!("countdown-too-far", closest, target)),
        (0, _) => None,
        (points, 1) => Some(msg!("countdown-declare-or-undo", closest, points)),
        (points, _) => Some(msg!("countdown-declare-or-go-on", closest, points)),
    }
}

/// A solution, whole and step by step.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct Working {
    text: Text,
    value: String,
    steps: Vec<DrawnStep>,
}

impl Working {
    fn new(solution: &Solution) -> Self {
        let steps = solution.steps().iter().map(DrawnStep::new).collect();
        Self { text: solution.text(), value: solution.numeral().to_string(), steps }
    }

    fn list(solutions: &[Solution]) -> Vec<Self> {
        solutions.iter().take(DRAWN).map(Self::new).collect()
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct Rated {
    level: &'static str,
    /// A sentence each.
    reasons: Vec<Message>,
}

impl Rated {
    fn new(puzzle: &Position) -> Result<Option<Self>, SolveError> {
        Ok(puzzle.rate()?.map(|rating| Self {
            level: rating.level().name(),
            reasons: rating.reason_messages().into_iter().map(Message::sentence).collect(),
        }))
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub(super) struct ArithmeticDebrief {
    count: usize,
    solutions: Vec<Working>,
    /// Whether the player's own solution is left out.
    besides_own: bool,
    /// Whether these are all there are. A large hand gets one at most, and a young player only whole ones.
    complete: bool,
    /// What else to say of numbers that have no solution.
    note: Option<Message>,
    /// If the player may hunt for these solutions, the settings that play the puzzle again.
    hunt: Option<Vec<(String, String)>>,
    /// The key by which a hunt knows each of them.
    ways: Vec<String>,
}

impl ArithmeticDebrief {
    pub fn new(round: &Arithmetic, recalled: bool) -> Self {
        let game = &round.game;
        let (puzzle, is_young) = (game.position(), game.focus.is_set());
        let (found, besides_own) =
            (&game.solutions_shown(recalled), !recalled && game.status() == Status::Won);
        let complete = game.is_listable() && !is_young;
        let may_hunt = besides_own
            && complete
            && !puzzle.rules().is_countdown()
            && (1..=DRAWN).contains(&found.len());
        let mut settings = pairs_of(&round.puzzle());
        // The player knows by now that there is a solution.
        settings.retain(|(name, _)| name != "unsolvable");
        Self {
            count: found.len(),
            solutions: Working::list(found),
            besides_own,
            complete,
            note: puzzle.search_note().filter(|_| found.is_empty() && !besides_own),
            hunt: may_hunt.then_some(settings),
            ways: found.iter().filter(|_| may_hunt).map(Notation::plain).collect(),
        }
    }
}

/// All that a solver's screen shows of a puzzle.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Solved {
    numbers: Vec<String>,
    target: String,
    /// How many distinct solutions there are, if they were counted and are not too many.
    count: Option<usize>,
    /// Whether this is only the first solution, and the rest are yet to be counted.
    partial: bool,
    solutions: Vec<Working>,
    /// The closest that an unsolvable Countdown comes.
    nearest: Option<Working>,
    /// What else to say of numbers that have no solution.
    note: Option<Message>,
    rating: Option<Rated>,
}

impl Solved {
    /// Solves numbers and a target, as they were typed. Unless `all` are asked for, a large hand
    /// stops at its first solution.
    pub fn read(rules: Rules, numbers: &str, target: &str, all: bool) -> Result<Self, Refusal> {
        let (numbers, own) = Numbers::read_with_target(numbers)?;
        let given = (!target.trim().is_empty()).then(|| Number::read_typed(target));
        // The form starts with 24 in it, which is then no choice of the player's.
        let given = given.transpose()?.filter(|&given| own.is_none() || given != 24.into());
        let target = Number::agreed(own, given)?;
        let target = target.ok_or_else(|| Refusal::bad_setting(msg!("target-missing")))?;
        let puzzle = &Position::aiming(rules, numbers, target)?;
        let at_once = if rules.house_rules().is_empty() { LISTED_AT_ONCE } else { 3 };
        let lists = all || puzzle.numbers().values().len() <= at_once;
        let (count, solutions) = match lists.then(|| puzzle.solutions(&())) {
            Some(Ok(all)) => (Some(all.len()), all),
            Some(Err(SolveError::TooManySolutions)) | None => {
                let first = Vec::from_iter(puzzle.solve()?);
                (first.is_empty().then_some(0), first)
            }
            Some(Err(error)) => return Err(error.into()),
        };
        let partial = !lists && count.is_none();
        // Each of these is another search, so neither is made where its answer is known.
        let may_come_close = solutions.is_empty() && rules.is_countdown();
        let nearest = if may_come_close { puzzle.nearest()? } else { None };
        let rating = if solutions.is_empty() || partial { None } else { Rated::new(puzzle)? };
        let solutions = Vec::from_iter(solutions.into_iter().map(|it| puzzle.written(it)));
        Ok(Self {
            numbers: puzzle.numbers().numerals().map(|value| value.to_string()).collect(),
            target: target.numeral().to_string(),
            count,
            partial,
            solutions: Working::list(&solutions),
            note: puzzle.unsolvable_note().filter(|_| solutions.is_empty()).map(Message::sentence),
            nearest: nearest.as_ref().map(Working::new),
            rating,
        })
    }
}
