//! Whitehack configurations, links and stored sheets.

use lootwright_engine::draw::Address;
use lootwright_engine::fragment::Fragment;
use lootwright_engine::whitehack::{
    Attribute, Character, Class, Config, Part, Request, Setting, Sheet, WhitehackError,
};
use lootwright_engine::{Edition, EditionError};
use serde_json::json;

const CUSTOM: &str = r#"const config = {
    defaultSpecies: { name: 'Mouse', language: 'Squeak' }, nonDefaultSpeciesChance: "0%",
    vocations: ['Cheese | Thief',], defaultInventory: ["Twine", "Twine"], // two lengths
    attunements: [{ name: "A | B", category: "x", isItem: true }, { name: "Moth", category: "x" }],
    preventDuplicateAttunementCategories: false,
    names: { prefixes: [], primaries: ["Zoë <b>"], suffixes: [] },
    descriptors: [{ category: "tail", value: "Short" }], descriptorsCount: 1,
};"#;

fn defaults() -> Config {
    Config::new(&Edition::get(1).unwrap()).unwrap()
}

fn config(options: &str) -> Config {
    let mut config = defaults();
    config.import(options).unwrap();
    config
}

#[test]
fn the_built_in_lists_are_generous() {
    use Setting::*;
    for (list, least) in [(NamePrimaries, 200), (Vocations, 60), (Affiliations, 60), (Attunements, 60)] {
        assert!(defaults().text(list).lines().count() >= least, "{list:?}");
    }
    assert!(defaults().text(Descriptors).lines().count() >= 60 && defaults().text(Miracles).lines().count() >= 100);
    assert_eq!(defaults().text(Abilities).lines().count(), 8);
}

#[test]
fn a_configuration_reaches_the_sheet() {
    let character = Request::new("a").class(Class::Deft).roll(&config(CUSTOM)).unwrap();
    let sheet = character.sheet();
    assert_eq!(sheet.summary(), "Level 1 Deft · Mouse Cheese | Thief");
    assert_eq!((sheet.name.as_str(), sheet.languages[0].as_str()), ("Zoë <b>", "Squeak"));
    assert_eq!(sheet.inventory, ["Twine", "Twine", "A | B"]);
    assert_eq!(sheet.to_json()["descriptors"], json!([{ "category": "tail", "value": "Short" }]));
}

#[test]
fn every_option_reads_back_from_json_and_from_a_form() {
    for written in [defaults(), config(CUSTOM)] {
        assert_eq!(config(&written.to_json().to_string()), written);
        assert_eq!(config(&written.changes().to_string()), written);
        let mut typed = defaults();
        Setting::all().for_each(|setting| typed.set_text(setting, &written.text(setting)).unwrap());
        assert_eq!(typed, written);
    }
    assert_eq!(
        config("{descriptorsCount: 3, names: {suffixes: []}}").changes(),
        json!({ "names": { "suffixes": [] } })
    );
}

#[test]
fn a_short_list_is_named_with_the_number_needed() {
    let cases = [
        (Class::Strong, "{abilities: ['a', 'b', 'c', 'A', 'b']}", "abilities", 4, 3),
        (Class::Deft, "{attunements: [{name: 'a', category: 'x'}, {name: 'b', category: 'x'}]}", "attunements", 8, 1),
        (Class::Wise, "{vocations: []}", "vocations", 1, 0),
        (Class::Wise, "{names: {primaries: []}}", "names.primaries", 1, 0),
        (Class::Wise, "{descriptorsCount: 10}", "descriptors", 10, 9),
        (Class::Wise, "{otherSpecies: [], nonDefaultSpeciesChance: 1}", "otherSpecies", 1, 0),
    ];
    for (class, options, key, wanted, held) in cases {
        let error = Request::new("a").class(class).level(10).roll(&config(options)).unwrap_err();
        let WhitehackError::ShortList { list, needed, has, .. } = error else { panic!("{error}") };
        assert_eq!((list, needed, has), (key, wanted, held));
    }
}

