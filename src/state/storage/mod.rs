//! Typed, reactive access to the user's records, one localStorage key each.

mod disk;
mod shelves;

use leptos::prelude::*;
use lootwright_engine::backup::{Backup, Envelope, Merge, RecordError, first_key};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::cell::Cell;
use std::sync::Arc;
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;

use crate::ui::browser::{download, listen, new_seed, now};
use crate::ui::{alert, confirm};
pub use disk::{QUOTA, cost};
use shelves::{Parsed, Parser};

/// The kind of record that gives way when storage is full.
const HISTORY: &str = "history";

/// What a record can hold.
pub trait Data: Serialize + DeserializeOwned + Send + Sync + 'static {}
impl<T: Serialize + DeserializeOwned + Send + Sync + 'static> Data for T {}

/// A stored value. Cloning and comparing it are cheap whatever `T` is.
pub struct Record<T> {
    pub id: String,
    /// When it was last written, in milliseconds since 1970.
    pub at: u64,
    pub data: Arc<T>,
}

impl<T> Clone for Record<T> {
    fn clone(&self) -> Self {
        Self { id: self.id.clone(), at: self.at, data: self.data.clone() }
    }
}

impl<T> PartialEq for Record<T> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id && Arc::ptr_eq(&self.data, &other.data)
    }
}

/// The user's records. Reads are tracked by kind; write only when the user acts.
#[derive(Clone, Copy)]
pub struct Store(());

/// The store. It may be called anywhere.
pub fn use_store() -> Store {
    Store(())
}

impl Store {
    /// Loads the records, and follows what other tabs do to them.
    pub fn open() {
        shelves::reload();
        listen("storage", |event| match event.unchecked_into::<StorageEvent>().key() {
            Some(key) => {
                if let Some(key) = key.strip_prefix(disk::PREFIX) {
                    shelves::refresh(key);
                }
            }
            None => shelves::reload(),
        });
        // A page that comes back from the back-forward cache has missed its events.
        listen("pageshow", |event| {
            if crate::ui::browser::has(&event, "persisted") {
                shelves::reload();
            }
        });
    }

    /// Every readable record of `kind`, last written first.
    pub fn list<T: Data>(self, kind: &str) -> Vec<Record<T>> {
        shelves::read(kind, None, Parser::of::<T>()).into_iter().filter_map(typed).collect()
    }

    pub fn get<T: Data>(self, kind: &str, id: &str) -> Option<Record<T>> {
        shelves::read(kind, Some(id), Parser::of::<T>()).pop().and_then(typed)
    }

    /// Saves a record. On failure the user has been told, and offered the record as a file.
    pub fn put<T: Data>(self, kind: &str, id: &str, data: &T) -> bool {
        put(kind, id, serde_json::to_string(data).ok(), Parser::of::<T>())
    }

    /// Deletes a record, unless it is unreadable.
    pub fn remove(self, kind: &str, id: &str) {
        take(&format!("{kind}/{id}"));
    }

    /// Deletes a record, and shows `message` with an Undo button.
    pub fn remove_with_undo(self, kind: &str, id: &str, message: &str) {
        self.remove_all_with_undo(kind, &[id.to_owned()], message);
    }

    /// Deletes several records, and shows `message` with one Undo button.
    pub fn remove_all_with_undo(self, kind: &str, ids: &[String], message: &str) {
        let mut removed = Backup::default();
        for key in ids.iter().map(|id| format!("{kind}/{id}")) {
            if let Some(text) = take(&key) {
                removed.insert(&key, &text);
            }
        }
        self.offer_undo(message, removed);
    }

    /// An id that no other tab will make. Ids sort in the order they were made.
    pub fn new_id(self) -> String {
        format!("{:011x}{}", tick(), new_seed())
    }

    /// Whether the browser refuses storage, so that records last only as long as the tab.
    pub fn is_blocked(self) -> bool {
        disk::is_blocked()
    }

    /// The keys of records that cannot be used, with the reason.
    pub fn unreadable(self) -> Vec<(String, RecordError)> {
        shelves::unreadable()
    }

    /// Every record, readable or not.
    pub fn everything(self) -> Backup {
        shelves::track_all();
        let mut backup = Backup::default();
        for (key, text) in disk::entries() {
            backup.insert(&key, &text);
        }
        backup
    }

