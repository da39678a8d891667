//! What a game has to choose from: its presets, and the calendar of its dailies.

use std::io::Write;

use fourfold_core::daily::Date;
use fourfold_core::history::{DailyResult, Log};
use fourfold_core::play::{Kind, Setup};
use fourfold_words::{msg, padded};
use serde_json::json;

use crate::failure::{CommandResult, Conclusion};
use crate::global::Global;
use crate::language::plain;
use crate::output::json_line;
use crate::style::{STRONG, paint};
use crate::{args, clock, history};

/// The marks of the calendar.
const WON: char = '*';
const MISTIMED: char = '+';
const LOST: char = 'x';
const UNPLAYED: char = '.';

pub fn presets(kind: &Kind, global: &Global) -> CommandResult {
    let mut out = anstream::stdout().lock();
    for preset in kind.presets {
        let link = Setup::new(kind.name, preset.pairs())?.to_string();
        let flag = |(name, value): (&str, &str)| match value {
            "" => format!("--{name}"),
            _ if value.contains('*') => format!("--{name} '{value}'"),
            _ => format!("--{name} {value}"),
        };
        let flags = Vec::from_iter(preset.pairs().map(flag)).join(" ");
        if global.json {
            json_line(
                &mut out,
                &json!({"name": preset.name, "title": plain(&preset.title.get()), "flags": flags, "link": link}),
            )?;
        } else {
            let name = paint(STRONG, format_args!("{:<15}", preset.name));
            writeln!(out, "{name}{}", plain(&preset.title.get()))?;
            if !flags.is_empty() {
                writeln!(out, "{:15}{flags}", "")?;
            }
        }
    }
    if !global.json {
        writeln!(out, "\n{}", plain(&msg!("presets-command-usage", flag = "--preset")))?;
    }
    Ok(Conclusion::Yes)
}

/// The month of `date`, or else this one.
pub fn calendar(kind: &Kind, date: Option<Date>, global: &Global) -> CommandResult {
    let (today, log) = (clock::today()?, Log::of(&history::read()?.0));
    let played = log.calendar(kind.name);
    let (month, mut out) = (date.unwrap_or(today), anstream::stdout().lock());
    let result =
        |date| played.iter().find(|(other, ..)| *other == date).map(|&(.., result)| result);
    if global.json {
        for (date, _) in month.month() {
            let won = result(date).map(|_| log.has_won_daily(kind.name, date));
            let (date, result) = (date.to_string(), result(date));
            json_line(&mut out, &json!({"date": date, "won": won, "result": result}))?;
        }
        return Ok(Conclusion::Yes);
    }
    let year_and_month = month.to_string()[..7].to_owned();
    let heading = msg!("daily-command-heading", game = kind.title.get(), month = year_and_month);
    let weekday = |day: u8| padded(&plain(&msg!("daily-command-weekday", day)), 5);
    let weekdays: String = (0..7).map(weekday).collect();
    let mut text = format!("{}\n{}\n", paint(STRONG, plain(&heading)), weekdays.trim_end());
    for (day, (date, weekday)) in (1..).zip(month.month()) {
        let mark = match result(date) {
            Some(DailyResult::Won) => WON,
            Some(DailyResult::Early | DailyResult::Late) => MISTIMED,
            Some(DailyResult::Lost) => LOST,
            None if date <= today => UNPLAYED,
            None => ' ',
        };
        let (indent, end) =
            (if day == 1 { 5 * weekday } else { 0 }, if weekday == 6 { "\n" } else { "  " });
        text += &format!("{:indent$}{day:>2}{mark}{end}", "");
    }
    let legend = msg!(
        "daily-command-legend",
        won = WON,
        mistimed = MISTIMED,
        lost = LOST,
        unplayed = UNPLAYED
    );
    writeln!(out, "{}\n\n{}", text.trim_end(), plain(&legend))?;
    let command = format!("fourfold {} daily --date {month}", args::words_of(kind).join(" "));
    writeln!(out, "{}", plain(&msg!("daily-command-play", command)))?;
    Ok(Conclusion::Yes)
}
