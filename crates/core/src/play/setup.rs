//! What to play: a game, a mode and settings, from flags, an address or keywords.

use std::fmt;
use std::str::FromStr;

use fourfold_words::{Message, Text, list, msg};
use percent_encoding::percent_decode_str;
use serde_json::Value;

use crate::daily::Date;
use crate::games::GAMES;
use crate::games::kind::{Dealer, Kind, RoundClock};
use crate::games::playable::Playable;
use crate::games::settings::{
    Form, LEVEL, Role, Setting, Settings, given_twice, not_a_choice, read_whole,
};
use crate::random::Random;
use crate::refusal::Refusal;

static SEED: Setting = Setting::whole("seed", Role::Play)
    .read_as(Form::Number, |text| Ok(read_whole(text, u64::MAX)?.to_string()))
    .offered(|| msg!("setting-seed"), "Deal the same puzzles again");

static SPRINT: Setting =
    Setting::mode("sprint", || msg!("mode-sprint"), || msg!("mode-sprint-about")).needing_dealing();

static CLOCK: Setting = Setting::mode("clock", || msg!("mode-clock"), || msg!("mode-clock-about"));

static PRACTICE: Setting =
    Setting::mode("practice", || msg!("mode-practice"), || msg!("mode-practice-about"))
        .needing_dealing();

/// It stands for other settings, and is never kept as one itself.
static PRESET: Setting = Setting::whole("preset", Role::Deal)
    .read_as(Form::Word, |text| Ok(text.to_owned()))
    .unoffered("Named settings, such as bonds-10 or table-7: the verb presets lists them");

/// With no date, it is the daily of whatever day it is.
static DAILY: Setting = Setting::mode("daily", || msg!("mode-daily"), || msg!("mode-daily-about"))
    .read_as(Form::Date, |text| match text.trim() {
        "" => Ok(String::new()),
        date => Ok(date.parse::<Date>()?.to_string()),
    })
    .with_no_usual_value();

/// The only settings that a daily takes.
const OF_A_DAILY: [&str; 3] = ["daily", "five", "seed"];

static FIVE: Setting = Setting::switch("five", Role::Play)
    .unoffered("Play the day's five hands, which rise from easy to expert");

impl Kind {
    /// The game with this name.
    pub fn named(name: &str) -> Result<&'static Self, Refusal> {
        let found = GAMES.iter().find(|kind| kind.name.eq_ignore_ascii_case(name));
        found.copied().ok_or_else(|| Refusal::no_such_game(name))
    }

    /// Every setting that it takes.
    pub fn settings(&'static self) -> Vec<&'static Setting> {
        let more = [
            self.presets.first().map(|_| &PRESET),
            self.sprint.then_some(&SPRINT),
            self.clock.map(|_| &CLOCK),
            self.practice.map(|_| &PRACTICE),
            self.daily.map(|_| &DAILY),
            self.five.map(|_| &FIVE),
        ];
        self.settings.iter().chain(more.into_iter().flatten()).chain([&SEED]).collect()
    }

    /// Makes a setting of a target that is written after the numbers.
    pub(super) fn part_target(&self, given: &mut Vec<(String, String)>) {
        if self.settings.iter().any(|setting| setting.name == "target")
            && let Some((_, numbers)) = given.iter_mut().find(|(name, _)| name == "numbers")
            && let (hand, Some(target)) = crate::typed::split_target(numbers)
        {
            let target = target.to_owned();
            numbers.truncate(hand.len());
            given.push(("target".to_owned(), target));
        }
    }

    /// Puts a preset's settings in its place. Any that are given beside it win.
    fn unfold(&self, given: &mut Vec<(String, String)>) -> Result<(), Refusal> {
        let is_named = |name: &str, wanted| name.trim().eq_ignore_ascii_case(wanted);
        let at = given.iter().position(|(name, _)| is_named(name, PRESET.name));
        let Some((_, name)) = at.filter(|_| !self.presets.is_empty()).map(|at| given.remove(at))
        else {
            return Ok(());
        };
        let mut presets = self.presets.iter().chain(self.retired_presets);
        let Some(preset) = presets.find(|preset| is_named(&name, preset.name)) else {
            let names = self.presets.iter().map(|preset| preset.name);
            return Err(not_a_choice(&name, names).blaming(PRESET.name));
        };
        if given.iter().any(|(name, _)| is_named(name, PRESET.name)) {
            return Err(given_twice(PRESET.name));
        }
        for (name, value) in preset.pairs() {
            if !given.iter().any(|(other, _)| is_named(other, name)) {
                given.push((name.to_owned(), value.to_owned()));
            }
        }
        Ok(())
    }
}

