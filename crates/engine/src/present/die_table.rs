//! Prints any weighted list as a table for one die, and says how far rounding moved each chance.

use std::fmt::Write;

use crate::base::escape;

/// The die that a [`DieTable`] is rolled with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Die {
    /// Twenty faces, of 5% each.
    D20,
    /// A hundred faces, of 1% each.
    D100,
}

impl Die {
    /// How many faces it has.
    pub fn faces(self) -> u32 {
        match self {
            Self::D20 => 20,
            Self::D100 => 100,
        }
    }
}

/// One row of a [`DieTable`]. Chances are from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DieRow {
    /// The result.
    pub text: String,
    /// Its first and last face, or `None` if it gets none.
    pub faces: Option<(u32, u32)>,
    /// Its chance in the list.
    pub exact: f64,
    /// Its chance on the die.
    pub printed: f64,
}

impl DieRow {
    /// How much likelier the die makes this row; negative if it makes it rarer.
    pub fn error(&self) -> f64 {
        self.printed - self.exact
    }

    /// Its faces as they are printed: `7`, `8–12`, or `—` for none.
    pub fn range(&self) -> String {
        match self.faces {
            None => "—".to_owned(),
            Some((low, high)) if low == high => low.to_string(),
            Some((low, high)) => format!("{low}–{high}"),
        }
    }
}

/// A weighted list, fitted to the faces of a die.
///
/// ```
/// use lootwright_engine::die_table::{Die, DieTable};
///
/// let table = DieTable::new(Die::D20, &[("Copper", 0.66), ("Silver", 0.33), ("Crown", 0.01)]);
/// assert_eq!(table.rows[1].range(), "14–20");
/// assert_eq!(table.too_rare().next().map(|row| &*row.text), Some("Crown"));
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DieTable {
    /// The die.
    pub die: Die,
    /// Every row of the list, in its order.
    pub rows: Vec<DieRow>,
}

impl DieTable {
    /// Shares out the faces by largest remainder, earlier rows first on a tie, so no row is off by a whole face.
    ///
    /// The chances need not add up to 1. One that is negative or not finite counts as 0.
    pub fn new(die: Die, rows: &[(&str, f64)]) -> Self {
        let chances = || rows.iter().map(|(_, chance)| if chance.is_finite() { chance.max(0.0) } else { 0.0 });
        let total: f64 = chances().sum();
        let exact: Vec<f64> = chances().map(|chance| if total > 0.0 { chance / total } else { 0.0 }).collect();
        // Whole units, so that noise in the last bits neither costs a row a face nor breaks a tie.
        const UNITS_A_FACE: u64 = 1_000_000_000;
        let units = |at: usize| (exact[at] * f64::from(die.faces()) * UNITS_A_FACE as f64).round() as u64;
        let mut counts: Vec<u32> = (0..rows.len()).map(|at| (units(at) / UNITS_A_FACE) as u32).collect();
        let mut by_remainder: Vec<usize> = (0..rows.len()).filter(|at| exact[*at] > 0.0).collect();
        by_remainder.sort_unstable_by_key(|at| (UNITS_A_FACE - units(*at) % UNITS_A_FACE, *at));
        let spare = die.faces().saturating_sub(counts.iter().sum());
        by_remainder.into_iter().take(spare as usize).for_each(|at| counts[at] += 1);

        let mut used = 0;
        let row = |(at, count): (usize, u32)| {
            used += count;
            let (faces, printed) =
                ((count > 0).then(|| (used + 1 - count, used)), f64::from(count) / f64::from(die.faces()));
            DieRow { text: rows[at].0.to_owned(), faces, exact: exact[at], printed }
        };
        Self { die, rows: counts.into_iter().enumerate().map(row).collect() }
    }

    /// The rows that can come up in the list, but got no face.
    pub fn too_rare(&self) -> impl Iterator<Item = &DieRow> {
        self.rows.iter().filter(|row| row.faces.is_none() && row.exact > 0.0)
    }

    /// The furthest that any row's chance moved, from 0 to 1.
    pub fn largest_error(&self) -> f64 {
        self.rows.iter().map(|row| row.error().abs()).fold(0.0, f64::max)
    }

    /// The table in Markdown under the heading `name`. The importer reads it back with its printed chances.
    pub fn to_markdown(&self, name: &str) -> String {
        let (name, faces) = (escape::markdown(name), self.die.faces());
        let mut text =
            format!("## {name}\n\n| d{faces} | Result | Chance | Exact chance | Error |\n|--:|---|--:|--:|--:|\n");
        for row in &self.rows {
            let (range, result) = (row.range(), escape::markdown(&row.text));
            let (printed, exact, error) = (percent(row.printed), percent(row.exact), percent(row.error()));
            let sign = if error > 0.0 { "+" } else { "" };
            let _ = writeln!(text, "| {range} | {result} | {printed}% | {exact}% | {sign}{error}% |");
        }
        let _ = writeln!(text, "\nLargest rounding error: {} percentage points.", percent(self.largest_error()));
        if let count @ 1.. = self.too_rare().count() {
            let _ = writeln!(text, "Rows too rare for a face, marked —: {count}.");
        }
        text
    }
}

/// A percentage to four decimals. Adding zero turns -0 into 0.
fn percent(chance: f64) -> f64 {
    (chance * 1e6).round() / 1e4 + 0.0
}
