//! The settings of TwentyFour and Countdown, and the deals and puzzles that they stand for.

use std::ops::RangeInclusive;

use fourfold_words::msg;

use super::round::{EntryMode, Manner};
use crate::arithmetic::{
    Deal, DealError, Game, Hand, HouseRules, LARGE_TILES, MAX_CARDS, MAX_NUMBER, MAX_RUN,
    MAX_TABLES, MAX_TARGET, Number, Numbers, Operators, Position, PuzzleError, Rules, Topic,
};
use crate::games::settings::{
    Form, LEVEL, Role, Setting, Settings, not_a_choice, not_within, read_field, read_range,
};
use crate::refusal::{Refusal, quoted};
use crate::sorting::sort_by;
use crate::typed::{self, Marks};

/// How many numbers a hand can be dealt.
pub const HAND_SIZES: RangeInclusive<u32> = 1..=MAX_CARDS as u32;
/// What the highest number of a deal can be.
pub const HIGHEST_NUMBERS: RangeInclusive<u32> = 1..=MAX_NUMBER;
/// What a dealt target can be.
pub const TARGETS: RangeInclusive<u32> = 0..=MAX_TARGET;

const OPS: Setting = Setting::whole("ops", Role::Rule)
    .read_as(Form::Signs(&["+", "-", "*", "/"]), |text| Ok(text.parse::<Operators>()?.to_string()))
    .usually("+-*/")
    .offered(|| msg!("setting-ops"), "The operators allowed, such as '+-'");

const CARDS: Setting = Setting::whole("cards", Role::Deal)
    .offered(|| msg!("setting-cards"), "Numbers in a hand, 1 to 8");

const MAX: Setting =
    Setting::whole("max", Role::Deal).offered(|| msg!("setting-max"), "The highest number");

const MIN: Setting = Setting::whole("min", Role::Deal)
    .usually("1")
    .offered(|| msg!("setting-min"), "The lowest number");

const WHOLE: Setting = Setting::switch("whole", Role::Aim)
    .offered(|| msg!("setting-whole"), "Only puzzles that need no fraction or negative step");

const TABLE: Setting = Setting::whole("table", Role::Aim)
    .read_as(Form::List, |text| {
        let tables =
            typed::items(&typed::plain(text)).map(WHOLE_NUMBER).collect::<Result<Vec<_>, _>>();
        let mut tables = tables?;
        sort_by(&mut tables, |table| format!("{table:>9}"));
        tables.dedup();
        Ok(tables.join(","))
    })
    .offered(|| msg!("setting-table"), "Only puzzles that use this times table, or one of these");

const WHOLE_NUMBER: fn(&str) -> Result<String, Refusal> = CARDS.read;

const ALLOW: Setting = Setting::whole("allow", Role::Rule)
    .read_as(Form::Choices(&HouseRules::NAMES), |text| Ok(text.parse::<HouseRules>()?.to_string()))
    .usually("")
    .offered(|| msg!("setting-allow"), "House rules: any of powers, roots, factorials and joining");

const IN_ORDER: Setting = Setting::switch("in-order", Role::Rule)
    .offered(|| msg!("setting-in-order"), "The numbers keep their order, with any brackets");

const SPARE: Setting = Setting::switch("spare", Role::Rule)
    .offered(|| msg!("setting-spare"), "Numbers may be left unused");

const TOPIC: Setting = Setting::whole("topic", Role::Deal)
    .read_as(Form::Choice(&Topic::NAMES), |text| read_choice(text, &Topic::NAMES))
    .offered(|| msg!("setting-topic"), "Only puzzles whose solution turns on this");

const ENTRY: Setting = Setting::whole("entry", Role::Play)
    .read_as(Form::Choice(&EntryMode::NAMES), |text| read_choice(text, &EntryMode::NAMES))
    .usually("tap")
    .offered(
        || msg!("setting-entry"),
        "Who does the sums: the game, you at each step, or you in one line",
    );

const UNSOLVABLE: Setting = Setting::whole("unsolvable", Role::Play)
    .read_as(Form::Word, |text| {
        // A program may give a third in more places than a number can have.
        let rounded = text.get(..8).filter(|_| {
            text.strip_prefix("0.").is_some_and(|it| it.bytes().all(|byte| byte.is_ascii_digit()))
        });
        let share = Number::read_target(rounded.unwrap_or(text), Marks::English).ok();
        let is_share =
            |it: &Number| (0..=it.value().denominator()).contains(&it.value().numerator());
        let refusal = || Refusal::bad_setting(msg!("setting-not-a-share", given = quoted(text)));
        Ok(share.filter(is_share).ok_or_else(refusal)?.numeral().to_string())
    })
    .usually("0")
    .offered(
        || msg!("setting-unsolvable"),
        "The share of hands with no solution, 0 to 1. Answer those with: no solution",
    );

