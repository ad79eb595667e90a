//! Fantasy loot and characters with exact odds, from seeds that always give the same result.
//!
//! The engine has no files, clock or entropy: a [`Request`] decides everything, and displays as a link.
//! [`Request::roll`] gives its items, and [`Kill::roll`](drops::Kill::roll) gives a monster's drop.
//!
//! ```
//! use lootwright_engine::content::TablesFile;
//! use lootwright_engine::drops::Kill;
//! use lootwright_engine::{Facet, Request};
//!
//! // For tables that were exported from the page: TablesFile::read(&text)?
//! let tables = TablesFile::built_in();
//!
//! let mut request = Request::new("the old mill").with_tables(&tables);
//! request.recipe.filter.set(Facet::Kind, Some("weapon"));
//! let items: Vec<_> = request.roll()?.collect();
//! assert_eq!(items.len(), 12);
//! println!("{}: {}", items[0].name, items[0].description);
//!
//! let shared: Request = request.to_string().parse()?;
//! assert!(shared.roll()?.eq(items));
//!
//! for loot in Kill::new("bandit").roll(&tables, "the old mill")? {
//!     println!("{} × {}", loot.quantity, loot.name);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Each such call checks the tables anew. To roll often, as in a game's loop, keep a [`Generator`].
//!
//! # How the main types meet
//!
//! An [`Edition`] is one frozen version of the content, and an [`Overlay`](content::Overlay) is a user's changes to it.
//! Together they make [`Tables`], which are checked and ready to roll from. A [`Generator`] rolls from one set of tables.
//!
//! A [`Request`] names an edition, an overlay, a seed and a [`Recipe`]: a preset with its level or tier and a [`Filter`].
//! The generator answers a request with a stream of [`Item`]s or a whole [`Batch`], and a recipe with exact odds, as
//! [`Share`]s. Both come from the same table.
//!
//! A [source](drops) is a monster or a chest, whose rows may ask for items. A request for an [`Encounter`] rolls some, and
//! [`Generator::drop_odds`] and [`Generator::hunt`] answer questions about one.
//!
//! A [`Card`] is an item with its [`Look`], and needs no tables to be shown. [`Card::compose`] turns it into
//! [`blocks`] for one [`System`] and one reader, which [`export`] and the page lay out.
//!
//! [`whitehack`], [`gamebook`] and [`dice`] share draws, links and editions with items, but not their tables. [`import`]
//! reads other people's roll tables, and [`sheet`] edits a section of the tables as rows and columns.

#![warn(missing_docs)]

mod base;
mod characters;
mod compile;
pub mod content;
pub mod drops;
pub mod import;
mod items;
mod present;
pub mod sheet;

pub use base::{System, Weight, WeightError, as_id, backup, draw, fragment, grouped, one_in, percent};
pub use characters::{gamebook, script, whitehack};
pub use compile::{Conversion, Facet, Filter, PresetInfo, Recipe, Side, Tables, moving, path};
pub use content::{Edition, EditionError};
pub use drops::free_table;
pub use items::{
    Affix, Batch, Bonus, Card, Cause, Coins, Curse, DropChance, DropOdds, Encounter, Error, Explanation, Find,
    Generator, Haul, Item, LevelSample, Look, Loot, Measure, Modifier, Origin, Outlier, PhraseShares, Power, Purpose,
    Request, Reroll, SetPiece, Share, ShareOf, Shop, SourceInfo, Spread, Staple, Stats, Step, Thing, drops_needed,
    loadout, read_chance,
};
pub use present::{answers, blocks, die_table, export, handout, icon, listing, players};

/// Dice notation, such as `2d6+6` or `4d6dl1`: read, rolled and counted exactly.
pub mod dice {
    pub use crate::base::dice::*;
    pub use crate::characters::throw::{Throw, ThrowError};
}
