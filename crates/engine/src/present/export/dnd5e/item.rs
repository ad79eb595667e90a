//! One card as a dnd5e Item.

use serde_json::{Value, json};

use super::{activities, id, name, paragraph, picture, versions};
use crate::base::System;
use crate::items::{Card, Thing};
use crate::present::blocks::{Block, Blocks, Line, Reader};
use crate::present::export::Export;
use crate::present::export::d20::{ArmorClass, Rarity, Terms, Weapon, paragraphs};
use crate::present::icon::Icon;
use crate::present::players::Revealed;

const PROPERTIES: [(&str, &str); 8] = [
    ("ammunition", "amm"),
    ("finesse", "fin"),
    ("heavy", "hvy"),
    ("light", "lgt"),
    ("loading", "lod"),
    ("reach", "rch"),
    ("thrown", "thr"),
    ("two-handed", "two"),
];

/// The system's own weapons, by which it tells proficiency, each with the bases that count as it.
const BASE_WEAPONS: [(&str, &[&str]); 25] = [
    ("battleaxe", &["battle-axe", "labrys"]),
    ("club", &["club"]),
    ("dagger", &["dagger", "stiletto"]),
    ("flail", &["flail"]),
    ("glaive", &["glaive", "war-scythe"]),
    ("greataxe", &["bardiche"]),
    ("greatsword", &["claymore", "flamberge"]),
    ("halberd", &["halberd"]),
    ("handaxe", &["hatchet"]),
    ("heavycrossbow", &["arbalest"]),
    ("lightcrossbow", &["crossbow"]),
    ("longbow", &["longbow"]),
    ("longsword", &["longsword", "broadsword", "bastard-sword"]),
    ("mace", &["mace", "scepter"]),
    ("maul", &["maul"]),
    ("morningstar", &["morning-star"]),
    ("quarterstaff", &["quarterstaff"]),
    ("rapier", &["rapier"]),
    ("scimitar", &["scimitar"]),
    ("shortbow", &["shortbow"]),
    ("shortsword", &["shortsword", "xiphos", "gladius"]),
    ("sickle", &["sickle"]),
    ("spear", &["spear"]),
    ("trident", &["trident"]),
    ("warhammer", &["war-hammer"]),
];

/// The fields that every Item has.
fn document(own_id: &str, title: &str, sort: &str, system: Value) -> Value {
    json!({ "_id": own_id, "name": name(title), "type": sort, "system": system, "effects": [], "_stats": versions() })
}

/// A stack of plain things, priced in the largest coin that gives a whole number.
pub(super) fn of_thing(thing: &Thing, position: usize) -> Value {
    let copper = (thing.worth * 100.0).round() as u64;
    let (size, coin) =
        [(100, "gp"), (10, "sp")].into_iter().find(|coin| copper.is_multiple_of(coin.0)).unwrap_or((1, "cp"));
    let system = json!({ "quantity": thing.quantity, "price": { "value": copper / size, "denomination": coin } });
    document(&id(&format!("thing {position}")), &thing.name, "loot", system)
}

pub(super) fn of_card(export: &Export, card: &Card, position: usize) -> Value {
    let (item, terms) = (&card.item, Terms(card));
    let own_id = id(&format!("{position} {} {}", item.name, item.description));
    let unknown = card.for_players(Revealed::NOTHING).item;
    let mut system = json!({
        "description": { "value": description(card, &own_id), "chat": "" },
        "source": { "custom": "Lootwright", "rules": "2024" },
        "quantity": 1,
        "weight": { "value": terms.pounds().unwrap_or_default(), "units": "lb" },
        "price": { "value": terms.price().unwrap_or_default(), "denomination": "gp" },
        "rarity": terms.rarity().map_or("", rarity),
        "identified": !card.item.unidentified,
        "unidentified": { "name": name(&unknown.name), "description": paragraph(&Line::new("", &unknown.description)) },
    });
    let mut properties = Vec::from_iter(card.is_d20_magic().then_some("mgc"));
    let sort = match (terms.weapon(), terms.armor()) {
        (Some(weapon), _) => add_weapon(&mut system, &mut properties, terms, &weapon),
        (_, Some(armor)) => add_armor(&mut system, &mut properties, terms, armor),
        _ => {
            let (sort, subsort) = sort_of(card);
            system["type"] = json!({ "value": subsort });
            sort
        }
    };
    system["properties"] = properties.into();
    if sort != "loot" {
        system["attunement"] = if item.attunement == Some(true) { "required" } else { "" }.into();
        (system["uses"], system["activities"]) = activities::of(card, sort);
    }
    let mut document = document(&own_id, &item.name, sort, system);
    if let Some((bonus, ability)) = terms.save() {
        let change = json!({ "key": format!("system.abilities.{ability}.bonuses.save"), "mode": 2, "value": format!("{bonus:+}") });
        let effect = json!({ "_id": id(&own_id), "name": name(&item.name), "transfer": true, "changes": [change], "_stats": versions() });
        document["effects"] = json!([effect]);
    }
    if let Some(picture) = picture(export, &Icon::of(card)) {
        document["img"] = picture.into();
    }
    document
}

