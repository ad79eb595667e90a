//! The equipment list, on which a new character's gold is spent.

use serde::Deserialize;

use super::build::{d6, happens};
use super::{Class, Gear};
use crate::base::draw::Address;

/// Those of a hand weapon, a ranged weapon, armor and a shield.
const SLOTS: [&str; 4] = [Gear::WEAPON, Gear::WEAPON, Gear::ARMOR, Gear::SHIELD];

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

impl Ware {
    fn gear(&self, slot: &str) -> Gear {
        let (damage, ac) = (self.damage.clone(), self.ac as i32);
        Gear { damage, ac, is_two_handed: self.is_two_handed, ..Gear::new(&self.name, slot) }
    }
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
    pub gear: Vec<Gear>,
    pub gold: u32,
}

impl Shop {
    pub fn is_sound(&self) -> bool {
        self.armor.iter().chain(&self.shields).all(|ware| ware.ac <= 100)
    }

    /// All that a class buys, with prices.
    pub fn offered(&self, class: Class) -> Vec<(Gear, u32)> {
        let shelves = [&self.hand_weapons, &self.ranged_weapons, &self.armor, &self.shields];
        let wares = shelves.into_iter().zip(SLOTS).flat_map(|(wares, slot)| wares.iter().map(move |ware| (ware, slot)));
        wares
            .filter(|(ware, _)| ware.classes.contains(&class))
            .map(|(ware, slot)| (ware.gear(slot), ware.gold))
            .collect()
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
        let bought = [hand, ranged, armor, shield].into_iter().zip(SLOTS);
        Kit { gear: bought.filter_map(|(ware, slot)| Some(ware?.gear(slot))).collect(), gold }
    }
}
