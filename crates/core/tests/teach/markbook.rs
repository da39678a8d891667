use fourfold_core::play::Event;
use fourfold_core::teach::{Edit, Homework, HomeworkBrief};
use serde_json::{Value, json};

use crate::school::{ANSWERS, Teacher, assignment, play, room, three, typed};

#[test]
fn it_tells_the_five_marks_apart_and_sets_the_missed_ones() {
    let mut teacher = Teacher::of("Ann\nBob\nCy");
    teacher.gather(1, "Ann", &[ANSWERS[0], "hint", ANSWERS[1], "stop"]);
    teacher.gather(1, "Bob", &[ANSWERS[0], "4+8", "12+8", "undo", "stop"]);
    let absent = "Cy: NotHandedIn NotHandedIn NotHandedIn";
    let marks = ["Ann: Unaided Hinted Failed", "Bob: Unaided Failed NotReached", absent];
    assert_eq!(teacher.marks(1), marks);
    let grid = &teacher.grids(1)[0];
    assert_eq!(
        [0, 1, 2].map(|at| grid["columns"][at]["success"].as_f64().unwrap()),
        [1.0, 0.5, 0.0]
    );
    let tried = json!([{"text": "4 + 8 = 12"}, {"text": "12 + 8 = 20", "fate": "undone"}]);
    assert_eq!(grid["rows"][1]["cells"][1][1]["tried"], tried);
    assert_eq!(teacher.view()["assignments"][0]["scores"], json!([1.0 / 3.0, 1.0 / 3.0, null]));
    assert_eq!(teacher.class.missed(None, None).unwrap().puzzles, three().puzzles[1..]);
    assert!(teacher.class.missed(None, Some(teacher.id_of("Cy"))).is_err());
}

#[test]
fn a_fact_counts_once_for_each_result_given_even_under_two_names() {
    let mut teacher = Teacher::of("Ann\nBob");
    teacher.assign(2, &typed("24?entry=results", "7 8 = 56\n56 8 = 7"));
    let code = teacher.pupil(2, "Ann", &["8*7=54", "8*7=56", "56/8=7"]).hand_in();
    teacher.paste(&code);
    teacher.edit(Edit::ChangePupil(teacher.id_of("Ann"), "Anne".into(), String::new()));
    teacher.paste(&code);
    let facts =
        |name: Option<&str>| json!(teacher.class.facts(name.map(|it| teacher.id_of(it))).unwrap());
    assert_eq!(facts(None), json!([{"fact": "7 * 8", "asked": 3, "missed": 1}]));
    assert_eq!((facts(Some("Anne")), facts(Some("Bob"))), (facts(None), json!([])));
}

#[test]
fn a_group_has_its_own_code_and_grid() {
    let mut teacher = Teacher::of("Ann,Red\nBob,Blue");
    let sets = json!([{"set": three()}, {"group": "Red", "set": typed("24", "4 6")}]);
    teacher.edit(assignment(2, sets, Value::Null));
    let brief = HomeworkBrief::find(teacher.grids(2)[1]["code"].as_str().unwrap()).unwrap();
    let mut homework = Homework::begin(&brief, "Ann", &()).unwrap();
    play(&mut homework, &["4*6"]);
    teacher.paste(&homework.hand_in());
    assert_eq!(teacher.marks(2), ["Bob: NotHandedIn NotHandedIn NotHandedIn", "Ann: Unaided"]);
}

#[test]
fn work_outlives_its_room_and_the_room_brings_back_no_erased_pupil() {
    let (mut teacher, mut room) = (Teacher::of("Ann\nBob"), room("race", &three()));
    let key = json!({"code": "3QW4GX", "token": "t", "has_roster": false, "is_over": false});
    teacher.edit(assignment(2, json!([{"set": three()}]), key));
    for (id, name) in [(1, "Ann"), (2, "Bob")] {
        room.join(id, name, 0).unwrap();
        room.apply(id, 1, &Event::Move(ANSWERS[0].into()), 0, 0).unwrap();
    }
    teacher.edit(Edit::Report(2, room.report(0)));
    assert_eq!(teacher.view()["summary"]["has_new_work"], true);
    teacher.edit(Edit::Exported);
    teacher.edit(Edit::ErasePupil(teacher.id_of("Bob")));
    teacher.edit(Edit::Report(2, room.report(0)));
    teacher.edit(Edit::ForgetRoom(2));
    assert_eq!(teacher.marks(2), ["Ann: Unaided NotReached NotReached"]);
    assert_eq!(teacher.view()["summary"]["has_new_work"], false);
}

#[test]
fn an_assignment_needs_a_sound_set_and_is_added_once_up_to_a_limit() {
    let (mut teacher, set) = (Teacher::of("Ann"), three());
    let mut long = three();
    long.puzzles.resize(51, set.puzzles[0].clone());
    for sets in [json!([]), json!([{"set": long}]), json!([{"set": crate::school::empty("24")}])] {
        assert!(teacher.attempt(assignment(2, sets, Value::Null)).is_err());
    }
    (1..=200).for_each(|id| teacher.assign(id, &set));
    let refusal = teacher.attempt(assignment(201, json!([{"set": set}]), Value::Null));
    assert!(refusal.unwrap_err().contains("at most 200 assignments"));
}
