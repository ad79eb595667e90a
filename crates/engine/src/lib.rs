//! Fantasy loot and characters with exact odds.

pub mod backup;

pub mod dice;
pub mod die_table;
pub mod draw;
mod escape;
pub mod import;

pub mod fragment;

mod edition;
mod weight;

pub use edition::{Edition, EditionError};
pub use weight::{Weight, WeightError};
