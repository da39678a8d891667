//! The number on a card, where a fraction is stacked.

use fourfold_core::arithmetic::Position;

use crate::canvas::{Align, Canvas, Shape, TextStyle, turned};
use crate::working::signed;

/// The size of a fraction's digits, as a share of a whole number's.
const SMALLER: f32 = 0.7;
/// Digits stand this share of their size tall.
pub(crate) const DIGIT_HEIGHT: f32 = 0.71;

pub(crate) enum Face {
    Line(String),
    Stacked { sign: String, top: String, bottom: String },
}

impl Face {
    pub fn all(position: &Position) -> Vec<Self> {
        let face = |text: String| match text.split_once('/') {
            Some((top, bottom)) => {
                let (sign, top) = top.split_at(top.starts_with('-').into());
                Self::Stacked { sign: signed(sign), top: top.into(), bottom: bottom.into() }
            }
            None => Self::Line(signed(text)),
        };
        position.numbers().numerals().map(|card| face(card.to_string())).collect()
    }

    pub fn width(&self, canvas: &Canvas, style: TextStyle) -> f32 {
        match self {
            Self::Line(text) => canvas.measure(text, style),
            Self::Stacked { sign, top, bottom } => {
                let width = |text| SMALLER * canvas.measure(text, style);
                width(sign) + width(top).max(width(bottom)) + 0.2 * style.size
            }
        }
    }

    /// As [`Canvas::turned_text`]. A fraction's line is level with the middle of a digit.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        (x, y): (f32, f32),
        turns: u8,
        align: Align,
        style: TextStyle,
    ) {
        let (sign, top, bottom) = match self {
            Self::Line(text) => return canvas.turned_text((x, y), turns, align, style, text),
            Self::Stacked { sign, top, bottom } => (sign, top, bottom),
        };
        let width = self.width(canvas, style);
        let small = TextStyle { size: SMALLER * style.size, ..style };
        let at = |along: f32, down: f32| {
            let start = -width * f32::from(align as u8) / 2.0;
            let (dx, dy) = turned((start + along, down - DIGIT_HEIGHT * style.size / 2.0), turns);
            (x + dx, y + dy)
        };
        let (left, gap) = (canvas.measure(sign, small), 0.18 * small.size);
        let (middle, tall) = ((left + width) / 2.0, DIGIT_HEIGHT * small.size);
        if !sign.is_empty() {
            canvas.turned_text(at(-gap / 2.0, tall / 2.0), turns, Align::Left, small, sign);
        }
        canvas.turned_text(at(middle, -gap), turns, Align::Centre, small, top);
        canvas.turned_text(at(middle, gap + tall), turns, Align::Centre, small, bottom);
        // A line would be too thin beside bold digits.
        let (a, b) = (at(left, -0.04 * small.size), at(width, 0.04 * small.size));
        canvas.draw(Shape::Box {
            x: a.0.min(b.0),
            y: a.1.min(b.1),
            width: (a.0 - b.0).abs(),
            height: (a.1 - b.1).abs(),
            radius: 0.0,
            filled: true,
        });
    }
}
