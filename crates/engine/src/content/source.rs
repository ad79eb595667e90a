//! A source of loot as it is written: pools of rows. `docs/sources.md` describes each field.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeMap;

use super::{Entry, Fields, Problem, Section};
use crate::base::Amount;

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn is_one(number: &f64) -> bool {
    *number == 1.0
}

/// A monster, a chest or a table: pools, which run one after another and independently.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Source {
    /// Such as "Bandit", or a game's own name for it.
    pub name: String,
    /// The heading that an encounter offers it under. Without one, it is only a part of other sources.
    #[serde(skip_serializing_if = "is_default")]
    pub group: String,
    /// A line on what it is.
    #[serde(skip_serializing_if = "is_default")]
    pub note: String,
    /// It stops after this many things. A stack, such as 12 arrows, is one thing.
    #[serde(skip_serializing_if = "is_default")]
    pub cap: Option<u32>,
    /// What was taken for granted in reading it from a game's files, as sentences.
    #[serde(skip_serializing_if = "is_default")]
    pub assumes: Vec<String>,
    /// Its pools, in order.
    pub pools: Vec<Pool>,
}

/// Rows, and how to draw from them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Pool {
    /// Its chance of running, from 0 to 1.
    #[serde(skip_serializing_if = "is_one")]
    pub chance: f64,
    /// How many times it draws.
    #[serde(skip_serializing_if = "is_default")]
    pub rolls: Amount,
    /// How it draws.
    #[serde(skip_serializing_if = "is_default")]
    pub draw: Draw,
    /// The lowest and highest level of party that it runs for.
    #[serde(skip_serializing_if = "is_default")]
    pub levels: Option<(u32, u32)>,
    /// Whether nothing comes up only if it would for every member of the party, as in Diablo II.
    #[serde(skip_serializing_if = "is_default")]
    pub nothing_shrinks: bool,
    /// Its rows, in order.
    pub rows: Vec<Row>,
}

/// How a [`Pool`] draws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Draw {
    /// One row by weight on each roll. A row can come up again.
    #[default]
    Repeats,
    /// The same, but no row comes up twice.
    NoRepeats,
    /// Every row on each roll, whatever its weight.
    All,
}

/// One result. It has at most one of `text`, `coins`, `item` and `source`, and with none it is nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Row {
    /// How likely it is beside the others.
    #[serde(skip_serializing_if = "is_one")]
    pub weight: f64,
    /// Its own chance of giving anything once it has come up, from 0 to 1.
    #[serde(skip_serializing_if = "is_one")]
    pub chance: f64,
    /// The size of a stack of text or coins; or how many items to roll, or times to run the source.
    #[serde(skip_serializing_if = "is_default")]
    pub quantity: Amount,
    /// The lowest and highest level of party that it is in the pool for.
    #[serde(skip_serializing_if = "is_default")]
    pub levels: Option<(u32, u32)>,
    /// A plain thing's name.
    #[serde(skip_serializing_if = "is_default")]
    pub text: Option<String>,
    /// The plain thing's worth in gold, for one.
    #[serde(skip_serializing_if = "is_default")]
    pub worth: f64,
    /// Coins of this metal.
    #[serde(skip_serializing_if = "is_default")]
    pub coins: Option<Metal>,
    /// A generated item.
    #[serde(skip_serializing_if = "is_default")]
    pub item: Option<ItemOrder>,
    /// The id of another source.
    #[serde(skip_serializing_if = "is_default")]
    pub source: Option<String>,
    /// Filters for the items of that source, where their rows leave them open. A theme goes only to magic items that
    /// can have it.
    #[serde(skip_serializing_if = "is_default")]
    pub with: BTreeMap<String, String>,
}

