//! The flags that every command takes.

use std::io::{self, Write};

use clap::Args;
use fourfold_core::play::read_whole;
use fourfold_core::random::Random;
use fourfold_words::{Language, Message, msg};

use crate::failure::Failure;
use crate::language::{self, plain};

#[derive(Args)]
#[command(next_help_heading = "Everywhere")]
pub struct Global {
    /// Fix whatever is random (0 to 2^64-1)
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| read_whole(text, u64::MAX))]
    pub seed: Option<u64>,
    /// Print one JSON object a line, and nothing else, on standard output
    #[arg(long, global = true)]
    pub json: bool,
    /// The language, such as zh, es or fr [default: the system's in play, and else English]
    #[arg(long, global = true, value_name = "TAG", value_parser = language::read)]
    pub lang: Option<&'static dyn Language>,
}

impl Global {
    /// `--seed`, or else one from the system.
    pub fn any_seed(&self) -> Result<u64, Failure> {
        let seed = self.seed.map_or_else(getrandom::u64, Ok);
        seed.map_err(|error| {
            Failure::new(msg!("failure-no-seed", flag = "--seed", cause = error.to_string()))
        })
    }

    /// Prints a line for people: under `--json`, on standard error.
    pub fn remark(&self, remark: &Message) -> io::Result<()> {
        let line = plain(remark);
        match self.json {
            true => writeln!(io::stderr(), "{line}"),
            false => writeln!(io::stdout(), "{line}"),
        }
    }

    pub fn random(&self) -> Result<Random, Failure> {
        self.any_seed().map(Random::new)
    }
}
