//! Claims that a puzzle has no solution.

use super::segments::has_operation;

/// A longer text is not taken for a claim.
const MAX_BYTES: usize = 400;

/// The ways to write a claim: words in this order, with at most two others between each and the next.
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

/// Whether the text says that there is no solution, and offers none. A question claims nothing.
pub(super) fn denies_solution(text: &str) -> bool {
    if text.len() > MAX_BYTES || text.contains(['?', '？']) {
        return false;
    }
    let lower = text.to_ascii_lowercase().replace(['\'', '’'], "").replace("\\text", " ");
    let words =
        Vec::from_iter(lower.split(|c: char| !c.is_alphabetic()).filter(|it| !it.is_empty()));
    let starts_at = |at: usize| {
        words[..at].last() != Some(&"not") && DENIALS.iter().any(|it| starts_with(&words[at..], it))
    };
    let denies = words == ["none"]
        || (0..words.len()).any(starts_at)
        || (!text.is_ascii() && IN_CHINESE.iter().any(|phrase| text.contains(phrase)));
    denies && !has_operation(text)
}

fn starts_with(words: &[&str], pattern: &[&[&str]]) -> bool {
    let [choices, later @ ..] = pattern else { return true };
    let Some((_, rest)) = words.split_first().filter(|(first, _)| choices.contains(first)) else {
        return false;
    };
    let skips = if later.is_empty() { 0 } else { rest.len().min(2) };
    // "No other solution" grants that there is one.
    let skips = rest[..skips].iter().take_while(|word| !["other", "more"].contains(word)).count();
    (0..=skips).any(|skipped| starts_with(&rest[skipped..], later))
}
