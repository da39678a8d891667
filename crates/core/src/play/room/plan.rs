//! What a host asks for.

use fourfold_words::{Message, msg};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::names::tidy;
use super::{Dealt, Enrolled, Options, chosen, refusals, roster};
use crate::Watch;
use crate::daily::Date;
use crate::games::settings::{Role, Setting, pairs_of, read_whole};
use crate::play::setup::Setup;
use crate::refusal::Refusal;

const USUAL_ROUNDS: usize = 5;
pub(crate) const MAX_ROUNDS: usize = 50;
const MAX_TITLE_CHARACTERS: usize = 120;
const DAY_MS: u64 = 24 * 60 * 60 * 1000;

/// The keys of a request that are no settings of its game.
const KEYS: &[&str] = &[
    "kind",
    "game",
    "title",
    "rounds",
    "puzzles",
    "groups",
    "pupils",
    "teams",
    "seconds",
    "due-ms",
    "hints",
    "standings",
    "locked",
];

/// What sort of room it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// Everyone plays the same run, each at their own pace.
    Race,
    /// The host steps through the rounds.
    Class,
    /// Two players take turns at each other's secret.
    Duel,
}

/// A game, and how a room is to play it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Plan {
    pub(super) format: Format,
    /// An address. It may hold a seed or a secret.
    pub(super) setup: String,
    pub(super) rounds: usize,
    /// The time for a whole race, or for each round of a class.
    pub(super) seconds: Option<u64>,
    /// When homework is due, in milliseconds after 1970 began in UTC.
    pub(super) due_ms: Option<u64>,
    #[serde(default)]
    pub(super) title: String,
    /// When it was asked for. The earlier formats did not say.
    #[serde(default)]
    pub(super) made_ms: Option<u64>,
    /// The puzzles that the host has chosen. With none, they are dealt.
    #[serde(default)]
    chosen: Vec<Dealt>,
    /// The groups that have puzzles of their own.
    #[serde(default)]
    pub(super) groups: Vec<(String, Vec<Dealt>)>,
    #[serde(default)]
    pub(super) for_class: bool,
    #[serde(default)]
    pub(super) pupils: Vec<Enrolled>,
    /// Whether the groups' scores are added up.
    #[serde(default)]
    pub(super) teams: bool,
}

/// A title as it is shown. It may be empty.
pub(crate) fn read_title(title: &str) -> Result<String, Refusal> {
    let cause = || msg!("room-title-too-long", most = MAX_TITLE_CHARACTERS);
    let title = Some(tidy(title)).filter(|it| it.chars().count() <= MAX_TITLE_CHARACTERS);
    title.ok_or_else(|| Refusal::bad_setting(cause()).blaming("title"))
}

