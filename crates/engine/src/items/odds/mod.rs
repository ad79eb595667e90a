//! Exact odds: sums over the same rows that rolls are drawn from.

mod affixes;
mod any_item;
mod causes;
mod phrases;
mod sources;
mod spread;
mod tuning;
mod wanted;

pub use causes::Cause;
pub use phrases::{PhraseShares, ShareOf};
pub use sources::{DropChance, DropOdds};
pub use spread::{LevelSample, Measure, Outlier, Spread};
pub use tuning::read_chance;

use std::sync::Arc;

use crate::compile::drop_table::{DropTable, Row, WHOLE};
use crate::compile::rules::Rules;
use crate::compile::{Facet, Filter, Recipe};
use crate::content::Section;
use crate::items::pool::{Pool, keeps, kept};
use crate::items::{Error, Generator, Origin};

/// One outcome and its chance.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Share {
    /// The outcome's id.
    pub id: Arc<str>,
    /// Its name, made distinct from the others'.
    pub name: Arc<str>,
    /// From 0 to 1.
    pub chance: f64,
}

/// One choice on the way to an item.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Step {
    /// What was being chosen.
    pub section: Section,
    /// The table that it was drawn from. A unique or set piece has none, and carries its own weight.
    pub table: Option<Arc<str>>,
    /// What came up, with its chance given the steps before.
    pub share: Share,
    /// What a user would change to make it likelier.
    pub cause: Cause,
}

/// Why an item is what it is.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Explanation {
    /// The chain of choices, first to last.
    pub steps: Vec<Step>,
    /// Their product: the chance of this skeleton with no filter.
    pub chance: f64,
    /// Its chance under the filter that it was rolled with, if that is any different.
    pub filtered: Option<f64>,
}

/// Masses are exact to about 17 digits, so rounding to 14 gives 0.5 and not 0.49999999999999994.
fn tidy(chance: f64) -> f64 {
    let mut scale = 1e14;
    while chance > 0.0 && chance * scale < 1e13 {
        scale *= 10.0;
    }
    (chance * scale).round() / scale
}

fn chance(mass: u64, total: u64) -> f64 {
    if total == 0 { 0.0 } else { tidy(mass as f64 / total as f64) }
}

/// How many drops it takes to see something of this `chance` at least once with this `confidence`.
///
/// ```
/// assert_eq!(lootwright_engine::drops_needed(0.01, 0.5), Some(69));
/// assert_eq!(lootwright_engine::drops_needed(0.01, 0.9), Some(230));
/// assert_eq!(lootwright_engine::drops_needed(0.0, 0.9), None);
/// ```
pub fn drops_needed(chance: f64, confidence: f64) -> Option<u64> {
    // The margin keeps a result that is whole on paper, such as 1 drop at 50%, from rounding up.
    let drops = (-confidence).ln_1p() / (-chance.min(1.0)).ln_1p() * (1.0 - 1e-12);
    (chance > 0.0 && drops.is_finite()).then(|| (drops.ceil() as u64).max(1))
}

/// A row's place in the order in which a facet's outcomes are listed, and its name there.
fn outcome(rules: &Rules, row: &Row, facet: Facet) -> Option<(usize, Share)> {
    let skeleton = &row.skeleton;
    let id = skeleton.facet(rules, facet)?;
    let (order, name) = match facet {
        Facet::Base => {
            let name = &rules.bases[skeleton.base].head.name;
            let is_shared = rules.bases.iter().filter(|base| base.head.name == *name).count() > 1;
            (skeleton.base, if is_shared { id.replace('-', " ").into() } else { name.clone() })
        }
        Facet::Rarity => (skeleton.rarity, rules.rarities[skeleton.rarity].head.name.clone()),
        Facet::Material => (skeleton.material?, skeleton.material(rules)?.head.name.clone()),
        Facet::Quality => (skeleton.quality, rules.qualities[skeleton.quality].head.name.clone()),
        Facet::Tier => (rules.rarities[skeleton.rarity].tier.into(), format!("tier {id}").into()),
        Facet::Kind => (rules.kind_of(skeleton.base).order as usize, rules.kind_of(skeleton.base).head.name.clone()),
        Facet::Theme => (skeleton.enchantment?.theme, rules.themes[skeleton.enchantment?.theme].head.name.clone()),
        Facet::Curse => (usize::from(skeleton.is_cursed()), id.into()),
        Facet::Make => (usize::from(id == "hard"), id.into()),
    };
    Some((order, Share { id: id.into(), name, chance: 0.0 }))
}

