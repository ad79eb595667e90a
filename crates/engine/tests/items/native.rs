//! Cards as Foundry VTT, 5etools, Obsidian and Discord take them.

use lootwright_engine::export::{Export, Format};
use lootwright_engine::{Card, Encounter, Purpose, System, import};
use serde_json::{Value, json};

use crate::support::*;

const MARKUP: &str = "[[/r 1d6]] &Reference[prone] @UUID[a]{b} {@item rope} %%c%% ==d== {{e}} ||f|| @everyone <b>g</b>";

fn cards(words: &str, count: u64) -> Vec<Card> {
    built_in().batch(&request(words, count)).unwrap().cards
}

fn parsed(format: Format, cards: &[Card]) -> Value {
    serde_json::from_str(&Export::default().to_text(format, cards)).unwrap()
}

fn foundry(card: &Card) -> Value {
    parsed(Format::FoundryItemLines, std::slice::from_ref(card))
}

fn homebrew(card: &Card) -> Value {
    parsed(Format::FiveETools, std::slice::from_ref(card))["item"][0].take()
}

/// The first card that `is` accepts.
fn first(words: &str, is: impl Fn(&Card) -> bool) -> Card {
    cards(words, 500).into_iter().find(is).unwrap()
}

#[track_caller]
fn assert_has(value: &Value, expected: Value) {
    for (pointer, expected) in expected.as_object().unwrap() {
        assert_eq!(value.pointer(pointer), Some(expected), "{pointer} of {value:#}");
    }
}

#[test]
fn a_magic_weapon_has_its_dice_bonus_and_attack() {
    let card = first("adventure base=longsword rarity=rare", |card| card.item.bonus == Some(2));
    assert_has(
        &foundry(&card),
        json!({
            "/type": "weapon",
            "/system/type": { "value": "martialM", "baseItem": "longsword" },
            "/system/damage/base": { "number": 1, "denomination": 8, "bonus": "", "types": ["slashing"] },
            "/system/damage/versatile/denomination": 10,
            "/system/magicalBonus": "2",
            "/system/properties": ["mgc", "ver"],
            "/system/rarity": "rare",
            "/system/weight": { "value": 3.0, "units": "lb" },
            "/system/price": { "value": card.item.value, "denomination": "gp" },
            "/system/activities/lootwright000000/type": "attack",
            "/system/activities/lootwright000000/damage/includeBase": true,
            "/_stats/systemId": "dnd5e",
        }),
    );
    assert_has(
        &homebrew(&card),
        json!({
            "/type": "M", "/weaponCategory": "martial", "/dmg1": "1d8", "/dmg2": "1d10", "/dmgType": "S",
            "/property": ["V"], "/bonusWeapon": "+2", "/rarity": "rare", "/value": card.item.value * 100,
        }),
    );
}

#[test]
fn extra_dice_join_the_attack_and_a_crude_penalty_is_not_magic() {
    let is_cold = |card: &Card| card.item.powers[0].damage.as_deref() == Some("1d6 cold");
    assert_has(
        &foundry(&first("adventure base=longbow theme=frost rarity=rare", is_cold))["system"],
        json!({
            "/type/value": "martialR",
            "/range": { "value": 150, "long": 600, "units": "ft" },
            "/properties": ["mgc", "amm", "hvy", "two"],
            "/activities/lootwright000000/damage/parts": [{ "number": 1, "denomination": 6, "bonus": "", "types": ["cold"] }],
        }),
    );
    assert_has(
        &foundry(&cards("base=mace rarity=crude quality=normal", 1)[0])["system"],
        json!({
            "/properties": [], "/rarity": "", "/magicalBonus": "", "/damage/base/bonus": "-1",
            "/activities/lootwright000000/attack/bonus": "-1",
        }),
    );
}

