//! Which language the command speaks, and that it reads what it prints.

use serde_json::Value;

use crate::harness::{Run, run, run_under};

const LANGUAGES: [&str; 3] = ["es", "fr", "zh"];

fn under(system: &str, words: &str, input: &str) -> Run {
    let home = tempfile::tempdir().unwrap();
    run_under(system, home.path(), &Vec::from_iter(words.split(' ')), input)
}

// Only there does the environment choose the system's language.
#[cfg(target_os = "linux")]
#[test]
fn play_follows_the_system_unless_it_is_told() {
    for play in ["24 --seed 1", "bulls daily --date 2027-01-05", "stats", "bulls assist 1234=1,1"] {
        let told = |tag: &str| run(&format!("{play} --lang {tag}"), "").out;
        for (system, tag) in [("es_MX.UTF-8", "es"), ("fr_CA", "fr"), ("zh_CN.UTF-8", "zh")] {
            assert_ne!(told(tag), told("en"));
            assert_eq!(under(system, play, "").out, told(tag), "{play}");
            assert_eq!(under(system, &format!("{play} --lang en"), "").out, told("en"));
        }
        for unknown in ["de_DE.UTF-8", "C"] {
            assert_eq!(under(unknown, play, "").out, told("en"));
        }
    }
}

#[test]
fn classic_the_tools_and_json_stay_english_unless_they_are_told() {
    for words in [
        "24 classic --no-debug --seed 1",
        "open classic?seed=1&no-debug",
        "24 solve 1 1 1 1",
        "24 check 1+2 --numbers 1,2 --json",
        "24 rate 3 3 8 8 --json",
        "24 presets --json",
        "bulls assist 1234=0,0 --json",
        "bulls review --secret 5831 1234 5831 --json",
        "bulls generate --count 1 --seed 1",
        "bulls --seed 1 --json",
    ] {
        let all = |run: Run| run.out + &run.err;
        let english = all(run(words, ""));
        assert_eq!(all(under("fr_FR.UTF-8", words, "")), english, "{words}");
        assert_ne!(all(run(&format!("{words} --lang fr"), "")), english, "{words}");
    }
}

#[test]
fn only_the_texts_of_json_change() {
    fn blank(value: &mut Value) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(blank),
            Value::Object(entries) => {
                for text in ["message", "text", "explanation", "steps", "reasons"] {
                    entries.get_mut(text).map(Value::take);
                }
                entries.values_mut().for_each(blank);
            }
            _ => {}
        }
    }
    for words in [
        "24 check 1.5+2 --numbers 1.5,2 --json",
        "24 solve 1.5 16 --json",
        "24 rate 3 3 8 8 --json",
        "bulls review --secret 5831 1234 5831 --json",
        "bulls generate --count 1 --seed 1 --with prompt",
    ] {
        let row = |tag| {
            let mut row = run(&format!("{words} --lang {tag}"), "").rows().remove(0);
            blank(&mut row);
            row
        };
        LANGUAGES.into_iter().for_each(|tag| assert_eq!(row(tag), row("en"), "{words}"));
    }
}

#[test]
fn an_unknown_language_is_refused_with_the_choices() {
    run("24 --lang klingon", "").refuses("the choices are en, es, fr, zh");
}

#[test]
fn printed_clues_can_be_pasted_back() {
    let puzzle = &run("bulls generate --count 1 --seed 3", "").rows()[0];
    let clue = |it: &Value| format!("{}={},{}", it["guess"], it["in_place"], it["out_of_place"]);
    let clues = Vec::from_iter(puzzle["clues"].as_array().unwrap().iter().map(clue));
    let clues = clues.join(";").replace('"', "");
    for tag in LANGUAGES {
        let printed = run(&format!("bulls clues --clues {clues} --lang {tag}"), "").out;
        let is_clue = |line: &&str| clues.split(';').any(|clue| line.contains(&clue[..4]));
        let pasted = Vec::from_iter(printed.lines().filter(is_clue)).join("\n");
        let advice = crate::harness::run_args(&["bulls", "assist", &pasted, "--json"], "");
        assert_eq!(advice.shows(&[]).rows()[0]["suggestion"], puzzle["secret"], "{pasted}");
    }
}

#[test]
fn a_question_takes_the_languages_yes_and_the_english() {
    for (tag, yes) in [("es", "S"), ("es", "sí"), ("fr", "oui"), ("fr", "y"), ("zh", "是")] {
        let classic = format!("24 classic --no-debug --seed 1 --lang {tag}");
        let played = run(&classic, format!("+++\n{yes}\n+++\nn\n"));
        assert_eq!(played.out, run(&classic, "+++\ny\n+++\nn\n").out);
        assert_ne!(played.out, run(&classic, "+++\nn\n").out);
    }
}

#[test]
fn decimals_are_printed_and_read_with_a_comma() {
    run("24 solve 1.5 16 --lang fr", "").shows(&["1,5", "= 24"]);
    run("24 check 16*1,5 --numbers 1.5,16", "").shows(&["Correct"]);
    run("24 --numbers 1.5,3,4.5 --target 9 --lang es", "1,5*3\n4,5+4,5\n")
        .shows(&["1,5", "4,5 4,5", "Correcto"]);
    run("24 check 12/0,5=24. --numbers 0.5,12 --steps", "").shows(&["leaves 24", "Correct"]);
    run("24 solve 0.5 3 --target 1,5", "").shows(&["= 1.5"]);
    run("24 solve 1,5 2 8 1 --lang fr", "").refuses("1,5");
    run("24 classic --no-debug --puzzle 1657 --lang es", "*/*\n").shows(&["5,6"]);
    // Between steps, a comma is still a separator.
    run("24 --numbers 0.5,4,6,2", "4*6=24,1/2*2=1\n24*1\n").shows(&["Correct"]);
    run("24 --numbers 0.5,3,4,1", "3*4=12,12*1=13\n").shows(&["makes 12, not 13"]);
}
