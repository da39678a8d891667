//! Joining histories, so that no game is lost and none counts twice.
//!
//! Two games can have the same line, so a history is a multiset: the join of several holds each
//! line as often as the one that holds it most.

use std::borrow::Cow;
use std::collections::BTreeMap;

use fourfold_words::msg;
use rustc_hash::FxHashMap;
use serde::Serialize;
use serde_json::Value;

use super::{Record, Stats};
use crate::random::mix;
use crate::refusal::Refusal;

/// The lines of some histories, in the order that they are first met.
pub fn join<'a>(histories: impl IntoIterator<Item = &'a str>) -> String {
    let (mut held, mut joined) = (BTreeMap::<String, usize>::new(), String::new());
    for history in histories {
        let mut seen = BTreeMap::<String, usize>::new();
        for line in lines(&without_relisted(history)) {
            let key = identity(line);
            let copies = *seen.entry(key.clone()).and_modify(|copies| *copies += 1).or_insert(1);
            let most = held.entry(key).or_default();
            if copies > *most {
                *most = copies;
                joined.extend([line, "\n"]);
            }
        }
    }
    joined
}

/// Tells which lines of `fourfold games --json` only repeat a history's games. Such a line has a
/// `number`. It stays only if its game has no plain line, and no earlier one of that number.
#[derive(Default)]
pub struct Relisting {
    /// Hashes stand for the games, so that a long history need not be held.
    seen: FxHashMap<u64, usize>,
}

impl Relisting {
    const KEY: &str = "\"number\"";

    /// The number on a record's line, if it has one.
    pub fn number(line: &str) -> Option<u64> {
        let line = line.contains(Self::KEY).then(|| line.trim_start_matches('\u{feff}'))?;
        serde_json::from_str::<Value>(line).ok()?["number"].as_u64()
    }

    /// Takes note of a plain line. All of them must come before the first numbered one.
    pub fn add_plain(&mut self, record: &Record) {
        self.seen.insert(Self::hash(record), 1);
    }

    /// Whether the next numbered line is to be left out.
    pub fn repeats(&mut self, number: u64, record: &Record) -> bool {
        let game = Self::hash(record);
        self.seen.contains_key(&game) || self.seen.insert(mix(!game ^ mix(number)), 1).is_some()
    }

    fn hash(record: &Record) -> u64 {
        record.to_string().bytes().fold(0, |hash, byte| mix(hash ^ u64::from(byte)))
    }
}

/// A history without the lines that a [`Relisting`] leaves out.
pub fn without_relisted(history: &str) -> Cow<'_, str> {
    if !history.contains(Relisting::KEY) {
        return Cow::Borrowed(history);
    }
    let (mut relisting, mut kept) = (Relisting::default(), String::new());
    for line in lines(history).filter(|line| Relisting::number(line).is_none()) {
        line.parse().iter().for_each(|record| relisting.add_plain(record));
    }
    for line in lines(history) {
        let repeats = |number| line.parse().is_ok_and(|record| relisting.repeats(number, &record));
        if !Relisting::number(line).is_some_and(repeats) {
            kept.extend([line, "\n"]);
        }
    }
    Cow::Owned(kept)
}

/// What a file holds that a history lacks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Merge {
    /// A history to [`join`] to the old one.
    pub text: String,
    /// The games that it adds.
    pub games: u64,
    /// The lines that it adds from a later release.
    pub newer: u64,
    /// The lines that it adds and that cannot be read.
    pub damaged: u64,
    /// The lines of the file that the history has already.
    pub known: usize,
}

impl Merge {
    /// It refuses a file in which no line is a game.
    pub fn new(history: &str, file: &str) -> Result<Self, Refusal> {
        let file = &*without_relisted(file);
        let offered = lines(file).count();
        if Stats::of(file).damaged() == offered as u64 {
            return Err(Refusal::damaged(msg!("not-a-history")));
        }
        let mut held = BTreeMap::<String, usize>::new();
        lines(history).for_each(|line| *held.entry(identity(line)).or_default() += 1);
        let (mut added, mut lacking) = (Vec::new(), std::collections::BTreeSet::new());
        let keyed: Vec<(String, &str)> = lines(file).map(|line| (identity(line), line)).collect();
        for (key, line) in &keyed {
            match held.get_mut(key) {
                Some(copies @ 1..) => *copies -= 1,
                _ => {
                    added.push(*line);
                    lacking.insert(key);
                }
            }
        }
        // Every copy of a line goes in, since a join does not add copies up.
        let kept = keyed.iter().filter(|(key, _)| lacking.contains(key));
        let stats = Stats::of(&added.join("\n"));
        Ok(Self {
            text: kept.flat_map(|(_, line)| [line, "\n"]).collect(),
            games: added.len() as u64 - stats.newer() - stats.damaged(),
            newer: stats.newer(),
            damaged: stats.damaged(),
            known: offered - added.len(),
        })
    }
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.lines().map(|line| line.trim_start_matches('\u{feff}'));
    lines.filter(|line| !line.trim_ascii().is_empty())
}

/// The same for lines that differ only in spacing, escapes or the order of their keys, and for
/// records that differ only in keys that no reader knows.
fn identity(line: &str) -> String {
    match line.parse::<Record>() {
        Ok(record) => record.to_string(),
        Err(_) => serde_json::from_str::<Value>(line)
            .map_or_else(|_| line.trim().to_owned(), |value| value.to_string()),
    }
}
