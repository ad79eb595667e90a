//! Turns results into what people see: cards, icons, the players' face and link, die tables and exports.

pub mod answers;
pub mod blocks;
pub mod die_table;
pub mod export;
mod gear;
pub mod handout;
pub mod icon;
pub mod listing;
pub mod players;
