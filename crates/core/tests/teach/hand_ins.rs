use data_encoding::BASE32HEX_NOPAD;
use fourfold_core::play::Event;
use fourfold_core::teach::{Edit, Homework, HomeworkBrief, find_hand_ins};
use miniz_oxide::deflate::compress_to_vec_zlib;
use serde_json::json;

use crate::school::{ANSWERS, Teacher, dealt, play, steps};

fn forged(text: &str) -> String {
    format!("HANDIN-1-{}", BASE32HEX_NOPAD.encode(&compress_to_vec_zlib(text.as_bytes(), 6)))
}

#[test]
fn twice_counts_once_and_a_later_one_carries_on_in_either_order() {
    let mut teacher = Teacher::of("Ann");
    let mut homework = teacher.pupil(1, "ann", &[ANSWERS[0], "4+8"]);
    let mut codes = vec![homework.hand_in()];
    for events in [&["undo"][..], &[ANSWERS[1], "stop"]] {
        homework = Homework::restore(&homework.save()).unwrap();
        play(&mut homework, events);
        codes.push(homework.hand_in());
    }
    let mut backwards = teacher.clone();
    for (code, solved) in codes.iter().zip([1, 1, 2]) {
        assert_eq!(teacher.paste(code), [format!("ann: {solved} of 3 solved.")]);
        assert_eq!(teacher.paste(code), ["ann: nothing new."]);
    }
    codes.iter().rev().for_each(|code| _ = backwards.paste(code));
    assert_eq!(teacher.marks(1), ["Ann: Unaided Unaided Failed"]);
    assert_eq!(backwards.class.markbooks(None), teacher.class.markbooks(None));
}

#[test]
fn a_first_real_try_stands_and_a_skipped_puzzle_is_none() {
    let mut teacher = Teacher::of("Ann");
    teacher.gather(1, "Ann", &["3+3", "stop", "hint", "stop", "stop"]);
    assert!(teacher.gather(1, "Ann", &ANSWERS)[0].contains("2 puzzles had been handed in before"));
    assert_eq!(teacher.marks(1), ["Ann: Failed Failed Unaided"]);
}

#[test]
fn a_hand_in_is_found_however_it_was_sent() {
    let teacher = Teacher::of("Ann");
    let code = teacher.pupil(1, "Ann", &ANSWERS).hand_in();
    let wrapped = |width, gap| {
        Vec::from_iter(code.as_bytes().chunks(width).map(String::from_utf8_lossy)).join(gap)
    };
    for text in [
        code.to_lowercase(),
        wrapped(40, "\r\n> "),
        wrapped(4, "\n"),
        wrapped(30, "=\r\n"),
        format!(
            "\"When\",\"Link\"\r\n\"Monday\",\"https://example.org/#/hand-in/{code}\",\"Done\""
        ),
        format!(
            "https://example.org/?url=https%3A%2F%2Fexample.org%2F%23%2F{}&a=1",
            code.replace('-', "%2D")
        ),
        format!("Voilà my handin: {code} Thanks a lot"),
    ] {
        assert_eq!(teacher.clone().paste(&text), ["Ann: 3 of 3 solved."], "{text}");
    }
    let mail = format!("Homework-1-Adding: {}", teacher.code(1).to_lowercase());
    assert_eq!(HomeworkBrief::find(&mail).unwrap().code, teacher.code(1));
    assert_eq!(HomeworkBrief::find(&teacher.code(1)[..40]).unwrap_err().kind(), "damaged");
}

#[test]
fn a_damaged_one_is_named_and_spoils_no_other() {
    let mut teacher = Teacher::of("Ann\nBob");
    let [ann, bob] = ["Ann", "Bob"].map(|name| teacher.pupil(1, name, &ANSWERS).hand_in());
    let text = format!("Links\n{}\n{bob}\nHANDIN-2-F3D", &ann[..ann.len() - 12]);
    let found = find_hand_ins(&text);
    assert_eq!(Vec::from_iter(found.iter().map(|it| it.assignment)), [None, Some(1), None]);
    assert!(found[0].otherwise.to_string().starts_with("Line 2: the hand-in of Ann is damaged"));
    assert!(found[2].otherwise.to_string().contains("newer"));
    assert_eq!(teacher.paste(&text), ["Bob: 3 of 3 solved."]);
    // The last symbols may hold only zeros.
    for end in "HANDIN-".len()..ann.len() - 3 {
        assert_eq!(find_hand_ins(&ann[..end])[0].assignment, None, "{end}");
    }
    assert_eq!(find_hand_ins(&forged(&"\n".repeat(5 << 20)))[0].assignment, None);
}

