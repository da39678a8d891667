//! What kind of file it is, and its text whatever the compression and the encoding.

use std::io::{self, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;

use super::workbook;

pub type Source = Box<dyn Read>;

const GZIP: &[u8] = b"\x1f\x8b";
const ZIP: &[u8] = b"PK\x03\x04";

/// The magic numbers of unsupported formats, and their names.
const REFUSED: [(&[u8], &str); 14] = [
    (b"\xd0\xcf\x11\xe0", "an old Office file, such as .xls"),
    (b"%PDF-", "a PDF"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
    (b"GIF8", "a picture"),
    (b"PAR1", "Parquet"),
    (b"ARROW1", "Arrow"),
    (b"\x93NUMPY", "a NumPy array"),
    (b"SQLite format", "an SQLite database"),
    (b"\x28\xb5\x2f\xfd", "packed with Zstandard"),
    (b"\xfd7zXZ", "packed with xz"),
    (b"BZh9", "packed with bzip2"),
    (b"7z\xbc\xaf", "a 7-Zip archive"),
    (b"{\\rtf", "rich text"),
];

/// The bytes of its text, in UTF-8 or a code page, and perhaps a note on what is left out.
pub fn open(source: Source) -> io::Result<(Source, Option<String>)> {
    let (mut start, mut source) = peek(source)?;
    if start.starts_with(GZIP) {
        (start, source) = peek(Box::new(MultiGzDecoder::new(source)))?;
    }
    if start.starts_with(ZIP) {
        let (text, note) = workbook::first_sheet(source)?;
        return Ok((Box::new(Cursor::new(text)), note));
    }
    if let Some((_, kind)) = REFUSED.iter().find(|(magic, _)| start.starts_with(magic)) {
        return Err(not_text(kind));
    }
    let utf16 = match start[..] {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => Some(UTF_16BE),
        _ => None,
    };
    if utf16.is_some() {
        let decoder = DecodeReaderBytesBuilder::new().encoding(utf16).build(source);
        (start, source) = peek(Box::new(decoder))?;
    }
    if is_binary(&start) { Err(not_text("binary")) } else { Ok((source, None)) }
}

pub fn not_text(kind: &str) -> io::Error {
    io::Error::other(format!("it is {kind}, not text: save it as CSV, JSON or .xlsx"))
}

/// Its first bytes, and all of it. It waits for no more than a line, or a file's signature.
fn peek(mut source: Source) -> io::Result<(Vec<u8>, Source)> {
    const SIGNATURE: usize = 16;
    let (mut start, mut buffer) = (Vec::new(), [0; 4096]);
    while start.len() < SIGNATURE && !start.iter().any(|byte| b"\r\n".contains(byte)) {
        match source.read(&mut buffer)? {
            0 => return Ok((start.clone(), Box::new(Cursor::new(start)))),
            length => start.extend(&buffer[..length]),
        }
    }
    Ok((start.clone(), Box::new(Cursor::new(start).chain(source))))
}

/// One byte in ten of compressed data is a control character. A stray one in text spoils only its row.
fn is_binary(start: &[u8]) -> bool {
    let is_control = |byte: &&u8| matches!(byte, 0..=8 | 0x0e..=0x19 | 0x1c..=0x1f);
    let controls = start.iter().filter(is_control).count();
    controls > 1 && 50 * controls > start.len()
}
