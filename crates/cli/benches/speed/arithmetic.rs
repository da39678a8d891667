//! Solving and the censuses.

use crate::Bench;

pub fn run(bench: &Bench) {
    bench.time("24 census --threads 1 --json", r#""solvable":1362,"distinct_solutions":3017"#);
    bench.time("24 census --max 40 --threads 1 --json", r#""distinct_solutions":79443"#);
    bench.time("24 census --cards 5 --threads 1 --json", r#""distinct_solutions":88021"#);
    bench.time("24 census --allow powers --threads 1 --json", r#""hands":1820"#);
    // Small cards have the most values under house rules, and a miss must try them all.
    for numbers in ["3 4 8 9", "2 3 4 8 9"] {
        let allow = "--allow powers,roots,factorials,joining";
        bench.time(&format!("24 solve {numbers} --target 999983 {allow}"), "No solution");
    }
    for (tiles, ways) in [("3 6", 2), ("3 6 7", 100), ("3 6 7 9", 3135)] {
        bench.time(
            &format!("countdown solve 25 50 75 100 {tiles} --target 952 --all"),
            &format!("has {ways} distinct"),
        );
    }
    for threads in [1, 2] {
        bench.time(
            &format!("countdown census --threads {threads} --json"),
            r#""solvable":10871986,"perfect_sets":1226"#,
        );
    }
    // The slowest kind of puzzle: large primes share no values, and nothing cuts the search short.
    let (six, eight) = ("9973 9871 7013 5003 3001 2003", "9973 9871 7013 5003 3001 2003 6007 8009");
    for game in ["24", "countdown"] {
        for numbers in [six, eight] {
            bench.time(&format!("{game} solve {numbers} --target 999983"), "No solution");
        }
    }
    bench.time("countdown solve 25 50 75 100 3 6 --target 998", "= 997");
    bench.time("countdown solve 2 3 4 5 6 7 8 9 --target 999999", "= 362880");
}
