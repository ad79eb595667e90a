//! What knows nothing of loot: draws, weights, numerals, escaping, links' syntax, dice and backups.

mod amount;
pub mod backup;
pub mod dice;
pub mod draw;
pub mod escape;
pub mod fragment;
mod id;
mod numerals;
mod roll_table;
mod system;
mod weight;

pub use amount::Amount;
pub use id::as_id;
pub(crate) use numerals::signed;
pub use numerals::{grouped, in_money, one_in, percent};
pub use roll_table::{Numbering, RollTable, Row};
pub use system::System;
pub use weight::{Weight, WeightError};
