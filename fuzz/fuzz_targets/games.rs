//! Gamebook definitions, as JSON or as a script.

#![no_main]

use lootwright_engine::gamebook::{Library, Request};
use lootwright_fuzz::{edition, use_rolls};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(library) = Library::parse(text) else { return };
    for game in library.games {
        let mut request = Request::new(&edition(), game, "fuzz").unwrap();
        if library.options.iter().all(|options| request.options.apply(options).is_ok()) {
            use_rolls(request);
        }
    }
});
