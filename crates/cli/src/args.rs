//! The whole command line. The games and their flags come from the core's list.

use std::ffi::OsString;

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, Subcommand, value_parser};
use fourfold_core::arithmetic::Numbers;
use fourfold_core::daily::Date;
use fourfold_core::play::{Form, GAMES, Kind, Role};

use crate::global::Global;
use crate::style::printable;
use crate::{games, language, settings, tools};

const EXAMPLES: &str = "\
Examples:
  fourfold               choose a game from a menu
  fourfold 24            make 24 from four numbers
  fourfold bulls daily   find today's four-digit secret
  fourfold 24 --help     see all that a game offers";

/// The commands that are not games.
#[derive(Subcommand)]
pub enum Other {
    /// Play a challenge link, or its token. The link is only read: nothing is fetched
    #[command(after_help = "\
Examples:
  fourfold open 'https://example.org/#/challenge/1-a0is4gj227h70p05u5h661fqc9k0'
  fourfold open 1-a0is4gj227h70p05u5h661fqc9k0")]
    Open {
        /// The link, or the part of it after the #
        link: String,
    },
    Games(games::Options),
    /// Show the games you have played and won, with streaks and times
    #[command(after_help = "Examples:\n  fourfold stats\n  fourfold stats --json")]
    Stats,
    /// Print a script that completes fourfold's commands in your shell
    #[command(after_help = "\
Examples:
  source <(fourfold completions bash)
  fourfold completions fish > ~/.config/fish/completions/fourfold.fish")]
    Completions {
        /// The shell to write for
        shell: clap_complete::Shell,
    },
}

/// Whether to build the game or the verb with some name.
pub type Wanted<'a> = &'a dyn Fn(&str) -> bool;

/// All of it, with its help.
pub fn command() -> Command {
    let of_game = |game: Command| match Kind::named(game.get_name()) {
        Ok(kind) => with_help(kind, game),
        Err(_) => game,
    };
    root(&|_| true).mut_subcommands(of_game)
}

fn root(wanted: Wanted) -> Command {
    let games = GAMES.iter().filter(|kind| kind.parent.is_none() && wanted(kind.word()));
    let games = games.map(|kind| game(kind, wanted));
    let root = Other::augment_subcommands(Command::new("fourfold").subcommands(games));
    Global::augment_args(root)
        .about("Number games on an exact engine: TwentyFour, Countdown, Bulls and Cows, Mastermind")
        .long_about(None)
        .version(env!("CARGO_PKG_VERSION"))
        .max_term_width(100)
        .after_help(EXAMPLES)
}

/// The words after `fourfold` that name a game.
pub fn words_of(kind: &Kind) -> Vec<&'static str> {
    kind.parent.into_iter().chain([kind.word()]).collect()
}

/// A game takes the flags of `play` with no verb.
fn game(kind: &'static Kind, wanted: Wanted) -> Command {
    let flags = settings::flags(kind, &[Role::Aim, Role::Deal, Role::Own, Role::Mode, Role::Play]);
    let examples = format!("Examples:\n{}", kind.dialogue.examples);
    let has_daily = kind.settings().into_iter().any(|setting| setting.form == Form::Date);
    let play = (wanted("play") && (kind.parent.is_none() || has_daily)).then(|| {
        Command::new("play").about("Play (the default)").args(&flags).after_help(&examples)
    });
    let daily = (wanted("daily") && has_daily).then(|| {
        let date = Arg::new("date").long("date").value_name("YYYY-MM-DD");
        let name = words_of(kind).join(" ");
        Command::new("daily")
            .args(settings::refused_rules(kind, |_| false))
            .arg(date.value_parser(value_parser!(Date)).help("The day to play [default: today]"))
            .args(settings::five_flag(kind).map(|it| it.conflicts_with("calendar")))
            .arg(
                Arg::new("calendar")
                    .long("calendar")
                    .action(ArgAction::SetTrue)
                    .help("Show which dailies of that month you have played"),
            )
            .after_help(format!(
                "Examples:\n  fourfold {name} daily\n  fourfold {name} daily --date 2027-01-01"
            ))
    });
    let has_practice = kind.settings().into_iter().any(|it| it.name == "practice");
    let practice = (wanted("practice") && has_practice).then(|| {
        let flags = settings::flags(kind, &[Role::Aim, Role::Deal, Role::Play]);
        let example = format!("Examples:\n  fourfold {} practice", words_of(kind).join(" "));
        Command::new("practice").args(flags).after_help(example)
    });
    let presets = kind.presets.first().map(|first| {
        let examples = format!(
            "Examples:\n  fourfold {0} presets\n  fourfold {0} --preset {1}",
            kind.name, first.name
        );
        Command::new("presets")
            .about("List the named settings, from the first sums upwards")
            .after_help(examples)
    });
    let variants = GAMES.iter().filter(|it| it.parent == Some(kind.name) && wanted(it.word()));
    let command = Command::new(kind.word())
        .args(flags)
        .args(settings::flags(kind, &[Role::Rule]))
        .subcommands(play)
        .subcommands(daily)
        .subcommands(practice)
        .subcommands(presets)
        .subcommands(variants.map(|variant| {
            let is_taken = |rule: &str| variant.settings().iter().any(|it| it.name == rule);
            game(variant, wanted).args(settings::refused_rules(kind, is_taken))
        }));
    tools::add_verbs(kind, command, wanted).after_help(examples)
}

