//! Saved items and the loadout, as they are stored.

use leptos::prelude::*;
use lootwright_engine::draw::{Address, mint_seed};
use lootwright_engine::fragment::CHAT_SAFE_CHARS;
use lootwright_engine::loadout::Loadout;
use lootwright_engine::{Card, Item, Look, Request};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

use crate::state::storage::{Record, use_store};
use crate::ui::browser::now;

pub const ITEMS: &str = "item";
const LOADOUT: (&str, &str) = ("loadout", "current");

/// A whole snapshot, so that it needs neither its edition nor its tables to open.
#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct Saved {
    pub card: Arc<Card>,
    /// The link that gave it; empty if its tables made that too long to keep with every item.
    pub link: String,
    /// When it was first saved.
    pub saved: u64,
    /// Everything that a search looks through, made [`searchable`].
    pub words: String,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    item: Item,
    look: Look,
    note: String,
    link: String,
    saved: u64,
}

/// In lower case and without accents.
pub fn searchable(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let parted = String::from(js_sys::JsString::from(text).normalize("NFD"));
    parted.replace(|letter| ('\u{300}'..='\u{36f}').contains(&letter), "").to_lowercase()
}

impl From<Stored> for Saved {
    fn from(Stored { item, look, note, link, saved }: Stored) -> Self {
        let mut words = [&*item.name, &item.type_name, &item.class, &item.description, &note].join("\n");
        let set = item.set.as_ref().map(|set| &set.name);
        for more in
            [&look.rarity, &look.quality, &look.material, &look.secondary].into_iter().chain(&item.lore).chain(set)
        {
            words.extend(["\n", more]);
        }
        for affix in &item.affixes {
            words.extend(["\n", &affix.name]);
            for system in ["", "d20", "whitehack"] {
                words.extend([" ", &look.effect(system, &affix.modifiers)]);
            }
        }
        Self { card: Arc::new(Card::new(item, look, note)), link, saved, words: searchable(&words) }
    }
}

impl From<Saved> for Stored {
    fn from(Saved { card, link, saved, .. }: Saved) -> Self {
        Self { item: card.item.clone(), look: card.look.clone(), note: card.note.clone(), link, saved }
    }
}

/// The same item always has the same id, so saving it twice, or in two tabs, keeps one copy and its note.
pub fn id_of(card: &Card) -> String {
    let mut draws = Address::new(&serde_json::to_string(&card.item).unwrap_or_default()).draws();
    mint_seed(draws.below(u64::MAX)) + &mint_seed(draws.below(u64::MAX))
}

pub fn is_saved(id: &str) -> bool {
    use_store().get::<Saved>(ITEMS, id).is_some()
}

/// Puts an item in the Collection, unless it is there. `request` is the item's own.
pub fn save(card: &Arc<Card>, request: &Request) -> bool {
    let id = id_of(card);
    let link = Some(request.to_string()).filter(|link| link.len() <= CHAT_SAFE_CHARS).unwrap_or_default();
    let saved = Saved { card: card.clone(), link, saved: now(), words: String::new() };
    untrack(|| is_saved(&id)) || use_store().put(ITEMS, &id, &saved)
}

/// What is owned and what is worn. Nothing is read from storage until a card asks.
#[derive(Clone, Copy)]
pub struct Wardrobe {
    pub items: Memo<Vec<Record<Saved>>>,
    pub loadout: Memo<Loadout>,
    pieces: Memo<Vec<Arc<str>>>,
}

pub fn use_wardrobe() -> Wardrobe {
    expect_context()
}

impl Wardrobe {
    pub fn provide() {
        let store = use_store();
        let items = Memo::new(move |_| store.list::<Saved>(ITEMS));
        let loadout = Memo::new(move |_| {
            let mut loadout = Loadout::default();
            // An item that was deleted stays listed, so that undoing the deletion puts it back on.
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

    /// Changes the loadout and stores it. Returns the names of the items that came off.
    pub fn change(self, change: impl FnOnce(&mut Loadout)) -> Vec<String> {
        let before = self.loadout.get_untracked();
        let mut after = before.clone();
        change(&mut after);
        let ids: Vec<String> = after.equipped().map(|worn| worn.0.to_owned()).collect();
        let is_stored = use_store().put(LOADOUT.0, LOADOUT.1, &ids);
        let removed = before.equipped().filter(|worn| is_stored && !ids.iter().any(|id| id == worn.0));
        removed.map(|worn| worn.1.item.name.clone()).collect()
    }
}
