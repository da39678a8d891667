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
    run("24 check --numbers 30,2 --numbers=3,1 30-2-3-1", "").shows(&["Correct"]);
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

#[test]
fn fractions_and_decimal_commas_are_read_as_meant() {
    let hands = [
        "2 1/2, 4, 2, 12",
        "['2 1/2', '4', '2', '12']",
        "2½ 4 2 12",
        "2 ½; 4; 2; 12",
        "5⁄2 4 2 12",
        "2,5; 4; 2; 12",
        "2,50;4;2,0;12;",
    ];
    all_mean("24 solve @ --json", "5/2 4 2 12", &hands);
    all_mean("24 solve @ 4 2 12 --json", "5/2", &["2 1/2"]);
    all_mean("24 solve @ --json", "8,1/3", &["8 1/3", "8 ⅓"]);
    all_mean(
        "24 solve @ --json",
        "3 3 8 8",
        &["3; 3, 8, 8", "03 03 08 08", "3,3,8, 8", "3, 3, 8,8", "3,3, 8,8", "3 3\n8 8"],
    );
    all_mean("24 solve @ --json", "1 2 3 4 5 6", &["1 2 3\n4 5 6", "1,2 3,4,5,6", "1,2,3; 4,5,6"]);
    for parts in ["3,3 8,8", "3,3 8 8", "3,3 --numbers 8,8"] {
        run(&format!("24 check 8/(3-8/3) --numbers {parts}"), "").shows(&["Correct"]);
        run(&format!("24 --numbers {parts}"), "8/(3-8/3)\n").shows(&[]);
    }
    run("countdown solve 25,50 1,2,3,4 --target 100", "").shows(&["= 100"]);
    run("24 solve 0,5 3 7 9", "").refuses("could be decimal");
    for (hand, cause) in [
        ("3 3 8 8, 1 5 5 5", "two hands"),
        ("0738", "write 0 7 3 8"),
        ("3,3,8,8; 1,5,5,5", "two hands"),
        ("3 3 8 8\n1 5 5 5", "two hands"),
        ("3,3,8,8 1,5,5,5", "two hands"),
        ("0,5 3 7 9", "could be decimal"),
        ("3,3; 8,8", "could be decimal"),
        ("1,500; 3; 7", "decimals or thousands"),
    ] {
        run_args(&["24", "solve", hand], "").refuses(cause);
        run_args(&["24", "--numbers", hand], "").refuses(cause);
    }
    run_args(&["24", "--numbers", "2 1/2, 10, 1"], "").shows(&["Numbers: 5/2 10 1 "]);
}

#[test]
fn a_target_may_follow_the_hand() {
    let hands = ["4, 6 : 10", "[4, 6]=10", "4 6 -> 10", "4 6 => 10", "4 6→１０", "4 6  Target: 10"];
    all_mean("24 solve @ --json", "4 6 = 10", &hands);
    all_mean("24 check 4+6 --numbers @ --target 10", "4 6", &hands);
    all_mean("24 --seed 1 --numbers @ --target 10", "4 6", &hands);
    run("24 solve -4,6=2", "").shows(&["= 2"]);
    run("24 solve 4 6 -> 10", "").shows(&["= 10"]);
    run("24 --numbers 4 6 = 10", "4+6\n").shows(&["10"]);
    run("24 solve 4 6 = 10 --target 24", "")
        .refuses("target 10, but the target is also given as 24");
    run("24 --numbers 4 6 = 10 --target 24", "").refuses("--target");
}

#[test]
fn a_target_need_not_be_whole() {
    all_mean("24 solve 137 5 --target @ --json", "137/5", &["27.4", "27 2/5", "27⅖"]);
    assert_eq!(run("24 solve 137 5 = 27.4 --json", "").rows()[0]["target"], "137/5");
    run("24 solve 1 2 3 4 --target=-1/12 --all", "").shows(&["= -1/12"]);
    run("24 check 27+2/5=27.4 --numbers 27,2,5 --target 27.4", "").shows(&["Correct"]);
    assert_eq!(run("24 check 27 --numbers 27 --target 27.4", "").status, 1);
    assert_eq!(run("24 solve 8 3 --target 2.67", "").status, 1);
    assert_eq!(run("countdown solve 5 2 --target 2.5", "").status, 1);
    run("24 rate 5 2 --target 2.5", "").shows(&["it takes one step"]);
    let row = run("24 solve --input -", "{\"numbers\": [5, 2], \"target\": 2.5}\n").rows();
    assert_eq!(row[0]["solutions"][0], "5/2");
}

