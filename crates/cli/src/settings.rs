//! A game's settings as flags. The core declares them, and reads their values.

use clap::{Arg, ArgAction, ArgMatches};
use fourfold_core::arithmetic::Number;
use fourfold_core::play::{Form, Kind, Refusal, Role, Setting, Setup};
use fourfold_core::tools::counts_only;
use fourfold_core::typed::Marks;

use crate::failure;

/// The flags of a game's settings that have one of these roles. Rules are flags of every verb.
pub fn flags(kind: &'static Kind, roles: &[Role]) -> Vec<Arg> {
    // `--seed` is every command's, and a daily is a verb.
    let is_flag = |setting: &&Setting| {
        !["seed", "five"].contains(&setting.name) && setting.form != Form::Date
    };
    let settings = kind.settings().into_iter().filter(is_flag);
    settings.filter(|setting| roles.contains(&setting.role)).map(flag).collect()
}

/// The flag of the daily five, in a game that has one.
pub fn five_flag(kind: &'static Kind) -> Option<Arg> {
    kind.settings().into_iter().find(|setting| setting.name == "five").map(flag)
}

/// A game's rules reach all its subcommands. These take their place in one that refuses some, to
/// keep those out of its help.
pub fn refused_rules(kind: &'static Kind, is_taken: impl Fn(&str) -> bool) -> Vec<Arg> {
    let is_refused = |setting: &&Setting| setting.role == Role::Rule && !is_taken(setting.name);
    kind.settings().into_iter().filter(is_refused).map(|it| flag(it).hide(true)).collect()
}

/// The flags with which a sheet takes one hand through a run of targets, in a game that has runs.
pub fn run_flags(kind: &'static Kind) -> Vec<Arg> {
    let run = kind.settings().into_iter().find(|setting| setting.name == "targets");
    let Some(run) = run.map(id) else { return Vec::new() };
    let own = flags(kind, &[Role::Own]).into_iter();
    own.map(|flag| if *flag.get_id() == run { flag } else { flag.requires(run.clone()) }).collect()
}

/// Whether `--target` was typed with more than one number.
pub fn has_target_range(matches: &ArgMatches) -> bool {
    let typed = matches.try_get_one::<String>("setting target").ok().flatten();
    typed.is_some_and(|text| Number::read_target(text, Marks::English).is_err())
}

/// The prefix keeps it apart from a verb's own flag of the same name.
fn id(setting: &Setting) -> String {
    format!("setting {}", setting.name)
}

/// Gives a flag its help, if it is that of a setting of this game or of its parent.
pub fn with_help(kind: &'static Kind, flag: Arg) -> Arg {
    let parent = kind.parent.and_then(|name| Kind::named(name).ok());
    let mut settings = [kind].into_iter().chain(parent).flat_map(Kind::settings);
    let Some(setting) = settings.find(|it| *flag.get_id() == id(it)) else { return flag };
    let usual = setting.usual.filter(|usual| setting.form != Form::Switch && !usual.is_empty());
    let help = setting.help();
    flag.help(usual.map_or(help.clone(), |usual| format!("{help} [default: {usual}]")))
}

fn flag(setting: &Setting) -> Arg {
    let flag = Arg::new(id(setting)).long(setting.name).hide(!setting.is_listed());
    let flag = match setting.role {
        Role::Rule => flag.global(true).help_heading("Rules"),
        _ => flag,
    };
    let valued = |name: String| flag.clone().value_name(name).allow_negative_numbers(true);
    match setting.form {
        Form::Switch => flag.action(ArgAction::Set).num_args(0).default_missing_value(""),
        Form::Range => valued("T|A..B".to_owned()).allow_hyphen_values(true),
        Form::List => valued("N,N,...".to_owned()).num_args(1..).action(ArgAction::Append),
        Form::Choice(choices) => valued(choices.join("|")),
        Form::Choices(_) => valued("NAME,...".to_owned()).action(ArgAction::Append),
        Form::Signs(_) => valued("SIGNS".to_owned()).allow_hyphen_values(true),
        Form::Word => valued("TEXT".to_owned()),
        _ => valued("N".to_owned()),
    }
}

/// The setup that a command's flags give, with any `more` settings.
pub fn read(
    kind: &'static Kind,
    matches: &ArgMatches,
    more: Option<(&'static str, String)>,
) -> Result<Setup, Refusal> {
    let given = |setting: &Setting| {
        let words = matches.try_get_many::<String>(&id(setting)).ok()??;
        let words = Vec::from_iter(words.map(String::as_str));
        let is_hand = setting.name == "numbers";
        Some((
            setting.name,
            if is_hand { crate::args::joined_hand(&words) } else { words.join(" ") },
        ))
    };
    let given = Vec::from_iter(kind.settings().into_iter().filter_map(given).chain(more));
    let note = given.iter().find_map(|(_, value)| counts_only(value));
    Setup::new(kind.name, given).inspect(|_| note.iter().for_each(failure::note))
}
