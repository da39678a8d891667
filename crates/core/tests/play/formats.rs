//! People hold links, saves and histories like these. Every release must open them.

use fourfold_core::Status;
use fourfold_core::history::Record;
use fourfold_core::play::room::{Room, Viewer};
use fourfold_core::play::{Event, Link, Phase, Recalled, Sitting};
use fourfold_words::english;
use serde_json::json;

use crate::player::{Player, in_english};

#[test]
fn links_of_format_1() {
    let board = |token| Player::at(token).round().board;
    assert_eq!(board("1-a0is4gj227h70p05u5h661fqc9k0")["numbers"], json!([3, 3, 8, 8]));
    assert_eq!(board("1-un5fiusmkm61b0deio69nqm09r3uliqeqnvsimu2vvcklhfqr54dbv0")["target"], 952);
    assert_eq!(board("1-u9u9rmch23ual08lvrssen54v755pbo")["digits"], json!([5, 9, 8, 2]));
    assert_eq!(board("1-aapg2h9vq9p32du1dgm3plo")["adversary"], true);
    for end in ["", ".", ")", "/", ").", "%22"] {
        let link = format!("https://example.org/#/challenge/1-8eoi07h1oh674c4h2kj7100{end}");
        assert_eq!(Player::at(&link).play(&["5831"]).round().status, Status::Won);
    }
}

/// Two rounds of `24?max=9&seed=7`: one solved with a hint, and one skipped.
const RUN: &str = include_str!("../data/link-v2.txt");

#[test]
fn links_of_format_2() {
    let mut player = Player::ready(RUN, 0);
    assert!(player.view().briefing[1].to_string().contains("1 of 2 solved in 0:03, 1 hint"));
    player.send(Event::Next).send(Event::Stop).send(Event::Next).send(Event::Stop);
    assert_eq!(player.view().comparison.unwrap().verdict.to_string(), "The sender did better.");
    assert_eq!(player.sitting.link().setup().to_string(), "24?max=9");
}

#[test]
fn a_link_that_is_cut_or_changed_is_refused() {
    let link = RUN.trim();
    for at in "challenge/2-".len()..link.len() {
        let other = if &link[at..=at] == "0" { "1" } else { "0" };
        for damaged in [link[..at].to_owned(), format!("{}{other}{}", &link[..at], &link[at + 1..])]
        {
            assert_eq!(damaged.parse::<Link>().unwrap_err().kind(), "damaged");
        }
    }
    assert_eq!(link.replace("/2-", "/3-").parse::<Link>().unwrap_err().kind(), "newer");
}

#[test]
fn saves_of_format_1() {
    let save = |moves: &[&str]| {
        let puzzle = json!({"game": "24", "numbers": [3, 3, 8, 8], "target": 24});
        let round =
            json!({"puzzle": puzzle, "moves": moves, "stopped": false, "hints": 1, "asked": 0});
        let sprint = json!({"left_ms": 150_000, "solved": 2, "points": 0});
        json!({"round": round, "index": 2, "elapsed_ms": 4000, "touched_ms": 1, "sprint": sprint})
    };
    let open =
        |moves| Sitting::from_first_save("#/24?sprint", &save(moves).to_string(), 0).unwrap();
    let mut player = Player::of(open(&["c/b"]));
    assert_eq!(player.view().sprint.unwrap().clock.left_ms, 146_000);
    assert_eq!(
        player.play(&["3-8/3", "8/(1/3)"]).view().sprint.unwrap().score.to_string(),
        "3 solved"
    );
    // A last step that missed is taken back.
    assert_eq!(Player::of(open(&["a+b", "b+c", "c+d"])).round().moves.len(), 2);
}

