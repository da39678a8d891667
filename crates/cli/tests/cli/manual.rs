//! The manual and the help stay true.

use crate::harness::run;

#[test]
fn the_manuals_examples_run() {
    let home = tempfile::tempdir().unwrap();
    trycmd::TestCases::new()
        .env("FOURFOLD_HOME", home.path().to_str().unwrap())
        .env("LANGUAGE", "en")
        .case("../../README.md")
        .case("../../docs/*.md")
        .run();
}

#[test]
fn every_command_has_help_with_examples() {
    let mut commands = vec![String::new()];
    let mut seen = 0;
    while let Some(command) = commands.pop() {
        let help = run(&format!("{command} --help"), "");
        help.shows(&["Examples:\n"]);
        let listed = help
            .out
            .lines()
            .skip_while(|line| *line != "Commands:")
            .skip(1)
            .take_while(|line| !line.is_empty());
        let verbs = listed
            .filter(|line| !line.starts_with("   "))
            .filter_map(|line| line.split_whitespace().next());
        commands
            .extend(verbs.filter(|&verb| verb != "help").map(|verb| format!("{command} {verb}")));
        seen += 1;
    }
    assert!(seen > 30, "{seen}");
}

#[test]
fn completions_know_the_verbs() {
    for shell in ["bash", "zsh", "fish"] {
        run(&format!("completions {shell}"), "").shows(&["worksheet"]);
    }
}
