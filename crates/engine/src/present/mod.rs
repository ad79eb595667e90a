//! Turns results into what people see: cards, icons, die tables and exports.

pub mod blocks;
pub mod die_table;
pub mod export;
mod gear;
pub mod icon;
pub mod listing;