const FRACTION: Setting = Setting::switch("fraction", Role::Deal)
    .offered(|| msg!("setting-fraction"), "Only puzzles that cannot be won without a fraction");

const TARGET: Setting = Setting::whole("target", Role::Aim)
    .read_as(Form::Range, |text| read_range(text).map(widened).map(written))
    .offered(|| msg!("setting-target"), "The target, or a range to draw it from");

const LARGE: Setting = Setting::whole("large", Role::Deal);

pub const OWN_NUMBERS: Setting = Setting::whole("numbers", Role::Own)
    .read_as(Form::List, |text| Ok(text.parse::<Hand>()?.to_string().replace(' ', ",")))
    .offered(|| msg!("setting-numbers"), "Play one round on these numbers");

/// In TwentyFour, cards may be negative, fractions or decimals.
const OWN_CARDS: Setting = OWN_NUMBERS.read_as(Form::List, |text| {
    let cards = Vec::from_iter(text.parse::<Numbers>()?.numerals().map(|card| card.to_string()));
    Ok(cards.join(","))
});

/// So may a target of the player's own. A range may start below 0.
const ANY_TARGET: Setting = TARGET.read_as(Form::Range, |text| {
    let exact = Number::read_typed(text).ok().filter(|it| it.value().denominator() > 1);
    exact.map_or_else(|| read_targets(text).map(written), |it| Ok(it.numeral().to_string()))
});

const RUN: Setting = Setting::whole("targets", Role::Own)
    .read_as(Form::Range, |text| read_targets(text).map(written))
    .offered(
        || msg!("setting-targets"),
        "Take your own numbers through each of these targets that they can make",
    );

pub const OF_TWENTY_FOUR: &[Setting] = &[
    LEVEL,
    ENTRY,
    OPS,
    ALLOW,
    IN_ORDER,
    SPARE,
    CARDS.usually("4"),
    MIN,
    MAX.usually("13"),
    ANY_TARGET.usually("24"),
    TABLE,
    WHOLE,
    FRACTION,
    TOPIC,
    UNSOLVABLE,
    LARGE,
    OWN_CARDS,
    RUN,
];

pub const OF_COUNTDOWN: &[Setting] = &[
    LEVEL,
    OPS,
    CARDS.usually("6"),
    MIN,
    MAX.usually("100"),
    TARGET.usually("100..999"),
    TABLE,
    WHOLE.unoffered("Show the working that is easiest for a child"),
    LARGE.offered(
        || msg!("setting-large"),
        "How many tiles are 25 or more, 0 to 4 [default: by chance]",
    ),
    OWN_NUMBERS,
];

fn read_choice(text: &str, choices: &'static [&'static str]) -> Result<String, Refusal> {
    let chosen = choices.iter().find(|choice| choice.eq_ignore_ascii_case(text.trim()));
    Ok((*chosen.ok_or_else(|| not_a_choice(text, choices.iter().copied()))?).to_owned())
}

/// A whole number that may be negative, of at most this size.
fn read_signed(text: &str, most: u32) -> Option<i64> {
    let value = Number::read_target(text, Marks::English).ok()?.value();
    let is_within = value.denominator() == 1 && value.numerator().abs() <= most.into();
    is_within.then_some(value.numerator() as i64)
}

/// As [`read_range`], with ends that may be negative.
fn read_targets(text: &str) -> Result<RangeInclusive<i64>, Refusal> {
    read_range(text).map(widened).or_else(|_| {
        let refusal = || {
            Refusal::bad_setting(msg!(
                "setting-not-targets",
                given = quoted(text),
                most = MAX_TARGET
            ))
        };
        let (low, high) = text.split_once("..").or(text.split_once("to")).unwrap_or((text, text));
        let ends = read_signed(low, MAX_TARGET).zip(read_signed(high, MAX_TARGET));
        ends.filter(|(low, high)| low <= high).map(|(low, high)| low..=high).ok_or_else(refusal)
    })
}

fn widened(range: RangeInclusive<u32>) -> RangeInclusive<i64> {
    (*range.start()).into()..=(*range.end()).into()
}

fn written(range: RangeInclusive<i64>) -> String {
    match range.into_inner() {
        (low, high) if low == high => low.to_string(),
        (low, high) => format!("{low}..{high}"),
    }
}

