//! The exact chance of each affix, by following every way in which `roll::affixes` can fill the groups.

use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

use super::{Share, tidy};
use crate::compile::rules::Rules;
use crate::compile::skeleton::Skeleton;
use crate::compile::{Facet, Recipe, Side};
use crate::items::{Error, Generator};

/// For all the rows of one base together.
const MAX_STEPS: usize = 20_000_000;

/// For each set of groups that is taken, as bits, the chance of getting there.
type States = BTreeMap<u128, f64>;

struct Walk {
    /// The weight of each group on each side.
    weights: Vec<[f64; 2]>,
    /// The chance that each group is filled from each side.
    filled: Vec<[f64; 2]>,
    steps: usize,
}

impl Walk {
    /// Makes one draw from every state. Only the groups in `remember` can matter to later draws.
    fn draw(&mut self, states: &States, side: usize, remember: u128) -> Result<States, Error> {
        self.steps += states.len() * self.weights.len();
        if self.steps > MAX_STEPS {
            return Err(Error::TooManyGroups);
        }
        let mut next = States::new();
        for (&taken, &chance) in states {
            let open =
                (0..self.weights.len()).filter(|&group| taken >> group & 1 == 0 && self.weights[group][side] > 0.0);
            let total: f64 = open.clone().map(|group| self.weights[group][side]).sum();
            if total == 0.0 {
                *next.entry(taken & remember).or_default() += chance;
            }
            for group in open {
                let chance = chance * self.weights[group][side] / total;
                self.filled[group][side] += chance;
                *next.entry((taken | 1 << group) & remember).or_default() += chance;
            }
        }
        Ok(next)
    }
}

/// The chance of each of `affixes`, which are all that a skeleton of this quality can have.
fn chances(rules: &Rules, skeleton: &Skeleton, affixes: &[usize], steps: &mut usize) -> Result<Vec<f64>, Error> {
    if skeleton.special.is_some() {
        return Ok(vec![1.0; affixes.len()]);
    }
    let affixes = || affixes.iter().map(|&affix| &rules.affixes[affix]);
    let mut attribute_weights = vec![0.0; rules.affixes.len()];
    for affix in affixes().filter(|affix| affix.attribute) {
        attribute_weights[affix.group_index] += affix.weight.get();
    }
    let attribute_weight = |group: usize| -> f64 { attribute_weights[group] };
    let mut groups: Vec<usize> = Vec::new();
    let mut walk = Walk { weights: Vec::new(), filled: Vec::new(), steps: *steps };
    // Attributes are drawn first, and always take their groups.
    for affix in affixes().filter(|affix| attribute_weight(affix.group_index) == 0.0) {
        let group = groups.iter().position(|&group| group == affix.group_index).unwrap_or(groups.len());
        if group == groups.len() {
            groups.push(affix.group_index);
            walk.weights.push([0.0; 2]);
            walk.filled.push([0.0; 2]);
        }
        walk.weights[group][affix.side as usize] += affix.weight.get();
    }
    if groups.len() > u128::BITS as usize {
        return Err(Error::TooManyGroups);
    }
    let with_suffixes = (0..groups.len()).filter(|&group| walk.weights[group][Side::Suffix as usize] > 0.0);
    let with_suffixes = with_suffixes.fold(0, |bits, group| bits | 1 << group);

    let layouts = &rules.qualities[skeleton.quality].layouts;
    let total: f64 = layouts.iter().map(|layout| layout.1.get()).sum();
    for &([prefixes, suffixes], weight) in layouts {
        let mut states = States::from([(0, weight.get() / total)]);
        for left in (0..prefixes).rev() {
            states = walk.draw(&states, Side::Prefix as usize, if left == 0 { with_suffixes } else { u128::MAX })?;
        }
        for left in (0..suffixes).rev() {
            states = walk.draw(&states, Side::Suffix as usize, if left == 0 { 0 } else { u128::MAX })?;
        }
    }
    *steps = walk.steps;
    let chance =
        |affix: &crate::compile::rules::Affix| match groups.iter().position(|&group| group == affix.group_index) {
            Some(group) => {
                walk.filled[group][affix.side as usize] * affix.weight.get() / walk.weights[group][affix.side as usize]
            }
            None if affix.attribute => affix.weight.get() / attribute_weight(affix.group_index),
            None => 0.0,
        };
    Ok(affixes().map(chance).collect())
}

impl Generator {
    /// The chance that a drop of this base has each affix, under a recipe. Those that it cannot have are at 0.
    pub fn affix_odds(&mut self, recipe: &Recipe, base: &str) -> Result<Vec<Share>, Error> {
        let pool = self.pool(&recipe.clone().only(Facet::Base, base))?;
        let rules = self.rules();
        let mut totals = vec![0.0; rules.affixes.len()];
        let mut known: FxHashMap<(usize, Vec<usize>), Vec<f64>> = FxHashMap::default();
        let mut steps = 0;
        for row in pool.rows() {
            steps += rules.affixes.len() / 8;
            if steps > MAX_STEPS {
                return Err(Error::TooManyGroups);
            }
            let key = (row.skeleton.quality, row.skeleton.possible_affixes(rules).collect::<Vec<_>>());
            if !known.contains_key(&key) {
                known.insert(key.clone(), chances(rules, &row.skeleton, &key.1, &mut steps)?);
            }
            for (&affix, chance) in key.1.iter().zip(&known[&key]) {
                totals[affix] += chance * row.mass as f64 / pool.mass() as f64;
            }
        }
        let affixes = rules.affixes.iter().zip(totals).filter(|(affix, _)| affix.head.on);
        let share = |(affix, chance): (&crate::compile::rules::Affix, f64)| Share {
            id: affix.head.id.clone(),
            name: affix.head.name.clone(),
            chance: tidy(chance),
        };
        Ok(affixes.map(share).collect())
    }
}
