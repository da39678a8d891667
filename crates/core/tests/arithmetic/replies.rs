//! Finding the answer in a reply. `@` stands for a correct expression.

use fourfold_core::arithmetic::{Marking, Position, Rules, Verdict};
use proptest::prelude::*;

use crate::{position, seeded};

const RIGHT: &str = "(8-2)*(7-3)";

fn name(verdict: &Verdict) -> &'static str {
    verdict.fault().map_or("correct", |fault| fault.reason().name())
}

fn extracted(position: &Position, reply: &str) -> Verdict {
    position.mark(reply, &Marking::default().extracting())
}

#[track_caller]
fn assert_all(expected: &str, replies: &[&str]) {
    let verdicts = replies.iter().map(|reply| {
        (reply, name(&extracted(&position("2 3 7 8", 24), &reply.replace('@', RIGHT))))
    });
    let unexpected = Vec::from_iter(verdicts.filter(|&(_, name)| match expected {
        "incorrect" => name == "correct",
        _ => name != expected,
    }));
    assert!(unexpected.is_empty(), "not {expected}: {unexpected:#?}");
}

#[test]
fn the_surest_mark_is_taken() {
    assert_all(
        "correct",
        &[
            "<answer>2+3</answer> no <ANSWER>\n@\n</ANSWER> \\boxed{1} in <answer> tags",
            "cut short: <answer>@",
            "\\boxed{2+3} so \\boxed{\\frac{8-2}{1}} or \\boxed{{8-2}\\times (7-3)}.\nAnswer: 5",
            "Answer: 1\n**Final answer:** `@ = 24`.\nI hope that helps!",
            "Answer:\n\\[\n@\n\\]",
            "Answer: **@** = **24**.\nI checked this last answer: it works",
            "Answer: @ = 24\n6*4=24",
            "<answer>\n```python\n@\n```\n</answer>",
            "After much thought my answer: @",
            "答案：@\n希望有帮助",
            "Format: {\"answer\": \"1+1\"}\nSo \\boxed{@}",
            "Answer: @\n{\"result\": \"success\"}",
            "Answer: @\n正确答案：如上",
            "Answer:\nHere it is:\n@",
            "{\"answer\": \"yes\", \"expression\": \"@\"}",
            "2+3+7+8 is too small, so the answer is @.",
        ],
    );
    assert_all("unreadable", &["\\boxed{@", "<answer>I give up</answer>"]);
    assert_all(
        "too_large",
        &[&format!("{}@", "\n".repeat(1 << 20)), &format!("<answer>{}", "*".repeat(1 << 19))],
    );
}

#[test]
fn thinking_is_never_the_answer() {
    assert_all(
        "correct",
        &[
            "<think>\\boxed{2+3+7+8}</think>@",
            "[THINK]2+3+7+8 is no good.[/THINK]@",
            "<reasoning>\\boxed{2+3+7+8}</Reasoning>\n@",
            "<|channel|>analysis<|message|>2+3<|end|><|channel|>final<|message|>@<|return|>",
            "analysisAdding gives 2+3+7+8.assistantfinal@ = 24",
            "analysis of the cards gives @",
            "<answer>@</answer>\n<reasoning>Not 2+3+7+8.</reasoning></s>",
            "<answer>@</answer>\n<reasoning>because</reasoning>\nHope this helps.",
            "Answer: @\n<reasoning>because</reasoning>",
            "\\boxed{@}\n<reasoning>because</reasoning><think>2+3</think>",
            "<answer>@<reasoning>x</reasoning></answer>",
            "<think>a <reasoning> b</think>@",
            "with no opening tag <answer>1</answer></think>\n\n@",
            "<think>a</think> 1 <think>b</think><answer>@</answer>",
            "<think>never closed <answer>@</answer> and on",
            "<answer>@</answer><think>was that right? <answer>2+3",
        ],
    );
    assert_all(
        "wrong_value",
        &[
            "<think><answer>@</answer> no</think> I say 2+3+7+8",
            "[THINK]\\boxed{@}[/THINK]\n2+3+7+8",
            "<reasoning>Answer: @</reasoning>2+3+7+8",
            "<|channel|>analysis<|message|><answer>@</answer><|channel|>final<|message|>2+3+7+8",
            "analysis\\boxed{@}assistantfinal2+3+7+8",
        ],
    );
    assert_all(
        "no_answer",
        &[
            "<think>\n@",
            "[think]@",
            "<think>format: <reasoning></reasoning>. try \\boxed{@}",
            "<think>a <reasoning>b</reasoning> so\n@",
            "@<think>a</think><think>or",
            "<answer>@</answer> with no opening tag</think>",
            "<think><answer>@</answer></think><think>again</think>",
            "<reasoning>\nOne more to try:\n@",
            "<|channel|>analysis<|message|>What about\n@",
            "analysisWhat about\n@",
            "Given 2+3 <think>\\boxed{@}\nAnswer: @",
            "<think><answer>@",
            "<think>@</think>",
            "<THINKING>@</THINKING>\nThat is all.",
            "<answer></answer>\n@",
            "I cannot find a solution for 2, 3, 7 and 8.",
            "",
        ],
    );
}

