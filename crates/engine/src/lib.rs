//! Fantasy loot and characters with exact odds.

pub mod backup;

pub mod dice;
pub mod die_table;
pub mod draw;
mod escape;
pub mod import;

pub mod fragment;

pub mod gamebook;
pub mod script;
pub mod whitehack;

mod edition;
mod weight;

pub use edition::{Edition, EditionError};
pub use weight::{Weight, WeightError};
