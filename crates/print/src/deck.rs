//! Cards to cut out. Each side of a card faces one player, with all the numbers upright.

use fourfold_core::arithmetic::Generated;
use fourfold_words::{Language, list, msg};

use crate::canvas::{Align, Canvas, Shape, TextStyle, turned};
use crate::face::{DIGIT_HEIGHT, Face};
use crate::pages::{BODY, LABEL, Pages, QUIET};
use crate::selection::Selection;
use crate::working::{Working, signed};
use crate::{Worksheet, rule};

/// Three across and four down fit both A4 and Letter. A card is 62 mm square.
const ACROSS: usize = 3;
const DOWN: usize = 4;
pub(crate) const CARDS_ON_A_PAGE: u32 = (ACROSS * DOWN) as u32;
const SIDE: f32 = 176.0;

/// The bands of numbers go round a card like the sails of a windmill, this far from its edges.
const INSET: f32 = 9.0;
const BAND: f32 = 32.0;
const BAND_GAP: f32 = 4.0;
const DOT: f32 = 4.0;

/// Cutting marks keep this far from the cards, and are this long.
const MARK: (f32, f32) = (4.0, 12.0);

const NUMBER: TextStyle = TextStyle { size: 21.0, ..LABEL };

pub(crate) fn draw(
    sheet: &Worksheet,
    language: &'static dyn Language,
    selection: &Selection,
) -> Canvas {
    let mut canvas = Pages::new(sheet, language, &msg!("paper-deck-title")).canvas;
    // The grid is centred, so that it is in the same place on both sides of the paper.
    let left = (canvas.width - ACROSS as f32 * SIDE) / 2.0;
    let top = (canvas.height - DOWN as f32 * SIDE) / 2.0;
    let centre = |column: usize, at: usize| {
        (left + (column as f32 + 0.5) * SIDE, top + ((at / ACROSS) as f32 + 0.5) * SIDE)
    };
    let rules = selection.versions[0][0].position().rules();
    for cards in selection.versions[0].chunks(ACROSS * DOWN) {
        canvas.new_page();
        cutting_marks(&mut canvas, (left, top));
        let footer = msg!("paper-deck-footer", seed = sheet.seed);
        canvas.say(
            (left + 8.0, top + DOWN as f32 * SIDE + 16.0),
            Align::Left,
            TextStyle { size: 5.5, ..QUIET },
            &footer,
        );
        if !rules.is_plain() {
            let rule = list!("list-sentences", rule::sentences(rules, None));
            canvas.say_within((left, top - 21.0), ACROSS as f32 * SIDE, QUIET, &rule);
        }
        for (at, card) in cards.iter().enumerate() {
            front(&mut canvas, card, centre(at % ACROSS, at));
        }
        // Turning the sheet over reverses each row.
        canvas.new_page();
        for (at, card) in cards.iter().enumerate() {
            back(&mut canvas, card, selection.is_whole, centre(ACROSS - 1 - at % ACROSS, at));
        }
    }
    canvas
}

fn cutting_marks(canvas: &mut Canvas, (left, top): (f32, f32)) {
    let (right, bottom) = (left + ACROSS as f32 * SIDE, top + DOWN as f32 * SIDE);
    let mut mark = |(x, y): (f32, f32), (dx, dy): (f32, f32)| {
        let along = |distance: f32| (x + dx * distance, y + dy * distance);
        canvas.draw(Shape::Line { from: along(MARK.0), to: along(MARK.0 + MARK.1), grey: 0.0 });
    };
    let (columns, rows) = (
        (0..=ACROSS).map(|at| left + at as f32 * SIDE),
        (0..=DOWN).map(|at| top + at as f32 * SIDE),
    );
    for x in columns.clone() {
        mark((x, top), (0.0, -1.0));
        mark((x, bottom), (0.0, 1.0));
    }
    for y in rows.clone() {
        mark((left, y), (-1.0, 0.0));
        mark((right, y), (1.0, 0.0));
    }
    // The first cut takes those away, so each corner has a faint cross too.
    for (x, y) in columns.flat_map(|x| rows.clone().map(move |y| (x, y))) {
        canvas.draw(Shape::Line { from: (x - 3.0, y), to: (x + 3.0, y), grey: 0.6 });
        canvas.draw(Shape::Line { from: (x, y - 3.0), to: (x, y + 3.0), grey: 0.6 });
    }
}

