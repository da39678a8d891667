//! What the names in a header, or the keys of an object, mean.

use super::RuleKey;
use crate::typed;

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
    Level,
    Rule(RuleKey),
    /// The user has said what it holds.
    Told,
    Unnamed,
    Other,
}

impl Column {
    /// The things whose place a user can name.
    pub const READ: [Self; 4] = [Self::Hand, Self::Target, Self::Answer, Self::Id];
}

/// The place of a name among others of one pattern, such as `Zahl 2` among `Zahl 1` to `Zahl 4`.
pub struct Member {
    pattern: String,
    place: usize,
    /// Whether its word is known to mean a number.
    is_known: bool,
}

/// What a name might mean, before it is weighed against the other names.
pub struct Claim {
    pub column: Column,
    /// Of two claims to the same thing, the stronger wins: `numbers` over `puzzle`.
    pub strength: usize,
    pub member: Option<Member>,
    pub is_foreign: bool,
}

impl Claim {
    pub const NONE: Self =
        Self { column: Column::Other, strength: 0, member: None, is_foreign: false };

    pub fn new(cell: &str) -> Self {
        let cell = typed::plain(cell).to_lowercase();
        let name: String = cell.chars().filter(|c| c.is_alphanumeric()).collect();
        let foreign = FOREIGN.iter().find(|(_, names)| names.split(' ').any(|it| it == name));
        let rule = RuleKey::ALL.into_iter().find(|key| key.name().replace('_', "") == name);
        let member = known_member(&name).or_else(|| any_member(&cell));
        let (column, strength) =
            match (name.as_str(), foreign.map(|it| it.0).or(rule.map(Column::Rule))) {
                ("", _) if cell.is_empty() => (Column::Unnamed, 0),
                ("numbers" | "nums", _) => (Column::Hand, 2),
                ("cards" | "tiles" | "hand", _) => (Column::Hand, 1),
                ("puzzle" | "puzzles", _) => (Column::Hand, 0),
                ("target" | "goal", _) => (Column::Target, 1),
                ("answer", _) => (Column::Answer, 1),
                ("id", _) => (Column::Id, usize::from(cell == "id")),
                ("level", _) => (Column::Level, 0),
                (name, _) if is_target(&cell, name) => (Column::Target, 0),
                (_, Some(column)) => (column, 0),
                _ if member.is_some() => (Column::Number, 0),
                _ => (Column::Other, 0),
            };
        let member = member.filter(|_| column == Column::Number);
        let is_foreign = member.as_ref().map_or(foreign.is_some(), |member| !member.is_known);
        Self { column, strength, member, is_foreign }
    }

    /// Whether none of some claims to the same thing is stronger.
    pub fn is_strongest_of(&self, claims: &[Self]) -> bool {
        claims.iter().all(|it| it.column != self.column || it.strength <= self.strength)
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
            let word = word.or(name.strip_suffix(ordinal).filter(is_word))?;
            Some((format!("{word} {kind}"), place))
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
    let mut digits = cell.chars().filter_map(|c| Some((c, digit(c)?)));
    let (around, place) = match (digits.next(), digits.next()) {
        (Some((mark, place)), None) => (cell.replace(mark, "#"), place),
        _ => {
            let (words, letter) = cell.rsplit_once([' ', '_'])?;
            (format!("{words}#"), ORDINALS[2].iter().position(|it| *it == letter)?)
        }
    };
    Some(Member { pattern: around.replace([' ', '_'], ""), place, is_known: false })
}

/// The columns of the series that is most surely the hand, in order, and whether it has a rival.
pub fn best_series(claims: &[Claim]) -> (Vec<usize>, bool) {
    let members = claims.iter().zip(0..).filter_map(|(it, at)| Some((it.member.as_ref()?, at)));
    let mut members: Vec<(&Member, usize)> = members.collect();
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
