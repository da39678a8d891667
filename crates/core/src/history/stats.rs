//! Statistics over a history.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::record::ended_early;
use super::{RecordError, read_line, unpadded};
use crate::daily::Date;
use crate::sorting::sort_by;

/// What the statistics need of a line. Other keys are skipped, so more may be added.
#[derive(Deserialize)]
struct Line<'a> {
    v: u64,
    #[serde(borrow)]
    game: Cow<'a, str>,
    ended_ms: u64,
    duration_ms: u64,
    daily: Option<String>,
    #[serde(default)]
    late: bool,
    #[serde(default)]
    early: bool,
    won: bool,
    attempts: Option<u32>,
    points: Option<u32>,
    hints: u32,
}

/// When a line's game ended, and its name.
pub(super) fn heading(bytes: &[u8]) -> Option<(u64, Cow<'_, str>)> {
    let line = read_line(bytes, |line: &Line| (line.v, &line.game)).ok()?;
    Some((line.ended_ms, line.game))
}

#[derive(Clone, Debug)]
struct Played {
    ended_ms: u64,
    duration_ms: u64,
    daily: Option<Date>,
    /// A daily that was played early or late, and so counts as a game only.
    mistimed: bool,
    won: bool,
    attempts: Option<u32>,
    points: Option<u32>,
    hints: u32,
}

/// Gathers the lines of a history, in any order.
#[derive(Clone, Debug, Default)]
pub struct Stats {
    games: BTreeMap<String, Vec<Played>>,
    newer: u64,
    damaged: u64,
}

impl Stats {
    /// Counts one line. An empty line is passed over.
    pub fn add_line(&mut self, bytes: &[u8]) {
        match read_line(bytes, |line: &Line| (line.v, &line.game)) {
            Ok(line) => {
                let Line { ended_ms, duration_ms, won, attempts, points, hints, .. } = line;
                let daily = line.daily.and_then(|date| date.parse().ok());
                let mistimed =
                    line.late || line.early || daily.is_some_and(|it| ended_early(it, ended_ms));
                let played =
                    Played { ended_ms, duration_ms, daily, mistimed, won, attempts, points, hints };
                self.games.entry(line.game.into_owned()).or_default().push(played);
            }
            Err(_) if unpadded(bytes).is_empty() => {}
            Err(RecordError::Newer) => self.newer += 1,
            Err(RecordError::Damaged) => self.damaged += 1,
        }
    }

    /// Counts every line of a history.
    #[doc(hidden)]
    pub fn of(history: &str) -> Self {
        let mut stats = Self::default();
        history.lines().for_each(|line| stats.add_line(line.as_bytes()));
        stats
    }

    /// The lines that a later release wrote, and that are not counted.
    pub fn newer(&self) -> u64 {
        self.newer
    }

    /// The lines that cannot be read, such as one cut short by a crash.
    pub fn damaged(&self) -> u64 {
        self.damaged
    }

    /// The figures for each game that has been played, by name. `today` is the player's own date.
    pub fn games(&self, today: Date) -> Vec<GameStats> {
        self.games.iter().map(|(name, played)| GameStats::new(name, played, today)).collect()
    }
}

/// The figures for one game. It serialises as a line of `fourfold stats --json`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct GameStats {
    game: String,
    played: u64,
    won: u64,
    streak: u64,
    best_streak: u64,
    daily_streak: u64,
    best_daily_streak: u64,
    best_ms: Option<u64>,
    median_ms: Option<u64>,
    hints: u64,
    points: Option<u64>,
    attempts: BTreeMap<u32, u64>,
}

impl GameStats {
    fn new(name: &str, played: &[Played], today: Date) -> Self {
        let mut played: Vec<&Played> = played.iter().collect();
        sort_by(&mut played, |game| game.ended_ms);
        let wins = || played.iter().filter(|game| game.won);
        let mut times: Vec<u64> = wins().map(|game| game.duration_ms).collect();
        sort_by(&mut times, |&it| it);
        let mut attempts = BTreeMap::new();
        wins()
            .filter_map(|game| game.attempts)
            .for_each(|count| *attempts.entry(count).or_default() += 1);
        let runs = || played.split(|game| !game.won).map(|run| run.len() as u64);
        let (daily_streak, best_daily_streak) = daily_streaks(&played, today);
        Self {
            game: name.to_owned(),
            played: played.len() as u64,
            won: times.len() as u64,
            streak: runs().next_back().unwrap_or(0),
            best_streak: runs().max().unwrap_or(0),
            daily_streak,
            best_daily_streak,
            best_ms: times.first().copied(),
            median_ms: times
                .get(times.len() / 2)
                .map(|upper| upper.midpoint(times[(times.len() - 1) / 2])),
            hints: played.iter().map(|game| u64::from(game.hints)).sum(),
            points: played
                .iter()
                .filter_map(|game| game.points)
                .map(u64::from)
                .reduce(|a, b| a + b),
            attempts,
        }
    }

    /// Its name in the history: such as `24`, `classic`, `bulls` or `bulls-clues`.
    pub fn game(&self) -> &str {
        &self.game
    }

    /// The games finished.
    pub fn played(&self) -> u64 {
        self.played
    }

    /// The games won.
    pub fn won(&self) -> u64 {
        self.won
    }

    /// The wins in a row up to the last game, and the most there have ever been.
    pub fn streaks(&self) -> (u64, u64) {
        (self.streak, self.best_streak)
    }

    /// The dailies won on dates in a row up to today (or yesterday, while today's is unplayed),
    /// and the most there have ever been. Only the first try at each date counts, and only if
    /// it was neither early nor late.
    pub fn daily_streaks(&self) -> (u64, u64) {
        (self.daily_streak, self.best_daily_streak)
    }

    /// The best and the median time of a win, in milliseconds.
    pub fn times(&self) -> Option<(u64, u64)> {
        self.best_ms.zip(self.median_ms)
    }

    /// The hints taken in all.
    pub fn hints(&self) -> u64 {
        self.hints
    }

    /// The points scored in all, for a game that has points.
    pub fn points(&self) -> Option<u64> {
        self.points
    }

    /// For each number of guesses, from the fewest, how many games were won with it.
    pub fn attempts(&self) -> impl Iterator<Item = (u32, u64)> {
        self.attempts.iter().map(|(&attempts, &wins)| (attempts, wins))
    }
}

fn daily_streaks(in_order: &[&Played], today: Date) -> (u64, u64) {
    let mut tried = BTreeSet::new();
    let (mut won, mut latest) = (Vec::new(), today.number().saturating_sub(1));
    for game in in_order {
        let first = game.daily.map(Date::number).filter(|&day| tried.insert(day));
        if let Some(day) = first.filter(|&day| !game.mistimed && day <= today.number()) {
            latest = latest.max(day);
            won.extend(game.won.then_some(day));
        }
    }
    sort_by(&mut won, |&it| it);
    let runs = || won.chunk_by(|day, next| day + 1 == *next);
    let current = runs().next_back().filter(|run| run.last() == Some(&latest));
    (current.map_or(0, <[u32]>::len) as u64, runs().map(<[u32]>::len).max().unwrap_or(0) as u64)
}
