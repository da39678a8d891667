//! The flags that every command takes.

use clap::Args;
use fourfold_core::random::Random;

use crate::failure::Failure;

#[derive(Args)]
#[command(next_help_heading = "Everywhere")]
pub struct Global {
    /// Fix whatever is random (0 to 2^64-1)
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<u64>,
    /// Print one JSON object a line, and nothing else, on standard output
    #[arg(long, global = true)]
    pub json: bool,
}

impl Global {
    /// `--seed`, or else one from the system.
    pub fn any_seed(&self) -> Result<u64, Failure> {
        let seed = self.seed.map_or_else(getrandom::u64, Ok);
        seed.map_err(|error| Failure::because("the system gave no seed (pass --seed)", error))
    }

    pub fn random(&self) -> Result<Random, Failure> {
        self.any_seed().map(Random::new)
    }
}
