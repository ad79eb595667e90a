//! From a request to its items: links, rolls, odds, hoards, shops, encounters and the loadout.

mod batch;
mod card;
mod coins;
mod editing;
mod encounter;
mod error;
mod generator;
mod hoard;
mod item;
mod kills;
mod link;
pub mod loadout;
mod odds;
mod one_call;
mod pool;
mod request;
mod rerolling;
mod reweigh;
mod roll;
mod shop;
mod start;

pub use batch::{Batch, Shop, Staple};
pub use card::{Card, Look};
pub use coins::Coins;
pub use encounter::{Encounter, Find, Haul, Thing};
pub use error::Error;
pub use generator::Generator;
pub use item::{Affix, Bonus, Curse, Item, Modifier, Power, SetPiece, Stats};
pub use kills::{Loot, SourceInfo};
pub use odds::{
    Cause, DropChance, DropOdds, Explanation, LevelSample, Measure, Outlier, PhraseShares, Share, ShareOf, Spread,
    Step, drops_needed, read_chance,
};
pub use request::{Origin, Purpose, Request, Reroll};
