//! Claims that a puzzle has no solution.

use super::segments::has_operation;

/// A longer text is not taken for a claim.
const MAX_BYTES: usize = 400;

/// Words that must come in this order, with at most two others between each and the next.
const DENIALS: [&[&[&str]]; 7] = [
    &[&["impossible", "unsolvable", "insoluble", "unreachable", "unachievable", "infeasible"]],
    &[&["no"], WAYS],
    &[NOT, &["possible", "solvable", "achievable", "reachable", "feasible", "exist"]],
    &[NOT, &["have", "a", "any"], &["solution", "solutions"]],
    &[CANNOT, DOING],
    &[CANNOT, &["be"], DONE],
    &[&["can"], &["not"], &["be", "make", "reach", "obtain"]],
];
const WAYS: &[&str] = &[
    "solution",
    "solutions",
    "way",
    "expression",
    "equation",
    "combination",
    "operation",
    "operations",
    "sequence",
];
const NOT: &[&str] = &["not", "isnt", "doesnt", "dont"];
const CANNOT: &[&str] = &["cannot", "cant"];
const DOING: &[&str] =
    &["make", "get", "reach", "obtain", "form", "produce", "achieve", "equal", "create", "result"];
const DONE: &[&str] =
    &["solved", "done", "made", "reached", "obtained", "formed", "achieved", "used", "combined"];
const IN_CHINESE: [&str; 7] = ["无解", "無解", "没有解", "无法", "不存在", "不能得到", "不可能"];

/// Words that turn a claim into a guess, a question or its opposite.
const HEDGES: &[&str] = &[
    "maybe", "perhaps", "probably", "might", "may", "if", "unless", "whether", "either", "sure",
    "know", "tell", "yet", "far", "false", "nothing",
];
const HEDGES_IN_CHINESE: [&str; 8] = ["并非", "不是", "也许", "可能无", "或", "吗", "吧", "我无法"];

/// Whether the text says that there is no solution, and offers none.
pub(super) fn denies_solution(text: &str) -> bool {
    if text.len() > MAX_BYTES || text.contains(['?', '？']) || has_operation(text) {
        return false;
    }
    let lower = text.to_lowercase().replace(['\'', '’'], "").replace("\\text", " ");
    let words = lower.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let words: Vec<&str> = words.collect();
    let starts_at = |at: usize| DENIALS.iter().any(|denial| starts_with(&words[at..], denial));
    let is_meant = |at: usize| {
        let (before, after) = words.split_at(at);
        let is_negated = before.iter().rev().take(5).any(|word| NOT.contains(word));
        // "I cannot make it" and "could not find a solution" give up, and claim nothing about the
        // puzzle.
        let gives_up = matches!(before, [.., "i" | "could"] | [.., "i", "do"]);
        let has_rival = before.last() == Some(&"or") || after.iter().take(3).any(|&it| it == "or");
        !(is_negated || gives_up || has_rival || after.contains(&"but"))
    };
    let has = |phrase: &&str| lower.contains(phrase);
    match (0..words.len()).find(|&at| starts_at(at)) {
        _ if words.iter().any(|word| HEDGES.contains(word)) => false,
        Some(at) => is_meant(at),
        None => {
            words == ["none"] || (IN_CHINESE.iter().any(has) && !HEDGES_IN_CHINESE.iter().any(has))
        }
    }
}

fn starts_with(words: &[&str], pattern: &[&[&str]]) -> bool {
    let [choices, later @ ..] = pattern else { return true };
    let [first, rest @ ..] = words else { return false };
    let skips = if later.is_empty() { 0 } else { rest.len().min(2) };
    // "No other solution" grants that there is one.
    let skips = rest[..skips].iter().take_while(|word| !["other", "more"].contains(word)).count();
    choices.contains(first) && (0..=skips).any(|skipped| starts_with(&rest[skipped..], later))
}
