//! The tiles, the operator or the button that a hint speaks of.

use crate::arithmetic::{Game, Hint, Step};
use crate::games::highlight::Highlight;

/// `hints` are all those of the game's position, and `hint` is one of them.
pub(super) fn of_hint(game: &Game, hint: &Hint, hints: &[Hint]) -> Highlight {
    let steps = match hints.last() {
        Some(Hint::Solution(solution)) => solution.steps(),
        _ => Vec::new(),
    };
    let mut highlight = Highlight::default();
    match (hint, &steps[..]) {
        (Hint::Impossible, _) => highlight.button = Some("claim"),
        (Hint::Undo(_), _) => highlight.button = Some("undo"),
        (Hint::LastStep(_), [earlier @ .., last]) => point_at(&mut highlight, last, earlier),
        (Hint::NextMove(_) | Hint::Solution(_), [first, ..]) => {
            point_at(&mut highlight, first, &[]);
            highlight.is_move = true;
            if let Some(start) = start_of(game, first) {
                highlight.places.push(start);
            }
        }
        _ => {}
    }
    highlight
}

/// A step's operator, and those of its operands that are tiles already: no `earlier` step makes them.
fn point_at(highlight: &mut Highlight, step: &Step, earlier: &[Step]) {
    highlight.operator = Some(step.operation().symbol());
    for operand in &step.numerals()[..if step.operation().is_unary() { 1 } else { 2 }] {
        if earlier.iter().all(|made| made.result() != operand.value) {
            highlight.values.push(operand.to_string());
        }
    }
}

/// Tiles that keep their order may allow a step in several places, of which only some go on to win.
fn start_of(game: &Game, step: &Step) -> Option<usize> {
    let wins = |&at: &usize| {
        let mut tried = game.clone();
        tried.play(&format!("{} @{}", step.sum(), at + 1)).is_ok() && tried.is_winnable()
    };
    let tiles = game.tiles();
    let mut starts = (0..tiles.len()).filter(|&at| tiles[at] == step.left());
    game.position().rules().is_in_order().then(|| starts.find(wins))?
}
