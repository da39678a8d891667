use std::fs;
use std::path::Path;

use crate::harness::{Run, run_in};

fn win(home: &Path) -> Run {
    run_in(home, &["hilo", "--secret", "5"], "5\n")
}

fn tally(home: &Path) -> Vec<(String, u64, u64)> {
    let row = |row: serde_json::Value| {
        (
            row["game"].as_str().unwrap().into(),
            row["played"].as_u64().unwrap(),
            row["won"].as_u64().unwrap(),
        )
    };
    run_in(home, &["stats", "--json"], "").rows().into_iter().map(row).collect()
}

#[test]
fn every_finished_game_is_kept_and_no_other() {
    let home = tempfile::tempdir().unwrap();
    assert_eq!(tally(home.path()), []);
    for (words, input) in [
        ("24 --numbers 4,6", "4*6\n"),
        ("24", "skip\n"),
        ("bulls --secret 1234", "5678\nquit\n"),
        ("bulls --secret 1234", "quit\n"),
        ("bulls --secret 1234", "1234\n"),
        ("24 classic --puzzle 1657", "---\n"),
        ("countdown", "done\n"),
        ("bulls daily", "quit\n"),
        ("mastermind --adversary --attempts 1", "1111\n"),
    ] {
        run_in(home.path(), &words.split(' ').collect::<Vec<_>>(), input).shows(&[]);
    }
    let expected = [
        ("24", 2, 1),
        ("bulls", 3, 1),
        ("classic", 1, 0),
        ("countdown", 1, 0),
        ("mastermind", 1, 0),
    ];
    assert_eq!(
        tally(home.path()),
        expected.map(|(game, played, won)| (game.to_owned(), played, won))
    );
    run_in(home.path(), &["stats"], "")
        .shows(&["Played", "bulls: wins, by guesses taken\n   1  # 1\n"]);
}

#[test]
fn sixteen_games_at_once_lose_nothing() {
    let home = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| (0..16).for_each(|_| drop(scope.spawn(|| win(home.path())))));
    assert_eq!(tally(home.path()), [("hilo".to_owned(), 16, 16)]);
}

#[test]
fn torn_and_newer_lines_are_kept_as_they_are() {
    let home = tempfile::tempdir().unwrap();
    let (file, before) = (
        home.path().join("history.jsonl"),
        b"{\"v\":9,\"game\":\"hilo\"}\n{\"v\":1,\"game\":\"\xe2\x97",
    );
    fs::write(&file, before).unwrap();
    win(home.path());
    assert!(fs::read(&file).unwrap().starts_with(before));
    assert_eq!(tally(home.path()), [("hilo".to_owned(), 1, 1)]);
    let notes = run_in(home.path(), &["stats"], "").err;
    assert!(notes.contains("newer version") && notes.contains("damaged"), "{notes}");
}

#[test]
fn an_unwritable_history_costs_one_warning() {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("history.jsonl")).unwrap();
    let played = run_in(home.path(), &["24"], "skip\nskip\n");
    assert_eq!(played.shows(&["solved 0 of 2"]).err.lines().count(), 1);
}
