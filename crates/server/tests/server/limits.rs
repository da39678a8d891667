//! What is refused, and what must not be.

use std::io::Write;
use std::net::TcpStream;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::{Server, refusal};

#[test]
fn bad_bodies_are_refused_with_a_reason() {
    let server = Server::new();
    let (_, ann) = server.race();
    for (body, expected) in [
        (json!([1]), "400 bad_request"),
        (json!({"id": "m", "round": 1}), "400 bad_request"),
        (json!({"id": "m".repeat(65), "round": 1, "move": "1234"}), "400 bad_request"),
        (json!({"id": "m", "round": 2, "move": "1234"}), "422 wrong_round"),
        (json!({"id": "m", "round": 1, "move": "1".repeat(201)}), "422 too_large"),
        (json!({"id": "m", "round": 1, "move": "1".repeat(9000)}), "413 too_large"),
    ] {
        assert_eq!(refusal(server.ask(&ann, "POST /moves", body)), expected);
    }
    let hopeless = json!({"kind": "race", "game": "24", "ops": "+", "target": 999});
    let (status, answer) = server.send("POST ", "", &hopeless);
    assert!(status == 422 && answer["setting"] == "target", "{answer}");
}

#[test]
fn guessing_codes_is_limited_but_a_school_behind_one_address_plays_on() {
    let server = Server::on(TempDir::new().unwrap(), &["--behind-proxy", "--prefix", "b"]);
    let (ours, other) = (server.race().0, server.race().0);
    assert!(ours.code.starts_with('B'));
    let join = |address: &str, code: &str, name: usize| {
        let (route, body) = (format!("POST /{code}/players"), json!({"name": name.to_string()}));
        server.open(&route, ("x-forwarded-for", address), &body.to_string()).status().as_u16()
    };
    // Every pupil mistypes the code in the same few ways, and then gets it right.
    for pupil in 0..300 {
        assert_eq!(join("192.0.2.1", &format!("AAAA{}", pupil % 50), pupil), 404);
        assert_eq!(join("192.0.2.1", &ours.code.to_lowercase(), pupil), 200);
    }
    let held_up = |guess: &usize| join("192.0.2.1", &format!("E{guess}"), 0) == 429;
    assert!((0..1000).find(held_up).is_some_and(|guesses| guesses >= 150));
    assert_eq!(join("192.0.2.1", &ours.code, 300), 200);
    assert_eq!(join("192.0.2.2", &other.code, 0), 200);
}

#[test]
fn a_room_seats_five_hundred_and_readers_that_never_read_hold_up_nobody() {
    let server = Server::new();
    let (host, ann) = server.race();
    let stall = |request: String| {
        let mut socket = TcpStream::connect(server.url.trim_start_matches("http://")).unwrap();
        socket.write_all(request.as_bytes()).map(|()| socket).unwrap()
    };
    let head = format!("HTTP/1.1\r\nauthorization: Bearer {}\r\n", ann.token);
    let _stalled = [
        stall(format!("GET /api/rooms/{}/events {head}\r\n", host.code)),
        stall(format!("POST /api/rooms/{}/moves {head}content-length: 99\r\n\r\n{{", host.code)),
    ];
    for pupil in 1..500 {
        server.join(&host, &format!("Pupil {pupil}"));
    }
    let late = server.ask(&host.with(""), "POST /players", json!({"name": "Late"}));
    assert_eq!(refusal(late), "409 full");
    assert_eq!(server.play(&ann, "m", "5831").1["status"], "won");
    assert_eq!(server.ok(&host, "GET /report", Value::Null)["rows"].as_array().unwrap().len(), 500);
}
