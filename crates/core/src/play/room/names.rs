//! Players' names.

use fourfold_words::msg;

use super::Room;
use crate::refusal::Refusal;
use crate::typed::is_invisible;

const MAX_CHARACTERS: usize = 24;

/// What names that count as the same have in common: they may differ in letter case, spacing,
/// Unicode normalisation and characters that do not show.
pub fn name_key(name: &str) -> String {
    let shown = tidy(name).replace(is_invisible, "");
    // The browser normalises a name before it asks.
    #[cfg(not(target_family = "wasm"))]
    let shown: String = unicode_normalization::UnicodeNormalization::nfkc(&*shown).collect();
    shown.trim().to_lowercase()
}

/// On one line, with nothing hidden in it.
pub(crate) fn tidy(name: &str) -> String {
    // A joiner is part of many emoji, and of some scripts' spelling.
    let is_hidden = |c: char| is_invisible(c) && !matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe0f}');
    let name = name.replace(char::is_control, " ").replace(is_hidden, "");
    name.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Whether a character shows nothing of itself: a space, a filler, or an accent for another.
fn is_blank(c: char) -> bool {
    let is_accent = ('\u{300}'..='\u{36f}').contains(&c);
    is_accent || matches!(c, ' ' | '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}')
}

/// A name as it is shown, if it has from 1 to `most` characters.
pub(crate) fn read_name(name: &str, most: usize) -> Result<String, Refusal> {
    let name = tidy(name);
    match name_key(&name).chars().all(is_blank) || name.chars().count() > most {
        true => Err(Refusal::new("bad_name", msg!("room-bad-name", most))),
        false => Ok(name),
    }
}

impl Room {
    /// A name as it is shown, if nobody but `id` has it.
    pub(super) fn free_name(&self, name: &str, id: u32) -> Result<String, Refusal> {
        let (name, key) = (read_name(name, MAX_CHARACTERS)?, name_key(name));
        if self.players.iter().any(|other| other.id != id && name_key(&other.name) == key) {
            Err(Refusal::new("name_taken", msg!("room-name-taken")))
        } else {
            Ok(name)
        }
    }
}
