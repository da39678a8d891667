//! Feeds the reader of files any bytes. It must not panic or hang, and must give the same rows
//! however the bytes arrive. The readers of hands, codes and feedback get the same text.

#![no_main]

#[expect(dead_code, reason = "only the command has a use for notes")]
#[path = "../cli/src/input/mod.rs"]
mod input;

use std::io::{Cursor, Read};

use fourfold_core::arithmetic::{Hand, Numbers};
use fourfold_core::code::Rules;

/// The first bytes of a file decide its kind, so those always arrive together.
const START: usize = 4096;

/// Gives a few bytes at a time.
struct Trickle(Cursor<Vec<u8>>);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let length = buffer.len().min(3);
        self.0.read(&mut buffer[..length])
    }
}

fn rows(source: Box<dyn Read>, answers: bool) -> Vec<String> {
    let Ok(mut reader) = input::Reader::new(source, answers) else { return Vec::new() };
    let (mut parser, mut rows) = (input::Parser::new(answers), Vec::new());
    while let Ok(Some(block)) = reader.next(4) {
        for record in &block.records {
            let row = parser.row(&block, record);
            if let Some(id) = &row.id {
                assert!(
                    !id.contains('\n') && serde_json::from_str::<serde::de::IgnoredAny>(id).is_ok()
                );
            }
            let fields = row.fields.map(|it| (it.hand, it.target, it.answer));
            rows.push(format!("{} {:?} {fields:?}", row.line, row.id));
        }
    }
    rows
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let answers = bytes.len().is_multiple_of(2);
    rows(Box::new(Cursor::new(bytes.to_vec())), answers);
    let start = || Cursor::new(vec![b'\n'; START]);
    let whole = rows(Box::new(start().chain(Cursor::new(bytes.to_vec()))), answers);
    assert_eq!(whole, rows(Box::new(start().chain(Trickle(Cursor::new(bytes.to_vec())))), answers));

    let text = String::from_utf8_lossy(bytes);
    if let Ok(hand) = text.parse::<Hand>() {
        assert_eq!(hand.to_string().parse(), Ok(hand));
    }
    if let Ok(numbers) = text.parse::<Numbers>() {
        assert!(numbers.to_string().parse::<Numbers>().unwrap().values().eq(numbers.values()));
    }
    for rules in [Rules::bulls(), Rules::mastermind().with_alphabet("rgbycm").unwrap()] {
        let _ = (rules.feedback(&text), rules.with_alphabet(&text));
        if let Ok(turn) = rules.turn(&text) {
            assert_eq!(rules.turn(&turn.to_string()), Ok(turn));
        }
    }
});
