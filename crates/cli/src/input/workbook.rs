//! An .xlsx workbook, as the text that a spreadsheet would save.

use std::collections::HashMap;
use std::io::{self, Cursor, Read, Seek};

use calamine::{Data, Reader, SheetType, SheetVisible, Xlsx, XlsxCellFormula, XlsxError};

use super::header::MAX_COLUMNS;
use super::layout::numbers_in;
use super::source::{Source, not_text};

/// A workbook is held in memory, and so is its text. Neither may pass this.
const MAX_BYTES: usize = 256 << 20;

/// The rows of the largest sheet that Excel makes.
const MAX_ROWS: u32 = 1 << 20;

pub const UNSAVED: &str = "(formula with no saved value)";

/// The first sheet that has anything on it, with a line for each row, and a note on any others.
pub fn first_sheet(source: Source) -> io::Result<(Source, Option<String>)> {
    let mut packed = Vec::new();
    if source.take(MAX_BYTES as u64 + 1).read_to_end(&mut packed)? > MAX_BYTES {
        return Err(too_large());
    }
    let other_zip = || not_text("a zip archive with no .xlsx workbook in it");
    let mut book = Xlsx::new(Cursor::new(packed)).map_err(|_| other_zip())?;
    let visible = book.sheets_metadata().iter().filter(|sheet| {
        sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet
    });
    let names: Vec<String> = visible.map(|sheet| sheet.name.clone()).collect();
    for name in &names {
        let text = text_of(&mut book, name)?;
        if !text.trim_ascii().is_empty() {
            let note = (names.len() > 1).then(|| format!("only the sheet {name:?} is read"));
            return Ok((Box::new(Cursor::new(text)), note));
        }
    }
    if names.is_empty() { Err(other_zip()) } else { Ok((Box::new(io::empty()), None)) }
}

fn text_of(book: &mut Xlsx<impl Read + Seek>, name: &str) -> io::Result<Vec<u8>> {
    let merged = book.merge_cells_by_sheet_name(name).map_err(damaged)?;
    let ends: HashMap<_, _> = merged.iter().map(|area| (area.start, area.end)).collect();
    let mut sheet = book.worksheet_cells_reader(name).map_err(damaged)?;
    let mut out = csv::WriterBuilder::new().delimiter(b'\t').flexible(true).from_writer(Vec::new());
    // Each column's latest cell, and the last row that it fills: a merged cell fills several.
    let width = (sheet.dimensions().end.1 as usize + 1).clamp(2, MAX_COLUMNS);
    let (mut cells, mut row) = (vec![(String::new(), 0); width], 0);
    loop {
        let next = sheet.next_cell_with_formula().map_err(damaged)?;
        let (at, text) =
            next.as_ref().map_or(((row + 1, 0), String::new()), |it| (it.pos, shown(it)));
        if text.is_empty() && next.is_some() {
            continue;
        } else if at.0 > MAX_ROWS || at.1 as usize >= MAX_COLUMNS || out.get_ref().len() > MAX_BYTES
        {
            return Err(too_large());
        } else if at.0 > row {
            out.write_record(cells.iter().map(|(text, last)| if *last < row { "" } else { text }))?;
            (row + 1..at.0).try_for_each(|_| out.write_record(["", ""]))?;
        }
        if next.is_none() {
            return out.into_inner().map_err(|error| error.into_error());
        }
        cells.resize(cells.len().max(at.1 as usize + 1), (String::new(), 0));
        // Numbers that are merged across a column with a heading of its own may belong to either.
        let end = *ends.get(&at).unwrap_or(&at);
        let covered = cells.iter_mut().take(end.1 as usize + 1).skip(at.1 as usize + 1);
        for cell in covered.filter(|cell| !cell.0.is_empty() && numbers_in(&text) > 0) {
            *cell = ("(merged cell)".to_owned(), end.0);
        }
        (row, cells[at.1 as usize]) = (at.0, (text, end.0));
    }
}

fn shown(cell: &XlsxCellFormula) -> String {
    match Data::from(cell.value.clone()) {
        // A spreadsheet turns `3/8` into a date, whose number must not pass for a card.
        Data::DateTime(_) | Data::DurationIso(_) => "(date)".to_owned(),
        Data::Empty if cell.formula.is_some() => UNSAVED.to_owned(),
        value => value.to_string(),
    }
}

fn damaged(error: XlsxError) -> io::Error {
    io::Error::other(format!("the workbook is damaged: {error}"))
}

fn too_large() -> io::Error {
    let limits = format!("{} MiB, {MAX_COLUMNS} columns or {MAX_ROWS} rows", MAX_BYTES >> 20);
    io::Error::other(format!("the workbook has more than {limits}: save it as CSV"))
}
