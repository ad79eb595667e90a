//! Presets and shops: the parts of an edition that overlays cannot change.

use serde_json::Value;
use std::sync::Arc;

use super::WeightTable;
use crate::compile::facts::{Condition, Facts, Vocabulary};
use crate::content::{Problem, Section};

/// How a stage narrows its table. `content/presets.toml` describes each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gate {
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
}

#[derive(Clone, Debug)]
pub(crate) struct Shop {
    pub id: Arc<str>,
    pub facts: Facts,
    /// How many items to stock between which prices.
    pub shelves: Vec<(u64, (u64, u64))>,
}

pub(super) fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub(super) fn text<'a>(value: &'a Value, key: &str) -> &'a str {
    value[key].as_str().unwrap_or_default()
}

impl Preset {
    pub(super) fn read(preset: &Value, tables: &[WeightTable], vocabulary: &Vocabulary) -> Self {
        let family = |name: &str| (0..tables.len()).filter(|&at| &*tables[at].family == name).collect();
        let stage = |stage: &Value| Stage {
            family: family(text(stage, "from")),
            when: vocabulary.condition(text(stage, "when")),
            gate: match text(stage, "gate") {
                "tier-window" => Gate::TierWindow,
                "level" => Gate::Level,
                "near-tier" => Gate::NearTier,
                _ => Gate::Open,
            },
        };
        Self {
            id: text(preset, "id").into(),
            name: text(preset, "name").into(),
            note: text(preset, "note").into(),
            facts: vocabulary.fact(text(preset, "id")),
            quality_leads: preset["leads"] == "quality",
            attributes: preset["attributes"] == true,
            swing: list(&preset["swing"]).iter().filter_map(Value::as_u64).collect(),
            second: family(text(preset, "second")),
            stages: list(&preset["stages"]).iter().map(stage).collect(),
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

    pub fn has(&self, gate: Gate) -> bool {
        self.stages.iter().any(|stage| stage.gate == gate)
    }
}

impl Shop {
    pub(super) fn fact_name(shop: &Value) -> String {
        format!("shop:{}", text(shop, "id"))
    }

    pub(super) fn read(shop: &Value, vocabulary: &Vocabulary) -> Self {
        let shelf = |shelf: &Value| {
            let number = |key| shelf[key].as_u64().unwrap_or_default();
            (number("items"), (number("from"), number("to")))
        };
        Self {
            id: text(shop, "id").into(),
            facts: vocabulary.fact(&Self::fact_name(shop)),
            shelves: list(&shop["shelves"]).iter().map(shelf).collect(),
        }
    }
}
