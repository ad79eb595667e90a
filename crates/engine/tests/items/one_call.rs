//! The calls that newcomers meet first, and the example that shows them.

use lootwright_engine::content::TablesFile;
use lootwright_engine::drops::Kill;
use lootwright_engine::{Generator, Purpose, Request};

use crate::support::{built_in, request};

#[expect(dead_code, reason = "its main reads the command line")]
#[path = "../../examples/monster_drop.rs"]
mod example;

const MINE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/mine.json");

fn mine() -> TablesFile {
    TablesFile::read(&std::fs::read_to_string(MINE).unwrap()).unwrap()
}

#[test]
fn a_request_rolls_from_its_own_overlay_and_past_the_size_of_a_batch() {
    let request = request("base=war-hammer", 600).with_tables(&mine());
    assert_eq!(request.roll().unwrap().filter(|item| &*item.type_name == "miner's hammer").count(), 600);
    assert!(built_in().items(&request).unwrap().all(|item| &*item.type_name == "war hammer"));
}

#[test]
fn a_request_rolls_from_its_own_edition() {
    let mut request = request("adventure", 1);
    assert_eq!(request.roll().unwrap().count(), 1);
    request.edition = 1;
    assert!(request.roll().err().unwrap().to_string().starts_with("There is no preset \"adventure\""));
    request.edition = 99;
    assert!(request.roll_batch().unwrap_err().to_string().starts_with("Edition 99 is unknown"));
}

#[test]
fn a_batch_has_the_same_items_and_its_coins() {
    let mut request = Request::new("dragon").with_tables(&mine());
    request.purpose = Purpose::Hoard(2500);
    let batch = request.roll_batch().unwrap();
    assert!(request.roll().unwrap().eq(batch.cards.iter().map(|card| card.item.clone())));
    assert_eq!(batch.cards.iter().map(|card| card.item.value).sum::<u64>() + batch.coins.unwrap().worth, 2500);
}

#[test]
fn a_kill_drops_what_a_generator_gives_first() {
    let mut generator = Generator::new(mine().to_tables().unwrap());
    let first = generator.kills(&Kill::new("cave-troll"), "a").unwrap().next().unwrap();
    assert_eq!(Kill::new("CAVE TROLL").roll(&mine(), "a").unwrap(), first);
    let error = Kill::new("cave-troll").roll(&TablesFile::built_in(), "a").unwrap_err();
    assert!(error.to_string().starts_with("There is no source \"cave-troll\". Choose from: "));
}

#[test]
fn the_example_prints_a_drop_from_its_tables_file() {
    let mut printed = Vec::new();
    example::print_drop(MINE, "Cave troll", "any seed", &mut printed).unwrap();
    let printed = String::from_utf8(printed).unwrap();
    let lines: Vec<&str> = printed.lines().collect();
    assert_eq!(lines[0], "2 × troll tusk");
    assert!(lines[1].ends_with(" × silver coins") && lines[2].starts_with("1 × "), "{printed}");
    assert!(lines[3].starts_with("    "), "{printed}");

    let error = example::print_drop("nowhere.json", "Cave troll", "a", &mut Vec::new()).unwrap_err();
    assert!(error.to_string().starts_with("Cannot read nowhere.json"));
}

#[test]
fn blank_tables_roll_from_their_own_first_preset() {
    let text = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../content/starters/derelict.json"));
    let file = TablesFile::read(&text.unwrap()).unwrap();
    let request = Request::new("a").with_tables(&file);
    assert_eq!(request.recipe, file.to_tables().unwrap().default_recipe());
    assert_eq!(request.roll().unwrap().count(), 12);
}
