//! What is refused in any game: settings, events, links and stored games.

use crate::arithmetic::{DealError, Hand};

/// A refusal that no one engine owns.
#[derive(Clone, Debug, PartialEq)]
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
    /// A number such as `1.000`.
    UnsureMark(String),
    NotAChoice(String, Vec<&'static str>),
    /// The player's own puzzle leaves no room for this setting.
    OwnPuzzle,
    NoTarget,
    /// Own numbers have a range of targets.
    OneTarget,
    /// Own numbers cannot make their target.
    Unsolvable {
        hand: Hand,
        target: u32,
    },
    /// Nothing can be dealt, most likely because of this setting.
    InTheWay(DealError, &'static str),
    /// An alphabet has this many symbols, and the settings ask for another number.
    AlphabetSize(usize),
    /// This other way to play is also asked for.
    TwoModes(&'static str),
    SecretAndAdversary,
    DailyIsFixed,
    NotATarget,
    RoundOver,
    RoundGoesOn,
    NoMorePuzzles,
    NothingToUndo,
    NoHints,
    /// A mode that needs a clock or a history.
    NotInEpisodes,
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
