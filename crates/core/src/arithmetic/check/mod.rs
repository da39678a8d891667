//! Reading and checking answers. Nothing is ever handed to an evaluator of code.

mod exact;
mod extract;
mod fault;
mod pool;
mod reading;
mod tokens;

pub(crate) use exact::Exact;
pub use fault::{Fault, Reason};
pub(crate) use fault::{Flaw, Forbidden, Misuse, Unreadable};
pub(super) use reading::Action;
pub(crate) use tokens::MAX_DEPTH;

use super::{Fraction, Puzzle};
use pool::Pool;
use reading::Reading;
use tokens::Tokens;

pub(crate) const MAX_CHARACTERS: usize = 4096;
/// Room for most answers, and little enough for the allocator's quickest path.
const USUAL_TOKENS: usize = 24;
const MAX_TEXT_BYTES: usize = 1 << 20;

/// The most readings tried of one answer. Each place where a fraction could be an earlier result
/// doubles them at worst, but a reading is dropped at its first misused number.
const MAX_READINGS: usize = 256;

impl Puzzle {
    /// Reads an answer as people and models write them, and judges it exactly.
    pub fn check(&self, answer: &str) -> Result<(), Fault> {
        judge(answer, self, self.hand().numbers(), None)
    }

    /// Finds the answer in longer text, and checks it: the last `<answer>` tag, else the last
    /// `\boxed`, else the last `Answer:` line, else the last line that has text.
    pub fn check_within(&self, text: &str) -> Result<(), Fault> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(Flaw::TextTooLong.into());
        }
        let answer = extract::extract(text);
        let offset = answer.as_ptr().addr() - text.as_ptr().addr();
        self.check(&extract::without_bold(answer)).map_err(|fault| fault.shifted(offset))
    }
}

/// Reads a move in a game: any working on `tiles`, which need not use them all or reach the target.
pub(super) fn read_move(
    text: &str,
    puzzle: &Puzzle,
    tiles: &[Fraction],
) -> Result<Vec<Action>, Fault> {
    let mut actions = Vec::new();
    judge(text, puzzle, tiles, Some(&mut actions)).map(|()| actions)
}

/// Judges `text` as working on `numbers`: as a move if there are `actions` to record, and else as
/// a finished answer.
fn judge<T: Copy + Into<Exact>>(
    text: &str,
    puzzle: &Puzzle,
    numbers: &[T],
    mut actions: Option<&mut Vec<Action>>,
) -> Result<(), Fault> {
    if text.len() > MAX_CHARACTERS && text.chars().nth(MAX_CHARACTERS).is_some() {
        return Err(Flaw::TooLong.into());
    }
    let (rules, target, finished) =
        (puzzle.rules(), Exact::from(puzzle.target()), actions.is_none());
    let dealt = || numbers.iter().map(|&number| number.into());
    let expected = |number: &Exact| *number == target || dealt().any(|dealt| dealt == *number);
    let mut tokens = Tokens::with_capacity(USUAL_TOKENS);
    tokens::split(text, rules.operators(), &expected, &mut tokens)?;
    let all_needed = finished && !rules.is_countdown();
    let mut read = |choices: &mut Vec<bool>| {
        let mut pool = Pool::with_capacity(2 * numbers.len());
        dealt().for_each(|value| pool.deal(value));
        actions.iter_mut().for_each(|actions| actions.clear());
        let mut reading = Reading::new(&tokens, rules, &mut pool, choices, actions.as_deref_mut());
        let value = reading.steps()?;
        let mut worst = reading.worst;
        if pool.first_missing().is_some() || (all_needed && pool.unused().next().is_some()) {
            worst.note(Flaw::Misused(pool.misuses(all_needed)), pool.first_missing());
        }
        if finished && value != target {
            worst.note(Flaw::Misses { value: value.clone(), wanted: target.clone() }, None);
        }
        // To name a number is no move, unless that number wins.
        let wins = value == target && (rules.is_countdown() || numbers.len() == 1);
        let changes = |action: &Action| {
            matches!(action, Action::Apply(_))
                || (matches!(action, Action::Negate) && value != Exact::ZERO)
        };
        if worst.0.is_none()
            && !wins
            && actions.as_ref().is_some_and(|actions| !actions.iter().any(changes))
        {
            return Err(Fault::from(Flaw::Unreadable(Unreadable::NoMove)));
        }
        worst.0.map_or(Ok(()), Err)
    };

    // Any correct reading wins. Failing that, report the one that came closest.
    let (mut choices, mut closest) = (Vec::new(), None::<Fault>);
    for _ in 0..MAX_READINGS {
        let fault = match read(&mut choices) {
            Ok(()) => return Ok(()),
            Err(fault) => {
                closest.take().filter(|kept| kept.reason() >= fault.reason()).unwrap_or(fault)
            }
        };
        // Change the last choice that has not been changed yet.
        let Some(last) = choices.iter().rposition(|&as_result| as_result) else {
            return Err(fault);
        };
        choices.truncate(last);
        choices.push(false);
        closest = Some(fault);
    }
    Err(Flaw::Unreadable(Unreadable::TooManyReadings).into())
}
