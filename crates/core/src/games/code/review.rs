//! A review, as data and as a table.

use fourfold_words::{Language, Message, Style, Text, list, msg, padded};
use serde::Serialize;
use serde_json::{Value, json};

use super::par::{AgainstPar, is_quick};
use crate::code::{Code, Game, ReviewedTurn, SolveError, Turn};
use crate::games::playable::{Draft, drawn};
use crate::games::terminal::{Debrief, bar};
use crate::messages::ToMessage;

const LEFT_BAR_WIDTH: usize = 12;

/// A full bar is a whole guess lost.
const LOSS_BAR_WIDTH: usize = 10;

/// Luck nearer to 1 than this factor shows as even.
const EVEN_LUCK: f64 = 1.05;

#[derive(Serialize)]
struct ReviewReport {
    turns: Vec<ReviewRow<String>>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct ReviewRow<Words> {
    guess: String,
    before: usize,
    after: usize,
    expected: f64,
    best_expected: f64,
    best_guess: String,
    exact: bool,
    best_known: bool,
    in_place: u8,
    out_of_place: u8,
    loss: f64,
    expected_after: f64,
    luck: f64,
    ignored_turn: Option<usize>,
    useful_probe: bool,
    explanation: Words,
}

/// A review, with the secrets that each turn left, set apart by spaces.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub(super) struct DrawnReview {
    turns: Vec<ReviewRow<Message>>,
    secrets: Vec<String>,
    par: Option<AgainstPar>,
}

/// Where a review may keep a player waiting, `draft` gets it again after each row, without par.
pub(super) fn drawn_review(game: &Game, draft: Draft) -> Result<Value, SolveError> {
    let mut left = game.rules().secrets_fitting(&[])?;
    let mut so_far = DrawnReview { turns: Vec::new(), secrets: Vec::new(), par: None };
    let review = game.review_each(&mut |reviewed| {
        left.retain(|secret| reviewed.turn().allows(secret));
        so_far.turns.push(row(reviewed, reviewed.to_message()));
        so_far.secrets.push(Vec::from_iter(left.iter().map(Code::to_string)).join(" "));
        if !is_quick(game) {
            draft(drawn(&so_far));
        }
    })?;
    so_far.par = AgainstPar::new(game, &review);
    Ok(drawn(&so_far))
}

/// What `review --json` prints.
pub fn review_report(review: &[ReviewedTurn], language: &dyn Language) -> impl Serialize + use<> {
    let row = |reviewed| row(reviewed, language.plain(&reviewed.to_message()));
    ReviewReport { turns: review.iter().map(row).collect() }
}

fn row<Words>(reviewed: &ReviewedTurn, explanation: Words) -> ReviewRow<Words> {
    ReviewRow {
        guess: reviewed.turn().guess().to_string(),
        before: reviewed.before(),
        after: reviewed.after(),
        expected: reviewed.expected(),
        best_expected: reviewed.best_expected(),
        best_guess: reviewed.best_guess().to_string(),
        exact: reviewed.is_exact(),
        best_known: reviewed.is_best_known(),
        in_place: reviewed.turn().feedback().in_place(),
        out_of_place: reviewed.turn().feedback().out_of_place(),
        loss: reviewed.loss(),
        expected_after: reviewed.expected_after(),
        luck: reviewed.luck(),
        ignored_turn: reviewed.ignored_turn(),
        useful_probe: reviewed.is_useful_probe(),
        explanation,
    }
}

