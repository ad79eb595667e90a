//! Exact answers about a source: what it drops, how often, and how long it takes to collect.

use indexmap::IndexMap;
use std::collections::BTreeMap;

use super::tidy;
use super::wanted::{Wanted, grade};
use crate::compile::Facet;
use crate::compile::rules::Rules;
use crate::drops::exact::Solver;
use crate::drops::plan::Plan;
use crate::drops::{Hunt, Kill, SourceError};
use crate::items::kills::{Filled, is_called, some_of};
use crate::items::pool::kept;
use crate::items::roll::mean_price;
use crate::items::{Error, Generator};

/// How often one kill drops something.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DropChance {
    /// What drops.
    pub name: String,
    /// The chance of at least one, from 0 to 1.
    pub chance: f64,
    /// The mean quantity.
    pub mean: f64,
}

/// All that one kill can drop.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DropOdds {
    /// Likeliest first. Generated items are listed by grade and kind, as "rare weapon", and each unique and set piece
    /// by its own name as well.
    pub drops: Vec<DropChance>,
    /// The expected worth of it all, in gold.
    pub gold: f64,
    /// False if that counts some items at their list price, before the spread of their stats and their affixes.
    pub is_gold_exact: bool,
    /// What was taken for granted in reading it from a game's files.
    pub assumes: Vec<String>,
    /// The names of the item sets of which it drops every piece.
    pub sets: Vec<String>,
}

/// A source with the item table's rows for each of its orders.
struct Odds<'a> {
    rules: &'a Rules,
    plan: Plan,
    recipes: Vec<Option<Filled>>,
}

impl Odds<'_> {
    /// From each name that is listed, to the leaves that can give it and the chance that they do.
    fn outcomes(&self) -> IndexMap<String, Vec<(usize, f64)>> {
        let mut outcomes: IndexMap<String, Vec<(usize, f64)>> = IndexMap::new();
        for (at, leaf) in self.plan.leaves.iter().enumerate() {
            if let Some((name, _)) = leaf.as_stack() {
                outcomes.entry(name).or_default().push((at, 1.0));
            }
            let Some((_, pool)) = &self.recipes[at] else { continue };
            let mut masses: IndexMap<[&str; 2], u64> = IndexMap::new();
            for row in pool.rows() {
                let (rules, skeleton) = (self.rules, &row.skeleton);
                let sort = [&*grade(rules, skeleton).name, &rules.kind_of(skeleton.base).head.name];
                let special = skeleton.special.map(|special| [&*rules.specials[special].head.name, ""]);
                special.into_iter().chain([sort]).for_each(|name| *masses.entry(name).or_default() += row.mass);
            }
            for (name, mass) in masses {
                let name = name.join(" ").trim_end().to_owned();
                outcomes.entry(name).or_default().push((at, mass as f64 / pool.mass() as f64));
            }
        }
        outcomes
    }

    /// For each leaf, from a set of the wanted drops, as bits, to the chance that it gives a thing that is just those.
    fn matches(&self, wanted: &[Wanted]) -> Vec<BTreeMap<u32, f64>> {
        let bits = |is_meant: &dyn Fn(&Wanted) -> bool| -> u32 {
            (0..).zip(wanted).filter(|(_, wanted)| is_meant(wanted)).map(|(place, _)| 1 << place).sum()
        };
        let of_leaf = |at: usize| {
            let mut chances = BTreeMap::new();
            if let Some((name, _)) = self.plan.leaves[at].as_stack() {
                chances.insert(bits(&|wanted| is_called(&name, &wanted.name)), 1.0);
            } else if let Some((recipe, pool)) = &self.recipes[at]
                && wanted.iter().any(Wanted::means_items)
            {
                let mut masses: BTreeMap<u32, u64> = BTreeMap::new();
                for row in kept(&pool.drops, self.rules, &recipe.filter, None, Facet::Theme) {
                    *masses.entry(bits(&|wanted| wanted.means(self.rules, &row.skeleton))).or_default() += row.mass;
                }
                let total = masses.values().sum::<u64>() as f64;
                chances.extend(masses.into_iter().map(|(set, mass)| (set, mass as f64 / total)));
            }
            chances.remove(&0);
            chances
        };
        (0..self.plan.leaves.len()).map(of_leaf).collect()
    }

    fn never(&self, wanted: &str) -> Error {
        let outcomes = self.outcomes();
        let choices = some_of(outcomes.keys().map(String::as_str));
        SourceError::Never { name: self.plan.name.clone(), wanted: format!("{wanted:.80}"), choices }.into()
    }

    fn complete_sets(&self, drops: &[DropChance]) -> Vec<String> {
        let is_complete = |set: usize| {
            let mut pieces =
                self.rules.specials.iter().filter(|piece| piece.set == Some(set) && piece.head.on).peekable();
            pieces.peek().is_some() && pieces.all(|piece| drops.iter().any(|drop| *drop.name == *piece.head.name))
        };
        let sets = self.rules.sets.iter().enumerate().filter(|&(set, _)| is_complete(set));
        sets.map(|(_, set)| set.head.name.to_string()).collect()
    }
}

