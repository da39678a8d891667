//! The language that the command speaks. JSON is always in English, which is a message's `Display`.

use fourfold_words::{Language, Message};

pub fn language() -> &'static dyn Language {
    // The tests of `tests/cli/pseudo.rs` set this, to find words that bypass the catalogue.
    #[cfg(debug_assertions)]
    if std::env::var_os("FOURFOLD_PSEUDO_LANGUAGE").is_some() {
        return fourfold_words::pseudo();
    }
    fourfold_words::english()
}

/// A message in that language, with no styles.
pub fn plain(message: &Message) -> String {
    language().plain(message)
}
