//! What must hold of anything that a parser accepts: it can be used, and its link reads back.

use lootwright_engine::content::Section;
use lootwright_engine::drops::Kill;
use lootwright_engine::export::{Export, Format};
use lootwright_engine::gamebook::{self, Shared};
use lootwright_engine::whitehack::Character;
use lootwright_engine::{Edition, Facet, Generator, Item, Request, Tables};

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
    // An encounter may have only coins and plain things.
    let Some(item) = batch.cards.first().map(|card| &card.item) else { return };
    assert_eq!(serde_json::from_str::<Item>(&serde_json::to_string(item).unwrap()).unwrap(), *item);
    generator.explain(&batch.origins[0]).unwrap();
    let odds = generator.odds(&batch.origins[0].recipe, Facet::Rarity).unwrap();
    let total: f64 = odds.iter().map(|share| share.chance).sum();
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

/// Checks the first few sources that the tables add or change: each rolls and has odds, or says why not.
pub fn use_sources(tables: Tables) {
    let own = tables.overlay().changes().filter(|change| change.0 == Section::Source);
    let kills: Vec<Kill> = own.take(3).map(|change| Kill::new(change.1)).collect();
    let mut generator = Generator::new(tables);
    for kill in &kills {
        let Ok(mut rolled) = generator.kills(kill, "fuzz") else { continue };
        assert!(rolled.next().unwrap().iter().all(|loot| loot.quantity > 0));
        drop(rolled);
        let Ok(odds) = generator.drop_odds(kill) else { continue };
        assert!(odds.gold.is_finite());
        assert!(odds.drops.iter().all(|drop| drop.chance <= 1.0 && drop.mean >= drop.chance - 1e-6));
    }
}
