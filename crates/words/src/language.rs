//! Putting messages into words, with Fluent.

use std::borrow::Cow;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use textwrap::{Options, WordSplitter};

use crate::message::{Arg, Message};
use crate::text::{Style, Text};

/// Every file but `web-*.ftl`, which only the browser reads.
const ENGLISH: &[&str] = &[
    include_str!("../locales/en/answers.ftl"),
    include_str!("../locales/en/arithmetic.ftl"),
    include_str!("../locales/en/code.ftl"),
    include_str!("../locales/en/common.ftl"),
    include_str!("../locales/en/games.ftl"),
    include_str!("../locales/en/hints.ftl"),
    include_str!("../locales/en/paper.ftl"),
    include_str!("../locales/en/play.ftl"),
    include_str!("../locales/en/reasoning.ftl"),
    include_str!("../locales/en/rooms.ftl"),
    include_str!("../locales/en/teach.ftl"),
    include_str!("../locales/en/terminal-games.ftl"),
    include_str!("../locales/en/terminal-server.ftl"),
    include_str!("../locales/en/terminal.ftl"),
    include_str!("../locales/en/worksheet.ftl"),
];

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
}

/// English.
pub fn english() -> &'static dyn Language {
    static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(Catalogue::english);
    &*CATALOGUE
}

/// English with a Cyrillic letter for each Latin one. A test that sees a Latin word in it has found
/// one that does not come from the catalogue.
pub fn pseudo() -> &'static dyn Language {
    static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
        let mut catalogue = Catalogue::english();
        catalogue.0.set_transform(Some(|words| words.chars().map(cyrillic).collect()));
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

struct Catalogue(FluentBundle<FluentResource>);

/// Whether the styles of spans are kept.
#[derive(Clone, Copy, PartialEq)]
enum Spans {
    Marked,
    Dropped,
}

impl Catalogue {
    fn english() -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language tag")]);
        // Terminals and PDFs would show the marks that isolate right-to-left text.
        bundle.set_use_isolating(false);
        bundle.add_builtins().expect("the bundle is new");
        bundle.add_function("CAPITAL", capital).expect("the bundle is new");
        for source in ENGLISH {
            let resource = FluentResource::try_new((*source).to_owned());
            bundle
                .add_resource(resource.expect("a test parses it"))
                .expect("a test checks its ids");
        }
        Self(bundle)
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
        match self.0.get_message(id).and_then(|message| message.value()) {
            Some(pattern) => self.0.format_pattern(pattern, Some(args), &mut Vec::new()).into(),
            None => id.to_owned(),
        }
    }

    fn value<'a>(&self, arg: &'a Arg, spans: Spans) -> FluentValue<'a> {
        match (arg, spans) {
            (Arg::Whole(number), _) => (*number).into(),
            (Arg::Real(number), _) => (*number).into(),
            (Arg::Plain(text), Spans::Dropped) => (&**text).into(),
            (Arg::Plain(text), Spans::Marked) => without_marks(text).into(),
            (Arg::Text(text), Spans::Dropped) => text.to_string().into(),
            (Arg::Text(text), Spans::Marked) => {
                let span = |(style, span)| marked(style, &without_marks(span));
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
        let options = Options::new(COLUMNS - indent.len())
            .word_splitter(WordSplitter::NoHyphenation)
            .break_words(false);
        textwrap::wrap(&self.plain(message), options).join(&format!("\n{indent}"))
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

/// The catalogue's `CAPITAL($words)`, for a language that starts a sentence with one.
fn capital<'a>(positional: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::String(words)] = positional else { return FluentValue::Error };
    let mut rest = words.chars();
    rest.next().into_iter().flat_map(char::to_uppercase).chain(rest).collect::<String>().into()
}
