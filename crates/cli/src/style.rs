//! The few styles in use. `anstream` strips them in a pipe and under `NO_COLOR`.

use std::fmt::Display;
use std::ops::Range;

use anstyle::{AnsiColor, Style};
use fourfold_core::play::{self, Text};
use fourfold_core::typed::is_invisible;
use unicode_width::UnicodeWidthStr;

pub const STRONG: Style = Style::new().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
const NEAR: Style = AnsiColor::Yellow.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// The core's text, in the terminal's styles.
pub fn styled(text: &Text) -> String {
    let span = |(style, words): (play::Style, &str)| match style {
        play::Style::Strong => paint(STRONG, words),
        play::Style::Good => paint(GOOD, words),
        play::Style::Near => paint(NEAR, words),
        play::Style::Bad => paint(BAD, words),
        _ => words.to_owned(),
    };
    text.spans().map(span).collect()
}

/// A user's text, with a space for each character that a terminal would take as a command, and
/// without those that would turn it round.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ").replace(is_invisible, "")
}

/// Two lines that show a place in `text`.
pub fn pointer(text: &str, place: Range<usize>) -> String {
    const CONTEXT: usize = 24;
    let shown =
        |chars: &mut dyn Iterator<Item = char>| printable(&String::from_iter(chars.take(CONTEXT)));
    let before = shown(&mut text[..place.start].chars().rev().take_while(|&c| c != '\n'));
    let before: String = before.chars().rev().collect();
    let marked = shown(&mut text[place.clone()].chars());
    let after = match text[place.clone()].chars().count() {
        ..=CONTEXT => shown(&mut text[place.end..].chars().take_while(|&c| c != '\n')),
        _ => "...".into(),
    };
    let (indent, marks) = (" ".repeat(before.width()), "^".repeat(marked.width().max(1)));
    format!("  {before}{marked}{after}\n  {indent}{marks}")
}
