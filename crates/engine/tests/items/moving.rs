//! Moving a set from edition 1 to edition 2.

use lootwright_engine::content::{Overlay, Section};
use lootwright_engine::moving::Move;
use lootwright_engine::{Edition, Tables};
use serde_json::json;

use crate::support::overlay;

fn first(overlay: &Overlay) -> Tables {
    Tables::new(&Edition::get(1).unwrap(), overlay).unwrap()
}

fn moved(overlay: &Overlay) -> Move {
    let second = Edition::get(2).unwrap();
    let moved = first(overlay).moved_to(&second).unwrap();
    Tables::new(&second, &moved.overlay).unwrap();
    moved
}

fn left(moved: &Move) -> Vec<(&str, &str)> {
    moved.left.iter().map(|left| (&*left.id, &*left.field)).collect()
}

#[test]
fn changes_that_suit_the_new_edition_all_move() {
    let mine = first(&overlay(json!({ "table": { "rarity": { "weights": { "rare": 7, "crude": null } } } })));
    let mine = mine.with_copy(Section::Base, "longsword", "katana", "katana").unwrap();
    let moved = moved(&mine);
    assert_eq!((moved.overlay.to_value(), left(&moved)), (mine.to_value(), vec![]));
}

#[test]
fn changes_to_what_is_gone_are_listed_and_the_rest_moves() {
    let moved = moved(&overlay(json!({
        "term": { "d20-range-reach": { "text": "far" } },
        "phrase": { "name-fate/1": { "new": true, "text": "doom" } },
        "material": { "iron": { "price": 2 } },
    })));
    assert_eq!(moved.overlay.to_value(), json!({ "material": { "iron": { "price": 2 } } }));
    let reasons: Vec<_> = moved.left.iter().map(|left| (&*left.id, &*left.reason)).collect();
    let expected = [
        ("d20-range-reach", "Edition 2 no longer has it."),
        ("name-fate/1", "Edition 2 has no word bank \"name-fate\"."),
    ];
    assert_eq!(reasons, expected);
}

#[test]
fn a_pattern_that_names_a_lost_bank_stays_behind_alone() {
    let moved = moved(&overlay(json!({ "phrase": {
        "name/1": { "new": true, "pattern": true, "text": "{name-fate}", "when": "mythical" },
        "name/2": { "new": true, "text": "Bob" },
    } })));
    assert_eq!(left(&moved), [("name/1", "")]);
    assert!(moved.left[0].reason.contains("name-fate"));
    assert!(moved.overlay.change(Section::Phrase, "name/2").is_some());
}

#[test]
fn a_change_that_breaks_what_the_new_edition_adds_is_traced() {
    // Edition 1's heavy armor can be laminar instead, but Adventure's half plate cannot.
    let mut mine = json!({
        "material": { "iron": { "price": 2 } },
        "construction": { "plate": { "name": "plated", "off": true }, "scale": { "off": true } },
    });
    let moved = moved(&overlay(mine.clone()));
    assert_eq!(left(&moved), [("plate", "off")]);
    assert!(moved.left[0].reason.contains("no second material or construction is left"));
    mine["construction"]["plate"] = json!({ "name": "plated" });
    assert_eq!(moved.overlay.to_value(), mine);
}

#[test]
fn a_changed_list_keeps_what_the_new_edition_adds_to_it() {
    let [old, new] = [1, 2].map(|number| Tables::built_in(&Edition::get(number).unwrap()).unwrap());
    let tags = |tables: &Tables, id: &str| tables.entry(Section::Base, id).unwrap().fields["tags"].as_array().cloned();
    let grown = |id: &&String| tags(&new, id).unwrap().len() > tags(&old, id).unwrap().len();
    let id =
        old.entries(Section::Base).filter(|it| it.fields.contains_key("tags")).map(|it| &it.id).find(grown).unwrap();
    let own = [tags(&old, id).unwrap(), vec![json!("mine")]].concat();
    let moved = moved(&overlay(json!({ "base": { id: { "tags": own } } }))).overlay.to_value();
    let merged = moved["base"][id]["tags"].as_array().unwrap();
    assert!(merged.contains(&json!("mine")) && tags(&new, id).unwrap().iter().all(|tag| merged.contains(tag)));
}

#[test]
fn an_own_entry_that_the_new_edition_also_has_is_named() {
    let mine = first(&Overlay::default()).with_copy(Section::Material, "iron", "diamond", "diamond").unwrap();
    assert_eq!(moved(&mine).replacing, [(Section::Material, "diamond".to_owned())]);
}
