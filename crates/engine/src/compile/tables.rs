//! An edition with a user's overlay applied, checked and ready to roll from.

use std::sync::Arc;

use super::cache;
use crate::base::System;
use crate::compile::grammar::Grammar;
use crate::compile::rules::Rules;
use crate::compile::validate;
use crate::content::{Edition, Entry, Field, Overlay, Problem, Section, Shelves};

/// Sections that decide what the grammar is asked to describe.
const DESCRIBED: &[Section] = &[
    Section::Kind,
    Section::Rarity,
    Section::Quality,
    Section::Base,
    Section::Part,
    Section::Material,
    Section::Construction,
    Section::Unique,
    Section::Set,
    Section::Piece,
    Section::Preset,
];

/// Content made ready to roll from.
#[derive(Debug)]
pub(crate) struct Compiled {
    pub overlay: Overlay,
    pub shelves: Shelves,
    pub rules: Rules,
    pub grammar: Arc<Grammar>,
}

impl Compiled {
    /// Whether the same things can drop under both, at whatever odds.
    fn drops_the_same(&self, other: &Self) -> bool {
        let same_rows = self.rules.tables.iter().zip(&other.rules.tables).all(|(one, other)| {
            let rows = one.rows.iter().zip(&other.rows);
            (one.of, &one.family, one.rows.len()) == (other.of, &other.family, other.rows.len())
                && rows
                    .into_iter()
                    .all(|(one, other)| one.0 == other.0 && (one.1.units() == 0) == (other.1.units() == 0))
        });
        let (ours, theirs) = (self.shelves.entries(Section::Table), other.shelves.entries(Section::Table));
        let same_conditions =
            ours.iter().map(|table| table.text("when")).eq(theirs.iter().map(|table| table.text("when")));
        same_rows && same_conditions && self.overlay.agrees(&other.overlay, DESCRIBED)
    }
}

/// All the content that items are rolled from. Cloning is cheap.
#[derive(Clone, Debug)]
pub struct Tables {
    edition: Edition,
    pub(crate) compiled: Arc<Compiled>,
}

impl PartialEq for Tables {
    fn eq(&self, other: &Self) -> bool {
        let edition = |tables: &Self| (tables.edition.number(), tables.edition.is_opening());
        edition(self) == edition(other) && self.overlay() == other.overlay()
    }
}

/// A preset as the page offers it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PresetInfo {
    /// Such as `classic`.
    pub id: Arc<str>,
    /// Such as "Classic".
    pub name: Arc<str>,
    /// What it is for.
    pub note: Arc<str>,
    /// Whether it takes a tier and variance.
    pub tiered: bool,
    /// The highest level of its bases, if it takes a level.
    pub top_level: Option<u32>,
    /// The highest level of party, if it takes the level of one.
    pub top_party_level: Option<u32>,
    /// The terms that its cards open in.
    pub terms: System,
    /// Whether quality leads its cards, in place of rarity.
    pub quality_leads: bool,
    /// The ids of the tables that it draws from, in order.
    pub tables: Vec<Arc<str>>,
}

impl Tables {
    /// Applies `overlay` to `edition` and validates the result.
    pub fn new(edition: &Edition, overlay: &Overlay) -> Result<Self, Problem> {
        Self::built_in(edition)?.revise(overlay)
    }

    /// An edition as it is, with no overlay.
    pub fn built_in(edition: &Edition) -> Result<Self, Problem> {
        Ok(Self { edition: edition.clone(), compiled: cache::built_in(edition)? })
    }

    /// As [`new`](Self::new) on the same edition, but quicker: what the two overlays share is not checked again.
    pub fn revise(&self, overlay: &Overlay) -> Result<Self, Problem> {
        let (edition, known) = (self.edition.clone(), &self.compiled);
        if *overlay == known.overlay {
            return Ok(self.clone());
        }
        if overlay.is_empty() {
            return Ok(Self { compiled: cache::built_in(&edition)?, edition });
        }
        let ground = edition.under(overlay);
        let known = if overlay.is_blank() == known.overlay.is_blank() { known } else { &cache::built_in(ground)? };
        let shelves = ground.shelves().with(overlay, &known.overlay, &known.shelves)?;
        let same_words =
            overlay.agrees(&known.overlay, &[Section::Bank, Section::Phrase, Section::Theme, Section::Power]);
        let grammar = if same_words { known.grammar.clone() } else { Arc::new(Grammar::load(ground, &shelves)?) };
        let compiled =
            Compiled { overlay: overlay.clone(), rules: Rules::load(ground, &shelves, &grammar)?, shelves, grammar };
        let is_proved = same_words && compiled.drops_the_same(known);
        let is_harmless = |section: &Section| matches!(section, Section::Table | Section::Source);
        let others: Vec<Section> = Section::ALL.iter().copied().filter(|section| !is_harmless(section)).collect();
        // Neither sources nor weights that only move above zero can break an item.
        if !(is_proved && overlay.agrees(&known.overlay, &others)) {
            validate::check(&compiled, !is_proved)?;
        }
        Ok(Self { edition, compiled: Arc::new(compiled) })
    }

