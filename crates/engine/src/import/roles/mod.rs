//! The second step: gives each column of a grid its role, by a guess that the user's word overrules.

mod across;
mod column;
mod group;
mod odds;

use super::builder::TableBuilder;
use super::cell::heading::Meaning;
use super::grid::{Grid, side_by_side};
use super::{Correction, ImportError, Role};
use column::Column;

const NO_ODDS: &str = "there are several columns, but none of weights or ranges; \
                       give the columns their roles, or add a first row that names the column to use \"text\"";

/// How a grid is to be read.
pub(super) struct Plan {
    pub roles: Vec<Role>,
    /// The grid's name and dice, with warnings of what was guessed.
    pub about: TableBuilder,
    /// Why no guess was good enough.
    pub doubt: Option<ImportError>,
}

/// A guess in the making. Every column starts as ignored.
struct Guess<'a> {
    grid: &'a Grid,
    columns: Vec<Column<'a>>,
    roles: Vec<Role>,
    /// Warnings, each with the column whose role it explains.
    notes: Vec<(usize, String)>,
    /// The sides of the die, where the dice that are named are one for each column.
    each_die: Option<i64>,
}

pub(super) fn assign(grid: &Grid, correction: &Correction) -> Plan {
    let mut guess = Guess { grid, columns: Vec::new(), roles: grid.roles.clone(), notes: Vec::new(), each_die: None };
    let doubt = if grid.roles.is_empty() { guess.fill().err() } else { None };
    let Guess { roles: guessed, notes, each_die, .. } = guess;

    // A table has weights or ranges, so asking for one sets the other aside.
    let asks_for = |role: Role| correction.roles.values().any(|asked| *asked == role);
    let role = |(column, guessed): (usize, &Role)| match (correction.roles.get(&column), guessed) {
        (Some(asked), _) => *asked,
        (None, Role::Range | Role::RangeEnd) if asks_for(Role::Weight) => Role::Ignore,
        (None, Role::Weight) if asks_for(Role::Range) => Role::Ignore,
        (None, _) => *guessed,
    };
    let roles: Vec<Role> = guessed.iter().enumerate().map(role).collect();

    let mut about = grid.about.clone();
    about.sides = each_die.or(about.sides);
    for (column, note) in notes {
        let is_moot = correction.is_equal && matches!(roles[column], Role::Weight | Role::Range);
        if !correction.roles.contains_key(&column) && roles[column] == guessed[column] && !is_moot {
            about.warn(note);
        }
    }
    let doubt = doubt.filter(|_| correction.roles.is_empty() && !correction.is_equal);
    Plan { roles, about, doubt: doubt.map(|advice| grid.unclear(advice)) }
}

impl<'a> Guess<'a> {
    /// Gives advice if the grid is too unclear, though it still leaves roles to start from.
    fn fill(&mut self) -> Result<(), &'static str> {
        self.roles = vec![Role::Ignore; self.grid.width()];
        self.columns = (0..self.roles.len()).filter_map(|index| Column::survey(self.grid, index)).collect();
        let odds = self.find_odds();
        self.find_group();
        let has_text = self.unused().iter().any(|column| !column.is_numeric && !column.is_quantity);
        for column in self.unused().iter().filter(|column| column.is_quantity && has_text) {
            self.roles[column.index] = Role::Quantity;
        }
        let mut texts = Ok(());
        if self.keys().is_empty() {
            texts = self.find_equal_texts();
        } else {
            self.find_texts();
        }
        self.explain_the_rest();
        odds.and(texts)
    }

    /// The columns of weights or ranges.
    fn keys(&self) -> Vec<usize> {
        (0..self.roles.len()).filter(|at| matches!(self.roles[*at], Role::Weight | Role::Range)).collect()
    }

    fn unused(&self) -> Vec<Column<'a>> {
        self.columns.iter().filter(|column| self.roles[column.index] == Role::Ignore).copied().collect()
    }

    fn note(&mut self, column: usize, note: String) {
        self.notes.push((column, note));
    }

    fn find_texts(&mut self) {
        let (keys, unused) = (self.keys(), self.unused());
        let mut order: Vec<usize> = unused.iter().map(|column| column.index).chain(keys.iter().copied()).collect();
        order.sort_unstable();
        for run in side_by_side(&order, &keys).unwrap_or(vec![&order[..]]) {
            let columns: Vec<Column> = unused.iter().filter(|column| run.contains(&column.index)).copied().collect();
            self.choose_texts(&columns);
        }
    }

    /// A roll reads across its whole row, but a weight belongs to one name, which may have to match an id.
    fn choose_texts(&mut self, columns: &[Column]) {
        let is_ranged = self.roles.contains(&Role::Range);
        let rank = |column: &&Column| match column.meaning {
            Meaning::Text => 0,
            Meaning::Index if !column.is_numeric && !is_ranged => 0,
            Meaning::Weight | Meaning::Chance => 4,
            _ if column.is_numeric => 3,
            Meaning::Note | Meaning::Index => 2,
            Meaning::Measure if !is_ranged => 2,
            _ => 1,
        };
        let Some(best) = columns.iter().min_by_key(rank) else { return };
        if is_ranged && rank(&best) <= 1 {
            self.read_across(&columns.iter().filter(|column| rank(column) <= 1).copied().collect::<Vec<_>>());
        } else {
            self.roles[best.index] = Role::Text;
        }
    }

    /// Finds the text of a grid that has no odds.
    fn find_equal_texts(&mut self) -> Result<(), &'static str> {
        let unused = self.unused();
        let is_wordy = |column: &&Column| {
            !column.is_numeric && !matches!(column.meaning, Meaning::Weight | Meaning::Chance | Meaning::Measure)
        };
        let wordy: Vec<Column> = unused.iter().filter(is_wordy).copied().collect();
        let named = unused.iter().find(|column| column.meaning == Meaning::Text);
        match (named, &wordy[..]) {
            (_, [_, _, ..]) if self.grid.about.is_by_column => self.read_across(&wordy),
            (Some(only), _) | (None, [only]) => self.roles[only.index] = Role::Text,
            (None, [_, _, ..]) if self.grid.header.is_some() => self.read_across(&wordy),
            _ => {
                wordy.iter().for_each(|column| self.roles[column.index] = Role::Text);
                return Err(NO_ODDS);
            }
        }
        Ok(())
    }

    /// Names each column that is left out, with the role that it might have had.
    fn explain_the_rest(&mut self) {
        let is_equal = self.keys().is_empty();
        for column in self.unused() {
            let described = self.grid.describe(column.index);
            let mut note = format!("Left out {described}");
            note += if is_equal { ", which does not hold weights. Every row has the same chance." } else { "." };
            if is_equal && column.is_numeric {
                note += " If its numbers are odds, give it the role \"weight\".";
            } else if self.could_group(&column) {
                note += " If it parts the rows into tables, give it the role \"group\".";
            }
            self.note(column.index, note);
        }
        if let Some(column) = self.roles.iter().position(|role| is_equal && *role == Role::Quantity) {
            let described = self.grid.describe(column);
            self.note(column, format!(
                "Read {described} as quantities, so every row has the same chance. If they are odds, give it the role \"weight\"."
            ));
        }
    }
}
