//! The rules that a row states for itself, under the names of their flags.

use serde_json::Value;

use super::Keys;
use crate::arithmetic::{HouseRules, Operators, Rules};
use crate::games::arithmetic::rules_of;
use crate::games::settings::read_switch;
use crate::typed::{self, Marks};

/// A rule of TwentyFour or Countdown that may have a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleKey {
    Game,
    Ops,
    Allow,
    InOrder,
    Whole,
    Spare,
}

impl RuleKey {
    pub const ALL: [Self; 6] =
        [Self::Game, Self::Ops, Self::Allow, Self::InOrder, Self::Whole, Self::Spare];

    pub fn name(self) -> &'static str {
        ["game", "ops", "allow", "in_order", "whole", "spare"][self as usize]
    }
}

/// What a row says of its rules. Where it is silent, those of its reader hold.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RowRules {
    is_countdown: Option<bool>,
    operators: Option<Operators>,
    house: Option<HouseRules>,
    in_order: Option<bool>,
    whole: Option<bool>,
    spare: Option<bool>,
    unread: Option<RuleKey>,
}

impl RowRules {
    /// Takes a cell. One that states no such rule is passed over, with a [note](Self::note), since
    /// a data set may have a `game` or an `ops` that means something else.
    pub fn read(&mut self, key: RuleKey, cell: &str) {
        // A list may come as JSON or Python writes it, and pandas writes whole numbers as `24.0`.
        let text = cell.replace(['"', '\''], "").trim().to_ascii_lowercase();
        let text = typed::whole(&text, Marks::English).map_or(text, |whole| whole.to_string());
        let switch = |slot: &mut Option<bool>| read_switch(&text).map(|on| *slot = Some(on));
        let read = match key {
            _ if text.is_empty() => Some(()),
            RuleKey::Game => rules_of(&text).map(|it| self.is_countdown = Some(it.is_countdown())),
            RuleKey::Ops => text.parse().ok().map(|it| self.operators = Some(it)),
            RuleKey::Allow => text.parse().ok().map(|it| self.house = Some(it)),
            RuleKey::InOrder => switch(&mut self.in_order),
            RuleKey::Whole => switch(&mut self.whole),
            RuleKey::Spare => switch(&mut self.spare),
        };
        self.unread = self.unread.or(read.is_none().then_some(key));
    }

    /// Names a rule that could not be read.
    pub fn note(&self) -> Option<String> {
        let key = self.unread?.name();
        Some(format!("some rows have a value for {key:?} that is no such rule, and it is not read"))
    }

    /// The rules of the row, where its reader was told `given`.
    #[inline]
    pub fn over(&self, given: Rules) -> Result<Rules, &'static str> {
        if *self == Self::default() {
            return Ok(given);
        }
        let given = match self.is_countdown {
            Some(is_countdown) if is_countdown != given.is_countdown() => given.in_other_game(),
            _ => given,
        };
        let spare = given.has_spare_cards() && !given.is_countdown();
        let rules = given
            .with_operators(self.operators.unwrap_or(given.operators()))
            .with_house_rules(self.house.unwrap_or(given.house_rules()))
            .with_order(self.in_order.unwrap_or(given.is_in_order()))
            .with_whole_steps(self.whole.unwrap_or(given.has_whole_steps()))
            .with_spare_cards(self.spare.unwrap_or(spare) && !given.is_countdown());
        match rules.is_countdown() && !rules.is_plain() {
            true => Err("allow and in_order are not rules of countdown"),
            false => Ok(rules),
        }
    }
}

/// The keys that state some rules, wherever they are not those of plain TwentyFour.
pub(super) fn stating(rules: Rules) -> Keys {
    let (operators, house) = (rules.operators(), rules.house_rules());
    let switch = |on: bool| on.then_some(Value::Bool(true));
    let value = |key| match key {
        RuleKey::Game => rules.is_countdown().then(|| "countdown".into()),
        RuleKey::Ops => (operators != Operators::ALL).then(|| operators.to_string().into()),
        RuleKey::Allow => (!house.is_empty()).then(|| house.to_string().into()),
        RuleKey::InOrder => switch(rules.is_in_order()),
        RuleKey::Whole => switch(rules.has_whole_steps()),
        RuleKey::Spare => switch(rules.has_spare_cards() && !rules.is_countdown()),
    };
    Keys(RuleKey::ALL.into_iter().filter_map(|key| Some((key.name(), value(key)?))).collect())
}
