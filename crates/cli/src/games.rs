//! `fourfold games`: the history as a list, and any one game again.

use std::io::{BufWriter, Write};

use clap::Args;
use fourfold_core::history::{Log, Record};
use fourfold_core::play::{Entry, Recalled, Share, read_field};
use fourfold_words::{Message, msg, padded};
use serde::Serialize;
use serde_json::Value;

use crate::failure::{CommandResult, Conclusion, Failure};
use crate::global::Global;
use crate::history::Index;
use crate::language::{language, plain};
use crate::output::json_line;
use crate::style::{STRONG, paint, printable, styled};
use crate::{clock, history, play};

/// List the games you have played, or show one with its review or its solutions
#[derive(Args)]
#[command(after_help = "Examples:\n  fourfold games\n  fourfold games 12\n  fourfold games --json")]
pub struct Options {
    /// The game to show, by its number in the list
    #[arg(value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| read_field(text, 1..=u32::MAX).map(|it| it as usize))]
    number: Option<usize>,
}

#[derive(Serialize)]
struct Numbered<'a> {
    number: usize,
    #[serde(flatten)]
    record: &'a Record,
    #[serde(flatten)]
    debrief: Option<Value>,
}

impl Options {
    pub fn run(self, global: &Global) -> CommandResult {
        let index = Index::read()?;
        let mut out = BufWriter::new(anstream::stdout().lock());
        match self.number {
            Some(number) => show(&mut out, &index, number, global.json)?,
            None if global.json => {
                for (number, place) in index.log.newest_first() {
                    let record = &index.record(place)?;
                    json_line(&mut out, &Numbered { number, record, debrief: None })?;
                }
            }
            None => list(&mut out, &index)?,
        }
        out.flush()?;
        Ok(Conclusion::Yes)
    }
}

fn name(entry: &Entry) -> Message {
    msg!("games-command-name", game = &entry.game, mode = entry.mode)
}

fn list(out: &mut impl Write, index: &Index) -> Result<(), Failure> {
    let log = &index.log;
    let width = log.newest_first().len().to_string().len();
    for (number, place) in log.newest_first() {
        let entry = Entry::new(number, &index.record(place)?);
        let (when, name) = (clock::local(entry.ended_ms), padded(&plain(&name(&entry)), 16));
        let heading = paint(STRONG, format_args!("{number:>width$}  {name}"));
        writeln!(out, "{heading}  {when}  {}", printable(&plain(&entry.puzzle)))?;
        writeln!(out, "{:width$}  {}", "", plain(&entry.result))?;
    }
    match log.newest_first().next() {
        Some((number, _)) => {
            let command = format!("fourfold games {number}");
            writeln!(out, "\n{}", plain(&msg!("games-command-see-again", command)))?;
        }
        None => writeln!(out, "{}", plain(&history::none_yet()))?,
    }
    Ok(())
}

fn show(out: &mut impl Write, index: &Index, number: usize, json: bool) -> Result<(), Failure> {
    let record = &index.record(index.log.get(number)?)?;
    let game = Recalled::new(number, record).map_err(|error| {
        Failure::new(msg!("games-command-damaged", number, cause = error.message().clone()))
    })?;
    let debrief = game.debrief(language())?;
    if json {
        let debrief = debrief.map(|debrief| debrief.report);
        return Ok(json_line(out, &Numbered { number, record, debrief })?);
    }
    let entry = &game.entry;
    let time = clock::local(entry.ended_ms);
    let heading = msg!("games-command-heading", number, name = name(entry), time);
    writeln!(out, "{}", paint(STRONG, plain(&heading)))?;
    let puzzle = msg!("games-command-puzzle", puzzle = printable(&plain(&entry.puzzle)));
    writeln!(out, "{}\n{}", plain(&puzzle), plain(&entry.result))?;
    if !record.moves().is_empty() {
        writeln!(out, "\n{}", plain(&msg!("games-command-moves")))?;
        record.moves().iter().try_for_each(|text| writeln!(out, "  {}", printable(text)))?;
    }
    if let Some(debrief) = debrief.filter(|debrief| !debrief.text.is_empty()) {
        writeln!(out, "\n{}", styled(&debrief.text))?;
    }
    if let Some(again) = &entry.again {
        let command = format!("fourfold open '{again}'");
        writeln!(out, "\n{}", plain(&msg!("games-command-try-again", command)))?;
    }
    writeln!(out, "{}", plain(&play::challenge(&game.share.link)))?;
    let Some(started_ms) = record.sprint_started_ms() else { return Ok(()) };
    let places = index.log.newest_first().rev().map(|(_, place)| place);
    let rounds = places.filter(|place| place.sprint_started_ms == Some(started_ms));
    let rounds = rounds.map(|place| index.record(place)).collect::<Result<_, _>>()?;
    // Another of its rounds may be damaged, which is no fault of this one.
    if let Ok(sprint) =
        Share::of_sprint(&Log::new(rounds, Record::ended_ms), record.game(), started_ms)
    {
        let command = format!("fourfold open {}", sprint.link);
        writeln!(out, "{}", plain(&msg!("games-command-challenge-sprint", command)))?;
    }
    Ok(())
}
