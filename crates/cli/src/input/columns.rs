//! Which column or key holds what, by `--column` or else by its name, and a row's fields from them.

use std::borrow::Cow;
use std::str::FromStr;

use fourfold_core::arithmetic::Number;
use fourfold_core::dataset::{Claim, Column, RowRules, best_series, is_index};
use fourfold_core::typed::Marks;
use serde_json::Value;

use super::layout::{self, numbers_in};
use super::{Answer, Expected, Fields, Given, Read, Text, json};

pub const REMEDY: &str = "say which is which, with --column numbers=NAME --column target=NAME";

const ANSWER_REMEDY: &str = "give the dotted path of the reply, with --column answer=PATH";

/// Where the user says that something is: `numbers=input`.
#[derive(Clone)]
pub struct Named(Column, String);

impl FromStr for Named {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (thing, name) = text.split_once('=').unwrap_or_default();
        let column = Some(Claim::new(thing).column).filter(|it| Column::READ.contains(it));
        let column = column.ok_or("write numbers=NAME, target=NAME, answer=NAME or id=NAME")?;
        Ok(Self(column, name.trim().to_owned()))
    }
}

/// A cell that is read, and the dotted path to follow in its JSON, if any.
#[derive(Clone)]
pub struct Place {
    column: Column,
    at: usize,
    pub path: Option<String>,
}

impl Place {
    /// The name of a column may have dots of its own, so the longest that fits is taken.
    fn find(Named(column, wanted): &Named, names: &[String]) -> Option<Self> {
        let ends = wanted.rmatch_indices('.').map(|(dot, _)| dot);
        [wanted.len()].into_iter().chain(ends).find_map(|end| {
            let like = || names.iter().position(|name| name.eq_ignore_ascii_case(&wanted[..end]));
            let at = names.iter().position(|name| *name == wanted[..end]).or_else(like)?;
            Some(Self { column: *column, at, path: wanted.get(end + 1..).map(String::from) })
        })
    }

    /// What it holds in a row, and whether that is JSON.
    fn cell<'a>(
        &self,
        cells: &[Cow<'a, str>],
        is_json: bool,
    ) -> Result<(Cow<'a, str>, bool), &'static str> {
        let cell = cells.get(self.at).cloned().unwrap_or_default();
        let Some(path) = &self.path else { return Ok((cell, is_json)) };
        Ok((json::at_path(&cell, path).ok_or("has nothing at that path")?.into(), true))
    }

    /// Its text in a row. That of an `id` is JSON.
    fn text<'a>(&self, cells: &[Cow<'a, str>], is_json: bool) -> Result<Text<'a>, &'static str> {
        match self.cell(cells, is_json)? {
            (json, true) => json::text_of(json, self.column),
            (cell, false) if self.column == Column::Id => {
                Ok(Some(Value::from(cell).to_string().into()))
            }
            (cell, false) => Ok(Some(cell)),
        }
    }

    /// A row's answer. A summary also takes a list in a cell, and counts `null` as a try that failed.
    fn answer<'a>(
        &self,
        cells: &[Cow<'a, str>],
        is_json: bool,
        for_summary: bool,
    ) -> Result<Option<Answer<'a>>, &'static str> {
        let (cell, is_json) = self.cell(cells, is_json)?;
        let is_list = match is_json {
            true => cell.starts_with('['),
            false => for_summary && ["[\"", "['"].iter().any(|opening| cell.starts_with(opening)),
        };
        if is_list {
            let samples = json::samples(&cell).filter(|samples| !samples.is_empty());
            return Ok(Some(Answer::Samples(
                samples.ok_or("must be text, or a JSON list of texts")?,
            )));
        }
        let text = if is_json { json::text_of(cell, self.column)? } else { Some(cell) };
        Ok(text.map(Answer::One).or_else(|| for_summary.then(|| Answer::Samples(vec![None]))))
    }
}

/// The meaning of each column.
#[derive(Clone)]
pub struct Columns {
    pub names: Vec<String>,
    pub kinds: Vec<Column>,
    /// Those of the hand are in the order of its numbers.
    pub places: Vec<Place>,
    /// Why the names cannot be read by.
    fault: Option<String>,
    /// The hand's name is not English, so the other names may not be either.
    pub is_foreign: bool,
    /// Both a list and a series are named, so the row had to decide between them.
    pub depends_on_row: bool,
}

