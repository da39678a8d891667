//! Noto Sans, and Droid Sans Fallback for Chinese, measured and embedded with only the glyphs in use.

use std::collections::BTreeMap;
#[cfg(target_family = "wasm")]
use std::sync::OnceLock;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;
use ttf_parser::{Face, GlyphId};
use unicode_normalization::char::is_combining_mark;

use crate::pdf::deflate;

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// Whether to look for a character in the font for Chinese: Han, kana, their punctuation, and signs
/// such as ① and ★.
pub fn is_han(c: char) -> bool {
    matches!(c, '\u{2100}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{fe30}'..='\u{fe4f}' | '\u{ff00}'..='\u{ffef}')
}

#[cfg(not(target_family = "wasm"))]
fn han_font() -> Option<&'static [u8]> {
    mupdf_fonts_droid::cjk_font(0, false).map(|font| font.data)
}

/// That font is 5 MB, so a browser fetches it only once a sheet has been refused for want of it.
#[cfg(target_family = "wasm")]
pub static HAN_FONT: OnceLock<Vec<u8>> = OnceLock::new();

#[cfg(target_family = "wasm")]
fn han_font() -> Option<&'static [u8]> {
    HAN_FONT.get().map(Vec::as_slice)
}

/// The fonts of one document.
pub(crate) struct Fonts(Vec<Font>);

impl Fonts {
    /// The place of the font for Chinese, after the regular and the bold.
    pub const HAN: usize = 2;

    pub fn new() -> Self {
        Self([Font::regular(), Font::bold()].into_iter().chain(Font::han()).collect())
    }

    /// The place of the font that sets a character.
    fn choice(&self, c: char, bold: bool) -> usize {
        let is_lacking = is_han(c) && self.0[usize::from(bold)].face.glyph_index(c).is_none();
        if is_lacking && self.0.len() > Self::HAN { Self::HAN } else { bold.into() }
    }

    /// Text is set one glyph after another, so a mark that must be placed on a letter is
    /// refused along with whatever the fonts lack.
    pub fn first_unprintable(&self, text: &str, bold: bool) -> Option<char> {
        let lacks = |c| self.0[self.choice(c, bold)].face.glyph_index(c).is_none();
        text.chars().find(|&c| c.is_control() || is_combining_mark(c) || lacks(c))
    }

    pub fn width(&self, text: &str, size: f32, bold: bool) -> f32 {
        let advance = |c| {
            let font = &self.0[self.choice(c, bold)];
            font.advance(font.glyph(c))
        };
        text.chars().map(advance).sum::<f32>() * size / 1000.0
    }

    /// Text in runs of two-byte codes, each with the place of its font. No character of it can reach
    /// the PDF's syntax.
    pub fn encode(&mut self, text: &str, bold: bool) -> Vec<(usize, Vec<u8>)> {
        let first = text.chars().next().map_or(bold.into(), |c| self.choice(c, bold));
        let mut runs = vec![(first, Vec::new())];
        for c in text.chars() {
            let place = self.choice(c, bold);
            let code = self.0[place].code(c).to_be_bytes();
            match runs.last_mut() {
                Some((font, codes)) if *font == place => codes.extend(code),
                _ => runs.push((place, code.into())),
            }
        }
        runs
    }

    /// Writes them into `pdf` in order, but that for Chinese only if it was used.
    pub fn embed(&self, pdf: &mut Pdf, next: &mut Ref) -> Vec<Ref> {
        let is_wanted =
            |(place, font): &(_, &Font)| *place < Self::HAN || !font.characters.is_empty();
        self.0.iter().enumerate().filter(is_wanted).map(|(_, font)| font.embed(pdf, next)).collect()
    }
}

struct Font {
    /// The six letters and the plus mark it as a subset.
    name: &'static str,
    data: &'static [u8],
    face: Face<'static>,
    glyphs: GlyphRemapper,
    /// The character of each code in use, so that the text can be searched and copied.
    characters: BTreeMap<u16, char>,
}

impl Font {
    fn regular() -> Self {
        Self::new("FFOLDR+NotoSans-Regular", notosans::REGULAR_TTF)
    }

    fn bold() -> Self {
        Self::new("FFOLDB+NotoSans-Bold", notosans::BOLD_TTF)
    }

    /// The font for Chinese, which has one weight.
    fn han() -> Option<Self> {
        han_font().map(|data| Self::new("FFOLDH+DroidSansFallback", data))
    }

    fn new(name: &'static str, data: &'static [u8]) -> Self {
        let face = Face::parse(data, 0).expect("a font that is built in");
        Self { name, data, face, glyphs: GlyphRemapper::new(), characters: BTreeMap::new() }
    }

    fn code(&mut self, c: char) -> u16 {
        let code = self.glyphs.remap(self.glyph(c).0);
        self.characters.entry(code).or_insert(c);
        code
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
    fn embed(&self, pdf: &mut Pdf, next: &mut Ref) -> Ref {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fonts_have_every_character_of_every_language() {
        let locales = concat!(env!("CARGO_MANIFEST_DIR"), "/../words/locales");
        for language in fourfold_words::language_names() {
            for file in ["code", "common", "language", "paper", "reasoning"] {
                let words = std::fs::read_to_string(format!("{locales}/{language}/{file}.ftl"));
                let words = words.unwrap().replace(['\r', '\n'], "");
                for bold in [false, true] {
                    assert_eq!(Fonts::new().first_unprintable(&words, bold), None, "{language}");
                }
            }
        }
    }
}