/// What the settings deal.
pub fn deal_of(usual: Rules, settings: &Settings) -> Result<Deal, Refusal> {
    let rules = usual
        .with_operators(settings.get("ops").unwrap_or(Operators::ALL))
        .with_house_rules(settings.get("allow").unwrap_or_default())
        .with_order(settings.has("in-order"))
        .with_spare_cards(settings.has("spare"));
    let mut deal = Deal::new(rules)
        .with_level(settings.get("level"))
        .with_cards(settings.whole("cards", HAND_SIZES)?)
        .with_max(settings.whole("max", HIGHEST_NUMBERS)?)
        .with_large(settings.whole("large", 0..=LARGE_TILES.len() as u32)?);
    aim(&mut deal, settings)?;
    // The other ranges depend on the highest number.
    deal.check()?;
    let [.., highest_tile] = LARGE_TILES;
    let highest = if usual.is_countdown() { deal.max.min(highest_tile) } else { deal.max };
    match settings.text("min").filter(|_| !usual.is_countdown()) {
        Some(text) => {
            deal.min = read_signed(text, MAX_NUMBER).ok_or_else(|| {
                let cause = msg!(
                    "setting-not-whole",
                    given = quoted(text),
                    least = -i64::from(MAX_NUMBER),
                    most = highest
                );
                Refusal::bad_setting(cause).blaming("min")
            })?
        }
        None => deal = deal.with_min(settings.whole("min", 0..=highest)?),
    }
    deal = deal.with_whole(settings.has("whole")).with_fraction(settings.has("fraction"));
    deal.topic = settings.text("topic").and_then(Topic::named);
    let lowest_table = deal.min.max(2) as u32;
    let tables = lowest_table..=highest.max(lowest_table);
    deal.focus =
        deal.focus.with_tables(read_tables(settings, &tables).map_err(|it| it.blaming("table"))?);
    // Numbers of the player's own need not suit the table, which then only chooses what is shown.
    let mut checked = deal.clone();
    if settings.has("numbers") {
        checked.focus = checked.focus.with_tables([]);
    }
    match checked.check() {
        Ok(()) => Ok(deal),
        Err(DealError::Table(table)) if highest >= lowest_table && !tables.contains(&table) => {
            let tables = lowest_table.into()..=(*tables.end()).into();
            Err(not_within(&table.to_string(), tables).blaming("table"))
        }
        Err(DealError::Min(min, _)) => Err(DealError::Min(min, highest).into()),
        Err(error) => Err(error.into()),
    }
}

fn read_tables(settings: &Settings, range: &RangeInclusive<u32>) -> Result<Vec<u32>, Refusal> {
    let listed = settings.text("table").into_iter().flat_map(|tables| tables.split(','));
    let tables =
        listed.map(|table| read_field(table, range.clone())).collect::<Result<Vec<_>, _>>()?;
    match tables.len() {
        ..=MAX_TABLES => Ok(tables),
        _ => Err(Refusal::bad_setting(msg!("setting-too-many-tables", most = MAX_TABLES))),
    }
}

/// Sets a deal's targets, and the player's own hand if that is to be taken through them.
fn aim(deal: &mut Deal, settings: &Settings) -> Result<(), Refusal> {
    let refuse = |cause, setting| Err(Refusal::bad_setting(cause).blaming(setting));
    let name = if settings.has("targets") { "targets" } else { "target" };
    let hand = settings.get::<Numbers>("numbers");
    match settings.text(name).map(read_targets) {
        Some(Ok(targets)) => deal.targets = targets,
        // A target that is not whole goes only with one round of the player's own.
        Some(Err(refusal)) if hand.is_none() => return Err(refusal.blaming(name)),
        _ => {}
    }
    if name == "target" {
        return Ok(());
    }
    let Some(hand) = hand else { return refuse(msg!("setting-targets-need-numbers"), name) };
    if settings.has("target") {
        return refuse(msg!("setting-given-twice"), "target");
    } else if deal.targets.end() - deal.targets.start() >= MAX_RUN {
        return refuse(msg!("setting-run-too-long", most = MAX_RUN), name);
    }
    let position = Position::new(deal.rules, hand.clone(), 0)?;
    Game::of(position).map_err(|error| Refusal::from(error).blaming("numbers"))?;
    deal.cards = hand.values().len() as u32;
    deal.run = Some(hand);
    Ok(())
}

pub(super) fn manner(settings: &Settings) -> Manner {
    let share = |text| Number::read_target(text, Marks::English).ok();
    Manner {
        entry: settings.text("entry").and_then(EntryMode::named).unwrap_or_default(),
        unsolvable: settings.text("unsolvable").and_then(share),
        run_length: None,
    }
}

/// The player's own puzzle, if the settings have one.
pub fn own_position(rules: Rules, settings: &Settings) -> Result<Option<Position>, Refusal> {
    let Some(hand) = settings.get::<Numbers>("numbers") else { return Ok(None) };
    let target = match settings.text("target") {
        Some(text) => {
            Number::read_target(text, Marks::English).map_err(|_| msg!("target-is-a-range"))
        }
        None => rules.usual_target().map(Number::from).ok_or(msg!("target-missing")),
    };
    let target = target.map_err(|message| Refusal::bad_setting(message).blaming("target"))?;
    let blame = |error: PuzzleError| Refusal::from(error).blaming("numbers");
    Position::aiming(rules, hand, target).map(Some).map_err(blame)
}
