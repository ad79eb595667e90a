//! Content made ready to roll from: ids resolved, conditions as bit sets, the drop table, and the proof that it all fits.

mod cache;
mod conversion;
pub mod drop_table;
pub mod facts;
pub mod grammar;
pub mod magic;
pub mod moving;
pub mod path;
pub mod reach;
mod recipe;
pub mod rules;
mod side;
pub mod skeleton;
mod tables;
mod validate;
mod validate_stages;
pub mod wording;

pub use conversion::Conversion;
pub use recipe::{Facet, Filter, Recipe};
pub use side::Side;
pub use tables::{PresetInfo, Tables};
