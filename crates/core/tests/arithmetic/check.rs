use fourfold_core::arithmetic::{Fault, Rules};
use proptest::prelude::*;

use crate::{puzzle, seeded, twenty_four};

fn verdict(result: Result<(), Fault>) -> &'static str {
    result.map_or_else(|fault| fault.reason().name(), |()| "correct")
}

#[track_caller]
fn assert_all(numbers: &[u32], expected: &str, answers: &[&str]) {
    for answer in answers {
        let result = twenty_four(numbers).check(answer);
        assert_eq!(verdict(result.clone()), expected, "{answer:?}: {result:?}");
    }
}

#[test]
fn symbols_are_read_as_people_write_them() {
    assert_all(
        &[3, 3, 8, 8],
        "correct",
        &[
            "8 ÷ (3 − 8 ÷ 3) = 24",
            "8:[3–8:3]",
            "24 = 8/{3-8/3}.",
            "８／【３－８／３】＝２４",
            "-8/(8/3-3)",
            "8/(3-8/3)\n= 24.0\n",
            "8/(3\n-8/3)",
            "8/(3-8/3) = 8/(1/3) = 24",
        ],
    );
    assert_all(
        &[1, 1, 11, 13],
        "correct",
        &[
            "(J+k)*a*A",
            "AxAX(J+K)",
            "(11+13)·1×1",
            "(1)(1)(11+13)",
            "1(11+13)1",
            "11\n+13\n-1+1",
            "11--13*1*1",
        ],
    );
    assert_all(&[1000, 976], "correct", &["1,000 - 976"]);
}

#[test]
fn latex_is_read() {
    assert_all(
        &[3, 3, 8, 8],
        "correct",
        &[
            r"$\boxed{\frac{8}{3-\frac{8}{3}}}$",
            r"\dfrac8{3-\tfrac83}",
            r"\[ 8 \div \left( 3 - 8 \div 3 \right) = \boxed{24} \]",
            r"\boxed{8 \div \bigl\{3 - \frac 8 3\bigr\} = 24}",
            r"\(8\,/\,(3-8/3)\)",
            r"\frac{8}{3} = \frac{8}{3} \\ 3 - \frac{8}{3} = \frac{1}{3} \\ 8 \div \frac{1}{3} = 24",
        ],
    );
    assert_all(&[1, 2, 8, 1], "wrong_value", &[r"\boxed{1+2}*8+1"]);
    assert_all(
        &[3, 3, 8, 8],
        "unreadable",
        &[r"3\frac{8}{3}+8", r"\frac{8}", r"\frac\frac838", r"8\pm3"],
    );
}

#[test]
fn lists_and_aligned_steps_are_read() {
    assert_all(
        &[4, 9, 10, 13],
        "correct",
        &[
            r"\begin{align*}10-4&=6\\13-9&=4\\6\times4&=24\end{align*}",
            r"《10-4》\*「13-9」",
            "1. 10-4=6\n2. 13-9=4\n3. 6*4=24.",
            "- 10-4=6\n- 13-9=4\n- 6*4=24",
            "- 4 + 10 = 6\n13-9=4\n6*4=24",
        ],
    );
    assert_all(&[3, 3, 8, 8], "correct", &[r"{8 \over 3-{8 \over 3}}"]);
    assert_all(
        &[3, 3, 8, 8],
        "unreadable",
        &[r"8 \over 3", r"{8 \over 3 \over 3}", r"\boxed{8 \over 3 = 3}"],
    );
}

#[test]
fn each_result_of_a_step_is_used_once() {
    assert_all(
        &[4, 9, 10, 13],
        "correct",
        &[
            "10-4=6, 13-9=4, 6*4=24",
            "10-4=6;13-9=4;6*4",
            "6=10-4\r\n\r\n4=13-9\r\n24=6x4",
            "4-10=-6\n9-13=-4\n-6*-4=24",
            "4-10=-6, 9-13=-4, (-6)(-4)=24",
        ],
    );
    assert_all(
        &[1, 5, 5, 5],
        "correct",
        &["1/5=1/5, 5-1/5=24/5, 24/5*5=24", "1/5=0.2, 5-0.2=4.8, 4.8*5=24"],
    );
    assert_all(&[3, 3, 8, 8], "correct", &["8/3=8/3, 3-8/3=1/3, 8 ÷ 1/3=24"]);
    // The second step looks like a use of the first one's result, and is not.
    assert_all(&[1, 2, 3, 6, 23], "correct", &["1/2=1/2, 3/6=1/2, 1/2+1/2+23=24"]);
    assert_all(
        &[2, 3, 3, 4],
        "wrong_numbers",
        &["2*3=6, 6+6=12, 12*4/3=16", "2+3=5, 3*4=12", "3+3=6, 6*4=24"],
    );
    assert_all(
        &[4, 9, 10, 13],
        "wrong_value",
        &["10-4=8, 13-9=3, 8*3=24", "(10-4)*(13-9)=25", "(10-4)*(13-9)=5*4=24"],
    );
}

