//! The rules of races, classes and duels.

use fourfold_core::play::room::{Order, Plan, Room, Viewer};
use fourfold_core::play::{Event, GAMES};
use fourfold_core::random::Random;
use serde_json::{Value, json};

use crate::player::in_english;
use crate::random_play::{any_move, pick, spoilers};

pub const START_MS: u64 = 1_800_000_000_000;

/// A room with a clock.
pub struct Hall {
    pub room: Room,
    pub now_ms: u64,
}

impl Hall {
    pub fn plan(request: &Value, seed: u64) -> Result<Room, String> {
        Plan::read(request, START_MS, "2027-01-15".parse().unwrap())
            .and_then(|(plan, options)| Room::new(plan, options, seed, &()))
            .map_err(|error| format!("{}: {error}", error.setting().unwrap_or_default()))
    }

    fn with(request: Value, names: &[&str]) -> Self {
        let mut hall = Self { room: Self::plan(&request, 1).unwrap(), now_ms: START_MS };
        (1..).zip(names).for_each(|(id, name)| hall.room.join(id, name, START_MS).unwrap());
        hall
    }

    pub fn started(request: Value, names: &[&str]) -> Self {
        let mut hall = Self::with(request, names);
        hall.order(Order::Start);
        hall
    }

    fn duel() -> Self {
        let mut hall = Self::with(json!({"kind": "duel", "game": "bulls"}), &["Ann", "Bob"]);
        hall.set_secrets();
        hall
    }

    fn set_secrets(&mut self) {
        self.room.set_secret(1, "1234", self.now_ms).unwrap();
        self.room.set_secret(2, "5678", self.now_ms).unwrap();
    }

    pub fn order(&mut self, order: Order) {
        self.room.carry_out(order, self.now_ms, &()).unwrap();
    }

    pub fn seen(&self, id: u32) -> Value {
        let viewer = if id == 0 { Viewer::Host } else { Viewer::Player(id) };
        json!(self.room.view(viewer, &self.room.standings(self.now_ms), self.now_ms).unwrap())
    }

    /// The round's status, or the kind of refusal.
    pub fn act(&mut self, id: u32, action: Event) -> String {
        self.now_ms += 1000;
        let round = self.seen(id)["round"].as_u64().unwrap() as usize;
        match self.room.apply(id, round, &action, self.now_ms, u64::MAX) {
            Ok(answer) => json!(answer.status).as_str().unwrap().to_owned(),
            Err(refusal) => refusal.kind().to_owned(),
        }
    }

    pub fn play(&mut self, id: u32, text: &str) -> String {
        self.act(id, Event::Move(text.into()))
    }

    pub fn puzzles(&self) -> Vec<String> {
        let saved: Value = serde_json::from_str(&self.room.save()).unwrap();
        serde_json::from_value(saved["table"]["puzzles"].clone()).unwrap()
    }
}

#[test]
fn a_race_deals_what_its_seed_deals_alone_and_each_goes_at_their_own_pace() {
    let mut hall =
        Hall::with(json!({"kind": "race", "game": "24", "rounds": 2, "seed": 7}), &["Ann", "Bob"]);
    assert_eq!(hall.play(1, "1+1"), "not_started");
    assert_eq!(hall.seen(1)["puzzle"], Value::Null);
    hall.order(Order::Start);
    let alone = crate::player::Player::at("24?seed=7").round().board;
    assert_eq!(hall.seen(1)["play"]["board"], alone);

    let first = spoilers(&hall.puzzles()[0].parse().unwrap()).remove(0);
    assert_eq!(hall.play(1, &first), "won");
    assert_eq!((&hall.seen(1)["round"], &hall.seen(2)["round"]), (&json!(2), &json!(1)));
    assert_eq!(hall.seen(2)["standings"][0]["name"], "Ann");
    assert_eq!(hall.act(2, Event::Hint), "no_hints");
    for id in [1, 2, 2] {
        assert_eq!(hall.seen(0)["state"], "playing");
        assert_eq!(hall.act(id, Event::Stop), "lost");
    }
    assert_eq!(hall.seen(0)["state"], "over");
    let report = hall.room.report(hall.now_ms);
    assert_eq!((report.rows[0].solved, report.rows[1].solved), (1, 0));
    assert_eq!(report.rows[0].cells[0].working, [first]);
}

