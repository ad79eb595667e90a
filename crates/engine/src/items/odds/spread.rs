//! How a stat and the price spread at each level of a preset. Unlike the odds, these figures come from a sample.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::compile::{Recipe, Tables};
use crate::items::{Error, Generator, Item, Origin, Request};

/// The same items are rolled every time, so a figure moves only when the tables do.
const SEED: &str = "spread";
const MOST_LEVELS: u32 = 10;
const ITEMS_TO_A_STEP: u64 = 50;

/// What is measured of each item.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Measure {
    /// Its price in gold.
    Price,
    /// The stat with this name. Items that lack it are left out.
    Stat(Arc<str>),
}

/// The lowest or highest item of a sample.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Outlier {
    /// Its stat or price.
    pub value: f64,
    /// Its name.
    pub name: String,
    /// What rolls it again.
    pub origin: Origin,
}

/// One measure at one level.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Spread {
    /// The level.
    pub level: u32,
    /// How many of the sampled items have the measure.
    pub count: usize,
    /// The lowest of them.
    pub lowest: Outlier,
    /// The values that a quarter, half and three quarters of them do not exceed.
    pub quartiles: [f64; 3],
    /// The highest of them.
    pub highest: Outlier,
}

/// Rolls the same number of items at each of up to ten levels, from the first to the preset's highest.
///
/// The work comes in short steps, so that a page can answer its user between them.
///
/// ```
/// use lootwright_engine::{Generator, LevelSample, Measure, Recipe, Request};
///
/// let generator = Generator::for_request(&Request::new(""))?;
/// let mut sample = LevelSample::new(generator.tables(), &Recipe::new("adventure"));
/// while sample.step()? {}
/// let prices = sample.spreads(&Measure::Price);
/// assert_eq!((prices[0].level, prices[9].level), (1, 20));
/// # Ok::<(), lootwright_engine::Error>(())
/// ```
#[derive(Debug)]
pub struct LevelSample {
    generator: Generator,
    recipe: Recipe,
    /// The levels that are not finished, the next one last.
    waiting: Vec<u32>,
    items: BTreeMap<u32, Vec<Item>>,
}

/// Up to [`MOST_LEVELS`] levels at even steps, with both ends.
fn levels_to(top: u32) -> impl DoubleEndedIterator<Item = u32> {
    let gaps = top.clamp(2, MOST_LEVELS) - 1;
    (0..top.min(MOST_LEVELS)).map(move |step| 1 + (step * (top - 1) + gaps / 2) / gaps)
}

impl LevelSample {
    /// How many items are rolled at each level.
    pub const SIZE: u64 = 200;

    /// Keeps the recipe's preset and filters, and ignores its level. A preset without levels has nothing to roll.
    pub fn new(tables: &Tables, recipe: &Recipe) -> Self {
        let preset = tables.presets().into_iter().find(|preset| *preset.id == recipe.preset);
        let top = preset.and_then(|preset| preset.top_party_level.or(preset.top_level)).unwrap_or(0);
        let (generator, waiting) = (Generator::new(tables.clone()), levels_to(top).rev().collect());
        Self { generator, recipe: recipe.clone(), waiting, items: BTreeMap::new() }
    }

    fn recipe_at(&self, level: u32) -> Recipe {
        let mut recipe = self.recipe.clone();
        recipe.level = Some(level);
        recipe
    }

    /// Rolls a few more items, and says whether any are left. A level at which the filters match nothing is passed over.
    pub fn step(&mut self) -> Result<bool, Error> {
        let Some(&level) = self.waiting.last() else { return Ok(false) };
        let mut request = Request::new(SEED);
        (request.recipe, request.count) = (self.recipe_at(level), ITEMS_TO_A_STEP);
        let items = self.items.entry(level).or_default();
        request.start = items.len() as u64;
        match self.generator.items(&request) {
            Ok(rolled) => items.extend(rolled),
            Err(Error::NoMatch { .. }) => {}
            Err(other) => return Err(other),
        }
        if items.is_empty() || items.len() as u64 >= Self::SIZE {
            self.waiting.pop();
        }
        Ok(!self.waiting.is_empty())
    }

    /// The names of the stats that any item so far has, in the order in which items list them.
    pub fn stats(&self) -> Vec<Arc<str>> {
        let mut names = self.generator.tables().stat_names();
        names.retain(|name| self.items.values().flatten().any(|item| item.stats.get(name).is_some()));
        names
    }

    /// A spread for each level at which any item so far has the measure, lowest level first.
    pub fn spreads(&self, measure: &Measure) -> Vec<Spread> {
        self.items.iter().filter_map(|(&level, items)| self.spread(level, items, measure)).collect()
    }

    fn spread(&self, level: u32, items: &[Item], measure: &Measure) -> Option<Spread> {
        let value = |item: &Item| match measure {
            Measure::Price => Some(item.value as f64),
            Measure::Stat(name) => item.stats.get(name),
        };
        let mut measured: Vec<_> = items.iter().filter_map(|item| Some((value(item)?, item))).collect();
        measured.sort_by(|one, other| one.0.total_cmp(&other.0));
        let outlier = |&(value, item): &(f64, &Item)| {
            let origin =
                Origin { seed: SEED.to_owned(), recipe: self.recipe_at(level), index: item.index, rerolls: Vec::new() };
            Outlier { value, name: item.name.clone(), origin }
        };
        let (lowest, highest, count) = (outlier(measured.first()?), outlier(measured.last()?), measured.len());
        let quartiles = [1, 2, 3].map(|quarters| measured[(count * quarters).div_ceil(4) - 1].0);
        Some(Spread { level, count, lowest, quartiles, highest })
    }
}
