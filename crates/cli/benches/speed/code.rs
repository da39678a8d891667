//! Strategies, advice and reviews.

use crate::Bench;

pub fn run(bench: &Bench) {
    for (rules, threads, total) in [
        ("mastermind", 1, 5625),
        ("mastermind --symbols 7", 1, 11_228),
        ("bulls --leading-zero", 1, 26_274),
        ("bulls --leading-zero", 2, 26_274),
        ("mastermind --symbols 8", 1, 20_471),
        ("bulls", 1, 23_283),
        ("bulls", 2, 23_283),
        ("bulls --consistent", 1, 23_620),
        ("mastermind --length 5 --symbols 7 --consistent", 1, 86_270),
    ] {
        let words = format!("{rules} strategy --method optimal --threads {threads}");
        bench.time(&words, &format!("{total} in all"));
    }
    let entropy = "mastermind --length 5 --symbols 8 strategy --method entropy --threads 1";
    bench.time(entropy, "179863 in all");
    bench.time("mastermind --length 5 --symbols 8 strategy --method beam", "best known");
    for game in ["bulls", "mastermind"] {
        let words = format!("{game} generate --count 10000 --seed 1");
        bench.time_checked(&words, |rows| rows.lines().count() == 10_000);
    }
    // Among the slowest positions that are answered exactly.
    bench.time("bulls assist 1023=0,2 4567=0,2", "245 secrets still fit.\nThe best guess");
    bench.time("mastermind assist", "The best guess is 1123");
    bench.time("bulls review --secret 3017 1234 2356 3017 --json", r#""after":274"#);
    bench.time("mastermind review --secret 6435 3333 3553 4144 --json", r#""before":64"#);
}
