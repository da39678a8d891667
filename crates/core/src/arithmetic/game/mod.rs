//! Free play: a puzzle, and the moves that merge its numbers.

mod hint;
mod tile;

pub use hint::Hint;
pub(crate) use hint::OpeningHint;

use super::check::{Checker, FaultDetail, Instruction};
use super::solve::Problem;
use super::{
    Fault, Focus, Fraction, Operation, Operator, Position, Puzzle, Solution, SolveError, Step,
    Undefined,
};
use crate::Status;
use tile::{Tile, perform};

/// Countdown's points for landing within each distance of the target.
pub(crate) const POINTS: [(u32, u32); 3] = [(0, 10), (5, 7), (10, 5)];

#[derive(Clone, Debug)]
struct Move {
    text: String,
    steps: Vec<Step>,
    /// What it leaves.
    tiles: Vec<Tile>,
}

/// A round of TwentyFour or Countdown.
///
/// ```
/// use fourfold_core::Status;
/// use fourfold_core::arithmetic::{Game, Puzzle, Rules};
///
/// let mut game = Game::new(Puzzle::new(Rules::twenty_four(), "4 9 10 13".parse()?, 24)?)?;
/// game.play("10-4")?;
/// game.play("6*(13-9)")?;
/// assert_eq!(game.status(), Status::Won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    position: Position,
    /// The same, in a game from [`Game::new`].
    puzzle: Option<Puzzle>,
    dealt: Vec<Tile>,
    moves: Vec<Move>,
    ended: bool,
    hints_used: u32,
    /// Hints given since the tiles last changed.
    hint_grade: usize,
    pub(crate) focus: Focus,
}

impl Game {
    /// Starts a round. The puzzle may have up to eight numbers, and need not be solvable.
    pub fn new(puzzle: Puzzle) -> Result<Self, SolveError> {
        Ok(Self { puzzle: Some(puzzle.clone()), ..Self::of((&puzzle).into())? })
    }

    /// Starts a round on any position that can be solved or shown to have no solution.
    pub(crate) fn of(position: Position) -> Result<Self, SolveError> {
        let cards = position.problem()?.cards.into_iter().map(|card| position.numeral(card));
        let dealt = cards.enumerate().map(Tile::dealt).collect();
        Ok(Self {
            position,
            puzzle: None,
            dealt,
            moves: Vec::new(),
            ended: false,
            hints_used: 0,
            hint_grade: 0,
            focus: Focus::default(),
        })
    }

    /// Reads a step, several steps or a whole answer, and plays it. A whole answer may use the
    /// dealt numbers even after other moves, and then replaces them. A refused move changes
    /// nothing; in TwentyFour that includes one that uses the last numbers and misses.
    pub fn play(&mut self, text: &str) -> Result<(), Fault> {
        self.check_playing()?;
        let made = match self.read(text, self.current()) {
            Err(_) if self.position.check_working(text).is_ok() => {
                let made = self.read(text, &self.dealt)?;
                self.moves.clear();
                made
            }
            other => other?,
        };
        self.push(made);
        Ok(())
    }

    fn read(&self, text: &str, tiles: &[Tile]) -> Result<Move, Fault> {
        let made = self.work_out(text, tiles)?;
        self.check_left(&made.tiles).map(|()| made)
    }

    fn work_out(&self, text: &str, tiles: &[Tile]) -> Result<Move, Fault> {
        let (values, (sum, first)) = (values(tiles), self.split_place(text));
        let checker = Checker {
            digits: Some(digits(tiles)),
            skipped: first.saturating_sub(1),
            ..self.checker(&values)
        };
        let instructions = checker.read_move(sum)?;
        let negates = instructions.iter().any(|it| matches!(it, Instruction::Negate));
        if negates && self.position.plain().is_none() {
            return Err(FaultDetail::LeadingMinus.into());
        }
        let made = perform(&instructions, tiles, &self.position);
        let (steps, tiles) = made.ok_or(FaultDetail::Undefined(Undefined::TooLarge))?;
        Ok(Move { text: text.trim().to_owned(), steps, tiles })
    }

