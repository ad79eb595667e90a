//! Links do not rot: catalogs replay, released files stay as they are, and a new edition leaves the old one alone.

use lootwright_engine::content::{Overlay, Section, TablesFile};
use lootwright_engine::{Edition, Facet, Generator, Recipe, Tables};
use lootwright_freeze::{Checkout, catalog};
use std::fs;
use std::path::{Path, PathBuf};

const EDITIONS: &str = "crates/engine/editions";

fn this_checkout() -> Checkout {
    Checkout(Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."))
}

fn built_in(number: u32) -> anyhow::Result<Edition> {
    Ok(Edition::get(number)?)
}

#[test]
fn every_link_of_every_catalog_gives_what_it_always_did() {
    for number in 1..=Edition::NEWEST {
        let catalog = this_checkout().catalog(number).unwrap();
        assert!(catalog::replay(&catalog, &built_in).unwrap() >= 50);
        assert!(catalog.len() < 500_000, "the catalog has {} bytes", catalog.len());
    }
}

#[test]
fn no_released_edition_or_catalog_has_changed() {
    this_checkout().verify_released().unwrap();
}

#[test]
fn content_is_the_newest_edition_that_the_engine_holds() {
    assert_eq!(this_checkout().verify_frozen().unwrap(), Edition::NEWEST, "add it to FROZEN in edition.rs");
}

#[test]
fn every_base_has_an_icon_of_its_own() {
    let checkout = this_checkout();
    let tables = Tables::new(&checkout.draft().unwrap().0, &Overlay::default()).unwrap();
    let mut drawings = std::collections::BTreeSet::new();
    for base in tables.entries(Section::Base) {
        let icon = if base.text("icon").is_empty() { &base.id } else { base.text("icon") };
        let drawing = fs::read_to_string(checkout.0.join(format!("public/icons/{icon}.svg"))).unwrap_or_default();
        assert!(drawing.contains("<svg") && drawings.insert(drawing), "{} has no icon of its own", base.id);
    }
}

#[test]
fn no_step_of_a_rule_leans_on_a_space_that_is_trimmed_away() {
    let tables = Tables::new(&this_checkout().draft().unwrap().0, &Overlay::default()).unwrap();
    for entry in tables.entries(Section::Power).chain(tables.entries(Section::Curse)) {
        for text in entry.fields.values().filter_map(|value| value.as_str()) {
            let lists = text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
            for step in lists.flat_map(|list| list.split('/')) {
                assert_eq!(step, step.trim(), "in {}", entry.id);
            }
        }
    }
}

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let to = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy(&entry.path(), &to);
        } else {
            fs::copy(entry.path(), to).unwrap();
        }
    }
}

/// A checkout of today's content as edition 1, frozen and not yet released.
fn scratch(name: &str) -> Checkout {
    let root = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&root);
    copy(&this_checkout().0.join("content"), &root.join("content"));
    fs::create_dir_all(root.join(EDITIONS)).unwrap();
    fs::write(root.join("content/edition.toml"), "edition = 1").unwrap();
    let checkout = Checkout(root);
    assert_eq!(checkout.freeze().unwrap(), 1);
    checkout
}

fn edit(checkout: &Checkout, file: &str, from: &str, to: &str) {
    let text = fs::read_to_string(checkout.0.join(file)).unwrap();
    assert!(text.contains(from), "{file} has no {from}");
    fs::write(checkout.0.join(file), text.replacen(from, to, 1)).unwrap();
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(result: anyhow::Result<T>, words: &str) {
    let message = format!("{:#}", result.unwrap_err());
    assert!(message.contains(words), "{message}");
}

#[test]
fn after_a_second_edition_old_links_give_their_old_items_and_old_tables_still_apply() {
    let checkout = scratch("second-edition");
    let old_tables = r#"{"lootwright":"tables","version":1,"name":"Mine","edition":1,
        "changes":{"table":{"rarity":{"weights":{"mythical":101}}}}}"#;
    checkout.release().unwrap();

    edit(&checkout, "content/odds/classic.toml", "crude = 50", "crude = 150");
    edit(&checkout, "content/bases/weapons.toml", "name = \"dagger\"", "name = \"dirk\"");
    assert_refused(checkout.verify_frozen(), "content/ differs from edition 1");
    assert_refused(checkout.freeze(), "edition 1 is released and never changes; set edition = 2");
    edit(&checkout, "content/edition.toml", "1", "2");
    assert_eq!(checkout.freeze().unwrap(), 2);
    assert_eq!(checkout.release().unwrap(), 2);
    checkout.verify_released().unwrap();

    // Characters' links open on the engine's own editions, which this checkout does not change.
    let item_cases = |number| {
        let catalog = checkout.catalog(number).unwrap();
        catalog.split_inclusive('\n').filter(|line| line.contains("\"#items?")).collect::<String>()
    };
    let editions = [1, 2].map(|number| checkout.edition(number).unwrap());
    for number in [1, 2] {
        catalog::replay(&item_cases(number), &|number| Ok(editions[number as usize - 1].clone())).unwrap();
    }
    assert_refused(catalog::replay(&item_cases(1), &|_| Ok(editions[1].clone())), "and is now");

    let file = TablesFile::read(old_tables).unwrap();
    let mythical = |edition: &Edition| {
        let mut generator = Generator::new(Tables::new(edition, &file.overlay).unwrap());
        generator.odds(&Recipe::default(), Facet::Rarity).unwrap()[5].chance
    };
    assert_eq!(mythical(&checkout.edition(file.edition).unwrap()), 0.505);
    assert!((mythical(&editions[1]) - 101.0 / 300.0).abs() < 1e-12);
}

#[test]
fn only_sound_and_current_files_are_released_and_any_later_change_is_caught() {
    let checkout = scratch("guards");
    let (edition, catalog) = (format!("{EDITIONS}/1.json"), format!("{EDITIONS}/1.catalog.jsonl"));

    edit(&checkout, "content/odds/classic.toml", "crude = 50", "crude = -50");
    assert_refused(checkout.freeze(), "the weight is negative");
    assert_refused(checkout.release(), "content/ differs");
    edit(&checkout, "content/odds/classic.toml", "crude = -50", "crude = 50");
    edit(&checkout, "content/edition.toml", "1", "2");
    assert_refused(checkout.freeze(), "does not follow a released edition");
    assert_refused(checkout.verify_released(), "edition 1 is missing");
    edit(&checkout, "content/edition.toml", "2", "1");
    edit(&checkout, &catalog, "\"count\":500", "\"count\":499");
    assert_refused(checkout.release(), "out of date");
    edit(&checkout, &catalog, "\"count\":499", "\"count\":500");

    checkout.release().unwrap();
    assert_refused(checkout.release(), "already released");
    for file in [edition, catalog] {
        edit(&checkout, &file, "steel", "stxel");
        assert_refused(checkout.verify_released(), "has changed since its release");
        edit(&checkout, &file, "stxel", "steel");
        checkout.verify_released().unwrap();
    }
}
