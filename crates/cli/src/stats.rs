//! `fourfold stats`.

use std::io::{self, Write};

use fourfold_core::history::{GameStats, Log};
use fourfold_core::play::{Skill, bar, clock, count, wrapped};
use serde::Serialize;

use crate::failure::{Answer, Outcome};
use crate::global::Global;
use crate::history;
use crate::output::json_line;
use crate::style::{STRONG, paint, printable};

const BAR_WIDTH: usize = 40;

#[derive(Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    stats: &'a GameStats,
    #[serde(skip_serializing_if = "Option::is_none")]
    skill: Option<&'a Skill>,
}

pub fn run(global: &Global) -> Outcome {
    let (history, stats) = history::read()?;
    let games = stats.games(crate::clock::today()?);
    let mut out = anstream::stdout().lock();
    if global.json {
        let skills = Skill::all(&history);
        for stats in &games {
            let skill = skills.iter().find(|(game, _)| *game == stats.game()).map(|(_, it)| it);
            json_line(&mut out, &Line { stats, skill })?;
        }
    } else if games.is_empty() {
        writeln!(out, "{}", history::NONE_YET)?;
    } else {
        show(&mut out, &games)?;
        for best in Log::sprints_of(&history).iter().filter(|sprint| sprint.best) {
            let name = printable(&format!("{} {}", best.game, best.settings));
            writeln!(out, "\n{}: best Sprint, {}", name.trim_end(), best.score)?;
        }
        for (game, skill) in Skill::all(&history) {
            writeln!(out, "\n{}", wrapped(&format!("{game}: {}", skill.text), ""))?;
        }
    }
    Ok(Answer::Yes)
}

fn show(out: &mut impl Write, games: &[GameStats]) -> io::Result<()> {
    let row = |[game, played, won, streak, daily, best, median, hints]: [&str; 8]| {
        format!(
            "{game:<16} {played:>6} {won:>6} {streak:>12} {daily:>11} {best:>8} {median:>7} {hints:>6}"
        )
    };
    writeln!(
        out,
        "{}",
        paint(
            STRONG,
            row([
                "Game",
                "Played",
                "Won",
                "Streak/best",
                "Daily/best",
                "Fastest",
                "Median",
                "Hints"
            ])
        )
    )?;
    for game in games {
        let streak = |(now, best)| format!("{now}/{best}");
        let [best, median] = game
            .times()
            .map_or(["-", "-"].map(String::from), |(best, median)| [best, median].map(clock));
        let [played, won, hints] =
            [game.played(), game.won(), game.hints()].map(|number| number.to_string());
        writeln!(
            out,
            "{}",
            row([
                game.game(),
                &played,
                &won,
                &streak(game.streaks()),
                &streak(game.daily_streaks()),
                &best,
                &median,
                &hints
            ])
        )?;
    }
    for game in games {
        if let Some(points) = game.points() {
            writeln!(out, "\n{}: {} in all", game.game(), count(points, "point"))?;
        }
        if let Some(most) = game.attempts().map(|(_, wins)| wins).max() {
            writeln!(out, "\n{}: wins, by guesses taken", game.game())?;
            for (attempts, wins) in game.attempts() {
                writeln!(
                    out,
                    "{attempts:>4}  {} {wins}",
                    bar(wins as f64 / most as f64, BAR_WIDTH.min(most as usize))
                )?;
            }
        }
    }
    Ok(())
}
