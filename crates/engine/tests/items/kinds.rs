//! A kind of item is content: a potion is added to edition 1, which knows of none, as data alone.

use lootwright_engine::blocks::{Block, Reader};
use lootwright_engine::content::{Problem, Section};
use lootwright_engine::export::{Export, Format};
use lootwright_engine::loadout::Loadout;
use lootwright_engine::{Card, Edition, Facet, Filter, Generator, Reroll, System, Tables};
use serde_json::{Value, json};

use crate::support::*;

fn with_potions(change: impl FnOnce(&mut Value)) -> Result<Tables, Problem> {
    let mut changes = json!({
        "kind": { "potion": {
            "new": true, "name": "potion", "label": "Draughts", "order": 2, "takes": "potion",
            "no-slot": true, "no-material": true, "no-second": true, "no-parts": true, "no-stats": true,
            "names": "potion-name", "descriptions": "potion-look",
        } },
        "base": { "vial": { "new": true, "name": "vial", "kind": "potion", "class": "potion", "level": 1, "tier": 1, "price": 50 } },
        "bank": { "potion-name": { "new": true }, "potion-look": { "new": true } },
        "phrase": {
            "potion-name/1": { "new": true, "text": "{item} of vigor", "pattern": true },
            "potion-look/1": { "new": true, "text": "it tastes of pepper." },
        },
        "table": { "kind": { "weights": { "potion": 25 } }, "base": { "weights": { "vial": 1 } } },
    });
    change(&mut changes);
    Tables::new(&Edition::get(1).unwrap(), &overlay(changes))
}

fn generator() -> Generator {
    Generator::new(with_potions(|_| {}).unwrap())
}

fn potion() -> Card {
    generator().batch(&request("kind=potion rarity=common quality=normal", 1)).unwrap().cards.remove(0)
}

#[test]
fn a_new_kind_is_in_the_odds_and_the_filters() {
    let mut generator = generator();
    assert_odds(&odds_with(&mut generator, "", Facet::Kind), [("weapon", 0.4), ("armor", 0.4), ("potion", 0.2)]);
    let kinds = generator.choices(&recipe(""), Facet::Kind).unwrap();
    assert_eq!(kinds.last().map(|kind| &*kind.id), Some("potion"));
    assert_eq!(generator.tables().kind_label("potion").as_deref(), Some("Draughts"));
    assert!(generator.odds(&recipe("kind=potion"), Facet::Material).unwrap().is_empty());
    assert_share(&roll_with(&mut generator, "", 3000), 0.2, "potions", |item| &*item.kind == "potion");

    let (card, mut filter) = (potion(), Filter::default());
    filter.set(Facet::Kind, Some("potion"));
    assert!(filter.matches(&card, None));
    filter.set(Facet::Material, Some("iron"));
    assert!(!filter.matches(&card, None) && filter.matches(&card, Some(Facet::Material)));
}

#[test]
fn a_kinds_order_places_it_among_the_others() {
    let tables = with_potions(|changes| changes["kind"]["weapon"] = json!({ "order": 9 })).unwrap();
    let kinds = Generator::new(tables).odds(&recipe(""), Facet::Kind).unwrap();
    assert_eq!(kinds.iter().map(|kind| &*kind.id).collect::<Vec<_>>(), ["armor", "potion", "weapon"]);
}

#[test]
fn a_form_leaves_out_what_the_kind_does_without() {
    let tables = with_potions(|_| {}).unwrap();
    let has = |base, key| tables.fields_of(tables.entry(Section::Base, base).unwrap()).iter().any(|it| it.key == key);
    for key in ["slot", "parts", "stats"] {
        assert!(has("dagger", key) && !has("vial", key), "{key}");
    }
    assert_refused(
        with_potions(|changes| changes["kind"]["potion"]["no-slot"] = false.into()),
        "\"slot\": this cannot",
    );
}

#[test]
fn its_card_and_exports_say_nothing_of_what_it_lacks() {
    let card = potion();
    let blocks = card.compose(System::Generic, Reader::GameMaster);
    assert_eq!((&*blocks.makeup, blocks.body), ("vial", vec![Block::Prose("It tastes of pepper.".to_owned())]));
    assert_eq!(card.rerolls(), [Reroll::Name, Reroll::Description]);
    let mut loadout = Loadout::default();
    loadout.equip("vial", &card);
    assert_eq!(loadout.equipped().count(), 0);

    let written = |format| Export::default().to_text(format, std::slice::from_ref(&card));
    let text = "name: Vial of Vigor\nclass: potion\ntype: vial\nrarity: common\nvalue: 50 gold\ndescription:\n  It tastes of pepper.\n";
    assert_eq!(written(Format::Text), text);
    assert_eq!(
        written(Format::Markdown),
        "## Vial of Vigor\n\n*common vial, potion, 50 gold*\n\nIt tastes of pepper.\n"
    );
    assert!(written(Format::Csv).contains("Vial of Vigor,potion,vial,potion,common,normal,,,2,1,50,"));
    assert!(written(Format::Json).contains(r#""kind":"potion""#) && written(Format::Foundry).contains("Vial of Vigor"));
}

#[test]
fn words_that_need_a_part_or_a_material_are_refused_for_a_kind_without() {
    let says = |text: &str| with_potions(|changes| changes["phrase"]["potion-name/1"]["text"] = text.into());
    assert_refused(says("{material} {item}"), "this names a material, and the crude vial");
    assert_refused(says("{detail@part}"), "this speaks of a part");
}

#[test]
fn a_mistyped_key_or_gate_in_a_preset_or_shop_is_an_error() {
    let frozen = include_str!("../../editions/1.json");
    for (right, wrong) in
        [("\"tier-window\"", "\"tier-widow\""), ("\"swing\":", "\"swings\":"), ("\"shelves\":", "\"shelf\":")]
    {
        let edition = Edition::from_json(&frozen.replacen(right, wrong, 1)).unwrap();
        assert_refused(Tables::new(&edition, &overlay(json!({}))), wrong.trim_matches(['"', ':']));
    }
}
