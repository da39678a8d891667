//! A game's entry in the list: what the mid-end knows of it before any puzzle is dealt.

use fourfold_words::{Message, Phrase, msg};
use serde::Serialize;
use serde_json::Value;

use super::playable::Playable;
use super::settings::{Preset, Setting, Settings, pairs_of};
use super::terminal::Dialogue;
use crate::Watch;
use crate::daily::Date;
use crate::random::Random;
use crate::refusal::Refusal;

/// Gives one puzzle after another.
pub(crate) type Dealer = Box<dyn FnMut(&dyn Watch) -> Result<Box<dyn Playable>, Refusal> + Send>;

type HandOfFive = fn(Date, usize) -> Box<dyn Playable>;

/// A game in the list.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Kind {
    /// Its name in commands, addresses and the history.
    pub name: &'static str,
    /// Its name for people.
    pub title: Phrase,
    /// What it is, in a line.
    pub about: Phrase,
    /// A rule of its own that its board's help does not give.
    pub tip: Option<Phrase>,
    /// The game that it is a variant of, and under which it is listed.
    pub parent: Option<&'static str>,
    /// The board that draws it.
    pub board: &'static str,
    /// The settings, as in an address, on which the browser starts someone who has never played it.
    pub for_newcomers: &'static str,
    /// How it is played in a terminal.
    #[serde(skip)]
    pub dialogue: Dialogue,
    #[serde(skip)]
    pub(crate) settings: &'static [Setting],
    /// Whether it can be played as a Sprint.
    #[serde(skip)]
    pub(crate) sprint: bool,
    /// If the player can ask for a clock on each round.
    #[serde(skip)]
    pub(crate) clock: Option<RoundClock>,
    /// If it can be practised.
    #[serde(skip)]
    pub(crate) practice: Option<Practice>,
    /// Named settings, the easiest first.
    #[cfg_attr(feature = "typescript", tsify(type = "Preset[]"))]
    pub presets: &'static [Preset],
    /// Those that work by name, and are no longer offered.
    #[serde(skip)]
    pub(crate) retired_presets: &'static [Preset],
    /// If it can be a duel, the setting by which each player sets the other's puzzle.
    pub(crate) duel_setting: Option<&'static str>,
    /// Checks settings as a whole, quickly: any searching waits until the dealer is called.
    #[serde(skip)]
    pub(crate) dealer: fn(&Settings, Random) -> Result<Dealer, Refusal>,
    #[serde(skip)]
    pub(crate) daily: Option<fn(Date) -> Box<dyn Playable>>,
    /// If it has a daily five, the hand at each place.
    #[serde(skip)]
    pub(crate) five: Option<HandOfFive>,
    /// Whether a round earns stars.
    #[serde(skip)]
    pub(crate) earns_stars: bool,
    /// The names and values of the settings that deal a recorded puzzle again.
    #[serde(skip)]
    pub(crate) recorded: fn(&Value) -> Vec<(String, String)>,
}

/// A time limit on each round.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RoundClock {
    pub seconds: u64,
    /// Tells the player of those seconds, and of what happens when they run out.
    pub briefing: fn(u64) -> Message,
}

/// How a game is practised.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Practice {
    /// Whether a player can learn a puzzle. If so, one that was missed comes back later, and only the
    /// first try at each tells of skill.
    pub revisits: bool,
    pub measure: Measure,
}

/// What a player's skill is measured in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Measure {
    /// The difficulty of the puzzles that the player wins unaided half the time.
    Score,
    /// The mean that the player gives away in a game, against perfect play.
    GuessesLost,
}

impl Practice {
    /// For puzzles that are worked out from what is on show.
    pub const OF_PUZZLES: Self = Self { revisits: true, measure: Measure::Score };
}

impl Kind {
    /// What most games have. A game fills in the rest.
    pub(crate) const PLAIN: Self = Self {
        name: "",
        title: Phrase(|| Message::verbatim("")),
        about: Phrase(|| Message::verbatim("")),
        tip: None,
        parent: None,
        board: "",
        for_newcomers: "",
        dialogue: Dialogue::PLAIN,
        settings: &[],
        sprint: false,
        clock: None,
        practice: None,
        presets: &[],
        retired_presets: &[],
        duel_setting: None,
        dealer: |_, _| Err(Refusal::not_now(msg!("no-more-puzzles"))),
        daily: None,
        five: None,
        earns_stars: false,
        recorded: pairs_of,
    };

    /// Its name as a command. A variant's follows its parent's, and so does not repeat that.
    pub fn word(&self) -> &'static str {
        self.name.rsplit('-').next().unwrap_or(self.name)
    }
}