/// What a row asks the item table for, such as a rare weapon.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ItemOrder {
    /// The preset; without one, [`ItemOrder::PRESET`].
    #[serde(skip_serializing_if = "is_default")]
    pub preset: Option<String>,
    /// A level in place of the party's.
    #[serde(skip_serializing_if = "is_default")]
    pub level: Option<u32>,
    /// A tier, for a preset that takes one.
    #[serde(skip_serializing_if = "is_default")]
    pub tier: Option<u8>,
    /// The least and most gold that it may be listed at.
    #[serde(skip_serializing_if = "is_default")]
    pub price: Option<(u64, u64)>,
    /// Filters, from a [facet's key](crate::Facet::key) to an id.
    #[serde(skip_serializing_if = "is_default")]
    pub only: BTreeMap<String, String>,
}

impl ItemOrder {
    /// The preset of an order that names none, and of encounters.
    pub const PRESET: &'static str = "adventure";
}

/// What a coin is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Metal {
    /// Ten gold.
    Platinum,
    /// Ten silver.
    Gold,
    /// Ten copper.
    Silver,
    /// The least.
    Copper,
}

impl Metal {
    /// Dearest first.
    pub const ALL: [Self; 4] = [Self::Platinum, Self::Gold, Self::Silver, Self::Copper];

    /// Such as `gold`.
    pub const fn name(self) -> &'static str {
        ["platinum", "gold", "silver", "copper"][self as usize]
    }

    /// One coin's worth in copper.
    pub const fn in_copper(self) -> u64 {
        [1000, 100, 10, 1][self as usize]
    }
}

impl Default for Pool {
    fn default() -> Self {
        Self::new(Draw::Repeats, Vec::new())
    }
}

impl Pool {
    /// A pool that always runs, and rolls once.
    pub fn new(draw: Draw, rows: Vec<Row>) -> Self {
        Self { chance: 1.0, rolls: Amount::default(), draw, levels: None, nothing_shrinks: false, rows }
    }
}

/// Nothing, at weight 1.
impl Default for Row {
    fn default() -> Self {
        Self {
            weight: 1.0,
            chance: 1.0,
            quantity: Amount::default(),
            levels: None,
            text: None,
            worth: 0.0,
            coins: None,
            item: None,
            source: None,
            with: BTreeMap::new(),
        }
    }
}

impl Row {
    /// One plain thing.
    pub fn text(name: &str) -> Self {
        Self { text: Some(name.to_owned()), ..Self::default() }
    }

    /// One run of the source with this id.
    pub fn source(id: &str) -> Self {
        Self { source: Some(id.to_owned()), ..Self::default() }
    }

    /// Whether it cannot do without this entry: it rolls on it, or filters by it.
    pub fn names(&self, section: Section, id: &str) -> bool {
        let mut filters = self.with.iter().chain(self.item.iter().flat_map(|item| &item.only));
        section == Section::Source && self.source.as_deref() == Some(id)
            || filters.any(|(key, wanted)| key == section.key() && wanted == id)
    }

    /// Whether it only takes up weight.
    pub fn is_nothing(&self) -> bool {
        self.results() == 0
    }

    pub(super) fn results(&self) -> usize {
        let results = [self.text.is_some(), self.coins.is_some(), self.item.is_some(), self.source.is_some()];
        results.into_iter().filter(|&is_set| is_set).count()
    }
}

impl Source {
    /// The highest cap.
    pub const MAX_CAP: u32 = 100;

    /// A source with no group, cap or assumptions.
    pub fn new(name: &str, pools: Vec<Pool>) -> Self {
        Self { name: name.to_owned(), pools, ..Self::default() }
    }

    /// Reads an entry of [`Section::Source`].
    pub fn of(entry: &Entry) -> Result<Self, Problem> {
        Self::deserialize(&entry.fields).map_err(|error| entry.problem("pools", error.to_string()))
    }

    /// The fields to [`put`](super::Overlay::put) in an overlay.
    pub fn to_fields(&self) -> Fields {
        match serde_json::to_value(self) {
            Ok(Value::Object(fields)) => fields,
            _ => Fields::new(),
        }
    }

    /// Every row of every pool.
    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        self.pools.iter().flat_map(|pool| &pool.rows)
    }
}
