//! The host's grid, as CSV.

use fourfold_core::play::Tried;
use fourfold_core::play::room::Report;
use fourfold_words::{Language, list, msg};

/// A row for each player. Each puzzle has four columns, and after all of those a fifth with all
/// that was tried.
pub fn csv(report: &Report, language: &dyn Language) -> csv::Result<Vec<u8>> {
    // Without this mark, Excel misreads any name that is not ASCII. Without the quotes, a
    // spreadsheet that splits at `;` could find a formula inside a name.
    let mut out = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer("\u{feff}".as_bytes().to_vec());
    let lengths = report.groups.iter().map(|group| group.puzzles.len());
    let count = lengths.fold(report.puzzles.len(), usize::max);
    let puzzles = (0..count).flat_map(|at| {
        let of_groups = report.groups.iter().filter_map(|group| {
            let puzzle = group.puzzles.get(at)?.clone();
            Some(msg!("report-group-puzzle", group = &group.name, puzzle))
        });
        let puzzle =
            list!("list-commas", report.puzzles.get(at).cloned().into_iter().chain(of_groups));
        let number = at + 1;
        [
            msg!("report-result", number, puzzle),
            msg!("report-seconds", number),
            msg!("report-hints", number),
            msg!("report-working", number),
        ]
    });
    let first = [msg!("report-name"), msg!("report-solved"), msg!("report-points")];
    let last = (1..=count).map(|number| msg!("report-tried", number)).chain([msg!("report-group")]);
    out.write_record(first.into_iter().chain(puzzles).chain(last).map(|it| language.plain(&it)))?;
    for row in &report.rows {
        let cells = || (0..count).map(|at| row.cells.get(at));
        let results = cells().flat_map(|cell| {
            let Some(cell) = cell else { return <[String; 4]>::default() };
            let seconds = cell.elapsed_ms.map(|ms| format!("{:.1}", ms as f64 / 1000.0));
            let working = as_text(&cell.working.join("; "));
            [
                language.plain(&cell.result),
                seconds.unwrap_or_default(),
                cell.hints.to_string(),
                working,
            ]
        });
        let tried = cells().map(|cell| cell.map(|it| language.plain(&Tried::in_words(&it.tried))));
        let last = tried.chain([row.group.clone()]).map(|it| as_text(&it.unwrap_or_default()));
        let points = row.points.map(|points| points.to_string()).unwrap_or_default();
        let first = [as_text(&row.name), row.solved.to_string(), points];
        out.write_record(first.into_iter().chain(results).chain(last))?;
    }
    out.into_inner().map_err(|error| error.into_error().into())
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
fn as_text(cell: &str) -> String {
    let is_formula =
        fourfold_core::typed::plain(cell).trim_start().starts_with(['=', '+', '-', '@']);
    format!("{}{cell}", if is_formula { "'" } else { "" })
}