    /// The edition underneath.
    pub fn edition(&self) -> &Edition {
        &self.edition
    }

    /// These tables as they were before any change: the edition, or nothing if they are blank.
    pub fn unchanged(&self) -> Result<Self, Problem> {
        self.revise(&self.overlay().cleared())
    }

    /// The user's changes.
    pub fn overlay(&self) -> &Overlay {
        &self.compiled.overlay
    }

    /// A section's entries, built-in ones first, with those that are switched off.
    pub fn entries(&self, section: Section) -> impl ExactSizeIterator<Item = &Entry> {
        self.compiled.shelves.entries(section).iter().map(|entry| &**entry)
    }

    /// One entry.
    pub fn entry(&self, section: Section, id: &str) -> Option<&Entry> {
        self.compiled.shelves.find(section, id)
    }

    /// The fields that a form should offer for an entry. A potion's has no slot, for one.
    pub fn fields_of(&self, entry: &Entry) -> Vec<Field> {
        let mut fields = self.compiled.shelves.fields_of(entry);
        // Blank tables have neither gold nor a common rarity.
        let is_price = |field: &&mut Field| field.key == "price" && entry.section == Section::Base;
        fields
            .iter_mut()
            .filter(|_| self.overlay().is_blank())
            .filter(is_price)
            .for_each(|field| field.label = "Price");
        fields
    }

    /// What a filter calls a kind, such as "Weapons".
    pub fn kind_label(&self, id: &str) -> Option<Arc<str>> {
        self.compiled.rules.kinds.iter().find(|kind| &*kind.head.id == id).map(|kind| kind.label.clone())
    }

    /// The presets; the first is the default.
    pub fn presets(&self) -> Vec<PresetInfo> {
        use crate::compile::rules::Gate;
        let rules = &self.compiled.rules;
        let info = |preset: &crate::compile::rules::Preset| {
            let mut tables: Vec<Arc<str>> = Vec::new();
            for &table in preset.stages.iter().flat_map(|stage| &stage.family).chain(&preset.second) {
                if !tables.contains(&rules.tables[table].id) {
                    tables.push(rules.tables[table].id.clone());
                }
            }
            let leveled =
                preset.stages.iter().filter(|stage| stage.gate == Gate::Level).flat_map(|stage| &stage.family);
            let bases = leveled.map(|&table| &rules.tables[table]).filter(|table| table.of == Section::Base);
            PresetInfo {
                id: preset.id.clone(),
                name: preset.name.clone(),
                note: preset.note.clone(),
                tiered: preset.has(Gate::TierWindow),
                top_level: bases.flat_map(|table| &table.rows).map(|row| rules.bases[row.0].level).max(),
                top_party_level: preset.top_party_level(),
                terms: preset.terms,
                quality_leads: preset.quality_leads,
                tables,
            }
        };
        rules.presets.iter().map(info).collect()
    }

    /// The sizes that a shop can have, smallest first.
    pub fn shop_sizes(&self) -> Vec<Arc<str>> {
        self.compiled.rules.shops.iter().map(|shop| shop.id.clone()).collect()
    }

    /// The id and name of each trade that a shop can have.
    pub fn trades(&self) -> Vec<(Arc<str>, Arc<str>)> {
        self.compiled.rules.trades.iter().map(|trade| (trade.id.clone(), trade.name.clone())).collect()
    }

    /// The names of all stats, in the order in which items list them.
    pub fn stat_names(&self) -> Vec<Arc<str>> {
        let stats = self.compiled.rules.stats.iter().filter(|stat| stat.head.on);
        stats.map(|stat| stat.head.name.clone()).collect()
    }
}
