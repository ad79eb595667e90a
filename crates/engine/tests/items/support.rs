//! Short ways to ask the engine for things.

use lootwright_engine::content::{Overlay, Problem};
use lootwright_engine::{Batch, Edition, Error, Facet, Generator, Item, Recipe, Request, Tables};
use serde_json::Value;
use std::collections::BTreeMap;
use std::fmt::Display;

pub const PRESETS: [&str; 3] = ["classic", "roguelike", "arpg"];
pub const RARITIES: [&str; 6] = ["crude", "common", "uncommon", "rare", "legendary", "mythical"];

pub fn edition() -> Edition {
    Edition::get(Edition::NEWEST).unwrap()
}

pub fn overlay(changes: Value) -> Overlay {
    Overlay::from_value(changes).unwrap()
}

pub fn tables(changes: Value) -> Result<Tables, Problem> {
    Tables::new(&edition(), &overlay(changes))
}

pub fn built_in() -> Generator {
    Generator::for_request(&Request::new("")).unwrap()
}

pub fn custom(changes: Value) -> Generator {
    Generator::new(tables(changes).unwrap())
}

/// Reads words such as `arpg quality=rare level=30`.
pub fn recipe(words: &str) -> Recipe {
    let mut recipe = Recipe::default();
    for word in words.split_whitespace() {
        match word.split_once('=') {
            None if word == "variance" => recipe.variance = true,
            None => recipe.preset = word.to_owned(),
            Some(("tier", tier)) => recipe.tier = Some(tier.parse().unwrap()),
            Some(("level", level)) => recipe.level = Some(level.parse().unwrap()),
            Some((facet, id)) => recipe.filter.set(Facet::from_key(facet).unwrap(), Some(id)),
        }
    }
    recipe
}

pub fn request(words: &str, count: u64) -> Request {
    let mut request = Request::new("test");
    (request.recipe, request.count) = (recipe(words), count);
    request
}

pub fn roll_with(generator: &mut Generator, words: &str, count: u64) -> Vec<Item> {
    generator.items(&request(words, count)).unwrap().collect()
}

pub fn roll(words: &str, count: u64) -> Vec<Item> {
    roll_with(&mut built_in(), words, count)
}

/// What someone with no tables of their own gets from the request's link.
pub fn open(request: &Request) -> Result<Batch, Error> {
    let read: Request = request.to_string().parse().unwrap();
    assert!(read == *request, "the link does not read back");
    Generator::for_request(&read)?.batch(&read)
}

pub fn odds_with(generator: &mut Generator, words: &str, by: Facet) -> BTreeMap<String, f64> {
    generator.odds(&recipe(words), by).unwrap().iter().map(|share| (share.id.to_string(), share.chance)).collect()
}

pub fn odds(words: &str, by: Facet) -> BTreeMap<String, f64> {
    odds_with(&mut built_in(), words, by)
}

/// These outcomes and no others, at these chances.
#[track_caller]
pub fn assert_odds<'a>(actual: &BTreeMap<String, f64>, expected: impl IntoIterator<Item = (&'a str, f64)>) {
    let expected: BTreeMap<_, _> = expected.into_iter().filter(|outcome| outcome.1 > 0.0).collect();
    let same = actual.iter().zip(&expected).all(|(one, other)| one.0 == other.0 && (one.1 - other.1).abs() < 1e-12);
    assert!(same && actual.len() == expected.len(), "got {actual:?}, not {expected:?}");
}

/// Within four and a half standard deviations, and never if the chance is zero.
#[track_caller]
pub fn assert_share(items: &[Item], chance: f64, what: impl Display, is: impl Fn(&Item) -> bool) {
    let (seen, expected) = (items.iter().filter(|item| is(item)).count() as f64, items.len() as f64 * chance);
    let margin = if chance == 0.0 { 0.0 } else { 4.5 * (expected * (1.0 - chance)).max(0.0).sqrt() + 2.0 };
    assert!((seen - expected).abs() <= margin, "{what}: {seen} came up, not about {expected:.1}");
}

#[track_caller]
pub fn assert_refused<T, E: Display>(result: Result<T, E>, words: &str) {
    let message = result.err().unwrap_or_else(|| panic!("accepted, not refused with: {words}")).to_string();
    assert!(message.contains(words), "\"{message}\" does not say: {words}");
}
