//! Other games' drop tables, and roll tables, as sources. Every table here is our own, in the game's form.

mod diablo;
mod minecraft;
mod packs;
mod properties;
mod roll_tables;

use lootwright_engine::content::Overlay;
use lootwright_engine::drops::Kill;
use lootwright_engine::import::games::{self, GameFile, Read};
use lootwright_engine::{Edition, Generator, Tables};
use serde_json::{Value, json};

fn built_in() -> Tables {
    Tables::new(&Edition::get(Edition::NEWEST).unwrap(), &Overlay::default()).unwrap()
}

fn try_read(files: &[(&str, &str)]) -> Result<Read, String> {
    let files: Vec<GameFile> = files.iter().map(|(path, text)| GameFile::new(path, *text)).collect();
    games::read(&files).map_err(|error| error.to_string())
}

/// Files that have been read and added to some tables.
struct Game {
    read: Read,
    generator: Generator,
    party: u32,
}

impl Game {
    #[track_caller]
    fn of(files: &[(&str, &str)]) -> Self {
        Self::adding(try_read(files).unwrap(), &built_in())
    }

    #[track_caller]
    fn adding(read: Read, tables: &Tables) -> Self {
        let tables = Tables::new(tables.edition(), &read.added_to(tables)).unwrap();
        Self { read, generator: Generator::new(tables), party: 1 }
    }

    /// One Minecraft table, called `t`.
    #[track_caller]
    fn of_table(table: &Value) -> Self {
        Self::of(&[("t.json", &table.to_string())])
    }

    #[track_caller]
    fn kill(&self, source: &str) -> Kill {
        let mut kill = Kill::new(&self.generator.tables().source_id(source).unwrap());
        kill.party = self.party;
        kill
    }

    #[track_caller]
    fn assert_odds(&mut self, source: &str, drop: &str, chance: f64, mean: f64) {
        let kill = self.kill(source);
        let odds = self.generator.drop_chance(&kill, drop).unwrap();
        let is_near = |found: f64, wanted: f64| (found / wanted - 1.0).abs() < 1e-10;
        assert!(is_near(odds.chance, chance) && is_near(odds.mean, mean), "{odds:?}, not {chance} and {mean}");
    }

    /// In the order of the alphabet.
    #[track_caller]
    fn drops(&mut self, source: &str) -> Vec<String> {
        let kill = self.kill(source);
        let mut names: Vec<String> =
            self.generator.drop_odds(&kill).unwrap().drops.into_iter().map(|it| it.name).collect();
        names.sort();
        names
    }

    #[track_caller]
    fn assumes(&mut self, source: &str) -> String {
        let kill = self.kill(source);
        self.generator.drop_odds(&kill).unwrap().assumes.join("\n")
    }

    #[track_caller]
    fn fault(&mut self, source: &str) -> String {
        let kill = self.kill(source);
        self.generator.drop_odds(&kill).unwrap_err().to_string()
    }
}

fn item(name: &str) -> Value {
    json!({ "type": "minecraft:item", "name": name })
}

/// `value` with more fields.
fn with(mut value: Value, fields: Value) -> Value {
    value.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    value
}

fn by_chance(value: Value, chance: f64) -> Value {
    with(value, json!({ "conditions": [{ "condition": "minecraft:random_chance", "chance": chance }] }))
}

/// A table that rolls once on these entries.
fn one_roll(entries: &[Value]) -> Value {
    json!({ "pools": [{ "rolls": 1, "entries": entries }] })
}
