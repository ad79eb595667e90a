//! What a hoard, a shop or an encounter has beside its items, as JSON.

use serde_json::{Map, Value, json};

use super::Export;
use crate::items::{Coins, Find, Staple, Thing};

fn pieces(coins: &Coins) -> Value {
    Map::from_iter(coins.pieces.iter().map(|&(count, metal)| (metal.to_owned(), count.into()))).into()
}

fn find(find: &Find) -> Value {
    let thing = |thing: &Thing| json!({ "name": thing.name, "quantity": thing.quantity, "value": thing.worth });
    let things: Value = find.things.iter().map(thing).collect();
    json!({ "name": find.name, "pieces": pieces(&find.coins), "things": things, "items": find.cards })
}

fn staple(staple: &Staple) -> Value {
    json!({ "name": staple.name, "quantity": staple.left, "value": staple.price, "sold": staple.sold })
}

/// An object, which is empty for a plain batch.
pub(super) fn json(export: &Export) -> Value {
    let mut extras = json!({});
    if let Some(coins) = &export.coins {
        extras = json!({ "coins": coins.worth, "pieces": pieces(coins) });
    }
    if let Some(haul) = &export.haul {
        extras["finds"] = haul.finds.iter().map(find).collect();
        (extras["total"], extras["party"], extras["share"]) =
            (haul.total.into(), haul.party.into(), haul.share().into());
    }
    if let Some(shop) = &export.shop {
        extras = json!({ "shop": shop.name, "keeper": shop.keeper });
        if let Some(trade) = &shop.trade {
            (extras["trade"], extras["staples"]) = (json!(trade), shop.staples.iter().map(staple).collect());
        }
        if !shop.sold.is_empty() {
            extras["sold"] = json!(shop.sold);
        }
    }
    extras
}
