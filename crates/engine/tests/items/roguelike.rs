//! Tiers, makes and attributes.

use lootwright_engine::content::Section;
use lootwright_engine::{Facet, Item};
use serde_json::json;
use std::collections::BTreeSet;

use crate::support::*;

const TIERS: [&str; 6] = ["1", "2", "3", "4", "5", "6"];
/// How many armor materials each tier has.
const ARMOR_MATERIALS: [f64; 6] = [3.0, 4.0, 2.0, 3.0, 3.0, 3.0];

/// How many weapons each tier has.
fn weapons() -> [f64; 6] {
    let (generator, mut counts) = (built_in(), [0.0; 6]);
    for base in odds("roguelike kind=weapon", Facet::Base).keys() {
        let tier = generator.tables().entry(Section::Base, base).unwrap().fields["tier"].as_u64().unwrap();
        counts[tier as usize - 1] += 1.0;
    }
    counts
}

/// A swing of 0, 1 or 2 at 40 : 55 : 6, then equal odds among the entries within it.
fn closed_form(entries: [f64; 6], asked: usize, tier: usize) -> f64 {
    let window = |swing| (0..6).filter(|other| asked.abs_diff(*other) <= swing).map(|at| entries[at]).sum::<f64>();
    (asked.abs_diff(tier)..3).map(|swing| [40.0, 55.0, 6.0][swing] / 101.0 * entries[tier] / window(swing)).sum()
}

#[test]
fn weapons_are_75_percent_armor_12_shields_8_and_trinkets_5_in_every_tier() {
    for tier in ["", "tier=1", "tier=2", "tier=3", "tier=4", "tier=5", "tier=6", "tier=6 variance"] {
        let words = format!("roguelike {tier}");
        assert_odds(&odds(&words, Facet::Kind), [("weapon", 0.75), ("armor", 0.2), ("trinket", 0.05)]);
        let bases = odds(&words, Facet::Base);
        let shields = bases.iter().filter(|base| base.0.ends_with("shield") || base.0 == "buckler");
        assert!((shields.map(|base| base.1).sum::<f64>() - 0.08).abs() < 1e-12, "{words}");
    }
}

#[test]
fn with_no_tier_entries_are_equally_likely_and_a_tier_gives_just_that_tier() {
    for (kind, by) in [("weapon", Facet::Base), ("armor", Facet::Material), ("trinket", Facet::Base)] {
        let chances = odds(&format!("roguelike kind={kind}"), by);
        assert_odds(&chances, chances.keys().map(|id| (id.as_str(), 1.0 / chances.len() as f64)));
    }
    for (tier, rarity) in TIERS.into_iter().zip(RARITIES) {
        assert_odds(&odds(&format!("roguelike tier={tier}"), Facet::Tier), [(tier, 1.0)]);
        assert_odds(&odds(&format!("roguelike tier={tier}"), Facet::Rarity), [(rarity, 1.0)]);
    }
}

#[test]
fn tier_odds_with_variance_equal_the_closed_form() {
    for (kind, entries) in [("armor", ARMOR_MATERIALS), ("weapon", weapons())] {
        for asked in 0..6 {
            let actual = odds(&format!("roguelike kind={kind} tier={} variance", asked + 1), Facet::Tier);
            assert_odds(&actual, (0..6).map(|tier| (TIERS[tier], closed_form(entries, asked, tier))));
        }
    }
    let items = roll("roguelike kind=armor tier=3 variance", 10_000);
    for tier in 0..6 {
        assert_share(&items, closed_form(ARMOR_MATERIALS, 2, tier), tier, |item| usize::from(item.tier) == tier + 1);
    }
}

#[test]
fn a_soft_material_never_makes_a_cuirass_nor_a_hard_one_a_tunic() {
    let [soft, hard] = ["soft", "hard"].map(|make| odds(&format!("roguelike make={make}"), Facet::Base));
    assert!(hard.contains_key("cuirass") && !soft.contains_key("cuirass"));
    assert!(soft.contains_key("tunic") && !hard.contains_key("tunic"));
    assert!(soft.contains_key("full-suit") && hard.contains_key("full-suit"));
    assert_refused(built_in().batch(&request("roguelike base=cuirass material=cloth", 1)), "No item matches");
}

#[test]
fn armor_is_material_first_and_a_make_or_material_sets_the_tier_aside() {
    assert_odds(&odds("roguelike kind=armor material=cloth tier=6 variance", Facet::Tier), [("1", 1.0)]);
    let soft = odds("roguelike make=soft tier=1", Facet::Tier);
    assert_eq!(soft.len(), 6);
    assert_eq!(soft, odds("roguelike make=soft", Facet::Tier));
}

#[test]
fn soft_armor_protects_less_but_is_quieter_and_warmer() {
    for rarity in RARITIES {
        let mean = |make, stat| {
            let items = roll(&format!("roguelike base=vest rarity={rarity} make={make}"), 100);
            items.iter().map(|item| item.stats.get(stat).unwrap()).sum::<f64>()
        };
        assert!(mean("soft", "protection") < mean("hard", "protection"), "{rarity}");
        assert!(mean("soft", "noise") < mean("hard", "noise"), "{rarity}");
        assert!(mean("soft", "warmth") > mean("hard", "warmth"), "{rarity}");
    }
}

#[test]
fn weapons_have_four_attributes_beside_their_material_and_armor_only_an_abstract_noun() {
    let groups = |item: &Item| item.affixes.iter().map(|affix| affix.group.to_string()).collect::<BTreeSet<_>>();
    for item in roll("roguelike kind=weapon", 2000) {
        assert_eq!(Vec::from_iter(groups(&item)), ["abstract", "adjective", "condition", "enchantment"], "{item:?}");
    }
    for item in roll("roguelike kind=armor", 2000) {
        let groups = groups(&item);
        assert!(groups.contains("abstract") && !groups.contains("enchantment") && !groups.contains("adjective"));
    }
}

#[test]
fn an_entry_that_is_switched_off_leaves_the_window_to_the_rest() {
    let mut generator = custom(json!({ "material": { "wool": { "off": true } } }));
    let actual = odds_with(&mut generator, "roguelike kind=armor tier=2 variance", Facet::Tier);
    assert_odds(&actual, (0..6).map(|tier| (TIERS[tier], closed_form([3.0, 3.0, 2.0, 3.0, 3.0, 3.0], 1, tier))));
}
