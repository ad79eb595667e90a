//! Tables that start with nothing, and the starter that was made from them.

use lootwright_engine::blocks::Reader;
use lootwright_engine::content::{Fields, Overlay, Section, TablesFile};
use lootwright_engine::export::{Export, Format};
use lootwright_engine::{Encounter, Facet, Generator, Purpose, Request, System, Tables};
use serde_json::json;

use crate::support::*;

const STARTER: &str = include_str!("../../../../content/starters/derelict.json");

fn add(tables: &Tables, section: Section, name: &str) -> Tables {
    let added = tables.with_new(section, &tables.fresh_id(section, name), name, Fields::new());
    added.unwrap_or_else(|error| panic!("{name}: {error}"))
}

fn smallest() -> Tables {
    let steps = [(Section::Kind, "gun"), (Section::Base, "ray gun"), (Section::Rarity, "stock")];
    steps.iter().fold(Tables::blank(&edition()).unwrap(), |tables, (section, name)| add(&tables, *section, name))
}

fn request_of(tables: &Tables) -> Request {
    let mut request = Request::new("test");
    request.overlay = tables.overlay().clone();
    request
}

fn starter() -> Tables {
    Tables::new(&edition(), &TablesFile::read(STARTER).unwrap().overlay).unwrap()
}

#[test]
fn blank_tables_have_no_entry_and_say_what_they_lack() {
    let mut tables = Tables::blank(&edition()).unwrap();
    assert!(Section::ALL.iter().all(|&section| tables.entries(section).len() == 0));
    assert!(tables.presets().is_empty() && tables.shop_sizes().is_empty() && tables.trades().is_empty());
    assert_refused(tables.with_new(Section::Base, "x", "x", Fields::new()), "This needs a kind");
    for (section, name) in [(Section::Kind, "gun"), (Section::Base, "ray gun"), (Section::Rarity, "stock")] {
        assert_eq!(tables.lacks(), Some(section));
        assert_refused(open(&request_of(&tables)), &format!("they have no {}", section.key()));
        tables = add(&tables, section, name);
    }
    let card = open(&request_of(&tables)).unwrap().cards.remove(0);
    assert_eq!((&*card.item.name, &*card.item.description, &*card.item.rarity), ("Ray Gun", "", "stock"));
    assert_eq!(card.compose(System::D20, Reader::Players).price.unwrap(), "10 coins");
}

#[test]
fn a_pattern_brings_its_banks_and_their_words() {
    let (tables, pattern) = (smallest(), "{maker} {item} {{x}} {is|are} {maker}");
    assert_eq!(tables.banks_missing(pattern), ["maker"]);
    assert_refused(tables.with_pattern("name", pattern, &[("maker", vec![])]), "no phrase fits");
    let named = tables.with_pattern("name", "{maker} {item}", &[("maker", vec!["Acme"])]).unwrap();
    assert_eq!(open(&request_of(&named)).unwrap().cards[0].item.name, "Acme Ray Gun");
}

#[test]
fn every_section_can_get_its_first_entry_from_nothing() {
    let mut sections = Section::ALL.to_vec();
    sections.retain(|&section| section != Section::Phrase);
    let tables = sections.into_iter().fold(smallest(), |tables, section| add(&tables, section, "extra"));
    let tables = add(&tables, Section::Bank, "description");
    let batch = open(&request_of(&tables)).unwrap();
    assert!(batch.cards.iter().all(|card| card.item.description.starts_with("It is a")), "{:?}", batch.cards[0]);
}

#[test]
fn a_first_material_drops_once_a_kind_has_one() {
    let tables = add(&smallest(), Section::Material, "polymer");
    let (mut kind, mut overlay) =
        (tables.entry(Section::Kind, "gun").unwrap().fields.clone(), tables.overlay().clone());
    kind.shift_remove("no-material");
    overlay.put(tables.edition(), Section::Kind, "gun", &kind);
    assert_eq!(&*open(&request_of(&tables.revise(&overlay).unwrap())).unwrap().cards[0].item.material, "polymer");
}

#[test]
fn the_only_kind_can_be_taken_back() {
    let tables = add(&Tables::blank(&edition()).unwrap(), Section::Kind, "gun");
    assert_eq!(tables.without(Section::Kind, "gun"), Overlay::blank());
}

#[test]
fn tables_can_be_revised_from_blank_to_built_in_and_back() {
    let copy = smallest().revise(&overlay(json!({ "base": { "dagger": { "price": 3 } } }))).unwrap();
    assert!(copy.entry(Section::Base, "ray-gun").is_none() && copy.entry(Section::Rarity, "crude").is_some());
    assert_eq!(copy.revise(smallest().overlay()).unwrap().entries(Section::Base).len(), 1);
    assert_eq!(smallest().unchanged().unwrap().entries(Section::Kind).len(), 0);
}

#[test]
fn only_a_file_that_older_releases_would_misread_is_in_format_2() {
    let version = |overlay| TablesFile::new("Mine", 2, overlay).to_value()["version"].clone();
    assert_eq!(version(Overlay::blank()), 2);
    assert_eq!(version(overlay(json!({ "preset": { "classic": { "name": "Old" } } }))), 2);
    assert_eq!(version(overlay(json!({ "base": { "dagger": { "off": true } } }))), 1);
}

#[test]
fn the_starter_holds_only_what_forms_write_and_all_of_it_can_drop() {
    let (tables, mut written) = (starter(), Overlay::blank());
    for (section, id, _) in tables.overlay().changes() {
        written.put(tables.edition(), section, id, &tables.entry(section, id).unwrap().fields);
    }
    assert_eq!(&written, tables.overlay());
    assert!(Generator::new(tables).never_drops().unwrap().is_empty());
}

#[test]
fn the_starter_has_its_own_odds() {
    let generator = &mut Generator::new(starter());
    let wreck = [("scrap", 0.35), ("standard", 0.5), ("military", 0.13), ("prototype", 0.02)];
    assert_odds(&odds_with(generator, "", Facet::Rarity), wreck);
    assert_odds(&odds_with(generator, "armory", Facet::Kind), [("gun", 0.75), ("rig", 0.25)]);
    assert_refused(generator.odds(&recipe("arpg"), Facet::Kind), "Choose from: wreck, armory");
}

#[test]
fn a_hoard_of_the_starter_is_in_its_own_money_and_a_shop_is_refused() {
    let mut request = request_of(&starter());
    request.purpose = Purpose::Hoard(2000);
    let hoard = open(&request).unwrap();
    let in_items: u64 = hoard.cards.iter().map(|card| card.item.value).sum();
    assert_eq!(hoard.coins.as_ref().unwrap().to_string(), format!("{} credits", 2000 - in_items));
    for format in [Format::Text, Format::Markdown] {
        let text = Export::of(&hoard).to_text(format, &hoard.cards);
        assert!(text.contains("2,000 credits") && !text.contains("gold"), "{text}");
    }
    request.purpose = Purpose::Shop("town".to_owned());
    assert_refused(open(&request), "they have no shops");
}

#[test]
fn a_source_of_blank_tables_drops_from_their_first_preset() {
    let tables = add(&smallest(), Section::Source, "locker");
    let mut request = Request::encounter("test", Encounter::of("locker", 1));
    request.overlay = tables.overlay().clone();
    assert_eq!(open(&request).unwrap().cards[0].item.name, "Ray Gun");
}
