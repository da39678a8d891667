//! Which sums go on which version.

use std::cmp::Reverse;

use fourfold_core::Watch;
use fourfold_core::arithmetic::{
    Deal, DealError, Dealer, Exclusions, Generated, Generator, Level, Rating, Solution,
};
use fourfold_core::random::Random;

use crate::{Sum, Worksheet, WorksheetError};

/// A rising sheet is chosen from this many times the puzzles it needs, and a few more, so that
/// even the rarest level usually fills its quarter.
const OVERSAMPLING: usize = 6;
const EXTRA: usize = 100;

struct Selection {
    example: Option<Generated>,
    versions: Vec<Vec<Generated>>,
}

/// Any worked example, and the puzzles of each version, easiest first.
pub(crate) fn choose(
    sheet: &Worksheet,
    deal: &Deal,
    watch: &dyn Watch,
) -> Result<(Option<Sum>, Vec<Vec<Sum>>), WorksheetError> {
    let Selection { example, versions } = match deal.run(watch).transpose()? {
        Some(_) if sheet.versions > 1 => return Err(WorksheetError::VersionsOfARun),
        Some(run) => choose_from_run(sheet, deal, run)?,
        None => choose_dealt(sheet, deal, watch)?,
    };
    let sum = |made| Sum::dealt(deal, made);
    let versions = versions.iter().map(|puzzles| puzzles.iter().map(sum).collect());
    Ok((example.as_ref().map(sum), versions.collect()))
}

/// A run keeps its order, and is printed whole unless a count or a level was asked for.
fn choose_from_run(
    sheet: &Worksheet,
    deal: &Deal,
    mut run: Vec<Generated>,
) -> Result<Selection, DealError> {
    let suits = |level| deal.level().is_none_or(|wanted| Some(wanted) == level);
    run.retain(|it| !it.position().is_given_away() && suits(it.rating().map(Rating::level)));
    let wanted = sheet.count.unwrap_or(1) as usize + usize::from(sheet.has_example);
    if run.len() < wanted {
        let kind = deal.level().map_or("solvable", Level::name);
        return Err(DealError::TooFew { exist: run.len() as u64, wanted: wanted as u64, kind });
    } else if sheet.count.is_some() {
        run.truncate(wanted);
    }
    let example = sheet.has_example.then(|| run.remove(0));
    Ok(Selection { example, versions: vec![run] })
}

/// No puzzle is given away. Leaving those out shifts every later draw, so it is done only if one
/// turns up: a seed must keep any sheet that has none.
fn choose_dealt(sheet: &Worksheet, deal: &Deal, watch: &dyn Watch) -> Result<Selection, DealError> {
    let chosen = choose_except(sheet, deal, &Exclusions::default(), watch);
    let may_have_one = match &chosen {
        Ok(Selection { example, versions }) => {
            versions.iter().flatten().chain(example).any(|it| it.position().is_given_away())
        }
        // Its count would include them.
        Err(DealError::TooFew { exist: 1.., .. }) => deal.rules().has_spare_cards(),
        Err(_) => false,
    };
    if may_have_one { choose_except(sheet, deal, &Exclusions::given_away(), watch) } else { chosen }
}

/// If no count was asked for, a small pool gives what it has.
fn choose_except(
    sheet: &Worksheet,
    deal: &Deal,
    except: &Exclusions,
    watch: &dyn Watch,
) -> Result<Selection, DealError> {
    choose_exactly(sheet, deal, except, watch).or_else(|error| {
        let (DealError::TooFew { exist, .. }, None) = (&error, sheet.count) else {
            return Err(error);
        };
        match (*exist as u32).saturating_sub(sheet.has_example.into()) / sheet.versions {
            0 => Err(error),
            count => choose_exactly(&sheet.clone().with_count(count), deal, except, watch),
        }
    })
}