fn rarity(rarity: Rarity) -> &'static str {
    match rarity {
        Rarity::Common => "common",
        Rarity::Uncommon => "uncommon",
        Rarity::Rare => "rare",
        Rarity::VeryRare => "veryRare",
        Rarity::Legendary => "legendary",
    }
}

/// What the players may read, and then a secret block for each of a hook, a curse and a note.
fn description(card: &Card, own_id: &str) -> String {
    let html = |blocks: &Blocks| paragraphs(blocks).iter().map(paragraph).collect::<String>();
    let whole = card.compose(System::D20, Reader::GameMaster);
    let others = whole.body.iter().filter(|block| matches!(block, Block::Curse(..) | Block::Note(_))).cloned();
    let secret = |(position, block): (usize, Block)| {
        let inside = html(&Blocks { body: vec![block], ..Blocks::default() });
        format!("<section class=\"secret\" id=\"secret-{}\">{inside}</section>", id(&format!("{own_id} {position}")))
    };
    let secrets = card.hook().map(|hook| Block::Hook(hook.to_owned())).into_iter().chain(others);
    html(&card.compose(System::D20, Reader::Players)) + &secrets.enumerate().map(secret).collect::<String>()
}

/// The type and the subtype of what is neither a weapon nor armor.
fn sort_of(card: &Card) -> (&'static str, &'static str) {
    match (&*card.item.kind, &*card.look.slot) {
        ("potion", _) => ("consumable", "potion"),
        ("scroll", _) => ("consumable", "scroll"),
        ("wand", _) if &*card.item.base == "rod" => ("consumable", "rod"),
        ("wand", _) => ("consumable", "wand"),
        (_, "finger") => ("equipment", "ring"),
        ("trinket", _) => ("equipment", "trinket"),
        (kind, _) if kind == "wondrous" || card.is_d20_magic() => ("equipment", "wondrous"),
        ("armor", _) => ("equipment", "clothing"),
        ("gem", _) => ("loot", "gem"),
        ("art", _) => ("loot", "art"),
        ("gear" | "weapon", _) => ("loot", "gear"),
        ("oddment", _) => ("loot", "junk"),
        _ => ("loot", "treasure"),
    }
}

/// The part of the bonus that is magic, and the rest. The system counts the first only on a magic item.
pub(super) fn bonuses(terms: Terms) -> (i64, i64) {
    if terms.0.is_d20_magic() && terms.bonus() > 0 { (terms.bonus(), 0) } else { (0, terms.bonus()) }
}

fn add_weapon(system: &mut Value, properties: &mut Vec<&str>, terms: Terms, weapon: &Weapon) -> &'static str {
    let (magical, plain) = bonuses(terms);
    properties.extend(PROPERTIES.into_iter().filter(|(word, _)| terms.has_property(word)).map(|(_, id)| id));
    properties.extend(weapon.versatile.map(|_| "ver"));
    let class = if weapon.is_martial { "martial" } else { "simple" };
    let base = BASE_WEAPONS.into_iter().find(|(_, bases)| bases.contains(&&*terms.0.item.base));
    system["type"] = json!({
        "value": format!("{class}{}", if weapon.is_ranged { 'R' } else { 'M' }),
        "baseItem": base.map_or("", |(id, _)| id),
    });
    system["damage"] = json!({ "base": activities::damage(weapon.damage, plain) });
    if let Some(versatile) = weapon.versatile {
        system["damage"]["versatile"] = activities::damage(versatile, plain);
    }
    let (normal, long) = weapon.range.unzip();
    system["range"] = json!({ "value": normal, "long": long, "units": "ft" });
    system["magicalBonus"] = activities::formula(magical).into();
    "weapon"
}

fn add_armor(system: &mut Value, properties: &mut Vec<&str>, terms: Terms, armor: (ArmorClass, i64)) -> &'static str {
    let (magical, plain) = bonuses(terms);
    let (class, most_dexterity) = match armor.0 {
        ArmorClass::Light => ("light", None),
        ArmorClass::Medium => ("medium", Some(2)),
        ArmorClass::Heavy => ("heavy", Some(0)),
        ArmorClass::Shield => ("shield", None),
    };
    properties.extend(terms.hampers_stealth().then_some("stealthDisadvantage"));
    system["type"] = json!({ "value": class });
    system["armor"] = json!({ "value": (armor.1 + plain).max(0), "dex": most_dexterity, "magicalBonus": activities::formula(magical) });
    system["strength"] = terms.strength().into();
    "equipment"
}
