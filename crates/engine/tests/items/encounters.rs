//! The built-in sources and trades, as a game master gets them.

use lootwright_engine::content::Section;
use lootwright_engine::drops::{Kill, Metal};
use lootwright_engine::export::{Export, Format};
use lootwright_engine::listing::Listing;
use lootwright_engine::{Encounter, Item, Loot, Purpose, Request, Reroll};
use serde_json::json;
use std::collections::BTreeSet;

use crate::support::{assert_refused, built_in, open, overlay};

/// The first level of each band, its mean parcel of gold, and the rarities that it must not have.
const BANDS: [(u32, f64, &[&str]); 4] = [
    (1, 105.0, &["rare", "very-rare", "legendary"]),
    (5, 1350.0, &["very-rare", "legendary"]),
    (11, 7000.0, &["legendary"]),
    (17, 70_000.0, &[]),
];

fn kills(source: &str, level: u32, count: usize) -> Vec<Vec<Loot>> {
    let mut kill = Kill::new(source);
    kill.level = Some(level);
    built_in().kills(&kill, "test").unwrap().take(count).collect()
}

fn items(drops: &[Loot]) -> impl Iterator<Item = &Item> {
    drops.iter().filter_map(|drop| drop.item.as_ref())
}

fn is_lasting(item: &&Item) -> bool {
    item.is_magic() && !["potion", "scroll"].contains(&&*item.kind)
}

fn encounter(source: &str, count: u32, level: u32) -> Request {
    let mut request = Request::encounter("test", Encounter::of(source, count));
    request.recipe.level = Some(level);
    request
}

fn shop(trade: &str, size: &str) -> Request {
    let mut request = Request::new("test");
    (request.purpose, request.trade) = (Purpose::Shop(size.to_owned()), Some(trade.to_owned()));
    request.fit_recipe_to_sources();
    request
}

#[test]
fn every_offered_source_has_exact_odds_and_a_short_list_within_the_partys_level() {
    let mut generator = built_in();
    let offered = generator.tables().sources_offered();
    assert!(offered.len() >= 40);
    for source in offered.iter().filter(|source| source.group != "Video game") {
        for (level, _, too_rare) in BANDS {
            let mut kill = Kill::new(&source.id);
            kill.level = Some(level);
            let odds = generator.drop_odds(&kill).unwrap_or_else(|error| panic!("{} at {level}: {error}", source.id));
            assert!(odds.gold > 0.0 && odds.is_gold_exact, "{}", source.id);
            let is_too_rare = |name: &str| too_rare.iter().any(|rarity| name.starts_with(&rarity.replace('-', " ")));
            let mut sorts =
                odds.drops.iter().filter(|drop| drop.name.ends_with(" weapon") || drop.name.ends_with(" potion"));
            assert!(!sorts.any(|drop| is_too_rare(&drop.name)), "{} at {level}", source.id);
            assert!(generator.kills(&kill, "test").unwrap().take(10).all(|drops| drops.len() <= 20), "{}", source.id);
        }
    }
}

#[test]
fn every_source_is_offered_or_rolled_on() {
    let tables = built_in().tables().clone();
    let trades = tables.trades();
    for source in tables.entries(Section::Source).filter(|source| source.text("group").is_empty()) {
        let is_stock = trades.iter().any(|(trade, _)| source.id.starts_with(&**trade));
        assert!(is_stock || !tables.users_of(Section::Source, &source.id).is_empty(), "nothing reaches {}", source.id);
    }
}

#[test]
fn a_chest_is_about_one_parcel_and_a_dragons_hoard_three() {
    for (level, parcel, _) in BANDS {
        for (source, parcels) in [("chest", 1.0), ("dragon-hoard", 3.0)] {
            let drops = kills(source, level, 400).concat();
            let plain = drops.iter().filter(|drop| !drop.item.as_ref().is_some_and(Item::is_magic));
            let mean = plain.map(|drop| drop.value * drop.quantity as f64).sum::<f64>() / 400.0;
            assert!((0.8..1.25).contains(&(mean / parcel / parcels)), "{source} at {level}: {mean}");
        }
    }
}

#[test]
fn a_dragons_hoard_has_one_to_three_lasting_magic_items_and_a_bandit_seldom_any() {
    let lasting =
        |source| kills(source, 6, 300).iter().map(|drops| items(drops).filter(is_lasting).count()).collect::<Vec<_>>();
    assert_eq!(BTreeSet::from_iter(lasting("dragon-hoard")), [1, 2, 3].into());
    assert!(lasting("bandit").iter().sum::<usize>() < 15);
}

#[test]
fn an_encounter_lists_each_body_and_adds_up() {
    let mut request = encounter("bandit", 5, 3);
    let Purpose::Encounter(wanted) = &mut request.purpose else { unreachable!() };
    wanted.add("chest", 1);
    let batch = open(&request).unwrap();
    let haul = batch.haul.as_ref().unwrap();
    let names: Vec<_> = haul.finds.iter().map(|find| find.name.as_str()).collect();
    assert_eq!(names[..5], ["Bandit 1", "Bandit 2", "Bandit 3", "Bandit 4", "Bandit 5"]);

    let drops = [kills("bandit", 3, 5), kills("chest", 3, 1)].concat().concat();
    assert!(items(&drops).eq(batch.cards.iter().map(|card| &card.item)));
    assert!((drops.iter().map(|drop| drop.value * drop.quantity as f64).sum::<f64>() - haul.total).abs() < 1e-6);
    assert!(haul.finds.iter().flat_map(|find| find.cards.clone()).eq(0..batch.cards.len()));
}

