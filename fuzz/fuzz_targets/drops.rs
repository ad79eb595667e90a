//! Minecraft loot tables, Diablo II's treasure classes and roll tables, as sources. A form feed parts a pack's files.

#![no_main]

use lootwright_engine::Tables;
use lootwright_engine::content::Overlay;
use lootwright_engine::import::games::{self, GameFile};
use lootwright_fuzz::{edition, use_sources};

const PATHS: [&str; 5] = [
    "loose.json",
    "data/a/loot_table/t.json",
    "data/a/tags/item/g.json",
    "data/a/predicate/p.json",
    "data/a/item_modifier/m.json",
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let files = PATHS.iter().zip(bytes.split(|&byte| byte == b'\x0c'));
    let Ok(read) = games::read(&files.map(|(path, bytes)| GameFile::new(path, bytes)).collect::<Vec<_>>()) else {
        return;
    };
    let built_in = Tables::new(&edition(), &Overlay::default()).unwrap();
    use_sources(Tables::new(&edition(), &read.added_to(&built_in)).unwrap());
});
