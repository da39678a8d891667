//! Room codes, tokens and seeds: all that comes from the system's entropy.

use data_encoding::HEXLOWER;
use sha2::{Digest, Sha256};

use crate::failure::Failure;

/// With no vowels no code is a word, and with no 0, 1 or L none is misread from a projector.
const CODE_SYMBOLS: &[u8] = b"BCDFGHJKMNPQRSTVWXZ23456789";
const CODE_LENGTH: usize = 6;

/// What is stored of a token. One of 128 random bits needs no salt and no slow hash.
pub type Hash = [u8; 32];

pub fn hash(token: &str) -> Hash {
    Sha256::digest(token).into()
}

pub fn token() -> Result<String, Failure> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(Failure::internal)?;
    Ok(HEXLOWER.encode(&bytes))
}

pub fn seed() -> Result<u64, Failure> {
    getrandom::u64().map_err(Failure::internal)
}

pub fn code(prefix: Option<char>) -> Result<String, Failure> {
    let base = CODE_SYMBOLS.len() as u64;
    let digits = std::iter::successors(Some(seed()?), |rest| Some(rest / base));
    let symbols = digits.map(|rest| char::from(CODE_SYMBOLS[(rest % base) as usize]));
    Ok(prefix.into_iter().chain(symbols).take(CODE_LENGTH).collect())
}

/// A code as it is kept, however it was typed.
pub fn read_code(typed: &str) -> String {
    let plain = fourfold_core::typed::plain(typed);
    let symbols = plain.chars().filter(char::is_ascii_alphanumeric).take(2 * CODE_LENGTH);
    symbols.map(|symbol| symbol.to_ascii_uppercase()).collect()
}

pub fn read_prefix(typed: &str) -> Result<char, String> {
    match read_code(typed).as_bytes() {
        [symbol] if CODE_SYMBOLS.contains(symbol) => Ok(char::from(*symbol)),
        _ => Err(format!("it must be one of {}", String::from_utf8_lossy(CODE_SYMBOLS))),
    }
}
