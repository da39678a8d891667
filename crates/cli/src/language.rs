//! The language that the command speaks: that of `--lang`, or else the system's for play, and
//! English for whatever a program may read.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{LazyLock, OnceLock};

use fourfold_words::{Language, Message, english, language_names, language_of};

use crate::global::Global;

static GIVEN: OnceLock<&dyn Language> = OnceLock::new();
static FOLLOWS_SYSTEM: AtomicBool = AtomicBool::new(false);

/// Reads the value of `--lang`.
pub fn read(tag: &str) -> Result<&'static dyn Language, String> {
    let choices = || format!("the choices are {}", Vec::from_iter(language_names()).join(", "));
    language_of(tag).ok_or_else(choices)
}

/// Settles the language for what comes next.
pub fn choose(global: &Global, is_play: bool) {
    if let Some(given) = global.lang {
        GIVEN.get_or_init(|| given);
    }
    FOLLOWS_SYSTEM.store(is_play && !global.json, Ordering::Relaxed);
}

/// Whether `--lang` was given.
pub fn is_given() -> bool {
    GIVEN.get().is_some()
}

pub fn language() -> &'static dyn Language {
    static SYSTEM: LazyLock<&dyn Language> = LazyLock::new(|| {
        sys_locale::get_locale().and_then(|tag| language_of(&tag)).unwrap_or_else(english)
    });
    // The tests of `tests/cli/pseudo.rs` set this, to find words that bypass the catalogue.
    #[cfg(debug_assertions)]
    if std::env::var_os("FOURFOLD_PSEUDO_LANGUAGE").is_some() {
        return fourfold_words::pseudo();
    }
    match GIVEN.get() {
        Some(&given) => given,
        None if FOLLOWS_SYSTEM.load(Ordering::Relaxed) => *SYSTEM,
        None => english(),
    }
}

/// A message in that language, with no styles.
pub fn plain(message: &Message) -> String {
    language().plain(message)
}
