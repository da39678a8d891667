//! Colours by name, in a game whose alphabet has their initials.

use super::{Code, CodeError, Rules};
use crate::typed;

const COLOURS: &str = "red green blue yellow orange purple pink white black brown grey cyan magenta \
    violet indigo lime teal turquoise aqua navy maroon silver gold amber fuchsia tan";

/// The colours named so far in one game, so that no two come to share a symbol.
#[doc(hidden)]
#[derive(Clone, Debug, Default)]
pub struct Palette(Vec<(u8, &'static str)>);

fn colour(word: &str) -> Option<&'static str> {
    let word = if word.eq_ignore_ascii_case("gray") { "grey" } else { word };
    COLOURS.split(' ').find(|name| name.eq_ignore_ascii_case(word))
}

impl Rules {
    /// Reads a guess in symbols, or else in the names of colours.
    pub(super) fn guess_in(&self, text: &str, palette: &mut Palette) -> Result<Code, CodeError> {
        let text = typed::plain(text);
        let spelt = self.spelt(&text);
        let is_named = || typed::items(&text).any(|item| colour(item).is_some());
        if spelt.is_ok() || !self.is_renamed() || !is_named() {
            return spelt;
        }
        let (mut initials, mut named) = (String::new(), palette.0.clone());
        for item in typed::items(&text) {
            let Some(name) = colour(item) else {
                if item.len() > 1 {
                    return Err(self.no_colour(item));
                }
                initials.push_str(item);
                continue;
            };
            // Where B is taken by blue, K is the usual letter for black.
            let is_key = name == "black" && self.digit_named('k').is_some();
            let initial = if is_key { 'k' } else { name.as_bytes()[0].into() };
            let digit = self.digit_named(initial).ok_or_else(|| self.no_colour(item))?;
            match named.iter().find(|other| other.0 == digit) {
                Some(&(_, other)) if other != name => {
                    return Err(CodeError::SameInitial(other, name));
                }
                Some(_) => {}
                None => named.push((digit, name)),
            }
            initials.push(initial);
        }
        let code = self.spelt(&initials)?;
        palette.0 = named;
        Ok(code)
    }

    fn no_colour(&self, word: &str) -> CodeError {
        CodeError::NotAColour { found: word.chars().take(40).collect(), alphabet: self.alphabet() }
    }
}