#[test]
fn feedback_in_sentences() {
    let all =
        |clean, typed: &[&str]| all_mean("bulls assist --length 3 682=@ --json", clean, typed);
    all(
        "0,0",
        &[
            "nothing right",
            "Nothing is correct.",
            "none correct",
            "none of these digits are in the code",
            "all digits are wrong",
            "No numbers are correct",
            "all three are incorrect",
        ],
    );
    all(
        "1,0",
        &[
            "1 in place",
            "One number is correct and well placed",
            "one digit is right and in its place",
            "one correct digit, in the right position; the others are wrong",
            "a number is correct and placed correctly",
        ],
    );
    all(
        "0,1",
        &[
            "one number is correct but wrongly placed",
            "One digit is right, but it's not in the right spot",
            "one is correct but isn't well-placed",
            "1 correct number but misplaced",
            "one correct, placed wrongly",
        ],
    );
    all(
        "0,2",
        &[
            "two digits are right but both are in the wrong place",
            "two are right, neither in place",
            "none in place, 2 out of place",
        ],
    );
    all(
        "1,1",
        &[
            "two numbers are correct, one well placed and the other wrongly placed",
            "two digits are right but only one is in the right place",
            "two are right but one is in the wrong place",
        ],
    );
    for (feedback, cause) in [
        ("one number is correct", "does not settle"),
        ("nothing in place", "does not settle"),
        ("two digits are right, one in the wrong place", "does not settle"),
        ("one digit is probably right and in its place", "\"probably\""),
    ] {
        run_args(&["bulls", "assist", "--length", "3", &format!("682 {feedback}")], "")
            .refuses(cause);
    }
}

#[test]
fn a_riddle_is_read_as_it_is_pasted() {
    let clean = "682=1,0 614=0,1 206=0,2 738=0,0 780=0,1";
    let riddles = [
        "682 - One number is correct and well placed\r\n614: one number is correct but wrongly placed\n\n\
         2 0 6 Two numbers are correct but wrongly placed\n[7][3][8] (nothing is correct)\n\
         7-8-0 – one digit is right but in the wrong place\n",
        "Clue 1:  682  1 in place\nClue 2:  614  1 out of place\nClue 3:  206  2 out of place\n\
         Clue 4:  738  nothing right\nClue 5:  780  1 out of place",
        "Clue 1: 682 1 in place Clue 2: 614 1 out of place 206 = 0,2 738 all wrong; 780 - 0,1",
        "1. 682: 1,0\n2) 614 0,1\n• 206 0,2\n738\nnothing is correct\nHint 5 - 780 0,1",
    ];
    all_mean("bulls assist --length 3 --leading-zero @ --json", clean, &riddles);
    all_mean("bulls clues --length 3 --leading-zero --clues @", clean, &riddles);
    for short in ["682 nothing is correct", "1. 682: all wrong", "6 8 2 nothing is correct"] {
        run_args(&["bulls", "assist", short], "").refuses("4 symbols, not 3");
    }
    assert_eq!(run_args(&["bulls", "assist", "6 8 2 1 in place"], "").status, 2);
}

#[test]
fn colours_by_name() {
    let named =
        ["Red, Green, Black, Blue=1,1", "red green black blue 1 black 1 white", "r g k BLUE: 1,1"];
    all_mean("mastermind assist --alphabet rgbkyw @ --json", "rgkb=1,1", &named);
    let assist = |turns: &str| run(&format!("mastermind assist --alphabet rgbyop {turns}"), "");
    assist("red,red,black,black=1,1").shows(&["still fit"]);
    assist("red,red,blue,black=1,1").refuses("blue and black");
    assist("red,red,blue,blue=1,1 black,red,red,red=0,1").refuses("blue and black");
    assist("red,red,red,white=1,1").refuses("\"white\" is not a colour");
    run("mastermind --alphabet rgbyop --secret rggp", "red green green purple\n")
        .shows(&["You found it"]);
}

#[test]
fn coloured_squares_are_said_to_be_only_counted() {
    let note = "Only the counts of the coloured squares";
    let squares = run("bulls assist 1234=🟨⬛🟩🟨 --json", "");
    assert!(squares.err.contains(note), "{}", squares.err);
    assert_eq!(squares.out, run("bulls assist 1234=1,2 --json", "").out);
    run("bulls assist --interactive", "🟩🟨⬛⬛\n").shows(&[note]);
    assert_eq!(run("bulls assist 1234=1,1", "").err, "");
}
