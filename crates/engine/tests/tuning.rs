//! What Tables and Odds say of a change is so: who decides an outcome, how often a phrase comes up, what a step holds.

use lootwright_engine::content::{Overlay, Revision, Section};
use lootwright_engine::{Cause, Edition, Facet, Generator, Recipe, Request, ShareOf, Tables};
use serde_json::{Value, json};

fn overlay(changes: Value) -> Overlay {
    Overlay::from_value(changes).unwrap()
}

fn tables(changes: Value) -> Tables {
    Tables::new(&Edition::get(1).unwrap(), &overlay(changes)).unwrap()
}

fn chance_after_aiming(start: Value, recipe: &Recipe, facet: Facet, id: &str, target: f64) -> f64 {
    let aimed = Generator::new(tables(start)).aim(recipe, facet, id, target).unwrap();
    let odds = Generator::new(tables(aimed.to_value())).odds(recipe, facet).unwrap();
    odds.iter().find(|share| &*share.id == id).unwrap().chance
}

#[test]
fn an_outcome_that_other_rows_decide_can_be_aimed_at() {
    let no_mythical = json!({ "table": { "arpg-rarity": { "weights": { "mythical": 0 } } } });
    for (start, preset, facet, id, target) in [
        (json!({}), "arpg", Facet::Rarity, "mythical", 0.005),
        (json!({}), "arpg", Facet::Rarity, "common", 0.2),
        (no_mythical, "arpg", Facet::Rarity, "mythical", 0.1),
        (json!({}), "roguelike", Facet::Rarity, "mythical", 0.005),
        (json!({}), "roguelike", Facet::Rarity, "rare", 0.5),
        (json!({}), "arpg", Facet::Kind, "trinket", 0.3),
        (json!({}), "classic", Facet::Kind, "armor", 0.01),
    ] {
        let reached = chance_after_aiming(start, &Recipe::new(preset), facet, id, target);
        assert!((reached / target - 1.0).abs() < 1e-4, "{preset} {id}: {reached}");
    }
}

#[test]
fn an_outcome_that_the_filters_settle_is_not_blamed_on_the_target() {
    let daggers = Recipe::new("arpg").only(Facet::Base, "dagger");
    let refusal = Generator::new(tables(json!({}))).aim(&daggers, Facet::Rarity, "mythical", 0.1).unwrap_err();
    assert!(refusal.to_string().contains("the filters settle it"), "{refusal}");
}

#[test]
fn a_rarity_that_follows_from_the_tier_names_the_step_that_set_the_tier() {
    let mut generator = Generator::new(tables(json!({})));
    for (preset, kind, decider) in [
        ("arpg", "weapon", Some(Section::Base)),
        ("roguelike", "weapon", Some(Section::Base)),
        ("roguelike", "armor", Some(Section::Material)),
        ("classic", "weapon", None),
    ] {
        let mut request = Request::new("why");
        request.recipe = Recipe::new(preset).only(Facet::Kind, kind);
        let origin = generator.batch(&request).unwrap().origins.remove(0);
        let steps = generator.explain(&origin).unwrap().steps;
        let cause =
            decider.map_or(Cause::Weight, |it| Cause::Step(steps.iter().position(|s| s.section == it).unwrap()));
        assert_eq!(steps.iter().find(|step| step.section == Section::Rarity).unwrap().cause, cause, "{preset} {kind}");
    }
    assert_eq!(generator.deciding_tables("arpg", "arpg-rarity").unwrap(), ["arpg-base".into()]);
    assert_eq!(generator.deciding_tables("classic", "rarity").unwrap(), ["rarity".into()]);
}

#[test]
fn a_names_share_is_how_often_it_is_rolled() {
    let tables = tables(json!({ "phrase": { "name/1": { "new": true, "text": "Doombringer" } } }));
    let mut generator = Generator::new(tables.clone());
    for preset in ["classic", "arpg"] {
        let shares = generator.phrase_shares(preset, "name").unwrap();
        let share = shares.chance(tables.entry(Section::Phrase, "name/1").unwrap());
        let mut request = Request::new("doom");
        (request.recipe, request.count) = (Recipe::new(preset), 20_000);
        let named = generator.items(&request).unwrap().filter(|item| item.name == "Doombringer").count();
        assert_eq!(shares.of, ShareOf::Items);
        assert!(share > 0.3 && (share - named as f64 / 20_000.0).abs() < 0.012, "{preset}: {share}, {named}");
    }
}

#[test]
fn a_share_that_is_not_of_items_says_so() {
    let phrase = |when: &str| json!({ "new": true, "text": "word", "when": when });
    let mut generator = Generator::new(tables(json!({
        "bank": { "plain": { "new": true }, "mixed": { "new": true } },
        "phrase": { "plain/1": phrase(""), "plain/2": phrase(""), "mixed/1": phrase(""), "mixed/2": phrase("bow") },
    })));
    let wholes = ["plain", "mixed"].map(|bank| generator.phrase_shares("classic", bank).unwrap().of);
    assert_eq!(wholes, [ShareOf::Draws, ShareOf::Weight]);
}

