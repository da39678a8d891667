//! The levels of a deal for young players or of an edition: the quartiles of its own scores, so that every level has
//! puzzles.

use super::pool::Pool;
use crate::arithmetic::rating::effort::LONG_MULTIPLICATION;
use crate::arithmetic::solve::Work;
use crate::sorting::sort_by;

/// The quartiles are estimated from this many puzzles, or from as many as `MAX_WORK` finds.
const SAMPLE: usize = 200;
const MAX_WORK: Work = 300_000_000;
const WORK_OF_A_TRY: Work = 1000;

/// The lowest scores of medium, hard and expert. They do not depend on the seed.
pub(super) fn thresholds(pool: &Pool) -> [u32; 3] {
    let (mut scores, mut work) = (Vec::new(), 0);
    for puzzle in pool.in_a_fixed_order() {
        work += WORK_OF_A_TRY;
        let solved = puzzle.and_then(|puzzle| pool.solve_unbanded(&puzzle, &mut work));
        scores.extend(solved.map(|(_, rating)| rating.score()));
        if scores.len() == SAMPLE || work > MAX_WORK {
            break;
        }
    }
    sort_by(&mut scores, |&score| score);
    let mut distinct = scores.clone();
    distinct.dedup();
    // Where many puzzles tie, a threshold moves to leave a score for each level.
    let mut rank = 0;
    let mut lowest = [1, 2, 3].map(|quarter: usize| {
        let at_quarter = scores.get(quarter * scores.len() / 4).copied().unwrap_or(0);
        let wanted = distinct.partition_point(|&score| score < at_quarter);
        rank = wanted.min((distinct.len() + quarter).saturating_sub(4)).max(rank + 1);
        distinct.get(rank).copied().unwrap_or(u32::MAX)
    });
    // Most Countdown puzzles need a product beyond the times tables. Those do not count as easy if
    // any puzzle avoids one.
    if scores.first().is_some_and(|&least| least < LONG_MULTIPLICATION) {
        lowest[0] = lowest[0].min(LONG_MULTIPLICATION);
    }
    lowest
}
