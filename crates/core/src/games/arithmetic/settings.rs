//! The settings of TwentyFour and Countdown, and the deals and puzzles that they stand for.

use crate::arithmetic::{Deal, Hand, Operators, Puzzle, PuzzleError, Rules};
use crate::games::settings::{Form, LEVEL, Role, Setting, Settings, read_range};
use crate::refusal::Refusal;
use crate::text::Message;

const OPS: Setting = Setting::whole("ops", Role::Rule)
    .read_as(Form::Signs(&["+", "-", "*", "/"]), |text| Ok(text.parse::<Operators>()?.to_string()))
    .usually("+-*/")
    .offered("Operators", "The operators allowed, such as '+-'");

const CARDS: Setting =
    Setting::whole("cards", Role::Deal).offered("Numbers", "Numbers in a hand, 1 to 8");

const MAX: Setting = Setting::whole("max", Role::Deal).offered("Highest", "The highest number");

const TARGET: Setting = Setting::whole("target", Role::Aim)
    .read_as(Form::Range, |text| match read_range(text)?.into_inner() {
        (low, high) if low == high => Ok(low.to_string()),
        (low, high) => Ok(format!("{low}..{high}")),
    })
    .offered("Target", "The target, or a range to draw it from");

const LARGE: Setting = Setting::whole("large", Role::Deal);

pub const OWN_NUMBERS: Setting = Setting::whole("numbers", Role::Own)
    .read_as(Form::List, |text| Ok(text.parse::<Hand>()?.to_string().replace(' ', ",")))
    .offered("Your own numbers", "Play one round on these numbers");

pub const OF_TWENTY_FOUR: &[Setting] = &[
    LEVEL,
    OPS,
    CARDS.usually("4"),
    MAX.usually("13"),
    TARGET.usually("24"),
    LARGE.unoffered("For countdown only"),
    OWN_NUMBERS,
];

pub const OF_COUNTDOWN: &[Setting] = &[
    LEVEL,
    OPS,
    CARDS.usually("6"),
    MAX.usually("100"),
    TARGET.usually("100..999"),
    LARGE.offered("Large tiles", "How many tiles are 25 or more, 0 to 4 [default: by chance]"),
    OWN_NUMBERS,
];

/// What the settings deal.
pub fn deal_of(usual: Rules, settings: &Settings) -> Result<Deal, Message> {
    let deal = Deal::new(usual.with_operators(settings.get("ops").unwrap_or(Operators::ALL)))
        .with_level(settings.get("level"))
        .with_cards(settings.get("cards"))
        .with_max(settings.get("max"))
        .with_targets(settings.text("target").map(read_range).transpose()?)
        .with_large(settings.get("large"));
    deal.check()?;
    Ok(deal)
}

/// The player's own puzzle, if the settings have one.
pub fn own_puzzle(rules: Rules, settings: &Settings) -> Result<Option<Puzzle>, Message> {
    let Some(hand) = settings.get::<Hand>("numbers") else { return Ok(None) };
    let target = match settings.has("target") {
        true => settings.get("target").ok_or(Refusal::OneTarget),
        false => rules.usual_target().ok_or(Refusal::NoTarget),
    };
    let target = target.map_err(|refusal| Message::from(refusal).blaming(Some("target")))?;
    let blame = |error: PuzzleError| Message::from(error).blaming(Some("numbers"));
    Puzzle::new(rules, hand, target).map(Some).map_err(blame)
}
