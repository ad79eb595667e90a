//! How many of something: a number, a range or dice.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::fmt;
use std::str::FromStr;

use super::dice::{Dice, DiceError};
use super::draw::Draws;

/// A count such as `3`, `2-5` or `2d6 × 10`. A total below zero counts as zero. The default is 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Value", into = "Value")]
pub struct Amount(Form);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Form {
    /// Both ends are included, and every count is as likely as another.
    Range(u32, u32),
    Dice(Dice),
}

impl Amount {
    /// Always `count`.
    pub fn exactly(count: u32) -> Self {
        Self::between(count, count)
    }

    /// Any count from `low` to `high` at equal odds.
    pub fn between(low: u32, high: u32) -> Self {
        Self(Form::Range(low.min(high), low.max(high)))
    }

    /// The highest count.
    pub fn most(&self) -> u64 {
        match &self.0 {
            Form::Range(_, high) => (*high).into(),
            Form::Dice(dice) => dice.max().try_into().unwrap_or(0),
        }
    }

    pub(crate) fn roll(&self, draws: &mut Draws) -> u64 {
        let total = match &self.0 {
            Form::Range(low, high) => draws.between((*low).into(), (*high).into()),
            Form::Dice(dice) => dice.roll(draws),
        };
        total.try_into().unwrap_or(0)
    }

    /// About how many steps [`odds`](Self::odds) takes for dice.
    pub(crate) fn work(&self) -> u64 {
        if let Form::Dice(dice) = &self.0 { dice.work() } else { 0 }
    }

    /// The chance of each count from 0 to the highest, which the caller knows to be small.
    pub(crate) fn odds(&self) -> Vec<f64> {
        let mut odds = vec![0.0; self.most() as usize + 1];
        match &self.0 {
            Form::Range(low, high) => odds[*low as usize..].fill(1.0 / (f64::from(high - low) + 1.0)),
            Form::Dice(dice) => {
                dice.distribution().into_iter().for_each(|(total, chance)| odds[total.max(0) as usize] += chance);
            }
        }
        odds
    }

    /// The chance of a count above zero, and the mean count.
    pub(crate) fn chance_and_mean(&self) -> (f64, f64) {
        match &self.0 {
            Form::Range(low, high) => {
                let (low, high) = (f64::from(*low), f64::from(*high));
                (if low > 0.0 { 1.0 } else { high / (high + 1.0) }, (low + high) / 2.0)
            }
            Form::Dice(dice) if dice.min() > 0 => (1.0, dice.mean()),
            Form::Dice(dice) => {
                let above_zero = dice.distribution().into_iter().filter(|(total, _)| *total > 0);
                above_zero
                    .fold((0.0, 0.0), |(some, mean), (total, chance)| (some + chance, mean + total as f64 * chance))
            }
        }
    }
}

impl Default for Amount {
    fn default() -> Self {
        Self::exactly(1)
    }
}

impl From<Dice> for Amount {
    fn from(dice: Dice) -> Self {
        match u32::try_from(dice.max()) {
            Ok(count) if dice.min() == dice.max() => Self::exactly(count),
            _ => Self(Form::Dice(dice)),
        }
    }
}

impl FromStr for Amount {
    type Err = DiceError;

    fn from_str(text: &str) -> Result<Self, DiceError> {
        let (low, high) = text.split_once(['-', '–']).unwrap_or((text, text));
        match (low.trim().parse(), high.trim().parse()) {
            (Ok(low), Ok(high)) => Ok(Self::between(low, high)),
            _ => text.parse::<Dice>().map(Self::from),
        }
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Form::Range(low, high) if low == high => low.fmt(out),
            Form::Range(low, high) => write!(out, "{low}-{high}"),
            Form::Dice(dice) => dice.fmt(out),
        }
    }
}

impl TryFrom<Value> for Amount {
    type Error = DiceError;

    fn try_from(value: Value) -> Result<Self, DiceError> {
        match value {
            Value::String(text) => text.parse(),
            // A file that has been through another program may write 3 as 3.0.
            other => other.as_f64().map_or_else(|| other.to_string(), |number| number.to_string()).parse(),
        }
    }
}

impl From<Amount> for Value {
    fn from(amount: Amount) -> Self {
        match amount.0 {
            Form::Range(low, high) if low == high => low.into(),
            _ => amount.to_string().into(),
        }
    }
}
