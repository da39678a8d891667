//! The codes that carry homework and hand-ins: `HANDIN-1-F3D…`.
//!
//! A code is its label, its format's version, and base 32 of its text as a zlib stream, which has a
//! checksum. Capitals, digits and hyphens make the smallest QR codes, and no mail program or form
//! escapes them.

use data_encoding::BASE32HEX_NOPAD as BASE32;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use percent_encoding::percent_decode_str;

const VERSION: u8 = b'1';

/// More than 50 puzzles of the longest working come to.
const MAX_TEXT_BYTES: usize = 4 << 20;

type Opened = Result<String, Unopened>;

/// Why a code does not open.
pub(super) enum Unopened {
    Newer,
    /// It holds what could be read before the damage.
    Damaged(String),
}

pub(super) fn seal(label: &str, text: &str) -> String {
    let body = BASE32.encode(&compress_to_vec_zlib(text.as_bytes(), 10));
    format!("{label}-{}-{body}", char::from(VERSION))
}

/// Each code with this label in any text: the line that it starts on, from 1, and what it holds. It
/// reads past the line breaks, quote marks and escapes that a mail program puts into a long one.
pub(super) fn open_all(label: &str, text: &str) -> impl Iterator<Item = (usize, Opened)> + use<> {
    let (mut unbroken, mut line_starts) = (Vec::new(), Vec::new());
    for line in text.split('\n') {
        line_starts.push(unbroken.len());
        let bytes = percent_decode_str(line).map(|byte| byte.to_ascii_uppercase());
        unbroken.extend(bytes.filter(|it| !it.is_ascii_whitespace() && !b">=".contains(it)));
    }
    let mark = format!("{label}-");
    let starts = Vec::from_iter(memchr::memmem::find_iter(&unbroken, &mark));
    (0..starts.len()).filter_map(move |at| {
        let end = starts.get(at + 1).map_or(unbroken.len(), |&next| next);
        let opened = match &unbroken[starts[at] + mark.len()..end] {
            [VERSION, b'-', body @ ..] => unseal(body),
            [b'2'..=b'9', b'-', ..] => Err(Unopened::Newer),
            [] | [VERSION, ..] => Err(Unopened::Damaged(String::new())),
            _ => return None,
        };
        Some((line_starts.partition_point(|&start| start <= starts[at]), opened))
    })
}

/// A stream knows its own end, so whatever follows a code does no harm.
fn unseal(body: &[u8]) -> Opened {
    let is_symbol = |byte: &u8| matches!(byte, b'0'..=b'9' | b'A'..=b'V');
    let mut symbols = Vec::from_iter(body.iter().copied().take_while(is_symbol));
    symbols.resize(symbols.len().next_multiple_of(8), b'0');
    let bytes = BASE32.decode(&symbols).unwrap_or_default();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    match decompress_to_vec_zlib_with_limit(&bytes, MAX_TEXT_BYTES) {
        Ok(bytes) => Ok(text(&bytes)),
        Err(error) => Err(Unopened::Damaged(text(&error.output))),
    }
}
