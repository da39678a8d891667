//! The pages of TwentyFour and Countdown.

use fourfold_core::arithmetic::{Generated, Puzzle};

use crate::Worksheet;
use crate::canvas::{Align, Style};
use crate::pages::{BODY, GUTTER, LABEL, MARGIN, Pages, QUIET, TITLE, TOP, lettered};

const CARD: (f32, f32) = (38.0, 46.0);
const CARD_GAP: f32 = 5.0;
/// From the top of a puzzle to the top of its cards.
const LABEL_HEIGHT: f32 = 18.0;
/// The closest that ruled lines may be, and the space under the last of them.
const LINE_HEIGHT: f32 = 22.0;
const PUZZLE_GAP: f32 = 14.0;
const KEY_ROW: f32 = 21.0;

const NUMBER: Style = Style { size: 20.0, ..TITLE };

struct Sheet {
    pages: Pages,
    /// The target of every puzzle, if they share one.
    target: Option<u32>,
}

pub(crate) fn pdf(sheet: &Worksheet, versions: &[Vec<Generated>]) -> Vec<u8> {
    let first = versions[0][0].puzzle();
    let target = Some(first.target())
        .filter(|&target| versions.iter().flatten().all(|other| other.puzzle().target() == target));
    let title = match target {
        _ if first.rules().is_countdown() => "Countdown".into(),
        Some(target) => format!("Make {target}"),
        None => "Make the target".into(),
    };
    let mut sheet = Sheet { pages: Pages::new(sheet, &title), target };
    lettered(versions).for_each(|(puzzles, version)| sheet.questions(puzzles, version.as_deref()));
    let mut y = f32::INFINITY;
    lettered(versions)
        .for_each(|(puzzles, version)| sheet.answers(puzzles, version.as_deref(), &mut y));
    sheet.pages.finish()
}

impl Sheet {
    fn questions(&mut self, puzzles: &[Generated], version: Option<&str>) {
        let width = (self.pages.right() - MARGIN - GUTTER) / 2.0;
        // One line for each step, and never fewer than three.
        let lines = (puzzles[0].puzzle().hand().numbers().len() - 1).clamp(3, 5) as f32;
        let rows = ((self.pages.bottom() - TOP)
            / (LABEL_HEIGHT + CARD.1 + lines * LINE_HEIGHT + PUZZLE_GAP))
            .floor();
        let (height, each_page) = ((self.pages.bottom() - TOP) / rows, 2 * rows as usize);
        for (at, puzzle) in puzzles.iter().enumerate() {
            if at % each_page == 0 {
                let place = (at / each_page + 1, puzzles.len().div_ceil(each_page));
                self.pages.start_questions(version, place, &self.rule(puzzle.puzzle()));
            }
            let (column, row) = ((at % 2) as f32, (at % each_page / 2) as f32);
            let (left, top) = (MARGIN + column * (width + GUTTER), TOP + row * height);
            self.question(at + 1, puzzle, (left, top), width);
            let spacing = (height - LABEL_HEIGHT - CARD.1 - PUZZLE_GAP) / lines;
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

    fn rule(&self, puzzle: &Puzzle) -> String {
        let operators: Vec<String> = puzzle
            .rules()
            .operators()
            .iter()
            .map(|operator| typeset(&operator.to_string()).trim().to_owned())
            .collect();
        let (operators, target) = (
            operators.join(" "),
            self.target.map_or("the target".into(), |target| target.to_string()),
        );
        if puzzle.rules().is_countdown() {
            format!(
                "Make {target} with {operators}, using each number at most once and only whole numbers above 0."
            )
        } else {
            format!(
                "Make {target} with {operators}, using every number exactly once, in any order."
            )
        }
    }

    fn question(&mut self, number: usize, made: &Generated, (left, top): (f32, f32), width: f32) {
        let (puzzle, baseline) = (made.puzzle(), top + 11.0);
        let label = if self.target.is_some() {
            format!("{number}.")
        } else {
            format!("{number}.   Target {}", puzzle.target())
        };
        self.pages.canvas.text((left, baseline), Align::Left, LABEL, &label);
        made.rating().into_iter().for_each(|rating| {
            self.pages.canvas.text(
                (left + width, baseline),
                Align::Right,
                QUIET,
                rating.level().name(),
            )
        });
        let numbers: Vec<String> = puzzle.hand().numbers().iter().map(u32::to_string).collect();
        let card = ((width + CARD_GAP) / numbers.len() as f32 - CARD_GAP).min(CARD.0);
        let size = numbers
            .iter()
            .map(|text| self.pages.canvas.fitted(text, NUMBER, card - 7.0).size)
            .fold(NUMBER.size, f32::min);
        for (at, text) in numbers.iter().enumerate() {
            let (x, y) = (left + at as f32 * (card + CARD_GAP), top + LABEL_HEIGHT);
            self.pages.canvas.card((x, y), (card, CARD.1));
            // Digits stand 0.71 of the size tall.
            self.pages.canvas.text(
                (x + card / 2.0, y + (CARD.1 + 0.71 * size) / 2.0),
                Align::Centre,
                Style { size, ..NUMBER },
                text,
            );
        }
    }

    /// Adds one version to the answer key. `y` is the baseline last used, and starts off the page.
    fn answers(&mut self, puzzles: &[Generated], version: Option<&str>, y: &mut f32) {
        let hands: Vec<String> = puzzles
            .iter()
            .map(|made| made.puzzle().hand().to_string().replace(' ', ", "))
            .collect();
        let widest =
            hands.iter().map(|hand| self.pages.canvas.measure(hand, BODY)).fold(0.0, f32::max);
        let (hand_x, right) = (MARGIN + 36.0, self.pages.right());
        let answer_x = hand_x + widest.min(200.0) + GUTTER;
        for (at, (made, hand)) in puzzles.iter().zip(&hands).enumerate() {
            let heading_rows = if at == 0 { 2.0 } else { 0.0 };
            let turns_page = *y + (1.0 + heading_rows) * KEY_ROW > self.pages.bottom();
            if turns_page {
                *y = self
                    .pages
                    .start(Some("Answer key"), "Many puzzles have other correct answers too.")
                    + 8.0;
            }
            if let Some(version) = version.filter(|_| at == 0 || turns_page) {
                *y += 1.5 * KEY_ROW;
                self.pages.canvas.text((MARGIN, *y), Align::Left, LABEL, version);
            }
            *y += KEY_ROW;
            let answer = made
                .solution()
                .map(|solution| {
                    format!("{} = {}", typeset(&solution.to_string()), solution.value())
                })
                .unwrap_or_default();
            self.pages.canvas.text((MARGIN, *y), Align::Left, LABEL, &format!("{}.", at + 1));
            self.pages.canvas.text(
                (hand_x, *y),
                Align::Left,
                self.pages.canvas.fitted(hand, BODY, answer_x - hand_x - GUTTER),
                hand,
            );
            self.pages.canvas.text(
                (answer_x, *y),
                Align::Left,
                self.pages.canvas.fitted(&answer, BODY, right - answer_x),
                &answer,
            );
            self.pages.canvas.rule(MARGIN, right, *y + 6.5, 0.8);
        }
    }
}

/// ASCII arithmetic, with the signs and spaces of a school book.
fn typeset(ascii: &str) -> String {
    ascii.replace('+', " + ").replace('-', " − ").replace('*', " × ").replace('/', " ÷ ")
}
