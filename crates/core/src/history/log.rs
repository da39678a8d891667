//! The games of a history, numbered, and the Sprints among them.

use std::collections::BTreeMap;

use fourfold_words::{Message, msg};
use serde::Serialize;

use super::record::ended_early;
use super::{Record, stats};
use crate::daily::Date;
use crate::refusal::Refusal;
use crate::sorting::sort_by;

/// The readable records of a history. They are numbered from 1 in the order that they ended, so a
/// game keeps its number as more are played. To save memory, `T` may only say where a record is.
#[derive(Clone, Debug)]
pub struct Log<T = Record>(Vec<T>);

/// What the rounds of one Sprint add up to.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SprintScore {
    /// The game's name.
    pub game: String,
    /// As in an address: `level=easy`.
    pub settings: String,
    /// When it began, in milliseconds after 1970 began in UTC.
    pub started_ms: u64,
    /// The rounds won.
    pub solved: u32,
    /// The points scored, in a game that has points.
    pub points: Option<u32>,
    /// Both, in words.
    pub score: Message,
    /// Whether it set the best score for its game and settings.
    pub best: bool,
}

/// How the first try at a daily went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum DailyResult {
    /// It was won on its date, and so counts towards a streak.
    Won,
    /// It was won, but begun before its date.
    Early,
    /// It was won too late.
    Late,
    /// It was not won.
    Lost,
}

impl DailyResult {
    fn of(record: &Record, date: Date) -> Self {
        match record.won {
            false => Self::Lost,
            true if record.early || ended_early(date, record.ended_ms) => Self::Early,
            true if record.late => Self::Late,
            true => Self::Won,
        }
    }
}

/// `3 solved, 27 points`.
pub(crate) fn sprint_score(solved: u32, points: Option<u32>) -> Message {
    msg!("sprint-score", solved, points)
}

impl<T> Log<T> {
    /// Numbers some games, which are in the order of their lines.
    pub fn new(mut games: Vec<T>, ended_ms: impl Fn(&T) -> u64) -> Self {
        sort_by(&mut games, ended_ms);
        Self(games)
    }

    /// The game with this number.
    pub fn get(&self, number: usize) -> Result<&T, Refusal> {
        let found = number.checked_sub(1).and_then(|at| self.0.get(at));
        found.ok_or_else(|| {
            Refusal::new("no_such_record", msg!("no-such-record", number, last = self.0.len()))
        })
    }

    /// Each game with its number, newest first.
    pub fn newest_first(&self) -> impl ExactSizeIterator<Item = (usize, &T)> + DoubleEndedIterator {
        self.0.iter().enumerate().map(|(at, record)| (at + 1, record)).rev()
    }
}

impl Log {
    /// Reads a history. Lines that are not records are passed over: `Stats` counts those.
    pub fn of(history: &str) -> Self {
        Self::new(history.lines().flat_map(str::parse).collect(), Record::ended_ms)
    }

    /// The same for only the latest so many records of each game, which is quicker.
    pub(crate) fn latest(history: &str, each: usize) -> Self {
        let heading = |line| Some((stats::heading(str::as_bytes(line))?, line));
        let mut lines: Vec<_> = history.lines().filter_map(heading).collect();
        sort_by(&mut lines, |&((ended_ms, _), _)| ended_ms);
        let mut counts: Vec<(&str, usize)> = Vec::new();
        let mut records = Vec::new();
        for ((_, game), line) in lines.iter().rev() {
            let at = counts.iter().position(|(name, _)| name == game).unwrap_or_else(|| {
                counts.push((game, 0));
                counts.len() - 1
            });
            counts[at].1 += 1;
            records.extend((counts[at].1 <= each).then(|| line.parse::<Record>().ok()).flatten());
        }
        records.reverse();
        Self(records)
    }

    /// For each date whose daily of a game has been played: the number of the first try, and how
    /// that went.
    pub fn calendar(&self, game: &str) -> Vec<(Date, usize, DailyResult)> {
        let day = |(number, record): (usize, &Record)| {
            let date = record.date().filter(|_| record.game == game)?;
            Some((date, number, DailyResult::of(record, date)))
        };
        let mut tries: Vec<_> = self.newest_first().rev().filter_map(day).collect();
        sort_by(&mut tries, |&(date, ..)| date);
        tries.dedup_by_key(|&mut (date, ..)| date);
        tries
    }

    /// Whether any try at a game's daily was a win.
    pub fn has_won_daily(&self, game: &str, date: Date) -> bool {
        self.0.iter().any(|record| record.won && record.game == game && record.date() == Some(date))
    }

    /// Each game whose daily of `date` has been played, with the number of its first try.
    pub fn dailies(&self, date: Date) -> BTreeMap<&str, usize> {
        let tries = self.newest_first().filter(|(_, record)| record.date() == Some(date));
        let mut dailies = BTreeMap::new();
        dailies.extend(tries.map(|(number, record)| (record.game(), number)));
        dailies
    }

    /// The first try at a game's daily. Only the lines that name its date are read.
    pub fn first_try<'a>(
        lines: impl Iterator<Item = &'a str>,
        game: &str,
        date: Date,
    ) -> Option<Record> {
        let written = date.to_string();
        let dated = lines.filter(|line| line.contains(&written)).flat_map(str::parse::<Record>);
        dated.filter(|it| it.game() == game && it.date() == Some(date)).min_by_key(Record::ended_ms)
    }

    /// The Sprints of a history, newest first. Only their own lines are read.
    pub fn sprints_of(history: &str) -> Vec<SprintScore> {
        let lines = history.lines().filter(|line| line.contains("\"sprint\""));
        Self(lines.flat_map(str::parse).collect()).sprints()
    }

    fn sprints(&self) -> Vec<SprintScore> {
        let mut rounds = BTreeMap::<(u64, &str, &str), Vec<&Record>>::new();
        for record in &self.0 {
            if let Some(mark) = &record.sprint {
                let sprint = (mark.started_ms, &*mark.settings, record.game());
                rounds.entry(sprint).or_default().push(record);
            }
        }
        let score = |((started_ms, settings, game), rounds): ((u64, &str, &str), Vec<&Record>)| {
            let solved = rounds.iter().filter(|round| round.won).count() as u32;
            let points = rounds.iter().filter_map(|round| round.points).reduce(u32::saturating_add);
            SprintScore {
                game: game.to_owned(),
                settings: settings.to_owned(),
                started_ms,
                solved,
                points,
                score: sprint_score(solved, points),
                best: false,
            }
        };
        let mut scores: Vec<SprintScore> = rounds.into_iter().map(score).collect();
        // The scores run oldest first, so of two equal ones the earlier keeps the record.
        let mut bests = BTreeMap::new();
        for (at, score) in scores.iter().enumerate() {
            let worth = (score.points, score.solved);
            let best = bests.entry((&score.game, &score.settings)).or_insert((worth, at));
            if worth > best.0 {
                *best = (worth, at);
            }
        }
        let bests: Vec<usize> = bests.into_values().map(|(_, at)| at).collect();
        bests
            .into_iter()
            .for_each(|at| scores[at].best = scores[at].solved > 0 || scores[at].points > Some(0));
        scores.reverse();
        scores
    }
}
