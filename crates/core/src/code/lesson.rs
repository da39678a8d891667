//! What a turn taught, and what its guess overlooked or left unclear.

use super::reasoning::{Aspect, PencilMarks, Reasoner, column};
use super::secrets::part_sizes;
use super::{Code, Feedback, Rules, Turn};

/// The most facts of the form "this symbol is not in that place" that a lesson lists.
const MAX_MINOR: usize = 4;

/// An earlier turn that rules a guess out as the secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Oversight {
    pub number: usize,
    pub turn: Turn,
    /// What that turn alone shows, and the guess goes against. There may be nothing so simple.
    pub shown: PencilMarks,
    /// What that turn would have got, had the guess been the secret.
    pub would_get: Feedback,
}

impl Oversight {
    /// The one that is easiest to see: the same guess, or else the earliest that is about a symbol,
    /// or else about a place.
    pub fn find(rules: Rules, earlier: &[Turn], guess: &Code) -> Option<Self> {
        let oversight = |(number, &turn): (usize, &Turn)| {
            let known = Reasoner::new(rules, [(number, &turn)]).conclusions();
            let against = (known & PencilMarks::of_code(guess).negated())
                .beyond(PencilMarks::of_rules(rules));
            // A bound on the copies of a symbol is plain only where the turn tried that many.
            let tried = PencilMarks::of_code(&turn.guess()).yes(Aspect::Symbols) | column(0);
            let of_symbols = against.about(Aspect::Symbols, tried);
            let shown = if of_symbols.is_empty() { against.facts() } else { of_symbols };
            Self { number, turn, shown, would_get: guess.feedback(&turn.guess()) }
        };
        let oversights = (1..).zip(earlier).filter(|(_, turn)| !turn.allows(guess)).map(oversight);
        oversights.min_by_key(|it| {
            (
                it.turn.guess() != *guess,
                it.shown.about(Aspect::Symbols, !0).is_empty(),
                it.shown.is_empty(),
            )
        })
    }
}

/// Secrets that all give a guess the same feedback, and that a better guess tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Confusion {
    pub secrets: usize,
    /// Two of them that give the better guess different feedback.
    pub examples: [Code; 2],
    /// The different feedbacks that they give it.
    pub groups: usize,
}

impl Confusion {
    /// The largest such set among `secrets`.
    pub fn find(secrets: &[Code], guess: &Code, better: &Code) -> Option<Self> {
        let confusion = |feedback: Feedback| {
            let mut alike = secrets.to_vec();
            alike.retain(|secret| secret.feedback(guess) == feedback);
            // The better guess itself is the last resort, since it makes a puzzling example.
            let mut examples = alike.iter().filter(|&it| it != better).chain(alike.iter());
            let first = *examples.next()?;
            let other = examples.find(|it| it.feedback(better) != first.feedback(better))?;
            let groups = part_sizes(&alike, better).len();
            Some(Self { secrets: alike.len(), examples: [first, *other], groups })
        };
        part_sizes(secrets, guess)
            .iter()
            .filter_map(|part| confusion(part.0))
            .max_by_key(|it| it.secrets)
    }
}

/// What the secrets that are left after a turn agree on, and those before it did not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lesson {
    pub rules: Rules,
    pub learnt: PencilMarks,
    pub known: PencilMarks,
    /// The secret, if the turn has left no other.
    pub only: Option<Code>,
}

impl Lesson {
    pub fn new(rules: Rules, before: &[Code], after: &[Code]) -> Self {
        let (known_before, known) = (PencilMarks::common_to(before), PencilMarks::common_to(after));
        // Leaves out facts such as "there is no third 5", which a player rarely needs.
        let news = known.beyond(PencilMarks::denying(Aspect::Symbols, !column(0)));
        let only = after.first().filter(|_| after.len() == 1).copied();
        let learnt = news.beyond(known_before).worth_saying(known_before);
        // "Not in that place" is the weakest kind of fact and the most numerous, so a long lesson
        // drops those.
        let major = learnt.beyond(PencilMarks::denying(Aspect::Places, !0));
        let first_few =
            learnt.each().take(MAX_MINOR).fold(PencilMarks::NONE, |all, mark| all | mark);
        let is_brief = learnt.each().count() <= MAX_MINOR || major.is_empty();
        let learnt = if is_brief { first_few } else { major };
        Self { rules, learnt, known, only }
    }
}
