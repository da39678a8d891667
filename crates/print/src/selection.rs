//! Which sums go on which version.

use fourfold_core::Watch;
use fourfold_core::arithmetic::{
    Deal, DealError, Dealer, Exclusions, Generated, Generator, Level, Rating,
};
use fourfold_core::random::Random;

use crate::Worksheet;

/// A rising sheet is chosen from this many times the puzzles it needs, and a few more, so that
/// even the rarest level usually fills its quarter.
const OVERSAMPLING: usize = 6;
const EXTRA: usize = 100;

/// The puzzles of each version, easiest first.
pub(crate) fn choose(
    sheet: &Worksheet,
    deal: &Deal,
    watch: &dyn Watch,
) -> Result<Vec<Vec<Generated>>, DealError> {
    let (count, versions) = (sheet.count as usize, sheet.versions as usize);
    let needed = count * versions;
    // Settings that deal next to nothing are refused as soon as they would be in play.
    let first = Dealer::for_play(deal, Random::new(sheet.seed))?.deal(watch);
    if let Err(error @ DealError::GaveUp { .. }) = first {
        return Err(if watch.cancelled() { DealError::Cancelled } else { error });
    }
    let mut puzzles = match deal.level() {
        Some(_) => sample(sheet, deal, needed, needed, watch)?,
        None => spread_over_levels(
            sample(sheet, deal, needed, OVERSAMPLING * needed + EXTRA, watch)?,
            count,
            versions,
        ),
    };
    puzzles.sort_by_key(|puzzle| puzzle.rating().map(Rating::score));
    // Neighbours in score become the same question of each version. They are handed out forwards
    // and backwards in turn, so that no version always gets the hardest.
    let mut sheets = vec![Vec::new(); versions];
    for (at, puzzle) in puzzles.into_iter().enumerate() {
        let (question, turn) = (at / versions, at % versions);
        sheets[if question % 2 == 0 { turn } else { versions - 1 - turn }].push(puzzle);
    }
    Ok(sheets)
}

/// `wanted` puzzles, or all that can be found if that is at least `needed`.
fn sample(
    sheet: &Worksheet,
    deal: &Deal,
    needed: usize,
    wanted: usize,
    watch: &dyn Watch,
) -> Result<Vec<Generated>, DealError> {
    let draw = || {
        let mut generator = Generator::new(
            deal,
            wanted as u64,
            0.0,
            Exclusions::default(),
            Random::new(sheet.seed),
            watch,
        )?;
        std::iter::from_fn(|| generator.generate(watch).transpose()).collect()
    };
    match draw() {
        Err(DealError::TooFew { exist, kind, .. }) if exist < needed as u64 => {
            Err(DealError::TooFew { exist, wanted: needed as u64, kind })
        }
        Err(error @ DealError::GaveUp { found, .. }) if found < needed as u64 => Err(error),
        Err(DealError::TooFew { exist: found, .. } | DealError::GaveUp { found, .. })
            if wanted > needed =>
        {
            sample(sheet, deal, found as usize, found as usize, watch)
        }
        Err(DealError::PoolTooSmall { .. }) if wanted > needed => {
            sample(sheet, deal, needed, needed, watch)
        }
        result => result,
    }
}

/// Takes puzzles from the levels in turn, one for each version at a time.
fn spread_over_levels(sample: Vec<Generated>, count: usize, versions: usize) -> Vec<Generated> {
    let at_level = |level| {
        sample
            .iter()
            .filter(|puzzle| puzzle.rating().map(Rating::level) == Some(level))
            .collect::<Vec<_>>()
    };
    let levels = Level::ALL.map(at_level);
    let whole = (0..count).flat_map(|turn| {
        levels.iter().filter_map(move |level| level.chunks_exact(versions).nth(turn))
    });
    // In a very small pool, what the levels have left over must serve together.
    let left_over = levels.iter().map(|level| level.chunks_exact(versions).remainder());
    whole.chain(left_over).flatten().take(count * versions).map(|&puzzle| puzzle.clone()).collect()
}
