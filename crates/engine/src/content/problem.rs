//! What is wrong with some content, and where.

use std::fmt;

use super::Section;

/// A fault in an entry, placed precisely enough to show it beside its field.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// The entry's section.
    pub section: Section,
    /// The entry's id.
    pub id: String,
    /// The field's key, then `/` and the row for a field with rows. Empty if the entry as a whole is at fault.
    pub field: String,
    /// What is wrong and what to do about it.
    pub message: String,
}

impl Problem {
    pub(crate) fn new(section: Section, id: &str, field: &str, message: String) -> Self {
        Self { section, id: id.to_owned(), field: field.to_owned(), message }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "In {} \"{:.200}\"", self.section.key(), self.id)?;
        match self.field.split_once('/') {
            Some(("pools", place)) => write!(out, ", pool {}", place.replace('/', ", row "))?,
            Some((field, row)) => write!(out, ", row \"{row:.100}\" of {field:.100}")?,
            None if self.field.is_empty() => {}
            None => write!(out, ", field \"{:.100}\"", self.field)?,
        }
        write!(out, ": {}.", self.message)
    }
}

impl std::error::Error for Problem {}
