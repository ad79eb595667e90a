//! Finds items that show an entry at work.

use lootwright_engine::content::{Entry, Section};
use lootwright_engine::{Card, Facet, Generator, Recipe, Request, Tables};
use std::sync::Arc;

use super::editor::Editor;
use super::weights::{likely_presets, preset_for};
use crate::widgets::entries::{bank_of, name_of};

pub const SHOWN: usize = 3;
/// The preset that has every kind, theme, power and curse. Older editions lack it.
const MAGIC_PRESET: &str = "adventure";
/// How many items to look through for ones that show the entry.
const SEARCHED: usize = 900;
/// A large bank is slow to look for, and needs no looking.
const MOST_COMPARISONS: usize = 300_000;

#[derive(Clone, Default, PartialEq)]
pub struct Sampling {
    pub cards: Vec<Arc<Card>>,
    pub recipe: Recipe,
    /// Whether the cards show the entry.
    pub are_apt: bool,
}

/// The recipes under which the entry is likeliest to be seen.
fn recipes(editor: Editor, generator: &mut Generator, entry: &Entry) -> Vec<Recipe> {
    let tables = generator.tables().clone();
    let presets = likely_presets(editor, &tables).into_iter().map(|preset| Recipe::new(&preset.id));
    let each = |recipe: Recipe, facet, section| -> Vec<Recipe> {
        tables.entries(section).map(|entry| recipe.clone().only(facet, &entry.id)).collect()
    };
    match (entry.section, Facet::from_key(entry.section.key())) {
        (Section::Preset, _) => vec![Recipe::new(&entry.id)],
        (Section::Table, _) => {
            let preset = preset_for(editor, &entry.id).unwrap_or("classic".to_owned());
            let mut recipe = generator.recipe_for_table(&preset, &entry.id).unwrap_or_default();
            for fact in entry.text("when").split_whitespace().map(|fact| fact.trim_start_matches("kind:")) {
                for facet in [Facet::Kind, Facet::Rarity] {
                    if generator.odds(&recipe.clone().only(facet, fact), facet).is_ok() {
                        recipe = recipe.only(facet, fact);
                    }
                }
            }
            vec![recipe]
        }
        (_, Some(facet)) => presets.clone().map(|recipe| recipe.only(facet, &entry.id)).chain(presets).collect(),
        // The rest know the built-in presets by name.
        _ if tables.overlay().is_blank() => presets.collect(),
        (Section::Unique | Section::Piece | Section::Set, _) => {
            let quality = if entry.section == Section::Unique { "unique" } else { "set" };
            let mut recipe = Recipe::new("arpg").only(Facet::Quality, quality);
            recipe.filter.set(Facet::Base, Some(entry.text("base")).filter(|base| !base.is_empty()));
            vec![recipe]
        }
        (Section::Affix, _) if entry.flag("attribute") => vec![Recipe::new("roguelike")],
        (Section::Affix, _) => {
            let level = |entry: &Entry| entry.fields.get("level").and_then(|level| level.as_f64()).unwrap_or(1.0);
            let bases = tables.entries(Section::Base).filter(|base| level(base) >= level(entry));
            let rare = bases.map(|base| Recipe::new("arpg").only(Facet::Base, &base.id).only(Facet::Quality, "rare"));
            rare.chain([Recipe::new("arpg").only(Facet::Quality, "unique")]).collect()
        }
        (Section::Bank | Section::Phrase, _) => [
            vec![Recipe::default()],
            each(Recipe::default(), Facet::Rarity, Section::Rarity),
            vec![Recipe::new("arpg")],
            each(Recipe::new(MAGIC_PRESET), Facet::Kind, Section::Kind),
        ]
        .concat(),
        _ => presets.collect(),
    }
}

/// The words by which to know a bank's or a phrase's work: the user's own, if there are any.
fn telltales(tables: &Tables, entry: &Entry) -> Vec<String> {
    let is_meant = |phrase: &&Entry| match entry.section {
        Section::Bank => bank_of(&phrase.id) == entry.id,
        _ => entry.section == Section::Phrase && phrase.id == entry.id,
    };
    let mut phrases: Vec<_> = tables.entries(Section::Phrase).filter(is_meant).filter(|it| !it.flag("off")).collect();
    let is_own = |phrase: &&Entry| tables.overlay().change(Section::Phrase, &phrase.id).is_some();
    if phrases.iter().any(is_own) {
        phrases.retain(is_own);
    } else if phrases.iter().all(|phrase| phrase.flag("pattern")) {
        // Patterns are mostly other banks' words, and cannot be told from each other.
        phrases.clear();
    }
    let longest_words = |phrase: &Entry| {
        let step = if phrase.flag("pattern") { 2 } else { 1 };
        let words = phrase.text("text").split(['{', '}']).step_by(step).max_by_key(|words| words.len());
        words.map(|words| words.trim().to_lowercase()).filter(|words| words.len() > 2 || step == 1)
    };
    phrases.into_iter().filter_map(longest_words).collect()
}

