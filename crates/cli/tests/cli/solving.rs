use serde_json::json;

use crate::harness::{run, run_args};

#[test]
fn the_status_is_the_answer() {
    for (words, status) in [
        ("24 solve a,2 Q k", 0),
        ("24 solve 1 1 1 1", 1),
        ("24 rate 1 1 1 1", 1),
        ("countdown solve 1 2 --target 9", 1),
        ("24 solve 3 3 8 8 --ops -+", 1),
        ("24 check -1+5*5*1 --numbers 1,1,5,5", 0),
        ("24 check --numbers 1,1,5,5 -1+5*5*1", 0),
        ("24 check --numbers 4 6 4*6", 0),
        ("24 check 4+6 --numbers 4 6", 1),
    ] {
        assert_eq!(run(words, "").status, status, "{words}");
    }
}

#[test]
fn json_has_the_promised_keys() {
    let one = |words| run(words, "").rows().remove(0);
    assert_eq!(
        one("24 solve 3 3 8 8 --json"),
        json!({"numbers": [3, 3, 8, 8], "target": 24, "solvable": true, "solutions": ["8/(3-8/3)"]})
    );
    assert_eq!(
        one("countdown solve 1 2 --target 9 --all --json")["nearest"],
        json!({"value": 3, "expression": "2+1"})
    );
    assert_eq!(one("24 check 4*6 --numbers 4,6 --json"), json!({"correct": true}));
    assert_eq!(
        one("24 check 4×4 --numbers 4,6 --json"),
        json!({"correct": false, "reason": "wrong_numbers", "message": "you used 4 twice, and left out 6", "position": 3, "value": "16"})
    );
    assert_eq!(one("24 rate 3 3 8 8 --json")["level"], "expert");
    for threads in ["24 census --json --threads 1", "24 census --json --threads 3"] {
        assert_eq!(
            one(threads),
            json!({"hands": 1820, "solvable": 1362, "distinct_solutions": 3017})
        );
    }
}

#[test]
fn long_text_is_read_from_standard_input() {
    let check =
        |text: String| run("24 check - --numbers 4,6 --extract --json", text).rows().remove(0);
    assert_eq!(check("words ".repeat(100_000) + "\nAnswer: 4*6")["correct"], true);
    assert_eq!(check("words ".repeat(200_000) + "\nAnswer: 4*6")["reason"], "too_large");
}

#[test]
fn an_answer_cannot_command_the_terminal() {
    let checked = run_args(&["24", "check", "4\x1b[2J\x07*6", "--numbers", "4,6"], "");
    assert!(checked.status == 1 && !checked.out.contains(['\x1b', '\x07']), "{}", checked.out);
}

#[test]
fn decimals_stay_decimals_and_no_solution_names_its_rules() {
    run("24 solve 0.5 3 --target 1.5", "").shows(&["0.5", "= 1.5"]);
    for (command, said) in [
        ("24 check 0.5*3 --numbers 0.5,3", "makes 1.5, not 24"),
        ("24 solve 3 3 8 8 --whole", "No step may be negative or a fraction"),
        ("24 solve 13 13 --allow powers", "within 10^9"),
        ("24 solve 13 13 --allow powers --json", r#""bound":1000000000"#),
    ] {
        let run = run(command, "");
        assert!(run.status == 1 && run.out.contains(said), "{command}: {}", run.out);
    }
}

#[test]
fn bad_puzzles_name_the_cause() {
    run("24 solve 1 2 x", "").refuses("\"x\"");
    run("24 solve 1,000 3", "").refuses("\"000\"");
    run("24 solve 10000", "").refuses("9999");
    run("24 rate -3 4 --whole", "").refuses("-3");
    run("countdown solve 1/2 4 --target 2", "").refuses("1/2");
    run("24 solve 4 6 --target 2.5.1", "").refuses("2.5.1");
    run("24 solve K 4 --faces 11", "").refuses("--faces");
    run("24 solve 1 1 1 1 1 1 1 1 1", "").refuses("at most 8");
    run("24 solve 1 --target 1000000", "").refuses("999999");
    run("24 solve 1 --ops ^", "").refuses("'^'");
    run("countdown solve 0 1 --target 1", "").refuses("0 is not allowed");
    run("countdown solve 1 2", "").refuses("--target");
    run("24 check --numbers 4 6", "").refuses("ANSWER");
    run("24 census --cards 8 --max 99", "").refuses("limit");
    run("countdown census --targets 9..1", "").refuses("upwards");
    run("24 solve --input missing.csv", "").refuses("missing.csv");
}

#[test]
fn any_position_is_solved_from_arguments_or_a_file() {
    let line = r#"{"numbers":["-8/3",-9],"target":24,"solvable":true,"solutions":["#;
    for words in ["-8/3 -9", "-8/3,-9", "--json -16/6 -9.0"] {
        let json = if words.contains("json") { "" } else { "--json" };
        run(&format!("24 solve {words} {json}"), "").shows(&[line]);
    }
    for file in ["-8/3 -9\n", "-8/3,-9\n", "n1;n2\n-8/3;-9,0\n", r#"{"nums":["-8/3",-9]}"#] {
        run("24 solve --input -", file).shows(&[line]);
    }
    run("24 solve K Q 4 --faces 10 --json", "").shows(&["[10,10,4]", "true"]);
    run("24 check --numbers -3,5 -3-5 --target -8", "").shows(&["Correct"]);
}

#[test]
fn replies_in_a_file_are_marked_with_their_steps() {
    let rows = r#"{"nums":[3,5],"target":-2,"answer":"é <a>1</a> Go: <a>3-5=-2</a>"}
        {"nums":[3,5],"target":-2,"answer":"<a>3-5</a> Go:"}"#;
    let marked = run("24 check --input - --tag a --after Go: --steps", rows).rows();
    let step =
        serde_json::json!({"text": "3-5=-2", "valid": true, "left": ["-2"], "winnable": true});
    let expected = serde_json::json!({"correct": true, "text": "3-5=-2", "start": 19, "value": "-2", "steps": [step]});
    assert_eq!((&marked[0], marked[1]["reason"].as_str()), (&expected, Some("no_answer")));
}