#[test]
fn coins_are_dealt_out_by_the_pile_and_users_text_stays_text() {
    let rows = json!([
        { "coins": "gold", "quantity": 10 }, { "coins": "silver", "quantity": 3 }, { "text": "=*rat* <b>", "quantity": 2, "worth": 0.85 },
    ]);
    let mut request = encounter("nest", 1, 1);
    request.overlay = overlay(
        json!({ "source": { "nest": { "new": true, "name": "Nest", "pools": [{ "draw": "all", "rows": rows }] } } }),
    );
    let batch = open(&request).unwrap();
    let (each, over) = batch.coins.as_ref().unwrap().split(4);
    assert_eq!((each.count(Metal::Gold), each.count(Metal::Silver), over.in_copper()), (2, 0, 230));
    assert_eq!(
        Listing::of(&batch).unwrap().summary.join(" "),
        "In all: 12 gold. Split 4 ways: 3 gold each, if everything is sold. The coins alone: 2 gold each, and 2 gold, 3 silver over."
    );
    let text = |format| Export::of(&batch).to_text(format, &batch.cards);
    assert!(text(Format::Text).ends_with("Nest, 12 gold\n  2 × =*rat* <b> (1.7 gold)\n  Coins: 10 gold, 3 silver\n\n"));
    assert!(!text(Format::Markdown).contains("*rat* <b>"));
}

#[test]
fn a_locked_item_takes_the_place_of_one_like_it_and_can_be_rerolled() {
    let rows = json!([{ "item": { "only": { "kind": "gem" } } }, { "item": { "only": { "kind": "weapon", "rarity": "rare" } } }]);
    let mut first = encounter("cache", 1, 6);
    first.overlay = overlay(
        json!({ "source": { "cache": { "new": true, "name": "Cache", "pools": [{ "draw": "all", "rows": rows }] } } }),
    );
    first.locked.insert(1);
    let before = open(&first).unwrap();
    let next = first.next(&before, "next");
    let after = open(&next).unwrap();
    assert_eq!((after.cards.len(), &after.cards[0]), (2, &before.cards[1]));
    assert_ne!(after.cards[1], before.cards[0]);

    let mut generator = lootwright_engine::Generator::for_request(&next).unwrap();
    let rerolled = open(&generator.reroll(&next, 0, Reroll::Power).unwrap()).unwrap();
    assert_ne!(rerolled.cards[0].item.powers, after.cards[0].item.powers);
    assert_eq!((&rerolled.cards[1], &rerolled.coins), (&after.cards[1], &after.coins));
}

#[test]
fn an_encounter_past_its_limits_is_refused() {
    assert_refused(open(&encounter("bandit", 101, 1)), "number of bodies and containers must be from 1 to 100");
    assert_refused(open(&encounter("dragon-hoard", 100, 6)), "more than 500 generated items");
    assert_refused(open(&encounter("bandit", 1, 21)), "level must be from 1 to 20");
    assert_refused(open(&encounter("bandits", 1, 1)), "There is no source \"bandits\". Choose from:");
    assert_refused(open(&shop("baker", "town")), "There is no trade \"baker\". Choose from:");
}

#[test]
fn every_trade_has_staples_and_goods_at_every_size_and_level() {
    let mut generator = built_in();
    let trades = generator.tables().trades();
    assert!(trades.len() >= 8);
    for (trade, _) in trades {
        for (size, level) in ["village", "town", "city"]
            .into_iter()
            .flat_map(|size| [None, Some(1), Some(20)].map(|level| (size, level)))
        {
            let mut request = shop(&trade, size);
            request.recipe.level = level;
            let batch = generator.batch(&request).unwrap_or_else(|error| panic!("{trade}, {size}, {level:?}: {error}"));
            let staples = batch.shop.unwrap().staples;
            assert!(!batch.cards.is_empty() && staples.len() >= 3, "{trade}, {size}, {level:?}");
            assert!(staples.iter().all(|staple| staple.left > 0 && staple.price > 0.0), "{trade}, {size}");
        }
    }
}

#[test]
fn what_a_shop_has_sold_travels_in_its_link_and_not_into_the_next_shop() {
    let mut request = shop("alchemist", "town");
    let before = open(&request).unwrap();
    request.sold = [(0, 1), (before.cards.len() as u64, 1_000_000)].into();
    let after = open(&request).unwrap();
    let (stocked, shop) = (before.shop.unwrap().staples[0].left, after.shop.clone().unwrap());
    assert_eq!((shop.sold, shop.staples[0].left, shop.staples[0].sold), ([0].into(), 0, stocked));
    assert_eq!(after.cards, before.cards);
    assert!(request.next(&after, "next").sold.is_empty());
}
