use serde_json::json;

use crate::harness::{run, run_args, run_in};

const LOCK: &str = "682=1,0 614=0,1 206=0,2 738=0,0 780=0,1";

#[test]
fn assist_gives_facts_and_the_secrets_that_fit() {
    let report = &run("mastermind assist 1122=1,2 4563=0,0 --json --list", "").rows()[0];
    let words = "Turn 2 scored nothing, so 4, 5, 6 and 3 are out.";
    let absent = json!({"kind": "absent", "symbol": "3", "turns": [2], "text": words});
    assert!(report["facts"].as_array().unwrap().contains(&absent), "{report}");
    assert_eq!(report["secrets"], json!(["1211", "2111", "2212", "2221"]));
    run("mastermind assist 1122=1,2 4563=0,0 --list", "")
        .shows(&["4 secrets", "1211 2111 2212 2221"]);
}

#[test]
fn the_assistant_plays_on_past_a_slip_and_names_it() {
    let turns = "1234=1,1 1356=0,2 7532=1,1 4835=2,1 9435=1,1";
    run(&format!("bulls assist --interactive {turns}"), "5831=4,0\n").shows(&[
        "Turn 6, feedback on",
        "The secret is 5831, so turn 2 should have been 0 in place and 3",
    ]);
}

#[test]
fn the_assistant_speaks_of_every_turn_that_it_doubts() {
    for (turns, unlikely) in [
        ("9268=1,2 4208=0,1 8451=1,1 9358=0,2 5469=4,0", "5469 did not win."),
        ("3149=2,0 2709=0,1 2846=1,1 8063=0,3 3640=2,2", "3640 was the secret."),
    ] {
        let words = run(&format!("bulls assist {turns}"), "").out.replace('\n', " ");
        let unlikely = format!("Less likely, turn 5 is the wrong one, and {unlikely}");
        for part in ["turn 1 or 5 may be wrong", "turn 1 should have been", &unlikely] {
            assert!(words.contains(part), "{words}");
        }
    }
}

#[test]
fn a_riddle_from_elsewhere_is_played_with_hints_and_can_be_opened_again() {
    let home = tempfile::tempdir().unwrap();
    let args = ["bulls", "clues", "--length", "3", "--leading-zero", "--clues", LOCK];
    run_in(home.path(), &args, "hint\n12\n123\nhint\n042\n").shows(&[
        "Clue 4:  738  nothing right",
        "Clue 4 scored nothing",
        "wrong length",
        "123 does not fit clue 1",
        "Clue 5 has one right digit",
        "You found it in 2 attempts, with 2 hints.",
        "The reasoning (easy)",
    ]);
    run_in(home.path(), &["games", "1"], "").shows(&["bulls-clues", "123", "The reasoning"]);
}

#[test]
fn clues_without_one_answer_are_refused() {
    let play = |clues| run_args(&["bulls", "clues", "--length", "3", "--clues", clues], "");
    play(LOCK).refuses("leading-zero");
    play("123=0,0 123=1,0").refuses("no code fits");
    play("738=0,0").refuses("180 codes fit");
    play("738").refuses("--clues");
    run("bulls clues --length 6", "").refuses("65535");
    run("bulls clues --level easy daily", "").refuses("must come after");
}

#[test]
fn generated_puzzles_are_the_ones_that_their_seed_plays() {
    let words = "mastermind generate --count 50 --seed 3 --level hard";
    let rows = run(words, "").rows();
    assert!(rows.len() == 50 && rows == run(words, "").rows());
    assert!(rows.iter().all(|row| row["level"] == "hard" && row["steps"][0].is_string()));
    let (clue, secret) = (&rows[0]["clues"][0]["guess"], rows[0]["secret"].as_str().unwrap());
    run("mastermind clues --seed 3 --level hard", format!("{secret}\nn\n"))
        .shows(&[clue.as_str().unwrap(), "You found it in 1 attempt"]);
}
