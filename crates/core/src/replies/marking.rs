//! The options for marking a reply.

use memchr::memmem;

use super::find::{self, Found, Holds, MAX_PART_BYTES};
use super::slices::has_text;
use crate::arithmetic::PuzzleError;

/// How a text is to be marked. By default all of it is the answer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marking {
    extract: bool,
    tag: Option<String>,
    after: Option<String>,
    pub(super) steps: bool,
}

impl Marking {
    /// First finds the answer, past any thinking: the last `<answer>` tag, else a JSON reply's
    /// answer, else the last `\boxed`, else the last `Answer:` line, else the last line that holds
    /// arithmetic or a claim. Only that one place is judged.
    pub fn extracting(self) -> Self {
        Self { extract: true, ..self }
    }

    /// Extracts, and accepts only the tag with this name.
    pub fn with_tag(self, name: &str) -> Result<Self, PuzzleError> {
        let bare = name.trim().trim_start_matches('<').trim_end_matches('>');
        if bare.is_empty() || bare.contains(['<', '>', '/']) {
            return Err(PuzzleError::NotATag(name.chars().take(40).collect()));
        }
        Ok(Self { tag: Some(bare.to_owned()), ..self.extracting() })
    }

    /// Extracts, from only what follows the last `text`. A reply without it has no answer.
    pub fn after(self, text: &str) -> Self {
        Self { after: Some(text.to_owned()).filter(|text| !text.is_empty()), ..self.extracting() }
    }

    /// Judges each step too.
    pub fn with_steps(self) -> Self {
        Self { steps: true, ..self }
    }

    /// All four at once, as a front end has them.
    #[doc(hidden)]
    pub fn from_options(
        extract: bool,
        tag: Option<&str>,
        after: Option<&str>,
        steps: bool,
    ) -> Result<Self, PuzzleError> {
        let plain = Self { extract, steps, ..Self::default() };
        let marking = after.into_iter().fold(plain, Self::after);
        tag.into_iter().try_fold(marking, Self::with_tag)
    }

    /// Whether it looks for the answer within the text.
    pub fn extracts(&self) -> bool {
        self.extract
    }

    /// The part of a reply that should hold a code. That is no arithmetic, so any line may.
    pub(crate) fn code_in<'a>(&self, text: &'a str) -> Option<&'a str> {
        let part = if self.extract { self.find_where(text, has_text)?.answer } else { text };
        (has_text(part) && part.len() <= MAX_PART_BYTES).then_some(part)
    }

    pub(super) fn find<'a>(&self, text: &'a str) -> Option<Found<'a>> {
        self.find_where(text, find::holds_answer)
    }

    fn find_where<'a>(&self, text: &'a str, holds: Holds) -> Option<Found<'a>> {
        let start = match &self.after {
            Some(after) => memmem::rfind(text.as_bytes(), after.as_bytes())? + after.len(),
            None => 0,
        };
        find::find(&text[start..], self.tag.as_deref(), holds)
    }
}
