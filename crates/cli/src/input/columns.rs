//! What the names in a header, or the keys of an object, mean.

use fourfold_core::typed;

use super::layout::numbers_in;

/// Words for one number of a hand, which go with a place: `n1`, `Card B`, `third number`.
const ONE_NUMBER: [&str; 12] =
    ["n", "x", "c", "num", "nums", "number", "numbers", "card", "cards", "tile", "tiles", "value"];
const ORDINALS: [[&str; 8]; 3] = [
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"],
    ["1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th"],
    ["a", "b", "c", "d", "e", "f", "g", "h"],
];
const CHINESE_DIGITS: &str = "一二三四五六七八";

/// In German, French, Spanish, Portuguese, Italian, Dutch, Russian, Chinese and Japanese.
const FOREIGN: [(Column, &str); 3] = [
    (Column::Hand, "zahlen nombres números numeros numeri getallen числа 数字"),
    (
        Column::Target,
        "ziel zielzahl cible objectif objetivo alvo obiettivo doel цель 目标 目标值 目標",
    ),
    (Column::Answer, "antwort réponse respuesta resposta risposta antwoord ответ 答案 答え"),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Column {
    Hand,
    Number,
    Target,
    Answer,
    Id,
    Unnamed,
    Other,
}

impl Column {
    const ALL: [Self; 7] = [
        Self::Hand,
        Self::Number,
        Self::Target,
        Self::Answer,
        Self::Id,
        Self::Unnamed,
        Self::Other,
    ];
}

/// The place of a name among others of one pattern, such as `Zahl 2` among `Zahl 1` to `Zahl 4`.
#[derive(Clone)]
struct Member {
    pattern: String,
    place: usize,
    /// Whether its word is known to mean a number.
    is_known: bool,
}

/// What a name might mean, before it is weighed against the other names.
struct Claim {
    column: Column,
    /// Of two claims to the same thing, the stronger wins: `numbers` over `puzzle`.
    strength: usize,
    member: Option<Member>,
    is_foreign: bool,
}

impl Claim {
    fn new(cell: &str) -> Self {
        let cell = typed::plain(cell).to_lowercase();
        let name: String = cell.chars().filter(|c| c.is_alphanumeric()).collect();
        let foreign = FOREIGN.iter().find(|(_, names)| names.split(' ').any(|it| it == name));
        let member = known_member(&name).or_else(|| any_member(&cell));
        let (column, strength) = match (name.as_str(), foreign) {
            ("", _) if cell.is_empty() => (Column::Unnamed, 0),
            ("numbers" | "nums", _) => (Column::Hand, 2),
            ("cards" | "tiles" | "hand", _) => (Column::Hand, 1),
            ("puzzle" | "puzzles", _) => (Column::Hand, 0),
            ("target" | "goal", _) => (Column::Target, 1),
            ("answer", _) => (Column::Answer, 1),
            ("id", _) => (Column::Id, usize::from(cell == "id")),
            (name, _) if is_target(&cell, name) => (Column::Target, 0),
            (_, Some(&(column, _))) => (column, 0),
            _ if member.is_some() => (Column::Number, 0),
            _ => (Column::Other, 0),
        };
        let member = member.filter(|_| column == Column::Number);
        let is_foreign = member.as_ref().map_or(foreign.is_some(), |member| !member.is_known);
        Self { column, strength, member, is_foreign }
    }
}

/// Whether a name is such as `target_value` or `Target (whole)`, and not such as `target_met`.
fn is_target(cell: &str, name: &str) -> bool {
    let kinds =
        ["s", "value", "val", "number", "num", "no", "n", "sum", "total", "result", "score"];
    name.strip_prefix("target")
        .is_some_and(|kind| kinds.contains(&kind) || cell.contains([' ', '(']))
}

/// Whether a name is a usual one for a column that counts the rows.
pub fn is_index(name: &str) -> bool {
    let names = ["", "#", "id", "index", "no", "nr", "n°", "№", "序号", "编号", "unnamed: 0"];
    names.contains(&name.to_lowercase().trim_end_matches('.'))
}

fn known_member(name: &str) -> Option<Member> {
    let is_word = |word: &&str| word.is_empty() || ONE_NUMBER.contains(word);
    let by_ordinal = ORDINALS.iter().enumerate().find_map(|(kind, ordinals)| {
        ordinals.iter().enumerate().find_map(|(place, ordinal)| {
            let word = name.strip_prefix(ordinal).filter(is_word);
            Some((
                format!("{} {kind}", word.or(name.strip_suffix(ordinal).filter(is_word))?),
                place,
            ))
        })
    });
    let word = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let numbered = match name[word.len()..].parse() {
        // pandas names the columns of a bare array 0, 1, 2 and so on.
        Ok(place) if is_word(&word) => Some((format!("{word}#"), place)),
        // A word may also stand alone in several columns: `Card,Card,Card,Card`.
        _ => ONE_NUMBER.contains(&name).then(|| (name.to_owned(), 0)),
    };
    by_ordinal.or(numbered).map(|(pattern, place)| Member { pattern, place, is_known: true })
}

/// A name in any language with one digit in it, or with a last word that is one letter.
fn any_member(cell: &str) -> Option<Member> {
    let digit = |c: char| {
        let chinese = CHINESE_DIGITS.chars().position(|digit| digit == c).map(|at| at + 1);
        c.to_digit(10).map(|digit| digit as usize).or(chinese)
    };
    let (mark, place) = match cell.chars().filter(|&c| digit(c).is_some()).collect::<Vec<_>>()[..] {
        [mark] => (cell.find(mark)?..cell.find(mark)? + mark.len_utf8(), digit(mark)?),
        _ => {
            let (_, letter) = cell.rsplit_once([' ', '_'])?;
            (
                cell.len() - letter.len()..cell.len(),
                ORDINALS[2].iter().position(|it| *it == letter)?,
            )
        }
    };
    let around = [&cell[..mark.start], "#", &cell[mark.end..]].concat();
    Some(Member { pattern: around.replace([' ', '_'], ""), place, is_known: false })
}

/// The meaning of each column.
#[derive(Clone)]
pub struct Columns {
    pub kinds: Vec<Column>,
    /// The columns that hold the hand, in the order of its numbers.
    pub held: Vec<usize>,
    /// The hand's name is not English, so the other names may not be either.
    is_foreign: bool,
    /// Two names, or two series, claim the same thing.
    pub has_duplicate: bool,
    /// Both a list and a series are named, so the row had to decide between them.
    pub depends_on_row: bool,
    /// The first column of each kind.
    firsts: [Option<usize>; Column::ALL.len()],
}

impl Columns {
    /// `numbers_in` tells how many numbers the first row has in a column. One that holds a list
    /// is the hand, though the names may have a series too.
    pub fn new(names: &[impl AsRef<str>], numbers_in: impl Fn(usize) -> usize) -> Self {
        let claims: Vec<Claim> = names.iter().map(|name| Claim::new(name.as_ref())).collect();
        let is_strongest = |claim: &Claim| {
            claims
                .iter()
                .all(|other| other.column != claim.column || other.strength <= claim.strength)
        };
        let is_list = |at: usize| claims[at].column == Column::Hand && is_strongest(&claims[at]);
        // A slip in the first row must not turn the hand over to some other series.
        let holds_hand = |at: usize| match numbers_in(at) {
            0 => claims[at].strength == 2,
            count => count > 1,
        };
        let lists = || (0..claims.len()).filter(|&at| is_list(at));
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
        let under_hand = |&at: &usize| {
            kinds[..=at].iter().rfind(|&&column| column != Column::Unnamed) == Some(&Column::Hand)
        };
        let held: Vec<usize> = (0..kinds.len()).filter(under_hand).chain(series).collect();
        let is_foreign = held.iter().any(|&at| claims[at].is_foreign);
        let firsts = Column::ALL.map(|kind| kinds.iter().position(|&other| other == kind));
        let is_repeated = |(at, &kind): (usize, &Column)| {
            matches!(kind, Column::Hand | Column::Target | Column::Answer | Column::Id)
                && firsts[kind as usize] != Some(at)
        };
        let has_duplicate = has_rival || kinds.iter().enumerate().any(is_repeated);
        Self { kinds, held, is_foreign, has_duplicate, depends_on_row, firsts }
    }

    pub fn count(&self, wanted: Column) -> usize {
        self.kinds.iter().filter(|&&column| column == wanted).count()
    }

    pub fn place(&self, wanted: Column) -> Option<usize> {
        self.firsts[wanted as usize]
    }

    /// A column that is not read, and yet may hold the target, a card or the hand under a foreign
    /// name. `cell` gives the text of the first row.
    pub fn doubtful<T: AsRef<str>>(
        &self,
        names: &[String],
        cell: impl Fn(usize) -> T,
    ) -> Option<usize> {
        let is_doubtful = |&at: &usize| {
            let counts_rows =
                || is_index(&names[at]) || (at == 0 && ["0", "1"].contains(&cell(at).as_ref()));
            let follows_series = at > 0 && self.kinds[at - 1] == Column::Number;
            match numbers_in(cell(at).as_ref()) {
                0 => false,
                1 => !counts_rows() && (self.place(Column::Target).is_none() || follows_series),
                _ => true,
            }
        };
        let mut unread = (0..self.kinds.len()).filter(|&at| self.kinds[at] == Column::Other);
        self.is_foreign.then(|| unread.find(is_doubtful))?
    }
}

/// The columns of the series that is most surely the hand, in order, and whether it has a rival.
fn best_series(claims: &[Claim]) -> (Vec<usize>, bool) {
    let mut members: Vec<(&Member, usize)> = claims
        .iter()
        .zip(0..)
        .filter_map(|(claim, at)| Some((claim.member.as_ref()?, at)))
        .collect();
    members.sort_by_key(|&(member, at)| (&member.pattern, member.place, at));
    let is_series = |group: &&[(&Member, usize)]| {
        let counts_up = group.windows(2).all(|pair| pair[1].0.place - pair[0].0.place == 1);
        group.len() > 1 && (group[0].0.is_known || (counts_up && group[0].0.place <= 1))
    };
    let all: Vec<_> =
        members.chunk_by(|a, b| a.0.pattern == b.0.pattern).filter(is_series).collect();
    // Of known words the longest series wins. Of unknown ones, none can be preferred.
    let rank = |group: &[(&Member, usize)]| group[0].0.is_known.then_some(group.len());
    let Some(best) = all.iter().max_by_key(|group| rank(group)) else { return (Vec::new(), false) };
    let has_rival = all.iter().filter(|group| rank(group) == rank(best)).count() > 1;
    (best.iter().map(|&(_, at)| at).collect(), has_rival)
}