    /// Where cards keep their order, equal ones differ. A move starts as far left as it can, or as
    /// `2+1 @3` does, no earlier than the third tile. This gives the sum and that number.
    pub(crate) fn split_place<'a>(&self, text: &'a str) -> (&'a str, usize) {
        let split = text.rsplit_once('@').filter(|_| self.position.rules().is_in_order());
        split.and_then(|(sum, first)| Some((sum, first.trim().parse().ok()?))).unwrap_or((text, 1))
    }

    /// The steps that a move would take, whether or not it ends at the target.
    pub(crate) fn steps_of(&self, text: &str) -> Result<Vec<Step>, Fault> {
        Ok(self.work_out(text, self.current())?.steps)
    }

    fn checker<'a>(&self, values: &'a [Fraction]) -> Checker<'a, Fraction> {
        Checker::new(self.position.rules(), values, self.position.exact_target())
    }

    /// In TwentyFour the last number left must be the target, unless a root or a factorial may yet
    /// change it.
    fn check_left(&self, tiles: &[Tile]) -> Result<(), Fault> {
        let rules = self.position.rules();
        let may_miss = rules.is_countdown() || rules.operations().any(Operation::is_unary);
        match tiles {
            [last] if self.winner(tiles).is_none() && !may_miss => {
                let (value, wanted) = (last.value.into(), self.position.exact_target().into());
                Err(FaultDetail::Misses { value, wanted }.into())
            }
            _ => Ok(()),
        }
    }

    /// Merges the tiles at two places in [`Game::tiles`], and returns the place of the result:
    /// it stands where `right` stood. It refuses whatever [`Game::play`] does.
    pub fn combine(
        &mut self,
        left: usize,
        operator: Operator,
        right: usize,
    ) -> Result<usize, Fault> {
        self.check_playing()?;
        let mut tiles = self.current().to_vec();
        let [a, b] = tiles.get_disjoint_mut([left, right]).map_err(|_| FaultDetail::NotTwoTiles)?;
        let joined = a.clone().join(Operation::Operator(operator), b.clone(), &self.position);
        let (step, made) = joined.ok_or(FaultDetail::Undefined(Undefined::DivisionByZero))?;
        let text = step.to_string();
        // Go through the checker, so that the rules are enforced in one place.
        self.checker(&[a.value, b.value]).read_move(&text)?;
        *b = made;
        tiles.remove(left);
        self.check_left(&tiles)?;
        self.push(Move { text, steps: vec![step], tiles });
        Ok(right - usize::from(left < right))
    }

    /// Takes back the last move. It answers false if there is none, or if the round is over.
    pub fn undo(&mut self) -> bool {
        self.hint_grade = 0;
        self.status() == Status::Playing && self.moves.pop().is_some()
    }

    /// Ends the round where it stands. In Countdown, the closest tile still earns its points, and
    /// one that was dealt as the target wins.
    pub fn end(&mut self) {
        self.ended = true;
    }

    /// Whether the round goes on, and how it ended. Only the exact target wins.
    pub fn status(&self) -> Status {
        match self.found() {
            Some(_) => Status::Won,
            None if self.ended => Status::Lost,
            None => Status::Playing,
        }
    }

    /// The puzzle in play.
    pub fn puzzle(&self) -> &Puzzle {
        self.puzzle.as_ref().expect("the library gives out no game but those from `new`")
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    /// For each of the [numbers left](Game::tiles), whether a house rule could join it to another.
    pub(crate) fn joining(&self) -> impl Iterator<Item = bool> {
        self.current().iter().map(|tile| tile.joins)
    }

    /// The numbers left.
    pub fn tiles(&self) -> Vec<Fraction> {
        values(self.current())
    }

    /// The moves that stand, each as text that [`Game::play`] reads.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = &str> {
        self.moves.iter().map(|made| made.text.as_str())
    }

    /// In Countdown, the tile closest to the target.
    pub fn closest(&self) -> Option<Fraction> {
        self.tiles()
            .into_iter()
            .min_by_key(|&tile| self.distance(tile))
            .filter(|_| self.position.rules().is_countdown())
    }

    /// In Countdown, what the closest tile is worth: 10 for the target, 7 within 5, 5 within 10.
    pub fn points(&self) -> Option<u32> {
        let distance = self.distance(self.closest()?);
        Some(
            POINTS
                .iter()
                .find(|(within, _)| distance <= u128::from(*within))
                .map_or(0, |&(_, points)| points),
        )
    }

    /// The hints given so far. To hear the deepest one again is free.
    pub fn hints_used(&self) -> u32 {
        self.hints_used
    }

    /// The distinct solutions that the player has not found, simplest first. With more than six
    /// numbers, only a round that is not won gets any, and it gets one.
    pub fn other_solutions(&self) -> Vec<Solution> {
        self.solutions_but(self.found())
    }

    /// As [`Game::other_solutions`], with the player's own among them.
    pub(crate) fn solutions(&self) -> Vec<Solution> {
        self.solutions_but(None)
    }

    /// The solutions to show after the round, with or without the player's own. Under a focus they
    /// are the whole ones, and the first is the one that it is about.
    pub(crate) fn solutions_shown(&self, with_own: bool) -> Vec<Solution> {
        let problem = self.problem(&self.dealt);
        let all = || if with_own { self.solutions() } else { self.other_solutions() };
        let Some(first) =
            self.focus.is_set().then(|| self.focus.easiest(&problem, &mut 0)).flatten()
        else {
            return all();
        };
        let first = self.position.written(first);
        let mut shown = match with_own || self.found().is_none() {
            true => [vec![first.clone()], self.position.solutions_besides(&first)].concat(),
            false => all(),
        };
        shown.retain(Solution::is_whole);
        shown
    }

    /// The score of its puzzle, if that has a solution.
    pub(crate) fn difficulty(&self) -> Option<u32> {
        let rating = match self.position.plain().filter(|_| self.focus.is_set()) {
            Some(puzzle) => self.focus.solve(&puzzle, &mut 0).map(|(_, rating)| rating),
            None => self.position.rate().ok()?,
        };
        rating.map(|rating| rating.score())
    }

    /// Whether its hand is small enough for every solution to be listed after a round.
    pub(crate) fn is_listable(&self) -> bool {
        self.problem(&self.dealt).is_listable()
    }

    fn solutions_but(&self, found: Option<&Tile>) -> Vec<Solution> {
        let problem = self.problem(&self.dealt);
        let listed = self.is_listable().then(|| problem.distinct(found.map(|it| &it.working), &()));
        let solutions = match (listed, found) {
            (Some(Ok(all)), _) => all,
            (_, Some(_)) => Vec::new(),
            (_, None) => problem.simplest().into_iter().collect(),
        };
        solutions.into_iter().map(|solution| self.position.written(solution)).collect()
    }

    /// Before any move, a whole step on the first two numbers, in their order.
    pub(crate) fn example(&self) -> Option<Step> {
        let ([left, right, _, ..], []) = (&self.dealt[..], &self.moves[..]) else { return None };
        let step =
            |operator| Step::of(left.working.numeral(), Operation::Operator(operator), right.value);
        let mut steps = self.position.rules().operators().iter().filter_map(step);
        steps.find(|step| step.result().whole().is_some_and(|result| result > 0))
    }

    /// Whether the hand as it was dealt can make the target.
    pub(crate) fn is_solvable(&self) -> bool {
        self.problem(&self.dealt).is_solvable(&mut 0)
    }

    /// Whether the target can be made from the numbers left.
    pub(crate) fn is_winnable(&self) -> bool {
        self.problem(self.current()).is_solvable(&mut 0)
    }

    /// The expression with which the player has won.
    pub(crate) fn working(&self) -> Option<&Solution> {
        self.found().map(|tile| &tile.working)
    }

    /// Every operation of the moves that stand.
    pub(crate) fn steps(&self) -> impl Iterator<Item = &Step> {
        self.moves.iter().flat_map(|made| &made.steps)
    }

    /// The tile with which the player has won: made by a move, or declared.
    fn found(&self) -> Option<&Tile> {
        let declared = self.ended && self.position.rules().is_countdown();
        self.winner(self.current()).filter(|_| declared || !self.moves.is_empty())
    }

    fn current(&self) -> &[Tile] {
        self.moves.last().map_or(&self.dealt, |last| &last.tiles)
    }

    fn problem(&self, tiles: &[Tile]) -> Problem {
        Problem {
            rules: self.position.rules(),
            cards: tiles.iter().map(|tile| tile.value).collect(),
            target: self.target(),
            digits: digits(tiles),
        }
    }

    fn target(&self) -> Fraction {
        self.position.exact_target().value()
    }

    fn winner<'a>(&self, tiles: &'a [Tile]) -> Option<&'a Tile> {
        let may_stop = tiles.len() == 1 || self.position.rules().has_spare_cards();
        tiles.iter().rfind(|tile| may_stop && tile.value == self.target())
    }

    /// How far a whole number is from the target.
    fn distance(&self, tile: Fraction) -> u128 {
        tile.numerator().abs_diff(self.target().numerator())
    }

    fn check_playing(&self) -> Result<(), Fault> {
        match self.status() {
            Status::Playing => Ok(()),
            _ => Err(FaultDetail::RoundOver.into()),
        }
    }

    fn push(&mut self, made: Move) {
        self.moves.push(made);
        self.hint_grade = 0;
    }
}

fn values(tiles: &[Tile]) -> Vec<Fraction> {
    tiles.iter().map(|tile| tile.value).collect()
}

fn digits(tiles: &[Tile]) -> u16 {
    tiles.iter().rev().fold(0, |bits, tile| bits << 1 | u16::from(tile.joins))
}
