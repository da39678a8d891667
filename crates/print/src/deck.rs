//! Cards to cut out. Each has its target, its numbers and its rule, and its solution behind.

use fourfold_words::{Language, Message, list, msg};

use crate::canvas::{Align, Canvas, Shape, TextStyle};
use crate::face::Face;
use crate::pages::{BODY, LABEL, Pages, QUIET};
use crate::working::Working;
use crate::{Sum, Worksheet, rule};

/// Three across and four down fit both A4 and Letter. A card is 62 mm square.
const ACROSS: usize = 3;
const DOWN: usize = 4;
pub(crate) const CARDS_ON_A_PAGE: u32 = (ACROSS * DOWN) as u32;
const SIDE: f32 = 176.0;

/// What is on a front keeps this far from its edges, to allow for a crooked cut.
const INSET: f32 = 10.0;
const WIDTH: f32 = SIDE - 2.0 * INSET;
const TARGET_HEIGHT: f32 = 50.0;
/// The height of all the numbers, in one row or two.
const HAND_HEIGHT: f32 = 56.0;
const GAP: f32 = 4.0;
const NUMBER_SIZE: f32 = 24.0;
const OPERATORS: TextStyle = TextStyle { size: 16.0, ..LABEL };
const DOT: f32 = 5.0;

/// Cutting marks keep this far from the cards, and are this long.
const MARK: (f32, f32) = (4.0, 12.0);

pub(crate) fn draw(sheet: &Worksheet, language: &'static dyn Language, sums: &[Sum]) -> Canvas {
    let Pages { mut canvas, seed, .. } = Pages::new(sheet, language, &msg!("paper-deck-title"));
    // The grid is centred, so that it is in the same place on both sides of the paper.
    let left = (canvas.width - ACROSS as f32 * SIDE) / 2.0;
    let top = (canvas.height - DOWN as f32 * SIDE) / 2.0;
    let centre = |column: usize, at: usize| {
        (left + (column as f32 + 0.5) * SIDE, top + ((at / ACROSS) as f32 + 0.5) * SIDE)
    };
    let footer = match seed {
        Some(seed) => msg!("paper-deck-footer", seed),
        None => msg!("paper-deck-footer-given"),
    };
    let (warnings, shows_levels) = (rule::warnings(sums), rule::may_show_levels(sums));
    for cards in sums.chunks(ACROSS * DOWN) {
        canvas.new_page();
        cutting_marks(&mut canvas, (left, top));
        canvas.say(
            (left + 8.0, top + DOWN as f32 * SIDE + 16.0),
            Align::Left,
            TextStyle { size: 5.5, ..QUIET },
            &footer,
        );
        for (at, card) in cards.iter().enumerate() {
            let (x, y) = centre(at % ACROSS, at);
            let top = y - WIDTH / 2.0;
            numbers(&mut canvas, card, (x, top));
            card_rule(&mut canvas, card, &warnings, (x, top + TARGET_HEIGHT + HAND_HEIGHT + 19.0));
            if let Some(level) = card.level.filter(|_| shows_levels) {
                dots(&mut canvas, level as u8 + 1, (x - WIDTH / 2.0, top));
            }
        }
        // Turning the sheet over reverses each row.
        canvas.new_page();
        for (at, card) in cards.iter().enumerate() {
            back(&mut canvas, card, centre(ACROSS - 1 - at % ACROSS, at));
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

/// Draws the target, and the numbers under it: up to four in a row.
fn numbers(canvas: &mut Canvas, card: &Sum, (middle, top): (f32, f32)) {
    let target = [Face::target(&card.position, canvas.language)];
    let width = (target[0].width(canvas, NUMBER_SIZE) + 22.0).clamp(60.0, WIDTH - 30.0);
    let target_size = Face::size_on(&target, canvas, width - 9.0, NUMBER_SIZE);
    target[0].draw_target(canvas, (middle - width / 2.0, top), (width, TARGET_HEIGHT), target_size);

    let faces = Face::all(&card.position, canvas.language);
    let (across, height, most) = match faces.len() {
        count @ ..=4 => (count, HAND_HEIGHT - 14.0, NUMBER_SIZE),
        count => (count.div_ceil(2), (HAND_HEIGHT - GAP) / 2.0 - 1.0, 17.0),
    };
    let pitch = ((WIDTH + GAP) / across as f32).min(54.0);
    let size = Face::size_on(&faces, canvas, pitch - GAP, target_size.min(most));
    let rows = faces.len().div_ceil(across) as f32;
    let mut y = top + TARGET_HEIGHT + GAP + (HAND_HEIGHT + GAP - rows * (height + GAP)) / 2.0;
    for row in faces.chunks(across) {
        let left = middle - (row.len() as f32 * pitch - GAP) / 2.0;
        for (at, face) in row.iter().enumerate() {
            face.draw_card(canvas, (left + at as f32 * pitch, y), (pitch - GAP, height), size);
        }
        y += height + GAP;
    }
}

/// Writes the operators on a baseline, and the rest of the rule under them, as large as it fits.
fn card_rule(canvas: &mut Canvas, card: &Sum, warnings: &[Message], (x, y): (f32, f32)) {
    const ROOM: f32 = 30.0;
    const LEADING: f32 = 1.2;
    let rules = card.position.rules();
    let operators = rule::operators(rules, canvas.language).replace(' ', "  ");
    canvas.text((x, y), Align::Centre, OPERATORS, &operators);
    let sentences = rule::in_brief(rules).into_iter().chain(warnings.iter().cloned());
    let text = canvas.language.plain(&list!("list-sentences", sentences));
    let mut style = TextStyle { size: 9.0, ..BODY };
    while canvas.wrapped(&text, style, WIDTH).len() as f32 * LEADING * style.size > ROOM {
        style.size *= 0.97;
    }
    for (line, text) in (1u8..).zip(canvas.wrapped(&text, style, WIDTH)) {
        let place = (x, y + 2.0 + f32::from(line) * LEADING * style.size);
        canvas.text(place, Align::Centre, style, &text);
    }
}

/// From one dot for easy to four for expert, down from a corner.
fn dots(canvas: &mut Canvas, count: u8, (x, top): (f32, f32)) {
    for at in 0..count {
        let y = top + f32::from(at) * 1.6 * DOT;
        canvas.draw(Shape::Box { x, y, width: DOT, height: DOT, radius: DOT / 2.0, filled: true });
    }
}

/// It has no border, and keeps well inside the card, since printers shift the second side a little.
fn back(canvas: &mut Canvas, card: &Sum, (x, y): (f32, f32)) {
    const ROOM: f32 = SIDE - 32.0;
    const LINE: f32 = 13.5;
    const MOST_LINES: usize = 10;
    let Working { hand, answer, steps, others } = Working::new(card, canvas.language);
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