    /// Merges `backup` in, whole or not at all. `None` means that it does not fit.
    pub fn import(self, backup: &Backup) -> Option<Merge> {
        let merge = untrack(|| self.everything()).merge(backup);
        let (history, rest): (Vec<_>, Vec<_>) =
            merge.writes.iter().cloned().partition(|(key, _)| key.split('/').next() == Some(HISTORY));
        if !write_all(&rest) {
            return None;
        }
        // History takes what room is left, newest first.
        for (key, text) in history.iter().rev() {
            disk::set(key, text);
            shelves::refresh(key);
        }
        Some(merge)
    }

    /// Deletes a record even if it is unreadable, which only the user may decide to do.
    pub fn discard(self, key: &str) {
        let Some(text) = disk::get(key) else { return };
        let mut removed = Backup::default();
        removed.insert(key, &text);
        disk::remove(key);
        shelves::refresh(key);
        self.offer_undo("Record deleted.", removed);
    }

    /// Makes a record that a clash moved aside change places with the one that kept its key.
    pub fn swap_back(self, aside: &str) {
        let key = first_key(aside);
        let Some(text) = disk::get(aside) else { return };
        let other = disk::get(key);
        let mut writes = vec![(key.to_owned(), text)];
        writes.extend(other.clone().map(|other| (aside.to_owned(), other)));
        if !write_all(&writes) {
            alert(format!("Nothing was changed: {FULL}."));
            return;
        }
        if other.is_none() {
            disk::remove(aside);
            shelves::refresh(aside);
        }
        confirm("That version is now the one in use.");
    }

    /// The undo is a merge, since a key may have been used again by then.
    fn offer_undo(self, message: &str, removed: Backup) {
        confirm(message).action("Undo", move || {
            if self.import(&removed).is_none() {
                not_saved(FULL, removed.clone());
            }
        });
    }
}

const FULL: &str = "this browser's storage is full. Delete something to make room";

fn typed<T: Data>((id, at, data): (String, u64, Parsed)) -> Option<Record<T>> {
    Some(Record { id, at, data: data.downcast().ok()? })
}

/// The time, made to rise with each call so that records written together keep their order.
fn tick() -> u64 {
    thread_local!(static LAST: Cell<u64> = const { Cell::new(0) });
    LAST.set(now().max(LAST.get() + 1));
    LAST.get()
}

fn put(kind: &str, id: &str, json: Option<String>, parser: Parser) -> bool {
    let Some(data) = json else {
        alert("This was not saved, because it cannot be written as JSON.");
        return false;
    };
    let key = format!("{kind}/{id}");
    let text = Envelope { at: tick(), data: &data }.to_string();
    let readable = |old: String| Envelope::read(&old).is_ok_and(|old| (parser.parse)(old.data).is_some());
    let why = if !disk::get(&key).is_none_or(readable) {
        "a record that cannot be read is in its place. See the Backup page"
    } else if write_all(&[(key.clone(), text.clone())]) {
        return true;
    } else {
        FULL
    };
    // The user did not ask for history to be kept, so its loss is no reason to interrupt.
    if kind != HISTORY {
        let mut backup = Backup::default();
        backup.insert(&key, &text);
        not_saved(why, backup);
    }
    false
}

fn not_saved(why: &str, records: Backup) {
    let save = move || download("lootwright-not-saved.json", "application/json", records.to_string().as_bytes());
    alert(format!("This was not saved: {why}. You can download it now and import it later.")).action("Download", save);
}

/// Deletes a readable record and returns its text.
fn take(key: &str) -> Option<String> {
    let text = disk::get(key).filter(|text| Envelope::read(text).is_ok() && !shelves::is_unreadable(key))?;
    disk::remove(key);
    shelves::refresh(key);
    Some(text)
}

/// Makes every write, dropping the oldest history for room. If that is not enough, puts everything back.
fn write_all(writes: &[(String, String)]) -> bool {
    let mut undo: Vec<(String, Option<String>)> = Vec::new();
    let mut spare: Option<Vec<String>> = None;
    let fits = writes.iter().all(|(key, text)| {
        let old = disk::get(key);
        while !disk::set(key, text) {
            let Some(oldest) = spare.get_or_insert_with(|| shelves::keys_newest_first(HISTORY)).pop() else {
                return false;
            };
            if oldest != *key {
                undo.push((oldest.clone(), disk::get(&oldest)));
                disk::remove(&oldest);
            }
        }
        undo.push((key.clone(), old));
        true
    });
    if !fits {
        for (key, old) in undo.iter().rev() {
            match old {
                Some(old) => _ = disk::set(key, old),
                None => disk::remove(key),
            }
        }
    }
    for (key, _) in &undo {
        shelves::refresh(key);
    }
    fits
}