fn front(canvas: &mut Canvas, card: &Generated, (x, y): (f32, f32)) {
    let position = card.position();
    let numbers = Face::all(&position);
    let (edge, length) = (SIDE / 2.0 - INSET, SIDE - 2.0 * INSET - BAND - BAND_GAP);
    let widths = |style| numbers.iter().map(|face| face.width(canvas, style)).collect::<Vec<_>>();
    // Each number has a cell of its own, at least a digit wider than itself.
    let needed = widths(NUMBER).iter().sum::<f32>() + 0.6 * NUMBER.size * numbers.len() as f32;
    let style = TextStyle { size: NUMBER.size * (length / needed).min(1.0), ..NUMBER };
    let widths = widths(style);
    let gap = (length - widths.iter().sum::<f32>()) / numbers.len() as f32;
    for turns in 0..4 {
        // Offsets from the centre, as the player at this side sees them.
        let at = |step| {
            let (dx, dy) = turned(step, turns);
            (x + dx, y + dy)
        };
        let (a, b) = (at((-edge, edge - BAND)), at((length - edge, edge)));
        canvas.card((a.0.min(b.0), a.1.min(b.1)), ((a.0 - b.0).abs(), (a.1 - b.1).abs()));
        let mut along = gap / 2.0 - edge;
        for (cell, (face, width)) in numbers.iter().zip(&widths).enumerate() {
            if cell > 0 {
                let [from, to] = [edge - BAND, edge].map(|down| at((along - gap / 2.0, down)));
                canvas.draw(Shape::Line { from, to, grey: 0.4 });
            }
            let place = at((along, edge - (BAND - DIGIT_HEIGHT * style.size) / 2.0));
            face.draw(canvas, place, turns, Align::Left, style);
            along += width + gap;
        }
        let aim =
            canvas.language.plain(&msg!("paper-deck-target", target = signed(position.target())));
        let aim_style = canvas.fitted(&aim, BODY, 56.0);
        canvas.turned_text(at((0.0, edge - BAND - 7.0)), turns, Align::Centre, aim_style, &aim);
    }
    // From one dot for easy to four for expert, as on a die.
    let dots: &[(f32, f32)] = match card.rating().map_or(0, |rating| rating.level() as usize) {
        0 => &[(0.0, 0.0)],
        1 => &[(-1.0, 1.0), (1.0, -1.0)],
        2 => &[(-1.3, 1.3), (0.0, 0.0), (1.3, -1.3)],
        _ => &[(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)],
    };
    for (dx, dy) in dots {
        let (x, y) = (x + 1.6 * DOT * dx - DOT, y + 1.6 * DOT * dy - DOT);
        canvas.draw(Shape::Box {
            x,
            y,
            width: 2.0 * DOT,
            height: 2.0 * DOT,
            radius: DOT,
            filled: true,
        });
    }
}

/// It has no border, and keeps well inside the card, since printers shift the second side a little.
fn back(canvas: &mut Canvas, card: &Generated, is_whole: bool, (x, y): (f32, f32)) {
    const ROOM: f32 = SIDE - 32.0;
    const LINE: f32 = 13.5;
    const MOST_LINES: usize = 10;
    let Working { hand, answer, steps, others } = Working::new(card, is_whole);
    let mut lines = vec![(QUIET, hand), (LABEL, answer)];
    // House rules can take more steps than there are lines.
    let steps = steps.chunks(steps.len().div_ceil(MOST_LINES - 2).max(1)).map(|it| it.join(",   "));
    lines.extend(steps.map(|step| (TextStyle { size: 10.0, ..BODY }, step)));
    let spare = MOST_LINES.saturating_sub(lines.len()).min(3);
    lines.extend(others.iter().take(spare).map(|other| (QUIET, canvas.language.plain(other))));
    let top = y - (lines.len() as f32 - 1.6) * LINE / 2.0;
    for (at, (style, text)) in lines.iter().enumerate() {
        canvas.text(
            (x, top + at as f32 * LINE),
            Align::Centre,
            canvas.fitted(text, *style, ROOM),
            text,
        );
    }
}
