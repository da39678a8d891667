//! Settings: how a game declares them, and the one way in which their text is read.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use fourfold_words::{Message, Phrase, list, msg};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Serialize;
use serde_json::Value;

use crate::arithmetic::MAX_TARGET;
use crate::level::Level;
use crate::refusal::{Refusal, quoted};
use crate::typed::{self, Marks};

/// What is written as `%XX` in an address.
const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b',').remove(b'.').remove(b'-').remove(b'*').remove(b'_');

/// The kind of value that a setting takes, so that a front end can choose a control for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", content = "options", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Form {
    /// On or off.
    Switch,
    /// A whole number, or a code.
    Number,
    /// A number, or a range of them.
    Range,
    /// Several numbers.
    List,
    /// Letters or digits.
    Word,
    /// A date.
    Date,
    /// One of these.
    Choice(#[cfg_attr(feature = "typescript", tsify(type = "string[]"))] &'static [&'static str]),
    /// Any of these signs, run together.
    Signs(#[cfg_attr(feature = "typescript", tsify(type = "string[]"))] &'static [&'static str]),
    /// Any of these, with commas between them.
    Choices(#[cfg_attr(feature = "typescript", tsify(type = "string[]"))] &'static [&'static str]),
}

/// What a setting decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Role {
    /// A rule of the game, which every verb takes.
    Rule,
    /// What the player is to reach.
    Aim,
    /// What is dealt.
    Deal,
    /// A puzzle of the player's own, for one round.
    Own,
    /// A way to play: Sprint, the daily, the adversary.
    Mode,
    /// Anything else about play.
    Play,
}

/// One setting. Its name is its flag, its key in an address, and its keyword.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Setting {
    /// Such as `leading-zero`.
    pub name: &'static str,
    /// Its name in a form. One with none is accepted, but not offered there.
    pub label: Option<Phrase>,
    /// What a mode is, in a line for a menu.
    pub about: Option<Phrase>,
    /// What any other setting does, in a line for `--help`.
    #[serde(skip)]
    help: &'static str,
    /// The value that it has when it is not given, if that is always the same.
    pub usual: Option<&'static str>,
    /// The kind of value.
    pub form: Form,
    /// What it decides.
    pub role: Role,
    /// Whether it has no place beside a puzzle of the player's own.
    pub needs_dealing: bool,
    /// Checks a value, and spells it in the one way that addresses use.
    #[serde(skip)]
    pub(crate) read: fn(&str) -> Result<String, Refusal>,
}

impl Setting {
    /// A whole number. Its range may depend on other settings, so text that is no number is kept
    /// for the dealer to refuse, through [`Settings::whole`].
    pub(crate) const fn whole(name: &'static str, role: Role) -> Self {
        let read = |text: &str| {
            Ok(typed::whole(text, Marks::English).map_or(text.to_owned(), |it| it.to_string()))
        };
        Self {
            name,
            label: None,
            about: None,
            help: "",
            usual: None,
            form: Form::Number,
            role,
            needs_dealing: matches!(role, Role::Deal),
            read,
        }
    }

    pub(crate) const fn switch(name: &'static str, role: Role) -> Self {
        let read = |text: &str| match read_switch(text) {
            Some(true) => Ok(String::new()),
            Some(false) => Ok("off".to_owned()),
            None => Err(Refusal::bad_setting(msg!("setting-not-a-switch", given = quoted(text)))),
        };
        Self::whole(name, role).read_as(Form::Switch, read).usually("off")
    }

    pub(crate) const fn read_as(
        self,
        form: Form,
        read: fn(&str) -> Result<String, Refusal>,
    ) -> Self {
        Self { form, read, ..self }
    }

    pub(crate) const fn usually(self, usual: &'static str) -> Self {
        Self { usual: Some(usual), ..self }
    }

    pub(crate) const fn needing_dealing(self) -> Self {
        Self { needs_dealing: true, ..self }
    }

    pub(crate) const fn with_no_usual_value(self) -> Self {
        Self { usual: None, ..self }
    }

    pub(crate) const fn offered(self, label: fn() -> Message, help: &'static str) -> Self {
        Self { label: Some(Phrase(label)), help, ..self }
    }

    /// A switch that menus offer as a way to play.
    pub(crate) const fn mode(
        name: &'static str,
        label: fn() -> Message,
        about: fn() -> Message,
    ) -> Self {
        Self { about: Some(Phrase(about)), ..Self::switch(name, Role::Mode).offered(label, "") }
    }

