//! The default preset: its odds, stats, names and independence of draws.

use lootwright_engine::{Facet, Item, percent};
use serde_json::json;
use std::collections::{BTreeMap, BTreeSet};

use crate::support::*;

const RARITY_ODDS: [f64; 6] = [0.50, 0.25, 0.15, 0.06, 0.03, 0.01];

/// By rarity: weapons, light armor, heavy armor.
const MATERIALS: [[&str; 3]; 6] = [
    ["iron steel", "hide leather", "iron steel"],
    ["iron steel bone", "hide leather obsidian", "iron steel obsidian"],
    ["steel bone obsidian", "leather obsidian electrum", "steel obsidian bone"],
    ["bone obsidian electrum", "obsidian electrum bone", "obsidian bone onyx"],
    ["obsidian electrum adamantite", "electrum bone adamantite", "bone onyx adamantite"],
    ["adamantite meteorite", "adamantite meteorite", "adamantite meteorite"],
];

const WOODS: [&str; 6] = [
    "splintered-wood cracked-wood warped-wood",
    "ash maple beech hickory",
    "maple beech hickory mahogany",
    "hickory mahogany walnut cherry",
    "walnut cherry birch korina",
    "bloodwood ebony black-walnut purpleheart",
];

const CLASSES: [(&str, &str); 17] = [
    ("one-handed weapon [blade]", "dagger corvo stiletto shortsword seax xiphos baselard gladius"),
    ("one-handed weapon [blunt]", "morning-star mace club flail"),
    ("one-handed weapon [axe]", "labrys hatchet"),
    ("two-handed weapon [blade]", "longsword claymore broadsword bastard-sword"),
    ("two-handed weapon [blunt]", "war-hammer meteor-hammer dire-flail"),
    ("two-handed weapon [axe]", "war-scythe battle-axe halberd glaive"),
    ("two-handed weapon [ranged]", "recurve-bow scythian-bow crossbow longbow"),
    ("heavy armor [head]", "helm helmet"),
    ("heavy armor [chest]", "cuirass corslet"),
    ("heavy armor [hands]", "gauntlets heavy-gloves"),
    ("heavy armor [feet]", "heavy-boots sabatons"),
    ("heavy armor [shield]", "pavise-shield kite-shield"),
    ("light armor [head]", "hood coif"),
    ("light armor [chest]", "brigandine gambeson"),
    ("light armor [hands]", "light-gloves"),
    ("light armor [feet]", "light-boots"),
    ("light armor [shield]", "buckler targe-shield"),
];

/// Each base with its class.
fn bases() -> impl Iterator<Item = (&'static str, &'static str)> {
    CLASSES.into_iter().flat_map(|(class, bases)| bases.split(' ').map(move |base| (base, class)))
}

fn column(class: &str) -> usize {
    ["weapon", "light", "heavy"].iter().position(|word| class.contains(word)).unwrap()
}

fn cell(rarity: usize, column: usize) -> impl Iterator<Item = (&'static str, f64)> {
    let materials = MATERIALS[rarity][column].split(' ');
    let chances: &[f64] = if materials.clone().count() == 2 { &[0.91, 0.09] } else { &[0.083, 0.833, 0.084] };
    materials.zip(chances.iter().copied())
}

#[test]
fn each_of_29_weapons_and_of_18_armors_is_equally_likely() {
    assert_odds(&odds("", Facet::Kind), [("weapon", 0.5), ("armor", 0.5)]);
    let chance = |class| if column(class) == 0 { 0.5 / 29.0 } else { 0.5 / 18.0 };
    assert_odds(&odds("", Facet::Base), bases().map(|(base, class)| (base, chance(class))));
}

#[test]
fn every_base_has_the_stated_rarities_and_every_cell_of_materials() {
    let mut generator = built_in();
    for (base, class) in bases() {
        let mut odds = |more: &str, by| odds_with(&mut generator, &format!("base={base} {more}"), by);
        assert_odds(&odds("", Facet::Rarity), RARITIES.into_iter().zip(RARITY_ODDS));
        for (row, rarity) in RARITIES.iter().enumerate() {
            assert_odds(&odds(&format!("rarity={rarity}"), Facet::Material), cell(row, column(class)));
        }
    }
}

