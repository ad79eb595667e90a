//! Files of custom tables, with items and sources rolled from any that are valid.

#![no_main]

use lootwright_engine::content::TablesFile;
use lootwright_engine::{Recipe, Request, Reroll, Tables};
use lootwright_fuzz::{edition, use_request, use_sources};

libfuzzer_sys::fuzz_target!(|text: &str| {
    drop(TablesFile::read(text));
    let whole = format!(r#"{{"lootwright":"tables","version":1,"edition":1,"changes":{text}}}"#);
    let Ok(file) = TablesFile::read(&whole) else { return };
    assert_eq!(TablesFile::read(&file.to_value().to_string()).as_ref(), Ok(&file));
    if let Ok(tables) = Tables::new(&edition(), &file.overlay) {
        use_sources(tables);
    }
    let mut request = Request::new(&text.len().to_string());
    (request.overlay, request.recipe) = (file.overlay, Recipe::new(["classic", "roguelike", "arpg"][text.len() % 3]));
    request.rerolls.insert(0, Reroll::ALL.to_vec());
    use_request(request);
});
