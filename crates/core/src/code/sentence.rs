//! Feedback as an English sentence, in the words of lock riddles and of our own clues.
//!
//! ```text
//! sentence = clause+
//! clause   = count (verdict | place)+     "two digits are right", "both are wrongly placed"
//! verdict  = ["not"] (GOOD | BAD)
//! place    = ["not"] [GOOD | BAD] PLACE | ["not"] PLACE (GOOD | BAD)
//! ```

use super::CodeError;

const NUMBERS: &str = "zero one two three four five six seven eight nine ten";
const GOOD: &str =
    "correct correctly right rightly well good proper properly perfectly appear present";
const BAD: &str = "wrong wrongly incorrect incorrectly badly improperly different";
const PLACE: &str = "place placed position positioned spot slot location located order";
/// These say nothing, but keep `correct and in place` from being read as `correct place`.
const FILLER: &str = "number digit colour color symbol letter value code and but yet though \
    although however in at on of with it their own them these this that which here there only just \
    exactly also the a an";

#[derive(Clone, Copy, PartialEq)]
enum Count {
    Exactly(u32),
    /// All those that were called right, or else all of the code.
    All,
    /// Those that no other clause counts.
    Rest,
}

#[derive(Clone, Copy, PartialEq)]
enum Word {
    Count(Count),
    Verdict(bool),
    Place,
    Not,
    Filler,
}

/// How many symbols, whether they are in the code, and whether they are in their places.
struct Clause {
    count: Count,
    is_right: Option<bool>,
    is_placed: Option<bool>,
}

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|it| it == word || Some(it) == word.strip_suffix('s'))
}

/// Whether lower-case text speaks of being right or wrong, or of places.
pub(super) fn is_sentence(text: &str) -> bool {
    let is_key = |word| [GOOD, BAD, PLACE, "misplaced"].iter().any(|list| is_among(list, word));
    text.contains("in the code") || text.split(|c: char| !c.is_ascii_alphabetic()).any(is_key)
}

/// The symbols in place and out of place, from lower-case text.
pub(super) fn read(text: &str, length: u32) -> Result<(u32, u32), CodeError> {
    let clauses = clauses(&words(text)?).ok_or(CodeError::FeedbackForm)?;
    let is_part = text.contains("but ") || text.contains(" of them") || text.contains(" of which");
    counts(&clauses, length, is_part).ok_or(CodeError::VagueFeedback)
}

fn words(text: &str) -> Result<Vec<Word>, CodeError> {
    let mut text = text.replace('’', "'");
    for (phrase, plainly) in [
        ("n't", " not"),
        ("'s", ""),
        ("'re", ""),
        ("out of p", "wrong p"),
        ("out of order", "wrong order"),
        ("misplaced", "wrong placed"),
        ("another p", "wrong p"),
        ("at all", ""),
        ("in the code", "in present and"),
        (",", " and "),
    ] {
        text = text.replace(phrase, plainly);
    }
    let mut words = Vec::new();
    let is_gap = |c: char| c.is_whitespace() || c.is_ascii_punctuation() || "“”‘…".contains(c);
    for word in text.split(is_gap) {
        let named = NUMBERS.split(' ').position(|name| name == word).map(|at| at as u32);
        let word = match word {
            "" | "is" | "are" | "was" | "were" => continue,
            "not" => Word::Not,
            "no" | "none" | "nothing" | "neither" => Word::Count(Count::Exactly(0)),
            "a" | "an" if words.is_empty() => Word::Count(Count::Exactly(1)),
            "another" => Word::Count(Count::Exactly(1)),
            "both" if words.is_empty() => Word::Count(Count::Exactly(2)),
            "all" | "both" | "they" | "each" | "every" | "everything" => Word::Count(Count::All),
            "other" | "others" | "rest" => Word::Count(Count::Rest),
            _ if is_among(GOOD, word) => Word::Verdict(true),
            _ if is_among(BAD, word) => Word::Verdict(false),
            _ if is_among(PLACE, word) => Word::Place,
            _ if is_among(FILLER, word) => Word::Filler,
            _ => match named.or(word.parse().ok()) {
                Some(count) => Word::Count(Count::Exactly(count)),
                None => return Err(CodeError::UnknownWord(word.chars().take(40).collect())),
            },
        };
        // `all three`, `the other one` and `they are both` are each one count.
        if let (Some(Word::Count(Count::All | Count::Rest)), Word::Count(_)) = (words.last(), word)
        {
            words.pop();
        }
        words.push(word);
    }
    Ok(words)
}

