//! The menu that a bare `fourfold` shows on a terminal.

use std::io;

use fourfold_core::play::{GAMES, Kind};

use crate::console::Console;
use crate::global::Global;
use crate::style::{STRONG, paint};

/// A debug display would give a newcomer the answer.
const NO_DEBUG: &str = "--no-debug";

struct Item {
    /// The words after `fourfold` that start it.
    words: Vec<&'static str>,
    about: &'static str,
    flag: Option<&'static str>,
}

impl Item {
    fn game(kind: &'static Kind) -> Self {
        let has_debug = kind.settings().iter().any(|setting| setting.name == &NO_DEBUG[2..]);
        let words = crate::args::words_of(kind);
        Self { words, about: kind.about, flag: has_debug.then_some(NO_DEBUG) }
    }
}

/// The words that start the chosen game, or nothing if the player leaves.
pub fn choose(global: &Global) -> io::Result<Option<Vec<&'static str>>> {
    let others =
        [("stats", "Your wins, streaks and times"), ("games", "The games you have played")];
    let others = others.map(|(word, about)| Item { words: vec![word], about, flag: None });
    let items: Vec<Item> = GAMES.iter().map(|kind| Item::game(kind)).chain(others).collect();
    let mut console = Console::new(global);
    console.say(paint(STRONG, "Fourfold"))?;
    for (number, Item { words, about, .. }) in (1..).zip(&items) {
        let name = paint(STRONG, format_args!("{:<18}", words.join(" ")));
        console.say(format_args!("  {number}  {name}{about}"))?;
    }
    while let Some(line) = console.ask(&format!("Choose a game (1-{}), or quit: ", items.len()))? {
        let chosen = (1..).zip(&items).find(|(number, item)| {
            line == number.to_string() || line.eq_ignore_ascii_case(&item.words.join(" "))
        });
        if let Some((_, item)) = chosen {
            console.say("")?;
            return Ok(Some(item.words.iter().copied().chain(item.flag).collect()));
        }
        console.refuse("that is not on the menu")?;
    }
    Ok(None)
}
