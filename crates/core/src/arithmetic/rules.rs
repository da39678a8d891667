//! What an answer may use.

use super::Operators;

/// One arithmetic game. Start from [`Rules::twenty_four`] or [`Rules::countdown`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    countdown: bool,
    operators: Operators,
    faces_are_ten: bool,
}

impl Rules {
    /// Each number is used exactly once, and a step may be a fraction or negative.
    pub fn twenty_four() -> Self {
        Self { countdown: false, operators: Operators::ALL, faces_are_ten: false }
    }

    /// Each number is used at most once, and every step is a positive whole number.
    pub fn countdown() -> Self {
        Self { countdown: true, ..Self::twenty_four() }
    }

    /// Allows only these operators.
    pub fn with_operators(self, operators: Operators) -> Self {
        Self { operators, ..self }
    }

    /// Counts `J`, `Q` and `K` as 10: in answers, and in the numbers of a [`Position`](super::Position).
    pub fn with_faces_as_ten(self) -> Self {
        Self { faces_are_ten: true, ..self }
    }

    pub(super) fn faces_are_ten(self) -> bool {
        self.faces_are_ten
    }

    /// Whether these are Countdown's rules, rather than TwentyFour's.
    pub fn is_countdown(self) -> bool {
        self.countdown
    }

    /// The target when none is given: 24, or nothing in Countdown.
    pub fn usual_target(self) -> Option<u32> {
        (!self.countdown).then_some(24)
    }

    /// The operators allowed.
    pub fn operators(self) -> Operators {
        self.operators
    }
}
