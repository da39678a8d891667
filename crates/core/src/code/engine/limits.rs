//! How large a game each kind of work accepts. Size decides, never the clock.

use crate::code::{Rules, SolveError};

/// The most codes that are listed one by one: for counting secrets, hints and the adversary.
pub const LISTED_CODES: u64 = 4_000_000;

/// The most codes that the solvers index: for strategies and reviews.
pub const SOLVER_CODES: u64 = u16::MAX as u64;

/// The most memory that the search's transposition table holds.
pub const TABLE_BYTES: usize = 1 << 30;

/// For each length from 1, the most symbols with which a whole game is solved exactly.
const PROVABLE_WITH_REPEATS: [u32; 10] = [10, 10, 10, 10, 6, 4, 3, 3, 2, 2];
const PROVABLE_WITHOUT_REPEATS: [u32; 10] = [10, 10, 10, 10, 8, 6, 0, 0, 0, 0];

/// The same in hard mode, where each takes at most ten minutes of one processor.
const CONSISTENT_WITH_REPEATS: [u32; 10] = [10, 10, 10, 10, 8, 5, 4, 3, 3, 2];
const CONSISTENT_WITHOUT_REPEATS: [u32; 10] = [10, 10, 10, 10, 8, 7, 0, 0, 0, 0];

/// Refuses rules with more than `limit` codes.
pub fn check_codes(rules: &Rules, limit: u64) -> Result<(), SolveError> {
    match rules.code_count() {
        codes if codes > limit => Err(SolveError::TooManyCodes { codes, limit }),
        _ => Ok(()),
    }
}

/// Refuses rules under which a review, which plays out whole strategies, would keep a player
/// waiting. Long codes have many feedbacks, and so take longer.
pub fn check_reviewable(rules: &Rules) -> Result<(), SolveError> {
    check_codes(rules, if rules.length() <= 6 { SOLVER_CODES } else { 25_000 })
}

/// Refuses rules whose optimal strategy is out of reach.
pub fn check_provable(rules: &Rules) -> Result<(), SolveError> {
    let table = match (rules.is_consistent(), rules.repeats()) {
        (false, true) => PROVABLE_WITH_REPEATS,
        (false, false) => PROVABLE_WITHOUT_REPEATS,
        (true, true) => CONSISTENT_WITH_REPEATS,
        (true, false) => CONSISTENT_WITHOUT_REPEATS,
    };
    let (length, most_symbols) = (rules.length(), table[rules.length() as usize - 1]);
    if rules.symbols() > most_symbols {
        return Err(SolveError::TooHardToProve { length, most_symbols });
    }
    Ok(())
}

/// The largest position that advice and reviews solve exactly, while a player waits.
pub fn exact_secrets(rules: &Rules) -> usize {
    match (rules.length(), rules.code_count()) {
        (..=4, ..=1296) => 1296,
        (..=5, _) if rules.is_consistent() => 600,
        _ if rules.is_consistent() => 300,
        (..=4, ..=5040) => BOOK_SECRETS,
        (..=5, _) => 100,
        _ => 25,
    }
}

/// The width of the beam that advises on a position too large for that.
pub fn advice_width(rules: &Rules, secrets: usize) -> u16 {
    match secrets as u64 * rules.code_count() {
        ..30_000_000 => 9,
        30_000_000..250_000_000 => 3,
        _ => 1,
    }
}

/// The book holds every position of default Bulls and Cows with more secrets than this.
const BOOK_SECRETS: usize = 280;
