//! What an answer may use.

use super::{HouseRules, Operation, Operators};

/// One arithmetic game. Start from [`Rules::twenty_four`] or [`Rules::countdown`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    countdown: bool,
    operators: Operators,
    faces_are_ten: bool,
    house: HouseRules,
    in_order: bool,
    whole: bool,
    spare: bool,
}

impl Rules {
    /// Each number is used exactly once, and a step may be a fraction or negative.
    pub fn twenty_four() -> Self {
        Self {
            countdown: false,
            operators: Operators::ALL,
            faces_are_ten: false,
            house: HouseRules::default(),
            in_order: false,
            whole: false,
            spare: false,
        }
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

/// The editions of TwentyFour. Countdown has none.
#[doc(hidden)]
impl Rules {
    /// Countdown's rules if these are TwentyFour's, or the reverse, with what the two share.
    pub(crate) fn in_other_game(self) -> Self {
        let Self { operators, faces_are_ten, .. } = self;
        Self { countdown: !self.countdown, operators, faces_are_ten, ..Self::twenty_four() }
    }

    /// Allows these operations too.
    pub fn with_house_rules(self, house: HouseRules) -> Self {
        Self { house, ..self }
    }

    /// Has the cards keep their order.
    pub fn with_order(self, in_order: bool) -> Self {
        Self { in_order, ..self }
    }

    /// Forbids a step that makes a fraction or a negative number, as Countdown already does.
    pub fn with_whole_steps(self, whole: bool) -> Self {
        Self { whole: whole && !self.countdown, ..self }
    }

    /// Lets cards be left over.
    pub fn with_spare_cards(self, spare: bool) -> Self {
        Self { spare, ..self }
    }

    /// The operations allowed beyond `+ - * /`.
    pub fn house_rules(self) -> HouseRules {
        self.house
    }

    /// Every operation allowed.
    pub fn operations(self) -> impl Iterator<Item = Operation> {
        self.operators.iter().map(Operation::Operator).chain(self.house.iter())
    }

    /// Whether an operation is allowed.
    pub fn allows(self, operation: Operation) -> bool {
        self.operations().any(|allowed| allowed == operation)
    }

    /// Whether the cards keep their order.
    pub fn is_in_order(self) -> bool {
        self.in_order
    }

    /// Whether TwentyFour's steps must be whole, and none negative.
    pub fn has_whole_steps(self) -> bool {
        self.whole
    }

    /// Whether an answer may leave cards unused.
    pub fn has_spare_cards(self) -> bool {
        self.countdown || self.spare
    }

    /// Whether these are the rules of no edition.
    pub fn is_plain(self) -> bool {
        self.house.is_empty() && !(self.in_order || self.whole || self.spare)
    }
}
