//! Practice: the next puzzle for a player, and a figure for their skill. Both follow from the history
//! alone. `docs/practice.md` gives the model.

use fourfold_words::{Message, msg};
use serde::Serialize;

use super::event::Moment;
use super::round::Round;
use super::setup::Setup;
use crate::Watch;
use crate::arithmetic::THRESHOLDS;
use crate::code::guesses_lost;
use crate::daily::DAY_MS;
use crate::games::GAMES;
use crate::games::kind::{Measure, Practice};
use crate::games::playable::Playable;
use crate::games::settings::LEVEL;
use crate::history::{Log, Record};
use crate::random::mix;
use crate::refusal::Refusal;

/// The records that are read of each game, and the first tries among them that make the skill.
pub(super) const RECORDS: usize = 500;
const FIRST_TRIES: usize = 150;
/// The records that are read for a chart. Of the tries that are too old to count in the figure, it
/// takes a sample: a small one of code games, each of which must be reviewed.
const CHARTED_RECORDS: usize = 3000;
const SAMPLED_TRIES: usize = 300;
const SAMPLED_REVIEWS: usize = 15;

/// A player's odds of winning unaided are e times as good on a puzzle that is this much easier.
const SCALE: f64 = 90.0;
/// What is believed of a player who has no history, and how much a skill may move with each puzzle.
const USUAL_SKILL: f64 = 550.0;
const USUAL_SPREAD: f64 = 220.0;
const DRIFT: f64 = 10.0;
/// No puzzle is hard enough to tell a higher skill from this.
const HIGHEST_SKILL: f64 = 1200.0;
/// Three wins in four.
const ODDS: f64 = 3.0;

/// A trend sets the latest figure beside that of so many games before.
const TREND: usize = 10;
/// With fewer games than this, no figure is given.
const FEWEST: usize = 3;

/// The days until a puzzle comes back, after it has been missed once, twice and so on.
const GAPS: [u64; 5] = [1, 3, 7, 14, 30];

/// The puzzles that are dealt to choose one from.
const CANDIDATES: usize = 80;
/// A puzzle that has been seen is taken only if it is this much nearer the mark than any that has not.
const SEEN: f64 = 120.0;

/// A player's skill at one game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Skill {
    /// What the figure is.
    pub measure: Measure,
    /// The latest figure.
    pub figure: f64,
    /// The same, ten games earlier.
    pub before: Option<f64>,
    /// Both in words.
    pub words: Message,
}

/// A skill over time.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SkillChart {
    /// Where it stands.
    pub skill: Skill,
    /// When a game ended, and the figure after it. The oldest is first.
    pub points: Vec<(u64, f64)>,
    /// If the figure is a score, the lowest of medium, hard and expert.
    pub levels: Vec<u32>,
}

impl SkillChart {
    /// That of one game, if it has a skill. This looks further back than [`Skill::all`], and so
    /// takes longer.
    pub fn new(game: &str, history: &str) -> Option<Self> {
        let setup = Setup::new(game, [("", ""); 0]).ok()?;
        let (measure, past) = (setup.kind().practice?.measure, Past::read(&setup, history));
        let mut points = Vec::new();
        if measure == Measure::GuessesLost {
            let losses = past.losses(SAMPLED_REVIEWS);
            for at in (0..losses.len()).rev() {
                points.extend(mean_of_latest(&losses[at..]).map(|mean| (losses[at].0, mean)));
            }
            return Some(Self { skill: Skill::of_wins(&losses)?, points, levels: Vec::new() });
        }
        let skill = past.score()?;
        let long = Past::new(&setup, &Log::latest(history, CHARTED_RECORDS));
        points.extend_from_slice(long.estimates_with(SAMPLED_TRIES).get(FEWEST..)?);
        Some(Self { skill, points, levels: THRESHOLDS.to_vec() })
    }
}

/// The `latest` tries, after at most so many `earlier` ones that are evenly spread.
fn sample<'a>(tries: &[&'a Try], latest: usize, earlier: usize) -> Vec<&'a Try> {
    let old = tries.len().saturating_sub(latest);
    let taken = earlier.min(old);
    let mut sample = tries[old - taken..].to_vec();
    for (at, one) in sample[..taken].iter_mut().enumerate() {
        *one = tries[at * old / taken];
    }
    sample
}

/// The mean of the first few losses, which run from the newest, if there are enough.
fn mean_of_latest(losses: &[(u64, f64)]) -> Option<f64> {
    let games = &losses[..TREND.min(losses.len())];
    let lost: f64 = games.iter().map(|(_, lost)| lost).sum();
    (games.len() >= FEWEST).then(|| lost / games.len() as f64)
}

