//! The user's free-standing roll tables, as they are stored.

use lootwright_engine::free_table::{FreeTable, FreeTableError};
use serde::{Deserialize, Serialize};
use serde_json::Value;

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

/// The id under which the user has this very table.
pub fn id_of(table: &FreeTable) -> Option<String> {
    list().into_iter().find(|kept| kept.data.0 == *table).map(|kept| kept.id)
}
