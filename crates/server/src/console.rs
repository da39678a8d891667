//! The words for whoever starts the server.

use std::io::{self, IsTerminal};

use fourfold_words::{Message, english, language_of};

/// A message in the system's language, or in English where a script or a log takes the output.
pub fn say(message: Message) -> String {
    let tag = sys_locale::get_locale().filter(|_| io::stdout().is_terminal());
    tag.and_then(|tag| language_of(&tag)).unwrap_or_else(english).plain(&message)
}
