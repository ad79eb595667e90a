//! Saved items, as they are stored.

use leptos::prelude::*;
use lootwright_engine::blocks::Reader;
use lootwright_engine::draw::{Address, mint_seed};
use lootwright_engine::fragment::CHAT_SAFE_CHARS;
use lootwright_engine::{Card, Facet, Item, Look, Request, System};
use serde::{Deserialize, Serialize};
use std::sync::{Arc, OnceLock};

use super::search::searchable;
use super::storage::use_store;
use crate::ui::browser::now;

pub const ITEMS: &str = "item";

/// A whole snapshot, so that it needs neither its edition nor its tables to open.
#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct Saved {
    pub card: Arc<Card>,
    /// The link that gave it; empty if its tables made that too long to keep with every item.
    pub link: String,
    /// When it was first saved.
    pub saved: u64,
    /// Worked out at the first search.
    words: OnceLock<String>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    item: Item,
    look: Look,
    note: String,
    link: String,
    saved: u64,
}

impl Saved {
    pub fn new(card: Arc<Card>, link: String, saved: u64) -> Self {
        Self { card, link, saved, words: OnceLock::new() }
    }

    /// The same item, with a change to its card.
    pub fn edited(&self, edit: impl FnOnce(&mut Card)) -> Self {
        let mut card = (*self.card).clone();
        edit(&mut card);
        Self::new(Arc::new(card), self.link.clone(), self.saved)
    }

    /// All the text that its card has in any game's terms, made [`searchable`].
    pub fn words(&self) -> &str {
        self.words.get_or_init(|| {
            let on_card = System::ALL.iter().map(|&system| self.card.compose(system, Reader::GameMaster).words());
            let names = Facet::FILTERS.iter().filter_map(|&facet| Some(self.card.facet(facet)?.1.into_owned()));
            searchable(&on_card.chain(names).collect::<Vec<_>>().join("\n"))
        })
    }

    /// Whether the user has changed nothing since it was saved under `id`.
    pub fn is_as_rolled(&self, id: &str) -> bool {
        self.card.note.is_empty() && id_of(&self.card) == id
    }
}

impl From<Stored> for Saved {
    fn from(Stored { item, look, note, link, saved }: Stored) -> Self {
        Self::new(Arc::new(Card::new(item, look, note)), link, saved)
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
    untrack(|| is_saved(&id)) || use_store().put(ITEMS, &id, &Saved::new(card.clone(), link, now()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use lootwright_engine::Generator;

    #[test]
    fn an_edit_and_storage_keep_all_the_rest_of_any_card() {
        let mut request = Request::new("whole");
        request.count = 200;
        let mut generator = Generator::for_request(&request).unwrap();
        for preset in generator.tables().presets() {
            request.recipe = lootwright_engine::Recipe::new(&preset.id);
            for mut card in generator.batch(&request).unwrap().cards {
                let edited = Saved::new(Arc::new(card.clone()), String::new(), 1).edited(|card| card.note = "x".into());
                let read: Saved = serde_json::from_str(&serde_json::to_string(&edited).unwrap()).unwrap();
                card.note = "x".into();
                assert_eq!(*read.card, card);
            }
        }
    }
}
