//! What a set of equipped items adds up to, set bonuses included.
//!
//! ```
//! use lootwright_engine::loadout::Loadout;
//! use lootwright_engine::{Facet, Generator, Request};
//!
//! let mut request = Request::new("kit");
//! request.recipe.filter.set(Facet::Base, Some("claymore"));
//! let claymore = Generator::for_request(&request)?.batch(&request)?.cards.remove(0);
//!
//! let mut loadout = Loadout::default();
//! loadout.equip("mine", &claymore);
//! assert_eq!(loadout.totals().get("damage"), claymore.item.stats.get("damage"));
//! # Ok::<(), lootwright_engine::Error>(())
//! ```

use std::sync::Arc;

use crate::items::roll::{hundredths, scaled};
use crate::items::{Bonus, Card, SetPiece, Stats};

/// The places where something can be equipped. There are two fingers.
pub const SLOTS: &[&str] = &["weapon", "shield", "head", "chest", "hands", "feet", "waist", "neck", "finger", "finger"];

/// Equipped items, each under a key of the caller's, in the order in which they were put on.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Loadout(Vec<(String, Card)>);

fn change(stats: &mut Stats, name: &Arc<str>, by: impl Fn(f64) -> f64) {
    match stats.0.iter_mut().find(|stat| stat.0 == *name) {
        Some(stat) => stat.1 = hundredths(by(stat.1)),
        None => stats.0.push((name.clone(), hundredths(by(0.0)))),
    }
}

impl Loadout {
    /// Puts an item on, if it has a slot. Whatever is in its way comes off: the oldest in a full slot, a shield for a two-handed
    /// weapon, and the reverse.
    pub fn equip(&mut self, key: &str, card: &Card) {
        if card.look.slot.is_empty() {
            return;
        }
        self.unequip(key);
        let excludes = |one: &Card, other: &Card| one.look.two_handed && &*other.look.slot == "shield";
        self.0.retain(|(_, worn)| !excludes(card, worn) && !excludes(worn, card));
        let room = SLOTS.iter().filter(|slot| **slot == &*card.look.slot).count();
        let in_slot = |worn: &(String, Card)| worn.1.look.slot == card.look.slot;
        if let Some(oldest) =
            self.0.iter().position(in_slot).filter(|_| self.0.iter().filter(|w| in_slot(w)).count() >= room)
        {
            self.0.remove(oldest);
        }
        self.0.push((key.to_owned(), card.clone()));
    }

    /// Takes an item off.
    pub fn unequip(&mut self, key: &str) {
        self.0.retain(|worn| worn.0 != key);
    }

    /// Each key with its item.
    pub fn equipped(&self) -> impl Iterator<Item = (&str, &Card)> {
        self.0.iter().map(|(key, card)| (key.as_str(), card))
    }

    /// One piece for each different piece that is equipped: two copies count once.
    fn pieces(&self) -> Vec<&SetPiece> {
        let mut pieces: Vec<&SetPiece> = Vec::new();
        for piece in self.0.iter().filter_map(|(_, card)| card.item.set.as_deref()) {
            if !pieces.iter().any(|known| known.id == piece.id && known.piece == piece.piece) {
                pieces.push(piece);
            }
        }
        pieces
    }

    /// The ids of the different pieces of a set that are equipped.
    pub fn pieces_of(&self, set: &str) -> Vec<Arc<str>> {
        self.pieces().iter().filter(|piece| &*piece.id == set).map(|piece| piece.piece.clone()).collect()
    }

    /// Every bonus that is switched on: each piece's own, and each set's once.
    pub fn bonuses(&self) -> Vec<&Bonus> {
        let pieces = self.pieces();
        let mut bonuses = Vec::new();
        for (at, piece) in pieces.iter().enumerate() {
            let count = pieces.iter().filter(|other| other.id == piece.id).count();
            let is_first = pieces[..at].iter().all(|earlier| earlier.id != piece.id);
            let offered = piece.piece_bonuses.iter().chain(piece.set_bonuses.iter().filter(|_| is_first));
            bonuses.extend(offered.filter(|bonus| bonus.pieces as usize <= count));
        }
        bonuses
    }

    /// The sum of the items' stats, then the bonuses: additions first, and all percentages together.
    pub fn totals(&self) -> Stats {
        let mut totals = Stats::default();
        let mut percents = Stats::default();
        for (name, value) in self.0.iter().flat_map(|(_, card)| &card.item.stats.0) {
            change(&mut totals, name, |total| total + value);
        }
        for modifier in self.bonuses().iter().map(|bonus| &bonus.modifier) {
            let sums = if modifier.percent { &mut percents } else { &mut totals };
            change(sums, &modifier.stat, |total| total + modifier.amount);
        }
        for (name, value) in &mut totals.0 {
            *value = hundredths(scaled(*value, percents.get(name).unwrap_or_default()));
        }
        totals
    }

    /// How the totals would change if this item were equipped. Stats that would not move are left out.
    pub fn difference(&self, key: &str, card: &Card) -> Stats {
        let mut after = self.clone();
        after.equip(key, card);
        let mut difference = after.totals();
        for (name, value) in &self.totals().0 {
            change(&mut difference, name, |total| total - value);
        }
        difference.0.retain(|stat| stat.1 != 0.0);
        difference
    }
}
