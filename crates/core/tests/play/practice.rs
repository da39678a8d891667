//! Practice, with simulated players; and Countdown's clock.

use fourfold_core::Status;
use fourfold_core::arithmetic::{Hand, Puzzle, Rules};
use fourfold_core::play::{Event, Phase, Skill};
use fourfold_core::random::Random;

use crate::player::Player;

const DAY_MS: u64 = 24 * 60 * 60 * 1000;

fn next(player: &mut Player) -> Puzzle {
    let history = player.history();
    player.sitting.inform(&history);
    let board = player.send(Event::Next).round().board;
    let numbers: Vec<u32> = serde_json::from_value(board["numbers"].clone()).unwrap();
    Puzzle::new(Rules::twenty_four(), Hand::new(&numbers).unwrap(), 24).unwrap()
}

fn win(player: &mut Player, puzzle: &Puzzle) {
    player.play(&[&puzzle.solve().unwrap().unwrap().to_string()]);
}

/// The simulated players are both sharper and more erratic than the model takes them to be.
#[test]
fn players_of_known_skill_settle_at_three_wins_in_four_within_thirty_puzzles() {
    const PLAYERS: u64 = 12;
    for (skill, scale) in [(450.0, 90.0), (600.0, 50.0), (700.0, 130.0), (850.0, 90.0)] {
        let (mut chances, mut error) = (0.0, 0.0);
        for seed in 0..PLAYERS {
            let (mut player, mut random) = (Player::ready("24?practice", seed), Random::new(seed));
            for round in 0..30 {
                let puzzle = next(&mut player);
                let score = f64::from(puzzle.rate().unwrap().unwrap().score());
                let chance = 1.0 / (1.0 + ((score - skill) / scale).exp());
                chances += if round >= 25 { chance / 5.0 } else { 0.0 };
                match random.chance(chance).unwrap() {
                    true => win(&mut player, &puzzle),
                    false => drop(player.send(Event::Stop)),
                }
            }
            error += (Skill::all(&player.history())[0].1.figure - skill).abs();
        }
        let (rate, error) = (chances / PLAYERS as f64, error / PLAYERS as f64);
        println!("skill {skill}: wins {rate:.3}, estimate off by {error:.0}");
        assert!((0.68..0.82).contains(&rate) && error < 80.0, "{skill}: {rate} {error}");
    }
}

#[test]
fn a_missed_puzzle_comes_back_at_longer_gaps_until_it_is_solved_unaided() {
    let mut player = Player::ready("24?practice", 0);
    let missed = next(&mut player);
    player.send(Event::Stop);
    // Each visit is a new sitting, which knows only the history.
    let mut visit = |days: u64, expected: bool, hinted: bool| {
        player.sitting = Player::ready("24?practice", days).sitting;
        player.now_ms += days * DAY_MS;
        let puzzle = next(&mut player);
        assert_eq!(puzzle == missed, expected, "after {days} days");
        assert_eq!(
            player.view().note.is_some_and(|note| note.to_string().contains("again")),
            expected
        );
        if hinted {
            player.send(Event::Hint);
        }
        win(&mut player, &puzzle);
    };
    visit(0, false, false);
    visit(1, true, true);
    visit(2, false, false);
    visit(1, true, true);
    visit(6, false, false);
    visit(1, true, false);
    visit(60, false, false);
}

#[test]
fn the_next_day_begins_at_the_players_midnight() {
    const HOUR_MS: u64 = DAY_MS / 24;
    let comes_back = |missed_hour: u64, hours_later: u64| {
        let mut player = Player::ready("24?practice", 0);
        let midnight = player.now_ms - missed_hour * HOUR_MS;
        let missed = next(&mut player);
        player.send(Event::Stop).now_ms += hours_later * HOUR_MS;
        player.midnight_ms = Some(midnight + (missed_hour + hours_later) / 24 * DAY_MS);
        player.sitting = Player::ready("24?practice", 1).sitting;
        (next(&mut player) == missed).then(|| player.view().note.unwrap().to_string())
    };
    assert_eq!(comes_back(1, 22), None);
    assert!(comes_back(23, 2).unwrap().contains("yesterday"));
    assert!(comes_back(1, 46).unwrap().contains("yesterday"));
    assert!(comes_back(23, 26).unwrap().contains("2 days ago"));
}

#[test]
fn skill_at_a_code_game_is_the_mean_of_the_guesses_lost() {
    let mut history = String::new();
    for guesses in [["1123", "3632"], ["1123", "3632"], ["1111", "3632"]] {
        history += &Player::at("mastermind?secret=3632").play(&guesses).history();
    }
    let lost = |guesses: [&str; 2]| {
        let rules = fourfold_core::code::Rules::mastermind();
        let mut game =
            fourfold_core::code::Game::new(rules, rules.secret("3632").unwrap()).unwrap();
        guesses.iter().for_each(|guess| assert!(game.guess(guess).is_ok()));
        game.review().unwrap().iter().map(|turn| turn.loss()).sum::<f64>()
    };
    let [("mastermind", skill)] = &Skill::all(&history)[..] else { panic!("one game was played") };
    let mean = (2.0 * lost(["1123", "3632"]) + lost(["1111", "3632"])) / 3.0;
    assert!(mean > 0.1 && (skill.figure - mean).abs() < 1e-9, "{skill:?}");
}

#[test]
fn skill_at_bulls_is_what_the_reviews_give_after_any_opening() {
    // A 0 in each place or in none, a guess made twice, and wins at the first and second guess.
    let games = [
        "0123 4567 8159 5831",
        "9074 2310 5831",
        "2603 2603 1385 5831",
        "7410 5831",
        "5831",
        "1835 9026 5831",
    ];
    let (rules, mut history, mut lost) = (fourfold_core::code::Rules::bulls(), String::new(), 0.0);
    for guesses in games.map(|guesses| Vec::from_iter(guesses.split(' '))) {
        history += &Player::at("bulls?secret=5831").play(&guesses).history();
        let mut game =
            fourfold_core::code::Game::new(rules, rules.secret("5831").unwrap()).unwrap();
        guesses.iter().for_each(|guess| assert!(game.guess(guess).is_ok()));
        lost += game.review().unwrap().iter().map(|turn| turn.loss()).sum::<f64>();
    }
    let [("bulls", skill)] = &Skill::all(&history)[..] else { panic!("one game was played") };
    assert!(lost > 1.0 && (skill.figure - lost / 6.0).abs() < 1e-9, "{skill:?}");
}

#[test]
fn the_clock_declares_for_the_player_after_thirty_seconds() {
    let mut player = Player::at("countdown?clock&numbers=100,3,7&target=305");
    assert_eq!(player.play(&["100*3"]).view().clock.unwrap().left_ms, 29_000);
    player.attempt(Event::Move("300+7".into()), 29_000).unwrap();
    let round = player.round();
    assert_eq!((round.status, round.points, round.elapsed_ms), (Status::Lost, Some(7), 30_000));
    assert_eq!((player.view().phase, player.records.len()), (Phase::Over, 1));
}
