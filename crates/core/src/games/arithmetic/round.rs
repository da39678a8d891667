//! A round as it is played: who does the sums, and whether "No solution" is a move.

use fourfold_words::{Message, Text, list, msg};
use serde::Serialize;
use serde_json::{Value, json};

use crate::Status;
use crate::arithmetic::check::evaluate;
use crate::arithmetic::{Fault, Game, Number, Operation, Operator, Position, Reason, Step};
use crate::notation::Notation;
use crate::refusal::Refusal;
use crate::replies::denies_solution;
use crate::typed::Marks;

/// How the claim that there is no solution is written among the moves.
pub(super) const CLAIM: &str = "No solution";

/// Wrong results past this many are still told, and no longer kept.
const MISSES_KEPT: usize = 30;

/// Who does the sums.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub(super) enum EntryMode {
    /// The game works out each step.
    #[default]
    Tap,
    /// The player gives each step with its result.
    Results,
    /// The player writes one expression.
    Line,
}

impl EntryMode {
    pub const NAMES: [&str; 3] = ["tap", "results", "line"];

    pub fn named(name: &str) -> Option<Self> {
        let all = [Self::Tap, Self::Results, Self::Line];
        all.into_iter().find(|&entry| Self::NAMES[entry as usize] == name)
    }
}

/// The settings of a round that leave its puzzle alone.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Manner {
    pub entry: EntryMode,
    /// The share of puzzles that have no solution, if any may.
    pub unsolvable: Option<Number>,
    /// The number of targets, in a run of one hand through several.
    pub run_length: Option<usize>,
}

/// A step for which the player gave the wrong result.
#[derive(Clone, Debug)]
pub(super) struct Miss {
    /// The number of moves that stand before it.
    after: usize,
    /// As it was asked: `7 * 8`.
    sum: String,
    given: String,
    result: String,
}

#[derive(Clone, Debug)]
pub(crate) struct Arithmetic {
    pub(super) game: Game,
    pub(super) manner: Manner,
    misses: Vec<Miss>,
    /// What there is to say of the last move, if it gave a wrong result.
    pub(super) reply: Option<Message>,
    /// Once the player has said that there is no solution, whether that is so.
    claim: Option<bool>,
}

impl From<Game> for Arithmetic {
    fn from(game: Game) -> Self {
        Self { game, manner: Manner::default(), misses: Vec::new(), reply: None, claim: None }
    }
}

impl Arithmetic {
    pub(super) fn position(&self) -> &Position {
        self.game.position()
    }

    pub(super) fn outcome(&self) -> Status {
        match self.claim {
            Some(true) => Status::Won,
            _ => self.game.status(),
        }
    }

    pub(super) fn verdict_on_claim(&self) -> Option<Message> {
        Some(if self.claim? { msg!("entry-claim-right") } else { msg!("entry-claim-wrong") })
    }

    /// Plays a new move, in the way that the entry asks.
    pub(super) fn enter(&mut self, text: &str) -> Result<(), Refusal> {
        let pointed = self.position().with_decimal_points(text);
        let text = pointed.as_deref().unwrap_or(text);
        match self.manner.entry {
            _ if self.is_claim(text) => self.restore(text),
            _ if self.joins_after_zero(text) => {
                Err(Refusal::new("illegal_step", msg!("answer-joins-after-zero")))
            }
            EntryMode::Tap => self.refuse_below_zero(text).and_then(|()| self.restore(text)),
            EntryMode::Results => self.enter_result(text),
            EntryMode::Line => self.enter_line(text),
        }
    }

    /// Plays a move as [`Arithmetic::written`] gave it. The tiles of a miss may since have been
    /// taken back, so only its arithmetic is looked at.
    pub(super) fn restore(&mut self, text: &str) -> Result<(), Refusal> {
        if self.is_claim(text) {
            self.claim = Some(!self.game.is_solvable());
            self.game.end();
        } else if let Some(miss) = self.miss_in(text) {
            // The tiles are there when a miss is new, and then it is shown with their signs.
            let step = self.game.steps_of(&miss.sum).ok().and_then(|steps| steps.first().copied());
            let sum = step.map_or_else(|| miss.sum.clone().into(), |step| step.sum());
            self.reply =
                Some(msg!("entry-wrong-result", sum, given = Text::from(miss.given.clone())));
            self.misses.extend((self.misses.len() < MISSES_KEPT).then_some(miss));
            return Ok(());
        } else {
            self.game.play(text).map_err(|fault| self.refuse(&fault))?;
        }
        self.settle_misses();
        Ok(())
    }

    pub(super) fn take_back(&mut self) -> bool {
        let is_undone = self.game.undo();
        self.settle_misses();
        is_undone
    }

    /// The moves that stand, with each wrong result in its place among them.
    pub(super) fn written(&self) -> Vec<String> {
        let mut moves = Vec::from_iter(self.game.moves().map(str::to_owned));
        for miss in self.misses.iter().rev() {
            moves.insert(miss.after, format!("{} = {}", miss.sum, miss.given));
        }
        moves.extend(self.claim.map(|_| CLAIM.to_owned()));
        moves
    }

