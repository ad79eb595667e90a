//! Hoards meet their budgets, and shops keep to their size.

use lootwright_engine::{Batch, Error, Purpose, Request};
use std::collections::BTreeSet;

use crate::support::*;

fn gathered(words: &str, purpose: Purpose, seed: u64) -> Request {
    let mut request = request(words, 12);
    (request.purpose, request.seed) = (purpose, format!("seed {seed}"));
    request
}

fn in_items(batch: &Batch) -> u64 {
    batch.cards.iter().map(|card| card.item.value).sum()
}

#[track_caller]
fn assert_sound(request: &Request, batch: &Batch) {
    let names: BTreeSet<_> = batch.cards.iter().map(|card| &card.item.name).collect();
    assert_eq!(names.len(), batch.cards.len(), "a name comes twice in {request}");
    for (facet, id) in request.recipe.filter.iter().filter(|filter| filter.0.key() != "make") {
        assert!(batch.cards.iter().all(|card| serde_json::to_value(&card.item).unwrap()[facet.key()] == id));
    }
    if let (Purpose::Hoard(budget), Some(coins)) = (&request.purpose, &batch.coins) {
        assert_eq!(in_items(batch) + coins.worth, *budget, "{request}");
        let worth = |metal| {
            [("platinum", 1000), ("gold", 100), ("silver", 10), ("copper", 1)].iter().find(|m| m.0 == metal).unwrap().1
        };
        assert_eq!(coins.pieces.iter().map(|&(count, metal)| count * worth(metal)).sum::<u64>(), coins.worth * 100);
    }
}

#[test]
fn a_hoard_from_20_to_100_000_gold_is_exact_mostly_items_and_has_no_name_twice() {
    let mut generator = built_in();
    let samples =
        ["", "kind=weapon", "kind=armor", "base=dagger", "roguelike", "roguelike make=soft", "arpg", "arpg level=30"];
    for words in samples {
        for budget in [20, 21, 35, 99, 250, 1000, 5000, 23_456, 100_000] {
            for seed in 0..8 {
                let request = gathered(words, Purpose::Hoard(budget), seed);
                let batch = generator.batch(&request).unwrap();
                assert_sound(&request, &batch);
                assert!(
                    in_items(&batch) * 2 > budget && batch.note.is_none(),
                    "{request}: {} in items",
                    in_items(&batch)
                );
                let count = batch.cards.len();
                assert!(words.contains('=') || (2..=30).contains(&count), "{request}: {count} items");
            }
        }
    }
}

#[test]
fn under_narrow_filters_a_hoard_is_still_exact_and_says_when_it_is_mostly_coin() {
    let mut generator = built_in();
    for words in ["rarity=crude", "quality=unique", "roguelike tier=1", "arpg level=1", "arpg base=ring quality=set"] {
        for budget in [2000, 100_000, 10_000_000] {
            let request = gathered(words, Purpose::Hoard(budget), 0);
            let batch = generator.batch(&request).unwrap();
            assert_sound(&request, &batch);
            assert!(batch.cards.len() <= 200);
            assert_eq!(batch.note.is_some(), in_items(&batch) * 2 < budget, "{request}");
        }
    }
}

#[test]
fn a_budget_that_no_matching_item_fits_is_explained_with_one_that_would_do() {
    for words in ["rarity=mythical", "roguelike tier=6", "arpg base=flamberge"] {
        let refusal = open(&gathered(words, Purpose::Hoard(20), 0));
        let Err(Error::TooDear { cheapest, .. }) = refusal else { panic!("{words}: {refusal:?}") };
        assert_refused(refusal, "No matching item costs 20 gold or less; the cheapest is worth about");
        open(&gathered(words, Purpose::Hoard(cheapest + cheapest / 10), 0)).unwrap();
    }
    for budget in [0, 10_000_001, u64::MAX] {
        assert_refused(open(&gathered("", Purpose::Hoard(budget), 0)), "from 1 to 10000000");
    }
}

#[test]
fn locked_items_count_toward_the_budget_and_cannot_break_it() {
    let mut first = request("rarity=legendary", 2);
    first.locked = [0].into();
    let shown = open(&first).unwrap();
    let (mut hoard, worth) = (first.next(&shown, "hoard"), shown.cards[0].item.value);
    hoard.recipe = recipe("");
    for budget in [worth, worth * 3] {
        hoard.purpose = Purpose::Hoard(budget);
        let batch = open(&hoard).unwrap();
        assert_sound(&hoard, &batch);
        assert_eq!(batch.cards[0], shown.cards[0]);
    }
    hoard.purpose = Purpose::Hoard(worth - 1);
    assert_eq!(open(&hoard), Err(Error::OverBudget(worth - 1)));
}

#[test]
fn each_item_of_a_hoard_has_a_link_of_its_own() {
    let request = gathered("arpg", Purpose::Hoard(5000), 0);
    let batch = open(&request).unwrap();
    for (card, origin) in batch.cards.iter().zip(&batch.origins) {
        assert_eq!(open(&request.alone(origin)).unwrap().cards[0], *card);
    }
}

#[test]
fn a_shop_has_a_keeper_and_a_stock_that_suits_its_size() {
    let mut generator = built_in();
    for (size, count, dearest) in [("village", 8, 90), ("town", 15, 1500), ("city", 24, 25_000)] {
        let mut keepers = BTreeSet::new();
        for (seed, words) in (0..12).zip(["", "roguelike", "arpg", "kind=armor"].into_iter().cycle()) {
            let request = gathered(words, Purpose::Shop(size.to_owned()), seed);
            let batch = generator.batch(&request).unwrap();
            assert_sound(&request, &batch);
            assert_eq!(batch.cards.len(), count, "{request}");
            assert!(batch.cards.iter().all(|card| card.item.value <= dearest), "{request}");
            assert_eq!(open(&request).as_ref(), Ok(&batch));
            let shop = batch.shop.unwrap();
            assert!(!shop.name.is_empty() && keepers.insert(shop.keeper));
        }
    }
    assert_refused(open(&gathered("", Purpose::Shop("hamlet".to_owned()), 0)), "Choose from: village, town, city");
    assert_refused(open(&gathered("rarity=mythical", Purpose::Shop("village".to_owned()), 0)), "Choose a larger shop");
}