/// Adds up `rows` by facet. Every outcome of `listed` is included, even at no chance.
fn tally(rules: &Rules, facet: Facet, listed: &DropTable, rows: impl Iterator<Item = Row>) -> Vec<Share> {
    let mut masses: rustc_hash::FxHashMap<&str, u64> = rustc_hash::FxHashMap::default();
    let mut total = 0;
    for row in rows {
        total += row.mass;
        *masses.entry(row.skeleton.facet(rules, facet).unwrap_or_default()).or_default() += row.mass;
    }
    let mut shares: Vec<(usize, Share)> = Vec::new();
    let mut seen = rustc_hash::FxHashSet::default();
    for row in
        kept(listed, rules, &Filter::default(), None, facet).filter(|row| seen.insert(row.skeleton.facet(rules, facet)))
    {
        if let Some((order, mut share)) = outcome(rules, &row, facet) {
            share.chance = chance(masses.get(&*share.id).copied().unwrap_or_default(), total);
            shares.push((order, share));
        }
    }
    shares.sort_by_key(|(order, _)| *order);
    shares.into_iter().map(|share| share.1).collect()
}

impl Generator {
    /// The chance of each outcome that can occur under a recipe.
    ///
    /// ```
    /// use lootwright_engine::{Facet, Generator, Recipe, Request};
    ///
    /// let mut generator = Generator::for_request(&Request::new(""))?;
    /// let steel_weapons = Recipe::default().only(Facet::Kind, "weapon").only(Facet::Material, "steel");
    /// let common = &generator.odds(&steel_weapons, Facet::Rarity)?[1];
    /// assert_eq!(format!("{} {:.2}%", common.id, common.chance * 100.0), "common 78.38%");
    /// # Ok::<(), lootwright_engine::Error>(())
    /// ```
    pub fn odds(&mut self, recipe: &Recipe, by: Facet) -> Result<Vec<Share>, Error> {
        let pool = self.pool(recipe)?;
        let rows = kept(&pool.drops, self.rules(), &recipe.filter, None, by);
        let mut shares = tally(self.rules(), by, &pool.drops, rows);
        shares.retain(|share| share.chance > 0.0);
        Ok(shares)
    }

    /// All that the preset offers under a facet. What cannot occur beside the recipe's other filters has chance 0.
    pub fn choices(&mut self, recipe: &Recipe, facet: Facet) -> Result<Vec<Share>, Error> {
        let whole = self.drops(&Recipe::new(&recipe.preset))?;
        // Setting the facet to anything at all has the side effect that choosing it would have on the tier.
        let drops = self.drops(&recipe.clone().only(facet, ""))?;
        let rules = self.rules();
        let rows = kept(&drops, rules, &recipe.filter, Some(facet), facet);
        Ok(tally(rules, facet, &whole, rows))
    }

    /// Each row of a table, with its share of the unfiltered drops that draw from that table under `preset`.
    pub fn row_shares(&mut self, preset: &str, table: &str) -> Result<Vec<Share>, Error> {
        let recipe = self.recipe_for_table(preset, table)?;
        let drops = self.drops(&recipe)?;
        let tables = &self.rules().tables;
        let unknown = || Error::unknown("table", table, tables.iter().map(|table| &*table.id));
        let position = tables.iter().position(|known| &*known.id == table).ok_or_else(unknown)?;
        let rules = self.rules();
        let table = &rules.tables[position];
        let mut masses: rustc_hash::FxHashMap<usize, u64> = rustc_hash::FxHashMap::default();
        for row in &drops.rows {
            if let Some(node) = drops.chain(row).find(|node| node.table == Some(position)) {
                *masses.entry(node.choice).or_default() += row.mass;
            }
        }
        // No stage draws from a table of second materials, whose shares are simply its weights'.
        let is_drawn = !masses.is_empty();
        let part = |row: &(usize, crate::base::Weight)| {
            if is_drawn { masses.get(&row.0).copied().unwrap_or_default() as f64 } else { row.1.get() }
        };
        let total: f64 = table.rows.iter().map(part).sum();
        let share = |row| {
            let head = rules.head(table.of, (row as &(usize, crate::base::Weight)).0);
            let chance = if total > 0.0 { tidy(part(row) / total) } else { 0.0 };
            Share { id: head.id.clone(), name: head.name.clone(), chance }
        };
        Ok(table.rows.iter().map(share).collect())
    }

