//! What the user owns and wears.

use leptos::prelude::*;
use lootwright_engine::loadout::Loadout;
use std::sync::Arc;

use super::saved::{ITEMS, Saved};
use super::storage::{Record, use_store};
use crate::ui::confirm;

const LOADOUT: (&str, &str) = ("loadout", "current");

/// The saved items and the loadout. Nothing is read from storage until a card asks.
#[derive(Clone, Copy)]
pub struct Inventory {
    pub items: Memo<Vec<Record<Saved>>>,
    pub loadout: Memo<Loadout>,
    pieces: Memo<Vec<Arc<str>>>,
}

pub fn use_inventory() -> Inventory {
    expect_context()
}

impl Inventory {
    pub fn provide() {
        let store = use_store();
        let items = Memo::new(move |_| store.list::<Saved>(ITEMS));
        let loadout = Memo::new(move |_| {
            let mut loadout = Loadout::default();
            for id in store.get::<Vec<String>>(LOADOUT.0, LOADOUT.1).iter().flat_map(|ids| ids.data.iter()) {
                if let Some(record) = store.get::<Saved>(ITEMS, id) {
                    loadout.equip(id, &record.data.card);
                }
            }
            loadout
        });
        let piece = |record: &Record<Saved>| Some(record.data.card.item.set.as_ref()?.piece.clone());
        let pieces = Memo::new(move |_| items.with(|items| items.iter().filter_map(piece).collect()));
        provide_context(Self { items, loadout, pieces });
    }

    pub fn owns_piece(self, id: &str) -> bool {
        self.pieces.with(|pieces| pieces.iter().any(|piece| **piece == *id))
    }

    pub fn is_equipped(self, id: &str) -> bool {
        self.loadout.with(|loadout| loadout.equipped().any(|worn| worn.0 == id))
    }

    /// Puts an item on, and returns the names of those that came off for it.
    pub fn equip(self, record: &Record<Saved>) -> Vec<String> {
        self.change(|loadout| loadout.equip(&record.id, &record.data.card))
    }

    pub fn unequip(self, id: &str) {
        self.change(|loadout| loadout.unequip(id));
    }

    /// Deletes an item. Undo brings it back as it was, equipped or not.
    pub fn delete(self, record: Record<Saved>) {
        let was_equipped = untrack(|| self.is_equipped(&record.id));
        let Some(removed) = use_store().take(ITEMS, &record.id) else { return };
        if was_equipped {
            self.unequip(&record.id);
        }
        confirm(format!("Deleted {}.", record.data.card.item.name)).undo(move || {
            let store = use_store();
            // It may have been saved again. A copy that the user has not written on gives way to the other.
            match untrack(|| store.get::<Saved>(ITEMS, &record.id)) {
                Some(_) if record.data.is_as_rolled(&record.id) => {}
                Some(again) if again.data.is_as_rolled(&again.id) => _ = store.put(ITEMS, &record.id, &*record.data),
                _ => store.restore(removed),
            }
            let displaced = if was_equipped { self.equip(&record) } else { Vec::new() };
            if !displaced.is_empty() {
                confirm(format!("It is equipped again, in place of {}.", displaced.join(" and ")));
            }
        });
    }

    /// Changes the loadout and stores it. Returns the names of the items that came off.
    fn change(self, change: impl FnOnce(&mut Loadout)) -> Vec<String> {
        let before = self.loadout.get_untracked();
        let mut after = before.clone();
        change(&mut after);
        let ids: Vec<String> = after.equipped().map(|worn| worn.0.to_owned()).collect();
        let is_stored = use_store().put(LOADOUT.0, LOADOUT.1, &ids);
        let removed = before.equipped().filter(|worn| is_stored && !ids.iter().any(|id| id == worn.0));
        removed.map(|worn| worn.1.item.name.clone()).collect()
    }
}
