//! Pages to draw on, in points from the top left, in black and greys.

use fourfold_words::{Language, Message, unbreakable};

use crate::font::Fonts;

/// One thing on a page. Greys run from 0 for black to 1 for white.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A line of text that starts at a point on its baseline.
    #[expect(missing_docs, reason = "their names say it")]
    Text { x: f32, y: f32, width: f32, size: f32, bold: bool, grey: f32, text: String },
    /// A thin straight line.
    #[expect(missing_docs, reason = "their names say it")]
    Line { from: (f32, f32), to: (f32, f32), grey: f32 },
    /// A black box with round corners, outlined or filled.
    #[expect(missing_docs, reason = "their names say it")]
    Box { x: f32, y: f32, width: f32, height: f32, radius: f32, filled: bool },
}

#[derive(Clone, Copy)]
pub(crate) struct TextStyle {
    pub size: f32,
    pub bold: bool,
    /// 0 is black, and 1 is white.
    pub grey: f32,
}

/// Which part of a text lies at its `x`.
#[derive(Clone, Copy)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

pub(crate) struct Canvas {
    pub width: f32,
    pub height: f32,
    pub fonts: Fonts,
    pub pages: Vec<Vec<Shape>>,
    pub title: String,
    /// Whether it is for both sides of the paper.
    pub is_duplex: bool,
    pub language: &'static dyn Language,
}

impl Canvas {
    pub fn new(width: f32, height: f32, title: &str, language: &'static dyn Language) -> Self {
        Self {
            width,
            height,
            fonts: Fonts::new(),
            pages: Vec::new(),
            title: title.into(),
            is_duplex: false,
            language,
        }
    }

    pub fn new_page(&mut self) {
        self.pages.push(Vec::new());
    }

    /// Leaves the back of the last page blank, if the next page would be printed there.
    pub fn end_sheet(&mut self) {
        if self.is_duplex && self.pages.len() % 2 == 1 {
            self.new_page();
        }
    }

    pub fn draw(&mut self, shape: Shape) {
        self.pages.last_mut().expect("a page is started before it is drawn on").push(shape);
    }

    pub fn measure(&self, text: &str, style: TextStyle) -> f32 {
        self.fonts.width(text, style.size, style.bold)
    }

    /// `style`, made smaller if need be so that `text` is no wider than `room`.
    pub fn fitted(&self, text: &str, style: TextStyle, room: f32) -> TextStyle {
        TextStyle { size: style.size * (room / self.measure(text, style)).min(1.0), ..style }
    }

    /// `text` in lines that are no wider than `room`, unless one word is.
    pub fn wrapped(&self, text: &str, style: TextStyle, room: f32) -> Vec<String> {
        self.packed(
            &Vec::from_iter(unbreakable(text).into_iter().map(str::to_owned)),
            "",
            style,
            room,
        )
    }

    /// The same for pieces that must stay whole, with `between` them.
    pub fn packed(
        &self,
        pieces: &[String],
        between: &str,
        style: TextStyle,
        room: f32,
    ) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        let fits = |line: &str| self.measure(line.trim_end(), style) <= room;
        for piece in pieces {
            match lines.last_mut() {
                Some(line) if fits(&format!("{line}{between}{piece}")) => {
                    line.extend([between, piece]);
                }
                _ => lines.push(piece.clone()),
            }
        }
        lines.iter().map(|line| line.trim_end().to_owned()).collect()
    }

    /// Writes one line of text with its baseline at `y`.
    pub fn text(&mut self, (x, y): (f32, f32), align: Align, style: TextStyle, text: &str) {
        let (width, TextStyle { size, bold, grey }) = (self.measure(text, style), style);
        let x = x - width * f32::from(align as u8) / 2.0;
        self.draw(Shape::Text { x, y, width, size, bold, grey, text: text.into() });
    }

    /// Writes a message on one line.
    pub fn say(&mut self, place: (f32, f32), align: Align, style: TextStyle, message: &Message) {
        self.text(place, align, style, &self.language.plain(message));
    }

    /// The same from the left, in smaller type if it would be wider than `room`.
    pub fn say_within(
        &mut self,
        place: (f32, f32),
        room: f32,
        style: TextStyle,
        message: &Message,
    ) {
        let text = self.language.plain(message);
        self.text(place, Align::Left, self.fitted(&text, style, room), &text);
    }

    /// Draws a thin horizontal line.
    pub fn rule(&mut self, left: f32, right: f32, y: f32, grey: f32) {
        self.draw(Shape::Line { from: (left, y), to: (right, y), grey });
    }

    /// Outlines a box with round corners.
    pub fn card(&mut self, (x, y): (f32, f32), (width, height): (f32, f32)) {
        self.draw(Shape::Box { x, y, width, height, radius: 5.0, filled: false });
    }
}
