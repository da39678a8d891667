//! Hints: the work that they do, and what they make of pencil marks.

use fourfold_core::Watch;
use fourfold_core::code::{Game, Hint, Rules};
use fourfold_core::history::Record;
use fourfold_core::play::{Event, Moment, Round, Sitting};
use serde_json::{Value, json};

use crate::player::Player;

const LOCK: &str =
    "bulls-clues?length=3&leading-zero&clues=682=1,0+614=0,1+206=0,2+738=0,0+780=0,1";

struct Cancelled;

impl Watch for Cancelled {
    fn cancelled(&self) -> bool {
        true
    }
}

/// The hint past some marks, and the hints counted. The sitting is saved first, as in the browser.
fn hint(player: &mut Player, marks: &str) -> (String, u32) {
    player.sitting = Sitting::restore(&player.sitting.save()).unwrap();
    let round = player.send(Event::HintPast(marks.into())).round();
    (round.hint.unwrap().to_string(), round.hints)
}

#[test]
fn the_deadline_of_a_deal_does_not_stop_a_hint() {
    let mut player = Player::at("mastermind?secret=3651");
    player.play(&["1111"]);
    let moment = Moment::new(0, "2027-01-15".parse().unwrap(), 0);
    for _ in 0..3 {
        player.sitting.apply(Event::Hint, moment, &Cancelled).unwrap();
    }
    assert!(player.round().hint.unwrap().to_string().starts_with("The best guess is"));
}

#[test]
fn only_the_last_hint_searches() {
    let rules = Rules::mastermind().with_size(5, 8).unwrap();
    let mut game = Game::new(rules, rules.secret("36513").unwrap()).unwrap();
    for guess in ["11111", "22222"] {
        game.guess(guess).unwrap();
    }
    let hints = [(); 4].map(|()| game.hint_watched(&Cancelled));
    assert!(
        matches!(
            hints,
            [Ok(Hint::Remaining(_)), Ok(Hint::Contradicts { .. }), Ok(Hint::Deduction(_)), Err(_)]
        ),
        "{hints:?}"
    );
}

#[test]
fn a_guess_that_misses_the_only_secret_left_is_faulted() {
    let mut player = Player::at("mastermind?secret=1122");
    player.play(&["1111", "2222", "2211", "1212"]).send(Event::Hint);
    assert!(hint(&mut player, "").0.contains("contradicts turn 3"));
}

#[test]
fn a_probe_is_not_faulted_once_a_hint_has_advised_it() {
    let faults = |asks_first: bool| {
        let mut player = Player::at("mastermind?length=3&symbols=8&secret=561");
        let mut hints = |guess: &str, count: usize| {
            player.play(&[guess]);
            Vec::from_iter((0..count).map(|_| hint(&mut player, "").0)).join(" ")
        };
        assert_eq!(hints("533", 3 * usize::from(asks_first)).contains("is 124"), asks_first);
        hints("124", 2).contains("contradicts")
    };
    assert_eq!((faults(false), faults(true)), (true, false));
}

#[test]
fn a_clue_hint_is_a_wrong_mark_or_the_first_step_that_the_marks_lack() {
    let mut player = Player::at(LOCK);
    let wrong = ("Wrong mark: in fact, 7 is out.".into(), 1);
    assert_eq!(hint(&mut player, "-4 +7"), wrong);
    assert_eq!(hint(&mut player, "-4 +7"), wrong);
    assert!(hint(&mut player, "-2@2").0.ends_with("2 is third."));
    assert!(hint(&mut player, "-7 -3 -8").0.starts_with("Clue 5 has one right digit."));
    // The step that the marks held is still there to be had, and none is given twice.
    assert!(hint(&mut player, "").0.starts_with("Clue 4 scored nothing"));
    assert!(!hint(&mut player, "").0.starts_with("Clue 5 has one right digit."));
    assert_eq!((player.round().hints, player.round().told.len()), (5, 5));
    // To be told that the boxes are right is a hint too.
    let (words, hints) = hint(&mut player, "+0@0 +4@1 +2@2 -1 -3 -5 -6 -7 -8 -9");
    assert!(words.starts_with("No step is left") && hints == 6, "{words}");
}

#[test]
fn with_every_digit_marked_clue_hints_are_about_places() {
    for seed in 1..6 {
        let address = format!("bulls-clues?level=hard&seed={seed}");
        let secret = Player::at(&address).send(Event::Stop).round().board["secret"].to_string();
        let mark = |digit| format!("{}{digit}", if secret.contains(digit) { '+' } else { '-' });
        let marks = Vec::from_iter(('0'..='9').map(mark)).join(" ");
        let mut player = Player::at(&address);
        let hints = std::iter::repeat_with(|| hint(&mut player, &marks).0).take(20);
        let steps = Vec::from_iter(hints.take_while(|it| !it.starts_with("No step is left")));
        let is_about_symbols = |it: &String| it.ends_with("in the code.") || it.ends_with("out.");
        assert!((1..20).contains(&steps.len()) && !steps.iter().any(is_about_symbols), "{steps:?}");
    }
}

