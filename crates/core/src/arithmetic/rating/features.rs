//! What the fitted model sees of a hand of four. `examples/fit_rating.rs` compiles this same file,
//! so it uses nothing else from the crate.
//!
//! A *route* is an order of three steps that wins with whole numbers only, none of them negative.

/// The 1 of the model's fixed-point numbers.
pub const UNIT: i64 = 1 << 10;

/// The openings that leave out no route.
pub const ANY_OPENING: [[u8; 4]; 4] = [[u8::MAX; 4]; 4];

/// The card sum of four kings. Larger sums count as this, to stay within what was fitted.
const LARGEST_SUM: u64 = 52;

/// A search over every route of a hand.
#[derive(Default)]
pub struct Routes {
    pub count: u64,
    /// Routes that only add and subtract their way to two factors, and then multiply.
    pub by_factors: u64,
    /// Whether some route has a step worth 1.
    pub makes_one: bool,
    /// Whether some route cancels two equal numbers, to 0 or to 1.
    pub cancels: bool,
    /// The largest step of the route on which that is least.
    pub lowest_peak: Option<u64>,
}

/// What the steps so far have done.
#[derive(Clone, Copy, Default)]
struct Trail {
    makes_one: bool,
    cancels: bool,
    /// Whether a step has needed the times tables.
    scales: bool,
    peak: u64,
}

impl Routes {
    /// `allowed` is for `+ - * /`. Four cards of up to 9,999 make at most 10^16, which fits.
    ///
    /// `openings` may save work. For the places of two cards, lowest first, it has a bit for each
    /// place that may come last in a route that starts with them, and bit 4 for the other two joined.
    pub fn find(cards: [u64; 4], target: u64, allowed: [bool; 4], openings: [[u8; 4]; 4]) -> Self {
        let mut routes = Self::default();
        let steps = Steps { allowed };
        let mut finish = |trail: Trail, a: u64, b: u64| {
            steps.each(trail, a, b, |done, value, multiplied| {
                if value == target {
                    routes.add(done, multiplied && !trail.scales);
                }
            });
        };
        for places @ [i, j, k, l] in
            [[0, 1, 2, 3], [0, 2, 1, 3], [0, 3, 1, 2], [1, 2, 0, 3], [1, 3, 0, 2], [2, 3, 0, 1]]
        {
            let ([a, b, c, d], endings) = (places.map(|at: usize| cards[at]), openings[i][j]);
            if endings == 0 {
                continue;
            }
            steps.each(Trail::default(), a, b, |trail, first, _| {
                for (x, y, last, ending) in [(first, c, d, l), (first, d, c, k), (c, d, first, 4)] {
                    if endings >> ending & 1 == 1 && may_finish(x, y, last, target) {
                        steps.each(trail, x, y, |trail, second, _| finish(trail, second, last));
                    }
                }
            });
        }
        routes
    }

    fn add(&mut self, trail: Trail, by_factors: bool) {
        self.count += 1;
        self.by_factors += u64::from(by_factors);
        self.makes_one |= trail.makes_one;
        self.cancels |= trail.cancels;
        self.lowest_peak = Some(self.lowest_peak.map_or(trail.peak, |peak| peak.min(trail.peak)));
    }

    /// The model's inputs by name, in units of `UNIT`. The first is its constant.
    pub fn features(&self, cards: [u64; 4], target: u64) -> [(&'static str, i64); 10] {
        let units = |count: u64| count as i64 * UNIT;
        let aces = cards.iter().filter(|&&card| card == 1).count();
        let ranks = (0..4).filter(|&at| !cards[..at].contains(&cards[at])).count();
        [
            ("constant", UNIT),
            ("log of routes", log2(self.count + 1)),
            ("log of routes by factors", log2(self.by_factors + 1)),
            ("no route", units((self.count == 0).into())),
            ("a step worth 1", units(self.makes_one.into())),
            ("equal numbers cancel", units(self.cancels.into())),
            (
                "log of peak over target",
                log2(self.lowest_peak.unwrap_or(target) + 1) - log2(target + 1),
            ),
            ("aces", units(aces as u64)),
            ("distinct ranks", units(ranks as u64)),
            ("card sum", units(cards.iter().sum::<u64>().min(LARGEST_SUM))),
        ]
    }
}

/// False only if no step on `x` and `y`, and then one with `last`, makes the target. Few routes end
/// well, and this turns the others away with no branch or division. A product that wraps can only
/// let more through.
#[inline(always)]
fn may_finish(x: u64, y: u64, last: u64, target: u64) -> bool {
    let (high, low) = (x.max(y), x.min(y));
    // Whether `top / bottom` finishes, with both sides of each test multiplied by `bottom`.
    let finishes = |top: u64, bottom: u64| {
        let (goal, other) = (target.wrapping_mul(bottom), last.wrapping_mul(bottom));
        (top.wrapping_add(other) == goal)
            | (top.abs_diff(other) == goal)
            | (top.wrapping_mul(last) == goal)
            | (top == goal.wrapping_mul(last))
            | (other == top.wrapping_mul(target))
    };
    finishes(high + low, 1)
        | finishes(high - low, 1)
        | finishes(high * low, 1)
        | finishes(high, low)
}

struct Steps {
    allowed: [bool; 4],
}

impl Steps {
    /// Visits each whole step on two numbers: the trail after it, its value, and whether it is a
    /// product of two numbers above 1.
    #[inline(always)]
    fn each(&self, trail: Trail, a: u64, b: u64, mut visit: impl FnMut(Trail, u64, bool)) {
        let (high, low) = (a.max(b), a.min(b));
        let after = |value: u64, cancels: bool, scales: bool| Trail {
            makes_one: trail.makes_one || value == 1,
            cancels: trail.cancels || cancels,
            scales: trail.scales || scales,
            peak: trail.peak.max(value),
        };
        let [add, subtract, multiply, divide] = self.allowed;
        if add {
            visit(after(high + low, false, false), high + low, false);
        }
        if subtract {
            visit(after(high - low, high == low, false), high - low, false);
        }
        if multiply {
            visit(after(high * low, false, low > 1), high * low, low > 1);
        }
        if divide && low > 0 && high % low == 0 {
            visit(after(high / low, high == low, low > 1 && high != low), high / low, false);
        }
    }
}

/// The base-2 logarithm of a positive number in units of `UNIT`, rounded down. Squaring a number
/// in [1, 2) doubles its logarithm, which moves the next binary digit in front of the point.
pub fn log2(number: u64) -> i64 {
    const POINT: u32 = 31;
    let whole = number.ilog2();
    let mut rest = ((u128::from(number) << POINT) >> whole) as u64;
    (0..UNIT.ilog2()).fold(i64::from(whole), |logarithm, _| {
        rest = (rest * rest) >> POINT;
        let digit = rest >> (POINT + 1);
        rest >>= digit;
        2 * logarithm + digit as i64
    })
}
