//! Putting messages into words, with Fluent.

use std::borrow::Cow;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};
use unicode_linebreak::linebreaks;

use crate::message::{Arg, Message};
use crate::msg;
use crate::text::{Style, Text};

include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

/// The width of a terminal's line.
const COLUMNS: usize = 80;

/// Fluent formats plain strings, so a styled span passes through it between two of Unicode's
/// noncharacters: the style's own, which counts from this one, and [`SPAN_END`].
const SPAN_START: u32 = 0xfdd0;
const SPAN_END: char = '\u{fdef}';

/// A way to put messages into words.
///
/// It is a trait so that code which only passes a language along links no Fluent. The browser's
/// module relies on that.
pub trait Language: Sync {
    /// The words alone.
    fn plain(&self, message: &Message) -> String;

    /// The words, with their values, signs and styles marked.
    fn text(&self, message: &Message) -> Text;

    /// The words in lines that fit a terminal after `indent`, which starts each line but the first.
    fn wrapped(&self, message: &Message, indent: &str) -> String;

    /// Numbers or a sum, with this language's decimal sign for each point.
    fn figures(&self, ascii: &str) -> String;
}

/// English.
pub fn english() -> &'static dyn Language {
    static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::new("en", ENGLISH));
    &*CATALOGUE
}

/// The name of each language's folder, with English first.
pub fn language_names() -> impl Iterator<Item = &'static str> {
    ["en"].into_iter().chain(TRANSLATIONS.iter().map(|(name, _)| *name))
}

/// The language of a tag or a locale, such as `fr`, `zh-Hans` or `es_MX.UTF-8`, if we have it.
pub fn language_of(tag: &str) -> Option<&'static dyn Language> {
    static CATALOGUES: [OnceLock<Catalogue>; TRANSLATIONS.len()] = [const { OnceLock::new() }; _];
    let wanted = tag.split(['-', '_', '.', '@']).next()?.to_ascii_lowercase();
    let found = TRANSLATIONS.iter().zip(&CATALOGUES).find(|((name, _), _)| *name == wanted);
    match found {
        Some(((name, source), cell)) => Some(cell.get_or_init(|| Catalogue::new(name, source))),
        None => (wanted == "en").then(english),
    }
}

/// English with a Cyrillic letter for each Latin one. A test that sees a Latin word in it has found
/// one that does not come from the catalogue.
pub fn pseudo() -> &'static dyn Language {
    static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
        let mut catalogue = Catalogue::new("en", ENGLISH);
        catalogue.bundle.set_transform(Some(|words| words.chars().map(cyrillic).collect()));
        catalogue
    });
    &*CATALOGUE
}

fn cyrillic(letter: char) -> char {
    let shifted = |from: char, to: char| char::from_u32(letter as u32 - from as u32 + to as u32);
    match letter {
        'a'..='z' => shifted('a', 'а').unwrap_or(letter),
        'A'..='Z' => shifted('A', 'А').unwrap_or(letter),
        _ => letter,
    }
}

/// The columns that words take in a terminal.
pub fn width(words: &str) -> usize {
    textwrap::core::display_width(words)
}

/// Words with spaces after them, to fill so many columns.
pub fn padded(words: &str, columns: usize) -> String {
    format!("{words}{:1$}", "", columns.saturating_sub(width(words)))
}

/// The pieces between which a line may break, each with the spaces after it.
///
/// Chinese, whose characters are wide, has no spaces to break at. Other text keeps to its spaces,
/// since Unicode's rules would also break a fraction or a flag.
pub fn unbreakable(words: &str) -> Vec<&str> {
    if width(words) <= words.chars().count() {
        return words.split_inclusive(' ').collect();
    }
    let mut start = 0;
    linebreaks(words).map(|(end, _)| &words[std::mem::replace(&mut start, end)..end]).collect()
}

struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    decimal_sign: String,
}

/// Whether the styles of spans are kept.
#[derive(Clone, Copy, PartialEq)]
enum Spans {
    Marked,
    Dropped,
}

