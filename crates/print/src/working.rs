//! A puzzle's solutions, as a school book prints them.

use fourfold_core::arithmetic::{Generated, Step};
use fourfold_words::{Message, msg};

/// No hand of four cards has more other solutions. A larger one has the rest counted.
const OTHERS_SHOWN: usize = 10;

pub(crate) struct Working {
    pub answer: String,
    pub steps: Vec<String>,
    /// The other solutions, each offered as an alternative.
    pub others: Vec<Message>,
}

impl Working {
    /// With `is_whole`, other solutions that have a fraction or a negative step are left out.
    pub fn new(made: &Generated, is_whole: bool) -> Self {
        let solution = made.solution().expect("only solvable puzzles are printed");
        let mut others = made.puzzle().solutions_besides(solution);
        others.retain(|other| !is_whole || other.is_whole());
        let more = others.len().saturating_sub(OTHERS_SHOWN);
        let shown = others
            .iter()
            .take(OTHERS_SHOWN)
            .map(|other| msg!("paper-other-solution", solution = typeset(&other.to_string())));
        let step = |step: &Step| {
            let sign = typeset(&step.operator().to_string());
            format!("{}{sign}{} = {}", step.left(), step.right(), step.result()).replace('-', "−")
        };
        Self {
            answer: format!("{} = {}", typeset(&solution.to_string()), solution.value()),
            steps: solution.steps().iter().map(step).collect(),
            others: shown
                .chain((more > 0).then(|| msg!("paper-more-solutions", count = more)))
                .collect(),
        }
    }
}

/// ASCII arithmetic, with the signs and spaces of a school book.
pub(crate) fn typeset(ascii: &str) -> String {
    ascii.replace('+', " + ").replace('-', " − ").replace('*', " × ").replace('/', " ÷ ")
}
