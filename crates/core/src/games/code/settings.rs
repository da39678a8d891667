//! The settings of the code games, and the rules that they stand for.

use fourfold_words::{Message, msg};
use serde_json::{Value, json};

use crate::code::{ClueError, Level, MAX_LENGTH, MAX_SYMBOLS, Rules, SolveError, read_alphabet};
use crate::games::settings::{Form, Role, Setting, Settings, pairs_of};
use crate::refusal::Refusal;

pub const LENGTH: Setting = Setting::whole("length", Role::Rule)
    .usually("4")
    .offered(|| msg!("setting-length"), "Symbols in a code");

pub const SYMBOLS: Setting = Setting::whole("symbols", Role::Rule)
    .offered(|| msg!("setting-symbols"), "Symbols to choose from, up to 10");

pub const ALPHABET: Setting = Setting::whole("alphabet", Role::Rule)
    .read_as(Form::Word, |text| Ok(read_alphabet(text)?))
    .offered(|| msg!("setting-alphabet"), "The symbols by name, such as rgbycm or 123456789");

const ATTEMPTS: Setting =
    Setting::whole("attempts", Role::Rule).offered(|| msg!("setting-attempts"), "Guesses allowed");

const ADVERSARY: Setting =
    Setting::mode("adversary", || msg!("mode-adversary"), || msg!("mode-adversary-about"))
        .needing_dealing();

/// Only the rules can read a code, so it is checked with the settings as a whole.
const SECRET: Setting = Setting::whole("secret", Role::Own)
    .read_as(Form::Word, |text| Ok(text.trim().to_owned()))
    .offered(|| msg!("setting-secret"), "The code to find [default: drawn at random]");

const LEADING_ZERO: Setting = Setting::switch("leading-zero", Role::Rule);

pub const ZERO_IN_BULLS: Setting =
    LEADING_ZERO.offered(|| msg!("setting-leading-zero"), "Let a secret start with 0");

/// Any symbol may always come first, so on and off are the same.
pub const ZERO_IN_MASTERMIND: Setting =
    LEADING_ZERO.read_as(Form::Switch, |text| (LEADING_ZERO.read)(text).map(|_| "off".to_owned()));

const CONSISTENT: Setting = Setting::switch("consistent", Role::Rule).offered(
    || msg!("setting-consistent"),
    "Hard mode: every guess must be one that could be the secret",
);

pub const OF_BULLS: &[Setting] = &[
    LENGTH,
    SYMBOLS.usually("10"),
    ALPHABET,
    ATTEMPTS.usually("40"),
    ZERO_IN_BULLS,
    CONSISTENT,
    ADVERSARY,
    SECRET,
];

pub const OF_MASTERMIND: &[Setting] = &[
    LENGTH,
    SYMBOLS.usually("6"),
    ALPHABET,
    ATTEMPTS.usually("10"),
    ZERO_IN_MASTERMIND,
    CONSISTENT,
    ADVERSARY,
    SECRET,
];

/// The rules that the settings make of the usual ones.
pub fn rules_under(usual: Rules, settings: &Settings) -> Result<Rules, Refusal> {
    let alphabet = settings.text("alphabet");
    let symbols = (settings.whole("symbols", 2..=MAX_SYMBOLS as u32)?)
        .unwrap_or(alphabet.map_or(usual.symbols(), |names| names.len() as u32));
    let longest = if usual.repeats() { u32::MAX } else { symbols }.clamp(1, MAX_LENGTH as u32);
    let length = settings.whole("length", 1..=longest)?.unwrap_or(usual.length());
    let attempts = settings.whole("attempts", 1..=u32::MAX)?.unwrap_or(usual.attempts());
    let rules = usual.with_size(length, symbols)?.with_attempts(attempts)?;
    let rules = match alphabet {
        Some(names) if names.len() != symbols as usize => {
            return Err(Refusal::bad_setting(msg!("rules-alphabet-size", symbols = names.len()))
                .blaming("symbols"));
        }
        Some(names) => rules.with_alphabet(names)?,
        None => rules,
    };
    let rules = if settings.has(CONSISTENT.name) { rules.with_consistent_guesses() } else { rules };
    Ok(if settings.has("leading-zero") { rules.with_leading_zero() } else { rules })
}

/// A failure to deal a clue puzzle to a player, with the setting that is most likely its cause.
pub fn explain_clues(error: ClueError, level: Option<Level>) -> Refusal {
    let error = match error {
        // In play, a cancellation means that the wait grew too long.
        ClueError::Solve(SolveError::Cancelled) => ClueError::GaveUp { found: 0, level },
        error => error,
    };
    Refusal::from(error).blaming(level.map_or("length", |_| "level"))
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
pub fn secret_in_words(rules: Rules) -> Message {
    let ((first, last), length) = (rules.digits().into_inner(), rules.length());
    let kind = match (rules.repeats(), rules.leading_zero()) {
        (true, _) => msg!("secret-may-repeat"),
        (false, true) => msg!("secret-all-different"),
        (false, false) => msg!("secret-no-leading-zero"),
    };
    match rules.is_renamed() {
        true => msg!("secret-of-symbols", length, alphabet = rules.alphabet(), kind),
        false => msg!("secret-of-digits", length, first, last, kind),
    }
}
