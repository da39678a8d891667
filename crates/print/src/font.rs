//! Noto Sans, measured and embedded with only the glyphs in use.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;
use ttf_parser::{Face, GlyphId};
use unicode_normalization::char::is_combining_mark;

use crate::pdf::deflate;

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub(crate) struct Font {
    /// The six letters and the plus mark it as a subset.
    name: &'static str,
    data: &'static [u8],
    face: Face<'static>,
    glyphs: GlyphRemapper,
    /// The character of each code in use, so that the text can be searched and copied.
    characters: BTreeMap<u16, char>,
}

impl Font {
    pub fn regular() -> Self {
        Self::new("FFOLDR+NotoSans-Regular", notosans::REGULAR_TTF)
    }

    pub fn bold() -> Self {
        Self::new("FFOLDB+NotoSans-Bold", notosans::BOLD_TTF)
    }

    fn new(name: &'static str, data: &'static [u8]) -> Self {
        let face = Face::parse(data, 0).expect("a font that is built in");
        Self { name, data, face, glyphs: GlyphRemapper::new(), characters: BTreeMap::new() }
    }

    /// Text is set one glyph after another, so a mark that must be placed on a letter is
    /// refused along with whatever the font lacks.
    pub fn first_unprintable(&self, text: &str) -> Option<char> {
        text.chars()
            .find(|&c| c.is_control() || is_combining_mark(c) || self.face.glyph_index(c).is_none())
    }

    pub fn width(&self, text: &str, size: f32) -> f32 {
        text.chars().map(|c| self.advance(self.glyph(c))).sum::<f32>() * size / 1000.0
    }

    /// Text as two-byte codes. No character of it can reach the PDF's syntax.
    pub fn encode(&mut self, text: &str) -> Vec<u8> {
        let code = |c: char| {
            let code = self.glyphs.remap(self.glyph(c).0);
            self.characters.entry(code).or_insert(c);
            code.to_be_bytes()
        };
        text.chars().flat_map(code).collect()
    }

    fn glyph(&self, c: char) -> GlyphId {
        self.face.glyph_index(c).unwrap_or_default()
    }

    fn advance(&self, glyph: GlyphId) -> f32 {
        self.thousandths(self.face.glyph_hor_advance(glyph).unwrap_or(0))
    }

    fn thousandths(&self, units: impl Into<f32>) -> f32 {
        units.into() * 1000.0 / f32::from(self.face.units_per_em())
    }

    /// Writes the font into `pdf`, taking object numbers from `next`.
    pub fn embed(&self, pdf: &mut Pdf, next: &mut Ref) -> Ref {
        let [font, descendant, descriptor, unicode, file] = [(); 5].map(|()| next.bump());
        let name = Name(self.name.as_bytes());
        pdf.type0_font(font)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(descendant)
            .to_unicode(unicode);
        pdf.cid_font(descendant)
            .subtype(CidFontType::Type2)
            .base_font(name)
            .system_info(IDENTITY)
            .font_descriptor(descriptor)
            .cid_to_gid_map_predefined(Name(b"Identity"))
            .widths()
            .consecutive(0, self.glyphs.remapped_gids().map(|glyph| self.advance(GlyphId(glyph))));
        let bounds = self.face.global_bounding_box();
        let [left, bottom, right, top] = [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max]
            .map(|edge| self.thousandths(edge));
        pdf.font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(0.0)
            .ascent(self.thousandths(self.face.ascender()))
            .descent(self.thousandths(self.face.descender()))
            .cap_height(
                self.thousandths(self.face.capital_height().unwrap_or(self.face.ascender())),
            )
            .stem_v(80.0)
            .font_file2(file);
        let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        self.characters.iter().for_each(|(&code, &c)| map.pair(code, c));
        pdf.cmap(unicode, &map.finish());
        let subset =
            subsetter::subset(self.data, 0, &self.glyphs).expect("a font that is built in");
        pdf.stream(file, &deflate(&subset))
            .filter(Filter::FlateDecode)
            .pair(Name(b"Length1"), subset.len() as i32);
        font
    }
}
