//! What a game has to choose from: its presets, and the calendar of its dailies.

use std::io::Write;

use fourfold_core::daily::Date;
use fourfold_core::history::Log;
use fourfold_core::play::{Kind, Setup};
use serde_json::json;

use crate::failure::{Answer, Outcome};
use crate::global::Global;
use crate::output::json_line;
use crate::style::{STRONG, paint};
use crate::{args, clock, history};

pub fn presets(kind: &Kind, global: &Global) -> Outcome {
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
                &json!({"name": preset.name, "title": preset.title, "flags": flags, "link": link}),
            )?;
        } else {
            let name = paint(STRONG, format_args!("{:<11}", preset.name));
            writeln!(out, "{name}{}", preset.title)?;
            if !flags.is_empty() {
                writeln!(out, "{:11}{flags}", "")?;
            }
        }
    }
    if !global.json {
        writeln!(out, "\nGive --preset NAME wherever this game deals. Other flags override it.")?;
    }
    Ok(Answer::Yes)
}

/// The month of `date`, or else this one.
pub fn calendar(kind: &Kind, date: Option<Date>, global: &Global) -> Outcome {
    let (today, played) = (clock::today()?, Log::of(&history::read()?.0).calendar(kind.name));
    let (month, mut out) = (date.unwrap_or(today), anstream::stdout().lock());
    let result = |date| played.iter().find(|(other, ..)| *other == date).map(|&(_, _, won)| won);
    if global.json {
        for (date, _) in month.month() {
            json_line(&mut out, &json!({"date": date.to_string(), "won": result(date)}))?;
        }
        return Ok(Answer::Yes);
    }
    let heading = format!("{}, {}", kind.title, &month.to_string()[..7]);
    let mut text = format!("{}\nMo   Tu   We   Th   Fr   Sa   Su\n", paint(STRONG, heading));
    for (day, (date, weekday)) in (1..).zip(month.month()) {
        let mark = match result(date) {
            Some(true) => '*',
            Some(false) => 'x',
            None if date <= today => '.',
            None => ' ',
        };
        let (indent, end) =
            (if day == 1 { 5 * weekday } else { 0 }, if weekday == 6 { "\n" } else { "  " });
        text += &format!("{:indent$}{day:>2}{mark}{end}", "");
    }
    writeln!(out, "{}\n\n* won   x lost   . not played", text.trim_end())?;
    writeln!(out, "To play one: fourfold {} daily --date {month}", args::words_of(kind).join(" "))?;
    Ok(Answer::Yes)
}