/// The chance, for each leaf, that it gives something of a set.
fn marks(matches: &[BTreeMap<u32, f64>], set: u32) -> Vec<f64> {
    matches
        .iter()
        .map(|leaf| leaf.iter().filter(|(bits, _)| *bits & set != 0).map(|(_, chance)| chance).sum())
        .collect()
}

impl Generator {
    fn source_odds(&mut self, kill: &Kill) -> Result<Odds<'_>, Error> {
        let plan = self.plan(kill)?;
        let recipes = self.recipes_of(&plan, kill)?;
        Ok(Odds { rules: self.rules(), plan, recipes })
    }

    /// Each drop of a source, with its chance and mean quantity; and the expected gold of a kill.
    pub fn drop_odds(&mut self, kill: &Kill) -> Result<DropOdds, Error> {
        let odds = self.source_odds(kill)?;
        let (solver, leaves) = (Solver::new(&odds.plan)?, odds.plan.leaves.len());
        let marks = |parts: &[(usize, f64)]| {
            let mut marks = vec![0.0; leaves];
            parts.iter().for_each(|&(leaf, chance)| marks[leaf] += chance);
            marks
        };
        let means: Vec<f64> = (0..leaves).map(|leaf| solver.mean(&marks(&[(leaf, 1.0)]))).collect::<Result<_, _>>()?;
        let mut drops = Vec::new();
        for (name, parts) in odds.outcomes() {
            let mean = parts.iter().map(|&(leaf, chance)| means[leaf] * chance).sum();
            drops.push(DropChance { name, chance: tidy(solver.chance(&marks(&parts))?), mean: tidy_mean(mean) });
        }
        drops.retain(|drop| drop.chance > 0.0);
        drops.sort_by(|one, other| other.chance.total_cmp(&one.chance));

        let (mut gold, mut is_gold_exact) = (0.0, true);
        for ((leaf, recipe), mean) in odds.plan.leaves.iter().zip(&odds.recipes).zip(means) {
            let (price, is_exact) = match recipe {
                Some((_, pool)) => mean_price(odds.rules, pool),
                None => (leaf.as_stack().map_or(0.0, |(_, worth)| worth), true),
            };
            gold += price * mean;
            is_gold_exact &= is_exact;
        }
        let (sets, assumes) = (odds.complete_sets(&drops), odds.plan.assumes.iter().cloned().collect());
        Ok(DropOdds { drops, gold: tidy_mean(gold), is_gold_exact, assumes, sets })
    }

    /// How often a source drops one thing: a name that [`drop_odds`](Self::drop_odds) lists, words for items such as
    /// "frost longsword", or the name of an item set, for any piece of it.
    pub fn drop_chance(&mut self, kill: &Kill, name: &str) -> Result<DropChance, Error> {
        let odds = self.source_odds(kill)?;
        let mut wanted = Wanted::read(odds.rules, name);
        wanted.truncate(u32::BITS as usize);
        let (solver, marks) = (Solver::new(&odds.plan)?, marks(&odds.matches(&wanted), u32::MAX));
        let (chance, mean) = (tidy(solver.chance(&marks)?), tidy_mean(solver.mean(&marks)?));
        if chance > 0.0 { Ok(DropChance { name: name.trim().to_owned(), chance, mean }) } else { Err(odds.never(name)) }
    }

    /// How many kills it takes to get each of these drops, named as for [`drop_chance`](Self::drop_chance). The name of
    /// an item set stands for all its pieces.
    pub fn hunt(&mut self, kill: &Kill, names: &[impl AsRef<str>]) -> Result<Hunt, Error> {
        let odds = self.source_odds(kill)?;
        let wanted = Wanted::read_all(odds.rules, names)?;
        let (solver, matches) = (Solver::new(&odds.plan)?, odds.matches(&wanted));
        for (place, one) in wanted.iter().enumerate() {
            if solver.chance(&marks(&matches, 1 << place))? <= 0.0 {
                return Err(odds.never(&one.name));
            }
        }
        let chances =
            (1..1 << wanted.len()).map(|set| solver.chance(&marks(&matches, set))).collect::<Result<_, _>>()?;
        Ok(Hunt::new(wanted.into_iter().map(|wanted| wanted.name).collect(), chances))
    }
}

/// Rounds to 13 digits, so that 3.75 is not 3.7499999999999996.
fn tidy_mean(mean: f64) -> f64 {
    format!("{mean:.12e}").parse().unwrap_or(mean)
}
