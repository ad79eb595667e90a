//! Files of custom tables, with items rolled from any that are valid.

#![no_main]

use lootwright_engine::content::TablesFile;
use lootwright_engine::{Recipe, Request, Reroll};
use lootwright_fuzz::use_request;

libfuzzer_sys::fuzz_target!(|text: &str| {
    drop(TablesFile::read(text));
    let whole = format!(r#"{{"lootwright":"tables","version":1,"edition":1,"changes":{text}}}"#);
    let Ok(file) = TablesFile::read(&whole) else { return };
    assert_eq!(TablesFile::read(&file.to_value().to_string()).as_ref(), Ok(&file));
    let mut request = Request::new(&text.len().to_string());
    (request.overlay, request.recipe) = (file.overlay, Recipe::new(["classic", "roguelike", "arpg"][text.len() % 3]));
    request.rerolls.insert(0, Reroll::ALL.to_vec());
    use_request(request);
});
