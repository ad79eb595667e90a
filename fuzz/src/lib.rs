//! What must hold of anything that a parser accepts: it can be used, and its link reads back.

use lootwright_engine::export::{Export, Format};
use lootwright_engine::gamebook::{self, Shared};
use lootwright_engine::whitehack::Character;
use lootwright_engine::{Edition, Facet, Generator, Item, Request};

/// The newest edition.
pub fn edition() -> Edition {
    Edition::get(Edition::NEWEST).unwrap()
}

/// Checks a request for items.
pub fn use_request(mut request: Request) {
    let link = request.to_string();
    assert_eq!(link.parse::<Request>().unwrap().to_string(), link);
    // More items would only repeat the same paths more slowly.
    request.count = request.count.min(8);
    let Ok(mut generator) = Generator::for_request(&request) else { return };
    let Ok(batch) = generator.batch(&request) else { return };
    let native = [Format::FoundryActor, Format::FiveETools, Format::Obsidian, Format::Discord];
    for format in [Format::Text, Format::Markdown, Format::Json, Format::Csv].into_iter().chain(native) {
        assert!(!Export::of(&batch).to_text(format, &batch.cards).is_empty());
    }
    let item = &batch.cards[0].item;
    assert_eq!(serde_json::from_str::<Item>(&serde_json::to_string(item).unwrap()).unwrap(), *item);
    generator.explain(&batch.origins[0]).unwrap();
    let total: f64 = generator.odds(&request.recipe, Facet::Rarity).unwrap().iter().map(|share| share.chance).sum();
    assert!((total - 1.0).abs() < 1e-9);
}

/// Checks a Whitehack character.
pub fn use_character(character: &Character) {
    let opened = Character::from_link(&character.link().to_string().parse().unwrap()).unwrap();
    assert_eq!(opened.sheet().to_string(), character.sheet().to_string());
}

/// Checks a batch of gamebook heroes.
pub fn use_rolls(mut request: gamebook::Request) {
    request.options.total_rolls = request.options.total_rolls.min(8);
    let Ok(batch) = request.roll() else { return };
    let Ok(Shared::Rolls(opened)) = Shared::from_link(&request.link().to_string().parse().unwrap()) else {
        panic!("the link does not open");
    };
    assert_eq!(opened.roll().unwrap().to_string(), batch.to_string());
}
