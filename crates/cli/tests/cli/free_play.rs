use crate::harness::run;

#[test]
fn a_round_is_played_in_steps() {
    run("24 play --numbers 4 9 10 13", "4+9\nhint\nundo\n4+4\nhelp\n10-4\n13-9\n6*4\n").shows(&[
        "Numbers: 4 9 10 13",
        "Left: 10 13 13",
        "Undo your last move",
        "Numbers: 4 9 10 13",
        "you used 4 twice",
        "take back",
        "Left: 9 13 6",
        "Well done",
        "Other solutions:\n  (10+9-13)*4\n",
    ]);
}

#[test]
fn a_sitting_goes_on_until_the_player_leaves() {
    let played = run("24 --seed 7 --level hard", "skip\nskip\nskip\nquit\n");
    assert_eq!(
        played.shows(&["Solutions:", "You solved 0 of 3"]).out.matches("Numbers:").count(),
        4
    );
}

#[test]
fn countdown_keeps_points_on_done_and_on_leaving() {
    for ending in ["done\n", ""] {
        run("countdown --numbers 25,50,75,100,3,6 --target 952", format!("(6+3)*100+50\n{ending}"))
            .shows(&["You score 7 points", "((100+6)*75*3-50)/25"]);
    }
}

#[test]
fn a_daily_ends_with_lines_to_share() {
    let played = run("24 daily --date 2027-01-01", "9*4-9-3\n");
    played.shows(&["Well done", "To share:\nFourfold 24, 2027-01-01\nSolved in 0:"]);
}

#[test]
fn json_keeps_the_dialogue_off_standard_output() {
    let rows = run("24 --numbers 4,6 --json", "4*6\n").rows();
    assert_eq!(
        (rows.len(), &rows[0]["won"], &rows[0]["moves"][0]),
        (1, &true.into(), &"4*6".into())
    );
}

#[test]
fn impossible_deals_name_the_cause() {
    assert_eq!(run("24 --numbers 1,1,1,1", "").status, 1);
    run("countdown --large 5", "").refuses("0 to 4");
    run("countdown --numbers 1,2", "").refuses("--target");
    run("24 --level tricky", "").refuses("easy, medium, hard and expert");
    run("24 --max 1", "").refuses("--max: there is no solvable puzzle");
}
