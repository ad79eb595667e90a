//! The address of one value in the tables.

use lootwright_engine::content::{Fields, Problem, Section};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::state::editing::EntryId;

/// A field of an entry, or a row of that field, or a column of that row.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spot {
    pub section: Section,
    pub id: String,
    pub key: String,
    /// A key, or a position from 1, as problems name rows. Empty for the whole field.
    pub row: String,
    pub column: String,
}

impl Spot {
    pub fn new(section: Section, id: &str, key: &str) -> Self {
        Self { section, id: id.to_owned(), key: key.to_owned(), row: String::new(), column: String::new() }
    }

    /// A row of the same field.
    pub fn row(&self, row: &str) -> Self {
        self.cell(row, "")
    }

    /// A column of a row of the same field.
    pub fn cell(&self, row: &str, column: &str) -> Self {
        Self { row: row.to_owned(), column: column.to_owned(), ..self.clone() }
    }

    /// The whole field.
    pub fn field(&self) -> Self {
        self.row("")
    }

    pub fn entry(&self) -> EntryId {
        EntryId::new(self.section, &self.id)
    }

    fn index(&self) -> Option<usize> {
        self.row.parse::<usize>().ok()?.checked_sub(1)
    }

    pub fn read(&self, fields: &Fields) -> Value {
        let field = fields.get(&self.key).unwrap_or(&Value::Null);
        match (self.row.as_str(), self.column.as_str()) {
            ("", _) => field.clone(),
            (row, "") => field[row].clone(),
            (_, column) => self.index().map_or(Value::Null, |index| field[index][column].clone()),
        }
    }

    /// `Null` removes the value.
    pub fn write(&self, fields: &mut Fields, value: Value) {
        let (holder, key) = match (self.row.as_str(), self.column.as_str()) {
            ("", _) => (Some(fields), self.key.as_str()),
            (row, "") => (fields.entry(&self.key).or_insert(Fields::new().into()).as_object_mut(), row),
            (_, column) => {
                (fields.get_mut(&self.key).and_then(|rows| rows.get_mut(self.index()?)?.as_object_mut()), column)
            }
        };
        match holder {
            Some(holder) if value.is_null() => _ = holder.shift_remove(key),
            Some(holder) => _ = holder.insert(key.to_owned(), value),
            None => {}
        }
    }

    pub fn is_blamed_by(&self, problem: &Problem) -> bool {
        let (key, row) = problem.field.split_once('/').unwrap_or((&problem.field, ""));
        let is_row = row.is_empty() || self.row.is_empty() || row == self.row;
        problem.section == self.section && problem.id == self.id && key == self.key && is_row
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    #[test]
    fn a_spot_reads_and_writes_a_field_a_row_or_a_cell() {
        let mut fields = json!({ "name": "keen", "modifiers": [{ "min": 1 }] }).as_object().unwrap().clone();
        let spot = |key| Spot::new(Section::Affix, "keen", key);
        spot("modifiers").cell("1", "min").write(&mut fields, 4.into());
        spot("modifiers").cell("2", "min").write(&mut fields, 9.into());
        spot("stats").row("luck").write(&mut fields, 2.into());
        spot("name").write(&mut fields, Value::Null);
        assert_eq!(spot("modifiers").cell("1", "min").read(&fields), 4);
        assert_eq!(Value::from(fields), json!({ "modifiers": [{ "min": 4 }], "stats": { "luck": 2 } }));
    }
}
