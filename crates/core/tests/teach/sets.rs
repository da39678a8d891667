use std::collections::BTreeSet;

use fourfold_core::play::GAMES;
use fourfold_core::teach::Set;
use serde_json::{Value, json};

use crate::school::{Teacher, dealt, empty, room, three, typed};

fn cards(set: &Set) -> Vec<String> {
    set.cards().iter().map(ToString::to_string).collect()
}

#[test]
fn every_game_and_preset_deals_a_set_that_a_room_and_homework_take_unchanged() {
    let presets = GAMES.iter().flat_map(|kind| {
        kind.presets.iter().map(|preset| format!("{}?preset={}", kind.name, preset.name))
    });
    let others = ["24?unsolvable=0.9", "24?entry=results&ops=%2B-*", "24?target=10..30"];
    for settings in GAMES.iter().map(|it| it.name).chain(others).map(String::from).chain(presets) {
        let set = dealt(&settings, 3, 1);
        assert_eq!(BTreeSet::from_iter(&set.puzzles).len(), 3, "{settings}");
        let saved: Value = serde_json::from_str(&room("race", &set).save()).unwrap();
        assert_eq!(saved["table"]["puzzles"], json!(set.puzzles), "{settings}");
        let mut teacher = Teacher::of("Ann");
        teacher.assign(2, &set);
        teacher.gather(2, "Ann", &["stop"]);
        assert_eq!(teacher.marks(2), ["Ann: Failed NotReached NotReached"], "{settings}");
    }
}

#[test]
fn a_swap_changes_one_puzzle_while_there_are_others() {
    let (before, mut set) = (dealt("24", 4, 1), dealt("24", 4, 1));
    set.swap(2, 1, &()).unwrap();
    assert!(!before.puzzles.contains(&set.puzzles.remove(2)));
    assert_eq!(set.puzzles, [0, 1, 3].map(|at| before.puzzles[at].clone()));

    let mut all = dealt("hilo?max=4", 10, 1);
    assert_eq!(all.puzzles.len(), 4);
    assert_eq!(all.swap(0, 1, &()).unwrap_err().kind(), "cannot_deal");
    assert!(set.swap(9, 1, &()).is_err());
}

#[test]
fn typed_puzzles_are_added_all_or_none() {
    assert_eq!(cards(&typed("24", " 3,3,8,8\r\n\r\n2 5 = 10")), ["3 3 8 8", "2 5 → 10"]);
    assert_eq!(cards(&typed("bulls?leading-zero", "0123")), ["0123"]);
    let mut set = three();
    for (text, cause) in [("1 2 3 4\n1 1 1 1", "1 1 1 1"), (&"1 2 3 4\n".repeat(48), "at most 50")]
    {
        let refusal = set.add(text, &()).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
        assert_eq!(set, three());
    }
}

#[test]
fn a_run_of_targets_comes_whole_and_in_order() {
    let set = dealt("24?numbers=1,2,3,4&targets=1..3", 10, 1);
    assert_eq!(cards(&set), ["1 2 3 4 → 1", "1 2 3 4 → 2", "1 2 3 4 → 3"]);
}

#[test]
fn a_deal_names_the_setting_that_it_cannot_take() {
    for (settings, count, setting) in
        [("24", "0", "count"), ("24", "51", "count"), ("24?sprint", "5", "sprint")]
    {
        let refusal = empty(settings).deal(count, 1, "2027-01-15".parse().unwrap(), &());
        assert_eq!(refusal.unwrap_err().setting(), Some(setting));
    }
}
