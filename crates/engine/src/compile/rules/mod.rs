//! Content with its ids resolved to positions and its tags to bit sets.
//!
//! Each list is in the order of its section in the [`Shelves`](crate::content::Shelves). Entries that are switched off
//! keep their place, so that references to them stay valid.

mod load;
mod magic;
mod preset;

pub(crate) use magic::{BonusRule, Curse, Fit, Potency, Power, PriceRule, Theme};
pub(crate) use preset::{Gate, Preset, Shop, Trade};

use std::sync::Arc;

use crate::base::{System, Weight};
use crate::compile::facts::{Condition, Facts};
use crate::content::Section;

/// What most entries have.
#[derive(Clone, Debug)]
pub(crate) struct Head {
    pub id: Arc<str>,
    /// The id as a step of an address.
    pub key: u64,
    pub name: Arc<str>,
    pub on: bool,
    pub facts: Facts,
    /// Marks of the words in its name, which phrases then avoid.
    pub words: Vec<u16>,
}

#[derive(Clone, Debug)]
pub(crate) struct Kind {
    pub head: Head,
    pub label: Arc<str>,
    pub order: u32,
    pub takes: Condition,
    pub has_slot: bool,
    pub has_material: bool,
    pub has_second: bool,
    pub has_parts: bool,
    pub has_stats: bool,
    pub is_consumable: bool,
    pub is_priced_by_material: bool,
    /// The banks that its words start from, in place of `name` and `description`.
    pub names: Option<usize>,
    pub descriptions: Option<usize>,
}

/// The label of a kind that states none.
pub(crate) fn plural_label(name: &str) -> String {
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['s']).collect()
}

#[derive(Clone, Debug)]
pub(crate) struct Rarity {
    pub head: Head,
    pub tier: u8,
    pub price: f64,
    pub potency: Potency,
    pub overlay: Arc<str>,
}

#[derive(Clone, Debug)]
pub(crate) struct Quality {
    pub head: Head,
    pub boost: f64,
    /// How many prefixes and suffixes, and the odds of that.
    pub layouts: Vec<([u8; 2], Weight)>,
    pub draws: Option<Section>,
    pub price: f64,
}

