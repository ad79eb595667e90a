//! Themes and powers in every preset: rerolls, users' own, and how seldom a batch repeats itself.

use lootwright_engine::content::Section;
use lootwright_engine::{Edition, Facet, Generator, Item, Reroll, Tables};
use serde_json::{Value, json};
use std::collections::{BTreeSet, HashMap};

use crate::support::*;

#[test]
fn classic_items_have_one_power_from_rare_up_and_every_unique_its_own() {
    for item in roll("", 5000) {
        assert_eq!(
            (item.powers.len(), item.theme.is_some()),
            (usize::from(item.tier >= 4), item.tier >= 4),
            "{item:?}"
        );
        assert!(item.curse.is_none());
    }
    let uniques = [roll("quality=unique", 3000), roll("arpg quality=unique", 10_000)].concat();
    let pairs: BTreeSet<_> = uniques.iter().map(|item| (&item.name, &item.powers[0].id)).collect();
    assert_eq!((pairs.len(), pairs.iter().map(|pair| pair.1).collect::<BTreeSet<_>>().len()), (50, 50));
    assert_refused(built_in().batch(&request("curse=cursed", 1)), "No item has a curse in \"classic\"");
    assert_refused(built_in().batch(&request("adventure theme=frots", 1)), "Choose from: beast");
}

#[test]
fn the_older_presets_drop_what_they_did_in_edition_1() {
    let mut first = Generator::new(Tables::new(&Edition::get(1).unwrap(), &overlay(json!({}))).unwrap());
    for preset in PRESETS {
        for facet in [Facet::Base, Facet::Rarity, Facet::Material, Facet::Quality] {
            assert_eq!(odds(preset, facet), odds_with(&mut first, preset, facet), "{preset} by {facet:?}");
        }
    }
}

#[test]
fn a_new_power_brings_its_own_words_and_leaves_the_rest() {
    let mut generator = built_in();
    for words in [
        "adventure kind=weapon rarity=rare curse=cursed",
        "adventure kind=weapon theme=frost rarity=rare",
        "rarity=legendary quality=rare",
    ] {
        let mut request = request(words, 3);
        let mut seen = BTreeSet::new();
        for _ in 0..8 {
            let before = open(&request).unwrap().cards;
            request = generator.reroll(&request, 1, Reroll::Power).unwrap();
            let after = open(&request).unwrap().cards;
            let (old, new) = (&before[1].item, &after[1].item);
            assert!(old.powers[0].id != new.powers[0].id && old.description != new.description, "{words}");
            let rest =
                |item: &Item| (item.base.clone(), item.material.clone(), item.stats.clone(), item.curse.is_some());
            assert_eq!((rest(old), &before[0], &before[2]), (rest(new), &after[0], &after[2]));
            seen.insert((new.theme.clone().unwrap(), new.powers[0].id.clone()));
        }
        let is_frost = seen.iter().all(|seen| &*seen.0 == "frost");
        assert!(if words.contains("frost") { is_frost } else { seen.len() == 8 }, "{seen:?}");
    }
    assert_refused(generator.reroll(&request("rarity=crude", 1), 0, Reroll::Power), "no other power");
}

#[test]
fn other_rerolls_leave_the_magic_alone() {
    let plain = request("adventure kind=weapon rarity=legendary curse=cursed", 12);
    for aspect in [Reroll::Name, Reroll::Description, Reroll::Stats, Reroll::Material] {
        let mut rerolled = plain.clone();
        rerolled.rerolls = (0..12).map(|position| (position, vec![aspect])).collect();
        for (old, new) in open(&plain).unwrap().cards.iter().zip(open(&rerolled).unwrap().cards) {
            assert_eq!((&old.item.powers, &old.item.curse), (&new.item.powers, &new.item.curse), "{aspect:?}");
        }
    }
}

