//! A game: a name and an ordered list of stats.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::sync::Arc;

use super::GamebookError;
use crate::base::dice::Dice;
use crate::characters::script::MAX_SCRIPT_BYTES;
use crate::characters::script::value::{excerpt, list, text, tidy};

pub(super) const MAX_STATS: usize = 100;
const MAX_NAME_CHARS: usize = 200;
const MAX_ENTRIES: usize = 10_000;

/// How a stat gets its value.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rule {
    /// Dice that count toward the total.
    Counted(Dice),
    /// Dice that are left out of the total, written with a leading `!`.
    Uncounted(Dice),
    /// One entry of a list, at equal odds.
    Pick(Vec<Arc<str>>),
}

impl Rule {
    /// The dice, unless it is a list.
    pub fn dice(&self) -> Option<&Dice> {
        match self {
            Self::Counted(dice) | Self::Uncounted(dice) => Some(dice),
            Self::Pick(_) => None,
        }
    }

    fn read(json: &Value) -> Result<Self, String> {
        if let Some(written) = text(json) {
            let dice = written.trim_start_matches(['!', ' ']).parse::<Dice>().map_err(|error| error.to_string())?;
            return Ok(if written.starts_with('!') { Self::Uncounted(dice) } else { Self::Counted(dice) });
        }
        let entries = list(json, text).ok_or("write dice such as \"1d6+6\", or a list such as [\"Axe\", \"Bow\"]")?;
        if entries.iter().all(String::is_empty) {
            Err("its list is empty; add an entry".to_owned())
        } else if entries.len() > MAX_ENTRIES || entries.iter().any(|entry| entry.chars().count() > MAX_NAME_CHARS) {
            Err("a list may have 10,000 entries of 200 characters each".to_owned())
        } else {
            Ok(Self::Pick(entries.into_iter().map(Arc::from).collect()))
        }
    }

    fn write(&self) -> Value {
        match self {
            Self::Counted(dice) => dice.to_string().into(),
            Self::Uncounted(dice) => format!("!{dice}").into(),
            Self::Pick(entries) => entries.iter().map(|entry| &**entry).collect(),
        }
    }
}

/// One stat of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stat {
    /// Its name.
    pub name: Arc<str>,
    /// How it gets its value.
    pub rule: Rule,
}

/// A game that is known to be sound. Cloning is cheap.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "WrittenGame", into = "WrittenGame")]
pub struct Game {
    name: Arc<str>,
    stats: Arc<[Stat]>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenGame {
    name: String,
    stats: Value,
}

impl TryFrom<WrittenGame> for Game {
    type Error = GamebookError;

    fn try_from(written: WrittenGame) -> Result<Self, GamebookError> {
        Self::from_json(&written.name, &written.stats)
    }
}

impl From<Game> for WrittenGame {
    fn from(game: Game) -> Self {
        Self { name: game.name().to_owned(), stats: game.to_json() }
    }
}

impl Game {
    /// A game from its stats in order: each a name with dice as a string, or with a list of strings.
    pub fn new(name: &str, stats: &[(&str, &Value)]) -> Result<Self, GamebookError> {
        let name = tidy(name);
        let bad = |problem| GamebookError::BadGame { game: excerpt(&name), problem };
        let is_name = |name: &str| (1..=MAX_NAME_CHARS).contains(&name.chars().count());
        if !is_name(&name) {
            return Err(bad("needs a name of 1 to 200 characters"));
        }
        if !(1..=MAX_STATS).contains(&stats.len()) {
            return Err(bad("needs from 1 to 100 stats, such as { Skill: \"1d6+6\" }"));
        }
        let mut read: Vec<Stat> = Vec::new();
        for (stat, rule) in stats {
            let stat = tidy(stat);
            let rule = if !is_name(&stat) {
                Err("it needs a name of 1 to 200 characters".to_owned())
            } else if read.iter().any(|earlier| *earlier.name == stat) {
                Err("it is there twice; remove or rename one".to_owned())
            } else {
                Rule::read(rule)
            };
            let bad = |problem| GamebookError::BadStat { game: excerpt(&name), stat: excerpt(&stat), problem };
            read.push(Stat { rule: rule.map_err(bad)?, name: stat.into() });
        }
        let game = Self { name: name.as_str().into(), stats: read.into() };
        if game.to_json().to_string().len() > MAX_SCRIPT_BYTES {
            return Err(bad("is larger than the limit of 1 MB; shorten its lists"));
        }
        Ok(game)
    }

    /// Reads the object that [`to_json`](Self::to_json) gives.
    pub fn from_json(name: &str, stats: &Value) -> Result<Self, GamebookError> {
        let stats = stats.as_object().into_iter().flatten().map(|(name, rule)| (name.as_str(), rule));
        Self::new(name, &stats.collect::<Vec<_>>())
    }

    /// The stats as an object: name → dice or list.
    pub fn to_json(&self) -> Value {
        Value::Object(self.stats.iter().map(|stat| (stat.name.to_string(), stat.rule.write())).collect())
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its stats, in order.
    pub fn stats(&self) -> &[Stat] {
        &self.stats
    }

    /// Whether `name` means this game, whatever its letter case, spaces and hyphens.
    pub fn is_called(&self, name: &str) -> bool {
        crate::characters::script::value::same_key(&self.name, name)
    }
}
