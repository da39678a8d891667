//! Hints: the work that they do, and what they make of pencil marks.

use fourfold_core::Watch;
use fourfold_core::code::{Game, Hint, Rules};
use fourfold_core::history::Record;
use fourfold_core::play::{Event, Moment, Round, Sitting};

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
