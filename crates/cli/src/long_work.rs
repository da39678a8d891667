//! Threads and the progress bar, for commands that may take a while. Nothing here catches a signal:
//! a shell stops its loop only if the program dies of Ctrl-C.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use clap::Args;
use fourfold_core::Watch;
use fourfold_core::play::read_within;
use fourfold_words::Message;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::failure::Failure;
use crate::language::plain;

/// Work that ends sooner than this never flashes a bar.
const QUIET_START: Duration = Duration::from_millis(200);

const TICK: Duration = Duration::from_millis(100);

#[derive(Args)]
pub struct Threads {
    /// Threads to use [default: every core]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| read_within(text, 1..=256))]
    threads: Option<u64>,
}

impl Threads {
    /// Sizes the pool that the core works in. Call it before any work.
    pub fn apply(&self) -> Result<(), Failure> {
        if let Some(threads) = self.threads {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads as usize);
            pool.use_current_thread().build_global()?;
        }
        Ok(())
    }
}

/// A bar on standard error, if that is a terminal.
pub struct Progress(ProgressBar);

impl Progress {
    /// Runs `work` under a bar, whose spinner turns even before any progress is reported.
    pub fn watch<T, E: Into<Failure>>(
        label: Message,
        work: impl FnOnce(&Self) -> Result<T, E>,
    ) -> Result<T, Failure> {
        let progress = Self(ProgressBar::hidden());
        if !io::stderr().is_terminal() {
            return work(&progress).map_err(Into::into);
        }
        let template = "{spinner} {msg} [{wide_bar}] {percent:>3}% {elapsed}";
        let style =
            ProgressStyle::with_template(template)?.progress_chars("=> ").tick_chars("-\\|/ ");
        let (working, ended) = mpsc::channel::<()>();
        let bar = &progress.0;
        let result = std::thread::scope(|scope| {
            scope.spawn(move || {
                let goes_on = |wait| ended.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
                if goes_on(QUIET_START) {
                    bar.set_style(style);
                    bar.set_message(plain(&label));
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                    while goes_on(TICK) {
                        bar.tick();
                    }
                }
            });
            let _working = working;
            work(&progress)
        });
        bar.finish_and_clear();
        result.map_err(Into::into)
    }

    /// Lets `print` write to the same terminal.
    pub fn above<T>(&self, print: impl FnOnce() -> T) -> T {
        self.0.suspend(print)
    }
}

impl Watch for Progress {
    fn progress(&self, done: u64, total: u64) {
        if !self.0.is_hidden() {
            self.0.set_length(total);
            self.0.set_position(done);
        }
    }
}
