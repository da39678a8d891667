//! What format 1 has stored or sent must always open. Never write these files again.

use fourfold_core::teach::{Class, Homework, HomeworkBrief};

use crate::school::{ANSWERS, Teacher, play};

const CLASS: &str = include_str!("../data/class-v1.json");
const HOMEWORK: &str = include_str!("../data/homework-code-v1.txt");
const HAND_IN: &str = include_str!("../data/hand-in-v1.txt");
const SAVE: &str = include_str!("../data/homework-v1.json");

#[test]
fn format_1_still_opens() {
    let mut teacher = Teacher { class: Class::restore(CLASS).unwrap(), seed: 0 };
    assert_eq!(teacher.marks(1)[0], "Ann Lee: Hinted Failed NotReached");
    assert_eq!(teacher.marks(2)[0], "Ann Lee: Unaided NotReached NotReached");
    assert_eq!(teacher.paste(HAND_IN), ["Zoë: 1 of 3 solved."]);
    assert_eq!(teacher.marks(1)[1], "Zoë: Hinted Failed NotReached");

    let mut resumed = Homework::restore(SAVE).unwrap();
    play(&mut resumed, &ANSWERS[1..]);
    assert_eq!(teacher.paste(&resumed.hand_in()), ["Zoë: 3 of 3 solved."]);

    let mut begun = Homework::begin(&HomeworkBrief::find(HOMEWORK).unwrap(), "Cy", &()).unwrap();
    play(&mut begun, &ANSWERS);
    assert_eq!(teacher.paste(&begun.hand_in()), ["Cy: 3 of 3 solved."]);
}

#[test]
fn a_file_that_does_not_open_says_why() {
    assert!(Class::restore(&format!("\u{feff}{CLASS}\r\n")).is_ok());
    let newer = CLASS.replace("\"v\":1", "\"v\":2");
    for (text, cause) in [(&CLASS[..100], "cut short"), (&newer, "newer"), (SAVE, "not a class")] {
        assert!(Class::restore(text).unwrap_err().to_string().contains(cause), "{cause}");
    }
}
