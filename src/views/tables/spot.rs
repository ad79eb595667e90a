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
    /// A key, or a position from 1, as problems name rows: `2/3` is the third row of the second pool. Empty for the
    /// whole field.
    pub row: String,
    /// A key of that row, or keys within keys, such as `item/level`.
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

    /// Whether an empty box means that there is no value. A row must have one, and so must a plain thing.
    pub fn is_optional(&self) -> bool {
        self.row.is_empty() || self.section == Section::Source && self.column != "text"
    }

    /// The JSON pointer to its row, in a field that is a list.
    fn pointer(&self) -> Option<String> {
        let step = |position: &str| Some(format!("/{}", position.parse::<usize>().ok()?.checked_sub(1)?));
        Some(self.row.split('/').map(step).collect::<Option<Vec<_>>>()?.join("/rows"))
    }

    /// The object that holds its column, made if need be.
    fn holder<'a>(&self, fields: &'a mut Fields) -> Option<&'a mut Fields> {
        let row = fields.get_mut(&self.key)?.pointer_mut(&self.pointer()?)?.as_object_mut()?;
        let mut outer_keys = self.column.rsplit_once('/').into_iter().flat_map(|(outer, _)| outer.split('/'));
        outer_keys.try_fold(row, |holder, key| holder.entry(key).or_insert(Fields::new().into()).as_object_mut())
    }

    pub fn read(&self, fields: &Fields) -> Value {
        let field = fields.get(&self.key).unwrap_or(&Value::Null);
        match (self.row.as_str(), self.column.as_str()) {
            ("", _) => field.clone(),
            (row, "") if !field.is_array() => field[row].clone(),
            (_, column) => {
                let row = self.pointer().and_then(|pointer| field.pointer(&pointer)).unwrap_or(&Value::Null);
                column.split_terminator('/').fold(row, |holder, key| &holder[key]).clone()
            }
        }
    }

    /// `Null` removes the value.
    pub fn write(&self, fields: &mut Fields, value: Value) {
        let (holder, key) = match (self.row.as_str(), self.column.as_str()) {
            ("", _) => (Some(fields), self.key.as_str()),
            (row, "") => (fields.entry(&self.key).or_insert(Fields::new().into()).as_object_mut(), row),
            (_, column) => (self.holder(fields), column.rsplit('/').next().unwrap_or(column)),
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

    #[test]
    fn a_spot_reaches_into_a_row_of_a_pool() {
        let mut fields = json!({ "pools": [{}, { "rows": [{ "item": {} }] }] }).as_object().unwrap().clone();
        let pools = Spot::new(Section::Source, "ogre", "pools");
        pools.cell("2/1", "item/only/kind").write(&mut fields, "wand".into());
        pools.cell("2/9", "weight").write(&mut fields, 3.into());
        pools.cell("1", "rolls").write(&mut fields, 2.into());
        assert_eq!(pools.cell("2/1", "item/only/kind").read(&fields), "wand");
        assert_eq!(pools.row("1").read(&fields), json!({ "rolls": 2 }));
        assert_eq!(pools.row("2").read(&fields), json!({ "rows": [{ "item": { "only": { "kind": "wand" } } }] }));
    }
}
