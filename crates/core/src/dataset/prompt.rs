//! A puzzle as a question for a model. It states every rule by which the reply is graded, and shows
//! no answer that could be copied.

use fourfold_words::{list, msg};

use crate::arithmetic::{Position, Rules};
use crate::code::{CluePuzzle, Turn};
use crate::games::code::secret_in_words;
use crate::messages::ToMessage;

/// The tag that a reward looks for, unless it is told another.
const TAG: &str = "answer";

pub fn of_sum(position: &Position, rules: Rules, may_be_unsolvable: bool) -> String {
    let operators = Vec::from_iter(rules.operators().iter().map(|sign| sign.to_string()));
    let aim = msg!(
        "prompt-sum",
        numbers = position.cards(", "),
        target = position.exact_target().numeral().to_string(),
        operators = operators.join(" "),
        spare = rules.has_spare_cards(),
    );
    let steps = match rules {
        _ if rules.is_countdown() => msg!("prompt-positive-steps"),
        _ if rules.has_whole_steps() => msg!("prompt-whole-steps"),
        _ => msg!("prompt-any-steps"),
    };
    let house = rules.house_rules().iter().map(|it| msg!("script-house-rule", rule = it.key()));
    let order = rules.is_in_order().then(|| msg!("twenty-four-in-order"));
    let minus = (!rules.is_plain()).then(|| msg!("prompt-no-leading-minus"));
    let reply = msg!("prompt-reply-with-sum", tag = TAG);
    let claim = may_be_unsolvable.then(|| msg!("prompt-may-be-unsolvable"));
    let sentences = [aim, steps].into_iter().chain(house).chain(order).chain(minus);
    list!("list-sentences", sentences.chain([reply]).chain(claim)).to_string()
}

pub fn of_clues(puzzle: &CluePuzzle) -> String {
    let clue = |(number, clue): (usize, &Turn)| {
        let (guess, feedback) = (clue.guess().to_string(), clue.feedback().to_message());
        msg!("script-clue", number, guess, feedback)
    };
    let rules = puzzle.rules();
    let opening = [msg!("clues-rule", secret = secret_in_words(rules)), msg!("clues-legend")];
    let lines = opening.into_iter().chain(rules.repeats().then(|| msg!("prompt-repeats")));
    let lines = lines.chain((1..).zip(puzzle.clues()).map(clue));
    list!("list-lines", lines.chain([msg!("prompt-reply-with-code", tag = TAG)])).to_string()
}
