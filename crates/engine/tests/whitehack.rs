//! The rules of Whitehack characters, over every class and level.

use lootwright_engine::Edition;
use lootwright_engine::whitehack::{Attribute, Character, Class, Config, Part, Request, Sheet, WhitehackError};
use std::collections::BTreeSet;

use Attribute::{Constitution, Dexterity, Intelligence, Strength, Wisdom};
use Class::{Deft, Strong, Wise};

fn config(options: &str) -> Config {
    let mut config = Config::new(&Edition::get(1).unwrap()).unwrap();
    config.import(options).unwrap();
    config
}

fn roll(class: Class, level: u32, index: u64, config: &Config) -> Character {
    Request::new("rules").class(class).level(level).index(index).roll(config).unwrap()
}

fn everyone(each: u64) -> impl Iterator<Item = Character> {
    let config = config("{}");
    let cases = Class::ALL.iter().flat_map(|class| (1..=10).map(move |level| (*class, level)));
    cases.flat_map(move |(class, level)| {
        (0..each).map(|index| roll(class, level, index + u64::from(level) * each, &config)).collect::<Vec<_>>()
    })
}

/// AV, ST, slots, groups, raises, hit dice and their bonus at the sheet's level.
fn row(sheet: &Sheet) -> [u32; 7] {
    let columns = match sheet.class {
        Deft => [
            [10, 11, 11, 12, 12, 13, 13, 14, 14, 15],
            [7, 8, 9, 10, 11, 12, 13, 14, 15, 16],
            [1, 1, 1, 2, 2, 2, 3, 3, 3, 4],
            [2, 2, 3, 3, 4, 4, 5, 5, 6, 6],
            [0, 1, 1, 2, 2, 3, 3, 4, 4, 5],
            [1, 2, 2, 3, 3, 4, 4, 5, 5, 6],
            [0, 0, 1, 0, 1, 0, 1, 0, 1, 0],
        ],
        Strong => [
            [11, 11, 12, 13, 13, 14, 15, 15, 16, 17],
            [5, 6, 7, 8, 9, 10, 11, 12, 13, 14],
            [1, 1, 1, 2, 2, 2, 3, 3, 3, 4],
            [2, 2, 2, 3, 3, 3, 4, 4, 4, 5],
            [0, 1, 1, 2, 2, 3, 3, 4, 4, 5],
            [1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
            [2, 0, 0, 0, 0, 0, 0, 0, 0, 0],
        ],
        _ => [
            [10, 11, 11, 11, 12, 12, 12, 13, 13, 13],
            [6, 7, 8, 9, 10, 11, 12, 13, 14, 15],
            [1, 1, 2, 2, 3, 3, 4, 4, 5, 5],
            [2, 2, 2, 3, 3, 3, 4, 4, 4, 5],
            [0, 1, 1, 2, 2, 3, 3, 4, 4, 5],
            [1, 2, 2, 3, 4, 4, 5, 6, 6, 7],
            [1, 0, 1, 0, 0, 1, 0, 0, 1, 0],
        ],
    };
    columns.map(|column| column[sheet.level as usize - 1])
}

fn bonus(sheet: &Sheet, attribute: Attribute) -> u32 {
    match sheet.attribute(attribute).score {
        16.. => 2,
        13.. => 1,
        _ => 0,
    }
}

fn marks(sheet: &Sheet, group: &str) -> usize {
    sheet.attributes.iter().filter(|attribute| attribute.groups.iter().any(|marked| marked == group)).count()
}

fn slotted(sheet: &Sheet) -> Vec<&String> {
    sheet.slots.iter().flat_map(|slot| [&slot.active].into_iter().chain(&slot.inactive)).collect()
}

fn are_distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> bool {
    let mut seen = BTreeSet::new();
    items.into_iter().all(|item| seen.insert(item))
}

fn assert_legal(sheet: &Sheet) {
    let [av, st, slots, groups, _, dice, plus] = row(sheet);
    let only = |class, attribute| if sheet.class == class { bonus(sheet, attribute) } else { 0 };
    assert_eq!((sheet.av, sheet.st), (av + only(Strong, Strength).min(1), st), "{sheet}");
    assert_eq!(sheet.damage_bonus, u32::from(only(Strong, Strength) == 2), "{sheet}");
    assert_eq!(sheet.initiative, bonus(sheet, Dexterity), "{sheet}");
    assert!((dice + plus..=6 * dice + plus).contains(&(sheet.hp - only(Strong, Constitution))), "{sheet}");
    assert!(sheet.attributes.iter().all(|held| (3..=18).contains(&held.score) && held.groups.len() <= 2), "{sheet}");

    let has_species = sheet.species != "Human";
    let low = sheet.attributes.iter().filter(|held| held.score <= 5).count();
    assert_eq!(usize::from(has_species) + 1 + sheet.affiliations.len(), groups as usize + low, "{sheet}");
    assert_eq!(marks(sheet, &sheet.species), usize::from(has_species) * (2 - usize::from(sheet.is_hybrid)), "{sheet}");
    assert_eq!(marks(sheet, &sheet.vocation), usize::from(sheet.class != Deft), "{sheet}");
    assert!(sheet.affiliations.iter().all(|group| marks(sheet, group) == 1), "{sheet}");

    assert_eq!(sheet.slots.len(), slots as usize, "{sheet}");
    let inactive = if sheet.class == Strong { 0 } else { slots + only(Wise, Wisdom) };
    assert_eq!(slotted(sheet).len(), (slots + inactive) as usize, "{sheet}");
    assert!(sheet.class == Strong || sheet.slots.iter().all(|slot| !slot.inactive.is_empty()), "{sheet}");
    assert_eq!(sheet.languages.len(), 1 + usize::from(has_species) + bonus(sheet, Intelligence) as usize, "{sheet}");
    assert!(are_distinct(slotted(sheet)) && are_distinct(&sheet.languages), "{sheet}");
    assert!(sheet.descriptors.len() == 3 && are_distinct(sheet.descriptors.iter().map(|quirk| &quirk.category)));
}

#[test]
fn every_class_and_level_follows_the_table() {
    everyone(200).for_each(|character| assert_legal(character.sheet()));
}

#[test]
fn the_rules_hold_with_every_score_at_either_extreme() {
    for mut character in everyone(12) {
        for score in [3, 18, 5, 13] {
            for attribute in Attribute::ALL {
                character.set_attribute(attribute, score).unwrap();
                assert_legal(character.sheet());
            }
        }
    }
}

#[test]
fn a_new_level_keeps_what_the_character_has() {
    for mut character in everyone(60).filter(|character| character.sheet().level < 10) {
        let before = character.sheet().clone();
        character.level_up().unwrap();
        let after = character.sheet();
        let sum = |sheet: &Sheet| sheet.attributes.iter().map(|held| held.score).sum::<u32>();
        assert_eq!(sum(after) - sum(&before), row(after)[4] - row(&before)[4]);
        assert!(after.hp >= before.hp && after.affiliations.starts_with(&before.affiliations), "{before}{after}");
        assert!(after.languages.starts_with(&before.languages) && after.inventory.starts_with(&before.inventory));
        for (old, new) in before.attributes.iter().zip(&after.attributes) {
            assert!(new.score >= old.score && new.groups.starts_with(&old.groups), "{before}{after}");
        }
        for (old, new) in before.slots.iter().zip(&after.slots) {
            assert!(new.active == old.active && new.inactive.starts_with(&old.inactive), "{before}{after}");
        }
        assert_eq!((&after.name, &after.weapons, after.gold), (&before.name, &before.weapons, before.gold));
        let direct = character.request().clone().level(after.level).roll(character.config()).unwrap();
        assert_eq!(direct.sheet(), after);
    }
}

#[test]
fn a_raise_never_passes_18() {
    let mut character = roll(Strong, 1, 0, &config("{}"));
    Attribute::ALL.into_iter().for_each(|attribute| character.set_attribute(attribute, 18).unwrap());
    character.set_attribute(Wisdom, 16).unwrap();
    (1..10).for_each(|_| character.level_up().unwrap());
    assert!(character.sheet().attributes.iter().all(|held| held.score == 18));
}

#[test]
fn a_refused_change_leaves_the_character_as_it_was() {
    let config = config("{}");
    let mut character = roll(Wise, 10, 0, &config);
    let before = character.clone();
    assert_eq!(character.level_up(), Err(WhitehackError::Level(11)));
    assert_eq!(character.set_attribute(Wisdom, 19), Err(WhitehackError::Score));
    assert_eq!(character.set_attribute(Wisdom, 2), Err(WhitehackError::Score));
    assert_eq!(character.rename(" \n"), Err(WhitehackError::EmptyName));
    assert_eq!(character.take_back(0), Err(WhitehackError::NoSuchGift));
    assert!(matches!(character.give("Tome", &"x".repeat(150_001)), Err(WhitehackError::TooLarge(_))));
    assert_eq!(character, before);
    for level in [0, 11, u32::MAX] {
        assert_eq!(Request::new("a").level(level).roll(&config), Err(WhitehackError::Level(level)));
    }
}

#[test]
fn a_reroll_changes_only_its_part_and_can_be_undone() {
    let follows: [(Part, &[&str]); 3] = [
        (Part::Name, &["name"]),
        (Part::Slots, &["slots", "inventory"]),
        (Part::Groups, &["vocation", "species", "hybrid", "affiliations", "attributes", "languages"]),
    ];
    for (part, fields) in follows {
        let mut changed = 0;
        for mut character in everyone(4) {
            let before = character.clone();
            character.reroll(part).unwrap();
            assert_legal(character.sheet());
            let (old, new) = (before.sheet().to_json(), character.sheet().to_json());
            for (key, value) in old.as_object().unwrap() {
                assert!(fields.contains(&key.as_str()) || new[key] == *value, "{part:?} changed {key}");
            }
            let scores = |character: &Character| character.sheet().attributes.clone().map(|held| held.score);
            assert_eq!(scores(&character), scores(&before));
            changed += usize::from(old[fields[0]] != new[fields[0]]);
            character.undo().unwrap();
            assert_eq!(character, before);
        }
        assert!(changed > 105, "{part:?} changed {changed} of 120");
    }
}

#[test]
fn gear_is_legal_for_the_class_and_paid_for_with_3d6_times_10_gold() {
    let price = |name: &str| match name {
        "Club" => 0,
        "Quarterstaff" => 1,
        "Spear" | "Javelin" | "Sling" => 2,
        "Dagger" => 3,
        "Mace" | "Warhammer" | "Shield" => 5,
        "Morning star" | "Flail" | "Scimitar" | "Shortsword" => 8,
        "Axe" | "Sword" | "Polearm" | "Cloth armor" => 10,
        "Greatsword" | "Battle axe" | "Leather armor" => 15,
        "Studded leather" => 20,
        "Shortbow" => 25,
        "Crossbow" | "Chainmail" => 30,
        "Longbow" | "Splint armor" => 40,
        "Full plate" => 50,
        other => panic!("{other} is not for sale"),
    };
    let armors = ["Cloth armor", "Leather armor", "Studded leather", "Chainmail", "Splint armor", "Full plate"];
    let mut bought = BTreeSet::new();
    for character in everyone(100) {
        let sheet = character.sheet();
        let weapons = sheet.weapons.iter().map(|weapon| &weapon.name);
        let gear: Vec<_> = weapons.chain(&sheet.armor).chain(&sheet.shield).map(String::as_str).collect();
        let purse = sheet.gold + gear.iter().map(|name| price(name)).sum::<u32>();
        assert!(purse % 10 == 0 && (30..=180).contains(&purse), "{sheet}");
        let ac = armors.iter().position(|armor| gear.contains(armor)).unwrap() as u32 + 1;
        assert_eq!(sheet.ac, ac + u32::from(sheet.shield.is_some()));
        assert!(sheet.class == Strong || (sheet.shield.is_none() && ac <= if sheet.class == Deft { 3 } else { 2 }));
        let heavy = ["Greatsword", "Battle axe", "Polearm", "Longbow", "Shortbow"];
        assert!(sheet.class != Wise || !heavy.iter().any(|weapon| gear.contains(weapon)), "{sheet}");
        assert!(sheet.shield.is_none() || !heavy[..3].contains(&gear[0]), "{sheet}");
        bought.extend(gear.into_iter().map(str::to_owned));
    }
    assert_eq!(bought.len(), 27, "every ware, the shield too, is bought by someone");
}

#[test]
fn the_species_chances_mean_what_they_say() {
    let shares = |options: &str| {
        let config = config(options);
        let sheets: Vec<_> = (0..4000).map(|index| roll(Wise, 1, index, &config).sheet().clone()).collect();
        let others = sheets.iter().filter(|sheet| sheet.species != "Human").count();
        (others, sheets.iter().filter(|sheet| marks(sheet, &sheet.species) == 1).count())
    };
    assert_eq!(shares("{nonDefaultSpeciesChance: 0}"), (0, 0));
    assert_eq!(shares("{otherSpecies: []}"), (0, 0));
    assert_eq!(shares("{nonDefaultSpeciesChance: 1, hybridSpeciesChance: 0}"), (4000, 0));
    assert_eq!(shares("{nonDefaultSpeciesChance: 1, hybridSpeciesChance: 1}"), (4000, 4000));
    let (others, hybrids) = shares("{}");
    assert!(others.abs_diff(800) < 100 && hybrids.abs_diff(320) < 70, "{others} {hybrids}");
}

#[test]
fn a_second_level_keeps_the_higher_of_two_hit_point_rolls() {
    // The mean of max(1d6+1, 2d6) is 1582/216; 2d6 alone gives 7.
    let config = config("{}");
    let total: u32 = (0..6000).map(|index| roll(Wise, 2, index, &config).sheet().hp).sum();
    assert!((f64::from(total) / 6000.0 - 7.324).abs() < 0.1, "{total}");
}