#[test]
fn ordinary_endings_are_read() {
    assert_all(
        "correct",
        &[
            "So we get @ = 24!",
            "Using 2, 3, 7 and 8: @",
            "A solution is $@ = 24$.",
            "To make 24, take **@**",
            "We make 24 **@**",
            "Expression: *@*",
            "reach 24! expression: (@)",
            "4. Thus @ == 24 ✔️",
            "2) @",
            "Got it! @ = 24",
            "Answer: @ = 24. I double-checked it, and can add additional solutions.",
            "答案：@=24，没错",
            "La réponse n'est pas difficile : @ = 24, sans faute",
            "@ = 24, which uses 2, 3, 7 and 8",
            ">> FINAL ANSWER:\n\"\"\"\n@ = 24\n\"\"\"",
            "<answer>\n'''\n@\n'''\n</answer>",
            "2+3+7+8 is 20.\n@ = 24\n\nAll 4 numbers appear once.\nThere is no other solution.",
            "This makes 24! @",
            "@ = 24\nNo extra operations needed.",
            "@ = 24\nThere is no simpler way.",
            "@ = 24\nNumbers cannot be used twice.",
            "Step 1 gives @",
            "Solution 1: @",
            "<answer>### Step 1\n8-2=6\n2. Next\n7-3=4\nMultiply 6 by 4 to get 6*4=24</answer>",
            "Sure — @ = 24 - done",
            "Answer:\n- @ = 24",
            "Answer: @ => 24",
            "@ = 24, with no number repeated",
            "所以，@=24，每个数字不重复。",
            "@ = 24\n#### 24",
            "First, 8-2=6. Then subtract 7-3=4, then 6*4=24.",
            "8-2=6\nRemaining: 3, 6, 7\n7-3=4\nNumbers left: 4, 6\n6*4=24",
            "> \"@\"",
            "\\( @ = 24 \\quad \\checkmark \\)",
            "\\text{Result: } @",
            "所以 @＝24。",
            "@ equals 24, as wanted.",
            "@ = 24 (correct)",
            "@<|im_end|>\n<|endoftext|>",
            "<answer>@</s>",
            "@\n<｜end▁of▁sentence｜>",
            "<answer>The equation is @ = 24.</answer>",
            "@ = \\boxed{24}",
            "$@$ = $\\boxed{24}$.",
            "@ = 24\n\nThe final answer is $\\boxed{24}$.",
            "\\begin{align}\n&@ \\\\\n&= 6 \\times 4 \\\\\n&= \\boxed{24}\n\\end{align}",
            "8-2=6\n7-3=4\n6*4=\\boxed{24}",
            "Answer:\n\n1. 8-2=6\n2. 7-3=4\n3. 6*4=24\nDone.",
            "Answer: 8-2=6\n7-3=4\n6*4",
            "Try 2+3=5, no good.\nStep 1: 8-2=6\nStep 2: 7-3=4\nStep 3: 6*4=24",
            "- 8 - 2 = 6\n- 7 - 3 = 4\n- 6 * 4 = 24",
            "2 - 8 = -6 (left: 7 -6 3)\n3 - 7 = -4 (left: -6 -4)\n-6 * -4 = 24 (left: 24)",
            "<answer>8-2=6 (Remaining: 3, 6, 7), 7-3=4 (left: 4 6), 4*6=24</answer>",
            "```json\n{\"reasoning\": \"Answer: 5\", \"formula\": \"@\", \"answer\": \"24\",}\n```",
            "{'expression': '@', 'result': 24}",
            "<answer>{\"answer\": \"(8-2)\\u00d7(7-3)\"}</answer>",
            "{\"answer\": \"(8-2)\\times(7-3)\"}",
            "{\"solution\": [\"8-2=6\", \"7-3=4\", \"6*4=24\"]}",
        ],
    );
    assert_all(
        "wrong_value",
        &["**2 + 3 + 7 + 8 = 20** →", "@ = \\boxed{25}", "8-2=6\n7-3=4\n6+4=24"],
    );
    assert_all(
        "wrong_numbers",
        &["The answer is 24.", "\\boxed{24}", "@\n\\boxed{25}", "@\n<answer>24</answer>"],
    );
    assert_all(
        "forbidden_operation",
        &["Answer: **2 ** 3*7-8**", "So sqrt @", "So √@", "So @!", "So @²"],
    );
}

