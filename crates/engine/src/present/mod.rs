//! Turns results into what people see: cards, icons, die tables and exports.

pub mod die_table;
pub mod export;
