//! The address of one value in the tables.

use lootwright_engine::content::{Fields, Problem, Section};
use serde_json::Value;

/// A field of an entry, or a row of that field, or a column of that row.
#[derive(Clone, PartialEq)]
pub struct Spot {
    pub section: Section,
    pub id: String,
    pub key: &'static str,
    /// A key, or a position from 1, as problems name rows. Empty for the whole field.
    pub row: String,
    pub column: &'static str,
}

impl Spot {
    pub fn new(section: Section, id: &str, key: &'static str) -> Self {
        Self { section, id: id.to_owned(), key, row: String::new(), column: "" }
    }

    pub fn at(&self, row: &str, column: &'static str) -> Self {
        Self { row: row.to_owned(), column, ..self.clone() }
    }

    fn index(&self) -> usize {
        self.row.parse::<usize>().unwrap_or_default().wrapping_sub(1)
    }

    pub fn read(&self, fields: &Fields) -> Value {
        let field = fields.get(self.key).unwrap_or(&Value::Null);
        match (self.row.as_str(), self.column) {
            ("", _) => field.clone(),
            (row, "") => field[row].clone(),
            (_, column) => field[self.index()][column].clone(),
        }
    }

    /// `Null` removes the value.
    pub fn write(&self, fields: &mut Fields, value: Value) {
        let (holder, key) = match (self.row.as_str(), self.column) {
            ("", _) => (Some(fields), self.key),
            (row, "") => (fields.entry(self.key).or_insert(Fields::new().into()).as_object_mut(), row),
            (_, column) => {
                (fields.get_mut(self.key).and_then(|rows| rows.get_mut(self.index())?.as_object_mut()), column)
            }
        };
        match holder {
            Some(holder) if value.is_null() => drop(holder.shift_remove(key)),
            Some(holder) => drop(holder.insert(key.to_owned(), value)),
            None => {}
        }
    }

    pub fn is_blamed_by(&self, problem: &Problem) -> bool {
        let (key, row) = problem.field.split_once('/').unwrap_or((&problem.field, ""));
        (problem.section, &problem.id, key) == (self.section, &self.id, self.key) && (row.is_empty() || row == self.row)
    }
}