fn shows(card: &Card, entry: &Entry, telltales: &[String]) -> bool {
    let (item, id, name) = (&card.item, entry.id.as_str(), name_of(entry));
    match entry.section {
        Section::Kind => *item.kind == *id || entry.fields.contains_key("takes"),
        Section::Base => *item.base == *id,
        Section::Rarity => *item.rarity == *id,
        Section::Quality => *item.quality == *id,
        Section::Material | Section::Construction => *item.material == *id || *item.secondary == *id,
        Section::Affix => item.affixes.iter().any(|affix| *affix.id == *id),
        Section::Unique | Section::Piece => item.name == name,
        Section::Set => item.set.as_ref().is_some_and(|set| *set.id == *id),
        Section::Part => item.parts.iter().any(|part| **part == *name || **part == *id),
        Section::Stat => item.stats.get(name).is_some(),
        Section::Term => card.look.terms.iter().any(|term| *term.1 == *name && term.2 == entry.text("text")),
        Section::Bank | Section::Phrase if !telltales.is_empty() => {
            let text = format!("{} {}", item.name, item.description).to_lowercase();
            telltales.iter().any(|words| text.contains(words.as_str()))
        }
        _ => true,
    }
}

/// Cards that are given this theme, power or curse, and the recipe that is likeliest to roll more of them.
fn roll_magic(generator: &mut Generator, entry: &Entry, seed: &str) -> Option<Sampling> {
    let cards = generator.sample_with(entry.section, &entry.id, seed, SHOWN as u64).ok()?;
    let item = &cards.first()?.item;
    let mut recipe = Recipe::new(MAGIC_PRESET);
    match entry.section {
        Section::Curse => recipe = recipe.only(Facet::Curse, "cursed"),
        Section::Theme => recipe = recipe.only(Facet::Theme, &entry.id),
        _ => {
            recipe = recipe.only(Facet::Base, &item.base).only(Facet::Rarity, &item.rarity);
            recipe.filter.set(Facet::Theme, item.theme.as_deref());
        }
    }
    if generator.odds(&recipe, Facet::Kind).is_err() {
        recipe = Recipe::new(MAGIC_PRESET);
    }
    Some(Sampling { cards: cards.into_iter().map(Arc::new).collect(), recipe, are_apt: true })
}

/// Rolls until a few cards show the entry. If none does, any few will do.
pub fn roll(editor: Editor, generator: &mut Generator, entry: &Entry, seed: &str) -> Sampling {
    if matches!(entry.section, Section::Theme | Section::Power | Section::Curse) {
        return roll_magic(generator, entry, seed).unwrap_or_default();
    }
    let (recipes, telltales) = (recipes(editor, generator, entry), telltales(generator.tables(), entry));
    let (mut request, mut samples) = (Request::new(seed), Sampling::default());
    let searched = SEARCHED.min(MOST_COMPARISONS / telltales.len().max(1));
    request.count = (searched / recipes.len().max(1)).max(SHOWN) as u64;
    for (recipe, at) in recipes.into_iter().zip(0..) {
        (request.recipe, request.start) = (recipe, at * request.count);
        let Ok(cards) = generator.cards(&request) else { continue };
        let (was_empty, room) = (samples.cards.is_empty(), SHOWN - samples.cards.len());
        samples.cards.extend(cards.filter(|card| shows(card, entry, &telltales)).take(room).map(Arc::new));
        if was_empty {
            samples.recipe = request.recipe.clone();
        }
        if samples.cards.len() == SHOWN {
            break;
        }
    }
    samples.are_apt = !samples.cards.is_empty();
    if !samples.are_apt {
        samples.recipe = Recipe::default();
        let plain = Request::new(seed);
        samples.cards.extend(generator.cards(&plain).into_iter().flatten().take(SHOWN).map(Arc::new));
    }
    samples
}
