//! The command in a pseudo-language, which has no Latin letters. A Latin word in its output has
//! bypassed the catalogue, unless it is something to type. Only debug builds have that language.

use std::process::Command;

use fourfold_core::play::GAMES;
use tempfile::TempDir;

/// What a player types, besides flags, links and the names of games and presets: words in a game,
/// the letters of cards and feedback, and words on the command line. `UTF-8` is a name.
const TYPED: &str = "\
    hint undo skip done show help quit fix Y N y n  A B J Q K bww  \
    fourfold daily open games stats assist seed  negatives decimals  UTF";

/// A player with a history of their own.
struct Player(TempDir);

impl Player {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn command(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_fourfold"));
        command.current_dir(&self.0).env("FOURFOLD_HOME", ".").env("FOURFOLD_PSEUDO_LANGUAGE", "1");
        command
    }

    /// Runs a command, which must end with `status` and speak only the pseudo-language.
    #[track_caller]
    fn run(&self, status: i32, words: &str, input: impl Into<Vec<u8>>) -> String {
        let mut command = assert_cmd::Command::from_std(self.command());
        let output = command.args(words.split(' ')).write_stdin(input).output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(output.status.code(), Some(status), "{words}:\n{text}");
        assert_translated(words, &text);
        text
    }
}

#[track_caller]
fn assert_translated(command: &str, text: &str) {
    let presets = GAMES.iter().flat_map(|game| game.presets).map(|preset| preset.name);
    let names = GAMES.iter().flat_map(|game| [game.name, game.word()]).chain(presets);
    let allowed: Vec<&str> = names.chain(TYPED.split(' ')).collect();
    let is_flag_link_or_file = |token: &str| {
        token.trim_start_matches('(').starts_with("--")
            || token.contains("challenge/")
            || token.contains('?') && token.contains('=')
            || token.contains(".jsonl")
            || token.contains(".pdf")
    };
    let latin: Vec<&str> = (text.split_whitespace())
        .filter(|token| !is_flag_link_or_file(token))
        .filter(|token| !allowed.contains(&token.trim_matches(|c: char| !c.is_alphanumeric())))
        .flat_map(|token| token.split(|c: char| !c.is_ascii_alphabetic()))
        // The calendar marks a loss with an x.
        .filter(|word| !word.is_empty() && *word != "x" && !allowed.contains(word))
        .collect();
    assert!(latin.is_empty(), "{command}: {latin:?} in:\n{text}");
    assert!(text.contains(|c| ('а'..='я').contains(&c)), "{command}: no words in:\n{text}");
}

/// Lines that no game accepts: nonsense, too long, and not text.
fn bad_lines() -> Vec<u8> {
    [b"@@\n1\n(1\n99+1\n1123456\n".as_slice(), &[b'1'; 1001], b"\n\xff\n"].concat()
}

#[test]
fn every_game_is_explained_refuses_and_is_given_up() {
    let player = Player::new();
    for game in GAMES {
        let name = Vec::from_iter(game.parent.into_iter().chain([game.word()])).join(" ");
        let play = format!("{name} --seed 1");
        player.run(0, &play, bad_lines());
        if game.word() != "classic" {
            let hints = if game.name == "hilo" { String::new() } else { "hint\n".repeat(20) };
            player.run(0, &play, format!("help\n{hints}skip\n1\ny\nskip\nn\n"));
        }
        if game.settings().iter().any(|setting| setting.name == "daily") {
            player.run(0, &format!("{name} daily --date 2027-01-05"), "skip\ny\n");
            player.run(0, &format!("{name} daily --date 2027-01-05 --calendar"), "");
            player.run(0, &format!("{name} practice --seed 1"), "skip\ny\n".repeat(4));
        }
    }
    player.run(0, "stats", "");
    let newest = player.run(0, "games", "").split_whitespace().next().unwrap().parse().unwrap();
    for number in 1..=newest {
        player.run(0, &format!("games {number}"), "");
    }
}

#[test]
fn every_game_is_won_and_lost() {
    let player = Player::new();
    for (words, input) in [
        ("24 --numbers 3,3,8,8", "undo\n3+3\nhint\nundo\n8+8+3+3\n8*3=25\n8/(3-8/3)\n"),
        ("24 --numbers 7,4,2,2 --table 7", "hint\nhint\nhint\nhint\nskip\n"),
        ("24 --seed 7", "5+8+7+4\nskip\n"),
        ("countdown --numbers 25,50,75,100,3,6 --target 125", "3-6\n25/3\n100+25\n"),
        ("countdown --numbers 25,50,75,100,3,6 --target 127", "100+25\nhint\ndone\n"),
        ("countdown --seed 1", "done\nskip\n"),
        ("24 classic --numbers 1,2,3,4", "++\n+++\n"),
        ("24 classic --seed 1 --stage 2 --exact", "***\n"),
        ("24 classic --seed 1", "+++\n1\ny\n---\nn\n"),
        ("hilo --secret 42", "50\n25\n0\n42\n"),
        ("hilo --secret 42 --attempts 1", "50\n"),
        ("bulls --secret 5831", "1234\n1234\n1243\nhint\nhint\nhint\n5678\n5831\ny\n"),
        ("bulls --adversary --attempts 2", "1234\n5678\ny\n"),
        ("mastermind --secret 3632", "1122\nhint\nhint\nhint\n1344\n3526\n3632\ny\n"),
        (
            "bulls clues --length 3 --leading-zero --clues 682=1,0\t614=0,1\t206=0,2\t738=0,0\t780=0,1",
            "123\nshow\n042\n",
        ),
        ("mastermind clues --level expert --seed 1", "1111\n2222\n3333\nn\n"),
    ] {
        player.run(0, words, input);
    }
    player.run(1, "24 --numbers 1,1,1,1", "");
    player.run(0, "stats", "");
    player.run(0, "games", "");
}