    /// The facts that were missed, as a record holds them.
    pub(super) fn facts_missed(&self) -> Vec<Value> {
        let fact = |it: &Miss| json!({"sum": it.sum, "given": it.given, "result": it.result});
        self.misses.iter().map(fact).collect()
    }

    fn is_claim(&self, text: &str) -> bool {
        self.manner.unsolvable.is_some() && denies_solution(text)
    }

    /// Whether a move is only digits such as `05`, which a sum would read as the card 5.
    fn joins_after_zero(&self, text: &str) -> bool {
        let rest = self.game.split_place(text).0.trim().strip_prefix('0').unwrap_or_default();
        self.position().rules().allows(Operation::Join)
            && !rest.is_empty()
            && rest.bytes().all(|it| it.is_ascii_digit())
    }

    fn settle_misses(&mut self) {
        let moves = self.game.moves().len();
        self.misses.iter_mut().for_each(|miss| miss.after = miss.after.min(moves));
        self.reply = None;
    }

    fn refuse(&self, fault: &Fault) -> Refusal {
        fault.refusal(self.position())
    }

    fn miss_in(&self, text: &str) -> Option<Miss> {
        let text = self.game.split_place(text).0;
        let (sum, given) =
            text.split_once('=').filter(|_| self.manner.entry == EntryMode::Results)?;
        let given = Number::read_target(given, Marks::English).ok()?;
        let result = evaluate(sum, self.position().rules(), false)?;
        (result != given.value()).then(|| Miss {
            after: self.game.moves().len(),
            sum: sum.trim().to_owned(),
            given: given.numeral().to_string(),
            result: self.position().numeral(result).to_string(),
        })
    }

    fn enter_result(&mut self, text: &str) -> Result<(), Refusal> {
        let (step, place) = self.game.split_place(text);
        let (sum, given) = step.split_once('=').unwrap_or((step, ""));
        let place = if place > 1 { format!(" @{place}") } else { String::new() };
        let asked = format!("{sum}{place}");
        let steps = self.game.steps_of(&asked).map_err(|fault| self.refuse(&fault))?;
        match steps[..] {
            // Digits that are joined are their own result.
            _ if steps.iter().all(|step| step.operation() == Operation::Join) => {
                self.restore(&asked)
            }
            [step] if evaluate(sum, self.position().rules(), false) == Some(step.result()) => {
                self.refuse_below_zero(&asked)?;
                // 56/7 is no result for 56 ÷ 7.
                let is_restated = given.contains('/') && step.result().denominator() == 1;
                if given.trim().is_empty() || is_restated {
                    let cause = msg!("entry-result-missing", sum = step.sum());
                    return Err(Refusal::new("result_missing", cause));
                }
                let given = Number::read_typed(given)
                    .map_err(|_| Refusal::new("unreadable", msg!("entry-result-unreadable")))?;
                self.restore(&format!("{} = {}{place}", step.sum(), given.numeral()))
            }
            _ => Err(Refusal::new("one_step", msg!("entry-one-step"))),
        }
    }

    fn enter_line(&mut self, text: &str) -> Result<(), Refusal> {
        if text.trim().contains([',', ';', '\n']) || text.matches('=').count() > 1 {
            return Err(Refusal::new("one_line", msg!("entry-one-line")));
        }
        let Err(fault) = self.position().check(text) else { return self.restore(text) };
        let line = text.split('=').next().unwrap_or(text);
        let steps = self.game.steps_of(line).ok().filter(|_| fault.reason() == Reason::WrongValue);
        let Some(steps) = steps else { return Err(self.refuse(&fault)) };
        let worked = steps.iter().filter(|step| step.operation() != Operation::Join);
        let working = list!("list-commas", worked.map(|step| Message::verbatim(step.text())));
        let target = self.position().exact_target();
        let from_the_left = evaluate(line, self.position().rules(), true) == Some(target.value());
        let note =
            from_the_left.then(|| msg!("entry-left-to-right", target = target.numeral().text()));
        let cause = self.refuse(&fault);
        Err(Refusal::new(
            cause.kind(),
            msg!("entry-line-misses", cause = cause.message().clone(), working, note),
        ))
    }

    /// A young player has not met negative numbers. An answer that wins is still taken.
    fn refuse_below_zero(&self, text: &str) -> Result<(), Refusal> {
        let (rules, mut cards) = (self.position().rules(), self.position().numbers().values());
        // Only then can any win be had with the larger number first.
        let may_swap = rules.operators().contains(Operator::Add)
            && !rules.is_in_order()
            && cards.all(|card| card.numerator() >= 0);
        let steps =
            (may_swap && self.game.focus.is_set()).then(|| self.game.steps_of(text).ok()).flatten();
        let goes_below = |step: &&Step| {
            step.operation() == Operation::Operator(Operator::Subtract)
                && step.result().numerator() < 0
                && step.left().numerator() >= 0
        };
        let Some(step) = steps.iter().flatten().find(goes_below) else { return Ok(()) };
        let mut tried = self.game.clone();
        if tried.play(text).is_ok() && tried.status() == Status::Won {
            return Ok(());
        }
        let [left, right, _] = step.numerals().map(|value| value.text());
        Err(Refusal::new("negative_step", msg!("entry-swap", left, right)))
    }
}
