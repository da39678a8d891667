//! Hints, ratings and refused settings in TwentyFour, Countdown and the classic game.

use fourfold_words::{Message, Text, list, msg};

use super::{ToMessage, display_in_english, refusals};
use crate::arithmetic::{
    BOUND, DealError, DifficultyFactor, Hand, Hint, HouseRules, LARGE_TILES, MAX_CARDS,
    MAX_CARDS_FOR_A_TABLE, MAX_HOUSE_CARDS, MAX_NUMBER, MAX_NUMBERS, MAX_PLACES, MAX_TARGET,
    OpeningHint, Operation, Position, PuzzleError, Rating, SolveError, classic,
};
use crate::notation::Notation;
use crate::refusal::{Refusal, quoted};
use crate::typed;

display_in_english!(Hint, PuzzleError, DealError, SolveError, classic::Error, classic::Step);

refusals! {
    PuzzleError => "bad_puzzle",
    SolveError => "too_large",
    classic::Error => "bad_move",
}

impl From<DealError> for Refusal {
    fn from(error: DealError) -> Self {
        let setting = match error {
            DealError::Cards(_) | DealError::Solve(_) => Some("cards"),
            DealError::Clash(setting) => Some(setting),
            DealError::Max(_) => Some("max"),
            DealError::Targets(..) => Some("target"),
            DealError::Large => Some("large"),
            DealError::Min(..) => Some("min"),
            DealError::Table(_) | DealError::NoRoomForTable => Some("table"),
            DealError::Fraction => Some("fraction"),
            DealError::NotALevel => Some("level"),
            _ => None,
        };
        Self::new("cannot_deal", error.to_message()).blaming(setting)
    }
}

impl Operation {
    /// The key by which the catalogue selects it.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Operator(operator) => {
                ["add", "subtract", "multiply", "divide"][operator as usize]
            }
            Self::Power => "power",
            Self::Root => "root",
            Self::Factorial => "factorial",
            Self::Join => "join",
        }
    }
}

impl ToMessage for Hint {
    fn to_message(&self) -> Message {
        match self {
            Self::Impossible => msg!("hint-impossible"),
            &Self::Undo(moves) => msg!("hint-undo", moves),
            Self::Winnable => msg!("hint-winnable"),
            Self::Closest(value) => msg!("hint-closest", value = value.text()),
            Self::LastStep(step) => msg!(
                "hint-last-step",
                left = step.numerals()[0].text(),
                right = step.numerals()[1].text(),
                operator = step.operation().key(),
            ),
            Self::NextMove(step) if step.operation() == Operation::Join => {
                msg!("hint-next-join", number = step.sum())
            }
            Self::NextMove(step) => msg!("hint-next-move", sum = step.sum()),
            Self::Solution(solution) => msg!("hint-solution", sum = solution.text()),
        }
    }
}

impl ToMessage for OpeningHint {
    fn to_message(&self) -> Message {
        let operator = self.last.key();
        let ending = match self.has_fraction {
            true => msg!("hint-ending-after-fraction", operator),
            false => msg!("hint-ending", operator),
        };
        list!("list-sentences", [self.outlook.to_message(), ending])
    }
}

impl Rating {
    /// What makes the puzzle easy or hard, in words.
    pub fn reasons(&self) -> Vec<String> {
        self.reason_messages().iter().map(Message::to_string).collect()
    }

    /// The same, as clauses in no language yet.
    #[doc(hidden)]
    pub fn reason_messages(&self) -> Vec<Message> {
        self.factors().iter().map(DifficultyFactor::to_message).collect()
    }
}

impl ToMessage for DifficultyFactor {
    fn to_message(&self) -> Message {
        match *self {
            Self::Fractions => msg!("rating-fractions"),
            Self::Negatives => msg!("rating-negatives"),
            Self::Routes(..=6) => msg!("rating-few-paths"),
            Self::Routes(..=20) => msg!("rating-several-paths"),
            Self::Routes(_) => msg!("rating-many-paths"),
            Self::Ways(ways) => msg!("rating-ways", ways),
            Self::Steps(steps) => msg!("rating-steps", steps),
            Self::ByFactors => msg!("rating-factors"),
            Self::MakesOne => msg!("rating-makes-one"),
            Self::Cancels => msg!("rating-cancels"),
            Self::Aces => msg!("rating-aces"),
            Self::Peak(peak) => msg!("rating-peak", peak),
            Self::OnlyAdds => msg!("rating-only-adds"),
            Self::Subtracts => msg!("rating-subtracts"),
            Self::HouseRule(operation) => msg!("rating-house-rule", operation = operation.key()),
            Self::Divides => msg!("rating-divides"),
        }
    }
}

