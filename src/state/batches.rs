//! Whole batches, kept as links: the last ones generated, and those that the user bookmarked.

use lootwright_engine::{Batch, Purpose, Request, grouped};
use serde::{Deserialize, Serialize};

use super::storage::{HISTORY, Record, use_store};
use crate::ui::{confirm, counted};

const HISTORY_LIMIT: usize = 40;
const BOOKMARKS: &str = "batch";

/// A batch in the history, or a bookmarked one.
#[derive(Clone, Serialize, Deserialize)]
pub struct KeptBatch {
    link: String,
    /// Such as "A hoard worth 500 gold".
    pub title: String,
    /// The name of its most valuable item.
    pub prize: String,
    /// What the user calls it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
}

impl KeptBatch {
    fn new(request: &Request, batch: &Batch) -> Self {
        let title = match (&request.purpose, &batch.shop, &batch.haul) {
            (Purpose::Hoard(budget), ..) => format!("A hoard worth {} {}", grouped(*budget), batch.currency()),
            (_, Some(shop), _) => shop.name.clone(),
            (.., Some(haul)) => format!("{}, level {}", haul.title, request.recipe.level.unwrap_or(1)),
            _ => format!("{}: {}", counted(batch.cards.len(), "item"), request.recipe),
        };
        let prize = batch.cards.iter().max_by_key(|card| card.item.value).map(|card| card.item.name.clone());
        Self { link: request.to_string(), title, prize: prize.unwrap_or_default(), name: String::new() }
    }

    /// Its name, or else its title.
    pub fn label(&self) -> &str {
        if self.name.is_empty() { &self.title } else { &self.name }
    }

    /// Whatever a record says, a link built from it stays inside the page.
    pub fn href(&self) -> String {
        format!("#{}", self.link.trim_start_matches('#'))
    }

    pub fn request(&self) -> Option<Request> {
        self.link.parse().ok()
    }
}

/// Newest first.
pub fn history() -> Vec<Record<KeptBatch>> {
    use_store().list(HISTORY)
}

/// Adds a batch to the history. One that only revises `revised`, as a lock or a reroll does, takes its place.
pub fn remember(request: &Request, batch: &Batch, revised: Option<&Request>) {
    let (store, new) = (use_store(), KeptBatch::new(request, batch));
    let revised = revised.map(Request::to_string);
    let is_stale = |old: &Record<KeptBatch>| old.data.link == new.link || Some(&old.data.link) == revised.as_ref();
    let (stale, rest): (Vec<_>, Vec<_>) = history().into_iter().partition(is_stale);
    if store.put(HISTORY, &store.new_id(), &new) {
        stale.iter().chain(rest.iter().skip(HISTORY_LIMIT - 1)).for_each(|old| store.remove(HISTORY, &old.id));
    }
}

/// The last made comes first, whichever was named since.
pub fn bookmarks() -> Vec<Record<KeptBatch>> {
    let mut bookmarks = use_store().list(BOOKMARKS);
    bookmarks.sort_by(|one, other| other.id.cmp(&one.id));
    bookmarks
}

fn bookmark_of(link: &str) -> Option<Record<KeptBatch>> {
    bookmarks().into_iter().find(|old| old.data.link == link)
}

/// Keeps a batch for good, beyond the history's limit.
pub fn bookmark(request: &Request, batch: &Batch) -> Option<Record<KeptBatch>> {
    let (store, new) = (use_store(), KeptBatch::new(request, batch));
    bookmark_of(&new.link).or_else(|| store.put(BOOKMARKS, &store.new_id(), &new).then(|| bookmark_of(&new.link))?)
}

/// Points the bookmark of one request, if it has one, at another.
pub fn move_bookmark(from: &Request, to: &Request) {
    if let Some(bookmark) = bookmark_of(&from.to_string()) {
        use_store().put(BOOKMARKS, &bookmark.id, &KeptBatch { link: to.to_string(), ..(*bookmark.data).clone() });
    }
}

/// Returns whether the name was saved.
pub fn name_bookmark(bookmark: &Record<KeptBatch>, name: &str) -> bool {
    use_store().put(BOOKMARKS, &bookmark.id, &KeptBatch { name: name.to_owned(), ..(*bookmark.data).clone() })
}

pub fn delete_bookmark(bookmark: &Record<KeptBatch>) {
    let (store, deleted) = (use_store(), bookmark.data.clone());
    let Some(removed) = store.take(BOOKMARKS, &bookmark.id) else { return };
    confirm(format!("Deleted the bookmark: {}.", deleted.label())).undo(move || match bookmark_of(&deleted.link) {
        None => store.restore(removed),
        // It has been bookmarked again, so only its name is missing.
        Some(again) if again.data.name.is_empty() => _ = name_bookmark(&again, &deleted.name),
        Some(_) => {}
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stored_link_cannot_lead_out_of_the_page() {
        let kept: KeptBatch = serde_json::from_str(r#"{"link":"javascript:x","title":"A shop","prize":""}"#).unwrap();
        assert_eq!((kept.href().as_str(), kept.label()), ("#javascript:x", "A shop"));
    }
}
