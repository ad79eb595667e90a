//! How many kills it takes to collect several drops, by inclusion and exclusion.

/// The kills needed to get each of some drops at least once.
#[derive(Clone, Debug, PartialEq)]
pub struct Hunt {
    wanted: Vec<String>,
    /// For each set of the drops, as bits from 1 up, the chance that one kill gives at least one of that set.
    chances: Vec<f64>,
}

impl Hunt {
    /// The most drops that a hunt may be for. The work doubles with each.
    pub const MAX_WANTED: usize = 16;

    pub(crate) fn new(wanted: Vec<String>, chances: Vec<f64>) -> Self {
        Self { wanted, chances }
    }

    /// The names of the drops. An item set is given as its pieces.
    pub fn wanted(&self) -> &[String] {
        &self.wanted
    }

    /// Adds up `term` of each set's chance: those of an odd size count for, and the others against.
    fn alternating_sum(&self, term: impl Fn(f64) -> f64) -> f64 {
        let signed = |(set, &chance): (u32, &f64)| if set.count_ones() % 2 == 1 { term(chance) } else { -term(chance) };
        (1..).zip(&self.chances).map(signed).sum()
    }

    /// The mean number of kills.
    pub fn mean(&self) -> f64 {
        self.alternating_sum(|chance| 1.0 / chance)
    }

    /// The chance of having them all after this many kills.
    pub fn chance_within(&self, kills: u64) -> f64 {
        if kills == 0 {
            return 0.0;
        }
        (1.0 - self.alternating_sum(|chance| (kills as f64 * (-chance).ln_1p()).exp())).clamp(0.0, 1.0)
    }

    /// The fewest kills after which at least this share of players have them all.
    pub fn kills_for(&self, share: f64) -> u64 {
        // The margin keeps a result that is exact on paper, such as 1 kill at 50%, from moving up.
        let is_enough = |kills: u64| self.chance_within(kills) >= share - 1e-12;
        let mut enough = (0..63).map(|power| 1 << power).find(|&kills| is_enough(kills)).unwrap_or(1 << 63);
        let mut too_few = enough / 2;
        while enough - too_few > 1 {
            let middle = too_few.midpoint(enough);
            if is_enough(middle) { enough = middle } else { too_few = middle }
        }
        enough
    }
}