impl ToMessage for PuzzleError {
    fn to_message(&self) -> Message {
        match self {
            Self::NotANumber(word) | Self::NotAValue(word) if typed::is_tail_of_thousands(word) => {
                msg!("number-tail-of-thousands", given = quoted(word))
            }
            Self::NotANumber(word) | Self::NotAValue(word) | Self::NotATarget(word)
                if typed::has_unsure_mark(word) =>
            {
                msg!("number-ambiguous-mark", given = quoted(word))
            }
            Self::NotANumber(word) if word.parse::<u128>().is_ok() => {
                msg!("number-too-large", given = quoted(word), most = MAX_NUMBER)
            }
            Self::NotANumber(word) => {
                msg!("number-not-whole", given = quoted(word), most = MAX_NUMBER)
            }
            Self::NotAValue(word) | Self::NotATarget(word)
                if word.contains('.') && word.replacen('.', "", 1).parse::<i128>().is_ok() =>
            {
                msg!("number-too-precise", given = quoted(word), places = MAX_PLACES)
            }
            Self::NotAValue(word) => msg!("number-unreadable", given = quoted(word)),
            Self::NotATarget(word) => msg!("target-unreadable", given = quoted(word)),
            &Self::WideTarget(target) => msg!("target-out-of-range", target, most = MAX_TARGET),
            &Self::Target(target) => msg!("target-out-of-range", target, most = MAX_TARGET),
            Self::NotATile(value) => msg!("tile-not-whole", value = value.text()),
            Self::NotWhole(value) => msg!("card-not-whole", value = value.text()),
            Self::NotAHouseRule(word) => {
                msg!(
                    "setting-not-a-choice",
                    choices = list!("list-and", HouseRules::NAMES),
                    given = quoted(word)
                )
            }
            Self::ZeroTile => msg!("tile-zero"),
            Self::NotATag(name) => msg!("tag-unreadable", given = quoted(name)),
            Self::LineNumber(mark) => msg!("number-may-be-line-number", given = quoted(mark)),
            Self::SeveralHands => msg!("hand-several"),
            Self::UnsureComma(word) => msg!("number-ambiguous-comma", given = quoted(word)),
            Self::LeadingZero(word) => {
                msg!("number-leading-zero", given = quoted(word), digits = spaced(word))
            }
            Self::TwoTargets(both) => {
                msg!("target-disagrees", own = both[0].text(), given = both[1].text())
            }
            Self::FractionalTarget(_) => msg!("target-not-whole", most = MAX_TARGET),
            Self::NoNumbers => msg!("hand-empty"),
            Self::TooManyNumbers => msg!("hand-too-large", most = MAX_NUMBERS),
            Self::NotAnOperator(found) => msg!("operator-unknown", found = format!("{found:?}")),
            Self::NoOperators => msg!("operators-none"),
        }
    }
}

/// If a hand is one number that may have been meant as several, a clause that says so.
pub fn run_together(hand: &Hand) -> Option<Message> {
    let [number @ (10..)] = hand.numbers()[..] else { return None };
    Some(msg!("number-run-together", number, digits = spaced(&number.to_string())))
}

#[doc(hidden)]
impl Position {
    /// Says that it has no solution, and what else there is to say of that.
    pub fn no_solution(&self) -> Message {
        let (numbers, target) = (Text::from(self.cards(" ")), self.exact_target().numeral().text());
        msg!("hand-unsolvable", numbers, target, note = self.unsolvable_note())
    }

    /// What else to say, if it has no solution.
    pub fn unsolvable_note(&self) -> Option<Message> {
        self.search_note().or_else(|| run_together(&self.numbers().try_into().ok()?))
    }

