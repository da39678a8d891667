//! What people type and paste gives what the clean spelling gives.

use crate::harness::{run, run_args};

/// Puts each of `typed` in place of the `@` in `command`, and then `clean`.
#[track_caller]
fn all_mean(command: &str, clean: &str, typed: &[&str]) {
    let with = |text: &str| {
        let words: Vec<String> = command.split(' ').map(|word| word.replace('@', text)).collect();
        let done = run_args(&words.iter().map(String::as_str).collect::<Vec<_>>(), "");
        (done.status, done.out, done.err)
    };
    let expected = with(clean);
    assert_eq!(expected.0, 0, "{}", expected.2);
    typed.iter().for_each(|text| assert_eq!(with(text), expected, "{text}"));
}

#[test]
fn hands_and_targets() {
    let hands = [
        "[1,5,5,13]",
        "(1; 5; 5; 13)",
        "{A 5 5 K}",
        "【１，５，５，１３】",
        "1、5、5、13",
        "1-5-5-13",
        "1 / 5 / 5 / 13",
        "1|5|5|13",
        "\u{202a}1, 5, 5 and 1\u{200e}3\u{202c}",
        "[ 1.  5.  5. 13.]",
        "[1.0e+00 5.0e+00 5.0e+00 1.3e+01]",
        "array([[ 1,  5,  5, 13]], dtype=int8)",
        "[np.int64(1), np.int64(5), np.int64(5), np.float64(13.0)]",
        "['1', '5', '5', 'K']",
        "١ ٥ ٥ ١٣",
    ];
    all_mean("24 solve @ --json", "1 5 5 13", &hands);
    all_mean("24 check 1+5+5+13 --numbers @", "1,5,5,13", &hands);
    all_mean("24 --seed 1 --numbers @", "1,5,5,13", &hands);
    let targets = ["[24]", "２４", "24.0", "24.", "\u{200f}24", "np.int64(24)", "2.4e1"];
    all_mean("24 solve 4 6 --target @", "24", &targets);
    all_mean("24 check 4*6 --numbers 4,6 --target @", "24", &targets);
    let ranges = ["20-30", "20 – 30", "[20..30]", "２０～３０", "20 to 30"];
    all_mean("24 generate --count 2 --seed 1 --target @", "20..30", &ranges);
    for unsure in ["25/12/2026", "8-3", "2026-12-25", "1.000", "1,000", "3.500", "[3 3"] {
        assert_eq!(run_args(&["24", "solve", unsure], "").status, 2, "{unsure}");
    }
}

#[test]
fn an_answer_may_follow_its_numbers() {
    run("24 check --numbers 30 2 3 1 30-2-3-1", "").shows(&["Correct"]);
}

#[test]
fn numbers_run_together_get_a_word_and_keep_their_json() {
    let note = "4878 was read as one number. For several, write 4 8 7 8.\n";
    for command in
        ["24 solve 4878", "24 rate 4878", "24 --numbers 4878", "24 check 4*8 --numbers 4878"]
    {
        let done = run(command, "");
        assert!(done.status == 1 && done.out.ends_with(note), "{}", done.out);
    }
    let json = run("24 solve 4878 --json", "");
    assert_eq!((json.rows()[0]["numbers"][0].as_u64(), json.err.as_str()), (Some(4878), note));
}

#[test]
fn answers() {
    let answers = [
        "20+19=39 39/3=13 13+11=24",
        "20+19=39  (39/3)=13 13+11",
        "(20+19=39, 39/3=13, 13+11=24)",
        "[20+19=39] [39/3=13] [13+11=24]",
        "['20+19=39', '39/3=13', '13+11=24']",
        "=(20+19)/3+11",
        "(20+19)/3+11=",
        "(20+19)/3+11 = ?",
        "(2\u{200e}0+19)/\u{2060}3+11",
    ];
    all_mean("24 check @ --numbers 20,3,11,19", "(20+19)/3+11", &answers);
    run_args(&["24", "check", "3-5=-2 -2*12=-24 0--24", "--numbers", "3,5,12,0"], "")
        .shows(&["Correct"]);
    let sums = ["1+2=3 (3+4)=7", "7 = 1+2+4"];
    all_mean("24 check @ --numbers 1,2,4 --target 7 --ops +", "1+2+4", &sums);
    for (wrong, ops) in
        [("(4*6=12)*2", "+-*/"), ("4*6=2 4", "+-*/"), ("24 = (4) (6)", "+"), ("=", "+")]
    {
        assert_eq!(
            run_args(&["24", "check", wrong, "--numbers", "4,6", "--ops", ops], "").status,
            1
        );
    }
}

