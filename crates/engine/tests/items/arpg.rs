//! Levels, qualities and affixes.

use lootwright_engine::content::Section;
use lootwright_engine::{Facet, Item, Side};
use serde_json::json;
use std::collections::{BTreeMap, BTreeSet};

use crate::support::*;

fn sides(item: &Item) -> [usize; 2] {
    [Side::Prefix, Side::Suffix].map(|side| item.affixes.iter().filter(|affix| affix.side == side).count())
}

#[test]
fn there_is_enough_content_to_feel_like_a_game() {
    let mut generator = built_in();
    assert!(odds("arpg", Facet::Base).len() >= 70);
    let tables = generator.tables();
    let is_drawn = |weight: Option<&serde_json::Value>| weight.is_none_or(|weight| weight.as_f64() > Some(0.0));
    let affixes = tables.entries(Section::Affix);
    assert!(affixes.filter(|affix| !affix.flag("attribute") && is_drawn(affix.fields.get("weight"))).count() >= 120);
    assert!(tables.entries(Section::Unique).len() >= 30 && tables.entries(Section::Set).len() >= 8);
    assert!(tables.entries(Section::Unique).all(|unique| !unique.text("lore").is_empty()));
    assert!(tables.presets()[2].top_level >= Some(60));
    assert_eq!(generator.never_drops().unwrap(), []);
}

#[test]
fn a_level_1_base_is_50_times_as_likely_as_a_level_50_one() {
    let bases = odds("arpg", Facet::Base);
    assert_eq!(["dagger", "war-pick"].map(|base| roll(&format!("arpg base={base}"), 1)[0].level), [1, 50]);
    assert!((bases["dagger"] / bases["war-pick"] - 50.0).abs() < 1e-9);
    assert!(["belt", "ring", "amulet"].iter().all(|base| bases.contains_key(*base)));
    assert_share(&roll("arpg", 20_000), bases["dagger"], "dagger", |item| &*item.base == "dagger");
}

#[test]
fn a_level_leaves_out_the_bases_above_it() {
    assert!(odds("arpg level=50", Facet::Base).contains_key("war-pick"));
    assert!(!odds("arpg level=49", Facet::Base).contains_key("war-pick"));
    assert_eq!(roll("arpg level=10", 2000).iter().map(|item| item.level).max(), Some(10));
}

#[test]
fn no_level_50_affix_lands_on_a_level_25_base() {
    let affix = json!({
        "new": true, "name": "towering", "side": "prefix", "group": "mine", "level": 50, "weight": 1e6,
        "modifiers": [{ "stat": "life", "min": 1, "max": 1 }],
    });
    let mut generator = custom(json!({ "affix": { "mine": affix } }));
    let mut has_it = |base| {
        let items = roll_with(&mut generator, &format!("arpg quality=rare base={base}"), 300);
        (items[0].level, items.iter().flat_map(|item| &item.affixes).any(|affix| &*affix.id == "mine"))
    };
    assert_eq!([has_it("gladius"), has_it("war-belt"), has_it("war-pick")], [(25, false), (49, false), (50, true)]);
}

#[test]
fn in_every_preset_affixes_keep_to_the_level_one_to_a_group_and_three_to_a_side() {
    let samples = ["arpg", "arpg quality=rare", "arpg quality=unique", "arpg quality=set", "rarity=mythical"];
    for item in samples.into_iter().chain(["roguelike"]).flat_map(|words| roll(words, 4000)) {
        assert!(item.affixes.iter().all(|affix| affix.level <= item.level), "{item:?}");
        let groups: BTreeSet<_> = item.affixes.iter().map(|affix| &affix.group).collect();
        assert!(groups.len() == item.affixes.len() && sides(&item).iter().all(|&count| count <= 3), "{item:?}");
    }
}

#[test]
fn a_prefix_and_a_suffix_of_one_group_never_meet() {
    let affix =
        |side| json!({ "new": true, "name": side, "side": side, "group": "mine", "weight": 1e6, "modifiers": [] });
    let mut generator = custom(json!({ "affix": { "before": affix("prefix"), "after": affix("suffix") } }));
    for item in roll_with(&mut generator, "arpg quality=rare", 300) {
        assert_eq!(item.affixes.iter().filter(|affix| &*affix.group == "mine").count(), 1, "{item:?}");
    }
}

#[test]
fn on_every_base_rares_take_every_count_from_2_to_6() {
    let mut generator = built_in();
    for base in odds("arpg", Facet::Base).keys() {
        let items = roll_with(&mut generator, &format!("arpg quality=rare base={base}"), 150);
        let counts: BTreeSet<_> = items.iter().map(|item| item.affixes.len()).collect();
        assert_eq!(counts, [2, 3, 4, 5, 6].into(), "{base}");
    }
}

#[test]
fn magic_is_a_prefix_25_a_suffix_50_or_both_25_and_is_named_for_them() {
    let items = roll("arpg quality=magic", 8000);
    for (layout, chance) in [([1, 0], 0.25), ([0, 1], 0.5), ([1, 1], 0.25)] {
        assert_share(&items, chance, format!("{layout:?}"), |item| sides(item) == layout);
    }
    for item in items {
        let named = |side| item.affixes.iter().find(|affix| affix.side == side).map_or("", |affix| &affix.name);
        let name = format!("{} {} {}", named(Side::Prefix), item.type_name, named(Side::Suffix));
        assert_eq!(item.name.to_lowercase(), name.trim().to_lowercase());
    }
}

