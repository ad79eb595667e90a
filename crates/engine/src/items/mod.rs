//! From a request to its items: links, rolls, odds, hoards, shops and the loadout.

mod batch;
mod card;
mod editing;
mod error;
mod generator;
mod hoard;
mod item;
mod link;
pub mod loadout;
mod odds;
mod pool;
mod request;
mod rerolling;
mod reweigh;
mod roll;

pub use batch::{Batch, Coins, Shop};
pub use card::{Card, Look};
pub use error::Error;
pub use generator::Generator;
pub use item::{Affix, Bonus, Curse, Item, Modifier, Power, SetPiece, Stats};
pub use odds::{Cause, Explanation, PhraseShares, Share, ShareOf, Step, drops_needed, read_chance};
pub use request::{Origin, Purpose, Request, Reroll};
