//! What a character owns: gear, which can be equipped, and the plain things in the pack.

use super::character::{Step, checked_name};
use super::gear::plus;
use super::{Character, Gear, Gift, Sheet, Weapon, WhitehackError};
use crate::base::dice::Dice;
use crate::characters::script::value::tidy;

/// A change to what is owned. Gear is named by its position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Move {
    /// Gives an item and leaves it unequipped, as the gifts in older links are.
    Give(Gift),
    /// Takes back the gift at this position among gifts.
    TakeBack(usize),
    Add(Gear),
    Remove(usize),
    Equip(usize),
    Unequip(usize),
    Pack(String),
    Unpack(String),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Belongings {
    gear: Vec<Gear>,
    packed: Vec<String>,
    /// By name, since levels and rerolls change what a character is dealt.
    dropped: Vec<String>,
    /// The latest move, in words.
    pub last_move: String,
}

/// How many things a slot holds.
fn room(slot: &str) -> usize {
    if slot == "finger" { 2 } else { 1 }
}

impl Belongings {
    /// What was bought at the start, with as much of it in use as fits.
    pub fn new(bought: Vec<Gear>) -> Self {
        let mut belongings = Self::default();
        bought.into_iter().for_each(|gear| belongings.add(gear));
        belongings
    }

    fn equipped(&self) -> impl Iterator<Item = &Gear> {
        self.gear.iter().filter(|gear| gear.is_equipped)
    }

    /// The positions of what must come off for `new` to go on.
    fn in_the_way(&self, new: &Gear) -> Vec<usize> {
        let equipped = || self.gear.iter().enumerate().filter(|(_, gear)| gear.is_equipped);
        let keeps_out = |weapon: &Gear, other: &Gear| weapon.is_two_handed && other.slot == Gear::SHIELD;
        let in_slot = equipped().filter(|(_, gear)| gear.slot == new.slot).skip(room(&new.slot) - 1);
        let in_hand = equipped().filter(|(_, gear)| keeps_out(gear, new) || keeps_out(new, gear));
        in_slot.chain(in_hand).map(|(at, _)| at).collect()
    }

    fn add(&mut self, gear: Gear) {
        let is_equipped = !gear.slot.is_empty() && self.in_the_way(&gear).is_empty();
        self.gear.push(Gear { is_equipped, ..gear });
    }

    fn name_at(&self, at: usize) -> Result<String, WhitehackError> {
        self.gear.get(at).map(|gear| gear.name.clone()).ok_or(WhitehackError::NoSuchGear)
    }

    pub fn make(&mut self, change: &Move) -> Result<(), WhitehackError> {
        self.last_move = match *change {
            Move::Give(ref gift) => {
                let gear = Gear::gift(&gift.name, &gift.description).checked()?;
                let words = format!("the gift of {}", gear.name);
                self.gear.push(gear);
                words
            }
            Move::TakeBack(place) => {
                let at = (0..self.gear.len()).filter(|&at| self.gear[at].is_gift).nth(place);
                self.gear.remove(at.ok_or(WhitehackError::NoSuchGift)?);
                "the taking back of an item".to_owned()
            }
            Move::Add(ref gear) => {
                let gear = gear.checked()?;
                let words = format!("{} {}", if gear.is_gift { "the gift of" } else { "adding" }, gear.name);
                self.add(gear);
                words
            }
            Move::Remove(at) => {
                let name = self.name_at(at)?;
                self.gear.remove(at);
                format!("removing {name}")
            }
            Move::Equip(at) => {
                let name = self.name_at(at)?;
                if self.gear[at].slot.is_empty() {
                    return Err(WhitehackError::NotWorn(name));
                }
                self.gear[at].is_equipped = false;
                for other in self.in_the_way(&self.gear[at]) {
                    self.gear[other].is_equipped = false;
                }
                self.gear[at].is_equipped = true;
                format!("equipping {name}")
            }
            Move::Unequip(at) => {
                let name = self.name_at(at)?;
                self.gear[at].is_equipped = false;
                format!("putting away {name}")
            }
            Move::Pack(ref name) => {
                let name = checked_name(name)?;
                self.packed.push(name.clone());
                format!("adding {name}")
            }
            Move::Unpack(ref name) => {
                let name = tidy(name);
                if !remove_one(&mut self.packed, &name) {
                    self.dropped.push(name.clone());
                }
                format!("removing {name}")
            }
        };
        Ok(())
    }

