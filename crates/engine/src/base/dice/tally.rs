//! Counting the ways to reach each total, and knowing beforehand how long that takes.

/// How two independent totals become one.
#[derive(Clone, Copy)]
pub(super) enum Join {
    Add,
    Multiply,
}

impl Join {
    /// Saturates, so that an absurd size can be measured and refused.
    pub fn apply(self, left: i64, right: i64) -> i64 {
        match self {
            Self::Add => left.saturating_add(right),
            Self::Multiply => left.saturating_mul(right),
        }
    }

    fn bounds(self, left: [i64; 2], right: [i64; 2]) -> (i64, i64) {
        let corners = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(a, b)| self.apply(left[a], right[b]));
        corners.into_iter().fold((i64::MAX, i64::MIN), |(min, max), corner| (min.min(corner), max.max(corner)))
    }
}

/// The bounds of a total, and an estimate of the cost of its [`Tally`].
#[derive(Clone, Copy)]
pub(super) struct Size {
    pub min: i64,
    pub max: i64,
    /// No fewer than the number of different totals.
    pub totals: u64,
    /// Roughly the number of multiplications and additions.
    pub work: u64,
}

impl Size {
    pub fn number(value: i64) -> Self {
        Self { min: value, max: value, totals: 1, work: 0 }
    }

    pub fn join(self, how: Join, other: Self) -> Self {
        const SORTING_COST: u64 = 8;
        let (min, max) = how.bounds([self.min, self.max], [other.min, other.max]);
        let pairs = self.totals.saturating_mul(other.totals);
        let totals = pairs.min(max.abs_diff(min).saturating_add(1));
        let work = pairs.saturating_add(totals.saturating_mul(SORTING_COST));
        Self { min, max, totals, work: work.saturating_add(self.work).saturating_add(other.work) }
    }
}

/// Totals in rising order, each with its number of ways. Whole counts are exact in an `f64` up to 2^53.
pub(super) struct Tally(pub Vec<(i64, f64)>);

/// What to multiply counts that add up to `total` by, so that products of them stay finite.
/// It is a power of two, which changes no ratio.
pub(super) fn shrinkage(total: f64) -> f64 {
    let mut factor = 1.0;
    while total * factor > 1e100 {
        factor /= 4_294_967_296.0;
    }
    factor
}

impl Tally {
    pub fn number(value: i64) -> Self {
        Self(vec![(value, 1.0)])
    }

    /// From the ways to reach `lowest`, `lowest + 1` and so on.
    pub fn from_run(lowest: i64, ways: Vec<f64>) -> Self {
        Self((lowest..).zip(ways).filter(|(_, ways)| *ways > 0.0).collect())
    }

    pub fn total(&self) -> f64 {
        self.0.iter().map(|(_, ways)| ways).sum()
    }

    fn ends(&self) -> [i64; 2] {
        [self.0.first(), self.0.last()].map(|end| end.map_or(0, |(total, _)| *total))
    }

    pub fn join(&self, how: Join, other: &Self) -> Self {
        let (min, max) = how.bounds(self.ends(), other.ends());
        let (ours, theirs) = (shrinkage(self.total()), shrinkage(other.total()));
        let pairs = self.0.iter().flat_map(|&(left, left_ways)| {
            other.0.iter().map(move |&(right, ways)| (how.apply(left, right), (left_ways * ours) * (ways * theirs)))
        });
        if max.abs_diff(min) < self.0.len() as u64 * other.0.len() as u64 {
            let mut run = vec![0.0; max.abs_diff(min) as usize + 1];
            pairs.for_each(|(total, ways)| run[total.abs_diff(min) as usize] += ways);
            return Self::from_run(min, run);
        }
        let mut totals: Vec<_> = pairs.collect();
        // Ties are ordered too, so that they are added up in the same order everywhere.
        totals.sort_unstable_by_key(|(total, ways)| (*total, ways.to_bits()));
        totals.dedup_by(|next, kept| {
            let is_same = next.0 == kept.0;
            if is_same {
                kept.1 += next.1;
            }
            is_same
        });
        Self(totals)
    }
}

/// A mean as a fraction, divided only at the end, so that 18.825 does not come out as 18.824999999999999.
#[derive(Clone, Copy)]
pub(super) struct Mean {
    sum: f64,
    count: f64,
}

impl Mean {
    pub fn new(sum: f64, count: f64) -> Self {
        if count > 1e15 { Self { sum: sum / count, count: 1.0 } } else { Self { sum, count } }
    }

    pub fn join(self, how: Join, other: Self) -> Self {
        let sum = match how {
            Join::Add => self.sum * other.count + other.sum * self.count,
            Join::Multiply => self.sum * other.sum,
        };
        Self::new(sum, self.count * other.count)
    }

    pub fn value(self) -> f64 {
        self.sum / self.count
    }
}
