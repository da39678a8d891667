//! `fourfold games`: the history as a list, and any one game again.

use std::io::{self, BufWriter, Write};

use clap::Args;
use fourfold_core::history::{Log, Record};
use fourfold_core::play::{Entry, Recalled};
use serde::Serialize;
use serde_json::Value;

use crate::failure::{Answer, Failure, Outcome};
use crate::global::Global;
use crate::output::json_line;
use crate::style::{STRONG, paint, printable, styled};
use crate::{clock, history};

/// List the games you have played, or show one with its review or its solutions
#[derive(Args)]
#[command(after_help = "Examples:\n  fourfold games\n  fourfold games 12\n  fourfold games --json")]
pub struct Options {
    /// The game to show, by its number in the list
    #[arg(value_name = "N", allow_negative_numbers = true)]
    number: Option<usize>,
}

#[derive(Serialize)]
struct Numbered<'a> {
    number: usize,
    #[serde(flatten)]
    record: &'a Record,
    #[serde(flatten)]
    afterword: Option<Value>,
}

impl Options {
    pub fn run(self, global: &Global) -> Outcome {
        let log = Log::of(&history::read()?.0);
        let mut out = BufWriter::new(anstream::stdout().lock());
        match self.number {
            Some(number) => show(&mut out, &log, number, global.json)?,
            None if global.json => log.newest_first().try_for_each(|(number, record)| {
                json_line(&mut out, &Numbered { number, record, afterword: None })
            })?,
            None => list(&mut out, &log)?,
        }
        out.flush()?;
        Ok(Answer::Yes)
    }
}

fn name(entry: &Entry) -> String {
    entry.mode.map_or(entry.game.clone(), |mode| format!("{} {mode}", entry.game))
}

fn list(out: &mut impl Write, log: &Log) -> io::Result<()> {
    let width = log.newest_first().len().to_string().len();
    for (number, record) in log.newest_first() {
        let entry = Entry::new(number, record);
        let (when, name) = (clock::local(entry.ended_ms), name(&entry));
        let heading = paint(STRONG, format_args!("{number:>width$}  {name:<16}"));
        writeln!(out, "{heading}  {when}  {}", printable(&entry.puzzle))?;
        writeln!(out, "{:width$}  {}", "", entry.result)?;
    }
    match log.newest_first().next() {
        Some((number, _)) => writeln!(out, "\nTo see one again: fourfold games {number}"),
        None => writeln!(out, "{}", history::NONE_YET),
    }
}

fn show(out: &mut impl Write, log: &Log, number: usize, json: bool) -> Result<(), Failure> {
    let record = log.get(number)?;
    let game = Recalled::new(number, record)
        .map_err(|error| Failure::because(format_args!("game {number}"), error))?;
    let afterword = game.afterword()?;
    if json {
        let afterword = afterword.map(|afterword| afterword.report);
        return Ok(json_line(out, &Numbered { number, record, afterword })?);
    }
    let entry = &game.entry;
    let heading = format!("Game {number}: {}, {}", name(entry), clock::local(entry.ended_ms));
    writeln!(out, "{}", paint(STRONG, heading))?;
    writeln!(out, "Puzzle: {}\n{}", printable(&entry.puzzle), entry.result)?;
    if !record.moves().is_empty() {
        writeln!(out, "\nMoves:")?;
        record.moves().iter().try_for_each(|text| writeln!(out, "  {}", printable(text)))?;
    }
    if let Some(afterword) = afterword.filter(|afterword| !afterword.text.is_empty()) {
        writeln!(out, "\n{}", styled(&afterword.text))?;
    }
    if let Some(again) = &entry.again {
        writeln!(out, "\nTo try again:\nfourfold open '{again}'")?;
    }
    Ok(writeln!(out, "To challenge a friend:\nfourfold open {}", game.share.link)?)
}
