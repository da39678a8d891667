use fourfold_core::teach::Edit;

use crate::school::{ANSWERS, Teacher, three};

fn another_device(teacher: &Teacher) -> Teacher {
    Teacher { seed: 1000, ..teacher.clone() }
}

#[test]
fn a_merge_loses_nothing_in_either_direction_and_twice_is_once() {
    let mut school = Teacher::of("Ann\nBob");
    let mut home = another_device(&school);
    school.enrol("Cy\nDi");
    school.gather(1, "Ann", &ANSWERS[..1]);
    school.gather(1, "Bob", &ANSWERS);
    school.gather(1, "Cy", &["stop"]);
    home.enrol("Cy");
    home.gather(1, "Ann", &ANSWERS);
    home.assign(2, &three());
    home.gather(2, "Zorro", &["stop"]);
    home.edit(Edit::ChangePupil(home.id_of("Bob"), "Rob".into(), "Red".into()));
    let merged = [(&school, &home), (&home, &school)].map(|(mine, theirs)| {
        let mut mine = mine.clone();
        mine.merge(theirs);
        let once = mine.class.clone();
        mine.merge(theirs);
        assert_eq!(mine.class, once);
        [mine.marks(1), mine.marks(2)].concat()
    });
    assert_eq!(merged[0], merged[1]);
    let expected = [
        "Ann: Unaided Unaided Unaided",
        "Cy: Failed NotReached NotReached",
        "Di: NotHandedIn NotHandedIn NotHandedIn",
        "Rob: Unaided Unaided Unaided",
    ];
    assert_eq!(merged[0][..4], expected);
    assert_eq!(merged[0][8], "Zorro: Failed NotReached NotReached");
}

#[test]
fn old_work_follows_its_pupil_and_not_their_old_name() {
    let mut teacher = Teacher::of("Sam");
    teacher.gather(1, "Sam", &ANSWERS);
    let older = teacher.clone();
    teacher.edit(Edit::ChangePupil(teacher.id_of("Sam"), "Sam B".into(), String::new()));
    teacher.enrol("Sam");
    let before = teacher.marks(1);
    teacher.merge(&older);
    assert_eq!(teacher.marks(1), before);
}

#[test]
fn an_erased_pupil_stays_erased_through_any_older_export_or_paste() {
    let mut teacher = Teacher::of("Ann");
    let mut home = another_device(&teacher);
    let code = teacher.pupil(1, "Zeb", &ANSWERS).hand_in();
    teacher.paste(&code);
    let as_a_stranger = teacher.clone();
    teacher.enrol("Zebedee");
    home.enrol("Zebedee");
    teacher.merge(&home);
    teacher.edit(Edit::Identify("Zeb".into(), Some(teacher.id_of("Zebedee"))));
    let as_a_pupil = teacher.clone();
    teacher.edit(Edit::ErasePupil(teacher.id_of("Zebedee")));
    for older in [as_a_stranger, as_a_pupil, home] {
        teacher.merge(&older);
        teacher.paste(&code);
        assert!(!teacher.class.save().to_lowercase().contains("zeb"), "{}", teacher.class.save());
    }
}

#[test]
fn an_erased_assignment_is_left_out_and_another_class_is_refused() {
    let mut teacher = Teacher::of("Ann");
    let older = teacher.clone();
    teacher.edit(Edit::EraseAssignment(1));
    assert!(teacher.merge(&older)[1].contains("left out"));
    assert!(teacher.class.markbooks(None).unwrap().is_empty());
    let other = fourfold_core::teach::Class::new("8C", 78, 0).unwrap().save();
    assert!(teacher.attempt(Edit::Merge(other)).unwrap_err().contains("another class"));
}
