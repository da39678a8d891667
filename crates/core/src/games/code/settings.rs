//! The settings of the code games, and the rules that they stand for.

use serde_json::{Value, json};

use crate::code::{Rules, read_alphabet};
use crate::english::count;
use crate::games::settings::{Form, Role, Setting, Settings, pairs_of};
use crate::refusal::Refusal;
use crate::text::Message;

pub const LENGTH: Setting =
    Setting::whole("length", Role::Rule).usually("4").offered("Length", "Symbols in a code");

pub const SYMBOLS: Setting =
    Setting::whole("symbols", Role::Rule).offered("Symbols", "Symbols to choose from, up to 10");

pub const ALPHABET: Setting = Setting::whole("alphabet", Role::Rule)
    .read_as(Form::Word, |text| Ok(read_alphabet(text)?))
    .offered("Alphabet", "The symbols by name, such as rgbycm or 123456789");

const ATTEMPTS: Setting =
    Setting::whole("attempts", Role::Rule).offered("Attempts", "Guesses allowed");

const ADVERSARY: Setting = Setting::switch("adversary", Role::Mode)
    .offered("Adversary", "Fix no secret: each guess gets the feedback that leaves the most");

/// Only the rules can read a code, so it is checked with the settings as a whole.
const SECRET: Setting = Setting::whole("secret", Role::Own)
    .read_as(Form::Word, |text| Ok(text.trim().to_owned()))
    .offered("Your own secret", "The code to find [default: drawn at random]");

const LEADING_ZERO: Setting = Setting::switch("leading-zero", Role::Rule);

pub const ZERO_IN_BULLS: Setting =
    LEADING_ZERO.offered("The secret may start with 0", "Let a secret start with 0");

/// Any symbol may always come first, so on and off are the same.
pub const ZERO_IN_MASTERMIND: Setting = Setting {
    read: |text| (LEADING_ZERO.read)(text).map(|_| "off".to_owned()),
    ..LEADING_ZERO.unoffered("For bulls only")
};

pub const OF_BULLS: &[Setting] = &[
    LENGTH,
    SYMBOLS.usually("10"),
    ALPHABET,
    ATTEMPTS.usually("40"),
    ZERO_IN_BULLS,
    ADVERSARY,
    SECRET,
];

pub const OF_MASTERMIND: &[Setting] = &[
    LENGTH,
    SYMBOLS.usually("6"),
    ALPHABET,
    ATTEMPTS.usually("10"),
    ZERO_IN_MASTERMIND,
    ADVERSARY,
    SECRET,
];

/// The rules that the settings make of the usual ones.
pub fn rules_under(usual: Rules, settings: &Settings) -> Result<Rules, Message> {
    let or = |name, usual| settings.get(name).unwrap_or(usual);
    let alphabet = settings.text("alphabet");
    let symbols = or("symbols", alphabet.map_or(usual.symbols(), |names| names.len() as u32));
    let rules = usual
        .with_size(or("length", usual.length()), symbols)?
        .with_attempts(or("attempts", usual.attempts()))?;
    let rules = match alphabet {
        Some(names) if names.len() != symbols as usize => {
            return Err(Message::from(Refusal::AlphabetSize(names.len())).blaming(Some("symbols")));
        }
        Some(names) => rules.with_alphabet(names)?,
        None => rules,
    };
    Ok(if settings.has("leading-zero") { rules.with_leading_zero() } else { rules })
}

/// A record gives the length by its secret, and an adversary's secret is only one that fitted.
pub fn recorded(puzzle: &Value) -> Vec<(String, String)> {
    let mut pairs = pairs_of(puzzle);
    pairs.retain(|(name, _)| name != "secret" || puzzle["adversary"] != true);
    let length = puzzle["secret"].as_str().map_or(0, |secret| secret.chars().count());
    pairs.push(("length".to_owned(), length.to_string()));
    without_implied(puzzle, pairs)
}

/// What a record holds of the rules, but for the length.
pub fn recording(rules: Rules) -> Value {
    let mut puzzle = json!({
        "symbols": rules.symbols(),
        "leading_zero": rules.leading_zero(),
        "attempts": rules.attempts(),
    });
    if rules.is_renamed() {
        puzzle["alphabet"] = rules.alphabet().into();
    }
    puzzle
}

/// An alphabet says how many symbols there are, and whether one of them is 0.
pub fn without_implied(puzzle: &Value, mut pairs: Vec<(String, String)>) -> Vec<(String, String)> {
    if let Some(alphabet) = puzzle["alphabet"].as_str() {
        pairs.retain(|(name, _)| {
            name != "symbols" && (name != "leading-zero" || alphabet.contains('0'))
        });
    }
    pairs
}

/// `4 digits of 1 to 6, which may repeat`.
pub fn secret_in_words(rules: Rules) -> String {
    let (first, last) = rules.digits().into_inner();
    let kind = match (rules.repeats(), rules.leading_zero()) {
        (true, _) => "which may repeat",
        (false, true) => "all different",
        (false, false) => "all different, the first never 0",
    };
    if rules.is_renamed() {
        return format!("{} of {}, {kind}", count(rules.length(), "symbol"), rules.alphabet());
    }
    format!("{} of {first} to {last}, {kind}", count(rules.length(), "digit"))
}
