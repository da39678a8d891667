//! The commands that read a history, short and long.

use std::fs::{self, File};
use std::io::{BufWriter, Write};

use fourfold_core::code::{Game, Rules, Turn};
use fourfold_core::history::{Record, Timing};
use fourfold_core::random::Random;
use serde_json::Value;

use crate::Bench;

pub fn run(bench: &Bench) {
    let (file, mut random) = (bench.home().join("history.jsonl"), Random::new(1));
    let games = Vec::from_iter((0..20).map(|_| win(&mut random)));
    let write = |count: u64| {
        let mut out = BufWriter::new(File::create(&file).expect("a file"));
        for (at, game) in (0..count).zip(games.iter().cycle()) {
            let record = Record::code(game, Timing::new(at * 60_000, at * 7919 % 90_000));
            writeln!(out, "{record}").expect("room for the file");
        }
    };
    write(100_000);
    bench.time("games 5", &format!("secret={}'", games[4].secret()));
    bench.time_checked("games", |output| output.matches("Solved in").count() == 100_000);
    #[cfg(target_os = "linux")]
    if bench.wants("games 5") {
        use nix::sys::resource::{UsageWho, getrusage};
        let usage = getrusage(UsageWho::RUSAGE_CHILDREN).expect("the usage");
        println!("{:>22.1} MB  at most, in those", usage.max_rss() as f64 / 1024.0);
    }
    bench.time("stats --json", r#""played":100000,"won":100000"#);

    // The same command in other words, so that the table tells the two apart.
    let words = "--json stats";
    if bench.wants(words) {
        write(20);
        let lost = |game: &Game| -> f64 {
            game.review().expect("a review").iter().map(|turn| turn.loss()).sum()
        };
        let means =
            Vec::from_iter(games.chunks(10).map(|it| it.iter().map(lost).sum::<f64>() / 10.0));
        bench.time_checked(words, |output| {
            let skill = &serde_json::from_str::<Value>(output).expect("JSON")["skill"];
            let is_near =
                |key, mean: f64| skill[key].as_f64().is_some_and(|it| (it - mean).abs() < 1e-9);
            is_near("before", means[0]) && is_near("figure", means[1])
        });
    }
    fs::remove_file(file).expect("it is there");
}

/// A win by a player who guesses at random among the secrets that fit.
fn win(random: &mut Random) -> Game {
    let rules = Rules::bulls();
    let mut game = Game::new(rules, rules.draw(random)).expect("a game");
    while !game.turns().last().is_some_and(|turn| turn.feedback().is_win()) {
        let guess = rules.draw(random);
        let fits = |turn: &Turn| {
            let mut supposed = Game::new(rules, guess).expect("a game");
            supposed.guess(&turn.guess().to_string()) == Ok(turn.feedback())
        };
        if game.turns().iter().all(fits) {
            game.guess(&guess.to_string()).expect("an attempt is left");
        }
    }
    game
}