#[test]
fn the_first_reason_that_applies_is_given() {
    let deep = |depth| format!("{}4*6{}", "(".repeat(depth), ")".repeat(depth));
    assert_all(&[4, 6], "correct", &[&deep(100), &format!("4×6{}", " ".repeat(4093))]);
    assert_all(
        &[4, 6],
        "too_large",
        &[&deep(101), &format!("4^6{}", " ".repeat(4094)), &format!("?^{}", deep(101))],
    );
    assert_all(
        &[4, 6],
        "forbidden_operation",
        &[
            "4**6",
            "9^9^9^9",
            "4//6",
            "4!",
            "√4*6",
            "sqrt(4)",
            r"\sqrt{4}",
            "4²",
            "４＊＊６",
            "?? (4^6",
        ],
    );
    assert_all(
        &[4, 6],
        "unreadable",
        &[
            "",
            " ,",
            "4 6",
            "4*",
            "*4",
            "(4*6",
            "4*6)",
            "(4*6]",
            "()",
            "8/2(2+2)",
            "4,6",
            "4*6=+",
            "==",
            "2*(4*6=24)",
            "four",
            "4*6\0",
            "--4*6",
        ],
    );
    assert_all(&[4, 6], "wrong_numbers", &["24", "24=24", "46", "4*6*1", "4/0", "2.5*6"]);
    assert_all(&[4, 6, 2, 2], "division_by_zero", &["4*6/(2-2)", r"\frac{4*6}{2-2}=3"]);
}

#[test]
fn the_rules_narrow_what_is_allowed() {
    let adding = puzzle(Rules::twenty_four().with_operators("+".parse().unwrap()), &[3, 4, 4], 24);
    for answer in ["3*(4+4)", "3(4+4)", "(4+4)3", r"\frac{4}{4}+3", "-3+4+4"] {
        assert_eq!(verdict(adding.check(answer)), "forbidden_operation", "{answer}");
    }
    let countdown = puzzle(Rules::countdown(), &[25, 50, 75, 100, 3, 6], 100);
    for (answer, expected) in [
        ("100", "correct"),
        ("3*6=18, 75+25=100", "correct"),
        ("25-50+75+100", "illegal_step"),
        ("100/6*3+50", "illegal_step"),
        ("-25+75+50", "illegal_step"),
        ("100+(75-50-25)", "illegal_step"),
        ("50+50", "wrong_numbers"),
    ] {
        assert_eq!(verdict(countdown.check(answer)), expected, "{answer}");
    }
}

#[test]
fn huge_values_stay_exact() {
    let power = ["9999"; 7].join("*");
    let mut numbers = vec![9999; 14];
    numbers.extend([1, 24]);
    assert_all(&numbers, "correct", &[&format!("{power}*24/({power})*1")]);
    assert_all(
        &numbers,
        "wrong_value",
        &[&format!("24+1/({power}*{power})"), &format!("{power}*24/({power}+1)")],
    );
    assert_all(
        &[4, 6],
        "wrong_value",
        &[&format!("4*6={}", "9".repeat(4000)), "4*6=24.00000000000000000000000001"],
    );
}

#[test]
fn messages_say_what_and_where() {
    let fault = twenty_four(&[3, 4, 1, 2]).check("4*(4+2)*1").unwrap_err();
    assert_eq!((fault.message(), fault.place()), ("you used 4 twice, and left out 3", Some(3..4)));
    let fault = twenty_four(&[7, 7, 2, 1]).check("7*7/2*1").unwrap_err();
    assert_eq!(fault.message(), "that makes 49/2, not 24");
    let fault = twenty_four(&[4, 6]).check_within("é\nAnswer: 4^6").unwrap_err();
    assert_eq!(fault.place(), Some(12..13));
}

proptest! {
    #![proptest_config(seeded(20_000))]

    /// Two 1s make nothing but 0, 1 and 2, so no text at all may pass.
    #[test]
    fn no_text_solves_an_impossible_puzzle(text in r"([1124(){}=,\n*/+. -]|\\frac|\\boxed|24|×|<answer>){0,14}") {
        for result in [twenty_four(&[1, 1]).check(&text), twenty_four(&[1, 1]).check_within(&text)] {
            prop_assert!(result.unwrap_err().place().is_none_or(|place| text.get(place).is_some()));
        }
    }
}

#[test]
fn a_faults_english_is_that_of_its_message_whatever_its_values() {
    use fourfold_core::tools::ToMessage;
    let mut random = fourfold_core::random::Random::new(1);
    let mut pick = |options: &[&'static str]| {
        options[random.integer(0, options.len() as i64 - 1).unwrap() as usize]
    };
    let numbers = ["3", "3", "8", "8", "8", "5", "0", "(3-8)", "999999999999", "x\u{e000}"];
    let mut sentences = std::collections::HashSet::new();
    for at in 0..4000 {
        let rules = if at % 3 == 0 { Rules::countdown() } else { Rules::twenty_four() };
        let puzzle = puzzle(rules, &[3, 3, 8, 8], 24);
        let terms = (0..at % 12).map(|_| [pick(&["+", "-", "*", "/"]), pick(&numbers)].concat());
        let answer = String::from_iter(["8".to_owned()].into_iter().chain(terms));
        if let Err(fault) = puzzle.check(&answer) {
            assert_eq!(fault.message(), fault.to_message().to_string(), "{answer}");
            sentences.insert(fault.to_string());
        }
    }
    assert!(sentences.len() > 200, "{}", sentences.len());
}
