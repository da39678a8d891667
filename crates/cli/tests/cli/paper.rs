//! `worksheet` and `deck` from a file. The library's own tests read what is on the pages.

use std::fs;

use fourfold_print::Worksheet;

use crate::harness::{run, run_in};

/// The PDF that a command makes of this standard input.
#[track_caller]
fn printed(words: &str, input: &str) -> Vec<u8> {
    let home = tempfile::tempdir().unwrap();
    let args = Vec::from_iter(words.split(' ').chain(["--input", "-", "--output", "a.pdf"]));
    assert_eq!(run_in(home.path(), &args, input).shows(&[]).out, "Wrote a.pdf.\n");
    fs::read(home.path().join("a.pdf")).unwrap()
}

fn of(addresses: &[&str], is_deck: bool) -> Worksheet {
    let setups = Vec::from_iter(addresses.iter().map(|address| address.parse().unwrap()));
    Worksheet::of_puzzles(&setups, is_deck).unwrap()
}

#[test]
fn a_file_prints_its_rows_under_the_flags_given() {
    let pair = ["24?numbers=3,3,8,8", "24?numbers=7,8,2&target=58"];
    let json = "{\"numbers\":[3,3,8,8]}\n{\"numbers\":[7,8,2],\"target\":58}\n";
    for (words, input, sheet) in [
        ("24 worksheet", "3 3 8 8\n\n7 8 2 = 58\n", of(&pair, false)),
        ("24 deck", json, of(&pair, true)),
        ("24 deck --column target=x", "numbers,x\n3 3 8 8,24\n7 8 2,58\n", of(&pair, true)),
        ("24 worksheet --two-sided", json, of(&pair, false).with_two_sides(true)),
        (
            "24 worksheet --duplex --title A",
            json,
            of(&pair, false).with_two_sides(true).with_title("A"),
        ),
        (
            "24 worksheet --target 8 --allow powers --ops *",
            "2 3\n2 3 = 9\n",
            of(
                &[
                    "24?numbers=2,3&target=8&allow=powers&ops=*",
                    "24?numbers=2,3&target=9&allow=powers&ops=*",
                ],
                false,
            ),
        ),
        (
            "24 deck --preset bonds-10",
            "7 3 1 1",
            of(&["24?ops=+&target=10&whole&spare&numbers=7,3,1,1"], true),
        ),
        ("countdown deck", "2 3 4 = 100", of(&["countdown?numbers=2,3,4&target=100"], true)),
    ] {
        assert!(printed(words, input) == sheet.render(&()).unwrap(), "{words}");
    }
}

#[test]
fn what_generate_writes_can_be_printed() {
    for game in ["24", "countdown", "bulls", "mastermind"] {
        let made = run(&format!("{game} generate --count 2 --seed 1"), "");
        let address = |row: &serde_json::Value| match row["clues"].as_array() {
            Some(clues) => {
                let clue = |it: &serde_json::Value| {
                    format!(
                        "{}={},{}",
                        it["guess"].as_str().unwrap(),
                        it["in_place"],
                        it["out_of_place"]
                    )
                };
                format!("{game}-clues?clues={}", Vec::from_iter(clues.iter().map(clue)).join(" "))
            }
            None => {
                let numbers = row["numbers"].to_string().replace(['[', ']'], "");
                format!("{game}?numbers={numbers}&target={}", row["target"])
            }
        };
        let rows = made.rows();
        let sheet = of(&[&address(&rows[0]), &address(&rows[1])], false);
        assert!(printed(&format!("{game} worksheet"), &made.out) == sheet.render(&()).unwrap());
    }
}

#[test]
fn a_bad_file_or_a_flag_that_deals_is_refused_and_nothing_is_written() {
    let home = tempfile::tempdir().unwrap();
    let (good, long) = ("3 3 8 8\n", "1 1 1 1\n".repeat(2001));
    let vague = "\n{\"clues\":[{\"guess\":\"1234\",\"in_place\":0,\"out_of_place\":0}]}";
    for (words, input, cause) in [
        ("24 worksheet", "3 3 8 8\n1 2 x\n", "standard input, line 2: "),
        ("24 deck", "3 3 8 8\n\n1 1 1 1\n", "line 3: No solution: 1 1 1 1 cannot make 24"),
        ("24 deck --ops +", good, "line 1: No solution: 3 3 8 8 cannot make 24"),
        ("24 deck --whole", good, "line 1: it needs a fraction"),
        ("24 deck --preset table-7", good, "line 1: it has no target"),
        ("24 deck", "3388\n", "line 1: a hand of one number"),
        ("countdown deck", good, "line 1: countdown needs a target"),
        ("24 worksheet", "", "no puzzles"),
        ("24 worksheet", &long, "more than 2000"),
        ("bulls worksheet", "", "no puzzles"),
        ("bulls worksheet", good, "line 1: it is not a row as generate writes"),
        ("bulls worksheet", vague, "line 2: "),
        ("bulls worksheet --level easy", good, "cannot be used with"),
        ("24 deck --count 1", good, "cannot be used with"),
        ("24 deck --level easy", good, "cannot be used with"),
        ("24 deck --max 9", good, "cannot be used with"),
        ("24 worksheet --versions 2", good, "cannot be used with"),
        ("24 worksheet --example", good, "cannot be used with"),
        ("24 deck --target 1..9", good, "a range only deals"),
    ] {
        let args = Vec::from_iter(words.split(' ').chain(["--input", "-", "--output", "a.pdf"]));
        run_in(home.path(), &args, input).refuses(cause);
    }
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
    fs::write(home.path().join("a"), good).unwrap();
    run_in(home.path(), &["24", "deck", "--input", "a", "--output", "./a"], "").refuses("replace");
    run("24 deck --input none.csv --output a.pdf", "").refuses("cannot read none.csv");
    run("24 deck --column target=x --output a.pdf", "").refuses("--input");
}