    /// What it does, in a line of English for `--help`.
    pub fn help(&self) -> String {
        self.about.map_or(self.help.to_owned(), |about| about.get().to_string())
    }

    /// One with no help belongs to a sibling game. It is accepted, but never listed.
    pub fn is_listed(&self) -> bool {
        self.about.is_some() || !self.help.is_empty()
    }

    pub(crate) const fn unoffered(self, help: &'static str) -> Self {
        Self { label: None, help, ..self }
    }
}

/// A name for some settings.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Preset {
    /// Such as `table-7`.
    pub name: &'static str,
    /// Its name for people.
    pub title: Phrase,
    /// As in an address.
    pub settings: &'static str,
}

impl Preset {
    pub(crate) const fn new(
        name: &'static str,
        title: fn() -> Message,
        settings: &'static str,
    ) -> Self {
        Self { name, title: Phrase(title), settings }
    }

    /// Each setting's name, and its value.
    pub fn pairs(&self) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
        let pairs = self.settings.split('&').filter(|pair| !pair.is_empty());
        pairs.map(|pair| pair.split_once('=').unwrap_or((pair, "")))
    }
}

/// The level, in any game that has them.
pub(crate) const LEVEL: Setting = Setting::whole("level", Role::Deal)
    .read_as(Form::Choice(&["easy", "medium", "hard", "expert"]), |text| {
        Ok(text.trim().parse::<Level>()?.to_string())
    })
    .offered(|| msg!("setting-level"), "easy, medium, hard or expert");

/// Reads a whole number from 0 to `most`.
pub fn read_whole(text: &str, most: u64) -> Result<u64, Refusal> {
    read_within(text, 0..=most)
}

/// Reads a whole number in a range.
pub fn read_within(text: &str, range: RangeInclusive<u64>) -> Result<u64, Refusal> {
    let number = typed::whole(text, Marks::English);
    number.filter(|number| range.contains(number)).ok_or_else(|| not_within(text, range))
}

/// Reads a number for an engine, which has its own words for one that is out of range. Here the
/// range only goes into the refusal of any other text.
pub fn read_field(text: &str, range: RangeInclusive<u32>) -> Result<u32, Refusal> {
    let number = typed::whole(text, Marks::English).and_then(|number| number.try_into().ok());
    number.ok_or_else(|| not_within(text, (*range.start()).into()..=(*range.end()).into()))
}

/// The refusal of text that is no number in a range. The limit of a type means nothing to a player,
/// so a range that runs up to one is told as having no end.
pub(crate) fn not_within(text: &str, range: RangeInclusive<u64>) -> Refusal {
    let (given, (least, most)) = (quoted(text), range.into_inner());
    let number = typed::whole(text, Marks::English);
    let is_digits = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    Refusal::bad_setting(if number.is_none() && typed::has_unsure_mark(text) {
        msg!("number-ambiguous-mark", given)
    } else if ![u32::MAX.into(), u64::MAX].contains(&most) {
        msg!("setting-not-whole", given, least, most)
    } else if number.map_or(is_digits, |number| number > most) {
        msg!("setting-too-large", given, least, digits = most.ilog10())
    } else {
        msg!("setting-not-whole-from", given, least)
    })
}

/// Reads a target such as `24`, or a range with both ends included: `10..100`, `10-100` or `10 to 100`.
pub fn read_range(text: &str) -> Result<RangeInclusive<u32>, Refusal> {
    const MARKS: [&str; 11] = ["..=", "...", "..", "…", "-", "–", "—", "−", "~", "〜", "to"];
    let plain = typed::plain(text);
    let split = MARKS.into_iter().find_map(|mark| typed::unwrapped(&plain).split_once(mark));
    let (low, high) = split.unwrap_or((text, text));
    let refuse = |_| {
        Refusal::bad_setting(msg!("setting-not-a-range", given = quoted(text), most = MAX_TARGET))
    };
    let end = |end| read_whole(end, u32::MAX.into()).map_err(refuse);
    Ok(end(low)? as u32..=end(high)? as u32)
}

/// Reads on or off. A switch that is given with no value is on.
pub(crate) fn read_switch(text: &str) -> Option<bool> {
    match text.trim().to_ascii_lowercase().as_str() {
        "" | "1" | "true" | "yes" | "on" => Some(true),
        "0" | "false" | "no" | "off" => Some(false),
        _ => None,
    }
}

