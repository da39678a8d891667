//! The `fourfold` command: arguments, prompts and files. Every rule lives in `fourfold-core`.

mod args;
mod arithmetic;
mod clock;
mod code;
mod console;
mod failure;
mod games;
mod global;
mod history;
mod input;
mod language;
mod lists;
mod long_work;
mod menu;
mod output;
mod play;
mod settings;
mod source;
mod stats;
mod style;
mod tools;
mod worksheet;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use clap::{ArgMatches, FromArgMatches};
use fourfold_core::daily::Date;
use fourfold_core::play::{GAMES, Kind, Link};
use fourfold_words::msg;

use args::Other;
use failure::{CommandResult, Conclusion, Failure};
use global::Global;

fn main() -> ExitCode {
    let matches = args::parse(std::env::args_os());
    let global = Global::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    failure::exit_code(run(&matches, &global))
}

fn run(matches: &ArgMatches, global: &Global) -> CommandResult {
    language::choose(global, true);
    match matches.subcommand() {
        Some((name, given)) => match Kind::named(name) {
            Ok(kind) => game(kind, given, global),
            Err(_) => other(Other::from_arg_matches(matches)?, global),
        },
        None if io::stdin().is_terminal() && io::stdout().is_terminal() => {
            match menu::choose(global)? {
                Some(words) => run(&args::parse(["fourfold"].into_iter().chain(words)), global),
                None => Ok(Conclusion::Yes),
            }
        }
        None => {
            args::command().print_long_help()?;
            Ok(Conclusion::Yes)
        }
    }
}

fn game(kind: &'static Kind, matches: &ArgMatches, global: &Global) -> CommandResult {
    let (verb, given) = matches.subcommand().unwrap_or(("play", matches));
    let is_variant = |other: &&&Kind| other.parent == Some(kind.name) && other.word() == verb;
    if let Some(&variant) = GAMES.iter().find(is_variant) {
        let lacks = |rule: &&str| variant.settings().iter().all(|setting| setting.name != *rule);
        let rules = settings::read(kind, given, None)?;
        return match rules.settings().map(|(rule, _)| rule).find(lacks) {
            Some(rule) => {
                let flag = format!("--{rule}");
                Err(Failure::new(msg!(
                    "failure-variant-lacks-rule",
                    flag,
                    variant = variant.word()
                )))
            }
            None => game(variant, given, global),
        };
    }
    let is_play = ["play", "daily", "practice", "presets", "assist"].contains(&verb);
    language::choose(global, is_play && !kind.dialogue.is_specified);
    let date = || given.get_one::<Date>("date").copied();
    let mode = match verb {
        "daily" => Some(("daily", date().map(|date| date.to_string()).unwrap_or_default())),
        "practice" => Some(("practice", String::new())),
        _ => None,
    };
    let setup = settings::read(kind, given, mode)?;
    match verb {
        "daily" if given.get_flag("calendar") => lists::calendar(kind, date(), global),
        "presets" => lists::presets(kind, global),
        "play" | "daily" | "practice" => play::run(setup.into(), global),
        _ => tools::run(&setup, matches, global),
    }
}

fn other(command: Other, global: &Global) -> CommandResult {
    match command {
        Other::Open { link } => {
            let link: Link = link.parse()?;
            language::choose(global, !link.setup().kind().dialogue.is_specified);
            play::run(link, global)
        }
        Other::Games(options) => options.run(global),
        Other::Stats => stats::run(global),
        Other::Completions { shell } => {
            // Given a closed pipe, the generator would panic.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut args::command(), "fourfold", &mut script);
            io::stdout().write_all(&script)?;
            Ok(Conclusion::Yes)
        }
    }
}
