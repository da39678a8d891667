//! The named settings of TwentyFour.

use fourfold_words::msg;

use crate::games::settings::Preset;

/// A ladder, from the first sums to the hardest hands.
pub const LADDER: &[Preset] = &[
    Preset::new(
        "bonds-10",
        || msg!("preset-bonds-10"),
        "cards=4&max=9&ops=+&target=10&whole&spare",
    ),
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
    Preset::new(
        "integers",
        || msg!("preset-integers"),
        "cards=3&min=-9&max=9&target=-20..20&topic=negatives",
    ),
    Preset::new(
        "fraction-cards",
        || msg!("preset-fraction-cards"),
        "cards=3&max=12&target=1..12&topic=fractions",
    ),
    Preset::new(
        "decimal-cards",
        || msg!("preset-decimal-cards"),
        "cards=3&max=10&target=1..12&topic=decimals",
    ),
    Preset::new(
        "powers",
        || msg!("preset-powers"),
        "cards=3&max=10&allow=powers&target=1..100&topic=powers",
    ),
];

/// These work by name, and are not offered. Adding all of three cards cannot be got wrong.
pub const RETIRED: &[Preset] =
    &[Preset::new("add-10", || msg!("preset-add-10"), "cards=3&max=8&ops=+&target=10&whole")];
