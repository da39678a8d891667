//! The pages of clue puzzles.

use fourfold_core::Watch;
use fourfold_core::code::{ClueError, ClueGenerator, CluePuzzle, Level, Rules};
use fourfold_core::random::Random;
use fourfold_core::tools::{ToMessage, secret_in_words};
use fourfold_words::{Language, Message, msg};

use crate::Worksheet;
use crate::canvas::{Align, Canvas, TextStyle};
use crate::pages::{self, BODY, GUTTER, LABEL, MARGIN, OWN_RULE, Pages, QUIET, lettered};

/// This many puzzles are dealt, and the one with the shortest reasoning is the worked example.
const EXAMPLES_TRIED: usize = 12;

/// Where the questions start, under the legend.
const TOP: f32 = pages::TOP + 10.0;

const ROW: f32 = 17.0;
/// Under the clues: the symbols to cross out, the boxes for the answer, and a gap.
const FOOT: f32 = 70.0;
const BOX: f32 = 26.0;
const LINE: f32 = 12.5;

const SYMBOL: TextStyle = TextStyle { size: 12.5, ..LABEL };
const STEP: TextStyle = TextStyle { size: 9.5, ..BODY };

/// A worked example, and the puzzles of each version.
pub(crate) struct ClueSelection {
    example: Option<CluePuzzle>,
    versions: Vec<Vec<CluePuzzle>>,
}

/// The same question is at the same level in every version.
pub(crate) fn choose(
    sheet: &Worksheet,
    (rules, level): (Rules, Option<Level>),
    watch: &dyn Watch,
) -> Result<ClueSelection, ClueError> {
    let (count, versions) = (sheet.count() as usize, sheet.versions as usize);
    let rising = [Level::Easy, Level::Medium, Level::Hard];
    let level_of = |question: usize| level.unwrap_or(rising[question * rising.len() / count]);
    let mut generator = ClueGenerator::new(rules, Some(level_of(0)), Random::new(sheet.seed))?;
    let mut sheets = vec![Vec::new(); versions];
    let mut missing = None;
    for question in 0..count {
        for puzzles in &mut sheets {
            let (wanted, easier) = (level_of(question), level_of(0));
            generator.set_level(Some(if missing.is_some_and(|it| wanted >= it) {
                easier
            } else {
                wanted
            }));
            puzzles.push(match generator.generate(watch) {
                // Small rules may have no puzzle that hard.
                Err(ClueError::GaveUp { .. }) if wanted > easier && missing.is_none() => {
                    missing = Some(wanted);
                    generator.set_level(Some(easier));
                    generator.generate(watch)?
                }
                puzzle => puzzle?,
            });
        }
        watch.progress(question as u64 + 1, count as u64);
    }
    generator.set_level(Some(level.map_or(Level::Easy, |level| level.min(Level::Medium))));
    let first = generator.generate(watch)?;
    let others = std::iter::from_fn(|| generator.generate(watch).ok()).take(EXAMPLES_TRIED - 1);
    Ok(ClueSelection { example: shortest([first].into_iter().chain(others)), versions: sheets })
}

/// Given puzzles, after an easy one that gives none of their codes away, if the rules have one.
pub(crate) fn with_example(puzzles: &[CluePuzzle], watch: &dyn Watch) -> ClueSelection {
    let generator = ClueGenerator::new(puzzles[0].rules(), Some(Level::Easy), Random::new(0));
    let example = generator.ok().and_then(|mut generator| {
        let dealt = std::iter::from_fn(|| generator.generate(watch).ok()).take(EXAMPLES_TRIED);
        shortest(dealt.filter(|it| puzzles.iter().all(|given| given.secret() != it.secret())))
    });
    ClueSelection { example, versions: vec![puzzles.to_vec()] }
}

/// Measured in English, so that a seed gives the same example in every language.
fn shortest(puzzles: impl Iterator<Item = CluePuzzle>) -> Option<CluePuzzle> {
    puzzles.min_by_key(|puzzle| puzzle.steps().concat().len())
}

