//! What the fitted model sees of a hand of four. `examples/fit_rating.rs` compiles this same file,
//! so it uses nothing else from the crate.
//!
//! A *route* is an order of three steps that wins with whole numbers only, none of them negative.

/// 1.0 in the model's fixed-point numbers.
pub const UNIT: i64 = 1 << 10;

/// The value of `openings` that prunes nothing.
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
    /// The minimum, over all routes, of the largest value that a route makes.
    pub lowest_peak: Option<u64>,
}

/// A step on two whole numbers that makes another.
#[derive(Clone, Copy)]
struct WholeStep {
    /// 0 to 3, for `+ - * /`.
    operator: usize,
    high: u64,
    low: u64,
    value: u64,
}

impl Routes {
    /// `allowed` is for `+ - * /`. Four cards of up to 9,999 make at most 10^16, which fits.
    ///
    /// `openings` prunes the search. It is indexed by the places of the first two cards joined,
    /// lowest first. Bit `n` says that card `n` may be joined last, and bit 4 that the other two
    /// cards may be joined as a pair.
    pub fn find(cards: [u64; 4], target: u64, allowed: [bool; 4], openings: [[u8; 4]; 4]) -> Self {
        let mut routes = Self::default();
        for places @ [i, j, k, l] in
            [[0, 1, 2, 3], [0, 2, 1, 3], [0, 3, 1, 2], [1, 2, 0, 3], [1, 3, 0, 2], [2, 3, 0, 1]]
        {
            let ([a, b, c, d], endings) = (places.map(|at: usize| cards[at]), openings[i][j]);
            if endings == 0 {
                continue;
            }
            WholeStep::each(allowed, a, b, |first| {
                let made = first.value;
                for (x, y, last, ending) in [(made, c, d, l), (made, d, c, k), (c, d, made, 4)] {
                    if endings >> ending & 1 == 0 {
                        continue;
                    }
                    WholeStep::each(allowed, x, y, |second| {
                        if may_finish(second.value, last, target) {
                            routes.finish(allowed, [first, second], last, target);
                        }
                    });
                }
            });
        }
        routes
    }

    /// Adds each route that goes on from two steps to the target, by a step with `last`.
    #[inline(never)]
    fn finish(
        &mut self,
        allowed: [bool; 4],
        [first, second]: [WholeStep; 2],
        last: u64,
        target: u64,
    ) {
        WholeStep::each(allowed, second.value, last, |third| {
            if third.value != target {
                return;
            }
            let route = [first, second, third];
            let is_by_factors =
                third.operator == MULTIPLY && third.scales() && !first.scales() && !second.scales();
            self.count += 1;
            self.by_factors += u64::from(is_by_factors);
            self.makes_one |= route.iter().any(|step| step.value == 1);
            self.cancels |= route.iter().any(WholeStep::cancels);
            let peak = first.value.max(second.value).max(target);
            self.lowest_peak = Some(self.lowest_peak.map_or(peak, |lowest| lowest.min(peak)));
        });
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

/// A prefilter with no branch or division: false only if no step on `a` and `b` makes the target.
/// No product wraps: `a * b` uses each card once, and the lower is at most `b`, a card or a step on
/// two, which is under 10^8 against a target under 10^6.
#[inline(always)]
fn may_finish(a: u64, b: u64, target: u64) -> bool {
    let (high, low) = (a.max(b), a.min(b));
    (high + low == target)
        | (high - low == target)
        | (high * low == target)
        | (high == low * target)
}

const ADD: usize = 0;
const SUBTRACT: usize = 1;
const MULTIPLY: usize = 2;
const DIVIDE: usize = 3;

impl WholeStep {
    /// Visits each step on two numbers that is `allowed`.
    #[inline(always)]
    fn each(allowed: [bool; 4], a: u64, b: u64, mut visit: impl FnMut(Self)) {
        let (high, low) = (a.max(b), a.min(b));
        let values = [high + low, high - low, high * low, high.checked_div(low).unwrap_or(0)];
        let divides = low > 0 && values[DIVIDE] * low == high;
        for operator in [ADD, SUBTRACT, MULTIPLY, DIVIDE] {
            if allowed[operator] && (operator != DIVIDE || divides) {
                visit(Self { operator, high, low, value: values[operator] });
            }
        }
    }

    /// Whether it makes 0 or 1 of two equal numbers.
    fn cancels(&self) -> bool {
        matches!(self.operator, SUBTRACT | DIVIDE) && self.high == self.low
    }

    /// Whether it needs the times tables.
    fn scales(&self) -> bool {
        matches!(self.operator, MULTIPLY | DIVIDE) && self.low > 1 && !self.cancels()
    }
}

/// The base-2 logarithm of a positive number in units of `UNIT`, rounded down.
pub fn log2(number: u64) -> i64 {
    /// Most counts, peaks and targets are this small.
    const SMALL: [i16; 256] = {
        let (mut logarithms, mut number) = ([0; _], 1);
        while number < logarithms.len() {
            logarithms[number] = work_out_log2(number as u64) as i16;
            number += 1;
        }
        logarithms
    };
    u8::try_from(number).map_or_else(|_| work_out_log2(number), |it| SMALL[usize::from(it)].into())
}

/// Squaring a number in [1, 2) doubles its logarithm, which moves the next binary digit in front of
/// the point.
const fn work_out_log2(number: u64) -> i64 {
    const POINT: u32 = 31;
    let mut logarithm = number.ilog2() as i64;
    let mut rest = (((number as u128) << POINT) >> logarithm) as u64;
    let mut unit = 1;
    while unit < UNIT {
        rest = (rest * rest) >> POINT;
        let digit = rest >> (POINT + 1);
        rest >>= digit;
        (logarithm, unit) = (2 * logarithm + digit as i64, 2 * unit);
    }
    logarithm
}
