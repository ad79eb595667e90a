//! Fantasy loot and characters with exact odds, from seeds that always give the same result.
//!
//! The engine has no files, clock or entropy: a [`Request`] decides everything, and displays as a link.
//!
//! ```
//! use lootwright_engine::{Facet, Generator, Request};
//!
//! let mut request = Request::new("the old mill");
//! request.recipe.filter.set(Facet::Kind, Some("weapon"));
//! let mut generator = Generator::for_request(&request)?;
//! let items: Vec<_> = generator.items(&request)?.collect();
//! assert_eq!(items.len(), 12);
//! println!("{}: {}", items[0].name, items[0].description);
//!
//! let shared: Request = request.to_string().parse()?;
//! assert!(Generator::for_request(&shared)?.items(&shared)?.eq(items));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

pub mod backup;
pub mod content;
pub mod dice;
pub mod die_table;
pub mod draw;
pub mod export;
pub mod fragment;
pub mod free_table;
pub mod import;
pub mod loadout;

pub mod gamebook;
pub mod script;
pub mod whitehack;

mod batch;
mod card;
mod drops;
mod edition;
mod error;
mod escape;
mod facts;
mod generator;
mod grammar;
mod hoard;
mod item;
mod item_json;
mod link;
mod numerals;
mod odds;
mod pool;
mod reach;
mod recipe;
mod request;
mod reweigh;
mod roll;
mod rules;
mod skeleton;
mod tables;
mod tree;
mod validate;
mod weight;

pub use batch::{Batch, Coins, Shop};
pub use card::{Card, Conversion, Look};
pub use edition::{Edition, EditionError};
pub use error::Error;
pub use generator::Generator;
pub use item::{Affix, Bonus, Item, Modifier, SetPiece, Side, Stats};
pub use numerals::{grouped, one_in, percent};
pub use odds::{Explanation, Share, Step, drops_needed, read_chance};
pub use recipe::{Facet, Filter, Recipe};
pub use request::{Origin, Purpose, Request, Reroll};
pub use tables::{PresetInfo, Tables};
pub use weight::{Weight, WeightError};
