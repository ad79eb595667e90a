//! A finished sheet, and its JSON form.

use serde_json::Value;

use super::{Attribute, Class};
use crate::characters::script::value::{count, list, object, string};

/// Everything on a character sheet. It needs no edition or configuration to be shown.
///
/// `Display` gives it as plain text.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    pub attributes: [Score; 6],
    /// The species.
    pub species: String,
    /// Whether the character is only half of that species.
    pub is_hybrid: bool,
    /// The vocation.
    pub vocation: String,
    /// The affiliations, in the order gained.
    pub affiliations: Vec<String>,
    /// The attunements, abilities or miracles.
    pub slots: Vec<Slot>,
    /// The languages, the common one first.
    pub languages: Vec<String>,
    /// The weapons.
    pub weapons: Vec<Weapon>,
    /// The armor worn.
    pub armor: Option<String>,
    /// The shield carried.
    pub shield: Option<String>,
    /// What everyone carries, then attuned items.
    pub inventory: Vec<String>,
    /// The gold carried: at first, what was left after buying gear.
    pub gold: u32,
    /// Looks, habits and the like.
    pub descriptors: Vec<Descriptor>,
    /// The items that the character was given.
    pub gifts: Vec<Gift>,
    /// The player's own notes.
    pub notes: String,
}

/// An attribute's score and groups.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// From 3 to 18.
    pub score: u32,
    /// At most two.
    pub groups: Vec<String>,
}

/// One slot.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Slot {
    /// What is in use.
    pub active: String,
    /// What could be swapped in. The Strong have nothing here.
    pub inactive: Vec<String>,
}

/// A weapon.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Weapon {
    /// Its name.
    pub name: String,
    /// Its dice, without [`Sheet::damage_bonus`].
    pub damage: String,
}

/// A quirk.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Descriptor {
    /// Its kind, such as `habit`. May be empty.
    pub category: String,
    /// The quirk itself.
    pub value: String,
}

/// An item that a character was given.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Gift {
    /// Its name.
    pub name: String,
    /// Its description. May be empty.
    pub description: String,
}

fn texts(texts: &[String]) -> Value {
    texts.iter().map(String::as_str).collect()
}

fn pair(keys: [&str; 2], first: &str, second: &str) -> Value {
    object([(keys[0], first.into()), (keys[1], second.into())])
}

fn whole(value: &Value) -> Option<u32> {
    count(value, 0, u32::MAX)
}

impl Sheet {
    /// One attribute's score and groups.
    pub fn attribute(&self, attribute: Attribute) -> &Score {
        &self.attributes[attribute as usize]
    }

    /// The sheet as the terminal prints it and the page stores it.
    pub fn to_json(&self) -> Value {
        let attributes = Attribute::ALL.map(|attribute| {
            let Score { score, groups } = self.attribute(attribute);
            (attribute.id(), object([("score", (*score).into()), ("groups", texts(groups))]))
        });
        let slot = |slot: &Slot| object([("active", slot.active.as_str().into()), ("inactive", texts(&slot.inactive))]);
        let weapon = |weapon: &Weapon| pair(["name", "damage"], &weapon.name, &weapon.damage);
        let descriptor = |quirk: &Descriptor| pair(["category", "value"], &quirk.category, &quirk.value);
        let gift = |gift: &Gift| pair(["name", "description"], &gift.name, &gift.description);
        object([
            ("name", self.name.as_str().into()),
            ("class", self.class.id().into()),
            ("level", self.level.into()),
            ("xp", self.xp.into()),
            ("next_xp", self.next_xp.into()),
            ("hit_dice", self.hit_dice.as_str().into()),
            ("hp", self.hp.into()),
            ("current_hp", self.current_hp.into()),
            ("av", self.av.into()),
            ("st", self.st.into()),
            ("ac", self.ac.into()),
            ("initiative", self.initiative.into()),
            ("damage_bonus", self.damage_bonus.into()),
            ("attributes", object(attributes)),
            ("species", self.species.as_str().into()),
            ("hybrid", self.is_hybrid.into()),
            ("vocation", self.vocation.as_str().into()),
            ("affiliations", texts(&self.affiliations)),
            ("slots", self.slots.iter().map(slot).collect()),
            ("languages", texts(&self.languages)),
            ("weapons", self.weapons.iter().map(weapon).collect()),
            ("armor", self.armor.as_deref().into()),
            ("shield", self.shield.as_deref().into()),
            ("inventory", texts(&self.inventory)),
            ("gold", self.gold.into()),
            ("descriptors", self.descriptors.iter().map(descriptor).collect()),
            ("gifts", self.gifts.iter().map(gift).collect()),
            ("notes", self.notes.as_str().into()),
        ])
    }

    /// Reads what [`to_json`](Self::to_json) gave, with or without `current_hp` and `notes`; `None` for anything else.
    pub fn from_json(json: &Value) -> Option<Self> {
        let score = |attribute: &Attribute| {
            let json = &json["attributes"][attribute.id()];
            Some(Score { score: whole(&json["score"])?, groups: list(&json["groups"], string)? })
        };
        Some(Self {
            name: string(&json["name"])?,
            class: json["class"].as_str()?.parse().ok()?,
            level: whole(&json["level"])?,
            xp: whole(&json["xp"])?,
            next_xp: whole(&json["next_xp"]),
            hit_dice: string(&json["hit_dice"])?,
            hp: whole(&json["hp"])?,
            current_hp: json.get("current_hp").unwrap_or(&json["hp"]).as_i64()?.try_into().ok()?,
            av: whole(&json["av"])?,
            st: whole(&json["st"])?,
            ac: whole(&json["ac"])?,
            initiative: whole(&json["initiative"])?,
            damage_bonus: whole(&json["damage_bonus"])?,
            attributes: Attribute::ALL.iter().map(score).collect::<Option<Vec<_>>>()?.try_into().ok()?,
            species: string(&json["species"])?,
            is_hybrid: json["hybrid"].as_bool()?,
            vocation: string(&json["vocation"])?,
            affiliations: list(&json["affiliations"], string)?,
            slots: list(&json["slots"], |slot| {
                Some(Slot { active: string(&slot["active"])?, inactive: list(&slot["inactive"], string)? })
            })?,
            languages: list(&json["languages"], string)?,
            weapons: list(&json["weapons"], |weapon| {
                Some(Weapon { name: string(&weapon["name"])?, damage: string(&weapon["damage"])? })
            })?,
            armor: string(&json["armor"]),
            shield: string(&json["shield"]),
            inventory: list(&json["inventory"], string)?,
            gold: whole(&json["gold"])?,
            descriptors: list(&json["descriptors"], |quirk| {
                Some(Descriptor { category: string(&quirk["category"])?, value: string(&quirk["value"])? })
            })?,
            gifts: list(&json["gifts"], |gift| {
                Some(Gift { name: string(&gift["name"])?, description: string(&gift["description"])? })
            })?,
            notes: json.get("notes").map_or(Some(String::new()), string)?,
        })
    }
}
