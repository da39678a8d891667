//! `fourfold stats`.

use std::io::{self, Write};

use fourfold_core::history::{GameStats, Log};
use fourfold_core::play::{Measure, Skill, bar, duration};
use fourfold_words::{msg, padded, width};
use serde::Serialize;

use crate::failure::{CommandResult, Conclusion};
use crate::global::Global;
use crate::history;
use crate::language::{language, plain};
use crate::output::json_line;
use crate::style::{STRONG, align_right, paint, printable};

const BAR_WIDTH: usize = 40;

#[derive(Serialize)]
struct StatsRow<'a> {
    #[serde(flatten)]
    stats: &'a GameStats,
    #[serde(skip_serializing_if = "Option::is_none")]
    skill: Option<SkillReport>,
}

#[derive(Serialize)]
struct SkillReport {
    measure: Measure,
    figure: f64,
    before: Option<f64>,
    text: String,
}

impl From<&Skill> for SkillReport {
    fn from(skill: &Skill) -> Self {
        let &Skill { measure, figure, before, .. } = skill;
        Self { measure, figure, before, text: plain(&skill.words) }
    }
}

pub fn run(global: &Global) -> CommandResult {
    let (history, stats) = history::read()?;
    let games = stats.games(crate::clock::today()?);
    let mut out = anstream::stdout().lock();
    if global.json {
        let skills = Skill::all(&history);
        for stats in &games {
            let skill =
                skills.iter().find(|(game, _)| *game == stats.game()).map(|(_, it)| it.into());
            json_line(&mut out, &StatsRow { stats, skill })?;
        }
    } else if games.is_empty() {
        writeln!(out, "{}", plain(&history::none_yet()))?;
    } else {
        table(&mut out, &games)?;
        games.iter().try_for_each(|game| scores(&mut out, game))?;
        for best in Log::sprints_of(&history).iter().filter(|sprint| sprint.best) {
            let name = printable(&format!("{} {}", best.game, best.settings));
            let (game, score) = (name.trim_end().to_owned(), best.score.clone());
            writeln!(out, "\n{}", plain(&msg!("stats-command-best-sprint", game, score)))?;
        }
        for (game, skill) in Skill::all(&history) {
            let line = msg!("stats-command-skill", game, skill = skill.words);
            writeln!(out, "\n{}", language().wrapped(&line, ""))?;
        }
    }
    Ok(Conclusion::Yes)
}

fn table(out: &mut impl Write, games: &[GameStats]) -> io::Result<()> {
    // Each column has a least width, and grows to fit its heading.
    let columns = [
        (msg!("stats-command-game"), 16),
        (msg!("stats-command-played"), 6),
        (msg!("stats-command-won"), 6),
        (msg!("stats-command-streak"), 12),
        (msg!("stats-command-daily"), 11),
        (msg!("stats-command-fastest"), 8),
        (msg!("stats-command-median"), 7),
        (msg!("stats-command-hints"), 6),
    ];
    let headings = columns.each_ref().map(|(heading, _)| plain(heading));
    let row = |cells: &[String; 8]| {
        let cell = |at: usize| {
            let align = if at == 0 { padded } else { align_right };
            align(&cells[at], width(&headings[at]).max(columns[at].1))
        };
        Vec::from_iter((0..cells.len()).map(cell)).join(" ")
    };
    writeln!(out, "{}", paint(STRONG, row(&headings)))?;
    for game in games {
        let [streak, daily] =
            [game.streaks(), game.daily_streaks()].map(|(now, best)| format!("{now}/{best}"));
        let [best, median] = game
            .times()
            .map_or(["-", "-"].map(String::from), |(best, median)| [best, median].map(duration));
        let [played, won, hints] =
            [game.played(), game.won(), game.hints()].map(|number| number.to_string());
        let cells = [game.game().to_owned(), played, won, streak, daily, best, median, hints];
        writeln!(out, "{}", row(&cells))?;
    }
    Ok(())
}

/// A game's points, or a bar chart of the guesses that its wins took.
fn scores(out: &mut impl Write, stats: &GameStats) -> io::Result<()> {
    let game = &stats.game().to_owned();
    if let Some(points) = stats.points() {
        writeln!(out, "\n{}", plain(&msg!("stats-command-points", game, points)))?;
    }
    if let Some(most) = stats.attempts().map(|(_, wins)| wins).max() {
        writeln!(out, "\n{}", plain(&msg!("stats-command-wins", game)))?;
        for (attempts, wins) in stats.attempts() {
            let bar = bar(wins as f64 / most as f64, BAR_WIDTH.min(most as usize));
            writeln!(out, "{attempts:>4}  {bar} {wins}")?;
        }
    }
    Ok(())
}