#[test]
fn saves_of_format_2() {
    let saves: Vec<&str> = include_str!("../data/saves-v2.jsonl").lines().collect();
    let mut sprint = Player::of(Sitting::restore(saves[0]).unwrap());
    assert_eq!(
        sprint.view().sprint.unwrap().result.to_string(),
        "1 solved in 0:01, no skips, no hints"
    );
    assert_eq!(sprint.send(Event::Stop).send(Event::Next).view().phase, Phase::Playing);
    let mut code = Player::of(Sitting::restore(saves[1]).unwrap());
    assert!(code.round().hint.unwrap().to_string().ends_with("secrets still fit."));
    assert_eq!(code.play(&["88123"]).round().status, Status::Won);
    let practice = Player::of(Sitting::restore(saves[2]).unwrap());
    assert_eq!(practice.view().note.unwrap().to_string(), "Your skill is 612.");
}

#[test]
fn saves_of_format_3() {
    let saves: Vec<&str> = include_str!("../data/saves-v3.jsonl").lines().collect();
    let mut clues = Player::of(Sitting::restore(saves[0]).unwrap());
    let hint = clues.round().hint.unwrap().to_string();
    assert_eq!(hint, "Clue 4 scored nothing, so 7, 3 and 8 are out.");
    assert_eq!(clues.play(&["042"]).round().status, Status::Won);
    let practice = Player::of(Sitting::restore(saves[1]).unwrap());
    assert_eq!(practice.view().note.unwrap().to_string(), "Your skill is 612.");
    assert_eq!(practice.round().hint.unwrap().to_string(), "Solution: 5+8+7+4");
    let newer = saves[0].replace("\"v\":3", "\"v\":4");
    assert_eq!(Sitting::restore(&newer).err().unwrap().kind(), "newer");
}

#[test]
fn a_save_holds_no_english() {
    let mut player = Player::at("24?numbers=3,3,8,8");
    let save = player.send(Event::Hint).sitting.save();
    assert!(save.contains(r#""id":"hint-winnable""#) && !save.contains("can still"), "{save}");
}

/// Each is a starter on a projector, with one solution on show.
#[test]
fn rooms_on_one_device_of_formats_1_and_2() {
    let saves: Vec<&str> = include_str!("../data/rooms.jsonl").lines().collect();
    for save in &saves {
        let room = Room::restore(save).unwrap();
        let view = json!(room.view(Viewer::Host, &room.standings(0), 0).unwrap());
        assert_eq!(in_english(&view["ways"][0]["text"]), "5+8+7+4");
    }
    let newer = saves[1].replace("\"v\":2", "\"v\":3");
    assert_eq!(Room::restore(&newer).unwrap_err().kind(), "newer");
}

#[test]
fn histories_of_format_1() {
    // The first browser app recorded a last step that missed.
    let missed = r#"{"v":1,"game":"24","ended_ms":5,"duration_ms":5,"won":false,"hints":0,"puzzle":{"numbers":[2,4,8,10],"ops":"+-*/","target":24},"moves":["2 + 4 = 6","6 + 8 = 14","14 * 10 = 140"]}"#;
    let declared = r#"{"v":1,"game":"countdown","ended_ms":5,"duration_ms":5,"won":false,"points":10,"hints":0,"puzzle":{"numbers":[100,3],"ops":"+-*/","target":100},"moves":[]}"#;
    let untrue = missed.replace("false", "true").parse().unwrap();
    assert_eq!(Recalled::new(1, &untrue).err().unwrap().kind(), "damaged");
    for line in include_str!("../data/history-v1.jsonl").lines().chain([missed, declared]) {
        let record: Record = line.parse().unwrap();
        assert_eq!(record.to_string(), line);
        let game = Recalled::new(1, &record).unwrap();
        assert_eq!(game.view.status == Status::Won, record.won(), "{line}");
        assert_eq!(game.view.moves.len() + game.missed.iter().len(), record.moves().len());
        assert!(!game.debrief(english()).unwrap().unwrap().text.is_empty());
        assert_eq!(Player::at(&game.entry.again.unwrap()).view().phase, Phase::Playing);
    }
}
