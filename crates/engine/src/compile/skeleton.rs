//! The part of an item that the drop table settles, and what follows from it.

use crate::base::Weight;
use crate::compile::Facet;
use crate::compile::facts::Facts;
use crate::compile::grammar::Topic;
use crate::compile::rules::Rules;

/// Positions in the lists of [`Rules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Skeleton {
    pub preset: usize,
    pub base: usize,
    pub material: usize,
    pub rarity: usize,
    pub quality: usize,
    pub special: Option<usize>,
}

const TIERS: [&str; 7] = ["0", "1", "2", "3", "4", "5", "6"];

impl Skeleton {
    fn facts_without_material(&self, rules: &Rules) -> Facts {
        rules.presets[self.preset].facts
            | rules.bases[self.base].head.facts
            | rules.rarities[self.rarity].head.facts
            | rules.qualities[self.quality].head.facts
    }

    pub fn facts(&self, rules: &Rules) -> Facts {
        let facts = self.facts_without_material(rules) | rules.materials[self.material].head.facts;
        if rules.bases[self.base].plural { facts | rules.plural } else { facts }
    }

    /// The id that it has under a facet. Only armor has a make.
    pub fn facet<'a>(&self, rules: &'a Rules, facet: Facet) -> Option<&'a str> {
        Some(match facet {
            Facet::Kind => &rules.bases[self.base].kind,
            Facet::Base => &rules.bases[self.base].head.id,
            Facet::Rarity => &rules.rarities[self.rarity].head.id,
            Facet::Material => &rules.materials[self.material].head.id,
            Facet::Quality => &rules.qualities[self.quality].head.id,
            Facet::Make => rules.materials[self.material].make.filter(|_| &*rules.bases[self.base].kind == "armor")?,
            Facet::Tier => TIERS.get(usize::from(rules.rarities[self.rarity].tier))?,
        })
    }

    /// Its price before spread and affixes.
    pub fn list_price(&self, rules: &Rules) -> f64 {
        rules.bases[self.base].price
            * rules.rarities[self.rarity].price
            * rules.materials[self.material].price
            * rules.qualities[self.quality].price
    }

    /// The second materials or constructions that it may have.
    pub fn seconds<'a>(&self, rules: &'a Rules) -> &'a [(usize, Weight)] {
        let table = rules.table_for(&rules.presets[self.preset].second, &self.facts(rules));
        table.map_or(&[], |table| &table.1.rows)
    }

    /// A construction is a fact of the whole item; a second material only of the parts that are made of it.
    pub fn construction_facts(rules: &Rules, second: usize) -> Facts {
        let second = &rules.materials[second];
        if second.is_construction { second.head.facts } else { Facts::default() }
    }

    pub fn possible_parts<'a>(&self, rules: &'a Rules, second: usize) -> impl Iterator<Item = usize> + use<'a> {
        let facts = self.facts(rules) | Self::construction_facts(rules, second);
        rules.bases[self.base].parts.iter().copied().filter(move |&part| rules.parts[part].when.holds(&facts))
    }

    /// The affixes that a draw may land on: attributes, or the ordinary ones.
    pub fn drawable<'a>(&self, rules: &'a Rules, attributes: bool) -> impl Iterator<Item = usize> + use<'a> {
        let (base, facts) = (&rules.bases[self.base], self.facts(rules));
        (0..rules.affixes.len()).filter(move |&at| {
            let affix = &rules.affixes[at];
            affix.attribute == attributes && affix.head.on && affix.weight > Weight::ZERO && affix.fits(base, &facts)
        })
    }

    /// Every affix that it could have.
    pub fn possible_affixes(&self, rules: &Rules) -> impl Iterator<Item = usize> + use<> {
        let mut affixes = Vec::new();
        if let Some(special) = self.special {
            affixes.extend(&rules.specials[special].affixes);
            return affixes.into_iter();
        }
        let layouts = rules.qualities[self.quality].layouts.iter().filter(|layout| layout.1 > Weight::ZERO);
        let has_room = |side: usize| layouts.clone().any(|layout| layout.0[side] > 0);
        if has_room(0) || has_room(1) {
            affixes.extend(self.drawable(rules, false).filter(|&affix| has_room(rules.affixes[affix].side as usize)));
        }
        if rules.presets[self.preset].attributes {
            affixes.extend(self.drawable(rules, true));
        }
        affixes.into_iter()
    }

    pub fn topic<'a>(&self, rules: &'a Rules, second: usize, parts: &'a [usize], affixes: &'a [usize]) -> Topic<'a> {
        let facts = self.facts_without_material(rules) | Self::construction_facts(rules, second);
        Topic { rules, facts, base: self.base, material: self.material, second, parts, affixes }
    }

    /// For error messages.
    pub fn describe(&self, rules: &Rules) -> String {
        format!(
            "the {} {} {} ({} quality)",
            rules.rarities[self.rarity].head.name,
            rules.materials[self.material].head.name,
            rules.bases[self.base].head.id,
            rules.qualities[self.quality].head.name,
        )
    }
}