    /// Lists everything on a sheet that has only what the character was dealt, and adds what is equipped to its figures.
    pub fn mark(&self, sheet: &mut Sheet) {
        let add = |figure: u32, bonus: fn(&Gear) -> i32| figure.saturating_add_signed(self.equipped().map(bonus).sum());
        sheet.ac = add(sheet.ac, |gear| gear.ac);
        sheet.av = add(sheet.av, |gear| gear.av);
        sheet.st = add(sheet.st, |gear| gear.st);
        for gear in &self.gear {
            let name = gear.name.clone();
            if gear.is_gift {
                sheet.gifts.push(Gift { name: name.clone(), description: gear.description.clone() });
            }
            match (gear.slot.as_str(), gear.is_equipped) {
                (Gear::WEAPON, true) => sheet.weapons.insert(0, Weapon { name, damage: gear.damage.clone() }),
                (Gear::ARMOR, true) => sheet.armor = Some(name),
                (Gear::SHIELD, true) => sheet.shield = Some(name),
                (_, true) => sheet.worn.push(name),
                _ if gear.is_gift => {}
                (Gear::WEAPON, false) => sheet.weapons.push(Weapon { name, damage: gear.damage.clone() }),
                (_, false) => sheet.stowed.push(name),
            }
        }
        for name in &self.dropped {
            remove_one(&mut sheet.inventory, name);
        }
        sheet.inventory.extend_from_slice(&self.packed);
    }
}

/// Returns whether there was one.
fn remove_one(names: &mut Vec<String>, name: &str) -> bool {
    names.iter().position(|held| held == name).map(|at| names.remove(at)).is_some()
}

impl Character {
    /// Weapons, armor and treasure, in the order gained.
    pub fn gear(&self) -> &[Gear] {
        &self.belongings.gear
    }

    /// The weapon in hand.
    pub fn weapon(&self) -> Option<&Gear> {
        self.belongings.equipped().find(|gear| gear.is_weapon())
    }

    /// The dice of the weapon in hand, with what Strength and other equipped gear add.
    pub fn damage(&self) -> Option<Dice> {
        let others = self.belongings.equipped().filter(|gear| !gear.is_weapon());
        let dice = others.fold(self.weapon()?.damage.clone(), |sum, gear| plus(&sum, &gear.damage));
        plus(&dice, &self.sheet().damage_bonus.to_string()).parse().ok()
    }

    /// The equipment list of the character's class, with prices in gold.
    pub fn wares(&self) -> Vec<(Gear, u32)> {
        self.config().rules.shop.offered(self.sheet().class)
    }

    /// Copies an item onto the sheet, as [`Gear::gift`] reads it, and leaves it unequipped.
    pub fn give(&mut self, name: &str, description: &str) -> Result<(), WhitehackError> {
        self.take(Step::Move(Move::Give(Gift { name: name.to_owned(), description: description.to_owned() })))
    }

    /// Removes the item at this position of [`Sheet::gifts`].
    pub fn take_back(&mut self, position: usize) -> Result<(), WhitehackError> {
        self.take(Step::Move(Move::TakeBack(position)))
    }

    /// Adds gear, and equips it if nothing has to come off for it.
    pub fn add_gear(&mut self, gear: &Gear) -> Result<(), WhitehackError> {
        self.take(Step::Move(Move::Add(gear.checked()?)))
    }

    /// Removes what is at this position of [`gear`](Self::gear).
    pub fn remove_gear(&mut self, position: usize) -> Result<(), WhitehackError> {
        self.take(Step::Move(Move::Remove(position)))
    }

    /// Equips what is at this position, in place of what is in its slot. A shield and a two-handed weapon displace each other.
    pub fn equip(&mut self, position: usize) -> Result<(), WhitehackError> {
        self.take(Step::Move(Move::Equip(position)))
    }

    /// Puts away what is at this position.
    pub fn unequip(&mut self, position: usize) -> Result<(), WhitehackError> {
        self.take(Step::Move(Move::Unequip(position)))
    }

    /// Adds a plain thing to [`Sheet::inventory`].
    pub fn pack(&mut self, name: &str) -> Result<(), WhitehackError> {
        self.take(Step::Move(Move::Pack(name.to_owned())))
    }

    /// Removes what is at this position of [`Sheet::inventory`].
    pub fn unpack(&mut self, position: usize) -> Result<(), WhitehackError> {
        let name = self.sheet().inventory.get(position).ok_or(WhitehackError::NoSuchGear)?;
        self.take(Step::Move(Move::Unpack(name.clone())))
    }
}
