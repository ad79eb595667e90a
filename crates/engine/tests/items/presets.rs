//! Presets that users make.

use lootwright_engine::content::Section;
use lootwright_engine::{Facet, Generator};
use serde_json::{Value, json};

use crate::support::*;

fn with_stages(families: &str) -> Value {
    let stages: Vec<_> = families.split(' ').map(|from| json!({ "from": from })).collect();
    json!({
        "table": { "boss": { "new": true, "name": "boss", "of": "rarity", "weights": { "rare": 3, "legendary": 1 } } },
        "preset": { "mine": { "new": true, "name": "Mine", "tags": ["classic"], "second": "second", "stages": stages } },
    })
}

#[test]
fn a_preset_draws_from_the_stages_that_were_chosen_and_moves_no_other() {
    let generator = &mut custom(with_stages("kind base boss material quality"));
    assert_odds(&odds_with(generator, "mine", Facet::Rarity), [("rare", 0.75), ("legendary", 0.25)]);
    assert_eq!(roll_with(generator, "classic", 20), roll("classic", 20));
    assert!(generator.tables().presets()[4].tables.contains(&"boss".into()));
}

#[test]
fn a_copy_of_a_preset_gives_what_its_original_does() {
    let built_in = tables(json!({})).unwrap();
    for original in ["classic", "roguelike", "arpg", "adventure"] {
        let copied = built_in.with_copy(Section::Preset, original, "mine", "Mine").unwrap();
        let mut generator = Generator::new(built_in.revise(&copied).unwrap());
        assert_eq!(roll_with(&mut generator, "mine", 50), roll(original, 50), "{original}");
    }
}

#[test]
fn stages_that_cannot_make_an_item_are_refused_by_name() {
    for (families, why) in [
        ("kind base material quality", "every item has a rarity"),
        ("kind base rarity boss material quality", "row \"4\" of stages: an earlier stage has drawn the rarity"),
        ("base kind rarity material quality", "the kind must come before the base"),
        ("kind base nowhere material quality", "no table or family of tables \"nowhere\""),
        ("kind base rarity quality", "a stage draws the material"),
    ] {
        assert_refused(tables(with_stages(families)), why);
    }
}

#[test]
fn bad_settings_of_a_preset_are_refused() {
    for (change, why) in [
        (json!({ "stages": [{ "from": "kind", "gate": "ajar" }] }), "a gate is one of"),
        (json!({ "stages": [{ "from": "kind", "when": "wepon" }] }), "nothing has the tag or id \"wepon\""),
        (json!({ "stages": vec![json!({ "from": "kind" }); 21] }), "more than 20 rows"),
        (json!({ "magic": { "cursed": 0 } }), "a whole number from 1"),
        (json!({ "swing": [] }), "at least one weight"),
        (json!({ "bands": [{ "to": 4, "fact": "a" }, { "to": 2, "fact": "b" }] }), "a higher level"),
        (json!({ "off": true }), "no such field"),
    ] {
        assert_refused(tables(json!({ "preset": { "classic": change } })), why);
    }
}
