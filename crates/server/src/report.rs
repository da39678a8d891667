//! The host's grid, as CSV.

use fourfold_core::play::room::Report;
use fourfold_words::msg;

/// A row for each player, and four columns for each puzzle.
pub fn csv(report: &Report) -> csv::Result<Vec<u8>> {
    // Without this mark, Excel misreads any name that is not ASCII. Without the quotes, a
    // spreadsheet that splits at `;` could find a formula inside a name.
    let mut out = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer("\u{feff}".as_bytes().to_vec());
    let puzzles = (1usize..).zip(&report.puzzles).flat_map(|(number, puzzle)| {
        [
            msg!("report-result", number, puzzle = puzzle.clone()),
            msg!("report-seconds", number),
            msg!("report-hints", number),
            msg!("report-working", number),
        ]
    });
    let columns = [msg!("report-name"), msg!("report-solved"), msg!("report-points")];
    out.write_record(columns.into_iter().chain(puzzles).map(|column| column.to_string()))?;
    for row in &report.rows {
        let cells = row.cells.iter().flat_map(|cell| {
            let seconds = cell.elapsed_ms.map(|ms| format!("{:.1}", ms as f64 / 1000.0));
            let working = as_text(&cell.working.join("; "));
            [cell.result.to_string(), seconds.unwrap_or_default(), cell.hints.to_string(), working]
        });
        let points = row.points.map(|points| points.to_string()).unwrap_or_default();
        out.write_record(
            [as_text(&row.name), row.solved.to_string(), points].into_iter().chain(cells),
        )?;
    }
    out.into_inner().map_err(|error| error.into_error().into())
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
fn as_text(cell: &str) -> String {
    let is_formula =
        fourfold_core::typed::plain(cell).trim_start().starts_with(['=', '+', '-', '@']);
    format!("{}{cell}", if is_formula { "'" } else { "" })
}