impl Columns {
    /// `numbers_in` tells how many numbers the first row has in a column. One that holds a list
    /// is the hand, though the names may have a series too.
    pub fn new(
        names: Vec<String>,
        expected: &Expected,
        numbers_in: impl Fn(usize) -> usize,
    ) -> Self {
        let named = &expected.columns;
        let told = Vec::from_iter(named.iter().filter_map(|it| Place::find(it, &names)));
        let is_told = |column| named.iter().any(|it| it.0 == column);
        let claim = |(at, name): (usize, &String)| match Claim::new(name) {
            _ if told.iter().any(|it| it.at == at) => Claim { column: Column::Told, ..Claim::NONE },
            Claim { column: Column::Number, .. } if is_told(Column::Hand) => Claim::NONE,
            Claim { column: Column::Level, .. } if !expected.for_summary => Claim::NONE,
            Claim { column, .. } if is_told(column) => Claim::NONE,
            claim => claim,
        };
        let claims: Vec<Claim> = names.iter().enumerate().map(claim).collect();
        let is_strongest = |claim: &Claim| claim.is_strongest_of(&claims);
        let is_list = |&at: &usize| claims[at].column == Column::Hand && is_strongest(&claims[at]);
        // A slip in the first row must not turn the hand over to some other series.
        let holds_hand = |at: usize| match numbers_in(at) {
            0 => claims[at].strength == 2,
            count => count > 1,
        };
        let lists = || (0..claims.len()).filter(is_list);
        let (mut series, mut has_rival) = best_series(&claims);
        let depends_on_row = !series.is_empty() && lists().next().is_some();
        if depends_on_row && lists().any(holds_hand) {
            (series, has_rival) = (Vec::new(), false);
        }
        let settle = |(at, claim): (usize, &Claim)| match claim.column {
            Column::Number if series.contains(&at) => Column::Number,
            // A lone `Number` only counts the rows, and so does a `Puzzle` beside a series.
            Column::Number => Column::Other,
            Column::Hand if !series.is_empty() => Column::Other,
            column if is_strongest(claim) => column,
            _ => Column::Other,
        };
        let kinds: Vec<Column> = claims.iter().enumerate().map(settle).collect();
        // A heading merged over several columns leaves all but the first unnamed.
        let heading = |at: usize| kinds[..=at].iter().rfind(|&&kind| kind != Column::Unnamed);
        let under_hand = (0..kinds.len()).filter(|&at| heading(at) == Some(&Column::Hand));
        let hand =
            under_hand.chain(series).map(|at| Place { column: Column::Hand, at, path: None });
        let mut places = Vec::from_iter(hand);
        let is_foreign = places.iter().any(|place| claims[place.at].is_foreign);
        for (at, &column) in kinds.iter().enumerate() {
            has_rival |= Column::READ.contains(&column) && kinds[..at].contains(&column);
            if let Column::Target | Column::Answer | Column::Id | Column::Level | Column::Rule(_) =
                column
            {
                places.push(Place { column, at, path: None });
            }
        }
        places.extend(told);
        let rival =
            has_rival.then(|| "has two columns for the same thing, or duplicate keys".into());
        let missing = named.iter().find(|it| Place::find(it, &names).is_none());
        let fault = rival.or(missing.map(|it| format!("has no {:?}", it.1)));
        Self { names, kinds, places, fault, is_foreign, depends_on_row }
    }

    /// The columns that hold something.
    pub fn holding(&self, column: Column) -> impl Iterator<Item = usize> {
        self.places.iter().filter(move |place| place.column == column).map(|place| place.at)
    }

    pub fn has(&self, column: Column) -> bool {
        self.holding(column).next().is_some()
    }

    pub fn reads(&self, at: usize) -> bool {
        self.places.iter().any(|place| place.at == at)
    }

    /// The names that mean something.
    pub fn known(&self) -> impl Iterator<Item = &String> {
        let is_known = |(_, kind): &(_, &Column)| !matches!(kind, Column::Other | Column::Unnamed);
        self.names.iter().zip(&self.kinds).filter(is_known).map(|(name, _)| name)
    }

    /// The columns that are not read at all.
    pub fn unread(&self) -> impl Iterator<Item = usize> {
        (0..self.kinds.len()).filter(|&at| self.kinds[at] == Column::Other)
    }

    /// The end of a note on a column that is not read. If the answer was found by its name alone, it
    /// may be a data set's own, and that column may hold the model's.
    pub fn unless_named(&self, expected: &Expected) -> String {
        match self
            .kinds
            .iter()
            .position(|&kind| kind == Column::Answer)
            .filter(|_| expected.answers)
        {
            Some(at) => format!(
                ": {:?} is graded, unless --column answer=NAME names another",
                self.names[at]
            ),
            None => ", unless --column names it".to_owned(),
        }
    }

