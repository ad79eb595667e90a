//! Prints any weighted list as a table for its own dice or for one die, and says how far rounding moved each chance.

use indexmap::IndexSet;
use std::fmt::Write;

use crate::base::{Numbering, escape};

/// The dice that players own, and those that they make from several d10.
const COMMON_FACES: [u32; 7] = [4, 6, 8, 10, 12, 20, 100];
const LARGE_FACES: [u32; 3] = [100, 1000, 10_000];
/// An error below this is noise from weights that are kept to nine decimals.
const NO_ERROR: f64 = 1e-8;

/// The die that a [`DieTable`] is rolled with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Die {
    /// Twenty faces, of 5% each.
    D20,
    /// A hundred faces, of 1% each.
    D100,
    /// Any other number of faces.
    Other(u32),
}

impl Die {
    /// The die that has this many faces.
    pub fn with_faces(faces: u32) -> Self {
        match faces {
            20 => Self::D20,
            100 => Self::D100,
            _ => Self::Other(faces.max(1)),
        }
    }

    /// The dice that suit rows of these chances, the best first: common dice that give the exact odds, or else a die with a
    /// face for each of equal rows, the smallest of d100, d1000 and d10000 that leaves no row out, and d100 and d20.
    pub fn fitting(chances: &[f64]) -> Vec<Self> {
        let rows: Vec<(&str, f64)> = chances.iter().filter(|chance| **chance > 0.0).map(|it| ("", *it)).collect();
        let fitted = |faces: &u32| DieTable::new(Self::with_faces(*faces), &rows);
        let exact = COMMON_FACES.into_iter().filter(|faces| fitted(faces).is_exact());
        // A d66 is two d6 read as digits, so it has 36 faces.
        let one_each =
            Some(rows.len() as u32).filter(|faces| ![0, 1, 66, 666].contains(faces) && fitted(faces).is_exact());
        let whole = LARGE_FACES.into_iter().find(|faces| fitted(faces).too_rare().next().is_none());
        let dice: IndexSet<u32> =
            exact.clone().chain(one_each.filter(|_| exact.count() == 0)).chain(whole).chain([100, 20]).collect();
        dice.into_iter().map(Self::with_faces).collect()
    }

    /// How many faces it has.
    pub fn faces(self) -> u32 {
        match self {
            Self::D20 => 20,
            Self::D100 => 100,
            Self::Other(faces) => faces,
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
    /// As `faces`, but a table's own dice may give totals below zero.
    totals: Option<(i64, i64)>,
}

impl DieRow {
    /// How much likelier the die makes this row; negative if it makes it rarer.
    pub fn error(&self) -> f64 {
        self.printed - self.exact
    }

    /// Its faces as they are printed: `7`, `8–12`, or `—` for none.
    pub fn range(&self) -> String {
        match self.totals {
            None => "—".to_owned(),
            Some((low, high)) if low == high => low.to_string(),
            Some((low, high)) if low < 0 => format!("{low} to {high}"),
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
    /// The die. For a table on its own dice, one with a face for each of their totals.
    pub die: Die,
    /// What to roll, as it heads the first column: `d20` or `2d6`.
    pub heading: String,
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
            let totals = faces.map(|(low, high)| (low.into(), high.into()));
            DieRow { text: rows[at].0.to_owned(), faces, exact: exact[at], printed, totals }
        };
        Self { die, heading: format!("d{}", die.faces()), rows: counts.into_iter().enumerate().map(row).collect() }
    }

    /// A table on the dice that it was written for, with the ranges that it had. Nothing is rounded.
    pub fn numbered(numbering: &Numbering, rows: &[(&str, f64)]) -> Self {
        let Numbering { dice, ranges } = numbering;
        let totals = dice.totals();
        let mut table = Self::new(Die::with_faces(totals.len() as u32), rows);
        let chance_below =
            |end: i64| totals[..totals.partition_point(|it| it.total < end)].last().map_or(0.0, |it| it.at_most);
        let chance = |(low, high): (i64, i64)| (chance_below(high.saturating_add(1)) - chance_below(low)).max(0.0);
        // A roll in a gap is made again.
        let covered = ranges.iter().flatten().copied().map(chance).sum::<f64>().max(f64::MIN_POSITIVE);
        for (row, range) in table.rows.iter_mut().zip(ranges) {
            row.totals = *range;
            row.faces = range.and_then(|(low, high)| u32::try_from(low).ok().zip(u32::try_from(high).ok()));
            row.printed = range.map_or(0.0, chance) / covered;
        }
        let notation = dice.to_string();
        table.heading = notation.strip_prefix("1d").map_or(notation.clone(), |sides| format!("d{sides}"));
        table
    }

    /// Whether every row has the same chance on the die as in the list.
    pub fn is_exact(&self) -> bool {
        self.largest_error() < NO_ERROR && self.too_rare().next().is_none()
    }

    /// The rows that can come up in the list, but got no face.
    pub fn too_rare(&self) -> impl Iterator<Item = &DieRow> {
        self.rows.iter().filter(|row| row.totals.is_none() && row.exact > 0.0)
    }

    /// The furthest that any row's chance moved, from 0 to 1.
    pub fn largest_error(&self) -> f64 {
        self.rows.iter().map(|row| row.error().abs()).fold(0.0, f64::max)
    }

    /// The table in Markdown under the heading `name`. The importer reads it back with its printed chances.
    pub fn to_markdown(&self, name: &str) -> String {
        let (name, dice) = (escape::markdown(name), &self.heading);
        let mut text =
            format!("## {name}\n\n| {dice} | Result | Chance | Exact chance | Error |\n|--:|---|--:|--:|--:|\n");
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
