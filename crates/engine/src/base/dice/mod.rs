//! Dice notation, such as `2d6+6` or `4d6dl1`: read, rolled and counted exactly.

mod error;
mod expression;
mod parse;
mod pool;
mod tally;

use std::fmt;
use std::str::FromStr;

use crate::base::draw::Draws;
pub use error::{DiceError, Place};
use expression::Sum;
use pool::{Die, Pool};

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
        self.0.roll_with_faces(draws)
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

impl FromStr for Dice {
    type Err = DiceError;

    fn from_str(text: &str) -> Result<Self, DiceError> {
        parse::parse(text).map(Self)
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}