#[test]
fn a_list_of_candidates_never_scores() {
    assert_all(
        "incorrect",
        &[
            "It is @ or 2+3+7+8",
            "It is 2+3+7+8 or @",
            "Option 1: 2+3+7+8; option 2: @",
            "<answer>2+3+7+8\n@</answer>",
            "<answer>\\boxed{2+3+7+8} \\boxed{@}</answer>",
            "Answer:\n2+3+7+8=24\n@=24",
            "@=24\n2+3+7+8=24",
            "@=24\n2+3+7+8=24\n\\boxed{24}",
            "{\"answer\": [\"2+3+7+8=24\", \"@=24\"]}",
            "{\"answer\": \"2+3+7+8\", \"formula\": \"@\"}",
            "@ ≠ 24",
            "f@",
            "@ then add 2",
            "@ 再乘以 2",
            "@ equals 25",
            "@ → 25",
            "@: 5",
            "Answer: @ = 24. Or else 2+3+7+8.",
            "<answer>@\nor else 25</answer>",
            "@ = 24\nOr else 2+3+7+8\nGood luck",
        ],
    );
    assert_all(
        "unreadable",
        &[
            "<answer>No solution, or @</answer>",
            "<answer>@\nNo solution</answer>",
            "<answer>Maybe 25\n@</answer>",
            "Answer: @, or it is impossible",
            "Answer: 25 or @",
            "Answer: 2 times @",
            "Answer: 24 minus @",
            "Answer: @ minus 24",
        ],
    );
}

#[test]
fn a_tag_and_a_marker_narrow_the_search() {
    let mark = |reply: &str, marking: &Marking| name(&position("1 2 3", 1).mark(reply, marking));
    let tag = Marking::default().with_tag("solution").unwrap();
    assert_eq!(mark("<solution>(1+2)/3</solution><answer>1</answer>", &tag), "correct");
    assert_eq!(mark("<answer>(1+2)/3</answer> \\boxed{(1+2)/3}", &tag), "no_answer");
    let reasoning = Marking::default().with_tag("reasoning").unwrap();
    assert_eq!(mark("<reasoning>(1+2)/3</reasoning>", &reasoning), "correct");
    let after = Marking::default().after("Assistant:");
    assert_eq!(mark("as <answer>(1+2)/3</answer> Assistant: hm", &after), "no_answer");
    assert_eq!(mark("(1+2)/3", &after), "no_answer");
    assert_eq!(mark("<think></think> Assistant: 1 Assistant: 3/(1+2)", &after), "correct");
    assert!(Marking::default().with_tag("<>").is_err());
}

