//! Items, and an actor that holds them, for the dnd5e system of Foundry VTT. The fields are those of its release 5.3.

mod activities;
mod item;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};

use super::Export;
use crate::base::draw::Address;
use crate::base::escape;
use crate::items::Card;
use crate::present::blocks::Line;
use crate::present::icon::Icon;
use crate::present::listing::List;

const CURRENCIES: [(&str, &str); 5] =
    [("platinum", "pp"), ("gold", "gp"), ("electrum", "ep"), ("silver", "sp"), ("copper", "cp")];

/// Foundry's ids are 16 letters and digits. The same words give the same id.
fn id(words: &str) -> String {
    let mut draws = Address::new(words).draws();
    format!("{:016x}", draws.below(u64::MAX))
}

/// Without this, Foundry takes a file for one of its oldest and migrates it.
fn versions() -> Value {
    json!({ "coreVersion": "13.347", "systemId": "dnd5e", "systemVersion": "5.3.3" })
}

/// A document's name, which cannot be blank.
fn name(text: &str) -> String {
    if text.trim().is_empty() { "Loot".to_owned() } else { escape::unlinked(text) }
}

fn paragraph(Line { label, text }: &Line) -> String {
    let label = if label.is_empty() { String::new() } else { format!("<strong>{}.</strong> ", escape::foundry(label)) };
    format!("<p>{label}{}</p>", escape::foundry(text))
}

/// An icon within the file, so that nothing else has to be uploaded.
fn picture(export: &Export, icon: &Icon) -> Option<String> {
    // Firefox, and Foundry's canvas, draw no SVG that lacks a size.
    let svg = icon.svg(export.drawings?, "shape").replacen("<svg", "<svg width=\"256\" height=\"256\"", 1);
    Some(format!("data:image/svg+xml;base64,{}", STANDARD.encode(svg)))
}

/// An Item for each card, and for each thing that has no card.
pub(super) fn items(export: &Export, cards: &[Card]) -> Vec<Value> {
    let own =
        export.unsold(cards).into_iter().enumerate().map(|(position, card)| item::of_card(export, card, position));
    own.chain(export.things().iter().enumerate().map(|(position, thing)| item::of_thing(thing, position))).collect()
}

/// One actor that holds the items and coins, since Foundry imports one document at a time.
pub(super) fn actor(export: &Export, cards: &[Card]) -> Value {
    let pieces = |metal: &str| -> u64 {
        export.coins.iter().flat_map(|coins| &coins.pieces).filter(|pile| pile.1 == metal).map(|pile| pile.0).sum()
    };
    let currency: serde_json::Map<_, _> =
        CURRENCIES.into_iter().map(|(metal, key)| (key.to_owned(), pieces(metal).into())).collect();
    let list = |list: &List| {
        let lines: String = list.lines().iter().map(|line| format!("<li>{}</li>", escape::foundry(line))).collect();
        format!("<h3>{}</h3><ul>{lines}</ul>", escape::foundry(&list.title()))
    };
    let lead = export.lead().map(|lead| paragraph(&Line::new("", &lead))).unwrap_or_default();
    let biography = lead + &export.lists().iter().map(list).collect::<String>();
    let mut actor = json!({
        "name": name(&export.title),
        "type": "npc",
        "system": { "currency": currency, "details": { "biography": { "value": biography } } },
        "prototypeToken": { "name": name(&export.title), "actorLink": true, "disposition": 0 },
        "items": items(export, cards),
        "effects": [],
        "_stats": versions(),
    });
    if let Some(picture) = picture(export, &Icon::plain(if export.shop.is_some() { "pouch" } else { "hoard-coins" })) {
        actor["img"] = picture.into();
    }
    actor
}
