//! The classes and attributes, and the class table that an edition holds.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;

use super::shop::Shop;
use super::{Setting, WhitehackError};
use crate::characters::script::value::excerpt;

/// The highest level.
pub const MAX_LEVEL: u32 = 10;

/// One of the three classes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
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

    /// The list that fills its slots, and how many entries a slot takes.
    pub(super) fn slot_list(self) -> (Setting, usize) {
        match self {
            Self::Deft => (Setting::Attunements, 2),
            Self::Strong => (Setting::Abilities, 1),
            Self::Wise => (Setting::Miracles, 2),
        }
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
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Row {
    pub xp: u32,
    #[serde(rename = "hd")]
    pub hit_dice: u32,
    #[serde(rename = "plus")]
    pub hit_bonus: u32,
    pub av: u32,
    pub st: u32,
    pub slots: u32,
    pub groups: u32,
    pub raises: u32,
}

impl Row {
    fn is_sound(&self) -> bool {
        let figures = [self.hit_dice, self.hit_bonus, self.av, self.st, self.slots, self.raises];
        // More than six groups, with six low attributes, would not fit at two an attribute.
        figures.iter().all(|figure| *figure <= 100) && self.slots > 0 && (2..=6).contains(&self.groups)
    }
}

/// What an edition fixes and a configuration cannot change.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Rules {
    classes: HashMap<Class, [Row; MAX_LEVEL as usize]>,
    #[serde(rename = "gear")]
    pub shop: Shop,
    /// The defaults, which are read as a user's options are.
    #[serde(rename = "config")]
    _config: IgnoredAny,
}

impl Rules {
    /// Reads an edition's Whitehack part, or says what is wrong with it.
    pub fn read(part: &Value) -> Result<Self, String> {
        let rules = Self::deserialize(part).map_err(|error| error.to_string())?;
        let is_sound = |class| rules.classes.get(class).is_some_and(|rows| rows.iter().all(Row::is_sound));
        match Class::ALL.iter().find(|class| !is_sound(*class)) {
            Some(class) => Err(format!("the rows of the {class} are missing or out of range")),
            None if !rules.shop.is_sound() => Err("armor adds more than 100 to armor class".to_owned()),
            None => Ok(rules),
        }
    }

    /// The rows of a class, from level 1.
    pub fn table(&self, class: Class) -> &[Row] {
        &self.classes[&class]
    }
}
