//! What `assist` finds in some turns, in words and as JSON.

use fourfold_core::code::{Advice, Code, Fact, Hint, LeadingZero, Rules, Slip, SolveError, Turn};
use fourfold_core::tools::ToMessage;
use fourfold_words::{Message, list, msg};
use serde::Serialize;

use crate::language::{language, plain};
use crate::style::{BAD, paint};

#[derive(Serialize)]
#[serde(untagged)]
pub enum Report<'a> {
    Advice {
        remaining: usize,
        suggestion: String,
        possible: bool,
        exact: bool,
        facts: Vec<FactRow>,
        #[serde(skip_serializing_if = "Option::is_none")]
        secrets: Option<Vec<String>>,
    },
    Contradiction {
        remaining: usize,
        suspect_turns: &'a [usize],
        suggestion: Option<String>,
        corrections: Vec<Correction>,
    },
}

#[derive(Serialize)]
pub struct FactRow {
    kind: &'static str,
    symbol: char,
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<usize>,
    turns: Vec<usize>,
    text: String,
}

impl From<Fact> for FactRow {
    fn from(fact: Fact) -> Self {
        let (kind, turns, text) =
            (fact.kind().name(), fact.turns().to_vec(), plain(&fact.to_message()));
        Self { kind, symbol: fact.symbol(), place: fact.place(), turns, text }
    }
}

#[derive(Serialize)]
pub struct Correction {
    turn: usize,
    in_place: u8,
    out_of_place: u8,
}

impl From<&(usize, Turn)> for Correction {
    fn from(&(turn, right): &(usize, Turn)) -> Self {
        let feedback = right.feedback();
        Self { turn, in_place: feedback.in_place(), out_of_place: feedback.out_of_place() }
    }
}

/// What a leading zero would change, and how to allow one.
pub fn allowing(zero: &LeadingZero) -> Message {
    let remedy = msg!("assist-command-allow-zero", flag = "--leading-zero");
    list!("list-sentences", [zero.to_message(), remedy])
}

/// Advice on the next guess, or else which turns contradict one another.
pub enum Finding {
    Advice(Advice),
    Contradiction { suspect_turns: Vec<usize>, slip: Option<Slip> },
}

impl Finding {
    pub fn new(rules: Rules, turns: &[Turn]) -> Result<Self, SolveError> {
        match Advice::new(rules, turns) {
            Err(SolveError::Contradiction { suspect_turns }) => {
                Ok(Self::Contradiction { suspect_turns, slip: Slip::find(rules, turns)? })
            }
            advice => advice.map(Self::Advice),
        }
    }

    pub fn suggestion(&self) -> Option<Code> {
        match self {
            Self::Advice(advice) => Some(advice.suggestion()),
            Self::Contradiction { slip, .. } => slip.as_ref().map(Slip::suggestion),
        }
    }

    /// The finding, with what a leading zero would change: first if that is the cure, or else last.
    pub fn in_words(&self, turns: &[Turn], zero: Option<&LeadingZero>) -> String {
        let needs_zero = zero.is_some_and(LeadingZero::is_needed);
        let mut lines = self.lines(turns, needs_zero);
        if let Some(zero) = zero {
            lines.insert(if needs_zero { 0 } else { lines.len() }, plain(&allowing(zero)));
        }
        lines.join("\n")
    }

    fn lines(&self, turns: &[Turn], needs_zero: bool) -> Vec<String> {
        let (suspects, slip) = match self {
            Self::Advice(advice) => {
                let remaining = Hint::Remaining(advice.remaining()).to_message();
                return vec![plain(&remaining), plain(&advice.to_message())];
            }
            Self::Contradiction { suspect_turns, slip } => (suspect_turns, slip),
        };
        let cause = SolveError::Contradiction { suspect_turns: suspects.clone() }.to_message();
        let mut lines = vec![match needs_zero {
            true => plain(&msg!("leading-zero-otherwise", cause)),
            false => paint(BAD, plain(&msg!("script-refusal", cause))),
        }];
        for (number, turn) in (1..).zip(turns) {
            let suspect = suspects.contains(&number);
            let line = msg!("assist-command-turn", number, turn = turn.to_string(), suspect);
            lines.push(format!("  {}", plain(&line)));
        }
        lines.extend(
            slip.iter().map(|slip| language().wrapped(&slip.message_on_every_suspect(), "")),
        );
        lines
    }

    pub fn report(
        &self,
        rules: Rules,
        turns: &[Turn],
        secrets: Option<Vec<String>>,
    ) -> Result<Report<'_>, SolveError> {
        Ok(match self {
            Self::Advice(advice) => Report::Advice {
                remaining: advice.remaining(),
                suggestion: advice.suggestion().to_string(),
                possible: advice.is_possible(),
                exact: advice.is_exact(),
                facts: Fact::all(rules, turns)?.into_iter().map(FactRow::from).collect(),
                secrets,
            },
            Self::Contradiction { suspect_turns, slip } => Report::Contradiction {
                remaining: 0,
                suspect_turns,
                suggestion: self.suggestion().map(|guess| guess.to_string()),
                corrections: slip
                    .iter()
                    .flat_map(Slip::corrections)
                    .map(Correction::from)
                    .collect(),
            },
        })
    }
}
