//! Whitehack configurations.

#![no_main]

use lootwright_engine::whitehack::{Config, Request};
use lootwright_fuzz::{edition, use_character};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut config = Config::new(&edition()).unwrap();
    if config.import(text).is_ok()
        && let Ok(character) = Request::new(&text.len().to_string()).level(None).roll(&config)
    {
        use_character(&character);
    }
});
