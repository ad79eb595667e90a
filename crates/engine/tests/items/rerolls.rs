//! Locks keep cards, and a reroll changes one aspect and what follows from it.

use lootwright_engine::{Error, Item, Purpose, Request, Reroll};
use serde_json::Value;
use std::collections::BTreeMap;

use crate::support::*;

const SAMPLES: [&str; 5] = ["", "rarity=legendary", "roguelike", "arpg", "arpg quality=rare"];

/// Each item of each sample, after the rerolls `first`, and after `aspect` too.
fn pairs(first: &[Reroll], aspect: Reroll) -> Vec<(Item, Item)> {
    let rolled = |words, rerolls: &[Reroll]| {
        let mut request = request(words, 150);
        request.rerolls = (0..150).filter(|_| !rerolls.is_empty()).map(|at| (at, rerolls.to_vec())).collect();
        open(&request).unwrap().cards.into_iter().map(|card| card.item)
    };
    SAMPLES.iter().flat_map(|words| rolled(words, first).zip(rolled(words, &[first, &[aspect]].concat()))).collect()
}

/// How many of the items changed in each JSON field.
fn changes(pairs: &[(Item, Item)]) -> BTreeMap<String, usize> {
    let mut counts = BTreeMap::new();
    for (before, after) in pairs {
        let [before, after] = [before, after].map(|item| serde_json::to_value(item).unwrap());
        let Value::Object(fields) = before else { unreachable!() };
        for (key, _) in fields.into_iter().filter(|(key, value)| after[key] != *value) {
            *counts.entry(key).or_default() += 1;
        }
    }
    counts
}

#[test]
fn a_reroll_changes_only_its_aspect_and_what_follows_from_it() {
    let allowed = [
        (Reroll::Name, "name"),
        (Reroll::Description, "description"),
        (Reroll::Stats, "stats value"),
        (Reroll::Affixes, "affixes stats value name description"),
        (Reroll::Material, "material secondary parts stats value name description"),
    ];
    for first in [&[][..], Reroll::ALL] {
        for (aspect, fields) in allowed {
            let changes = changes(&pairs(first, aspect));
            assert!(changes.keys().all(|key| fields.split(' ').any(|field| field == key)), "{aspect:?}: {changes:?}");
            assert!(changes[aspect.key()] > 500, "{aspect:?} changed few of 750: {changes:?}");
        }
    }
}

#[test]
fn new_affixes_leave_the_words_alone_unless_they_name_or_repeat_one() {
    let pairs = pairs(&[Reroll::Name, Reroll::Description], Reroll::Affixes);
    assert!(pairs.iter().filter(|pair| pair.0.affixes.is_empty()).all(|pair| pair.0 == pair.1));
    assert!(changes(&pairs).get("description") < Some(&75), "{:?}", changes(&pairs));
    for (before, after) in &pairs {
        let gone = before.affixes.iter().filter(|affix| after.affixes.iter().all(|kept| kept.name != affix.name));
        let is_named_for_affixes = &*after.quality == "magic";
        assert!(!is_named_for_affixes || gone.into_iter().all(|affix| !after.name.contains(&*affix.name)), "{after:?}");
    }
}

#[test]
fn after_a_new_material_the_text_still_fits() {
    let mut request = request("kind=weapon rarity=common material=iron", 500);
    let has = |item: &Item, words: &[&str]| {
        let text = format!("{} {}", item.name, item.description).to_lowercase();
        text.split(|c: char| !c.is_alphabetic()).any(|word| words.contains(&word))
    };
    let iron_words = ["iron", "rust", "rusty", "rusted"];
    assert!(open(&request).unwrap().cards.iter().filter(|card| has(&card.item, &iron_words)).count() > 250);
    request.rerolls = (0..500).map(|at| (at, vec![Reroll::Material])).collect();
    let items: Vec<Item> = open(&request).unwrap().cards.into_iter().map(|card| card.item).collect();
    assert_share(&items, 83.3 / 91.7, "steel", |item| &*item.material == "steel");
    for item in items.iter().filter(|item| &*item.material != "steel") {
        assert_eq!(&*item.material, "bone");
        assert!(has(item, &["bone"]) && !item.name.contains("Iron"), "{item:?}");
    }
}

#[test]
fn a_reroll_touches_one_card_and_one_that_would_change_nothing_is_explained() {
    let (mut generator, request) = (built_in(), request("", 5));
    let before = generator.batch(&request).unwrap().cards;
    let rerolled = generator.reroll(&request, 3, Reroll::Description).unwrap();
    let after = open(&rerolled).unwrap();
    assert_eq!([0, 1, 2, 3, 4].map(|at| before[at] == after.cards[at]), [true, true, true, false, true]);
    assert_eq!(open(&rerolled.alone(&after.origins[3])).unwrap().cards, after.cards[3..4]);
    assert!(generator.cards(&rerolled).unwrap().eq(after.cards));

    let fixed = [("quality=unique", Reroll::Name), ("quality=set", Reroll::Affixes), ("rarity=crude", Reroll::Affixes)];
    for (words, aspect) in fixed {
        assert_eq!(
            generator.reroll(&crate::support::request(words, 1), 0, aspect),
            Err(Error::NothingElse(aspect.key()))
        );
    }
}

#[test]
fn locked_cards_stay_through_new_seeds_presets_and_rerolls() {
    let mut request = request("arpg quality=rare", 6);
    request.rerolls.insert(2, vec![Reroll::Affixes]);
    request.locked = [2, 5].into();
    for (turn, words) in ["roguelike tier=1", "kind=armor", "arpg"].into_iter().enumerate() {
        request.rerolls.insert(5, vec![Reroll::Description]);
        let before = open(&request).unwrap();
        request = request.next(&before, &format!("turn {turn}"));
        request.recipe = recipe(words);
        let after = open(&request).unwrap().cards;
        let kept: Vec<_> = (0..6).filter(|&at| after[at] == before.cards[at]).collect();
        assert_eq!(kept, [2, 5]);
        assert!(built_in().cards(&request).unwrap().eq(after));
    }
    request.locked.remove(&2);
    let shown = open(&request).unwrap();
    assert_ne!(open(&request.next(&shown, "last")).unwrap().cards[2], shown.cards[2]);
}

#[test]
fn the_last_card_of_a_hoard_or_shop_stays_locked_however_short_the_next_ones_are() {
    for purpose in [Purpose::Hoard(3000), Purpose::Shop("village".to_owned())] {
        let mut request = Request::new("first");
        request.purpose = purpose;
        let mut shown = open(&request).unwrap();
        let last = shown.cards.last().unwrap().clone();
        request.locked.insert(shown.cards.len() as u64 - 1);
        for turn in 0..30 {
            request = request.next(&shown, &turn.to_string());
            shown = open(&request).unwrap();
            let locked: Vec<_> = request.locked.iter().map(|&at| shown.cards.get(at as usize)).collect();
            assert_eq!(locked, [Some(&last)]);
        }
    }
}