#[test]
fn a_forged_win_is_no_win() {
    let mut teacher = Teacher::of("Ann");
    teacher.paste(&forged("Ann\n1\t0\n5\t0\t24\n5\t0\t4*6\n5\t0\t.\t1*2*3*4"));
    assert_eq!(teacher.marks(1), ["Ann: Failed Failed Failed"]);
    for misfit in ["Ann\n1\t1\n5\t0\t.", "Ann\n1\t0\n\n\n\n5\t0\t."] {
        assert!(teacher.paste(&forged(misfit))[0].contains("damaged"));
    }
}

#[test]
fn twenty_puzzles_with_some_undoing_fit_one_qr_code() {
    let (mut teacher, set) = (Teacher::of("Alexandra Fitzgerald"), dealt("24", 20, 1));
    teacher.assign(4_000_000_000, &set);
    let mut events = Vec::new();
    for (at, (steps, cards)) in steps(&set).into_iter().zip(set.cards()).enumerate() {
        let cards = Vec::from_iter(cards.to_string().split(' ').map(String::from));
        if at % 2 == 0 {
            events.extend([cards[..2].join("+"), "undo".into()]);
        }
        events.extend(steps.iter().map(|step| step.split(" =").next().unwrap().replace(' ', "")));
    }
    let mut homework = teacher.pupil(4_000_000_000, "Alexandra Fitzgerald", &[]);
    play(&mut homework, &events);
    assert_eq!(homework.hand_in_parts(), [homework.hand_in()]);
    assert_eq!(teacher.paste(&homework.hand_in()), ["Alexandra Fitzgerald: 20 of 20 solved."]);
}

#[test]
fn the_parts_of_a_long_one_add_up_to_the_whole_and_its_moves_have_a_limit() {
    let mut teacher = Teacher::of("Ann");
    let mut homework = teacher.pupil(1, "Ann", &[]);
    for round in 1..=3 {
        for at in 0..300 {
            let _ = homework.apply(round, &Event::Move(format!("{}+99", at * 7919 * round)), 0);
        }
        assert_eq!(homework.apply(round, &Event::Undo, 0).unwrap_err().kind(), "too_large");
        homework.apply(round, &Event::Stop, 0).unwrap();
    }
    let (parts, mut scanned) = (homework.hand_in_parts(), teacher.clone());
    assert_eq!(parts.len(), 3);
    parts.iter().rev().for_each(|part| _ = scanned.paste(part));
    teacher.paste(&homework.hand_in());
    assert_eq!(scanned.class, teacher.class);
    assert_eq!(teacher.marks(1), ["Ann: Failed Failed Failed"]);
}

#[test]
fn a_stranger_is_asked_about_once() {
    let mut teacher = Teacher::of("Ann Lee\nBob Ng");
    teacher.assign(2, &crate::school::three());
    let ann = teacher.id_of("Ann Lee");
    for id in [1, 2] {
        teacher.gather(id, "Ann L", &ANSWERS);
        teacher.gather(id, "Zorro", &ANSWERS);
        if id == 1 {
            assert_eq!(teacher.view()["strangers"], json!([["Ann L", ann], ["Zorro", null]]));
            teacher.edit(Edit::Identify("Ann L".into(), Some(ann)));
            teacher.edit(Edit::Ignore("Zorro".into()));
        }
        assert_eq!(teacher.view()["strangers"], json!([]));
        assert_eq!(teacher.marks(id)[0], "Ann Lee: Unaided Unaided Unaided");
        assert_eq!(teacher.marks(id).len(), 2);
    }
    teacher.edit(Edit::Disown("Ann L".into()));
    assert_eq!(teacher.view()["strangers"], json!([["Ann L", ann]]));
}