impl Skill {
    /// The skill at each game in a history, under its usual settings.
    pub fn all(history: &str) -> Vec<(&'static str, Self)> {
        let log = Log::latest(history, RECORDS);
        let of =
            |name| Some((name, Past::new(&Setup::new(name, [("", ""); 0]).ok()?, &log).skill()?));
        GAMES
            .iter()
            .filter(|kind| kind.practice.is_some())
            .filter_map(|kind| of(kind.name))
            .collect()
    }

    fn of_score(figure: f64, before: Option<f64>) -> Self {
        let (skill, puzzles) = (figure as i64, TREND);
        let words = match before.map(|before| (figure - before) as i64) {
            None => msg!("practice-skill", skill),
            Some(0) => msg!("practice-skill-steady", skill, puzzles),
            Some(change @ 1..) => msg!("practice-skill-up", skill, change, puzzles),
            Some(change) => msg!("practice-skill-down", skill, change = -change, puzzles),
        };
        Self { measure: Measure::Score, figure, before, words }
    }

    fn of_wins(losses: &[(u64, f64)]) -> Option<Self> {
        let (figure, before) =
            (mean_of_latest(losses)?, losses.get(TREND..).and_then(mean_of_latest));
        let hundredths = |lost: f64| (100.0 * lost.max(0.0)).round() / 100.0;
        let lost = hundredths(figure);
        let words = match before.map(hundredths) {
            None => msg!("practice-loss", lost),
            Some(before) => msg!("practice-loss-trend", lost, before, games = TREND),
        };
        Some(Self { measure: Measure::GuessesLost, figure, before, words })
    }
}

/// One try at a puzzle.
struct Try {
    name: String,
    round: Round,
    ended_ms: u64,
    won: bool,
    unaided: bool,
}

/// A player's tries at the puzzles of one setup, the oldest first.
pub(super) struct Past {
    practice: Practice,
    tries: Vec<Try>,
}

impl Past {
    pub fn read(setup: &Setup, history: &str) -> Self {
        Self::new(setup, &Log::latest(history, RECORDS))
    }

    pub fn new(setup: &Setup, log: &Log) -> Self {
        let kind = setup.kind();
        let attempt = |(_, record): (usize, &Record)| {
            let round = Round::from_record(record).ok()?;
            let name = round.game.name_under(setup.values())?;
            Some(Try {
                name,
                round,
                ended_ms: record.ended_ms,
                won: record.won,
                unaided: record.hints == 0,
            })
        };
        let records = log.newest_first().rev().filter(|(_, record)| record.game == kind.name);
        let practice = kind.practice.unwrap_or(Practice::OF_PUZZLES);
        Self { practice, tries: records.filter_map(attempt).collect() }
    }

    /// The estimate of the skill at the start, at the time 0, and at the end of each of the latest
    /// first tries. A second try says little, since the player has seen the answer.
    fn estimates(&self) -> Vec<(u64, f64)> {
        self.estimates_with(0)
    }

    /// The same, from a sample of so many `earlier` tries on.
    fn estimates_with(&self, earlier: usize) -> Vec<(u64, f64)> {
        let is_first = |&(at, one): &(usize, &Try)| {
            !self.practice.revisits || self.tries[..at].iter().all(|other| other.name != one.name)
        };
        let firsts: Vec<&Try> =
            self.tries.iter().enumerate().filter(is_first).map(|(_, it)| it).collect();
        let (mut skill, mut variance) = (USUAL_SKILL, USUAL_SPREAD * USUAL_SPREAD);
        let mut estimates = vec![(0, skill)];
        for one in sample(&firsts, FIRST_TRIES, earlier) {
            let Some(difficulty) = one.round.game.difficulty() else { continue };
            let chance = 1.0 / (1.0 + ((f64::from(difficulty) - skill) / SCALE).exp());
            // Each result is weighed against all before it, as in Glickman's ratings.
            variance =
                1.0 / (1.0 / variance + chance * (1.0 - chance) / (SCALE * SCALE)) + DRIFT * DRIFT;
            skill += variance / SCALE * (f64::from(u8::from(one.won && one.unaided)) - chance);
            skill = skill.clamp(0.0, HIGHEST_SKILL);
            estimates.push((one.ended_ms, skill));
        }
        estimates
    }

    fn skill(&self) -> Option<Skill> {
        match self.practice.measure {
            Measure::Score => self.score(),
            Measure::GuessesLost => Skill::of_wins(&self.losses(0)),
        }
    }

    fn score(&self) -> Option<Skill> {
        let estimates = self.estimates();
        let ago = |games: usize| estimates[FEWEST.min(estimates.len())..].iter().rev().nth(games);
        Some(Skill::of_score(ago(0)?.1.round(), ago(TREND).map(|before| before.1.round())))
    }

