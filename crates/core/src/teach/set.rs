//! A titled list of puzzles. The projector, an assignment and a worksheet are views of it.

use fourfold_words::{Message, msg};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::Watch;
use crate::daily::Date;
use crate::games::settings::{Role, read_within};
use crate::play::Setup;
use crate::play::room::MAX_ROUNDS;
use crate::refusal::{Refusal, quoted};
use crate::sorting::sort_by;

/// A swap takes the nearest in difficulty of this many.
const CANDIDATES: usize = 8;

/// After this many repeats in a row, the settings are taken to have no more puzzles.
const MAX_REPEATS: usize = 60;

/// A titled list of puzzles, all of one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "PuzzleSet"))]
pub struct Set {
    /// It may be empty.
    pub title: String,
    /// The address of the settings by which puzzles are dealt and read.
    pub settings: String,
    /// The address of each puzzle.
    pub puzzles: Vec<String>,
}

/// A puzzle's address, and its difficulty if it has one.
type Rated = (String, Option<u32>);

impl Set {
    /// Deals it afresh, the easiest first. `count` is as it was typed. Settings that have fewer
    /// puzzles give what they have, and a run of targets comes whole and in its own order.
    pub fn deal(
        &mut self,
        count: &str,
        seed: u64,
        today: Date,
        watch: &dyn Watch,
    ) -> Result<(), Refusal> {
        let count = read_within(count, 1..=MAX_ROUNDS as u64).map_err(|it| it.blaming("count"))?;
        let setup = self.setup()?.on(today);
        let count = if setup.is_own() { MAX_ROUNDS } else { count as usize };
        let mut dealt = deal(&setup, setup.seed().unwrap_or(seed), count, &[], watch)?;
        if !setup.is_own() {
            sort_by(&mut dealt, |&(_, difficulty)| difficulty);
        }
        self.puzzles = dealt.into_iter().map(|(address, _)| address).collect();
        Ok(())
    }

    /// Puts another puzzle, about as hard, in the place of one.
    pub fn swap(&mut self, at: usize, seed: u64, watch: &dyn Watch) -> Result<(), Refusal> {
        let none = || Refusal::new("cannot_deal", msg!("set-no-other"));
        let old = self.puzzles.get(at).ok_or_else(none)?.parse::<Setup>()?.dealer(0)?(watch)?;
        let (setup, wanted) = (self.setup()?.more(), old.difficulty());
        let count = if wanted.is_none() || setup.values().has("level") { 1 } else { CANDIDATES };
        let others = deal(&setup, seed, count, &self.puzzles, watch)?.into_iter();
        let nearest =
            others.min_by_key(|(_, it)| it.zip(wanted).map(|(it, wanted)| it.abs_diff(wanted)));
        self.puzzles[at] = nearest.ok_or_else(none)?.0;
        Ok(())
    }

    /// Adds the puzzles that a teacher has typed, one on each line, or else none of them.
    pub fn add(&mut self, text: &str, watch: &dyn Watch) -> Result<(), Refusal> {
        let setup = self.setup()?;
        let own = setup.kind().settings.iter().find(|setting| setting.role == Role::Own);
        let lines = Vec::from_iter(text.lines().map(str::trim).filter(|line| !line.is_empty()));
        if self.puzzles.len() + lines.len() > MAX_ROUNDS {
            return Err(too_long());
        }
        let read = |line: &str| {
            let given = Vec::from_iter(own.map(|own| (own.name.to_owned(), line.to_owned())));
            setup.with_puzzle(given).and_then(|it| it.checked_address(watch)).map_err(|refusal| {
                let cause = refusal.message().clone();
                Refusal::new(refusal.kind(), msg!("set-bad-line", line = quoted(line), cause))
            })
        };
        let typed: Result<Vec<String>, Refusal> = lines.into_iter().map(read).collect();
        self.puzzles.extend(typed?);
        Ok(())
    }

    /// Each puzzle's cards.
    pub fn cards(&self) -> Vec<Message> {
        self.puzzles.iter().map(|address| Setup::cards_at(address)).collect()
    }

    /// Each puzzle. A set with none cannot be used.
    pub fn setups(&self) -> Result<Vec<Setup>, Refusal> {
        if self.puzzles.is_empty() {
            return Err(Refusal::not_now(msg!("set-empty")));
        } else if self.puzzles.len() > MAX_ROUNDS {
            return Err(too_long());
        }
        self.puzzles.iter().map(|address| address.parse()).collect()
    }

    /// The name of its game.
    pub(super) fn game(&self) -> &str {
        game_at(&self.settings)
    }

    /// Its puzzles, as a room's plan lists them.
    pub(super) fn for_a_plan(&self) -> Result<Value, Refusal> {
        Ok(self.setups()?.iter().map(|it| it.settings().collect::<Value>()).collect())
    }

    fn setup(&self) -> Result<Setup, Refusal> {
        let setup: Setup = self.settings.parse()?;
        match setup.solo_mode() {
            Some(mode) => Err(Refusal::bad_setting(msg!("room-solo-mode")).blaming(mode)),
            None => Ok(setup),
        }
    }
}

fn too_long() -> Refusal {
    Refusal::new("too_large", msg!("set-too-long", most = MAX_ROUNDS))
}

pub(super) fn game_at(address: &str) -> &str {
    address.split_once('?').map_or(address, |(game, _)| game)
}

/// Up to `count` different puzzles, none of which is `taken`.
fn deal(
    setup: &Setup,
    seed: u64,
    count: usize,
    taken: &[String],
    watch: &dyn Watch,
) -> Result<Vec<Rated>, Refusal> {
    let (mut dealer, mut dealt, mut repeats) = (setup.dealer(seed)?, Vec::<Rated>::new(), 0);
    // The same cards in another order are the same puzzle.
    let name = |address: &String| {
        let game = address.parse::<Setup>().ok().and_then(|it| it.dealer(0).ok()?(&()).ok());
        game.and_then(|game| game.name_under(setup.values())).unwrap_or_else(|| address.clone())
    };
    let mut names = Vec::from_iter(taken.iter().map(name));
    while dealt.len() < count && repeats < MAX_REPEATS {
        let game = dealer(watch)?;
        let address = setup.address_of(&*game)?;
        let name = game.name_under(setup.values()).unwrap_or_else(|| address.clone());
        if names.contains(&name) {
            repeats += if setup.is_own() { MAX_REPEATS } else { 1 };
        } else {
            names.push(name);
            dealt.push((address, game.difficulty()));
            repeats = 0;
        }
        watch.progress(dealt.len() as u64, count as u64);
    }
    Ok(dealt)
}