fn clauses(mut words: &[Word]) -> Option<Vec<Clause>> {
    let (mut clauses, mut is_denied) = (Vec::<Clause>::new(), false);
    loop {
        let (is_place, verdict, rest) = match *words {
            [] => return (!is_denied).then_some(clauses),
            [Word::Verdict(verdict), Word::Place, ref rest @ ..]
            | [Word::Place, Word::Verdict(verdict), ref rest @ ..] => (true, verdict, rest),
            [Word::Place, Word::Not, Word::Verdict(verdict), ref rest @ ..] => {
                (true, !verdict, rest)
            }
            [Word::Place, ref rest @ ..] => (true, true, rest),
            [Word::Verdict(verdict), ref rest @ ..] => (false, verdict, rest),
            [word, ref rest @ ..] => {
                match word {
                    Word::Filler => {}
                    Word::Count(count) if !is_denied => {
                        clauses.push(Clause { count, is_right: None, is_placed: None });
                    }
                    Word::Not if !is_denied => is_denied = true,
                    _ => return None,
                }
                words = rest;
                continue;
            }
        };
        let clause = clauses.last_mut()?;
        let said = if is_place { &mut clause.is_placed } else { &mut clause.is_right };
        if said.replace(verdict != is_denied) == Some(verdict == is_denied) {
            return None;
        }
        (words, is_denied) = (rest, false);
    }
}

/// The two counts, if the clauses settle both. With `is_part`, those out of place are said to be
/// some of those that are right: `two right, one in the wrong place` alone could be two or three.
fn counts(clauses: &[Clause], length: u32, is_part: bool) -> Option<(u32, u32)> {
    let [mut right, mut wrong, mut placed, mut misplaced] = [None::<u32>; 4];
    for clause in clauses {
        let counted = placed.unwrap_or(0).checked_add(misplaced.unwrap_or(0))?;
        let count = match (clause.count, clause.is_placed) {
            (Count::Exactly(count), _) => count,
            (Count::All, _) => right.unwrap_or(length),
            (Count::Rest, None) => length.checked_sub(right.unwrap_or(counted))?,
            (Count::Rest, Some(_)) => right?.checked_sub(counted)?,
        };
        let said = match (clause.is_right, clause.is_placed) {
            (Some(true), None) => &mut right,
            (Some(false), None) => &mut wrong,
            (None | Some(true), Some(true)) => &mut placed,
            (None | Some(true), Some(false)) => &mut misplaced,
            _ => return None,
        };
        if said.replace(count).is_some() {
            return None;
        }
    }
    if let Some(wrong) = wrong {
        let others = length.checked_sub(wrong)?;
        if right.replace(others).is_some_and(|right| right != others) {
            return None;
        }
    }
    match (right, placed, misplaced) {
        (Some(0), None, None) => Some((0, 0)),
        (_, None, None) | (None, Some(0), None) | (None, None, Some(0)) => None,
        (None, ..) => Some((placed.unwrap_or(0), misplaced.unwrap_or(0))),
        (Some(right), Some(placed), _) => {
            let rest = right.checked_sub(placed)?;
            misplaced.is_none_or(|misplaced| misplaced == rest).then_some((placed, rest))
        }
        (Some(right), None, Some(misplaced)) => {
            let is_all = clauses.iter().any(|clause| clause.count == Count::All);
            (is_part || is_all).then_some((right.checked_sub(misplaced)?, misplaced))
        }
    }
}