#[test]
fn twelve_miracles_are_enough_for_any_wise_and_eleven_are_not() {
    let wisest = |miracles: u32| {
        let config = config(&json!({ "miracles": (0..miracles).collect::<Vec<_>>() }).to_string());
        let mut character = Request::new("a").class(Class::Wise).roll(&config)?;
        character.set_attribute(Attribute::Wisdom, 18)?;
        (1..10).try_for_each(|_| character.level_up()).map(|()| character)
    };
    let slots = wisest(12).unwrap().sheet().slots.clone();
    let mut held: Vec<u32> =
        slots.iter().flat_map(|slot| slot.inactive.iter().chain([&slot.active])).map(|n| n.parse().unwrap()).collect();
    held.sort_unstable();
    assert_eq!(held, (0..12).collect::<Vec<_>>());
    assert!(matches!(wisest(11), Err(WhitehackError::ShortList { list: "miracles", needed: 12, has: 11, .. })));
}

#[test]
fn a_bad_option_is_named_and_changes_nothing() {
    let cases = [
        ("{vocations: ['a'], vocatons: []}", "no option “vocatons”"),
        ("{hybridSpeciesChance: 40}", "\"hybridSpeciesChance\" must be a number from 0 to 1"),
        ("{descriptorsCount: 1e9}", "\"descriptorsCount\" must be a whole number"),
        ("{miracles: 'Hush'}", "\"miracles\" must be a list"),
        ("{miracles: ['a', {}]}", "(entry 2)"),
        ("{otherSpecies: [{name: 'Elf', tongue: 'x'}]}", "field “tongue”"),
        ("{names: ['Bo']}", "\"names\" must be an object"),
        ("", "nothing to read"),
    ];
    for (options, expected) in cases {
        let mut config = defaults();
        let message = config.import(options).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
        assert_eq!(config, defaults());
    }
}

#[test]
fn a_link_and_a_stored_sheet_read_back_after_any_changes() {
    for index in 0..200 {
        let mut draws = Address::new("changes").index(index).draws();
        let config = if index % 2 == 0 { defaults() } else { config(CUSTOM) };
        let Ok(mut character) = Request::new("a&b=c #é").index(index).level(None).roll(&config) else { continue };
        for _ in 0..draws.below(12) {
            let _refused = match draws.below(7) {
                0 => character.level_up(),
                1 => character.set_attribute(*draws.pick(&Attribute::ALL).unwrap(), draws.below(20) as u32),
                2 => character.reroll(*draws.pick(&[Part::Groups, Part::Slots, Part::Name]).unwrap()),
                3 => character.give("\"Fang\" 🗡", "Line one.\nLine two & more"),
                4 => character.take_back(draws.below(2) as usize),
                5 => character.rename("Ünal"),
                _ => character.undo(),
            };
        }
        assert_eq!(Character::from_link(&character.link().to_string().parse().unwrap()).unwrap(), character);
        assert_eq!(Sheet::from_json(&character.sheet().to_json()).as_ref(), Some(character.sheet()));
    }
}

#[test]
fn a_link_with_nonsense_in_it_is_refused() {
    let link = |edition| Fragment::new("whitehack").with("e", edition).with("s", "a");
    assert_eq!(Character::from_link(&link(99)), Err(EditionError::Unknown(99).into()));
    let endless = json!(vec![["reroll", "name"]; 2001]).to_string();
    let steps = ["{}", "[[]]", r#"[["set","str",99]]"#, r#"[["take",4294967295]]"#, r#"[["fly"]]"#, &endless];
    let links = steps.map(|steps| link(1).with_packed("x", steps));
    let more = [link(1).with("l", 11), link(1).with("k", "bard"), link(1).with("z", 1), link(1).with_packed("o", "[")];
    for link in links.iter().chain(&more) {
        assert!(Character::from_link(link).is_err(), "{link}");
    }
}

#[test]
fn a_mangled_configuration_is_refused_or_rolls_without_panic() {
    let signs: Vec<_> = "{}[]:,\"'\\/* 0-9e|é\n".chars().collect();
    let mut accepted = 0;
    for index in 0..3000 {
        let mut draws = Address::new("mangle").index(index).draws();
        let mut text: Vec<_> = CUSTOM.chars().collect();
        for _ in 0..=draws.below(3) {
            let at = draws.below(text.len() as u64) as usize;
            text[at] = *draws.pick(&signs).unwrap();
        }
        let mut read = defaults();
        if read.import(&String::from_iter(text)).is_ok() {
            accepted += 1;
            assert_eq!(config(&read.changes().to_string()), read);
            let rolled = Request::new("a").index(index).roll(&read);
            assert!(matches!(rolled, Ok(_) | Err(WhitehackError::ShortList { .. })));
        }
    }
    assert!(accepted > 100);
}
