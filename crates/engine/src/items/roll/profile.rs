//! What follows from a skeleton alone, worked out once for all the items that share it.

use rustc_hash::FxHashMap;
use std::sync::Arc;

use crate::base::Weight;
use crate::compile::facts::Facts;
use crate::compile::rules::Rules;
use crate::compile::skeleton::Skeleton;

/// Keeps memory flat however many skeletons the tables have.
const MAX_REMEMBERED: usize = 4096;

#[derive(Debug, Default)]
pub(super) struct Profile {
    pub facts: Facts,
    pub seconds: Vec<(usize, Weight)>,
    /// The parts that it may have: position, key, and whether that holds whatever the construction.
    pub parts: Vec<(u16, u64, bool)>,
    /// Each stat that it has of itself, with its value before the spread.
    pub stats: Vec<(usize, f64)>,
    pub attributes: Vec<u16>,
    pub affixes: Vec<u16>,
}

impl Profile {
    fn new(rules: &Rules, skeleton: &Skeleton) -> Self {
        let facts = skeleton.facts(rules);
        let (base, material) = (&rules.bases[skeleton.base], &rules.materials[skeleton.material]);
        let own = rules.stats.iter().enumerate().filter(|(_, stat)| stat.head.on && stat.when.holds(&facts));
        let stats = own.filter_map(|(at, stat)| {
            Some((at, stat.values.get(skeleton.rarity)? * base.stats[at] * material.stats[at]))
        });
        let drawable = |attributes: bool, is_needed: bool| {
            if is_needed {
                skeleton.drawable(rules, attributes).map(|affix| affix as u16).collect()
            } else {
                Vec::new()
            }
        };
        let seconds = skeleton.seconds(rules).to_vec();
        let constructions = seconds.iter().map(|second| Skeleton::construction_facts(rules, second.0));
        let tested = constructions.fold(Facts::default(), |all, one| all | one);
        let part = |&at: &usize| {
            let part = &rules.parts[at];
            let is_settled = part.when.mask() & tested == Facts::default();
            (!is_settled || part.when.holds(&facts)).then_some((at as u16, part.head.key, is_settled))
        };
        Self {
            facts,
            seconds,
            parts: base.parts.iter().filter_map(part).collect(),
            stats: stats.collect(),
            attributes: drawable(true, rules.presets[skeleton.preset].attributes),
            affixes: drawable(false, !rules.qualities[skeleton.quality].layouts.is_empty()),
        }
    }
}

#[derive(Debug, Default)]
pub(super) struct Profiles(FxHashMap<Skeleton, Arc<Profile>>);

impl Profiles {
    pub fn of(&mut self, rules: &Rules, skeleton: Skeleton) -> Arc<Profile> {
        if self.0.len() > MAX_REMEMBERED {
            self.0.clear();
        }
        self.0.entry(skeleton).or_insert_with(|| Arc::new(Profile::new(rules, &skeleton))).clone()
    }
}