#[test]
fn armor_has_its_class_without_its_bonus_counted_twice() {
    let cuirass = first("adventure base=cuirass rarity=very-rare", |card| card.item.bonus == Some(2));
    let armor = json!({ "value": 14, "dex": 2, "magicalBonus": "2" });
    assert_has(
        &foundry(&cuirass)["system"],
        json!({ "/type/value": "medium", "/armor": armor, "/rarity": "veryRare" }),
    );
    assert_has(&homebrew(&cuirass), json!({ "/type": "MA", "/ac": 14, "/bonusAc": "+2", "/rarity": "very rare" }));
    assert_has(
        &foundry(&cards("adventure base=full-suit rarity=mundane", 1)[0])["system"],
        json!({ "/type/value": "heavy", "/armor/value": 18, "/strength": 15, "/properties": ["stealthDisadvantage"] }),
    );
    assert_has(
        &foundry(&cards("base=helm rarity=rare quality=normal", 1)[0]),
        json!({
            "/effects/0/transfer": true,
            "/effects/0/changes": [{ "key": "system.abilities.wis.bonuses.save", "mode": 2, "value": "+1" }],
        }),
    );
}

#[test]
fn an_item_of_edition_1_keeps_its_dice_and_bonus() {
    let mut request = request("base=dagger rarity=rare quality=normal", 1);
    request.edition = 1;
    assert_has(
        &foundry(&open(&request).unwrap().cards[0])["system"],
        json!({ "/damage/base/denomination": 4, "/damage/base/bonus": "", "/magicalBonus": "1", "/range/long": 60 }),
    );
}

#[test]
fn charges_recover_and_a_potion_is_used_up() {
    let is_charged =
        |card: &Card| (card.item.powers[0].uses, card.item.powers[0].recovery.as_deref()) == (Some(3), Some("dawn"));
    let wand = first("adventure base=straight-wand", is_charged);
    let uses = json!({ "spent": 0, "max": "3", "recovery": [{ "period": "dawn", "type": "recoverAll" }], "autoDestroy": false });
    let spends = json!([{ "type": "itemUses", "target": "", "value": "1" }]);
    assert_has(
        &foundry(&wand)["system"],
        json!({ "/uses": uses, "/activities/lootwright000000/consumption/targets": spends }),
    );
    assert_has(&homebrew(&wand), json!({ "/charges": 3, "/recharge": "dawn" }));
    assert_has(
        &foundry(&cards("adventure kind=potion", 1)[0]),
        json!({ "/type": "consumable", "/system/type/value": "potion", "/system/uses/max": "1", "/system/uses/autoDestroy": true }),
    );
}

#[test]
fn every_weapon_and_suit_of_every_preset_is_read_whole() {
    for card in ["adventure", "classic", "roguelike", "arpg", "arpg quality=rare"].iter().flat_map(|it| cards(it, 300))
    {
        let item = foundry(&card);
        let system = &item["system"];
        assert_eq!(item["type"] == "weapon", &*card.item.kind == "weapon", "{item}");
        assert_eq!(system["armor"]["value"].is_i64(), matches!(&*card.look.slot, "chest" | "shield"), "{item}");
        assert!(item["type"] != "weapon" || system["damage"]["base"]["types"][0].is_string(), "{item}");
        assert_eq!(system["attunement"] == "required", card.item.attunement == Some(true), "{item}");
        assert!(system["price"]["value"].as_u64() > Some(0) && item["_id"].as_str().unwrap().len() == 16, "{item}");
    }
}

#[test]
fn a_curse_a_hook_and_a_note_are_in_secret_blocks() {
    let mut card = cards("adventure curse=cursed rarity=rare", 1).remove(0);
    card.note = "Stolen.".to_owned();
    let html = foundry(&card)["system"]["description"]["value"].as_str().unwrap().replace("&#39;", "'");
    let [open, hook, curse, note] = html.split("<section class=\"secret\"").collect::<Vec<_>>()[..] else {
        panic!("{html}")
    };
    let name = &*card.item.curse.as_ref().unwrap().name;
    assert!(open.contains(&*card.item.powers[0].name) && !open.contains(name) && !open.contains("Hook"));
    assert!(hook.contains("Hook.") && curse.contains(name) && curse.contains("Cure.") && note.contains("Stolen."));
}

