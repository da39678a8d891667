//! What kind of file it is, and its text whatever the compression and the encoding.

use std::io::{self, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use file_format::{FileFormat, Kind};
use flate2::read::MultiGzDecoder;

use super::workbook;

pub type Source = Box<dyn Read>;

/// The bytes of its text, in UTF-8 or a code page, and perhaps a note on what is left out.
pub fn open(source: Source) -> io::Result<(Source, Option<String>)> {
    let (mut start, mut source) = peek(source)?;
    if FileFormat::from_bytes(&start) == FileFormat::Gzip {
        (start, source) = peek(Box::new(MultiGzDecoder::new(source)))?;
    }
    // No library knows UTF-16 that has no byte order mark, and the first release read it.
    let utf16 = match start[..] {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => Some(UTF_16BE),
        _ => None,
    };
    if utf16.is_some() {
        let decoder = DecodeReaderBytesBuilder::new().encoding(utf16).build(source);
        (start, source) = peek(Box::new(decoder))?;
    }
    // A word can be a signature by chance, such as that of a picture or a program.
    let (format, is_word) =
        (FileFormat::from_bytes(&start), start.first().is_none_or(u8::is_ascii));
    let may_be_text = format == FileFormat::ArbitraryBinaryData
        || (is_word && !matches!(format.kind(), Kind::Document | Kind::Compressed));
    match format {
        FileFormat::Zip => workbook::first_sheet(source),
        _ if may_be_text && !is_binary(&start) => Ok((source, None)),
        FileFormat::ArbitraryBinaryData => Err(not_text("binary")),
        FileFormat::CompoundFileBinary => Err(not_text("an old Office file, such as .xls")),
        _ => Err(not_text(&format!("{} ({})", format.name(), format.extension().to_uppercase()))),
    }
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
