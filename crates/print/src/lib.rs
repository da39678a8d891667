//! Worksheets as PDF bytes, for the command line and the browser alike. The same settings and
//! seed give the same bytes.
//!
//! ```
//! use fourfold_core::arithmetic::{Deal, Rules};
//! use fourfold_print::Worksheet;
//!
//! let pdf = Worksheet::new(Deal::new(Rules::twenty_four()), 7).with_title("Class 5").render(&())?;
//! assert!(pdf.starts_with(b"%PDF"));
//! # Ok::<(), fourfold_print::WorksheetError>(())
//! ```

mod canvas;
mod clues;
mod deck;
mod face;
mod font;
mod given;
mod pages;
mod pdf;
mod rule;
mod selection;
mod sum;
mod sums;
mod working;

use fourfold_core::Watch;
use fourfold_core::arithmetic::{Deal, DealError};
use fourfold_core::code::{ClueError, CluePuzzle, Level, Rules};
use fourfold_core::play::{Refusal, read_field};
use fourfold_core::tools::{self, ToMessage};
use fourfold_core::typed::is_invisible;
use fourfold_words::{Language, Message, english, msg};
use unicode_normalization::UnicodeNormalization;

use canvas::Canvas;
#[cfg(target_family = "wasm")]
#[doc(hidden)]
pub use font::HAN_FONT;
#[doc(hidden)]
pub use {canvas::Shape, font::is_han, given::check_count, sum::Sum};

const MAX_PUZZLES: u32 = 2000;
/// Versions are lettered A to Z.
const MAX_VERSIONS: u32 = 26;
const MAX_TITLE_CHARACTERS: usize = 120;

/// Reads the number of puzzles, as it was typed.
#[doc(hidden)]
pub fn read_count(text: &str) -> Result<u32, Refusal> {
    read_field(text, 1..=MAX_PUZZLES).map_err(|refusal| refusal.blaming("count"))
}

/// Reads the number of versions, as it was typed.
#[doc(hidden)]
pub fn read_versions(text: &str) -> Result<u32, Refusal> {
    read_field(text, 1..=MAX_VERSIONS).map_err(|refusal| refusal.blaming("versions"))
}