fn choose_exactly(
    sheet: &Worksheet,
    deal: &Deal,
    except: &Exclusions,
    watch: &dyn Watch,
) -> Result<Selection, DealError> {
    let (count, versions) = (sheet.count() as usize, sheet.versions as usize);
    let needed = count * versions;
    // Settings that deal next to nothing are refused as soon as they would be in play.
    let first = Dealer::for_play(deal, Random::new(sheet.seed))?.deal_position(watch);
    if let Err(error @ DealError::GaveUp { .. }) = first {
        return Err(if watch.cancelled() { DealError::Cancelled } else { error });
    }
    let wanted = match deal.level() {
        Some(_) if versions == 1 => needed + usize::from(sheet.has_example),
        Some(_) => 2 * needed + versions,
        None => OVERSAMPLING * needed + EXTRA,
    };
    let sample =
        sample(sheet, deal, except, needed + usize::from(sheet.has_example), wanted, watch)?;
    let mut chosen: Vec<usize> = match deal.level() {
        Some(_) => (0..needed).collect(),
        None => spread_over_levels(&sample, count, versions),
    };
    match_fractions(&sample, &mut chosen, versions);
    let order = |&at: &usize| {
        (needs_fraction(&sample[at]) && versions > 1, sample[at].rating().map(Rating::score))
    };
    chosen.sort_by_key(order);
    let example = spare(&sample, &chosen).filter(|_| sheet.has_example).min_by_key(order);
    // Neighbours in score become the same question of each version. They are handed out forwards
    // and backwards in turn, so that no version always gets the hardest.
    let mut sheets = vec![Vec::new(); versions];
    for (at, puzzle) in chosen.iter().map(|&at| sample[at].clone()).enumerate() {
        let (question, turn) = (at / versions, at % versions);
        sheets[if question % 2 == 0 { turn } else { versions - 1 - turn }].push(puzzle);
    }
    Ok(Selection { example: example.map(|at| sample[at].clone()), versions: sheets })
}

fn needs_fraction(puzzle: &Generated) -> bool {
    puzzle.solution().is_some_and(Solution::has_fraction)
}

/// The places in the sample that are not chosen.
fn spare(sample: &[Generated], chosen: &[usize]) -> impl Iterator<Item = usize> + use<> {
    let mut is_spare = vec![true; sample.len()];
    chosen.iter().for_each(|&at| is_spare[at] = false);
    (0..sample.len()).filter(move |&at| is_spare[at])
}

/// Swaps a few puzzles for spare ones, so that those which need a fraction make whole questions. Only
/// a pool that is nearly used up can leave one question mixed.
fn match_fractions(sample: &[Generated], chosen: &mut [usize], versions: usize) {
    let odd = chosen.iter().filter(|&&at| needs_fraction(&sample[at])).count() % versions;
    if odd == 0 {
        return;
    }
    let hardest_first = |&at: &usize| Reverse(sample[at].rating().map(Rating::score));
    for (with_fraction, swaps) in [(false, odd), (true, versions - odd)] {
        let mut others: Vec<usize> = spare(sample, chosen)
            .filter(|&at| needs_fraction(&sample[at]) == with_fraction)
            .collect();
        if others.len() >= swaps {
            others.sort_by_key(hardest_first);
            chosen.sort_by_key(hardest_first);
            let unlike =
                chosen.iter_mut().filter(|at| needs_fraction(&sample[**at]) != with_fraction);
            return unlike.zip(others).take(swaps).for_each(|(at, other)| *at = other);
        }
    }
}

/// `wanted` puzzles, or all that can be found if that is at least `needed`.
fn sample(
    sheet: &Worksheet,
    deal: &Deal,
    except: &Exclusions,
    needed: usize,
    wanted: usize,
    watch: &dyn Watch,
) -> Result<Vec<Generated>, DealError> {
    let draw = || {
        let settings = Generator::builder(deal, wanted as u64, Random::new(sheet.seed));
        let mut generator = settings.with_exclusions(except.clone()).build_watched(watch)?;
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
            sample(sheet, deal, except, found as usize, found as usize, watch)
        }
        Err(DealError::PoolTooSmall { .. }) if wanted > needed => {
            sample(sheet, deal, except, needed, needed, watch)
        }
        result => result,
    }
}

/// Takes puzzles from the levels in turn, one for each version at a time.
fn spread_over_levels(sample: &[Generated], count: usize, versions: usize) -> Vec<usize> {
    let at_level = |level| {
        Vec::from_iter(
            (0..sample.len()).filter(|&at| sample[at].rating().map(Rating::level) == Some(level)),
        )
    };
    let levels = Level::ALL.map(at_level);
    let whole = (0..count).flat_map(|turn| {
        levels.iter().filter_map(move |level| level.chunks_exact(versions).nth(turn))
    });
    // In a very small pool, what the levels have left over must serve together.
    let left_over = levels.iter().map(|level| level.chunks_exact(versions).remainder());
    whole.chain(left_over).flatten().take(count * versions).copied().collect()
}
