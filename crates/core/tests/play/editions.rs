//! Other cards, house rules, and sums that the pupil does.

use fourfold_core::Status;
use fourfold_core::play::{Event, Round, Setup};
use serde_json::{Value, json};

use crate::player::{Player, in_english};

/// The one record of a player, which must replay to the same end.
fn record(player: &Player) -> Value {
    let [record] = &player.records[..] else { panic!("{}", player.history()) };
    let replayed = Round::from_record(record).unwrap();
    assert_eq!(replayed.status() == Status::Won, record.won());
    serde_json::from_str(&record.to_string()).unwrap()
}

fn board(player: &Player) -> Value {
    serde_json::to_value(player.round()).unwrap()["board"].take()
}

fn refusal(player: &mut Player, text: &str) -> (&'static str, String) {
    let refusal = player.attempt(Event::Move(text.into()), 0).unwrap_err();
    (refusal.kind(), refusal.to_string())
}

#[test]
fn every_edition_is_won_and_recorded() {
    for (settings, moves, numbers) in [
        ("numbers=-3,4,-2", &["(-3)*(-2)", "6*4"][..], json!([-3, 4, -2])),
        ("numbers=1/2,3,4,4", &["(1/2)*4", "2*3*4"], json!(["1/2", 3, 4, 4])),
        ("numbers=0.5,3&target=1.5", &["0.5*3"], json!(["0.5", 3])),
        ("numbers=2,3,9&allow=powers,roots", &["sqrt(9)", "2^3", "8*3"], json!([2, 3, 9])),
        ("numbers=13,12,11&allow=factorials", &["13!/12!", "13+11"], json!([13, 12, 11])),
        ("numbers=1,3&allow=factorials", &["1+3", "4!"], json!([1, 3])),
        ("numbers=1,2,3,6&allow=joining", &["36", "12", "36-12"], json!([1, 2, 3, 6])),
        ("numbers=2,1,2,1&in-order&target=6", &["2+1 @3", "2*1", "2*3"], json!([2, 1, 2, 1])),
        ("numbers=3,5,7,9&spare&target=10", &["3+7"], json!([3, 5, 7, 9])),
    ] {
        let mut player = Player::at(&format!("24?{settings}"));
        let record = record(player.play(moves));
        assert_eq!(
            (&record["won"], &record["puzzle"]["numbers"]),
            (&json!(true), &numbers),
            "{settings}"
        );
    }
}

#[test]
fn a_wrong_result_merges_nothing_and_is_kept() {
    let mut player = Player::at("24?numbers=7,8,2,4&entry=results");
    assert_eq!(refusal(&mut player, "7*8").0, "result_missing");
    assert_eq!(refusal(&mut player, "7*8/2=28").0, "one_step");
    assert_eq!(refusal(&mut player, "8/2=8/2").0, "result_missing");
    assert_eq!(refusal(&mut player, "-(7+8)=-15").0, "one_step");
    player.play(&["7*8=54"]);
    assert_eq!(board(&player)["tiles"].as_array().unwrap().len(), 4);
    assert_eq!(in_english(&board(&player)["reply"]), "7 * 8 is not 54. Try again.");
    player.play(&["7*8=56", "56+2=59"]).send(Event::Undo).play(&["7*8=56", "56/2=28", "28-4=24"]);
    let record = record(&player);
    assert_eq!(record["missed"][0], json!({"sum": "7 * 8", "given": "54", "result": "56"}));
    assert_eq!((&record["won"], &record["missed"][1]["result"]), (&json!(true), &json!("58")));
}

#[test]
fn a_line_that_misses_shows_its_working() {
    let mut player = Player::at("24?numbers=6,2,3&entry=line");
    let (_, cause) = refusal(&mut player, "6+2*3");
    assert!(cause.contains("2 * 3 = 6, 6 + 6 = 12") && cause.contains("left to right"), "{cause}");
    assert!(!refusal(&mut player, "6*2*3").1.contains("left to right"));
    assert_eq!(refusal(&mut player, "6+2=8, 8*3=24").0, "one_line");
    assert_eq!(refusal(&mut player, "6+2").0, "wrong_numbers");
    assert_eq!(record(player.play(&["(6+2)*3"]))["puzzle"]["entry"], "line");
}

#[test]
fn a_negative_card_keeps_its_sign() {
    let mut player = Player::at("24?numbers=-4,6&unsolvable=0.5");
    assert_eq!(refusal(&mut player, "-(-4)*6").0, "forbidden_operation");
}

#[test]
fn no_digit_joins_after_a_zero() {
    let mut player = Player::at("24?numbers=0,1,2,3&allow=joining");
    assert_eq!(refusal(&mut player, "01").1, "a digit cannot be joined after a 0");
}

#[test]
fn a_young_player_is_offered_the_larger_number_first() {
    let mut player = Player::at("24?numbers=3,7,5&target=9&whole");
    assert_eq!(
        refusal(&mut player, "3-7"),
        ("negative_step", "7 is more than 3, so try 7 − 3".into())
    );
    assert_eq!(record(player.play(&["7-3", "4+5"]))["won"], true);
}

#[test]
fn no_solution_is_a_move_that_wins_or_loses() {
    for (numbers, won) in [("1,1,1,1", true), ("3,3,8,8", false)] {
        let mut player = Player::at(&format!("24?numbers={numbers}&unsolvable=0.5"));
        assert_eq!(record(player.play(&["no solution"]))["won"], won);
    }
    let mut player = Player::ready("24?unsolvable=0.25&seed=1", 0);
    for _ in 0..100 {
        player.send(Event::Next).play(&["No solution"]);
    }
    let won = player.records.iter().filter(|record| record.won()).count();
    assert!((15..=35).contains(&won), "{won}");
}

#[test]
fn a_run_takes_a_hand_through_the_targets_that_it_makes() {
    let (mut player, mut targets) =
        (Player::ready("24?numbers=4,4,4,4&targets=1..20", 0), Vec::new());
    while player.attempt(Event::Next, 0).is_ok() {
        targets.push(board(&player)["target"].take());
        player.send(Event::Stop);
    }
    assert_eq!(Value::from(targets), json!([1, 2, 3, 4, 5, 6, 7, 8, 9, 12, 15, 16, 17, 20]));
}

#[test]
fn settings_that_clash_are_refused_by_name() {
    for (settings, blamed) in [
        ("allow=logs", "allow"),
        ("allow=powers&cards=6", "cards"),
        ("targets=1..20", "targets"),
        ("numbers=4,4&targets=1..999", "targets"),
        ("unsolvable=2", "unsolvable"),
        ("entry=voice", "entry"),
        ("topic=negatives", "min"),
        ("min=-5&whole", "whole"),
        ("table=2,99", "table"),
        ("target=1/2", "target"),
    ] {
        let refusal = format!("24?{settings}").parse::<Setup>().unwrap_err();
        assert_eq!(refusal.setting(), Some(blamed), "{settings}: {refusal}");
    }
}