#[test]
fn the_clock_ends_a_race_and_homework_waits_for_latecomers() {
    let own = json!({"kind": "race", "game": "24", "numbers": [3, 3, 8, 8], "seconds": 60});
    let mut hall = Hall::started(own, &["Ann"]);
    hall.now_ms += 59_000;
    assert_eq!(hall.play(1, "8/(3-8/3)"), "over");

    let due_ms = START_MS + 86_400_000;
    let homework = json!({"kind": "race", "game": "bulls", "secret": "5831", "due_ms": due_ms});
    let mut hall = Hall::started(homework, &["Ann"]);
    assert_eq!(hall.play(1, "5831"), "won");
    hall.now_ms += 3_600_000;
    hall.room.join(2, "Bob", hall.now_ms).unwrap();
    assert_eq!(hall.play(2, "1234"), "playing");
    hall.room.join(3, "Peek", hall.now_ms).unwrap();
    assert_eq!(hall.act(3, Event::Stop), "lost");
    assert!(!hall.seen(3).to_string().contains("5831"));
    hall.now_ms = due_ms;
    assert!(hall.seen(3).to_string().contains("5831"));
    assert_eq!(hall.play(2, "5831"), "over");
    assert_eq!(hall.room.report(due_ms).rows[1].cells[0].result.to_string(), "unfinished");
}

#[test]
fn a_class_sees_its_distinct_solutions_one_at_a_time() {
    let request = json!({"kind": "class", "game": "24", "numbers": [1, 2, 3, 4]});
    let mut hall = Hall::started(request, &["Ann", "Bob", "Cy", "Di"]);
    for (id, text) in [(1, "(1+3)*(2+4)"), (2, "4*(1+2+3)"), (3, "(3+2+1)*4")] {
        assert_eq!(hall.play(id, text), "won");
    }
    assert_eq!(hall.seen(4)["ways"], json!([]));
    assert!(!hall.seen(0).to_string().contains("1+3"));
    hall.order(Order::Reveal);
    let seen = hall.seen(0);
    assert_eq!((&seen["ways"][0]["names"], &seen["ways_left"]), (&json!(["Bob", "Cy"]), &json!(1)));
    assert_eq!(hall.play(4, "4*(1+2+3)"), "over");
    hall.order(Order::Reveal);
    hall.order(Order::Rename(1, "Anna".into()));
    assert_eq!(hall.seen(0)["ways"][1]["names"], json!(["Anna"]));
}

#[test]
fn a_class_with_no_players_shows_the_games_own_solutions_and_steps_once_for_two_taps() {
    let mut hall = Hall::started(json!({"kind": "class", "game": "countdown", "rounds": 3}), &[]);
    hall.order(Order::Reveal);
    assert_eq!(hall.seen(0)["ways"].as_array().unwrap().len(), 1);
    hall.order(Order::Next(1));
    hall.order(Order::Next(1));
    assert_eq!((&hall.seen(0)["round"], &hall.seen(0)["ways"]), (&json!(2), &json!([])));
}

#[test]
fn a_class_that_cannot_make_its_target_is_shown_the_nearest() {
    let numbers = [25, 50, 75, 100, 3, 6];
    let request = json!({"kind": "class", "game": "countdown", "numbers": numbers, "target": 998});
    let mut hall = Hall::started(request, &["Ann"]);
    hall.order(Order::Reveal);
    assert!(in_english(&hall.seen(0)["ways"][0]["text"]).starts_with("The nearest is 997: "));
}

#[test]
fn a_class_that_solves_no_clue_puzzle_is_shown_every_step_and_then_the_code() {
    let request = json!({"kind": "class", "game": "bulls-clues", "level": "expert", "rounds": 9});
    let (mut hall, mut longest) = (Hall::started(request, &["Ann"]), 0);
    for round in 1..=9 {
        hall.order(Order::Reveal);
        while hall.seen(0)["ways_left"] != 0 {
            hall.order(Order::Reveal);
        }
        let seen = hall.seen(0);
        let steps = seen["ways"].as_array().unwrap();
        let last = in_english(&steps[steps.len() - 1]["text"]);
        let code = last.strip_prefix("So the code is ").unwrap().trim_end_matches('.');
        let mut alone = crate::player::Player::at(&hall.puzzles()[round - 1]);
        assert!(alone.play(&[code]).records[0].won() && seen["ways_are_steps"] == true);
        longest = steps.len().max(longest);
        hall.order(Order::Next(round));
    }
    assert!(longest > 13, "{longest}");
}

