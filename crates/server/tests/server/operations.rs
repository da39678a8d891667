//! Running a server: its command, its files, its addresses and its connections.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::{Member, PROGRAM, Server, eventually, refusal};

/// What `fourfold-server rooms` prints, or its complaint.
fn rooms(data: &Path, flags: &[&str]) -> Result<String, String> {
    let output = Command::new(PROGRAM).args(["rooms", "--data"]).arg(data).args(flags).output();
    let output = output.unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn new_host(server: &Server, room: &Member) -> Member {
    let link = rooms(server.data.path(), &["--host-link", &room.code.to_lowercase()]).unwrap();
    let token = link.strip_prefix(&format!("{}/#/host/{}/", server.url, room.code));
    room.with(token.expect(&link).trim_end())
}

fn connect(url: &str) -> TcpStream {
    let socket = TcpStream::connect(url.trim_start_matches("http://")).unwrap();
    socket.set_read_timeout(Some(Duration::from_secs(25))).unwrap();
    socket
}

/// All that is answered, up to the end of the connection.
fn exchange(url: &str, request: &str) -> String {
    let (mut socket, mut answer) = (connect(url), String::new());
    socket.write_all(request.as_bytes()).unwrap();
    socket.read_to_string(&mut answer).unwrap();
    answer
}

#[test]
fn the_rooms_are_listed_without_their_secrets() {
    let mut server = Server::new();
    assert_eq!(rooms(server.data.path(), &[]).unwrap(), "There are no rooms.\n");
    let (host, _) = server.race();
    let listed = rooms(server.data.path(), &[]).unwrap();
    let rows: Vec<Vec<&str>> = listed.lines().map(|it| it.split_whitespace().collect()).collect();
    assert_eq!(rows[0], ["Code", "Kind", "Game", "Players", "Last", "used"]);
    assert_eq!(rows[1][..4], [&*host.code, "race", "bulls", "1"]);
    assert!(rows[1][4..].join("T").parse::<jiff::civil::DateTime>().is_ok(), "{listed}");
    server.kill();
    assert_eq!(rooms(server.data.path(), &[]).unwrap(), listed);
}

#[test]
fn a_new_host_link_works_at_once_beside_the_old_and_only_in_its_room() {
    let mut server = Server::new();
    let (host, other) = (server.race().0, server.race().0);
    let while_running = new_host(&server, &host);
    assert_eq!(server.events(&while_running).next().unwrap()["players"], 1);
    server.kill();
    let while_stopped = new_host(&server, &host);
    server.restart();
    for host in [&host, &while_running, &while_stopped] {
        server.ok(host, "PATCH ", json!({"locked": true}));
        assert!(!server.has_on_disk(&host.token));
    }
    for stranger in [other.with(&while_running.token), host.with("guess")] {
        assert_eq!(refusal(server.ask(&stranger, "GET ", Value::Null)), "401 no_token");
    }
    let unknown = rooms(server.data.path(), &["--host-link", "AAAAAA"]);
    assert!(unknown.unwrap_err().contains("no room with that code"));
}

#[test]
fn the_command_makes_no_database_and_migrates_only_to_add_a_key() {
    let data = TempDir::new().unwrap();
    for folder in [data.path(), &data.path().join("mistyped")] {
        for flags in [&[][..], &["--host-link", "RACE24"]] {
            assert!(rooms(folder, flags).unwrap_err().contains("no rooms.db"));
        }
    }
    assert_eq!(fs::read_dir(data.path()).unwrap().count(), 0);

    let database = rusqlite::Connection::open(data.path().join("rooms.db")).unwrap();
    database.execute_batch(include_str!("rooms-1.sql")).unwrap();
    assert!(rooms(data.path(), &[]).unwrap().contains("DUEL22  duel   bulls  2"));
    assert_eq!(database.pragma_query_value(None, "user_version", |row| row.get(0)), Ok(1));
    let link = rooms(data.path(), &["--host-link", "RACE24"]).unwrap();
    let token = link.trim_end().rsplit('/').next().unwrap().to_owned();
    Server::on(data, &[]).ok(&Member { code: "RACE24".into(), token }, "GET /report", Value::Null);
}

#[cfg(unix)]
#[test]
fn a_signal_stops_it_with_streams_open_and_leaves_every_room_in_one_file() {
    for signal in ["INT", "TERM"] {
        let mut server = Server::new();
        let (_, ann) = server.race();
        let mut events = server.events(&ann);
        events.next().unwrap();
        server.play(&ann, "m1", "1234");
        assert_eq!(server.stop(signal), Some(0));
        let copy = TempDir::new().unwrap();
        fs::copy(server.data.path().join("rooms.db"), copy.path().join("rooms.db")).unwrap();
        assert_eq!(Server::on(copy, &[]).view(&ann)["play"]["moves"], json!(["1234"]));
    }
}

#[test]
fn what_is_deleted_is_soon_erased_from_every_file() {
    let server = Server::new();
    let (host, other) = (server.race().0, server.race().0);
    let [removed, renamed, _] = [(&host, "Removed"), (&host, "Renamed"), (&other, "Deleted")]
        .map(|(host, name)| server.view(&server.join(host, name))["me"]["id"].clone());
    for (gone, host, route, body) in [
        ("Removed", &host, format!("DELETE /players/{removed}"), Value::Null),
        ("Renamed", &host, format!("PATCH /players/{renamed}"), json!({"name": "Bo"})),
        ("Deleted", &other, "DELETE ".to_owned(), Value::Null),
    ] {
        assert!(server.has_on_disk(gone));
        server.ok(host, &route, body);
        eventually(gone, || !server.has_on_disk(gone));
    }
    assert!(!server.has_on_disk(&other.code));
}

#[cfg(unix)]
#[test]
fn the_files_are_for_their_owner_and_so_is_a_folder_that_it_makes() {
    use std::os::unix::fs::PermissionsExt;
    let mode = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    let open_up =
        |path: &Path| fs::set_permissions(path, PermissionsExt::from_mode(0o755)).unwrap();
    let mut server = Server::new();
    let data = server.data.path().to_owned();
    let files = ["rooms.db", "rooms.db-wal", "rooms.db-shm", "rooms.lock"].map(|it| data.join(it));
    server.race();
    assert_eq!(files.each_ref().map(|file| mode(file)), [0o600; 4]);

    server.kill();
    files.iter().chain([&data]).for_each(|path| open_up(path));
    server.restart();
    assert_eq!((files.each_ref().map(|file| mode(file)), mode(&data)), ([0o600; 4], 0o755));

    server.kill();
    fs::remove_dir_all(&data).unwrap();
    server.restart();
    assert_eq!(mode(&data), 0o700);
}

#[test]
fn the_pupils_address_is_served_only_on_a_lan_and_never_cached() {
    for flags in [&[][..], &["--lan"]] {
        let server = Server::on(TempDir::new().unwrap(), flags);
        let answer = exchange(&server.url, "GET /api/address HTTP/1.0\r\n\r\n");
        let (head, body) = answer.split_once("\r\n\r\n").unwrap();
        assert!(head.contains("cache-control: no-store"), "{head}");
        let expected = if flags.is_empty() { json!([]) } else { json!([server.url]) };
        assert_eq!(body, json!({"addresses": expected}).to_string());
    }
}

#[test]
fn events_are_never_compressed() {
    let server = Server::new();
    let (host, _) = server.race();
    let request = format!(
        "GET /api/rooms/{}/events HTTP/1.1\r\nauthorization: Bearer {}\r\naccept-encoding: gzip, br\r\n\r\n",
        host.code, host.token
    );
    let mut socket = connect(&server.url);
    socket.write_all(request.as_bytes()).unwrap();
    let mut lines = std::io::BufRead::lines(std::io::BufReader::new(socket));
    assert!(lines.any(|line| line.unwrap().starts_with("data: {")));
}

#[test]
fn a_browser_can_change_nothing_from_another_site() {
    let server = Server::new();
    let (host, _) = server.race();
    let status = |method: &str, path: &str, headers: &str| {
        let (code, token) = (&host.code, &host.token);
        let request = format!(
            "{method} /api/rooms/{code}{path} HTTP/1.0\r\nhost: classroom.test:4173\r\n\
             authorization: Bearer {token}\r\n{headers}\r\n"
        );
        exchange(&server.url, &request)[9..12].to_owned()
    };
    for foreign in [
        "origin: http://other.test\r\n",
        "origin: http://classroom.test:8080\r\n",
        "origin: null\r\n",
        "sec-fetch-site: cross-site\r\n",
        "sec-fetch-site: same-site\r\norigin: https://classroom.test:4173\r\n",
    ] {
        let routes = [("POST", "/finish"), ("PATCH", ""), ("DELETE", ""), ("GET", "")];
        let statuses = routes.map(|(method, path)| status(method, path, foreign));
        assert_eq!(statuses, ["403", "403", "403", "200"], "{foreign}");
    }
    let through_a_proxy = "sec-fetch-site: same-origin\r\norigin: https://games.example.org\r\n";
    for ours in ["", "origin: http://classroom.test:4173\r\n", through_a_proxy] {
        assert_eq!(status("PATCH", "", ours), "200", "{ours}");
    }
}

#[test]
fn a_refusal_says_so_if_and_only_if_it_closes_the_connection() {
    let server = Server::new();
    let post = |path: &str, length: usize, body: &str| {
        format!("POST /api/rooms{path} HTTP/1.1\r\ncontent-length: {length}\r\n\r\n{body}")
    };
    for (request, status) in [
        (post("", 4_000_000, &" ".repeat(4_000_000)), "413"),
        (post("/AAAAAA/players", 99, "{"), "404"),
        (post("/AAAAAA/moves", 99, "{"), "401"),
        (post("", 99, "{"), "408"),
        (format!("GET / HTTP/1.1\r\ncookie: {}\r\n\r\n", "a".repeat(99_000)), "431"),
        ("nonsense\r\n\r\n".to_owned(), "400"),
    ] {
        let answer = exchange(&server.url, &request);
        assert!(&answer[9..12] == status && answer.contains("connection: close"), "{answer}");
    }
    let two = post("", 2, "{}") + "GET /api/address HTTP/1.1\r\nconnection: close\r\n\r\n";
    let answers = exchange(&server.url, &two);
    assert!(answers.starts_with("HTTP/1.1 422") && answers.contains("HTTP/1.1 200"), "{answers}");
}

#[cfg(unix)]
#[test]
fn one_connection_too_many_hears_why() {
    use std::io::{BufRead, BufReader};
    let data = TempDir::new().unwrap();
    // This leaves files for two connections.
    let script = "ulimit -n 66 && exec \"$0\" --listen 127.0.0.1:0 --data \"$1\"";
    let mut command = Command::new("sh");
    command.args(["-c", script, PROGRAM]).arg(data.path()).stdout(std::process::Stdio::piped());
    let mut process = command.spawn().unwrap();
    let greeting = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let answers = std::panic::catch_unwind(|| {
        let url = greeting.split(' ').next_back().unwrap();
        let _held = [connect(url), connect(url)];
        [(); 50].map(|()| exchange(url, "POST /api/rooms HTTP/1.1\r\ncontent-length: 2\r\n\r\n{}"))
    });
    process.kill().unwrap();
    process.wait().unwrap();
    for answer in answers.unwrap() {
        let parts = ["HTTP/1.1 503", "connection: close", "\"reason\":\"busy\""];
        assert!(parts.iter().all(|part| answer.contains(part)), "{answer}");
    }
}
