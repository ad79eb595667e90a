//! Locks keep cards, and a reroll changes one aspect and what follows from it.

use lootwright_engine::{Error, Generator, Item, Purpose, Request, Reroll};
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
        (Reroll::Description, "description hook quirk"),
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

#[test]
fn a_reroll_in_a_hoard_keeps_to_the_budget_or_says_that_it_cannot_and_is_undone_whole() {
    let (mut generator, mut passed_over, mut refused) = (Generator::for_request(&first_edition("")).unwrap(), 0, 0);
    for seed in 0..40 {
        let mut hoard = first_edition(&format!("h{seed}"));
        hoard.purpose = Purpose::Hoard(2500);
        let before = generator.batch(&hoard).unwrap();
        match generator.reroll(&hoard, 0, Reroll::Material) {
            Ok(once) => {
                passed_over += usize::from(once.rerolls[&0].len() > 1);
                let after = generator.batch(&once).unwrap();
                assert_ne!(after.cards[0].item.material, before.cards[0].item.material);
                assert_eq!(generator.undo_reroll(&once, 0).unwrap(), hoard);
                let twice = generator.reroll(&once, 0, Reroll::Material).unwrap();
                assert_eq!(generator.undo_reroll(&twice, 0).unwrap(), once);
            }
            Err(Error::RerollTooDear { spare, .. }) => {
                refused += 1;
                assert_eq!(spare, before.coins.unwrap().worth);
            }
            Err(error) => assert_eq!(error, Error::NothingElse("material")),
        }
    }
    assert!(passed_over > 0 && refused > 0, "{passed_over} passed over, {refused} refused");
}

fn first_edition(seed: &str) -> Request {
    let mut request = Request::new(seed);
    request.edition = 1;
    request
}

#[test]
fn a_lower_count_and_back_gives_the_same_batch() {
    let mut twelve = first_edition("count");
    twelve.locked = [1, 9].into();
    twelve.rerolls = [5, 9, 11].map(|position| (position, vec![Reroll::Description])).into();
    let all = open(&twelve).unwrap();
    let six = twelve.with_count(&all, 6);
    let some = open(&six).unwrap();
    assert_eq!(some.cards, [0, 1, 2, 3, 9, 5].map(|position| all.cards[position].clone()));
    assert_eq!(six.locked, [1, 4].into());
    assert_eq!(six.with_count(&some, 12), twelve);
    assert_eq!(six.with_count(&some, 1).count, 2);
}
