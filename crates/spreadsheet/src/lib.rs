//! Markbooks as an .xlsx file, for the server and the browser alike. Every name and every sum is
//! written as text, so that no spreadsheet takes `10-4` for a date, or `0123` for 123.

use fourfold_core::play::Tried;
use fourfold_core::teach::{Mark, MarkRow, Markbook};
use fourfold_words::{Language, Message, msg};
pub use rust_xlsxwriter::XlsxError;
use rust_xlsxwriter::{Format, Workbook, Worksheet};

/// Its media type.
pub const MEDIA_TYPE: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

/// A cell of a spreadsheet holds at most 32,767 characters.
const MAX_CELL_CHARACTERS: usize = 32_000;

enum Cell {
    Heading(String),
    Text(String),
    Marked(Mark),
    Count(Option<f64>),
    Share(Option<f64>),
}

type Rows = Vec<Vec<Cell>>;

/// A sheet of the grids, and one with a row for each piece of working. Several markbooks also get a
/// summary.
pub fn workbook(books: &[Markbook], language: &dyn Language) -> Result<Vec<u8>, XlsxError> {
    let say = |message: Message| language.plain(&message);
    let summary = (books.len() > 1).then(|| (msg!("markbook-sheet-summary"), summary(books, &say)));
    let sheets = [
        (msg!("markbook-sheet-marks"), marks(books, &say)),
        (msg!("markbook-sheet-working"), working(books, &say)),
    ];
    let mut workbook = Workbook::new();
    for (name, rows) in summary.into_iter().chain(sheets) {
        write(workbook.add_worksheet().set_name(say(name))?, rows, &say)?;
    }
    workbook.save_to_buffer()
}

type Say<'a> = &'a dyn Fn(Message) -> String;

fn headings(names: impl IntoIterator<Item = Message>, say: Say) -> Vec<Cell> {
    names.into_iter().map(|name| Cell::Heading(say(name))).collect()
}

/// The puzzles that each pupil solved in each assignment.
fn summary(books: &[Markbook], say: Say) -> Rows {
    let mut names = Vec::from_iter(books.iter().flat_map(rows_in).map(|row| &row.name));
    names.sort_by_cached_key(|name| (name.to_lowercase(), *name));
    names.dedup();
    let titles = books.iter().map(|book| Message::verbatim(&book.title));
    let row = |name: &String| {
        let solved = books.iter().map(|book| {
            let own = rows_in(book).filter(|row| row.name == *name && row.handed_in);
            Cell::Count(own.map(|row| row.solved).max().map(|solved| solved as f64))
        });
        [Cell::Text(name.clone())].into_iter().chain(solved).collect()
    };
    let head = headings([msg!("report-name")].into_iter().chain(titles), say);
    [head].into_iter().chain(names.into_iter().map(row)).collect()
}

fn rows_in(book: &Markbook) -> impl Iterator<Item = &MarkRow> {
    book.grids.iter().flat_map(|grid| &grid.rows)
}

fn marks(books: &[Markbook], say: Say) -> Rows {
    let mut rows = Rows::new();
    for book in books {
        for grid in book.grids.iter().filter(|grid| !grid.rows.is_empty() || book.grids.len() == 1)
        {
            rows.extend((books.len() > 1).then(|| vec![Cell::Heading(book.title.clone())]));
            let fixed = [
                msg!("report-name"),
                msg!("report-group"),
                msg!("report-solved"),
                msg!("report-points"),
            ];
            let cards = grid.columns.iter().map(|column| column.cards.clone());
            rows.push(headings(fixed.into_iter().chain(cards), say));
            rows.extend(grid.rows.iter().map(|row| {
                let own = [
                    Cell::Text(row.name.clone()),
                    Cell::Text(row.group.clone().unwrap_or_default()),
                    Cell::Count(row.handed_in.then_some(row.solved as f64)),
                    Cell::Count(row.points.map(f64::from)),
                ];
                own.into_iter()
                    .chain(row.cells.iter().map(|&(mark, _)| Cell::Marked(mark)))
                    .collect()
            }));
            let mut rates = headings([msg!("markbook-success")], say);
            rates.extend(
                [None; 3]
                    .into_iter()
                    .chain(grid.columns.iter().map(|it| it.success))
                    .map(Cell::Share),
            );
            rows.extend([rates, Vec::new()]);
        }
    }
    rows
}

fn working(books: &[Markbook], say: Say) -> Rows {
    let names = [
        msg!("markbook-assignment"),
        msg!("report-name"),
        msg!("markbook-number"),
        msg!("markbook-cards"),
        msg!("markbook-result"),
        msg!("markbook-seconds"),
        msg!("markbook-hints"),
        msg!("markbook-tried"),
    ];
    let mut rows = vec![headings(names, say)];
    for (book, grid) in books.iter().flat_map(|book| book.grids.iter().map(move |it| (book, it))) {
        let cards = Vec::from_iter(grid.columns.iter().map(|column| say(column.cards.clone())));
        for row in &grid.rows {
            for (at, (mark, work)) in row.cells.iter().enumerate() {
                rows.extend(work.as_ref().map(|work| {
                    vec![
                        Cell::Text(book.title.clone()),
                        Cell::Text(row.name.clone()),
                        Cell::Count(Some((at + 1) as f64)),
                        Cell::Text(cards[at].clone()),
                        Cell::Marked(*mark),
                        Cell::Count(Some(work.seconds as f64)),
                        Cell::Count(Some(work.hints.into())),
                        Cell::Text(say(Tried::in_words(&work.tried))),
                    ]
                }));
            }
        }
    }
    rows
}

fn write(sheet: &mut Worksheet, rows: Rows, say: Say) -> Result<(), XlsxError> {
    // With this format, a cell stays text even after it has been edited.
    let text = Format::new().set_num_format("@");
    let (heading, share) = (text.clone().set_bold(), Format::new().set_num_format("0%"));
    let shades = [
        (Mark::Unaided, 0xbf_ecd5),
        (Mark::Hinted, 0xff_e9a8),
        (Mark::Failed, 0xff_c9b8),
        (Mark::NotReached, 0xff_ffff),
        (Mark::NotHandedIn, 0xe4_e4e4),
    ];
    let marks = shades
        .map(|(it, shade)| (it, say(it.in_words()), text.clone().set_background_color(shade)));
    for (row, cells) in (0..).zip(rows) {
        for (column, cell) in (0..).zip(cells) {
            match cell {
                Cell::Heading(words) => {
                    sheet.write_string_with_format(row, column, words, &heading)?
                }
                Cell::Text(words) => {
                    let words: String = words.chars().take(MAX_CELL_CHARACTERS).collect();
                    sheet.write_string_with_format(row, column, words, &text)?
                }
                Cell::Marked(mark) => {
                    let Some((_, words, format)) = marks.iter().find(|it| it.0 == mark) else {
                        continue;
                    };
                    sheet.write_string_with_format(row, column, words, format)?
                }
                Cell::Count(Some(count)) => sheet.write_number(row, column, count)?,
                Cell::Share(Some(it)) => sheet.write_number_with_format(row, column, it, &share)?,
                Cell::Count(None) | Cell::Share(None) => continue,
            };
        }
    }
    sheet.set_freeze_panes(1, 0)?.autofit();
    Ok(())
}