/// Adds to a game's command the help that comes from the catalogue.
fn with_help(kind: &'static Kind, game: Command) -> Command {
    let of_flags = |command: Command| command.mut_args(|flag| settings::with_help(kind, flag));
    let of_verb = |verb: Command| {
        let name = verb.get_name();
        let variant = GAMES.iter().find(|it| it.parent == Some(kind.name) && it.word() == name);
        let mode = kind.settings().into_iter().find(|setting| setting.name == name);
        match (variant, mode) {
            (Some(variant), _) => with_help(variant, verb),
            (_, Some(mode)) => of_flags(verb.about(mode.help())),
            _ => of_flags(verb),
        }
    };
    of_flags(game).mut_subcommands(of_verb).about(kind.about.get().to_string()).long_about(None)
}

/// `-8/3` and `-1,6,10` would pass for flags, so their hyphen becomes U+2212, the minus sign.
/// So would the arrow before a target.
fn as_value(word: OsString) -> OsString {
    if word == "->" {
        return "→".into();
    }
    let is_numbers =
        |text: &&str| text.parse::<f64>().is_err() && Numbers::read_with_target(text).is_ok();
    match word.to_str().filter(|text| text.starts_with('-')).filter(is_numbers) {
        Some(numbers) => numbers.replacen('-', "−", 1).into(),
        None => word,
    }
}

/// The arguments of one hand, as one text. Each is a list of its own, whose commas must not pass for
/// decimal ones beside the next. Those of `0,5` and `2,5; 3` are left for the reader to weigh,
/// as is any one comma if `--lang` names a language that has it for decimals.
pub fn joined_hand(words: &[impl AsRef<str>]) -> String {
    let words = || words.iter().map(AsRef::as_ref);
    let are_parts = words().count() > 1 && !words().any(|word| word.contains(';'));
    let may_be_decimal = |word: &str| {
        let is_local = || language::is_given() && language::language().figures(".") == ",";
        word.starts_with("0,") || (word.matches(',').count() == 1 && is_local())
    };
    let is_list = |word: &str| !word.contains(' ') && !word.ends_with(',') && !may_be_decimal(word);
    let part = |word: &str| word.replace(',', if are_parts && is_list(word) { " " } else { "," });
    Vec::from_iter(words().map(part)).join(" ")
}

/// Parses a command line, or exits with help or a usage error.
pub fn parse(words: impl IntoIterator<Item = impl Into<OsString>>) -> ArgMatches {
    let words: Vec<OsString> = words.into_iter().map(Into::into).collect();
    let is_text = |at: usize| at > 0 && words[at - 1] == "--after";
    let value = |(at, word): (usize, &OsString)| {
        if is_text(at) { word.clone() } else { as_value(word.clone()) }
    };
    let words: Vec<OsString> = words.iter().enumerate().map(value).collect();
    // To build the whole tree and its help takes longer than many commands take to run.
    let mut root = root(&|name| words.iter().any(|word| word == name));
    let matches = root.try_get_matches_from_mut(&words).unwrap_or_else(|error| {
        // It is made again with all the help, and from words that are safe to quote.
        let safe = words.iter().map(|word| printable(&word.to_string_lossy()));
        command().try_get_matches_from(safe).err().unwrap_or(error).exit()
    });
    // Before a verb, the flags of `play` would be ignored.
    let (mut outer, mut command) = (&matches, &mut root);
    while let Some((name, given)) = outer.subcommand()
        && let Some(verb) = given.subcommand_name()
        && let Some(game) = command.find_subcommand_mut(name)
    {
        let typed = |id: &str| {
            given.try_contains_id(id).is_ok()
                && given.value_source(id) == Some(ValueSource::CommandLine)
        };
        let early =
            game.get_arguments().find(|arg| !arg.is_global_set() && typed(arg.get_id().as_str()));
        if let Some(flag) = early.and_then(Arg::get_long) {
            let message = format!("--{flag} must come after the verb '{verb}'");
            game.error(ErrorKind::ArgumentConflict, message).exit();
        }
        (outer, command) = (given, game);
    }
    matches
}
