//! A canvas as a PDF.

use fourfold_words::msg;
use pdf_writer::types::TextRenderingMode;
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref, Str, TextStr};

use crate::canvas::{Canvas, Shape};
use crate::font::Fonts;

const FONT_NAMES: [Name; 3] = [Name(b"Regular"), Name(b"Bold"), Name(b"Han")];

/// Chinese is made bold by an outline of this share of its size.
const EMBOLDENING: f32 = 0.03;

/// A PDF measures from the foot of the page, which is `foot` below the top.
fn write(page: &mut Content, shape: &Shape, fonts: &mut Fonts, foot: f32) {
    match *shape {
        Shape::Text { x, y, size, bold, grey, ref text, .. } => {
            page.set_fill_gray(grey).begin_text();
            for (at, (font, codes)) in fonts.encode(text, bold).into_iter().enumerate() {
                page.set_font(FONT_NAMES[font], size);
                if at == 0 {
                    page.set_text_matrix([1.0, 0.0, 0.0, 1.0, x, foot - y]);
                }
                if bold && font == Fonts::HAN {
                    page.set_stroke_gray(grey).set_line_width(EMBOLDENING * size);
                    page.set_text_rendering_mode(TextRenderingMode::FillStroke).show(Str(&codes));
                    page.set_text_rendering_mode(TextRenderingMode::Fill);
                } else {
                    page.show(Str(&codes));
                }
            }
            page.end_text();
        }
        Shape::Line { from, to, grey } => {
            page.set_stroke_gray(grey).set_line_width(0.5);
            page.move_to(from.0, foot - from.1).line_to(to.0, foot - to.1).stroke();
        }
        Shape::Box { x: left, y, width, height, radius, filled } => {
            // A control point this far from the corner makes a curve that is very nearly a circle.
            let pull = radius * 0.448;
            let (right, top, bottom) = (left + width, foot - y, foot - y - height);
            page.set_stroke_gray(0.0)
                .set_fill_gray(0.0)
                .set_line_width(1.2)
                .move_to(left + radius, top)
                .line_to(right - radius, top)
                .cubic_to(right - pull, top, right, top - pull, right, top - radius)
                .line_to(right, bottom + radius)
                .cubic_to(right, bottom + pull, right - pull, bottom, right - radius, bottom)
                .line_to(left + radius, bottom)
                .cubic_to(left + pull, bottom, left, bottom + pull, left, bottom + radius)
                .line_to(left, top - radius)
                .cubic_to(left, top - pull, left + pull, top, left + radius, top);
            if filled {
                page.fill_nonzero()
            } else {
                page.close_and_stroke()
            };
        }
    }
}

impl Canvas {
    pub fn into_pdf(mut self) -> Vec<u8> {
        let (title, pages) = (&self.title, &self.pages);
        let content = |shapes: &Vec<Shape>| {
            let mut content = Content::new();
            shapes
                .iter()
                .for_each(|shape| write(&mut content, shape, &mut self.fonts, self.height));
            content
        };
        let contents: Vec<Content> = pages.iter().map(content).collect();
        let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
        let (catalog, tree) = (next.bump(), next.bump());
        // The backs of cards are mirrored from left to right, which takes the long edge. Scaling
        // would change their size, and could shift one side against the other.
        let duplex = if self.is_duplex { "DuplexFlipLongEdge" } else { "Simplex" };
        pdf.catalog(catalog)
            .pages(tree)
            .lang(TextStr(&self.language.plain(&msg!("language-tag"))))
            .viewer_preferences()
            .pair(Name(b"Duplex"), Name(duplex.as_bytes()))
            .pair(Name(b"PrintScaling"), Name(b"None"));
        pdf.document_info(next.bump()).title(TextStr(title)).creator(TextStr("Fourfold"));
        let fonts = self.fonts.embed(&mut pdf, &mut next);
        let mut pages = Vec::new();
        for content in contents {
            let (page, stream) = (next.bump(), next.bump());
            let size = Rect::new(0.0, 0.0, self.width, self.height);
            pdf.page(page)
                .parent(tree)
                .media_box(size)
                .contents(stream)
                .resources()
                .fonts()
                .pairs(FONT_NAMES.into_iter().zip(fonts.iter().copied()));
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
