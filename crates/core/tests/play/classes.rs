//! Rooms that a teacher makes: chosen puzzles, rosters, teams, pauses and all that was tried.

use fourfold_core::play::room::{Order, Room};
use fourfold_core::play::{Event, Tried};
use fourfold_core::random::Random;
use fourfold_core::teach::{
    Class, Edit, GroupSet, Homework, HomeworkBrief, Markbook, Set, room_plan,
};
use serde_json::{Value, from_value, json};

use crate::random_play::{addresses, any_move, pick, spoilers};
use crate::rooms::{Hall, START_MS};

fn race(more: Value) -> Value {
    let mut plan = json!({"kind": "race", "game": "24", "puzzles": [{"numbers": [4, 8, 8, 4]}]});
    plan.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    plan
}

fn names(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|it| it["name"].as_str().unwrap()).collect()
}

#[test]
fn a_plan_that_cannot_serve_blames_its_key() {
    let ann = json!({"name": "Ann", "pin": "1234"});
    for (more, start) in [
        (json!({"puzzles": []}), "puzzles: the puzzles must"),
        (json!({"puzzles": [{"numbers": [4, 6]}, {"numbers": [1, 1]}]}), "puzzles: puzzle 2"),
        (json!({"puzzles": [{"target": 24}]}), "puzzles: puzzle 1"),
        (json!({"puzzles": [{"numbers": [1, 2, 3], "targets": "1..5"}]}), "puzzles: puzzle 1"),
        (json!({"rounds": 2}), "rounds:"),
        (json!({"title": "x".repeat(121)}), "title:"),
        (json!({"groups": [{"name": "Red"}]}), "puzzles:"),
        (json!({"kind": "class", "groups": []}), "groups:"),
        (json!({"pupils": [ann, {"name": "Bob", "pin": "1234"}]}), "pupils:"),
        (json!({"pupils": [ann, {"name": "ANN", "pin": "4321"}]}), "pupils:"),
        (json!({"pupils": [{"name": "Ann", "pin": "12"}]}), "pupils:"),
    ] {
        let refusal = Hall::plan(&race(more), 1).unwrap_err();
        assert!(refusal.starts_with(start), "{refusal}");
    }
}

#[test]
fn groups_play_their_own_puzzles_as_teams_and_the_podium_never_names_the_last() {
    let pupils = [("Ann", "Red"), ("Bob", "Blue"), ("Cy", "Blue"), ("Di", "Red")];
    let pupil =
        |at: usize| json!({"name": pupils[at].0, "pin": format!("100{at}"), "group": pupils[at].1});
    let red = json!({"name": "Red", "puzzles": [{"numbers": [4, 6]}, {"numbers": [3, 8]}]});
    let plan = race(json!({"teams": true, "groups": [red], "pupils": ([0, 1, 2, 3].map(pupil))}));
    let mut hall = Hall::started(plan, &[]);
    let sign_in = |hall: &mut Hall, at: usize| {
        hall.room.sign_in(at as u32 + 1, pupils[at].0, &format!("100{at}"), START_MS).unwrap()
    };
    assert_eq!([0, 1].map(|at| sign_in(&mut hall, at)), [1, 2]);
    assert_eq!(names(&hall.seen(0)["podium"]), [""; 0]);
    assert_eq!([hall.play(1, "4*6"), hall.play(2, "4+8+8+4")], ["won"; 2]);
    sign_in(&mut hall, 2);
    assert_eq!([hall.play(1, "3*8"), hall.play(3, "4+8+8+4")], ["won"; 2]);
    let seen = hall.seen(0);
    assert_eq!((&seen["state"], &seen["absent"]), (&json!("over"), &json!(["Di"])));
    assert_eq!(names(&seen["podium"]), ["Ann", "Bob"]);
    let team =
        |name, players| json!({"name": name, "players": players, "solved": 2, "points": null});
    assert_eq!(seen["teams"], json!([team("Red", 1), team("Blue", 2)]));
    let grids = Markbook::of_room(&hall.room.report(hall.now_ms)).grids;
    assert_eq!(
        [names(&json!(grids[0].rows)), names(&json!(grids[1].rows))],
        [["Bob", "Cy"], ["Ann", "Di"]]
    );
}