#[test]
fn sprints_clocks_and_challenges() {
    let player = Player::new();
    player.run(0, "countdown --clock --seed 1", "\nskip\n\ndone\n");
    player.run(0, "countdown --sprint --seed 1", "\nskip\n");
    let sprint = player.run(0, "24 --sprint --seed 7", "\n5+8+7+4\nhint\nskip\n");
    let link = sprint.split_whitespace().find(|word| word.contains("challenge/")).unwrap();
    player.run(0, &format!("open {link}"), "\n5+8+7+4\n");
    let link = include_str!("../../../core/tests/data/link-v2.txt").trim();
    player.run(0, &format!("open {link}"), "\nskip\nskip\n");
    player.run(0, "stats", "");
    player.run(0, "games", "");
}

#[test]
fn lists_and_an_empty_or_damaged_history() {
    let player = Player::new();
    for words in ["stats", "games", "24 presets"] {
        player.run(0, words, "");
    }
    std::fs::write(player.0.path().join("history.jsonl"), "?\n{\"v\":99,\"game\":\"hilo\"}\n")
        .unwrap();
    assert_eq!(player.run(0, "stats", "").matches("history.jsonl").count(), 2);
}

#[test]
fn solve_rate_check_assist_review_and_worksheets() {
    let player = Player::new();
    for (status, words) in [
        (0, "24 solve 1 2 3 4 --all"),
        (1, "24 solve 3388"),
        (1, "countdown solve 1 2 3 --target 900"),
        (0, "24 rate 3 3 8 8"),
        (0, "countdown rate 25 50 75 100 3 6 --target 952"),
        (1, "24 rate 1 1 1 1"),
        (0, "24 check 8/(3-8/3) --numbers 3,3,8,8"),
        (1, "24 check 8*3+9 --numbers 3,3,8,8"),
        (1, "24 check 3+3=6,8+8=15 --numbers 3,3,8,8 --steps"),
        (0, "bulls assist 1234=0,2 2546=1,1 --list"),
        (1, "bulls assist 1234=0,2 1234=1,1"),
        (1, "bulls assist 0123=4,0"),
        (0, "bulls review --secret 5831 1234 5678 5831"),
        (0, "24 worksheet --output 1.pdf"),
    ] {
        player.run(status, words, "");
    }
    let mending = "undo\nfix 1 1,0\nhelp\n@\n0,0\nundo 9\n0,0\n0,0\nfix 1 0,1\nundo\n";
    player.run(0, "bulls assist --interactive", mending);
    player.run(0, "mastermind assist --interactive", "4,0\n");
}

#[test]
fn commands_are_refused() {
    let player = Player::new();
    for words in [
        "24 --cards 9",
        "24 --min 9 --max 2",
        "24 --ops + --target 999",
        "24 classic --ops +",
        "bulls --secret 1123",
        "bulls clues --clues 1234=0,0",
        "hilo --max 0",
        "open 1-0",
        "games 1",
        "24 solve @",
        "24 solve 1 2 3 4 5 6 7 8 9",
        "24 rate 1/2 3 --whole",
        "24 check --numbers 3",
        "countdown solve 1 2",
        "bulls assist 12=1",
        "bulls review --secret 12 1234",
        "bulls review --secret 1234 11",
        "bulls review --secret 1234 1234 1234",
        "24 worksheet --output 1.pdf --count 0",
        "24 worksheet --output 1.pdf --versions 27",
        "24 deck --output 1.pdf --count 1999",
        "24 worksheet --output 2/1.pdf",
        "bulls worksheet --output 1.pdf --length 1 --level expert",
    ] {
        player.run(2, words, "");
    }
}

#[cfg(unix)]
#[test]
fn the_menu() {
    use std::io::{Read, Write};

    let (player, pty) = (Player::new(), nix::pty::openpty(None, None).unwrap());
    let mut child = (player.command().env("TERM", "dumb").env("NO_COLOR", "1"))
        .stdin(pty.slave.try_clone().unwrap())
        .stdout(pty.slave)
        .spawn()
        .unwrap();
    let (mut terminal, mut shown) = (std::fs::File::from(pty.master), Vec::new());
    terminal.write_all(b"0\nquit\n").unwrap();
    // Linux reports the end of a terminal's output as an error.
    let _ = terminal.read_to_end(&mut shown);
    assert!(child.wait().unwrap().success());
    assert_translated("the menu", &String::from_utf8(shown).unwrap());
}
