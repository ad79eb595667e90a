//! Records that did not fit. They wait in memory, are offered as a file, and are saved once there is room.

use leptos::prelude::queue_microtask;
use lootwright_engine::backup::{Backup, Envelope};
use std::cell::RefCell;
use std::collections::BTreeMap;

use super::writing::{merge_in, write_all};
use super::{cache, disk, kind_of};
use crate::ui::browser::download;
use crate::ui::{alert, confirm, withdraw};

const TOPIC: &str = "full storage";

#[derive(Clone)]
struct Waiting {
    text: String,
    /// The stored text that it is meant to replace.
    replaces: Option<String>,
}

thread_local! {
    static WAITING: RefCell<BTreeMap<String, Waiting>> = RefCell::default();
}

pub fn text_of(key: &str) -> Option<String> {
    WAITING.with_borrow(|all| Some(all.get(key)?.text.clone()))
}

/// Keeps a record that did not fit, and tells the user.
pub fn hold(key: &str, text: &str, replaces: Option<String>) {
    let data = |text: &str| Envelope::read(text).map(|envelope| envelope.data.to_owned());
    WAITING.with_borrow_mut(|all| {
        // Each further press of Save offers the same new record under another id.
        if replaces.is_none() {
            all.retain(|other, held| {
                held.replaces.is_some() || kind_of(other) != kind_of(key) || data(&held.text) != data(text)
            });
        }
        all.insert(key.to_owned(), Waiting { text: text.to_owned(), replaces });
    });
    cache::refresh(key);
    alert(
        "This was not saved: this browser's storage is full. Delete something while this tab is open and it will be \
         saved, or download it now and import it later.",
    )
    .about(TOPIC)
    .action("Download", || download_unsaved(&added_to(Backup::default())));
}

/// Drops what waits under `key`, because it has been saved or deleted.
pub fn forget(key: &str) {
    if WAITING.with_borrow_mut(|all| all.remove(key).is_some() && all.is_empty()) {
        withdraw(TOPIC);
    }
}

/// Saves whatever now fits.
pub fn retry() {
    let waiting = WAITING.with_borrow(Clone::clone);
    for (key, Waiting { text, replaces }) in &waiting {
        let is_saved = if disk::get(key) == *replaces {
            write_all(&[(key.clone(), text.clone())])
        } else {
            // Another tab or an import has used the key meanwhile, so both versions are kept.
            merge_in(&super::backup_of(key, text)).is_some()
        };
        if is_saved {
            forget(key);
            cache::refresh(key);
        }
    }
    if !waiting.is_empty() && WAITING.with_borrow(BTreeMap::is_empty) {
        // After the notice of the deletion that made the room, which would take its place.
        queue_microtask(|| _ = confirm("There is room again, and what did not fit is saved."));
    }
}

/// `backup`, with the latest version of every record that waits.
pub fn added_to(mut backup: Backup) -> Backup {
    WAITING.with_borrow(|all| all.iter().for_each(|(key, held)| backup.insert(key, &held.text)));
    backup
}

pub fn download_unsaved(records: &Backup) {
    download("lootwright-not-saved.json", "application/json", records.to_string().as_bytes());
}
