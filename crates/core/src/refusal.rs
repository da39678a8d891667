//! What is refused in any game: settings, events, links and stored games.

/// A refusal that no one engine owns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    NoSuchGame(String),
    NoSuchSetting {
        given: String,
        known: Vec<&'static str>,
    },
    /// A setting is given twice, with two values.
    GivenTwice,
    NotASwitch(String),
    NotWhole {
        given: String,
        most: u64,
    },
    NotARange(String),
    NotAChoice(String, &'static [&'static str]),
    /// The player's own puzzle leaves no room for this setting.
    OwnPuzzle,
    NoTarget,
    /// Own numbers have a range of targets.
    OneTarget,
    /// Own numbers cannot make their target.
    Unsolvable {
        hand: String,
        target: u32,
    },
    SecretAndAdversary,
    DailyIsFixed,
    NotATarget,
    RoundOver,
    RoundGoesOn,
    NoMorePuzzles,
    NothingToUndo,
    NoHints,
    /// A web address has nothing after a `#`.
    NotALink,
    DamagedLink,
    NewerLink,
    DamagedSave,
    NewerSave,
    NoSuchRecord {
        number: usize,
        last: usize,
    },
    /// A record's puzzle is missing, or its moves do not replay.
    DamagedRecord,
    /// No line of a file is a game.
    NotAHistory,
}
