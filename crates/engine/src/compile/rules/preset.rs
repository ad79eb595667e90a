//! Presets, and the shops and trades of an edition, which overlays cannot change.

use serde::Deserialize;
use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::sync::Arc;

use super::WeightTable;
use crate::base::System;
use crate::compile::Recipe;
use crate::compile::facts::{Condition, Facts, Vocabulary};
use crate::content::{Entry, Problem, Section};

/// The weights of each swing, for a preset that states none.
const SWING: [u64; 3] = [40, 55, 6];

/// How a stage narrows its table. `content/presets.toml` describes each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Gate {
    #[default]
    Open,
    TierWindow,
    Level,
    NearTier,
}

#[derive(Clone, Debug)]
pub(crate) struct Stage {
    pub family: Vec<usize>,
    pub when: Condition,
    pub gate: Gate,
}

#[derive(Clone, Debug)]
pub(crate) struct Preset {
    pub id: Arc<str>,
    pub name: Arc<str>,
    pub note: Arc<str>,
    pub facts: Facts,
    pub quality_leads: bool,
    pub attributes: bool,
    pub swing: Vec<u64>,
    pub second: Vec<usize>,
    pub stages: Vec<Stage>,
    /// Each band of party levels: its highest, and the fact that holds within it.
    pub bands: Vec<(u32, Facts)>,
    pub magic: MagicSettings,
    /// The terms that its cards open in. With d20, its prices are that game's too.
    pub terms: System,
    /// What its prices are in, if not gold.
    pub currency: Option<Arc<str>>,
}

#[derive(Clone, Debug)]
pub(crate) struct Shop {
    pub id: Arc<str>,
    pub facts: Facts,
    pub shelves: Vec<Stock>,
    /// The index of the first item that it tries, which keeps its stock apart from a hoard of the same seed.
    pub start: u64,
    /// The level of party that a trade stocks it for, unless one is given.
    pub level: Option<u32>,
}

/// What a shop deals in.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Trade {
    pub id: Arc<str>,
    pub name: Arc<str>,
    /// From a size of shop to the id of the source that stocks it.
    pub stock: BTreeMap<String, String>,
    #[serde(skip)]
    pub facts: Facts,
}

/// How a preset's magic items differ from the plainest case.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct MagicSettings {
    /// Whether rarer items have lesser powers beside their signature.
    pub lesser_powers: bool,
    /// One magic item in this many is cursed.
    pub cursed: Option<NonZeroU32>,
    /// Whether prefixes and suffixes need attunement.
    pub attune_affixes: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WrittenBand {
    to: u32,
    pub fact: String,
}

/// How many items a shop keeps between which list prices.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Stock {
    pub items: u64,
    pub from: u64,
    pub to: u64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WrittenStage {
    from: String,
    #[serde(default)]
    pub when: String,
    #[serde(default)]
    gate: Gate,
}

/// The fields of a preset that are more than a text or a flag.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct WrittenPreset {
    swing: Option<Vec<u64>>,
    pub stages: Vec<WrittenStage>,
    pub bands: Vec<WrittenBand>,
    magic: MagicSettings,
}

impl WrittenPreset {
    pub fn read(entry: &Entry) -> Result<Self, Problem> {
        // An overlay's entries have been checked, but those of a draft edition have not.
        if let Some(key) =
            entry.fields.keys().find(|key| Section::Preset.fields().iter().all(|field| field.key != *key))
        {
            return Err(entry.problem(key, "there is no such field"));
        }
        serde_json::from_value(entry.fields.clone().into()).map_err(|error| entry.problem("", error.to_string()))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WrittenShop {
    id: String,
    shelves: Vec<Stock>,
    #[serde(default)]
    start: u64,
    level: Option<u32>,
}

impl Preset {
    /// `currency` is for an entry that names none.
    pub(super) fn new(
        preset: WrittenPreset,
        entry: &Entry,
        tables: &[WeightTable],
        vocabulary: &Vocabulary,
        currency: Option<&str>,
    ) -> Self {
        let family = |name: &str| (0..tables.len()).filter(|&at| &*tables[at].family == name).collect();
        let stage = |stage: &WrittenStage| Stage {
            family: family(&stage.from),
            when: vocabulary.condition(&stage.when),
            gate: stage.gate,
        };
        Self {
            facts: vocabulary.facts_of(entry),
            id: entry.id.as_str().into(),
            name: entry.text("name").into(),
            note: entry.text("note").into(),
            quality_leads: entry.text("leads") == "quality",
            attributes: entry.flag("attributes"),
            swing: preset.swing.unwrap_or_else(|| SWING.to_vec()),
            second: family(entry.text("second")),
            stages: preset.stages.iter().map(stage).collect(),
            bands: preset.bands.iter().map(|band| (band.to, vocabulary.fact(&band.fact))).collect(),
            magic: preset.magic,
            terms: System::from_key(entry.text("terms")).unwrap_or_default(),
            currency: Some(entry.text("currency").trim()).filter(|name| !name.is_empty()).or(currency).map(Arc::from),
        }
    }

    /// The tables of a family fill one slot, so their rows must all be of its sort.
    pub(super) fn check_families(&self, tables: &[WeightTable]) -> Result<(), Problem> {
        let refuse = |table: &WeightTable, sort: &str| {
            let message = format!("tables of the family \"{}\" must be of {sort}", table.family);
            Err(Problem::new(Section::Table, &table.id, "of", message))
        };
        for stage in &self.stages {
            let mut family = stage.family.iter().map(|&at| &tables[at]);
            let Some(first) = family.next() else { continue };
            if let Some(odd) = family.find(|table| table.of != first.of) {
                return refuse(odd, &format!("{}, as \"{}\" is", first.of.key(), first.id));
            }
        }
        let mut seconds = self.second.iter().map(|&at| &tables[at]);
        match seconds.find(|table| !matches!(table.of, Section::Material | Section::Construction)) {
            Some(odd) => refuse(odd, "material or construction"),
            None => Ok(()),
        }
    }

    /// The fact that holds for a party of this level.
    pub fn band(&self, level: Option<u32>) -> Facts {
        self.bands.iter().find(|band| level.is_some_and(|level| level <= band.0)).map(|band| band.1).unwrap_or_default()
    }

    /// The highest level of party that it knows, if it knows parties.
    pub fn top_party_level(&self) -> Option<u32> {
        self.bands.last().map(|band| band.0)
    }

    /// Recipes that between them give all that it can drop: one with no level, and one for each band.
    pub fn recipes(&self) -> impl Iterator<Item = Recipe> {
        let levels = std::iter::once(None).chain(self.bands.iter().map(|band| Some(band.0)));
        levels.map(|level| Recipe { level, ..Recipe::new(&self.id) })
    }

    pub fn has(&self, gate: Gate) -> bool {
        self.stages.iter().any(|stage| stage.gate == gate)
    }
}

impl WrittenShop {
    pub fn fact_name(&self) -> String {
        format!("shop:{}", self.id)
    }
}

impl Shop {
    pub(super) fn new(shop: WrittenShop, vocabulary: &Vocabulary) -> Self {
        let facts = vocabulary.fact(&shop.fact_name());
        Self { facts, id: shop.id.into(), shelves: shop.shelves, start: shop.start, level: shop.level }
    }
}

impl Trade {
    pub(super) fn fact_names(&self) -> [String; 2] {
        ["trade".to_owned(), format!("trade:{}", self.id)]
    }

    pub(super) fn with_facts(self, vocabulary: &Vocabulary) -> Self {
        let [any, own] = self.fact_names().map(|name| vocabulary.fact(&name));
        Self { facts: any | own, ..self }
    }
}
