//! What a result means for its player: the streak, the change in skill and any personal best. It all
//! follows from the history, so an import carries it over.

use fourfold_words::{Message, list, msg};
use serde::Serialize;

use super::five::{first_tries, is_five_complete, stars_in_five};
use super::practice::{Past, RECORDS};
use super::round::Round;
use super::sitting::Sitting;
use crate::daily::Date;
use crate::games::kind::Measure;
use crate::history::{Log, Record, Stats};

/// With fewer earlier wins than this, to beat them is no news.
const FEWEST_TO_BEAT: usize = 3;

/// The wins over which a code game's figure is a mean.
const RECENT_WINS: usize = 10;

/// The figures of an ending.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Figures {
    /// The streak, and then the skill if there is one yet.
    figures: Vec<Figure>,
    /// A personal best, as a sentence.
    best: Option<Message>,
    /// In a game that has a daily, whether today's has been played.
    pub daily_is_played: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct Figure {
    label: Message,
    value: Message,
    /// How far this result has moved it, if at all.
    change: Option<Message>,
}

impl Figures {
    /// The figures and any best as sentences, unless the history is empty.
    pub fn in_words(&self) -> Option<Message> {
        let one = |Figure { label, value, change }| msg!("figure", label, value, change);
        let sentences = self.figures.iter().cloned().map(one).chain(self.best.clone());
        (!self.figures.is_empty()).then(|| list!("list-sentences", sentences))
    }
}

/// A number to one place, with its sign.
fn signed(tenths: i64) -> Message {
    let sign = ["minus", "zero", "plus"][(tenths.signum() + 1) as usize];
    msg!("figure-signed", sign, size = tenths.abs() as f64 / 10.0)
}

impl Sitting {
    /// Those of the round that has ended, or of the whole of a Sprint or a five that has. The
    /// `history` must hold its records.
    pub fn figures(&self, history: &str, today: Date) -> Figures {
        let (setup, kind) = (&self.link.setup, self.link.setup.kind());
        let stats = Stats::of(history).games(today).into_iter().find(|it| it.game() == kind.name);
        let Some(stats) = stats else { return Figures::default() };
        let (log, rules) = (Log::latest(history, RECORDS), setup.without_level());
        let own =
            Vec::from_iter(log.newest_first().map(|(_, it)| it).filter(|it| it.game == kind.name));
        let since_ms = own.first().and_then(|last| self.first_ended_ms(last, history));
        let is_alike = |it: &&Record| {
            Round::from_record(it).is_ok_and(|it| it.game.name_under(rules.values()).is_some())
        };
        let wins = Vec::from_iter(
            own.iter().copied().filter(|it| it.won && it.hints == 0).filter(is_alike),
        );
        let is_latest_win = wins.first().is_some_and(|it| Some(it.ended_ms) == since_ms);

        let (label, streak) = match setup.daily() {
            Some(_) => (msg!("figure-daily-streak"), stats.daily_streaks().0),
            None => (msg!("figure-streak"), stats.streaks().0),
        };
        let streak = Figure { label, value: Message::verbatim(streak), change: None };
        let skill = kind.practice.and_then(|practice| match practice.measure {
            Measure::Score => {
                let (skill, change) = Past::new(&rules, &log).change(since_ms)?;
                let (label, value) = (msg!("figure-skill"), Message::verbatim(skill));
                Some(Figure { label, value, change: (change != 0).then(|| signed(10 * change)) })
            }
            Measure::GuessesLost => against_par(&wins, is_latest_win),
        });
        let best = since_ms.and_then(|_| match self.five() {
            Some(date) if !self.has_more() => self.best_five(history, date),
            _ if self.is_sprint() => self.best_sprint(history),
            _ => best_win(&wins).filter(|_| is_latest_win && !setup.is_own()),
        });
        // To one who plays the daily without its five, that is the day's play.
        let is_alone = setup.daily() == Some(today) && !setup.is_five();
        let daily_is_played = kind.daily.map(|_| match kind.five {
            Some(_) if !is_alone => is_five_complete(history, today),
            _ => Log::first_try(history.lines(), kind.name, today).is_some(),
        });
        Figures { figures: [streak].into_iter().chain(skill).collect(), best, daily_is_played }
    }

    /// The time from which the history holds this ending's games. One that is opened again after
    /// other games, so that the `last` is not its own, has none: it has changed nothing since.
    fn first_ended_ms(&self, last: &Record, history: &str) -> Option<u64> {
        if self.is_sprint() {
            return last.sprint_started_ms().filter(|&ms| ms == self.state.started_ms);
        }
        if let Some(date) = self.five().filter(|_| !self.has_more()) {
            let tries = first_tries(history, date);
            let ends = || tries.iter().flatten().map(|it| it.ended_ms);
            return ends().min().filter(|_| ends().any(|ms| ms == last.ended_ms));
        }
        let game = &self.round.as_ref()?.game;
        (last.puzzle == game.puzzle() && last.moves == game.moves()).then_some(last.ended_ms)
    }

    fn best_sprint(&self, history: &str) -> Option<Message> {
        let sprints = Log::sprints_of(history);
        let own = sprints.iter().find(|it| it.started_ms == self.state.started_ms)?;
        let alike =
            sprints.iter().filter(|it| (&it.game, &it.settings) == (&own.game, &own.settings));
        (own.best && alike.count() > 1).then(|| msg!("best-sprint"))
    }

    fn best_five(&self, history: &str, date: Date) -> Option<Message> {
        let is_dated = |line: &&str| line.contains("\"five\"") || line.contains("\"daily\"");
        let dated = Vec::from_iter(history.lines().filter(is_dated)).join("\n");
        let total = |date| stars_in_five(&dated, date).into_iter().sum::<Option<u32>>();
        // Every complete five has its date's daily, and so is met once here.
        let dailies = dated.lines().flat_map(str::parse::<Record>);
        let dates =
            dailies.filter(|it| it.game == self.link.setup.kind().name).filter_map(|it| it.date());
        let most = dates.filter(|&it| it != date).filter_map(total).max()?;
        (most < total(date)?).then(|| msg!("best-five"))
    }
}

/// Whether the first of some `wins` beats the others.
fn best_win(wins: &[&Record]) -> Option<Message> {
    let (last, earlier) = wins.split_first().filter(|_| wins.len() > FEWEST_TO_BEAT)?;
    if earlier.iter().all(|it| last.attempts < it.attempts) {
        return Some(msg!("best-guesses", wins = wins.len()));
    }
    let is_fastest = earlier.iter().all(|it| last.duration_ms < it.duration_ms);
    is_fastest.then(|| msg!("best-time", wins = wins.len()))
}

/// The mean guesses over par in the latest of some `wins`, which run from the newest.
fn against_par(wins: &[&Record], is_fresh: bool) -> Option<Figure> {
    let over = |it: &&Record| Some(i64::from(it.attempts?) - i64::from(it.par?));
    let mean = |records: &[&Record]| {
        let overs = Vec::from_iter(records.iter().filter_map(over).take(RECENT_WINS));
        (!overs.is_empty())
            .then(|| (10.0 * overs.iter().sum::<i64>() as f64 / overs.len() as f64).round() as i64)
    };
    let now = mean(wins)?;
    let change = mean(&wins[1..]).map(|before| now - before).filter(|&it| is_fresh && it != 0);
    Some(Figure {
        label: msg!("figure-against-par"),
        value: signed(now),
        change: change.map(signed),
    })
}
