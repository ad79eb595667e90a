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
    /// The rule that gives its bonus.
    pub bonus: Option<usize>,
    /// The marks of the topics that its game terms settle.
    pub topics: Vec<u16>,
}

impl Profile {
    fn new(rules: &Rules, skeleton: &Skeleton) -> Self {
        let facts = skeleton.facts(rules);
        let (base, kind) = (&rules.bases[skeleton.base], rules.kind_of(skeleton.base));
        let own = rules.stats.iter().enumerate();
        let own = own.filter(|(_, stat)| kind.has_stats && stat.head.on && stat.when.holds(&facts));
        let stats = own.filter_map(|(at, stat)| {
            let factor = skeleton.material(rules).map_or(1.0, |material| material.stats[at]);
            Some((at, stat.values.get(skeleton.rarity)? * base.stats[at] * factor))
        });
        let (mut attributes, mut affixes) = (Vec::new(), Vec::new());
        if rules.presets[skeleton.preset].attributes {
            attributes.extend(skeleton.attributes(rules).map(|affix| affix as u16));
        }
        if !rules.qualities[skeleton.quality].layouts.is_empty() {
            affixes.extend(skeleton.affixes(rules).map(|affix| affix as u16));
        }
        let seconds = skeleton.seconds(rules).to_vec();
        let constructions = seconds.iter().map(|second| Skeleton::construction_facts(rules, Some(second.0)));
        let tested = constructions.fold(Facts::default(), |all, one| all | one);
        let part = |&at: &usize| {
            let part = &rules.parts[at];
            let is_settled = part.when.mask() & tested == Facts::default();
            (!is_settled || part.when.holds(&facts)).then_some((at as u16, part.head.key, is_settled))
        };
        let settling = rules.terms.iter().filter(|term| !term.topics.is_empty());
        Self {
            facts,
            seconds,
            parts: base.parts.iter().filter(|_| kind.has_parts).filter_map(part).collect(),
            stats: stats.collect(),
            attributes,
            affixes,
            bonus: rules.bonuses.iter().position(|rule| rule.when.holds(&facts)),
            topics: settling.filter(|term| term.when.holds(&facts)).flat_map(|term| &term.topics).copied().collect(),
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
