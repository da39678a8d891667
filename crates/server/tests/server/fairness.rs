//! True times and results, and one room not holding up another.

use std::time::Duration;

use serde_json::{Value, json};

use crate::harness::{Member, Server};

const DAY_MS: i64 = 24 * 60 * 60 * 1000;

/// Moves every time in the stored rooms, which is the same as setting the clock the other way.
fn shift_rooms(server: &mut Server, by_ms: i64) {
    server.kill();
    let shift = |path: &str| format!("'$.{path}', (state ->> '$.{path}') + {by_ms}");
    let (start, lesson, since) =
        (shift("started_ms"), shift("lesson.started_ms"), shift("since_ms"));
    let update = format!(
        "UPDATE rooms SET state = json_set(state, {start}, {lesson}), used_ms = used_ms + {by_ms};
         UPDATE players SET state = json_set(state, {since});"
    );
    server.database().execute_batch(&update).unwrap();
    server.restart();
}

fn started(server: &Server, request: Value) -> (Member, Member) {
    let host = server.create(request);
    let ann = server.join(&host, "Ann");
    server.ok(&host, "POST /start", Value::Null);
    (host, ann)
}

#[test]
fn homework_that_is_solved_on_the_next_day_does_not_count_the_night() {
    let mut server = Server::new();
    let due_ms = jiff::Timestamp::now().as_millisecond() + DAY_MS;
    let request = json!({"kind": "race", "game": "bulls", "secret": "5831", "due_ms": due_ms});
    let (host, ann) = started(&server, request);
    server.view(&ann);
    shift_rooms(&mut server, -DAY_MS);
    let opened = std::time::Instant::now();
    server.view(&ann);
    std::thread::sleep(Duration::from_millis(50));
    assert_eq!(server.play(&ann, "m", "5831").1["status"], "won");
    let open_ms = opened.elapsed().as_millis() as u64;
    let report = server.ok(&host, "GET /report", Value::Null);
    let counted_ms = report["rows"][0]["cells"][0]["elapsed_ms"].as_u64().unwrap();
    assert!((50..=open_ms).contains(&counted_ms), "{counted_ms} of {open_ms}");
}

#[test]
fn a_race_that_time_has_ended_is_pushed_and_stays_over_when_the_clock_is_set_back() {
    let mut server = Server::new();
    let request = json!({"kind": "race", "game": "bulls", "secret": "5831", "seconds": 1});
    let (_, ann) = started(&server, request);
    let begun = server.ok(&ann, "GET ", Value::Null);
    if begun["state"] == "playing" {
        server
            .events(&ann)
            .find(|event| event["epoch"].as_u64() > begun["epoch"].as_u64())
            .unwrap();
    }
    let over = server.view(&ann);
    assert_eq!(over["state"], "over");
    shift_rooms(&mut server, 60_000);
    assert_eq!(server.play(&ann, "m", "5831").1["reason"], "over");
    assert!(server.view(&ann)["version"].as_u64() >= over["version"].as_u64());
}

#[test]
fn versions_rise_through_restarts_whichever_row_held_the_last() {
    let mut server = Server::new();
    let (host, ann) = server.race();
    let bob = server.join(&host, "Bob");
    // As if the clock had been far ahead until now.
    server.kill();
    server.database().execute("UPDATE rooms SET version = 4000000000000000", []).unwrap();
    server.restart();
    let mut last = 0;
    for (member, route, body) in [
        (&ann, "POST /moves", json!({"id": "m", "round": 1, "move": "1234"})),
        (&bob, "POST /moves", json!({"id": "m", "round": 1, "move": "1234"})),
        (&host, "DELETE /players/2", Value::Null),
        (&host, "POST /start", Value::Null),
    ] {
        server.ok(member, route, body);
        let version = server.view(&host)["version"].as_u64().unwrap();
        server.restart();
        assert!(version > last && server.view(&host)["version"] == version, "{route}");
        last = version;
    }
}

#[test]
fn versions_rise_through_the_restoring_of_a_backup() {
    let mut server = Server::new();
    let (_, ann) = server.race();
    let seen = server.view(&ann)["version"].as_u64();
    server.kill();
    let rewind = "UPDATE rooms SET version = 1; UPDATE players SET version = 1";
    server.database().execute_batch(rewind).unwrap();
    server.restart();
    assert!(server.view(&ann)["version"].as_u64() > seen);
}

#[test]
fn a_player_can_go_on_after_any_number_of_moves_and_the_oldest_answers_go() {
    let mut server = Server::new();
    let (_, ann) = server.race();
    server.kill();
    let fill = "WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 5000)
                INSERT INTO answers SELECT ?, 1, i, json_object('version', i - 5000) FROM n";
    server.database().execute(fill, [&ann.code]).unwrap();
    server.restart();
    assert_eq!(server.play(&ann, "5000", "1234").1, json!({"version": 0}));
    assert_eq!(server.play(&ann, "new", "1234").1["status"], "playing");
    let stop = json!({"id": "stop", "round": 1, "action": "stop"});
    assert_eq!(server.ok(&ann, "POST /moves", stop)["status"], "lost");
    let kept = "SELECT count(*), min(answer ->> 'version') FROM answers";
    let kept: (i64, i64) = server.database().query_row(kept, [], |row| row.try_into()).unwrap();
    assert_eq!(kept, (1000, -997));
}

#[test]
fn one_token_cannot_take_a_rooms_streams() {
    let server = Server::new();
    let (host, ann) = server.race();
    let open = |member: &Member| {
        let bearer = format!("Bearer {}", member.token);
        server.open(&format!("GET /{}/events", member.code), ("authorization", &bearer), "")
    };
    let streams: Vec<_> = (0..20).map(|_| open(&ann)).collect();
    assert_eq!(streams.iter().filter(|stream| stream.status() == 200).count(), 16);
    assert_eq!(open(&host).status(), 200);
}

#[test]
fn a_plan_that_is_refused_spends_none_of_an_addresss_rooms() {
    let server = Server::new();
    let unsolvable = json!({"kind": "race", "game": "24", "numbers": [1, 1, 1, 1]});
    for _ in 0..1001 {
        assert_eq!(server.send("POST ", "", &unsolvable).0, 422);
    }
    server.race();
}
