//! Exact answers as JSON, the same from the terminal and from the JavaScript package.

use serde_json::{Map, Value, json};

use crate::drops::Hunt;
use crate::items::{DropOdds, Share};

/// From the id of each outcome that can occur to its probability.
pub fn odds(shares: &[Share]) -> Value {
    let possible = shares.iter().filter(|share| share.chance > 0.0);
    Map::from_iter(possible.map(|share| (share.id.to_string(), share.chance.into()))).into()
}

/// From each drop's name to its `chance` of at least one, and its `mean` quantity.
pub fn drop_odds(odds: &DropOdds) -> Value {
    let drops = odds.drops.iter().map(|drop| (drop.name.clone(), json!({ "chance": drop.chance, "mean": drop.mean })));
    Map::from_iter(drops).into()
}

/// The `mean` number of kills, those that half (`p50`) and nine in ten (`p90`) of players need, and the `drops` sought.
pub fn hunt(hunt: &Hunt) -> Value {
    json!({ "mean": hunt.mean(), "p50": hunt.kills_for(0.5), "p90": hunt.kills_for(0.9), "drops": hunt.wanted() })
}