    /// The unusual rules and the bound under which a solution is searched for.
    pub fn search_note(&self) -> Option<Message> {
        let rules = self.rules();
        let notes = [
            rules.is_in_order().then(|| msg!("twenty-four-in-order")),
            (rules.has_whole_steps() && !rules.is_countdown())
                .then(|| msg!("solve-in-whole-steps")),
            (!rules.house_rules().is_empty())
                .then(|| msg!("solve-within-bound", digits = BOUND.ilog10())),
        ];
        notes
            .iter()
            .any(Option::is_some)
            .then(|| list!("list-sentences", notes.into_iter().flatten()))
    }
}

fn spaced(digits: &str) -> String {
    digits.chars().map(String::from).collect::<Vec<_>>().join(" ")
}

impl ToMessage for DealError {
    fn to_message(&self) -> Message {
        match *self {
            Self::Cards(cards) => msg!("deal-cards", most = MAX_CARDS, cards),
            Self::Max(max) => msg!("deal-max", most = MAX_NUMBER, max),
            Self::Targets(low, target) if low == target => {
                msg!("target-out-of-range", target, most = MAX_TARGET)
            }
            Self::Targets(low, high) => msg!("deal-targets", low, high, most = MAX_TARGET),
            Self::Large => msg!("deal-large", most = LARGE_TILES.len()),
            Self::Min(min, max) => msg!("deal-min", min, max),
            Self::Table(table) => msg!("deal-table", table),
            Self::NoRoomForTable => msg!("deal-no-room-for-table", most = MAX_CARDS_FOR_A_TABLE),
            Self::Fraction => msg!("deal-fraction"),
            Self::NotALevel => msg!("deal-not-a-level"),
            Self::Share(share) => msg!("deal-share", share = share.to_string()),
            Self::TooFew { exist: 0, kind, .. } => {
                msg!("deal-none", kind = msg!("deal-kind", kind))
            }
            Self::TooFew { exist, wanted, kind } => {
                msg!("deal-too-few", kind = msg!("deal-kind", kind), exist, wanted)
            }
            Self::PoolTooSmall { pool, wanted } => {
                msg!("deal-pool-too-small", pool = pool.to_string(), wanted)
            }
            Self::GaveUp { found: 0, kind, .. } => {
                msg!("deal-found-none", kind = msg!("deal-kind", kind))
            }
            Self::GaveUp { found, tries, kind } => {
                msg!("deal-found-some", kind = msg!("deal-kind", kind), found, tries)
            }
            Self::Cancelled => msg!("deal-cancelled"),
            Self::Solve(error) => error.to_message(),
            Self::Clash(setting) => msg!("deal-clash", setting),
        }
    }
}

impl ToMessage for SolveError {
    fn to_message(&self) -> Message {
        match *self {
            Self::Number(number) => {
                msg!("solve-number-too-large", number = number.to_string(), most = MAX_NUMBER)
            }
            Self::Target(target) => {
                msg!("solve-target-too-large", target = target.to_string(), most = MAX_TARGET)
            }
            Self::LongFractions => msg!("solve-long-fractions"),
            Self::TooManyNumbers(count) => msg!("solve-too-many-numbers", most = MAX_CARDS, count),
            Self::TooManyForHouseRules(count) => {
                msg!("solve-too-many-for-house-rules", most = MAX_HOUSE_CARDS, count)
            }
            Self::Cancelled => msg!("solve-cancelled"),
            Self::TooManySolutions => msg!("solve-too-many-solutions"),
        }
    }
}

impl ToMessage for classic::Error {
    fn to_message(&self) -> Message {
        match *self {
            Self::Length => msg!("classic-wrong-length"),
            Self::Characters => msg!("classic-invalid-characters"),
            Self::NoSuchPuzzle { number, count } => msg!("classic-no-such-puzzle", number, count),
            Self::Digits => msg!("classic-not-a-puzzle"),
        }
    }
}

impl ToMessage for classic::Step {
    fn to_message(&self) -> Message {
        let (sum, result, wins) = self.in_tenths();
        msg!("classic-step", sum = Text::from(sum), result = Text::from(result), wins)
    }
}
