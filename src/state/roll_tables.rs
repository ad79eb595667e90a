//! The user's free-standing roll tables, as they are stored.

use lootwright_engine::free_table::{FreeTable, FreeTableError};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::editing::Refusal;
use super::storage::{Record, use_store};

/// The kind of record that holds one.
pub const ROLL_TABLES: &str = "rolltable";

/// A roll table in the same JSON as in its link.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "Value", into = "Value")]
pub struct StoredTable(pub FreeTable);

impl TryFrom<Value> for StoredTable {
    type Error = FreeTableError;

    fn try_from(value: Value) -> Result<Self, Self::Error> {
        FreeTable::from_value(&value).map(Self)
    }
}

impl From<StoredTable> for Value {
    fn from(stored: StoredTable) -> Self {
        stored.0.to_value()
    }
}

/// Last written first.
pub fn list() -> Vec<Record<StoredTable>> {
    use_store().list(ROLL_TABLES)
}

pub fn get(id: &str) -> Option<Record<StoredTable>> {
    use_store().get(ROLL_TABLES, id)
}

/// Those that a table names, and that they do. Of two with one name the older is meant, so that a new table
/// changes no other.
pub fn named_by(table: &FreeTable) -> Vec<FreeTable> {
    let mut all = list();
    all.sort_by(|one, other| one.id.cmp(&other.id));
    table.named_in(all.iter().map(|kept| &kept.data.0))
}

/// The id under which the user has this very table.
pub fn id_of(table: &FreeTable) -> Option<String> {
    list().into_iter().find(|kept| kept.data.0 == *table).map(|kept| kept.id)
}

/// A change to one record. Without `from` it adds a table, and without `to` it deletes one.
#[derive(Clone)]
pub struct Swap {
    pub id: String,
    pub from: Option<FreeTable>,
    pub to: Option<FreeTable>,
}

impl Swap {
    pub(super) fn inverse(self) -> Self {
        Self { id: self.id, from: self.to, to: self.from }
    }

    /// Whether the record is still as it expects, and a table that it adds is not there already.
    pub(super) fn is_possible(&self) -> bool {
        let is_double = self.from.is_none() && self.to.as_ref().and_then(id_of).is_some();
        self.holds(self.from.as_ref()) && !is_double
    }

    fn holds(&self, table: Option<&FreeTable>) -> bool {
        get(&self.id).as_ref().map(|kept| &kept.data.0) == table
    }

    pub(super) fn make(&self) -> Result<(), Refusal> {
        match &self.to {
            Some(table) => _ = use_store().put(ROLL_TABLES, &self.id, &StoredTable(table.clone())),
            None => use_store().remove(ROLL_TABLES, &self.id),
        }
        // An edit that waits for room is in force meanwhile, and the store has said that it is not saved yet.
        if self.holds(self.to.as_ref()) { Ok(()) } else { Err(Refusal::NoRoom) }
    }
}
