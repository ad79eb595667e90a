//! Copies drop, removals leave nothing behind, and imported words stay words.

use lootwright_engine::content::{Overlay, Section};
use lootwright_engine::{Edition, Facet, Generator, Recipe, Request, Tables, import};

fn built_in() -> Tables {
    Tables::new(&Edition::get(1).unwrap(), &Overlay::default()).unwrap()
}

#[test]
fn a_copy_drops_as_often_as_its_original() {
    for (facet, original) in
        [(Facet::Base, "dagger"), (Facet::Material, "steel"), (Facet::Rarity, "mythical"), (Facet::Quality, "magic")]
    {
        let overlay = built_in().with_copy(Section::from_key(facet.key()).unwrap(), original, "mine", "mine").unwrap();
        let odds = Generator::new(built_in().revise(&overlay).unwrap()).odds(&Recipe::default(), facet).unwrap();
        let chance = |id| odds.iter().find(|share| &*share.id == id).unwrap().chance;
        assert!((chance("mine") / chance(original) - 1.0).abs() < 1e-9, "{original}");
    }
}

#[test]
fn a_copy_of_any_kind_is_valid_and_can_be_removed_without_trace() {
    let tables = built_in();
    for &section in Section::ALL {
        for original in tables.entries(section).take(1) {
            let id = tables.fresh_id(section, original.id.split('/').next().unwrap());
            let overlay = tables.with_copy(section, &original.id, &id, "my own").unwrap();
            let copied = tables.revise(&overlay).unwrap_or_else(|problem| panic!("{}: {problem}", original.id));
            assert!(copied.entry(section, &id).is_some());
            assert_eq!(copied.without(section, &id), Overlay::default(), "{}", original.id);
        }
    }
}

#[test]
fn a_new_id_is_no_other_entrys_id_or_tag() {
    let ids = ["Witch’s Pick!", "Dagger", "Light", "Steel", "剣"].map(|name| built_in().fresh_id(Section::Base, name));
    assert_eq!(ids, ["witchs-pick", "dagger-2", "light-2", "steel-2", "my-base"]);
}

#[test]
fn words_that_replace_a_bank_are_all_that_it_says_and_stay_as_typed() {
    let rows = |text| import::read(text).unwrap().remove(0).rows;
    let first = built_in().revise(&built_in().with_phrases("description", &rows("Gone."), false, false)).unwrap();
    let second = first.revise(&first.with_phrases("description", &rows("A {x} <b>one</b>."), false, true)).unwrap();
    let request = Request::new("words");
    assert!(Generator::new(second).items(&request).unwrap().all(|item| item.description == "A {x} <b>one</b>."));
}