#[test]
fn what_the_clock_has_closed_stays_closed_when_it_is_set_back() {
    for kind in ["race", "class"] {
        let request = json!({"kind": kind, "game": "bulls", "secret": "5831", "seconds": 10});
        let mut hall = Hall::started(request, &["Ann"]);
        hall.room.settle(START_MS + 9_999);
        assert_eq!(hall.play(1, "1234"), "playing");
        hall.room.settle(START_MS + 10_000);
        assert_eq!(hall.play(1, "5831"), "over", "{kind}");
        assert_eq!(hall.seen(1)["timed_out"], true);
    }
}

#[test]
fn a_race_waits_for_others_to_join_its_only_player_unless_it_is_locked() {
    let request = json!({"kind": "race", "game": "bulls", "secret": "5831"});
    let mut hall = Hall::started(request.clone(), &["Ann"]);
    hall.play(1, "5831");
    hall.room.join(2, "Bob", hall.now_ms).unwrap();
    assert_eq!(hall.play(2, "5831"), "won");
    assert_eq!(hall.seen(0)["state"], "over");

    let mut hall = Hall::started(request, &["Ann"]);
    hall.play(1, "5831");
    let mut options = hall.room.options();
    options.locked = true;
    hall.order(Order::Set(options));
    assert_eq!(hall.seen(0)["state"], "over");
}

#[test]
fn a_duel_that_is_ended_early_is_no_draw_and_a_rematch_is_announced() {
    // With the second guess, Bob is still owed his own.
    for guess in ["0123", "5678"] {
        let mut hall = Hall::duel();
        hall.play(1, guess);
        hall.order(Order::Finish);
        let news = |hall: &Hall| in_english(&hall.seen(2)["duel"]["news"]);
        assert_eq!(news(&hall), "The duel was ended before it was decided.");
        hall.order(Order::Rematch(0));
        assert_eq!(news(&hall), "A new duel: set a new secret.");
    }
}

#[test]
fn a_round_that_the_host_has_closed_does_not_time_out() {
    let mut hall = Hall::started(json!({"kind": "class", "game": "24", "seconds": 10}), &["Ann"]);
    hall.order(Order::Reveal);
    hall.room.settle(START_MS + 10_000);
    assert_eq!(hall.seen(1)["timed_out"], false);
}

#[test]
fn a_deal_that_runs_out_of_time_says_so() {
    struct Late;
    impl fourfold_core::Watch for Late {
        fn cancelled(&self) -> bool {
            true
        }
    }
    for game in ["24", "bulls-clues"] {
        let request = json!({"kind": "race", "game": game});
        let (plan, options) =
            Plan::read(&request, START_MS, "2027-01-15".parse().unwrap()).unwrap();
        let refusal = Room::new(plan, options, 1, &Late).unwrap_err().to_string();
        assert!(refusal.starts_with("the puzzles took too long to deal"), "{refusal}");
    }
}

#[test]
fn a_duel_has_equal_turns() {
    for (last, news) in [("1234", "It is a draw."), ("1243", "Ann wins.")] {
        let mut hall = Hall::duel();
        assert_eq!(hall.play(2, "1234"), "not_your_turn");
        assert!(!hall.seen(1).to_string().contains("5678"));
        assert_eq!(hall.play(1, "5678"), "won");
        assert_eq!(in_english(&hall.seen(2)["duel"]["news"]), "Bob has one last guess, to draw.");
        assert!(!hall.seen(2).to_string().contains("1234"));
        hall.play(2, last);
        assert_eq!(in_english(&hall.seen(1)["duel"]["news"]), news);
        assert_eq!(hall.seen(2)["finished"].as_array().unwrap().len(), 2);

        hall.order(Order::Rematch(0));
        hall.set_secrets();
        assert_eq!(in_english(&hall.seen(1)["duel"]["news"]), "Bob to guess.");
    }
    let mut hall = Hall::duel();
    assert_eq!(hall.room.join(3, "Cy", START_MS).unwrap_err().kind(), "full");
    assert!(hall.room.set_secret(1, "9876", START_MS).is_err());
    hall.act(2, Event::Stop);
    assert_eq!(in_english(&hall.seen(2)["duel"]["news"]), "Ann wins.");
}

