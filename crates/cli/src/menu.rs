//! The menu that a bare `fourfold` shows on a terminal.

use std::io;

use fourfold_core::play::{GAMES, Kind};
use fourfold_words::{Message, msg, padded};

use crate::console::{Console, QUIT};
use crate::global::Global;
use crate::language::{language, plain};
use crate::style::{STRONG, paint};

/// A game's debug output shows its answer, which a newcomer would not want.
const NO_DEBUG: &str = "--no-debug";

struct Item {
    /// The words after `fourfold` that start it.
    words: Vec<&'static str>,
    about: Message,
    flag: Option<&'static str>,
}

impl Item {
    fn game(kind: &'static Kind) -> Self {
        let has_debug = kind.settings().iter().any(|setting| setting.name == &NO_DEBUG[2..]);
        let words = crate::args::words_of(kind);
        Self { words, about: kind.about.get(), flag: has_debug.then_some(NO_DEBUG) }
    }
}

/// The words that start the chosen game, or nothing if the player leaves.
pub fn choose(global: &Global) -> io::Result<Option<Vec<&'static str>>> {
    let others = [("stats", msg!("menu-stats")), ("games", msg!("menu-games"))];
    let others = others.map(|(word, about)| Item { words: vec![word], about, flag: None });
    let items: Vec<Item> = GAMES.iter().map(|kind| Item::game(kind)).chain(others).collect();
    let mut console = Console::new(global);
    console.print(paint(STRONG, plain(&msg!("menu-title"))))?;
    for (number, Item { words, about, .. }) in (1..).zip(&items) {
        let name = paint(STRONG, padded(&words.join(" "), 18));
        console.print(format_args!(
            "  {number}  {name}{}",
            language().wrapped(about, &" ".repeat(23))
        ))?;
    }
    let prompt = msg!("menu-prompt", last = items.len(), quit = QUIT);
    while let Some(line) = console.ask(&prompt)? {
        let chosen = (1..).zip(&items).find(|(number, item)| {
            line == number.to_string() || line.eq_ignore_ascii_case(&item.words.join(" "))
        });
        if let Some((_, item)) = chosen {
            console.print("")?;
            return Ok(Some(item.words.iter().copied().chain(item.flag).collect()));
        }
        console.refuse(msg!("menu-no-such-item"))?;
    }
    Ok(None)
}
