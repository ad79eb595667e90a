//! Reads the roll tables that people already have: lists, spreadsheets, Markdown, dice ranges, and the files of
//! Foundry VTT, Obsidian, Perchance and Roll20.
//!
//! A table is read rightly, or the error names the cause and the line. Whatever had to be assumed or left out is among
//! the table's warnings.
//!
//! ```
//! use lootwright_engine::import;
//!
//! let tables = import::read(&import::decode(b"01-99 Copper\r\n00 Crown\r\n")?)?;
//! assert_eq!(tables[0].rows[1].text, "Crown");
//! assert_eq!(tables[0].probabilities(), [0.99, 0.01]);
//! # Ok::<(), import::ImportError>(())
//! ```
//!
//! There are three steps, with a folder each: `find` brings any layout into grids of cells, `roles` guesses what each
//! column is, and `rows` makes the tables. A [`Correction`] overrules the guess:
//!
//! ```
//! use lootwright_engine::import::{Correction, Import, Role};
//!
//! let mut correction = Correction::default();
//! correction.roles.insert(1, Role::Weight);
//! let import = Import::new("Name,Price\nCap,1\nCloak,3", &|_| correction.clone())?;
//! assert_eq!(import.tables[0].probabilities(), [0.25, 0.75]);
//! # Ok::<(), lootwright_engine::import::ImportError>(())
//! ```

mod builder;
mod cell;
mod correction;
mod decode;
mod error;
mod find;
pub mod games;
mod grid;
mod links;
mod roles;
mod rows;

use std::ops::Range;

pub use crate::base::{Numbering, RollTable, Row};
pub use crate::present::export::foundry::write_foundry;
pub(crate) use cell::number::Written;
pub use correction::{Correction, Odds, Role};
pub(crate) use decode::tidy;
pub use decode::{decode, decode_with_warning};
use error::excerpt;
pub use error::{ImportError, Location};
pub(crate) use find::delimited::{SEPARATORS, split_rows};
use grid::{Grid, Record};

/// The most bytes that [`decode`] and [`read`] take.
pub const MAX_BYTES: usize = 8_000_000;
/// The most rows that one text may hold, over all its tables.
pub const MAX_ROWS: usize = 100_000;
const MAX_TABLES: usize = 1000;
const MAX_COLUMNS: usize = 100;
const SAMPLE_ROWS: usize = 5;
const MOST_UNREAD_NAMED: usize = 20;

/// Finds the layout of `text` and reads every table in it that can be read. There is always at least one.
pub fn read(text: &str) -> Result<Vec<RollTable>, ImportError> {
    Import::new(text, &|_| Correction::default())?.into_tables()
}

/// The tables in a text, and how they were read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Import {
    /// Each grid that was found, readable or not. There is at least one.
    pub grids: Vec<GridReading>,
    /// The tables of all grids. The first one's warnings name the tables that could not be read.
    pub tables: Vec<RollTable>,
}

/// How one grid was read: what a preview shows, so that its user can correct it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GridReading {
    /// Its title, which may be empty.
    pub name: String,
    /// The name of each column, which may be empty, with its role.
    pub columns: Vec<(String, Role)>,
    /// The start of each cell in its first few rows.
    pub sample: Vec<Vec<String>>,
    /// How many rows it has.
    pub row_count: usize,
    /// Its dice, or else empty.
    pub dice: String,
    /// What its weights were taken for, if it has any.
    pub odds: Option<Odds>,
    /// Where its tables are in [`Import::tables`].
    pub tables: Range<usize>,
    /// The name and the fault of each of its tables that could not be read.
    pub unread: Vec<(String, ImportError)>,
}

impl Import {
    /// Reads `text`. `correction` gives the user's word on each grid, counting from 0.
    pub fn new(text: &str, correction: &dyn Fn(usize) -> Correction) -> Result<Self, ImportError> {
        if text.len() > MAX_BYTES {
            return Err(ImportError::TooLarge("8 MB"));
        }
        let grids = find::grids(&decode::tidy(text))?;
        let mut import = Self { grids: Vec::new(), tables: Vec::new() };
        for (number, grid) in grids.iter().enumerate() {
            import.add(grid, &correction(number))?;
        }
        let ids = grids.iter().zip(&import.grids).filter(|(grid, read)| !grid.id.is_empty() && !read.tables.is_empty());
        links::resolve(&mut import.tables, ids.map(|(grid, read)| (grid.id.as_str(), read.tables.start)).collect());
        import.name_the_unread();
        Ok(import)
    }

    /// The tables, or if there are none, why the first could not be read.
    pub fn into_tables(self) -> Result<Vec<RollTable>, ImportError> {
        if self.tables.is_empty() {
            let first = self.grids.into_iter().flat_map(|grid| grid.unread).next();
            return Err(first.map_or(ImportError::Empty, |(_, error)| error));
        }
        Ok(self.tables)
    }

    fn add(&mut self, grid: &Grid, correction: &Correction) -> Result<(), ImportError> {
        let plan = roles::assign(grid, correction);
        let made = rows::make(grid, &plan, correction)?;
        let first = self.tables.len();
        self.tables.extend(made.tables);
        check_size(self.tables.len(), self.tables.iter().map(|table| table.rows.len()).sum())?;
        let columns = plan.roles.iter().enumerate().map(|(column, role)| (excerpt(grid.name_of(column)), *role));
        let cells = |record: &Record| (0..plan.roles.len()).map(|at| excerpt(&links::shown(record.cell(at)))).collect();
        self.grids.push(GridReading {
            name: grid.about.name.clone(),
            columns: columns.collect(),
            sample: grid.body.iter().take(SAMPLE_ROWS).map(cells).collect(),
            row_count: grid.body.len(),
            dice: correction.dice.clone().unwrap_or(made.dice),
            odds: made.odds,
            tables: first..self.tables.len(),
            unread: made.unread,
        });
        Ok(())
    }

    fn name_the_unread(&mut self) {
        let Some(first) = self.tables.first_mut() else { return };
        let mut unread = self.grids.iter().flat_map(|grid| &grid.unread);
        first.warnings.extend(unread.by_ref().take(MOST_UNREAD_NAMED).map(|(name, error)| match &**name {
            "" => format!("Left out a table that cannot be read: {error}."),
            name => format!("Left out the table \"{}\", which cannot be read: {error}.", excerpt(name)),
        }));
        if let count @ 1.. = unread.count() {
            first.warnings.push(format!("Left out {count} more that cannot be read."));
        }
    }
}

fn check_size(tables: usize, rows: usize) -> Result<(), ImportError> {
    if tables > MAX_TABLES {
        Err(ImportError::TooLarge("1,000 tables"))
    } else if rows > MAX_ROWS {
        Err(ImportError::TooLarge("100,000 rows"))
    } else {
        Ok(())
    }
}
