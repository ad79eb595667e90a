//! Weights: whole or decimal as people write them, integers inside.

use std::fmt;
use std::str::FromStr;

const UNITS_PER_ONE: f64 = 1e9;
const LARGEST: f64 = 1e9;

/// How likely a row is beside the others of its table: from 0 to a billion, to nine decimals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Weight(u64);

/// Why a number cannot be a [`Weight`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WeightError {
    /// It is not a number at all.
    #[error("the weight is not a number; write one such as 3 or 0.25")]
    NotANumber,
    /// It is below zero.
    #[error("the weight is negative; use 0 for a row that never comes up")]
    Negative,
    /// It would round to zero.
    #[error("the weight is too small; the least above 0 is 0.000000001")]
    TooSmall,
    /// It is past the limit.
    #[error("the weight is too large; the most is 1000000000")]
    TooLarge,
}

impl Weight {
    /// The weight of a row that never comes up.
    pub const ZERO: Self = Self(0);
    /// The weight of a row that states none.
    pub const ONE: Self = Self(UNITS_PER_ONE as u64);

    /// Checks `number` and rounds it to nine decimals.
    pub fn new(number: f64) -> Result<Self, WeightError> {
        let units = (number * UNITS_PER_ONE).round();
        if number.is_nan() {
            Err(WeightError::NotANumber)
        } else if number < 0.0 {
            Err(WeightError::Negative)
        } else if number > LARGEST {
            Err(WeightError::TooLarge)
        } else if number > 0.0 && units == 0.0 {
            Err(WeightError::TooSmall)
        } else {
            Ok(Self(units as u64))
        }
    }

    /// The weight as people write it.
    pub fn get(self) -> f64 {
        self.0 as f64 / UNITS_PER_ONE
    }

    pub(crate) fn units(self) -> u64 {
        self.0
    }
}

impl FromStr for Weight {
    type Err = WeightError;

    fn from_str(text: &str) -> Result<Self, WeightError> {
        let number = text.trim().replace('−', "-").parse();
        Self::new(number.map_err(|_| WeightError::NotANumber)?)
    }
}

impl fmt::Display for Weight {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(out)
    }
}