/// A game with settings that can be played. As text it is an address: `24?level=hard&sprint`.
#[derive(Clone, Debug)]
pub struct Setup {
    kind: &'static Kind,
    settings: Settings,
}

impl Setup {
    /// Reads settings by their flags' names. A switch that is on may have an empty value.
    pub fn new(
        game: &str,
        given: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
    ) -> Result<Self, Refusal> {
        let owned = |(name, value): (&str, &str)| (name.to_owned(), value.to_owned());
        let pairs = given.into_iter().map(|(name, value)| owned((name.as_ref(), value.as_ref())));
        Self::read(Kind::named(game)?, pairs.collect())
    }

    fn read(kind: &'static Kind, mut given: Vec<(String, String)>) -> Result<Self, Refusal> {
        kind.part_target(&mut given);
        kind.unfold(&mut given)?;
        let mut setup = Self { kind, settings: Settings::read(&kind.settings(), given)? };
        if setup.is_five() && !setup.settings.has(DAILY.name) {
            setup.settings.set(DAILY.name, "");
        }
        let first_mode =
            setup.settings().map(|(name, _)| name).find(|name| setup.role(name) == Role::Mode);
        for (name, _) in setup.settings.iter() {
            let cause = match setup.role(name) {
                _ if setup.settings.has(DAILY.name) && !OF_A_DAILY.contains(&name) => {
                    msg!("setting-beside-daily")
                }
                _ if setup.is_own() && setup.setting(name).is_some_and(|it| it.needs_dealing) => {
                    msg!("setting-beside-own-puzzle")
                }
                Role::Mode if name != DAILY.name && first_mode != Some(name) => {
                    msg!("setting-beside-mode", mode = first_mode)
                }
                _ => continue,
            };
            return Err(Refusal::bad_setting(cause).blaming(name));
        }
        setup.dealer(0).map(|_| setup)
    }

    /// The setup that deals a recorded puzzle again. Keys that it does not know are passed over.
    pub(super) fn recorded(game: &str, puzzle: &Value) -> Result<Self, Refusal> {
        let kind = Kind::named(game)?;
        let mut pairs = (kind.recorded)(puzzle);
        pairs.retain(|(name, _)| kind.settings.iter().any(|setting| setting.name == name));
        Self::new(game, pairs)
    }