impl Plan {
    /// Reads an object such as `{"kind":"race","game":"24","rounds":5,"max":9}`.
    pub fn read(request: &Value, now_ms: u64, today: Date) -> Result<(Self, Options), Refusal> {
        let mut given = pairs_of(request);
        given.retain(|(_, value)| value != "null");
        let text = |key: &str| given.iter().find(|(name, _)| name == key).map(|(_, text)| &**text);
        let blame = |cause: Message, key: &'static str| Refusal::bad_setting(cause).blaming(key);
        let number = |key, range: std::ops::RangeInclusive<u64>, cause: Message| {
            let read =
                |text| read_whole(text, u64::MAX).ok().filter(|number| range.contains(number));
            text(key).map(|text| read(text).ok_or_else(|| blame(cause, key))).transpose()
        };
        let switch = |key, usual| match text(key).map(Setting::switch("", Role::Play).read) {
            Some(read) => read.map(|value| value.is_empty()).map_err(|it| it.blaming(key)),
            None => Ok(usual),
        };

        let format = Format::deserialize(&request["kind"]);
        let format = format.map_err(|_| blame(msg!("room-bad-kind"), "kind"))?;
        let settings = given.iter().filter(|(name, _)| !KEYS.contains(&name.as_str())).cloned();
        let setup = Setup::new(text("game").unwrap_or_default(), settings)?.on(today);
        let rounds =
            number("rounds", 1..=MAX_ROUNDS as u64, msg!("room-bad-rounds", most = MAX_ROUNDS))?;
        let seconds = number("seconds", 1..=DAY_MS / 1000, msg!("room-bad-seconds"))?;
        let due_ms = number("due-ms", 0..=now_ms + 366 * DAY_MS, msg!("room-bad-due"))?;
        let is_duel = format == Format::Duel;
        let list = |key: &str| Some(&request[key]).filter(|list| !list.is_null());
        if let Some(mode) = setup.solo_mode() {
            return Err(blame(msg!("room-solo-mode"), mode));
        } else if is_duel
            && (setup.kind().duel_setting.is_none() || setup.is_fixed() || setup.is_single())
        {
            return Err(blame(msg!("room-no-secret-to-set"), "game"));
        } else if is_duel && seconds.is_some() {
            return Err(refusals::not_here().blaming("seconds"));
        } else if format != Format::Race && due_ms.is_some() {
            return Err(refusals::not_here().blaming("due-ms"));
        } else if let Some(key) =
            ["puzzles", "pupils"].into_iter().find(|key| is_duel && list(key).is_some())
        {
            return Err(refusals::not_here().blaming(key));
        } else if format != Format::Race && list("groups").is_some() {
            return Err(blame(msg!("room-groups-need-race"), "groups"));
        } else if due_ms.is_some_and(|due_ms| due_ms <= now_ms) {
            return Err(blame(msg!("room-due-past"), "due-ms"));
        }
        let chosen = list("puzzles").map(|list| chosen::read_puzzles(&setup, list)).transpose()?;
        let groups = list("groups").map(|list| chosen::read_groups(&setup, list)).transpose()?;
        let pupils = list("pupils").map(Vec::deserialize).transpose();
        let pupils =
            pupils.map_err(|_| blame(msg!("room-bad-pupils"), "pupils"))?.unwrap_or_default();
        let rounds = match (&chosen, rounds.map(|rounds| rounds as usize)) {
            (Some(chosen), Some(rounds)) if rounds != chosen.len() => {
                return Err(blame(msg!("room-rounds-beside-puzzles"), "rounds"));
            }
            (Some(chosen), _) => chosen.len(),
            _ if is_duel || setup.is_single() => 1,
            (_, rounds) => rounds.unwrap_or(USUAL_ROUNDS),
        };
        let options = Options {
            locked: switch("locked", false)?,
            hints: switch("hints", false)?,
            standings: switch("standings", true)?,
        };
        let plan = Self {
            format,
            setup: setup.to_string(),
            rounds,
            seconds,
            due_ms,
            title: read_title(text("title").unwrap_or_default())?,
            made_ms: Some(now_ms),
            chosen: chosen.unwrap_or_default(),
            groups: groups.unwrap_or_default(),
            for_class: !pupils.is_empty(),
            pupils: roster::checked(pupils)?,
            teams: switch("teams", false)?,
        };
        Ok((plan, options))
    }

    /// Each round's puzzle. A run of targets sets the number of rounds.
    pub(super) fn deal(&mut self, seed: u64, watch: &dyn Watch) -> Result<Vec<Dealt>, Refusal> {
        for puzzles in self.groups.iter_mut().map(|(_, it)| it).chain([&mut self.chosen]) {
            chosen::check(puzzles, watch)?;
        }
        if !self.chosen.is_empty() {
            return Ok(self.chosen.clone());
        }
        let setup: Setup = self.setup.parse()?;
        let mut dealer = setup.dealer(setup.seed().unwrap_or(seed))?;
        let mut puzzles = Vec::new();
        while self.format != Format::Duel && puzzles.len() < self.rounds {
            let game = dealer(watch).map_err(|refusal| match watch.cancelled() {
                true => Refusal::new("cannot_deal", msg!("room-deal-too-slow"))
                    .blaming(refusal.setting()),
                false => refusal,
            })?;
            self.rounds = game.run_length().map_or(self.rounds, |run| run.min(MAX_ROUNDS));
            puzzles.push(Dealt::new(setup.address_of(&*game)?));
        }
        Ok(puzzles)
    }

    /// The same plan with other puzzles, unless the host chose the very ones.
    pub(super) fn afresh(&self, now_ms: u64) -> Result<Self, Refusal> {
        let setup: Setup = self.setup.parse()?;
        let setup = if setup.is_single() { setup } else { setup.more() };
        let due_ms = self.due_ms.filter(|&due| due > now_ms);
        Ok(Self { setup: setup.to_string(), due_ms, ..self.clone() })
    }
}
