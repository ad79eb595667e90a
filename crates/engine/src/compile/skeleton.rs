//! The part of an item that the drop table settles, and what follows from it.

use crate::base::Weight;
use crate::compile::Facet;
use crate::compile::facts::Facts;
use crate::compile::grammar::Topic;
use crate::compile::magic::Enchantment;
use crate::compile::rules::{Material, Rules};

/// Positions in the lists of [`Rules`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Skeleton {
    pub preset: usize,
    pub base: usize,
    pub material: Option<usize>,
    pub rarity: usize,
    pub quality: usize,
    pub special: Option<usize>,
    /// The rows of a drop table leave this open.
    pub enchantment: Option<Enchantment>,
}

const TIERS: [&str; 7] = ["0", "1", "2", "3", "4", "5", "6"];

impl Skeleton {
    fn facts_without_material(&self, rules: &Rules) -> Facts {
        rules.presets[self.preset].facts
            | rules.bases[self.base].head.facts
            | rules.rarities[self.rarity].head.facts
            | rules.qualities[self.quality].head.facts
    }

    pub fn material<'a>(&self, rules: &'a Rules) -> Option<&'a Material> {
        self.material.map(|material| &rules.materials[material])
    }

    pub fn facts(&self, rules: &Rules) -> Facts {
        let facts = self.facts_without_material(rules) | rules.material_facts(self.material);
        if rules.bases[self.base].plural { facts | rules.plural } else { facts }
    }

    /// The same with its enchantment left open, as its row has it.
    pub fn unenchanted(self) -> Self {
        Self { enchantment: None, ..self }
    }

    pub fn is_cursed(&self) -> bool {
        self.enchantment.is_some_and(|enchantment| enchantment.is_cursed)
    }

    /// The id that it has under a facet. Only armor has a make.
    pub fn facet<'a>(&self, rules: &'a Rules, facet: Facet) -> Option<&'a str> {
        Some(match facet {
            Facet::Kind => &rules.kind_of(self.base).head.id,
            Facet::Base => &rules.bases[self.base].head.id,
            Facet::Rarity => &rules.rarities[self.rarity].head.id,
            Facet::Material => &self.material(rules)?.head.id,
            Facet::Quality => &rules.qualities[self.quality].head.id,
            Facet::Make => self.material(rules)?.make.filter(|_| &*rules.kind_of(self.base).head.id == "armor")?,
            Facet::Tier => TIERS.get(usize::from(rules.rarities[self.rarity].tier))?,
            Facet::Theme => &rules.themes[self.enchantment?.theme].head.id,
            Facet::Curse if self.is_cursed() => "cursed",
            Facet::Curse => "uncursed",
        })
    }

    /// Its price before spread and affixes.
    pub fn list_price(&self, rules: &Rules) -> f64 {
        if self.has_d20_price(rules) {
            let (fixed, straying) = self.d20_price(rules);
            return fixed + straying;
        }
        rules.bases[self.base].price
            * rules.rarities[self.rarity].price
            * self.material(rules).map_or(1.0, |material| material.price)
            * rules.qualities[self.quality].price
    }

    /// The second materials or constructions that it may have.
    pub fn seconds<'a>(&self, rules: &'a Rules) -> &'a [(usize, Weight)] {
        let table = rules.table_for(&rules.presets[self.preset].second, &self.facts(rules));
        table.filter(|_| rules.kind_of(self.base).has_second).map_or(&[], |table| &table.1.rows)
    }

    /// A construction is a fact of the whole item; a second material only of the parts that are made of it.
    pub fn construction_facts(rules: &Rules, second: Option<usize>) -> Facts {
        rules.material_facts(second.filter(|&second| rules.materials[second].is_construction))
    }

    /// Each second material that can come up, or else just `None`.
    pub fn possible_seconds(&self, rules: &Rules) -> Vec<Option<usize>> {
        let seconds = self.seconds(rules).iter().filter(|row| row.1 > Weight::ZERO);
        let seconds: Vec<_> = seconds.map(|row| Some(row.0)).collect();
        if seconds.is_empty() { vec![None] } else { seconds }
    }

    pub fn possible_parts<'a>(&self, rules: &'a Rules, second: Option<usize>) -> impl Iterator<Item = usize> + use<'a> {
        let facts = self.facts(rules) | Self::construction_facts(rules, second);
        let parts = rules.bases[self.base].parts.iter().copied();
        let has_parts = rules.kind_of(self.base).has_parts;
        parts.filter(move |&part| has_parts && rules.parts[part].when.holds(&facts))
    }

    fn drawable<'a>(&self, rules: &'a Rules) -> impl Iterator<Item = usize> + use<'a> {
        let (base, facts) = (&rules.bases[self.base], self.facts(rules));
        (0..rules.affixes.len()).filter(move |&at| {
            let affix = &rules.affixes[at];
            affix.head.on && affix.weight > Weight::ZERO && affix.fits(base, &facts)
        })
    }

    /// The prefixes and suffixes that a draw may land on.
    pub fn affixes<'a>(&self, rules: &'a Rules) -> impl Iterator<Item = usize> + use<'a> {
        self.drawable(rules).filter(|&at| !rules.affixes[at].attribute)
    }

    /// The attributes that a draw may land on.
    pub fn attributes<'a>(&self, rules: &'a Rules) -> impl Iterator<Item = usize> + use<'a> {
        self.drawable(rules).filter(|&at| rules.affixes[at].attribute)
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
            affixes.extend(self.affixes(rules).filter(|&affix| has_room(rules.affixes[affix].side as usize)));
        }
        if rules.presets[self.preset].attributes {
            affixes.extend(self.attributes(rules));
        }
        affixes.into_iter()
    }

    /// What its words are about, before any parts, affixes or power are chosen.
    pub fn topic<'a>(&self, rules: &'a Rules, second: Option<usize>) -> Topic<'a> {
        let theme = self.enchantment.map(|enchantment| enchantment.theme);
        let facts = self.facts_without_material(rules) | Self::construction_facts(rules, second);
        let facts = if theme.is_some() { facts | rules.themed } else { facts };
        Topic {
            rules,
            facts,
            base: self.base,
            material: self.material,
            second,
            parts: &[],
            affixes: &[],
            theme,
            power: None,
        }
    }

    /// For error messages.
    pub fn describe(&self, rules: &Rules) -> String {
        let material = self.material(rules).map(|material| format!("{} ", material.head.name)).unwrap_or_default();
        format!(
            "the {} {material}{} ({} quality)",
            rules.rarities[self.rarity].head.name,
            rules.bases[self.base].head.id,
            rules.qualities[self.quality].head.name,
        )
    }
}