fn with_power(change: Value) -> Value {
    let mut power = json!({
        "new": true, "name": "Toast", "themes": ["fire"], "fits": "weapon", "from": "uncommon", "weight": 1e6,
        "d20": "The {item} toasts {1/2/3} loaves, DC {dc}.", "uses": "2", "recovery": "dawn",
    });
    power.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
    json!({ "power": { "toast": power } })
}

#[test]
fn a_users_power_needs_only_its_rules_and_borrows_its_themes_words() {
    let mut generator = custom(with_power(json!({})));
    let item = &roll_with(&mut generator, "adventure base=mace rarity=rare theme=fire", 1)[0];
    assert_eq!(item.powers[0].text, "The mace toasts 2 loaves, DC 15. 2 uses, regained at dawn.");
    assert!(item.powers[0].neutral == item.powers[0].text && !item.name.is_empty() && item.hook.is_some());

    let mut generator = custom(with_power(json!({ "weight": 0.001, "names": ["[blunt] toaster", "the crumb"] })));
    let samples = generator.sample_with(Section::Power, "toast", "a", 20).unwrap();
    assert!(samples.len() == 20 && samples.iter().all(|card| &*card.item.powers[0].id == "toast"));
    assert!(samples.iter().filter(|card| ["Toaster", "The Crumb"].contains(&&*card.item.name)).count() > 10);
}

#[test]
fn a_faulty_power_is_refused_with_its_field_and_cause() {
    let faults = [
        (json!({ "d20": "{DC} 12" }), "field \"d20\": {DC} means nothing"),
        (json!({ "uses": "twice" }), "field \"uses\": write a whole number"),
        (json!({ "themes": [] }), "choose at least one theme"),
        (json!({ "damage": "1d6" }), "write dice and a type"),
        (json!({ "looks": ["[bow] it hums"] }), "field \"looks\": no phrase fits"),
        (json!({ "looks": ["{description}"] }), "a cycle that never ends"),
        (json!({ "fits": "potion", "looks": ["the {stuff} glows"] }), "this names a material"),
    ];
    for (change, message) in faults {
        assert_refused(tables(with_power(change)), message);
    }
}

#[test]
fn why_this_item_ends_with_its_theme() {
    let mut generator = built_in();
    let batch = generator.batch(&request("adventure base=longbow rarity=rare", 1)).unwrap();
    let why = generator.explain(&batch.origins[0]).unwrap();
    let last = why.steps.last().unwrap();
    assert_eq!((last.section, Some(&last.share.id)), (Section::Theme, batch.cards[0].item.theme.as_ref()));
    assert!((last.share.chance - 1.0 / 24.0).abs() < 1e-12);
    assert!((why.steps.iter().map(|step| step.share.chance).product::<f64>() / why.chance - 1.0).abs() < 1e-9);
}

/// Whether two of the items, hooks included, share a run of seven words.
fn repeats_itself(batch: &[Item]) -> bool {
    let mut first_seen_in = HashMap::new();
    batch.iter().any(|item| {
        let text = format!("{} {}", item.description, item.hook.as_deref().unwrap_or_default()).to_lowercase();
        let words: Vec<_> = text.split([' ', ',', '.']).filter(|word| !word.is_empty()).collect();
        words.windows(7).any(|run| *first_seen_in.entry(run.join(" ")).or_insert(item.index) != item.index)
    })
}

#[test]
fn fewer_than_40_in_100_batches_of_legendary_items_repeat_seven_words() {
    for preset in ["classic", "adventure"] {
        let (mut generator, mut request) = (built_in(), request(&format!("{preset} rarity=legendary"), 12));
        let repeats = |seed: &u32| {
            request.seed = seed.to_string();
            repeats_itself(&generator.items(&request).unwrap().collect::<Vec<_>>())
        };
        let repeating = (0..500).filter(repeats).count();
        println!("{preset}: {repeating} of 500 batches repeat");
        assert!(repeating < 200, "{preset}: {repeating} of 500");
    }
    let mut twins = roll("rarity=legendary", 2);
    twins[1].description = twins[0].description.clone();
    assert!(repeats_itself(&twins));
}
