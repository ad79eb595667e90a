//! How long it takes to collect things when each drop is one item of a recipe.

use std::collections::BTreeMap;

use super::chance;
use super::wanted::Wanted;
use crate::compile::{Facet, Recipe};
use crate::drops::{Hunt, SourceError};
use crate::items::kills::some_of;
use crate::items::pool::kept;
use crate::items::{Error, Generator};

impl Generator {
    /// As [`hunt`](Self::hunt), where a kill is one item of `recipe`.
    ///
    /// ```
    /// use lootwright_engine::{Generator, Recipe, Request};
    ///
    /// let hunt = Generator::for_request(&Request::new(""))?.item_hunt(&Recipe::default(), &["mythical"])?;
    /// assert_eq!((hunt.mean().round(), hunt.kills_for(0.5)), (100.0, 69));
    /// # Ok::<(), lootwright_engine::Error>(())
    /// ```
    pub fn item_hunt(&mut self, recipe: &Recipe, names: &[impl AsRef<str>]) -> Result<Hunt, Error> {
        let pool = self.pool(recipe)?;
        let rules = self.rules();
        let wanted = Wanted::read_all(rules, names)?;
        // From a set of the wanted drops, as bits, to the mass of the items that are just those.
        let mut masses: BTreeMap<u32, u64> = BTreeMap::new();
        for row in kept(&pool.drops, rules, &recipe.filter, None, Facet::Theme) {
            let met = (0..).zip(&wanted).filter(|(_, wanted)| wanted.means(rules, &row.skeleton));
            *masses.entry(met.map(|(place, _)| 1 << place).sum()).or_default() += row.mass;
        }
        let total = masses.values().sum();
        let any_of = |set: u32| chance(masses.iter().filter(|met| met.0 & set != 0).map(|met| met.1).sum(), total);
        if let Some((_, never)) = (0..).zip(&wanted).find(|(place, _)| any_of(1 << place) == 0.0) {
            return Err(self.never_among_items(recipe, &never.name)?);
        }
        let chances = (1..1 << wanted.len()).map(any_of).collect();
        Ok(Hunt::new(wanted.into_iter().map(|wanted| wanted.name).collect(), chances))
    }

    fn never_among_items(&mut self, recipe: &Recipe, wanted: &str) -> Result<Error, Error> {
        let preset = &self.rules().presets[self.preset(recipe)?];
        let (name, grade) =
            (preset.name.to_string(), if preset.quality_leads { Facet::Quality } else { Facet::Rarity });
        let shares = [self.odds(recipe, grade)?, self.odds(recipe, Facet::Kind)?].concat();
        let choices = some_of(shares.iter().map(|share| &*share.name));
        Ok(SourceError::Never { name, wanted: format!("{wanted:.80}"), choices }.into())
    }
}
