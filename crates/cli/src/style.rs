//! The few styles in use. `anstream` strips them in a pipe and under `NO_COLOR`.

use std::fmt::Display;
use std::ops::Range;

use anstyle::{AnsiColor, Style};
use fourfold_core::typed::is_invisible;
use fourfold_words::{Message, Style as Span, Text, width};
use unicode_width::UnicodeWidthStr;

use crate::language::language;

pub const STRONG: Style = Style::new().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
const NEAR: Style = AnsiColor::Yellow.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// Rendered text, in the terminal's styles.
pub fn styled(text: &Text) -> String {
    let span = |(style, words): (Span, &str)| match style {
        Span::Strong => paint(STRONG, words),
        Span::Good => paint(GOOD, words),
        Span::Near => paint(NEAR, words),
        Span::Bad => paint(BAD, words),
        _ => words.to_owned(),
    };
    text.spans().map(span).collect()
}

/// A message in the command's language, with its styles.
pub fn rendered(message: &Message) -> String {
    styled(&language().text(message))
}

/// `text` at the right of so many columns. `format!` would count characters, and some fill two.
pub fn align_right(text: &str, columns: usize) -> String {
    format!("{}{text}", " ".repeat(columns.saturating_sub(width(text))))
}

/// A user's text, with a space for each control character, and without invisible ones such as
/// bidirectional overrides.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ").replace(is_invisible, "")
}

/// Two lines: an excerpt of `text`, and carets under the bytes at `place`.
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
