//! A list of weighted rows of text.

use super::Weight;
use super::dice::{Dice, range_as_die};
use super::draw::Draws;

/// One result of a [`RollTable`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// Plain text, which may have several lines.
    pub text: String,
    /// The weight as it was written, or the number of ways for the dice to land in the row's range.
    pub weight: Weight,
}

/// A table as it was read. At least one of its rows has a weight above zero.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RollTable {
    /// Its title, or else the name of its text column, or else "Table".
    pub name: String,
    /// Its rows, in the order given.
    pub rows: Vec<Row>,
    /// Gaps, overlaps, and whatever was assumed or left out, as sentences to show to the user.
    pub warnings: Vec<String>,
    /// The dice that it was written for, if it has any.
    pub numbering: Option<Numbering>,
    /// How many of each row there are, as written: `40`, `5-10` or `2d6`. Empty if the table gives none.
    pub quantities: Vec<String>,
    /// Each row drops or not by itself, and its weight is its chance in percent.
    pub is_independent: bool,
}

/// A table's own dice, and the totals that lead to each of its rows.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Numbering {
    /// What is rolled.
    pub dice: Dice,
    /// Each row's lowest and highest total, or `None` if no roll leads to it.
    pub ranges: Vec<Option<(i64, i64)>>,
}

impl RollTable {
    pub(crate) fn new(name: &str, rows: Vec<Row>) -> Self {
        let (warnings, quantities) = (Vec::new(), Vec::new());
        Self { name: name.to_owned(), rows, warnings, numbering: None, quantities, is_independent: false }
    }

    /// The rows with their quantities written in, as in `40 × Coins`. A range such as `5-10` becomes `1d6+4`.
    pub fn rows_with_quantities(&self) -> Vec<Row> {
        let mut rows = self.rows.clone();
        for (row, quantity) in rows.iter_mut().zip(&self.quantities).filter(|(_, it)| !matches!(it.as_str(), "" | "1"))
        {
            row.text = format!("{} × {}", range_as_die(quantity).as_ref().unwrap_or(quantity), row.text);
        }
        rows
    }

    /// The chance that each row comes up in one roll: its own if rows are independent, and else its share.
    pub fn chances(&self) -> Vec<f64> {
        if self.is_independent {
            self.rows.iter().map(|row| row.weight.get() / 100.0).collect()
        } else {
            self.probabilities()
        }
    }

    /// Each row's share of all the weights, from 0 to 1.
    pub fn probabilities(&self) -> Vec<f64> {
        let total = self.rows.iter().map(|row| u128::from(row.weight.units())).sum::<u128>().max(1);
        self.rows.iter().map(|row| row.weight.units() as f64 / total as f64).collect()
    }

    /// Rolls once. Gives `None` only if the rows were changed so that none can come up.
    pub fn roll(&self, draws: &mut Draws) -> Option<&Row> {
        self.rows.get(draws.weighted(self.rows.iter().map(|row| row.weight))?)
    }
}