#[test]
fn a_hoard_is_one_actor_with_its_items_coins_and_icons() {
    let mut request = request("adventure", 12);
    request.purpose = Purpose::Hoard(9000);
    let hoard = open(&request).unwrap();
    let export = Export::of(&hoard).with_drawings(|name| (name == "unknown").then_some("<svg/>"));
    let actor: Value = serde_json::from_str(&export.to_text(Format::FoundryActor, &hoard.cards)).unwrap();
    let items = actor["items"].as_array().unwrap();
    let coins = [("pp", 1000), ("gp", 100), ("sp", 10), ("cp", 1)];
    let in_coins: u64 =
        coins.iter().map(|(key, worth)| actor["system"]["currency"][key].as_u64().unwrap() * worth).sum();
    let in_items: u64 = items.iter().map(|item| item["system"]["price"]["value"].as_u64().unwrap() * 100).sum();
    assert_eq!((&actor["type"], in_coins + in_items), (&json!("npc"), 900_000));
    assert_eq!(items[0]["img"], "data:image/svg+xml;base64,PHN2ZyB3aWR0aD0iMjU2IiBoZWlnaHQ9IjI1NiIvPg==");
}

#[test]
fn an_encounters_actor_holds_its_whole_worth_and_a_shops_only_what_is_left() {
    let mut request = request("adventure level=5", 12);
    request.purpose = Purpose::Encounter(Encounter::of("bandit", 12));
    let actor = |batch: &lootwright_engine::Batch| -> Value {
        serde_json::from_str(&Export::of(batch).to_text(Format::FoundryActor, &batch.cards)).unwrap()
    };
    let bandits = open(&request).unwrap();
    let copper = |coin: &str| {
        [("pp", 1000), ("gp", 100), ("ep", 50), ("sp", 10), ("cp", 1)].iter().find(|it| it.0 == coin).unwrap().1
    };
    let loot = actor(&bandits);
    let of_item = |item: &Value| {
        let (price, quantity) = (&item["system"]["price"], item["system"]["quantity"].as_u64().unwrap());
        quantity * price["value"].as_u64().unwrap() * copper(price["denomination"].as_str().unwrap())
    };
    let coins =
        loot["system"]["currency"].as_object().unwrap().iter().map(|(coin, n)| n.as_u64().unwrap() * copper(coin));
    let worth: u64 = loot["items"].as_array().unwrap().iter().map(of_item).chain(coins).sum();
    assert_eq!(worth, (bandits.haul.unwrap().total * 100.0).round() as u64);
    assert!(loot["system"]["details"]["biography"]["value"].as_str().unwrap().contains("<h3>Bandit 12"));

    (request.purpose, request.trade) = (Purpose::Shop("city".to_owned()), Some("smith".to_owned()));
    let mut smithy = open(&request).unwrap();
    let before = actor(&smithy)["items"].as_array().unwrap().len();
    let shop = smithy.shop.as_mut().unwrap();
    assert_eq!(before, smithy.cards.len() + shop.staples.len());
    shop.sold.insert(0);
    shop.staples[0].left = 0;
    assert_eq!(actor(&smithy)["items"].as_array().unwrap().len(), before - 2);
}

#[test]
fn twins_get_their_own_ids_names_and_notes() {
    let mut card = cards("adventure kind=gear", 1).remove(0);
    card.item.name = "A/B: #1 [x]|^?".to_owned();
    let twins = [card.clone(), card];
    let items = parsed(Format::FoundryItems, &twins);
    assert_ne!(items[0]["_id"], items[1]["_id"]);
    assert_eq!(parsed(Format::FiveETools, &twins)["item"][1]["name"], "A/B: #1 [x]¦^? (2)");
    let notes = Export::default().to_notes(&twins);
    assert_eq!(notes.iter().map(|note| &*note.name).collect::<Vec<_>>(), ["Loot", "A B 1 x", "A B 1 x (2)"]);
    assert!(notes[0].text.ends_with("- [[A B 1 x]]\n- [[A B 1 x (2)]]\n"));
}