    /// The end and the guesses lost of each of the latest unaided wins, and then of a sample of so
    /// many `earlier` ones. The newest is first.
    fn losses(&self, earlier: usize) -> Vec<(u64, f64)> {
        let wins: Vec<&Try> = self.tries.iter().filter(|one| one.won && one.unaided).collect();
        let wins = sample(&wins, 2 * TREND, earlier);
        let games = Vec::from_iter(wins.iter().filter_map(|one| one.round.game.as_code()));
        let losses = wins.iter().zip(guesses_lost(&games)).rev();
        losses.map_while(|(one, lost)| Some((one.ended_ms, lost?))).collect()
    }

    /// The last try at each puzzle that has yet to be solved unaided, with its gap in days.
    fn owed(&self) -> impl Iterator<Item = (u64, &Try)> {
        self.tries.iter().enumerate().filter(|_| self.practice.revisits).filter_map(|(at, last)| {
            let is_same = |one: &&Try| one.name == last.name;
            let is_miss = |one: &&Try| !(one.won && one.unaided);
            let misses = self.tries[..=at].iter().rev().filter(is_same).take_while(is_miss).count();
            let gap = GAPS[misses.checked_sub(1)?.min(GAPS.len() - 1)];
            let is_last = !self.tries[at + 1..].iter().any(|one| is_same(&one));
            is_last.then_some((gap, last))
        })
    }

    /// The puzzle after `dealt` others, and what to say of it. Every other one may be an old one, so
    /// that a backlog of hard puzzles never takes over.
    pub fn choose(
        &self,
        setup: &Setup,
        (seed, dealt): (u64, u32),
        moment: Moment,
        watch: &dyn Watch,
    ) -> Result<(Box<dyn Playable>, Option<Message>), Refusal> {
        let due = self
            .owed()
            .filter(|(gap, one)| *gap <= moment.days_since(one.ended_ms))
            .filter(|(_, one)| one.round.game.difficulty().is_some());
        // An old puzzle may be of any level, so none comes back to a player who has chosen one.
        let is_turn = dealt.is_multiple_of(2) && !setup.values().has(LEVEL.name);
        let oldest =
            due.take_while(|_| is_turn).min_by_key(|(gap, one)| one.ended_ms + gap * DAY_MS);
        if let Some((one, game)) =
            oldest.and_then(|(_, one)| Some((one, one.round.puzzle.fixed_game()?)))
        {
            let days = moment.days_since(one.ended_ms);
            let note = match one.won {
                true => msg!("practice-again-hinted", days),
                false => msg!("practice-again-missed", days),
            };
            return Ok((game, Some(note)));
        }
        let wanted =
            self.estimates().last().map_or(USUAL_SKILL, |(_, skill)| skill - SCALE * ODDS.ln());
        let owed: Vec<&str> = self.owed().map(|(_, one)| one.name.as_str()).collect();
        let distance = |game: &dyn Playable| {
            let name = game.name_under(setup.values()).unwrap_or_default();
            let ago = self.tries.iter().rev().position(|one| one.name == name);
            // One that is waiting to come back, or was just played, is the last resort.
            let staleness = ago.map_or(0.0, |ago| SEEN * (1.0 + 20.0 / (ago + 1) as f64));
            let waiting = if owed.contains(&name.as_str()) { 10.0 * SEEN } else { 0.0 };
            (game.difficulty().map_or(0.0, f64::from) - wanted).abs() + staleness + waiting
        };
        let mut dealer = setup.dealer(mix(seed) ^ u64::from(dealt))?;
        let first = dealer(watch)?;
        let mut best = (distance(&*first), first);
        for game in std::iter::from_fn(|| dealer(watch).ok()).take(CANDIDATES - 1) {
            let distance = distance(&*game);
            if distance < best.0 {
                best = (distance, game);
            }
        }
        let skill = match self.practice.measure {
            Measure::Score => self.score(),
            // A review of twenty games would keep the player waiting.
            Measure::GuessesLost => None,
        };
        Ok((best.1, skill.map(|skill| skill.words)))
    }

    /// The skill, once there is one, and how far the tries from a time on have moved it.
    pub fn change(&self, since_ms: Option<u64>) -> Option<(i64, i64)> {
        let estimates = self.estimates();
        let skill = estimates.get(FEWEST..)?.last()?.1.round() as i64;
        let before = estimates.iter().rfind(|(ms, _)| since_ms.is_none_or(|since| *ms < since));
        Some((skill, before.map_or(0, |before| skill - before.1.round() as i64)))
    }
}