    /// The game.
    pub fn kind(&self) -> &'static Kind {
        self.kind
    }

    /// The settings that are not as usual, by name. A switch that is on has an empty value.
    pub fn settings(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.settings.iter()
    }

    /// The same setup, with the date filled in if it is the daily of whatever day it is.
    pub(crate) fn on(mut self, today: Date) -> Self {
        if self.settings.text(DAILY.name) == Some("") {
            self.settings.set(DAILY.name, today);
        }
        self
    }

    /// The date, if it is a daily that has one.
    pub fn daily(&self) -> Option<Date> {
        self.settings.get(DAILY.name)
    }

    pub(crate) fn values(&self) -> &Settings {
        &self.settings
    }

    pub(crate) fn seed(&self) -> Option<u64> {
        self.settings.get(SEED.name)
    }

    pub(super) fn is_sprint(&self) -> bool {
        self.settings.has(SPRINT.name)
    }

    pub(super) fn is_five(&self) -> bool {
        self.settings.has(FIVE.name)
    }

    /// The date, if its round at this place, from 0, is the one that keeps the daily streak.
    pub(super) fn daily_at(&self, place: usize) -> Option<Date> {
        self.daily().filter(|date| !self.is_five() || date.place_in_five() == place)
    }

    pub(super) fn is_practice(&self) -> bool {
        self.settings.has(PRACTICE.name)
    }

    /// The clock on each round, if the player has asked for one.
    pub(super) fn clock(&self) -> Option<RoundClock> {
        self.kind.clock.filter(|_| self.settings.has(CLOCK.name))
    }

    /// The name of its mode, if that is one for a single player.
    pub(crate) fn solo_mode(&self) -> Option<&'static str> {
        [SPRINT.name, CLOCK.name, PRACTICE.name, FIVE.name]
            .into_iter()
            .find(|name| self.settings.has(name))
    }

    /// Whether the player has given the puzzle.
    pub(crate) fn is_own(&self) -> bool {
        self.settings.iter().any(|(name, _)| self.role(name) == Role::Own)
    }

    /// Whether its puzzles are fixed: the one, or a daily five.
    pub(super) fn is_single(&self) -> bool {
        self.is_own() || self.settings.has(DAILY.name)
    }

    /// Free play of the same kind: with no puzzle, date or seed of its own.
    pub fn more(&self) -> Self {
        let mut more = self.clone();
        more.settings.retain(|name| match self.role(name) {
            Role::Own => false,
            Role::Aim => !self.is_own(),
            _ => !OF_A_DAILY.contains(&name),
        });
        more
    }

    pub(super) fn seeded(mut self, seed: u64) -> Self {
        self.settings.set(SEED.name, seed);
        self
    }

    /// The puzzles that a player's skill here is judged on.
    pub(super) fn without_level(&self) -> Self {
        let mut setup = self.more();
        setup.settings.retain(|name| name != LEVEL.name);
        setup
    }

    pub(super) fn without_sprint(&self) -> Self {
        let mut setup = self.clone();
        setup.settings.retain(|name| name != SPRINT.name);
        setup
    }

    /// A puzzle in a few characters: its numbers or its secret, and any other settings.
    pub(super) fn caption(&self) -> Message {
        let (own, rest): (Vec<_>, Vec<_>) =
            self.settings.iter().partition(|(name, _)| self.role(name) == Role::Own);
        let own = own.into_iter().map(|(_, value)| Message::verbatim(spaced(value)));
        let rest = rest.into_iter().map(|(name, value)| {
            let worded = |value: &str| match value.contains('.') {
                true => Message::verbatim(Text::from(value.to_owned())),
                false => msg!("setting-value", value = value.to_owned()),
            };
            let values = value.split(',').map(worded);
            msg!("setting-caption", name, value = list!("list-commas", values))
        });
        list!("list-commas", own.chain(rest))
    }

    /// The puzzle at an address, without its rules: its cards or its secret, and any unusual target.
    pub(crate) fn cards_at(address: &str) -> Message {
        let Ok(puzzle) = address.parse::<Self>() else { return Message::verbatim("") };
        let Some((_, own)) = puzzle.settings().find(|(name, _)| puzzle.role(name) == Role::Own)
        else {
            return puzzle.caption();
        };
        let cards = spaced(own);
        match puzzle.values().text("target") {
            Some(target) => msg!("result-cards", cards, target = Text::from(target.to_owned())),
            None => Message::verbatim(cards),
        }
    }

    pub(crate) fn dealer(&self, seed: u64) -> Result<Dealer, Refusal> {
        match self.kind.daily.zip(self.daily()) {
            Some((daily, date)) => Ok(Box::new(move |_| Ok(daily(date)))),
            None => (self.kind.dealer)(&self.settings, Random::new(seed)),
        }
    }

    /// Whether it leaves nothing to chance, as the puzzle of a record or a link must: it is the
    /// player's own, or has a mode of the game's own, such as an adversary.
    pub(super) fn is_fixed(&self) -> bool {
        let fixes = |setting: &&Setting| matches!(setting.role, Role::Own | Role::Mode);
        self.kind.settings.iter().filter(fixes).any(|setting| self.settings.has(setting.name))
    }

    /// The one game of a fixed setup.
    pub(super) fn fixed_game(&self) -> Option<Box<dyn Playable>> {
        self.is_fixed().then(|| self.dealer(0).ok()?(&()).ok())?
    }

    fn setting(&self, name: &str) -> Option<&'static Setting> {
        self.kind.settings().into_iter().find(|setting| setting.name == name)
    }

    pub(super) fn role(&self, name: &str) -> Role {
        self.setting(name).map_or(Role::Play, |setting| setting.role)
    }
}

/// A setting's own cards or clues, with spaces between them.
fn spaced(own: &str) -> Text {
    if own.contains(' ') { own.to_owned() } else { own.replace(',', " ") }.into()
}

impl FromStr for Setup {
    type Err = Refusal;

    fn from_str(address: &str) -> Result<Self, Refusal> {
        let (game, query) = address.split_once('?').unwrap_or((address, ""));
        let kind = Kind::named(game.trim_end_matches('/'))?;
        let decoded = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
        let pair = |pair: &str| {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            // A form writes a space as `+`, but someone who types `ops=+-` means a plus.
            let is_signs = |setting: &Setting| matches!(setting.form, Form::Signs(_));
            match kind.settings.iter().any(|setting| setting.name == name && is_signs(setting)) {
                true => (decoded(name), decoded(value)),
                false => (decoded(name), decoded(&value.replace('+', " "))),
            }
        };
        Self::new(kind.name, query.split('&').filter(|pair| !pair.is_empty()).map(pair))
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = if self.settings == Settings::default() { "" } else { "?" };
        write!(f, "{}{mark}{}", self.kind.name, self.settings)
    }
}