pub(crate) fn draw(
    sheet: &Worksheet,
    language: &'static dyn Language,
    ClueSelection { example, versions }: &ClueSelection,
) -> Canvas {
    let mut pages = Pages::new(sheet, language, &msg!("paper-clues-title"));
    let most_clues =
        versions.iter().flatten().map(|puzzle| puzzle.clues().len()).max().unwrap_or(0);
    for (puzzles, version) in lettered(versions) {
        questions(&mut pages, example.as_ref(), puzzles, (most_clues, sheet.shows_levels), version);
        pages.canvas.end_sheet();
    }
    let mut y = f32::INFINITY;
    for (puzzles, version) in lettered(versions) {
        for (number, puzzle) in (1..).zip(puzzles) {
            let code = puzzle.secret().to_string();
            let heading = msg!("paper-clues-answer", letter = version, number, code);
            answer(&mut pages, &heading, puzzle, &mut y);
        }
    }
    pages.canvas
}

fn questions(
    pages: &mut Pages,
    example: Option<&CluePuzzle>,
    puzzles: &[CluePuzzle],
    (most_clues, shows_levels): (usize, bool),
    version: Option<char>,
) {
    let width = (pages.right() - MARGIN - GUTTER) / 2.0;
    let rule_of = |it: &CluePuzzle| msg!("paper-clues-rule", code = secret_in_words(it.rules()));
    let rules_differ = puzzles.iter().any(|it| rule_of(it) != rule_of(&puzzles[0]));
    let rule = if rules_differ { msg!("paper-clues-rules-differ") } else { rule_of(&puzzles[0]) };
    let rule_height = if rules_differ { ROW } else { 0.0 };
    let steps = example.map(|it| numbered_lines(pages, it, width)).unwrap_or_default();
    let under_example = example.map_or(TOP, |example| {
        let clues = rule_height + example.clues().len() as f32 * ROW + 42.0;
        TOP + 26.0 + clues.max(steps.len() as f32 * LINE + 14.0)
    });
    let height = ROW + rule_height + most_clues as f32 * ROW + FOOT;
    let room = |top: f32| 2 * ((pages.bottom() - top) / height).max(0.0) as usize;
    let (first, rest) = puzzles.split_at(room(under_example).min(puzzles.len()));
    let sheets: Vec<&[CluePuzzle]> = [first].into_iter().chain(rest.chunks(room(TOP))).collect();
    let mut numbers = 1..;
    for (page, &puzzles) in sheets.iter().enumerate() {
        pages.start_questions(version, (page + 1, sheets.len()), std::slice::from_ref(&rule));
        let legend = msg!("clues-legend");
        pages.canvas.say_within((MARGIN, TOP - 15.0), pages.right() - MARGIN, QUIET, &legend);
        let top = if page == 0 { under_example } else { TOP };
        if let Some(example) = example.filter(|_| page == 0) {
            let y =
                clues(pages, &msg!("paper-example"), example, rules_differ, (MARGIN, TOP), width);
            boxes(pages, example, (MARGIN, y + 10.0), true);
            write_lines(pages, &steps, (MARGIN + width + GUTTER, TOP + 11.0));
            pages.canvas.rule(MARGIN, pages.right(), top - 10.0, 0.0);
        }
        // Any room that is left over goes to the pupil's working.
        let spacing = ((pages.bottom() - top) / puzzles.len().div_ceil(2) as f32).min(1.6 * height);
        for ((at, puzzle), number) in puzzles.iter().enumerate().zip(&mut numbers) {
            let corner =
                (MARGIN + (at % 2) as f32 * (width + GUTTER), top + (at / 2) as f32 * spacing);
            let y =
                clues(pages, &msg!("paper-number", number), puzzle, rules_differ, corner, width)
                    + ROW;
            if shows_levels {
                pages.canvas.say(
                    (corner.0 + width, corner.1 + 11.0),
                    Align::Right,
                    QUIET,
                    &puzzle.level().to_message(),
                );
            }
            pages.canvas.say_within((corner.0, y), 50.0, QUIET, &msg!("paper-cross-out"));
            let pitch = ((width - 58.0) / puzzle.rules().symbols() as f32).min(18.0);
            for (at, symbol) in puzzle.rules().alphabet().chars().enumerate() {
                let place = (corner.0 + 58.0 + at as f32 * pitch, y);
                pages.canvas.text(place, Align::Centre, BODY, &symbol.to_string());
            }
            boxes(pages, puzzle, (corner.0, y + 10.0), false);
        }
    }
}

