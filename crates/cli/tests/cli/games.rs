//! Old games, listed and reopened.

use crate::harness::run_in;

#[test]
fn the_first_releases_games_are_listed_and_reopened() {
    let home = tempfile::tempdir().unwrap();
    let games = |args: &[&str]| run_in(home.path(), &[&["games"], args].concat(), "");
    games(&[]).shows(&["No games finished yet"]);
    let history = include_str!("../../../core/tests/data/history-v1.jsonl");
    std::fs::write(home.path().join("history.jsonl"), history).unwrap();

    let rows = games(&["--json"]).rows();
    let numbers: Vec<_> = rows.iter().map(|row| row["number"].as_u64().unwrap()).collect();
    assert_eq!(numbers, [7, 6, 5, 4, 3, 2, 1]);
    assert_eq!(rows[3]["puzzle"]["secret"], "5831");
    games(&[]).shows(&["7  24 daily", "4 8 7 5", "Not solved", "1  24", "Solved in 0:41, 1 hint"]);
    games(&["1"]).shows(&["Moves:", "Solutions:", "8/(3-8/3)", "open '24?numbers=3,3,8,8'"]);
    games(&["4"]).shows(&["Secrets left", "1234", "5831"]);
    assert_eq!(games(&["5", "--json"]).rows()[0]["turns"][1]["guess"], "2222");
    games(&["8"]).refuses("they run from 1 to 7");
    games(&["0"]).refuses("no game 0");
}

#[test]
fn a_record_that_does_not_replay_is_listed_and_named() {
    let home = tempfile::tempdir().unwrap();
    let line = r#"{"v":1,"game":"24","ended_ms":1,"duration_ms":1,"won":true,"hints":0}"#;
    std::fs::write(home.path().join("history.jsonl"), line).unwrap();
    run_in(home.path(), &["games"], "").shows(&["1  24"]);
    run_in(home.path(), &["games", "1"], "").refuses("damaged");
}

#[test]
fn a_game_too_large_to_review_shows_its_feedback() {
    let home = tempfile::tempdir().unwrap();
    run_in(home.path(), &["bulls", "--length", "6", "--secret", "123456"], "123457\n");
    run_in(home.path(), &["games", "1"], "").shows(&["123457: 5 in place", "too many codes"]);
}

#[test]
fn a_listing_that_is_added_to_the_file_doubles_no_game() {
    let home = tempfile::tempdir().unwrap();
    let (file, history) = (
        home.path().join("history.jsonl"),
        include_str!("../../../core/tests/data/history-v1.jsonl"),
    );
    std::fs::write(&file, history).unwrap();
    let listing = run_in(home.path(), &["games", "--json"], "").out;
    let one = run_in(home.path(), &["games", "4", "--json"], "").out;
    std::fs::write(&file, [history, &listing, &one].concat()).unwrap();
    assert_eq!(run_in(home.path(), &["games", "--json"], "").out, listing);
    std::fs::write(&file, [&listing, &one, &listing].map(String::as_str).concat()).unwrap();
    assert_eq!(run_in(home.path(), &["games", "--json"], "").rows().len(), 7);
}

#[test]
fn lines_that_are_no_games_shift_no_other() {
    let home = tempfile::tempdir().unwrap();
    let (file, history) = (
        home.path().join("history.jsonl"),
        include_str!("../../../core/tests/data/history-v1.jsonl"),
    );
    std::fs::write(&file, history).unwrap();
    let listing = run_in(home.path(), &["games", "--json"], "").out;
    let windows = format!("\u{feff}{}", history.trim_end().replace('\n', "\r\n"));
    std::fs::write(&file, [b"{\"game\":\"\xe2\x97\n\n{\"v\":9}\n", windows.as_bytes()].concat())
        .unwrap();
    let listed = run_in(home.path(), &["games", "--json"], "");
    assert_eq!(listed.out, listing);
    assert!(listed.err.contains("newer version") && listed.err.contains("damaged"));
}

#[test]
fn a_round_of_a_sprint_gives_the_link_of_the_whole() {
    let home = tempfile::tempdir().unwrap();
    run_in(home.path(), &["24", "--sprint", "--seed", "7"], "\n5+8+7+4\nskip\n");
    let shown = run_in(home.path(), &["games", "1"], "").out;
    let link = shown.split_whitespace().last().unwrap();
    run_in(home.path(), &["open", link], "\n").shows(&["1 solved in 3:00, 1 skip", "5 8 7 4"]);
}
