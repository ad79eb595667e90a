//! Lists that run short: the warning beforehand, and taking up longer ones afterwards.

use lootwright_engine::Edition;
use lootwright_engine::whitehack::{Attribute, Character, Class, Config, Part, Request, Setting, Sheet};
use serde_json::{Value, json};
use std::collections::BTreeSet;

fn config(options: Value) -> Config {
    let mut config = Config::new(&Edition::get(1).unwrap()).unwrap();
    config.apply(&options).unwrap();
    config
}

fn numbered(word: &str, count: usize) -> Vec<String> {
    (1..=count).map(|number| format!("{word} {number}")).collect()
}

fn miracles(count: usize) -> Config {
    config(json!({ "miracles": numbered("Miracle", count) }))
}

#[test]
fn the_built_in_lists_are_long_enough_and_an_empty_one_says_how_many_it_needs() {
    assert!(Setting::all().all(|list| config(json!({})).shortage(list).is_none()));
    let needs = [
        (Setting::Languages, 2),
        (Setting::Vocations, 1),
        (Setting::Affiliations, 11),
        (Setting::Attunements, 8),
        (Setting::Abilities, 4),
        (Setting::Miracles, 12),
        (Setting::Descriptors, 3),
    ];
    for (list, needed) in needs {
        let shortage = config(json!({ list.key(): [] })).shortage(list).unwrap();
        assert_eq!((shortage.needed, shortage.has, shortage.from_level), (needed, 0, 1), "{list:?}");
    }
}

#[test]
fn the_warning_names_the_level_at_which_the_wisest_runs_out() {
    assert_eq!(
        miracles(6).shortage(Setting::Miracles).unwrap().to_string(),
        "A character may need 12 different entries, and this list has 6. Some cannot pass level 4 until you add 6 more."
    );
    assert_eq!(miracles(12).shortage(Setting::Miracles), None);
    let mut wise = Request::new("owl").class(Class::Wise).level(1).roll(&miracles(6)).unwrap();
    wise.set_attribute(Attribute::Wisdom, 18).unwrap();
    while wise.level_up().is_ok() {}
    assert_eq!(wise.sheet().level, 4);
}

#[test]
fn one_of_something_is_not_called_entries() {
    let error = Request::new("owl").roll(&config(json!({ "vocations": [] }))).unwrap_err();
    assert!(error.to_string().contains("needs 1 entry, and it has 0"), "{error}");
}

#[test]
fn a_wise_who_takes_up_more_miracles_keeps_their_own_and_reaches_level_10() {
    for index in 0..100 {
        let mut wise = Request::new("owl").index(index).class(Class::Wise).roll(&miracles(6)).unwrap();
        while wise.level_up().is_ok() {}
        let stuck = wise.sheet().clone();
        wise.take_up(&miracles(12)).unwrap();
        while wise.level_up().is_ok() {}
        let sheet = wise.sheet();
        assert_eq!(sheet.level, 10);
        for (before, after) in stuck.slots.iter().zip(&sheet.slots) {
            assert!(before.active == after.active && after.inactive.starts_with(&before.inactive));
        }
        let all: Vec<_> = sheet.slots.iter().flat_map(|slot| slot.inactive.iter().chain([&slot.active])).collect();
        assert_eq!(all.iter().collect::<BTreeSet<_>>().len(), all.len());
        assert_eq!(Character::from_link(&wise.link().to_string().parse().unwrap()).unwrap(), wise);
    }
}

#[test]
fn new_options_change_nothing_on_a_sheet_until_something_is_rolled() {
    let other = config(json!({
        "defaultSpecies": { "name": "Mouse", "language": "Squeak" }, "otherSpecies": [], "languages": [],
        "vocations": ["Cook"], "affiliations": numbered("Guild", 11), "attunements": [], "abilities": [], "miracles": [],
        "defaultInventory": ["Twine"], "names": { "primaries": ["Pip"], "prefixes": [], "suffixes": [] }, "descriptors": [],
    }));
    for index in 0..300 {
        let rolled = Request::new("owl").index(index).level(None).roll(&config(json!({}))).unwrap();
        let mut character = rolled.clone();
        character.take_up(&other).unwrap();
        assert_eq!((character.sheet(), character.config()), (rolled.sheet(), &other));
        character.reroll(Part::Name).unwrap();
        assert_eq!((&*character.sheet().name, &character.sheet().vocation), ("Pip", &rolled.sheet().vocation));
        assert_eq!(character.last_change().as_deref(), Some("the reroll of the name"));
        (0..2).for_each(|_| character.undo().unwrap());
        assert_eq!(character, rolled);
    }
}

#[test]
fn grey_hair_and_grey_eyes_are_two_categories() {
    let grey = json!([{ "category": "hair", "value": "grey" }, { "category": "eyes", "value": "grey" }]);
    let config = config(json!({ "descriptors": grey, "descriptorsCount": 2 }));
    assert_eq!(config.shortage(Setting::Descriptors), None);
    let character = Request::new("owl").roll(&config).unwrap();
    let categories: BTreeSet<_> = character.sheet().descriptors.iter().map(|it| it.category.as_str()).collect();
    assert_eq!(categories, ["eyes", "hair"].into());
}

#[test]
fn a_mistyped_key_in_a_sheet_is_an_error() {
    let json = Request::new("owl").roll(&config(json!({}))).unwrap().sheet().to_json().to_string();
    for (key, slip) in [("\"notes\"", "\"note\""), ("\"next_xp\"", "\"nextxp\""), ("\"armor\"", "\"armour\"")] {
        assert_eq!(Sheet::from_json(&serde_json::from_str(&json.replace(key, slip)).unwrap()), None, "{slip}");
    }
}
