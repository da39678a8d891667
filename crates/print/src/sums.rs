//! The pages of TwentyFour and Countdown.

use fourfold_core::arithmetic::{Generated, Rules};
use fourfold_core::tools::ToMessage;
use fourfold_words::{Language, Message, list, msg};

use crate::canvas::{Align, Canvas, TextStyle};
use crate::face::{DIGIT_HEIGHT, Face};
use crate::pages::{BODY, GUTTER, LABEL, MARGIN, Pages, QUIET, TITLE, TOP, lettered};
use crate::selection::Selection;
use crate::working::{Working, signed};
use crate::{Worksheet, rule};

const CARD: (f32, f32) = (38.0, 46.0);
const CARD_GAP: f32 = 5.0;
/// From the top of a puzzle to the top of its cards.
const LABEL_HEIGHT: f32 = 18.0;
/// The closest that ruled lines may be, and the space under the last of them.
const LINE_HEIGHT: f32 = 22.0;
const PUZZLE_GAP: f32 = 14.0;
const KEY_ROW: f32 = 21.0;
const KEY_LINE: f32 = 13.0;

const WORKING: TextStyle = TextStyle { size: 9.5, grey: 0.2, ..BODY };
const NUMBER: TextStyle = TextStyle { size: 20.0, ..TITLE };

struct SumPages {
    pages: Pages,
    /// The target of every puzzle, if they share one.
    target: Option<i64>,
    rules: Rules,
    shows_levels: bool,
    /// Whether only solutions with whole steps are shown.
    is_whole: bool,
}

pub(crate) fn draw(
    sheet: &Worksheet,
    language: &'static dyn Language,
    selection: &Selection,
) -> Canvas {
    let &Selection { ref example, ref versions, is_whole, ref tables } = selection;
    let first = versions[0][0].position();
    let target = Some(first.target()).filter(|&target| {
        versions.iter().flatten().chain(example).all(|other| other.position().target() == target)
    });
    let title = match (target, &tables[..]) {
        _ if first.rules().is_countdown() => msg!("paper-title-countdown"),
        (Some(target), _) => msg!("paper-title-target", target = signed(target)),
        (None, []) => msg!("paper-title-targets"),
        (None, &[table]) => msg!("paper-title-table", table),
        _ => msg!("paper-title-tables", tables = list!("list-and", tables.iter().copied())),
    };
    let mut sheet = SumPages {
        pages: Pages::new(sheet, language, &title),
        target,
        rules: first.rules(),
        shows_levels: sheet.shows_levels,
        is_whole,
    };
    lettered(versions)
        .for_each(|(puzzles, version)| sheet.questions(example.as_ref(), puzzles, version));
    let mut y = f32::INFINITY;
    lettered(versions).for_each(|(puzzles, version)| sheet.answers(puzzles, version, &mut y));
    sheet.pages.canvas
}

fn level(made: &Generated) -> Option<Message> {
    made.rating().map(|rating| rating.level().to_message())
}

impl SumPages {
    fn questions(
        &mut self,
        example: Option<&Generated>,
        puzzles: &[Generated],
        version: Option<char>,
    ) {
        let width = (self.pages.right() - MARGIN - GUTTER) / 2.0;
        // One line for each step, and never fewer than three.
        let lines = (puzzles[0].position().numbers().values().len() - 1).clamp(3, 5) as f32;
        let rows = ((self.pages.bottom() - TOP)
            / (LABEL_HEIGHT + CARD.1 + lines * LINE_HEIGHT + PUZZLE_GAP))
            .floor();
        let (height, each_page) = ((self.pages.bottom() - TOP) / rows, 2 * rows as usize);
        let first = usize::from(example.is_some());
        for (at, puzzle) in example.into_iter().chain(puzzles).enumerate() {
            if at % each_page == 0 {
                let place = (at / each_page + 1, (first + puzzles.len()).div_ceil(each_page));
                self.pages.start_questions(
                    version,
                    place,
                    &rule::sentences(self.rules, self.target),
                );
            }
            let (column, row) = ((at % 2) as f32, (at % each_page / 2) as f32);
            let (left, top) = (MARGIN + column * (width + GUTTER), TOP + row * height);
            let name = if at < first {
                msg!("paper-example")
            } else {
                msg!("paper-number", number = at + 1 - first)
            };
            self.question(name, puzzle, (left, top), width);
            let spacing = (height - LABEL_HEIGHT - CARD.1 - PUZZLE_GAP) / lines;
            if at < first {
                let steps = Working::new(puzzle, self.is_whole).steps;
                for (line, steps) in
                    (1u8..).zip(steps.chunks(steps.len().div_ceil(lines as usize).max(1)))
                {
                    let (y, text) = (
                        top + LABEL_HEIGHT + CARD.1 + f32::from(line) * spacing - 5.0,
                        steps.join(",   "),
                    );
                    let style =
                        self.pages.canvas.fitted(&text, TextStyle { size: 13.0, ..BODY }, width);
                    self.pages.canvas.text((left + 4.0, y), Align::Left, style, &text);
                }
            }
            for line in 1..=lines as u8 {
                self.pages.canvas.rule(
                    left,
                    left + width,
                    top + LABEL_HEIGHT + CARD.1 + f32::from(line) * spacing,
                    0.6,
                );
            }
        }
    }