#[test]
fn feedback() {
    let one_and_two = [
        "1 2",
        "1-2",
        "1:2",
        "(1, 2)",
        "1，2",
        "1A2B",
        "2b 1a",
        "A1B2",
        "1B2C",
        "1B 2W",
        "+1 -2",
        "-2+1",
        "+--",
        "1 bull 2 cows",
        "two cows and one bull",
        "2 white pegs, 1 black",
        "cows: 2, bulls: 1",
        "bww",
        "W B W -",
        "●○○·",
        "⚪⚫⚪",
        "🟨⬛🟩🟨",
        "Pico Pico Fermi",
        "1S 2B",
        "a bull and 2 cows",
        "1 Bull(s) 2 Cow(s)",
        "1 correct 2 misplaced",
        "1 in, 2 out",
        "in_place: 1  out_of_place: 2  not_exist: 1",
        "1 in place, 2 out of place",
    ];
    all_mean("mastermind assist 1234=@ --json", "1,2", &one_and_two);
    all_mean(
        "mastermind assist 1234=@ --json",
        "0,0",
        &["Bagels", "0", "····", "0A0B", "0B", "none"],
    );
    all_mean("mastermind assist 1234=@ --json", "2,0", &["2A", "+2", "bb", "2 black", "●●"]);
    let turns =
        ["[1 2 3 4]=1,2", "１２３４＝1,2", "1-2-3-4: 1A2B", "1234 +1 -2", "[1. 2. 3. 4.] -> bww"];
    all_mean("mastermind assist @ --json", "1234=1,2", &turns);
    let split = run("mastermind assist 1234=1 black 2 white 1122=+1 -1", "");
    assert_eq!(split.shows(&[]).out, run("mastermind assist 1234=1,2 1122=1,1", "").out);
    run("bulls assist --interactive", "Bagels\n").shows(&["Turn 1", "300 secrets", "Turn 2"]);
    for unsure in ["2B", "out", "B", "XXO", "--"] {
        run(&format!("bulls assist 1234={unsure}"), "").refuses("two meanings");
    }
    for unread in ["1,-2", "1A2A", "1", "12", "1A2", "maybe", "●○○○·"] {
        run(&format!("bulls assist 1234={unread}"), "").refuses("feedback is two numbers");
    }
}

#[test]
fn an_alphabet_names_the_symbols_in_every_verb() {
    let renamed = |text: &str| -> String {
        let name = |digit: &str| {
            digit.chars().map(|c| "_rgbycm".as_bytes()[c as usize - 48] as char).collect::<String>()
        };
        text.split('"')
            .map(|it| if it.len() == 4 && it.parse::<u32>().is_ok() { name(it) } else { it.into() })
            .collect::<Vec<_>>()
            .join("\"")
    };
    let without_sentences = |text: &str| {
        let mut report: serde_json::Value =
            serde_json::from_str(text.lines().next().unwrap()).unwrap();
        report["facts"] = report["facts"].as_array().map(Vec::len).into();
        let turns = report["turns"].as_array_mut().into_iter().flatten();
        turns.for_each(|turn| turn["explanation"] = "".into());
        report
    };
    run("mastermind assist rrgb=0,0 --alphabet rgbycm --json", "")
        .shows(&["so r, g and b are out"]);
    for (digits, letters) in [
        ("assist 1123=1,0", "assist RRGB=1,0"),
        ("review --secret 3632 1122 3632", "review --secret bmbg rrgg bmbg"),
        ("strategy --method parts --output -", "strategy --method parts --output -"),
    ] {
        let named = run(&format!("mastermind {letters} --alphabet rgbycm --json"), "");
        let plain = renamed(&run(&format!("mastermind {digits} --json"), "").out);
        assert_eq!(without_sentences(&named.shows(&[]).out), without_sentences(&plain));
    }
    run("bulls --alphabet abcdef --secret abcd", "aabc\n1234\nABCD\n").shows(&[
        "4 symbols of abcdef",
        "symbol a is repeated",
        "only the symbols abcdef",
        "You found it",
    ]);
    let remaining = |alphabet| {
        run(&format!("bulls assist --alphabet {alphabet} --json"), "").rows()[0]["remaining"]
            .clone()
    };
    assert_eq!([remaining("1-9"), remaining("1234567890")], [3024, 4536]);
    run("bulls --alphabet abcA", "").refuses("given twice");
    run("bulls --alphabet abcde --symbols 4", "").refuses("the alphabet has 5");
}

#[test]
fn a_secret_that_starts_with_0_is_named_when_it_changes_the_verdict() {
    let blamed = run("bulls assist --length 3 682=1,0 614=0,1 206=0,2 738=0,0 780=0,1", "");
    let cure = "If the secret may start with 0, 042 fits. To allow that, add --leading-zero.
Otherwise, no secret fits";
    assert!(blamed.status == 1 && blamed.out.starts_with(cure), "{}", blamed.out);
    let turns = "1234=0,3 4567=0,0 8312=3,0";
    run(&format!("bulls assist {turns}"), "").shows(&[
        "must be 9312",
        "0312 fits",
        "--leading-zero",
    ]);
    assert!(run(&format!("bulls assist {turns} --json"), "").err.contains("0312 fits"));
    assert!(!run("bulls assist 1234=0,3", "").out.contains("leading-zero"));
}
