//! Spends a new character's gold.

use serde_json::Value;

use super::build::{d6, happens};
use super::{Class, Weapon};
use crate::base::draw::Address;
use crate::characters::script::value::{count, list, string};

#[derive(Debug)]
struct Ware {
    name: String,
    gold: u32,
    damage: String,
    ac: u32,
    is_two_handed: bool,
    classes: Vec<Class>,
}

impl Ware {
    fn read(ware: &Value) -> Option<Self> {
        let classes = match &ware["classes"] {
            Value::Null => Class::ALL.to_vec(),
            classes => list(classes, |class| class.as_str()?.parse().ok())?,
        };
        Some(Self {
            name: string(&ware["name"])?,
            gold: count(&ware["gold"], 0, u32::MAX)?,
            damage: string(&ware["damage"]).unwrap_or_default(),
            ac: count(&ware["ac"], 0, 100).unwrap_or(0),
            is_two_handed: ware["two_handed"] == true,
            classes,
        })
    }
}

#[derive(Debug)]
pub(super) struct Shop {
    hand_weapons: Vec<Ware>,
    armor: Vec<Ware>,
    shields: Vec<Ware>,
    ranged_weapons: Vec<Ware>,
    shield_chance: f64,
    ranged_chance: f64,
}

/// What a character leaves the shop with.
pub(super) struct Kit {
    pub weapons: Vec<Weapon>,
    pub armor: Option<String>,
    pub shield: Option<String>,
    pub ac: u32,
    pub gold: u32,
}

impl Shop {
    pub fn read(gear: &Value) -> Option<Self> {
        let wares = |key: &str| list(&gear[key], Ware::read);
        Some(Self {
            hand_weapons: wares("hand_weapons")?,
            armor: wares("armor")?,
            shields: wares("shields")?,
            ranged_weapons: wares("ranged_weapons")?,
            shield_chance: gear["shield_chance"].as_f64()?,
            ranged_chance: gear["ranged_chance"].as_f64()?,
        })
    }

    pub fn outfit(&self, class: Class, at: Address) -> Kit {
        let mut gold = d6(at.path("gold"), 3) * 10;
        let mut buy = |wares, path: &str, chance: f64| {
            let offered = <[Ware]>::iter(wares).filter(|ware| ware.gold <= gold && ware.classes.contains(&class));
            let offered: Vec<_> = offered.collect();
            let at = at.path(path);
            let ware = *at.draws().pick(&offered).filter(|_| happens(at.path("wanted"), chance))?;
            gold -= ware.gold;
            Some(ware)
        };
        let hand = buy(&self.hand_weapons, "hand", 1.0);
        let armor = buy(&self.armor, "armor", 1.0);
        let has_free_hand = hand.is_none_or(|weapon| !weapon.is_two_handed);
        let shield = buy(&self.shields, "shield", if has_free_hand { self.shield_chance } else { 0.0 });
        let ranged = buy(&self.ranged_weapons, "ranged", self.ranged_chance);
        let weapon = |ware: &Ware| Weapon { name: ware.name.clone(), damage: ware.damage.clone() };
        Kit {
            weapons: hand.into_iter().chain(ranged).map(weapon).collect(),
            armor: armor.map(|ware| ware.name.clone()),
            shield: shield.map(|ware| ware.name.clone()),
            ac: armor.map_or(0, |ware| ware.ac) + shield.map_or(0, |ware| ware.ac),
            gold,
        }
    }
}
