//! The verbs besides play, and the games that have them. A game needs none.

use clap::{ArgMatches, Command, FromArgMatches, Subcommand};
use fourfold_core::play::{Kind, Role, Setup};
use fourfold_core::tools;

use crate::failure::CommandResult;
use crate::global::Global;
use crate::{arithmetic, code, settings};

type TwentyFour = arithmetic::Verb<arithmetic::Hands>;
type Countdown = arithmetic::Verb<arithmetic::Tiles>;

pub fn add_verbs(kind: &'static Kind, game: Command) -> Command {
    let dealing = |game: Command| {
        let deals = |verb: Command| verb.args(settings::flags(kind, &[Role::Deal, Role::Aim]));
        let prints = |verb| deals(verb).args(settings::run_flags(kind));
        game.mut_subcommand("generate", deals)
            .mut_subcommand("worksheet", prints)
            .mut_subcommand("deck", prints)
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
    match setup.kind().name {
        "24" => TwentyFour::from_arg_matches(matches)?.run(tools::deal(setup)?, global),
        "countdown" => Countdown::from_arg_matches(matches)?.run(tools::deal(setup)?, global),
        _ => code::Verb::from_arg_matches(matches)?.run(tools::code_rules(setup)?, global),
    }
}
