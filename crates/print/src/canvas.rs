//! Pages to draw on, in points from the top left, in black and greys.

use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref, Str, TextStr};

use crate::font::Font;

const FONT_NAMES: [Name; 2] = [Name(b"Regular"), Name(b"Bold")];

#[derive(Clone, Copy)]
pub(crate) struct Style {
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
    fonts: [Font; 2],
    pages: Vec<Content>,
}

impl Canvas {
    pub fn new(width: f32, height: f32) -> Self {
        Self { width, height, fonts: [Font::regular(), Font::bold()], pages: Vec::new() }
    }

    pub fn new_page(&mut self) {
        self.pages.push(Content::new());
    }

    fn page(&mut self) -> &mut Content {
        self.pages.last_mut().expect("a page is started before it is drawn on")
    }

    pub fn measure(&self, text: &str, style: Style) -> f32 {
        self.fonts[usize::from(style.bold)].width(text, style.size)
    }

    /// `style`, made smaller if need be so that `text` is no wider than `room`.
    pub fn fitted(&self, text: &str, style: Style, room: f32) -> Style {
        Style { size: style.size * (room / self.measure(text, style)).min(1.0), ..style }
    }

    /// `text` in lines that are no wider than `room`, unless one word is.
    pub fn wrapped(&self, text: &str, style: Style, room: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split(' ') {
            match lines.last_mut() {
                Some(line) if self.measure(&format!("{line} {word}"), style) <= room => {
                    line.extend([" ", word]);
                }
                _ => lines.push(word.to_owned()),
            }
        }
        lines
    }

    /// Writes one line of text with its baseline at `y`.
    pub fn text(&mut self, (x, y): (f32, f32), align: Align, style: Style, text: &str) {
        let x = x - self.measure(text, style) * f32::from(align as u8) / 2.0;
        let (font, y) = (usize::from(style.bold), self.height - y);
        let codes = self.fonts[font].encode(text);
        let page = self.page().set_fill_gray(style.grey).begin_text();
        page.set_font(FONT_NAMES[font], style.size).next_line(x, y).show(Str(&codes)).end_text();
    }

    /// Draws a thin level line.
    pub fn rule(&mut self, left: f32, right: f32, y: f32, grey: f32) {
        let y = self.height - y;
        self.page()
            .set_stroke_gray(grey)
            .set_line_width(0.5)
            .move_to(left, y)
            .line_to(right, y)
            .stroke();
    }

    /// Outlines a box with round corners.
    pub fn card(&mut self, (left, top): (f32, f32), (width, height): (f32, f32)) {
        const RADIUS: f32 = 5.0;
        // A control point this far from the corner makes a curve that is very nearly a circle.
        const PULL: f32 = RADIUS * 0.448;
        let (right, top) = (left + width, self.height - top);
        let bottom = top - height;
        self.page()
            .set_stroke_gray(0.0)
            .set_line_width(1.2)
            .move_to(left + RADIUS, top)
            .line_to(right - RADIUS, top)
            .cubic_to(right - PULL, top, right, top - PULL, right, top - RADIUS)
            .line_to(right, bottom + RADIUS)
            .cubic_to(right, bottom + PULL, right - PULL, bottom, right - RADIUS, bottom)
            .line_to(left + RADIUS, bottom)
            .cubic_to(left + PULL, bottom, left, bottom + PULL, left, bottom + RADIUS)
            .line_to(left, top - RADIUS)
            .cubic_to(left, top - PULL, left + PULL, top, left + RADIUS, top)
            .close_and_stroke();
    }

    pub fn finish(self, title: &str) -> Vec<u8> {
        let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
        let (catalog, tree) = (next.bump(), next.bump());
        pdf.catalog(catalog).pages(tree).lang(TextStr("en"));
        pdf.document_info(next.bump()).title(TextStr(title)).creator(TextStr("Fourfold"));
        let fonts = self.fonts.each_ref().map(|font| font.embed(&mut pdf, &mut next));
        let mut pages = Vec::new();
        for content in self.pages {
            let (page, stream) = (next.bump(), next.bump());
            let size = Rect::new(0.0, 0.0, self.width, self.height);
            pdf.page(page)
                .parent(tree)
                .media_box(size)
                .contents(stream)
                .resources()
                .fonts()
                .pairs(FONT_NAMES.into_iter().zip(fonts));
            pdf.stream(stream, &deflate(&content.finish())).filter(Filter::FlateDecode);
            pages.push(page);
        }
        pdf.pages(tree).count(pages.len() as i32).kids(pages);
        pdf.finish()
    }
}

pub(crate) fn deflate(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 6)
}
