//! The pages of TwentyFour and Countdown.

use fourfold_core::arithmetic::Rules;
use fourfold_core::tools::ToMessage;
use fourfold_words::{Language, Message, list, msg};

use crate::canvas::{Align, Canvas, TextStyle};
use crate::face::Face;
use crate::pages::{BODY, GUTTER, LABEL, MARGIN, OWN_RULE, Pages, QUIET, RULE_LINE, TOP, lettered};
use crate::working::Working;
use crate::{Sum, Worksheet, rule};

const CARD: (f32, f32) = (38.0, 46.0);
const CARD_GAP: f32 = 5.0;
/// The size of a card's number where there is room, and of every target.
const NUMBER_SIZE: f32 = 20.0;
/// The least width of a target, and the least space beside it.
const TARGET_WIDTH: f32 = 52.0;
const TARGET_GAP: f32 = 10.0;
const OWN_RULE_LINE: f32 = 11.0;
/// From the top of a puzzle to the top of its cards.
const LABEL_HEIGHT: f32 = 18.0;
/// The closest that ruled lines may be, and the space under the last of them.
const LINE_HEIGHT: f32 = 22.0;
const PUZZLE_GAP: f32 = 14.0;
const KEY_ROW: f32 = 21.0;
const KEY_LINE: f32 = 13.0;

const WORKING: TextStyle = TextStyle { size: 9.5, grey: 0.2, ..BODY };

struct SumPages {
    pages: Pages,
    /// The rules of every puzzle, if they share them.
    rules: Option<Rules>,
    /// What heads each of the pupils' pages.
    heading: Vec<Message>,
    shows_levels: bool,
}

/// What all the puzzles have for some property, if they agree.
fn shared<T: PartialEq>(sums: &[&Sum], property: impl Fn(&Sum) -> T) -> Option<T> {
    Some(property(sums[0])).filter(|first| sums.iter().all(|sum| property(sum) == *first))
}

pub(crate) fn draw(
    sheet: &Worksheet,
    language: &'static dyn Language,
    example: Option<&Sum>,
    versions: &[Vec<Sum>],
) -> Canvas {
    let all = Vec::from_iter(versions.iter().flatten().chain(example));
    let (target, rules) = (shared(&all, Sum::target), shared(&all, |sum| sum.position.rules()));
    let tables = shared(&all, |sum| sum.tables.clone()).unwrap_or_default();
    let title = match (target.clone(), &tables[..]) {
        _ if all.iter().all(|sum| sum.position.rules().is_countdown()) => {
            msg!("paper-title-countdown")
        }
        (Some(target), _) => msg!("paper-title-target", target),
        (None, []) => msg!("paper-title-targets"),
        (None, &[table]) => msg!("paper-title-table", table),
        _ => msg!("paper-title-tables", tables = list!("list-and", tables.iter().copied())),
    };
    let mut heading = match rules {
        Some(rules) => rule::sentences(rules, target, language),
        None => vec![msg!("paper-rules-differ")],
    };
    heading.extend(rule::warnings(&versions[0]));
    let mut sheet = SumPages {
        pages: Pages::new(sheet, language, &title),
        rules,
        heading,
        shows_levels: sheet.shows_levels && rule::may_show_levels(&versions[0]),
    };
    for (puzzles, version) in lettered(versions) {
        sheet.questions(example, puzzles, version);
        sheet.pages.canvas.end_sheet();
    }
    let mut y = f32::INFINITY;
    lettered(versions).for_each(|(puzzles, version)| sheet.answers(puzzles, version, &mut y));
    sheet.pages.canvas
}

impl SumPages {
    fn column_width(&self) -> f32 {
        (self.pages.right() - MARGIN - GUTTER) / 2.0
    }

    /// The lines of a puzzle's rule, unless the page's heading gives it.
    fn own_rule(&self, sum: &Sum) -> Vec<String> {
        if self.rules.is_some() {
            return Vec::new();
        }
        let canvas = &self.pages.canvas;
        let rule = rule::sentences(sum.position.rules(), Some(sum.target()), canvas.language);
        canvas.wrapped(
            &canvas.language.plain(&list!("list-sentences", rule)),
            OWN_RULE,
            self.column_width(),
        )
    }

