//! Cards as a homebrew file for 5etools.

use serde_json::{Value, json};

use super::d20::{ArmorClass, Damage, Rarity, Terms, Weapon, paragraphs};
use super::{Export, distinct};
use crate::base::System;
use crate::base::draw::{hash, spell};
use crate::base::escape::homebrew as escape;
use crate::items::{Card, Thing};
use crate::present::blocks::{Line, Reader};

const PROPERTIES: [(&str, &str); 8] = [
    ("ammunition", "A"),
    ("finesse", "F"),
    ("heavy", "H"),
    ("light", "L"),
    ("loading", "LD"),
    ("reach", "R"),
    ("thrown", "T"),
    ("two-handed", "2H"),
];

pub(super) fn file(export: &Export, cards: &[Card]) -> Value {
    let mut items: Vec<Value> =
        export.unsold(cards).into_iter().map(item).chain(export.things().iter().map(thing)).collect();
    // 5etools knows an item by its name and source, so each file needs a source of its own.
    let source = format!("Lootwright-{}", spell(hash(json!(items).to_string().as_bytes()), 6));
    let names = distinct(items.iter().map(|item| item["name"].as_str().unwrap_or_default().to_owned()).collect());
    for (item, name) in items.iter_mut().zip(names) {
        (item["name"], item["source"]) = (name.into(), source.as_str().into());
    }
    let full = if export.title.is_empty() { "Lootwright".to_owned() } else { escape(&export.title) };
    let source = json!({ "json": source, "abbreviation": "LW", "full": full, "version": "1.0.0" });
    // The engine has no clock, and the same cards give the same file.
    let mut file =
        json!({ "_meta": { "sources": [source], "dateAdded": 0, "dateLastModified": 0, "edition": "classic" } });
    // An empty list is not allowed.
    if !items.is_empty() {
        file["item"] = items.into();
    }
    file
}

fn entry(Line { label, text }: &Line) -> Value {
    let lines: Vec<String> = text.lines().map(escape).collect();
    if label.is_empty() {
        lines.join(" ").into()
    } else {
        json!({ "type": "entries", "name": escape(label), "entries": lines })
    }
}

/// A bar would end the name in a tag that links to the item.
fn name(name: &str) -> String {
    escape(name).replace('|', "¦")
}

fn thing(thing: &Thing) -> Value {
    let (copper, quantity) = ((thing.worth * 100.0).round() as u64, format!("Quantity: {}.", thing.quantity));
    json!({ "name": name(&thing.name), "rarity": "none", "type": "OTH", "value": copper, "entries": [quantity] })
}

fn item(card: &Card) -> Value {
    let (own, terms) = (&card.item, Terms(card));
    let rarity = match terms.rarity() {
        None if card.item.unidentified => "unknown",
        None => "none",
        Some(Rarity::Common) => "common",
        Some(Rarity::Uncommon) => "uncommon",
        Some(Rarity::Rare) => "rare",
        Some(Rarity::VeryRare) => "very rare",
        Some(Rarity::Legendary) => "legendary",
    };
    let charged = own.powers.iter().find(|power| power.uses.is_some());
    let recharge = charged.and_then(|power| power.recovery.as_deref()).map(|recovery| match recovery {
        "dawn" | "dusk" | "week" => recovery,
        "short-rest" => "restShort",
        "long-rest" => "restLong",
        _ => "special",
    });
    let mut item = json!({
        "name": name(&own.name),
        "rarity": rarity,
        "value": terms.price().map(|gold| gold.saturating_mul(100)),
        "weight": terms.pounds(),
        "reqAttune": own.attunement.filter(|needed| *needed),
        "curse": own.curse.as_ref().map(|_| true),
        "charges": charged.and_then(|power| power.uses),
        "recharge": recharge,
        "entries": paragraphs(&card.compose(System::D20, Reader::GameMaster)).iter().map(entry).collect::<Vec<_>>(),
    });
    match (terms.weapon(), terms.armor(), &*own.kind) {
        (Some(weapon), ..) => add_weapon(&mut item, terms, &weapon),
        (_, Some(armor), _) => add_armor(&mut item, terms, armor),
        (.., "potion") => item["type"] = "P".into(),
        (.., "scroll") => item["type"] = "SC|DMG".into(),
        (.., "wand") if &*own.class == "staff" => item["staff"] = true.into(),
        (.., "wand") => item["type"] = if &*own.base == "rod" { "RD|DMG" } else { "WD|DMG" }.into(),
        _ if card.is_d20_magic() && &*card.look.slot == "finger" => item["type"] = "RG|DMG".into(),
        _ if card.is_d20_magic() => item["wondrous"] = true.into(),
        (.., "gem") => item["type"] = "$G|DMG".into(),
        (.., "art" | "trinket") => item["type"] = "$A|DMG".into(),
        (.., "gear" | "armor") => item["type"] = "G".into(),
        _ => item["type"] = "OTH".into(),
    }
    if let Value::Object(fields) = &mut item {
        fields.retain(|_, value| !value.is_null());
    }
    item
}

fn bonus(terms: Terms) -> Value {
    Some(terms.bonus()).filter(|bonus| *bonus != 0).map(|bonus| format!("{bonus:+}")).into()
}

fn dice(damage: Damage) -> Option<String> {
    let (count, sides) = damage.dice?;
    Some(if damage.flat == 0 { format!("{count}d{sides}") } else { format!("{count}d{sides}{:+}", damage.flat) })
}

fn add_weapon(item: &mut Value, terms: Terms, weapon: &Weapon) {
    let own = PROPERTIES.into_iter().filter(|(word, _)| terms.has_property(word)).map(|(_, id)| id);
    let properties: Vec<&str> = own.chain(weapon.versatile.map(|_| "V")).collect();
    let letter = |sort: &str| match sort {
        "force" => "O".to_owned(),
        "poison" => "I".to_owned(),
        "psychic" => "Y".to_owned(),
        _ => sort[..1].to_uppercase(),
    };
    item["type"] = if weapon.is_ranged { "R" } else { "M" }.into();
    item["weaponCategory"] = if weapon.is_martial { "martial" } else { "simple" }.into();
    item["dmg1"] = dice(weapon.damage).into();
    item["dmg2"] = weapon.versatile.and_then(dice).into();
    item["dmgType"] = weapon.damage.sort.map(letter).into();
    item["property"] = Some(properties).filter(|properties| !properties.is_empty()).into();
    item["range"] = weapon.range.map(|(normal, long)| format!("{normal}/{long}")).into();
    item["bonusWeapon"] = bonus(terms);
}

fn add_armor(item: &mut Value, terms: Terms, (class, value): (ArmorClass, i64)) {
    item["type"] = match class {
        ArmorClass::Light => "LA",
        ArmorClass::Medium => "MA",
        ArmorClass::Heavy => "HA",
        ArmorClass::Shield => "S",
    }
    .into();
    item["ac"] = value.into();
    item["bonusAc"] = bonus(terms);
    item["stealth"] = terms.hampers_stealth().then_some(true).into();
    item["strength"] = terms.strength().map(|needed| needed.to_string()).into();
}
