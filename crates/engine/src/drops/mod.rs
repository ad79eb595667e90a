//! Sources of loot that stand above the item table.

pub mod free_table;
