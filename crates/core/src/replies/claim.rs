//! Claims that a puzzle has no solution.

use fourfold_words::glossary;

use super::segments::has_operation;

/// A longer text is not taken for a claim.
const MAX_BYTES: usize = 400;

/// The ways to write a claim: one word of each group in turn, with only `FILLERS` between them.
const DENIALS: [(&[&str], &[&str]); 7] = [
    (&["impossible", "unsolvable", "insoluble", "unreachable", "unachievable", "infeasible"], &[]),
    (&["no"], &["solution solutions way expression equation combination sequence"]),
    (NOT, &["possible solvable achievable reachable feasible exist"]),
    (NOT, &["have a any", "solution solutions combination"]),
    (CANNOT, &[DOING, "# it target total value result solution expression equation"]),
    (CANNOT, &["be", "solved done made reached obtained formed achieved combined"]),
    (CANNOT, &["be", "used", DOING]),
];
const NOT: &[&str] = &["not", "isnt", "doesnt", "dont"];
const CANNOT: &[&str] = &["cannot", "cant"];
const DOING: &str = "make get reach obtain form produce achieve equal create result";
const FILLERS: &str = "a an any the to in be such possible valid feasible correct exact exactly \
    number arithmetic mathematical mathematically known available";
const IN_CHINESE: [&str; 5] = ["无解", "無解", "没有解", "不存在", "不可能"];
/// `CANNOT` and `DOING` in Chinese, which puts the means between them.
const CHINESE_CANNOT: [&str; 3] = ["无法", "無法", "不能"];
const CHINESE_DOING: [&str; 7] = ["得到", "得出", "算出", "组成", "凑", "达到", "等于"];

/// Whether the text says that there is no solution, and offers none. A question claims nothing.
pub(crate) fn denies_solution(text: &str) -> bool {
    if text.len() > MAX_BYTES || text.contains(['?', '？']) {
        return false;
    }
    let lower =
        glossary::CLAIMS.gloss(text).map_or_else(|| text.to_ascii_lowercase(), |it| it.english);
    let lower = lower.replace(['\'', '’'], "").replace("\\text", " ");
    let lower = lower.replace("can not", "cannot");
    let words = lower.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty());
    let words =
        Vec::from_iter(words.map(|it| if it.contains(char::is_numeric) { "#" } else { it }));
    let starts_at = |at: usize| {
        let mut begun = DENIALS.iter().filter(|(first, _)| first.contains(&words[at]));
        words[..at].last() != Some(&"not") && begun.any(|it| starts_with(&words[at + 1..], it.1))
    };
    let denies = words.iter().filter(|&&word| word != "#").eq(&["none"])
        || (0..words.len()).any(starts_at)
        || (!text.is_ascii() && denies_in_chinese(text));
    denies && !has_operation(text)
}

fn starts_with(words: &[&str], pattern: &[&str]) -> bool {
    let [group, later @ ..] = pattern else { return true };
    let [word, rest @ ..] = words else { return false };
    let is_in = |group: &str| group.split(' ').any(|it| it == *word);
    (is_in(group) && starts_with(rest, later)) || (is_in(FILLERS) && starts_with(rest, pattern))
}

fn denies_in_chinese(text: &str) -> bool {
    let is_affirmed = |it: &(&str, &str)| !it.0.ends_with('非') && !it.0.ends_with("不是");
    let after = |phrase: &str| text.split_once(phrase).filter(is_affirmed).map(|it| it.1);
    let does = |rest: &str| CHINESE_DOING.iter().any(|verb| rest.contains(verb));
    IN_CHINESE.into_iter().any(|it| after(it).is_some())
        || CHINESE_CANNOT.into_iter().filter_map(after).any(does)
}
