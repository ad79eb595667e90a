//! Sources of loot: monsters, chests and tables that nest, with exact answers about them.
//!
//! ```
//! use lootwright_engine::content::{Overlay, Section};
//! use lootwright_engine::drops::{Draw, Kill, Pool, Row, Source};
//! use lootwright_engine::{Edition, Generator, Tables};
//!
//! let pieces = ["helm", "mail", "gloves", "boots"];
//! let ogre = Source::new("Ogre", vec![Pool::new(Draw::Repeats, pieces.map(Row::text).to_vec())]);
//! let (edition, mut overlay) = (Edition::get(Edition::NEWEST)?, Overlay::default());
//! overlay.put(&edition, Section::Source, "my-ogre", &ogre.to_fields());
//!
//! let mut generator = Generator::new(Tables::new(&edition, &overlay)?);
//! let kill = Kill::new("my-ogre");
//! assert_eq!(generator.drop_chance(&kill, "helm")?.chance, 0.25);
//! assert_eq!(generator.hunt(&kill, &pieces)?.kills_for(0.9), 13);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
pub(crate) mod exact;
pub mod free_table;
mod hunt;
mod modifier;
pub(crate) mod plan;
pub(crate) mod roll;
mod roller;
pub(crate) mod row_text;
mod tally;

pub use crate::base::{Amount, in_money};
pub use crate::content::source::{Draw, ItemOrder, Metal, Pool, Row, Source};
pub use error::SourceError;
pub use hunt::Hunt;
pub use plan::Kill;
