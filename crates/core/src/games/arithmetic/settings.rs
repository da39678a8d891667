//! The settings of TwentyFour and Countdown, and the deals and puzzles that they stand for.

use std::ops::RangeInclusive;

use fourfold_words::msg;

use crate::arithmetic::{
    Deal, DealError, Hand, LARGE_TILES, MAX_CARDS, MAX_NUMBER, MAX_TARGET, Operators, Puzzle,
    PuzzleError, Rules,
};
use crate::games::settings::{
    Form, LEVEL, Preset, Role, Setting, Settings, not_within, read_range,
};
use crate::refusal::Refusal;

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
    .offered(|| msg!("setting-table"), "Only puzzles that use this times table");

const FRACTION: Setting = Setting::switch("fraction", Role::Deal)
    .offered(|| msg!("setting-fraction"), "Only puzzles that cannot be won without a fraction");

/// A ladder, from the first sums to the hardest hands.
pub const PRESETS: &[Preset] = &[
    Preset::new("add-10", || msg!("preset-add-10"), "cards=3&max=8&ops=+&target=10&whole"),
    Preset::new(
        "within-20",
        || msg!("preset-within-20"),
        "cards=3&max=10&ops=+-&target=1..20&whole",
    ),
    Preset::new(
        "table-2",
        || msg!("preset-table", table = 2),
        "cards=3&max=12&ops=+-*&table=2&target=2..24",
    ),
    Preset::new(
        "table-3",
        || msg!("preset-table", table = 3),
        "cards=3&max=12&ops=+-*&table=3&target=3..36",
    ),
    Preset::new(
        "table-4",
        || msg!("preset-table", table = 4),
        "cards=3&max=12&ops=+-*&table=4&target=4..48",
    ),
    Preset::new(
        "table-5",
        || msg!("preset-table", table = 5),
        "cards=3&max=12&ops=+-*&table=5&target=5..60",
    ),
    Preset::new(
        "table-6",
        || msg!("preset-table", table = 6),
        "cards=3&max=12&ops=+-*&table=6&target=6..72",
    ),
    Preset::new(
        "table-7",
        || msg!("preset-table", table = 7),
        "cards=3&max=12&ops=+-*&table=7&target=7..84",
    ),
    Preset::new(
        "table-8",
        || msg!("preset-table", table = 8),
        "cards=3&max=12&ops=+-*&table=8&target=8..96",
    ),
    Preset::new(
        "table-9",
        || msg!("preset-table", table = 9),
        "cards=3&max=12&ops=+-*&table=9&target=9..108",
    ),
    Preset::new(
        "table-10",
        || msg!("preset-table", table = 10),
        "cards=3&max=12&ops=+-*&table=10&target=10..120",
    ),
    Preset::new(
        "table-11",
        || msg!("preset-table", table = 11),
        "cards=3&max=12&ops=+-*&table=11&target=11..132",
    ),
    Preset::new(
        "table-12",
        || msg!("preset-table", table = 12),
        "cards=3&max=12&ops=+-*&table=12&target=12..144",
    ),
    Preset::new("small-24", || msg!("preset-small-24"), "max=9&whole"),
    Preset::new("24", || msg!("preset-24"), ""),
    Preset::new("fractions", || msg!("preset-fractions"), "fraction"),
];

const TARGET: Setting = Setting::whole("target", Role::Aim)
    .read_as(Form::Range, |text| match read_range(text)?.into_inner() {
        (low, high) if low == high => Ok(low.to_string()),
        (low, high) => Ok(format!("{low}..{high}")),
    })
    .offered(|| msg!("setting-target"), "The target, or a range to draw it from");

const LARGE: Setting = Setting::whole("large", Role::Deal);

pub const OWN_NUMBERS: Setting = Setting::whole("numbers", Role::Own)
    .read_as(Form::List, |text| Ok(text.parse::<Hand>()?.to_string().replace(' ', ",")))
    .offered(|| msg!("setting-numbers"), "Play one round on these numbers");

pub const OF_TWENTY_FOUR: &[Setting] = &[
    LEVEL,
    OPS,
    CARDS.usually("4"),
    MIN,
    MAX.usually("13"),
    TARGET.usually("24"),
    TABLE,
    WHOLE,
    FRACTION,
    LARGE,
    OWN_NUMBERS,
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

/// What the settings deal.
pub fn deal_of(usual: Rules, settings: &Settings) -> Result<Deal, Refusal> {
    let deal = Deal::new(usual.with_operators(settings.get("ops").unwrap_or(Operators::ALL)))
        .with_level(settings.get("level"))
        .with_cards(settings.whole("cards", HAND_SIZES)?)
        .with_max(settings.whole("max", HIGHEST_NUMBERS)?)
        .with_targets(settings.text("target").map(read_range).transpose()?)
        .with_large(settings.whole("large", 0..=LARGE_TILES.len() as u32)?);
    // The other ranges depend on the highest number.
    deal.check()?;
    let [.., highest_tile] = LARGE_TILES;
    let highest = if usual.is_countdown() { deal.max.min(highest_tile) } else { deal.max };
    let deal = deal
        .with_min(settings.whole("min", 0..=highest)?)
        .with_whole(settings.has("whole"))
        .with_fraction(settings.has("fraction"));
    let lowest_table = deal.min.max(2);
    let tables = lowest_table..=highest.max(lowest_table);
    let deal = deal.with_table(settings.whole("table", tables.clone())?);
    // Numbers of the player's own need not suit the table, which then only chooses what is shown.
    let mut checked = deal.clone();
    checked.focus.table.take_if(|_| settings.has("numbers"));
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

/// The player's own puzzle, if the settings have one.
pub fn own_puzzle(rules: Rules, settings: &Settings) -> Result<Option<Puzzle>, Refusal> {
    let Some(hand) = settings.get::<Hand>("numbers") else { return Ok(None) };
    let target = match settings.has("target") {
        true => settings.get("target").ok_or(msg!("target-is-a-range")),
        false => rules.usual_target().ok_or(msg!("target-missing")),
    };
    let target = target.map_err(|message| Refusal::bad_setting(message).blaming("target"))?;
    let blame = |error: PuzzleError| Refusal::from(error).blaming("numbers");
    Puzzle::new(rules, hand, target).map(Some).map_err(blame)
}
