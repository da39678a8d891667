//! Nothing lost, and nothing kept that should not be.

use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::{Member, PROGRAM, Server, eventually, refusal};

const DAY_MS: i64 = 24 * 60 * 60 * 1000;

#[test]
fn a_move_survives_a_kill_and_counts_once_however_often_it_is_sent() {
    let mut server = Server::new();
    let (_, ann) = server.race();
    let answers: Vec<_> = std::thread::scope(|scope| {
        let senders = [(); 8].map(|()| scope.spawn(|| server.play(&ann, "m1", "1234")));
        senders.map(|sender| sender.join().unwrap()).into()
    });
    server.restart();
    let again = server.play(&ann, "m1", "5831");
    assert!(again.0 == 200 && answers.iter().all(|answer| *answer == again), "{answers:?}");
    assert_eq!(server.view(&ann)["play"]["moves"], json!(["1234"]));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error_and_the_move_can_be_sent_again() {
    let mut server = Server::new();
    let (_, ann) = server.race();
    let pid = server.pid() as i32;
    let allow = |bytes| {
        let limits = Some((bytes, rlimit::INFINITY));
        rlimit::prlimit(pid, rlimit::Resource::FSIZE, limits, None).unwrap();
    };
    allow(0);
    assert_eq!(refusal(server.play(&ann, "m1", "1234")), "503 not_saved");
    assert_eq!(server.send("POST ", "", &json!({"kind": "race", "game": "24"})).0, 503);
    assert_eq!(server.view(&ann)["play"]["moves"], json!([]));
    allow(rlimit::INFINITY);
    assert_eq!(server.play(&ann, "m1", "1234").0, 200);
    server.restart();
    assert_eq!(server.view(&ann)["play"]["moves"], json!(["1234"]));
}

#[test]
fn no_token_is_stored_or_printed() {
    let mut server = Server::new();
    let (host, ann) = server.race();
    server.ask(&ann, "POST /moves", json!({"id": ann.token}));
    let mut kept = server.kill();
    for file in std::fs::read_dir(server.data.path()).unwrap() {
        kept += &String::from_utf8_lossy(&std::fs::read(file.unwrap().path()).unwrap());
    }
    assert!(kept.contains("Ann") && !kept.contains(&host.token) && !kept.contains(&ann.token));
}

/// Starts it again as if `days` had passed, by moving every stored date back.
fn restart_later(server: &mut Server, days: i64) {
    server.kill();
    let shift = format!(
        "UPDATE rooms SET used_ms = used_ms - {ms}; UPDATE idle_rooms SET used_ms = used_ms - {ms};
         DELETE FROM days_run",
        ms = days * DAY_MS
    );
    server.database().execute_batch(&shift).unwrap();
    server.restart();
}

#[test]
fn a_clock_far_ahead_or_an_old_backup_deletes_no_room() {
    let mut server = Server::new();
    let (host, _) = server.race();
    restart_later(&mut server, 38);
    server.view(&host);
}

#[test]
fn an_unused_room_goes_once_the_server_has_run_on_thirty_days_however_briefly() {
    let mut server = Server::new();
    let due_ms = jiff::Timestamp::now().as_millisecond() + 300 * DAY_MS;
    let homework = server.create(json!({"kind": "race", "game": "24", "due_ms": due_ms}));
    let (unused, read) = (server.race().0, server.race().0);
    server.join(&unused, "Forgotten");
    (0..30).for_each(|_| restart_later(&mut server, 1));
    server.ok(&read, "GET /report", Value::Null);
    assert!(server.has_on_disk("Forgotten"));
    restart_later(&mut server, 1);
    let statuses = [&unused, &read, &homework].map(|room| server.ask(room, "GET ", Value::Null).0);
    assert_eq!(statuses, [404, 200, 200]);
    eventually("the name is erased", || !server.has_on_disk("Forgotten"));
    let log = server.kill();
    assert!(log.contains("Deleted 1 room that") && !log.contains(&unused.code), "{log}");
}

#[test]
fn the_rooms_of_format_1_open_and_play_on() {
    open_and_play_on(include_str!("rooms-1.sql"));
}

#[test]
fn the_rooms_of_format_2_open_and_play_on() {
    open_and_play_on(include_str!("rooms-2.sql"));
}

#[test]
fn a_hint_is_stored_as_a_message_and_sent_as_one_only_to_the_app() {
    let mut server = Server::new();
    let host = server.create(json!({"kind": "race", "game": "bulls", "hints": true}));
    let ann = server.join(&host, "Ann");
    server.ok(&host, "POST /start", Value::Null);
    let answer = server.ok(&ann, "POST /moves", json!({"id": "h", "round": 1, "action": "hint"}));
    assert_eq!(answer["hint"], "4536 secrets still fit.");
    let hint = json!({"id": "hint-remaining", "args": {"secrets": 4536}});
    assert_eq!(server.view_as_the_app(&ann)["play"]["hint"], hint);
    server.kill();
    let query = "SELECT state || answer FROM players, answers";
    let stored: String = server.database().query_row(query, [], |row| row.get(0)).unwrap();
    assert!(stored.matches("hint-remaining").count() == 2 && !stored.contains("still"), "{stored}");
}

/// The samples hold the same play. Their tokens are `host`, `ann` and `bob` in each room.
fn open_and_play_on(sample: &str) {
    let data = TempDir::new().unwrap();
    let database = rusqlite::Connection::open(data.path().join("rooms.db")).unwrap();
    database.execute_batch(sample).unwrap();
    database.execute("UPDATE rooms SET used_ms = unixepoch() * 1000", []).unwrap();
    let server = Server::on(data, &[]);
    let member = |code: &str, token: &str| Member { code: code.into(), token: token.into() };

    let ann = member("RACE24", "ann");
    assert_eq!(server.play(&ann, "m1", "anything").1["status"], "playing");
    assert_eq!(server.view(&ann)["play"]["hints"], 1);
    let hint = "It can still be won from here.";
    assert_eq!(server.play(&ann, "m2", "anything").1["hint"], hint);
    assert_eq!(
        server.view(&ann)["play"]["hint"],
        json!({"kind": "hint", "text": [["words", hint]]})
    );
    assert_eq!(server.play(&ann, "new", "6*(13-9)").1["status"], "won");
    let class = server.view(&member("CLASS2", "host"));
    assert_eq!(class["ways"][0]["names"], json!(["Bob"]));
    assert_eq!(class["ways"][0]["text"][1], json!(["operator", "+"]));
    let bob = member("DUEL22", "bob");
    assert_eq!(server.play(&bob, "new", "1234").1["status"], "won");
    assert_eq!(server.view(&bob)["duel"]["news"], "Bob wins.");
}

#[test]
fn a_folder_that_cannot_be_used_is_refused_by_name() {
    let mut server = Server::new();
    let complaint = |server: &Server| {
        let mut command = Command::new(PROGRAM);
        command.args(["--listen", "127.0.0.1:0", "--data"]).arg(server.data.path());
        let output = command.output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        String::from_utf8(output.stderr).unwrap()
    };
    assert!(complaint(&server).contains("another server"));
    server.kill();
    server.database().pragma_update(None, "user_version", 99).unwrap();
    assert!(complaint(&server).contains("newer Fourfold"));
    std::fs::write(server.data.path().join("rooms.db"), "not a database, but a long note").unwrap();
    assert!(complaint(&server).contains("not a database"));
}
