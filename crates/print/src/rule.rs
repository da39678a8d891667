//! The rules in force, in words for a pupil.

use fourfold_core::arithmetic::{Operation, Rules};
use fourfold_words::{Message, list, msg};

use crate::working::{signed, signs};

/// The aim, and then any house rules. With no `target`, each puzzle has its own.
pub(crate) fn sentences(rules: Rules, target: Option<i64>) -> Vec<Message> {
    let sign = |operator: _| signs(&format!("{operator}")).trim().to_owned();
    let operators = Vec::from_iter(rules.operators().iter().map(sign)).join(" ");
    let target = target.map(signed);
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
