//! Times the release binary as a whole process, and checks each answer before it counts.
//! `cargo bench -- WORD` runs only the cases whose command holds that word.

mod arithmetic;
mod bulk;
mod code;
mod history;
mod startup;

use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// Each case is repeated for about this long, and at least `MIN_RUNS` times.
const BUDGET: Duration = Duration::from_secs(1);
const MIN_RUNS: usize = 3;

fn main() {
    let filter = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    let bench = Bench { filter, home: tempfile::tempdir().expect("a scratch folder") };
    println!("{:>12} {:>12}  command", "median", "fastest");
    // First, since the system tells only the most memory that any run so far has taken.
    history::run(&bench);
    startup::run(&bench);
    arithmetic::run(&bench);
    code::run(&bench);
    bulk::run(&bench);
}

struct Bench {
    filter: String,
    home: tempfile::TempDir,
}

impl Bench {
    /// The working folder of every run, which also holds its history.
    fn home(&self) -> &Path {
        self.home.path()
    }

    fn wants(&self, words: &str) -> bool {
        words.contains(&self.filter)
    }

    /// Times `fourfold WORDS` to its end, with no input. Its output must hold `expected`.
    fn time(&self, words: &str, expected: &str) {
        self.time_checked(words, |output| output.contains(expected));
    }

    fn time_checked(&self, words: &str, is_right: impl Fn(&str) -> bool) {
        if !self.wants(words) {
            return;
        }
        let (began, mut times) = (Instant::now(), Vec::new());
        while times.len() < MIN_RUNS || began.elapsed() < BUDGET {
            let mut command = Command::new(env!("CARGO_BIN_EXE_fourfold"));
            command
                .args(words.split(' '))
                .current_dir(self.home())
                .env("FOURFOLD_HOME", self.home());
            let (started, mut output) = (Instant::now(), String::new());
            let mut child =
                command.stdin(Stdio::null()).stdout(Stdio::piped()).spawn().expect("it starts");
            child.stdout.take().expect("a pipe").read_to_string(&mut output).expect("text");
            child.wait().expect("it ends");
            times.push(started.elapsed());
            assert!(is_right(&output), "`fourfold {words}` gave a wrong answer");
        }
        times.sort();
        println!("{:>12.2?} {:>12.2?}  {words}", times[times.len() / 2], times[0]);
    }
}
