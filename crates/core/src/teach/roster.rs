//! Reading a roster that has been pasted from a spreadsheet, or typed.
//!
//! Each row is a pupil. If a row has a heading for names, the headings say what each column is, and
//! the rows above it are passed over. With none, the last of several columns is the group.

use fourfold_words::{glossary, msg};
use serde::{Deserialize, Serialize};

use crate::play::room::{MAX_GROUPS, MAX_PUPIL_CHARACTERS, name_key, read_name, tidy};
use crate::refusal::{Refusal, quoted};

pub(super) const MAX_PUPILS: usize = 100;
const MAX_BYTES: usize = 1 << 20;

/// Headings, in English, in lower case and with nothing but their letters. A name is put together in this order.
const NAME_HEADINGS: [&[&str]; 3] = [
    &[
        "name",
        "names",
        "fullname",
        "pupil",
        "pupils",
        "pupilname",
        "student",
        "students",
        "studentname",
    ],
    &["firstname", "first", "forename", "givenname"],
    &["lastname", "last", "surname", "familyname"],
];
const GROUP_HEADINGS: &[&str] = &["group", "team", "set", "table"];

/// A roster as it was pasted.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PastedRoster {
    /// Its columns are parted by tabs, or else by semicolons or commas.
    pub text: String,
    /// Whether the last column is part of the name, where no heading says.
    pub has_no_groups: bool,
}

/// What a roster has been read as.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RosterPreview {
    /// Each name, with its group.
    pub pupils: Vec<(String, Option<String>)>,
    /// Whether there are several columns and no headings, so that the last may be either.
    pub is_ambiguous: bool,
}

impl PastedRoster {
    /// Reads it. A refusal that blames `columns` may be cured by `has_no_groups`.
    pub fn read(&self) -> Result<RosterPreview, Refusal> {
        if self.text.len() > MAX_BYTES {
            return Err(too_many_pupils());
        }
        // A Chinese keyboard types a wide comma.
        let text = self.text.replace('，', ",");
        let (lines, rows): (Vec<_>, Vec<_>) = rows_of(&text).unzip();
        let width =
            rows.iter().filter_map(|row| row.iter().rposition(|cell| !cell.is_empty())).max();
        let last = width.unwrap_or(0);
        // A title such as `Pupils` may stand above the headings, and has fewer cells.
        let headings =
            rows.iter().enumerate().filter_map(|(at, row)| Some((at + 1, columns_under(row)?)));
        let filled = |start: usize| rows[start - 1].iter().filter(|it| !it.is_empty()).count();
        let headed = headings.min_by_key(|&(start, _)| std::cmp::Reverse(filled(start)));
        let is_ambiguous = headed.is_none() && last > 0;
        let (start, (names, group)) = headed.unwrap_or(match is_ambiguous && !self.has_no_groups {
            true => (0, ((0..last).collect(), Some(last))),
            false => (0, ((0..=last).collect(), None)),
        });
        let blame = |refusal: Refusal| refusal.blaming(is_ambiguous.then_some("columns"));
        let mut pupils: Vec<(String, Option<String>)> = Vec::new();
        let is_pupil = |row: &[String]| !row.concat().is_empty() && columns_under(row).is_none();
        for (line, row) in lines.into_iter().zip(&rows).skip(start).filter(|it| is_pupil(it.1)) {
            let cell = |at: usize| row.get(at).map_or("", String::as_str);
            let read = |name: &str| {
                read_name(name, MAX_PUPIL_CHARACTERS).map_err(|it| {
                    blame(Refusal::bad_setting(msg!(
                        "roster-bad-row",
                        row = line,
                        cause = it.message().clone()
                    )))
                })
            };
            let name = read(&Vec::from_iter(names.iter().map(|&at| cell(at))).join(" "))?;
            if pupils.iter().any(|(other, _)| name_key(other) == name_key(&name)) {
                return Err(blame(name_twice(&name)));
            } else if pupils.len() == MAX_PUPILS {
                return Err(too_many_pupils());
            }
            let group = group.map(cell).filter(|group| !group.is_empty()).map(read).transpose()?;
            let known = Vec::from_iter(pupils.iter().filter_map(|(_, group)| group.as_ref()));
            pupils
                .push((name, group.map(|it| group_among(&known, it)).transpose().map_err(blame)?));
        }
        Ok(RosterPreview { pupils, is_ambiguous })
    }
}

/// Each row that is not an empty line, with the line that it starts on.
fn rows_of(text: &str) -> impl Iterator<Item = (usize, Vec<String>)> {
    // Names often hold commas, but a stray tab or semicolon in a CSV parts nothing.
    let lines = |mark: u8| text.lines().filter(|line| line.as_bytes().contains(&mark)).count();
    let delimiter = b"\t;".iter().find(|&&it| 2 * lines(it) > lines(b',')).unwrap_or(&b',');
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.delimiter(*delimiter).has_headers(false).flexible(true);
    let records = reader.from_reader(text.as_bytes()).into_records().flatten();
    records.map(|record| {
        // A record's position is before any empty lines.
        let (line, byte) = record.position().map_or((1, 0), |it| (it.line(), it.byte()));
        let gap = text.bytes().skip(byte as usize).take_while(|byte| b"\r\n".contains(byte));
        let line = line as usize + gap.filter(|&byte| byte == b'\n').count();
        (line, record.iter().map(tidy).collect())
    })
}

/// If a row is the headings: the columns of a name, and that of the group.
fn columns_under(row: &[String]) -> Option<(Vec<usize>, Option<usize>)> {
    let letters = |cell: &String| {
        let english = glossary::ROSTER.translate(cell).unwrap_or_else(|| cell.to_lowercase());
        english.replace(|c: char| !c.is_alphanumeric(), "")
    };
    let cells = Vec::from_iter(row.iter().map(letters));
    let column = |headings: &[&str]| cells.iter().position(|cell| headings.contains(&&**cell));
    let names = match NAME_HEADINGS.map(column) {
        [_, Some(first), Some(last)]
        | [Some(first), None, Some(last)]
        | [Some(last), Some(first), None] => vec![first, last],
        // By itself, either word is more likely a group or a surname.
        [None, ..] if column(&["first", "last"]).is_some() => return None,
        columns => vec![columns.into_iter().flatten().next()?],
    };
    Some((names, column(GROUP_HEADINGS)))
}

/// A group's name as it is spelt already, if it is one of those `known`.
pub(super) fn group_among(known: &[&String], group: String) -> Result<String, Refusal> {
    let mut keys = Vec::from_iter(known.iter().map(|it| name_key(it)));
    if let Some(at) = keys.iter().position(|key| *key == name_key(&group)) {
        return Ok(known[at].clone());
    }
    keys.sort();
    keys.dedup();
    match keys.len() < MAX_GROUPS {
        true => Ok(group),
        false => Err(Refusal::new("too_large", msg!("roster-too-many-groups", most = MAX_GROUPS))),
    }
}

pub(super) fn too_many_pupils() -> Refusal {
    Refusal::new("too_large", msg!("roster-too-many-pupils", most = MAX_PUPILS))
}

pub(super) fn name_twice(name: &str) -> Refusal {
    Refusal::new("name_taken", msg!("roster-name-twice", name = quoted(name)))
}
