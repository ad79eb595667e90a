//! How a stat's modifiers read in a game's terms.

use serde::{Deserialize, Serialize};
use std::sync::Arc;

use crate::base::signed;

/// How modifiers of one stat read in one game's terms.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Conversion {
    /// `d20` or `whitehack`.
    pub system: Arc<str>,
    /// The stat's name.
    pub stat: Arc<str>,
    /// The amount, flat or in percent, that makes one step.
    pub step: f64,
    /// Whether less of the stat is a step up.
    pub is_reversed: bool,
    /// Has `{n}` for the number of steps, with its sign.
    pub text: Arc<str>,
}

impl Conversion {
    /// How many steps up or down an amount is. Part of a step counts as a whole one, unless it is less than `least`.
    pub(crate) fn steps(&self, amount: f64, least: f64) -> i64 {
        // Rounded first, or 2.1 / 0.3 would be a little over 7.
        let size = (amount.abs() / self.step * 1e6).round() / 1e6;
        let steps = if size < least { 0 } else { size.ceil() as i64 };
        if (amount < 0.0) == self.is_reversed { steps } else { -steps }
    }

    pub(crate) fn words(&self, steps: i64) -> String {
        self.text.replace("{n}", &signed(steps))
    }
}
