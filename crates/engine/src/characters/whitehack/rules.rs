//! The classes and attributes, and the class table that an edition holds.

use serde_json::Value;
use std::fmt;
use std::str::FromStr;

use super::WhitehackError;
use super::gear::Shop;
use crate::characters::script::value::{count, excerpt, list};

/// The highest level.
pub const MAX_LEVEL: u32 = 10;

/// One of the three classes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Class {
    /// Relies on skill, and fills slots with attunements.
    Deft,
    /// Relies on force, and fills slots with abilities.
    Strong,
    /// Relies on strange forces, and fills slots with miracles.
    Wise,
}

impl Class {
    /// Every class.
    pub const ALL: &[Self] = &[Self::Deft, Self::Strong, Self::Wise];

    /// The name in links and JSON: `deft`, `strong` or `wise`.
    pub fn id(self) -> &'static str {
        ["deft", "strong", "wise"][self as usize]
    }

    /// The name on a sheet.
    pub fn name(self) -> &'static str {
        ["Deft", "Strong", "Wise"][self as usize]
    }

    /// What its slots hold, as a heading.
    pub fn slot_heading(self) -> &'static str {
        ["Attunements", "Abilities", "Miracles"][self as usize]
    }
}

impl fmt::Display for Class {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name())
    }
}

impl FromStr for Class {
    type Err = WhitehackError;

    fn from_str(text: &str) -> Result<Self, WhitehackError> {
        let found = Self::ALL.iter().find(|class| class.id().eq_ignore_ascii_case(text.trim()));
        found.copied().ok_or_else(|| WhitehackError::UnknownClass(excerpt(text)))
    }
}

/// One of the six attributes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Attribute {
    /// Adds to the Strong's attack value and damage.
    Strength,
    /// Adds to initiative.
    Dexterity,
    /// Adds to the Strong's hit points.
    Constitution,
    /// Adds languages.
    Intelligence,
    /// Adds to the Wise's inactive miracles.
    Wisdom,
    /// Gives no bonus.
    Charisma,
}

impl Attribute {
    /// Every attribute, in the order of a sheet.
    pub const ALL: [Self; 6] =
        [Self::Strength, Self::Dexterity, Self::Constitution, Self::Intelligence, Self::Wisdom, Self::Charisma];

    /// The name in links and JSON, from `str` to `cha`.
    pub fn id(self) -> &'static str {
        ["str", "dex", "con", "int", "wis", "cha"][self as usize]
    }

    /// The name in full.
    pub fn name(self) -> &'static str {
        ["Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma"][self as usize]
    }
}

/// One level of one class.
#[derive(Clone, Copy, Debug)]
pub(super) struct Row {
    pub xp: u32,
    pub hit_dice: u32,
    pub hit_bonus: u32,
    pub av: u32,
    pub st: u32,
    pub slots: u32,
    pub groups: u32,
    pub raises: u32,
}

impl Row {
    fn read(row: &Value) -> Option<Self> {
        let small = |key: &str| count(&row[key], 0, 100);
        Some(Self {
            xp: count(&row["xp"], 0, u32::MAX)?,
            hit_dice: small("hd")?,
            hit_bonus: small("plus")?,
            av: small("av")?,
            st: small("st")?,
            slots: count(&row["slots"], 1, 100)?,
            // More than six, with six low attributes, would not fit at two an attribute.
            groups: count(&row["groups"], 2, 6)?,
            raises: small("raises")?,
        })
    }
}

/// What an edition fixes and a configuration cannot change.
#[derive(Debug)]
pub(super) struct Rules {
    tables: Vec<Vec<Row>>,
    pub shop: Shop,
}

impl Rules {
    pub fn read(part: &Value) -> Option<Self> {
        let table = |class: &Class| {
            list(&part["classes"][class.id()], Row::read).filter(|rows| rows.len() == MAX_LEVEL as usize)
        };
        Some(Self { tables: Class::ALL.iter().map(table).collect::<Option<_>>()?, shop: Shop::read(&part["gear"])? })
    }

    /// The rows of a class, from level 1.
    pub fn table(&self, class: Class) -> &[Row] {
        &self.tables[class as usize]
    }
}
