//! Who wins in a room.

use fourfold_core::play::room::Order;
use fourfold_core::play::{Event, GAMES};
use fourfold_core::random::Random;
use serde_json::{Value, json};

use crate::random_play::{any_move, spoilers};
use crate::rooms::Hall;

fn standings(hall: &Hall) -> Value {
    let row = |it: &Value| json!([it["name"], it["place"], it["tie_break"]]);
    hall.seen(0)["standings"].as_array().unwrap().iter().map(row).collect()
}

/// A move that wins a round.
fn answer(hall: &Hall, round: usize) -> Option<String> {
    let spoiler = spoilers(&hall.puzzles()[round].parse().unwrap()).pop()?;
    Some(spoiler.trim_matches('"').to_owned())
}

#[test]
fn a_guess_at_a_puzzle_that_is_cut_short_costs_no_place() {
    for ending in ["finish", "time", "reveal"] {
        let kind = if ending == "reveal" { "class" } else { "race" };
        let request = json!({"kind": kind, "game": "bulls", "rounds": 2, "seed": 1, "seconds": 60});
        let mut hall = Hall::started(request, &["A", "B"]);
        let secret = answer(&hall, 0).unwrap();
        for (id, guess) in [(1, &*secret), (2, "0123"), (2, &secret)] {
            hall.play(id, guess);
        }
        if kind == "class" {
            hall.order(Order::Next(1));
        }
        for guess in ["0123", "0456"] {
            assert_eq!(hall.play(1, guess), "playing");
        }
        match ending {
            "finish" => hall.order(Order::Finish),
            "reveal" => hall.order(Order::Reveal),
            _ => hall.now_ms += 60_000,
        }
        let expected = json!([["A", 1, {"guesses": 1}], ["B", 2, {"guesses": 2}]]);
        assert_eq!(standings(&hall), expected, "{ending}");
    }
}

#[test]
fn in_any_game_to_try_a_puzzle_never_lowers_a_place() {
    let mut random = Random::new(5);
    for (game, seed) in GAMES.iter().flat_map(|game| (0..4).map(|seed| (game.name, seed))) {
        let request =
            json!({"kind": "race", "game": game, "rounds": 3, "seed": seed, "hints": true});
        let mut hall = Hall::started(request, &["Keen", "Idle"]);
        let first = answer(&hall, 0).map_or(Event::Stop, Event::Move);
        let then = hall.now_ms;
        for id in [1, 2] {
            hall.now_ms = then;
            hall.act(id, first.clone());
        }
        for turn in 0..4 {
            let board = hall.seen(1)["play"]["board"].clone();
            match turn {
                _ if board.is_null() => break,
                1 => hall.act(1, Event::Hint),
                3 if seed % 2 == 0 => hall.act(1, Event::Stop),
                _ => hall.play(1, &any_move(&board, &mut random)),
            };
        }
        hall.order(Order::Finish);
        assert_eq!(hall.seen(1)["me"]["place"], 1, "{game} {seed}: {}", standings(&hall));
    }
}

#[test]
fn a_tie_shows_each_figure_that_broke_it_and_no_other() {
    let request = json!({"kind": "race", "game": "bulls", "secret": "5831"});
    let mut hall = Hall::started(request, &["A", "B", "C", "Idle"]);
    for (id, guess) in [(1, "5831"), (2, "5831")] {
        hall.play(id, guess);
    }
    let (a, b) = (json!(["A", 1, {"seconds": 1}]), json!(["B", 2, {"seconds": 2}]));
    assert_eq!(standings(&hall), json!([a, b, ["C", 3, null], ["Idle", 3, null]]));
    hall.play(3, "1234");
    hall.play(3, "5831");
    assert_eq!(standings(&hall)[2], json!(["C", 3, {"guesses": 2, "seconds": 4}]));
}

#[test]
fn homework_counts_only_the_time_that_its_page_was_open() {
    let due_ms = crate::rooms::START_MS + 9 * 86_400_000;
    let request = json!({"kind": "race", "game": "bulls", "secret": "5831", "due_ms": due_ms});
    let mut hall = Hall::started(request, &["Ann"]);
    let tomorrow = hall.now_ms + 86_400_000;
    hall.room.apply(1, 1, &Event::Move("5831".into()), tomorrow, 5000).unwrap();
    assert_eq!(hall.room.report(tomorrow).rows[0].cells[0].elapsed_ms, Some(5000));
}
