//! Accuracy and pass@k over graded rows.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};
use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use serde::{Serialize, Serializer};

use crate::arithmetic::{Level, Marking, Position, Reason};
use crate::code::{Rules, Turn};

/// The most numbers that are rated for a summary. One more can take a second a row.
const MAX_RATED: usize = 6;
const MAX_RATED_UNDER_HOUSE_RULES: usize = 4;

/// The level to count a puzzle under, if its row gives none.
fn level_of(position: &Position) -> &'static str {
    let is_plain = position.rules().house_rules().is_empty();
    let most = if is_plain { MAX_RATED } else { MAX_RATED_UNDER_HOUSE_RULES };
    match (position.numbers().values().len() <= most).then(|| position.rate()) {
        Some(Ok(Some(rating))) => rating.level().name(),
        Some(Ok(None)) => "unsolvable",
        _ => "unrated",
    }
}

/// A row with its verdicts.
pub struct Graded {
    /// A hash.
    puzzle: u64,
    level: Cow<'static, str>,
    /// The numbers in its hand, or the length of its code.
    size: usize,
    faults: Faults,
}

/// For each sample, what is wrong with it, if anything.
type Faults = Vec<Option<Reason>>;

impl Graded {
    pub fn of_sum(position: &Position, level: Option<String>, faults: Faults) -> Self {
        let level = level.map_or_else(|| level_of(position).into(), Cow::from);
        let size = position.numbers().values().len();
        Self { puzzle: FxBuildHasher.hash_one(position), level, size, faults }
    }

    pub fn of_clues(rules: Rules, clues: &[Turn], level: Option<String>, faults: Faults) -> Self {
        let puzzle = FxBuildHasher.hash_one(Vec::from_iter(clues.iter().map(Turn::to_string)));
        let level = level.map_or("unrated".into(), Cow::from);
        Self { puzzle, level, size: rules.length() as usize, faults }
    }
}

/// Some samples, and how many of them are right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Count {
    samples: u64,
    correct: u64,
}

impl Count {
    fn add(&mut self, other: Self) {
        self.samples += other.samples;
        self.correct += other.correct;
    }

    fn score(self) -> Score {
        let accuracy = (self.samples > 0).then(|| self.correct as f64 / self.samples as f64);
        Score { rows: self.samples, correct: self.correct, accuracy }
    }
}

/// Counts graded rows. Its memory grows only with the number of ids.
#[derive(Default)]
pub struct Scoreboard {
    reasons: BTreeMap<&'static str, u64>,
    levels: BTreeMap<Cow<'static, str>, Count>,
    sizes: BTreeMap<usize, Count>,
    /// With the puzzle that each id first had.
    by_id: HashMap<String, (u64, Count)>,
    has_shared_id: bool,
    /// How many problems with no id have each count.
    anonymous: BTreeMap<Count, u64>,
}

/// Each sample counts as a row.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Score {
    pub rows: u64,
    pub correct: u64,
    pub accuracy: Option<f64>,
}

#[derive(Debug, Serialize)]
pub struct Summary {
    #[serde(flatten)]
    pub total: Score,
    pub reasons: BTreeMap<&'static str, u64>,
    pub pass_at: BTreeMap<u64, f64>,
    /// The groups of rows that share an id. A row with none is a group of its own.
    pub problems: u64,
    /// From easy to expert, and then any others.
    #[serde(serialize_with = "as_map")]
    pub by_level: Vec<(Cow<'static, str>, Score)>,
    pub by_size: BTreeMap<usize, Score>,
    #[serde(skip)]
    has_shared_id: bool,
}

impl Summary {
    /// Why its figures may not be what was meant.
    pub fn doubts(&self, marking: &Marking) -> impl Iterator<Item = &'static str> {
        let unreadable = self.reasons.get(Reason::Unreadable.name()).copied().unwrap_or(0);
        let doubts = [
            (
                self.has_shared_id,
                "different puzzles share an id, and pass@k counts them as one problem",
            ),
            (
                !marking.extracts() && 2 * unreadable > self.total.rows,
                "most answers are unreadable: if they are whole replies, give a tag, or extract",
            ),
        ];
        doubts.into_iter().filter_map(|(holds, doubt)| holds.then_some(doubt))
    }
}

fn as_map<S: Serializer>(pairs: &[(Cow<str>, Score)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().map(|(key, value)| (key, value)))
}

impl Scoreboard {
    pub fn add(&mut self, id: Option<String>, row: Graded) {
        let samples = row.faults.len() as u64;
        let mut count = Count { samples, correct: samples };
        for reason in row.faults.into_iter().flatten() {
            *self.reasons.entry(reason.name()).or_default() += 1;
            count.correct -= 1;
        }
        self.levels.entry(row.level).or_default().add(count);
        self.sizes.entry(row.size).or_default().add(count);
        match id {
            Some(id) => {
                let (first, sum) = self.by_id.entry(id).or_insert((row.puzzle, Count::default()));
                self.has_shared_id |= *first != row.puzzle;
                sum.add(count);
            }
            None => *self.anonymous.entry(count).or_default() += 1,
        }
    }

    pub fn summary(self) -> Summary {
        let (mut total, mut problems) = (Count::default(), self.anonymous);
        self.sizes.values().for_each(|&count| total.add(count));
        self.by_id.into_values().for_each(|(_, count)| *problems.entry(count).or_default() += 1);
        let mut by_level = Vec::from_iter(self.levels.into_iter().map(|(it, n)| (it, n.score())));
        by_level.sort_by_key(|(name, _)| {
            Level::ALL.iter().position(|level| level.name() == name).unwrap_or(usize::MAX)
        });
        Summary {
            total: total.score(),
            reasons: self.reasons,
            pass_at: pass_at(&problems),
            problems: problems.values().sum(),
            by_level,
            has_shared_id: self.has_shared_id,
            by_size: self.sizes.into_iter().map(|(size, count)| (size, count.score())).collect(),
        }
    }
}

/// The unbiased estimate of pass@k (Chen et al., 2021), for each k up to the smallest group. Of `n`
/// samples with `c` right, `k` drawn without replacement are all wrong with chance
/// C(n-c, k) / C(n, k). That is a running product, so nothing overflows.
fn pass_at(problems: &BTreeMap<Count, u64>) -> BTreeMap<u64, f64> {
    let smallest = problems.keys().next().map_or(0, |count| count.samples);
    let mut passed = vec![0.0; smallest as usize];
    for (&Count { samples, correct }, &alike) in problems {
        let mut all_wrong = 1.0;
        for (drawn, passed) in (0..).zip(&mut passed) {
            let wrong_left = (samples - correct).saturating_sub(drawn);
            all_wrong *= wrong_left as f64 / (samples - drawn) as f64;
            *passed += alike as f64 * (1.0 - all_wrong);
        }
    }
    let groups = problems.values().sum::<u64>() as f64;
    (1..).zip(passed).map(|(k, passed)| (k, passed / groups)).collect()
}
