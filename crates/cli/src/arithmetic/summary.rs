//! `check --input --summary`.

use std::io::{self, Write};
use std::path::Path;

use fourfold_core::arithmetic::{Fault, Marking, Position};
use fourfold_core::dataset::{Graded, Score, Scoreboard, Summary};
use fourfold_words::{Message, padded, width};
use serde::Serialize;

use super::batch::{self, BadRow, Gather, Work};
use super::puzzles::PuzzleContext;
use super::rows::{ColumnNames, NO_ANSWER};
use crate::failure::{self, CommandResult, Conclusion};
use crate::global::Global;
use crate::input::{Answer, Fields};
use crate::output::json_line;
use crate::style::{STRONG, paint, printable};

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    summary: &'a Summary,
    /// These are in no other figure.
    #[serde(skip_serializing_if = "Option::is_none")]
    bad_rows: Option<u64>,
}

/// Each row with its id. As in a CSV, `7` is `"7"`, and an empty cell is no id.
type GradedRows = Vec<(Option<String>, Graded)>;

impl Gather<Graded> for GradedRows {
    fn add(&mut self, id: Option<&str>, row: Result<Graded, &BadRow>) -> io::Result<()> {
        let id = id.map(|json| json.trim_matches('"').to_owned()).filter(|id| !id.is_empty());
        self.extend(row.ok().map(|row| (id, row)));
        Ok(())
    }
}

pub fn run(
    file: (&Path, &ColumnNames),
    context: PuzzleContext,
    marking: &Marking,
    global: &Global,
) -> CommandResult {
    let grade = |position: Position, row: Fields| {
        let fault =
            |text: Option<&str>| position.mark_any(text, marking).fault().map(Fault::reason);
        let faults = match row.answer.ok_or(NO_ANSWER)? {
            Answer::One(text) => vec![fault(Some(&text))],
            Answer::Samples(texts) => texts.iter().map(|text| fault(text.as_deref())).collect(),
        };
        Ok(Graded::of_sum(&position, row.level.map(String::from), faults))
    };
    let mut scoreboard = Scoreboard::default();
    let bad = batch::gather(file, context, Work::Summary, grade, |rows: GradedRows| {
        rows.into_iter().for_each(|(id, row)| scoreboard.add(id, row));
        Ok(())
    })?;
    let (summary, mut out) = (&scoreboard.summary(), anstream::stdout().lock());
    summary.doubts(marking).for_each(|doubt| failure::note(&Message::verbatim(doubt)));
    let bad_rows = Some(bad.count).filter(|&count| count > 0);
    let printed = match global.json {
        // Figures of no rows at all could pass for a result.
        _ if summary.total.rows == 0 && bad_rows.is_some() => Ok(()),
        true => json_line(&mut out, &Report { summary, bad_rows }),
        false => table(&mut out, summary),
    };
    Conclusion::Yes.after(printed).and_then(|_| bad.conclusion())
}

fn table(out: &mut impl Write, summary: &Summary) -> io::Result<()> {
    let percent = |share: f64| format!("{:.1}%", 100.0 * share);
    let scored = |name: String, score: &Score| {
        let accuracy = score.accuracy.map_or("-".to_owned(), percent);
        vec![name, score.rows.to_string(), score.correct.to_string(), accuracy]
    };
    let all = [scored("all".to_owned(), &summary.total)].into_iter();
    let levels = summary.by_level.iter().map(|(level, score)| scored(printable(level), score));
    let sizes =
        summary.by_size.iter().map(|(size, score)| scored(format!("hands of {size}"), score));
    columns(
        out,
        &["Puzzles", "Rows", "Correct", "Accuracy"],
        all.chain(levels).chain(sizes).collect(),
    )?;
    if !summary.reasons.is_empty() {
        let reason = |(name, rows): (&&str, &u64)| vec![(*name).to_owned(), rows.to_string()];
        writeln!(out)?;
        columns(out, &["Reason", "Rows"], summary.reasons.iter().map(reason).collect())?;
    }
    // As papers report it: at the powers of 2 and of 10, at 5, and at the largest k.
    let largest = summary.pass_at.len() as u64;
    let is_shown =
        |k: u64| k <= 5 || k == largest || k.is_power_of_two() || k == 10u64.pow(k.ilog10());
    let shown = summary.pass_at.iter().filter(|&(&k, _)| is_shown(k));
    let rows = Vec::from_iter(shown.map(|(k, &share)| vec![format!("pass@{k}"), percent(share)]));
    if !rows.is_empty() {
        writeln!(out)?;
        columns(out, &["Problems", &summary.problems.to_string()], rows)?;
    }
    Ok(())
}

/// A name on the left, and figures to its right.
fn columns(out: &mut impl Write, headings: &[&str], rows: Vec<Vec<String>>) -> io::Result<()> {
    let names = rows.iter().map(|row| width(&row[0])).max().unwrap_or(0).max(20);
    let line = |cells: &[&str]| {
        let figures = cells[1..].iter().map(|cell| format!(" {cell:>9}"));
        padded(cells[0], names) + &String::from_iter(figures)
    };
    writeln!(out, "{}", paint(STRONG, line(headings)))?;
    rows.iter().try_for_each(|row| {
        writeln!(out, "{}", line(&Vec::from_iter(row.iter().map(String::as_str))))
    })
}
