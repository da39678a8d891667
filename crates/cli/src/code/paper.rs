//! The puzzles of `worksheet`: dealt, or read from what `generate` wrote.

use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use fourfold_core::code::{CluePuzzle, Level, Rules, Turn};
use fourfold_core::dataset::Clue;
use fourfold_core::tools::ToMessage;
use fourfold_print::Worksheet;
use fourfold_words::Message;
use serde::Deserialize;

use crate::failure::Failure;
use crate::source;
use crate::worksheet::{GivenRows, Puzzles};

/// A longer line is cut short, and so is refused as JSON.
const MAX_LINE_BYTES: u64 = 1 << 20;

pub struct Clues {
    pub rules: Rules,
    pub level: Option<Level>,
}

#[derive(Deserialize)]
struct Row {
    clues: Vec<Clue>,
}

impl Clues {
    fn read(&self, line: &[u8]) -> Result<Vec<Turn>, Message> {
        let Row { clues } = serde_json::from_slice(line).map_err(|_| {
            let row = r#"{"clues":[{"guess":"1234","in_place":1,"out_of_place":0},...]}"#;
            Message::verbatim(format!("it is not a row as generate writes them: {row}"))
        })?;
        clues
            .iter()
            .map(|clue| clue.turn(self.rules))
            .collect::<Result<_, _>>()
            .map_err(|error| error.to_message())
    }
}

impl Puzzles for Clues {
    fn dealt(&self, seed: u64) -> Worksheet {
        Worksheet::of_clues(self.rules, self.level, seed)
    }

    fn given(&self, path: &Path) -> Result<Worksheet, Failure> {
        let unreadable = |error| source::unreadable(path, &error);
        let file = source::open(path).map_err(unreadable)?;
        let mut text = BufReader::new(DecodeReaderBytesBuilder::new().strip_bom(true).build(file));
        let mut rows = GivenRows::new(path);
        for number in 1.. {
            let mut line = Vec::new();
            (&mut text).take(MAX_LINE_BYTES).read_until(b'\n', &mut line).map_err(unreadable)?;
            if line.is_empty() {
                break;
            } else if !line.trim_ascii().is_empty() {
                rows.push(number, self.read(&line))?;
            }
        }
        let puzzles = rows.solve(|clues| Ok(CluePuzzle::new(self.rules, clues)?))?;
        Ok(Worksheet::of_given_clues(puzzles)?)
    }
}
