//! A file of rows, read ahead on a thread of its own.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, sync_channel};

use clap::Args;
use fourfold_words::Message;

use crate::failure::{self, Failure};
use crate::input::{Block, Expected, Named, Reader};
use crate::source;

/// The most columns and keys that are named as not read.
const MAX_NOTES: usize = 100;

pub const NO_ANSWER: &str = "the row has no answer: say where it is, with --column answer=NAME";

#[derive(Args)]
pub struct ColumnNames {
    /// Say which column or key of a file holds the numbers, target, answer or id, such as
    /// target=output or target=truth.value; may be given more than once
    #[arg(long, value_name = "THING=NAME")]
    pub column: Vec<Named>,
}

/// The blocks of a file. Each column or key that is ignored is noted once on standard error.
pub struct Rows {
    path: PathBuf,
    /// `None` marks the end.
    blocks: Receiver<io::Result<Option<Block>>>,
    told: BTreeSet<String>,
}

impl Rows {
    /// Starts on a file, or on standard input for `-`, in blocks of up to about `most` rows.
    pub fn open(path: &Path, expected: Expected, most: usize) -> Self {
        let file = path.to_owned();
        let (sender, blocks) = sync_channel(0);
        std::thread::spawn(move || {
            let read = || {
                let mut reader = Reader::new(source::open(&file)?, expected)?;
                while let Some(block) = reader.next(most)? {
                    sender.send(Ok(Some(block))).map_err(|_| io::ErrorKind::BrokenPipe)?;
                }
                Ok(None)
            };
            // If the receiver is gone, the command is already ending with another error.
            let _ = sender.send(read());
        });
        Self { path: path.to_owned(), blocks, told: BTreeSet::new() }
    }

    pub fn next(&mut self) -> Result<Option<Block>, Failure> {
        let block = self.blocks.recv().map_err(io::Error::other).flatten();
        let mut block = block.map_err(|error| source::unreadable(&self.path, &error))?;
        block.iter_mut().for_each(|block| self.tell_all(&mut block.notes));
        Ok(block)
    }

    pub fn tell_all(&mut self, notes: &mut Vec<String>) {
        notes.drain(..).for_each(|note| self.tell(note));
    }

    fn tell(&mut self, note: String) {
        if self.told.len() < MAX_NOTES && !self.told.contains(&note) {
            failure::note(&Message::verbatim(&note));
            self.told.insert(note);
        }
    }
}
