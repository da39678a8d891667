//! Rooms for a class, and their reports.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use serde_json::{Value, json};

use crate::harness::{Member, Server, eventually, refusal};

fn lesson(server: &Server) -> Member {
    let host = server.create(json!({
        "kind": "race", "game": "24", "title": "Week 1", "seconds": 3600,
        "puzzles": [{"numbers": [4, 8, 8, 4]}, {"numbers": [3, 3, 8, 8], "target": 24}],
        "groups": [{"name": "10-4", "puzzles": [{"numbers": [10, 4], "target": 6}]}],
        "pupils": [
            {"name": "Ann", "pin": "73914265"},
            {"name": "0123", "pin": "0042", "group": "10-4"},
            {"name": "Zebedee", "pin": "86420975"},
        ],
    }));
    server.ok(&host, "POST /start", Value::Null);
    host
}

fn try_pin(server: &Server, host: &Member, name: &str, pin: &str) -> (u16, Value) {
    server.ask(&host.with(""), "POST /players", json!({"name": name, "pin": pin}))
}

fn sign_in(server: &Server, host: &Member, name: &str, pin: &str) -> Member {
    host.with(try_pin(server, host, name, pin).1["token"].as_str().unwrap())
}

#[test]
fn a_pin_opens_a_pupils_work_on_any_device_and_cannot_be_guessed_at_leisure() {
    let mut server = Server::new();
    let host = lesson(&server);
    let names = server.ok(&host.with(""), "GET /roster", Value::Null);
    assert_eq!(names, json!({"names": ["Ann", "0123", "Zebedee"]}));
    let no_pin = server.ask(&host.with(""), "POST /players", json!({"name": "Ann"}));
    assert_eq!(refusal(no_pin), "403 wrong_pin");
    assert_eq!(refusal(try_pin(&server, &host, "Eve", "0042")), "403 not_on_roster");

    let tablet = sign_in(&server, &host, "Ann", "73914265");
    for seen in [server.view(&tablet), server.view_as_the_app(&tablet), server.view(&host)] {
        assert_eq!(seen["title"], "Week 1");
        for secret in ["73914265", "86420975", "3,3,8,8", "3 3 8 8"] {
            assert!(!seen.to_string().contains(secret), "{secret} in {seen}");
        }
    }
    assert_eq!(server.play(&tablet, "a", "4+8+8+4").1["status"], "won");
    server.restart();
    let phone = sign_in(&server, &host, "ann", "7391 4265");
    assert_eq!(server.view(&phone)["puzzle"]["numbers"], json!([3, 3, 8, 8]));
    assert_eq!(server.ask(&tablet, "GET ", Value::Null).0, 401);

    let tries = (0..20).map(|_| try_pin(&server, &host, "Zebedee", "0000").0);
    assert!((8..20).contains(&tries.take_while(|&status| status == 403).count()));
    assert_eq!(try_pin(&server, &host, "Zebedee", "86420975").0, 429);
    assert_eq!(try_pin(&server, &host, "0123", "0042").0, 200);
}

#[test]
fn a_new_roster_renames_by_pin_and_erases_whoever_has_left() {
    let server = Server::new();
    let host = lesson(&server);
    let ann = sign_in(&server, &host, "Ann", "73914265");
    let zebedee = sign_in(&server, &host, "Zebedee", "86420975");
    server.play(&ann, "a", "4+8+8+4");
    server.play(&zebedee, "a", "4+8");
    let roster =
        json!({"pupils": [{"name": "Anne", "pin": "73914265"}, {"name": "Cy", "pin": "1111"}]});
    assert_eq!(server.ask(&ann, "PUT /roster", roster.clone()).0, 403);
    server.ok(&host, "PUT /roster", roster);
    let me = &server.view(&ann)["me"];
    assert_eq!((&me["name"], &me["solved"]), (&json!("Anne"), &json!(1)));
    assert_eq!(server.view(&host)["absent"], json!(["Cy"]));
    assert_eq!(server.ask(&zebedee, "GET ", Value::Null).0, 401);
    eventually("the name is erased", || !server.has_on_disk("Zebedee"));
}

#[test]
fn a_pause_outlasts_a_restart() {
    let mut server = Server::new();
    let host = lesson(&server);
    let ann = sign_in(&server, &host, "Ann", "73914265");
    assert_eq!(server.ask(&ann, "POST /pause", Value::Null).0, 403);
    server.ok(&host, "POST /pause", Value::Null);
    let clock = |seen: Value| ["paused", "left_ms", "elapsed_ms"].map(|key| seen[key].clone());
    let before = clock(server.view(&ann));
    server.restart();
    assert_eq!((clock(server.view(&ann)), &before[0]), (before.clone(), &json!(true)));
    assert_eq!(refusal(server.play(&ann, "a", "4+8")), "422 paused");
    server.ok(&host, "POST /resume", Value::Null);
    assert_eq!(server.play(&ann, "a", "4+8").0, 200);
}

#[test]
fn every_report_has_all_that_was_tried_and_a_workbook_keeps_text_as_text() {
    let mut server = Server::new();
    let host = lesson(&server);
    let ann = sign_in(&server, &host, "Ann", "73914265");
    let act = |id, action| {
        server.ok(&ann, "POST /moves", json!({"id": id, "round": 1, "action": action}))
    };
    server.play(&ann, "a", "4+8");
    server.play(&ann, "b", "12+8");
    assert_eq!(server.play(&ann, "c", "20-4").0, 422);
    act("d", "undo");
    act("e", "stop");
    server.play(&sign_in(&server, &host, "0123", "0042"), "a", "10-4");
    server.restart();

    let report = server.ok(&host, "GET /report", Value::Null);
    assert_eq!(report["puzzles"], json!(["4 8 8 4", "3 3 8 8"]));
    assert_eq!(report["groups"], json!([{"name": "10-4", "puzzles": ["10 4 → 6"]}]));
    assert_eq!(report["rows"][2]["absent"], true);
    let tried = json!([
        {"text": "4 + 8 = 12"},
        {"text": "12 + 8 = 20", "fate": "undone"},
        {"text": "20 - 4 = 16", "fate": "wrong"},
    ]);
    assert_eq!(report["rows"][1]["cells"][0]["tried"], tried);

    let tried = "4 + 8 = 12; 12 + 8 = 20 (undone); 20 - 4 = 16 (wrong)";
    assert!(server.ok(&host, "GET /report.csv", Value::Null).as_str().unwrap().contains(tried));

    assert_eq!(server.ask(&ann, "GET /report.xlsx", Value::Null).0, 403);
    let (route, bearer) =
        (format!("GET /{}/report.xlsx", host.code), format!("Bearer {}", host.token));
    let file = server.open(&route, ("authorization", &bearer), "").into_body().read_to_vec();
    let sheets = Xlsx::new(Cursor::new(file.unwrap())).unwrap().worksheets();
    let cells = Vec::from_iter(sheets.iter().flat_map(|(_, it)| it.cells()).map(|(.., cell)| cell));
    for text in
        ["0123", "10-4", "4 8 8 4", "unaided", "failed", "not reached", "not handed in", tried]
    {
        assert!(cells.contains(&&Data::String(text.into())), "{text} in {cells:?}");
    }
}
