//! A hero in play: what was rolled, and what has happened since.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Value, json};

use super::game::MAX_STATS;
use super::play::{Change, MAX_CHANGES, MAX_TRAIL, Moment};
use super::{Counter, Fight, Hero, Score};
use crate::characters::aids::{MAX_COUNTERS, MAX_LOG};
use crate::characters::script::value::{at_most, read_line, read_lines, read_prose};

const MAX_STAT_NAME_BYTES: usize = 1000;

/// One stat of a [`Sheet`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SheetStat {
    /// Its name.
    #[serde(deserialize_with = "read_line")]
    pub name: String,
    /// What was rolled or picked.
    pub max: Score,
    /// Where a rolled number stands now; 0 for a pick. Books sometimes let it pass the maximum.
    pub current: i64,
}

/// A hero's live sheet. It needs no game or edition to be shown.
///
/// `Display` gives it as plain text, with maximum and current columns.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Sheet {
    /// The hero's name. May be empty.
    #[serde(deserialize_with = "read_prose")]
    pub name: String,
    /// The game's name.
    #[serde(deserialize_with = "read_prose")]
    pub game: String,
    /// The stats, in the game's order.
    #[serde(deserialize_with = "read_stats")]
    pub stats: Vec<SheetStat>,
    /// The section that the reader has reached.
    #[serde(deserialize_with = "read_prose")]
    pub section: String,
    /// What the hero carries.
    #[serde(deserialize_with = "read_prose")]
    pub equipment: String,
    /// The codewords gained.
    #[serde(deserialize_with = "read_prose")]
    pub codewords: String,
    /// Anything else.
    #[serde(deserialize_with = "read_prose")]
    pub notes: String,
    /// What the player counts.
    #[serde(default, skip_serializing_if = "Vec::is_empty", deserialize_with = "at_most::<MAX_COUNTERS, _, _>")]
    pub counters: Vec<Counter>,
    /// The sections visited, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty", deserialize_with = "read_lines::<MAX_TRAIL, _>")]
    pub trail: Vec<String>,
    /// The enemies before the hero.
    #[serde(default, skip_serializing_if = "Fight::is_empty")]
    pub fight: Fight,
    /// The latest rolls in words, the oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty", deserialize_with = "read_lines::<MAX_LOG, _>")]
    pub log: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) checkpoint: Option<Moment>,
    #[serde(default, skip_serializing_if = "Vec::is_empty", deserialize_with = "at_most::<MAX_CHANGES, _, _>")]
    pub(super) changes: Vec<Change>,
}

pub(super) fn read_stats<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<SheetStat>, D::Error> {
    let stats = Vec::<SheetStat>::deserialize(deserializer)?;
    let is_sound = stats.len() <= MAX_STATS && stats.iter().all(|stat| stat.name.len() <= MAX_STAT_NAME_BYTES);
    if is_sound { Ok(stats) } else { Err(D::Error::custom("there are too many stats, or a stat's name is too long")) }
}

impl Sheet {
    /// A fresh sheet, with every stat at its maximum.
    pub fn new(game: &str, hero: &Hero) -> Self {
        let stats = hero.stats.iter().map(|(name, score)| SheetStat {
            name: name.to_string(),
            max: score.clone(),
            current: score.number().unwrap_or(0),
        });
        Self { game: game.to_owned(), stats: stats.collect(), ..Self::default() }
    }

    /// The hero's name with the game's, or the game's alone.
    pub fn title(&self) -> String {
        if self.name.is_empty() { format!("{} hero", self.game) } else { format!("{} ({})", self.name, self.game) }
    }

    /// The sheet as the page stores it.
    pub fn to_json(&self) -> Value {
        json!(self)
    }

    /// Reads what [`to_json`](Self::to_json) gave; `None` for anything else.
    pub fn from_json(json: &Value) -> Option<Self> {
        Self::deserialize(json).ok()
    }
}
