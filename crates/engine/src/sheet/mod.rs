//! A section of the tables as rows and columns: out to a spreadsheet and back, or changed many cells at once.
//!
//! Every change gives a [`Preview`] of valid tables, or the [`Faults`] with their rows and columns.
//!
//! ```
//! use lootwright_engine::content::Section;
//! use lootwright_engine::sheet::Sheet;
//! use lootwright_engine::{Edition, Tables};
//!
//! let tables = Tables::built_in(&Edition::get(1)?)?;
//! let materials = Sheet::new(&tables, Section::Material);
//! assert!(materials.read(&materials.csv())?.changes.is_empty());
//!
//! let preview = materials.read("name;price\niron;2,5")?;
//! assert_eq!(preview.overlay.to_string(), r#"{"material":{"iron":{"price":2.5}}}"#);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cell;
mod edits;
mod layout;
mod notation;
mod preview;
mod trial;

use std::cmp::Ordering;

use crate::compile::Tables;
use crate::content::{Entry, Field, FieldKind, Section};
use crate::import::tidy;
use crate::present::export::csv;
use layout::{Block, Row};
pub use notation::Notation;
pub use preview::{CellChange, Change, Fault, Faults, Preview};

/// The column that says which entry a row is.
const ID: &str = "id";
/// The column that names the entry which a new row starts as a copy of.
const LIKE: &str = "like";
const OFF: Field = Field { key: "off", label: "Off", kind: FieldKind::Flag, required: false };

/// One section of some tables, with a row for each entry and a column for each field.
#[derive(Clone, Copy, Debug)]
pub struct Sheet<'a> {
    tables: &'a Tables,
    section: Section,
}

/// The columns of a section, beside the id.
pub fn columns(section: Section) -> Vec<Field> {
    section.fields().iter().copied().chain(section.can_switch_off().then_some(OFF)).collect()
}

/// The text of an entry's cell.
pub fn cell(entry: &Entry, column: &Field) -> String {
    Notation::of(column.kind).show(entry.get(column.key))
}

/// The field by which people know an entry.
fn name_key(section: Section) -> &'static str {
    match section {
        Section::Phrase => "text",
        Section::Term => "label",
        _ => "name",
    }
}

impl<'a> Sheet<'a> {
    /// The sheet of one section.
    pub fn new(tables: &'a Tables, section: Section) -> Self {
        Self { tables, section }
    }

    /// Every entry as CSV that a spreadsheet opens rightly, and that [`read`](Self::read) takes back.
    pub fn csv(self) -> String {
        let columns = columns(self.section);
        let keys = [ID].into_iter().chain(columns.iter().map(|column| column.key)).chain([LIKE]);
        let row = |entry: &Entry| {
            let cells = columns.iter().map(|column| match cell(entry, column) {
                number if Notation::of(column.kind).is_number() => number,
                text => cell::guarded(&text),
            });
            csv::line(&[cell::guarded(&entry.id)].into_iter().chain(cells).chain([String::new()]).collect::<Vec<_>>())
        };
        let header = csv::line(&keys.map(csv::text).collect::<Vec<_>>());
        format!("\u{feff}{header}{}", self.tables.entries(self.section).map(row).collect::<String>())
    }

    /// What a file with a row of headings would change. Rows and columns that it leaves out stay as they are.
    pub fn read(self, text: &str) -> Result<Preview, Faults> {
        self.preview(layout::under_headings(self.section, &tidy(text))?)
    }

    /// What cells copied from a spreadsheet would change, laid over the rows `ids` from the column `key` on.
    ///
    /// If they start with headings they are [`read`](Self::read) as a file is, wherever they were pasted.
    pub fn paste(self, ids: &[String], key: &str, text: &str) -> Result<Preview, Faults> {
        let text = tidy(text);
        if layout::starts_with_headings(self.section, &text) {
            return self.preview(layout::under_headings(self.section, &text)?);
        }
        self.preview(layout::laid_over(ids, &self.columns_from(key)?, &text)?)
    }

    /// What typing `text` in the column `key` of each of the rows `ids` would change.
    pub fn fill(self, ids: &[String], key: &str, text: &str) -> Result<Preview, Faults> {
        let cells = vec![(self.columns_from(key)?[0], text.trim().to_owned())];
        let row = |id: &String| Row { id: id.clone(), cells: cells.clone(), ..Row::default() };
        self.preview(Block { rows: ids.iter().map(row).collect(), ..Block::default() })
    }

    /// The entries in the order of the column `key`: numbers by size, text by letter, and empty cells last.
    pub fn sorted(self, key: &str, order: Order) -> Vec<&'a Entry> {
        let column = columns(self.section).into_iter().find(|column| column.key == key);
        let keyed = |entry: &'a Entry| {
            let text = column.map(|column| cell(entry, &column).to_lowercase()).unwrap_or_default();
            (entry.number(key, 0.0), text, entry)
        };
        let mut rows: Vec<_> = self.tables.entries(self.section).map(keyed).collect();
        rows.sort_by(|one, other| {
            let rising = one.0.total_cmp(&other.0).then_with(|| one.1.cmp(&other.1));
            one.1.is_empty().cmp(&other.1.is_empty()).then(order.apply(rising))
        });
        rows.into_iter().map(|row| row.2).collect()
    }

    /// The column `key`, and those after it.
    fn columns_from(self, key: &str) -> Result<Vec<Field>, Fault> {
        let mut columns = columns(self.section);
        let first = columns.iter().position(|column| column.key == key);
        Ok(columns.split_off(first.ok_or_else(|| Fault::new(None, "", key, "there is no such column"))?))
    }

    fn preview(self, block: Block) -> Result<Preview, Faults> {
        let (edits, faults) = edits::of(self, &block);
        let revised = trial::run(self, edits.clone(), faults)?;
        Ok(Preview::new(self, &revised, &edits, block.warnings))
    }
}

/// Which way a column is sorted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Least first.
    Ascending,
    /// Most first.
    Descending,
}

impl Order {
    fn apply(self, rising: Ordering) -> Ordering {
        if self == Self::Ascending { rising } else { rising.reverse() }
    }
}
