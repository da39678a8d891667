//! Seeds and dates keep their puzzles for good. If one of these fails, the code is wrong.

use crate::harness::run;

#[test]
fn dates_keep_their_puzzles() {
    for (date, hand, tiles, bulls, mastermind) in [
        ("2026-12-25", "4 8 7 5", "75 8 5 4 5 2   Target: 414", "9324", "3242"),
        ("2027-01-01", "3 9 9 4", "75 1 4 10 1 8   Target: 474", "5371", "6222"),
        ("2028-02-29", "5 10 2 6", "100 25 4 9 6 3   Target: 901", "2638", "2262"),
    ] {
        for (game, puzzle) in
            [("24", hand), ("countdown", tiles), ("bulls", bulls), ("mastermind", mastermind)]
        {
            run(&format!("{game} daily --date {date} --seed 9"), "").shows(&[date, puzzle]);
        }
    }
}

#[test]
fn dates_keep_their_fives() {
    for (date, hands) in [
        ("2027-01-01", ["7 8 4 8", "5 2 1 12", "3 9 9 4", "10 10 4 12", "13 8 8 4"]),
        ("2028-02-29", ["13 2 13 1", "9 2 13 4", "1 7 10 13", "5 10 2 6", "9 11 12 12"]),
    ] {
        run(&format!("24 daily --five --date {date}"), "skip\n".repeat(5)).shows(&hands);
    }
}

#[test]
fn dates_keep_their_clues() {
    run("bulls clues daily --date 2027-01-01", "").shows(&["7306", "3241", "9260", "2584"]);
    run("mastermind clues daily --date 2027-01-01", "").shows(&["4333", "3552", "3251", "2322"]);
}

#[test]
fn seeds_keep_their_puzzles() {
    let games = ["24", "countdown", "bulls", "mastermind", "hilo", "24 classic"];
    for (seed, puzzles) in [
        (0, [": 6 12 6 6 ", "50 9 7 2 6 3   Target: 161", "5903", "4456", "was 61.", "#1931"]),
        (7, [": 5 8 7 4 ", "9 8 7 6 9 6   Target: 751", "3407", "1346", "was 8.", "#234:"]),
        (
            u64::MAX,
            [": 12 6 5 12 ", "8 1 3 6 2 8   Target: 218", "9386", "6442", "was 94.", "#2968"],
        ),
    ] {
        for (game, puzzle) in games.into_iter().zip(puzzles) {
            run(&format!("{game} --seed {seed}"), "").shows(&[puzzle]);
        }
    }
    run("24 generate --count 4 --seed 7 --max 99 --target 10..100 --unsolvable 0.5", "").shows(&[
        r#"[4,83,47,85],"target":65,"solvable":false"#,
        r#"[81,59,73,61],"target":34,"solvable":true"#,
        r#"[80,48,35,56],"target":35,"solvable":true"#,
        r#"[97,36,27,6],"target":80,"solvable":false"#,
    ]);
}

#[test]
fn a_seed_that_needs_a_long_search_keeps_its_puzzle() {
    let set = run("24 generate --count 1 --cards 7 --target 99991 --seed 1", "");
    set.shows(&["[10,10,1,10,9,10,10]"]);
}

#[test]
fn a_daily_cannot_be_changed() {
    run("bulls daily --length 5", "").refuses("same for everyone");
    run("24 daily --ops +", "").refuses("same for everyone");
    run("24 daily --date 2027-02-29", "").refuses("YYYY-MM-DD");
}