/// Writes a label and the clues under it, and returns the last baseline.
fn clues(
    pages: &mut Pages,
    label: &Message,
    puzzle: &CluePuzzle,
    states_rule: bool,
    (left, top): (f32, f32),
    width: f32,
) -> f32 {
    let (canvas, mut y) = (&mut pages.canvas, top + 11.0);
    canvas.say((left, y), Align::Left, LABEL, label);
    if states_rule {
        y += ROW;
        let rule = msg!("paper-clues-own-rule", code = secret_in_words(puzzle.rules()));
        canvas.say_within((left, y), width, OWN_RULE, &rule);
    }
    let pitch = (64.0 / puzzle.rules().length() as f32).clamp(9.0, 14.0);
    // A long word for a clue moves the guesses along, lest its number be read as one of their digits.
    let first = canvas.language.plain(&msg!("paper-clue", number = 1));
    let shift = (canvas.measure(&first, QUIET) - 26.0).clamp(0.0, 10.0);
    for (number, clue) in (1..).zip(puzzle.clues()) {
        y += ROW;
        canvas.say_within((left, y), 33.0 + shift, QUIET, &msg!("paper-clue", number));
        let mut x = left + 38.0 + shift;
        for symbol in clue.guess().to_string().chars() {
            canvas.text((x, y), Align::Centre, SYMBOL, &symbol.to_string());
            x += pitch;
        }
        let words = clue.feedback().to_message();
        canvas.say_within((x, y), left + width - x, STEP, &words);
    }
    y
}

fn boxes(pages: &mut Pages, puzzle: &CluePuzzle, (left, top): (f32, f32), filled: bool) {
    let size = BOX.min(180.0 / puzzle.rules().length() as f32 - 4.0);
    pages.canvas.say_within((left, top + 17.0), 46.0, QUIET, &msg!("paper-code"));
    for (at, symbol) in puzzle.secret().to_string().chars().enumerate() {
        let x = left + 50.0 + at as f32 * (size + 4.0);
        pages.canvas.card((x, top), (size, BOX));
        if filled {
            pages.canvas.text(
                (x + size / 2.0, top + 17.5),
                Align::Centre,
                SYMBOL,
                &symbol.to_string(),
            );
        }
    }
}

/// The lines of the reasoning. The first of each step has its number.
fn numbered_lines(pages: &Pages, puzzle: &CluePuzzle, width: f32) -> Vec<(Option<usize>, String)> {
    let lines = |(number, step): (usize, Message)| {
        let step = pages.canvas.language.plain(&step);
        let numbers = [Some(number)].into_iter().chain(std::iter::repeat(None));
        numbers.zip(pages.canvas.wrapped(&step, STEP, width - 16.0))
    };
    (1..).zip(puzzle.step_messages()).flat_map(lines).collect()
}

fn write_lines(pages: &mut Pages, lines: &[(Option<usize>, String)], (left, top): (f32, f32)) {
    for (at, (number, line)) in lines.iter().enumerate() {
        let y = top + at as f32 * LINE;
        if let Some(number) = *number {
            pages.canvas.say((left + 11.0, y), Align::Right, QUIET, &msg!("paper-number", number));
        }
        pages.canvas.text((left + 16.0, y), Align::Left, STEP, line);
    }
}

/// Adds a puzzle to the answer key. `y` is the baseline last used, and starts off the page.
fn answer(pages: &mut Pages, heading: &Message, puzzle: &CluePuzzle, y: &mut f32) {
    let lines = numbered_lines(pages, puzzle, pages.right() - MARGIN);
    let height = 26.0 + lines.len() as f32 * LINE;
    if *y + height > pages.bottom() {
        *y = pages.start(Some(msg!("paper-key")), &msg!("paper-clues-key-note")) + 4.0;
    }
    *y += 26.0;
    pages.canvas.say((MARGIN, *y), Align::Left, LABEL, heading);
    pages.canvas.say((pages.right(), *y), Align::Right, QUIET, &puzzle.level().to_message());
    write_lines(pages, &lines, (MARGIN, *y + LINE + 2.0));
    *y += lines.len() as f32 * LINE;
}