#[test]
fn superior_has_better_base_stats_and_like_normal_no_affixes() {
    let [normal, superior] = ["normal", "superior"]
        .map(|quality| roll(&format!("arpg base=cuirass material=obsidian quality={quality}"), 50));
    for (normal, superior) in normal.iter().zip(&superior) {
        assert!(normal.affixes.is_empty() && superior.affixes.is_empty());
        assert!(superior.stats.get("protection") > normal.stats.get("protection") && superior.value > normal.value);
        assert!(superior.stats.get("movement") > normal.stats.get("movement"));
        assert!(superior.stats.get("noise") < normal.stats.get("noise"));
    }
}

#[test]
fn a_unique_or_set_piece_always_has_the_same_name_and_affixes() {
    let mut seen = BTreeMap::new();
    for words in ["arpg quality=unique", "arpg quality=set", "quality=unique", "quality=set"] {
        for item in roll(words, 3000) {
            assert!(!item.affixes.is_empty() && item.lore.is_some());
            assert_eq!(item.set.is_some(), &*item.quality == "set");
            let fixed = (item.base, item.affixes);
            assert_eq!(*seen.entry(item.name).or_insert_with(|| fixed.clone()), fixed);
        }
    }
    let tables = built_in().tables().clone();
    assert_eq!(seen.len(), tables.entries(Section::Unique).len() + tables.entries(Section::Piece).len());
}

#[test]
fn a_base_with_no_unique_or_set_piece_shares_that_weight_among_its_other_qualities() {
    let mut changes = json!({ "table": { "arpg-quality": { "weights": {
        "normal": 4, "superior": 2, "magic": 1, "rare": 1, "unique": 7, "set": 5,
    } } } });
    for section in [Section::Unique, Section::Piece] {
        for entry in built_in().tables().entries(section).filter(|entry| entry.text("base") == "dagger") {
            changes[section.key()][&entry.id] = json!({ "off": true });
        }
    }
    let mut generator = custom(changes);
    let expected = [("normal", 0.5), ("superior", 0.25), ("magic", 0.125), ("rare", 0.125)];
    assert_odds(&odds_with(&mut generator, "arpg base=dagger", Facet::Quality), expected);
    assert!(
        (odds_with(&mut generator, "arpg", Facet::Base)["dagger"] - odds("arpg", Facet::Base)["dagger"]).abs() < 1e-12
    );
}

#[test]
fn modifiers_change_the_stats_shown() {
    for words in ["arpg quality=rare", "arpg quality=unique", "arpg quality=set", "roguelike"] {
        for card in built_in().batch(&request(words, 500)).unwrap().cards {
            let modifiers: Vec<_> = card.item.affixes.iter().flat_map(|affix| &affix.modifiers).collect();
            assert!(modifiers.iter().all(|own| card.item.stats.get(&own.stat).is_some()), "{:?}", card.item);
            for (stat, shown) in &card.item.stats.0 {
                let sum = |percent| -> f64 {
                    modifiers
                        .iter()
                        .filter(|own| own.stat == *stat && own.percent == percent)
                        .map(|own| own.amount)
                        .sum()
                };
                let plain = card.look.plain_stats.get(stat).unwrap_or_default();
                let added = plain + sum(false);
                let expected = added + added.abs() * sum(true) / 100.0;
                let is_capped = *shown == 0.0 && ["movement", "noise"].contains(&&**stat);
                assert!((shown - expected).abs() < 0.0051 || is_capped, "{stat} of {:?}", card.item);
            }
        }
    }
}

#[test]
fn price_follows_power() {
    let items = roll("arpg base=longsword material=steel quality=rare", 1500);
    let means = [2, 3, 4, 5, 6].map(|count| {
        let prices: Vec<u64> = items.iter().filter(|item| item.affixes.len() == count).map(|item| item.value).collect();
        prices.iter().sum::<u64>() / prices.len() as u64
    });
    assert!(means.windows(2).all(|pair| pair[0] < pair[1]), "{means:?}");
}

#[test]
fn exact_affix_odds_agree_with_a_sample() {
    for (words, base) in [("arpg", "flamberge"), ("arpg quality=rare", "ring"), ("roguelike", "mace"), ("", "helm")] {
        let items = roll(&format!("{words} base={base}"), 10_000);
        let shares = built_in().affix_odds(&recipe(words), base).unwrap();
        assert!(shares.iter().filter(|share| share.chance > 0.0).count() > 10);
        for share in shares {
            assert_share(&items, share.chance, &share.id, |item| item.affixes.iter().any(|affix| affix.id == share.id));
        }
    }
}

#[test]
fn every_base_has_exact_affix_odds_that_add_up_to_a_rares_mean_count() {
    let mut generator = built_in();
    for base in odds("arpg", Facet::Base).keys() {
        let shares = generator.affix_odds(&recipe("arpg quality=rare"), base).unwrap();
        // Two to six affixes at 24, 30, 24, 14 and 8 in 100.
        assert!((shares.iter().map(|share| share.chance).sum::<f64>() - 3.52).abs() < 1e-9, "{base}");
    }
    for base in odds("", Facet::Base).keys() {
        generator.affix_odds(&recipe(""), base).unwrap();
    }
}
