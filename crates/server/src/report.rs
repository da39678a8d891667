//! The host's grid, as CSV.

use fourfold_core::play::room::Report;

/// A row for each player, and four columns for each puzzle.
pub fn csv(report: &Report) -> csv::Result<Vec<u8>> {
    // Without this mark, Excel misreads any name that is not ASCII. Without the quotes, a
    // spreadsheet that splits at `;` could find a formula inside a name.
    let mut out = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer("\u{feff}".as_bytes().to_vec());
    let puzzles = (1..).zip(&report.puzzles).flat_map(|(number, puzzle)| {
        [format!("result ({puzzle})"), "seconds".into(), "hints".into(), "working".into()]
            .map(|column| format!("{number} {column}"))
    });
    out.write_record(["name", "solved", "points"].map(String::from).into_iter().chain(puzzles))?;
    for row in &report.rows {
        let cells = row.cells.iter().flat_map(|cell| {
            let seconds = cell.elapsed_ms.map(|ms| format!("{:.1}", ms as f64 / 1000.0));
            let working = as_text(&cell.working.join("; "));
            [cell.result.clone(), seconds.unwrap_or_default(), cell.hints.to_string(), working]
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
