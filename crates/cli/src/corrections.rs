//! The flags of `table` that correct how a file is read, and the view of the grid that they act on.

use anyhow::{Result, bail, ensure};
use clap::Args;
use lootwright_engine::import::{Correction, GridReading, Import, Odds, Role};
use std::io::Write;

use crate::support::{self, Out};

#[derive(Args, Default)]
#[command(next_help_heading = "Correcting the guess")]
pub struct Corrections {
    /// A column, by number or name, and its role: text, weight, range, range-end, quantity, group, table or ignore
    #[arg(long = "column", value_name = "COLUMN=ROLE", value_parser = column_role)]
    columns: Vec<(String, Role)>,
    /// The dice that the table is rolled with, such as 2d6+1
    #[arg(long, allow_hyphen_values = true, conflicts_with = "equal")]
    dice: Option<String>,
    /// All rows are equally likely
    #[arg(long)]
    equal: bool,
    /// What the weights are: shares, rest-nothing or independent
    #[arg(long, value_parser = |id: &str| by_id(Odds::ALL, id), conflicts_with = "equal")]
    odds: Option<Odds>,
    /// Correct only this grid, as --show-grid numbers them
    #[arg(long, value_name = "N", value_parser = support::within::<usize, 1000>)]
    grid: Option<usize>,
}

fn by_id<T: Copy>(all: &[(T, &str, &str)], typed: &str) -> Result<T, String> {
    let found = all.iter().find(|(_, id, _)| *id == support::as_id(typed)).map(|(value, ..)| *value);
    found.ok_or_else(|| format!("choose from: {}", all.iter().map(|(_, id, _)| *id).collect::<Vec<_>>().join(", ")))
}

fn id_of<T: PartialEq>(all: &[(T, &'static str, &str)], value: T) -> &'static str {
    all.iter().find(|(known, ..)| *known == value).map_or("", |(_, id, _)| id)
}

fn column_role(setting: &str) -> Result<(String, Role), String> {
    let (column, role) = setting.rsplit_once('=').ok_or("write the column, = and its role, as in 2=weight")?;
    Ok((column.trim().to_owned(), by_id(Role::ALL, role)?))
}

/// The place of the column that has this number or name.
fn find_column(grid: &GridReading, typed: &str) -> Option<usize> {
    let numbered = typed.parse::<usize>().ok().filter(|number| (1..=grid.columns.len()).contains(number));
    numbered
        .map(|number| number - 1)
        .or(grid.columns.iter().position(|(name, _)| name.to_lowercase() == typed.to_lowercase()))
}

impl Corrections {
    /// For weights that replace those of another table, which has no row for nothing.
    pub fn as_shares() -> Self {
        Self { odds: Some(Odds::Shares), ..Self::default() }
    }

    pub fn read(&self, text: &str) -> Result<Import> {
        let is_meant = |at: usize| self.grid.is_none_or(|number| number == at + 1);
        let correction = |at: usize, grid: Option<&GridReading>| {
            let mut correction = Correction::default();
            if is_meant(at) {
                correction
                    .roles
                    .extend(self.columns.iter().filter_map(|(it, role)| Some((find_column(grid?, it)?, *role))));
                (correction.dice, correction.odds, correction.is_equal) = (self.dice.clone(), self.odds, self.equal);
            }
            correction
        };
        // Columns have no names until the text has been read once.
        let first = Import::new(text, &|at| correction(at, None))?;
        let count = first.grids.len();
        ensure!(self.grid.is_none_or(|number| number <= count), "--grid must be {count} at most; see --show-grid");
        let meant = || first.grids.iter().enumerate().filter(|(at, _)| is_meant(*at)).map(|(_, grid)| grid);
        if let Some((typed, _)) =
            self.columns.iter().find(|(it, _)| meant().all(|grid| find_column(grid, it).is_none()))
        {
            let names = meant().take(1).flat_map(|grid| (1..).zip(&grid.columns));
            let names: Vec<String> =
                names.map(|(number, (name, _))| format!("{number} {name}").trim().to_owned()).collect();
            bail!("there is no column {typed:?}; choose from: {}", names.join(", "));
        }
        if self.columns.is_empty() {
            Ok(first)
        } else {
            Ok(Import::new(text, &|at| correction(at, first.grids.get(at)))?)
        }
    }

    /// Warns of a flag that had nothing to act on.
    pub fn warn_of_unused(&self, import: &Import) {
        if self.odds.is_some() && import.grids.iter().all(|grid| grid.odds.is_none()) {
            eprintln!("warning: --odds has no effect, since no column holds weights");
        }
        if self.dice.is_some() && import.grids.iter().all(|grid| grid.odds.is_some()) {
            eprintln!("warning: --dice has no effect on weights; if they are rolls, add --column N=range");
        }
    }
}

/// Each grid's first rows, under the roles of its columns.
pub fn print_grids(import: &Import, out: &mut Out) -> Result<()> {
    for (number, grid) in (1..).zip(&import.grids) {
        let mut facts = vec![format!("rows: {}", grid.row_count)];
        facts.extend((!grid.dice.is_empty()).then(|| format!("--dice {}", grid.dice)));
        facts.extend(grid.odds.map(|odds| format!("--odds {}", id_of(Odds::ALL, odds))));
        let gap = if number > 1 { "\n" } else { "" };
        writeln!(out, "{gap}grid {number} {:?} ({})", grid.name, facts.join(", "))?;
        let roles = (1..).zip(&grid.columns).map(|(number, (_, role))| format!("{number}={}", id_of(Role::ALL, *role)));
        let mut rows: Vec<Vec<String>> =
            vec![roles.collect(), grid.columns.iter().map(|(name, _)| name.clone()).collect()];
        rows.retain(|row| row.iter().any(|cell| !cell.is_empty()));
        rows.extend(grid.sample.iter().cloned());
        let width = |at: usize| rows.iter().map(|row| row[at].chars().count()).max().unwrap_or(0);
        for row in &rows {
            let cells: Vec<String> = row.iter().enumerate().map(|(at, cell)| format!("{cell:0$}", width(at))).collect();
            writeln!(out, "  {}", cells.join("  ").trim_end())?;
        }
        grid.unread.iter().try_for_each(|(_, error)| writeln!(out, "  cannot be read: {error}"))?;
    }
    Ok(())
}
