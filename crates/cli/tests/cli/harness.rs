use std::time::Duration;

pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

/// Runs `fourfold` with these words, which are split at spaces, and this standard input.
pub fn run(words: &str, input: impl Into<Vec<u8>>) -> Run {
    run_args(&words.split_whitespace().collect::<Vec<_>>(), input)
}

pub fn run_args(args: &[&str], input: impl Into<Vec<u8>>) -> Run {
    run_in(tempfile::tempdir().unwrap().path(), args, input)
}

/// Runs `fourfold` with `home` as its working folder and as the folder for its history.
pub fn run_in(home: &std::path::Path, args: &[&str], input: impl Into<Vec<u8>>) -> Run {
    run_under("en", home, args, input)
}

/// The same on a system that has this locale.
pub fn run_under(
    system: &str,
    home: &std::path::Path,
    args: &[&str],
    input: impl Into<Vec<u8>>,
) -> Run {
    let output = assert_cmd::Command::new(env!("CARGO_BIN_EXE_fourfold"))
        .args(args)
        .current_dir(home)
        .env("FOURFOLD_HOME", home)
        .env("LANGUAGE", system)
        .write_stdin(input)
        .timeout(Duration::from_secs(600))
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

impl Run {
    /// Asserts status 0, and that these pieces are on standard output in this order.
    #[track_caller]
    pub fn shows(&self, pieces: &[&str]) -> &Self {
        assert_eq!(self.status, 0, "{}", self.err);
        let mut rest = self.out.as_str();
        for piece in pieces {
            rest = rest.split_once(piece).unwrap_or_else(|| panic!("no {piece:?} in:\n{rest}")).1;
        }
        self
    }

    /// Asserts status 2, with `cause` on standard error and nothing on standard output.
    #[track_caller]
    pub fn refuses(&self, cause: &str) {
        assert_eq!((self.status, self.out.as_str()), (2, ""), "{}", self.err);
        assert!(self.err.contains(cause), "no {cause:?} in: {}", self.err);
    }

    /// Standard output as JSON Lines.
    #[track_caller]
    pub fn rows(&self) -> Vec<serde_json::Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