#[test]
fn a_repeated_answer_is_free_and_an_old_record_with_one_still_opens() {
    let mut player = Player::at(LOCK);
    let refusal = player.play(&["124"]).attempt(Event::Move("124".into()), 0).unwrap_err();
    assert_eq!((refusal.kind(), player.round().attempts), ("repeated_guess", Some(1)));
    let line = player.play(&["125", "042"]).history().replace("\"125\"", "\"124\"");
    let round = Round::from_record(&line.trim().parse::<Record>().unwrap()).unwrap();
    assert_eq!(round.view().moves, ["124", "124", "042"]);
}

/// The parts of what the next hint points at that are not empty, after a save.
fn highlight(player: &mut Player, marks: &str) -> Value {
    hint(player, marks);
    let saved = Player::of(Sitting::restore(&player.sitting.save()).unwrap());
    let mut parts = saved.round().highlight.unwrap();
    let empty = [json!([]), json!(false), Value::Null];
    parts.as_object_mut().unwrap().retain(|_, part| !empty.contains(part));
    parts
}

#[test]
fn a_hint_points_at_its_tiles_and_operator_or_at_a_button() {
    let mut player = Player::at("24?numbers=3,3,8,8");
    let next = json!({"values": ["8", "3"], "operator": "/", "is_move": true});
    assert_eq!(
        [(); 4].map(|()| highlight(&mut player, "")),
        [json!({"operator": "/"}), json!({"values": ["8"], "operator": "/"}), next.clone(), next]
    );
    assert_eq!(player.play(&["3+3"]).round().highlight, None);
    assert_eq!(highlight(&mut player, ""), json!({"button": "undo"}));
    let mut player = Player::at("24?numbers=1,1,1,1&unsolvable=0.5");
    assert_eq!(highlight(&mut player, ""), json!({"button": "claim"}));
}

#[test]
fn the_moves_that_hints_point_at_win_among_like_tiles_in_order() {
    for seed in 0..30 {
        let mut player = Player::at(&format!("24?in-order&cards=5&max=3&seed={seed}"));
        for _ in 0..4 {
            let mut lit = std::iter::repeat_with(|| highlight(&mut player, "")).take(4);
            let lit = lit.find(|it| it["is_move"] == true).unwrap();
            let [left, operator, right] = [&lit["values"][0], &lit["operator"], &lit["values"][1]]
                .map(|it| it.as_str().unwrap());
            let place = lit["places"][0].as_u64().unwrap() + 1;
            player.play(&[&format!("({left}){operator}({right}) @{place}")]);
        }
        assert_eq!(player.round().status, fourfold_core::Status::Won, "seed {seed}");
    }
}

#[test]
fn a_code_hint_points_at_its_turns_and_symbols() {
    let mut player = Player::at(LOCK);
    assert_eq!(highlight(&mut player, ""), json!({"turns": [4], "values": ["3", "7", "8"]}));
    assert_eq!(highlight(&mut player, "-2@2"), json!({"values": ["2"], "places": [2]}));
    assert_eq!(player.play(&["124"]).round().highlight, None);
    let mut player = Player::at("mastermind?secret=1122");
    player.play(&["1111", "2222", "2211", "1212"]);
    let lit = [(); 4].map(|()| highlight(&mut player, ""));
    assert_eq!(lit[..2], [json!({}), json!({"turns": [3, 4]})]);
    assert_eq!(lit[3], json!({"values": ["1", "1", "2", "2"], "is_move": true}));
}

#[test]
fn a_clue_is_lit_just_when_the_words_cite_it() {
    for (game, seed) in ["bulls", "mastermind"].into_iter().flat_map(|it| [(it, 1), (it, 2)]) {
        let mut player = Player::at(&format!("{game}-clues?level=expert&seed={seed}"));
        for _ in 0..12 {
            let lit = highlight(&mut player, "");
            let words = player.round().hint.unwrap().to_string().to_lowercase();
            let mut cited = Vec::new();
            for after in words.split("clue").skip(1) {
                let is_list = after.starts_with('s');
                let mut list = after.split_whitespace().skip(is_list.into());
                let number =
                    |word: &str| word.trim_matches(|it: char| !it.is_ascii_digit()).parse::<u64>();
                if is_list {
                    cited.extend(list.by_ref().take_while(|&it| it != "and").flat_map(number));
                }
                cited.extend(list.take(1).flat_map(number));
            }
            cited.sort_unstable();
            cited.dedup();
            assert_eq!(lit.get("turns").unwrap_or(&json!([])), &json!(cited), "{words}");
        }
    }
}

#[test]
fn a_wrong_answer_or_a_dead_end_went_wrong_and_a_probe_did_not() {
    for (address, moves, wrong) in [
        (LOCK, &["124"][..], true),
        (LOCK, &["124", "042"], false),
        ("bulls?secret=5831", &["1234"], false),
        ("bulls?secret=5831&attempts=1", &["1234"], true),
        ("24?numbers=3,3,8,8&entry=results", &["3+3=7"], true),
        ("24?numbers=3,3,8,8&entry=results", &["3+3=7", "3+3=6"], false),
        ("countdown?numbers=100,3&target=301", &["100+3"], true),
        ("countdown?numbers=100,3&target=301", &["100*3"], false),
    ] {
        assert_eq!(
            Player::at(address).play(moves).round().went_wrong,
            wrong,
            "{address} {moves:?}"
        );
    }
}
