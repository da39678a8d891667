//! What every page has: margins, type, a title and a footer.

use fourfold_words::{Language, Message, msg};

use crate::canvas::{Align, Canvas, TextStyle};
use crate::{Paper, Worksheet, is_han};

pub const MARGIN: f32 = 44.0;
pub const GUTTER: f32 = 28.0;

/// Where the questions start on a pupil's page.
pub const TOP: f32 = MARGIN + 96.0;
/// There is room above that for two lines of rules, this far apart.
pub const RULE_LINE: f32 = 14.0;

pub const TITLE: TextStyle = TextStyle { size: 22.0, bold: true, grey: 0.0 };
pub const LABEL: TextStyle = TextStyle { size: 11.0, ..TITLE };
pub const BODY: TextStyle = TextStyle { bold: false, ..LABEL };
pub const QUIET: TextStyle = TextStyle { size: 8.5, grey: 0.35, ..BODY };
/// The rule of one puzzle, where they differ.
pub const OWN_RULE: TextStyle = TextStyle { grey: 0.0, ..QUIET };

pub struct Pages {
    pub canvas: Canvas,
    title: String,
    /// The seed that deals it again, unless its puzzles were given.
    pub seed: Option<u64>,
}

/// Each version, with its letter if there are several.
pub fn lettered<T>(versions: &[T]) -> impl Iterator<Item = (&T, Option<char>)> {
    let shown = |letter| (versions.len() > 1).then_some(letter);
    versions.iter().zip(('A'..).map(shown))
}

impl Pages {
    /// `title` serves if the sheet has none of its own.
    pub fn new(sheet: &Worksheet, language: &'static dyn Language, title: &Message) -> Self {
        let (width, height) = match sheet.paper {
            Paper::A4 => (595.276, 841.89),
            Paper::Letter => (612.0, 792.0),
        };
        let title = sheet.title.clone().unwrap_or_else(|| language.plain(title));
        let mut canvas = Canvas::new(width, height, &title, language);
        canvas.is_duplex = sheet.has_two_sides || sheet.is_deck;
        Self { canvas, title, seed: sheet.is_dealt().then_some(sheet.seed) }
    }

    pub fn right(&self) -> f32 {
        self.canvas.width - MARGIN
    }

    pub fn bottom(&self) -> f32 {
        self.canvas.height - MARGIN - 6.0
    }

    /// Starts a page with its title, a note beside that, and its footer. Returns the title's baseline.
    pub fn start(&mut self, note: Option<Message>, footer: &Message) -> f32 {
        const SMALLEST_TITLE: f32 = 15.0;
        self.canvas.new_page();
        let note = note.map(|note| self.canvas.language.plain(&note));
        let note = note.as_deref();
        let (right, y, foot) = (self.right(), MARGIN + 18.0, self.canvas.height - MARGIN + 12.0);
        let room =
            right - MARGIN - note.map_or(0.0, |note| self.canvas.measure(note, LABEL) + GUTTER);
        let lines = if self.canvas.fitted(&self.title, TITLE, room).size < SMALLEST_TITLE {
            halves(&self.title)
        } else {
            vec![&*self.title]
        };
        let most = if lines.len() > 1 { SMALLEST_TITLE } else { TITLE.size };
        let size = lines
            .iter()
            .map(|line| self.canvas.fitted(line, TITLE, room).size)
            .fold(most, f32::min);
        for (above, line) in lines.iter().rev().enumerate() {
            self.canvas.text(
                (MARGIN, y - above as f32 * size * 1.2),
                Align::Left,
                TextStyle { size, ..TITLE },
                line,
            );
        }
        note.into_iter().for_each(|note| self.canvas.text((right, y), Align::Right, LABEL, note));
        let source = match self.seed {
            Some(seed) => msg!("paper-footer", seed),
            None => msg!("paper-footer-given"),
        };
        self.canvas.say((MARGIN, foot), Align::Left, QUIET, &source);
        self.canvas.say((right, foot), Align::Right, QUIET, footer);
        y
    }

    /// Starts a pupil's page: with lines for a name and a date, and the rules in a few lines.
    pub fn start_questions(
        &mut self,
        version: Option<char>,
        (page, pages): (usize, usize),
        rules: &[Message],
    ) {
        let version = version.map(|letter| msg!("paper-version", letter));
        let (right, y) =
            (self.right(), self.start(version, &msg!("paper-page", page, pages)) + 32.0);
        let blanks = [
            (msg!("paper-name"), MARGIN, right - 180.0),
            (msg!("paper-date"), right - 160.0, right),
        ];
        for (label, left, end) in blanks {
            let label = &self.canvas.language.plain(&label);
            self.canvas.text((left, y), Align::Left, BODY, label);
            self.canvas.rule(left + self.canvas.measure(label, BODY) + 6.0, end, y + 2.0, 0.0);
        }
        let first = if rules.len() > 1 { 20.0 } else { 27.0 };
        for (line, rule) in (0u8..).zip(rules) {
            let y = y + first + RULE_LINE * f32::from(line);
            self.canvas.say_within((MARGIN, y), right - MARGIN, BODY, rule);
        }
    }
}

/// Two lines, broken at the space or the Chinese letter nearest the middle, or at the middle if there
/// is none.
fn halves(text: &str) -> Vec<&str> {
    let may_break = |c: char| c == ' ' || (is_han(c) && c.is_alphabetic());
    let nearest =
        text.char_indices().min_by_key(|&(at, c)| (!may_break(c), at.abs_diff(text.len() / 2)));
    let (first, second) = text.split_at(nearest.map_or(0, |(at, _)| at));
    vec![first, second.trim_start()]
}
