use std::process::{Command, Stdio};

use crate::harness::run;

/// Each game, a line that wins it, and what it then says.
const GAMES: [(&str, &str, &str); 6] = [
    ("24 --numbers 4,6", "4*6", "Well done"),
    ("countdown --numbers 4,6 --target 10", "4+6", "10 points"),
    ("24 classic --no-debug --puzzle 1657", "+++", "genius"),
    ("bulls --secret 1234", "1234", "in 1 attempt"),
    ("mastermind --secret 1234", "1234", "in 1 attempt"),
    ("hilo --secret 5", "5", "in 1 attempt"),
];

#[test]
fn unreadable_lines_get_a_reason_and_another_try() {
    for (game, winning, praise) in GAMES {
        let input = [b"\xff\xfe\n", &vec![b'1'; 1 << 20][..], b"\n", winning.as_bytes()].concat();
        run(game, input).shows(&["invalid characters", "length", praise]);
    }
}

#[test]
fn leaving_is_polite() {
    for (game, _, _) in GAMES {
        for input in ["", "QUIT\n"] {
            assert!(!run(game, input).shows(&["Thanks for playing"]).out.contains('\x1b'));
        }
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let home = tempfile::tempdir().unwrap();
    for words in GAMES.map(|game| game.0).into_iter().chain([
        "24 classic",
        "",
        "24 generate --count 9",
        "24 census --json",
        "24 solve 1 2 3 4 --all",
        "completions zsh",
        "bulls assist --json",
    ]) {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(env!("CARGO_BIN_EXE_fourfold"));
        command.env("FOURFOLD_HOME", home.path());
        let ended = command
            .args(words.split_whitespace())
            .stdin(Stdio::null())
            .stdout(writer)
            .output()
            .unwrap();
        assert_eq!((ended.status.code(), ended.stderr), (Some(0), vec![]), "{words}");
    }
}

#[test]
fn impossible_rules_name_the_cause() {
    run("24 classic --puzzle 0", "").refuses("1 to 3185");
    run("24 classic --stage 1 --puzzle 7", "").refuses("1 to 6");
    run("24 classic --stage 3", "").refuses("--stage");
    run("hilo --secret 101", "").refuses("1 to 100");
    run("hilo --max 0", "").refuses("at least 1");
    run("hilo --seed -1", "").refuses("--seed");
}

#[test]
fn a_bad_number_is_told_its_own_range() {
    for (flag, range) in [
        ("24 --cards", "from 1 to 8"),
        ("24 --max", "from 1 to 9999"),
        ("countdown --max 20 --min", "from 0 to 20"),
        ("24 --table", "from 2 to 13"),
        ("countdown --target", "from 0 to 999999"),
        ("countdown --large", "from 0 to 4"),
        ("24 classic --stage 1 --puzzle", "from 1 to 6"),
        ("bulls --symbols 6 --length", "from 1 to 6"),
        ("mastermind clues --symbols", "from 2 to 10"),
        ("mastermind --attempts", "from 1 up"),
        ("hilo --max", "from 1 up"),
        ("hilo --secret", "from 1 to 100"),
        ("hilo --seed", "from 0 up"),
        ("24 deck --output a.pdf --count", "from 1 to 2000"),
        ("bulls worksheet --output a.pdf --versions", "from 1 to 26"),
        ("24 generate --count", "from 0 up"),
        ("bulls generate --count", "from 0 up"),
        ("24 census --cards", "from 1 to 8"),
        ("24 census --max", "from 1 to 9999"),
        ("24 census --target", "from 0 to 999999"),
        ("countdown census --targets", "from 0 to 999999"),
        ("countdown census --threads", "from 1 to 256"),
        ("bulls strategy --width", "from 1 to 65535"),
        ("bulls strategy --max-guesses", "from 1 up"),
        ("games", "from 1 up"),
    ] {
        for value in ["-1", "x", "99999999999999999999999"] {
            run(&format!("{flag} {value}"), "").refuses(range);
        }
    }
    for value in ["x", "2.5", "-99999999"] {
        run(&format!("24 --max 20 --min {value}"), "").refuses("from -9999 to 20");
        run(&format!("24 --target {value}"), "").refuses("from -999999 to 999999");
    }
    run("24 --table 14", "").refuses("from 2 to 13");
    run("hilo --attempts 5000000000", "").refuses("at most 9 digits");
}

#[test]
fn help_lists_no_flag_that_does_not_apply() {
    for (command, flag, elsewhere) in [
        ("24", "--large", "countdown"),
        ("24 worksheet", "--large", "countdown worksheet"),
        ("mastermind", "--leading-zero", "bulls"),
        ("mastermind clues", "--leading-zero", "bulls clues"),
        ("24 classic", "--ops", "24"),
        ("bulls daily", "--length", "bulls"),
        ("bulls worksheet", "--example", "24 worksheet"),
    ] {
        let lists = |command| run(&format!("{command} --help"), "").out.contains(flag);
        assert!(!lists(command) && lists(elsewhere), "{command} {flag}");
    }
    run("mastermind --leading-zero", "").shows(&["Thanks for playing"]);
    run("24 --ops +- classic", "").refuses("--ops");
    run("bulls --length 3 daily", "").refuses("same for everyone");
}

#[test]
fn a_bare_command_prints_help_in_a_pipe() {
    run("", "").shows(&["Usage: fourfold", "bulls"]);
}
