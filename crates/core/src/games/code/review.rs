//! A review, as data and as a table.

use serde::Serialize;
use serde_json::{Value, json};

use crate::code::{Code, ReviewedTurn, Rules, SolveError, Turn};
use crate::english::{bar, wrapped};
use crate::games::game::Afterword;
use crate::text::{Style, Styled, Text, say, text};

const LEFT_BAR_WIDTH: usize = 12;

/// A full bar is a whole guess lost.
const LOSS_BAR_WIDTH: usize = 10;

/// Luck nearer to 1 than this factor shows as even.
const EVEN_LUCK: f64 = 1.05;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct CodeReview {
    turns: Vec<ReviewRow>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct ReviewRow {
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
    explanation: String,
}

/// A review, with the secrets that each turn left, set apart by spaces.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub(super) struct DrawnReview {
    #[serde(flatten)]
    review: CodeReview,
    secrets: Vec<String>,
}

pub(super) fn with_secrets(
    rules: Rules,
    review: &[ReviewedTurn],
) -> Result<DrawnReview, SolveError> {
    let mut left = rules.secrets_fitting(&[])?;
    let after = |reviewed: &ReviewedTurn| {
        left.retain(|secret| reviewed.turn().allows(secret));
        Vec::from_iter(left.iter().map(Code::to_string)).join(" ")
    };
    Ok(DrawnReview { review: rows(review), secrets: review.iter().map(after).collect() })
}

/// What `review --json` prints.
pub fn review_report(review: &[ReviewedTurn]) -> impl Serialize + use<> {
    rows(review)
}

fn rows(review: &[ReviewedTurn]) -> CodeReview {
    let row = |reviewed: &ReviewedTurn| ReviewRow {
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
        explanation: reviewed.explanation(),
    };
    CodeReview { turns: review.iter().map(row).collect() }
}

/// The review within 80 columns.
pub fn review_table(review: &[ReviewedTurn]) -> Text {
    let Some(first) = review.first() else { return Text::default() };
    let (secrets, width) =
        (first.before(), first.best_guess().to_string().len().max("Guess".len()));
    let header = format!(
        " #  {:width$}  In,out  {:18}  {:17} {:width$}  Luck",
        "Guess", "Secrets left", "Guesses lost", "Best"
    );
    let mut table = text![Styled(Style::Strong, header)];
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
        let figures = format!(
            "\n{number:>2}  {guess:width$}  {answer:6}  {:>5} {:LEFT_BAR_WIDTH$}  {}{loss:5} \
             {:LOSS_BAR_WIDTH$} ",
            reviewed.after(),
            bar(left, LEFT_BAR_WIDTH),
            if reviewed.is_exact() { ' ' } else { '~' },
            bar(reviewed.loss(), LOSS_BAR_WIDTH),
        );
        let best = match reviewed.loss() > 0.0 && !reviewed.is_best_known() {
            true => Styled(Style::Words, format!("{:width$}", reviewed.best_guess())),
            false => Styled(Style::Good, format!("{:width$}", "yours")),
        };
        say!(&mut table, figures, best, "  ", luck(reviewed.luck()));
        say!(&mut table, "\n    ", wrapped(&reviewed.explanation(), "    "));
    }
    say!(
        &mut table,
        "\n\nSecrets left: of ",
        secrets,
        " at the start.\nGuesses lost: on average, against the best guess.\n\
         Luck: how many times fewer (+) or more (-) secrets were left than expected.\n\
         To see the secrets that a turn left, give the turns up to it to assist --list."
    );
    if review.iter().any(|reviewed| !reviewed.is_exact()) {
        say!(&mut table, "\n~ marks a heuristic estimate, where too many secrets fit for a proof.");
    }
    if review.iter().any(ReviewedTurn::is_best_known) {
        say!(
            &mut table,
            "\n? marks a guess that is the best known, and not proven to be the best."
        );
    }
    table
}

fn luck(ratio: f64) -> String {
    let (sign, times) = if ratio >= 1.0 { ('+', ratio) } else { ('-', ratio.recip()) };
    match times {
        ..EVEN_LUCK => "even".to_owned(),
        ..100.0 => format!("{sign}{times:.1}x"),
        _ => format!("{sign}{times:.0}x"),
    }
}

/// The turns alone, for a game that has none or is too large to review.
pub(super) fn without_review(turns: &[Turn]) -> Afterword {
    let mut text = Text::default();
    for turn in turns {
        let feedback = turn.feedback();
        say!(&mut text, turn.guess(), ": ", feedback.in_place(), " in place, ");
        say!(&mut text, feedback.out_of_place(), " out of place\n");
    }
    say!(&mut text, turns.first().map(|_| "These rules allow too many codes for a review."));
    let row = |turn: &Turn| {
        let (guess, feedback) = (turn.guess().to_string(), turn.feedback());
        json!({"guess": guess, "in_place": feedback.in_place(), "out_of_place": feedback.out_of_place()})
    };
    let report = json!({"turns": Vec::from_iter(turns.iter().map(row))});
    Afterword { text, report, board: Value::Null }
}
