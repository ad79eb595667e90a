//! An item as the terminal prints it and the Collection stores it. Fields are added, never changed or removed.

use serde::de::{Deserializer, Error as _};
use serde::{Deserialize, Serialize, Serializer};
use std::fmt;
use std::sync::Arc;

use crate::compile::Side;

/// A weapon, a potion, a gem or any other piece of loot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Item {
    /// Its place among its seed's items, from 0.
    pub index: u64,
    /// In title case.
    pub name: String,
    /// The kind's id, such as `weapon`.
    pub kind: Arc<str>,
    /// The base type's id.
    pub base: Arc<str>,
    /// The base type's name.
    #[serde(rename = "type")]
    pub type_name: Arc<str>,
    /// Such as `light armor [chest]`.
    pub class: Arc<str>,
    /// The rarity's id.
    pub rarity: Arc<str>,
    /// The quality's id.
    pub quality: Arc<str>,
    /// The main material's id; empty if its kind has none.
    pub material: Arc<str>,
    /// The id of the second material, or of armor's construction; empty if its kind has none.
    pub secondary: Arc<str>,
    /// The rarity's tier, 1 to 6.
    pub tier: u8,
    /// The base type's level.
    pub level: u32,
    /// The names of three to five of its parts, if its kind has any.
    pub parts: Vec<Arc<str>>,
    /// With modifiers applied.
    pub stats: Stats,
    /// Prefixes, suffixes and roguelike attributes.
    pub affixes: Vec<Affix>,
    /// Its price in gold.
    pub value: u64,
    /// A few sentences, to read aloud.
    pub description: String,
    /// A unique's or set piece's story.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lore: Option<Arc<str>>,
    /// The set that it is a piece of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub set: Option<Box<SetPiece>>,
    /// A magic item's theme's id.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub theme: Option<Arc<str>>,
    /// What it does: its signature power, then any lesser ones.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub powers: Vec<Power>,
    /// Its hidden price.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub curse: Option<Box<Curse>>,
    /// Whether a magic item needs attunement in d20 terms.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub attunement: Option<bool>,
    /// Its bonus in d20 terms, such as 1 for a +1 sword.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bonus: Option<i32>,
    /// A harmless oddity.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub quirk: Option<String>,
    /// A lead for the game master. An item without a theme has any in its description.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hook: Option<String>,
    /// Whether this is the players' view of an item that they have not identified. Its name, rarity, quality and tier
    /// are then stand-ins, and its value is 0 unless they know it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unidentified: bool,
}

/// Something that a magic item does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Power {
    /// Its id in the tables.
    pub id: Arc<str>,
    /// Such as "Ice Road".
    pub name: Arc<str>,
    /// Its trigger, effect and limit, in fifth edition's terms.
    pub text: String,
    /// The same in no game's terms.
    pub neutral: String,
    /// `passive`, `action`, `bonus`, `reaction`, `hit`, `critical`, `kill` or `ritual`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub activation: Option<Arc<str>>,
    /// `fight`, `explore`, `talk` or `mischief`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub purpose: Option<Arc<str>>,
    /// How often it works before it must recover.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub uses: Option<u32>,
    /// `dawn`, `dusk`, `short-rest`, `long-rest` or `week`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub recovery: Option<Arc<str>>,
    /// What it adds to every hit, such as "1d6 cold".
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub damage: Option<String>,
}

/// A magic item's hidden price.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Curse {
    /// Its id in the tables.
    pub id: Arc<str>,
    /// What the game master calls it.
    pub name: Arc<str>,
    /// A sign that a careful player could notice.
    pub tell: String,
    /// What it does, in fifth edition's terms.
    pub effect: String,
    /// The same in no game's terms.
    pub neutral: String,
    /// How to be rid of it.
    pub cure: String,
}

impl Item {
    /// Whether it has a power or an affix, known to the players or not.
    pub fn is_magic(&self) -> bool {
        self.unidentified || !self.powers.is_empty() || !self.affixes.is_empty()
    }

    /// Appends the item's JSON, on one line.
    pub fn write_json(&self, out: &mut Vec<u8>) {
        // Writing these types to memory cannot fail.
        let _ = serde_json::to_writer(out, self);
    }
}

/// Numbers by name, in order. In JSON, an object.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stats(pub Vec<(Arc<str>, f64)>);

impl Stats {
    /// The stat with this name.
    pub fn get(&self, name: &str) -> Option<f64> {
        self.0.iter().find(|stat| &*stat.0 == name).map(|stat| stat.1)
    }
}

impl Serialize for Stats {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

impl<'de> Deserialize<'de> for Stats {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let object = serde_json::Map::deserialize(deserializer)?;
        let stats = object.iter().map(|(name, value)| Some((name.as_str().into(), value.as_f64()?)));
        stats.collect::<Option<_>>().map(Self).ok_or_else(|| D::Error::custom("a stat is not a number"))
    }
}

/// An affix as it fell on one item.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Affix {
    /// Its id in the tables.
    pub id: Arc<str>,
    /// Such as "Keen" or "of the Heron".
    pub name: Arc<str>,
    /// Prefix or suffix.
    pub side: Side,
    /// An item has one affix of a group at most.
    pub group: Arc<str>,
    /// The least level of base that it fits.
    pub level: u32,
    /// What it does.
    pub modifiers: Vec<Modifier>,
}

impl Affix {
    /// Its modifiers in words, such as "+12% damage, +3 life".
    pub fn effect(&self) -> String {
        self.modifiers.iter().map(Modifier::to_string).collect::<Vec<_>>().join(", ")
    }
}

/// A change to one stat. It displays as "+12% damage".
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Modifier {
    /// The stat's name.
    pub stat: Arc<str>,
    /// How much.
    pub amount: f64,
    /// Whether the stat is scaled by that percentage, after all additions.
    pub percent: bool,
    /// Shown after the amount.
    pub unit: Arc<str>,
}

impl fmt::Display for Modifier {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}{} {}", if self.amount < 0.0 { "−" } else { "+" }, self.amount.abs(), self.unit, self.stat)
    }
}

/// What a set piece knows of its set.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SetPiece {
    /// The set's id.
    pub id: Arc<str>,
    /// The set's name.
    pub name: Arc<str>,
    /// This piece's id.
    pub piece: Arc<str>,
    /// The id and name of each of the set's pieces.
    pub pieces: Vec<(Arc<str>, Arc<str>)>,
    /// This piece's own bonuses.
    pub piece_bonuses: Vec<Bonus>,
    /// The set's bonuses. Those that need every piece are its full bonus.
    pub set_bonuses: Vec<Bonus>,
}

/// A modifier that switches on with enough of a set.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Bonus {
    /// How many different pieces must be equipped.
    pub pieces: u32,
    /// What it does.
    pub modifier: Modifier,
}
