//! Dice notation, such as `2d6+6` or `4d6dl1`: read, rolled and counted exactly.

mod again;
mod error;
mod expression;
mod parse;
mod pool;
mod tally;
mod wording;

use std::fmt;
use std::str::FromStr;

use crate::base::draw::Draws;
pub use again::Face;
pub use error::{DiceError, Place};
use expression::Sum;
use pool::{Die, Pool};
pub(crate) use wording::range_as_die;
pub use wording::range_hint;

/// A dice expression that is known to be quick to roll and to count.
///
/// Terms are put in a standard order and plain numbers are added up, so two spellings of the same dice are equal,
/// print alike and roll alike.
///
/// ```
/// use lootwright_engine::{dice::Dice, draw::Address};
///
/// let dice: Dice = "9 + 2D6".parse()?;
/// assert_eq!((dice.min(), dice.max(), dice.mean()), (11, 21, 16.0));
/// assert_eq!(dice.to_string(), "2d6+9");
/// assert!((11..=21).contains(&dice.roll(&mut Address::new("tavern").draws())));
/// # Ok::<(), lootwright_engine::dice::DiceError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice(Sum);

impl Dice {
    /// Rolls once.
    pub fn roll(&self, draws: &mut Draws) -> i64 {
        self.0.roll(draws)
    }

    /// As [`roll`](Self::roll), with the face of every die that was thrown, kept or not.
    pub fn roll_with_faces(&self, draws: &mut Draws) -> (i64, Vec<i64>) {
        let (total, faces) = self.throw(draws);
        (total, faces.iter().map(|face| face.value).collect())
    }

    /// As [`roll_with_faces`](Self::roll_with_faces), and says which faces count.
    pub fn throw(&self, draws: &mut Draws) -> (i64, Vec<Face>) {
        self.0.throw(draws)
    }

    /// Sentences on which faces are rerolled or explode, and where an explosion is cut off. Plain dice have none.
    pub fn notes(&self) -> Vec<String> {
        let again = |pool: Pool| if let Die::Again(die) = pool.die { Some(die) } else { None };
        let mut dice: Vec<_> = self.0.pools().into_iter().filter_map(again).collect();
        dice.dedup();
        dice.into_iter().flat_map(again::Again::notes).collect()
    }

    /// The lowest total.
    pub fn min(&self) -> i64 {
        self.0.size().min
    }

    /// The highest total.
    pub fn max(&self) -> i64 {
        self.0.size().max
    }

    /// The average total.
    pub fn mean(&self) -> f64 {
        self.0.mean().value()
    }

    /// Each total with its probability, lowest first: counted, not sampled.
    ///
    /// A total whose chance is too small for an `f64`, such as all ones on `1000d6`, is left out.
    pub fn distribution(&self) -> Vec<(i64, f64)> {
        let tally = self.0.tally();
        let all = tally.total();
        tally.0.into_iter().map(|(total, ways)| (total, ways / all)).filter(|(_, chance)| *chance > 0.0).collect()
    }

    /// The [`distribution`](Self::distribution), with the chances of rolling at least and at most each total.
    pub fn totals(&self) -> Vec<Total> {
        // Only the lowest and the highest total are certain, however the sums round.
        const NEARLY: f64 = 1.0 - 1e-12;
        let total = |(total, chance)| Total { total, chance, at_least: 1.0, at_most: 1.0 };
        let mut totals: Vec<Total> = self.distribution().into_iter().map(total).collect();
        let (mut below, mut above, last) = (0.0, 0.0, totals.len() - 1);
        for at in 0..last {
            below += totals[at].chance;
            above += totals[last - at].chance;
            totals[at].at_most = NEARLY.min(below);
            totals[last - at].at_least = NEARLY.min(above);
        }
        totals
    }

    /// Reads notation alone, where parsing also takes what books print around it, as in `7 (2d6) fire damage`.
    pub(crate) fn from_notation(text: &str) -> Result<Self, DiceError> {
        parse::notation(text).map(Self)
    }

    /// About how many steps its [`distribution`](Self::distribution) takes.
    pub(crate) fn work(&self) -> u64 {
        self.0.size().work
    }

    /// The number of sides, if this is one ordinary die and nothing more.
    pub(crate) fn single_die(&self) -> Option<i64> {
        let die = Die::Plain(self.max().try_into().ok()?);
        (self.0 == Sum::pool(Pool { die, count: 1, kept: 1, keeps_lowest: false })).then(|| self.max())
    }

    /// Each total with its number of ways, if they are quick enough to count for every table of a long file.
    pub(crate) fn few_ways(&self) -> Option<Vec<(i64, f64)>> {
        (self.0.size().work <= 500_000).then(|| self.0.tally().0)
    }
}

/// One total of some [`Dice`]. Chances are from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Total {
    /// The total.
    pub total: i64,
    /// The chance of exactly this.
    pub chance: f64,
    /// The chance of this or more.
    pub at_least: f64,
    /// The chance of this or less.
    pub at_most: f64,
}

impl FromStr for Dice {
    type Err = DiceError;

    fn from_str(text: &str) -> Result<Self, DiceError> {
        parse::as_printed(text).map(Self)
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}
