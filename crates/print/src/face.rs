//! The numbers of a puzzle on their cards, and its target. A fraction is stacked.

use fourfold_core::arithmetic::{Numeral, Position};
use fourfold_words::{Language, msg};

use crate::canvas::{Align, Canvas, Shape, TextStyle};
use crate::pages::{BODY, LABEL};
use crate::working::signed;

/// The size of a fraction's digits, as a share of a whole number's.
const SMALLER: f32 = 0.7;
/// Digits stand this share of their size tall.
const DIGIT_HEIGHT: f32 = 0.71;
/// Between the two outlines of a target, which tell it from a number to use.
const RIM: f32 = 2.5;
const CAPTION: TextStyle = TextStyle { size: 7.5, ..BODY };

pub(crate) enum Face {
    Line(String),
    Stacked { sign: String, top: String, bottom: String },
}

impl Face {
    fn new(number: Numeral, language: &dyn Language) -> Self {
        let text = language.figures(&number.to_string());
        match text.split_once('/') {
            Some((top, bottom)) => {
                let (sign, top) = top.split_at(top.starts_with('-').into());
                Self::Stacked { sign: signed(sign), top: top.into(), bottom: bottom.into() }
            }
            None => Self::Line(signed(text)),
        }
    }

    pub fn all(position: &Position, language: &dyn Language) -> Vec<Self> {
        position.numbers().numerals().map(|number| Self::new(number, language)).collect()
    }

    pub fn target(position: &Position, language: &dyn Language) -> Self {
        Self::new(position.exact_target().numeral(), language)
    }

    pub fn width(&self, canvas: &Canvas, size: f32) -> f32 {
        let width = |text| canvas.measure(text, TextStyle { size, ..LABEL });
        match self {
            Self::Line(text) => width(text),
            Self::Stacked { sign, top, bottom } => {
                SMALLER * (width(sign) + width(top).max(width(bottom))) + 0.2 * size
            }
        }
    }

    /// The largest size, up to `most`, at which each of `faces` fits a card this wide.
    pub fn size_on(faces: &[Self], canvas: &Canvas, card: f32, most: f32) -> f32 {
        faces.iter().map(|face| (card - 7.0) / face.width(canvas, 1.0)).fold(most, f32::min)
    }

    /// Draws it on a card that has this corner.
    pub fn draw_card(&self, canvas: &mut Canvas, (x, y): (f32, f32), card: (f32, f32), size: f32) {
        canvas.card((x, y), card);
        self.draw(canvas, (x + card.0 / 2.0, y + card.1 / 2.0), size);
    }

    /// Draws it as a target: with a caption, in a double outline that has this corner.
    pub fn draw_target(
        &self,
        canvas: &mut Canvas,
        (x, y): (f32, f32),
        (width, height): (f32, f32),
        size: f32,
    ) {
        for inset in [0.0, RIM] {
            canvas.draw(Shape::Box {
                x: x + inset,
                y: y + inset,
                width: width - 2.0 * inset,
                height: height - 2.0 * inset,
                radius: 10.0 - inset,
                filled: false,
            });
        }
        let (middle, caption) = (x + width / 2.0, canvas.language.plain(&msg!("paper-target")));
        let style = canvas.fitted(&caption, CAPTION, width - 14.0);
        canvas.text((middle, y + 12.0), Align::Centre, style, &caption);
        self.draw(canvas, (middle, y + (height + 11.0) / 2.0), size);
    }

    /// Centres it on a point.
    fn draw(&self, canvas: &mut Canvas, (x, y): (f32, f32), size: f32) {
        let (sign, top, bottom) = match self {
            Self::Line(text) => {
                let place = (x, y + DIGIT_HEIGHT * size / 2.0);
                return canvas.text(place, Align::Centre, TextStyle { size, ..LABEL }, text);
            }
            Self::Stacked { sign, top, bottom } => (sign, top, bottom),
        };
        let (half, small) =
            (self.width(canvas, size) / 2.0, TextStyle { size: SMALLER * size, ..LABEL });
        let (left, gap) = (x - half + canvas.measure(sign, small), 0.18 * small.size);
        let (middle, tall) = ((left + x + half) / 2.0, DIGIT_HEIGHT * small.size);
        if !sign.is_empty() {
            canvas.text((x - half - gap / 2.0, y + tall / 2.0), Align::Left, small, sign);
        }
        canvas.text((middle, y - gap), Align::Centre, small, top);
        canvas.text((middle, y + gap + tall), Align::Centre, small, bottom);
        // A line would be too thin beside bold digits.
        canvas.draw(Shape::Box {
            x: left,
            y: y - 0.04 * small.size,
            width: x + half - left,
            height: 0.08 * small.size,
            radius: 0.0,
            filled: true,
        });
    }
}