/// The review within 80 columns.
pub fn review_table(review: &[ReviewedTurn], language: &dyn Language) -> Text {
    let Some(first) = review.first() else { return Text::default() };
    let cell = |message: Message, width| padded(&language.plain(&message), width);
    let yours = cell(msg!("review-best-is-yours"), first.best_guess().to_string().len());
    let guess_heading = cell(msg!("review-column-guess"), fourfold_words::width(&yours));
    let (secrets, width) = (first.before(), fourfold_words::width(&guess_heading));
    let feedback_heading = cell(msg!("review-column-feedback"), 6);
    let feedback_width = fourfold_words::width(&feedback_heading);
    let header = format!(
        " #  {guess_heading}  {feedback_heading}  {}  {} {}  {}",
        cell(msg!("review-column-left"), 18),
        cell(msg!("review-column-lost"), 17),
        cell(msg!("review-column-best"), width),
        cell(msg!("review-column-luck"), 0),
    );
    let mut table = Text::of(Style::Strong, header);
    for (number, reviewed) in (1..).zip(review) {
        let (guess, feedback) = (reviewed.turn().guess(), reviewed.turn().feedback());
        let answer = format!("{},{}", feedback.in_place(), feedback.out_of_place());
        // On a log scale, equal steps are equal amounts learnt.
        let left = (reviewed.after() as f64).ln() / (secrets.max(2) as f64).ln();
        let loss = match reviewed.is_best_known() {
            true => "?".to_owned(),
            // The smallest loss must not be rounded to none.
            false if reviewed.loss() > 0.0 => format!("{:.3}", reviewed.loss().max(0.001)),
            false => format!("{:.3}", 0.0),
        };
        let loss = language.figures(&loss);
        let figures = format!(
            "\n{number:>2}  {guess:width$}  {answer:feedback_width$}  {:>5} {:LEFT_BAR_WIDTH$}  {}{loss:5} \
             {:LOSS_BAR_WIDTH$} ",
            reviewed.after(),
            bar(left, LEFT_BAR_WIDTH),
            if reviewed.is_exact() { ' ' } else { '~' },
            bar(reviewed.loss(), LOSS_BAR_WIDTH),
        );
        table.push(Style::Words, &figures);
        match reviewed.loss() > 0.0 && !reviewed.is_best_known() {
            true => table.push(Style::Words, &format_args!("{:width$}", reviewed.best_guess())),
            false => table.push(Style::Good, &cell(msg!("review-best-is-yours"), width)),
        }
        let explanation = language.wrapped(&reviewed.to_message(), "    ");
        let luck = language.plain(&luck(reviewed.luck()));
        table.push(Style::Words, &format_args!("  {luck}\n    {explanation}"));
    }
    let legend = [
        Some(msg!("review-legend", secrets, command = "assist --list")),
        review.iter().any(|it| !it.is_exact()).then(|| msg!("review-legend-heuristic")),
        review.iter().any(ReviewedTurn::is_best_known).then(|| msg!("review-legend-best-known")),
    ];
    let legend = language.plain(&list!("list-lines", legend.into_iter().flatten()));
    table.push(Style::Words, &format_args!("\n\n{legend}"));
    table
}

fn luck(ratio: f64) -> Message {
    let (sign, times) = if ratio >= 1.0 { ('+', ratio) } else { ('-', ratio.recip()) };
    match times {
        ..EVEN_LUCK => msg!("review-luck-even"),
        ..100.0 => msg!("review-luck", times = Text::from(format!("{sign}{times:.1}"))),
        _ => msg!("review-luck", times = format!("{sign}{times:.0}")),
    }
}

/// The turns alone, for a game that has none or is too large to review.
pub(super) fn without_review(turns: &[Turn], language: &dyn Language) -> Debrief {
    let line = |turn: &Turn| {
        let (placed, misplaced) = (turn.feedback().in_place(), turn.feedback().out_of_place());
        msg!("review-turn-alone", guess = turn.guess().to_string(), placed, misplaced)
    };
    let lines = turns.iter().map(line).chain(turns.first().map(|_| msg!("review-too-large")));
    let row = |turn: &Turn| {
        let (guess, feedback) = (turn.guess().to_string(), turn.feedback());
        json!({"guess": guess, "in_place": feedback.in_place(), "out_of_place": feedback.out_of_place()})
    };
    let report = json!({"turns": Vec::from_iter(turns.iter().map(row))});
    Debrief { text: language.text(&list!("list-lines", lines)), report }
}
