//! The routes.

use fourfold_core::arithmetic::{Puzzle, Rules};
use serde_json::{Value, json};

use crate::harness::{Server, refusal};

fn solution(puzzle: &Value) -> String {
    let hand = puzzle["numbers"].to_string().parse().unwrap();
    let puzzle = Puzzle::new(Rules::twenty_four(), hand, puzzle["target"].as_u64().unwrap() as u32);
    puzzle.unwrap().solve().unwrap().unwrap().to_string()
}

/// The stream ends with nothing newer. The wait after a move may send the same news again first.
fn assert_ends(events: impl Iterator<Item = Value>, last_news: &Value) {
    events.for_each(|news| assert_eq!(&news, last_news));
}

#[test]
fn a_race_from_its_making_to_its_report() {
    let server = Server::new();
    let host = server.create(json!({"kind": "race", "game": "24", "rounds": 2, "max": 9}));
    let (ann, formula) = (server.join(&host, "Ann"), server.join(&host, "=1+1"));
    assert_eq!(refusal(server.play(&ann, "early", "1+1")), "422 not_started");
    server.ok(&host, "POST /start", Value::Null);
    assert_eq!(server.view(&ann)["puzzle"], server.view(&formula)["puzzle"]);
    assert_eq!(server.play(&ann, "wrong", "99+99").0, 422);
    for round in 1..=2 {
        let view = server.view(&ann);
        assert_eq!((&view["state"], &view["round"]), (&json!("playing"), &json!(round)));
        let sent =
            json!({"id": format!("m{round}"), "round": round, "move": solution(&view["puzzle"])});
        assert_eq!(server.ok(&ann, "POST /moves", sent)["status"], "won");
    }
    let first = &server.view(&formula)["standings"][0];
    assert_eq!((&first["name"], &first["solved"]), (&json!("Ann"), &json!(2)));

    let csv = server.ok(&host, "GET /report.csv", Value::Null);
    let rows: Vec<&str> = csv.as_str().unwrap().lines().collect();
    assert!(rows[1].starts_with(r#""'=1+1",0,"","not tried","#), "{csv}");
    assert!(rows[2].starts_with(r#""Ann",2,"","solved","#), "{csv}");
    let csv = server.ok(&host, "GET /report.csv?lang=zh-Hans", Value::Null);
    assert!(csv.as_str().unwrap().lines().next().unwrap().contains("姓名"), "{csv}");
}

#[test]
fn every_route_checks_its_token_and_its_role() {
    let server = Server::new();
    let ((host, player), (stranger, _)) = (server.race(), server.race());
    let hosts = [
        "PATCH ",
        "DELETE ",
        "POST /start",
        "POST /reveal",
        "POST /next",
        "POST /finish",
        "POST /rematch",
        "PATCH /players/1",
        "DELETE /players/1",
        "POST /players/1/token",
        "GET /report",
        "GET /report.csv",
    ];
    let players = ["POST /moves", "POST /secret"];
    for route in hosts.iter().chain(&players).chain(&["GET ", "GET /events"]) {
        for token in ["", "nonsense", &stranger.token] {
            assert_eq!(refusal(server.ask(&host.with(token), route, Value::Null)), "401 no_token");
        }
    }
    for (member, routes) in [(&player, &hosts[..]), (&host, &players)] {
        for route in routes {
            assert_eq!(refusal(server.ask(member, route, Value::Null)), "403 wrong_role");
        }
    }
}

#[test]
fn a_guess_gets_its_counts_and_everyone_hears_of_a_win() {
    let server = Server::new();
    let (host, ann) = server.race();
    let mut events = server.events(&server.join(&host, "Bob"));
    let answer = server.play(&ann, "1", "1234").1;
    assert_eq!(
        (&answer["status"], &answer["in_place"], &answer["out_of_place"]),
        (&json!("playing"), &json!(1), &json!(1))
    );
    for member in [&host, &ann] {
        assert!(!server.view(member).to_string().contains("\"5831"));
    }
    server.play(&ann, "2", "5831");
    assert!(events.any(|event| event["standings"][0]["solved"] == 1));

    server.ok(&host, "PATCH ", json!({"standings": false}));
    let last_news = events.find(|event| event["standings"].is_null()).unwrap();
    assert_eq!(server.view(&ann)["standings"], json!([]));
    server.ok(&host, "DELETE ", Value::Null);
    assert_ends(events, &last_news);
    assert_eq!(refusal(server.ask(&ann, "GET ", Value::Null)), "404 no_such_room");
}

#[test]
fn the_host_looks_after_the_seats() {
    let server = Server::new();
    let (host, ann) = server.race();
    let join = |body| server.ask(&host.with(""), "POST /players", body);
    assert_eq!(refusal(join(json!({"name": "ann"}))), "409 name_taken");
    let twice = [(); 2].map(|()| join(json!({"name": "Bob", "id": "lost"})).1);
    assert_eq!((&twice[0]["id"], &server.view(&host)["players"]), (&twice[1]["id"], &json!(2)));
    server.ok(&host, "PATCH ", json!({"locked": true}));
    assert_eq!(refusal(join(json!({"name": "Cy"}))), "403 locked");

    let hint = json!({"id": "h", "round": 1, "action": "hint"});
    assert_eq!(refusal(server.ask(&ann, "POST /moves", hint.clone())), "422 no_hints");
    server.ok(&host, "PATCH ", json!({"hints": true}));
    assert!(server.ok(&ann, "POST /moves", hint)["hint"].is_string());

    server.play(&ann, "1", "1234");
    server.ok(&host, "PATCH /players/1", json!({"name": "Anna"}));
    let mut old_stream = server.events(&ann);
    let last_news = old_stream.next().unwrap();
    let seat = server.ok(&host, "POST /players/1/token", Value::Null);
    let moved = host.with(seat["token"].as_str().unwrap());
    assert_ends(old_stream, &last_news);
    assert_eq!(server.ask(&ann, "GET ", Value::Null).0, 401);
    let view = server.view(&moved);
    assert_eq!((&view["me"]["name"], &view["play"]["moves"]), (&json!("Anna"), &json!(["1234"])));

    server.ok(&host, "POST /rematch", Value::Null);
    server.ok(&host, "POST /start", Value::Null);
    let stale = json!({"id": "2", "round": 1, "move": "1234", "rematches": 0});
    assert_eq!(refusal(server.ask(&moved, "POST /moves", stale)), "422 wrong_round");
    server.ok(&host, "DELETE /players/1", Value::Null);
    assert_eq!(server.ask(&moved, "GET ", Value::Null).0, 401);
}