#[test]
fn a_denial_is_correct_only_if_there_is_no_solution() {
    let judge = |numbers, reply| name(&extracted(&position(numbers, 24), reply));
    for claim in [
        "<answer>No solution</answer>",
        "Answer: None",
        "\\boxed{\\text{impossible}}",
        "There is no possible way to obtain 24 with these numbers.",
        "These can't be combined to make 24!",
        "It isn't possible with +, -, * and /.",
        "{\"answer\": \"unsolvable\"}",
        "答案：无解",
        "1+1+1+1 = 4\nSo there is no solution.\nThanks for asking.",
        "Sorry, but it is impossible to find an expression.",
        "无法得到24。",
        "无法用这些数字算出24",
        "These numbers cannot be used to obtain 24.",
        "This input can not result in 24",
    ] {
        assert_eq!(
            (judge("1 1 1 1", claim), judge("2 3 7 8", claim)),
            ("correct", "has_solution"),
            "{claim}"
        );
    }
    for other in [
        "It is not impossible",
        "No solution?",
        "I cannot find a solution",
        "No other solution",
        "I cannot make sense of the question.",
        "我无法回答这个问题",
        "并非无解",
        "<think>No solution",
    ] {
        assert_eq!(judge("1 1 1 1", other), "no_answer", "{other}");
    }
    let large = "999999999989 999999999989 999999999961 999999999961";
    assert_eq!(judge(large, "No solution"), "correct");
    assert_eq!(name(&extracted(&position(large, 2), "No solution")), "has_solution");
    assert_eq!(judge("1 1 1 1 1 1 1 1 1", "No solution"), "too_large");
    assert!(position("1 1 1 1", 24).check("no solution").is_ok());
}

#[test]
fn a_verdict_tells_what_was_judged_and_what_it_makes() {
    let position = position("2 3 7 8", 24);
    for (reply, text, value) in [
        ("é <think>1</think> So **2+3+7/8 = 24** ✅", "2+3+7/8 = 24", Some("47/8")),
        ("Answer: 24 = 2-3-7-8", "24 = 2-3-7-8", Some("-16")),
        ("Answer:\n8-2=6\n7-3=4\n6*4=24\nBye", "8-2=6\n7-3=4\n6*4=24", Some("24")),
        ("\\boxed{2/(8-7-1)}", "2/(8-7-1)", None),
        ("<answer> 2^3 </answer>", "2^3", None),
    ] {
        let verdict = extracted(&position, reply);
        assert_eq!((&reply[verdict.place().unwrap()], verdict.value().as_deref()), (text, value));
    }
}

#[test]
fn a_fault_between_two_sums_points_at_a_whole_character() {
    let reply = "2==丨2*2";
    let verdict = extracted(&position("1 2 3", 6), reply);
    assert_eq!(reply.get(verdict.fault().unwrap().place().unwrap()), Some("丨"));
}

#[test]
fn countdown_working_runs_on_to_its_target() {
    let position =
        Position::new(Rules::countdown(), "25 50 75 100 3 6".parse().unwrap(), 375).unwrap();
    assert_eq!(name(&extracted(&position, "Answer:\n100+25=125\n125*3=375\n375/1=375")), "correct");
    assert_eq!(name(&extracted(&position, "Answer:\n100+25=125\n100*3+75=375")), "wrong_value");
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn no_reply_pays_for_a_sum_that_is_not_there(
        reply in r#"([124(){}=,:\n*/+. é！-]|\\boxed|24|</?answer>|</?think>|Answer:|so|\(left:|"formula":"|"\}|\*\*){0,14}"#
    ) {
        let verdict = position("1 1", 24).mark(&reply, &Marking::default().extracting().with_steps());
        let places = verdict.fault().unwrap().place().into_iter().chain(verdict.place());
        prop_assert!(places.into_iter().all(|place| reply.get(place).is_some()));
    }
}