    fn question(&mut self, name: Message, made: &Generated, (left, top): (f32, f32), width: f32) {
        let (position, baseline) = (made.position(), top + 11.0);
        let label = if self.target.is_some() {
            name
        } else {
            msg!("paper-question-target", question = name, target = signed(position.target()))
        };
        self.pages.canvas.say((left, baseline), Align::Left, LABEL, &label);
        if let Some(level) = level(made).filter(|_| self.shows_levels) {
            self.pages.canvas.say((left + width, baseline), Align::Right, QUIET, &level);
        }
        let faces = Face::all(&position);
        let card = ((width + CARD_GAP) / faces.len() as f32 - CARD_GAP).min(CARD.0);
        let canvas = &mut self.pages.canvas;
        let shrunk = |face: &Face| NUMBER.size * ((card - 7.0) / face.width(canvas, NUMBER));
        let size = faces.iter().map(shrunk).fold(NUMBER.size, f32::min);
        for (at, face) in faces.iter().enumerate() {
            let (x, y) = (left + at as f32 * (card + CARD_GAP), top + LABEL_HEIGHT);
            canvas.card((x, y), (card, CARD.1));
            let place = (x + card / 2.0, y + (CARD.1 + DIGIT_HEIGHT * size) / 2.0);
            face.draw(canvas, place, 0, Align::Centre, TextStyle { size, ..NUMBER });
        }
    }

    /// Adds one version to the answer key. `y` is the baseline last used, and starts off the page.
    fn answers(&mut self, puzzles: &[Generated], version: Option<char>, y: &mut f32) {
        let workings = Vec::from_iter(puzzles.iter().map(|made| Working::new(made, self.is_whole)));
        let widths = workings.iter().map(|it| self.pages.canvas.measure(&it.hand, BODY));
        let widest = widths.fold(0.0, f32::max);
        let note = match self.rules.is_in_order() {
            true => msg!("paper-in-order-key-note"),
            false => msg!("paper-sums-key-note"),
        };
        let (hand_x, right) = (MARGIN + 36.0, self.pages.right());
        let answer_x = hand_x + widest.min(200.0) + GUTTER;
        for (at, (made, working)) in puzzles.iter().zip(workings).enumerate() {
            let Working { ref hand, answer, steps, others } = working;
            let canvas = &self.pages.canvas;
            let mut lines = canvas.packed(&steps, ",   ", WORKING, right - answer_x);
            let others: Vec<String> =
                others.iter().map(|other| canvas.language.plain(other)).collect();
            lines.extend(canvas.packed(&others, "     ", WORKING, right - answer_x));
            let heading_rows = if at == 0 { 2.0 } else { 0.0 };
            let height = (1.0 + heading_rows) * KEY_ROW + lines.len() as f32 * KEY_LINE;
            let turns_page = *y + height > self.pages.bottom();
            if turns_page {
                *y = self.pages.start(Some(msg!("paper-key")), &note) + 8.0;
            }
            let canvas = &mut self.pages.canvas;
            if let Some(letter) = version.filter(|_| at == 0 || turns_page) {
                *y += 1.5 * KEY_ROW;
                canvas.say((MARGIN, *y), Align::Left, LABEL, &msg!("paper-version", letter));
            }
            *y += KEY_ROW;
            canvas.say((MARGIN, *y), Align::Left, LABEL, &msg!("paper-number", number = at + 1));
            canvas.text(
                (hand_x, *y),
                Align::Left,
                canvas.fitted(hand, BODY, answer_x - hand_x - GUTTER),
                hand,
            );
            canvas.text(
                (answer_x, *y),
                Align::Left,
                canvas.fitted(&answer, BODY, right - answer_x),
                &answer,
            );
            let level = level(made).unwrap_or_else(|| Message::verbatim(""));
            canvas.say((hand_x, *y + KEY_LINE), Align::Left, QUIET, &level);
            for line in &lines {
                *y += KEY_LINE;
                canvas.text(
                    (answer_x, *y),
                    Align::Left,
                    canvas.fitted(line, WORKING, right - answer_x),
                    line,
                );
            }
            *y += if lines.is_empty() { KEY_LINE } else { 0.0 };
            canvas.rule(MARGIN, right, *y + 6.5, 0.8);
        }
    }
}
