use std::fs;

use crate::harness::{run, run_in};

#[test]
fn a_generated_set_can_be_excluded_and_rated() {
    let home = tempfile::tempdir().unwrap();
    let go = |words: &str| run_in(home.path(), &words.split(' ').collect::<Vec<_>>(), "");
    go("24 generate --count 1000 --output test.jsonl").shows(&[]);
    go("24 generate --count 363 --exclude test.jsonl").refuses("only 362 solvable");
    let (set, rated) = (
        fs::read_to_string(home.path().join("test.jsonl")).unwrap(),
        go("24 rate --input test.jsonl").rows(),
    );
    assert_eq!(rated.len(), 1000);
    assert!(
        set.lines()
            .zip(rated)
            .all(|(row, rated)| row.ends_with(&format!("\"level\":{}}}", rated["level"])))
    );
    fs::write(home.path().join("bad.txt"), "1 2 3 4\n1 2 x\n").unwrap();
    go("24 generate --count 1 --exclude bad.txt").refuses("bad.txt, line 2");
}

#[test]
fn a_failure_leaves_the_output_file_as_it_was() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("out");
    fs::write(&file, "precious").unwrap();
    run_in(home.path(), &["24", "generate", "--count", "2000", "--output", "out"], "")
        .refuses("1362");
    run_in(home.path(), &["24", "worksheet", "--title", "א", "--output", "out"], "")
        .refuses("U+05D0");
    assert_eq!(
        (fs::read_to_string(&file).unwrap().as_str(), fs::read_dir(home.path()).unwrap().count()),
        ("precious", 1)
    );
    run_in(home.path(), &["countdown", "worksheet", "--output", "out", "--seed", "5"], "")
        .shows(&["seed 5"]);
    assert!(fs::read(&file).unwrap().starts_with(b"%PDF"));
}

#[test]
fn bad_settings_name_the_cause() {
    run("24 generate --count 1 --unsolvable 1.5", "").refuses("0 to 1");
    run("24 generate --count 5000000 --max 99", "").refuses("only 4249575 puzzles");
    run("24 generate --count 1 --cards 9", "").refuses("1 to 8");
    run("24 generate --count 1 --large 1", "").refuses("only countdown");
    run("24 worksheet --output a.pdf --count 0", "").refuses("at least 1");
    run("24 worksheet --output a.pdf --versions 27", "").refuses("1 to 26");
    run("24 worksheet --output nowhere/a.pdf", "").refuses("nowhere/a.pdf");
}
