//! From `generate` to a summary, as a training run uses them.

use serde_json::{Value, json};

use crate::harness::run;

fn lines(rows: impl IntoIterator<Item = Value>) -> String {
    rows.into_iter().map(|row| format!("{row}\n")).collect()
}

#[test]
fn generated_rows_are_solved_and_checked_by_their_own_rules() {
    let games = ["countdown", "24 --ops +-", "24 --in-order", "24 --spare", "24"];
    let more = ["24 --preset powers", "24 --preset small-24", "24 --allow joining,factorials"];
    let mut rows = Vec::new();
    for game in games.into_iter().chain(more) {
        let (game, flags) = game.split_once(' ').unwrap_or((game, ""));
        rows.extend(
            run(&format!("{game} generate --count 40 --seed 1 --with steps {flags}"), "").rows(),
        );
    }
    let answered = rows.iter().cloned().map(|mut row| {
        let steps = Vec::from_iter(row["steps"].as_array().unwrap().iter().flat_map(Value::as_str));
        let working =
            if steps.is_empty() { row["solution"].clone() } else { steps.join(", ").into() };
        row["answer"] = json!([row["solution"], working]);
        row
    });
    let summary = run("24 check --input - --summary --json", lines(answered)).rows().remove(0);
    assert_eq!((&summary["correct"], &summary["reasons"]), (&json!(640), &json!({})));
    let solved = run("24 solve --input -", lines(rows)).rows();
    assert!(solved.len() == 320 && solved.iter().all(|row| row["solvable"] == true));
}

#[test]
fn a_rule_in_a_row_comes_before_the_flags_in_any_kind_of_file() {
    let json = r#"{"numbers":[4,6,9],"target":24,"answer":"4*6","game":"countdown","ops":null}
        {"numbers":[4,6,9],"target":24,"answer":"4*6","game":null,"ops":null}
        {"numbers":[4,6],"target":24,"answer":"4*6","game":24,"ops":"+-"}"#;
    let csv = "Numbers;Target;Answer;Game;Ops\n4 6 9;24;4*6;Countdown;\n4 6 9;24;4*6;;\n4 6;24;4*6;24.0;+-";
    for file in [json, csv] {
        let checked = run("24 check --input - --in-order", file);
        let reasons = Vec::from_iter(checked.rows().iter().map(|row| row["reason"].clone()));
        assert_eq!(reasons, [Value::Null, "wrong_numbers".into(), "forbidden_operation".into()]);
        assert_eq!(checked.err, "");
    }
    let other = run("24 check --input -", "game,numbers,answer\nRound 1,4 6,4*6\n");
    assert!(other.rows()[0]["correct"] == true && other.err.contains("\"game\""));
    run("24 deck --input - --output a.pdf", json).refuses("other rules");
}

#[test]
fn the_note_says_which_answer_is_graded() {
    let json = r#"{"numbers":[4,6],"answer":"4*6","completion":"4+6"}"#;
    for file in [json, "numbers,answer,completion\n4 6,4*6,4+6"] {
        let notes = run("24 check --input -", file).err;
        for piece in ["\"answer\" is graded", "\"completion\"", "--column answer="] {
            assert!(notes.contains(piece), "{notes}");
        }
        let told = run("24 check --input - --column answer=completion", file);
        assert!(told.rows()[0]["correct"] == false && !told.err.contains("graded"));
    }
}

#[test]
fn pass_at_k_is_the_same_for_rows_and_for_lists() {
    let samples = [("a", vec!["4*6", "4+6", "4", "4-6"]), ("b", vec!["4*6", "6*4", "4+6"])];
    let row = |id: &str, answer: Value| json!({"id": id, "nums": [4, 6], "answer": answer});
    let lists = samples.iter().map(|(id, answers)| row(id, json!(answers)));
    let flat = samples.iter().flat_map(|(id, answers)| answers.iter().map(|it| row(id, json!(it))));
    let [of_lists, of_rows] = [lines(lists), lines(flat)]
        .map(|file| run("24 check --input - --summary --json", file).rows());
    assert_eq!(of_lists, of_rows);
    let summary = &of_rows[0];
    assert_eq!(summary["reasons"], json!({"wrong_value": 3, "wrong_numbers": 1}));
    assert_eq!(summary["by_size"]["2"], json!({"rows": 7, "correct": 3, "accuracy": 3.0 / 7.0}));
    let expected = [(0.25 + 2.0 / 3.0) / 2.0, (0.5 + 1.0) / 2.0, (0.75 + 1.0) / 2.0];
    assert_eq!(summary["pass_at"].as_object().unwrap().len(), 3);
    for (k, expected) in (1..).zip(expected) {
        assert!((summary["pass_at"][format!("{k}")].as_f64().unwrap() - expected).abs() < 1e-12);
    }
}

#[test]
fn a_summary_hides_no_bad_row_and_no_missing_answer() {
    let file =
        "{\"nums\":[4,6],\"answer\":null}\n{\"nums\":[4,6],\"answer\":\"4*6\"}\n{\"nums\":[]}";
    let summed = run("24 check --input - --summary --json", file);
    let summary = &summed.rows()[0];
    assert_eq!(
        (summed.status, &summary["accuracy"], &summary["bad_rows"]),
        (2, &json!(0.5), &json!(1))
    );
    for answer in ["[]", r#"[{"role":"assistant","content":"4*6"}]"#] {
        let file = format!(r#"{{"nums":[4,6],"answer":{answer}}}"#);
        run("24 check --input - --summary", file).refuses("--column answer=");
    }
    let samples = run("24 check --input -", r#"{"nums":[4,6],"answer":["4*6",null]}"#).rows();
    assert_eq!(samples[0]["samples"][1]["reason"], "no_answer");
}

#[test]
fn a_summary_says_when_its_figures_are_in_doubt() {
    let file = "id,nums,answer\n1,4 6,So <answer>4*6</answer>\n1,3 8,So <answer>3*8</answer>";
    let notes = run("24 check --input - --summary", file).err;
    assert!(notes.contains("share an id") && notes.contains("give a tag"), "{notes}");
}

#[test]
fn sizes_share_a_set_evenly_while_each_has_puzzles() {
    let threes = |count: u32| {
        let rows = run(&format!("24 generate --count {count} --cards 3..4"), "").rows();
        assert_eq!(rows.len(), count as usize);
        rows.iter().filter(|row| row["numbers"].as_array().unwrap().len() == 3).count()
    };
    assert_eq!((threes(100), threes(1400)), (50, 111));
    run("24 generate --count 1474 --cards 3..4", "").refuses("only 1473");
    run("24 generate --count 1 --cards 4..3", "").refuses("4..3");
    run("24 generate --count 1 --with prompts", "").refuses("prompt, steps and score");
}

#[test]
fn a_prompt_states_its_rules_and_never_whether_there_is_a_solution() {
    let prompts = |flags: &str| {
        let rows = run(&format!("{flags} --count 10 --with prompt"), "").rows();
        Vec::from_iter(rows.iter().map(|row| row["prompt"].as_str().unwrap().to_owned()))
    };
    for (flags, piece) in [
        ("24 generate --ops +-", "exactly once, with the operators + - and"),
        ("countdown generate", "at most once"),
        ("24 generate --unsolvable 0.5", "no solution"),
        ("24 generate --whole", "No step may give a fraction"),
        ("mastermind generate --length 3", "3 digits of 1 to 6"),
    ] {
        let prompts = prompts(flags);
        assert_eq!(
            prompts.iter().filter(|it| it.contains(piece) && it.contains("<answer>")).count(),
            10
        );
    }
}
