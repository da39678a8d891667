use fourfold_core::code::Rules;
use serde_json::{Value, json};

use crate::harness::{run, run_in};

fn json_of(words: &str) -> (i32, Value) {
    let ended = run(words, "");
    (ended.status, serde_json::from_str(&ended.out).unwrap())
}

#[test]
fn the_written_tree_replays_and_is_the_same_on_any_number_of_threads() {
    let home = tempfile::tempdir().unwrap();
    let written = |threads| {
        let words = "mastermind strategy --method optimal --json --output tree.json --threads";
        let args: Vec<&str> = words.split(' ').chain([threads]).collect();
        run_in(home.path(), &args, "")
            .shows(&[r#"{"secrets":1296,"total_guesses":5625,"worst_case":6,"opening":"1123""#]);
        std::fs::read_to_string(home.path().join("tree.json")).unwrap()
    };
    let text = written("1");
    assert_eq!(text, written("4"));
    let (rules, tree) = (Rules::mastermind(), serde_json::from_str::<Value>(&text).unwrap());
    let mut total = 0;
    for secret in (1111..=6666).filter_map(|number| rules.secret(&number.to_string()).ok()) {
        let mut node = &tree;
        while !node.is_null() {
            let said = secret.feedback(&rules.guess(node["guess"].as_str().unwrap()).unwrap());
            node = &node["next"][format!("{},{}", said.in_place(), said.out_of_place())];
            assert_eq!(node.is_null(), said.is_win());
            total += 1;
        }
    }
    assert_eq!(total, 5625);
}

#[test]
fn rules_too_large_are_refused_with_the_limit() {
    let large = "mastermind strategy --length 5 --symbols 8 --method optimal";
    run(large, "").refuses("limit at length 5");
    run(large, "").refuses("entropy");
    run("bulls strategy --length 6 --method parts", "").refuses("65535");
    run("bulls review --length 6 --secret 123456 123457", "").refuses("65535");
    run("mastermind assist --length 10 --symbols 10", "").refuses("4000000");
    run("mastermind --adversary --length 10 --symbols 10", "").refuses("4000000");
    run("mastermind strategy --output missing/tree.json", "").refuses("cannot write");
}

#[test]
fn a_limit_on_guesses_is_met_or_proven_impossible() {
    run("mastermind strategy --max-guesses 5", "").shows(&["within 5 guesses", "5626 in all"]);
    let none = json!({"max_guesses": 4, "possible": false});
    assert_eq!(json_of("mastermind strategy --max-guesses 4 --json"), (1, none));
    run("mastermind strategy --max-guesses 5 --method beam", "")
        .refuses("only for --method optimal");
    run("mastermind strategy --width 3", "").refuses("only for --method beam");
}

#[test]
fn a_beam_and_a_generated_set_are_the_same_on_any_number_of_threads() {
    for words in [
        "mastermind strategy --symbols 7 --method beam --width 5 --output -",
        "24 generate --count 3000 --max 99 --target 10..100 --unsolvable 0.2 --seed 1",
        "countdown generate --count 40 --level hard --seed 1",
    ] {
        let [one, several] = [1, 3].map(|threads| run(&format!("{words} --threads {threads}"), ""));
        assert!(one.status == 0 && one.out.len() > 1000 && one.out == several.out, "{words}");
    }
}

#[test]
fn assist_advises_or_names_the_suspects() {
    run("bulls assist --json", "")
        .shows(&[r#"{"remaining":4536,"suggestion":"1234","possible":true,"exact":true,"#]);
    let (status, slip) = json_of("bulls assist 1234=0,0 1235=2,0 1243=0,0 --json");
    assert_eq!((status, &slip["remaining"], &slip["suspect_turns"]), (1, &json!(0), &json!([2])));
    assert_eq!(slip["suggestion"], "5678");
    run("bulls assist 1234=3,0", "").shows(&["23 secrets still fit", "It is a probe"]);
    run("bulls assist 1234=3,1", "").refuses("impossible");
    run("bulls assist 1234=0,1 5678", "").refuses("turn 2 (5678)");
}

#[test]
fn the_assistant_lets_a_mistyped_turn_be_mended() {
    let lines = "undo\n3,1\n0 0\n1235=2,0\n1243=2,2\n1,1\nundo\nfix 3 1,1\nfix 2 0,1\n9999=0,0\nundo 2\n5678=4,0\n";
    run("bulls assist --interactive", lines).shows(&[
        "no turn to take back",
        "impossible",
        "300 secrets still fit",
        "turn 1 or 2 may be wrong",
        "must be mended first",
        "from 1 to 2",
        "secrets still fit",
        "repeated",
        "300 secrets still fit",
        "Your secret is 5678. I found it on guess 2.",
    ]);
}

#[test]
fn a_review_says_which_turns_are_exact() {
    let (status, review) = json_of("bulls review --secret 5671 1234 1243 5671 --json");
    let turns = review["turns"].as_array().unwrap();
    assert_eq!((status, &turns[0]["before"], &turns[0]["after"]), (0, &json!(4536), &json!(1260)));
    assert!((turns[0]["expected"].as_f64().unwrap() - 5.133).abs() < 0.001);
    assert_eq!((&turns[0]["exact"], &turns[1]["exact"]), (&json!(true), &json!(true)));
    run("mastermind review --symbols 9 --secret 9998 1234 1111", "").shows(&["~?", "best known"]);
    assert!(turns[1]["expected"].as_f64() > turns[1]["best_expected"].as_f64());
    run("bulls review --secret 1234 1234 5678", "").refuses("already found");
    run("bulls review --secret 1234 5678 112", "").refuses("guess 2 (112)");
}

#[test]
fn a_game_gives_hints_and_offers_the_same_review() {
    let table = run("mastermind review --secret 3632 1122 1111 3632", "").out;
    let game =
        run("mastermind --secret 3632", "help\n1122\n1111\nhint\nHINT\nhint\nhint\n3632\ny\n");
    game.shows(&["give up", "still fit", "turn 1", "best guess", "with 4 hints", "(Y/N)", &table]);
    assert!(game.out.lines().all(|line| line.len() <= 80));
}

#[test]
fn the_adversary_shows_a_secret_that_fits() {
    run("mastermind --adversary --attempts 2", "1111\n2222\n").shows(&[
        "not_exist: 4",
        "not_exist: 4",
        "The secret was 3333",
    ]);
    run("bulls --adversary --secret 1234", "").refuses("cannot be used with");
}

#[test]
fn hard_mode_refuses_a_guess_for_free_and_advises_only_secrets() {
    let played = run("bulls --consistent --secret 5831 --json", "0123\n1234\n5678\n5831\n");
    for piece in ["Hard mode", "leading zero", "ignores turn 1"] {
        assert!(played.err.contains(piece), "{}", played.err);
    }
    let record = &played.rows()[0];
    assert_eq!((&record["attempts"], &record["puzzle"]["consistent"]), (&json!(2), &json!(true)));
    let (_, advice) = json_of("bulls assist 1234=3,0 --consistent --json");
    assert_eq!((&advice["possible"], &advice["exact"]), (&json!(true), &json!(true)));
    run("bulls review --consistent --secret 5831 1234 5678", "").refuses("ignores turn 1");
    run("bulls strategy --consistent --opening 0123", "").refuses("--opening");
    run("bulls clues --consistent", "").refuses("no such rule");
}

#[test]
fn an_opening_is_kept_by_every_method() {
    for method in ["optimal", "beam", "entropy", "minimax", "parts"] {
        let (_, strategy) =
            json_of(&format!("mastermind strategy --method {method} --opening 6655 --json"));
        assert_eq!(strategy["opening"], "6655");
    }
    assert_eq!(json_of("mastermind strategy --opening 6655 --json").1["total_guesses"], 5702);
    assert_eq!(json_of("mastermind strategy --opening 1111 --max-guesses 5 --json").0, 1);
}

#[test]
fn a_tree_is_verified_or_its_first_flaw_is_named() {
    let written = run("mastermind strategy --length 3 --output - --json", "").rows();
    let verify = |flags: &str, tree: &Value| {
        let verified = run(
            &format!("mastermind strategy --length 3 --verify - --json {flags}"),
            format!("{tree:#}"),
        );
        (verified.status, verified.rows().remove(0))
    };
    assert_eq!(verify("", &written[0]), (0, written[1].clone()));
    let (status, flaw) = verify("--consistent", &written[0]);
    assert_eq!((status, &flaw["reason"]), (1, &json!("inconsistent")));

    let mut tree = written[0].clone();
    tree["next"]["3,0"] = json!({"guess": "111", "next": {"0,0": {"guess": "222"}}});
    assert_eq!(verify("", &tree), (0, written[1].clone()));
    let rules = Rules::mastermind().with_size(3, 6).unwrap();
    let unmatched = rules.turn(&format!("{}=0,0", tree["guess"].as_str().unwrap())).unwrap();
    tree["next"].as_object_mut().unwrap().remove("0,0");
    let (status, flaw) = verify("", &tree);
    let first = rules.secrets_fitting(&[unmatched]).unwrap()[0].to_string();
    assert_eq!((status, &flaw["secret"], &flaw["reason"]), (1, &json!(first), &json!("missed")));
}

#[test]
fn a_malformed_tree_is_refused_with_its_cause() {
    let deep = r#"{"guess":"1111","next":{"0,0":"#.repeat(100_000);
    for (tree, cause) in [
        ("", "not a tree"),
        (r#"{"next":{}}"#, "guess"),
        (r#"{"guess":"1117"}"#, "1117"),
        (r#"{"guess":"1111","next":{"3,1":{"guess":"1111"}}}"#, "3,1"),
        (
            r#"{"guess":"1111","next":{"0,0":{"guess":"2222"},"0,0":{"guess":"3333"}}}"#,
            "two branches",
        ),
        (&deep, "recursion limit"),
        (&" ".repeat(33 << 20), "32 MiB"),
    ] {
        run("mastermind strategy --verify -", tree).refuses(cause);
    }
}