#[derive(Clone, Debug)]
pub(crate) struct Base {
    pub head: Head,
    pub plural: bool,
    pub kind: usize,
    pub class: Arc<str>,
    pub slot: Arc<str>,
    pub two_handed: bool,
    pub level: u32,
    pub tier: u8,
    pub price: f64,
    pub needs: Condition,
    /// By stat.
    pub stats: Vec<f64>,
    pub parts: Vec<usize>,
    pub icon: Arc<str>,
    pub d20_price: f64,
    pub pounds: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Made {
    Main,
    Second,
    Of(usize),
}

#[derive(Clone, Debug)]
pub(crate) struct Part {
    pub head: Head,
    pub plural: bool,
    pub made: Made,
    pub when: Condition,
}

/// A material or a construction.
#[derive(Clone, Debug)]
pub(crate) struct Material {
    pub head: Head,
    pub short: Arc<str>,
    pub is_construction: bool,
    pub make: Option<&'static str>,
    pub tier: u8,
    pub color: Arc<str>,
    pub price: f64,
    /// By stat.
    pub stats: Vec<f64>,
}

#[derive(Clone, Debug)]
pub(crate) struct Stat {
    pub head: Head,
    pub when: Condition,
    /// By rarity; empty for a stat that only modifiers give.
    pub values: Vec<f64>,
    pub spread: i64,
    pub lower: bool,
    pub bounds: (f64, f64),
    pub unit: Arc<str>,
    pub worth: f64,
    /// The type of damage that a modifier of it adds to the damage line, or `plain`; empty if none.
    pub deals: Arc<str>,
    pub conversions: Vec<crate::compile::Conversion>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Modifier {
    pub stat: usize,
    pub min: f64,
    pub max: f64,
    pub percent: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Affix {
    pub head: Head,
    pub side: crate::compile::Side,
    pub group: Arc<str>,
    /// The same for all affixes of a group.
    pub group_index: usize,
    pub level: u32,
    pub weight: Weight,
    pub fits: Condition,
    pub modifiers: Vec<Modifier>,
    pub attribute: bool,
    /// The marks of the topics that a description must leave to it.
    pub topics: Vec<u16>,
}

impl Affix {
    pub fn fits(&self, base: &Base, facts: &Facts) -> bool {
        self.level <= base.level && self.fits.holds(facts)
    }
}

/// A unique or a set piece.
#[derive(Clone, Debug)]
pub(crate) struct Special {
    pub head: Head,
    pub section: Section,
    pub base: usize,
    pub lore: Arc<str>,
    pub affixes: Vec<usize>,
    pub weight: Weight,
    pub set: Option<usize>,
    pub power: Option<usize>,
    /// Each with the number of pieces that switches it on.
    pub bonuses: Vec<(u32, Modifier)>,
}

#[derive(Clone, Debug)]
pub(crate) struct Set {
    pub head: Head,
    pub lore: Arc<str>,
    pub bonuses: Vec<(u32, Modifier)>,
}

#[derive(Clone, Debug)]
pub(crate) struct WeightTable {
    pub id: Arc<str>,
    pub family: Arc<str>,
    pub of: Section,
    pub when: Condition,
    /// Positions in the list that `of` names. Rows that are switched off are left out.
    pub rows: Vec<(usize, Weight)>,
}

#[derive(Clone, Debug)]
pub(crate) struct Term {
    pub system: System,
    pub label: Arc<str>,
    pub when: Condition,
    pub text: Arc<str>,
    pub leads: bool,
    /// The marks of the topics that a description must leave to it.
    pub topics: Vec<u16>,
}

#[derive(Clone, Debug)]
pub(crate) struct Rules {
    pub presets: Vec<Preset>,
    pub shops: Vec<Shop>,
    pub trades: Vec<Trade>,
    pub tables: Vec<WeightTable>,
    pub kinds: Vec<Kind>,
    pub rarities: Vec<Rarity>,
    pub qualities: Vec<Quality>,
    pub bases: Vec<Base>,
    pub parts: Vec<Part>,
    /// Materials, then constructions.
    pub materials: Vec<Material>,
    pub stats: Vec<Stat>,
    pub affixes: Vec<Affix>,
    /// Uniques, then set pieces.
    pub specials: Vec<Special>,
    pub sets: Vec<Set>,
    pub terms: Vec<Term>,
    pub themes: Vec<Theme>,
    pub powers: Vec<Power>,
    pub curses: Vec<Curse>,
    pub bonuses: Vec<BonusRule>,
    pub magic_prices: Vec<PriceRule>,
    pub plural: Facts,
    pub themed: Facts,
}

impl Rules {
    pub fn material_facts(&self, material: Option<usize>) -> Facts {
        material.map(|material| self.materials[material].head.facts).unwrap_or_default()
    }

    pub fn kind_of(&self, base: usize) -> &Kind {
        &self.kinds[self.bases[base].kind]
    }

    /// The entry that a row of a table of `section` points at.
    pub fn head(&self, section: Section, at: usize) -> &Head {
        match section {
            Section::Kind => &self.kinds[at].head,
            Section::Rarity => &self.rarities[at].head,
            Section::Quality => &self.qualities[at].head,
            Section::Base => &self.bases[at].head,
            Section::Unique | Section::Piece => &self.specials[at].head,
            Section::Theme => &self.themes[at].head,
            Section::Power => &self.powers[at].head,
            Section::Curse => &self.curses[at].head,
            _ => &self.materials[at].head,
        }
    }

    /// Under each label, the first term whose condition holds: any that leads, then the rest in the order in which the labels first appear.
    pub fn terms_for(&self, facts: &Facts) -> Vec<&Term> {
        let same_line = |one: &Term, other: &Term| one.system == other.system && one.label == other.label;
        let mut terms: Vec<&Term> = Vec::new();
        for term in self.terms.iter().filter(|term| term.when.holds(facts)) {
            if !terms.iter().any(|earlier| same_line(earlier, term)) {
                terms.push(term);
            }
        }
        terms.sort_by_cached_key(|term| (!term.leads, self.terms.iter().position(|first| same_line(first, term))));
        terms
    }

    /// The first table of a family whose condition holds, with its position.
    pub fn table_for(&self, family: &[usize], facts: &Facts) -> Option<(usize, &WeightTable)> {
        family.iter().map(|&at| (at, &self.tables[at])).find(|(_, table)| table.when.holds(facts))
    }
}
