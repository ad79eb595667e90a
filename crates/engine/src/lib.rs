//! Fantasy loot and characters with exact odds.

pub mod backup;

pub mod dice;
pub mod draw;

pub mod fragment;

mod edition;
mod weight;

pub use edition::{Edition, EditionError};
pub use weight::{Weight, WeightError};