#[test]
fn a_pause_stops_the_clock_and_costs_nobody_any_time() {
    let mut hall = Hall::started(race(json!({"seconds": 60})), &["Ann"]);
    hall.now_ms += 10_000;
    hall.order(Order::Pause(true));
    hall.now_ms += 3_600_000;
    hall.room = Room::restore(&hall.room.save()).unwrap();
    hall.order(Order::Pause(true));
    assert_eq!(hall.play(1, "4+8"), "paused");
    assert_eq!(
        (hall.room.due_in_ms(hall.now_ms), &hall.seen(1)["left_ms"]),
        (None, &json!(50_000))
    );
    hall.order(Order::Pause(false));
    assert_eq!(hall.room.due_in_ms(hall.now_ms), Some(50_000));
    assert_eq!(hall.play(1, "4+8+8+4"), "won");
    assert_eq!(hall.room.report(hall.now_ms).rows[0].cells[0].elapsed_ms, Some(11_000));

    hall.order(Order::Pause(true));
    let mut options = hall.room.options();
    options.locked = true;
    hall.order(Order::Set(options));
    assert_eq!((&hall.seen(1)["state"], &hall.seen(1)["paused"]), (&json!("over"), &json!(false)));
}

#[test]
fn wrong_results_are_kept_with_the_steps_that_stand() {
    let mut hall = Hall::started(race(json!({"entry": "results"})), &["Ann"]);
    for text in ["4+8", "4+8=13", "4+8=13", "4+8=12", "12+8=21", "12+8=20"] {
        hall.play(1, text);
        hall.room = Room::restore(&hall.room.save()).unwrap();
    }
    hall.act(1, Event::Undo);
    let tried = Tried::in_words(&hall.room.report(hall.now_ms).rows[0].cells[0].tried);
    let expected = "4 + 8 = 13 (wrong); 4 + 8 = 13 (wrong); 4 + 8 = 12; 12 + 8 = 21 (wrong); 12 + 8 = 20 (undone)";
    assert_eq!(tried.to_string(), expected);
}

#[test]
fn an_attempt_that_was_stored_with_no_trail_keeps_its_steps() {
    let mut hall = Hall::started(race(json!({})), &["Ann"]);
    hall.play(1, "4+8");
    let mut saved: Value = serde_json::from_str(&hall.room.save()).unwrap();
    saved["players"][0]["attempts"][0].as_object_mut().unwrap().remove("trail").unwrap();
    hall.room = Room::restore(&saved.to_string()).unwrap();
    hall.play(1, "12+8");
    assert_eq!(hall.room.report(hall.now_ms).rows[0].cells[0].tried.len(), 2);
}

#[test]
fn a_room_and_a_hand_in_give_the_same_work_in_every_game() {
    let is_solo = |it: &&str| ["sprint", "clock", "practice"].iter().any(|mode| it.contains(mode));
    let mut wins = 0;
    for (settings, seed) in addresses().filter(|it| !is_solo(it)).flat_map(|it| [(it, 1), (it, 2)])
    {
        let mut set = Set { title: String::new(), settings: settings.into(), puzzles: Vec::new() };
        set.deal("3", seed, "2027-01-15".parse().unwrap(), &()).expect(settings);
        let sets = [GroupSet { group: None, set: set.clone() }];
        let mut plan = room_plan(&sets, &[]).unwrap();
        (plan["kind"], plan["hints"]) = ("race".into(), true.into());
        let mut hall = Hall::started(plan, &["Ann"]);

        let mut class = Class::new("7B", 1, 0).unwrap();
        let assignment = json!({"id": 1, "kind": "homework", "set_ms": 0, "hints": true, "sets": sets, "in_room": false});
        class.apply(Edit::Assign(from_value(assignment).unwrap()), 0, 0).unwrap();
        let code = class.markbooks(None).unwrap()[0].grids[0].code.clone().unwrap();
        let mut homework =
            Homework::begin(&HomeworkBrief::find(&code).unwrap(), "Ann", &()).unwrap();

        let random = &mut Random::new(seed);
        for _ in 0..8 * seed * seed {
            let seen = hall.seen(1);
            if seen["can_move"] == false {
                break;
            }
            let round: usize = from_value(seen["round"].clone()).unwrap();
            let answers = || spoilers(&set.puzzles[round - 1].parse().unwrap());
            let event = match random.integer(0, 15).unwrap() {
                0 => Event::Stop,
                1 => Event::Hint,
                2 | 3 => Event::Undo,
                4 => Event::Move((*pick(random, &["<", ".", "", "é"])).into()),
                5 => Event::Move(answers().into_iter().next().unwrap_or_default()),
                6 | 7 => Event::Move(any_move(&seen["play"]["board"], random) + "=6"),
                _ => Event::Move(any_move(&seen["play"]["board"], random)),
            };
            hall.act(1, event.clone());
            if homework.apply(round, &event, 1000).is_err() {
                hall.room.note_refused(1, round, &event, hall.now_ms);
            }
        }
        class.apply(Edit::HandIns(homework.hand_in()), 0, 0).unwrap();
        let in_room = &Markbook::of_room(&hall.room.report(hall.now_ms)).grids[0].rows;
        assert_eq!(&class.markbooks(None).unwrap()[0].grids[0].rows, in_room, "{settings} {seed}");
        wins += in_room[0].solved;
    }
    assert!(wins > 10, "{wins}");
}