/// Why a worksheet cannot be made.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum WorksheetError {
    /// The count is 0, or all versions together have more than 2,000 puzzles.
    Count,
    /// The number of versions is outside 1 to 26.
    Versions(u32),
    /// The title has more than 120 characters.
    TitleTooLong,
    /// The title has this character, which cannot be printed.
    Unprintable(char),
    /// The puzzles cannot be dealt.
    #[error(transparent)]
    Deal(#[from] DealError),
    /// The clue puzzles cannot be dealt.
    #[error(transparent)]
    Clues(#[from] ClueError),
    /// A hand has one number, which leaves no step to make.
    OneNumber,
    /// A run of targets was asked for in several versions, which could not differ.
    #[doc(hidden)]
    VersionsOfARun,
}

impl WorksheetError {
    fn message(&self) -> Message {
        match *self {
            Self::Count => msg!("sheet-bad-count", most = MAX_PUZZLES),
            Self::Versions(versions) => msg!("sheet-bad-versions", most = MAX_VERSIONS, versions),
            Self::TitleTooLong => msg!("sheet-title-too-long", most = MAX_TITLE_CHARACTERS),
            Self::Unprintable(character) => {
                let code = format!("U+{:04X}", u32::from(character));
                msg!("sheet-title-unprintable", character = format!("{character:?}"), code)
            }
            Self::OneNumber => msg!("sheet-one-number", most = *tools::HAND_SIZES.end()),
            Self::VersionsOfARun => msg!("sheet-versions-of-a-run"),
            Self::Deal(ref error) => error.to_message(),
            Self::Clues(ref error) => error.to_message(),
        }
    }
}

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 millimetres.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

#[derive(Clone, Debug)]
enum Puzzles {
    Sums(Box<Deal>),
    Clues(Rules, Option<Level>),
    GivenSums(Vec<Sum>),
    GivenClues(Vec<CluePuzzle>),
}

/// The settings of a worksheet. Unless the deal has a level, the puzzles rise through the levels.
#[derive(Clone, Debug)]
pub struct Worksheet {
    puzzles: Puzzles,
    is_deck: bool,
    seed: u64,
    count: Option<u32>,
    shows_levels: bool,
    has_example: bool,
    versions: u32,
    title: Option<String>,
    paper: Paper,
    has_two_sides: bool,
}

impl Worksheet {
    /// One version on A4, with a page of puzzles: eight, or six in Countdown.
    pub fn new(deal: Deal, seed: u64) -> Self {
        Self::of(Puzzles::Sums(deal.into()), seed)
    }

    /// Twelve cards to cut out, with solutions on their backs. A deck has no title, versions or example.
    pub fn deck(deal: Deal, seed: u64) -> Self {
        Self { is_deck: true, ..Self::new(deal, seed) }
    }

    /// Four clue puzzles, which follow a worked example. With no level, they rise from
    /// easy to hard.
    pub fn of_clues(rules: Rules, level: Option<Level>, seed: u64) -> Self {
        Self::of(Puzzles::Clues(rules, level), seed)
    }

    fn of(puzzles: Puzzles, seed: u64) -> Self {
        Self {
            puzzles,
            is_deck: false,
            seed,
            count: None,
            shows_levels: false,
            has_example: false,
            versions: 1,
            title: None,
            paper: Paper::A4,
            has_two_sides: false,
        }
    }

    fn count(&self) -> u32 {
        self.count.unwrap_or(match &self.puzzles {
            _ if self.is_deck => deck::CARDS_ON_A_PAGE,
            Puzzles::Sums(deal) => {
                (if deal.rules().is_countdown() { 6 } else { 8 }) - u32::from(self.has_example)
            }
            _ => 4,
        })
    }

    fn is_dealt(&self) -> bool {
        matches!(self.puzzles, Puzzles::Sums(_) | Puzzles::Clues(..))
    }

    /// Prints each question's level on the pupils' pages, and not only in the key.
    pub fn with_levels_shown(self, shows_levels: bool) -> Self {
        Self { shows_levels, ..self }
    }

    /// Opens each version with a worked example, which takes the room of one puzzle.
    pub fn with_example(self, has_example: bool) -> Self {
        Self { has_example, ..self }
    }

    /// Sets the number of puzzles in each version.
    pub fn with_count(self, count: u32) -> Self {
        Self { count: Some(count), ..self }
    }

    /// Sets the number of versions. They share no puzzle, and match in difficulty.
    pub fn with_versions(self, versions: u32) -> Self {
        Self { versions, ..self }
    }

    /// Sets the title. An empty one leaves the game's own. Control and format characters are dropped.
    pub fn with_title(self, title: &str) -> Self {
        let title = title.replace(char::is_control, " ").replace(is_invisible, "");
        // An accent typed after its letter must become the one character that the font has.
        let title: String = title.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
        Self { title: Some(title).filter(|title| !title.is_empty()), ..self }
    }

    /// Sets the paper.
    pub fn with_paper(self, paper: Paper) -> Self {
        Self { paper, ..self }
    }

    /// Lays it out for both sides of the paper: each version and the key start on a new sheet, after
    /// a blank page if need be. A deck always has two sides.
    pub fn with_two_sides(self, has_two_sides: bool) -> Self {
        Self { has_two_sides, ..self }
    }

    /// Deals the puzzles, and lays out each version and then the answer key.
    pub fn render(&self, watch: &dyn Watch) -> Result<Vec<u8>, WorksheetError> {
        self.render_in(english(), watch)
    }

    /// The same in any language. The puzzles do not depend on it.
    #[doc(hidden)]
    pub fn render_in(
        &self,
        language: &'static dyn Language,
        watch: &dyn Watch,
    ) -> Result<Vec<u8>, WorksheetError> {
        self.draw(language, watch).map(Canvas::into_pdf)
    }

    /// The width and height of a page, and what is on the first.
    #[doc(hidden)]
    pub fn first_page(
        &self,
        language: &'static dyn Language,
        watch: &dyn Watch,
    ) -> Result<(f32, f32, Vec<Shape>), WorksheetError> {
        let mut canvas = self.draw(language, watch)?;
        Ok((canvas.width, canvas.height, canvas.pages.swap_remove(0)))
    }

    fn draw(
        &self,
        language: &'static dyn Language,
        watch: &dyn Watch,
    ) -> Result<Canvas, WorksheetError> {
        if self.is_dealt() && !(1..=MAX_VERSIONS).contains(&self.versions) {
            return Err(WorksheetError::Versions(self.versions));
        }
        if self.is_dealt()
            && !(1..=MAX_PUZZLES).contains(&self.count().saturating_mul(self.versions))
        {
            return Err(WorksheetError::Count);
        }
        let title = self.title.as_deref().unwrap_or_default();
        if title.chars().count() > MAX_TITLE_CHARACTERS {
            return Err(WorksheetError::TitleTooLong);
        }
        // The language's own name stands for the script of its sentences.
        let scripts = format!("{title}{}", language.plain(&msg!("language-name")));
        if let Some(character) = font::Fonts::new().first_unprintable(&scripts, true) {
            return Err(WorksheetError::Unprintable(character));
        }
        Ok(match &self.puzzles {
            Puzzles::Sums(deal) if deal.cards() == 1 => {
                return Err(WorksheetError::OneNumber);
            }
            Puzzles::Sums(deal) if self.is_deck => {
                let plain = self.clone().with_versions(1).with_example(false);
                deck::draw(self, language, &selection::choose(&plain, deal, watch)?.1[0])
            }
            Puzzles::Sums(deal) => {
                let (example, versions) = selection::choose(self, deal, watch)?;
                sums::draw(self, language, example.as_ref(), &versions)
            }
            Puzzles::GivenSums(sums) if self.is_deck => deck::draw(self, language, sums),
            Puzzles::GivenSums(sums) => {
                sums::draw(self, language, None, std::slice::from_ref(sums))
            }
            Puzzles::GivenClues(puzzles) => {
                clues::draw(self, language, &clues::with_example(puzzles, watch))
            }
            &Puzzles::Clues(rules, level) => {
                clues::draw(self, language, &clues::choose(self, (rules, level), watch)?)
            }
        })
    }

    /// A refusal, with the setting that is at fault.
    #[doc(hidden)]
    pub fn explain(&self, error: WorksheetError) -> Refusal {
        let setting = match (&error, &self.puzzles) {
            (WorksheetError::Deal(error), Puzzles::Sums(deal)) => {
                return tools::explain(deal, error.clone());
            }
            (WorksheetError::Clues(ClueError::GaveUp { .. }), Puzzles::Clues(_, level)) => {
                Some(level.map_or("length", |_| "level"))
            }
            (WorksheetError::OneNumber, _) => Some("cards"),
            (WorksheetError::Count, _) => Some("count"),
            (WorksheetError::Versions(_) | WorksheetError::VersionsOfARun, _) => Some("versions"),
            (WorksheetError::TitleTooLong | WorksheetError::Unprintable(_), _) => Some("title"),
            _ => None,
        };
        Refusal::bad_setting(error.message()).blaming(setting)
    }
}
