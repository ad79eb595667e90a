//! A list of weighted rows of text.

use super::Weight;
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
}

impl RollTable {
    /// Each row's chance, from 0 to 1.
    pub fn probabilities(&self) -> Vec<f64> {
        let total = self.rows.iter().map(|row| u128::from(row.weight.units())).sum::<u128>().max(1);
        self.rows.iter().map(|row| row.weight.units() as f64 / total as f64).collect()
    }

    /// Rolls once. Gives `None` only if the rows were changed so that none can come up.
    pub fn roll(&self, draws: &mut Draws) -> Option<&Row> {
        self.rows.get(draws.weighted(self.rows.iter().map(|row| row.weight))?)
    }
}