#[test]
fn the_users_of_an_entry_are_those_that_name_it_or_test_its_facts() {
    let tables = tables(json!({
        "stat": { "heft": { "new": true, "name": "heft" } },
        "material": { "starfall": { "new": true, "name": "starfall", "tags": ["fallen", "metal"] } },
        "base": { "club": { "stats": { "heft": 2 } } },
        "affix": { "fierce": { "modifiers": [{ "stat": "heft", "min": 1, "max": 2 }] } },
        "bank": { "moons": { "new": true } },
        "phrase": {
            "moons/1": { "new": true, "text": "Ember" },
            "name/1": { "new": true, "text": "{moons}", "pattern": true, "when": "weapon !fallen" },
        },
    }));
    let users = |section, id| tables.users_of(section, id).iter().map(|user| user.id.clone()).collect::<Vec<_>>();
    assert_eq!(users(Section::Stat, "heft"), ["fierce"]);
    assert_eq!(users(Section::Material, "starfall"), ["name/1"]);
    assert_eq!(users(Section::Bank, "moons"), ["name/1"]);
}

fn phrases(keys: impl IntoIterator<Item = u32>) -> Value {
    keys.into_iter()
        .map(|key| (format!("given-name/{key}"), json!({ "new": true, "text": format!("Zor{key}") })))
        .collect()
}

#[test]
fn a_revision_leads_both_ways_whatever_moved() {
    let weights = json!({ "rarity": { "weights": { "rare": 1 } } });
    let versions = [
        json!({}),
        json!({ "phrase": phrases([1, 2, 3, 4]) }),
        json!({ "phrase": phrases([4, 2, 9, 1]), "table": weights }),
        json!({ "table": weights, "phrase": phrases([7, 1, 3]) }),
    ]
    .map(overlay);
    for from in &versions {
        for to in &versions {
            let revision = Revision::between(from, to);
            assert_eq!(revision.apply(from).as_ref(), Some(to));
            assert_eq!(revision.inverse().apply(to).as_ref(), Some(from));
        }
    }
}

#[test]
fn a_revision_keeps_later_changes_and_refuses_to_overwrite_one() {
    let [start, deleted, added] =
        [&[1, 2, 3][..], &[1, 3], &[1, 3, 4]].map(|it| json!({ "phrase": phrases(it.to_vec()) }));
    let undo = Revision::between(&overlay(deleted), &overlay(start));
    assert_eq!(undo.apply(&overlay(added)), Some(overlay(json!({ "phrase": phrases([1, 2, 3, 4]) }))));
    assert_eq!(undo.apply(&overlay(json!({ "phrase": { "given-name/2": { "new": true, "text": "Other" } } }))), None);
}

#[test]
fn an_edit_to_large_tables_copies_only_the_entry_that_it_changes() {
    let before = tables(json!({ "phrase": phrases(0..2000) }));
    for (section, id, key) in [(Section::Phrase, "given-name/7", "weight"), (Section::Unique, "kindling", "weight")] {
        let (mut fields, mut edited) = (before.entry(section, id).unwrap().fields.clone(), before.overlay().clone());
        fields.insert(key.to_owned(), 5.into());
        edited.put(before.edition(), section, id, &fields);
        let after = before.revise(&edited).unwrap();
        assert!(Revision::between(before.overlay(), &edited).entries().eq([(section, id)]));
        let other = "given-name/8";
        assert!(std::ptr::eq(
            before.entry(Section::Phrase, other).unwrap(),
            after.entry(Section::Phrase, other).unwrap()
        ));
        let [old, new] = [&before, &after].map(|tables| tables.overlay().change(Section::Phrase, other).unwrap());
        assert!(std::ptr::eq(old, new));
    }
}

fn edition_2() -> Tables {
    Tables::new(&Edition::get(2).unwrap(), &Overlay::default()).unwrap()
}

#[test]
fn aiming_at_one_party_level_leaves_the_others() {
    let mut recipe = Recipe::new("adventure");
    recipe.level = Some(3);
    let aimed = Generator::new(edition_2()).aim(&recipe, Facet::Rarity, "uncommon", 0.5).unwrap();
    assert!(aimed.changes().map(|change| change.1).eq(["adventure-rarity-1-4"]));
}

#[test]
fn a_theme_can_be_aimed_at() {
    let recipe = Recipe::new("adventure");
    let aimed = Generator::new(edition_2()).aim(&recipe, Facet::Theme, "frost", 0.1).unwrap();
    let odds = Generator::new(edition_2().revise(&aimed).unwrap()).odds(&recipe, Facet::Theme).unwrap();
    assert!((odds.iter().find(|share| &*share.id == "frost").unwrap().chance - 0.1).abs() < 1e-5);
}

#[test]
fn a_names_share_allows_for_magic_items_and_kinds_with_names_of_their_own() {
    let added = overlay(json!({ "phrase": { "name/1": { "new": true, "text": "Doombringer", "when": "themed" } } }));
    let tables = edition_2().revise(&added).unwrap();
    let mut generator = Generator::new(tables.clone());
    let shares = generator.phrase_shares("adventure", "name").unwrap();
    let share = shares.chance(tables.entry(Section::Phrase, "name/1").unwrap());
    let mut request = Request::new("doom");
    (request.recipe, request.count) = (Recipe::new("adventure"), 20_000);
    let named = generator.items(&request).unwrap().filter(|item| item.name == "Doombringer").count();
    assert!(share > 0.05 && (share - named as f64 / 20_000.0).abs() < 0.012, "{share}, {named}");
}