#[test]
fn a_hint_that_is_worked_out_apart_is_given_only_for_its_own_position() {
    let request = json!({"kind": "race", "game": "bulls", "hints": true});
    let mut hall = Hall::started(request, &["Ann", "Bob"]);
    let [anns, bobs] =
        [1, 2].map(|id| hall.room.prepare_hint(id, 1, &Event::Hint, hall.now_ms, &()).unwrap());
    hall.play(2, "0123");
    assert!(hall.room.give_hint(anns, hall.now_ms, 0).unwrap().hint.is_some());
    assert_eq!(hall.room.give_hint(bobs, hall.now_ms, 0).unwrap_err().kind(), "wrong_round");
    assert_eq!([1, 2].map(|id| hall.seen(id)["play"]["hints"].clone()), [1, 0]);
}

#[test]
fn names_are_short_visible_and_distinct() {
    let mut hall = Hall::with(json!({"kind": "race", "game": "24"}), &[" Ann\n\u{202e}Lee "]);
    assert_eq!(hall.seen(0)["standings"][0]["name"], "Ann Lee");
    hall.room.join(3, "Zo\u{eb}", START_MS).unwrap();
    for (name, kind) in [
        ("ann  lee", "name_taken"),
        ("Ann\u{200d} Lee", "name_taken"),
        ("Ａｎｎ Lee", "name_taken"),
        ("ZOE\u{308}", "name_taken"),
        ("\u{200b} \u{3164}\u{301}", "bad_name"),
        (&"x".repeat(25), "bad_name"),
    ] {
        assert_eq!(hall.room.join(2, name, START_MS).unwrap_err().kind(), kind, "{name}");
    }
}

#[test]
fn a_plan_that_cannot_be_played_names_the_key_at_fault() {
    for (mut request, key) in [
        (json!({"kind": "quiz"}), "kind"),
        (json!({"rounds": 51}), "rounds"),
        (json!({"rounds": -1}), "rounds"),
        (json!({"seconds": 0}), "seconds"),
        (json!({"due_ms": START_MS}), "due-ms"),
        (json!({"sprint": true}), "sprint"),
        (json!({"kind": "duel"}), "game"),
        (json!({"level": "tough"}), "level"),
    ] {
        for (name, usual) in [("kind", "race"), ("game", "24")] {
            request.as_object_mut().unwrap().entry(name).or_insert(usual.into());
        }
        let refusal = Hall::plan(&request, 0).unwrap_err();
        assert!(refusal.starts_with(&format!("{key}: ")), "{request}: {refusal}");
    }
}

#[test]
fn random_play_in_any_game_survives_a_save_and_shows_nothing_early() {
    let mut checked = 0;
    for (game, kind) in GAMES.iter().flat_map(|game| [(game.name, "race"), (game.name, "class")]) {
        let request = json!({"kind": kind, "game": game, "seed": 987_654_321, "rounds": 4});
        let mut hall = Hall::started(request, &["Ann", "Bob", "Idle"]);
        let mut random = Random::new(3);
        let secrets: Vec<String> =
            hall.puzzles().iter().flat_map(|puzzle| spoilers(&puzzle.parse().unwrap())).collect();
        for _ in 0..60 {
            let id = *pick(&mut random, &[1, 2]);
            let (before, board) = (hall.room.save(), hall.seen(id)["play"]["board"].clone());
            let action = match random.integer(0, 9).unwrap() {
                0 => Event::Stop,
                1 => Event::Undo,
                _ if board.is_null() => Event::Hint,
                _ => Event::Move(any_move(&board, &mut random)),
            };
            if !["playing", "won", "lost"].contains(&hall.act(id, action).as_str()) {
                assert_eq!(hall.room.save(), before, "{game}: a refusal changed the room");
            }
            let seen = hall.seen(id);
            hall.room = Room::restore(&hall.room.save()).unwrap();
            assert_eq!(hall.seen(id), seen, "{game}");

            // Neither the projector nor a player who has done nothing learns from the others.
            for shown in [0, 3].map(|id| hall.seen(id).to_string()) {
                assert!(!shown.contains("987654321"), "{game} shows its seed");
                for secret in secrets.iter().filter(|secret| secret.len() > 3) {
                    assert!(!shown.contains(secret), "{game} shows {secret} in {shown}");
                    checked += 1;
                }
            }
        }
    }
    assert!(checked > 1000, "{checked}");
}