/// The refusal of a value that is none of a setting's choices.
pub(crate) fn not_a_choice(given: &str, choices: impl Iterator<Item = &'static str>) -> Refusal {
    let choices = list!("list-and", choices);
    Refusal::bad_setting(msg!("setting-not-a-choice", choices, given = quoted(given)))
}

/// The refusal of a setting that is given twice, with two values.
pub(crate) fn given_twice(setting: &'static str) -> Refusal {
    Refusal::bad_setting(msg!("setting-given-twice")).blaming(setting)
}

/// Values that have been read, by name. One that is as usual is left out, and a switch that is on
/// is empty. They display as the query of an address: `level=hard&sprint`.
///
/// They are few, so they are kept in a list, in the order of their names.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings(Vec<(&'static str, String)>);

impl Settings {
    /// Reads each value as its setting says. In a name, `_` serves for `-`.
    pub fn read(
        known: &[&'static Setting],
        given: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
    ) -> Result<Self, Refusal> {
        let mut values = Self::default();
        for (name, text) in given {
            let name = name.as_ref().trim().to_ascii_lowercase().replace('_', "-");
            let Some(setting) = known.iter().find(|setting| setting.name == name) else {
                let listed = known.iter().filter(|setting| setting.is_listed());
                let known = list!("list-and", listed.map(|setting| setting.name));
                let message = msg!("setting-unknown", given = quoted(&name), known);
                return Err(Refusal::bad_setting(message));
            };
            let value = (setting.read)(text.as_ref()).map_err(|it| it.blaming(setting.name))?;
            if values.text(setting.name).is_some_and(|first| first != value) {
                return Err(given_twice(setting.name));
            }
            values.set(setting.name, value);
        }
        values.0.retain(|(name, value)| {
            !known.iter().any(|setting| setting.name == *name && setting.usual == Some(value))
        });
        Ok(values)
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.iter().find(|&(other, _)| other == name).map(|(_, value)| value)
    }

    pub fn has(&self, name: &str) -> bool {
        self.text(name).is_some()
    }

    /// A value, as the type that its setting read it as.
    pub fn get<T: FromStr>(&self, name: &str) -> Option<T> {
        self.text(name)?.parse().ok()
    }

    /// A number, by [`read_field`].
    pub fn whole(
        &self,
        name: &'static str,
        range: RangeInclusive<u32>,
    ) -> Result<Option<u32>, Refusal> {
        let read = self.text(name).map(|text| read_field(text, range));
        read.transpose().map_err(|refusal| refusal.blaming(name))
    }

    /// The same, in 64 bits.
    pub fn wide(
        &self,
        name: &'static str,
        range: RangeInclusive<u64>,
    ) -> Result<Option<u64>, Refusal> {
        let read = |text: &str| text.parse().map_err(|_| not_within(text, range).blaming(name));
        self.text(name).map(read).transpose()
    }

    pub fn set(&mut self, name: &'static str, value: impl ToString) {
        match self.0.binary_search_by_key(&name, |&(name, _)| name) {
            Ok(at) => self.0[at].1 = value.to_string(),
            Err(at) => self.0.insert(at, (name, value.to_string())),
        }
    }

    pub fn retain(&mut self, keep: impl Fn(&str) -> bool) {
        self.0.retain(|(name, _)| keep(name));
    }

    pub fn iter(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.0.iter().map(|(name, value)| (*name, value.as_str()))
    }
}

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (at, (name, value)) in self.iter().enumerate() {
            let (and, equals) =
                (if at > 0 { "&" } else { "" }, if value.is_empty() { "" } else { "=" });
            write!(f, "{and}{name}{equals}{}", utf8_percent_encode(value, ESCAPED))?;
        }
        Ok(())
    }
}

/// The keys of a JSON object, with their values as a user would type them.
pub(crate) fn pairs_of(object: &Value) -> Vec<(String, String)> {
    fn typed(value: &Value) -> String {
        match value {
            Value::String(text) => text.clone(),
            Value::Array(items) => items.iter().map(typed).collect::<Vec<_>>().join(","),
            other => other.to_string(),
        }
    }
    let keys = object.as_object().into_iter().flatten();
    keys.map(|(key, value)| (key.replace('_', "-"), typed(value))).collect()
}
