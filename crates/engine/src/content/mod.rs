//! Content as people edit it: entries with fields, a user's [`Overlay`] on them, and the [`Problem`]s they can have.
//!
//! ```
//! use lootwright_engine::content::{Overlay, Section};
//! use lootwright_engine::{Edition, Tables};
//!
//! let edition = Edition::get(1)?;
//! let built_in = Tables::new(&edition, &Overlay::default())?;
//! let mut fields = built_in.entry(Section::Table, "rarity").unwrap().fields.clone();
//! fields["weights"]["mythical"] = 25.into();
//!
//! let mut overlay = Overlay::default();
//! overlay.put(&edition, Section::Table, "rarity", &fields);
//! assert_eq!(overlay.to_string(), r#"{"table":{"rarity":{"weights":{"mythical":25}}}}"#);
//! let generous = built_in.revise(&overlay)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod check;
mod check_pools;
mod check_preset;
mod edition;
mod entry;
mod file;
mod overlay;
mod problem;
mod revision;
mod schema;
mod shelf;
mod shelves;
pub(crate) mod source;

pub use edition::{Edition, EditionError};
pub use entry::{Entry, Fields};
pub use file::{TablesFile, TablesFileError};
pub use overlay::Overlay;
pub use problem::Problem;
pub use revision::Revision;
pub use schema::{Field, FieldKind, GATES, Section};
pub(crate) use shelf::Shelf;
pub(crate) use shelves::Shelves;