    /// Why rows cannot be read for sure, as a predicate. Beside a foreign name, a column that is not
    /// read may hold the target, a card or the hand. `cell` gives the text of the first row.
    pub fn doubt<T: AsRef<str>>(&self, cell: impl Fn(usize) -> T) -> Option<String> {
        let is_doubtful = |&at: &usize| {
            let counts_rows =
                is_index(&self.names[at]) || (at == 0 && ["0", "1"].contains(&cell(at).as_ref()));
            let follows_series = at > 0 && self.kinds[at - 1] == Column::Number;
            match numbers_in(cell(at).as_ref()) {
                0 => false,
                1 => !counts_rows && (!self.has(Column::Target) || follows_series),
                _ => true,
            }
        };
        match self.unread().take_while(|_| self.is_foreign).find(is_doubtful) {
            _ if self.fault.is_some() => self.fault.clone(),
            _ if !self.has(Column::Hand) => Some("has no column of numbers".into()),
            unsure => Some(format!("does not tell what {:?} is", self.names[unsure?])),
        }
    }

    /// A row's `id` and its fields. With no `marks`, its cells are JSON.
    pub fn read<'a>(
        &self,
        cells: &[Cow<'a, str>],
        marks: Option<Marks>,
        expected: &Expected,
    ) -> Read<'a> {
        let is_json = marks.is_none();
        let places = |column| self.places.iter().filter(move |place| place.column == column);
        let blame = |place: &Place, fault: &str| {
            let remedy = if place.column == Column::Answer { ANSWER_REMEDY } else { REMEDY };
            format!("{:?} {fault}: {remedy}", self.names[place.at])
        };
        let text = |place: &Place| place.text(cells, is_json).map_err(|fault| blame(place, fault));
        let texts = |column| places(column).map(text);
        let one = |column| texts(column).next_back().unwrap_or(Ok(None));
        let fields = || {
            let marks = marks.unwrap_or(Marks::English);
            let held = texts(Column::Hand).map(|text| text.map(Option::unwrap_or_default));
            let held = held.collect::<Result<Vec<_>, _>>()?;
            let hand = layout::hand_in(layout::without_empty_tail(&held), marks)?;
            let target = one(Column::Target)?.filter(|cell| !cell.is_empty());
            let answer = places(Column::Answer).next_back().map_or(Ok(None), |place| {
                place
                    .answer(cells, is_json, expected.for_summary)
                    .map_err(|fault| blame(place, fault))
            })?;
            if target.is_none() {
                let said = if let Some(Answer::One(said)) = &answer { &**said } else { "" };
                self.check_no_target(cells, said, expected.target)?;
            }
            let mut rules = RowRules::default();
            for place in &self.places {
                if let Column::Rule(key) = place.column {
                    rules.read(key, &text(place)?.unwrap_or_default());
                }
            }
            let level = one(Column::Level)?.filter(|level| !level.is_empty());
            let target = target.map(|cell| layout::target(&cell, marks)).transpose()?;
            Ok(Fields { hand, target, answer, rules, level })
        };
        (one(Column::Id).unwrap_or_default(), fields())
    }

    /// Fails if a row with no target seems to have one. What its answer says does not count.
    fn check_no_target(
        &self,
        cells: &[Cow<str>],
        answer: &str,
        given: Given,
    ) -> Result<(), String> {
        for (at, (name, cell)) in self.names.iter().zip(cells).enumerate() {
            let holds = |column| self.holding(column).any(|held| held == at);
            let is_read = self.places.iter().any(|place| place.at == at && place.path.is_none());
            let own = || if holds(Column::Answer) { other_targets("", answer, given) } else { 0 };
            if self.kinds[at] == Column::Told && holds(Column::Target) {
                return Err(format!("{name:?} has no target, though --column names it"));
            } else if !is_read && other_targets(name, cell, given) > own() {
                let remedy = "give its dotted path, with --column target=PATH";
                return Err(format!("{name:?} holds a target that is not read: {remedy}"));
            }
        }
        Ok(())
    }
}

/// How many targets a column has, other than the one that its row would be given: under a key at
/// any depth, as JSON or Python writes it, or under a dotted name.
pub fn other_targets(name: &str, cell: &str, given: Given) -> usize {
    const QUOTES: [char; 2] = ['"', '\''];
    let entry = |colon: usize| {
        let key = cell[..colon].trim_end().strip_suffix(QUOTES)?.rsplit(QUOTES).next()?;
        Some((key, &cell[colon + 1..]))
    };
    let is_other = |&(key, after): &(&str, &str)| {
        let value = after.trim_start().trim_start_matches(['"', '\'', '\\']);
        let value = value.split(['"', '\'', '\\', ',', '}']).next().unwrap_or(value).trim();
        !["", "null", "None"].contains(&value)
            && Claim::new(key).column == Column::Target
            && given.is_some_and(|given| Number::read_target(value, Marks::English) != Ok(given))
    };
    let dotted = name.rsplit_once('.').map(|(_, key)| (key, cell));
    let entries = memchr::memchr_iter(b':', cell.as_bytes()).filter_map(entry);
    entries.chain(dotted).filter(is_other).count()
}
