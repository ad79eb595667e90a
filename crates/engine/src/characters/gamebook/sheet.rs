//! A hero in play: what was rolled, and what has happened since.

use serde_json::Value;

use super::game::MAX_STATS;
use super::{Hero, Score};
use crate::characters::script::value::{list, object, prose, text};

/// One stat of a [`Sheet`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SheetStat {
    /// Its name.
    pub name: String,
    /// What was rolled or picked.
    pub max: Score,
    /// Where a rolled number stands now; 0 for a pick. Books sometimes let it pass the maximum.
    pub current: i64,
}

/// A hero's live sheet. It needs no game or edition to be shown.
///
/// `Display` gives it as plain text, with maximum and current columns.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sheet {
    /// The hero's name. May be empty.
    pub name: String,
    /// The game's name.
    pub game: String,
    /// The stats, in the game's order.
    pub stats: Vec<SheetStat>,
    /// The section that the reader has reached.
    pub section: String,
    /// What the hero carries.
    pub equipment: String,
    /// The codewords gained.
    pub codewords: String,
    /// Anything else.
    pub notes: String,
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
        let stat = |stat: &SheetStat| {
            object([("name", stat.name.as_str().into()), ("max", stat.max.to_json()), ("current", stat.current.into())])
        };
        object([
            ("name", self.name.as_str().into()),
            ("game", self.game.as_str().into()),
            ("stats", self.stats.iter().map(stat).collect()),
            ("section", self.section.as_str().into()),
            ("equipment", self.equipment.as_str().into()),
            ("codewords", self.codewords.as_str().into()),
            ("notes", self.notes.as_str().into()),
        ])
    }

    /// Reads what [`to_json`](Self::to_json) gave; `None` for anything else.
    pub fn from_json(json: &Value) -> Option<Self> {
        let stats = list(&json["stats"], |stat| {
            let picked = || Some(Score::Picked(text(&stat["max"])?.into()));
            let max = stat["max"].as_i64().map(Score::Rolled).or_else(picked)?;
            let name = text(&stat["name"]).filter(|name| name.len() <= 1000)?;
            Some(SheetStat { name, max, current: stat["current"].as_i64()? })
        });
        let prose = |key: &str| json[key].as_str().map(prose);
        Some(Self {
            name: prose("name")?,
            game: prose("game")?,
            stats: stats.filter(|stats| stats.len() <= MAX_STATS)?,
            section: prose("section")?,
            equipment: prose("equipment")?,
            codewords: prose("codewords")?,
            notes: prose("notes")?,
        })
    }
}
