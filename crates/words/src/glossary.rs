//! What players type in other languages, put phrase by phrase into the English that the readers
//! parse. The phrases are in `locales/LANGUAGE/typed.txt`.

include!(concat!(env!("OUT_DIR"), "/glossaries.rs"));

/// A longer text is not glossed, which bounds the work.
const MAX_BYTES: usize = 400;

/// One section of `typed.txt`. Each language has a table of `PHRASE=ENGLISH` lines, in which a
/// phrase comes before any that it starts with.
pub struct Glossary(&'static [&'static str]);

/// A text with one language's phrases put into English.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Gloss {
    /// In lower case. Whatever is not in the glossary stays as it is.
    pub english: String,
    /// The bytes of the text that were in the glossary.
    pub known: usize,
    /// The words that were not.
    pub unknown: Vec<String>,
}

impl Glossary {
    /// The gloss from the language that knows most of the text, if any knows some of it.
    pub fn gloss(&self, text: &str) -> Option<Gloss> {
        if text.len() > MAX_BYTES {
            return None;
        }
        let (text, mut best) = (folded(text), Gloss::default());
        // Most texts are English, and this is the quick way to tell.
        let may_know =
            |table: &&&'static str| pairs(table).any(|(phrase, _)| text.contains(phrase));
        for gloss in self.0.iter().filter(may_know).map(|table| glossed(table, &text)) {
            if gloss.known > best.known {
                best = gloss;
            }
        }
        (best.known > 0).then_some(best)
    }

    /// The English for a text that is all in the glossary.
    pub fn translate(&self, text: &str) -> Option<String> {
        let gloss = self.gloss(text).filter(|gloss| gloss.unknown.is_empty())?;
        Some(gloss.english.trim().to_owned())
    }
}

fn pairs(table: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    table.split('\n').filter_map(|line| line.split_once('='))
}

fn glossed(table: &'static str, mut rest: &str) -> Gloss {
    let (mut gloss, mut is_in_word) = (Gloss::default(), false);
    while let Some(next) = rest.chars().next() {
        let splits_word = |phrase: &str| {
            (is_in_word && is_spaced(next))
                || (phrase.ends_with(is_spaced) && rest[phrase.len()..].starts_with(is_spaced))
        };
        let found = pairs(table).find(|(it, _)| rest.starts_with(it) && !splits_word(it));
        match (found, gloss.unknown.last_mut()) {
            (Some((phrase, english)), _) => {
                gloss.english.extend([" ", english, " "]);
                gloss.known += phrase.len();
            }
            (None, Some(word)) if is_in_word && next.is_alphabetic() => word.push(next),
            (None, _) if next.is_alphabetic() => gloss.unknown.push(next.into()),
            (None, _) => {}
        }
        gloss.english.extend(found.is_none().then_some(next));
        is_in_word = found.is_none() && next.is_alphabetic();
        rest = &rest[found.map_or(next.len_utf8(), |(phrase, _)| phrase.len())..];
    }
    gloss
}

/// Whether it is a letter of a script that puts spaces between words. Those that do not, from Thai
/// to Chinese, come later in Unicode.
fn is_spaced(letter: char) -> bool {
    letter < '\u{e00}' && letter.is_alphabetic()
}

/// In lower case, with one kind of space and of apostrophe, and without the accents of Latin-1,
/// which people often leave out.
fn folded(text: &str) -> String {
    const FROM_A_GRAVE: &[u8; 32] = b"aaaaaa.ceeeeiiii.nooooo..uuuuy.y";
    let fold = |c: char| match c {
        '\u{300}'..='\u{36f}' => None,
        'à'..='ÿ' => match FROM_A_GRAVE[c as usize - 'à' as usize] {
            b'.' => Some(c),
            plain => Some(plain.into()),
        },
        '’' => Some('\''),
        '\u{a0}' | '\u{202f}' => Some(' '),
        _ => Some(c),
    };
    let lower = text.to_lowercase();
    if lower.is_ascii() { lower } else { lower.chars().filter_map(fold).collect() }
}