impl Catalogue {
    fn new(name: &str, source: &str) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![name.parse().expect("a language tag")]);
        // Terminals and PDFs would show the marks that isolate right-to-left text.
        bundle.set_use_isolating(false);
        bundle.add_builtins().expect("the bundle is new");
        bundle.add_function("CAPITAL", capital).expect("the bundle is new");
        let resource = FluentResource::try_new(source.to_owned()).expect("a test parses it");
        bundle.add_resource(resource).expect("a test checks its ids");
        let mut catalogue = Self { bundle, decimal_sign: String::new() };
        catalogue.decimal_sign = catalogue.plain(&msg!("language-decimal-sign"));
        if catalogue.decimal_sign == "," {
            catalogue.bundle.set_formatter(Some(with_comma));
        }
        catalogue
    }

    fn render(&self, message: &Message, spans: Spans) -> String {
        let words = match &message.items {
            Some(items) => self.join(&message.id, items, spans),
            None => {
                let args = message.args.iter().map(|(name, arg)| (&**name, self.value(arg, spans)));
                self.format(&message.id, &args.collect())
            }
        };
        match message.style {
            Some(style) if spans == Spans::Marked => marked(style, &words),
            _ => words,
        }
    }

    fn join(&self, id: &str, items: &[Arg], spans: Spans) -> String {
        let mut values = items.iter().map(|item| self.value(item, spans));
        let alone = |text| self.format("verbatim", &[("text", text)].into_iter().collect());
        let first = values.next().map(alone);
        (2..).zip(values).fold(first.unwrap_or_default(), |head, (count, next)| {
            let last = if count == items.len() { "yes" } else { "no" };
            let args = [("head", head.into()), ("last", last.into()), ("next", next)];
            self.format(id, &args.into_iter().collect())
        })
    }

    /// An id that the catalogue lacks can only come from a damaged save, and is shown as it is.
    fn format(&self, id: &str, args: &FluentArgs) -> String {
        match self.bundle.get_message(id).and_then(|message| message.value()) {
            Some(pattern) => {
                self.bundle.format_pattern(pattern, Some(args), &mut Vec::new()).into()
            }
            None => id.to_owned(),
        }
    }

    fn value<'a>(&self, arg: &'a Arg, spans: Spans) -> FluentValue<'a> {
        match (arg, spans) {
            (Arg::Whole(number), _) => (*number).into(),
            (Arg::Real(number), _) => (*number).into(),
            (Arg::Plain(text), Spans::Dropped) => (&**text).into(),
            (Arg::Plain(text), Spans::Marked) => without_marks(text).into(),
            (Arg::Text(text), Spans::Dropped) => self.figures(&text.to_string()).into(),
            (Arg::Text(text), Spans::Marked) => {
                let span = |(style, span)| marked(style, &self.figures(&without_marks(span)));
                text.spans().map(span).collect::<String>().into()
            }
            (Arg::Message(message), _) => self.render(message, spans).into(),
        }
    }
}

impl Language for Catalogue {
    fn plain(&self, message: &Message) -> String {
        self.render(message, Spans::Dropped)
    }

    fn text(&self, message: &Message) -> Text {
        let (mut text, mut styles) = (Text::default(), Vec::new());
        for piece in self.render(message, Spans::Marked).split_inclusive(is_mark) {
            let words = piece.trim_end_matches(is_mark);
            text.push(styles.last().copied().unwrap_or(Style::Words), &words);
            match piece[words.len()..].chars().next() {
                Some(SPAN_END) => drop(styles.pop()),
                Some(mark) => styles.extend(Style::ALL.get((mark as u32 - SPAN_START) as usize)),
                None => {}
            }
        }
        text
    }

    fn wrapped(&self, message: &Message, indent: &str) -> String {
        let pieces =
            WordSeparator::Custom(|line| Box::new(unbreakable(line).into_iter().map(Word::from)));
        let options = Options::new(COLUMNS - indent.len())
            .word_separator(pieces)
            .word_splitter(WordSplitter::NoHyphenation)
            .break_words(false);
        textwrap::wrap(&self.plain(message), options).join(&format!("\n{indent}"))
    }

    fn figures(&self, ascii: &str) -> String {
        ascii.replace('.', &self.decimal_sign)
    }
}

fn is_mark(c: char) -> bool {
    (SPAN_START..=SPAN_END as u32).contains(&(c as u32))
}

fn marked(style: Style, words: &str) -> String {
    let start = char::from_u32(SPAN_START + style as u32).unwrap_or(SPAN_END);
    format!("{start}{words}{SPAN_END}")
}

/// A user's text must not open a span.
fn without_marks(text: &str) -> Cow<'_, str> {
    if text.contains(is_mark) { text.replace(is_mark, "\u{fffd}").into() } else { text.into() }
}

/// Fluent for Rust has no formats of numbers, so a decimal comma is put in here.
fn with_comma<M>(value: &FluentValue, _: &M) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    Some(number.as_string().replace('.', ","))
}

/// The catalogue's `CAPITAL($words)`, for a language that starts a sentence with one.
fn capital<'a>(positional: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::String(words)] = positional else { return FluentValue::Error };
    let mut rest = words.chars();
    rest.next().into_iter().flat_map(char::to_uppercase).chain(rest).collect::<String>().into()
}
