//! The verbs besides play, and the games that have them. A game needs none.

use clap::{Arg, ArgMatches, Command, FromArgMatches, Subcommand};
use fourfold_core::play::{Kind, Role, Setup};
use fourfold_core::tools;
use fourfold_words::msg;

use crate::args::Wanted;
use crate::failure::{CommandResult, Failure};
use crate::global::Global;
use crate::{arithmetic, code, settings};

type TwentyFour = arithmetic::Verb<arithmetic::Hands>;
type Countdown = arithmetic::Verb<arithmetic::Tiles>;

pub fn add_verbs(kind: &'static Kind, game: Command, wanted: Wanted) -> Command {
    let dealing = |game: Command| {
        // `generate` has a `--cards` of its own, which takes a range.
        let deals = |verb: Command| {
            let flags = settings::flags(kind, &[Role::Deal, Role::Aim]).into_iter();
            verb.args(flags.filter(|flag| flag.get_long() != Some("cards")))
        };
        let prints = |verb: Command| {
            // A preset has rules too, and so goes with a file.
            let only_deals = |flag: Arg| match flag.get_long() {
                Some("preset") => flag,
                _ => flag.conflicts_with("input"),
            };
            verb.args(settings::flags(kind, &[Role::Deal]).into_iter().map(only_deals))
                .args(settings::flags(kind, &[Role::Aim]))
                .args(settings::run_flags(kind).into_iter().map(only_deals))
                .mut_arg("column", |flag| flag.requires("input"))
        };
        let verbs = ["generate", "worksheet", "deck"].into_iter().filter(|name| wanted(name));
        verbs.fold(game, |game, name| match name {
            "generate" => game.mut_subcommand(name, deals),
            _ => game.mut_subcommand(name, prints),
        })
    };
    match kind.name {
        "24" => dealing(TwentyFour::augment_subcommands(game)),
        "countdown" => dealing(Countdown::augment_subcommands(game)),
        "bulls" | "mastermind" => code::Verb::augment_subcommands(game)
            // A sheet of clues always opens with an example.
            .mut_subcommand("worksheet", |verb| verb.mut_arg("example", |it| it.hide(true))),
        _ => game,
    }
}

/// Runs the verb in a game's `matches`.
pub fn run(setup: &Setup, matches: &ArgMatches, global: &Global) -> CommandResult {
    if let Some(("worksheet" | "deck", given)) = matches.subcommand()
        && given.contains_id("input")
        && settings::has_target_range(given)
    {
        let cause = msg!("pdf-command-range-only-deals", input = "--input");
        return Err(Failure::because("--target", cause));
    }
    match setup.kind().name {
        "24" => TwentyFour::from_arg_matches(matches)?.run(setup, global),
        "countdown" => Countdown::from_arg_matches(matches)?.run(setup, global),
        _ => code::Verb::from_arg_matches(matches)?.run(tools::code_rules(setup)?, global),
    }
}
