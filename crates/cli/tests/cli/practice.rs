use crate::harness::{run, run_in};

#[test]
fn a_preset_is_only_its_flags() {
    for preset in run("24 presets --json", "").rows() {
        let (name, flags) = (preset["name"].as_str().unwrap(), preset["flags"].as_str().unwrap());
        let generate =
            |flags: &str| run(&format!("24 generate --count 5 --seed 1 {flags}"), "").rows();
        let named = generate(&format!("--preset {name}"));
        assert!(named.len() == 5 && named == generate(&flags.replace('\'', "")), "{name}");
    }
    run("24 --preset nothing", "").refuses("table-7");
}

#[test]
fn hints_and_solutions_keep_to_the_table() {
    run("24 --numbers 7,4,2,2 --table 7", "hint\nhint\nhint\nhint\nskip\n")
        .shows(&["Next move: 7 * 4", "Solutions:\n  7*4"]);
}

#[test]
fn practice_and_stats_show_the_skill_that_the_history_gives() {
    let home = tempfile::tempdir().unwrap();
    run_in(home.path(), &["24", "practice"], "skip\n".repeat(4)).shows(&["Your skill is"]);
    let skill = run_in(home.path(), &["stats", "--json"], "").rows()[0]["skill"].clone();
    assert!(skill["figure"].as_f64().unwrap() < 450.0, "{skill}");
    run_in(home.path(), &["24", "--practice"], "").shows(&[skill["text"].as_str().unwrap()]);
    run("bulls practice", "").shows(&["Guess 1 of 10"]);
}

#[test]
fn the_calendar_marks_the_dailies_that_were_played() {
    let home = tempfile::tempdir().unwrap();
    run_in(home.path(), &["24", "daily", "--date", "2024-02-29"], "skip\n").shows(&["Not solved"]);
    run_in(home.path(), &["24", "daily", "--calendar", "--date", "2024-02-01"], "").shows(&[
        "2024-02",
        "\n                1.   2.   3.   4.\n",
        "28.  29x\n",
    ]);
    let daily = ["24", "daily", "--date", "2024-02-28"];
    let shown = run_in(home.path(), &daily, "hint\n".repeat(4)).out;
    let solution = shown.split("Solution: ").nth(1).unwrap().lines().next().unwrap();
    run_in(home.path(), &daily, solution);
    run_in(home.path(), &[&daily[..], &["--calendar"]].concat(), "").shows(&["28+", "+ won late"]);
}
