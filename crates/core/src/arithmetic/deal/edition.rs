//! Deals beyond the plain game: other cards, other rules, and the topics that they practise.

use super::Deal;
use crate::arithmetic::solve::{Problem, Work};
use crate::arithmetic::{
    Number, Numbers, Operation, Position, Puzzle, Rating, Rules, Solution, Step,
};
use crate::typed::Marks;

/// The cards that a topic adds to the whole numbers: those that a pupil meets first.
const FRACTIONS: &str = "1/2 1/3 2/3 1/4 3/4 1/5 2/5 3/5 4/5 1/6 5/6 1/8 3/8";
const DECIMALS: &str = "0.1 0.2 0.25 0.4 0.5 0.6 0.75 0.8 1.2 1.5 2.5 3.5 4.5";

/// What each puzzle of a deal must practise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Negatives,
    Fractions,
    Decimals,
    Powers,
}

impl Topic {
    pub const NAMES: [&str; 4] = ["negatives", "fractions", "decimals", "powers"];

    pub fn named(name: &str) -> Option<Self> {
        let all = [Self::Negatives, Self::Fractions, Self::Decimals, Self::Powers];
        all.into_iter().find(|&topic| Self::NAMES[topic as usize] == name)
    }

    fn cards(self) -> impl Iterator<Item = Number> {
        let cards = ["", FRACTIONS, DECIMALS, ""][self as usize].split_whitespace();
        cards.map(|card| Number::read(card, Marks::English).expect("it is a number"))
    }
}

/// A puzzle from a pool. The plain game keeps its own type, which its tuned searches take.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Dealt {
    Plain(Puzzle),
    Edition(Box<Position>),
}

impl Dealt {
    pub fn position(&self) -> Position {
        match self {
            Self::Plain(puzzle) => puzzle.into(),
            Self::Edition(position) => (**position).clone(),
        }
    }

    /// The released interface can ask for no edition.
    pub fn puzzle(&self) -> &Puzzle {
        let Self::Plain(puzzle) = self else { unreachable!("an edition deals positions") };
        puzzle
    }

    pub fn is_solvable(&self, work: &mut Work) -> bool {
        match self {
            Self::Plain(puzzle) => puzzle.is_solvable(work),
            Self::Edition(position) => position.problem().is_ok_and(|it| it.is_solvable(work)),
        }
    }

    pub fn is_given_away(&self) -> bool {
        match self {
            Self::Plain(puzzle) => puzzle.is_given_away(),
            Self::Edition(position) => position.is_given_away(),
        }
    }
}

pub(super) struct Edition {
    /// Every card that a hand can hold.
    pub ranks: Vec<Number>,
    rules: Rules,
    whole: bool,
    topic: Option<Topic>,
}

impl Edition {
    /// That of a deal, unless it is of the plain game.
    pub fn of(deal: &Deal) -> Option<Self> {
        let whole =
            (deal.min..=deal.max.into()).map(|it| Number::whole(it).expect("the deal was checked"));
        // A 0 would only wipe out the card that the topic is about.
        let whole = whole.filter(|card| deal.topic.is_none() || card.top != 0);
        deal.is_edition().then(|| Self {
            ranks: whole.chain(deal.topic.into_iter().flat_map(Topic::cards)).collect(),
            rules: deal.rules,
            whole: deal.focus.whole,
            topic: deal.topic,
        })
    }

    /// The position of some ranks, counted from 0, if it has the cards that the topic needs.
    pub fn position(&self, ranks: &[u32], target: i64) -> Option<Position> {
        let cards = Numbers(ranks.iter().map(|&rank| self.ranks[rank as usize]).collect());
        let suits = matches!(self.topic, None | Some(Topic::Powers)) || {
            let special = || cards.values().filter(|card| card.whole().is_none());
            // Two of one size could simply cancel.
            let is_single = |size| cards.values().filter(|card| card.abs() == size).count() == 1;
            special().next().is_some() && special().all(|card| is_single(card.abs()))
        };
        suits.then(|| Position::new(self.rules, cards, target).expect("the deal was checked"))
    }

    /// The solution to show and its rating, if the puzzle has one that suits.
    pub fn solve(&self, position: &Position, work: &mut Work) -> Option<(Solution, Rating)> {
        let problem = position.problem().ok()?;
        let shown = Problem { rules: self.rules.with_whole_steps(self.whole), ..problem.clone() };
        let solution = position.written(shown.simplest_of_several(work)?.0);
        let steps = solution.steps();
        // Where cards may be left over, the puzzle is to choose among them.
        let leaves_some = !self.rules.has_spare_cards() || steps.len() + 1 < problem.cards.len();
        let suits = leaves_some && self.topic.is_none_or(|it| matters(it, &problem, &steps, work));
        suits.then(|| {
            let rating = Rating::for_a_pupil(&solution);
            (solution, rating)
        })
    }
}

/// Whether a topic is what the simplest solution turns on.
fn matters(topic: Topic, problem: &Problem, steps: &[Step], work: &mut Work) -> bool {
    let is_power = |step: &&Step| step.operation() == Operation::Power;
    if topic == Topic::Powers {
        let is_idle = |step: &Step| step.left().is_within(1) || step.right().is_within(1);
        return steps.iter().any(|step| is_power(&step))
            && !steps.iter().filter(is_power).any(is_idle);
    }
    let plain = problem.cards.iter().copied().filter(|card| card.whole().is_some()).collect();
    let without = Problem::new(problem.rules, plain, problem.target);
    let is_clean = |step: &Step| {
        let ends =
            topic != Topic::Decimals || step.result().decimal_places().is_some_and(|it| it <= 3);
        ends && !step.result().is_zero()
    };
    steps.iter().all(is_clean) && (without.cards.is_empty() || !without.is_solvable(work))
}
