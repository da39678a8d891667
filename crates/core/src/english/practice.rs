//! What practice says of a player's skill, and of a puzzle that has come back.

use super::count;

/// `is_loss` tells guesses lost from a score. `before` is the figure so many `games` earlier.
pub(crate) fn skill_in_words(
    is_loss: bool,
    figure: f64,
    before: Option<f64>,
    games: usize,
) -> String {
    if is_loss {
        let hundredths = |lost: f64| {
            let whole = (100.0 * lost).round() as u64;
            format!("{}.{:02}", whole / 100, whole % 100)
        };
        let trend =
            before.map(|before| format!(", against {} in the {games} before", hundredths(before)));
        return format!(
            "In your latest wins you lost {} guesses a game to perfect play{}.",
            hundredths(figure),
            trend.unwrap_or_default()
        );
    }
    let trend = before.map(|before| match (figure - before) as i64 {
        0 => format!(", as it was {games} puzzles ago"),
        change => format!(
            ", {} {} in the last {games} puzzles",
            if change > 0 { "up" } else { "down" },
            change.abs()
        ),
    });
    format!("Your skill is {}{}.", figure as i64, trend.unwrap_or_default())
}

pub(crate) fn back_again(needed_hint: bool, days: u64) -> String {
    let when =
        if days == 1 { "yesterday".to_owned() } else { format!("{} ago", count(days, "day")) };
    format!(
        "This one {} {when}. Try it again.",
        if needed_hint { "needed a hint" } else { "got away" }
    )
}
