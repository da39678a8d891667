//! The English of every refusal, hint and rating reason. The engines and the mid-end deal in
//! values, and only this module puts them into words.

mod answers;
mod arithmetic;
mod claims;
mod coach;
mod code;
mod play;
mod practice;
mod reasoning;
mod room;

pub(crate) use coach::Breach;
pub use coach::LEGEND;
pub(crate) use code::guessing_ending;
pub(crate) use practice::{back_again, skill_in_words};

use crate::text::{Page, Say, say};

/// Gives each type a `Display` of its words.
macro_rules! displayed_as_said {
    ($($name:ty),+ $(,)?) => {$(
        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(&$crate::text::Say::plain(self))
            }
        }
    )+};
}

/// Lets each type become a `Message` of one kind.
macro_rules! messages {
    ($($name:ty => $kind:literal),+ $(,)?) => {$(
        impl From<$name> for $crate::text::Message {
            fn from(value: $name) -> Self {
                Self::new($kind, &value)
            }
        }
    )+};
}

use {displayed_as_said, messages};

/// `1 attempt`, `2 attempts`, `2 guesses`.
pub fn count(number: impl TryInto<u64>, noun: &str) -> String {
    match number.try_into().unwrap_or(u64::MAX) {
        1 => format!("1 {noun}"),
        number => format!("{number} {noun}{}", if noun.ends_with('s') { "es" } else { "s" }),
    }
}

/// `no hints`, `1 hint`, `2 hints`.
pub(crate) fn count_or_none(number: u32, noun: &str) -> String {
    if number == 0 { format!("no {noun}s") } else { count(number, noun) }
}

/// `3 solved, 27 points`.
pub(crate) fn sprint_score(solved: u32, points: Option<u32>) -> String {
    let points = points.map_or(String::new(), |points| format!(", {}", count(points, "point")));
    format!("{solved} solved{points}")
}

/// Minutes and seconds: `1:07`.
pub fn clock(ms: u64) -> String {
    format!("{}:{:02}", ms / 60_000, ms / 1000 % 60)
}

/// A bar that fills `share` of `width` columns. Any share above 0 shows.
pub fn bar(share: f64, width: usize) -> String {
    "#".repeat((share.min(1.0) * width as f64).ceil() as usize)
}

/// Words in lines that fit 80 columns after `indent`, which starts each line but the first.
pub fn wrapped(words: &str, indent: &str) -> String {
    let (mut text, mut column) = (String::new(), indent.len());
    for word in words.split(' ') {
        if !text.is_empty() && column + word.len() >= 80 {
            text.extend(["\n", indent]);
            column = indent.len();
        } else if !text.is_empty() {
            text.push(' ');
            column += 1;
        }
        text.push_str(word);
        column += word.len();
    }
    text
}

/// `a, b and c`, with the given word before the last.
pub(crate) struct List<'a, T>(pub &'a [T], pub &'static str);

impl<T: Say> Say for List<'_, T> {
    fn say(&self, page: &mut dyn Page) {
        for (at, item) in self.0.iter().enumerate() {
            match at {
                0 => say!(page, item),
                _ if at + 1 == self.0.len() => say!(page, " ", self.1, " ", item),
                _ => say!(page, ", ", item),
            }
        }
    }
}

/// A user's own text in quotes: cut short, and with nothing in it that a terminal would obey.
struct Quoted<'a>(&'a str);

impl Say for Quoted<'_> {
    fn say(&self, page: &mut dyn Page) {
        say!(page, format_args!("{:?}", self.0.chars().take(40).collect::<String>()));
    }
}
