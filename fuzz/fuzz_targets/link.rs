//! Links to every view. The input is also read as `view&key=value&…` and given a valid check, to get past that.

#![no_main]

use lootwright_engine::Request;
use lootwright_engine::dice::Throw;
use lootwright_engine::fragment::Fragment;
use lootwright_engine::free_table::Rolls;
use lootwright_engine::gamebook::Shared;
use lootwright_engine::handout::Handout;
use lootwright_engine::whitehack::Character;
use lootwright_fuzz::{use_character, use_request, use_rolls};

const PACKED: [&str; 9] = ["t", "u", "keep", "o", "x", "p", "d", "h", "v1"];

libfuzzer_sys::fuzz_target!(|text: &str| {
    drop(text.parse::<Request>());
    let mut parts = text.trim_end().split('&');
    let mut link = Fragment::new(parts.next().unwrap_or_default());
    for (key, value) in parts.filter_map(|part| part.split_once('=')) {
        link = if key == "keep" {
            // Each kept item is a link of its own, written here as `position,key:value,…`.
            let mut fields = value.split(',');
            let kept = Fragment::new(fields.next().unwrap_or_default());
            let kept =
                fields.filter_map(|field| field.split_once(':')).fold(kept, |kept, pair| kept.with(pair.0, pair.1));
            link.with_packed(key, &kept.to_string())
        } else if PACKED.contains(&key) {
            link.with_packed(key, value)
        } else {
            link.with(key, value)
        };
    }
    if let Ok(request) = link.to_string().parse() {
        use_request(request);
    }
    if let Ok(character) = Character::from_link(&link) {
        use_character(&character);
    }
    match Shared::from_link(&link) {
        Ok(Shared::Rolls(request)) => use_rolls(request),
        Ok(Shared::Hero(sheet)) => assert_eq!(Shared::from_link(&sheet.link()).ok(), Some(Shared::Hero(sheet))),
        _ => {}
    }
    if let Ok(rolls) = Rolls::from_fragment(&link) {
        assert_eq!(Rolls::from_fragment(&rolls.to_fragment()).unwrap().results(), rolls.results());
        let roller = rolls.roller();
        let table = roller.table(0, rolls.modifier);
        assert!((table.chances().iter().sum::<f64>() - 1.0).abs() < 1e-9);
        assert!((0..rolls.count.into()).all(|number| table.roll(&rolls.seed, number).is_some()));
    }
    if let Ok(handout) = Handout::from_fragment(&link) {
        assert!(handout.cards.iter().all(|card| card.icon.svg(|_| Some("#9aa5b1"), "m").len() == 7));
    }
    if let Ok(throw) = Throw::from_link(&link) {
        assert_eq!(Throw::from_link(&throw.link()).unwrap().roll(), throw.roll());
    }
});
