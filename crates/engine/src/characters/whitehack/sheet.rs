//! A finished sheet, and its JSON form.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Attribute, Class, Counter};

/// Everything on a character sheet. It needs no edition or configuration to be shown.
///
/// `Display` gives it as plain text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Sheet {
    /// The name.
    pub name: String,
    /// The class.
    pub class: Class,
    /// The level, from 1 to 10.
    pub level: u32,
    /// The experience that this level takes.
    pub xp: u32,
    /// The experience that the next level takes, if there is one.
    pub next_xp: Option<u32>,
    /// The experience earned, if it is more than this level takes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub earned_xp: Option<u32>,
    /// The hit dice, such as `2d6+1`.
    pub hit_dice: String,
    /// Hit points, when unhurt.
    pub hp: u32,
    /// Hit points now.
    pub current_hp: i32,
    /// Attack value.
    pub av: u32,
    /// Saving throw.
    pub st: u32,
    /// Armor class.
    pub ac: u32,
    /// What Dexterity adds to initiative.
    pub initiative: u32,
    /// What Strength adds to a weapon's damage.
    pub damage_bonus: u32,
    /// The attributes, in the order of [`Attribute::ALL`].
    #[serde(with = "by_attribute")]
    pub attributes: [Score; 6],
    /// The species.
    pub species: String,
    /// Whether the character is only half of that species.
    #[serde(rename = "hybrid")]
    pub is_hybrid: bool,
    /// The vocation.
    pub vocation: String,
    /// The affiliations, in the order gained.
    pub affiliations: Vec<String>,
    /// The attunements, abilities or miracles.
    pub slots: Vec<Slot>,
    /// The languages, the common one first.
    pub languages: Vec<String>,
    /// The weapons, with the one in hand first.
    pub weapons: Vec<Weapon>,
    /// The armor worn.
    pub armor: Option<String>,
    /// The shield carried.
    pub shield: Option<String>,
    /// Whatever else is equipped, such as rings.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub worn: Vec<String>,
    /// Armor and shields that are not in use, other than gifts.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stowed: Vec<String>,
    /// What everyone carries, then attuned items, then what was packed since.
    pub inventory: Vec<String>,
    /// The gold carried: at first, what was left after buying gear.
    pub gold: u32,
    /// Looks, habits and the like.
    pub descriptors: Vec<Descriptor>,
    /// The items that the character was given.
    pub gifts: Vec<Gift>,
    /// The player's own notes.
    #[serde(default)]
    pub notes: String,
    /// What the player counts.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub counters: Vec<Counter>,
    /// The latest rolls in words, the oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub log: Vec<String>,
}

/// An attribute's score and groups.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Score {
    /// From 3 to 18.
    pub score: u32,
    /// At most two.
    pub groups: Vec<String>,
}

/// One slot.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Slot {
    /// What is in use.
    pub active: String,
    /// What could be swapped in. The Strong have nothing here.
    pub inactive: Vec<String>,
}

/// A weapon.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Weapon {
    /// Its name.
    pub name: String,
    /// Its dice, without [`Sheet::damage_bonus`].
    pub damage: String,
}

/// A quirk.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Descriptor {
    /// Its kind, such as `habit`. May be empty.
    pub category: String,
    /// The quirk itself.
    pub value: String,
}

/// An item that a character was given.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Gift {
    /// Its name.
    pub name: String,
    /// Its description. May be empty.
    pub description: String,
}

/// The six scores as an object, by [`Attribute::id`].
mod by_attribute {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::Score;

    #[derive(Serialize, Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Scores<T> {
        str: T,
        dex: T,
        con: T,
        int: T,
        wis: T,
        cha: T,
    }

    pub fn serialize<S: Serializer>(scores: &[Score; 6], serializer: S) -> Result<S::Ok, S::Error> {
        let [str, dex, con, int, wis, cha] = scores;
        Scores { str, dex, con, int, wis, cha }.serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<[Score; 6], D::Error> {
        let Scores { str, dex, con, int, wis, cha } = Scores::deserialize(deserializer)?;
        Ok([str, dex, con, int, wis, cha])
    }
}

impl Sheet {
    /// One attribute's score and groups.
    pub fn attribute(&self, attribute: Attribute) -> &Score {
        &self.attributes[attribute as usize]
    }

    /// The character's experience: what was earned, or else what this level takes.
    pub fn experience(&self) -> u32 {
        self.earned_xp.unwrap_or(self.xp)
    }

    /// Whether that is enough for the next level.
    pub fn is_level_due(&self) -> bool {
        self.next_xp.is_some_and(|needed| self.experience() >= needed)
    }

    /// The sheet as the terminal prints it and the page stores it.
    pub fn to_json(&self) -> Value {
        json!(self)
    }

    /// Reads what [`to_json`](Self::to_json) gave, with or without `current_hp` and `notes`; `None` for anything else.
    pub fn from_json(json: &Value) -> Option<Self> {
        let mut members = json.as_object()?.clone();
        members.entry("current_hp").or_insert_with(|| json["hp"].clone());
        serde_json::from_value(members.into()).ok()
    }
}
