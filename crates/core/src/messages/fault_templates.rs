//! The English of a fault, at the speed of a batch.
//!
//! To format a message with Fluent takes about as long as to check an answer. But a sentence does not
//! depend on the values in it, so each shape of fault is formatted once, with gaps for those.

use std::cell::RefCell;
use std::fmt::{self, Write};

use arrayvec::ArrayVec;
use fourfold_words::english;
use rustc_hash::FxHashMap;

use super::ToMessage;
use super::answers::with_values;
use crate::arithmetic::Fault;
use crate::arithmetic::check::{Exact, FaultDetail, Misuse};

/// A fault with more values than this is formatted whole.
const MAX_GAPS: usize = 8;

/// While a template is formatted, its gaps are the private-use characters from this one on.
const FIRST_GAP: u32 = 0xe000;

/// The most shapes that a thread keeps. Each word that is not arithmetic makes one.
const MAX_SHAPES: usize = 4096;

thread_local! {
    /// By the fault with 0 for each of its values.
    static TEMPLATES: RefCell<FxHashMap<FaultDetail, Template>> = RefCell::default();
}

/// Runs of words, each with the index of any value that follows it.
struct Template(Vec<(String, Option<usize>)>);

impl Template {
    fn new(shape: &FaultDetail) -> Self {
        let mut gaps = (FIRST_GAP..).filter_map(char::from_u32);
        let words = english().plain(&with_values(shape, &mut |_| gaps.next().into()));
        let gap =
            |c: char| (c as usize).checked_sub(FIRST_GAP as usize).filter(|&at| at < MAX_GAPS);
        let run = |run: &str| {
            let is_gap = |c| gap(c).is_some();
            (run.trim_end_matches(is_gap).to_owned(), run.chars().next_back().and_then(gap))
        };
        Self(words.split_inclusive(|c| gap(c).is_some()).map(run).collect())
    }

    fn fill(&self, values: &[Exact]) -> String {
        let mut words = String::with_capacity(64);
        for (run, gap) in &self.0 {
            words.push_str(run);
            if let Some(value) = gap.and_then(|at| values.get(at)) {
                write!(words, "{value}").expect("a string takes any text");
            }
        }
        words
    }
}

/// A fault's shape, and its values in the order in which [`with_values`] asks for them. A value that
/// may be too long to show has no template.
fn split(detail: &FaultDetail) -> Option<(FaultDetail, ArrayVec<Exact, MAX_GAPS>)> {
    let (mut shape, mut values) = (detail.clone(), ArrayVec::new());
    let mut take = |value: &mut Exact| match std::mem::replace(value, Exact::Small(0, 1)) {
        Exact::Big(_) => None,
        small => values.try_push(small).ok(),
    };
    match &mut shape {
        FaultDetail::IllegalStep(value) => take(value)?,
        FaultDetail::Misses { value, wanted } => take(value).and(take(wanted))?,
        FaultDetail::Misused(misuses) => misuses.iter_mut().try_for_each(|misuse| {
            let (Misuse::Repeated(value, _)
            | Misuse::Foreign(value)
            | Misuse::LeftOut { value, .. }) = misuse;
            take(value)
        })?,
        _ => {}
    }
    Some((shape, values))
}

fn from_template(detail: &FaultDetail) -> Option<String> {
    let (shape, values) = split(detail)?;
    TEMPLATES.with_borrow_mut(|templates| {
        if templates.len() >= MAX_SHAPES {
            templates.clear();
        }
        Some(templates.entry(shape).or_insert_with_key(Template::new).fill(&values))
    })
}

impl Fault {
    /// The words for the player.
    pub fn message(&self) -> &str {
        self.words().get_or_init(|| {
            from_template(self.detail()).unwrap_or_else(|| english().plain(&self.to_message()))
        })
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())
    }
}
