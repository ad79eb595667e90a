//! Reads the loot tables of Minecraft: Java Edition. This part finds what each file is, and what it is called.
//!
//! Sources have no conditions, functions or binomials, so each is worked out here into plain weights and quantities.

mod conditions;
mod functions;
mod numbers;
mod offers;
mod reader;
mod table;

use serde_json::Value;
use std::collections::BTreeMap;

use super::GameError;
use super::sources::Found;
use reader::Reader;

/// Steps for all the tables of a pack, of which the game's own take a fortieth.
const MAX_WORK: u64 = 20_000_000;
const MAX_ID_CHARS: usize = 500;

/// What a file of a pack holds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Resource {
    Table,
    Tag,
    Predicate,
    Modifier,
    Number,
}

/// The game made these names singular in 1.21.
const FOLDERS: [(&str, Resource); 9] = [
    ("loot_table/", Resource::Table),
    ("loot_tables/", Resource::Table),
    ("tags/item/", Resource::Tag),
    ("tags/items/", Resource::Tag),
    ("predicate/", Resource::Predicate),
    ("predicates/", Resource::Predicate),
    ("item_modifier/", Resource::Modifier),
    ("item_modifiers/", Resource::Modifier),
    ("number_provider/", Resource::Number),
];

/// What a path such as `data/NAMESPACE/loot_table/PATH.json` holds, and its id.
fn place_of(path: &str) -> Option<(Resource, String)> {
    let path = path.strip_suffix(".json")?;
    let mut starts = [0].into_iter().chain(path.match_indices('/').map(|(at, _)| at + 1));
    starts.find_map(|start| {
        let rest = ["data/", "assets/"].iter().find_map(|root| path[start..].strip_prefix(root))?;
        let (namespace, rest) = rest.split_once('/')?;
        let in_pack = FOLDERS.iter().find_map(|(folder, holds)| Some((*holds, namespace, rest.strip_prefix(folder)?)));
        // Before 1.13 a world kept them in `data/loot_tables/NAMESPACE/`.
        let in_world = rest.split_once('/').filter(|_| namespace == "loot_tables");
        let (holds, namespace, name) =
            in_pack.or(in_world.map(|(namespace, name)| (Resource::Table, namespace, name)))?;
        Some((holds, format!("{namespace}:{name}")))
    })
}

/// An id with its namespace, which files may leave out.
fn full_id(id: &str) -> String {
    if id.contains(':') { id.to_owned() } else { format!("minecraft:{id}") }
}

/// The type of an entry, condition, function or number, without the game's namespace. Older files have it
/// under `key`.
fn type_of<'a>(value: &'a Value, key: &str) -> &'a str {
    let name = value[key].as_str().or(value["type"].as_str()).unwrap_or_default();
    name.strip_prefix("minecraft:").unwrap_or(name)
}

#[derive(Default)]
pub(super) struct Pack {
    files: BTreeMap<(Resource, String), Value>,
    /// Tables that came without a pack's folders, by path.
    loose: Vec<(String, Value)>,
}

impl Pack {
    pub fn is_table_path(path: &str) -> bool {
        place_of(path).is_some_and(|(holds, _)| holds == Resource::Table)
    }

    pub fn is_used_path(path: &str) -> bool {
        place_of(path).is_some()
    }

    pub fn takes(path: &str, text: &str) -> bool {
        let looks_like_one =
            text.contains("\"pools\"") || text.contains("\"minecraft:") && !text.contains("\"results\"");
        Self::is_used_path(path) || text.trim_start().starts_with('{') && looks_like_one
    }

    pub fn add(&mut self, path: &str, text: &str, found: &mut Found) -> Result<(), String> {
        let json: Value = serde_json::from_str(text).map_err(|error| format!("its JSON is damaged ({error})"))?;
        match place_of(path) {
            Some(place) => self.keep(place, json, found),
            None if json["pools"].is_null() && json["random_sequence"].is_null() => {
                return Err("it has no \"pools\", so it is not a loot table".to_owned());
            }
            None => self.loose.push((path.strip_suffix(".json").unwrap_or(path).to_owned(), json)),
        }
        Ok(())
    }

    fn keep(&mut self, place: (Resource, String), json: Value, found: &mut Found) {
        if self.files.contains_key(&place) {
            found.warn_of_twin(&place.1);
        }
        self.files.entry(place).or_insert(json);
    }

    /// A loose table is called by the id that it gives as its `random_sequence`, if that fits its file's name, and else
    /// by its path below the folder that they all share.
    fn name_loose_tables(&mut self, found: &mut Found) {
        let loose = std::mem::take(&mut self.loose);
        let mut shared = loose.first().map_or("", |(path, _)| path.as_str());
        while !shared.is_empty() && !loose.iter().all(|(path, _)| shared.ends_with('/') && path.starts_with(shared)) {
            shared = &shared[..shared.trim_end_matches('/').rfind('/').map_or(0, |at| at + 1)];
        }
        let shared = shared.len();
        for (path, json) in loose {
            let ending = &path[shared..];
            let file = ending.rsplit('/').next();
            let own_id = json["random_sequence"].as_str().filter(|id| id.rsplit(['/', ':']).next() == file);
            let name = own_id.map_or_else(|| ending.to_owned(), full_id);
            self.keep((Resource::Table, name), json, found);
        }
    }

    fn get(&self, holds: Resource, id: &str) -> Option<&Value> {
        self.files.get(&(holds, full_id(id)))
    }

    /// The name and JSON of the table with this id, or else of a loose one whose path ends as the id does.
    fn table(&self, id: &str) -> Option<(&str, &Value)> {
        let called = |name: &str| self.files.get_key_value(&(Resource::Table, name.to_owned()));
        let id = full_id(&format!("{id:.MAX_ID_CHARS$}"));
        let mut endings = id.match_indices([':', '/']).map(|(at, _)| id[at + 1..].trim_end_matches(".json"));
        let (place, json) = called(&id).or_else(|| endings.find_map(called))?;
        Some((&place.1, json))
    }

    pub fn read(mut self, found: &mut Found) -> Result<(), GameError> {
        self.name_loose_tables(found);
        let mut work = 0;
        for ((_, name), json) in self.files.iter().filter(|(place, _)| place.0 == Resource::Table) {
            let mut reader = Reader::new(&self, name);
            let pools = reader.pools(json, &[]);
            work += reader.work;
            match pools {
                _ if work > MAX_WORK => return Err(GameError::TooLarge("20 million steps of work")),
                Ok(pools) => reader.finish(pools, found),
                Err(why) => found.leave_out(name, &why),
            }
        }
        Ok(())
    }
}
