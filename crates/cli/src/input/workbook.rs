//! An .xlsx workbook, as the text that a spreadsheet would save.

use std::io::{self, Cursor, Read, Seek};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx, XlsxError};

use super::header::MAX_COLUMNS;
use super::source::{Source, not_text};

/// A workbook is held in memory, and so is its text. Neither may pass this.
const MAX_BYTES: usize = 256 << 20;

/// The rows of the largest sheet that Excel makes.
const MAX_ROWS: u32 = 1 << 20;

/// The first sheet that has anything on it, with a line for each row, and a note on any others.
pub fn first_sheet(source: Source) -> io::Result<(Vec<u8>, Option<String>)> {
    let mut packed = Vec::new();
    if source.take(MAX_BYTES as u64 + 1).read_to_end(&mut packed)? > MAX_BYTES {
        return Err(too_large());
    }
    let other_zip = || not_text("a zip archive with no .xlsx workbook in it");
    let mut book = Xlsx::new(Cursor::new(packed)).map_err(|_| other_zip())?;
    let shown = book.sheets_metadata().iter().filter(|sheet| {
        sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet
    });
    let names: Vec<String> = shown.map(|sheet| sheet.name.clone()).collect();
    for name in &names {
        let (mut width, mut bytes) = (0, 0);
        each_cell(&mut book, name, |_, column, text| {
            (width, bytes) = (width.max(column + 1), bytes + text.len() + 1);
            if bytes > MAX_BYTES { Err(too_large()) } else { Ok(()) }
        })?;
        if width > 0 {
            let note = (names.len() > 1).then(|| format!("only the sheet {name:?} is read"));
            return Ok((text_of(&mut book, name, width)?, note));
        }
    }
    if names.is_empty() { Err(other_zip()) } else { Ok((Vec::new(), None)) }
}

fn text_of(book: &mut Xlsx<impl Read + Seek>, name: &str, width: usize) -> io::Result<Vec<u8>> {
    let mut out = csv::WriterBuilder::new().delimiter(b'\t').from_writer(Vec::new());
    let (mut cells, mut written) = (vec![String::new(); width], 0);
    each_cell(book, name, |row, column, text| {
        while written < row {
            out.write_record(cells.iter_mut().map(std::mem::take))?;
            written += 1;
        }
        cells[column] = text;
        if out.get_ref().len() > MAX_BYTES { Err(too_large()) } else { Ok(()) }
    })?;
    out.write_record(&cells)?;
    out.into_inner().map_err(|error| error.into_error())
}

/// Visits the row, the column and the text of each cell that is not empty, row by row.
fn each_cell(
    book: &mut Xlsx<impl Read + Seek>,
    name: &str,
    mut visit: impl FnMut(u32, usize, String) -> io::Result<()>,
) -> io::Result<()> {
    let damaged = |error: XlsxError| io::Error::other(format!("the workbook is damaged: {error}"));
    let mut cells = book.worksheet_cells_reader(name).map_err(damaged)?;
    while let Some(cell) = cells.next_cell().map_err(damaged)? {
        let text = match cell.get_value() {
            DataRef::Int(number) => number.to_string(),
            DataRef::Float(number) => number.to_string(),
            DataRef::String(text) | DataRef::DateTimeIso(text) => text.clone(),
            DataRef::SharedString(text) => (*text).to_owned(),
            DataRef::Bool(truth) => truth.to_string(),
            DataRef::Error(error) => error.to_string(),
            // A spreadsheet turns `3/8` into a date, whose number must not pass for a card.
            DataRef::DateTime(_) | DataRef::DurationIso(_) => "(date)".to_owned(),
            DataRef::Empty => String::new(),
        };
        match cell.get_position() {
            _ if text.is_empty() => {}
            (row, column) if row < MAX_ROWS && (column as usize) < MAX_COLUMNS => {
                visit(row, column as usize, text)?;
            }
            _ => {
                let limit = format!("{MAX_COLUMNS} columns or {MAX_ROWS} rows");
                return Err(io::Error::other(format!("the sheet has more than {limit}")));
            }
        }
    }
    Ok(())
}

fn too_large() -> io::Error {
    io::Error::other(format!("the workbook is over {} MiB: save it as CSV", MAX_BYTES >> 20))
}