#[test]
fn a_filter_selects_from_the_finished_table_so_steel_weapons_are_78_38_percent_common() {
    let steel = odds("kind=weapon material=steel", Facet::Rarity);
    assert_eq!(["common", "crude", "uncommon"].map(|rarity| percent(steel[rarity])), ["78.38%", "16.94%", "4.69%"]);
    let items = roll("kind=weapon material=steel", 10_000);
    assert!(items.len() == 10_000 && items.iter().all(|item| (&*item.kind, &*item.material) == ("weapon", "steel")));
    assert_share(&items, 0.7838, "common", |item| &*item.rarity == "common");
}

#[test]
fn a_large_sample_agrees_with_the_stated_odds() {
    let items = roll("", 60_000);
    for (base, class) in bases() {
        let chance = if column(class) == 0 { 0.5 / 29.0 } else { 0.5 / 18.0 };
        assert_share(&items, chance, base, |item| (&*item.base, &*item.class) == (base, class));
    }
    for (row, rarity) in RARITIES.into_iter().enumerate() {
        for (at, share) in [0.5, 0.5 * 8.0 / 18.0, 0.5 * 10.0 / 18.0].into_iter().enumerate() {
            for (material, chance) in cell(row, at) {
                assert_share(&items, RARITY_ODDS[row] * share * chance, format!("{rarity} {material}"), |item| {
                    (&*item.rarity, &*item.material) == (rarity, material) && column(&item.class) == at
                });
            }
        }
    }
    for (quality, chance) in odds("", Facet::Quality) {
        assert_share(&items, chance, &quality, |item| *item.quality == quality);
    }
}

#[test]
fn second_materials_and_constructions_come_at_equal_odds() {
    for (row, rarity) in RARITIES.into_iter().enumerate() {
        let all = roll(&format!("rarity={rarity}"), 4000);
        for (at, seconds) in [WOODS[row], "lamellar scale", "plate laminar"].into_iter().enumerate() {
            let items: Vec<Item> = all.iter().filter(|item| column(&item.class) == at).cloned().collect();
            let seconds: Vec<_> = seconds.split(' ').collect();
            assert!(items.iter().all(|item| seconds.contains(&&*item.secondary)), "{rarity} {seconds:?}");
            for second in &seconds {
                assert_share(&items, 1.0 / seconds.len() as f64, second, |item| *item.secondary == **second);
            }
        }
    }
}

#[test]
fn quality_is_plain_at_the_bottom_and_special_toward_the_top() {
    assert_odds(&odds("rarity=crude", Facet::Quality), [("normal", 1.0)]);
    let with_affixes = RARITIES.map(|rarity| {
        let qualities = odds(&format!("rarity={rarity}"), Facet::Quality);
        ["magic", "rare", "unique", "set"].iter().filter_map(|quality| qualities.get(*quality)).sum::<f64>()
    });
    assert!(with_affixes.windows(2).all(|pair| pair[0] <= pair[1] + 1e-9), "{with_affixes:?}");
    let top = odds("rarity=mythical", Facet::Quality);
    assert!(top["unique"] > 0.0 && top["set"] > 0.0);
}

#[test]
fn every_item_has_three_to_five_parts_of_its_own_type_a_price_and_stats_to_two_decimals() {
    let tables = built_in().tables().clone();
    let entry = |section, id: &str| tables.entry(section, id).unwrap();
    let mut counts = BTreeSet::new();
    for item in PRESETS.into_iter().flat_map(|preset| roll(preset, 3000)) {
        use lootwright_engine::content::Section::{Base, Part};
        let own = entry(Base, &item.base).fields["parts"].as_array().unwrap();
        let own: Vec<_> = own.iter().map(|part| entry(Part, part.as_str().unwrap()).text("name")).collect();
        assert!(item.parts.iter().all(|part| own.contains(&&**part)), "{item:?}");
        assert_eq!(item.parts.iter().collect::<BTreeSet<_>>().len(), item.parts.len(), "{item:?}");
        counts.insert(item.parts.len());
        let stats: &[&str] = match &*item.kind {
            "weapon" => &["damage", "range", "speed", "luck"],
            "armor" => &["protection", "movement", "noise", "luck"],
            _ => &["luck"],
        };
        assert!(stats.iter().all(|stat| item.stats.get(stat).is_some()), "{item:?}");
        assert!(item.stats.0.iter().all(|stat| format!("{:.2}", stat.1).parse() == Ok(stat.1)), "{item:?}");
        assert!(item.stats.get("movement") <= Some(0.0) && item.value > 0, "{item:?}");
    }
    assert_eq!(counts, [3, 4, 5].into());
}

