//! What a sheet would change, or why it cannot.

use std::fmt;

use super::edits::Edit;
use super::{LIKE, Sheet, cell, columns, name_key};
use crate::compile::Tables;
use crate::content::{Field, Overlay, Section};

/// Changes that have been checked and not yet made.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Preview {
    /// The tables' overlay with the changes. It is valid.
    pub overlay: Overlay,
    /// Each entry that is changed or added, in the order of the rows.
    pub changes: Vec<Change>,
    /// What was left out, or may not do what was meant.
    pub warnings: Vec<String>,
}

/// What happens to one entry.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Change {
    /// The entry's id.
    pub id: String,
    /// Its name afterward.
    pub name: String,
    /// Whether it is added.
    pub is_new: bool,
    /// The cells that differ.
    pub cells: Vec<CellChange>,
}

/// One cell's text before and after.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CellChange {
    /// The key of its column.
    pub column: &'static str,
    /// Empty if it had nothing.
    pub before: String,
    /// Empty if it is cleared.
    pub after: String,
}

impl Preview {
    pub(super) fn new(sheet: Sheet, revised: &Tables, edits: &[Edit], mut warnings: Vec<String>) -> Self {
        let (section, columns) = (sheet.section, columns(sheet.section));
        let change = |edits: &[Edit]| {
            let (old, new) = (sheet.tables.entry(section, &edits[0].id), revised.entry(section, &edits[0].id)?);
            let compared = |column: &Field| CellChange {
                column: column.key,
                before: old.map(|old| cell(old, column)).unwrap_or_default(),
                after: cell(new, column),
            };
            let cells: Vec<_> = columns.iter().map(compared).filter(|cell| cell.before != cell.after).collect();
            let name = new.text_or(name_key(section), &new.id).to_owned();
            (old.is_none() || !cells.is_empty()).then(|| Change {
                id: new.id.clone(),
                name,
                is_new: old.is_none(),
                cells,
            })
        };
        let is_weighed = revised.entries(Section::Table).any(|table| table.text("of") == section.key());
        let is_unlisted = |edit: &Edit| edit.original.is_none() && sheet.tables.entry(section, &edit.id).is_none();
        if is_weighed && edits.iter().any(is_unlisted) {
            warnings.push(format!(
                "A new row drops only once a table of weights lists it. To have it drop wherever another does, name \
                 that one in the column \"{LIKE}\"."
            ));
        }
        let changes = edits.chunk_by(|one, next| one.id == next.id).filter_map(change).collect();
        Self { overlay: revised.overlay().clone(), changes, warnings }
    }

    /// Such as `2 changed, 1 added`, or `no changes`.
    pub fn summary(&self) -> String {
        let added = self.changes.iter().filter(|change| change.is_new).count();
        match (self.changes.len() - added, added) {
            (0, 0) => "no changes".to_owned(),
            (changed, 0) => format!("{changed} changed"),
            (0, added) => format!("{added} added"),
            (changed, added) => format!("{changed} changed, {added} added"),
        }
    }
}

/// What is wrong with a cell, a row or the whole.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The row, as a spreadsheet counts it, if the cells came from one.
    pub row: Option<usize>,
    /// The id of the row's entry, or else empty.
    pub id: String,
    /// The key of the column, or else empty.
    pub column: String,
    /// What is wrong and what to do about it.
    pub message: String,
}

impl Fault {
    pub(super) fn new(row: Option<usize>, id: &str, column: &str, message: impl Into<String>) -> Self {
        Self { row, id: id.to_owned(), column: column.to_owned(), message: message.into() }
    }

    pub(super) fn general(message: impl Into<String>) -> Self {
        Self::new(None, "", "", message)
    }
}

/// Reads as `Row 3 (dagger), column "price": this cannot be negative.`
impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.row, self.id.as_str()) {
            (Some(row), "") => write!(out, "Row {row}")?,
            (Some(row), id) => write!(out, "Row {row} ({id:.80})")?,
            (None, "") => out.write_str("The rows cannot be read")?,
            (None, id) => write!(out, "Row \"{id:.80}\"")?,
        }
        if !self.column.is_empty() {
            write!(out, ", column \"{:.80}\"", self.column)?;
        }
        write!(out, ": {}.", self.message)
    }
}

/// Why nothing was changed: from 1 to 20 faults, in the order of their rows. It displays as one to a line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.iter().map(Fault::to_string).collect::<Vec<_>>().join("\n"))]
pub struct Faults(pub Vec<Fault>);

impl From<Fault> for Faults {
    fn from(fault: Fault) -> Self {
        Self(vec![fault])
    }
}
