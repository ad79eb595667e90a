//! Spends a new character's gold.

use serde::Deserialize;

use super::build::{d6, happens};
use super::{Class, Weapon};
use crate::base::draw::Address;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Ware {
    name: String,
    gold: u32,
    #[serde(default)]
    damage: String,
    #[serde(default)]
    ac: u32,
    #[serde(default, rename = "two_handed")]
    is_two_handed: bool,
    #[serde(default = "every_class")]
    classes: Vec<Class>,
}

fn every_class() -> Vec<Class> {
    Class::ALL.to_vec()
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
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
    pub fn is_sound(&self) -> bool {
        self.armor.iter().chain(&self.shields).all(|ware| ware.ac <= 100)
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
