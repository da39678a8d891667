//! What there is to draw in TwentyFour and Countdown. Values are written `24` or `-8/3`.

use fourfold_words::{Message, Text, msg};
use serde::Serialize;

use crate::arithmetic::{
    Game, Number, Numbers, Operand, Position, Puzzle, Rules, Solution, SolveError, Step,
};
use crate::messages::run_together;
use crate::notation::Notation;
use crate::refusal::Refusal;
use crate::sorting::sort_by;
use crate::typed::Marks;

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
    right: String,
    result: String,
}

impl DrawnStep {
    pub(crate) fn new(step: &Step) -> Self {
        Self {
            left: step.left().to_string(),
            operator: step.operator().symbol(),
            right: step.right().to_string(),
            result: step.result().to_string(),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct DrawnTile {
    value: String,
    /// How a move names it: a move is a tile, an operator and a tile.
    written: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub(super) struct ArithmeticBoard {
    numbers: Vec<u32>,
    target: u32,
    operators: Vec<char>,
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
    pub fn new(game: &Game, over: bool) -> Self {
        let puzzle = game.puzzle();
        let tile = |value| DrawnTile { value: format!("{value}"), written: Operand(value).plain() };
        let mut tiles: Vec<DrawnTile> = game.tiles().into_iter().map(tile).collect();
        // Their order depends on how the moves were written, and means nothing.
        sort_by(&mut tiles, |tile| tile.value.clone());
        Self {
            numbers: puzzle.hand().numbers().to_vec(),
            target: puzzle.target(),
            operators: puzzle
                .rules()
                .operators()
                .iter()
                .map(|operator| operator.symbol())
                .collect(),
            tiles,
            steps: game.steps().map(DrawnStep::new).collect(),
            closest: game.closest().map(|tile| tile.to_string()),
            advice: advice(game).filter(|_| !over),
            example: game.example().filter(|_| !over).as_ref().map(DrawnStep::new),
        }
    }
}

fn advice(game: &Game) -> Option<Message> {
    let (closest, target) = (game.closest()?.text(), game.puzzle().target());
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
        Self { text: solution.text(), value: solution.value().to_string(), steps }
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
    fn new(puzzle: &Puzzle) -> Result<Option<Self>, SolveError> {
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
    rating: Option<Rated>,
}

impl ArithmeticDebrief {
    pub fn new(game: &Game, found: &[Solution], besides_own: bool) -> Result<Self, SolveError> {
        let (puzzle, is_young) = (game.puzzle(), game.focus.is_set());
        Ok(Self {
            count: found.len(),
            solutions: Working::list(found),
            besides_own,
            complete: puzzle.hand().numbers().len() <= Game::LISTED && !is_young,
            // A young player's level belongs to the deal, which a round does not know.
            rating: if is_young { None } else { Rated::new(puzzle)? },
        })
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
        let given =
            (!target.trim().is_empty()).then(|| Number::read_target(target, Marks::English));
        // The form starts with 24 in it, which is then no choice of the player's.
        let given = given.transpose()?.filter(|&given| own.is_none() || given != 24.into());
        let target = Number::agreed(own, given)?;
        let target = target.ok_or_else(|| Refusal::bad_setting(msg!("target-missing")))?;
        let puzzle = &Position::aiming(rules, numbers, target)?;
        let lists = all || puzzle.numbers().values().len() <= LISTED_AT_ONCE;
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
        let whole = Puzzle::try_from(puzzle).ok();
        let rating = match &whole {
            Some(whole) if !solutions.is_empty() && !partial => Rated::new(whole)?,
            _ => None,
        };
        Ok(Self {
            numbers: puzzle.numbers().values().map(|value| value.to_string()).collect(),
            target: target.value().to_string(),
            count,
            partial,
            solutions: Working::list(&solutions),
            note: whole
                .and_then(|whole| run_together(whole.hand()))
                .filter(|_| solutions.is_empty())
                .map(Message::sentence),
            nearest: nearest.as_ref().map(Working::new),
            rating,
        })
    }
}
