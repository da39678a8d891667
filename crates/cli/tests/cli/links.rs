//! Challenges and addresses in the terminal, and the Sprint.

use crate::harness::{run, run_args, run_in};

#[test]
fn a_link_or_its_token_is_played() {
    let token = "1-a0is4gj227h70p05u5h661fqc9k0";
    for link in [token.to_owned(), format!("https://example.org/play/#/challenge/{token}).")] {
        run_args(&["open", &link], "8/(3-8/3)\n").shows(&["3 3 8 8", "Correct"]);
    }
    run("open #/hilo?max=9&secret=4", "4\n").shows(&["1 to 9", "You found it"]);
    run(&format!("open {}", &token[..20]), "").refuses("damaged");
    run("open 24?colour=red", "").refuses("no setting \"colour\"");
}

#[test]
fn a_run_ends_with_the_two_players_side_by_side() {
    let link = include_str!("../../../core/tests/data/link-v2.txt");
    run(&format!("open {link}"), "\nskip\nskip\n").shows(&[
        "The sender’s result: 1 of 2 solved",
        "Puzzle 2 of 2",
        "You        Sender",
        "The sender did better.",
    ]);
}

#[test]
fn a_sprint_is_explained_and_shows_its_clock() {
    run("24 --sprint --seed 7", "\n5+8+7+4\n").shows(&[
        "three minutes",
        "Press Enter to start",
        "5 8 7 4",
        "] > ",
        "Correct",
        "The Sprint is over: 1 solved",
    ]);
}

#[test]
fn numbers_may_come_in_several_flags() {
    run("24 --numbers 3,3 --numbers 8,8", "").shows(&["3 3 8 8"]);
}

#[test]
fn a_range_is_read_as_the_browser_reads_it() {
    let dealt = |target| run(&format!("24 --seed 1 --target {target}"), "").out;
    assert!(dealt("5-12").contains("Target: "));
    assert_eq!(dealt("5-12"), dealt("5..12"));
}

#[test]
fn the_link_of_a_daily_counts_as_the_friends_first_try() {
    let [sender, friend] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    run_in(sender.path(), &["bulls", "daily", "--date", "2026-12-25"], "1234\n9324\n");
    let shown = run_in(sender.path(), &["games", "1"], "").out;
    let link = shown.split_whitespace().last().unwrap();
    run_in(friend.path(), &["open", link], "quit\n").shows(&["The puzzle of 2026-12-25"]);
    run_in(friend.path(), &["open", link], "9324\n").shows(&["You beat the sender."]);
    let calendar = ["bulls", "daily", "--calendar", "--date", "2026-12-25"];
    run_in(friend.path(), &calendar, "").shows(&["25x"]);
    let day = &run_in(friend.path(), &[&calendar[..], &["--json"]].concat(), "").rows()[24];
    assert_eq!((&day["result"], &day["won"]), (&"lost".into(), &true.into()));
}
