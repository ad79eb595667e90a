//! How a value of the tables is written in a box, which is as in a cell of a sheet.

pub use lootwright_engine::sheet::Notation;