fn mean(words: &str, stat: &str) -> f64 {
    roll(&format!("{words} quality=normal"), 200).iter().map(|item| item.stats.get(stat).unwrap()).sum::<f64>() / 200.0
}

#[test]
fn stats_are_on_the_stated_scale() {
    let halberd = [("damage", 7.7), ("range", 3.2), ("speed", 2.3), ("luck", 2.6)];
    let brigandine = [("protection", 39.0), ("movement", -0.2), ("noise", 0.5), ("luck", 6.3)];
    let examples = [
        ("base=halberd rarity=crude material=iron", halberd),
        ("base=brigandine rarity=rare material=electrum", brigandine),
    ];
    for (words, stats) in examples {
        for (stat, expected) in stats {
            let mean = mean(words, stat);
            assert!((mean / expected - 1.0).abs() < 0.05, "{words}: {stat} is {mean}");
        }
    }
    let common = |base, stat| mean(&format!("rarity=common base={base}"), stat);
    assert!(common("claymore", "range") > common("dagger", "range"));
    assert!(common("dagger", "speed") > common("claymore", "speed"));
}

#[test]
fn ten_thousand_default_items_have_at_least_9500_names() {
    let mut names: BTreeMap<String, usize> = BTreeMap::new();
    roll("", 10_000).into_iter().for_each(|item| *names.entry(item.name).or_default() += 1);
    assert!(names.len() >= 9500, "{} names", names.len());
    assert!(names.keys().all(|name| !name.contains(|c: char| c.is_ascii_digit())));
}

#[test]
fn item_7_is_the_same_in_any_batch_and_by_itself() {
    for preset in PRESETS {
        let seventh = roll(preset, 8).remove(7);
        assert_eq!(roll(preset, 5000)[7], seventh);
        let mut used = built_in();
        roll_with(&mut used, "arpg level=9", 50);
        let mut request = request(preset, 500);
        let batch = used.batch(&request).unwrap();
        assert_eq!(batch.cards[7].item, seventh);
        assert_eq!(open(&request.alone(&batch.origins[7])).unwrap().cards, batch.cards[7..8]);
        request.start = 7;
        assert_eq!(used.items(&request).unwrap().next(), Some(seventh));
    }
}

#[test]
fn editing_a_word_bank_moves_no_stat() {
    let word = json!({ "new": true, "text": "thingamajig", "weight": 1e9 });
    let mut edited = custom(json!({ "phrase": { "name/mine": word, "description/mine": word } }));
    for preset in PRESETS {
        for (before, mut after) in roll(preset, 300).into_iter().zip(roll_with(&mut edited, preset, 300)) {
            assert!(after.name == "Thingamajig" || after.description == "Thingamajig");
            (after.name, after.description) = (before.name.clone(), before.description.clone());
            assert_eq!(after, before);
        }
    }
}

#[test]
fn what_cannot_occur_is_known_beforehand_and_explained_if_asked_for() {
    let mut generator = built_in();
    let choices = generator.choices(&recipe("kind=weapon material=steel"), Facet::Rarity).unwrap();
    let open: Vec<_> = choices.iter().map(|choice| (&*choice.id, choice.chance > 0.0)).collect();
    assert_eq!(open, RARITIES.into_iter().zip([true, true, true, false, false, false]).collect::<Vec<_>>());
    let refusals = [
        ("rarity=mythical material=iron", "the material can be: adamantite, meteorite"),
        ("rarity=epic", "Choose from: crude, common, uncommon, rare, legendary, mythical"),
        ("kind=trinket", "Choose from: weapon, armor"),
        ("modern", "Choose from: classic, roguelike, arpg"),
        ("tier=3", "a preset that does: roguelike"),
        ("roguelike level=3", "a preset that does: arpg"),
        ("roguelike tier=7", "from 1 to 6"),
        ("arpg level=0", "from 1 to 1000"),
        ("arpg level=5 base=flamberge", "No item matches"),
    ];
    for (words, message) in refusals {
        assert_refused(generator.batch(&request(words, 12)), message);
    }
    for count in [0, 501] {
        assert_refused(generator.batch(&request("", count)), "from 1 to 500");
    }
}
