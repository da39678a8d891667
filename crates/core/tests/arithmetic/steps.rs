use fourfold_core::arithmetic::{MarkedStep, Marking, Position, Rules};

use crate::position;

/// Each step as `text: left`, with its fault's reason, or `lost` if it cannot be won from there.
fn marked(position: &Position, working: &str, marking: Marking) -> Vec<String> {
    let show = |step: &MarkedStep| {
        let outlook = if step.is_winnable() == Some(true) { "" } else { " lost" };
        let fault = step.fault().map(|fault| format!(" {}", fault.reason().name()));
        format!("{}: {}{}", step.text(), step.left().join(" "), fault.unwrap_or(outlook.into()))
    };
    position.mark(working, &marking.with_steps()).steps().iter().map(show).collect()
}

fn steps(numbers: &str, working: &str) -> Vec<String> {
    marked(&position(numbers, 24), working, Marking::default())
}

#[test]
fn a_true_step_is_told_from_a_false_one() {
    assert_eq!(steps("4 4 6 8", "4+8=12"), ["4+8=12: 4 6 12"]);
    assert_eq!(steps("4 4 6 8", "4+8=13"), ["4+8=13: 4 6 13 wrong_value"]);
    assert_eq!(steps("4 4 6 8", "4+9=13"), ["4+9=13: 4 6 8 13 wrong_numbers"]);
    assert_eq!(steps("3 3 8 8", "3+3"), ["3+3: 6 8 8 lost"]);
}

#[test]
fn nothing_is_winnable_after_a_false_step() {
    let expected = ["1+1=4: 1 4 6 wrong_value", "4*6=24: 1 24 lost"];
    assert_eq!(steps("1 1 1 6", "1+1=4, 4*6=24"), expected);
}

#[test]
fn fractions_negatives_and_notes_are_followed() {
    let working = "Steps:\n8 / 3 = 8/3 (left: 3 8 8/3)\n8/3 - 3 = -1/3 (left: -1/3 8)\n";
    assert_eq!(steps("3 3 8 8", working), ["8 / 3 = 8/3: 8/3 3 8", "8/3 - 3 = -1/3: -1/3 8 lost"]);
    assert_eq!(
        steps("1 2 4 4", "1/2=0.5; 1/2*4=2"),
        ["1/2=0.5: 1/2 4 4 lost", "1/2*4=2: 2 4 lost"]
    );
}

#[test]
fn an_unreadable_step_spoils_no_other() {
    let expected = ["4+8=12: 4 6 12", "4^6=1: 4 6 12 forbidden_operation", "6-4=2: 2 12 lost"];
    assert_eq!(steps("4 4 6 8", "4+8=12\n4^6=1\n6-4=2"), expected);
}

#[test]
fn a_reply_gives_the_steps_that_lead_to_its_answer() {
    let extracted =
        |reply| marked(&position("4 4 6 8", 24), reply, Marking::default().extracting());
    let all = ["4+8=12: 4 6 12", "6-4=2: 2 12", "2*12=24: 24"];
    assert_eq!(extracted("Steps:\n4+8=12\n6-4=2\n2*12=24\nAnswer: (4+8)*(6-4) = 24"), all);
    assert_eq!(extracted("<think>4*4=16</think>\n<answer>4+8=12, 6-4=2, 2*12=24</answer>"), all);
    assert_eq!(extracted("Let me see.\n4+8=12\n6-4=2"), all[..2]);
    assert_eq!(extracted("4+8=12\n6-4=2\nNow I"), all[..2]);
    assert!(extracted("<think>4+8=12").is_empty());
}

#[test]
fn remarks_and_a_closing_expression_are_no_steps() {
    let working = "Target = 24\n4+8=12\nRemaining: 4, 6, 12\n6-4=2\n2*12=24\nSo it is (4+8)*(6-4)";
    assert_eq!(steps("4 4 6 8", working), ["4+8=12: 4 6 12", "6-4=2: 2 12", "2*12=24: 24"]);
    assert_eq!(steps("4 7 8", "4-7=-3, 8*-(-3)=24"), ["4-7=-3: -3 8", "8*-(-3)=24: 24"]);
}

#[test]
fn countdown_steps_keep_its_rules() {
    let position = Position::new(Rules::countdown(), "2 3 10".parse().unwrap(), 30).unwrap();
    assert_eq!(marked(&position, "3*10=30", Marking::default()), ["3*10=30: 2 30"]);
    assert_eq!(marked(&position, "2-3=-1", Marking::default()), ["2-3=-1: -1 10 illegal_step"]);
}

#[test]
fn too_many_numbers_leave_the_outlook_open() {
    let verdict =
        position("1 2 3 4 5 6 7 8 9 10", 24).mark("1+2=3", &Marking::default().with_steps());
    assert_eq!(verdict.steps()[0].is_winnable(), None);
}