    fn questions(&mut self, example: Option<&Sum>, puzzles: &[Sum], version: Option<char>) {
        let most = |count: &dyn Fn(&Sum) -> usize| puzzles.iter().map(count).max().unwrap_or(0);
        // One line for each step, and never fewer than three.
        let lines = most(&|sum| sum.position.numbers().values().len() - 1).clamp(3, 5);
        let rule_height = most(&|sum| self.own_rule(sum).len()) as f32 * OWN_RULE_LINE;
        let fixed = LABEL_HEIGHT + rule_height + CARD.1 + PUZZLE_GAP;
        let start = TOP + self.heading.len().saturating_sub(2) as f32 * RULE_LINE;
        let (width, room) = (self.column_width(), self.pages.bottom() - start);
        let rows = (room / (fixed + lines as f32 * LINE_HEIGHT)).floor();
        let (height, each_page) = (room / rows, 2 * rows as usize);
        let first = usize::from(example.is_some());
        for (at, sum) in example.into_iter().chain(puzzles).enumerate() {
            if at % each_page == 0 {
                let place = (at / each_page + 1, (first + puzzles.len()).div_ceil(each_page));
                self.pages.start_questions(version, place, &self.heading);
            }
            let (column, row) = ((at % 2) as f32, (at % each_page / 2) as f32);
            let (left, top) = (MARGIN + column * (width + GUTTER), start + row * height);
            let (name, steps) = if at < first {
                (msg!("paper-example"), Working::new(sum, self.pages.canvas.language).steps)
            } else {
                (msg!("paper-number", number = at + 1 - first), Vec::new())
            };
            self.label(&name, sum, (left, top));
            let top = top + LABEL_HEIGHT + self.own_rule(sum).len() as f32 * OWN_RULE_LINE;
            let target = self.cards(sum, (left, top));
            let mut steps = steps.chunks(steps.len().div_ceil(lines).max(1));
            let canvas = &mut self.pages.canvas;
            for line in 1..=lines {
                let y = top + CARD.1 + line as f32 * (height - fixed) / lines as f32;
                let is_beside_target = y < target.1 + CARD.1 + LINE_HEIGHT / 2.0;
                let right = if is_beside_target { target.0 - TARGET_GAP } else { left + width };
                if let Some(text) = steps.next().map(|steps| steps.join(",   ")) {
                    let style =
                        canvas.fitted(&text, TextStyle { size: 13.0, ..BODY }, right - left - 4.0);
                    canvas.text((left + 4.0, y - 5.0), Align::Left, style, &text);
                }
                canvas.rule(left, right, y, 0.6);
            }
        }
    }

    fn label(&mut self, name: &Message, sum: &Sum, (left, top): (f32, f32)) {
        let (baseline, right) = (top + 11.0, left + self.column_width());
        let (rule, canvas) = (self.own_rule(sum), &mut self.pages.canvas);
        canvas.say((left, baseline), Align::Left, LABEL, name);
        if let Some(level) = sum.level.filter(|_| self.shows_levels) {
            canvas.say((right, baseline), Align::Right, QUIET, &level.to_message());
        }
        for (line, text) in (1u8..).zip(&rule) {
            let y = baseline + 1.0 + f32::from(line) * OWN_RULE_LINE;
            canvas.text((left, y), Align::Left, OWN_RULE, text);
        }
    }

    /// Draws the cards, with the target beside them if there is room, and else under their end.
    /// Returns the target's corner.
    fn cards(&mut self, sum: &Sum, (left, top): (f32, f32)) -> (f32, f32) {
        let (width, canvas) = (self.column_width(), &mut self.pages.canvas);
        let faces = Face::all(&sum.position, canvas.language);
        let widest =
            faces.iter().map(|it| it.width(canvas, NUMBER_SIZE) + 7.0).fold(CARD.0, f32::max);
        let target = Face::target(&sum.position, canvas.language);
        let target_width = (target.width(canvas, NUMBER_SIZE) + 16.0).max(TARGET_WIDTH);
        let card_in = |room: f32| ((room + CARD_GAP) / faces.len() as f32 - CARD_GAP).min(widest);
        let beside = card_in(width - target_width - TARGET_GAP);
        let (card, drop) = match beside >= CARD.0 {
            true => (beside, 0.0),
            false => (card_in(width), CARD.1 + CARD_GAP),
        };
        let size = Face::size_on(&faces, canvas, card, NUMBER_SIZE);
        for (at, face) in faces.iter().enumerate() {
            face.draw_card(
                canvas,
                (left + at as f32 * (card + CARD_GAP), top),
                (card, CARD.1),
                size,
            );
        }
        let corner = (left + width - target_width, top + drop);
        target.draw_target(canvas, corner, (target_width, CARD.1), NUMBER_SIZE);
        corner
    }

    /// Adds one version to the answer key. `y` is the baseline last used, and starts off the page.
    fn answers(&mut self, puzzles: &[Sum], version: Option<char>, y: &mut f32) {
        let language = self.pages.canvas.language;
        let workings = Vec::from_iter(puzzles.iter().map(|sum| Working::new(sum, language)));
        let widths = workings.iter().map(|it| self.pages.canvas.measure(&it.hand, BODY));
        let widest = widths.fold(0.0, f32::max);
        let note = match self.rules.map(Rules::is_in_order) {
            Some(true) => msg!("paper-in-order-key-note"),
            Some(false) => msg!("paper-sums-key-note"),
            None => msg!("paper-rules-differ-key-note"),
        };
        let (hand_x, right) = (MARGIN + 36.0, self.pages.right());
        let answer_x = hand_x + widest.min(200.0) + GUTTER;
        for (at, (sum, working)) in puzzles.iter().zip(workings).enumerate() {
            let Working { ref hand, answer, steps, others } = working;
            let canvas = &self.pages.canvas;
            let mut lines = canvas.packed(&steps, ",   ", WORKING, right - answer_x);
            let others: Vec<String> = others.iter().map(|other| language.plain(other)).collect();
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
            let level = sum.level.map_or_else(|| Message::verbatim(""), |it| it.to_message());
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
