//! The rules in force, in words for a pupil.

use fourfold_core::arithmetic::{Operation, Rules};
use fourfold_words::{Language, Message, Text, list, msg};

use crate::Sum;
use crate::working::{in_signs_of, signs};

/// The signs that may be used, such as `+ − × ÷`.
pub(crate) fn operators(rules: Rules, language: &dyn Language) -> String {
    let sign = |operator: _| signs(&format!("{operator}")).trim().to_owned();
    in_signs_of(language, &Vec::from_iter(rules.operators().iter().map(sign)).join(" "))
}

/// The aim, and then any house rules. With no `target`, each puzzle has its own.
pub(crate) fn sentences(
    rules: Rules,
    target: Option<Text>,
    language: &dyn Language,
) -> Vec<Message> {
    let operators = operators(rules, language);
    let aim = match (rules.has_spare_cards(), rules.is_in_order()) {
        _ if rules.is_countdown() => msg!("paper-rule-countdown", target, operators),
        (false, false) => msg!("paper-rule-every-number", target, operators),
        (false, true) => msg!("paper-rule-in-order", target, operators),
        (true, false) => msg!("paper-rule-spare", target, operators),
        (true, true) => msg!("paper-rule-spare-in-order", target, operators),
    };
    let named = |operation| match operation {
        Operation::Power => msg!("paper-powers"),
        Operation::Root => msg!("paper-roots"),
        Operation::Factorial => msg!("paper-factorials"),
        _ => msg!("paper-joining"),
    };
    let house = rules.house_rules();
    let more = (!house.is_empty())
        .then(|| msg!("paper-rule-house", operations = list!("list-and", house.iter().map(named))));
    [aim].into_iter().chain(more).collect()
}

/// The same in the room of a card, which shows its target and its operators apart.
pub(crate) fn in_brief(rules: Rules) -> Vec<Message> {
    let aim = match (rules.has_spare_cards(), rules.is_in_order()) {
        _ if rules.is_countdown() => msg!("paper-deck-countdown"),
        (false, false) => msg!("paper-deck-every-number"),
        (false, true) => msg!("paper-deck-in-order"),
        (true, false) => msg!("paper-deck-spare"),
        (true, true) => msg!("paper-deck-spare-in-order"),
    };
    let named = |operation| match operation {
        Operation::Power => msg!("paper-deck-powers"),
        Operation::Root => msg!("paper-deck-roots"),
        Operation::Factorial => msg!("paper-deck-factorials"),
        _ => msg!("paper-deck-joining"),
    };
    let house = rules.house_rules();
    let more = (!house.is_empty())
        .then(|| msg!("paper-rule-house", operations = list!("list-and", house.iter().map(named))));
    [aim].into_iter().chain(more).collect()
}

/// That a target may be out of reach. It is said of all the puzzles, so as to give none away.
pub(crate) fn warnings(sums: &[Sum]) -> Vec<Message> {
    let unsolvable = sums.iter().any(|it| it.may_be_unsolvable).then(|| msg!("paper-may-fail"));
    let near = sums.iter().any(Sum::is_only_near).then(|| msg!("paper-may-be-near"));
    unsolvable.into_iter().chain(near).collect()
}

/// Whether pupils may see levels. A hand with no solution has none, which would give it away.
pub(crate) fn may_show_levels(sums: &[Sum]) -> bool {
    sums.iter().all(|sum| sum.solution.is_some())
}
