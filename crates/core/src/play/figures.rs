//! What a result means for its player: the streak, the change in skill and any personal best. It all
//! follows from the history, so an import carries it over.

use fourfold_words::{Message, list, msg};
use serde::Serialize;

use super::five::stars_in_five;
use super::practice::Past;
use super::sitting::Sitting;
use crate::daily::Date;
use crate::games::kind::Measure;
use crate::history::{GameStats, Log, Record, Stats};

/// With fewer earlier wins than this, to beat them is no news.
const FEWEST_TO_BEAT: u64 = 3;

/// The wins over which a code game's figure is a mean.
const RECENT_WINS: usize = 10;

/// The figures of an ending.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Figures {
    /// The streak, and then the skill if there is one yet.
    pub figures: Vec<Figure>,
    /// A personal best, as a sentence.
    pub best: Option<Message>,
    /// In a game that has a daily, whether today's has been played.
    pub daily_is_played: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Figure {
    label: Message,
    value: Message,
    /// How far this result has moved it, if at all.
    change: Option<Message>,
}

impl Figures {
    /// The figures and any best, as sentences.
    pub fn in_words(&self) -> Message {
        let one = |Figure { label, value, change }| msg!("figure", label, value, change);
        list!("list-sentences", self.figures.iter().cloned().map(one).chain(self.best.clone()))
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
        let figures_of =
            |stats: Stats| stats.games(today).into_iter().find(|it| it.game() == kind.name);
        let (Some(round), Some(stats)) = (&self.round, figures_of(Stats::of(history))) else {
            return Figures::default();
        };
        let log = Log::latest(history, super::practice::RECORDS);
        let own =
            Vec::from_iter(log.newest_first().map(|(_, it)| it).filter(|it| it.game == kind.name));
        // An ending that is opened again after other games has made no change since.
        let is_whole_run = !self.has_more() && (self.is_sprint() || self.five().is_some());
        let since_ms = own.first().and_then(|last| match is_whole_run {
            _ if self.is_sprint() => (last.sprint_started_ms() == Some(self.state.started_ms))
                .then_some(self.state.started_ms),
            _ if (&last.puzzle, &last.moves) != (&round.game.puzzle(), &round.game.moves()) => None,
            true => Some(self.state.started_ms.min(last.ended_ms)),
            false => Some(last.ended_ms),
        });

        let (label, streak) = match setup.daily() {
            Some(_) => (msg!("figure-daily-streak"), stats.daily_streaks().0),
            None => (msg!("figure-streak"), stats.streaks().0),
        };
        let streak = Figure { label, value: Message::verbatim(streak), change: None };
        let skill = kind.practice.and_then(|practice| match practice.measure {
            Measure::Score => {
                let (skill, change) = Past::new(&setup.without_level(), &log).change(since_ms)?;
                let change = (change != 0).then(|| signed(10 * change));
                Some(Figure {
                    label: msg!("figure-skill"),
                    value: Message::verbatim(skill),
                    change,
                })
            }
            Measure::GuessesLost => against_par(&own, since_ms.is_some()),
        });
        let best = since_ms.and_then(|since_ms| match self.five() {
            Some(date) if is_whole_run => self.best_five(history, date),
            _ if self.is_sprint() => self.best_sprint(history),
            _ => best_round(own[0], &figures_of(Stats::before(history, since_ms))?),
        });
        let daily_is_played = kind.daily.map(|_| match kind.five {
            Some(_) => stars_in_five(history, today).iter().all(Option::is_some),
            None => Log::first_try(history.lines(), kind.name, today).is_some(),
        });
        Figures { figures: [streak].into_iter().chain(skill).collect(), best, daily_is_played }
    }

    fn best_sprint(&self, history: &str) -> Option<Message> {
        let sprints = Log::sprints_of(history);
        let own = sprints.iter().find(|it| it.started_ms == self.state.started_ms)?;
        let alike =
            sprints.iter().filter(|it| (&it.game, &it.settings) == (&own.game, &own.settings));
        (own.best && alike.count() > 1).then(|| msg!("best-sprint"))
    }

    fn best_five(&self, history: &str, date: Date) -> Option<Message> {
        let lines = Vec::from_iter(
            history.lines().filter(|it| it.contains("\"five\"") || it.contains("\"daily\"")),
        );
        let last_hands =
            lines.iter().filter(|it| it.contains("\"hand\":5")).flat_map(|it| it.parse::<Record>());
        let (dailies, mut most) = (lines.join("\n"), None);
        let total = |date| stars_in_five(&dailies, date).into_iter().sum::<Option<u32>>();
        for other in last_hands.filter_map(|it| it.five?.date.parse().ok()).filter(|&it| it != date)
        {
            most = most.max(total(other));
        }
        let stars = self.stars_so_far();
        (most? < stars && total(date) == Some(stars)).then(|| msg!("best-five"))
    }
}

/// Whether a round beats all the wins before it.
fn best_round(record: &Record, before: &GameStats) -> Option<Message> {
    if !record.won || record.hints > 0 || before.won() < FEWEST_TO_BEAT {
        return None;
    }
    match record.attempts.zip(before.attempts().next()) {
        Some((guesses, (fewest, _))) if guesses < fewest => Some(msg!("best-guesses")),
        _ => (record.duration_ms < before.times()?.0).then(|| msg!("best-time")),
    }
}

/// The mean guesses over par in the latest wins, of `records` that run from the newest.
fn against_par(records: &[&Record], is_fresh: bool) -> Option<Figure> {
    let over = |it: &&Record| Some(i64::from(it.attempts?) - i64::from(it.par.filter(|_| it.won)?));
    let mean = |records: &[&Record]| {
        let overs = Vec::from_iter(records.iter().filter_map(over).take(RECENT_WINS));
        (!overs.is_empty())
            .then(|| (10.0 * overs.iter().sum::<i64>() as f64 / overs.len() as f64).round() as i64)
    };
    let now = mean(records)?;
    let change = mean(&records[1..]).map(|before| now - before).filter(|&it| is_fresh && it != 0);
    Some(Figure {
        label: msg!("figure-against-par"),
        value: signed(now),
        change: change.map(signed),
    })
}