    /// The section, id and name of everything that is switched on and yet cannot drop under any preset.
    pub fn never_drops(&mut self) -> Result<Vec<(Section, Share)>, Error> {
        let drops = self.all_drops()?;
        let never = crate::compile::reach::never(self.rules(), &drops).into_iter();
        Ok(never
            .map(|(section, head)| (section, Share { id: head.id.clone(), name: head.name.clone(), chance: 0.0 }))
            .collect())
    }

    /// The ids of the affixes that a unique or set piece of this base could be given: those that fit some item of it.
    pub fn affixes_for(&mut self, base: &str) -> Result<Vec<Arc<str>>, Error> {
        let drops = self.all_drops()?;
        let rules = self.rules();
        let Some(at) = rules.bases.iter().position(|known| &*known.head.id == base) else { return Ok(Vec::new()) };
        let rows = drops.iter().flat_map(|drops| &drops.rows).filter(|row| row.skeleton.base == at);
        let items: Vec<_> = rows.map(|row| row.skeleton.facts(rules)).collect();
        let affixes = rules.affixes.iter().filter(|affix| affix.head.on && !affix.attribute);
        let fitting = affixes.filter(|affix| items.iter().any(|facts| affix.fits(&rules.bases[at], facts)));
        Ok(fitting.map(|affix| affix.head.id.clone()).collect())
    }

    fn all_drops(&mut self) -> Result<Vec<Arc<DropTable>>, Error> {
        let presets: Vec<Recipe> = self.rules().presets.iter().flat_map(|preset| preset.recipes()).collect();
        presets.iter().map(|recipe| self.drops(recipe)).collect()
    }

    /// The chain of odds that gave an item its skeleton.
    pub fn explain(&mut self, origin: &Origin) -> Result<Explanation, Error> {
        self.roll_origin(origin)?;
        let pool: Arc<Pool> = self.pool(&origin.recipe)?;
        let rules = self.rules();
        let mut explanation = Explanation { steps: Vec::new(), chance: 0.0, filtered: None };
        let skeleton = self.rolled.skeleton;
        let Some(row) = pool.drops.row_of(&skeleton) else { return Ok(explanation) };
        let step = |section, choice, table, chance, cause| {
            let head = rules.head(section, choice);
            Step { section, table, share: Share { id: head.id.clone(), name: head.name.clone(), chance }, cause }
        };
        for (node, cause) in causes::of_row(&pool.drops, row) {
            let table = node.table.map(|table| rules.tables[table].id.clone());
            explanation.steps.push(step(node.section, node.choice, table, chance(node.ratio, WHOLE), cause));
        }
        let theme = skeleton.enchantment.map(|enchantment| enchantment.theme);
        let of_theme = || pool.drops.split(row).filter(|part| part.skeleton.enchantment.map(|it| it.theme) == theme);
        let mass = of_theme().map(|part| part.mass).sum();
        let cause = if pool.drops.magic(row).offers.len() > 1 { Cause::Weight } else { Cause::OnlyChoice };
        explanation.steps.extend(theme.map(|theme| step(Section::Theme, theme, None, chance(mass, row.mass), cause)));
        explanation.chance = chance(mass, WHOLE);
        let kept_mass: u64 = of_theme()
            .filter(|part| keeps(&origin.recipe.filter, rules, &part.skeleton, None))
            .map(|part| part.mass)
            .sum();
        let is_narrowed = pool.rows().count() < pool.drops.rows.len() || kept_mass < mass;
        explanation.filtered = (is_narrowed && kept_mass > 0).then(|| chance(kept_mass, pool.mass()));
        Ok(explanation)
    }
}
