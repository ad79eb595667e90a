//! Loot as a Whitehack character carries it.

use crate::base::{System, in_money};
use crate::characters::whitehack::Gear;
use crate::items::{Card, Thing};

impl From<&Card> for Gear {
    /// What players may know of the item, with its figures in Whitehack terms.
    fn from(card: &Card) -> Self {
        let gift = Self::gift(&card.item.name, &card.in_brief(System::Whitehack.key()));
        // The card's own tables may have given a weapon no dice.
        let is_blunted = &*card.look.slot == Self::WEAPON && gift.slot != Self::WEAPON;
        let slot = if card.look.slot.is_empty() || is_blunted { gift.slot.clone() } else { card.look.slot.to_string() };
        Self { slot, is_two_handed: card.look.two_handed, ..gift }
    }
}

impl From<&Thing> for Gear {
    fn from(thing: &Thing) -> Self {
        let worth = (thing.worth > 0.0).then(|| format!("Worth {}.", in_money(thing.total())));
        Self::gift(&thing.to_string(), &worth.unwrap_or_default())
    }
}