#[test]
fn a_note_opens_with_its_properties() {
    let mut card = cards("adventure base=mace rarity=mundane material=iron", 1).remove(0);
    card.item.name = "Tom's \"Mace\":\n---".to_owned();
    let note = Export::default().in_terms(System::D20).to_text(Format::Obsidian, &[card]);
    let expected = r#"---
name: "Tom's \"Mace\":\u000a---"
kind: "weapon"
type: "mace"
rarity: "mundane"
material: "iron"
value: 5
tags:
  - "loot"
  - "loot/weapon"
---
"#;
    assert!(note.starts_with(expected), "{note}");
}

#[test]
fn no_message_is_longer_than_discord_allows_and_none_of_the_text_is_lost() {
    let mut cards = cards("adventure rarity=legendary", 20);
    let export = Export::default().in_terms(System::D20);
    assert!(export.to_messages(&cards).iter().all(|message| message.starts_with("### ")));
    for (card, note) in cards.iter_mut().zip(["🐉".repeat(3000), "zq ".repeat(3000), format!("a{}", "*".repeat(3000))])
    {
        card.note = note;
    }
    let messages = export.to_messages(&cards);
    assert!(messages.iter().all(|message| message.encode_utf16().count() <= 2000 && !message.ends_with('\\')));
    assert_eq!(["🐉", "zq", "\\*"].map(|piece| messages.concat().matches(piece).count()), [3000; 3]);
}

#[test]
fn users_text_is_markup_to_no_tool() {
    let mut card = cards("adventure curse=cursed rarity=rare kind=wand", 1).remove(0);
    (card.item.name, card.item.description, card.note) = (MARKUP.to_owned(), MARKUP.to_owned(), MARKUP.to_owned());
    (card.item.powers[0].name, card.item.powers[0].text) = (MARKUP.into(), MARKUP.to_owned());
    let mut export = Export::default().in_terms(System::D20);
    export.title = MARKUP.to_owned();
    let in_foundry = ["[[", "Reference[", "UUID["];
    let in_markdown = ["[[", "%%", "==", "{{", "||", "@everyone", "<b>"];
    let live: [(Format, &[&str]); 7] = [
        (Format::Foundry, &in_foundry),
        (Format::FoundryItems, &in_foundry),
        (Format::FoundryActor, &in_foundry),
        (Format::FiveETools, &["{@", "<b>", "[[", "Reference["]),
        (Format::Markdown, &in_markdown),
        (Format::Obsidian, &in_markdown),
        (Format::Discord, &["||", "@everyone", "<b>"]),
    ];
    for (format, marks) in live {
        let text = export.to_text(format, std::slice::from_ref(&card));
        assert!(text.contains("1d6") && marks.iter().all(|mark| !text.contains(mark)), "{format:?}: {text}");
    }
    assert!(!foundry(&card)["system"]["description"]["value"].as_str().unwrap().contains("<b>"));
    assert_eq!(import::read(&import::write_foundry("Finds", &[(MARKUP, 1)])).unwrap()[0].rows[0].text, MARKUP);
}

#[test]
fn a_table_reads_back_from_its_csv_and_is_no_formula_to_a_spreadsheet() {
    let mut table = import::read("# Skies\nRain, \"hard\" ^3\n=Frogs").unwrap().remove(0);
    assert!(table.to_csv().ends_with("\"'=Frogs\",1\n"));
    for text in ["=Frogs", "+1 dagger", "-2 boots", "@home", "'+1 dagger", "'tis a rat"] {
        (table.name, table.rows[1].text) = ("+1 finds".to_owned(), text.to_owned());
        let again = import::read(&table.to_csv()).unwrap().remove(0);
        assert_eq!((&again.name, &again.rows), (&table.name, &table.rows));
    }
}
