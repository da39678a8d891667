//! Feeds the reader of files any bytes. It must not panic or hang, and must give the same rows
//! however the bytes arrive. The readers of hands, codes and feedback get the same text.

#![no_main]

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

fn rows(source: Box<dyn Read>, answers: bool, names_target: bool) -> Vec<String> {
    // Half the time, the command says where the target is.
    let columns = Vec::from_iter(names_target.then(|| "target=a.b".parse().unwrap()));
    let expected =
        input::Expected { answers, for_summary: answers, columns, target: Some(24.into()) };
    let Ok(mut reader) = input::Reader::new(source, expected.clone()) else { return Vec::new() };
    let (mut parser, mut rows) = (input::Parser::new(expected), Vec::new());
    while let Ok(Some(block)) = reader.next(4) {
        for record in &block.records {
            let (id, fields) = parser.row(&block, record);
            if let Some(id) = &id {
                assert!(
                    !id.contains('\n') && serde_json::from_str::<serde::de::IgnoredAny>(id).is_ok()
                );
            }
            let fields = fields.map(|it| {
                let samples = it.answer.map(|answer| match answer {
                    input::Answer::One(text) => vec![Some(text.into_owned())],
                    input::Answer::Samples(texts) => texts,
                });
                (it.hand, it.target, samples, it.rules, it.level)
            });
            rows.push(format!("{} {id:?} {fields:?}", record.line));
        }
    }
    rows
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (answers, names_target) = (bytes.len() % 2 == 1, bytes.len() % 4 > 1);
    let read = |source| rows(source, answers, names_target);
    read(Box::new(Cursor::new(bytes.to_vec())));
    // A code page is detected from as much as has arrived.
    let utf8 = || Cursor::new(String::from_utf8_lossy(bytes).into_owned().into_bytes());
    let start = || Cursor::new(vec![b'\n'; START]);
    assert_eq!(
        read(Box::new(start().chain(utf8()))),
        read(Box::new(start().chain(Trickle(utf8()))))
    );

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
